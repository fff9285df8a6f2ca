//! Reads values from bytes that may be hostile.

use super::{Origin, Shared, Wire, malformed, require};
use crate::Result;

pub struct Reader<'a> {
    rest: &'a [u8],
    pub origin: Origin,
    pub shared: Shared,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8], origin: Origin) -> Self {
        Self { rest: bytes, origin, shared: Shared::default() }
    }

    /// The bytes that have not been read.
    pub fn rest(&self) -> &'a [u8] {
        self.rest
    }

    #[inline]
    pub fn get<T: Wire>(&mut self) -> Result<T> {
        T::get(self)
    }

    /// Reads a value that must be the last.
    pub fn get_last<T: Wire>(&mut self) -> Result<T> {
        let value = T::get(self)?;
        require(self.rest.is_empty(), "bytes are left over")?;
        Ok(value)
    }

    #[inline]
    pub fn bytes(&mut self, count: usize) -> Result<&'a [u8]> {
        let (taken, rest) = self.rest.split_at_checked(count).ok_or_else(|| malformed("a value is cut short"))?;
        self.rest = rest;
        Ok(taken)
    }

    #[inline]
    pub fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        let (taken, rest) = self.rest.split_first_chunk().ok_or_else(|| malformed("a value is cut short"))?;
        self.rest = rest;
        Ok(*taken)
    }

    pub fn varint(&mut self) -> Result<u64> {
        let mut value = 0;
        for shift in (0..64).step_by(7) {
            let [byte] = self.array()?;
            value |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 && (shift < 63 || byte < 2) {
                return Ok(value);
            }
        }
        Err(malformed("a number is too large"))
    }

    /// Reads a count of items, and refuses one that the bytes left could not hold.
    pub fn count(&mut self) -> Result<usize> {
        let count = self.varint()?;
        require(count <= self.rest.len() as u64, "a list is longer than the data")?;
        Ok(count as usize)
    }
}
