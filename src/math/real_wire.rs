//! A number as bytes. What is read is finite and within [`HUGE`], so no NaN can enter a world.

use super::scalar::ZERO;
use super::{HUGE, Real};
use crate::Result;
use crate::wire::{Reader, Wire, Writer, require};

impl Wire for Real {
    #[inline]
    fn put(&self, to: &mut Writer) {
        let value = if to.is_comparing && *self == ZERO { ZERO } else { *self };
        to.leaf(&super::to_raw(value).to_le_bytes()[..size_of::<Self>()], &value);
    }

    #[inline]
    fn get(from: &mut Reader<'_>) -> Result<Self> {
        let mut raw = [0; 8];
        raw[..size_of::<Self>()].copy_from_slice(from.bytes(size_of::<Self>())?);
        let value = super::from_raw(i64::from_le_bytes(raw));
        require((-HUGE..=HUGE).contains(&value), "a number is out of range")?;
        Ok(value)
    }
}
