//! `carom run`.

use std::io::{self, BufWriter, Write};
use std::time::{Duration, Instant};

use super::csv::Csv;
use super::library::scene::Scene;
use crate::arguments::{self, Run};
use crate::failure::{Failure, Outcome};

pub fn run(arguments: &Run) -> Outcome {
    let (Some(path), Some(ticks)) = (&arguments.scene, arguments.ticks) else {
        return Err(Failure::Input("give a scene and --ticks".into()));
    };
    let mut scene = Scene::load(path)?;
    scene.world.set_simd(arguments::simd()?)?;
    let out = &mut BufWriter::new(io::stdout().lock());
    let csv = arguments.csv.then(|| Csv::begin(&scene, out)).transpose()?;
    let every = arguments.every.map_or(1, u64::from);
    let (mut total, mut worst) = (Duration::ZERO, Duration::ZERO);
    for tick in 1..=ticks {
        let start = Instant::now();
        scene.world.step()?;
        let spent = start.elapsed();
        (total, worst) = (total + spent, worst.max(spent));
        if let Some(csv) = csv.as_ref().filter(|_| tick % every == 0 || tick == ticks) {
            csv.print_rows(&scene.world, out)?;
        }
    }
    if !arguments.csv {
        let ([total, worst], hash) = ([total, worst].map(|time| time.as_secs_f64() * 1e3), scene.world.state_hash());
        writeln!(out, r#"{{"ticks":{ticks},"step_ms":{total},"worst_step_ms":{worst},"hash":"{hash:016x}"}}"#)?;
    }
    Ok(out.flush()?)
}
