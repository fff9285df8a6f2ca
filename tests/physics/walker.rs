//! A character, as a game would drive it under a gravity of 10.

use super::support::*;

pub const SKIN: f64 = 0.01;
pub const WIDTH: f64 = 0.3;
/// From its centre to its feet.
pub const TALL: f64 = 0.9;

pub fn capsule() -> Shape {
    Shape::capsule(real(WIDTH), real(TALL - WIDTH)).unwrap()
}

/// Convex shapes of one height and width.
pub fn figures() -> [Shape; 4] {
    let half = [WIDTH, TALL, WIDTH];
    let hull = Shape::hull(&corners(half).map(vector)).unwrap();
    [capsule(), cuboid(half), Shape::cylinder(real(WIDTH), real(TALL)).unwrap(), hull]
}

/// A static box from one corner to the other.
pub fn block(build: Build, low: Triple, high: Triple) -> BodyDef {
    let half = [0, 1, 2].map(|i| (high[i] - low[i]) / 2.0);
    let shape = match build {
        Build::Box => cuboid(half),
        Build::Mesh => room(half),
    };
    scenery(shape).at([0, 1, 2].map(|i| low[i] + half[i]))
}

#[derive(Clone)]
pub struct Walker<'a> {
    pub body: BodyId,
    pub def: CharacterDef<'a>,
    pub state: CharacterState,
    pub last: CharacterMove,
}

impl Walker<'_> {
    /// It starts a skin above `feet`.
    pub fn new(sim: &mut Sim, shape: Shape, [x, y, z]: Triple) -> Self {
        let body = sim.add(scenery(shape).kinematic().at([x, y + TALL + SKIN, z]));
        Self { body, def: CharacterDef::default(), state: CharacterState::default(), last: CharacterMove::default() }
    }

    pub fn feet(&self, sim: &Sim) -> Triple {
        let [x, y, z] = sim.place(self.body);
        [x, y - TALL - SKIN, z]
    }

    /// Asks for a level velocity, and adds gravity.
    pub fn steer(&mut self, [x, z]: [f64; 2]) {
        self.state.velocity = vector([x, to_f64(self.state.velocity.y) - 10.0 * TICK, z]);
    }

    pub fn go(&mut self, sim: &mut Sim) {
        sim.move_character(self.body, &self.def, &mut self.state, &mut self.last).unwrap();
    }

    /// One tick, in which the body must get to where the move said.
    pub fn tick(&mut self, sim: &mut Sim, velocity: [f64; 2]) -> Triple {
        self.steer(velocity);
        self.go(sim);
        sim.ticks(1);
        assert_near!(sim.place(self.body), self.last.position, 1e-4);
        self.feet(sim)
    }

    pub fn walk(&mut self, sim: &mut Sim, velocity: [f64; 2], seconds: f64) -> Triple {
        (0..(seconds / TICK).round() as usize).for_each(|_| _ = self.tick(sim, velocity));
        self.feet(sim)
    }

    /// The same, on the ground after every tick.
    #[track_caller]
    pub fn stride(&mut self, sim: &mut Sim, velocity: [f64; 2], seconds: f64) -> Triple {
        for _ in 0..(seconds / TICK).round() as usize {
            let feet = self.tick(sim, velocity);
            assert!(self.state.is_grounded(), "{:?} left the ground at {feet:?}", sim.view(self.body).shape());
        }
        self.feet(sim)
    }

    /// Checks that pressing on for half a second does not move it.
    #[track_caller]
    pub fn assert_held(&mut self, sim: &mut Sim, velocity: [f64; 2]) {
        let start = self.feet(sim);
        for _ in 0..30 {
            assert_near!(self.tick(sim, velocity), start, 1e-4, "{:?}", sim.view(self.body).shape());
        }
    }

    /// The least gap between its shape and any other.
    pub fn gap(&self, sim: &Sim) -> f64 {
        let (view, own) = (sim.view(self.body), [self.body]);
        let probe = Probe::shape(view.shape(), view.pose()).within(real(100.0));
        to_f64(sim.closest(&probe, &QueryFilter::excluding(&own)).unwrap().unwrap().distance)
    }
}
