//! Height fields. Only the heights are stored: a triangle and its wings are made when a query reaches it.

mod nearest;
mod pyramid;
mod wire;

use std::fmt;
use std::ops::ControlFlow;
use std::sync::{Arc, OnceLock};

use super::content::Digest;
use super::grid::Exact;
use super::math::range::{MAX_SIZE, MIN_SIZE};
use super::math::{Aabb, HALF, ONE, Real, TWO, Vec3, ZERO, check, clamp, from_int, largest, max, min, to_int};
use super::{Geometry, MassProperties, Prepared, Triangle, bounds_of, check_count, is_mirror};
use crate::{Error, ErrorKind, Result};
use pyramid::{Cells, Pyramid, empty_span};

/// The input for [`Shape::height_field`](super::Shape::height_field).
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct HeightFieldDef<'a> {
    /// In metres, row by row. A row runs along +X, and the rows follow each other along +Z.
    pub heights: &'a [Real],
    /// The number of heights in a row.
    pub columns: usize,
    /// The distance between neighbouring heights along X and along Z, in metres.
    pub spacing: [Real; 2],
    /// Empty, or a material for each cell, row by row. 0 stands for the body's own.
    pub materials: &'a [u16],
    /// The indices of the cells that are left out.
    pub holes: &'a [u32],
}

impl<'a> HeightFieldDef<'a> {
    /// A field of square cells, of one material and with no holes.
    pub fn new(heights: &'a [Real], columns: usize, spacing: Real) -> Self {
        Self { heights, columns, spacing: [spacing; 2], materials: &[], holes: &[] }
    }

    /// Checks the heights and materials, and gives the count of cells along X and along Z.
    fn check_samples(&self) -> Result<[usize; 2]> {
        let invalid = |field: &str, cause: String| Err(Error::new(ErrorKind::InvalidArgument, field, cause));
        let (count, columns) = (self.heights.len(), self.columns);
        if columns < 2 {
            return Err(Error::invalid("columns", columns, "at least 2"));
        }
        if count % columns != 0 || count / columns < 2 {
            return invalid(
                "heights",
                format!("has {count} entries; it must have two or more whole rows of {columns}"),
            );
        }
        check_count("heights", count, HeightField::MAX_HEIGHTS)?;
        if let Some(place) = self.heights.iter().position(|height| !(-MAX_SIZE..=MAX_SIZE).contains(height)) {
            check::within(&format!("heights[{place}]"), self.heights[place], -MAX_SIZE, MAX_SIZE)?;
        }
        let cells = [columns - 1, count / columns - 1];
        let (given, needed) = (self.materials.len(), cells[0] * cells[1]);
        if given != 0 && given != needed {
            let cause = format!("has {given} entries; it must be empty, or have one for each of the {needed} cells");
            return invalid("materials", cause);
        }
        Ok(cells)
    }

    /// The same, with the spacing and the holes.
    fn check(&self) -> Result<[usize; 2]> {
        let cells = self.check_samples()?;
        for (field, axis) in [("spacing[0]", 0), ("spacing[1]", 1)] {
            check::within(field, self.spacing[axis], MIN_SIZE, MAX_SIZE / (from_int(cells[axis] as i32) * HALF))?;
        }
        let needed = cells[0] * cells[1];
        match self.holes.iter().position(|&hole| hole as usize >= needed) {
            Some(place) => {
                let rule = format_args!("below {needed}, the number of cells");
                Err(Error::invalid(format!("holes[{place}]"), self.holes[place], rule))
            }
            None => Ok(cells),
        }
    }
}

/// A surface over a grid in the XZ plane, with its middle over the origin.
///
/// Cell `i` holds triangles `2i` and `2i + 1`, which share the diagonal from its first corner to its last. Triangle
/// `2i` is the one at the start of the next row. Bodies do not catch on the edges between triangles.
pub struct HeightField {
    samples: Arc<Samples>,
    /// What takes a column, a height and a row to metres.
    step: Vec3,
}

/// What the instances of a height field share.
struct Samples {
    heights: Vec<Real>,
    cells: [usize; 2],
    materials: Vec<u16>,
    /// Empty, or a bit for each cell.
    holes: Vec<u64>,
    pyramid: Pyramid,
    content_hash: OnceLock<u64>,
}

impl Samples {
    fn new(heights: Vec<Real>, cells: [usize; 2], materials: Vec<u16>, holes: Vec<u64>) -> Result<Self> {
        let pyramid = Pyramid::new(cells, |column, row| match is_set(&holes, row * cells[0] + column) {
            true => empty_span(),
            false => cell_span(&heights, cells[0] + 1, row * (cells[0] + 1) + column),
        });
        if pyramid.span() == empty_span() {
            return Err(Error::new(ErrorKind::InvalidArgument, "holes", "names every cell; one must be left"));
        }
        Ok(Self { heights, cells, materials, holes, pyramid, content_hash: OnceLock::new() })
    }

