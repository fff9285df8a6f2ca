//! A compound as bytes.

use super::super::math::{TWO, ZERO};
use super::super::wire::{Renumbering, get_shape, is_in_range, is_rotation};
use super::{Aabb, Bvh, Child, Compound, Geometry, MAX_DENSITY};
use crate::Result;
use crate::wire::{Reader, Wire, Writer, require};

impl Wire for Child {
    fn put(&self, to: &mut Writer) {
        let Self { shape, pose, material, density } = self;
        to.field("shape", shape);
        to.field("pose", pose);
        to.field("material", material);
        to.field("density", density);
    }

    fn get(from: &mut Reader<'_>) -> Result<Self> {
        let child =
            Self { shape: get_shape(from, true)?, pose: from.get()?, material: from.get()?, density: from.get()? };
        let is_leaf = !matches!(child.shape.geometry(), Geometry::Plane | Geometry::Compound(_));
        require(is_leaf, "a compound's child is a plane or a compound")?;
        let is_placed = is_in_range(child.pose.position) && is_rotation(child.pose.rotation);
        require(is_placed && (ZERO..=MAX_DENSITY * TWO).contains(&child.density), "a child is out of range")?;
        Ok(child)
    }
}

impl Compound {
    pub(in super::super) fn put(&self, to: &mut Writer) {
        to.field("children", &self.children);
        to.field("sources", &self.sources);
        self.bvh.put(to);
    }

    /// With its highest material.
    pub(in super::super) fn get(from: &mut Reader<'_>) -> Result<(Geometry, u16)> {
        let (mut children, sources): (Vec<Child>, Vec<u32>) = from.get()?;
        let count = children.len();
        require((1..=Self::MAX_CHILDREN).contains(&count), "a compound has no children, or too many")?;
        let are_indices = sources.len() == count && sources.iter().all(|&source| (source as usize) < count);
        require(are_indices, "a compound's children are wrongly numbered")?;
        let highest_own = Renumbering::apply(from, children.iter_mut().map(|child| &mut child.material));
        let highest = children.iter().map(|child| child.shape.highest_material()).fold(highest_own, u16::max);
        let boxes: Vec<Aabb> = children.iter().map(|child| child.shape.bounds(&child.pose)).collect();
        let bvh = Bvh::get(from, count, |index| boxes[index])?;
        let bounds = boxes.iter().fold(Aabb::EMPTY, |all, one| all.union(one));
        Ok((Geometry::Compound(Self { children, sources, bvh, bounds }), highest))
    }
}
