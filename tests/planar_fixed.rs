//! The laws of `planar/`, in fixed point.
#![cfg(all(feature = "planar", feature = "fixed"))]

use carom::fixed::planar as api;

mod planar;
