//! The energy monitor.
//!
//! Over a tick, an island's kinetic energy should change by the work of gravity and forces along its real paths, give
//! or take what else can act on it. For those others there are bounds from mechanics: an impulse `P` does no more work
//! than `P` times the greatest speed of its point, and friction is at most `μ P`. So a contact can lose what its
//! closing and slipping speeds allow, but can add energy only through a surface that is moved from outside. A joint is
//! alike, with its motors and springs counted as outside. What lies beyond these bounds is unexplained, and the ratio
//! is `1 + unexplained / energy at the start`.

use super::World;
use super::collide::Stage;
use super::impact::{Motion, Timeline};
use super::math::{
    DIMENSIONS, HALF, HUGE, ONE, Real, TWO, Vector, ZERO, check, max, moment, real, spin_rate, swirl, to_f64,
};
use super::solver::{Linkage, UnionFind};
use super::state::{
    Bodies, Body, Event, EventKind, Joint, Joules, Kinematics, Log, Manifold, Slot, Traits, Transfer, WorldDef, joules,
};
use crate::Result;

/// The energy monitor's settings.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct EnergyMonitor {
    /// A lower ratio is reported. From 0 to 1; the default is 0.9.
    pub low: Real,
    /// A higher ratio is reported. From 1 to 1,000; the default is 1.1.
    pub high: Real,
    /// Joules for each kilogram that every island is taken to start a tick with, besides its kinetic energy, so that
    /// one at rest has a ratio. From 0.0001 to 1,000,000; the default is 1, which is a fall of 10 cm.
    pub base_energy: Real,
}

impl Default for EnergyMonitor {
    fn default() -> Self {
        Self { low: real(0.9), high: real(1.1), base_energy: ONE }
    }
}

impl World {
    /// Starts or stops the monitor, which raises [`EventKind::EnergyOutOfBand`]. It changes no result.
    pub fn set_energy_monitor(&mut self, monitor: Option<&EnergyMonitor>) -> Result<()> {
        if let Some(monitor) = monitor {
            check::within("low", monitor.low, ZERO, ONE)?;
            check::within("high", monitor.high, ONE, real(1000.0))?;
            check::within("base_energy", monitor.base_energy, real(1e-4), real(1e6))?;
        }
        (self.work.audit.monitor, self.log.ledger.is_open) = (monitor.copied(), monitor.is_some());
        Ok(())
    }

    /// The monitor's settings, if it is on.
    pub fn energy_monitor(&self) -> Option<&EnergyMonitor> {
        self.work.audit.monitor.as_ref()
    }
}

/// The tick of one body, and later of its island.
#[derive(Clone, Copy, Default)]
struct Account {
    start: Joules,
    /// The change of kinetic energy, less the work of gravity and forces.
    residual: Joules,
    most_gain: Joules,
    most_loss: Joules,
    is_closed: bool,
}

/// The extremes of one body's motion in the tick.
#[derive(Clone, Copy)]
struct Extremes {
    end: Kinematics,
    offset: Vector,
    speed: Real,
    spin: Real,
    /// The most that impacts changed the speed of a point of its surface.
    jolt: Real,
}

#[derive(Default)]
pub struct Audit {
    pub monitor: Option<EnergyMonitor>,
    /// These three are by awake index.
    extremes: Vec<Extremes>,
    accounts: Vec<Account>,
    sets: UnionFind,
    /// The keys and awake indices of the dynamic bodies, sorted.
    order: Vec<(u64, usize)>,
    joints: Vec<(u64, u32)>,
}

impl Audit {
    /// Checks a tick whose impacts are over, before its new pairs are admitted and its bodies are moved.
    #[inline]
    pub fn check(&mut self, state: &Stage, timeline: &Timeline, log: &mut Log) {
        if let Some(monitor) = self.monitor {
            self.follow_paths(&state.bodies, timeline);
            self.enter_contacts(state, &mut log.ledger.transfers);
            state.joints.list_active(&state.bodies, &mut self.joints);
            let joints = self.joints.iter().map(|&(_, joint)| self.joint_transfer(state, &state.joints[joint]));
            log.ledger.transfers.extend(joints);
            self.add_up(state, timeline, &monitor, &log.ledger.transfers);
            self.report(&state.bodies, timeline, &monitor, log);
        }
    }

