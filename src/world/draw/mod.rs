//! Debug drawing: the world as coloured lines, for the caller to render.

use super::{collide, impact, math, shape, state};

mod outline;
dimension_module!();

use super::World;
use super::contacts::Contact;
use crate::float_mode;
use collide::Side;
use impact::Motion;
use math::{Aabb, Real, Vector, across, from_int, real};
use state::{Body, BodyType, EventKind, Manifold, Pair, Status, Traits};

/// What a [`DebugLine`] shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LineKind {
    /// An edge of a static body.
    Static,
    /// An edge of a kinematic body.
    Kinematic,
    /// An edge of a dynamic body that is awake.
    Dynamic,
    /// An edge of a dynamic body that is asleep or has stuck.
    Resting,
    /// An edge of a sensor.
    Sensor,
    /// The normal at a point of a lasting contact.
    Contact,
    /// A piece of the path of a body's centre in the last tick.
    Sweep,
    /// The normal of an impact in the last tick, or an arm of the cross at its point.
    Impact,
    /// A part of a joint.
    Joint,
}

impl LineKind {
    /// Red, green and blue, in sRGB.
    pub fn color(self) -> [u8; 3] {
        match self {
            Self::Static => [150, 150, 150],
            Self::Kinematic => [70, 140, 255],
            Self::Dynamic => [80, 220, 100],
            Self::Resting => [40, 110, 70],
            Self::Sensor => [0, 210, 210],
            Self::Contact => [255, 150, 0],
            Self::Sweep => [255, 240, 60],
            Self::Impact => [255, 50, 50],
            Self::Joint => [220, 90, 255],
        }
    }
}

/// A line in the world.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct DebugLine {
    /// One end.
    pub from: Vector,
    /// The other.
    pub to: Vector,
    /// What it shows, which gives its colour.
    pub kind: LineKind,
}

/// What to draw. The default is everything.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct DrawOptions {
    /// The outlines of static bodies, which a caller may prefer to draw once.
    pub static_shapes: bool,
    /// The outlines of the other bodies. Disabled ones are never drawn.
    pub moving_shapes: bool,
    /// Lasting contacts, awake or asleep.
    pub contacts: bool,
    /// The last tick's paths and impacts.
    pub sweeps: bool,
    /// Joints.
    pub joints: bool,
    /// Leaves out the lines whose boxes miss this one. A large mesh then costs only the triangles near it.
    pub within: Option<Aabb>,
}

impl Default for DrawOptions {
    fn default() -> Self {
        Self { static_shapes: true, moving_shapes: true, contacts: true, sweeps: true, joints: true, within: None }
    }
}

/// Metres. The length of the line that shows a normal.
const NORMAL_LENGTH: Real = real(0.1);

/// Draws lines of one kind.
struct Pen<'a> {
    lines: &'a mut Vec<DebugLine>,
    within: Option<Aabb>,
    kind: LineKind,
}

impl Pen<'_> {
    fn line(&mut self, from: Vector, to: Vector) {
        if self.shows(&Aabb::around(from, Vector::ZERO).union(&Aabb::around(to, Vector::ZERO))) {
            self.lines.push(DebugLine { from, to, kind: self.kind });
        }
    }

    fn shows(&self, bounds: &Aabb) -> bool {
        self.within.is_none_or(|within| within.overlaps(bounds))
    }

    /// Joins the points that `at` gives for shares from 0 to 1.
    fn curve(&mut self, pieces: i32, at: impl Fn(Real) -> Vector) {
        let points = (0..=pieces).map(|step| at(from_int(step) / from_int(pieces)));
        points.reduce(|from, to| {
            self.line(from, to);
            to
        });
    }

    fn path(&mut self, motion: &Motion, until: Real) {
        const CURVED_PIECES: i32 = 4;
        if motion.start < until && motion.offset_at(until) != Vector::ZERO {
            let is_straight = motion.curvature(motion.start, motion.duration()) == Vector::ZERO;
            self.curve(if is_straight { 1 } else { CURVED_PIECES }, |share| {
                motion.from.center + motion.offset_at(motion.start + (until - motion.start) * share)
            });
        }
    }
}

