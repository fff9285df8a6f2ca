//! Shapes that are made of other shapes.

mod wire;

use std::fmt;
use std::ops::ControlFlow;

use super::bvh::Bvh;
use super::content::Digest;
use super::math::range::{MAX_SIZE, MIN_SIZE};
use super::math::{Aabb, Guide, HUGE, ONE, Pose, Real, Vector, ZERO, check, largest, max, min, real, renormalized};
use super::{Geometry, Lump, MassProperties, Prepared, Shape, check_count};
use crate::{Error, ErrorKind, Result};

const MAX_DENSITY: Real = real(1e5);

/// One shape of a compound.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Child {
    /// Any shape but a plane.
    pub shape: Shape,
    /// Where it is in the compound's frame.
    pub pose: Pose,
    /// The number of a material. 0 stands for the body's own. The shape's own materials come first.
    pub material: u16,
    /// The body's mass is shared among the children by density times volume, so only the ratios matter.
    pub density: Real,
}

impl Child {
    /// A child of the body's own material, with a density of 1.
    pub fn new(shape: Shape, pose: Pose) -> Self {
        Self { shape, pose, material: 0, density: ONE }
    }

    /// Takes a box from the compound's frame into the child's.
    #[inline]
    pub(crate) fn localize_bounds(&self, bounds: &Aabb) -> Aabb {
        bounds.transformed(&Pose::IDENTITY.relative_to(&self.pose))
    }

    fn checked(&self) -> Result<Self> {
        check::vector("position", self.pose.position, MAX_SIZE)?;
        if let Geometry::Plane = self.shape.geometry() {
            return Err(Error::invalid("shape", "a plane", "a finite shape; give the plane a body of its own"));
        }
        let pose = Pose { rotation: check::rotation("rotation", self.pose.rotation)?, ..self.pose };
        Ok(Self { pose, ..self.clone() })
    }

    /// The children that take this one's place once nesting is undone.
    fn leaves(&self) -> impl Iterator<Item = Self> {
        let nested = self.shape.as_compound().map(Compound::children);
        let moved = nested.unwrap_or(&[]).iter().map(|inner| {
            let pose = self.pose.compose(&inner.pose);
            Self {
                shape: inner.shape.clone(),
                pose: Pose { rotation: renormalized(pose.rotation), ..pose },
                material: if inner.material == 0 { self.material } else { inner.material },
                density: inner.density * self.density,
            }
        });
        moved.chain(nested.is_none().then(|| self.clone()))
    }
}

/// Shapes that move as one. The children may overlap.
pub struct Compound {
    children: Vec<Child>,
    /// For each child, the index of the given one that it came from.
    sources: Vec<u32>,
    bvh: Bvh,
    bounds: Aabb,
}

impl Compound {
    /// The most children, counting those of nested compounds.
    pub const MAX_CHILDREN: usize = 1 << 16;

    /// The children, with those of each nested compound in its place.
    #[inline]
    pub fn children(&self) -> &[Child] {
        &self.children
    }

    pub(super) fn prepare(given: &[Child]) -> Result<Prepared> {
        let count = |child: &Child| child.shape.as_compound().map_or(1, |nested| nested.children.len());
        check_count("children", given.iter().map(count).fold(0, usize::saturating_add), Self::MAX_CHILDREN)?;
        if given.is_empty() {
            return Err(Error::new(ErrorKind::InvalidArgument, "children", "is empty; a compound must have a child"));
        }
        let (mut children, mut sources) = (Vec::new(), Vec::new());
        for (child, source) in given.iter().zip(0..) {
            let place = |error: Error| error.within(&format!("children[{source}]"));
            let heaviest = |nested: &Self| nested.children.iter().fold(ONE, |most, inner| max(most, inner.density));
            let most = MAX_DENSITY / child.shape.as_compound().map_or(ONE, heaviest);
            check::within("density", child.density, ZERO, most).map_err(place)?;
            children.extend(child.checked().map_err(place)?.leaves());
            sources.resize(children.len(), source);
        }
        Self::from_leaves(children, sources)
    }

    /// The same compound with each child changed.
    pub(super) fn map(&self, change: impl Fn(&Child) -> Result<Child>) -> Result<Prepared> {
        let changed = |(child, source)| change(child).map_err(|error| error.within(&format!("children[{source}]")));
        let children = self.children.iter().zip(&self.sources).map(changed).collect::<Result<_>>()?;
        Self::from_leaves(children, self.sources.clone())
    }

