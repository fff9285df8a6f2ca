//! A lasting contact between two convex parts, laid out so that the solver can gather it straight into lanes.

use super::math::check::is_near_unit;
use super::math::lanes::Row;
use super::math::{ONE, Real, Vec3, ZERO, from_int, to_int};
use super::{Blend, Kinematics, MaterialId};
use crate::Result;
use crate::wire::{Reader, Wire, Writer, require};

/// What each row of a [`Manifold`] holds.
pub mod manifold_rows {
    /// The normal in B's frame; A's rounding radius; sliding and static friction; rolling and twisting resistance.
    pub const SURFACE: usize = 0;
    /// Two rows, each with two [`ManifoldPoint`](super::ManifoldPoint)s.
    pub const POINTS: usize = 1;
    /// Loads, as impulses for one tick: along the normal at each point; of friction on A, in world axes; about the
    /// normal.
    pub const LOADS: usize = 3;
    /// The same against rolling, in world axes; the count of points; B's material; the triangle; the tick's impulse;
    /// 1 if the pair is being forced apart, and otherwise 0.
    pub const EXTRA: usize = 4;
}

use manifold_rows::{EXTRA, LOADS, POINTS, SURFACE};

/// With both frames at the bodies' centres, the gap is `normal · (anchor in B's frame) - height`, whatever the poses.
#[derive(Clone, Copy)]
pub struct ManifoldPoint {
    /// In A's frame, on its core: the surface is the rounding radius further on, against the normal.
    pub anchor: Vec3,
    pub height: Real,
}

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Manifold(pub [Row; 5]);

impl Manifold {
    /// For a place that holds none.
    pub const BLANK: Self = Self([Row::ZERO; 5]);

    /// One with no points and no load.
    #[inline]
    pub fn new(normal: Vec3, rounding: Real, blend: &Blend, material: MaterialId, triangle: Option<u32>) -> Self {
        let mut rows = [Row::ZERO; 5];
        let Blend { friction, static_friction, rolling_resistance, twisting_resistance, .. } = *blend;
        rows[SURFACE].0 = [
            normal.x,
            normal.y,
            normal.z,
            rounding,
            friction,
            static_friction,
            rolling_resistance,
            twisting_resistance,
        ];
        rows[EXTRA].0[4] = from_int(i32::from(material.0));
        rows[EXTRA].0[5] = from_int(triangle.map_or(-1, |index| index as i32));
        Self(rows)
    }

    /// The manifolds as the records that a gather takes.
    #[inline]
    pub fn records(manifolds: &mut [Self]) -> &mut [[Row; 5]] {
        // SAFETY: a manifold is a transparent wrapper of its rows.
        unsafe { std::slice::from_raw_parts_mut(manifolds.as_mut_ptr().cast(), manifolds.len()) }
    }

    /// In B's frame, from B towards A.
    #[inline]
    pub fn normal(&self) -> Vec3 {
        let [x, y, z, ..] = self.0[SURFACE].0;
        Vec3::new(x, y, z)
    }

    #[inline]
    pub fn count(&self) -> usize {
        to_int(self.0[EXTRA].0[3]) as usize
    }

    #[inline]
    pub fn point(&self, index: usize) -> ManifoldPoint {
        let cells = &self.0[POINTS + index / 2].0[index % 2 * 4..];
        ManifoldPoint { anchor: Vec3::new(cells[0], cells[1], cells[2]), height: cells[3] }
    }

    #[inline]
    pub fn push(&mut self, point: ManifoldPoint) {
        let (index, ManifoldPoint { anchor, height }) = (self.count(), point);
        self.0[POINTS + index / 2].0[index % 2 * 4..][..4].copy_from_slice(&[anchor.x, anchor.y, anchor.z, height]);
        self.0[EXTRA].0[3] = from_int(index as i32 + 1);
    }

    /// For these states of A and B: the arm from A's centre to a point on its surface, in world axes, and the gap
    /// there.
    pub fn locate(&self, index: usize, a: &Kinematics, b: &Kinematics) -> (Vec3, Real) {
        let (ManifoldPoint { anchor, height }, normal) = (self.point(index), b.rotation * self.normal());
        let anchor = a.rotation * anchor;
        (anchor - normal * self.0[SURFACE].0[3], normal.dot(anchor + (a.center - b.center)) - height)
    }

