//! Square roots and lengths, rounded to the nearest step.
//!
//! A table gives 15 bits of 1/√x. One Goldschmidt step takes both √x and 1/√x to 28 bits, and one Newton step on
//! the remainder takes √x to 54 (Markstein, 2004). The exact remainder then settles the last bit. Nothing divides.

use super::Fixed;
use super::exact::{overflow, product, quotient, shifted};

/// 1/√x in Q2.30 at x = i/256, from x = 1/4, and its fall to the next entry.
static INVERSE_ROOTS: [[u32; 2]; 256] = {
    const fn at(i: usize) -> u32 {
        ((1_u128 << 68) / i as u128).isqrt() as u32
    }
    let (mut table, mut i) = ([[0; 2]; 256], 64);
    while i < 256 {
        table[i] = [at(i), at(i) - at(i + 1)];
        i += 1;
    }
    table
};

/// Below this square, [`estimate`] is within half a step of the root.
const FAST_BELOW: u128 = 1 << 102;

/// √x in Q1.63, for an x in Q0.64 that is at least 1/4.
#[inline(always)]
fn estimate(x: u64) -> u64 {
    let [entry, fall] = INVERSE_ROOTS[(x >> 56) as usize].map(i64::from);
    let inverse = entry - ((fall * i64::from((x >> 24) as u32)) >> 32);
    let root = (((x >> 32) * inverse as u64) >> 32) as i64;
    let shortfall = ((1 << 60) - root * inverse) >> 29;
    let (root, inverse) = (root + ((root * shortfall) >> 32), inverse + ((inverse * shortfall) >> 32));
    let remainder = (x >> 4) as i64 - root * root;
    ((root as u64) << 33).wrapping_add_signed(((remainder >> 3) * inverse) >> 25)
}

/// Whichever of `guess` and `guess + 1` is nearer to the root. The remainder is small, so the square's low bits do.
#[inline(always)]
fn settled(guess: u64, square: u64) -> u64 {
    guess + u64::from(square.wrapping_sub(guess.wrapping_mul(guess)) as i64 > guess as i64)
}

/// The nearest whole number to the root of a square from 1 to [`FAST_BELOW`].
#[inline(always)]
fn whole_root(square: u128) -> u64 {
    let half_shift = square.leading_zeros() / 2;
    settled(estimate((square << (2 * half_shift) >> 64) as u64) >> (half_shift - 1), square as u64)
}

#[cold]
fn large_root(square: u128) -> Fixed {
    let floor = square.isqrt();
    i64::try_from(floor + u128::from(square - floor * floor > floor)).map_or_else(|_| overflow(1), Fixed::from_raw)
}

/// The square root of `raw / 2^32`.
#[inline]
pub fn square_root(raw: u64) -> Fixed {
    if raw == 0 {
        return Fixed::ZERO;
    }
    let half_shift = raw.leading_zeros() / 2;
    Fixed::from_raw(settled(estimate(raw << (2 * half_shift)) >> (half_shift + 15), raw << 32) as i64)
}

#[inline(always)]
fn sum_of_squares<const N: usize>(components: [Fixed; N]) -> u128 {
    components.iter().fold(0, |sum: u128, &c| sum.saturating_add(product(c, c) as u128))
}

/// The length of a vector, from the exact sum of its squares.
#[inline]
pub fn length<const N: usize>(components: [Fixed; N]) -> Fixed {
    match sum_of_squares(components) {
        0 => Fixed::ZERO,
        square @ ..FAST_BELOW => Fixed::from_raw(whole_root(square) as i64),
        square => large_root(square),
    }
}

/// The unit vector along one of up to four components, and its length, unless it is zero. The vector is scaled
/// first, so the direction has full precision however short it is.
#[inline]
pub fn unit_and_length<const N: usize>(components: [Fixed; N]) -> Option<([Fixed; N], Fixed)> {
    /// The longest component is given this many leading zeros, which keeps the square under `FAST_BELOW`.
    const HEADROOM: u32 = 15;

    let bits = components.iter().fold(0, |bits, c| bits | c.to_raw().unsigned_abs());
    if bits == 0 {
        return None;
    }
    let Some(shift) = bits.leading_zeros().checked_sub(HEADROOM) else { return Some(long_unit(components)) };
    let scaled = components.map(|c| Fixed::from_raw(c.to_raw() << shift));
    let scaled_length = whole_root(sum_of_squares(scaled));
    let inverse = Fixed::from_raw(quotient(1 << 96, scaled_length)? as i64);
    let unit = scaled.map(|c| Fixed::from_raw(shifted(product(c, inverse), 64) as i64));
    Some((unit, Fixed::from_raw((((2 * scaled_length) >> shift).div_ceil(2)) as i64)))
}

#[cold]
fn long_unit<const N: usize>(components: [Fixed; N]) -> ([Fixed; N], Fixed) {
    let quarter = components.map(|c| Fixed::from_raw(c.to_raw() / 4));
    let quarter_length = length(quarter);
    (quarter.map(|c| c / quarter_length), length(components))
}

/// The unit vector. That of zero is zero, and counts as a division by zero.
#[inline]
pub fn normalized<const N: usize>(components: [Fixed; N]) -> [Fixed; N] {
    unit_and_length(components).map_or_else(|| [overflow(0); N], |(unit, _)| unit)
}