impl World {
    /// Replaces `lines` with a drawing of the world. Their order has no meaning.
    pub fn debug_lines(&self, options: &DrawOptions, lines: &mut Vec<DebugLine>) {
        lines.clear();
        let (bodies, mut pen) = (&self.state.bodies, Pen { lines, within: options.within, kind: LineKind::Static });
        float_mode::standard(|| {
            let level = options.static_shapes.then(|| bodies.static_by_key()).into_iter().flatten();
            for slot in level.chain(options.moving_shapes.then(|| bodies.moving_by_key()).into_iter().flatten()) {
                let (body, traits) = (bodies.body(slot), bodies.traits(slot));
                if !body.is_disabled() {
                    pen.kind = kind_of(body, traits);
                    pen.outline(&traits.collider, &traits.collider_pose(body.now.center, body.now.rotation));
                }
            }
            if options.contacts {
                self.draw_contacts(&mut pen);
            }
            if options.sweeps {
                self.draw_sweeps(&mut pen);
            }
            if options.joints {
                self.draw_joints(&mut pen);
            }
        });
    }

    fn draw_contacts(&self, pen: &mut Pen<'_>) {
        let (bodies, contacts, islands) = (&self.state.bodies, &self.state.contacts, &self.state.islands);
        let unit = self.state.settings.length_scale;
        pen.kind = LineKind::Contact;
        let mut draw = |pair: &Pair<_>, manifold: &Manifold| {
            let slots = [pair.a.slot(), pair.b.slot()];
            let sides = slots.map(|slot| Side { traits: bodies.traits(slot), at: &bodies.body(slot).now });
            if sides.map(|side| side.traits.address) == [pair.a, pair.b]
                && let Some(contact) = Contact::of(manifold, sides, unit)
            {
                contact
                    .points()
                    .iter()
                    .for_each(|at| pen.line(at.point, at.point + contact.normal * (NORMAL_LENGTH * unit)));
            }
        };
        for pair in contacts.pairs.iter().chain(&contacts.arrivals) {
            contacts.manifolds[pair.manifolds()].iter().for_each(|manifold| draw(pair, manifold));
        }
        let sleepers = bodies.moving_by_key().filter(|&slot| bodies.body(slot).is_asleep());
        for pair in sleepers.flat_map(|slot| islands.pairs_of(slot)) {
            islands.manifolds_of(pair).for_each(|manifold| draw(pair, manifold));
        }
    }

    fn draw_joints(&self, pen: &mut Pen<'_>) {
        let (bodies, length) = (&self.state.bodies, NORMAL_LENGTH * self.state.settings.length_scale);
        pen.kind = LineKind::Joint;
        for joint in self.joints() {
            let (def, frames) = (joint.def(), joint.frames());
            pen.line(frames[0].position, frames[1].position);
            for (frame, body) in frames.iter().zip([def.base, Some(def.body)]) {
                if let Some(body) = body {
                    pen.line(frame.position, bodies.body(bodies.slot(body)).now.center);
                }
                for axis in Vector::AXES.map(|axis| if axis == Vector::X { axis + axis } else { axis }) {
                    pen.line(frame.position, frame.transform(axis * length));
                }
            }
        }
    }

    fn draw_sweeps(&self, pen: &mut Pen<'_>) {
        const CROSS_ARM: Real = real(0.025);
        let (timeline, unit) = (&self.work.timeline, self.state.settings.length_scale);
        pen.kind = LineKind::Sweep;
        timeline.past.iter().for_each(|(_, motion, until)| pen.path(motion, *until));
        timeline.tracks.iter().for_each(|track| pen.path(&track.motion, timeline.tick_length));
        pen.kind = LineKind::Impact;
        for event in self.events().iter().filter(|event| event.kind == EventKind::Impact) {
            pen.line(event.point, event.point + event.normal * (NORMAL_LENGTH * unit));
            for arm in across(event.normal).map(|axis| axis * (CROSS_ARM * unit)) {
                pen.line(event.point - arm, event.point + arm);
            }
        }
    }
}

fn kind_of(body: &Body, traits: &Traits) -> LineKind {
    match (traits.body_type, body.status) {
        _ if traits.sensor => LineKind::Sensor,
        (BodyType::Static, _) => LineKind::Static,
        (BodyType::Kinematic, _) => LineKind::Kinematic,
        (BodyType::Dynamic, Status::Awake { .. }) if !body.is_lulled() => LineKind::Dynamic,
        (BodyType::Dynamic, _) => LineKind::Resting,
    }
}
