//! The nodes of a Carom world that runs beside another physics engine.
//!
//! They make ordinary records in a space of their own, so the classes of `extras` work on them too, with the same bits.

mod copies;
mod editor;
mod projectile;
mod proxies;
mod scenery;
mod trajectory;
mod tubes;
mod world;

pub use editor::level_of;
pub use projectile::CaromProjectile3D;
pub use scenery::Scenery;
pub use world::CaromWorld3D;

/// The nodes in this group are followed by each `CaromWorld3D`, and are no part of a level.
const PROXY_GROUP: &str = "carom_proxies";
