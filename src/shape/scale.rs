//! Scaled and mirrored instances of shapes.
//!
//! A scale is a mirror `M` times a stretch `S`. For a child with the rotation `R`, `M S R = (M R M) M (Rᵀ S R)`. So the
//! child turns by `M R M`, and takes a scale of its own if `Rᵀ S R` is diagonal. If it is not, the child is sheared.

use super::convex::is_mirror;
use super::mass::Lump;
use super::math::range::MAX_SIZE;
use super::math::tolerance::SAME_SCALE;
use super::math::{Aabb, Mat3, ONE, Pose, Quat, Real, Vec3, ZERO, largest, min, real};
use super::{Child, Geometry, MassProperties, Prepared, Shape};
use crate::{Error, Result, float_mode};

const LEAST_SCALE: Real = real(1e-3);
const GREATEST_SCALE: Real = real(1e3);

impl Shape {
    /// The shape stretched about its origin by a factor along each axis. A negative factor mirrors it.
    ///
    /// The result is exact. A sphere or capsule must be scaled alike on all axes, and a cylinder alike on X and Z:
    /// anything else is refused. A mesh or height field shares its data with the original, and keeps its front side.
    /// In a compound, a box or hull that the scale would shear becomes a hull, and any other such child is refused.
    pub fn scaled(&self, scale: Vec3) -> Result<Self> {
        float_mode::standard(|| {
            check_scale(scale, "")?;
            if scale == Vec3::splat(ONE) { Ok(self.clone()) } else { self.rescale(scale) }
        })
    }

    fn rescale(&self, scale: Vec3) -> Result<Self> {
        let size = scale.abs();
        let round = |is_even: bool, rule: &str| if is_even { Ok(size.x) } else { Err(refusal(scale, rule)) };
        let (is_round, is_level) = (is_same(size.x, size.z), is_same(size.x, size.y));
        let evenly = || round(is_round && is_level, "of one size on all axes, for a sphere or capsule; or use a hull");
        let made = match *self.geometry() {
            Geometry::Sphere { radius } => Self::sphere(radius * evenly()?),
            Geometry::Capsule { radius, half_height } => Self::capsule(radius * evenly()?, half_height * size.x),
            Geometry::Cylinder { radius, half_height } => {
                let across = round(is_round, "of one size on X and Z, for a cylinder; or use a hull")?;
                Self::cylinder(radius * across, half_height * size.y)
            }
            Geometry::Cuboid { half_extents } => Self::cuboid(half_extents * size),
            Geometry::Hull(ref hull) => Self::hull(&hull.vertices().iter().map(|&v| v * scale).collect::<Vec<_>>()),
            Geometry::Plane if scale.y < ZERO => {
                return Err(refusal(scale, "positive on Y, for a plane; turn its body over"));
            }
            Geometry::Plane => Ok(self.clone()),
            Geometry::Mesh(ref mesh) => {
                check_instance(mesh.scale(), mesh.bounds(), scale)?;
                let mass = MassProperties::combined(&[Lump::new(self.mass_properties(), ONE).scaled(scale)]);
                let mesh = mesh.scaled(scale);
                let corner = (mesh.bounds().center() - mass.center).abs() + mesh.bounds().half_extents();
                let reach = min(self.reach() * largest(scale), corner.length());
                let prepared = Prepared::new(Geometry::Mesh(mesh), mass, reach, ZERO);
                Self::prepare(|| Ok(Prepared { highest_material: self.highest_material(), ..prepared }))
            }
            Geometry::HeightField(ref field) => {
                check_instance(Vec3::new(ONE, field.step().y, ONE), &field.bounds(), scale)?;
                Self::prepare(|| Ok(field.scaled(scale)?.prepared(self.highest_material())))
            }
            Geometry::Compound(ref compound) => return Self::prepare(|| compound.map(|child| child.scaled(scale))),
        };
        made.map_err(|error| error.within("scaled"))
    }

    /// The corners of a box or hull.
    fn corners(&self) -> Option<Vec<Vec3>> {
        let sign = |bit: usize| if bit == 0 { ONE } else { -ONE };
        match *self.geometry() {
            Geometry::Cuboid { half_extents } => {
                Some((0..8).map(|i| half_extents * Vec3::new(sign(i & 1), sign(i & 2), sign(i & 4))).collect())
            }
            Geometry::Hull(ref hull) => Some(hull.vertices().to_vec()),
            _ => None,
        }
    }
}

impl Child {
    fn scaled(&self, scale: Vec3) -> Result<Self> {
        let (Pose { position, rotation }, size) = (self.pose, scale.abs());
        let (position, Mat3 { x_axis, y_axis, z_axis }) = (position * scale, Mat3::from_quat(rotation));
        // Each axis of the child is stretched by the factor of the compound's axis that it lies most nearly along.
        let factor = |axis: Vec3| size[(0..3).find(|&i| axis[i].abs() == largest(axis)).unwrap_or(0)];
        let is_unsheared = |axis: Vec3| largest(axis * size - axis * factor(axis)) <= largest(size) * SAME_SCALE;
        let axes = [x_axis, y_axis, z_axis];
        let (shape, rotation) = if axes.into_iter().all(is_unsheared) {
            let mirror = Vec3::from_array(scale.to_array().map(|factor| if factor < ZERO { -ONE } else { ONE }));
            let turn = rotation.xyz() * if is_mirror(scale) { -mirror } else { mirror };
            let own = Vec3::from_array(axes.map(factor)) * mirror;
            (self.shape.scaled(own)?, Quat::from_xyzw(turn.x, turn.y, turn.z, rotation.w))
        } else if let Some(corners) = self.shape.corners() {
            let sheared: Vec<Vec3> = corners.into_iter().map(|corner| (rotation * corner) * scale).collect();
            (Shape::hull(&sheared).map_err(|error| error.within("scaled"))?, Quat::IDENTITY)
        } else {
            return Err(refusal(scale, "one that does not shear this turned child; only a box or hull can be sheared"));
        };
        Ok(Self { shape, pose: Pose { position, rotation }, ..*self })
    }
}

fn is_same(a: Real, b: Real) -> bool {
    (a - b).abs() <= a * SAME_SCALE
}

fn refusal(scale: Vec3, rule: impl std::fmt::Display) -> Error {
    Error::invalid("scale", format_args!("[{}, {}, {}]", scale.x, scale.y, scale.z), format_args!("{rule}"))
}

pub(super) fn is_instance_scale(scale: Vec3) -> bool {
    scale.to_array().iter().all(|factor| (LEAST_SCALE..=GREATEST_SCALE).contains(&factor.abs()))
}

fn check_scale(scale: Vec3, note: &str) -> Result<()> {
    if is_instance_scale(scale) {
        return Ok(());
    }
    Err(refusal(scale, format_args!("from {LEAST_SCALE} to {GREATEST_SCALE} in size on each axis{note}")))
}

/// Checks a further `scale` of shared data that has been scaled by `earlier`, and lies in `bounds`.
fn check_instance(earlier: Vec3, bounds: &Aabb, scale: Vec3) -> Result<()> {
    check_scale(earlier * scale, ", with any earlier scale counted in")?;
    if largest((bounds.center().abs() + bounds.half_extents()) * scale) <= MAX_SIZE {
        return Ok(());
    }
    Err(refusal(scale, format_args!("small enough to keep each coordinate within {MAX_SIZE}")))
}
