//! How the library's small types are written.

use super::math::{Quat, Real, Vec3, real};
use super::state::{BodyType, Combine, Integrator};
use crate::Result;
use crate::formats::fields::{FromJson, choice};
use crate::formats::json::Json;

impl FromJson<'_> for Real {
    fn from_json(json: &Json) -> Result<Self> {
        f64::from_json(json).map(real)
    }
}

impl FromJson<'_> for Vec3 {
    fn from_json(json: &Json) -> Result<Self> {
        FromJson::from_json(json).map(Self::from_array)
    }
}

impl FromJson<'_> for Quat {
    fn from_json(json: &Json) -> Result<Self> {
        FromJson::from_json(json).map(Self::from_array)
    }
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
