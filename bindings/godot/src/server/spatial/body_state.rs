//! The methods that only `PhysicsDirectBodyState3D` has.

use godot::prelude::*;
use godot::sys;

use super::super::body_state::methods;
use super::super::{call, news};
use crate::bare::{Method, answer};
use crate::spatial::convert::{axes_of, to_basis};

methods! {
    it, body;
    [inverse_inertia] fn get_inverse_inertia_tensor() -> Basis = Ok(it.masses(body)?.inertia.godot_tensor());
    fn get_principal_inertia_axes() -> Basis = Ok(to_basis(axes_of(it.masses(body)?.inertia.axes)));
}
