//! The states of the moving bodies, as CSV (RFC 4180).

use std::io::Write;

use super::dimension;
use super::library::math::to_f64;
use super::library::scene::Scene;
use super::library::{BodyId, World};
use crate::failure::Outcome;

pub struct Csv {
    /// In the scene's order, with each name ready to print.
    bodies: Vec<(String, BodyId)>,
}

impl Csv {
    /// Prints the header and the rows of tick 0.
    pub fn begin(scene: &Scene, out: &mut dyn Write) -> Outcome<Self> {
        let bodies = super::moving_in(scene).map(|(body, _)| (cell(&body.name), body.id));
        let csv = Self { bodies: bodies.collect() };
        writeln!(out, "tick,body,{}", dimension::STATE_COLUMNS)?;
        csv.print_rows(&scene.world, out)?;
        Ok(csv)
    }

    pub fn print_rows(&self, world: &World, out: &mut dyn Write) -> Outcome {
        for (name, id) in &self.bodies {
            let body = world.body(*id)?;
            write!(out, "{},{name}", world.tick())?;
            // As a double, the shortest digits read back exactly in either precision.
            dimension::state(&body).into_iter().try_for_each(|value| write!(out, ",{:?}", to_f64(value)))?;
            writeln!(out)?;
        }
        Ok(())
    }
}

fn cell(text: &str) -> String {
    let is_plain = !text.contains([',', '"', '\n', '\r']) && text.trim() == text;
    if is_plain { text.to_owned() } else { format!("\"{}\"", text.replace('"', "\"\"")) }
}
