//! Vectors and rotations as bytes. The length of a rotation is not checked.

use super::{Rot2, Vec2};
use crate::wire::wire_struct;

wire_struct!(Vec2 { x, y });
wire_struct!(Rot2 { cos, sin });
