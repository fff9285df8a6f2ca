//! What a scale does to each kind of shape.

use super::math::{ONE, Rot2, Vec2, ZERO};
use super::scale::{is_same, refusal};
use super::{Geometry, OneWay, Polygon, Shape, check_points, is_mirror};
use crate::Result;

impl Shape {
    pub(in super::super) fn rescale(&self, scale: Vec2) -> Result<Self> {
        let size = scale.abs();
        let evenly = || {
            let rule = "of one size on both axes, for a circle or capsule; or use a polygon";
            if is_same(size.x, size.y) { Ok(size.x) } else { Err(refusal(scale, rule)) }
        };
        let made = match *self.geometry() {
            Geometry::Circle { radius } => Self::circle(radius * evenly()?),
            Geometry::Capsule { radius, half_height } => Self::capsule(radius * evenly()?, half_height * size.x),
            Geometry::Cuboid { half_extents } => Self::cuboid(half_extents * size),
            Geometry::Polygon(_) | Geometry::Chain(_) => return self.sheared(Rot2::IDENTITY, scale),
            Geometry::Plane if scale.y < ZERO => {
                return Err(refusal(scale, "positive on Y, for a plane; turn its body over"));
            }
            Geometry::Plane => Ok(Self::plane()),
            Geometry::Compound(ref compound) => return Self::prepare(|| compound.map(|child| child.scaled(scale))),
        };
        self.hand_rule_to(made, Rot2::IDENTITY, scale)
    }

    /// A box, polygon or chain, turned and then scaled.
    pub(in super::super) fn sheared(&self, rotation: Rot2, scale: Vec2) -> Result<Self> {
        let map = |point: Vec2| (rotation * point) * scale;
        // A small part of an outline may be below the least size of a shape, so that is not asked for.
        let polygon = |corners: &[Vec2]| {
            let corners: Vec<Vec2> = corners.iter().copied().map(map).collect();
            check_points("points", &corners, Polygon::MAX_POINTS)?;
            Self::prepare(|| Polygon::around(&corners))
        };
        let made = match *self.geometry() {
            Geometry::Cuboid { half_extents } => {
                let other = half_extents * Vec2::new(-ONE, ONE);
                polygon(&[half_extents, other, -half_extents, -other])
            }
            Geometry::Polygon(ref own) => polygon(own.vertices()),
            Geometry::Chain(ref chain) => Self::prepare(|| chain.mapped(map, is_mirror(scale))),
            _ => {
                let rule = "one that does not shear this turned child; only a box, polygon or chain can be sheared";
                return Err(refusal(scale, rule));
            }
        };
        self.hand_rule_to(made, rotation, scale)
    }

    /// Gives what was `made` from this shape its one-way rule, whose direction changes as the normal of an edge does.
    fn hand_rule_to(&self, made: Result<Self>, rotation: Rot2, scale: Vec2) -> Result<Self> {
        let with_rule = |made: Self| match self.one_way_rule() {
            Some(rule) => made.one_way(&OneWay { direction: (rotation * rule.direction) / scale, ..*rule }),
            None => Ok(made),
        };
        made.and_then(with_rule).map_err(|error| error.within("scaled"))
    }
}

/// Where a rotation takes each axis.
#[inline]
pub fn axes_of(rotation: Rot2) -> [Vec2; 2] {
    [rotation.x_axis(), rotation.y_axis()]
}

/// `M R M`, for the signs `M`.
pub fn mirrored(rotation: Rot2, signs: Vec2) -> Rot2 {
    if is_mirror(signs) { rotation.conjugate() } else { rotation }
}