    fn follow_paths(&mut self, bodies: &Bodies, timeline: &Timeline) {
        let starts = bodies.awake().iter().map(|&slot| bodies.body(slot).now);
        self.extremes.clear();
        self.extremes.extend(starts.map(|end| Extremes {
            end,
            offset: Vector::ZERO,
            speed: ZERO,
            spin: ZERO,
            jolt: ZERO,
        }));
        let last = bodies
            .awake()
            .iter()
            .zip(&timeline.tracks)
            .map(|(&slot, track)| (slot, track.motion, timeline.tick_length));
        for (slot, motion, until) in timeline.past.iter().copied().chain(last) {
            if let Some(place) = bodies.body(slot).awake_index() {
                self.extremes[place].follow(&motion, until, bodies.traits(slot));
            }
        }
    }

    /// Enters the lasting contacts, with those that were solved again after an impact.
    fn enter_contacts(&self, state: &Stage, transfers: &mut Vec<Transfer>) {
        let (bodies, contacts) = (&state.bodies, &state.contacts);
        for pair in contacts.pairs.iter().chain(&contacts.arrivals) {
            let slots = [pair.a.slot(), pair.b.slot()];
            let pushed = contacts.manifolds[pair.manifolds()].iter().filter(|manifold| manifold.impulse() > ZERO);
            transfers.extend(pushed.map(|manifold| self.transfer(bodies, slots, manifold, &state.settings)));
        }
    }

    fn transfer(&self, bodies: &Bodies, slots: [Slot; 2], manifold: &Manifold, settings: &WorldDef) -> Transfer {
        let (own, traits) = (slots.map(|slot| bodies.body(slot)), slots.map(|slot| bodies.traits(slot)));
        let (starts, ends) = (own.map(|body| &body.now), own.map(|body| self.end_of(body)));
        let unseen = self.unseen_speed(own[0], traits[0], settings) + self.unseen_speed(own[1], traits[1], settings);
        let (normal, (friction, resistance)) = (starts[1].rotation * manifold.normal(), manifold.greatest_friction());
        let (mut closing, mut slip, mut turning, mut outside) = (ZERO, ZERO, ZERO, ZERO);
        for index in 0..manifold.count() {
            let arm = manifold.locate(index, starts[0], starts[1]).0;
            let arms = [arm, arm + (starts[0].center - starts[1].center)];
            let [belt_a, belt_b] =
                [0, 1].map(|side| traits[side].surface_velocity.at(starts[side].rotation, arms[side]));
            for states in [starts, ends] {
                let spins = [0, 1].map(|side| traits[side].felt_spin(states[side].spin));
                let [a, b] = [0, 1].map(|side| states[side].velocity + swirl(spins[side], arms[side]));
                let moved = if traits[1].is_dynamic() { Vector::ZERO } else { b };
                closing = max(closing, normal.dot(b - a));
                slip = max(slip, spin_rate(moment(normal, a + belt_a - b - belt_b)));
                turning = max(turning, spin_rate(spins[0] - spins[1]));
                outside = max(
                    outside,
                    normal.dot(moved).abs() + friction * spin_rate(moment(normal, moved + belt_b - belt_a)),
                );
            }
        }
        let impulse = manifold.impulse();
        let loss = joules([impulse, closing + unseen])
            + joules([impulse, friction, slip + unseen])
            + joules([impulse, resistance, traits[0].reach, turning]);
        Transfer { bodies: slots, outside_work: joules([impulse, outside]), loss }
    }

