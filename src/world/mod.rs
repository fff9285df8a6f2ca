//! The world: the public object, and the stages of its step.

use super::{collide, impact, math, shape, solver, state};

mod aim;
mod character;
mod command;
mod contacts;
mod diagnostics;
mod draw;
mod edit;
mod energy;
mod exceptions;
mod finish;
mod forces;
mod fuses;
mod joint_view;
mod joints;
mod journal;
mod lull;
mod materials;
mod membership;
mod past;
mod preview;
mod query;
mod remake;
mod reports;
mod riders;
mod sample;
mod saved;
mod sensors;
mod sleep;
mod snapshot;
mod step;
mod support;
mod targets;
mod tempo;
mod ties;
mod view;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use aim::{Arcs, Launch};
pub use character::{CharacterDef, CharacterHit, CharacterMove, CharacterRule, CharacterState, Footing, Response};
pub use contacts::{Contact, ContactPoint};
pub use diagnostics::DeepestOverlap;
pub use draw::{DebugLine, DrawOptions, LineKind};
pub use energy::EnergyMonitor;
pub use joint_view::JointView;
pub use preview::{Preview, PreviewEnd, PreviewOptions, PreviewScratch};
pub use query::{Hit, Probe, QueryFilter, Ray, ShapeCast};
pub use sample::BodyState;
pub use snapshot::Snapshot;
pub use view::BodyView;

pub(crate) use collide::Stage;
pub(crate) use command::Command;
pub(crate) use journal::{Entry, Tape};
pub(crate) use past::TickPaths;
pub(crate) use saved::{Cast, Image, SavedBody};

use crate::clock::Stopwatch;
use crate::hash::Hasher;
use crate::tasks::Padded;
use crate::{Error, ErrorKind, Result, Simd, Workers, float_mode};
use collide::{Index, Pairing, Upkeep};
use impact::{Impacts, Timeline};
use math::{spin_parts, to_bits};
use shape::Shape;
use state::{Bodies, BodyId, Event, Log, StepReport, WorldDef};

/// A set of bodies that move and collide, one tick at a time.
///
/// The same calls give the same bits on every machine. A call that is refused changes nothing.
pub struct World {
    pub(super) state: Stage,
    index: Index,
    simd: Simd,
    workers: Workers,
    log: Log,
    work: Work,
    pub(super) journal: journal::Journal,
    /// Shapes that portable data may name, besides those of the bodies.
    pub(super) offered: BTreeMap<u64, Shape>,
}

/// The working memory of a step. It is kept so that a steady step allocates nothing, and it changes no result.
#[derive(Default)]
struct Work {
    pairing: Pairing,
    upkeep: Upkeep,
    support: support::Support,
    timeline: Timeline,
    impacts: Impacts,
    sensors: sensors::Sensors,
    reporting: reports::Reporting,
    audit: energy::Audit,
    stopwatch: Stopwatch,
    strays: Vec<Padded<Vec<state::Slot>>>,
    drowsing: sleep::Drowsing,
    joints: Vec<(u64, u32)>,
    patches: Vec<(collide::Patch, collide::Part)>,
}

impl World {
    /// An empty world.
    pub fn new(def: &WorldDef) -> Result<Self> {
        def.check()?;
        Ok(Self::from_parts(Stage::new(*def, Arc::default(), Bodies::new()), Index::default(), Simd::widest()))
    }

    fn from_parts(state: Stage, index: Index, simd: Simd) -> Self {
        let (workers, log, work, journal, offered) = Default::default();
        Self { state, index, simd, workers, log, work, journal, offered }
    }

    /// The current settings.
    pub fn settings(&self) -> &WorldDef {
        &self.state.settings
    }

    /// Changes any setting but the tick rate, which [`World::set_tick_rate`] does. If anything changes, every body
    /// wakes.
    pub fn set_settings(&mut self, def: &WorldDef) -> Result<()> {
        def.check()?;
        let tick_rate = self.state.settings.tick_rate;
        if def.tick_rate != tick_rate {
            return Err(Error::invalid("tick_rate", def.tick_rate, format_args!("{tick_rate}, as the world was made")));
        }
        if *def != self.state.settings {
            self.state.settings = *def;
            self.disturb_all();
        }
        self.journal.note(|| Command::Settings(*def));
        Ok(())
    }

    /// The instruction set that the solver uses. A new world has the widest that the processor offers.
    pub fn simd(&self) -> Simd {
        self.simd
    }

    /// Chooses the instruction set. It changes the speed, and no result.
    pub fn set_simd(&mut self, simd: Simd) -> Result<()> {
        if !simd.is_available() {
            return Err(Error::new(
                ErrorKind::InvalidArgument,
                "simd",
                format!("is {}, which this processor lacks", simd.name()),
            ));
        }
        self.simd = simd;
        Ok(())
    }

    /// The threads that help it to step. A new world has none.
    pub fn workers(&self) -> &Workers {
        &self.workers
    }

    /// Chooses those threads. They change the speed, and no result.
    pub fn set_workers(&mut self, workers: Workers) {
        self.workers = workers;
    }

    /// The number of ticks that have been stepped.
    pub fn tick(&self) -> u64 {
        self.state.tick
    }

    /// What happened during the last tick, in order of time.
    pub fn events(&self) -> &[Event] {
        &self.log.events
    }

    /// Counts for the last tick, with any budget or limit that it hit.
    pub fn report(&self) -> &StepReport {
        &self.log.report
    }

    /// A hash of the key, pose and velocities of every kinematic and dynamic body, in key order.
    pub fn state_hash(&self) -> u64 {
        float_mode::standard(|| {
            let mut hasher = Hasher::new();
            for slot in self.state.bodies.moving_by_key() {
                let now = &self.state.bodies.body(slot).now;
                hasher.add([self.state.bodies.traits(slot).key]);
                hasher.add(now.rotation.to_array().map(to_bits));
                hasher.add([now.center, now.velocity].iter().flat_map(|v| v.to_array().map(to_bits)));
                hasher.add(spin_parts(now.spin).map(to_bits));
            }
            hasher.finish()
        })
    }

    /// Reads a body.
    pub fn body(&self, body: BodyId) -> Result<BodyView<'_>> {
        Ok(BodyView::new(&self.state, self.state.bodies.resolve("body", body)?))
    }

    /// The body with this key.
    pub fn find_body(&self, key: u64) -> Option<BodyId> {
        self.state.bodies.find(key).map(|slot| self.state.bodies.traits(slot).id)
    }

    fn key_of(&self, body: BodyId) -> Option<u64> {
        self.state.bodies.slot_of(body).map(|slot| self.state.bodies.traits(slot).key)
    }

    /// The number of bodies of all types.
    pub fn body_count(&self) -> usize {
        self.state.bodies.len()
    }

    /// The kinematic and dynamic bodies, in key order.
    pub fn moving_bodies(&self) -> impl ExactSizeIterator<Item = BodyView<'_>> {
        self.state.bodies.moving_by_key().map(|slot| BodyView::new(&self.state, slot))
    }

    /// The static bodies, in key order.
    pub fn static_bodies(&self) -> impl ExactSizeIterator<Item = BodyView<'_>> {
        self.state.bodies.static_by_key().map(|slot| BodyView::new(&self.state, slot))
    }
}
