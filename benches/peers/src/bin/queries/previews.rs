//! A preview of three seconds, against the time that a peer takes to step that one grenade for as long.
//!
//! The preview is the whole call, with its path, events and allocations. For a peer, only the steps are timed.

use std::hint::black_box;

use ::carom::PreviewOptions;

use crate::arena::{self, Grenade, Level, TICK_RATE, Triple};
use crate::random::Random;
use crate::{box3d, carom, race, rapier, time};

const THROWS: usize = 400;
const SECONDS: f32 = 3.0;
const TICKS: usize = (SECONDS * TICK_RATE) as usize;

pub fn run() {
    let (level, grenades) = (Level::new(), arena::grenades(&mut Random::new(2), THROWS));
    let (ours, mut rapier, mut box3d) = (carom::world(&level), rapier::world(&level), box3d::World::new(&level));
    let mut preview = |grenade: &Grenade| {
        let (throw, mut end) = (carom::throw(grenade), [0.0; 3]);
        let run = || end = black_box(ours.preview(&throw, &PreviewOptions::new(SECONDS)).unwrap()).end_point.into();
        (time(run), end)
    };
    let mut in_rapier = |grenade: &Grenade| {
        let body = rapier::throw(&mut rapier, grenade);
        (time(|| (0..TICKS).for_each(|_| rapier.step())), rapier.remove_body(body).unwrap().translation().into())
    };
    let mut in_box3d = |grenade: &Grenade| {
        let body = box3d.throw(grenade);
        (time(|| (0..TICKS).for_each(|_| box3d.step())), box3d.remove(body))
    };
    let escapes =
        [escapes(&grenades, &mut preview), escapes(&grenades, &mut in_rapier), escapes(&grenades, &mut in_box3d)];
    let times = race(
        THROWS,
        [&mut |i| preview(&grenades[i]).0, &mut |i| in_rapier(&grenades[i]).0, &mut |i| in_box3d(&grenades[i]).0],
    );
    println!("\n{SECONDS} s of one grenade, mean of {THROWS}   µs  Carom/this  left the room");
    for ((name, seconds), escapes) in ["Carom, preview", "Rapier, steps", "Box3D, steps"].iter().zip(times).zip(escapes)
    {
        println!("{name:30} {:5.1} {:11.2} {escapes:14}", seconds * 1e6 / THROWS as f64, times[0] / seconds);
    }
}

/// How many throws end outside the room, and so had fewer bounces to pay for.
fn escapes(grenades: &[Grenade], throw: &mut impl FnMut(&Grenade) -> (f64, Triple)) -> usize {
    let is_outside = |[x, y, z]: Triple| x.abs() > 50.0 || z.abs() > 50.0 || (y - 15.0).abs() > 15.0;
    grenades.iter().filter(|grenade| is_outside(throw(grenade).1)).count()
}