    fn joint_transfer(&self, state: &Stage, joint: &Joint) -> Transfer {
        let (bodies, (base, body)) = (&state.bodies, joint.slots(&state.bodies));
        let (slots, linkage) = ([base, Some(body)], Linkage::of(joint, bodies, state.settings.length_scale));
        let state_of = |slot: Option<Slot>, is_end: bool| match slot.map(|slot| bodies.body(slot)) {
            Some(body) => *if is_end { self.end_of(body) } else { &body.now },
            None => Linkage::ground(joint),
        };
        let (mut unseen, mut unseen_spin) = (ZERO, ZERO);
        for (body, traits) in slots.into_iter().flatten().map(|slot| (bodies.body(slot), bodies.traits(slot))) {
            let speed = self.unseen_speed(body, traits, &state.settings);
            (unseen, unseen_spin) = (unseen + speed, unseen_spin + speed / traits.reach);
        }
        let (mut outside_work, mut loss) = (Joules::default(), Joules::default());
        for ends in [false, true].map(|is_end| slots.map(|slot| state_of(slot, is_end))) {
            let is_driver = |side: usize| slots[side].is_some_and(|slot| !bodies.traits(slot).is_dynamic());
            let drivers = [0, 1].map(|side| if is_driver(side) { ends[side] } else { ends[side].stilled() });
            for (index, (gauge, freedom)) in linkage.measure(&ends, true).iter().zip(joint.kind.freedoms()).enumerate()
            {
                let (impulse, unseen) =
                    if index < DIMENSIONS { (joint.strain.0, unseen) } else { (joint.strain.1, unseen_spin) };
                let own = joules([impulse, gauge.speed(&ends).abs() + unseen]);
                if !freedom.is_locked() && (freedom.motor.is_some() || freedom.spring.is_some()) {
                    outside_work += own;
                } else if freedom.limits.is_some() {
                    loss += own;
                }
                outside_work += joules([impulse, gauge.speed(&drivers).abs()]);
            }
        }
        Transfer { bodies: [body, base.unwrap_or(body)], outside_work, loss }
    }

    fn end_of<'a>(&'a self, body: &'a Body) -> &'a Kinematics {
        body.awake_index().map_or(&body.now, |place| &self.extremes[place].end)
    }

    /// How much faster than at either end of the tick impacts and forces may have made a body's surface move.
    fn unseen_speed(&self, body: &Body, traits: &Traits, settings: &WorldDef) -> Real {
        let jolt = body.awake_index().map_or(ZERO, |place| self.extremes[place].jolt);
        steady_pull(body, traits, settings).length() * settings.tick_length() + jolt
    }

    /// Leaves each island's account at its root.
    fn add_up(&mut self, state: &Stage, timeline: &Timeline, monitor: &EnergyMonitor, transfers: &[Transfer]) {
        let bodies = &state.bodies;
        let place_of = |slot: Slot| bodies.body(slot).awake_index().filter(|_| bodies.traits(slot).is_dynamic());
        self.sets.reset(bodies.awake().len());
        for transfer in transfers {
            if let [Some(a), Some(b)] = transfer.bodies.map(place_of) {
                self.sets.join(a, b);
            }
        }
        self.accounts.clear();
        self.accounts.resize(bodies.awake().len(), Account::default());
        self.order.clear();
        self.order.extend(bodies.awake().iter().filter_map(|&slot| Some((bodies.traits(slot).key, place_of(slot)?))));
        self.order.sort_unstable();
        let metre = ONE * state.settings.length_scale;
        for &(_, place) in &self.order {
            let (slot, account) = (bodies.awake()[place], &mut self.accounts[self.sets.root(place)]);
            let traits = bodies.traits(slot);
            account.add(bodies.body(slot), traits, &self.extremes[place], &state.settings);
            account.start += joules([traits.mass, monitor.base_energy, metre, metre]);
            if timeline.tracks[place].motion.start == Timeline::NEVER {
                // It stuck, and took its energy out of the simulation.
                account.most_loss = Joules::INFINITY;
            }
        }
        for transfer in transfers {
            if let Some(place) = transfer.bodies.into_iter().find_map(place_of) {
                let account = &mut self.accounts[self.sets.root(place)];
                account.most_gain += transfer.outside_work;
                account.most_loss += transfer.outside_work + transfer.loss;
            }
        }
    }

