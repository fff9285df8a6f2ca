//! The float number type. `math/fixed` offers the same names.

#[path = "../lanes/mod.rs"]
pub mod lanes;
#[cfg(any(test, not(target_arch = "x86_64")))]
#[path = "../quad.rs"]
mod quad;
#[path = "../real_wire.rs"]
mod real_wire;
#[path = "../scalar.rs"]
pub mod scalar;
mod trigonometry;
pub mod widths;

#[cfg(feature = "planar")]
pub use glam::Vec2;
pub use glam::{Mat3, Quat, Vec3};
pub use trigonometry::sin_cos;

/// The simulation's number.
pub type Real = f32;

/// The name of the number type, as `--scalar` takes it.
pub const NUMBER_TYPE: &str = "f32";
/// Larger than any real quantity. It is for comparisons, not for arithmetic.
pub const HUGE: Real = 1e30;
/// The smallest number that it is safe to divide 1 by.
pub const TINY: Real = 1e-18;
/// The rounding error of a result, as a share of its size.
pub const RELATIVE_ROUNDING: Real = f32::EPSILON;

/// The nearest number to `value`. Simulation code calls it only for constants.
#[inline]
pub const fn real(value: f64) -> Real {
    value as f32
}

/// The number as a double, for output.
#[inline]
pub const fn to_f64(value: Real) -> f64 {
    value as f64
}

/// A whole number.
#[inline]
pub const fn from_int(value: i32) -> Real {
    value as f32
}

/// The whole part, rounded towards zero and saturated.
#[inline]
pub const fn to_int(value: Real) -> i32 {
    value as i32
}

/// The bit pattern, for hashes. Both zeros give the same one.
#[inline]
pub fn to_bits(value: Real) -> u64 {
    u64::from((value + 0.0).to_bits())
}

/// The exact bits, for storing and sending. Numbers that are near each other have bits that are.
#[inline]
pub fn to_raw(value: Real) -> i64 {
    i64::from(value.to_bits() as i32)
}

/// The reverse of that. The result may be NaN.
#[inline]
pub fn from_raw(raw: i64) -> Real {
    f32::from_bits(raw as u32)
}

/// e to the power of `value`.
#[inline]
pub fn exp(value: Real) -> Real {
    libm::expf(value)
}

/// The angle of the point (x, y), from -π to π.
#[inline]
pub fn atan2(y: Real, x: Real) -> Real {
    libm::atan2f(y + 0.0, x + 0.0)
}

/// A power of two that brings `size` near to 1, so that products of several lengths stay in range.
/// Floats need none.
#[inline]
pub fn unit_scale(_size: Real) -> Real {
    1.0
}

/// The product, for comparisons only: one that leaves the range stays at its end, and is no fault.
#[inline(always)]
pub fn saturating_product(a: Real, b: Real) -> Real {
    a * b
}

/// The length of a vector, with the squares summed in order.
#[inline(always)]
pub fn length<const N: usize>(components: [Real; N]) -> Real {
    components[1..].iter().fold(components[0] * components[0], |sum, c| sum + c * c).sqrt()
}

/// The unit vector and the length of `v`, unless it is too short to have a direction.
#[inline]
pub fn direction(v: Vec3) -> Option<(Vec3, Real)> {
    let length = v.length();
    (length > TINY).then(|| (v / length, length))
}

/// The same in a plane.
#[cfg(feature = "planar")]
#[inline]
pub fn planar_direction(v: Vec2) -> Option<(Vec2, Real)> {
    let length = v.length();
    (length > TINY).then(|| (v / length, length))
}

/// Whether arithmetic on this thread has overflowed since the last call. A float that overflows shows in the
/// state instead, as a value that is not finite.
#[inline]
pub fn take_overflow() -> bool {
    false
}

/// The range of input that this number type accepts.
pub mod range {
    use super::Real;

    /// The least size of a shape, in metres.
    pub const MIN_SIZE: Real = 1e-4;
    /// The greatest size of a shape, and the greatest coordinate within one, in metres.
    pub const MAX_SIZE: Real = 1e5;
    /// The greatest coordinate of a body, in metres.
    pub const MAX_POSITION: Real = 1e6;
    /// The least mass, in kilograms.
    pub const MIN_MASS: Real = 1e-6;
    /// The greatest mass, in kilograms.
    pub const MAX_MASS: Real = 1e9;
    /// The greatest component of a velocity, in m/s.
    pub const MAX_SPEED: Real = 1e5;
    /// The greatest component of an angular velocity, in rad/s.
    pub const MAX_SPIN: Real = 1e6;
    /// The greatest component of gravity, in m/s².
    pub const MAX_ACCELERATION: Real = 1e6;
    /// The greatest component of a force, torque or impulse.
    pub const MAX_FORCE: Real = 1e15;
}
