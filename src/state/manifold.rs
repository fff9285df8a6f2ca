//! A lasting contact between two convex parts, laid out so that the solver can gather it straight into lanes.

use std::array::from_fn;
use std::cell::Cell;

use super::dimension::layout::{COUNT, FACET, IMPULSE, JAM, LOADS, LOADS_END, MATERIAL, MOST_POINTS, ROW_NAMES};
use super::math::check::is_near_unit;
use super::math::lanes::Row;
use super::math::{DIMENSIONS, ONE, Real, Vector, ZERO, from_int, to_int};
use super::{Blend, Kinematics, MaterialId};
use crate::Result;
use crate::wire::{Reader, Wire, Writer, require};

const ROWS: usize = ROW_NAMES.len();
const CELLS: usize = ROWS * 8;

// The cells that every layout has in this order.
const NORMAL: usize = 0;
const ROUNDING: usize = DIMENSIONS;
const COEFFICIENTS: usize = ROUNDING + 1;
const POINTS: usize = 8;
const POINT_CELLS: usize = DIMENSIONS + 1;
const FRICTION_LOAD: usize = LOADS + MOST_POINTS;

/// A manifold, as a gather takes it.
pub type ManifoldRecord = [Row; ROWS];

/// With both frames at the bodies' centres, the gap is `normal · (anchor in B's frame) - height`, whatever the poses.
#[derive(Clone, Copy)]
pub struct ManifoldPoint {
    /// In A's frame, on its core: the surface is the rounding radius further on, against the normal.
    pub anchor: Vector,
    pub height: Real,
}

/// Which rows a manifold needs in the solver.
#[derive(Clone, Copy, Default)]
pub struct Form {
    pub points: u8,
    /// Whether it has rolling or twisting resistance.
    pub resists: bool,
}

#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Manifold(pub ManifoldRecord);

impl Manifold {
    /// For a place that holds none.
    pub const BLANK: Self = Self([Row::ZERO; ROWS]);

    /// Gives a blank one all but its points.
    #[inline(always)]
    pub fn begin(
        &mut self,
        normal: Vector,
        rounding: Real,
        blend: &Blend,
        material: MaterialId,
        triangle: Option<u32>,
    ) {
        let Blend { friction, static_friction, rolling_resistance, twisting_resistance, .. } = *blend;
        let cells = self.cells_mut();
        cells[NORMAL..ROUNDING].copy_from_slice(&normal.to_array());
        cells[ROUNDING] = rounding;
        cells[COEFFICIENTS..][..4].copy_from_slice(&[
            friction,
            static_friction,
            rolling_resistance,
            twisting_resistance,
        ]);
        cells[MATERIAL] = from_int(i32::from(material.0));
        cells[FACET] = from_int(triangle.map_or(-1, |index| index as i32));
    }

    #[inline(always)]
    fn cells(&self) -> &[Real; CELLS] {
        // SAFETY: each row is eight numbers, with no padding.
        unsafe { &*std::ptr::from_ref(self).cast() }
    }

    #[inline(always)]
    fn cells_mut(&mut self) -> &mut [Real; CELLS] {
        // SAFETY: each row is eight numbers, with no padding.
        unsafe { &mut *std::ptr::from_mut(self).cast() }
    }

    #[inline(always)]
    fn vector(&self, first: usize) -> Vector {
        Vector::from_array(from_fn(|axis| self.cells()[first + axis]))
    }

    /// The manifolds as the records that a gather takes.
    #[inline(always)]
    pub fn records(manifolds: &[Cell<Self>]) -> &[Cell<ManifoldRecord>] {
        // SAFETY: a manifold is a transparent wrapper of its rows.
        unsafe { std::slice::from_raw_parts(manifolds.as_ptr().cast(), manifolds.len()) }
    }

    /// In B's frame, from B towards A.
    #[inline]
    pub fn normal(&self) -> Vector {
        self.vector(NORMAL)
    }

    #[inline]
    pub fn count(&self) -> usize {
        to_int(self.cells()[COUNT]) as usize
    }

    #[inline]
    pub fn form(&self) -> Form {
        Form { points: self.count() as u8, resists: self.greatest_friction().1 > ZERO }
    }

    #[inline]
    pub fn point(&self, index: usize) -> ManifoldPoint {
        let first = POINTS + index % MOST_POINTS * POINT_CELLS;
        ManifoldPoint { anchor: self.vector(first), height: self.cells()[first + DIMENSIONS] }
    }

