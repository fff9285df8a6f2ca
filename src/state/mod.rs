//! What a world holds: its settings, and flat arrays of bodies and contacts.

use super::{math, shape};

mod bodies;
mod body;
mod body_def;
mod body_options;
mod contacts;
mod event;
mod id;
mod islands;
mod joint_def;
mod joints;
mod ledger;
mod lists;
mod manifold;
mod material;
mod overlaps;
mod packing;
mod settings;
pub(crate) mod shape_ref;
mod solver_settings;
mod store;
mod traits;
pub(crate) mod wire;

dimension_module!();

use std::sync::Arc;

pub use body_def::{BodyDef, BodyType, Filter, FilterRule, Flight, Integrator};
pub use body_options::{Reports, SurfaceVelocity};
pub use dimension::{AxisLocks, JointKind, MassOverride};
pub use event::{Event, EventKind, StepReport};
pub use id::BodyId;
pub use joint_def::{Freedom, JointDef, Motor, Spring};
pub use joints::JointId;
pub use material::{Combine, MaterialId, Surface};
pub use settings::WorldDef;
pub use solver_settings::SolverSettings;

pub(crate) use bodies::{BODIES_IN_A_TASK, Bodies, FETCH_AHEAD};
pub(crate) use body::{Body, Kinematics, Status};
pub(crate) use body_def::check_fuse;
pub(crate) use contacts::{Contacts, Pair, PairKey};
pub(crate) use dimension::frame_rotation;
pub(crate) use dimension::inertia::*;
pub(crate) use dimension::layout::{MOST_POINTS, manifold_rows};
pub(crate) use event::{Log, Touch};
pub(crate) use id::{Address, NONE, Slot};
pub(crate) use islands::Islands;
pub(crate) use joints::{Attachment, FREEDOMS, Hold, Joint, Joints};
pub(crate) use ledger::{Joules, Ledger, Transfer, joules};
pub(crate) use manifold::{Form, Manifold, ManifoldPoint};
pub(crate) use material::{Blend, Materials};
pub(crate) use overlaps::{Overlap, Overlaps};
pub(crate) use packing::{PackedCache, PackedContacts};
pub(crate) use traits::Traits;

use crate::mirror::mirror_struct;
use crate::tasks::Crew;
use math::{Pose, Real, Vector};

/// Everything that can change a later tick, apart from the broad phase, which can be rebuilt from it.
#[derive(Clone)]
pub(crate) struct State<Cache> {
    /// The number of ticks that have been stepped.
    pub tick: u64,
    pub settings: WorldDef,
    pub materials: Arc<Materials>,
    pub bodies: Bodies,
    pub contacts: Contacts<Cache>,
    pub islands: Islands<Cache>,
    pub joints: Joints,
    /// What edits have caused since the last tick, for the next to report.
    pub pending_events: Vec<Event>,
    /// In order of time. An entry counts only if its body is there, and has a `fuse` that agrees.
    pub fuses: Vec<Fuse>,
    /// Each comes after the one that carries it, if that is stuck too.
    pub riders: Vec<Rider>,
    /// The sorted numbers of the slots that carry riders, and of some that did, so that other edits need not search.
    pub carriers: Vec<u32>,
    /// Bodies that still ignore their thrower, or were removed since the last tick.
    pub leaving: Vec<BodyId>,
    /// Where kinematic bodies end the next tick. An entry counts only if its body's `target` points to it.
    pub targets: Vec<(Slot, Pose)>,
    /// Whether a body has been put to sleep since the last tick.
    pub has_lulled: bool,
    /// The lasting contacts that bodies have asked to hear of, in key order.
    pub touches: Vec<Touch>,
    pub overlaps: Overlaps,
}

mirror_struct!([Cache: Copy] State<Cache> {
    cloned: tick, settings, has_lulled;
    mirrored: materials, bodies, contacts, islands, joints, pending_events, fuses, riders, carriers, leaving, targets,
        touches, overlaps;
});

