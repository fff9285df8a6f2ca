//! The level as a shaded image, by a depth buffer.
//!
//! Faces that are seen edge-on, such as floors from the side, become lines, which show faintly through whatever hides
//! them. Where the view's cut passes through a surface, that is a line too.

use std::io;

use super::solid::{along, between, clip, cross, dot, length};
use super::view::{View, WIDTH};
use super::{Point, Sketch};

/// Image pixels in a pixel of the page.
const DENSITY: f64 = 2.0;
/// A face is edge-on if the part of its normal that leaves the page is less than this.
const EDGE_ON: f64 = 0.02;
/// In image pixels: a line that is no deeper than this below a surface is in plain sight, and a greater break in a
/// surface's slope is an outline.
const STEP: f32 = 3.0;
/// The palette runs from ink at 0 to paper at 255.
const INK: [f64; 3] = [52.0, 62.0, 80.0];
const PAPER: [f64; 3] = [252.0, 252.0, 250.0];

#[derive(Clone, Copy)]
struct Pixel {
    /// Of the nearest face and the nearest line, measured from the cut, so never above zero.
    depth: f32,
    line_depth: f32,
    /// From 0 to 1.
    light: f32,
}

struct Canvas {
    size: [usize; 2],
    pixels: Vec<Pixel>,
}

/// A PNG file.
pub fn render(sketch: &Sketch, view: &View) -> io::Result<Vec<u8>> {
    let size = [WIDTH, view.height].map(|pixels| (pixels * DENSITY) as usize);
    let empty = Pixel { depth: f32::NEG_INFINITY, line_depth: f32::NEG_INFINITY, light: 0.0 };
    let mut canvas = Canvas { size, pixels: vec![empty; size[0] * size[1]] };
    for solid in sketch.level.iter().chain(&sketch.planes).map(|part| part()) {
        let place = |&vertex| between([0.0, 0.0, view.cut], view.project(vertex)).map(|part| part * DENSITY);
        let points: Vec<Point> = solid.vertices.iter().map(place).collect();
        solid.triangles.iter().for_each(|triangle| canvas.draw(triangle.map(|index| points[index as usize])));
    }

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, size[0] as u32, size[1] as u32);
    let colour = |tone| along(INK, between(INK, PAPER), f64::from(tone) / 255.0).map(|part| part as u8);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette((0..=u8::MAX).flat_map(colour).collect::<Vec<u8>>());
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&canvas.tones())?;
    writer.finish()?;
    Ok(file)
}

impl Canvas {
    fn draw(&mut self, corners @ [a, b, c]: [Point; 3]) {
        /// From the upper left.
        const SUN: Point = [-0.36, -0.48, 0.8];

        let normal = cross(between(a, b), between(a, c));
        let area = length(normal);
        if area == 0.0 || corners.iter().all(|corner| corner[2] > 0.0) {
            return;
        }
        let normal = normal.map(|part| part / area.copysign(normal[2]));
        let edges = [[a, b], [b, c], [c, a]];
        if normal[2] < EDGE_ON {
            edges.into_iter().for_each(|edge| self.line(edge));
        } else {
            self.fill(edges, normal, dot(normal, SUN).max(0.0) as f32);
        }
        let mut crossings = edges.into_iter().filter(|[from, to]| (from[2] > 0.0) != (to[2] > 0.0));
        if let Some(pair) = crossings.next().zip(crossings.next()) {
            let on_cut = |[from, to]: [Point; 2]| along(from, between(from, to), from[2] / (from[2] - to[2]));
            self.line([pair.0, pair.1].map(on_cut).map(|[x, y, _]| [x, y, 0.0]));
        }
    }

    /// The pixels of one axis whose centres lie between the least and the greatest of some values.
    fn covered(&self, axis: usize, values: impl Iterator<Item = f64>) -> std::ops::Range<usize> {
        let (low, high) = values.fold((f64::MAX, f64::MIN), |(low, high), value| (low.min(value), high.max(value)));
        low.round() as usize..(high.round() as usize).min(self.size[axis])
    }

    fn fill(&mut self, edges: [[Point; 2]; 3], normal: Point, light: f32) {
        let offset = dot(normal, edges[0][0]);
        for row in self.covered(1, edges.iter().map(|edge| edge[0][1])) {
            let y = row as f64 + 0.5;
            let ends = edges.iter().filter_map(|&edge| clip(edge, 1, y, y)).flatten().map(|end| end[0]);
            for column in self.covered(0, ends) {
                let depth = ((offset - normal[0] * (column as f64 + 0.5) - normal[1] * y) / normal[2]) as f32;
                let pixel = &mut self.pixels[row * self.size[0] + column];
                if pixel.depth < depth && depth <= 0.0 {
                    (pixel.depth, pixel.light) = (depth, light);
                }
            }
        }
    }

    fn line(&mut self, segment: [Point; 2]) {
        let [width, height] = self.size.map(|pixels| (pixels - 2) as f64);
        let limits = [(0, 0.0, width), (1, 0.0, height), (2, f64::MIN, 0.0)];
        let visible = limits.into_iter().try_fold(segment, |segment, (axis, low, high)| clip(segment, axis, low, high));
        let Some([from, to]) = visible else { return };
        let step = between(from, to);
        let count = step[0].abs().max(step[1].abs()).ceil().max(1.0);
        for [x, y, depth] in (0..=count as usize).map(|done| along(from, step, done as f64 / count)) {
            let corner = (y - 0.5) as usize * self.size[0] + (x - 0.5) as usize;
            for offset in [0, 1, self.size[0], self.size[0] + 1] {
                let pixel = &mut self.pixels[corner + offset];
                pixel.line_depth = pixel.line_depth.max(depth as f32);
            }
        }
    }

    /// Faces are lighter as they face the sun, and darker as they come nearer, which tells one storey from another.
    fn tones(&self) -> Vec<u8> {
        const OUTLINE: f32 = 0.3;
        const HIDDEN_LINE: f32 = 0.86;

        let depths = || self.pixels.iter().map(|pixel| pixel.depth).filter(|depth| depth.is_finite());
        let (far, near) = (depths().fold(0.0, f32::min), depths().fold(f32::MIN, f32::max));
        let tone = |(index, pixel): (usize, &Pixel)| {
            let nearness = (pixel.depth - far) / (near - far).max(STEP);
            let face = if pixel.depth.is_finite() { 0.66 + 0.34 * pixel.light - 0.2 * nearness } else { 1.0 };
            let has_line = pixel.line_depth.is_finite();
            if self.is_outline(index) || (has_line && pixel.line_depth >= pixel.depth - STEP) {
                OUTLINE
            } else {
                face * if has_line { HIDDEN_LINE } else { 1.0 }
            }
        };
        self.pixels.iter().enumerate().map(tone).map(|tone| (tone * 255.0) as u8).collect()
    }

    /// Whether a face stands out from what lies on either side of it.
    fn is_outline(&self, index: usize) -> bool {
        let [width, height] = self.size;
        let is_inside = (1..width - 1).contains(&(index % width)) && (1..height - 1).contains(&(index / width));
        let depth = |index: usize| self.pixels[index].depth;
        let stands_out = |step: usize| 2.0 * depth(index) - depth(index - step) - depth(index + step) > STEP;
        is_inside && (stands_out(1) || stands_out(width))
    }
}
