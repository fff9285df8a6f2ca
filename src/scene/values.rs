//! How the library's small types are written.

use super::dimension;
use super::math::{DIMENSIONS, Rotation, Vector};
use super::state::{BodyType, Combine, Integrator};
use crate::Result;
use crate::formats::dimensions::{AXES, check_form, check_word};
use crate::formats::fields::{Fields, FromJson, choice, list};
use crate::formats::json::Json;

impl FromJson<'_> for Vector {
    fn from_json(json: &Json) -> Result<Self> {
        check_form(json, [Some(2), Some(3)], DIMENSIONS)?;
        FromJson::from_json(json).map(Self::from_array)
    }
}

impl FromJson<'_> for Rotation {
    fn from_json(json: &Json) -> Result<Self> {
        check_form(json, [None, Some(4)], DIMENSIONS)?;
        dimension::read_rotation(json)
    }
}

/// Replaces a default with a field that has one value for each axis of turning, if that is there.
pub fn set_angular<'a, T: FromJson<'a>>(fields: &mut Fields<'a>, name: &'static str, place: &mut T) -> Result<()> {
    let read = |json| {
        check_form(json, [None, Some(3)], DIMENSIONS)?;
        T::from_json(json).map(|value| *place = value)
    };
    fields.with(name, read).map(drop)
}

impl FromJson<'_> for BodyType {
    fn from_json(json: &Json) -> Result<Self> {
        choice(json, &[("dynamic", Self::Dynamic), ("static", Self::Static), ("kinematic", Self::Kinematic)])
    }
}

impl FromJson<'_> for Integrator {
    fn from_json(json: &Json) -> Result<Self> {
        let integrators = [
            ("exact", Self::Exact),
            ("semi_implicit_euler", Self::SemiImplicitEuler),
            ("verlet", Self::Verlet),
            ("rk4", Self::RungeKutta4),
        ];
        choice(json, &integrators)
    }
}

impl FromJson<'_> for Combine {
    fn from_json(json: &Json) -> Result<Self> {
        let rules = [
            ("default", Self::Default),
            ("geometric_mean", Self::GeometricMean),
            ("mean", Self::Mean),
            ("min", Self::Min),
            ("product", Self::Product),
            ("max", Self::Max),
            ("sum", Self::Sum),
            ("own", Self::Own),
            ("subtract", Self::Subtract),
        ];
        choice(json, &rules)
    }
}

/// Which of the world's axes a list names.
pub fn read_axes(json: &Json) -> Result<[bool; DIMENSIONS]> {
    let read = |_, axis| {
        check_word(axis, AXES, DIMENSIONS)?;
        choice(axis, &[("x", 0), ("y", 1), ("z", 2)][..DIMENSIONS])
    };
    let named = list(json, 3, read)?;
    Ok(std::array::from_fn(|axis| named.contains(&axis)))
}
