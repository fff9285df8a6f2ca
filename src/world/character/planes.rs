//! The surfaces that a move has met, and the nearest velocity that enters none of them.
//!
//! That is the projection onto a cone, so it lies in a face, an edge or the tip. Each projection starts from the
//! velocity that was asked for, which is why a character in a corner does not swing from one wall to the other.

use super::math::{HALF, Vector, ZERO, crease, direction, tolerance};

/// The most surfaces that one leg of a move meets. It stops at the last.
pub const MOST_PLANES: usize = 8;

#[derive(Clone, Copy, Default)]
pub struct Planes {
    normals: [Vector; MOST_PLANES],
    count: usize,
}

impl Planes {
    pub fn add(&mut self, normal: Vector) {
        if self.count < MOST_PLANES {
            self.normals[self.count] = normal;
            self.count += 1;
        }
    }

    fn normals(&self) -> &[Vector] {
        &self.normals[..self.count]
    }

    /// The upright walls that stop a level velocity just as these planes stop it once it is tilted to follow `ground`.
    pub fn as_walls(&self, ground: Vector, up: Vector) -> Self {
        let mut walls = Self::default();
        for normal in self.normals() {
            let across = *normal - ground * (normal.dot(up) / ground.dot(up));
            if let Some((wall, length)) = direction(across - up * up.dot(across))
                && length > tolerance::SAME_NORMAL
            {
                walls.add(wall);
            }
        }
        walls
    }

    pub fn clip(&self, wish: Vector) -> Vector {
        let normals = self.normals();
        let is_allowed = |v: &Vector| {
            let leeway = v.length() * tolerance::PARALLEL_PATH * HALF;
            normals.iter().all(|normal| normal.dot(*v) >= -leeway)
        };
        if is_allowed(&wish) {
            return wish;
        }
        // The second projection removes the rounding of the first, which shows if little is left.
        let onto = |normal: Vector, v: Vector| v - normal * normal.dot(v);
        let faces = normals.iter().filter(|normal| normal.dot(wish) < ZERO).map(|&n| onto(n, onto(n, wish)));
        let edges = normals.iter().enumerate().flat_map(|(index, first)| {
            let creases = normals[..index].iter().filter_map(|second| crease(*first, *second));
            creases.filter(|crease| crease.1 > tolerance::SAME_NORMAL).map(|(along, _)| along * along.dot(wish))
        });
        let longer = |best: Vector, next: Vector| if next.length() > best.length() { next } else { best };
        faces.chain(edges).filter(is_allowed).fold(Vector::ZERO, longer)
    }
}
