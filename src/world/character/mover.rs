//! One move, stage by stage.

use super::footing::Ground;
use super::math::{HALF, NO_SPIN, ONE, Real, TWO, Vector, ZERO, direction, max, spin_about, swirl, tolerance, turn};
use super::planes::{MOST_PLANES, Planes};
use super::query::Scope;
use super::senses::{STEEPEST, Senses, conveyance};
use super::state::BodyId;
use super::{CharacterHit, CharacterMove, CharacterState, Footing, Hit, Response};

/// The most overlaps that one move gets out of. Any others wait for the next.
const MOST_RECOVERIES: usize = 6;

pub struct Mover<'a> {
    pub senses: Senses<'a>,
    pub position: Vector,
    pub velocity: Vector,
    /// What it walks on, as far as is known so far.
    pub ground: Option<Ground>,
    pub out: &'a mut CharacterMove,
}

impl Mover<'_> {
    pub fn run(&mut self, before: &CharacterState) -> CharacterState {
        let up = self.senses.up;
        let carried = self.ride(before);
        if self.velocity.dot(up) > tolerance::TAKE_OFF_SPEED * self.senses.around.unit {
            self.ground = None;
        }
        if let Some(downhill) = self.downhill(before) {
            self.velocity += downhill * max(before.slip - downhill.dot(self.velocity), ZERO);
        }
        let wish = self.velocity;
        self.recover();
        self.travel();
        let (footing, support) = self.settle(carried.unwrap_or(Vector::ZERO));
        self.choose_forces(wish + carried.unwrap_or(Vector::ZERO), support.filter(|_| footing == Footing::Ground));

        let mut after = CharacterState { velocity: self.velocity, footing, ..CharacterState::default() };
        if let Some(Ground { body, point, normal, material }) = support {
            after.ground_key = self.senses.around.body(body).1.key;
            (after.ground_point, after.ground_normal, after.ground_material) = (point, normal, material);
            after.ground_velocity = self.senses.around.velocity_at(body, point, normal);
        }
        match (carried, after.is_grounded()) {
            (Some(carried), false) if self.senses.def.inherit_velocity => after.velocity += carried,
            (None, true) if self.senses.def.inherit_velocity => after.velocity -= after.ground_velocity,
            _ => {}
        }
        if after.is_grounded() {
            after.velocity = self.senses.level(after.velocity);
        }
        after.slip = self.downhill(&after).map_or(ZERO, |downhill| max(downhill.dot(after.velocity), ZERO));
        after
    }

    /// The level direction down a steep surface.
    fn downhill(&self, state: &CharacterState) -> Option<Vector> {
        let slope = direction(self.senses.level(state.ground_normal)).filter(|_| state.footing == Footing::Steep)?;
        (slope.1 > tolerance::FLAT_SEAM).then_some(slope.0)
    }

    /// Goes along with the ground, if the last move ended on some and that is still near. Gives the ground's velocity.
    fn ride(&mut self, before: &CharacterState) -> Option<Vector> {
        let (around, up) = (self.senses.around, self.senses.up);
        let bodies = &around.world.state.bodies;
        let slot = bodies.find(before.ground_key).filter(|_| before.is_grounded())?;
        let (body, traits) = (bodies.body(slot), bodies.traits(slot));
        let normal = direction(before.ground_normal).filter(|(normal, _)| normal.dot(up) >= STEEPEST)?.0;
        let height = self.position - before.ground_point;
        let is_near = height.length() <= (around.own.reach + self.senses.skin) * TWO;
        if !is_near || body.is_disabled() || around.pose_of(body, traits).is_none() {
            return None;
        }
        self.senses.around.ground = traits.id;
        let motion = self.senses.around.motion_of(body, traits);
        let arm = self.position - up * up.dot(height) - motion.center;
        let swing = if motion.spin == NO_SPIN { arm } else { turn(motion.spin * around.tick_length) * arm } - arm;
        let drift = conveyance(traits, &motion, arm, normal);
        let carry = (motion.velocity + drift) * around.tick_length + swing;

        self.senses.around.except = traits.id;
        self.shift(carry);
        self.senses.around.except = BodyId::NONE;
        self.out.turn = spin_about(motion.spin, up) * around.tick_length;
        let (point, material) = (before.ground_point + carry, before.ground_material);
        self.ground = Some(Ground { body: traits.id, point, normal, material });
        Some(motion.velocity + drift + swirl(motion.spin, arm + swing))
    }

    /// Gets its skin clear of what has come into it. It is swept on the way, so nothing forces it through a wall.
    fn recover(&mut self) {
        let Senses { skin, leeway, up, .. } = self.senses;
        // The normal and a point of each surface that it cannot get away from. The edges in such a one are no way out.
        let mut blocked = [(Vector::ZERO, Vector::ZERO); MOST_RECOVERIES];
        for round in 0..MOST_RECOVERIES {
            let is_blocked = |hit: &Hit| {
                blocked[..round].iter().any(|&(normal, point)| {
                    normal.dot(hit.normal) > tolerance::STEEP && normal.dot(hit.point - point) <= leeway
                })
            };
            // A loose body that leans on a character rests inside the skin, and must not drive it along.
            let pushes = |senses: &Senses, hit: &Hit| {
                !is_blocked(hit) && (senses.is_walkable(hit.normal) || !senses.around.body(hit.body).1.is_dynamic())
            };
            let Some(touch) = self.senses.nearest(self.position, skin - self.senses.graze * HALF, pushes) else {
                return;
            };
            self.note(touch);
            let (Hit { normal, distance: gap, .. }, start) = (touch.hit, self.position);
            // Ground lifts it straight up, so that it does not creep downhill.
            let way_out = if touch.response == Response::Stand { up / normal.dot(up) } else { normal };
            self.shift(way_out * (skin - gap));
            let gained = normal.dot(self.position - start);
            if gained < (skin - gap) * HALF {
                blocked[round] = (normal, touch.hit.point);
                self.out.is_crushed |= gap + gained < -leeway;
            }
        }
    }

    /// Is moved by something else, and slides along whatever is in the way.
    fn shift(&mut self, motion: Vector) {
        let (mut planes, mut left) = (Planes::default(), ONE);
        for _ in 0..MOST_PLANES {
            let reach = self.senses.reach(self.position, planes.clip(motion) * left);
            (self.position, left) = (reach.position, left * (ONE - reach.share));
            let Some(touch) = reach.touch else { return };
            self.note(touch);
            planes.add(touch.hit.normal);
        }
    }

    /// Moves by its own velocity. On the ground it keeps its level speed and follows the slope.
    fn travel(&mut self) {
        let up = self.senses.up;
        let (mut planes, mut wish, mut left) = (Planes::default(), self.velocity, self.senses.around.tick_length);
        for _ in 0..MOST_PLANES {
            let velocity = self.allow(wish, &planes);
            if velocity.length() * left < tolerance::LEAST_MOVE * self.senses.around.unit {
                return;
            }
            let reach = self.senses.reach(self.position, velocity * left);
            (self.position, left) = (reach.position, left * (ONE - reach.share));
            let Some(touch) = reach.touch else { return };
            self.note(touch);
            let (normal, upward) = (touch.hit.normal, touch.hit.normal.dot(up));
            match touch.response {
                Response::Stand => self.ground = Some(Ground::at(&touch.hit)),
                Response::Stop => (wish, left) = (Vector::ZERO, ZERO),
                Response::Launch(velocity) => {
                    (wish, self.ground, planes) = (velocity, None, Planes::default());
                    planes.add(normal);
                }
                response => {
                    if response == Response::Slide
                        && let Some(share) = self.step_over(normal, self.velocity * left)
                    {
                        left *= ONE - share;
                        continue;
                    }
                    planes.add(normal);
                    if self.ground.is_none() {
                        self.out.hit_ceiling |= wish.dot(up) > ZERO && self.senses.is_walkable(-normal);
                        wish = self.without_climb(wish, normal, upward);
                    }
                }
            }
        }
        self.allow(wish, &planes);
    }

    /// Keeps the part of `wish` that the planes allow as its velocity, and gives that as it runs along the ground.
    fn allow(&mut self, wish: Vector, planes: &Planes) -> Vector {
        let up = self.senses.up;
        let Some(Ground { normal, .. }) = self.ground else {
            self.velocity = planes.clip(wish);
            return self.velocity;
        };
        self.velocity = planes.as_walls(normal, up).clip(self.senses.level(wish));
        self.velocity - up * (normal.dot(self.velocity) / normal.dot(up))
    }

    /// `wish` without the level part that would drive it up a steep slope.
    fn without_climb(&self, wish: Vector, normal: Vector, upward: Real) -> Vector {
        match direction(self.senses.level(normal)) {
            Some((away, _)) if upward > ZERO && away.dot(wish) < ZERO => wish - away * away.dot(wish),
            _ => wish,
        }
    }

    /// Lists a surface, unless it is there already.
    pub fn note(&mut self, touch: CharacterHit) {
        let (new, hits) = (&touch.hit, &mut self.out.hits);
        let is_same = |Hit { body, child, material, normal, .. }: Hit| {
            (body, child, material) == (new.body, new.child, new.material)
                && normal.dot(new.normal) > tolerance::SAME_SURFACE
        };
        if !hits.iter().any(|old| is_same(old.hit)) {
            hits.push(touch);
        }
    }
}
