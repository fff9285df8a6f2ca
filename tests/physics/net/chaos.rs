//! A level, and random calls of every kind to make on it.

use super::support::*;

/// Bodies and joints take their keys from below this, so that keys are used again.
const KEYS: usize = 40;
pub const FIRST_LEVEL_KEY: u64 = 1000;

#[derive(Clone)]
pub struct Chaos {
    seed: u64,
    shapes: Vec<Shape>,
}

impl Chaos {
    pub fn new(seed: u64) -> Self {
        let mut random = Random::new(seed);
        let mut shapes: Vec<Shape> = (0..8).map(|_| random.shape()).collect();
        shapes.extend([cuboid([0.3; 3]), sphere(0.3), box_hull([0.2, 0.3, 0.2])]);
        shapes.push(compound(&[child(sphere(0.1), [0.2, 0.0, 0.0]), child(cuboid([0.1; 3]), [-0.1, 0.0, 0.0])]));
        Self { seed, shapes }
    }

    /// A small room, so that things meet.
    pub fn level(&self) -> World {
        let mut sim = Sim::earth();
        let parts = [
            scenery(room([1.5; 3])).at([0.0, 1.5, 0.0]),
            scenery(cuboid([0.4, 0.1, 0.4])).at([0.8, 0.1, 0.8]),
            scenery(cuboid([0.4, 0.1, 0.4])).at([0.0, 0.1, 0.8]),
            scenery(cuboid([0.6, 1.0, 1.5])).sensing().at([-0.6, 0.5, 0.0]),
        ];
        for (def, key) in parts.into_iter().zip(FIRST_LEVEL_KEY..) {
            sim.add(def.with(|def| def.key = Some(key)));
        }
        self.shapes.iter().for_each(|shape| sim.offer_shape(shape));
        // Random calls crush bodies into each other, and a small budget keeps those ticks short.
        let mut sim = sim.set(|def| def.impact_budget = 4);
        sim.mark_level();
        World::clone(&sim)
    }

    /// The calls before a step. They depend only on the seed, the tick and the keys in the world.
    pub fn play(&self, world: &mut World) {
        let mut random = Random::new(self.seed ^ world.tick() << 20);
        // Quiet spells let bodies fall asleep.
        let count = match world.tick() % 160 {
            0..8 => 5,
            8..70 => random.below(3),
            _ => usize::from(random.below(16) == 0),
        };
        for _ in 0..count {
            // Some calls make no sense for the body that they draw, and are refused.
            let _ = self.call(world, &mut random);
        }
    }

    fn body(&self, random: &mut Random) -> BodyDef {
        let shape = self.shapes[random.below(self.shapes.len())].clone();
        let mut def = BodyDef::new(BodyType::Dynamic, shape).at(place(random)).turned(random.triple(2.0));
        def = match random.below(10) {
            0 => def.with(|def| def.body_type = BodyType::Static),
            1 => def.kinematic().moving(random.triple(0.3)),
            2..6 => def.moving(random.triple(9.0)).bouncing(random.between(0.0, 0.7)).with(|def| def.projectile = true),
            _ => def,
        };
        def.key = (random.below(6) > 0).then(|| random.below(KEYS) as u64);
        def.sensor = !def.projectile && random.below(8) == 0;
        def.sticky = def.projectile && random.below(3) == 0;
        def.release_fraction = real(if def.projectile { random.below(3) as f64 / 4.0 } else { 0.0 });
        def.fuse = (random.below(3) == 0).then(|| real(random.between(0.0, 1.0)));
        def.reports = [Reports::NONE, Reports::ALL, Reports::CONTACTS][random.below(3)];
        (def.flight.angular_damping, def.surface.rolling_resistance) = (real(2.0), real(0.2));
        def
    }

