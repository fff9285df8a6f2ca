//! What happened, in words.

use std::collections::HashMap;
use std::io::{self, Write};

use super::library::math::{NUMBER_TYPE, to_f64};
use super::library::scene::Scene;
use super::library::{BodyView, Event, EventKind, World};
use super::{dimension, unit_of, written};
use crate::text::{counted, printable};

/// A table of events.
pub struct Account {
    /// By key.
    names: HashMap<u64, String>,
    /// By key.
    joint_names: HashMap<u64, String>,
    /// Of the column of names.
    width: usize,
}

impl Account {
    const WIDEST_COLUMN: usize = 24;
    const MOST_FINAL_STATES: usize = 20;

    pub fn new(scene: &Scene) -> Self {
        let names = super::names_of(scene);
        let joint_names = scene.joints.iter().map(|joint| (joint.key, printable(&joint.name))).collect();
        let width = super::moving_in(scene).map(|(body, _)| body.name.chars().count()).max().unwrap_or(0);
        Self { names, joint_names, width: width.clamp("body".len(), Self::WIDEST_COLUMN) }
    }

    pub fn print_opening(&self, title: &str, world: &World, ticks: u64, out: &mut dyn Write) -> io::Result<()> {
        let (bodies, moving) = (counted(world.body_count() as u64, "body", "bodies"), world.moving_bodies().len());
        let (ticks, rate) = (counted(ticks, "tick", "ticks"), world.settings().tick_rate);
        writeln!(out, "{title}: {bodies}, {moving} moving; {ticks} at {rate} Hz in {NUMBER_TYPE}")?;
        self.print_heading(out)
    }

    pub fn print_heading(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "\n{:>9}  {:width$}  event", "time (s)", "body", width = self.width)
    }

    pub fn print_event(&self, world: &World, event: &Event, out: &mut dyn Write) -> io::Result<()> {
        let (other, point) = (self.name(event.other_key), written(event.point));
        let unit = unit_of(world);
        let joint = || self.joint_names.get(&event.joint_key).map_or("", String::as_str);
        let what = match event.kind {
            EventKind::Impact => {
                let material = world.material(event.other_material).map(|(name, _)| format!(" ({})", printable(name)));
                format!("hits {other}{} at {point}, {:.2} {unit}/s", material.unwrap_or_default(), to_f64(event.speed))
            }
            EventKind::Stick => format!("sticks to {other} at {point}"),
            EventKind::Fuse => format!("fuse runs out at {point}"),
            EventKind::SensorEnter => format!("enters {other} at {point}"),
            EventKind::SensorExit => format!("leaves {other} at {point}"),
            EventKind::SensorPersist => format!("stays in {other} at {point}"),
            EventKind::ContactBegin => format!("comes into contact with {other} at {point}"),
            EventKind::ContactPersist => format!("stays in contact with {other} at {point}"),
            EventKind::ContactEnd => format!("loses contact with {other} at {point}"),
            EventKind::Sleep => format!("falls asleep at {point}"),
            EventKind::Wake => format!("wakes at {point}"),
            EventKind::ForcedApart => format!("is forced out of {other}, from {:.4} {unit} deep", to_f64(event.amount)),
            EventKind::BudgetExhausted => format!("uses up its impacts for the tick, and waits at {point}"),
            EventKind::OutOfRange => format!("is stopped at the edge of the number type's range, at {point}"),
            EventKind::EnergyOutOfBand => {
                format!("is in an island with {:.2} times the energy that it should have", to_f64(event.amount))
            }
            EventKind::JointBroken => format!("breaks joint {} at {point}", joint()),
            EventKind::JointRemoved => format!("loses joint {} at {point}", joint()),
            kind => format!("{kind:?} at {point}"),
        };
        self.print_line(time_of(world, event), event.key, &what, out)
    }

    fn print_line(&self, time: f64, key: u64, what: &str, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{time:9.5}  {:width$}  {what}", self.name(key), width = self.width)
    }

    pub fn print_final_states(&self, world: &World, out: &mut dyn Write) -> io::Result<()> {
        let (time, mut bodies) = (world.tick() as f64 / to_f64(world.settings().tick_rate), world.moving_bodies());
        writeln!(out)?;
        for body in bodies.by_ref().take(Self::MOST_FINAL_STATES) {
            self.print_line(time, body.key(), &self.state_of(world, &body), out)?;
        }
        if bodies.len() > 0 {
            writeln!(out, "{:9}  and {} more, which --csv lists", "", bodies.len())?;
        }
        writeln!(out, "\nState hash: {:016x}", world.state_hash())
    }

    fn state_of(&self, world: &World, body: &BodyView) -> String {
        /// A lower speed would be printed as zero.
        const STILL: f64 = 0.005;
        let (position, speed) = (written(body.position()), to_f64(body.velocity().length()));
        let spin = dimension::spin_rate(body);
        match body.stuck_to().and_then(|carrier| world.body(carrier).ok()) {
            Some(carrier) => format!("ends at {position}, stuck to {}", self.name(carrier.key())),
            None if speed < STILL && spin < STILL => format!("ends at {position}, at rest"),
            None if speed < STILL => format!("ends at {position}, spinning at {spin:.2} rad/s"),
            None => format!("ends at {position}, moving at {speed:.2} {}/s", unit_of(world)),
        }
    }

    pub fn name(&self, key: u64) -> &str {
        self.names.get(&key).map_or("", String::as_str)
    }
}

/// Seconds since tick 0.
pub fn time_of(world: &World, event: &Event) -> f64 {
    event.tick as f64 / to_f64(world.settings().tick_rate) + to_f64(event.time)
}
