//! A search of a height field that sees the nearest cells first, by splitting blocks in four.

use super::super::Triangle;
use super::super::math::{Guide, HUGE, Real, Vec3};
use super::{CORNERS, HeightField, Step, cell_span};

impl HeightField {
    /// Calls `each` with the triangles of the cells that are within `limit`, which it may lower, roughly nearest first.
    /// A triangle is made only if its corners are `wanted`.
    #[inline]
    pub(crate) fn search_nearest(
        &self,
        guide: &impl Guide,
        limit: &mut Real,
        wanted: impl Fn([Vec3; 3]) -> bool,
        mut each: impl FnMut(&Triangle, &mut Real),
    ) {
        let [columns, rows] = self.samples.cells;
        let side = columns.max(rows).next_power_of_two();
        self.search_block((side, [0, 0]), self.samples.pyramid.span(), guide, limit, &mut |cell, limit| {
            let Some(index) = self.index_of(cell) else { return };
            let corner = |by: Step| {
                let at = [cell[0] + by[0], cell[1] + by[1]];
                self.point_at(at, self.height(at))
            };
            for half in (0..2).filter(|&half| wanted(CORNERS[half].map(corner))) {
                each(&self.triangle(cell, index, half), limit);
            }
        });
    }

    /// `place` counts blocks of `side` cells, and `span` holds all the block's heights.
    fn search_block(
        &self,
        (side, place): (usize, [usize; 2]),
        span: [Real; 2],
        guide: &impl Guide,
        limit: &mut Real,
        each: &mut impl FnMut(Step, &mut Real),
    ) {
        if side == 1 {
            return each([place[0] as isize, place[1] as isize], limit);
        }
        let (side, counts) = (side / 2, self.samples.cells);
        let mut quarters = [(HUGE, place, span); 4];
        for (quarter, entry) in quarters.iter_mut().enumerate() {
            let place = [2 * place[0] + quarter % 2, 2 * place[1] + quarter / 2];
            let cells = [0, 1].map(|axis| place[axis] * side..counts[axis].min((place[axis] + 1) * side));
            if cells[0].is_empty() || cells[1].is_empty() {
                continue;
            }
            let span = match side {
                1 => cell_span(&self.samples.heights, self.columns(), place[1] * self.columns() + place[0]),
                _ => self.samples.pyramid.span_of(side, place).unwrap_or(span),
            };
            if span[0] <= span[1] {
                *entry = (guide.rank(&self.block_bounds(&cells, span)), place, span);
            }
        }
        quarters.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        for (rank, place, span) in quarters {
            if rank <= *limit {
                self.search_block((side, place), span, guide, limit, each);
            }
        }
    }
}
