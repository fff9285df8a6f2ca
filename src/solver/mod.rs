//! Lasting contact, by projection.
//!
//! A tick is cut into sub-steps. In each, one pass of sequential impulses projects the velocities onto the contact
//! and friction cones, starting from the impulses of the sub-step before. Many short steps with one pass each make a
//! stack far stiffer than one long step with as many passes (Macklin et al., "Small Steps in Physics Simulation", 2019).
//! Overlap is then removed by moving the bodies, shared by inverse mass. That changes no velocity, so it adds no
//! kinetic energy, and it cannot feed back through the warm start and shake a tall stack.
//!
//! The unknowns are each body's *changes* of velocity since the start, with spin scaled by the root of the inertia.
//! The Jacobians are fixed for the tick, so starting from the last impulses is the same as repeating each body's last
//! change of velocity: only the first sub-step needs a pass to warm start.

use super::{math, state};

mod batch;
mod colouring;
mod kernel;
mod position;
mod prepare;
mod union_find;
mod velocity;

pub(crate) use union_find::UnionFind;

use crate::Simd;
use colouring::{Colouring, Link};
use kernel::Job;
use math::lanes::{LaneBuffer, Row};
use math::{Mat3, Real, Vec3, ZERO, from_int, widths};
use state::{Kinematics, Manifold, SolverSettings, Traits};

/// The rows of a body's record.
mod body_rows {
    /// The centre; the last entry of the turn response; the rotation.
    pub const POSE: usize = 0;
    /// The velocity and the spin at the start.
    pub const MOTION: usize = 1;
    /// The other entries of the turn response, column by column.
    pub const RESPONSE: usize = 2;
    /// The inverse mass along each axis.
    pub const MASS: usize = 3;
}

/// A linear and an angular vector of one body, in one row.
type Twist = [Row; 1];

fn twist(linear: Vec3, angular: Vec3) -> Twist {
    [Row([linear.x, linear.y, linear.z, angular.x, angular.y, angular.z, ZERO, ZERO])]
}

fn untwist([Row(row)]: &Twist) -> (Vec3, Vec3) {
    // Adding zero makes all zeros positive. Their signs alone can depend on which contacts shared a batch.
    (Vec3::new(row[0], row[1], row[2]) + Vec3::ZERO, Vec3::new(row[3], row[4], row[5]) + Vec3::ZERO)
}

/// The stretch of time to solve.
#[derive(Clone, Copy)]
pub(crate) struct Span<'a> {
    pub duration: Real,
    /// The length of a whole tick. Stored loads are impulses for one of its sub-steps.
    pub tick_length: Real,
    pub settings: &'a SolverSettings,
    pub simd: Simd,
}

/// How a supported body moves over the span.
#[derive(Clone, Copy)]
pub(crate) struct Outcome {
    pub offset: Vec3,
    /// As a rotation vector.
    pub turn: Vec3,
    pub velocity: Vec3,
    pub spin: Vec3,
}

/// One problem: add bodies and contacts, solve, and read the outcomes. Its memory is kept for the next.
#[derive(Default)]
pub(crate) struct Solver {
    records: Vec<[Row; 4]>,
    /// The change of velocity that gravity and the air would make over the whole span.
    drifts: Vec<Twist>,
    yields: Vec<bool>,
    pushed: Vec<bool>,
    links: Vec<Link>,
    colouring: Colouring,
    motion: kernel::BodyMotion,
    batches: LaneBuffer,
    duration: Real,
}

impl Solver {
    pub fn clear(&mut self) {
        self.records.clear();
        self.drifts.clear();
        self.yields.clear();
        self.links.clear();
    }

    pub fn contact_count(&self) -> usize {
        self.links.len()
    }

