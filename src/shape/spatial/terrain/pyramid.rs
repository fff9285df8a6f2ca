//! The least and greatest height in each square block of a height field, for blocks that double in size.

use std::ops::{ControlFlow, Range};

use super::super::math::{HUGE, Real, max, min};

/// The side of the smallest blocks, in cells.
const BLOCK: usize = 4;

/// A rectangle of cells: its columns and its rows.
pub type Cells = [Range<usize>; 2];

pub struct Pyramid {
    cells: [usize; 2],
    /// The smallest blocks come first, and the last level has one block.
    levels: Vec<Vec<[Real; 2]>>,
}

impl Pyramid {
    /// From the count of cells along each side, and the range of heights in a cell.
    pub fn new(cells: [usize; 2], span_of: impl Fn(usize, usize) -> [Real; 2]) -> Self {
        let mut levels = vec![pooled(cells, BLOCK, span_of)];
        while let Some(below) = levels.last().filter(|level| level.len() > 1) {
            let blocks = cells.map(|count| count.div_ceil(BLOCK << (levels.len() - 1)));
            levels.push(pooled(blocks, 2, |column, row| below[row * blocks[0] + column]));
        }
        Self { cells, levels }
    }

    /// The range of all heights.
    pub fn span(&self) -> [Real; 2] {
        self.levels[self.levels.len() - 1][0]
    }

    /// The range of heights in a block whose side is a power of two, unless that is smaller than any that is kept.
    #[inline]
    pub fn span_of(&self, side: usize, [column, row]: [usize; 2]) -> Option<[Real; 2]> {
        let level = self.levels.get((side / BLOCK).checked_ilog2()? as usize)?;
        Some(level[row * self.cells[0].div_ceil(side) + column])
    }

    /// Calls `each` with the smallest blocks, cut to `window`, for which `wanted` holds at every level, until it
    /// breaks.
    #[inline]
    pub fn search(
        &self,
        window: &Cells,
        wanted: &impl Fn(&Cells, [Real; 2]) -> bool,
        each: &mut impl FnMut(Cells) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let side = window[0].len().max(window[1].len());
        let top = self.levels.len() - 1;
        self.descend((0..top).find(|level| BLOCK << level >= side).unwrap_or(top), window, wanted, each)
    }

    fn descend(
        &self,
        level: usize,
        window: &Cells,
        wanted: &impl Fn(&Cells, [Real; 2]) -> bool,
        each: &mut impl FnMut(Cells) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let side = BLOCK << level;
        let blocks = |axis: usize| window[axis].start / side..window[axis].end.div_ceil(side);
        let cut = |axis: usize, at: usize| window[axis].start.max(at * side)..window[axis].end.min((at + 1) * side);
        for row in blocks(1) {
            for column in blocks(0) {
                let cells = [cut(0, column), cut(1, row)];
                let span = self.levels[level][row * self.cells[0].div_ceil(side) + column];
                if span[0] <= span[1] && wanted(&cells, span) {
                    if level == 0 { each(cells)? } else { self.descend(level - 1, &cells, wanted, each)? }
                }
            }
        }
        ControlFlow::Continue(())
    }
}

/// The range of heights of nothing.
pub fn empty_span() -> [Real; 2] {
    [HUGE, -HUGE]
}

/// The ranges of the squares of `side` entries in a grid.
fn pooled(counts: [usize; 2], side: usize, span_of: impl Fn(usize, usize) -> [Real; 2]) -> Vec<[Real; 2]> {
    let [across, down] = counts.map(|count| count.div_ceil(side));
    let mut spans = vec![empty_span(); across * down];
    for row in 0..counts[1] {
        for column in 0..counts[0] {
            let (all, [low, high]) = (&mut spans[row / side * across + column / side], span_of(column, row));
            *all = [min(all[0], low), max(all[1], high)];
        }
    }
    spans
}
