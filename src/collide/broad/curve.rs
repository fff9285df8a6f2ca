//! Sorting boxes along a Hilbert curve, so that any run of them is compact.
//!
//! The curve is Hamilton's (2006), as a state machine that takes six bits at a time. The grid is coarse, which makes
//! the radix sort short; a crowded cell is then sorted on a grid of its own, so far outliers do no harm.

use super::math::tolerance::SAME_PLACE;
use super::math::{Aabb, ZERO, from_int, max, min, to_int};
use super::octet::WIDTH;

/// The bits of a place on the curve that one look-up gives, and the look-ups that make a place.
const STEP_BITS: usize = 6;
const STEPS: usize = 3;
/// The sort takes a place in two digits.
const DIGIT_BITS: usize = STEP_BITS * STEPS / 2;
/// With fewer boxes than this, a comparison sort is quicker than clearing the counts.
const RADIX_FROM: usize = 64;

/// A place on the curve in the upper half, and the index of a box in the lower.
pub type Ranked = u64;

struct Hilbert<const D: usize>;

impl<const D: usize> Hilbert<D> {
    /// The bits of each coordinate that one step takes.
    const AXIS_BITS: usize = STEP_BITS / D;
    const CELLS: usize = 1 << (Self::AXIS_BITS * STEPS);

    /// From a state and six bits of a cell, to the next state and six bits of the place. A state is the corner
    /// at which the curve enters a cube, and the axis along which it crosses.
    const MACHINE: &[u16; 32 << STEP_BITS] = &{
        assert!(D == 2 || D == 3);
        let (mut table, mut input) = ([0; 32 << STEP_BITS], 0);
        while input < D << (D + STEP_BITS) {
            let (mut entry, mut axis) = ((input >> STEP_BITS) % (1 << D), input >> (STEP_BITS + D));
            let (mut place, mut bit) = (0, Self::AXIS_BITS);
            while bit > 0 {
                bit -= 1;
                let (mut corner, mut i) = (0, 0);
                while i < D {
                    corner |= (input >> (i * Self::AXIS_BITS + bit) & 1) << i;
                    i += 1;
                }
                let gray = Self::rotated(corner ^ entry, 2 * D - axis - 1);
                let rank = gray ^ gray >> 1 ^ gray >> 2;
                let before = rank.saturating_sub(1);
                entry ^= Self::rotated((before & !1) ^ before >> 1, axis + 1);
                axis = (axis + 1 + if rank == 0 { 0 } else { (before | 1).trailing_ones() as usize }) % D;
                place = place << D | rank;
            }
            table[input] = ((axis << D | entry) << STEP_BITS | place) as u16;
            input += 1;
        }
        table
    };

    /// Each value of a coordinate, with its bits spaced out into the steps that take them.
    const SPREAD: &[u32; 512] = &{
        let (mut table, mut value) = ([0; 512], 1);
        while value < table.len() {
            table[value] = table[value >> Self::AXIS_BITS] << STEP_BITS | (value % (1 << Self::AXIS_BITS)) as u32;
            value += 1;
        }
        table
    };

    /// `D` bits, rotated to the left.
    const fn rotated(bits: usize, by: usize) -> usize {
        (bits << (by % D) | bits >> (D - by % D)) % (1 << D)
    }

    #[inline(always)]
    fn place(cell: impl Fn(usize) -> usize) -> u32 {
        const STEP: usize = (1 << STEP_BITS) - 1;
        let spread = (0..D).fold(0, |all, i| all | Self::SPREAD[cell(i) % 512] << (i * Self::AXIS_BITS)) as usize;
        let (mut state, mut place) = (0, 0);
        for step in (0..STEPS).rev() {
            let output = usize::from(Self::MACHINE[state | spread >> (step * STEP_BITS) & STEP]);
            (state, place) = (output & 31 << STEP_BITS, place << STEP_BITS | output & STEP);
        }
        place as u32
    }
}

/// Sorts `ranked` by the centres of its boxes, which are confined and not empty. `spare` is as long as it.
pub fn sort<const D: usize>(boxes: &[Aabb<D>], ranked: &mut [Ranked], spare: &mut [Ranked]) {
    let twice_center = |item: Ranked, i: usize| boxes[item as u32 as usize].min[i] + boxes[item as u32 as usize].max[i];
    let mut region = Aabb::<D>::EMPTY;
    for &item in &*ranked {
        for i in 0..D {
            region.min[i] = min(region.min[i], twice_center(item, i));
            region.max[i] = max(region.max[i], twice_center(item, i));
        }
    }
    let side = (0..D).fold(ZERO, |side, i| max(side, region.max[i] - region.min[i]));
    if side < SAME_PLACE {
        return;
    }
    let last = from_int(Hilbert::<D>::CELLS as i32 - 1);
    let scale = last / side;
    for item in &mut *ranked {
        let cell = |i| to_int(min((twice_center(*item, i) - region.min[i]) * scale, last)) as usize;
        *item = u64::from(Hilbert::<D>::place(cell)) << 32 | u64::from(*item as u32);
    }
    if ranked.len() < RADIX_FROM {
        ranked.sort_unstable();
    } else {
        radix_sort(ranked, spare);
    }

    // The ends of the longest axis are in different cells, so each crowd is smaller than the whole.
    let mut start = 0;
    while start + WIDTH < ranked.len() {
        let place = ranked[start] >> 32;
        let mut count = 1;
        if ranked[start + WIDTH] >> 32 == place {
            count = ranked[start..].partition_point(|item| item >> 32 == place);
            sort(boxes, &mut ranked[start..start + count], &mut spare[..count]);
        }
        start += count;
    }
}

fn radix_sort(ranked: &mut [Ranked], spare: &mut [Ranked]) {
    let digit = |item: Ranked, which: usize| (item >> (32 + which * DIGIT_BITS)) as usize % (1 << DIGIT_BITS);
    let mut starts = [[0_u32; 2]; 1 << DIGIT_BITS];
    for &item in &*ranked {
        starts[digit(item, 0)][0] += 1;
        starts[digit(item, 1)][1] += 1;
    }
    let mut total = [0; 2];
    for start in &mut starts {
        (*start, total) = (total, [total[0] + start[0], total[1] + start[1]]);
    }
    let mut deal = |from: &[Ranked], to: &mut [Ranked], which: usize| {
        for &item in from {
            let start = &mut starts[digit(item, which)][which];
            to[*start as usize] = item;
            *start += 1;
        }
    };
    deal(ranked, spare, 0);
    deal(spare, ranked, 1);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check_curve<const D: usize>() {
        let side = Hilbert::<D>::CELLS;
        let mut path = vec![None; side.pow(D as u32)];
        for index in 0..path.len() {
            let cell: [usize; D] = std::array::from_fn(|i| index / side.pow(i as u32) % side);
            path[Hilbert::<D>::place(|i| cell[i]) as usize] = Some(cell);
        }
        for step in path.windows(2) {
            let (from, to) = (step[0].unwrap(), step[1].unwrap());
            assert_eq!((0..D).map(|i| from[i].abs_diff(to[i])).sum::<usize>(), 1);
        }
    }

    #[test]
    fn curve_visits_every_cell_in_unit_steps() {
        check_curve::<2>();
        check_curve::<3>();
    }
}
