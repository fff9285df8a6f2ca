//! Uses a world that came from doubtful input.

use super::api::math::{Vector, real, to_f64};
use super::api::{
    BodyDef, BodyType, CharacterDef, CharacterMove, CharacterState, DrawOptions, Pose, PreviewOptions, Probe,
    QueryFilter, Ray, Shape, ShapeCast, World,
};

/// The most bodies that are each given a question of their own.
const MOST_BODIES: usize = 16;

pub fn block(half: f64) -> Shape {
    Shape::cuboid(Vector::ONE * real(half)).unwrap()
}

pub fn pill() -> Shape {
    Shape::capsule(real(0.1), real(0.2)).unwrap()
}

/// Steps, questions, saves and empties it. Its numbers must stay finite.
pub fn exercise(world: &mut World) {
    question(world);
    let _overflow = world.step();
    let snapshot = world.snapshot();
    let _overflow = world.step();
    let hash = world.state_hash();
    world.restore(&snapshot);
    let _overflow = world.step();
    assert_eq!(world.state_hash(), hash, "a rollback gave other bits");
    for body in world.moving_bodies() {
        let mut parts = [body.position(), body.velocity()].into_iter().flat_map(|vector| vector.to_array());
        assert!(parts.all(|part| to_f64(part).is_finite()), "{:?} is not finite", body.state());
    }
    let _ = world.preview(&BodyDef::projectile(pill(), Vector::Y, -Vector::ONE), &PreviewOptions::new(real(0.001)));
    let _ = world.restore_portable(&world.save_portable());
    let bodies: Vec<_> = world.moving_bodies().chain(world.static_bodies()).map(|body| body.id()).collect();
    bodies.into_iter().step_by(2).for_each(|body| world.remove_body(body).unwrap());
    let _overflow = world.step();
}

pub fn question(world: &World) {
    let (filter, shape) = (QueryFilter::default(), pill());
    let (mut hits, mut contacts) = (Vec::new(), Vec::new());
    for body in world.moving_bodies().chain(world.static_bodies()).take(MOST_BODIES) {
        world.contacts(body.id(), &mut contacts).unwrap();
        // A body near the edge of the range may put these beyond it, and they are then refused.
        let above = Pose { position: body.position() + Vector::ONE, ..Pose::IDENTITY };
        let _ = world.cast_ray_all(&Ray::new(above.position, -Vector::ONE, real(4.0)), &filter, &mut hits);
        if body.body_type() == BodyType::Static {
            let _ = world.cast_shape(&ShapeCast::new(&shape, above, -Vector::ONE, real(4.0)), &filter);
            let _ = world.closest_on_body(&Probe::point(above.position).within(real(4.0)), body.id());
        }
    }
    world.deepest_overlap();
    world.debug_lines(&DrawOptions::default(), &mut Vec::new());
}

/// Drops bodies on the static ones, and walks a character among them.
pub fn probe(world: &mut World) {
    let places: Vec<Vector> = world.static_bodies().map(|body| body.position()).take(MOST_BODIES).collect();
    for (index, &place) in places.iter().enumerate() {
        let shape = if index % 2 == 0 { block(0.3) } else { pill() };
        let mut def = BodyDef::projectile(shape, place + Vector::Y * real(0.4), Vector::Y * real(-20.0));
        def.projectile = index % 3 == 0;
        let _ = world.add_body(&def);
    }
    let mut def = BodyDef::new(BodyType::Kinematic, pill());
    def.position = places.first().copied().unwrap_or(Vector::ZERO) + Vector::Y * real(0.3);
    if let Ok(walker) = world.add_body(&def) {
        let mut state = CharacterState::default();
        state.velocity = Vector::ONE * real(-9.0);
        let _ = world.move_character(walker, &CharacterDef::default(), &mut state, &mut CharacterMove::default());
    }
}
