//! `carom bake`.

use std::collections::HashSet;
use std::io::{self, Write};

use carom::Format;

use super::dimension;
use super::library::math::NUMBER_TYPE;
use super::library::scene::BakeOptions;
use super::library::{Geometry, Handedness, Level, Shape};
use crate::arguments::{Bake, Hand};
use crate::failure::{Outcome, tell};
use crate::input::format_of;
use crate::output::OutputFile;
use crate::text::{counted, printable};

pub fn bake(arguments: &Bake) -> Outcome {
    let mut options = BakeOptions::default();
    options.handedness = arguments.handedness.map(|hand| match hand {
        Hand::Left => Handedness::Left,
        Hand::Right => Handedness::Right,
    });
    (options.scale, options.one_sided) = (arguments.scale.unwrap_or(options.scale), arguments.one_sided);
    options.key = arguments.key.unwrap_or(options.key);

    let only_looks = format_of(&arguments.input).is_some() && arguments.output.is_none();
    if only_looks && arguments.handedness.is_some() {
        return Err(carom::Error::invalid("--output", "missing", "given, to change a baked level's handedness").into());
    }
    let beside = if only_looks { arguments.input.clone() } else { arguments.input.with_extension("level") };
    let path = arguments.output.as_ref().unwrap_or(&beside);
    let output = (!only_looks).then(|| OutputFile::open("--output", path, "level", Some(Format::Level))).transpose()?;
    let level = Level::bake(&arguments.input, &options)?;
    let bytes = level.to_bytes();
    output.map(|output| output.write_bytes(&bytes)).transpose()?;

    level.warnings().iter().for_each(|warning| tell("warning", warning));
    let mut count = Count::default();
    level.bodies().iter().for_each(|body| count.add(&body.def.shape));
    if count.unmended_edges > 0 {
        let edges = counted(count.unmended_edges, "edge is", "edges are");
        tell("warning", format_args!("{edges} among so many triangles that bodies may catch on the seams there"));
    }
    let hand = if level.handedness() == Handedness::Left { "left" } else { "right" };
    let contents = [
        counted(level.bodies().len() as u64, "static body", "static bodies"),
        counted(count.facets, dimension::FACET[0], dimension::FACET[1]),
        counted(level.materials().len() as u64, "material", "materials"),
    ];
    let (name, out) = (printable(&path.to_string_lossy()), &mut io::stdout());
    writeln!(out, "{name}: {}; {hand}-handed, in {NUMBER_TYPE}; {} bytes", contents.join(", "), bytes.len())?;
    Ok(writeln!(out, "Level hash: {:016x}", level.hash())?)
}

/// Of the different shapes in a level.
#[derive(Default)]
struct Count {
    seen: HashSet<u64>,
    /// Triangles, or the segments of chains.
    facets: u64,
    unmended_edges: u64,
}

impl Count {
    fn add(&mut self, shape: &Shape) {
        if !self.seen.insert(shape.content_hash()) {
            return;
        }
        let [facets, unmended_edges] = dimension::count_facets(shape);
        self.facets += facets as u64;
        self.unmended_edges += unmended_edges as u64;
        if let Geometry::Compound(compound) = shape.geometry() {
            compound.children().iter().for_each(|child| self.add(&child.shape));
        }
    }
}
