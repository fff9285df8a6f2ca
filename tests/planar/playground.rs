//! A busy scene with something of everything, in any unit of length.

use super::support::*;

pub struct Playground {
    seed: u64,
    /// In a metre.
    unit: f64,
}

impl Playground {
    const WALKER: u64 = 20;

    pub fn new(seed: u64, unit: f64) -> Self {
        Self { seed, unit }
    }

    fn scaled(&self, parts: Parts) -> Parts {
        parts.map(|part| part * self.unit)
    }

    fn shape(&self, kind: usize) -> Shape {
        let corners = |points: &[Parts]| points.iter().map(|&point| self.scaled(point)).collect::<Vec<_>>();
        let bracket = [[-0.3, -0.2], [0.3, -0.2], [0.3, 0.0], [-0.1, 0.0], [-0.1, 0.3], [-0.3, 0.3]];
        match kind % 5 {
            0 => circle(0.15 * self.unit),
            1 => cuboid(self.scaled([0.2, 0.12])),
            2 => capsule(0.08 * self.unit, 0.15 * self.unit),
            3 => polygon(&corners(&[[-0.2, -0.1], [0.15, -0.15], [0.2, 0.1], [0.0, 0.2], [-0.15, 0.12]])),
            _ => Shape::outline(&vectors(&corners(&bracket))).unwrap(),
        }
    }

    /// The static bodies.
    pub fn level(&self) -> Sim {
        let mut sim = Sim::new(60.0, 10.0 * self.unit).set(|def| def.length_scale = real(self.unit));
        let bowl = [[-7.0, 30.0], [-6.0, 1.0], [-4.0, 0.0], [0.0, 0.0], [6.0, 0.0], [7.0, 30.0]];
        let ledge = cuboid(self.scaled([1.0, 0.05])).one_way(&OneWay::new(Vec2::Y)).unwrap();
        let defs = [
            scenery(chain(&bowl.map(|point| self.scaled(point)))),
            scenery(ledge).at(self.scaled([-3.0, 2.0])),
            scenery(cuboid(self.scaled([0.5, 0.2]))).at(self.scaled([3.0, 0.0])),
            scenery(cuboid(self.scaled([0.5, 0.2]))).at(self.scaled([4.0, 0.0])),
            scenery(circle(self.unit)).sensing().at(self.scaled([0.0, 1.0])),
        ];
        defs.into_iter().zip(0..).for_each(|(def, key)| _ = sim.add(def.with(|def| def.key = Some(key))));
        (0..5).for_each(|kind| sim.offer_shape(&self.shape(kind)));
        sim
    }

    /// The calls before the next tick, which follow from the seed and the tick alone, and then that tick.
    pub fn step(&self, sim: &mut Sim) {
        let (tick, mut random) = (sim.tick(), Random::new(self.seed << 32 | sim.tick()));
        if tick == 0 {
            self.furnish(sim);
        }
        if tick % 4 == 0 {
            let def = thrown(self.shape(random.below(5))).rubbing(0.5).spinning(random.between(-20.0, 20.0));
            let def = def.at(self.scaled([random.between(-4.0, 4.0), 6.0])).moving(self.scaled(random.pair(12.0)));
            let def = def.bouncing(if random.below(2) == 0 { 0.5 } else { 0.0 });
            sim.add(def.with(|def| {
                (def.key, def.projectile, def.reports) = (Some(100 + tick), random.below(2) == 0, Reports::ALL);
            }));
        }
        if let Some(old) = sim.find_body((100 + tick).wrapping_sub(90).max(100)).filter(|_| tick >= 90) {
            sim.remove_body(old).unwrap();
        }
        let (mut def, mut state) = (CharacterDef::default(), CharacterState::default());
        let unit = real(self.unit);
        (def.step_height, def.snap_distance, def.push_force) =
            (def.step_height * unit, def.snap_distance * unit, def.push_force * unit);
        state.velocity = vector(self.scaled([if tick / 60 % 2 == 0 { 3.0 } else { -3.0 }, -2.0]));
        let walker = sim.find_body(Self::WALKER).unwrap();
        sim.move_character(walker, &def, &mut state, &mut CharacterMove::default()).unwrap();
        sim.ticks(1);
    }

    fn furnish(&self, sim: &mut Sim) {
        let walker = scenery(capsule(0.3 * self.unit, 0.5 * self.unit)).kinematic().at(self.scaled([1.0, 0.9]));
        sim.add(walker.with(|def| def.key = Some(Self::WALKER)));
        let mut base = None;
        for link in 0..4 {
            let x = -1.0 + 0.5 * f64::from(link);
            let def = thrown(self.shape(1)).ordinary().at(self.scaled([x, 4.0])).rubbing(0.5);
            let body = sim.add(def.with(|def| def.key = Some(Self::WALKER + 1 + link as u64)));
            let kind = match link {
                3 => JointKind::Slider(Freedom::between(real(0.0), real(0.25 * self.unit))),
                _ => JointKind::Pin(Freedom::between(real(-1.2), real(1.2))),
            };
            sim.add_joint(&JointDef::new(kind, body, base, vector(self.scaled([x - 0.25, 4.0])))).unwrap();
            base = Some(body);
        }
    }
}
