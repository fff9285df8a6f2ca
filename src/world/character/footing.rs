//! Finding the ground, and stepping up onto it.

use super::collide::Line;
use super::math::{Real, TWO, Vector, ZERO, capped_ratio, direction, max, min, real, tolerance};
use super::mover::Mover;
use super::planes::Planes;
use super::senses::STEEPEST;
use super::state::{BodyId, MaterialId};
use super::{CharacterHit, Footing, Hit, Response};

/// The search for ground slides past this many steep surfaces, which is enough for a corner.
const MOST_DEFLECTIONS: usize = 3;

#[derive(Clone, Copy)]
pub struct Ground {
    pub body: BodyId,
    pub point: Vector,
    pub normal: Vector,
    pub material: MaterialId,
}

impl Ground {
    pub fn at(hit: &Hit) -> Self {
        Self { body: hit.body, point: hit.point, normal: hit.normal, material: hit.material }
    }
}

impl Mover<'_> {
    /// Finds what it ends on. If it was walking, it follows ground that has dropped away. `carried` is the velocity of
    /// the ground that it started on.
    pub fn settle(&mut self, carried: Vector) -> (Footing, Option<Ground>) {
        let (up, touching) = (self.senses.up, self.senses.graze + self.senses.leeway);
        let is_walking = self.ground.is_some();
        let mut depth = touching + if is_walking { self.senses.def.snap_distance } else { ZERO };
        let (mut position, mut planes, mut steep) = (self.position, Planes::default(), None);
        for _ in 0..=MOST_DEFLECTIONS {
            let down = planes.clip(-up);
            let reach = self.senses.reach(position, down * capped_ratio(depth, -down.dot(up), depth * TWO));
            let Some(touch) = reach.touch else { break };
            (depth, position) = (depth - depth * reach.share, reach.position);
            let is_touching = (self.position - position).length() <= touching;
            let is_leaving = |normal: Vector| {
                let surface = self.senses.around.velocity_at(touch.hit.body, touch.hit.point, normal);
                !is_walking
                    && (self.velocity + carried - surface).dot(normal)
                        > tolerance::TAKE_OFF_SPEED * self.senses.around.unit
            };
            if let Response::Launch(velocity) = touch.response {
                self.note(touch);
                (self.position, self.velocity) = (position, velocity);
                return (Footing::Air, None);
            }
            match self.foothold(&touch).filter(|_| self.is_held(&touch, position)) {
                Some(ground) if is_leaving(ground.normal) => break,
                Some(ground) => {
                    self.note(touch);
                    self.position = position;
                    return (Footing::Ground, Some(ground));
                }
                None => {}
            }
            if is_touching && steep.is_none() && touch.hit.normal.dot(up) >= STEEPEST {
                self.note(touch);
                steep = Some(Ground::at(&touch.hit));
            }
            planes.add(touch.hit.normal);
        }
        (if steep.is_some() { Footing::Steep } else { Footing::Air }, steep)
    }

    /// Tries to get over something with this normal by going up, along `motion` and down again. Gives the share of the
    /// motion that this took.
    pub fn step_over(&mut self, normal: Vector, motion: Vector) -> Option<Real> {
        let (up, highest) = (self.senses.up, self.senses.def.step_height);
        let floor = self.ground.filter(|_| highest > ZERO)?;
        let highest = highest + self.senses.leeway;
        let raised = self.senses.reach(self.position, up * highest).position;
        let along = self.senses.reach(raised, motion);
        if along.touch.is_some() && -normal.dot(along.position - raised) <= self.senses.graze {
            return None;
        }
        let down = self.senses.reach(along.position, self.position - raised);
        if let Some(touch) = down.touch {
            let ground = self.foothold(&touch)?;
            if floor.normal.dot(ground.point - floor.point) > highest * floor.normal.dot(up) {
                return None;
            }
            self.ground = Some(ground);
        }
        self.out.step_rise += max(up.dot(down.position - self.position), ZERO);
        self.position = down.position;
        Some(along.share)
    }

    /// The ground that a touch stands for. A round foot meets the edge of a step at a steep angle, though its top is
    /// level.
    fn foothold(&self, &CharacterHit { hit, response, .. }: &CharacterHit) -> Option<Ground> {
        /// The ray starts this far above the edge, which clears the steepest ground that has one.
        const HEADROOM: Real = real(0.08);

        let (senses, up) = (&self.senses, self.senses.up);
        if response == Response::Stand {
            return Some(Ground::at(&hit));
        }
        if response != Response::Slide || senses.is_walkable(hit.normal) || hit.normal.dot(up) <= ZERO {
            return None;
        }
        let inset =
            direction(senses.level(hit.normal))?.0 * -min(tolerance::LEDGE_INSET * senses.around.unit, senses.skin);
        let headroom = HEADROOM * senses.around.unit;
        let line = Line { origin: hit.point + inset + up * headroom, direction: -up };
        let top = senses.around.ray_on(hit.body, line, headroom * TWO)?;
        let is_same_edge = top.normal.dot(top.point - hit.point).abs() <= senses.leeway;
        (is_same_edge && senses.is_walkable(top.normal)).then_some(Ground { normal: top.normal, ..Ground::at(&hit) })
    }

    /// Whether it may rest on a foothold. The edge of a stair holds it, but it slips off the edge of a cliff.
    fn is_held(&self, touch: &CharacterHit, position: Vector) -> bool {
        let def = self.senses.def;
        let depth = self.senses.up.dot(position - touch.hit.point) + max(def.step_height, def.snap_distance);
        touch.response == Response::Stand
            || self.out.step_rise > ZERO
            || self.senses.has_floor(position, max(depth, ZERO) + self.senses.leeway)
    }
}
