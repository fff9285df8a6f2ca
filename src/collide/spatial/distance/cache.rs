//! What one query leaves for the next on the same pair.

use super::gjk::Probe;
use super::math::{Real, Vec3, from_int, real, to_int};
use crate::Result;
use crate::wire::{Reader, Wire, Writer, require};

/// The axis is kept in whole numbers, so that the cache has one size in both number types.
const AXIS_STEPS: Real = real((1 << 30) as f64);
const AXIS_STEP: Real = real(1.0 / (1 << 30) as f64);

/// The last normal and closest features of a pair. The default is cold.
///
/// It is only a hint: one that is stale, or that came from other shapes, costs time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SeparationCache {
    axis: [i32; 3],
    /// The vertices of A and of B that made each corner of the last simplex.
    pub(super) ids: [[u16; 2]; 3],
    /// How many corners that had.
    pub(super) count: u8,
}

impl Wire for SeparationCache {
    fn put(&self, to: &mut Writer) {
        to.put(&(self.axis, (self.ids.map(|pair| pair.map(u32::from)), self.count)));
    }

    fn get(from: &mut Reader<'_>) -> Result<Self> {
        let (axis, (ids, count)): (_, ([[u32; 2]; 3], _)) = from.get()?;
        require(count <= 3, "a simplex has too many corners")?;
        Ok(Self { axis, ids: ids.map(|pair| pair.map(|id| id as u16)), count })
    }
}

impl SeparationCache {
    /// Holds nothing but a supporting vertex of A.
    #[inline]
    pub(super) fn at_vertex(vertex: u16) -> Self {
        Self { ids: [[vertex, 0]; 3], ..Self::default() }
    }

    #[inline]
    pub(super) fn is_warm(&self) -> bool {
        self.axis != [0; 3]
    }

    #[inline]
    pub(super) fn axis(&self) -> Vec3 {
        Vec3::new(from_int(self.axis[0]), from_int(self.axis[1]), from_int(self.axis[2])) * AXIS_STEP
    }

    #[inline]
    pub(super) fn set_axis(&mut self, axis: Vec3) {
        let steps = axis * AXIS_STEPS;
        self.axis = [to_int(steps.x), to_int(steps.y), to_int(steps.z)];
    }

    /// Keeps only a direction that showed the shapes to be apart.
    #[inline]
    pub(super) fn set_apart(&mut self, probe: &Probe) {
        (self.ids[0], self.count) = (probe.vertex.ids, 0);
        self.set_axis(probe.normal);
    }

    /// The vertices of A and B that were last found to lie nearest to the other shape.
    #[inline]
    pub fn vertices(&self) -> [u16; 2] {
        self.ids[0]
    }
}
