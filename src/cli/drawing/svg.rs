//! The page: a title, the views with their grids, a scale and a legend.

use std::io::{Result, Write};

use base64::prelude::{BASE64_STANDARD, Engine};

use super::solid::Solid;
use super::view::{View, WIDTH};
use super::{MarkKind, Point, Sketch, Track, flat, relief};
use crate::text::counted;

/// In pixels: the margins, the room above and below a view, and a row of the legend.
const LEFT: f64 = 64.0;
const RIGHT: f64 = 24.0;
const TOP: f64 = 44.0;
const ABOVE_VIEW: f64 = 32.0;
const BELOW_VIEW: f64 = 20.0;
const ROW: f64 = 22.0;
const COLUMNS: usize = 4;
/// The most children of a moving compound that are outlined.
const MOST_PARTS: usize = 64;

pub const INK: &str = "#343e50";
const SENSOR: &str = "#1b9aaa";
/// The first six are from Okabe and Ito's set, which people with colour blindness can tell apart.
const COLOURS: [&str; 8] = ["#d55e00", "#0072b2", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#7b3294", "#8c6d31"];

/// Each kind of mark, its name, and its form in the current colour.
const MARKS: [(MarkKind, &str, &str); 6] = [
    (MarkKind::Start, "start", r#"<path d="M0-5.5L5 3.5H-5Z" stroke="white"/>"#),
    (MarkKind::Bounce, "bounce", r#"<circle r="2.8" fill="white" stroke="currentColor" stroke-width="1.4"/>"#),
    (MarkKind::Stick, "stick", r#"<path d="M0-7L7 0L0 7L-7 0Z" stroke="white"/>"#),
    (MarkKind::Fuse, "fuse", r#"<path d="M-9 0H9M0-9V9M-6-6L6 6M-6 6L6-6" stroke="currentColor" stroke-width="1.6"/>"#),
    (MarkKind::End, "end", r#"<path d="M-3.5-3.5h7v7h-7Z" stroke="white"/>"#),
    (
        MarkKind::Target,
        "target",
        r#"<g fill="none" stroke="currentColor"><circle r="7"/><path d="M-11 0H11M0-11V11"/></g>"#,
    ),
];

pub fn write(sketch: &Sketch, out: &mut dyn Write) -> Result<()> {
    let views = View::all(sketch);
    let legend_rows = 2 + sketch.tracks.len().min(COLOURS.len() + 1).div_ceil(COLUMNS);
    let room = |view: &View| ABOVE_VIEW + view.height + BELOW_VIEW;
    let (width, height) = (LEFT + WIDTH + RIGHT, TOP + views.iter().map(room).sum::<f64>() + legend_rows as f64 * ROW);
    let (title, caption) = (escape(&sketch.title, 60), escape(&sketch.caption, 100));

    write!(out, r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" "#)?;
    write!(out, r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}" "#)?;
    writeln!(out, r#"font-family="sans-serif" font-size="12" fill="{INK}" color="{INK}" stroke-linejoin="round">"#)?;
    writeln!(out, "<title>{title}</title>\n<defs>")?;
    for (_, name, form) in MARKS {
        writeln!(out, r#"<g id="{name}" fill="currentColor">{form}</g>"#)?;
    }
    writeln!(out, "</defs>\n<rect width=\"100%\" height=\"100%\" fill=\"white\"/>")?;
    write!(out, r#"<text x="{LEFT}" y="32"><tspan font-size="18" font-weight="bold">{title}</tspan>"#)?;
    writeln!(out, r#"<tspan dx="14">{caption}</tspan></text>"#)?;
    let mut top = TOP;
    for view in &views {
        writeln!(out, r#"<g transform="translate({LEFT} {})">"#, top + ABOVE_VIEW)?;
        write_view(sketch, view, out)?;
        writeln!(out, "</g>")?;
        top += room(view);
    }
    writeln!(out, r#"<g transform="translate({LEFT} {})">"#, top + ROW)?;
    write_legend(sketch, &views[0], out)?;
    writeln!(out, "</g>\n</svg>")
}

fn write_view(sketch: &Sketch, view: &View, out: &mut dyn Write) -> Result<()> {
    let size = format!(r#"width="{WIDTH}" height="{}""#, view.height);
    let [across, down, _] = view.axes.map(|axis| axis.name());
    write!(out, r#"<text y="-9"><tspan font-size="14" font-weight="bold">{}</tspan>"#, view.title)?;
    let unit = if sketch.unit == "m" { "metres" } else { sketch.unit };
    writeln!(out, r#"<tspan dx="10">{down} against {across}, in {unit}</tspan></text>"#)?;
    if sketch.is_flat {
        writeln!(out, "<svg {size}>")?;
        flat::write_level(sketch, view, out)?;
        writeln!(out, "</svg>")?;
    } else {
        let image = BASE64_STANDARD.encode(relief::render(sketch, view)?);
        writeln!(out, r#"<image {size} xlink:href="data:image/png;base64,{image}"/>"#)?;
    }
    write_grid(view, out)?;

    // An inner `svg` clips what it holds.
    writeln!(out, r#"<svg {size} fill="none">"#)?;
    writeln!(out, "<g {}>", sensor_style())?;
    sketch
        .sensors
        .iter()
        .take(Sketch::MAX_TRACKS)
        .try_for_each(|sensor| write_outline(sketch, &sensor(), view, out))?;
    writeln!(out, "</g>")?;
    for (index, track) in sketch.tracks.iter().enumerate().rev() {
        write_track(sketch, track, COLOURS[index % COLOURS.len()], view, out)?;
    }
    sketch.target.map(|target| write_mark(MarkKind::Target, view.project(target), out)).transpose()?;
    writeln!(out, "</svg>\n<rect {size} fill=\"none\" stroke=\"{INK}\" stroke-opacity=\"0.5\"/>")
}

fn write_grid(view: &View, out: &mut dyn Write) -> Result<()> {
    let (places, mut lines) = (decimal_places(view), String::new());
    for (x, value) in view.grid(0) {
        lines += &format!("M{x:.1} 0v{}", view.height);
        writeln!(out, r#"<text x="{x:.1}" y="{}" text-anchor="middle">{value:.places$}</text>"#, view.height + 15.0)?;
    }
    for (y, value) in view.grid(1) {
        lines += &format!("M0 {y:.1}h{WIDTH}");
        writeln!(out, r#"<text x="-6" y="{:.1}" text-anchor="end">{value:.places$}</text>"#, y + 4.0)?;
    }
    writeln!(out, r#"<path d="{lines}" stroke="{INK}" stroke-opacity="0.1"/>"#)
}

fn write_outline(sketch: &Sketch, solid: &Solid, view: &View, out: &mut dyn Write) -> Result<()> {
    match sketch.is_flat {
        true => flat::element(solid, view).map_or(Ok(()), |element| writeln!(out, "<{element}/>")),
        false => writeln!(out, r#"<polygon points="{}"/>"#, silhouette(view, &solid.vertices)),
    }
}

fn write_track(sketch: &Sketch, track: &Track, colour: &str, view: &View, out: &mut dyn Write) -> Result<()> {
    writeln!(out, r#"<g class="track" color="{colour}"><title>{}</title>"#, escape(&track.name, 100))?;
    writeln!(out, r#"<g fill="{colour}" fill-opacity="0.25" stroke="{colour}">"#)?;
    track.outline.iter().take(MOST_PARTS).try_for_each(|part| write_outline(sketch, &part(), view, out))?;
    writeln!(out, "</g>")?;
    let points = coordinates(track.points().map(|point| view.project(point)));
    writeln!(out, r#"<polyline points="{points}" stroke="{colour}" stroke-width="1.6"/>"#)?;
    track.marks.iter().try_for_each(|&(kind, point)| write_mark(kind, view.project(point), out))?;
    writeln!(out, "</g>")
}

fn write_mark(kind: MarkKind, [x, y, _]: Point, out: &mut dyn Write) -> Result<()> {
    let mut names = MARKS.iter().filter(|mark| mark.0 == kind).map(|mark| mark.1);
    names.try_for_each(|name| writeln!(out, r##"<use xlink:href="#{name}" x="{x:.1}" y="{y:.1}"/>"##))
}

fn write_legend(sketch: &Sketch, view: &View, out: &mut dyn Write) -> Result<()> {
    const KEY_WIDTH: f64 = 90.0;
    let is_used = |kind| match kind {
        MarkKind::Target => sketch.target.is_some(),
        _ => sketch.tracks.iter().any(|track| track.marks.iter().any(|mark| mark.0 == kind)),
    };
    let mut x = 0.0;
    for (kind, name, _) in MARKS.into_iter().filter(|mark| is_used(mark.0)) {
        write_mark(kind, [x + 10.0, -4.0, 0.0], out)?;
        writeln!(out, r#"<text x="{}">{name}</text>"#, x + 28.0)?;
        x += KEY_WIDTH;
    }
    if !sketch.sensors.is_empty() {
        writeln!(out, r#"<path d="M{x} -10h20v12h-20Z" {}/><text x="{}">sensor</text>"#, sensor_style(), x + 28.0)?;
        x += KEY_WIDTH;
    }
    if sketch.is_flat && sketch.level.iter().chain(&sketch.planes).any(|part| part().look.is_one_way) {
        let style = format!(r#"fill="{}" stroke="{INK}"{}"#, flat::FILL, flat::ONE_WAY);
        writeln!(out, r#"<path d="M{x} -10h20v12h-20Z" {style}/><text x="{}">one-way</text>"#, x + 28.0)?;
    }
    let (step, places) = (view.grid_step(), decimal_places(view));
    let start = WIDTH - step * view.scale;
    writeln!(out, r#"<path d="M{start:.1} -9v7H{WIDTH}v-7" fill="none" stroke="{INK}" stroke-width="1.5"/>"#)?;
    writeln!(out, r#"<text x="{:.1}" text-anchor="end">{step:.places$} {}</text>"#, start - 8.0, sketch.unit)?;

    let cell = |index: usize| ((index % COLUMNS) as f64 * WIDTH / COLUMNS as f64, (1 + index / COLUMNS) as f64 * ROW);
    for (index, (track, colour)) in sketch.tracks.iter().zip(COLOURS).enumerate() {
        let ((x, y), bounces) = (cell(index), counted(track.bounces, "impact", "impacts"));
        write!(out, r#"<path d="M{x} {}h20" stroke="{colour}" stroke-width="3"/>"#, y - 4.0)?;
        writeln!(out, r#"<text x="{}" y="{y}">{}, {bounces}</text>"#, x + 28.0, escape(&track.name, 20))?;
    }
    if let Some(more @ 1..) = sketch.tracks.len().checked_sub(COLOURS.len()) {
        let (x, y) = cell(COLOURS.len());
        writeln!(out, r#"<text x="{x}" y="{y}">and {more} more, in the same colours</text>"#)?;
    }
    Ok(())
}

fn sensor_style() -> String {
    format!(r#"fill="{SENSOR}" fill-opacity="0.08" stroke="{SENSOR}" stroke-dasharray="4 3""#)
}

fn decimal_places(view: &View) -> usize {
    (-view.grid_step().log10()).ceil() as usize
}

/// Points to a tenth of a pixel, without repeats.
pub fn coordinates(points: impl Iterator<Item = Point>) -> String {
    let mut pairs: Vec<String> = points.map(|[x, y, _]| format!("{x:.1},{y:.1}")).collect();
    pairs.dedup();
    pairs.join(" ")
}

/// The outline of a convex body: its farthest vertex in each of a ring of directions.
fn silhouette(view: &View, vertices: &[Point]) -> String {
    const DIRECTIONS: u32 = 48;
    let points: Vec<Point> = vertices.iter().map(|&vertex| view.project(vertex)).collect();
    coordinates((0..DIRECTIONS).filter_map(|step| {
        let (sin, cos) = (std::f64::consts::TAU * (f64::from(step) + 0.5) / f64::from(DIRECTIONS)).sin_cos();
        points.iter().copied().max_by(|a, b| (a[0] * cos + a[1] * sin).total_cmp(&(b[0] * cos + b[1] * sin)))
    }))
}

/// Printable text as XML, cut to `most` characters.
fn escape(text: &str, most: usize) -> String {
    let short = text.char_indices().nth(most).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]));
    short.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