    fn report(&mut self, bodies: &Bodies, timeline: &Timeline, monitor: &EnergyMonitor, log: &mut Log) {
        for &(_, place) in &self.order {
            let account = &mut self.accounts[self.sets.root(place)];
            if std::mem::replace(&mut account.is_closed, true) {
                continue;
            }
            let ratio = account.ratio();
            if ratio < monitor.low || ratio > monitor.high {
                let (traits, point) = (bodies.traits(bodies.awake()[place]), self.extremes[place].end.center);
                let event = Event::of(EventKind::EnergyOutOfBand, timeline.tick_length, traits, point);
                log.events.push(Event { amount: ratio, ..event });
                log.report.energy_faults += 1;
            }
        }
    }
}

impl Extremes {
    fn follow(&mut self, motion: &Motion, until: Real, traits: &Traits) {
        let (from, to) = (motion.from, motion.at(until, traits));
        self.jolt += (from.velocity - self.end.velocity).length() + spin_rate(from.spin - self.end.spin) * traits.reach;
        self.speed = max(self.speed, max(from.velocity.length(), to.velocity.length()));
        self.spin = max(self.spin, max(spin_rate(from.spin), spin_rate(to.spin)));
        self.offset += motion.offset_at(max(until, motion.start));
        self.end = to;
    }
}

impl Account {
    fn add(&mut self, body: &Body, traits: &Traits, path: &Extremes, settings: &WorldDef) {
        let (flight, mass, duration) = (&traits.flight, traits.mass, settings.tick_length());
        let [(moving, turning), (last_moving, last_turning)] = [&body.now, &path.end].map(|at| kinetic(traits, at));
        let pull = steady_pull(body, traits, settings);
        let work: Joules = (0..DIMENSIONS).map(|axis| joules([mass, pull[axis], path.offset[axis]])).sum();
        self.start += moving + turning;
        self.residual += (last_moving + last_turning) - (moving + turning) - work;

        // The air takes energy, and gives no more than its force times the speed of the wind.
        let (wind, spin) = (settings.wind.length(), if traits.cosmetic_spin { ZERO } else { path.spin });
        let through_air = path.speed + wind;
        let air = joules([flight.linear_drag + flight.magnus * spin, through_air])
            + joules([flight.quadratic_drag, through_air, through_air]);
        let outside = air * joules([mass, wind, duration]) + joules([spin_rate(body.torque), spin, duration]);
        self.most_gain += outside;
        self.most_loss += outside
            + (joules([flight.linear_drag, through_air]) + joules([flight.quadratic_drag, through_air, through_air]))
                * joules([mass, through_air, duration])
            + joules([mass, flight.linear_damping, path.speed, path.speed, duration])
            + (turning + last_turning) * joules([TWO, flight.angular_damping, duration]);
    }

    fn ratio(&self) -> Real {
        let unexplained = match self.residual {
            residual if residual > self.most_gain => residual - self.most_gain,
            residual if residual < -self.most_loss => residual + self.most_loss,
            _ => return ONE,
        };
        match unexplained / self.start {
            share if share <= to_f64(-ONE) => ZERO,
            share if share < to_f64(HUGE) => ONE + real(share),
            _ => HUGE,
        }
    }
}

/// The acceleration that gravity and the caller's force give.
fn steady_pull(body: &Body, traits: &Traits, settings: &WorldDef) -> Vector {
    let gravity = if traits.is_dynamic() {
        traits.flight.gravity_in(settings) * traits.flight.gravity_scale
    } else {
        Vector::ZERO
    };
    gravity + body.force * traits.inverse_mass
}

/// The energies of a body's movement and of its spin.
fn kinetic(traits: &Traits, at: &Kinematics) -> (Joules, Joules) {
    let speed = at.velocity.length();
    let swing = spin_rate(traits.inertia.unscale(at.rotation, ONE, traits.felt_spin(at.spin)));
    (joules([HALF, traits.mass, speed, speed]), joules([HALF, traits.mass, swing, swing]))
}
