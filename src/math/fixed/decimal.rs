//! Numbers as text.

use std::fmt::{self, Debug, Display, Formatter, LowerExp};

use super::Fixed;

/// Ten decimal places tell any two numbers apart.
const MOST_PLACES: u32 = 10;

/// The fewest decimal places that read back as `magnitude`, and the number times ten to that power.
fn shortest(magnitude: u64) -> (u32, u128) {
    let magnitude = u128::from(magnitude);
    let digits = |places| (magnitude * 10_u128.pow(places) + (1 << 31)) >> 32;
    let reads_back = |&places: &u32| {
        let scale = 10_u128.pow(places);
        // Text is mostly read through a double, so leave room for that rounding as well.
        let through_double = if magnitude < 1 << 51 { (scale * magnitude) >> 52 } else { 0 };
        2 * (digits(places) << 32).abs_diff(magnitude * scale) + through_double < scale
    };
    let places = (0..MOST_PLACES).find(reads_back).unwrap_or(MOST_PLACES);
    (places, digits(places))
}

/// The shortest decimal that reads back as the same number, unless a precision is given.
impl Display for Fixed {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.is_nan() || f.precision().is_some() {
            return Display::fmt(&self.to_f64(), f);
        }
        let (places, digits) = shortest(self.to_raw().unsigned_abs());
        let mut text = format!("{digits:0width$}", width = places as usize + 1);
        if places > 0 {
            text.insert(text.len() - places as usize, '.');
        }
        f.pad_integral(*self >= Self::ZERO, "", &text)
    }
}

impl Debug for Fixed {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

impl LowerExp for Fixed {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        LowerExp::fmt(&self.to_f64(), f)
    }
}

/// Writes `[a, b, ..]`, with the caller's options applied to each item.
pub fn list(f: &mut Formatter<'_>, items: &[impl Display]) -> fmt::Result {
    for (index, item) in items.iter().enumerate() {
        f.write_str(if index == 0 { "[" } else { ", " })?;
        item.fmt(f)?;
    }
    f.write_str("]")
}
