//! `body_test_motion`, on which Godot builds `move_and_collide`, `move_and_slide` and `test_move`.
//!
//! Those expect Godot's three stages: ease the body out to its margin, cast it without the margin, and list what is
//! within the margin where it stops.

use godot::prelude::*;

use super::api::{GodotVector, Transform};
use super::convert::{Frame, Pair, Vector, finite, finite_vector, meter, within};
use super::engine::{Pose, Probe, Ray, Shape, ShapeCast};
use super::finder::{Finder, Found, Question, Scope};
use super::membership::solid_for;
use super::queries::{LEAST_MARGIN, fractions};
use super::shapes::{Kind, Placed};
use super::{Id, Physics};
use crate::report::{Error, Result, refusal};

const MOST_COLLISIONS: usize = 32;
/// These three are Godot's, so that characters climb and settle as they were tuned to.
const RECOVERY_ROUNDS: usize = 4;
const RECOVERY_SHARE: f32 = 0.4;
/// The share of the margin that the body is left inside it, so that what it stands on is still found.
const RESTING_DEPTH: f32 = 0.05;

pub struct MotionTest {
    pub from: Transform,
    pub motion: GodotVector,
    pub margin: f32,
    pub max_collisions: i32,
    pub collide_separation_ray: bool,
    pub recovery_as_collision: bool,
}

#[derive(Default)]
pub struct MotionOutcome {
    pub travel: Vector,
    pub remainder: Vector,
    /// The safe and the unsafe share of the motion.
    pub fractions: [f32; 2],
    /// Deepest first.
    pub collisions: Vec<Collision>,
}

#[derive(Clone, Copy)]
pub struct Collision {
    pub found: Found,
    pub own_shape: usize,
    /// How far it is inside the margin.
    pub depth: f32,
    /// The linear one is at the point.
    pub velocities: Pair,
}

struct Mover<'a> {
    physics: &'a Physics,
    finder: Finder<'a>,
    /// Each with its slot, and what it moves as.
    shapes: Vec<(usize, &'a Placed, &'a Shape)>,
    margin: f32,
    /// In seconds.
    step: f32,
    /// The one-way shapes that it is passing through: its own slot, and the other's body and slot.
    passing: Vec<(usize, Id, usize)>,
}

impl Physics {
    pub fn test_motion(
        &mut self,
        rid: Rid,
        test: &MotionTest,
        excludes: &dyn Fn(&Found) -> bool,
    ) -> Result<MotionOutcome> {
        self.settle();
        let (start, motion) = (Frame::of(test.from)?.pose, finite_vector("motion", test.motion)?);
        let margin = Some(finite("margin", test.margin)?).filter(|&it| it > LEAST_MARGIN).unwrap_or(LEAST_MARGIN);
        let room = usize::try_from(test.max_collisions).ok().filter(|&room| room <= MOST_COLLISIONS);
        let room = room.ok_or_else(|| Error::invalid("max_collisions", test.max_collisions, "from 0 to 32"))?;
        let body = self.bodies.get(rid)?;
        if body.collider.space == 0 {
            return Err(refusal("the body is in no space; add its node to the tree first"));
        }
        let (space, ignored) = (Rid::new(body.collider.space), self.ignored_by(body));
        let mut finder =
            self.finder(&Scope { space, mask: body.collider.mask, bodies: true, areas: false, excludes })?;
        finder.filter.exclude = &ignored;
        let with_solid = |(slot, placed)| Some((slot, placed, solid_for(placed, "in a motion test")?));
        let (shapes, step) = (body.collider.placed().filter_map(with_solid).collect(), self.step_length(rid)?);
        let mut mover = Mover { physics: self, finder, shapes, margin, step, passing: Vec::new() };

        let (recovery, has_recovered) = mover.recover(start)?;
        let free = shifted(start, recovery);
        let stop = mover.cast(free, motion, test.collide_separation_ray)?;
        let shares =
            stop.map_or([1.0; 2], |it| fractions(it.found.hit.distance, motion.length(), it.found.hit.point, 1.0));
        let mut collisions = Vec::new();
        if stop.is_some() || (test.recovery_as_collision && has_recovered) {
            let least = if motion.length() < margin * RESTING_DEPTH { motion.length() } else { margin * RESTING_DEPTH };
            collisions = mover.contacts(shifted(free, motion * shares[1]), stop.map(|stop| stop.own_shape))?;
            collisions.retain(|collision| collision.depth >= least);
            if collisions.is_empty() {
                collisions.extend(stop);
            }
            collisions.truncate(room.max(1));
        }
        let moved = motion * shares[0];
        Ok(MotionOutcome { travel: recovery + moved, remainder: motion - moved, fractions: shares, collisions })
    }
}

fn shifted(pose: Pose, by: Vector) -> Pose {
    Pose { position: pose.position + by, ..pose }
}

