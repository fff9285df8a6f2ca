//! Quaternions, with glam's names.

use std::array::from_fn;
use std::fmt::{self, Display, Formatter};

use super::exact::{product, total, widened};
use super::{Fixed, Mat3, Vec3, decimal, real, root, sin_cos};

/// A quaternion. One of unit length is a rotation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Quat {
    /// The vector part's first component.
    pub x: Fixed,
    /// The vector part's second component.
    pub y: Fixed,
    /// The vector part's third component.
    pub z: Fixed,
    /// The scalar part.
    pub w: Fixed,
}

impl Quat {
    /// No rotation.
    pub const IDENTITY: Self = Self::from_parts(Vec3::ZERO, Fixed::ONE);

    /// From its components.
    #[inline(always)]
    pub const fn from_xyzw(x: Fixed, y: Fixed, z: Fixed, w: Fixed) -> Self {
        Self { x, y, z, w }
    }

    #[inline(always)]
    const fn from_parts(vector: Vec3, w: Fixed) -> Self {
        Self::from_xyzw(vector.x, vector.y, vector.z, w)
    }

    /// From `[x, y, z, w]`.
    #[inline(always)]
    pub const fn from_array([x, y, z, w]: [Fixed; 4]) -> Self {
        Self { x, y, z, w }
    }

    /// `[x, y, z, w]`.
    #[inline(always)]
    pub const fn to_array(&self) -> [Fixed; 4] {
        [self.x, self.y, self.z, self.w]
    }

    /// The rotation about the unit vector `axis`, through `angle` radians.
    pub fn from_axis_angle(axis: Vec3, angle: Fixed) -> Self {
        let (sin, cos) = sin_cos(angle * const { real(0.5) });
        Self::from_parts(axis * sin, cos)
    }

    /// The rotation about the vector `by`, through its length in radians.
    pub fn from_scaled_axis(by: Vec3) -> Self {
        Self::from_axis_angle(by.normalize_or_zero(), by.length())
    }

    /// The rotation about X, through `angle` radians.
    pub fn from_rotation_x(angle: Fixed) -> Self {
        Self::from_axis_angle(Vec3::X, angle)
    }

    /// The rotation about Y, through `angle` radians.
    pub fn from_rotation_y(angle: Fixed) -> Self {
        Self::from_axis_angle(Vec3::Y, angle)
    }

    /// The rotation about Z, through `angle` radians.
    pub fn from_rotation_z(angle: Fixed) -> Self {
        Self::from_axis_angle(Vec3::Z, angle)
    }

    /// The rotation that a rotation matrix makes (Shepperd, 1978).
    pub fn from_mat3(matrix: &Mat3) -> Self {
        let Mat3 { x_axis: x, y_axis: y, z_axis: z } = *matrix;
        // Row i is the quaternion times four times its own component i, so the greatest diagonal is the safest.
        let rows = [
            [Fixed::ONE + x.x - y.y - z.z, x.y + y.x, x.z + z.x, y.z - z.y],
            [x.y + y.x, Fixed::ONE - x.x + y.y - z.z, y.z + z.y, z.x - x.z],
            [x.z + z.x, y.z + z.y, Fixed::ONE - x.x - y.y + z.z, x.y - y.x],
            [y.z - z.y, z.x - x.z, x.y - y.x, Fixed::ONE + x.x + y.y + z.z],
        ];
        let best = (1..4).fold(0, |best, i| if rows[i][i] > rows[best][best] { i } else { best });
        Self::from_array(rows[best]).normalize()
    }

    /// The vector part.
    #[inline(always)]
    pub fn xyz(self) -> Vec3 {
        Vec3::new(self.x, self.y, self.z)
    }

    /// With the vector part negated.
    #[inline(always)]
    pub fn conjugate(self) -> Self {
        Self::from_parts(-self.xyz(), self.w)
    }

