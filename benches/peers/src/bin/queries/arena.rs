//! The arena: a closed room of 100 m, with 20,000 triangles of hills and 100 pillars, and grenades to throw in it.

use crate::random::Random;

pub type Triple = [f32; 3];

pub const TICK_RATE: f32 = 64.0;
pub const GRAVITY: Triple = [0.0, -9.81, 0.0];
pub const RESTITUTION: f32 = 0.5;
pub const FRICTION: f32 = 0.4;
pub const MASS: f32 = 0.4;
pub const BALL_RADIUS: f32 = 0.04;
pub const CAPSULE_RADIUS: f32 = 0.03;
pub const CAPSULE_HALF_HEIGHT: f32 = 0.04;

pub struct Level {
    pub vertices: Vec<Triple>,
    pub triangles: Vec<[u32; 3]>,
    /// The centre and half extents of each box.
    pub boxes: Vec<(Triple, Triple)>,
}

impl Level {
    pub fn new() -> Self {
        const CELLS: u32 = 100;
        const SIDE: u32 = CELLS + 1;
        let vertex = |index: u32| {
            let [x, z] = [index / SIDE, index % SIDE].map(|line| line as f32 - 50.0);
            [x, 1.2 + libm::sinf(0.3 * x) * libm::cosf(0.23 * z), z]
        };
        let corners = (0..CELLS * CELLS).map(|cell| cell / CELLS * SIDE + cell % CELLS);
        let slab = |index: usize| {
            let (axis, side, room) = (index / 2, [-1.0, 1.0][index % 2], [50.0, 15.0, 50.0]);
            let (mut center, mut half) = ([0.0, 15.0, 0.0], room.map(|half| half + 1.0));
            center[axis] += side * (room[axis] + 0.5);
            half[axis] = 0.5;
            (center, half)
        };
        let place = |line: u32| 10.0 * line as f32 - 45.0;
        let pillar = |index: u32| ([place(index / 10), 4.0, place(index % 10)], [0.5, 4.0, 0.5]);
        Self {
            vertices: (0..SIDE * SIDE).map(vertex).collect(),
            triangles: corners.flat_map(|a| [[a, a + 1, a + SIDE], [a + SIDE, a + 1, a + SIDE + 1]]).collect(),
            boxes: (0..6).map(slab).chain((0..100).map(pillar)).collect(),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Grenade {
    pub is_ball: bool,
    pub position: Triple,
    pub velocity: Triple,
    pub spin: Triple,
}

/// Balls and capsules in turn, thrown any way at 30 to 80 m/s.
pub fn grenades(random: &mut Random, count: usize) -> Vec<Grenade> {
    let grenade = |index: usize| {
        let speed = random.between(30.0, 80.0) as f32;
        Grenade {
            is_ball: index.is_multiple_of(2),
            position: point(random, 9.0),
            velocity: unit(random).map(|part| part * speed),
            spin: unit(random).map(|part| part * 10.0),
        }
    };
    (0..count).map(grenade).collect()
}

/// A point in the room, from this height up to 25 m.
pub fn point(random: &mut Random, lowest: f64) -> Triple {
    [(-48.0, 48.0), (lowest, 25.0), (-48.0, 48.0)].map(|(low, high)| random.between(low, high) as f32)
}

pub fn unit(random: &mut Random) -> Triple {
    let height = random.between(-1.0, 1.0);
    let ((sin, cos), radius) =
        (libm::sincos(random.between(0.0, std::f64::consts::TAU)), (1.0 - height * height).sqrt());
    [radius * cos, height, radius * sin].map(|part| part as f32)
}