    fn call(&self, world: &mut World, random: &mut Random) -> carom::Result<()> {
        let all = world.moving_bodies().chain(world.static_bodies()).filter(|body| body.key() != FIRST_LEVEL_KEY);
        let all: Vec<BodyId> = all.map(|body| body.id()).collect();
        let mut pick = || all.get(random.below(all.len().max(1))).copied().unwrap_or(BodyId::NONE);
        let (body, other, flag) = (pick(), pick(), random.below(2) == 0);
        let (push, pose) = (vector(random.triple(2.0)), Pose { position: vector(place(random)), ..Pose::IDENTITY });
        let surface = Surface::new(real(random.between(0.0, 0.5)), real(random.between(0.2, 1.0)));
        let joint = world.find_joint(random.below(4) as u64).unwrap_or(JointId::NONE);
        let material = MaterialId(random.below(3) as u16);
        match random.below(52) {
            0..12 => {
                let def = self.body(random);
                world.add_body(&def.with(|def| def.thrower = (flag && def.projectile).then_some(other))).map(drop)
            }
            12..15 => world.remove_body(body),
            15 => world.set_pose(body, &pose),
            16 => world.set_velocity(body, push),
            17 => world.set_angular_velocity(body, push),
            18 => world.move_to(body, &Pose { position: world.body(body)?.position() + push * real(0.01), ..pose }),
            19 => world.apply_force(body, push).and_then(|()| world.apply_torque(body, push * real(0.01))),
            20 => world.apply_force_at(body, push, pose.position),
            21 => world.apply_impulse(body, push).and_then(|()| world.apply_angular_impulse(body, push * real(0.001))),
            22 => world.apply_impulse_at(body, push * real(0.01), pose.position),
            23 => world.wake(body),
            24 => world.put_to_sleep(body),
            25 => world.set_can_sleep(body, flag),
            26 => world.unstick(body),
            27 => world.set_fuse(body, flag.then_some(real(0.3))),
            28 => world.set_mass(body, real(random.between(0.5, 4.0))),
            29 => world.set_surface(body, &surface),
            30 => world.set_surface_velocity(body, SurfaceVelocity { linear: push, ..SurfaceVelocity::default() }),
            31 => world.add_material(["ice", "mud"][usize::from(flag)], &surface).map(drop),
            32 => world.set_body_material(body, material),
            33 => world.set_material(material, &surface),
            34 => world.set_material_pair(material, MaterialId(1), flag.then_some(&surface)),
            35 => {
                let mut flight = *world.body(body)?.flight();
                flight.quadratic_drag = real(0.1);
                world.set_flight(body, &flight)
            }
            36 => world.set_filter(body, Filter { layers: 1 + u32::from(flag), mask: 1 }),
            37 => world.set_pair_ignored(body, other, flag),
            38 => world.set_reports(body, if flag { Reports::ALL } else { Reports::NONE }),
            39 | 40 => {
                world.set_body_type(body, [BodyType::Static, BodyType::Kinematic, BodyType::Dynamic][random.below(3)])
            }
            41 => world.set_shape(body, &self.shapes[random.below(self.shapes.len())]),
            42 => world.set_locks(body, AxisLocks { angular: [flag; 3], ..AxisLocks::default() }),
            43 => world.set_projectile(body, flag),
            44 => world.set_enabled(body, flag),
            45 | 46 => {
                let kind = if flag { JointKind::Ball } else { JointKind::Hinge(Freedom::FREE) };
                let base = (random.below(4) > 0).then_some(other);
                let mut def = JointDef::new(kind, body, base, world.body(body)?.position() + push * real(0.1));
                (def.key, def.break_force) = (flag.then(|| random.below(4) as u64), Some(real(100.0)));
                world.add_joint(&def).map(drop)
            }
            47 if flag => world.remove_joint(joint),
            47 => world
                .set_joint_kind(joint, &JointKind::Fixed)
                .and_then(|()| world.set_joint_breaking(joint, Some(real(50.0)), None)),
            48 => {
                let mut state = world.body(body)?.state();
                (state.center, state.velocity, state.is_asleep) = (pose.position, push, flag);
                world.set_state(body, &state)
            }
            49 => {
                let mut state = CharacterState::default();
                state.velocity = push;
                world.move_character(body, &CharacterDef::default(), &mut state, &mut CharacterMove::default())
            }
            50 => {
                let mut mass_override = MassOverride::default();
                mass_override.center = flag.then(|| vector([0.0, 0.01, 0.0]));
                world.set_mass_override(body, &mass_override)
            }
            _ if flag => world.set_tick_rate(real(random.between(50.0, 70.0))),
            _ => {
                let mut settings = *world.settings();
                settings.wind = push;
                world.set_settings(&settings)
            }
        }
    }

    /// One tick, and all that can be seen of the world after it.
    pub fn step(&self, world: &mut World) -> Seen {
        self.play(world);
        world.step().unwrap();
        Seen::of(world)
    }
}

fn place(random: &mut Random) -> Triple {
    let [x, y, z] = random.triple(1.1);
    [x, 0.9 + y / 2.0, z]
}

/// The hash, events and query results of one tick, without handles.
#[derive(Debug, PartialEq)]
pub struct Seen {
    pub hash: u64,
    pub events: Vec<Event>,
    hits: Vec<(u64, Real, Vec3)>,
    sleepers: Vec<u64>,
    contacts: Vec<(u64, Vec3)>,
    overlaps: usize,
}

impl Seen {
    pub fn of(world: &World) -> Self {
        let (mut random, filter) = (Random::new(world.tick()), QueryFilter::default());
        let (mut along, mut around, mut contacts, mut found) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        let ray = Ray::new(vector(place(&mut random)), vector(random.triple(1.0)), real(5.0));
        world.cast_ray_all(&ray, &filter, &mut along).unwrap();
        world.overlap_all(&Probe::point(ray.origin).within(real(0.9)), &filter, &mut around).unwrap();
        for body in world.moving_bodies() {
            world.contacts(body.id(), &mut found).unwrap();
            contacts.extend(found.iter().map(|contact| (contact.other_key, contact.impulse)));
        }
        let mut events = world.events().to_vec();
        for event in &mut events {
            (event.body, event.other, event.joint) = Default::default();
        }
        Self {
            hash: world.state_hash(),
            events,
            hits: along.iter().chain(&around).map(|hit| (hit.key, hit.distance, hit.point)).collect(),
            sleepers: world.moving_bodies().filter(BodyView::is_asleep).map(|body| body.key()).collect(),
            contacts,
            overlaps: world.sensor_overlaps().len(),
        }
    }
}

/// The seeds of a property test. `CAROM_SEEDS=100..2000` tries others.
pub fn seeds(usual: std::ops::Range<u64>) -> std::ops::Range<u64> {
    let Ok(range) = std::env::var("CAROM_SEEDS") else { return usual };
    let (first, end) = range.split_once("..").unwrap();
    first.parse().unwrap()..end.parse().unwrap()
}
