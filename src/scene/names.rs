//! The names by which a scene refers to its bodies.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use super::SceneBody;
use crate::Result;
use crate::formats::fields::{FromJson, mistyped, unknown_name};
use crate::formats::json::Json;

pub struct Names<'a> {
    bodies: &'a [SceneBody],
    /// The index of each name's body, or `None` if several share it. Most scenes never need this.
    indices: OnceCell<BTreeMap<&'a str, Option<usize>>>,
}

impl<'a> Names<'a> {
    pub fn new(bodies: &'a [SceneBody]) -> Self {
        Self { bodies, indices: OnceCell::new() }
    }

    pub fn resolve(&self, json: &Json) -> Result<usize> {
        let indices = self.indices.get_or_init(|| {
            let mut indices = BTreeMap::new();
            for (index, body) in self.bodies.iter().enumerate() {
                indices.entry(&*body.name).and_modify(|shared| *shared = None).or_insert(Some(index));
            }
            indices
        });
        match indices.get(<&str>::from_json(json)?) {
            Some(&Some(index)) => Ok(index),
            Some(None) => Err(mistyped(json, "a name that only one body has")),
            None => Err(unknown_name(json, "a body", indices.keys().copied())),
        }
    }
}
