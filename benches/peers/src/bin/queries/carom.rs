//! The arena in Carom.

use carom::{BodyDef, BodyType, MeshDef, Shape, Vec3, World, WorldDef};

use crate::arena::*;

fn surfaced(mut def: BodyDef) -> BodyDef {
    (def.surface.restitution, def.surface.friction) = (RESTITUTION, FRICTION);
    def
}

pub fn world(level: &Level) -> World {
    let mut def = WorldDef::default();
    (def.tick_rate, def.gravity) = (TICK_RATE, GRAVITY.into());
    let mut world = World::new(&def).unwrap();
    let vertices: Vec<Vec3> = level.vertices.iter().map(|&vertex| vertex.into()).collect();
    let hills = ([0.0; 3], Shape::mesh(&MeshDef::new(&vertices, &level.triangles)));
    let boxes = level.boxes.iter().map(|&(center, half)| (center, Shape::cuboid(half.into())));
    for (center, shape) in boxes.chain([hills]) {
        let mut def = BodyDef::new(BodyType::Static, shape.unwrap());
        def.position = center.into();
        world.add_body(&surfaced(def)).unwrap();
    }
    world
}

pub fn throw(grenade: &Grenade) -> BodyDef {
    let shape =
        if grenade.is_ball { Shape::sphere(BALL_RADIUS) } else { Shape::capsule(CAPSULE_RADIUS, CAPSULE_HALF_HEIGHT) };
    let mut def = BodyDef::projectile(shape.unwrap(), grenade.position.into(), grenade.velocity.into());
    (def.mass, def.angular_velocity) = (MASS, grenade.spin.into());
    surfaced(def)
}