/// A timer on a body.
#[derive(Clone, Copy)]
pub(crate) struct Fuse {
    pub tick: u64,
    /// Seconds into that tick.
    pub time: Real,
    pub key: u64,
    pub body: BodyId,
}

impl Fuse {
    /// The slot of its body, unless that has been removed or given another fuse.
    pub fn burning_on(&self, bodies: &Bodies) -> Option<Slot> {
        bodies.slot_of(self.body).filter(|&slot| bodies.traits(slot).fuse == Some((self.tick, self.time)))
    }
}

/// A body that has stuck to another.
#[derive(Clone, Copy)]
pub(crate) struct Rider {
    pub body: Slot,
    pub carrier: Slot,
    /// The rider's centre and rotation, in the frame at the carrier's centre.
    pub grip: Pose,
}

impl<Cache: Copy + Default + Send + Sync> State<Cache> {
    pub fn new(settings: WorldDef, materials: Arc<Materials>, bodies: Bodies) -> Self {
        Self {
            tick: 0,
            settings,
            materials,
            bodies,
            contacts: Contacts::default(),
            islands: Islands::default(),
            joints: Joints::default(),
            pending_events: Vec::new(),
            fuses: Vec::new(),
            riders: Vec::new(),
            carriers: Vec::new(),
            leaving: Vec::new(),
            targets: Vec::new(),
            has_lulled: false,
            touches: Vec::new(),
            overlaps: Overlaps::default(),
        }
    }

    /// Makes a scratch world, in which nothing sleeps, hold only what `other` has besides its moving bodies.
    pub fn share_level(&mut self, other: &Self) {
        (self.tick, self.settings, self.materials) = (other.tick, other.settings, Arc::clone(&other.materials));
        self.bodies.share_level(&other.bodies);
        self.clear_lists();
    }

    /// Empties the lists that name bodies, but for the joints and islands.
    pub fn clear_lists(&mut self) {
        self.pending_events.clear();
        self.contacts.clear();
        self.fuses.clear();
        self.riders.clear();
        self.carriers.clear();
        self.leaving.clear();
        self.targets.clear();
        self.touches.clear();
        self.overlaps.clear();
    }

    /// Merges new and woken pairs into the list, in key order.
    pub fn admit_pairs(&mut self) {
        self.admit_pairs_with(Crew::ALONE);
    }

    pub fn admit_pairs_with(&mut self, crew: Crew<'_>) {
        self.contacts.admit_arrivals(|pair| self.bodies.is_live(pair.a) && self.bodies.is_live(pair.b), crew);
    }

    /// Updates all that names a body by its slot, after an edit that may have moved it to the other store, and that
    /// shifted its centre within its own frame.
    pub fn follow_remade_body(&mut self, old: Slot, new: Slot, shift: Vector) {
        if self.may_carry(old) {
            for rider in self.riders.iter_mut().filter(|rider| rider.carrier == old) {
                (rider.carrier, rider.grip.position) = (new, rider.grip.position - shift);
            }
            self.note_carrier(new);
        }
        if old != new {
            self.overlaps.follow(&self.bodies, old, new);
        }
    }

    /// Ends the overlaps of a body or sensor that is leaving the simulation. The next tick reports them.
    pub fn end_overlaps(&mut self, slot: Slot) {
        self.overlaps.remove(&self.bodies, slot, &mut self.pending_events);
    }

    pub fn may_carry(&self, slot: Slot) -> bool {
        self.carriers.binary_search(&slot.raw()).is_ok()
    }

    pub fn note_carrier(&mut self, slot: Slot) {
        if let Err(place) = self.carriers.binary_search(&slot.raw()) {
            self.carriers.insert(place, slot.raw());
        }
    }

    /// Wakes the island of a sleeping body. Its bodies join the end of the awake list.
    pub fn wake(&mut self, slot: Slot) {
        if let Status::Asleep { island } = self.bodies.body(slot).status {
            self.islands.wake(island, &mut self.bodies, &mut self.contacts);
        }
    }
}
