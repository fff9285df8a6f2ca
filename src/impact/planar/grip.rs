//! How an impulse at one point moves two bodies.

use std::ops::Mul;

use super::math::{Real, TINY, Vec2, max, tolerance};

/// A square matrix over a touch's normal and tangent.
#[derive(Clone, Copy)]
pub struct Matrix {
    pub x_axis: Vec2,
    pub y_axis: Vec2,
}

impl Matrix {
    #[inline]
    pub fn transpose(&self) -> Self {
        Self { x_axis: Vec2::new(self.x_axis.x, self.y_axis.x), y_axis: Vec2::new(self.x_axis.y, self.y_axis.y) }
    }
}

impl Mul<Vec2> for Matrix {
    type Output = Vec2;

    #[inline]
    fn mul(self, v: Vec2) -> Vec2 {
        let rows = self.transpose();
        Vec2::new(rows.x_axis.dot(v), rows.y_axis.dot(v))
    }
}

/// From an impulse to a party's change of scaled spin.
pub type Arms = Vec2;

pub const NO_ARMS: Arms = Vec2::ZERO;

/// The normal and the tangent, as columns.
#[inline]
pub fn axes_about(normal: Vec2) -> Matrix {
    Matrix { x_axis: normal, y_axis: normal.perp() }
}

#[inline]
pub fn arms(response: &Real, arm: Vec2, axes: &Matrix) -> Arms {
    Vec2::new(arm.perp_dot(axes.x_axis), arm.perp_dot(axes.y_axis)) * *response
}

/// The inverse of the effective mass matrix.
#[inline]
pub fn give(axes: &Matrix, inverse_mass: Vec2, &[a, b]: &[Arms; 2]) -> Matrix {
    Matrix {
        x_axis: axes.transpose() * (axes.x_axis * inverse_mass) + a * a.x + b * b.x,
        y_axis: axes.transpose() * (axes.y_axis * inverse_mass) + a * a.y + b * b.y,
    }
}

/// The change of scaled spin that an impulse makes.
#[inline]
pub fn spin_of(arms: &Arms, impulse: Vec2) -> Real {
    arms.dot(impulse)
}

/// The velocity that a scaled spin gives the point.
#[inline]
pub fn velocity_of(arms: &Arms, spin: Real) -> Vec2 {
    *arms * spin
}

#[inline]
pub fn sliding_give(give: &Matrix) -> Real {
    give.y_axis.y
}

/// The impulse that changes the velocity by `change`, unless the matrix is near to having no inverse.
#[inline]
pub fn impulse_for(give: &Matrix, change: Vec2) -> Option<Vec2> {
    let least = max(give.x_axis.x, give.y_axis.y) * tolerance::LEAST_GIVE + TINY;
    let lean = (give.x_axis.x > least).then(|| give.x_axis.y / give.x_axis.x)?;
    let rest = give.y_axis.y - lean * give.x_axis.y;
    let sliding = (rest > least).then(|| (change.y - lean * change.x) / rest)?;
    Some(Vec2::new(change.x / give.x_axis.x - lean * sliding, sliding))
}
