//! Numbers as bytes. What is read is finite and within [`HUGE`], so no NaN can enter a world.

use super::{Aabb, HUGE, Pose, Quat, Real, Vec3, ZERO};
use crate::Result;
use crate::wire::{Reader, Wire, Writer, require, wire_struct};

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

impl Wire for Vec3 {
    #[inline]
    fn put(&self, to: &mut Writer) {
        to.field("x", &self.x);
        to.field("y", &self.y);
        to.field("z", &self.z);
    }

    #[inline]
    fn get(from: &mut Reader<'_>) -> Result<Self> {
        from.get().map(Self::from_array)
    }
}

/// Its length is not checked.
impl Wire for Quat {
    fn put(&self, to: &mut Writer) {
        to.put(&self.xyz());
        to.field("w", &self.w);
    }

    fn get(from: &mut Reader<'_>) -> Result<Self> {
        from.get().map(|[x, y, z, w]: [Real; 4]| Self::from_xyzw(x, y, z, w))
    }
}

wire_struct!(Pose { position, rotation });
wire_struct!(Aabb { min, max });
