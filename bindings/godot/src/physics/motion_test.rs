//! `body_test_motion`, on which Godot builds `move_and_collide`, `move_and_slide` and `test_move`.
//!
//! Those expect Godot's three stages: ease the body out to its margin, cast it without the margin, and list what is
//! within the margin where it stops.

use carom::{Pose, Probe, Ray, ShapeCast, Vec3};
use godot::prelude::*;

use super::Physics;
use super::finder::{Finder, Found, Question, Scope};
use super::queries::{LEAST_MARGIN, fractions};
use crate::convert::{Frame, finite, finite_vector};
use crate::report::{Error, Result, refusal, warn_once};
use crate::shapes::{Kind, Placed};

const MOST_COLLISIONS: usize = 32;
/// These three are Godot's, so that characters climb and settle as they were tuned to.
const RECOVERY_ROUNDS: usize = 4;
const RECOVERY_SHARE: f32 = 0.4;
/// The share of the margin that the body is left inside it, so that what it stands on is still found.
const RESTING_DEPTH: f32 = 0.05;

pub struct MotionTest {
    pub from: Transform3D,
    pub motion: Vector3,
    pub margin: f32,
    pub max_collisions: i32,
    pub collide_separation_ray: bool,
    pub recovery_as_collision: bool,
}

#[derive(Default)]
pub struct MotionOutcome {
    pub travel: Vec3,
    pub remainder: Vec3,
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
    /// Linear at the point, and angular.
    pub velocities: [Vec3; 2],
}

struct Mover<'a> {
    physics: &'a Physics,
    finder: Finder<'a>,
    shapes: Vec<(usize, &'a Placed)>,
    margin: f32,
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
        let shapes = body.collider.placed().filter(|(_, placed)| can_move(placed)).collect();
        let mover = Mover { physics: self, finder, shapes, margin };

        let (recovery, has_recovered) = mover.recover(start)?;
        let free = shifted(start, recovery);
        let stop = mover.cast(free, motion, test.collide_separation_ray)?;
        let shares = stop.map_or([1.0; 2], |it| fractions(it.found.hit.distance, motion.length(), it.found.hit.point));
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

fn can_move(placed: &Placed) -> bool {
    if !placed.shape.is_solid() {
        warn_once("a world boundary, height map or flat concave shape is left out of its body's motion tests.");
    }
    placed.shape.is_solid()
}

fn shifted(pose: Pose, by: Vec3) -> Pose {
    Pose { position: pose.position + by, ..pose }
}

impl Mover<'_> {
    fn collision(&self, found: Found, own_shape: usize, depth: f32) -> Collision {
        Collision { found, own_shape, depth, velocities: self.physics.velocities(&found) }
    }

    /// All that is within the margin, for one shape or for all, deepest first.
    fn contacts(&self, pose: Pose, only: Option<usize>) -> Result<Vec<Collision>> {
        let mut all = Vec::new();
        for &(slot, placed) in self.shapes.iter().filter(|(slot, _)| only.is_none_or(|only| only == *slot)) {
            if let Kind::Ray { start, tip, slides } = placed.kind {
                all.extend(self.ray_contact(slot, [start, tip].map(|point| pose.transform(point)), slides)?);
                continue;
            }
            let probe = Probe::shape(&placed.shape, pose.compose(&placed.pose)).within(self.margin);
            let mut kept: Vec<Found> = Vec::new();
            for found in self.finder.all(&Question::Probe(probe), |found| !found.is_from_behind())? {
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
    fn ray_contact(&self, slot: usize, [start, tip]: [Vec3; 2], slides: bool) -> Result<Option<Collision>> {
        let Some(direction) = (tip - start).try_normalize() else { return Ok(None) };
        let reach = start.distance(tip) + self.margin;
        let found = self.finder.first(&Question::Ray(Ray::new(start, direction, reach)), |_| true)?;
        Ok(found.map(|mut found| {
            found.hit.normal = if slides { found.hit.normal } else { -direction };
            self.collision(found, slot, reach - found.hit.distance)
        }))
    }

    /// The shift that eases the body out, and whether anything was within its margin.
    fn recover(&self, start: Pose) -> Result<(Vec3, bool)> {
        let (mut shift, mut has_recovered) = (Vec3::ZERO, false);
        for _ in 0..RECOVERY_ROUNDS {
            let contacts = self.contacts(shifted(start, shift), None)?;
            has_recovered |= !contacts.is_empty();
            let priority = |it: &Collision| self.physics.bodies.find(it.found.id).map_or(1.0, |it| it.params.priority);
            let mean = contacts.iter().map(priority).sum::<f32>() / contacts.len() as f32;
            let mut push = Vec3::ZERO;
            for contact in &contacts {
                let excess = contact.depth - contact.found.hit.normal.dot(push) - self.margin * RESTING_DEPTH;
                if excess > LEAST_MARGIN / 10.0 {
                    push += contact.found.hit.normal * (excess * RECOVERY_SHARE * priority(contact) / mean);
                }
            }
            if push == Vec3::ZERO {
                break;
            }
            shift += push;
        }
        Ok((shift, has_recovered))
    }

    /// The first thing in the way. Its hit has the distance moved.
    fn cast(&self, pose: Pose, motion: Vec3, with_rays: bool) -> Result<Option<Collision>> {
        let Some(direction) = motion.try_normalize() else { return Ok(None) };
        let (mut first, mut reach) = (None, motion.length());
        for &(slot, placed) in &self.shapes {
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
                    let cast = ShapeCast::new(&placed.shape, pose.compose(&placed.pose), direction, reach);
                    self.finder.first(&Question::Cast(cast), |_| true)?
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
    const FLUSH: f32 = 2e-5;
    const SAME_WAY: f32 = 0.9999;

    let (nearer, other) = (&nearer.hit, &other.hit);
    let rise = (other.point - nearer.point).dot(nearer.normal);
    let is_flush = rise <= FLUSH + nearer.point.abs().max_element() * f32::EPSILON;
    is_flush && (SAME_WAY > other.normal.dot(nearer.normal)) && other.normal.dot(nearer.normal) > 0.01
}
