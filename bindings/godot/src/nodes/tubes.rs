//! Tubes and rings, which look the same from every camera.

#![allow(clippy::disallowed_methods, reason = "what is only drawn need not be deterministic")]

use std::f32::consts::TAU;

use carom::Vec3;
use godot::classes::ArrayMesh;
use godot::classes::mesh::{ArrayType, PrimitiveType};
use godot::obj::IndexEnum;
use godot::prelude::*;

use crate::spatial::convert::to_godot;

const SIDES: usize = 5;
const RING_SEGMENTS: usize = 24;

#[derive(Default)]
pub struct Tubes {
    vertices: Vec<Vector3>,
    colors: Vec<Color>,
    indices: Vec<i32>,
}

impl Tubes {
    pub fn add_line(&mut self, points: &[(Vec3, Color)], radius: f32) {
        let (first, mut across) = (self.vertices.len(), Vec3::ZERO);
        for (index, &(point, color)) in points.iter().enumerate() {
            let (before, after) = (points[index.saturating_sub(1)].0, points[(index + 1).min(points.len() - 1)].0);
            let along =
                ((point - before).normalize_or_zero() + (after - point).normalize_or_zero()).normalize_or(Vec3::Y);
            // Carrying this from point to point keeps the tube from twisting.
            across =
                across.reject_from_normalized(along).try_normalize().unwrap_or_else(|| along.any_orthonormal_vector());
            self.vertices.extend(circle(point, across, along, radius, SIDES).take(SIDES).map(to_godot));
            self.colors.extend([color; SIDES]);
        }
        for ring in (first..self.vertices.len().saturating_sub(SIDES)).step_by(SIDES) {
            for (a, b) in (0..SIDES).map(|side| (ring + side, ring + (side + 1) % SIDES)) {
                self.indices.extend([a, a + SIDES, b, b, a + SIDES, b + SIDES].map(|index| index as i32));
            }
        }
    }

    pub fn add_ring(&mut self, center: Vec3, normal: Vec3, size: f32, radius: f32, color: Color) {
        let points = circle(center, normal.any_orthonormal_vector(), normal, size, RING_SEGMENTS);
        self.add_line(&points.map(|point| (point, color)).collect::<Vec<_>>(), radius);
    }

    pub fn commit(self, mesh: &mut Gd<ArrayMesh>) {
        if self.indices.is_empty() {
            return;
        }
        let mut arrays = VarArray::new();
        arrays.resize(ArrayType::MAX.ord() as usize, &Variant::nil());
        arrays.set(ArrayType::VERTEX.to_index(), &PackedVector3Array::from(self.vertices).to_variant());
        arrays.set(ArrayType::COLOR.to_index(), &PackedColorArray::from(self.colors).to_variant());
        arrays.set(ArrayType::INDEX.to_index(), &PackedInt32Array::from(self.indices).to_variant());
        mesh.add_surface_from_arrays(PrimitiveType::TRIANGLES, &arrays);
    }
}

/// It ends where it starts.
fn circle(center: Vec3, across: Vec3, axis: Vec3, radius: f32, segments: usize) -> impl Iterator<Item = Vec3> {
    (0..=segments).map(move |step| {
        let (sin, cos) = (TAU * step as f32 / segments as f32).sin_cos();
        center + (across * cos + axis.cross(across) * sin) * radius
    })
}
