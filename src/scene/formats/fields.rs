//! Strict reading of a JSON document. An error starts with no place, and gains a step at each level on its way out.

use std::collections::HashSet;
use std::fmt::Display;

use super::json::{Json, Value};
use crate::error::check_count;
use crate::{Error, ErrorKind, Result};

/// A value that is read without any context.
pub trait FromJson<'a>: Sized {
    fn from_json(json: &'a Json) -> Result<Self>;
}

/// The fields of one object. Each field that the format knows is asked for once; [`object`] refuses the rest.
pub struct Fields<'a> {
    entries: Vec<(&'a str, &'a Json)>,
    known: Vec<&'static str>,
}

/// Reads an object with `read`, and then refuses any field that it did not ask for.
pub fn object<'a, T>(json: &'a Json, read: impl FnOnce(&mut Fields<'a>) -> Result<T>) -> Result<T> {
    let mut fields = Fields::of(json)?;
    let value = read(&mut fields)?;
    fields.refuse_unknown()?;
    Ok(value)
}

impl<'a> Fields<'a> {
    pub fn of(json: &'a Json) -> Result<Self> {
        Ok(Self { entries: entries(json)?.collect(), known: Vec::new() })
    }

    /// Reads a field, if it is there, with a function.
    pub fn with<T>(&mut self, name: &'static str, read: impl FnOnce(&'a Json) -> Result<T>) -> Result<Option<T>> {
        self.find(name)?.map(read).transpose().map_err(|error| inside(name, &error))
    }

    pub fn optional<T: FromJson<'a>>(&mut self, name: &'static str) -> Result<Option<T>> {
        self.with(name, T::from_json)
    }

    pub fn required<T: FromJson<'a>>(&mut self, name: &'static str) -> Result<T> {
        self.optional(name)?.ok_or_else(|| self.missing(name))
    }

    /// Replaces a default with a field, if that is there.
    pub fn set<T: FromJson<'a>>(&mut self, name: &'static str, place: &mut T) -> Result<()> {
        if let Some(value) = self.optional(name)? {
            *place = value;
        }
        Ok(())
    }

    /// Whether the object has a field. That does not ask for it.
    pub fn has(&self, name: &str) -> bool {
        self.entries.iter().any(|entry| entry.0 == name)
    }

    /// How many fields have been asked for.
    pub fn asked(&self) -> usize {
        self.known.len()
    }

    /// The first field that the object has, among those asked for since [`Fields::asked`] gave `earlier`.
    pub fn first_given_since(&self, earlier: usize) -> Option<&'a str> {
        self.entries.iter().map(|entry| entry.0).find(|name| self.known[earlier..].contains(name))
    }

    /// The error for a required field. If a field is there under a similar name, that is the likely cause.
    #[cold]
    pub fn missing(&self, name: &str) -> Error {
        let unknown = self.entries.iter().map(|entry| entry.0).filter(|other| !self.known.contains(other));
        let hint = nearest(name, unknown).map(|typed| format!("; is {typed:?} meant to be it?")).unwrap_or_default();
        refusal(name, format!("is missing{hint}"))
    }

    fn find(&mut self, name: &'static str) -> Result<Option<&'a Json>> {
        self.known.push(name);
        let mut found = self.entries.iter().filter(|entry| entry.0 == name);
        match (found.next(), found.next()) {
            (_, Some(_)) => Err(repeated(name)),
            (entry, None) => Ok(entry.map(|entry| entry.1)),
        }
    }

    fn refuse_unknown(&self) -> Result<()> {
        let Some((name, _)) = self.entries.iter().find(|entry| !self.known.contains(&entry.0)) else { return Ok(()) };
        let hint = match nearest(name, self.known.iter().copied()) {
            Some(meant) => format!("did you mean {meant:?}?"),
            None if self.known.is_empty() => "there are none here".to_owned(),
            None => format!("the fields here are {}", self.known.join(", ")),
        };
        Err(refusal(name.escape_debug(), format!("is not a known field; {hint}")))
    }
}

fn entries(json: &Json) -> Result<impl Iterator<Item = (&str, &Json)>> {
    let Value::Object(mut items) = json.value() else { return Err(mistyped(json, "an object, in braces")) };
    Ok(std::iter::from_fn(move || items.next()?.text().zip(items.next())))
}

/// Reads each field of an object whose field names are the user's own.
pub fn table<'a, T>(json: &'a Json, mut read: impl FnMut(&'a str, &'a Json) -> Result<T>) -> Result<Vec<T>> {
    let mut seen = HashSet::new();
    let entry = |(name, value): (&'a str, &'a Json)| match seen.insert(name) {
        true => read(name, value).map_err(|error| inside(name.escape_debug(), &error)),
        false => Err(repeated(name)),
    };
    entries(json)?.map(entry).collect()
}

/// Reads each item of a list, which has no more than `limit`.
pub fn list<'a, T>(json: &'a Json, limit: usize, mut read: impl FnMut(usize, &'a Json) -> Result<T>) -> Result<Vec<T>> {
    let Value::List(items) = json.value() else { return Err(mistyped(json, "a list, in square brackets")) };
    check_count("", items.clone().count(), limit)?;
    items.enumerate().map(|(index, item)| read(index, item).map_err(|error| at(index, &error))).collect()
}

/// Reads one of a set of words.
pub fn choice<T: Copy>(json: &Json, choices: &[(&str, T)]) -> Result<T> {
    let chosen = choices.iter().find(|choice| json.text() == Some(choice.0));
    chosen.map(|choice| choice.1).ok_or_else(|| {
        let words: Vec<String> = choices.iter().map(|choice| format!("{:?}", choice.0)).collect();
        mistyped(json, format_args!("one of {}", words.join(", ")))
    })
}

/// The error for a name that none of `names` matches.
#[cold]
pub fn unknown_name<'a>(json: &Json, what: &str, names: impl Iterator<Item = &'a str>) -> Error {
    let similar = json.text().and_then(|name| nearest(name, names));
    let hint = similar.map(|name| format!(", such as {name:?}")).unwrap_or_default();
    mistyped(json, format_args!("the name of {what}{hint}"))
}

/// The candidate that is fewest edits from `word`, if it is near enough to be a slip.
fn nearest<'a>(word: &str, candidates: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST: usize = 64;
    let (word, most) = (word.to_lowercase(), word.len().div_ceil(4));
    let comparable = candidates.filter(|other| other.len() <= LONGEST && other.len().abs_diff(word.len()) <= most);
    let scored = comparable.map(|other| (strsim::osa_distance(&word, &other.to_lowercase()), other));
    scored.min().filter(|best| best.0 <= most).map(|best| best.1)
}

#[cold]
pub fn mistyped(json: &Json, rule: impl Display) -> Error {
    Error::invalid("", json, rule)
}

#[cold]
pub fn refusal(field: impl Display, cause: impl Into<String>) -> Error {
    Error::new(ErrorKind::InvalidArgument, field.to_string(), cause)
}

#[cold]
fn repeated(name: &str) -> Error {
    Error::new(ErrorKind::Duplicate, name.escape_debug().to_string(), "is given twice")
}

/// Puts an error's place inside a field.
#[cold]
pub fn inside(name: impl Display, error: &Error) -> Error {
    let dot = if error.field().is_empty() || error.field().starts_with('[') { "" } else { "." };
    Error::new(error.kind(), format!("{name}{dot}{}", error.field()), error.cause())
}

/// Puts an error's place inside an item of a list.
#[cold]
pub fn at(index: usize, error: &Error) -> Error {
    inside(format_args!("[{index}]"), error)
}
