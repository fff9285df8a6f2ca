//! The arena in Rapier.

use rapier3d::prelude::*;

use crate::arena::*;

fn collider(shape: SharedShape) -> ColliderBuilder {
    ColliderBuilder::new(shape).mass(MASS).friction(FRICTION).restitution(RESTITUTION)
}

pub fn world(level: &Level) -> PhysicsWorld {
    let mut world = PhysicsWorld::new();
    world.gravity = GRAVITY.into();
    world.integration_parameters.dt = 1.0 / TICK_RATE;
    // Its fastest setting that still sweeps.
    world.integration_parameters.max_ccd_substeps = 1;
    let vertices = level.vertices.iter().map(|&vertex| vertex.into()).collect();
    let hills = SharedShape::trimesh_with_flags(vertices, level.triangles.clone(), TriMeshFlags::FIX_INTERNAL_EDGES);
    let boxes = level.boxes.iter().map(|&(center, [x, y, z])| (center, SharedShape::cuboid(x, y, z)));
    for (center, shape) in boxes.chain([([0.0; 3], hills.unwrap())]) {
        world.insert(RigidBodyBuilder::fixed().translation(center.into()), collider(shape));
    }
    world.step();
    world
}

pub fn throw(world: &mut PhysicsWorld, grenade: &Grenade) -> RigidBodyHandle {
    let shape = match grenade.is_ball {
        true => SharedShape::ball(BALL_RADIUS),
        false => SharedShape::capsule_y(CAPSULE_HALF_HEIGHT, CAPSULE_RADIUS),
    };
    let body = RigidBodyBuilder::dynamic().translation(grenade.position.into()).ccd_enabled(true);
    world.insert(body.linvel(grenade.velocity.into()).angvel(grenade.spin.into()), collider(shape)).0
}
