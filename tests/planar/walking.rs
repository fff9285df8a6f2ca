//! Characters on slopes, steps and platforms.

use super::support::*;

/// From its centre to its feet, with the skin.
pub const TALL: f64 = 0.91;

pub struct Walker {
    pub body: BodyId,
    pub state: CharacterState,
}

impl Walker {
    fn new(sim: &mut Sim, x: f64) -> Self {
        Self::shaped(sim, capsule(0.3, 0.6), x)
    }

    pub fn shaped(sim: &mut Sim, shape: Shape, x: f64) -> Self {
        let body = sim.add(scenery(shape).kinematic().at([x, TALL]));
        Self { body, state: CharacterState::default() }
    }

    pub fn tick(&mut self, sim: &mut Sim, speed: f64) -> Parts {
        self.state.velocity = vector([speed, to_f64(self.state.velocity.y) - 10.0 * TICK]);
        sim.move_character(self.body, &CharacterDef::default(), &mut self.state, &mut CharacterMove::default())
            .unwrap();
        sim.ticks(1);
        sim.place(self.body)
    }
}

/// "Character on slopes".
#[test]
fn walker_climbs_to_its_slope_limit_and_stops_there() {
    let (mut sim, mut points) = (Sim::earth(), vec![[0.0; 2]]);
    for degrees in [0, 5, 10, 15, 20, 25, 30, 35, 40, 50] {
        let ([x, y], (sin, cos)) = (points[points.len() - 1], f64::from(degrees).to_radians().sin_cos());
        points.push([x + cos, y + sin]);
    }
    sim.add(scenery(chain(&points)));
    let mut walker = Walker::new(&mut sim, 0.1);
    // Its foot touches both slopes there.
    let end = points[9][0] - 0.31 * 45_f64.to_radians().sin() / 5_f64.to_radians().cos();
    let mut x = 0.1;
    for _ in 0..180 {
        let next = walker.tick(&mut sim, 5.0)[0];
        assert!(walker.state.is_grounded(), "it left the ground at {next}");
        assert_near!(next, (x + 5.0 * TICK).min(end), 0.005);
        x = next;
    }
    assert_near!(x, end, 0.005);
}

#[test]
fn walker_takes_a_low_step_and_stops_at_a_high_one() {
    let mut sim = Sim::ground();
    sim.add(scenery(cuboid([5.0, 0.25])).at([7.0, 0.0]));
    sim.add(scenery(cuboid([1.0, 1.0])).at([6.0, 0.0]));
    let mut walker = Walker::new(&mut sim, 0.0);
    (0..120).for_each(|_| _ = walker.tick(&mut sim, 4.0));
    assert_near!(sim.place(walker.body), [5.0 - 0.31, 0.25 + TALL], 0.001);
}

#[test]
fn platform_carries_a_walker() {
    let mut sim = Sim::earth();
    sim.add(scenery(cuboid([2.0, 0.1])).kinematic().at([0.0, -0.1]).moving([1.5, 0.0]));
    let mut walker = Walker::new(&mut sim, 0.0);
    let [start, _] = walker.tick(&mut sim, 0.0);
    (0..120).for_each(|_| _ = walker.tick(&mut sim, 0.0));
    assert_near!(sim.place(walker.body), [start + 3.0, TALL], 0.001);
}
