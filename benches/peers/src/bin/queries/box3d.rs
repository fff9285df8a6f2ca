//! The arena in Box3D.
//!
//! Safety: each id and pointer that Box3D is given came from it and is still live, and it copies what a definition
//! points to. The mesh, which it does not copy, is never freed.

use box3d_sys::*;

use crate::arena::*;

const SUB_STEPS: i32 = 4;

pub struct World(b3WorldId);

fn vector([x, y, z]: Triple) -> b3Vec3 {
    b3Vec3 { x, y, z }
}

/// A lone body's path does not depend on its mass, so the density is left as it is.
fn shape_def() -> b3ShapeDef {
    let mut def = unsafe { b3DefaultShapeDef() };
    (def.baseMaterial.friction, def.baseMaterial.restitution) = (FRICTION, RESTITUTION);
    def
}

impl World {
    pub fn new(level: &Level) -> Self {
        let mut vertices: Vec<b3Vec3> = level.vertices.iter().copied().map(vector).collect();
        let mut indices: Vec<i32> = level.triangles.as_flattened().iter().map(|&index| index as i32).collect();
        let hills = b3MeshDef {
            vertices: vertices.as_mut_ptr(),
            vertexCount: vertices.len() as i32,
            indices: indices.as_mut_ptr(),
            triangleCount: level.triangles.len() as i32,
            identifyEdges: true,
            ..Default::default()
        };
        unsafe {
            let world = b3CreateWorld(&b3WorldDef { gravity: vector(GRAVITY), workerCount: 1, ..b3DefaultWorldDef() });
            let body_at = |center| b3CreateBody(world, &b3BodyDef { position: vector(center), ..b3DefaultBodyDef() });
            for &(center, [x, y, z]) in &level.boxes {
                let hull = b3MakeBoxHull(x, y, z);
                b3CreateHullShape(body_at(center), &shape_def(), (&raw const hull).cast());
            }
            let hills = b3CreateMesh(&hills, std::ptr::null_mut(), 0);
            b3CreateMeshShape(body_at([0.0; 3]), &shape_def(), hills, vector([1.0; 3]));
            Self(world)
        }
    }

    pub fn throw(&mut self, grenade: &Grenade) -> b3BodyId {
        let def = b3BodyDef {
            type_: b3BodyType_b3_dynamicBody,
            position: vector(grenade.position),
            linearVelocity: vector(grenade.velocity),
            angularVelocity: vector(grenade.spin),
            isBullet: true,
            ..unsafe { b3DefaultBodyDef() }
        };
        let [center1, center2] = [-CAPSULE_HALF_HEIGHT, CAPSULE_HALF_HEIGHT].map(|y| vector([0.0, y, 0.0]));
        unsafe {
            let body = b3CreateBody(self.0, &def);
            if grenade.is_ball {
                b3CreateSphereShape(body, &shape_def(), &b3Sphere { center: vector([0.0; 3]), radius: BALL_RADIUS });
            } else {
                b3CreateCapsuleShape(body, &shape_def(), &b3Capsule { center1, center2, radius: CAPSULE_RADIUS });
            }
            body
        }
    }

    pub fn step(&mut self) {
        unsafe { b3World_Step(self.0, 1.0 / TICK_RATE, SUB_STEPS) };
    }

    /// Gives the place where the body was.
    pub fn remove(&mut self, body: b3BodyId) -> Triple {
        let b3Vec3 { x, y, z } = unsafe { b3Body_GetPosition(body) };
        unsafe { b3DestroyBody(body) };
        [x, y, z]
    }
}
