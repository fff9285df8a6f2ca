//! Matrices, with glam's names.

use std::fmt::{self, Display, Formatter};

use super::exact::{product, total, widened};
use super::{Fixed, Quat, Vec3, decimal};

/// A 3 × 3 matrix, held as columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Mat3 {
    /// The first column.
    pub x_axis: Vec3,
    /// The second column.
    pub y_axis: Vec3,
    /// The third column.
    pub z_axis: Vec3,
}

impl Mat3 {
    /// All zeros.
    pub const ZERO: Self = Self::from_cols(Vec3::ZERO, Vec3::ZERO, Vec3::ZERO);
    /// Ones on the diagonal.
    pub const IDENTITY: Self = Self::from_diagonal(Vec3::ONE);

    /// From its columns.
    #[inline(always)]
    pub const fn from_cols(x_axis: Vec3, y_axis: Vec3, z_axis: Vec3) -> Self {
        Self { x_axis, y_axis, z_axis }
    }

    /// From an array for each column.
    #[inline]
    pub const fn from_cols_array_2d(&[x, y, z]: &[[Fixed; 3]; 3]) -> Self {
        Self::from_cols(Vec3::from_array(x), Vec3::from_array(y), Vec3::from_array(z))
    }

    /// An array for each column.
    #[inline]
    pub const fn to_cols_array_2d(&self) -> [[Fixed; 3]; 3] {
        [self.x_axis.to_array(), self.y_axis.to_array(), self.z_axis.to_array()]
    }

    /// Zero off the diagonal.
    #[inline]
    pub const fn from_diagonal(Vec3 { x, y, z }: Vec3) -> Self {
        const O: Fixed = Fixed::ZERO;
        Self::from_cols_array_2d(&[[x, O, O], [O, y, O], [O, O, z]])
    }

    /// The matrix of a rotation.
    #[inline]
    pub fn from_quat(rotation: Quat) -> Self {
        let (Quat { x, y, z, w }, twice) = (rotation, rotation.xyz() + rotation.xyz());
        let (xx, yy, zz) = (product(x, twice.x), product(y, twice.y), product(z, twice.z));
        let (xy, yz, zx) = (product(x, twice.y), product(y, twice.z), product(z, twice.x));
        let (wx, wy, wz) = (product(w, twice.x), product(w, twice.y), product(w, twice.z));
        let one = widened(Fixed::ONE);
        Self::from_cols(
            Vec3::new(total([one - yy, -zz]), total([xy, wz]), total([zx - wy])),
            Vec3::new(total([xy - wz]), total([one - zz, -xx]), total([yz, wx])),
            Vec3::new(total([zx, wy]), total([yz - wx]), total([one - xx, -yy])),
        )
    }

    /// A column. It panics past the third.
    #[inline(always)]
    pub fn col(&self, index: usize) -> Vec3 {
        *[&self.x_axis, &self.y_axis, &self.z_axis][index]
    }

    /// A column to change. It panics past the third.
    #[inline]
    pub fn col_mut(&mut self, index: usize) -> &mut Vec3 {
        let columns = [&mut self.x_axis, &mut self.y_axis, &mut self.z_axis];
        columns.into_iter().nth(index).expect("a matrix has three columns")
    }

    /// A row. It panics past the third.
    #[inline(always)]
    pub fn row(&self, index: usize) -> Vec3 {
        Vec3::new(self.x_axis[index], self.y_axis[index], self.z_axis[index])
    }

    /// The diagonal.
    #[inline]
    pub fn diagonal(&self) -> Vec3 {
        Vec3::new(self.x_axis.x, self.y_axis.y, self.z_axis.z)
    }

    #[inline(always)]
    fn each_column(&self, change: impl Fn(Vec3) -> Vec3) -> Self {
        Self::from_cols(change(self.x_axis), change(self.y_axis), change(self.z_axis))
    }

    /// With rows and columns exchanged.
    #[inline(always)]
    pub fn transpose(&self) -> Self {
        Self::from_cols(self.row(0), self.row(1), self.row(2))
    }

    /// The magnitude of each entry.
    #[inline]
    pub fn abs(&self) -> Self {
        self.each_column(Vec3::abs)
    }

    /// The determinant. It is a product of three entries, so they should be near 1.
    #[inline]
    pub fn determinant(&self) -> Fixed {
        self.z_axis.dot(self.x_axis.cross(self.y_axis))
    }

    /// The inverse, by way of the [determinant](Mat3::determinant).
    pub fn inverse(&self) -> Self {
        let Self { x_axis: x, y_axis: y, z_axis: z } = *self;
        Self::from_cols(y.cross(z), z.cross(x), x.cross(y)).transpose() / self.determinant()
    }

    /// The matrix times a vector.
    #[inline]
    pub fn mul_vec3(&self, v: Vec3) -> Vec3 {
        Vec3::new(self.row(0).dot(v), self.row(1).dot(v), self.row(2).dot(v))
    }

    /// The transpose times a vector.
    #[inline]
    pub fn mul_transpose_vec3(&self, v: Vec3) -> Vec3 {
        Vec3::new(self.x_axis.dot(v), self.y_axis.dot(v), self.z_axis.dot(v))
    }

    /// Whether no entry differs from that of `other` by more than `tolerance`.
    pub fn abs_diff_eq(&self, other: Self, tolerance: Fixed) -> bool {
        (0..3).all(|i| self.col(i).abs_diff_eq(other.col(i), tolerance))
    }
}

operator!(Add::add, |a: Mat3, b: Mat3| -> Mat3 {
    Mat3::from_cols(a.x_axis + b.x_axis, a.y_axis + b.y_axis, a.z_axis + b.z_axis)
});
operator!(Sub::sub, |a: Mat3, b: Mat3| -> Mat3 {
    Mat3::from_cols(a.x_axis - b.x_axis, a.y_axis - b.y_axis, a.z_axis - b.z_axis)
});
operator!(Mul::mul, |a: Mat3, b: Mat3| -> Mat3 { b.each_column(|column| a * column) });
operator!(Mul::mul, |m: Mat3, v: Vec3| -> Vec3 { m.mul_vec3(v) });
operator!(Mul::mul, |m: Mat3, scale: Fixed| -> Mat3 { m.each_column(|column| column * scale) });
operator!(Mul::mul, |scale: Fixed, m: Mat3| -> Mat3 { m * scale });
operator!(Div::div, |m: Mat3, scale: Fixed| -> Mat3 { m.each_column(|column| column / scale) });
assignment!(Mat3: AddAssign::add_assign + Mat3, SubAssign::sub_assign - Mat3, MulAssign::mul_assign * Mat3);
assignment!(Mat3: MulAssign::mul_assign * Fixed, DivAssign::div_assign / Fixed);
additive!(Mat3, Mat3::ZERO, |m| Mat3::ZERO - m);

impl Default for Mat3 {
    fn default() -> Self {
        Self::IDENTITY
    }
}

impl Display for Mat3 {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        decimal::list(f, &[self.x_axis, self.y_axis, self.z_axis])
    }
}
