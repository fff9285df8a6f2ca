//! A JSON document as a tree. Unlike serde_json's own, it keeps repeated fields, so that they can be refused, and it
//! can be hashed, so that identical shapes are prepared once.

use std::fmt;

use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

use super::{file, malformed};
use crate::Result;

#[derive(Debug, PartialEq, Eq, Hash)]
pub enum Json {
    Null,
    Bool(bool),
    /// A number that was written as digits alone. A key needs all 64 bits.
    Whole(u64),
    /// The bits of any other number's nearest double.
    Double(u64),
    Text(Box<str>),
    List(Box<[Json]>),
    Object(Box<[(Box<str>, Json)]>),
}

impl Json {
    /// The most bytes of text. The tree of a list of digits takes twelve times as many.
    pub const MAX_BYTES: u64 = 128 * file::MEBIBYTE;

    pub fn parse(bytes: &[u8]) -> Result<Self> {
        file::check_size(bytes.len() as u64, Self::MAX_BYTES)?;
        let text = file::narrow_text(bytes)?;
        if text.trim_ascii().is_empty() {
            return Err(malformed("", "is empty"));
        }
        serde_json::from_slice(text).map_err(|error| {
            let (line, column, message) = (error.line(), error.column(), error.to_string());
            let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
            let rest = text.split(|&byte| byte == b'\n').nth(line.saturating_sub(1)).unwrap_or_default();
            let advice = advice(rest, column.saturating_sub(1));
            malformed(format!("line {line}, column {column}"), format!("is not valid JSON: {cause}{advice}"))
        })
    }
}

/// Names the usual habits from other languages that JSON lacks.
fn advice(line: &[u8], column: usize) -> &'static str {
    match line.get(column..).unwrap_or_default() {
        [b'N', b'a', b'N', ..] | [b'I', b'n', b'f', ..] => "; every number must be finite",
        [b'/', b'/' | b'*', ..] | [b'#', ..] => "; JSON has no comments",
        [b'\'', ..] => "; text goes in double quotes",
        _ if std::str::from_utf8(line).is_err() => "; save the file as UTF-8",
        _ => "",
    }
}

/// A short description, for messages.
impl fmt::Display for Json {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_CHARACTERS: usize = 60;
        match self {
            Self::Null => f.write_str("null"),
            Self::Bool(value) => value.fmt(f),
            Self::Whole(value) => value.fmt(f),
            Self::Double(bits) => f.write_str(format!("{:?}", f64::from_bits(*bits)).trim_end_matches(".0")),
            Self::Text(text) => match text.char_indices().nth(MOST_CHARACTERS) {
                Some((end, _)) => write!(f, "{:?}...", &text[..end]),
                None => write!(f, "{text:?}"),
            },
            Self::List(items) => write!(f, "a list of {}", items.len()),
            Self::Object(_) => f.write_str("an object"),
        }
    }
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        deserializer.deserialize_any(Builder)
    }
}

struct Builder;

type Built<E> = std::result::Result<Json, E>;

impl<'de> Visitor<'de> for Builder {
    type Value = Json;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Built<E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Built<E> {
        Ok(Json::Bool(value))
    }

    fn visit_u64<E>(self, value: u64) -> Built<E> {
        Ok(Json::Whole(value))
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Built<E> {
        self.visit_f64(value as f64)
    }

    fn visit_f64<E>(self, value: f64) -> Built<E> {
        Ok(Json::Double(value.to_bits()))
    }

    fn visit_str<E>(self, text: &str) -> Built<E> {
        Ok(Json::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Built<A::Error> {
        std::iter::from_fn(|| access.next_element().transpose()).collect::<std::result::Result<_, _>>().map(Json::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Built<A::Error> {
        std::iter::from_fn(|| access.next_entry().transpose()).collect::<std::result::Result<_, _>>().map(Json::Object)
    }
}