    fn from_leaves(children: Vec<Child>, sources: Vec<u32>) -> Result<Prepared> {
        for (child, source) in children.iter().zip(&sources) {
            check::vector("position", child.pose.position, MAX_SIZE)
                .map_err(|error| error.within(&format!("children[{source}]")))?;
        }
        let boxes: Vec<Aabb> = children.iter().map(|child| child.shape.bounds(&child.pose)).collect();
        let bvh = Bvh::new(boxes.len(), |index| boxes[index]);
        let bounds = boxes.iter().fold(Aabb::EMPTY, |all, one| all.union(one));
        let mass = MassProperties::combined(&lumps(&children));
        let (mut reach, mut thickness, mut highest_material) = (ZERO, HUGE, 0);
        for Child { shape, pose, material, .. } in &children {
            let offset = pose.transform(shape.mass_properties().center) - mass.center;
            reach = max(reach, offset.length() + shape.reach());
            thickness = min(thickness, shape.solid_thickness());
            highest_material = highest_material.max(*material).max(shape.highest_material());
        }
        let geometry = Geometry::Compound(Self { children, sources, bvh, bounds });
        Ok(Prepared { highest_material, ..Prepared::new(geometry, mass, reach, thickness) })
    }

    /// Calls `each` with the children whose boxes overlap `bounds`, and the index that each was given under.
    #[inline]
    pub(crate) fn visit<'a>(&'a self, bounds: &Aabb, mut each: impl FnMut(&'a Child, u32)) {
        let _ = self.bvh.search(bounds, |index| {
            each(&self.children[index as usize], self.sources[index as usize]);
            ControlFlow::Continue(())
        });
    }

    /// The same for the children whose boxes are within `limit`, which `each` may lower, roughly nearest first.
    #[inline]
    pub(crate) fn search_nearest(
        &self,
        guide: &impl Guide,
        limit: &mut Real,
        mut each: impl FnMut(&Child, u32, &mut Real),
    ) {
        self.bvh.search_nearest(guide, limit, &mut |index, limit| {
            each(&self.children[index as usize], self.sources[index as usize], limit);
        });
    }

    pub(super) fn overlaps(&self, bounds: &Aabb) -> bool {
        let search = self.bvh.search(bounds, |index| {
            let child = &self.children[index as usize];
            let is_near = child.shape.may_overlap(&child.localize_bounds(bounds));
            if is_near { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        search.is_break()
    }

    pub(super) fn digest(&self, digest: &mut Digest) {
        digest.list(&self.children, |digest, child| {
            digest.word(child.shape.content_hash());
            digest.pose(&child.pose);
            digest.word(child.material);
            digest.reals(&[child.density]);
        });
        digest.words(&self.sources);
        self.bvh.digest(digest);
    }

    /// A box around the compound at `pose`.
    #[inline]
    pub(super) fn bounds(&self, pose: &Pose) -> Aabb {
        self.bounds.transformed(pose)
    }
}

/// Each child's share of the mass. If none has a volume, the densities alone decide.
fn lumps(children: &[Child]) -> Vec<Lump> {
    let half_extents = |child: &Child| child.shape.bounds(&Pose::IDENTITY).half_extents();
    let fills: Vec<Real> =
        children.iter().map(|child| if child.density > ZERO { child.shape.fill() } else { ZERO }).collect();
    let filled = || children.iter().zip(&fills).filter(|(_, fill)| **fill > ZERO);
    // Volumes are measured against the largest child, to stay in range.
    let unit = filled().fold(MIN_SIZE, |unit, (child, _)| max(unit, largest(half_extents(child))));
    let has_volume = filled().next().is_some();
    let lump = |(child, &fill): (&Child, &Real)| {
        let half = if fill > ZERO { half_extents(child) / unit } else { Vector::ZERO };
        let by_volume = half.to_array().into_iter().fold(child.density * fill, |product, side| product * side);
        let weight = if has_volume { by_volume } else { child.density };
        Lump::new(child.shape.mass_properties(), weight).placed(&child.pose)
    };
    children.iter().zip(&fills).map(lump).collect()
}

impl fmt::Debug for Compound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Compound({} children)", self.children.len())
    }
}