impl Mover<'_> {
    fn collision(&self, found: Found, own_shape: usize, depth: f32) -> Collision {
        Collision { found, own_shape, depth, velocities: self.physics.velocities(&found) }
    }

    /// Whether a contact is on the solid side of a one-way shape, and no deeper than its margin. That grows by as much as
    /// the shape rises in a step.
    fn is_held_by(&self, found: &Found) -> bool {
        found.one_way.is_none_or(|rule| {
            let rise = self.physics.velocities(found).linear.dot(rule.up) * self.step;
            let deepest = within(rule.margin, self.margin, f32::MAX) + within(rise, 0.0, f32::MAX);
            found.faces_solid_side() && self.margin - found.hit.distance <= deepest
        })
    }

    /// All that is within the margin, for one shape or for all, deepest first. It notes what it is passing through.
    fn contacts(&mut self, pose: Pose, only: Option<usize>) -> Result<Vec<Collision>> {
        let mut all = Vec::new();
        for &(slot, placed, solid) in self.shapes.iter().filter(|(slot, ..)| only.is_none_or(|only| only == *slot)) {
            if let Kind::Ray { start, tip, slides } = placed.kind {
                all.extend(self.ray_contact(slot, [start, tip].map(|point| pose.transform(point)), slides)?);
                continue;
            }
            let probe = Probe::shape(solid, pose.compose(&placed.pose)).within(self.margin);
            let mut kept: Vec<Found> = Vec::new();
            let near = self.finder.all(&Question::Probe(probe), |found| !found.is_from_behind())?;
            let pair = |found: &Found| (slot, found.id, found.shape);
            let (held, passed): (Vec<Found>, Vec<Found>) =
                near.into_iter().partition(|found| self.is_held_by(found) && !self.passing.contains(&pair(found)));
            self.passing.extend(passed.iter().map(pair).filter(|&it| held.iter().all(|found| pair(found) != it)));
            for found in held {
                if !kept.iter().any(|nearer| hides(nearer, &found)) {
                    kept.push(found);
                }
            }
            all.extend(kept.into_iter().map(|found| self.collision(found, slot, self.margin - found.hit.distance)));
        }
        all.sort_by(|a, b| b.depth.total_cmp(&a.depth));
        Ok(all)
    }

    /// A separation ray pushes back along itself, or along the surface's normal if it slides on slopes.
    fn ray_contact(&self, slot: usize, [start, tip]: [Vector; 2], slides: bool) -> Result<Option<Collision>> {
        let Some(direction) = (tip - start).try_normalize() else { return Ok(None) };
        let reach = start.distance(tip) + self.margin;
        let found = self.finder.first(&Question::Ray(Ray::new(start, direction, reach)), |_| true)?;
        Ok(found.map(|mut found| {
            found.hit.normal = if slides { found.hit.normal } else { -direction };
            self.collision(found, slot, reach - found.hit.distance)
        }))
    }

    /// The shift that eases the body out, and whether anything was within its margin.
    fn recover(&mut self, start: Pose) -> Result<(Vector, bool)> {
        let (mut shift, mut has_recovered) = (Vector::ZERO, false);
        for _ in 0..RECOVERY_ROUNDS {
            self.passing.clear();
            let contacts = self.contacts(shifted(start, shift), None)?;
            has_recovered |= !contacts.is_empty();
            let priority = |it: &Collision| self.physics.bodies.find(it.found.id).map_or(1.0, |it| it.params.priority);
            let mean = contacts.iter().map(priority).sum::<f32>() / contacts.len() as f32;
            let mut push = Vector::ZERO;
            for contact in &contacts {
                let excess = contact.depth - contact.found.hit.normal.dot(push) - self.margin * RESTING_DEPTH;
                if excess > LEAST_MARGIN / 10.0 {
                    push += contact.found.hit.normal * (excess * RECOVERY_SHARE * priority(contact) / mean);
                }
            }
            if push == Vector::ZERO {
                break;
            }
            shift += push;
        }
        Ok((shift, has_recovered))
    }

    /// The first thing in the way. Its hit has the distance moved.
    fn cast(&self, pose: Pose, motion: Vector, with_rays: bool) -> Result<Option<Collision>> {
        let Some(direction) = motion.try_normalize() else { return Ok(None) };
        let (mut first, mut reach) = (None, motion.length());
        for &(slot, placed, solid) in &self.shapes {
            let found = match placed.kind {
                Kind::Ray { slides, .. } if !(slides || with_rays) => None,
                Kind::Ray { start, tip, slides } => {
                    let ends = [start, tip].map(|point| pose.transform(point));
                    let is_sunk = |it: &Collision| it.depth > self.margin && it.found.hit.normal.dot(direction) < 0.0;
                    match self.ray_contact(slot, ends, slides)?.filter(is_sunk) {
                        Some(Collision { mut found, .. }) => {
                            found.hit.distance = 0.0;
                            Some(found)
                        }
                        None => self.finder.first(&Question::Ray(Ray::new(ends[1], direction, reach)), |_| true)?,
                    }
                }
                _ => {
                    let cast = ShapeCast::new(solid, pose.compose(&placed.pose), direction, reach);
                    let is_passing = |found: &Found| self.passing.contains(&(slot, found.id, found.shape));
                    self.finder.first(&Question::Cast(cast), |found| found.faces_solid_side() && !is_passing(found))?
                }
            };
            if let Some(found) = found {
                (first, reach) = (Some(self.collision(found, slot, self.margin)), found.hit.distance);
            }
        }
        Ok(first)
    }
}

/// Whether a contact lies in or behind the surface of a nearer one, and faces another way. It is then the edge of the
/// next triangle or tile of a floor, which a character would take for a wall.
fn hides(nearer: &Found, other: &Found) -> bool {
    /// In metres.
    const FLUSH: f32 = 2e-5;
    const SAME_WAY: f32 = 0.9999;

    let (nearer, other) = (&nearer.hit, &other.hit);
    let rise = (other.point - nearer.point).dot(nearer.normal);
    let is_flush = rise <= FLUSH * meter() + nearer.point.abs().max_element() * f32::EPSILON;
    is_flush && (SAME_WAY > other.normal.dot(nearer.normal)) && other.normal.dot(nearer.normal) > 0.01
}
