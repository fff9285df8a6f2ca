//! The scenes of flight and of bounces.

use super::kit::{CONVEX_KINDS, ball, cm, cube, cuboid, floor, per_axis, scenery, spin, xyz};
use super::math::{NO_SPIN, Vector};
use super::run::Run;
use super::state::{BodyDef, Combine, Flight, Integrator, Surface, SurfaceVelocity, WorldDef};
use crate::Result;

/// Each integrator with each force of the air, and the options of a throw.
pub fn flight(run: &mut Run) -> Result<()> {
    run.world.set_settings(&WorldDef { wind: xyz(300, 0, -100), impact_budget: 8, ..WorldDef::default() })?;
    run.add(floor()?)?;
    let calm = Flight::default();
    let flights = [
        Flight { gravity_scale: cm(170), ..calm },
        Flight { linear_damping: cm(40), angular_damping: cm(90), ..calm },
        Flight { linear_drag: cm(70), ..calm },
        Flight { quadratic_drag: cm(8), ..calm },
        Flight { magnus: cm(3), quadratic_drag: cm(2), ..calm },
    ];
    let integrators = [Integrator::Exact, Integrator::SemiImplicitEuler, Integrator::Verlet, Integrator::RungeKutta4];
    for (row, integrator) in (0..).zip(integrators) {
        for (column, flight) in (0..).zip(flights) {
            let shape = run.solid((row + column) % CONVEX_KINDS)?;
            let def = run.tossed(shape, xyz(column * 200, 150, row * 200), true);
            let (flight, release_fraction) = (Flight { integrator, ..flight }, run.draw_real(0, 99));
            run.add(BodyDef { flight, release_fraction, cosmetic_spin: row == 1 && column < 2, ..def })?;
        }
    }

    // One ball leaves its thrower, one rattles beyond its budget, and one passes its impact along a row.
    let thrower = run.add(cube(xyz(-500, 25, 0))?)?;
    run.add(BodyDef { thrower: Some(thrower), ..ball(xyz(-500, 30, 0), xyz(0, 500, 20))? })?;
    for side in [-20, 20] {
        run.add(scenery(cuboid(10, 300, 300)?, xyz(side - 1000, 300, 0)))?;
    }
    run.add(BodyDef { surface: Surface::new(cm(90), cm(0)), ..ball(xyz(-1000, 500, 0), xyz(9000, 0, 0))? })?;
    for (x, speed) in [(-100, 900), (0, 0), (16, 0), (32, 0)] {
        run.add(ball(xyz(x, 8, -1000), xyz(speed, 0, 0))?)?;
    }
    run.play(&mut |_, _| Ok(()))
}

/// Each rule that combines surfaces, named materials on triangles or segments, resistance to rolling, and conveyors.
pub fn surfaces(run: &mut Run) -> Result<()> {
    let superball = Surface { tangential_restitution: cm(80), ..Surface::new(cm(90), cm(120)) };
    let rubber = run.world.add_material("rubber", &superball)?;
    let ice = run.world.add_material("ice", &Surface::new(cm(30), cm(2)))?;
    let mud = run.world.add_material("mud", &Surface::new(cm(5), cm(150)))?;
    run.world.set_material_pair(rubber, mud, Some(&Surface::new(cm(45), cm(20))))?;
    let ground = run.rough_ground(&[ice.0, mud.0, 0], false)?;
    run.add_ground(ground, xyz(0, 50, -1200))?;
    for i in 0..6 {
        let shape = run.solid(i % 2)?;
        let def = run.tossed(shape, xyz(i * 100 - 250, 120, -1200), true);
        run.add(BodyDef { material: rubber, ..def })?;
    }

    run.add(BodyDef { surface: Surface::new(cm(50), cm(30)), ..floor()? })?;
    use Combine::{GeometricMean, Max, Mean, Min, Product, Sum};
    for (i, rule) in (0..).zip([Combine::Default, GeometricMean, Mean, Min, Product, Max, Sum]) {
        let surface = Surface { restitution_combine: rule, friction_combine: rule, ..Surface::new(cm(35), cm(45)) };
        run.add(BodyDef { surface, ..ball(xyz(0, 60, i * 50), xyz(300, -100, 0))? })?;
    }
    let felt = Surface { rolling_resistance: cm(10), twisting_resistance: cm(5), ..Surface::DYNAMIC };
    run.add(BodyDef { surface: felt, angular_velocity: spin(0, 900, 0), ..ball(xyz(0, 8, 500), xyz(100, 0, 0))? })?;
    let gripping = Surface { static_friction: Some(cm(90)), ..Surface::DYNAMIC };
    let pushed = run.add(BodyDef { surface: gripping, ..cube(xyz(0, 25, 600))? })?;

    for (x, linear, angular) in [(-500, xyz(100, 0, 0), NO_SPIN), (-1000, Vector::ZERO, spin(0, 150, 0))] {
        let surface_velocity = SurfaceVelocity { linear, angular };
        run.add(BodyDef { surface_velocity, ..scenery(cuboid(200, 10, 200)?, xyz(x, 10, 0)) })?;
        run.add(cube(xyz(x + 50, 45, 0))?)?;
        run.add(ball(per_axis(x - 80, 80, 60), Vector::ZERO)?)?;
    }
    run.play(&mut |run, tick| {
        if tick == 40 {
            run.world.set_material(ice, &Surface::new(cm(70), cm(10)))?;
        }
        run.world.apply_force(pushed, xyz(tick as i32 * 8, 0, 0))
    })
}
