//! One body's path, in bounded memory however long the run.

use super::solid::{along, between, length};
use super::{Part, Point};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MarkKind {
    Start,
    Bounce,
    Stick,
    Fuse,
    End,
    Target,
}

/// Something that happened to a body within a tick.
pub struct Waypoint {
    pub kind: MarkKind,
    pub point: Point,
    /// The share of the tick that had passed.
    pub share: f64,
}

pub struct Track {
    pub name: String,
    /// Of the centre of mass. Thinning spares those that are flagged.
    points: Vec<(Point, bool)>,
    pub marks: Vec<(MarkKind, Point)>,
    pub bounces: u64,
    /// The body at the end.
    pub outline: Vec<Part>,
    /// From the centre of mass to the farthest vertex.
    pub reach: f64,
    latest: Point,
    waiting: Vec<Waypoint>,
    most_points: usize,
    /// One tick in this many is kept.
    stride: u64,
    ticks: u64,
}

impl Track {
    /// Shared between all the tracks of a picture.
    const POINTS: usize = 40_000;
    /// A track marks one bounce for this many of its points.
    const POINTS_PER_MARK: usize = 16;

    /// `among` is the number of tracks in the picture.
    pub fn new(name: String, start: Point, reach: f64, among: usize) -> Self {
        Self {
            name,
            points: vec![(start, true)],
            marks: vec![(MarkKind::Start, start)],
            bounces: 0,
            outline: Vec::new(),
            reach,
            latest: start,
            waiting: Vec::new(),
            most_points: Self::POINTS / among,
            stride: 1,
            ticks: 0,
        }
    }

    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.points.iter().map(|&(point, _)| point)
    }

    /// Notes an event of the tick that is about to end. They must come in order of time.
    pub fn expect(&mut self, waypoint: Option<Waypoint>) {
        self.waiting.extend(waypoint);
    }

    pub fn end_tick(&mut self, center: Point) {
        let (start, step) = (self.latest, between(self.latest, center));
        for Waypoint { kind, point, share } in self.waiting.drain(..) {
            self.bounces += u64::from(kind == MarkKind::Bounce);
            let is_marked = kind != MarkKind::Bounce || self.marks.len() <= self.most_points / Self::POINTS_PER_MARK;
            if is_marked {
                self.marks.push((kind, point));
            }
            // An impact tells where the surfaces met, and the centre was within reach of there. For a small, fast
            // body that pins it down; a large, slow one was near to the chord of the tick.
            let offset = between(point, along(start, step, share));
            let reach = if kind == MarkKind::Fuse { 0.0 } else { self.reach };
            self.points.push((along(point, offset, (reach / length(offset)).min(1.0)), is_marked));
        }
        self.ticks += 1;
        if center != start && self.ticks.is_multiple_of(self.stride) {
            self.points.push((center, false));
        }
        self.latest = center;
        if self.points.len() > self.most_points {
            let mut keeps = [false, true].into_iter().cycle();
            self.points.retain(|&(_, is_spared)| is_spared || keeps.next() == Some(true));
            self.stride = self.stride.saturating_mul(2);
        }
    }

    pub fn finish(&mut self, outline: Vec<Part>) {
        self.outline = outline;
        self.points.push((self.latest, true));
        self.marks.push((MarkKind::End, self.latest));
    }
}
