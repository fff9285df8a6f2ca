//! Puts a question to every body that could answer it, and collects the answers.

use super::Hit;
use super::World;
use super::collide::{Question, search_shape};
use super::math::{Guide, Pose, Real, STOP, ZERO, max};
use super::state::{Body, Slot, Traits};

/// Which bodies a search sees, and where they are.
pub trait Scope {
    /// The frame of a body's collider, or `None` if the body is left out.
    fn pose_of(&self, body: &Body, traits: &Traits) -> Option<Pose>;

    fn sees_level(&self) -> bool {
        true
    }

    /// How far a kinematic or dynamic body may be from where the index has it, or `None` if all are left out.
    fn moving_slack(&self) -> Option<Real>;

    fn sees_stuck_bodies(&self) -> bool {
        false
    }
}

/// What is kept of the hits. It may lower the limit, to spare the search those that it would not keep.
pub trait Collector {
    fn offer(&mut self, hit: Hit, limit: &mut Real);
}

/// The nearest.
impl Collector for Option<Hit> {
    #[inline]
    fn offer(&mut self, hit: Hit, limit: &mut Real) {
        if self.as_ref().is_none_or(|best| hit.order(best).is_lt()) {
            // Any overlap may be the deepest.
            (*self, *limit) = (Some(hit), max(hit.distance, ZERO));
        }
    }
}

/// Whether there is one.
impl Collector for bool {
    #[inline]
    fn offer(&mut self, _hit: Hit, limit: &mut Real) {
        (*self, *limit) = (true, STOP);
    }
}

/// All of them.
impl Collector for Vec<Hit> {
    #[inline]
    fn offer(&mut self, hit: Hit, _limit: &mut Real) {
        self.push(hit);
    }
}

/// The nearest of those that pass a test.
pub struct NearestWhere<F>(pub Option<Hit>, pub F);

impl<F: Fn(&Hit) -> bool> Collector for NearestWhere<F> {
    #[inline]
    fn offer(&mut self, hit: Hit, limit: &mut Real) {
        if self.1(&hit) {
            self.0.offer(hit, limit);
        }
    }
}

impl World {
    /// Offers `collector` every answer within `limit`, in no meaningful order.
    #[inline]
    pub(in super::super) fn survey(
        &self,
        question: &impl Question,
        scope: &impl Scope,
        limit: &mut Real,
        collector: &mut impl Collector,
    ) {
        let bodies = &self.state.bodies;
        let guide = question.guide(*limit, ZERO);
        let mut ask = |slot: Slot, limit: &mut Real| {
            let (body, traits) = (bodies.body(slot), bodies.traits(slot));
            let Some(pose) = scope.pose_of(body, traits) else { return };
            // The index holds a moving body's whole path over the last tick.
            if slot.is_static() || guide.rank(&traits.collider.bounds(&pose)) <= *limit {
                ask_body(question, traits, &pose, limit, collector);
            }
        };
        if scope.sees_level() {
            self.index.search_level(&guide, limit, &mut ask);
        }
        match scope.moving_slack() {
            Some(slack) if slack == ZERO => self.index.search_moving(bodies, &guide, limit, &mut ask),
            Some(slack) => self.index.search_moving(bodies, &question.guide(*limit, slack), limit, &mut ask),
            None => {}
        }
        if scope.sees_stuck_bodies() {
            self.state.riders.iter().for_each(|rider| ask(rider.body, limit));
        }
    }
}

/// Offers `collector` the answers of one body, whose collider is at `pose`.
#[inline]
pub fn ask_body(
    question: &impl Question,
    body: &Traits,
    pose: &Pose,
    limit: &mut Real,
    collector: &mut impl Collector,
) {
    search_shape(&body.collider, pose, question, limit, &mut |place, finding, limit| {
        collector.offer(Hit::new(body, &place, &finding), limit);
    });
}
