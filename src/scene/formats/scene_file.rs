//! A scene file before it is made into a world.

use std::path::{Path, PathBuf};

use super::fields::{Fields, refusal};
use super::file;
use super::json::{Json, Packed};
use crate::transient::Transient;
use crate::{Error, Result, float_mode};

/// The newest version of the format.
pub const VERSION: u32 = 1;

/// A scene file that has been read, for a program that takes both 2D and 3D scenes. The `Scene::from_file` of its
/// dimensions makes the world.
#[derive(Debug)]
pub struct SceneFile {
    json: Packed,
    path: PathBuf,
    dimensions: u8,
}

impl SceneFile {
    /// Reads a file or a pipe, and checks its syntax, version and dimensions. An error's field starts with its name.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        let read = || {
            let json = Json::parse(&Transient(file::read(path, Json::MAX_BYTES)?))?;
            let dimensions = read_format(&mut Fields::of(&json)?)?;
            Ok(Self { json, path: path.to_owned(), dimensions })
        };
        float_mode::standard(read).map_err(|error| file::named(path, &error))
    }

    /// 2 or 3.
    pub fn dimensions(&self) -> u8 {
        self.dimensions
    }

    /// Where it was read from.
    pub fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn json(&self) -> &Json {
        &self.json
    }
}

/// This comes before all else, since another version or dimension would otherwise show as some puzzling field.
pub fn check_format(fields: &mut Fields, dimensions: usize) -> Result<()> {
    let given = read_format(fields)?;
    if usize::from(given) == dimensions {
        return Ok(());
    }
    let how = if fields.has("dimensions") { "" } else { " by default" };
    Err(refusal("dimensions", format!("is {given}{how}, but the scene is being read into a {dimensions}D world")))
}

/// Gives the dimensions.
fn read_format(fields: &mut Fields) -> Result<u8> {
    match fields.optional("version")?.unwrap_or(VERSION) {
        0 => return Err(Error::invalid("version", 0, "1 or more")),
        1..=VERSION => {}
        newer => {
            let cause = format!("is {newer}, but this Carom reads scenes up to version {VERSION}; use a newer Carom");
            return Err(refusal("version", cause));
        }
    }
    match fields.optional("dimensions")?.unwrap_or(3_u32) {
        dimensions @ (2 | 3) => Ok(dimensions as u8),
        other => Err(Error::invalid("dimensions", other, "2 or 3")),
    }
}
