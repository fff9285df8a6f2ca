//! The handles and constants, and the calls without a number in them, written once for both dimensions.

pub mod body;
pub mod body_edit;
pub mod character;
pub mod drawing;
pub mod event;
pub mod files;
pub mod hit_list;
pub mod joint;
pub mod level;
pub mod material;
pub mod packets;
pub mod portable;
pub mod predictor;
pub mod preview;
pub mod query;
pub mod recording;
pub mod scene;
pub mod selftest;
pub mod sensor;
pub mod shape;
pub mod smoothing;
pub mod snapshot;
pub mod timing;
pub mod world;
mod world_lock;

dimension_module!();
once!(
    mod defaults;
);

use super::engine;
