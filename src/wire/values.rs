//! The forms of the standard types.

use super::{Reader, Wire, Writer, malformed};
use crate::Result;

macro_rules! fixed_width {
    ($($number:ty),*) => {$(
        impl Wire for $number {
            #[inline]
            fn put(&self, to: &mut Writer) {
                to.leaf(&self.to_le_bytes(), self);
            }

            #[inline]
            fn get(from: &mut Reader<'_>) -> Result<Self> {
                from.array().map(Self::from_le_bytes)
            }
        }
    )*};
}

fixed_width!(u8, u16);

impl Wire for u64 {
    fn put(&self, to: &mut Writer) {
        to.varint(*self, self);
    }

    fn get(from: &mut Reader<'_>) -> Result<Self> {
        from.varint()
    }
}

impl Wire for u32 {
    fn put(&self, to: &mut Writer) {
        to.varint(u64::from(*self), self);
    }

    fn get(from: &mut Reader<'_>) -> Result<Self> {
        from.varint()?.try_into().map_err(|_| malformed("a number is too large"))
    }
}

/// The sign is the lowest bit, so that small numbers of either sign are short.
impl Wire for i64 {
    fn put(&self, to: &mut Writer) {
        to.varint(((self << 1) ^ (self >> 63)) as u64, self);
    }

    fn get(from: &mut Reader<'_>) -> Result<Self> {
        from.varint().map(|folded| (folded >> 1) as i64 ^ -((folded & 1) as i64))
    }
}

impl Wire for i32 {
    fn put(&self, to: &mut Writer) {
        i64::from(*self).put(to);
    }

    fn get(from: &mut Reader<'_>) -> Result<Self> {
        i64::get(from)?.try_into().map_err(|_| malformed("a number is too large"))
    }
}

/// A hash, which is always eight bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Word(pub u64);

impl Wire for Word {
    fn put(&self, to: &mut Writer) {
        to.leaf(&self.0.to_le_bytes(), &format_args!("{:016x}", self.0));
    }

    fn get(from: &mut Reader<'_>) -> Result<Self> {
        from.array().map(|bytes| Self(u64::from_le_bytes(bytes)))
    }
}

impl Wire for bool {
    fn put(&self, to: &mut Writer) {
        to.leaf(&[u8::from(*self)], self);
    }

    fn get(from: &mut Reader<'_>) -> Result<Self> {
        match from.array()? {
            [0] => Ok(false),
            [1] => Ok(true),
            _ => Err(malformed("a flag is neither 0 nor 1")),
        }
    }
}

impl Wire for String {
    fn put(&self, to: &mut Writer) {
        to.varint(self.len() as u64, &format_args!("{self:?}"));
        to.bytes.extend_from_slice(self.as_bytes());
    }

    fn get(from: &mut Reader<'_>) -> Result<Self> {
        let length = from.count()?;
        str::from_utf8(from.bytes(length)?).map(str::to_owned).map_err(|_| malformed("a name is not UTF-8"))
    }
}

impl<T: Wire> Wire for Option<T> {
    fn put(&self, to: &mut Writer) {
        to.leaf(&[u8::from(self.is_some())], &if self.is_some() { "set" } else { "unset" });
        if let Some(value) = self {
            value.put(to);
        }
    }

    fn get(from: &mut Reader<'_>) -> Result<Self> {
        bool::get(from)?.then(|| T::get(from)).transpose()
    }
}

impl<T: Wire> Wire for Box<T> {
    fn put(&self, to: &mut Writer) {
        T::put(self, to);
    }

    fn get(from: &mut Reader<'_>) -> Result<Self> {
        T::get(from).map(Box::new)
    }
}

impl<T: Wire> Wire for Vec<T> {
    fn put(&self, to: &mut Writer) {
        to.put_all(self);
    }

    fn get(from: &mut Reader<'_>) -> Result<Self> {
        let count = from.count()?;
        // A false count can reserve no more than the size of the data.
        let mut items = Vec::with_capacity(count.min(from.rest().len() / size_of::<T>().max(1)));
        for _ in 0..count {
            items.push(T::get(from)?);
        }
        Ok(items)
    }
}

impl<T: Wire + Copy, const N: usize> Wire for [T; N] {
    #[inline]
    fn put(&self, to: &mut Writer) {
        to.put_each(self);
    }

    #[inline]
    fn get(from: &mut Reader<'_>) -> Result<Self> {
        let mut items = [T::get(from)?; N];
        for item in &mut items[1..] {
            *item = T::get(from)?;
        }
        Ok(items)
    }
}

impl<A: Wire, B: Wire> Wire for (A, B) {
    fn put(&self, to: &mut Writer) {
        to.field("0", &self.0);
        to.field("1", &self.1);
    }

    fn get(from: &mut Reader<'_>) -> Result<Self> {
        Ok((from.get()?, from.get()?))
    }
}
