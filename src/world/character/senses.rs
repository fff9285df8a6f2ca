//! What a character feels around it. Platforms are felt where they will be at the end of the tick.

use super::collide::{Course, Line, RayQuestion, ShapeQuestion, SweepQuestion};
use super::math::{
    LengthScale, NO_SPIN, ONE, Pose, Real, Rotation, TWO, Vector, ZERO, direction, real, sin_cos, swirl, tolerance,
    turn,
};
use super::query::{NearestWhere, Scope, ask_body};
use super::shape::Convex;
use super::state::{Body, BodyId, BodyType, Kinematics, MaterialId, Traits};
use super::{CharacterDef, CharacterHit, Hit, Response, World};
use crate::Error;

/// In m/s. A platform that comes faster may be felt a tick late.
const FASTEST_PLATFORM: Real = real(50.0);
/// The most surfaces that one move ignores. It slides along any more.
const MOST_IGNORED: usize = 32;
/// The upward part of the normal of a slope of just over 1.5 radians.
pub const STEEPEST: Real = real(0.07);

/// The bodies that stop one character.
#[derive(Clone, Copy)]
pub struct Surroundings<'a> {
    pub world: &'a World,
    pub own: &'a Traits,
    pub mask: u32,
    pub unit: LengthScale,
    pub tick_length: Real,
    /// A projectile that is faster than this is in flight.
    pub flight_speed: Real,
    /// The body that it stood on at the start, which carries it even if it is dynamic.
    pub ground: BodyId,
    /// A body that is left out.
    pub except: BodyId,
}

impl Surroundings<'_> {
    /// How a body is taken to move during the tick.
    pub fn motion_of(&self, body: &Body, traits: &Traits) -> Kinematics {
        let tick = self.world.state.tick;
        // Another character that has not yet had its turn will stop for this one, so its old velocity means nothing.
        let awaits_its_move = body.driven_until == tick && tick > 0;
        let moves = traits.body_type == BodyType::Kinematic || traits.id == self.ground;
        if moves && !awaits_its_move { body.now } else { body.now.stilled() }
    }

    pub fn rotation_after(&self, motion: &Kinematics) -> Rotation {
        if motion.spin == NO_SPIN { motion.rotation } else { turn(motion.spin * self.tick_length) * motion.rotation }
    }

    fn pose_after(&self, body: &Body, traits: &Traits) -> Pose {
        let motion = self.motion_of(body, traits);
        traits.collider_pose(motion.center + motion.velocity * self.tick_length, self.rotation_after(&motion))
    }

    pub fn body(&self, id: BodyId) -> (&Body, &Traits) {
        let bodies = &self.world.state.bodies;
        let slot = bodies.slot_of(id).expect("a hit of this move names a live body");
        (bodies.body(slot), bodies.traits(slot))
    }

    /// The velocity of a body's surface, at a point where that will be at the end of the tick.
    pub fn velocity_at(&self, id: BodyId, point: Vector, normal: Vector) -> Vector {
        let (body, traits) = self.body(id);
        let motion = if traits.is_dynamic() { body.now } else { self.motion_of(body, traits) };
        let arm = point - motion.center - motion.velocity * self.tick_length;
        motion.velocity + swirl(motion.spin, arm) + conveyance(traits, &motion, arm, normal)
    }

    /// The first hit of a ray on one body.
    pub fn ray_on(&self, id: BodyId, line: Line, mut length: Real) -> Option<Hit> {
        let ((body, traits), mut first) = (self.body(id), None);
        ask_body(&ray(line), traits, &self.pose_after(body, traits), &mut length, &mut first);
        first
    }
}

/// The velocity along its own surface of a conveyor, at `arm` from its centre.
pub fn conveyance(traits: &Traits, motion: &Kinematics, arm: Vector, normal: Vector) -> Vector {
    let velocity = traits.surface_velocity.at(motion.rotation, arm);
    velocity - normal * normal.dot(velocity)
}

fn ray(line: Line) -> RayQuestion {
    RayQuestion { line, back_faces: false, from_inside: false }
}

impl Scope for Surroundings<'_> {
    #[inline]
    fn pose_of(&self, body: &Body, traits: &Traits) -> Option<Pose> {
        let is_obstacle = traits.id != self.own.id
            && traits.id != self.except
            && traits.filter.layers & self.mask != 0
            && !traits.sensor
            && self.own.heeds(traits)
            && !(traits.projectile && body.now.velocity.length() > self.flight_speed);
        is_obstacle.then(|| self.pose_after(body, traits))
    }

    fn moving_slack(&self) -> Option<Real> {
        Some(FASTEST_PLATFORM * self.unit * self.tick_length)
    }
}

/// A character's shape, with its judgement of what that touches.
pub struct Senses<'a> {
    pub around: Surroundings<'a>,
    pub def: &'a CharacterDef<'a>,
    /// Of unit length.
    pub up: Vector,
    /// These three are in the game's units. The first is the gap that it keeps, and the second [`tolerance::ON_SURFACE`].
    pub skin: Real,
    pub leeway: Real,
    /// How far a move may cut into the skin.
    pub graze: Real,
    /// The first response that was out of range.
    pub fault: Option<Error>,
    convex: Convex<'a>,
    rotation: Rotation,
    least_upward: Real,
    ignored: [(BodyId, Option<u32>, MaterialId); MOST_IGNORED],
    ignored_count: usize,
    respond: &'a mut dyn FnMut(&CharacterHit) -> Response,
}

