//! The names by which a scene refers to its bodies.

use std::collections::BTreeMap;

use crate::Result;
use crate::formats::fields::{FromJson, mistyped, unknown_name};
use crate::formats::json::Json;

/// The index of each name's body, or `None` if several share it.
pub struct Names<'a>(BTreeMap<&'a str, Option<usize>>);

impl<'a> Names<'a> {
    pub fn new(in_order: impl Iterator<Item = &'a str>) -> Self {
        let mut names = BTreeMap::new();
        for (index, name) in in_order.enumerate() {
            names.entry(name).and_modify(|shared| *shared = None).or_insert(Some(index));
        }
        Self(names)
    }

    pub fn resolve(&self, json: &Json) -> Result<usize> {
        match self.0.get(<&str>::from_json(json)?) {
            Some(&Some(index)) => Ok(index),
            Some(None) => Err(mistyped(json, "a name that only one body has")),
            None => Err(unknown_name(json, "a body", self.0.keys().copied())),
        }
    }
}
