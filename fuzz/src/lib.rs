//! What each fuzz target does with its input. A finding is a panic, a crash, a hang or too much memory.

// `instance` is mounted once for each number type and dimension.
#![allow(clippy::duplicate_mod)]

pub mod calls;
mod envelope;
pub mod meshes;
mod scenes;

use carom::Origin;

macro_rules! mount {
    ($name:ident, $api:path) => {
        #[path = "."]
        mod $name {
            use $api as api;
            #[path = "instance/mod.rs"]
            mod instance;
            pub use instance::*;
        }
    };
}

mount!(float, carom);
mount!(fixed, carom::fixed);
mount!(float_planar, carom::planar);
mount!(fixed_planar, carom::fixed::planar);

/// A target that mends its input's envelope, and gives it to the simulation that this names.
macro_rules! sealed_target {
    ($($name:ident),+) => {$(
        /// Refusing the input is no finding.
        pub fn $name(bytes: &[u8]) {
            let Some(bytes) = envelope::resealed(bytes) else { return };
            let _ = Origin::of(&bytes).and_then(|origin| match (origin.number_type, origin.dimensions) {
                ("f32", 3) => float::$name(&bytes),
                ("f32", _) => float_planar::$name(&bytes),
                (_, 3) => fixed::$name(&bytes),
                _ => fixed_planar::$name(&bytes),
            });
        }
    )+};
}

sealed_target!(snapshot, packet, recording, level);

/// Gives the text to each simulation. Those of the other dimensions refuse it.
pub fn scene(text: &[u8]) {
    let _ = [float::scene, fixed::scene, float_planar::scene, fixed_planar::scene].map(|read| read(text));
}

/// The first inputs, each with the name of its target.
pub fn seeds() -> Vec<(&'static str, Vec<u8>)> {
    let mut seeds = [float::seeds(), fixed::seeds(), float_planar::seeds(), fixed_planar::seeds()].concat();
    seeds.extend([false, true].map(|is_planar| ("scene", scenes::text(is_planar).into())));
    seeds.extend(meshes::seeds().into_iter().map(|seed| ("mesh", seed)));
    seeds.extend(calls::seeds().map(|seed| ("calls", seed)));
    seeds
}
