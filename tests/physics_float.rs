//! The laws of `physics/`, in floats.

use carom as api;

mod physics;
