//! The laws of `planar/`, in floats.
#![cfg(feature = "planar")]

use carom::planar as api;

mod planar;
