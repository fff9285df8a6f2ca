//! Writes values, and on request remembers the name and text of each, so that two can be compared field by field.

use std::fmt::Display;

use super::{Shared, Wire};

#[derive(Default)]
pub struct Writer {
    pub bytes: Vec<u8>,
    pub shared: Shared,
    /// Whether the bytes are only for comparing or hashing. Both float zeros are then written alike.
    pub is_comparing: bool,
    listing: Option<Box<Listing>>,
}

#[derive(Default)]
struct Listing {
    path: String,
    lines: Vec<(String, String)>,
}

impl Writer {
    /// The path and text of each number in a value, in order.
    pub fn list(value: &impl Wire) -> Vec<(String, String)> {
        let mut writer = Self { listing: Some(Box::default()), ..Self::comparing() };
        value.put(&mut writer);
        writer.listing.map(|listing| listing.lines).unwrap_or_default()
    }

    /// A writer that starts empty, in this memory.
    pub fn reusing(mut bytes: Vec<u8>) -> Self {
        bytes.clear();
        Self { bytes, ..Self::default() }
    }

    pub fn comparing() -> Self {
        Self { is_comparing: true, ..Self::default() }
    }

    /// Bytes that are equal for equal values.
    pub fn bytes_of(value: &impl Wire) -> Vec<u8> {
        let mut writer = Self::comparing();
        value.put(&mut writer);
        writer.bytes
    }

    #[inline]
    pub fn put(&mut self, value: &impl Wire) {
        value.put(self);
    }

    /// Writes the count of items, and then each.
    pub fn put_all<T: Wire>(&mut self, items: &[T]) {
        self.field("count", &(items.len() as u64));
        self.put_each(items);
    }

    pub fn put_each<T: Wire>(&mut self, items: &[T]) {
        for (index, item) in items.iter().enumerate() {
            let outer = self.enter(&index);
            item.put(self);
            self.leave(outer);
        }
    }

    #[inline]
    pub fn field(&mut self, name: &str, value: &impl Wire) {
        let outer = self.enter(&name);
        value.put(self);
        self.leave(outer);
    }

    /// Starts a named part, and gives what [`Writer::leave`] needs to end it.
    #[inline]
    pub fn enter(&mut self, name: &dyn Display) -> usize {
        self.listing.as_mut().map_or(0, |listing| listing.enter(name))
    }

    #[inline]
    pub fn leave(&mut self, outer: usize) {
        if let Some(listing) = &mut self.listing {
            listing.path.truncate(outer);
        }
    }

    /// Writes a value that has no parts.
    #[inline]
    pub fn leaf(&mut self, bytes: &[u8], text: &dyn Display) {
        self.bytes.extend_from_slice(bytes);
        if let Some(listing) = &mut self.listing {
            listing.add(text);
        }
    }

    /// Writes a number in as few bytes as it needs.
    pub fn varint(&mut self, mut value: u64, text: &dyn Display) {
        while value >= 0x80 {
            self.bytes.push(value as u8 | 0x80);
            value >>= 7;
        }
        self.leaf(&[value as u8], text);
    }
}

impl Listing {
    #[cold]
    fn enter(&mut self, name: &dyn Display) -> usize {
        let outer = self.path.len();
        self.path += &format!("{}{name}", if outer == 0 { "" } else { "." });
        outer
    }

    #[cold]
    fn add(&mut self, text: &dyn Display) {
        self.lines.push((self.path.clone(), text.to_string()));
    }
}
