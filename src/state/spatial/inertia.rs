//! A body's inertia, in the form that tumbling and the solvers use.

use super::math::{HALF, Mat3, ONE, Quat, Real, Vec3, ZERO};
use super::shape::{Geometry, MassProperties, Shape};

/// How many principal moments are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    /// All three.
    Round,
    /// Those about Y and Z.
    Axial,
    /// None.
    Uneven,
}

/// The inertia for one kilogram, in principal axes that are ordered so that the middle moment is about Y.
#[derive(Clone, Copy, Debug)]
pub struct Inertia {
    pub symmetry: Symmetry,
    /// Whether it and the collider are both the same all round the Y axis.
    pub is_axial: bool,
    /// From the principal frame to the shape's.
    pub axes: Quat,
    /// The principal frame's X, in the shape's.
    pub axis: Vec3,
    /// Each moment over the middle one.
    pub ratios: Vec3,
    /// One over each radius of gyration.
    pub inverse_radii: Vec3,
}

impl Inertia {
    pub fn new(properties: &MassProperties, collider: &Shape, is_dynamic: bool) -> Self {
        let MassProperties { center, axes, moments } = *properties;
        let is_balanced = center.x == ZERO && center.z == ZERO && moments.x == moments.z && axes == Quat::IDENTITY;
        let is_turned = matches!(
            collider.geometry(),
            Geometry::Sphere { .. } | Geometry::Capsule { .. } | Geometry::Cylinder { .. }
        );
        let m = properties.moments.to_array();
        let between = |i: usize| {
            let (before, after) = (m[(i + 2) % 3], m[(i + 1) % 3]);
            (before <= m[i] && m[i] <= after) || (after <= m[i] && m[i] <= before)
        };
        let middle = [1, 2, 0].into_iter().find(|&i| m[i] == m[(i + 1) % 3]);
        let middle = middle.or_else(|| (0..3).find(|&i| between(i))).unwrap_or(1);
        let moments = Vec3::new(m[(middle + 2) % 3], m[middle], m[(middle + 1) % 3]);
        // A third of a turn about (1, 1, 1) cycles the axes, and is exact in binary.
        let cycle = match middle {
            0 => Quat::from_xyzw(-HALF, -HALF, -HALF, HALF),
            1 => Quat::IDENTITY,
            _ => Quat::from_xyzw(HALF, HALF, HALF, HALF),
        };
        let symmetry = match (moments.x == moments.y, moments.y == moments.z) {
            (true, true) => Symmetry::Round,
            (false, true) => Symmetry::Axial,
            _ => Symmetry::Uneven,
        };
        Self {
            symmetry,
            is_axial: is_turned && (is_balanced || !is_dynamic),
            axes: properties.axes * cycle,
            axis: properties.axes * cycle * Vec3::X,
            ratios: Vec3::new(moments.x / moments.y, ONE, moments.z / moments.y),
            inverse_radii: Vec3::from_array(moments.to_array().map(|moment| ONE / moment.sqrt())),
        }
    }

    /// Whether a free body keeps its spin as it is.
    #[inline]
    pub fn is_round(&self) -> bool {
        self.symmetry == Symmetry::Round
    }

    /// A matrix `S` for which `S Sᵀ` is the inverse inertia in world axes, times `scale` squared.
    ///
    /// Working with `Sᵀ (r × n)` makes one vector serve as both a constraint's Jacobian and its response, and keeps
    /// the numbers to half their range of exponents.
    #[inline]
    pub fn inverse_root(&self, rotation: Quat, scale: Real) -> Mat3 {
        let size = self.inverse_radii * scale;
        let axes =
            if self.symmetry == Symmetry::Round { Mat3::IDENTITY } else { Mat3::from_quat(rotation * self.axes) };
        Mat3::from_cols(axes.x_axis * size.x, axes.y_axis * size.y, axes.z_axis * size.z)
    }

    /// The vector that such a matrix takes to `spin`.
    #[inline]
    pub fn unscale(&self, rotation: Quat, scale: Real, spin: Vec3) -> Vec3 {
        let local = if self.symmetry == Symmetry::Round { spin } else { (rotation * self.axes).conjugate() * spin };
        local / (self.inverse_radii * scale)
    }

    /// Changes such a matrix so that no torque turns the body about the locked world axes.
    pub fn lock(root: Mat3, locked: [bool; 3]) -> Mat3 {
        let rows = root.transpose();
        let mut rows = [rows.x_axis, rows.y_axis, rows.z_axis];
        for axis in (0..3).filter(|&axis| locked[axis]) {
            if rows[axis].length() > ZERO {
                let held = rows[axis].normalize();
                rows = rows.map(|row| row - held * row.dot(held));
            }
            rows[axis] = Vec3::ZERO;
        }
        Mat3::from_cols(rows[0], rows[1], rows[2]).transpose()
    }
}
