//! How a character moves, and how it answers what it touches.

use super::Hit;
use super::math::{LengthScale, ONE, Real, Vector, ZERO, check, range, real, to_f64};
use super::state::MaterialId;
use crate::{Error, Result};

/// The greatest component of a character's own velocity. It leaves room for that of the ground.
pub const MAX_SPEED: Real = real(to_f64(range::MAX_SPEED) / 4.0);

/// How a character moves. Start from [`CharacterDef::default`], which suits a person.
///
/// In a 2D world with a length scale, `skin` stays in metres, and the other lengths and forces are in the game's units.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CharacterDef<'a> {
    /// Of any length but zero. The default is the Y axis.
    pub up: Vector,
    /// The gap that it keeps from all surfaces, in metres. From 0.001 to 1; the default is 0.01.
    pub skin: Real,
    /// The steepest slope that it stands on, in radians. From 0 to 1.5; the default is π/4.
    pub max_slope: Real,
    /// The highest step that it walks up, in metres. From 0 to 100; the default is 0.3.
    pub step_height: Real,
    /// How far it follows ground that drops away in one tick, in metres. From 0 to 100; the default is 0.4.
    pub snap_distance: Real,
    /// The greatest force with which it pushes dynamic bodies, in newtons, shared between them. The default is 500.
    pub push_force: Real,
    /// It does not push a body of more kilograms than this. The default is the greatest mass.
    pub max_push_mass: Real,
    /// The force, in newtons, with which it presses on a dynamic body that it stands on. The default is 0.
    pub weight: Real,
    /// Whether it keeps the ground's velocity when it leaves the ground. The default is true.
    pub inherit_velocity: bool,
    /// It stops only for bodies on these layers, of those that its body's own filter meets. The default is all.
    pub mask: u32,
    /// The first rule that matches a hit sets the response to it.
    pub rules: &'a [CharacterRule],
}

impl Default for CharacterDef<'_> {
    fn default() -> Self {
        Self {
            up: Vector::Y,
            skin: real(0.01),
            max_slope: real(std::f64::consts::FRAC_PI_4),
            step_height: real(0.3),
            snap_distance: real(0.4),
            push_force: real(500.0),
            max_push_mass: range::MAX_MASS,
            weight: ZERO,
            inherit_velocity: true,
            mask: u32::MAX,
            rules: &[],
        }
    }
}

impl CharacterDef<'_> {
    /// Checks all but `up`.
    pub(super) fn check(&self, unit: LengthScale) -> Result<()> {
        check::within("skin", self.skin, real(0.001), ONE)?;
        check::within("max_slope", self.max_slope, ZERO, real(1.5))?;
        check::within("step_height", self.step_height, ZERO, real(100.0) * unit)?;
        check::within("snap_distance", self.snap_distance, ZERO, real(100.0) * unit)?;
        check::within("push_force", self.push_force, ZERO, range::MAX_FORCE)?;
        check::within("max_push_mass", self.max_push_mass, ZERO, range::MAX_MASS)?;
        check::within("weight", self.weight, ZERO, range::MAX_FORCE)?;
        self.rules
            .iter()
            .enumerate()
            .try_for_each(|(index, rule)| rule.check().map_err(|error: Error| error.within(&format!("rules[{index}]"))))
    }
}

/// What a character does about a surface that it touches.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Response {
    /// Stands and walks on it. This is the default within the slope limit. A surface that is steeper than 1.5 radians
    /// cannot be stood on, and gets [`Response::Slide`].
    Stand,
    /// Slides along it, or steps over it if it is low. This is the default beyond the slope limit.
    #[default]
    Slide,
    /// Slides along it, and neither steps over it nor pushes it.
    Wall,
    /// Goes no further in this tick, and loses its velocity.
    Stop,
    /// Passes through all of that child of that body that has that material, for the rest of this tick.
    Ignore,
    /// Leaves with this velocity.
    Launch(Vector),
}

impl Response {
    pub(super) fn check(&self) -> Result<()> {
        if let Self::Launch(velocity) = *self { check::vector("response", velocity, MAX_SPEED) } else { Ok(()) }
    }
}

/// A response to the hits that meet all of some conditions. Start from [`CharacterRule::new`], which matches any hit.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CharacterRule {
    /// The body must be on one of these layers.
    pub layers: u32,
    /// The body must have this key.
    pub key: Option<u64>,
    /// The surface must have this material.
    pub material: Option<MaterialId>,
    /// The normal's component along `up` must be at most this, from -1 to 1. With [`Response::Ignore`], 0.7 makes a
    /// platform that is solid only from above.
    pub max_upward: Real,
    /// What the character does.
    pub response: Response,
}

impl CharacterRule {
    /// A rule that matches any hit.
    pub const fn new(response: Response) -> Self {
        Self { layers: u32::MAX, key: None, material: None, max_upward: ONE, response }
    }

    fn check(&self) -> Result<()> {
        check::within("max_upward", self.max_upward, -ONE, ONE)?;
        self.response.check()
    }

    pub(super) fn matches(&self, hit: &Hit, layers: u32, up: Vector) -> bool {
        self.layers & layers != 0
            && self.key.is_none_or(|key| key == hit.key)
            && self.material.is_none_or(|material| material == hit.material)
            && (self.max_upward == ONE || hit.normal.dot(up) <= self.max_upward)
    }
}