    /// Sets a point, and makes it the last.
    #[inline(always)]
    pub fn set_last(&mut self, index: usize, ManifoldPoint { anchor, height }: ManifoldPoint) {
        let (cells, first) = (self.cells_mut(), POINTS + index % MOST_POINTS * POINT_CELLS);
        cells[first..first + DIMENSIONS].copy_from_slice(&anchor.to_array());
        (cells[first + DIMENSIONS], cells[COUNT]) = (height, from_int(index as i32 + 1));
    }

    /// For these states of A and B: the arm from A's centre to a point on its surface, in world axes, and the gap
    /// there.
    pub fn locate(&self, index: usize, a: &Kinematics, b: &Kinematics) -> (Vector, Real) {
        let (ManifoldPoint { anchor, height }, normal) = (self.point(index), b.rotation * self.normal());
        let anchor = a.rotation * anchor;
        (anchor - normal * self.cells()[ROUNDING], normal.dot(anchor + (a.center - b.center)) - height)
    }

    /// B's material, and its facet if it has any.
    pub fn part(&self) -> (MaterialId, Option<u32>) {
        let [material, triangle] = [MATERIAL, FACET].map(|cell| to_int(self.cells()[cell]));
        (MaterialId(material as u16), u32::try_from(triangle).ok())
    }

    /// The coefficient of static friction, and those of rolling and twisting resistance together.
    #[inline]
    pub fn greatest_friction(&self) -> (Real, Real) {
        let [_, grip, rolling, twisting] = from_fn(|place| self.cells()[COEFFICIENTS + place]);
        (grip, rolling + twisting)
    }

    /// The friction impulse of one sub-step on A, in world axes.
    pub fn friction_load(&self) -> Vector {
        self.vector(FRICTION_LOAD)
    }

    /// Asks the solver to remove all the overlap beyond the slop, at any speed.
    pub fn force_apart(&mut self) {
        self.cells_mut()[JAM] = ONE;
    }

    /// Undoes that.
    pub fn relent(&mut self) {
        self.cells_mut()[JAM] = ZERO;
    }

    /// The normal impulse over the last tick. A contact that only had to move its bodies apart has a trace of one.
    #[inline]
    pub fn impulse(&self) -> Real {
        self.cells()[IMPULSE]
    }

    /// The normal force at a point, times the length of a tick.
    #[inline]
    pub fn load(&self, index: usize) -> Real {
        self.cells()[LOADS + index]
    }

    #[inline]
    pub fn total_load(&self) -> Real {
        (1..MOST_POINTS).fold(self.load(0), |sum, index| sum + self.load(index))
    }

    #[inline]
    pub fn is_loaded(&self) -> bool {
        self.total_load() > ZERO
    }

    /// Multiplies every load, for a tick of another length.
    pub fn scale_loads(&mut self, by: Real) {
        (LOADS..LOADS_END).chain([IMPULSE]).for_each(|cell| self.cells_mut()[cell] *= by);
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
            self.cells_mut()[LOADS + nearest] += earlier.load(old);
        }
        for cell in FRICTION_LOAD..LOADS_END {
            self.cells_mut()[cell] += earlier.cells()[cell];
        }
    }
}

/// Most cells are zero, and only a bit is written for those.
impl Wire for Manifold {
    fn put(&self, to: &mut Writer) {
        for (number, Row(cells)) in self.0.iter().enumerate() {
            let is_set = cells.map(|cell| cell != ZERO);
            to.bytes.push((0..8).fold(0, |mask, cell| mask | u8::from(is_set[cell]) << cell));
            let outer = to.enter(&ROW_NAMES[number]);
            (0..8).filter(|&cell| is_set[cell]).for_each(|cell| to.put(&cells[cell]));
            to.leave(outer);
        }
    }

    fn get(from: &mut Reader<'_>) -> Result<Self> {
        let mut manifold = Self([Row::ZERO; ROWS]);
        for Row(cells) in &mut manifold.0 {
            let mask: u8 = from.get()?;
            for cell in (0..8).filter(|cell| mask >> cell & 1 != 0) {
                cells[cell] = from.get()?;
            }
        }
        require(
            (1..=MOST_POINTS as i32).any(|count| manifold.cells()[COUNT] == from_int(count)),
            "a contact has too few or too many points",
        )?;
        require(is_near_unit(manifold.normal().to_array()), "a contact's normal is not a unit vector")?;
        Ok(manifold)
    }
}
