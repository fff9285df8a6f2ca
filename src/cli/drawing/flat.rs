//! The shapes of a 2D world, as paths that are cut to the page.

use std::io::{Result, Write};

use super::solid::{Solid, along, between, clip, length};
use super::svg::{INK, coordinates};
use super::view::{View, WIDTH};
use super::{Point, Sketch};

/// The most shapes of the level that are drawn.
const MOST_SHAPES: usize = 20_000;
/// In pixels: how far past the page a shape is cut, and the least step along a chain.
const OVERHANG: f64 = 10.0;
const LEAST_STEP: f64 = 0.5;
/// In pixels: the strokes on the back of a chain, and the gap between them.
const HATCH: f64 = 5.0;
const HATCH_GAP: f64 = 9.0;

pub const FILL: &str = "#d5dae2";
pub const ONE_WAY: &str = r#" stroke-dasharray="5 3""#;

pub fn write_level(sketch: &Sketch, view: &View, out: &mut dyn Write) -> Result<()> {
    let solids = sketch.planes.iter().chain(&sketch.level).map(|part| part());
    let mut shown = solids.filter_map(|solid| element(&solid, view));
    writeln!(out, r#"<g class="level" fill="{FILL}" stroke="{INK}" stroke-width="1.2">"#)?;
    shown.by_ref().take(MOST_SHAPES).try_for_each(|element| writeln!(out, "<{element}/>"))?;
    writeln!(out, "</g>")?;
    match shown.count() {
        0 => Ok(()),
        more => writeln!(out, r#"<text x="8" y="16" fill="{INK}">Shapes that are left out: {more}</text>"#),
    }
}

/// The name and the geometry of the element for a shape, if any of it is on the page.
pub fn element(solid: &Solid, view: &View) -> Option<String> {
    let points = solid.vertices.iter().map(|&vertex| view.project(vertex));
    let dashes = if solid.look.is_one_way { ONE_WAY } else { "" };
    if solid.look.is_chain {
        let back = solid.look.is_one_sided.then_some(if view.is_y_down() { -HATCH } else { HATCH });
        let steps = chain(&thinned(points), back, view);
        return (!steps.is_empty()).then(|| format!(r#"path d="{steps}" fill-opacity="0"{dashes}"#));
    }
    let corners = limits(view).into_iter().fold(points.collect(), cut_polygon);
    (!corners.is_empty()).then(|| format!(r#"polygon points="{}"{dashes}"#, coordinates(corners.into_iter())))
}

/// An axis, with the least and the greatest value that is kept.
type Limit = (usize, f64, f64);

fn limits(view: &View) -> [Limit; 2] {
    [(0, -OVERHANG, WIDTH + OVERHANG), (1, -OVERHANG, view.height + OVERHANG)]
}

/// What is left of a convex polygon.
fn cut_polygon(corners: Vec<Point>, (axis, low, high): Limit) -> Vec<Point> {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    edges.filter_map(|(&from, &to)| clip([from, to], axis, low, high)).flatten().collect()
}

/// Without the points that could not be told from the one before. The ends stay.
fn thinned(mut points: impl DoubleEndedIterator<Item = Point>) -> Vec<Point> {
    let last = points.next_back();
    let mut kept: Vec<Point> = points.collect();
    kept.dedup_by(|point, before| length(between(*before, *point)) < LEAST_STEP);
    kept.extend(last);
    kept
}

/// `back` is how far the hatching reaches, to the right of the chain as the page shows it.
fn chain(points: &[Point], back: Option<f64>, view: &View) -> String {
    let cut = |ends: &[Point]| {
        limits(view).into_iter().try_fold([ends[0], ends[1]], |ends, (axis, low, high)| clip(ends, axis, low, high))
    };
    let (mut line, mut hatching, mut pen, mut next_hatch) = (String::new(), String::new(), None, 0.0);
    for [from, to] in points.windows(2).filter_map(cut) {
        if pen.replace(to) != Some(from) {
            line += &format!("M{:.1} {:.1}", from[0], from[1]);
        }
        line += &format!("L{:.1} {:.1}", to[0], to[1]);
        let (step, span) = (between(from, to), length(between(from, to)));
        while let Some(back) = back.filter(|_| next_hatch < span) {
            let [x, y, _] = along(from, step, next_hatch / span);
            hatching += &format!("M{x:.1} {y:.1}l{:.1} {:.1}", -step[1] * back / span, step[0] * back / span);
            next_hatch += HATCH_GAP;
        }
        next_hatch -= span;
    }
    line + &hatching
}
