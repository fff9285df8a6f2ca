//! Shapes that are solid from one side only.

use super::math::range::MAX_SIZE;
use super::math::{LengthScale, ONE, PI, Real, Vec2, ZERO, check, direction, real, sin_cos};
use super::tolerance::{ALREADY_UNIT, ONE_WAY_ROUNDING};
use super::{Child, Geometry, Prepared, Shape};
use crate::wire::wire_struct;
use crate::{Error, Result};

/// The rule of a shape that stops bodies from one side only, such as a platform that can be jumped through.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct OneWay {
    /// The way that the solid side faces, in the shape's frame. It need not be of unit length.
    pub direction: Vec2,
    /// The greatest angle between `direction` and the normal of a contact that stops a body, in radians, from 0 to π.
    pub max_angle: Real,
    /// A body that is deeper than this in the shape passes on. It is in metres, whatever the world's length scale.
    pub depth: Real,
}

wire_struct!(OneWay { direction, max_angle, depth });

impl OneWay {
    /// A rule with a greatest angle of 1.4 (80°), and a depth of 2 cm.
    pub fn new(direction: Vec2) -> Self {
        Self { direction, max_angle: real(1.4), depth: real(0.02) }
    }

    /// Whether a contact holds. `normal` points out of the piece, in the piece's frame.
    #[inline]
    pub(crate) fn stops(&self, normal: Vec2, gap: Real, unit: LengthScale) -> bool {
        self.is_within(gap, unit) && normal.dot(self.direction) >= sin_cos(self.max_angle).1 - ONE_WAY_ROUNDING
    }

    /// Whether a body at this gap is not yet too deep to be stopped.
    #[inline]
    pub(crate) fn is_within(&self, gap: Real, unit: LengthScale) -> bool {
        gap >= -self.depth * unit
    }

    /// With a direction of unit length.
    fn checked(&self) -> Result<Self> {
        check::vector("direction", self.direction, MAX_SIZE)?;
        check::within("max_angle", self.max_angle, ZERO, PI)?;
        check::within("depth", self.depth, ZERO, MAX_SIZE)?;
        let (unit, length) = direction(self.direction)
            .ok_or_else(|| Error::invalid("direction", "zero", "the way that the solid side faces"))?;
        Ok(if (length - ONE).abs() <= ALREADY_UNIT { *self } else { Self { direction: unit, ..*self } })
    }
}

impl Shape {
    /// The same shape, but solid only as `rule` says. This replaces any rule that it had.
    ///
    /// A compound has no rule as a whole. It hands this one to each child that has none, and each then stops bodies on
    /// its own, even at an edge that lies against another child.
    pub fn one_way(&self, rule: &OneWay) -> Result<Self> {
        Self::prepare(|| {
            let rule = rule.checked()?;
            let geometry = match *self.geometry() {
                Geometry::Circle { radius } => Geometry::Circle { radius },
                Geometry::Cuboid { half_extents } => Geometry::Cuboid { half_extents },
                Geometry::Capsule { radius, half_height } => Geometry::Capsule { radius, half_height },
                Geometry::Polygon(ref polygon) => Geometry::Polygon(polygon.clone()),
                Geometry::Chain(ref chain) => Geometry::Chain(chain.clone()),
                Geometry::Plane => Geometry::Plane,
                Geometry::Compound(ref compound) => return compound.map(|child| child.with_default_rule(&rule)),
            };
            let plain = Prepared::new(geometry, *self.mass_properties(), self.reach(), self.thickness());
            Ok(Prepared { one_way: Some(rule), highest_material: self.highest_material(), ..plain })
        })
    }

    /// The rule of a one-way shape, with a direction of unit length. A compound has none, but its children may.
    #[inline]
    pub fn one_way_rule(&self) -> Option<&OneWay> {
        self.0.one_way.as_ref()
    }
}

impl Child {
    /// `rule` is in the compound's frame.
    fn with_default_rule(&self, rule: &OneWay) -> Result<Self> {
        if self.shape.one_way_rule().is_some() {
            return Ok(self.clone());
        }
        let own = OneWay { direction: self.pose.rotation.conjugate() * rule.direction, ..*rule };
        Ok(Self { shape: self.shape.one_way(&own)?, ..*self })
    }
}
