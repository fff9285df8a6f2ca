//! Vectors and rotations as bytes.

use super::{Metre, Quat, Real, Vec3};
use crate::Result;
use crate::wire::{Reader, Wire, Writer};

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

impl Wire for Metre {
    fn put(&self, _to: &mut Writer) {}

    fn get(_from: &mut Reader<'_>) -> Result<Self> {
        Ok(Self)
    }
}
