//! The laws of `physics/`, in fixed point.
#![cfg(feature = "fixed")]

use carom::fixed as api;

mod physics;
