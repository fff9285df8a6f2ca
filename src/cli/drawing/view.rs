//! Which part of the world is shown, and how it maps to the page. Both views have one scale.

use std::array::from_fn;

use super::solid::vertices;
use super::{Point, Sketch};

/// The room for a view, in pixels.
pub const WIDTH: f64 = 1000.0;
const MOST_HEIGHT: f64 = 720.0;
const LEAST_HEIGHT: f64 = 120.0;

#[derive(Clone, Copy)]
struct Bounds {
    low: Point,
    high: Point,
}

impl Bounds {
    fn of(points: impl Iterator<Item = Point>) -> Option<Self> {
        points.map(|point| Self { low: point, high: point }).reduce(Self::union)
    }

    fn union(self, other: Self) -> Self {
        Self { low: from_fn(|i| self.low[i].min(other.low[i])), high: from_fn(|i| self.high[i].max(other.high[i])) }
    }

    fn grown(self, margin: f64) -> Self {
        Self { low: self.low.map(|low| low - margin), high: self.high.map(|high| high + margin) }
    }

    fn nearest(&self, point: Point) -> Point {
        from_fn(|i| point[i].max(self.low[i]).min(self.high[i]))
    }

    fn size(&self, axis: usize) -> f64 {
        self.high[axis] - self.low[axis]
    }

    fn largest_size(&self) -> f64 {
        (0..3).map(|axis| self.size(axis)).fold(0.0, f64::max)
    }
}

/// A world axis, or its opposite.
#[derive(Clone, Copy)]
pub struct Direction {
    axis: usize,
    sign: f64,
}

impl Direction {
    fn of(self, point: Point) -> f64 {
        point[self.axis] * self.sign
    }

    fn span(self, bounds: &Bounds) -> [f64; 2] {
        let [a, b] = [bounds.low, bounds.high].map(|corner| self.of(corner));
        [a.min(b), a.max(b)]
    }

    fn reversed(self) -> Self {
        Self { sign: -self.sign, ..self }
    }

    fn cross(self, other: Self) -> Self {
        let handedness = if other.axis == (self.axis + 1) % 3 { 1.0 } else { -1.0 };
        Self { axis: 3 - self.axis - other.axis, sign: self.sign * other.sign * handedness }
    }

    pub fn name(self) -> char {
        ['x', 'y', 'z'][self.axis]
    }
}

pub struct View {
    pub title: &'static str,
    /// Right and down on the page, and out of it.
    pub axes: [Direction; 3],
    /// The top left corner, along the first two axes.
    corner: [f64; 2],
    /// Pixels in a metre.
    pub scale: f64,
    /// In pixels.
    pub height: f64,
    /// In pixels out of the page. Anything nearer is cut away, so that no ceiling or near wall hides the action.
    pub cut: f64,
}

impl View {
    /// From above and from the side, or the one view of a 2D world.
    pub fn all(sketch: &Sketch) -> Vec<Self> {
        /// The least size of what is shown, in metres, and the margin around it as a share of its size.
        const LEAST_SIZE: f64 = 0.01;
        const MARGIN: f64 = 0.04;

        let pull = |axis: &usize| sketch.gravity[*axis].abs();
        let strongest = [0, 2, 1].into_iter().max_by(|a, b| pull(a).total_cmp(&pull(b)));
        let axis = strongest.filter(|_| !sketch.is_flat).unwrap_or(1);
        let up = Direction { axis, sign: if sketch.gravity[axis] > 0.0 { -1.0 } else { 1.0 } };
        let (action, shown) = frame(sketch, up);
        let shown = shown.grown(shown.largest_size().max(LEAST_SIZE) * MARGIN);

        let [first, second] = [[1, 2], [0, 2], [0, 1]][axis];
        let is_second_longer = !sketch.is_flat && action.size(second) > action.size(first);
        let right = Direction { axis: if is_second_longer { second } else { first }, sign: 1.0 };
        let near = right.cross(up);
        let scale = (WIDTH / shown.size(right.axis)).min(MOST_HEIGHT / shown.size(near.axis).max(shown.size(axis)));
        let view = |title, axes: [Direction; 3]| {
            let height = (shown.size(axes[1].axis) * scale).max(LEAST_HEIGHT).round();
            let corner = from_fn(|i| (axes[i].span(&shown).iter().sum::<f64>() - [WIDTH, height][i] / scale) / 2.0);
            Self { title, axes, corner, scale, height, cut: axes[2].span(&action)[1] * scale }
        };
        let side = [right, up.reversed(), near];
        match sketch.is_flat {
            true => vec![view("The plane", side)],
            false => vec![view("From above", [right, near, up]), view("From the side", side)],
        }
    }

    /// Pixels to the right, down, and out of the page.
    pub fn project(&self, point: Point) -> Point {
        from_fn(|i| (self.axes[i].of(point) - self.corner.get(i).unwrap_or(&0.0)) * self.scale)
    }

    /// Whether a turn from X to Y is clockwise on the page of a 2D world.
    pub fn is_y_down(&self) -> bool {
        self.axes[1].sign > 0.0
    }

    /// A round number of metres that takes about a tenth of the width.
    pub fn grid_step(&self) -> f64 {
        let rough = WIDTH / self.scale / 8.0;
        let power = 10_f64.powf(rough.log10().floor());
        power * [5.0, 2.0].into_iter().find(|&digit| digit * power <= rough).unwrap_or(1.0)
    }

    /// The pixel and the world coordinate of each grid line across one of the page's axes.
    pub fn grid(&self, side: usize) -> impl Iterator<Item = (f64, f64)> {
        let (step, start) = (self.grid_step(), self.corner[side]);
        let end = start + [WIDTH, self.height][side] / self.scale;
        let lines = ((start / step).ceil() as i64..=(end / step).floor() as i64).map(move |line| line as f64 * step);
        lines.map(move |place| ((place - start) * self.scale, place * self.axes[side].sign + 0.0))
    }
}

/// The box that the bodies move in, and the box to show, which adds the part of the level that is near to them.
fn frame(sketch: &Sketch, up: Direction) -> (Bounds, Bounds) {
    /// In sizes of the level: how far below it a falling body is followed.
    const FALL: f64 = 0.1;
    /// In sizes of the action: how much of the level is shown around it, and the least such distance in body sizes.
    const SURROUNDINGS: f64 = 0.35;
    const LEAST_SURROUNDINGS: f64 = 8.0;

    let level = Bounds::of(vertices(&sketch.level));
    let island = level.filter(|_| sketch.planes.is_empty());
    let lowest = island.map_or(f64::MIN, |level| up.span(&level)[0] - level.largest_size() * FALL);
    let swept = sketch.tracks.iter().filter_map(|track| {
        let points = track.points().enumerate().filter(|&(index, point)| index == 0 || up.of(point) >= lowest);
        Bounds::of(points.map(|(_, point)| point)).map(|bounds| bounds.grown(track.reach))
    });
    let action = swept.chain(Bounds::of(sketch.target.into_iter())).reduce(Bounds::union).or(level);
    let action = action.unwrap_or(Bounds { low: [-1.0; 3], high: [1.0; 3] });
    let smallest = sketch.tracks.iter().map(|track| track.reach).reduce(f64::min).unwrap_or(0.0);
    let around = action.grown((action.largest_size() * SURROUNDINGS).max(smallest * LEAST_SURROUNDINGS));
    let nearby = level.map(|level| Bounds { low: around.nearest(level.low), high: around.nearest(level.high) });
    (action, nearby.map_or(action, |nearby| nearby.union(action)))
}