    /// Adds a body that contacts move. `drift` is how its velocity and spin would change without them.
    #[inline]
    pub fn add_body(&mut self, traits: &Traits, at: &Kinematics, drift: (Vec3, Vec3)) -> u32 {
        let scaled_spin = if drift.1 == Vec3::ZERO || traits.cosmetic_spin {
            Vec3::ZERO
        } else {
            traits.inertia.unscale(at.rotation, traits.inverse_mass_root, drift.1)
        };
        let response = traits.contact_response(at.rotation, traits.inverse_mass_root);
        self.add(
            traits,
            at,
            traits.linear_freedom() * traits.inverse_mass,
            &response,
            twist(drift.0, scaled_spin),
            true,
        )
    }

    /// Adds a body that keeps its velocity.
    #[inline]
    pub fn add_obstacle(&mut self, traits: &Traits, at: &Kinematics) -> u32 {
        self.add(traits, at, Vec3::ZERO, &Mat3::ZERO, [Row::ZERO], false)
    }

    #[inline]
    fn add(&mut self, traits: &Traits, at: &Kinematics, mass: Vec3, s: &Mat3, drift: Twist, yields: bool) -> u32 {
        let (c, q, [x, y, z]) = (at.center, at.rotation, [s.x_axis, s.y_axis, s.z_axis]);
        self.records.push([
            Row([c.x, c.y, c.z, z.z, q.x, q.y, q.z, q.w]),
            twist(at.velocity, traits.felt_spin(at.spin))[0],
            Row([x.x, x.y, x.z, y.x, y.y, y.z, z.x, z.y]),
            twist(mass, Vec3::ZERO)[0],
        ]);
        self.drifts.push(drift);
        self.yields.push(yields);
        self.records.len() as u32 - 1
    }

    /// Contacts must be added in key order.
    #[inline]
    pub fn add_contact(&mut self, a: u32, b: u32, index: usize, manifold: &Manifold) {
        self.links.push(Link { a, b, manifold: index as u32, points: manifold.count() as u8 });
    }

    /// Solves the contacts, and leaves their new loads in `manifolds`.
    pub fn solve(&mut self, manifolds: &mut [Manifold], span: Span<'_>) {
        self.duration = span.duration;
        self.pushed.clear();
        self.pushed.resize(self.records.len(), false);
        if self.links.is_empty() {
            return;
        }
        self.colouring.sort(&self.links, &self.yields);
        // Every width gives the same bits, so the choice is only one of speed.
        let simd = if self.links.len() < 2 * self.colouring.colour_count() { Simd::Scalar } else { span.simd };
        let whole = span.settings.passes as i32;
        let share = from_int(whole) * (span.duration / span.tick_length);
        let steps = (whole - math::to_int(from_int(whole) - share)).max(1);
        let job = Job {
            records: &self.records,
            drifts: &self.drifts,
            colouring: &mut self.colouring,
            motion: &mut self.motion,
            buffer: &mut self.batches,
            manifolds: Manifold::records(manifolds),
            span,
            steps,
            load_scale: share / from_int(steps),
        };
        widths::dispatch(simd, job);
        for link in self.links.iter().filter(|link| manifolds[link.manifold as usize].impulse() > ZERO) {
            (self.pushed[link.a as usize], self.pushed[link.b as usize]) = (true, true);
        }
    }

    /// How a body moves, unless no contact pushed it, so that it is free to follow its true path.
    #[inline]
    pub fn outcome(&self, body: u32) -> Option<Outcome> {
        let body = body as usize;
        let (extra_offset, extra_turn) = untwist(self.motion.travel.get(body).filter(|_| self.pushed[body])?);
        let (extra_velocity, extra_spin) = untwist(&self.motion.change[body]);
        let record = &self.records[body];
        let (velocity, spin) = untwist(&[record[body_rows::MOTION]]);
        let (s, last) = (&record[body_rows::RESPONSE].0, record[body_rows::POSE].0[3]);
        let response =
            Mat3::from_cols(Vec3::new(s[0], s[1], s[2]), Vec3::new(s[3], s[4], s[5]), Vec3::new(s[6], s[7], last));
        Some(Outcome {
            offset: velocity * self.duration + extra_offset,
            turn: spin * self.duration + response * extra_turn,
            velocity: velocity + extra_velocity,
            spin: spin + response * extra_spin,
        })
    }
}
