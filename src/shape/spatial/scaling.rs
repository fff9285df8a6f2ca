//! What a scale does to each kind of shape.

use super::math::range::MAX_SIZE;
use super::math::{Aabb, Mat3, ONE, Quat, Vec3, ZERO, largest, min};
use super::scale::{check_scale, is_same, refusal};
use super::{Geometry, Lump, MassProperties, Prepared, Shape, is_mirror};
use crate::Result;

impl Shape {
    pub(in super::super) fn rescale(&self, scale: Vec3) -> Result<Self> {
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

    /// A box or hull, turned and then scaled.
    pub(in super::super) fn sheared(&self, rotation: Quat, scale: Vec3) -> Result<Self> {
        let rule = "one that does not shear this turned child; only a box or hull can be sheared";
        let corners = self.corners().ok_or_else(|| refusal(scale, rule))?;
        let sheared: Vec<Vec3> = corners.into_iter().map(|corner| (rotation * corner) * scale).collect();
        Self::hull(&sheared).map_err(|error| error.within("scaled"))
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

/// Where a rotation takes each axis.
pub fn axes_of(rotation: Quat) -> [Vec3; 3] {
    let Mat3 { x_axis, y_axis, z_axis } = Mat3::from_quat(rotation);
    [x_axis, y_axis, z_axis]
}

/// `M R M`, for the signs `M`.
pub fn mirrored(rotation: Quat, signs: Vec3) -> Quat {
    let turn = rotation.xyz() * if is_mirror(signs) { -signs } else { signs };
    Quat::from_xyzw(turn.x, turn.y, turn.z, rotation.w)
}

/// Checks a further `scale` of shared data that has been scaled by `earlier`, and lies in `bounds`.
fn check_instance(earlier: Vec3, bounds: &Aabb, scale: Vec3) -> Result<()> {
    check_scale(earlier * scale, ", with any earlier scale counted in")?;
    if largest((bounds.center().abs() + bounds.half_extents()) * scale) <= MAX_SIZE {
        return Ok(());
    }
    Err(refusal(scale, format_args!("small enough to keep each coordinate within {MAX_SIZE}")))
}
