//! The scenes of what only 2D has.

use super::super::kit::{SOLID_KINDS, ball, cm, cuboid, dynamic, floor, kinematic, scenery};
use super::super::math::{Vec2, from_int};
use super::super::run::Run;
use super::super::shape::{ChainDef, OneWay, Shape};
use super::super::state::{BodyDef, Freedom, JointDef, JointKind, Surface, WorldDef};
use super::super::world::{CharacterDef, CharacterMove, CharacterState, QueryFilter, Ray, World};
use super::xy;
use crate::Result;

/// Solids, projectiles and characters go up through each kind of platform, and land on it. One platform moves.
pub fn one_way(run: &mut Run) -> Result<()> {
    run.add(floor()?)?;
    let wave = [xy(-200, 0), xy(-70, -15), xy(70, 10), xy(200, 0)];
    let platforms = [
        cuboid(200, 8, 0)?,
        Shape::segment(xy(-200, 0), xy(200, 0))?,
        Shape::chain(&ChainDef { two_sided: true, ..ChainDef::new(&wave) })?,
        Shape::outline(&[xy(-200, 10), xy(0, 0), xy(200, 10), xy(0, -15)])?,
    ];
    let mut walkers = Vec::new();
    for (i, platform) in (0..).zip(platforms) {
        let (x, shape) = (i * 600, platform.one_way(&OneWay::new(Vec2::Y))?);
        let lift = BodyDef { velocity: xy(10, 20), ..kinematic(shape.clone(), xy(x, 150)) };
        run.add(if i == 0 { lift } else { scenery(shape, xy(x, 150)) })?;
        for (offset, kind) in [(-140, i), (-50, SOLID_KINDS - 1 - i)] {
            let shape = run.solid(kind)?;
            run.add(BodyDef { velocity: xy(0, 620), ..dynamic(shape, xy(x + offset, 50)) })?;
        }
        run.add(ball(xy(x + 30, 20), xy(15, 700))?)?;
        let walker = run.add(kinematic(Shape::capsule(cm(20), cm(30))?, xy(x + 130, 52)))?;
        walkers.push((walker, CharacterState::default()));
    }
    let (def, mut outcome) = (CharacterDef::default(), CharacterMove::default());
    run.play(&mut |run, tick| {
        for (body, state) in &mut walkers {
            state.velocity = Vec2::new(cm(10), if tick == 8 { cm(700) } else { state.velocity.y - cm(20) });
            run.world.move_character(*body, &def, state, &mut outcome)?;
            run.note(&[state.footing as u64], &[], &[state.velocity, state.ground_normal]);
        }
        Ok(())
    })
}

/// A table of 100 pixels to the metre, with Y down: balls among pegs, a driven flipper and a stack.
pub fn pixels(run: &mut Run) -> Result<()> {
    let px = |x, y| Vec2::new(from_int(x), from_int(y));
    let simd = run.world.simd();
    run.world = World::new(&WorldDef { length_scale: from_int(100), gravity: px(0, 981), ..WorldDef::default() })?;
    run.world.set_simd(simd)?;
    let walls = [px(0, 0), px(600, 0), px(600, 500), px(250, 500), px(0, 420)];
    run.add(scenery(Shape::chain(&ChainDef { closed: true, ..ChainDef::new(&walls) })?, Vec2::ZERO))?;
    for i in 0..8 {
        run.add(scenery(Shape::circle(from_int(12))?, px(60 + i * 55, 180 + i % 2 * 70)))?;
        let velocity = px(run.draw(-900, 900), run.draw(-300, 300));
        let ball = BodyDef::projectile(Shape::circle(from_int(8))?, px(50 + i * 60, 60), velocity);
        run.add(BodyDef { surface: Surface::new(cm(80), cm(20)), ..ball })?;
    }
    for level in 0..4 {
        run.add(dynamic(Shape::cuboid(px(15, 15))?, px(550, 485 - level * 30)))?;
    }
    let flipper = run.add(dynamic(Shape::cuboid(px(50, 6))?, px(300, 400)))?;
    let driven = JointKind::Pin(Freedom::FREE.with_motor(from_int(-6), from_int(200_000)));
    run.world.add_joint(&JointDef::new(driven, flipper, None, px(260, 400)))?;
    let mut hits = Vec::new();
    run.play(&mut |run, tick| {
        let ray = Ray::new(px(20 + tick as i32 * 4, 1), Vec2::Y, from_int(600));
        run.world.cast_ray_all(&ray, &QueryFilter::default(), &mut hits)?;
        run.note_hits(&hits);
        Ok(())
    })
}
