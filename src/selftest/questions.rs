//! The scenes whose answers are hashed along with their states.

use super::dimension::turned;
use super::kit::{SOLID_KINDS, ball, cm, cube, cuboid, floor, kinematic, per_axis, scenery, spin, xyz};
use super::math::{Pose, Vector};
use super::run::Run;
use super::shape::Shape;
use super::state::{BodyDef, Flight};
use super::world::{CharacterDef, CharacterMove, CharacterState, PreviewOptions, Probe, QueryFilter, Ray, ShapeCast};
use crate::Result;

/// Every kind of solid, over two kinds of rough ground that cross, and a plane.
fn clutter(run: &mut Run) -> Result<()> {
    for ground in [run.rough_ground(&[], false)?, run.other_ground()?] {
        run.add_ground(ground, Vector::ZERO)?;
    }
    run.add(scenery(Shape::plane(), xyz(0, -50, 0)))?;
    for i in 0..SOLID_KINDS {
        let shape = run.solid(i)?;
        let def = run.tossed(shape, xyz(i % 3 * 90 - 90, 80, i / 3 * 90 - 90), false);
        run.add(def)?;
    }
    Ok(())
}

/// Rays, shape casts, overlaps and closest points.
pub fn queries(run: &mut Run) -> Result<()> {
    clutter(run)?;
    run.play(&mut |run, tick| {
        let filter = QueryFilter { back_faces: tick % 2 == 0, from_inside: tick % 3 == 0, ..QueryFilter::default() };
        let (start, near) = (run.draw_vector(100) + xyz(0, 250, 0), run.draw_vector(90) + xyz(0, 50, 0));
        let (shape, rotation) = (run.solid(tick as i32 % 7)?, turned(run.draw_spin(300)));
        let direction = (near - start).normalize();
        let ray = Ray::new(start, direction, cm(900));
        let cast = ShapeCast::new(&shape, Pose { position: start, rotation }, direction, cm(900));
        let probes = [
            Probe::point(near),
            Probe::bounds(near, near + per_axis(50, 30, 40)),
            Probe::shape(&shape, Pose { position: near, rotation }),
        ];

        let mut hits = Vec::new();
        run.world.cast_ray_all(&ray, &filter, &mut hits)?;
        hits.extend(run.world.cast_ray(&ray, &filter)?);
        run.note_hits(&hits);
        run.world.cast_shape_all(&cast, &filter, &mut hits)?;
        hits.extend(run.world.cast_shape(&cast, &filter)?);
        run.note_hits(&hits);
        for probe in probes {
            run.world.overlap_all(&probe.within(cm(20)), &filter, &mut hits)?;
            hits.extend(run.world.closest(&probe.within(cm(300)), &filter)?);
            run.note_hits(&hits);
        }
        Ok(())
    })
}

/// Throws are aimed, previewed and made.
pub fn previews(run: &mut Run) -> Result<()> {
    clutter(run)?;
    run.play(&mut |run, tick| {
        if tick % 8 != 0 {
            return Ok(());
        }
        let flight = Flight { quadratic_drag: cm(tick as i32 / 8), ..Flight::default() };
        let mut throw = BodyDef { flight, fuse: Some(cm(140)), ..ball(xyz(-500, 150, 0), Vector::ZERO)? };
        let target = run.draw_vector(80);
        let arcs = run.world.aim_at_speed(&throw, target, cm(1000))?;
        for launch in [arcs.low, arcs.high, run.world.aim_in_time(&throw, target, cm(60))?].into_iter().flatten() {
            run.note(&[], &[launch.time], &[launch.velocity]);
            throw.velocity = launch.velocity;
        }
        let preview = run.world.preview(&throw, &PreviewOptions::new(cm(200)))?;
        let path: Vec<Vector> = preview.path.iter().map(|pose| pose.position).collect();
        run.note(&[preview.end as u64], &[preview.end_time], &path);
        run.note_events(&preview.events);
        run.add(throw).map(drop)
    })
}

/// Characters climb steps and a ramp, push a box, ride a turntable, cross rough ground and jump.
pub fn characters(run: &mut Run) -> Result<()> {
    run.add(floor()?)?;
    for step in 0..4 {
        run.add(scenery(cuboid(100, 10, 100)?, xyz(200 + step * 40, 10 + step * 20, 0)))?;
    }
    let rotation = turned(spin(0, 0, 40));
    run.add(BodyDef { rotation, ..scenery(cuboid(200, 10, 100)?, xyz(250, 40, 300)) })?;
    run.add(cube(xyz(120, 25, 610))?)?;
    run.add(BodyDef { angular_velocity: spin(0, 80, 0), ..kinematic(cuboid(150, 8, 150)?, xyz(150, 8, 1000)) })?;
    let ground = run.rough_ground(&[], false)?;
    run.add_ground(ground, xyz(300, 30, 2000))?;

    let mut walkers = Vec::new();
    for z in [0, 300, 600, 1000, 2000] {
        let body = run.add(kinematic(Shape::capsule(cm(30), cm(60))?, xyz(0, 125, z)))?;
        walkers.push((body, CharacterState::default()));
    }
    let (def, mut outcome) = (CharacterDef::default(), CharacterMove::default());
    run.play(&mut |run, tick| {
        for (body, state) in &mut walkers {
            let rise = if tick == 90 && state.is_grounded() { cm(400) } else { state.velocity.y - cm(15) };
            state.velocity = xyz(200, 0, 10);
            state.velocity.y = rise;
            run.world.move_character(*body, &def, state, &mut outcome)?;
            run.note(&[state.footing as u64], &[outcome.turn], &[state.velocity, state.ground_normal]);
            for touch in &outcome.hits {
                run.note_hits(&[touch.hit]);
            }
        }
        Ok(())
    })
}