    fn content_hash(&self) -> u64 {
        *self.content_hash.get_or_init(|| {
            Digest::of(|digest| {
                digest.words(&self.cells.map(|count| count as u64));
                digest.reals(&self.heights);
                digest.words(if self.materials.iter().all(|&material| material == 0) { &[] } else { &self.materials });
                digest.words(&self.holes);
            })
        })
    }
}

/// A column and a row, or a move between them.
type Step = [isize; 2];

/// The corners of a cell's two triangles, counter-clockwise from above.
const CORNERS: [[Step; 3]; 2] = [[[0, 0], [0, 1], [1, 1]], [[0, 0], [1, 1], [1, 0]]];
/// For each of their edges: the cell of the triangle beyond, and its far corner.
const BEYOND: [[(Step, Step); 3]; 2] = [
    [([-1, 0], [-1, 0]), ([0, 1], [1, 2]), ([0, 0], [1, 0])],
    [([0, 0], [0, 1]), ([1, 0], [2, 1]), ([0, -1], [0, -1])],
];

fn is_set(bits: &[u64], index: usize) -> bool {
    bits.get(index / 64).is_some_and(|word| word >> (index % 64) & 1 == 1)
}

/// The range of the heights at a cell's corners.
#[inline]
fn cell_span(heights: &[Real], columns: usize, first: usize) -> [Real; 2] {
    let [a, b, c, d] = [0, 1, columns, columns + 1].map(|offset| heights[first + offset]);
    [min(min(a, b), min(c, d)), max(max(a, b), max(c, d))]
}

impl HeightField {
    /// The most heights in a field: a square of 2896 by 2896.
    pub const MAX_HEIGHTS: usize = 1 << 23;

    pub(super) fn prepare(def: &HeightFieldDef) -> Result<Prepared> {
        let cells = def.check()?;
        let mut holes = vec![0; if def.holes.is_empty() { 0 } else { (cells[0] * cells[1]).div_ceil(64) }];
        for &hole in def.holes {
            holes[hole as usize / 64] |= 1 << (hole % 64);
        }
        let samples = Samples::new(def.heights.to_vec(), cells, def.materials.to_vec(), holes)?;
        let field = Self { samples: Arc::new(samples), step: Vec3::new(def.spacing[0], ONE, def.spacing[1]) };
        Ok(field.prepared(def.materials.iter().copied().max().unwrap_or(0)))
    }

    /// No dynamic body has a height field, so it takes the mass properties of its bounding box.
    pub(super) fn prepared(self, highest_material: u16) -> Prepared {
        let bounds = self.bounds();
        let mass = MassProperties { center: bounds.center(), ..MassProperties::cuboid(bounds.half_extents()) };
        let reach = bounds.half_extents().length();
        Prepared { highest_material, ..Prepared::new(Geometry::HeightField(self), mass, reach, ZERO) }
    }

    pub(super) fn digest(&self, digest: &mut Digest) {
        digest.word(self.samples.content_hash());
        digest.vector(&self.step);
    }

    pub(super) fn step(&self) -> Vec3 {
        self.step
    }

    /// An instance that shares these heights.
    pub(super) fn scaled(&self, scale: Vec3) -> Result<Self> {
        let step = self.step * scale;
        check::within("spacing", min(step.x.abs(), step.z.abs()), MIN_SIZE, MAX_SIZE * TWO)?;
        Ok(Self { samples: Arc::clone(&self.samples), step })
    }

    /// The number of heights in a row.
    pub fn columns(&self) -> usize {
        self.samples.cells[0] + 1
    }

    /// The number of rows of heights.
    pub fn rows(&self) -> usize {
        self.samples.cells[1] + 1
    }

    /// The corners of a triangle, counter-clockwise from the front. `None` in a hole, and past the last triangle.
    pub fn corners(&self, triangle: u32) -> Option<[Vec3; 3]> {
        let (cell, across) = (triangle as usize / 2, self.samples.cells[0]);
        let cell = [(cell % across) as isize, (cell / across) as isize];
        self.index_of(cell).map(|index| self.triangle(cell, index, triangle as usize % 2).corners)
    }

    /// The index of a cell, unless it is a hole or is outside.
    #[inline]
    fn index_of(&self, [column, row]: Step) -> Option<usize> {
        let Samples { cells, holes, .. } = &*self.samples;
        let is_inside = (column as usize) < cells[0] && (row as usize) < cells[1];
        is_inside.then(|| row as usize * cells[0] + column as usize).filter(|&index| !is_set(holes, index))
    }

    #[inline]
    fn point_at(&self, [column, row]: Step, height: Real) -> Vec3 {
        let centred = |at: isize, axis: usize| from_int(2 * at as i32 - self.samples.cells[axis] as i32) * HALF;
        Vec3::new(centred(column, 0), height, centred(row, 1)) * self.step
    }