    /// The opposite rotation, for a quaternion of unit length.
    #[inline]
    pub fn inverse(self) -> Self {
        self.conjugate()
    }

    /// The dot product.
    #[inline]
    pub fn dot(self, other: Self) -> Fixed {
        let (a, b) = (self.to_array(), other.to_array());
        total::<4>(from_fn(|i| product(a[i], b[i])))
    }

    /// The length.
    #[inline]
    pub fn length(self) -> Fixed {
        root::length(self.to_array())
    }

    /// The square of the length.
    #[inline]
    pub fn length_squared(self) -> Fixed {
        self.dot(self)
    }

    /// Scaled to unit length. Zero stays zero, and counts as a division by zero.
    #[inline]
    pub fn normalize(self) -> Self {
        Self::from_array(root::normalized(self.to_array()))
    }

    /// Whether every component [is finite](Fixed::is_finite).
    #[inline]
    pub fn is_finite(self) -> bool {
        self.xyz().is_finite() && self.w.is_finite()
    }

    /// Whether no component differs from that of `other` by more than `tolerance`.
    pub fn abs_diff_eq(self, other: Self, tolerance: Fixed) -> bool {
        (self - other).to_array().iter().all(|c| c.abs() <= tolerance)
    }

    /// Turns a vector by a quaternion of unit length: v + w t + q × t, where t = 2 q × v.
    #[inline]
    pub fn mul_vec3(self, v: Vec3) -> Vec3 {
        let Self { x, y, z, w } = self;
        let t = (self.xyz() + self.xyz()).cross(v);
        Vec3::new(
            total([widened(v.x) + product(w, t.x), product(y, t.z) - product(z, t.y)]),
            total([widened(v.y) + product(w, t.y), product(z, t.x) - product(x, t.z)]),
            total([widened(v.z) + product(w, t.z), product(x, t.y) - product(y, t.x)]),
        )
    }

    /// The rotation `other`, then this one.
    #[inline]
    pub fn mul_quat(self, other: Self) -> Self {
        let (a, b) = (self, other);
        Self::from_xyzw(
            total([product(a.y, b.z) - product(a.z, b.y), product(a.w, b.x), product(a.x, b.w)]),
            total([product(a.z, b.x) - product(a.x, b.z), product(a.w, b.y), product(a.y, b.w)]),
            total([product(a.x, b.y) - product(a.y, b.x), product(a.w, b.z), product(a.z, b.w)]),
            total([product(a.w, b.w) - product(a.x, b.x), -product(a.y, b.y), -product(a.z, b.z)]),
        )
    }
}

operator!(Add::add, |a: Quat, b: Quat| -> Quat { Quat::from_parts(a.xyz() + b.xyz(), a.w + b.w) });
operator!(Sub::sub, |a: Quat, b: Quat| -> Quat { Quat::from_parts(a.xyz() - b.xyz(), a.w - b.w) });
operator!(Mul::mul, |q: Quat, scale: Fixed| -> Quat { Quat::from_parts(q.xyz() * scale, q.w * scale) });
operator!(Div::div, |q: Quat, scale: Fixed| -> Quat { Quat::from_parts(q.xyz() / scale, q.w / scale) });
operator!(Mul::mul, |a: Quat, b: Quat| -> Quat { a.mul_quat(b) });
operator!(Mul::mul, |q: Quat, v: Vec3| -> Vec3 { q.mul_vec3(v) });
assignment!(Quat: AddAssign::add_assign + Quat, SubAssign::sub_assign - Quat, MulAssign::mul_assign * Quat);
assignment!(Quat: MulAssign::mul_assign * Fixed, DivAssign::div_assign / Fixed);
additive!(Quat, Quat::from_array([Fixed::ZERO; 4]), |q| Quat::from_parts(-q.xyz(), -q.w));

impl Default for Quat {
    fn default() -> Self {
        Self::IDENTITY
    }
}

impl Display for Quat {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        decimal::list(f, &self.to_array())
    }
}
