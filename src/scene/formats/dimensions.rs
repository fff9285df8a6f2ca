//! What only the scenes of one dimension have, so that a scene of the other can be told so.

use super::fields::{Fields, mistyped, refusal};
use super::json::{Json, Value};
use crate::{Error, Result};

/// Each word has its dimensions, and what the other kind of scene has instead, if anything.
pub type Words = [(&'static str, u8, &'static str)];

pub const SHAPES: &Words = &[
    ("sphere", 3, "circle"),
    ("cylinder", 3, "box"),
    ("hull", 3, "polygon"),
    ("mesh", 3, "chain"),
    ("height_field", 3, "chain"),
    ("circle", 2, "sphere"),
    ("polygon", 2, "hull"),
    ("outline", 2, "mesh"),
    ("segment", 2, "mesh"),
    ("chain", 2, "mesh"),
    ("one_way", 2, ""),
];

pub const JOINT_TYPES: &Words = &[
    ("fixed", 3, "weld"),
    ("ball", 3, "pin"),
    ("hinge", 3, "pin"),
    ("cone_twist", 3, "pin"),
    ("six_axis", 3, "three_axis"),
    ("weld", 2, "fixed"),
    ("pin", 2, "hinge"),
    ("wheel", 2, "six_axis"),
    ("three_axis", 2, "six_axis"),
];

pub const WORLD_FIELDS: &Words = &[("length_scale", 2, "")];
pub const BODY_FIELDS: &Words = &[("inertia_axes", 3, "")];
pub const SURFACE_FIELDS: &Words = &[("twisting_resistance", 3, "")];
pub const JOINT_FIELDS: &Words = &[("normal", 3, "")];
pub const AXES: &Words = &[("z", 3, "")];

/// Refuses the fields that a scene of these dimensions does not have.
pub fn check_fields(fields: &Fields, words: &Words, dimensions: usize) -> Result<()> {
    let found = foreign(words, dimensions).find(|(word, _)| fields.has(word));
    found.map_or(Ok(()), |(word, instead)| Err(refusal(word, format!("is {}", verdict(dimensions, instead)))))
}

/// The same for a value that is a word.
pub fn check_word(json: &Json, words: &Words, dimensions: usize) -> Result<()> {
    let found = foreign(words, dimensions).find(|(word, _)| json.text() == Some(word));
    found.map_or(Ok(()), |(_, instead)| {
        Err(refusal("", format!("is {json}, which is {}", verdict(dimensions, instead))))
    })
}

/// How a value is written: as a list of this many, or with `None`, alone.
pub type Form = Option<usize>;

/// Refuses a value that is written as in the other kind of scene. `forms` are those in 2D and in 3D.
pub fn check_form(json: &Json, forms: [Form; 2], dimensions: usize) -> Result<()> {
    let given = match json.value() {
        Value::List(items) => Some(items.count()),
        Value::Whole(_) | Value::Double(_) => None,
        _ => return Ok(()),
    };
    if given != forms[3 - dimensions] {
        return Ok(());
    }
    let own = forms[dimensions - 2].map_or_else(|| "a number".to_owned(), |count| format!("a list of {count}"));
    Err(misshapen(json, &own, dimensions))
}

#[cold]
pub fn misshapen(json: &Json, rule: &str, dimensions: usize) -> Error {
    mistyped(json, format_args!("{rule}, as {}", this_scene(dimensions)))
}

fn foreign(words: &Words, dimensions: usize) -> impl Iterator<Item = (&'static str, &'static str)> {
    words.iter().filter(move |word| usize::from(word.1) != dimensions).map(|&(word, _, instead)| (word, instead))
}

fn verdict(dimensions: usize, instead: &str) -> String {
    let advice = if instead.is_empty() { String::new() } else { format!("; use {instead:?}") };
    format!("only for {}D scenes, and {}{advice}", 5 - dimensions, this_scene(dimensions))
}

fn this_scene(dimensions: usize) -> &'static str {
    if dimensions == 2 { "this scene is 2D" } else { r#"this scene is 3D (it has no "dimensions": 2)"# }
}