    #[inline]
    fn height(&self, [column, row]: Step) -> Real {
        self.samples.heights[row as usize * self.columns() + column as usize]
    }

    fn triangle(&self, cell: Step, index: usize, half: usize) -> Triangle {
        let moved = |by: Step| [cell[0] + by[0], cell[1] + by[1]];
        // Directions come from differences on the grid, which are free of the rounding of a far corner.
        let between = |from: Step, to: Step| {
            let along = |axis: usize| from_int((to[axis] - from[axis]) as i32);
            let span = Vec3::new(along(0), self.height(moved(to)) - self.height(moved(from)), along(1)) * self.step;
            span / largest(span)
        };
        let places = CORNERS[half];
        let edges: [Vec3; 3] = std::array::from_fn(|i| between(places[i], places[(i + 1) % 3]));
        let wings = std::array::from_fn(|i| {
            let (neighbour, apex) = BEYOND[half][i];
            let wing = |_| Triangle::wing_towards(edges[i], between(places[i], apex));
            self.index_of(moved(neighbour)).map_or(Vec3::ZERO, wing)
        });
        // The two edges that run along the grid are never parallel, however steep the triangle is.
        let [first, second] = [half, half + 1].map(|edge| Exact::from_unit(edges[edge]));
        let triangle = Triangle {
            corners: places.map(|place| self.point_at(moved(place), self.height(moved(place)))),
            normal: first.cross(second).unit_or(Vec3::Y),
            wings,
            material: self.samples.materials.get(index).copied().unwrap_or(0),
            source: (2 * index + half) as u32,
        };
        if is_mirror(self.step) { Triangle { normal: -triangle.normal, ..triangle.rewound() } } else { triangle }
    }

    fn block_bounds(&self, [columns, rows]: &Cells, [low, high]: [Real; 2]) -> Aabb {
        let corner = |column: usize, row: usize, height| self.point_at([column as isize, row as isize], height);
        bounds_of(&[corner(columns.start, rows.start, low), corner(columns.end, rows.end, high)])
    }

    pub(super) fn bounds(&self) -> Aabb {
        self.block_bounds(&self.samples.cells.map(|count| 0..count), self.samples.pyramid.span())
    }

    /// The cells under `bounds`, and one more each way for rounding.
    #[inline]
    fn window(&self, bounds: &Aabb) -> Cells {
        [0, 1].map(|side| {
            let (count, axis) = (self.samples.cells[side], 2 * side);
            let (middle, step) = (from_int(count as i32) * HALF, self.step[axis]);
            let edge = middle * step.abs();
            let [a, b] = [bounds.min[axis], bounds.max[axis]]
                .map(|at| to_int(max(clamp(at, -edge, edge) / step + middle, ZERO)) as usize);
            a.min(b).saturating_sub(1).min(count - 1)..(a.max(b) + 2).min(count)
        })
    }

    /// Calls `each` with the cells under `bounds` whose boxes are `wanted`, until it breaks. `wanted` is also asked
    /// about boxes that hold many cells.
    #[inline]
    fn search(
        &self,
        bounds: &Aabb,
        wanted: impl Fn(&Aabb) -> bool,
        mut each: impl FnMut(Step, usize) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let wanted = |cells: &Cells, span| wanted(&self.block_bounds(cells, span));
        self.samples.pyramid.search(&self.window(bounds), &wanted, &mut |[columns, rows]: Cells| {
            for (column, row) in rows.flat_map(|row| columns.clone().map(move |column| (column, row))) {
                let span = cell_span(&self.samples.heights, self.columns(), row * self.columns() + column);
                let cell = [column as isize, row as isize];
                if let Some(index) = self.index_of(cell)
                    && wanted(&[column..column + 1, row..row + 1], span)
                {
                    each(cell, index)?;
                }
            }
            ControlFlow::Continue(())
        })
    }

    /// Calls `each` with the triangles of the cells whose boxes overlap `bounds`, always in the same order.
    #[inline]
    pub(crate) fn visit(&self, bounds: &Aabb, each: impl FnMut(&Triangle)) {
        self.visit_where(bounds, |block| block.overlaps(bounds), each);
    }

    /// The same for the cells under `bounds` whose boxes are `wanted`, which must hold for any box around such a one.
    #[inline]
    pub(crate) fn visit_where(&self, bounds: &Aabb, wanted: impl Fn(&Aabb) -> bool, mut each: impl FnMut(&Triangle)) {
        let _ = self.search(bounds, wanted, |cell, index| {
            (0..2).for_each(|half| each(&self.triangle(cell, index, half)));
            ControlFlow::Continue(())
        });
    }

    /// Whether [`HeightField::visit`] would find any triangle.
    pub(super) fn overlaps(&self, bounds: &Aabb) -> bool {
        self.search(bounds, |block| block.overlaps(bounds), |_, _| ControlFlow::Break(())).is_break()
    }
}

impl fmt::Debug for HeightField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "HeightField({} by {})", self.columns(), self.rows())
    }
}
