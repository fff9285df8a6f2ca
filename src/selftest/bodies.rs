//! The scenes of events, and of changes to bodies.

use super::dimension::{LOCKS, turned};
use super::kit::{at, ball, cm, cube, cuboid, floor, kinematic, scenery, spin, xyz};
use super::math::{NO_SPIN, Pose, spin_of_parts};
use super::run::Run;
use super::state::{BodyDef, BodyType, Filter, Flight, MassOverride, Reports, Surface, SurfaceVelocity};
use super::world::EnergyMonitor;
use crate::Result;

/// Sensors, fuses, sticking, kinematic bodies, sleep, contact events and the self-checks.
pub fn triggers(run: &mut Run) -> Result<()> {
    run.world.set_energy_monitor(Some(&EnergyMonitor::default()))?;
    run.add(floor()?)?;
    let reports = Reports::ALL;
    run.add(BodyDef { sensor: true, reports, ..scenery(cuboid(60, 200, 300)?, xyz(150, 100, 0)) })?;
    run.add(BodyDef { sensor: true, velocity: xyz(-300, 0, 0), ..kinematic(cuboid(5, 99, 300)?, xyz(300, 50, 0)) })?;
    for i in 0..4 {
        run.add(BodyDef { fuse: Some(cm(37 + i * 41)), ..ball(xyz(0, 100, i * 40), xyz(200 << i, 100, 0))? })?;
    }

    // Darts stick to a paddle that turns, to a loose box and to the floor.
    run.add(BodyDef { angular_velocity: spin(0, 120, 0), ..kinematic(cuboid(10, 80, 150)?, xyz(0, 81, 800)) })?;
    run.add(cube(xyz(70, 25, 900))?)?;
    run.add(cube(xyz(0, 25, 1200))?)?;
    let mut darts = Vec::new();
    for (y, z) in [(120, 820), (55, 1205), (60, 1500)] {
        darts.push(run.add(BodyDef { sticky: true, ..ball(xyz(-200, y, z), xyz(1200, 0, 0))? })?);
    }

    // A stack sleeps until a late ball wakes it, a lift carries a box, and two boxes begin inside each other.
    for y in [25, 75] {
        run.add(BodyDef { reports, ..cube(xyz(-800, y, 0))? })?;
    }
    let lift = run.add(kinematic(cuboid(80, 10, 80)?, xyz(-800, 20, 800)))?;
    run.add(BodyDef { reports, can_sleep: false, ..cube(xyz(-800, 55, 800))? })?;
    for x in [-800, -780] {
        run.add(cube(xyz(x, 25, -800))?)?;
    }
    run.play(&mut |run, tick| {
        match tick {
            70 => run.world.unstick(darts[0])?,
            80 => run.world.set_fuse(darts[1], Some(cm(21)))?,
            90 => _ = run.add(ball(xyz(-1000, 90, 5), xyz(1500, 0, 0))?)?,
            _ => {}
        }
        let phase = (tick as i32 % 64 - 32).abs();
        let rotation = turned(spin(0, 32 - phase, 0));
        run.world.move_to(lift, &Pose { position: xyz(-800, 52 - phase, 800), rotation })
    })
}

/// Every edit in turn, on bodies that touch.
pub fn edits(run: &mut Run) -> Result<()> {
    const EDITS: u32 = 24;
    run.add(floor()?)?;
    let rubber = run.world.add_material("rubber", &Surface::new(cm(80), cm(90)))?;
    let mut bodies = Vec::new();
    for i in 0..12 {
        bodies.push(run.add(cube(xyz(i % 3 * 52, 25 + i / 6 * 50, i / 3 % 2 * 52))?)?);
    }
    let (mut contacts, mut chosen) = (Vec::new(), 0);
    run.play(&mut |run, tick| {
        // The last four edits do and undo, so they keep to one body.
        if tick % EDITS < 20 {
            chosen = run.draw(0, 11) as usize;
        }
        let (body, other) = (bodies[chosen], bodies[(chosen + 1) % bodies.len()]);
        let (vector, share, kind) = (run.draw_vector(200), run.draw_real(10, 90), run.draw(0, 3));
        let (shape, center) = (run.solid(kind)?, run.world.body(body)?.center_of_mass());
        let twist = spin_of_parts(std::array::from_fn(|axis| vector.to_array()[axis]));
        let world = &mut run.world;
        match tick % EDITS {
            0 => world.apply_force_at(body, vector * cm(900), center + xyz(10, 5, 0)),
            1 => world.apply_torque(body, twist),
            2 => world.apply_impulse(body, vector),
            3 => world.apply_angular_impulse(body, twist * cm(5)),
            4 => world.set_velocity(body, vector),
            5 => world.set_angular_velocity(body, twist),
            6 => world.set_pose(body, &at(center + xyz(3, 40, 0))),
            7 => world.set_mass(body, share * cm(500)),
            8 => world.set_surface(body, &Surface::new(share, share)),
            9 => world.set_body_material(body, rubber),
            10 => world.set_surface_velocity(body, SurfaceVelocity { linear: vector, angular: NO_SPIN }),
            11 => world.set_flight(body, &Flight { linear_damping: share, ..Flight::default() }),
            12 => world.set_filter(body, Filter { layers: 2, mask: 1 }),
            13 => world.set_shape(body, &shape),
            14 => {
                let inertia = Some(spin(4, 5, 6) * world.body(body)?.mass());
                world.set_mass_override(body, &MassOverride { center: Some(xyz(2, -3, 1)), inertia, ..<_>::default() })
            }
            15 => world.set_locks(body, LOCKS),
            16 => world.set_projectile(body, true),
            17 => world.set_pair_ignored(body, other, true),
            18 => world.put_to_sleep(body),
            19 => {
                world.remove_body(body)?;
                world.add_body(&cube(center + xyz(0, 60, 0))?).map(|new| bodies[chosen] = new)
            }
            20 => world.set_enabled(body, false),
            21 => world.set_body_type(other, BodyType::Kinematic),
            22 => world.set_enabled(body, true),
            _ => world.set_body_type(other, BodyType::Dynamic),
        }?;
        contacts.clear();
        world.contacts(other, &mut contacts)?;
        for contact in &contacts {
            run.note(&[contact.other_key], &[], &[contact.normal, contact.impulse]);
        }
        Ok(())
    })
}
