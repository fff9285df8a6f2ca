//! Collision detection: which bodies are near, how far apart they are, and where they touch.

use super::{math, shape, state};

mod broad;
mod calm;
mod cast;
mod encounter;
mod flush;
mod index;
mod jam;
mod locate;
mod memory;
mod narrow;
mod pairing;
mod passing;
mod patch;
mod question;
mod ray;
mod search;
mod separation;
mod tidying;
mod upkeep;

dimension_module!();

pub(crate) use cast::{Course, MAX_DISTANCE};
pub(crate) use dimension::{SeparationCache, contact_patch, separation_within};
pub(crate) use encounter::{Encounter, Outlook, Part, Side, comes_first, visit_parts};
pub(crate) use flush::Level;
pub(crate) use index::Index;
pub(crate) use memory::PairCache;
pub(crate) use narrow::{Narrow, Rules};
pub(crate) use pairing::{Pairing, is_flying_projectile, pair_of};
pub(crate) use passing::Passing;
pub(crate) use patch::Patch;
pub(crate) use question::{Finding, Question, RayQuestion, ShapeQuestion, SweepQuestion};
pub(crate) use ray::Line;
pub(crate) use search::{Place, search_shape};
pub(crate) use separation::{Separation, separation};
pub(crate) use upkeep::{Holder, Lister, Upkeep};

/// A world's state, with this narrow phase's memory in its pairs.
pub(crate) type Stage = state::State<PairCache>;