    /// B's material, and its triangle if it is a mesh.
    pub fn part(&self) -> (MaterialId, Option<u32>) {
        let [material, triangle] = [4, 5].map(|cell| to_int(self.0[EXTRA].0[cell]));
        (MaterialId(material as u16), u32::try_from(triangle).ok())
    }

    /// The coefficient of static friction, and those of rolling and twisting resistance together.
    pub fn greatest_friction(&self) -> (Real, Real) {
        let [.., grip, rolling, twisting] = self.0[SURFACE].0;
        (grip, rolling + twisting)
    }

    /// The friction impulse of one sub-step on A, in world axes.
    pub fn friction_load(&self) -> Vec3 {
        let [.., x, y, z, _] = self.0[LOADS].0;
        Vec3::new(x, y, z)
    }

    /// Asks the solver to remove all the overlap beyond the slop, at any speed.
    pub fn force_apart(&mut self) {
        self.0[EXTRA].0[7] = ONE;
    }

    /// Undoes that.
    pub fn relent(&mut self) {
        self.0[EXTRA].0[7] = ZERO;
    }

    /// The normal impulse over the last tick. A contact that only had to move its bodies apart has a trace of one.
    #[inline]
    pub fn impulse(&self) -> Real {
        self.0[EXTRA].0[6]
    }

    /// The normal force at a point, times the length of a tick.
    #[inline]
    pub fn load(&self, index: usize) -> Real {
        self.0[LOADS].0[index]
    }

    #[inline]
    pub fn total_load(&self) -> Real {
        self.load(0) + self.load(1) + self.load(2) + self.load(3)
    }

    #[inline]
    pub fn is_loaded(&self) -> bool {
        self.total_load() > ZERO
    }

    /// Multiplies every load, for a tick of another length.
    pub fn scale_loads(&mut self, by: Real) {
        self.0[LOADS].0.iter_mut().for_each(|load| *load *= by);
        [0, 1, 2, 6].into_iter().for_each(|cell| self.0[EXTRA].0[cell] *= by);
    }

    /// Adds the loads of an earlier manifold, to warm start the solver. Each point's goes to the nearest point here,
    /// so that the total is kept however the points have changed.
    #[inline]
    pub fn inherit(&mut self, earlier: &Self) {
        let count = self.count();
        for old in 0..earlier.count() {
            let anchor = earlier.point(old).anchor;
            let (mut nearest, mut least) = (0, anchor.distance_squared(self.point(0).anchor));
            for new in 1..count {
                let distance = anchor.distance_squared(self.point(new).anchor);
                if distance < least {
                    (nearest, least) = (new, distance);
                }
            }
            self.0[LOADS].0[nearest] += earlier.load(old);
        }
        for cell in 4..8 {
            self.0[LOADS].0[cell] += earlier.0[LOADS].0[cell];
        }
        for cell in 0..3 {
            self.0[EXTRA].0[cell] += earlier.0[EXTRA].0[cell];
        }
    }
}

/// Most cells are zero, and only a bit is written for those.
impl Wire for Manifold {
    fn put(&self, to: &mut Writer) {
        for (number, Row(cells)) in self.0.iter().enumerate() {
            let is_set = cells.map(|cell| cell != ZERO);
            to.bytes.push((0..8).fold(0, |mask, cell| mask | u8::from(is_set[cell]) << cell));
            let outer = to.enter(&["surface", "points", "points", "loads", "extra"][number]);
            (0..8).filter(|&cell| is_set[cell]).for_each(|cell| to.put(&cells[cell]));
            to.leave(outer);
        }
    }

    fn get(from: &mut Reader<'_>) -> Result<Self> {
        let mut manifold = Self([Row::ZERO; 5]);
        for Row(cells) in &mut manifold.0 {
            let mask: u8 = from.get()?;
            for cell in (0..8).filter(|cell| mask >> cell & 1 != 0) {
                cells[cell] = from.get()?;
            }
        }
        require(
            (1..=4).any(|count| manifold.0[EXTRA].0[3] == from_int(count)),
            "a contact has too few or too many points",
        )?;
        require(is_near_unit(manifold.normal().to_array()), "a contact's normal is not a unit vector")?;
        Ok(manifold)
    }
}
