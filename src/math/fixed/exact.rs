//! Exact 128-bit intermediate results, their rounding, and the record of overflow.

use super::Fixed;

/// Whether arithmetic on this thread has overflowed, or divided by zero, since the last call.
#[inline]
pub fn take_overflow() -> bool {
    crate::overflow::take()
}

/// Records an overflow, and gives the end of the range that has the sign of `sign`, or zero if that has none.
///
/// The C calling convention promises that it does not unwind, which spares every operation a landing pad.
#[cold]
#[inline(never)]
pub extern "C" fn overflow(sign: i64) -> Fixed {
    crate::overflow::raise();
    Fixed::from_raw(sign.signum() * i64::MAX)
}

/// The product in Q64.64.
#[inline(always)]
pub fn product(a: Fixed, b: Fixed) -> i128 {
    i128::from(a.to_raw()) * i128::from(b.to_raw())
}

/// The number in Q64.64.
#[inline(always)]
pub fn widened(value: Fixed) -> i128 {
    i128::from(value.to_raw()) << 32
}

/// `value / 2^bits` to the nearest whole number, with ties away from zero. `bits` is at least 1.
#[inline(always)]
pub fn shifted(value: i128, bits: u32) -> i128 {
    value.wrapping_add((1 << (bits - 1)) + (value >> 127)) >> bits
}

/// The nearest number to a value in Q64.64.
#[inline(always)]
pub fn rounded(value: i128) -> Fixed {
    let upper = (value >> 64) as i64;
    let biased = value.wrapping_add(i128::from(((1 << 31) + (upper >> 63)) as u64));
    if i32::try_from((biased >> 64) as i64).is_ok() { Fixed::from_raw((biased >> 32) as i64) } else { overflow(upper) }
}

/// The sum of values in Q64.64, rounded once.
#[inline(always)]
pub fn total<const N: usize>(terms: [i128; N]) -> Fixed {
    let mut sum = terms[0];
    for &term in &terms[1..] {
        let Some(next) = sum.checked_add(term) else { return overflow((term >> 64) as i64 | 1) };
        sum = next;
    }
    rounded(sum)
}

/// `above / below` rounded down, if that fits in 64 bits.
#[inline(always)]
pub fn quotient(above: u128, below: u64) -> Option<u64> {
    let upper = (above >> 64) as u64;
    if upper >= below {
        return None;
    }
    // The compiler calls a library for 128-bit division, even where one instruction does it.
    #[cfg(all(target_arch = "x86_64", not(miri)))]
    {
        let mut lower = above as u64;
        // SAFETY: `div` faults only if the quotient needs more than 64 bits, which `upper < below` rules out.
        unsafe {
            std::arch::asm!("div {}", in(reg) below, inout("rax") lower, inout("rdx") upper => _, options(nomem, nostack));
        }
        Some(lower)
    }
    #[cfg(not(all(target_arch = "x86_64", not(miri))))]
    Some(if upper == 0 { above as u64 / below } else { (above / u128::from(below)) as u64 })
}