/// How far a shape can go along a line.
pub struct Reach {
    pub position: Vector,
    /// Of the whole way, from 0 to 1.
    pub share: Real,
    pub touch: Option<CharacterHit>,
}

impl<'a> Senses<'a> {
    pub fn new(
        around: Surroundings<'a>,
        (def, up): (&'a CharacterDef<'a>, Vector),
        (convex, now): (Convex<'a>, &Kinematics),
        respond: &'a mut dyn FnMut(&CharacterHit) -> Response,
    ) -> Self {
        Self {
            around,
            def,
            up,
            skin: def.skin * around.unit,
            leeway: tolerance::ON_SURFACE * around.unit,
            graze: tolerance::SKIN_GRAZE * around.unit + now.rounding() * TWO * TWO,
            fault: None,
            convex,
            rotation: around.rotation_after(now),
            least_upward: sin_cos(def.max_slope).1 - tolerance::SLOPE_ROUNDING,
            ignored: [(BodyId::NONE, None, MaterialId::NONE); MOST_IGNORED],
            ignored_count: 0,
            respond,
        }
    }

    pub fn is_walkable(&self, normal: Vector) -> bool {
        normal.dot(self.up) >= self.least_upward
    }

    /// The part of a vector that is square to `up`.
    pub fn level(&self, v: Vector) -> Vector {
        v - self.up * self.up.dot(v)
    }

    /// Moves the shape from `start` by `motion`, up to the first surface that it does not ignore.
    pub fn reach(&mut self, start: Vector, motion: Vector) -> Reach {
        let free = Reach { position: start + motion, share: ONE, touch: None };
        let Some((direction, length)) = direction(motion) else { return free };
        let (skin, graze, unit) = (self.skin, self.graze, self.around.unit);
        let course = Course { start: self.pose_at(start), direction, skin, graze, from_inside: false, unit };
        let question = SweepQuestion { convex: self.convex, course, back_faces: false };
        loop {
            let mut first = NearestWhere(None, |hit: &Hit| !self.ignores(hit));
            self.around.world.survey(&question, &self.around, &mut { length }, &mut first);
            let Some(hit) = first.0 else { return free };
            if let touch @ Some(_) = self.judge(Hit { distance: skin, ..hit }) {
                return Reach { position: start + direction * hit.distance, share: hit.distance / length, touch };
            }
        }
    }

    /// The nearest surface with less than `gap` to the shape at `position`, of those that are `wanted`.
    pub fn nearest(
        &mut self,
        position: Vector,
        gap: Real,
        wanted: impl Fn(&Self, &Hit) -> bool,
    ) -> Option<CharacterHit> {
        let (pose, unit) = (self.pose_at(position), self.around.unit);
        let question = ShapeQuestion { convex: self.convex, pose, back_faces: false, unit };
        loop {
            let mut nearest = NearestWhere(None, |hit: &Hit| !self.ignores(hit) && wanted(self, hit));
            self.around.world.survey(&question, &self.around, &mut { gap }, &mut nearest);
            let hit = nearest.0?;
            if let touch @ Some(_) = self.judge(Hit { started_inside: hit.distance < ZERO, ..hit }) {
                return touch;
            }
        }
    }

    /// Whether there is anything within `depth` straight below a point.
    pub fn has_floor(&self, origin: Vector, mut depth: Real) -> bool {
        let mut floor = NearestWhere(None, |hit: &Hit| !self.ignores(hit));
        self.around.world.survey(&ray(Line { origin, direction: -self.up }), &self.around, &mut depth, &mut floor);
        floor.0.is_some()
    }

    fn pose_at(&self, center: Vector) -> Pose {
        self.around.own.collider_pose(center, self.rotation)
    }

    fn ignores(&self, hit: &Hit) -> bool {
        self.ignored[..self.ignored_count].contains(&(hit.body, hit.child, hit.material))
    }

    /// Asks the slope limit, the rules and then the game. `None` if the surface is from now on ignored.
    fn judge(&mut self, hit: Hit) -> Option<CharacterHit> {
        let layers = self.around.body(hit.body).1.filter.layers;
        let response = match self.def.rules.iter().find(|rule| rule.matches(&hit, layers, self.up)) {
            Some(rule) => rule.response,
            None if self.is_walkable(hit.normal) => Response::Stand,
            None => Response::Slide,
        };
        let touch = CharacterHit { hit, response, force: Vector::ZERO, force_point: hit.point };
        let chosen = (self.respond)(&touch);
        let response = match (chosen, chosen.check()) {
            (_, Err(error)) => {
                self.fault.get_or_insert(error);
                Response::Stop
            }
            (Response::Ignore, _) if self.ignored_count < MOST_IGNORED => {
                self.ignored[self.ignored_count] = (hit.body, hit.child, hit.material);
                self.ignored_count += 1;
                return None;
            }
            (Response::Ignore, _) => Response::Slide,
            (Response::Stand, _) if hit.normal.dot(self.up) < STEEPEST => Response::Slide,
            _ => chosen,
        };
        Some(CharacterHit { response, ..touch })
    }
}
