//! Every read and write through a caller's pointer: null checks, and structs whose size differs between versions.
//!
//! A struct grows only at its end, and has no padding. The caller says how large it believes the struct to be, and no
//! byte beyond that is touched. What an older caller cannot give keeps its default.

use std::ffi::CStr;
use std::ptr::NonNull;

#[cfg(not(target_os = "unknown"))]
pub use libc::c_char;
#[cfg(target_os = "unknown")]
pub use std::ffi::c_char;

use super::result::{
    CAROM_ERROR_LIMIT_EXCEEDED, CAROM_ERROR_NULL_POINTER, CAROM_ERROR_VERSION_MISMATCH, CAROM_INCOMPLETE, Failure,
    Outcome,
};
use crate::Error;

/// A struct to which later versions may add fields.
pub trait Growable: Copy {
    /// The shortest start of it that a caller may have. It never changes.
    const LEAST_SIZE: usize;
}

/// A growable struct that a caller fills in.
///
/// # Safety
///
/// It must be `repr(C)`, start with its size as a `u32`, and be valid whatever its bytes are.
pub unsafe trait Definition: Growable {}

/// A `const T *` from C: null, or good for reading until the call returns. A `char` starts a terminated string, and a
/// definition has as many bytes as it says.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct In<T>(*const T);

/// A `T *` from C: null, or good for writing one `T` until the call returns.
#[repr(transparent)]
pub struct Out<T>(*mut T);

/// An [`Out`] that is not null.
pub struct Place<T>(NonNull<T>);

#[cold]
pub fn is_null(field: &str) -> Failure {
    Failure::new(CAROM_ERROR_NULL_POINTER, format_args!("{field} is null; it must not be"))
}

pub fn require<T>(field: &str, pointer: *const T) -> Outcome<NonNull<T>> {
    NonNull::new(pointer.cast_mut()).ok_or_else(|| is_null(field))
}

pub fn check_size<T: Growable>(field: &str, size: usize) -> Outcome {
    let (least, most, step) = (T::LEAST_SIZE, size_of::<T>(), align_of::<T>());
    if (least..=most).contains(&size) && size.is_multiple_of(step) {
        return Ok(());
    }
    let message = format_args!(
        "{field} has a size of {size}; it must be a multiple of {step} from {least} to {most}. Pass the sizeof the \
         struct, start definitions from their _default, and use no header that is newer than the library"
    );
    Err(Failure::new(CAROM_ERROR_VERSION_MISMATCH, message))
}

fn check_count(field: &str, count: usize, limit: usize) -> Outcome {
    if count <= limit {
        return Ok(());
    }
    Err(Failure::new(CAROM_ERROR_LIMIT_EXCEEDED, format_args!("{field} has {count} entries; the most is {limit}")))
}

impl<T> In<T> {
    pub const NULL: Self = Self(std::ptr::null());

    pub fn is_null(&self) -> bool {
        self.0.is_null()
    }
}

impl<T: Copy> In<T> {
    /// The caller's value, for a type that never grows.
    pub fn copy(self, field: &str) -> Outcome<T> {
        // SAFETY: it is not null, so it is good for reading.
        Ok(unsafe { require(field, self.0)?.read_unaligned() })
    }
}

impl<T: Definition> In<T> {
    /// The caller's definition, with the fields that it lacks taken from `base`.
    pub fn read(self, field: &str, mut base: T) -> Outcome<T> {
        let size = self.size(field)?;
        // SAFETY: both structs have at least `size` bytes, and any bytes make a valid definition.
        unsafe { self.0.cast::<u8>().copy_to_nonoverlapping((&raw mut base).cast(), size) };
        Ok(base)
    }

    /// The same, for a definition that may be null.
    pub fn read_optional(self, field: &str, base: T) -> Outcome<T> {
        if self.is_null() { Ok(base) } else { self.read(field, base) }
    }

    fn size(self, field: &str) -> Outcome<usize> {
        // SAFETY: every definition starts with its size.
        let size = unsafe { require(field, self.0)?.cast::<u32>().read_unaligned() } as usize;
        check_size::<T>(field, size).map(|()| size)
    }
}

impl In<c_char> {
    pub fn text(&self, field: &str) -> Outcome<&str> {
        // SAFETY: the string is terminated, and outlasts the call.
        let text = unsafe { CStr::from_ptr(require(field, self.0)?.as_ptr()) };
        Ok(text.to_str().map_err(|_| Error::invalid(field, format_args!("{text:?}"), "UTF-8"))?)
    }
}

impl<T> Out<T> {
    /// For an output that the caller must take. Ask before anything is changed.
    pub fn require(self, field: &str) -> Outcome<Place<T>> {
        require(field, self.0).map(Place)
    }

    /// For the one output of a call that changes nothing.
    pub fn put(self, field: &str, value: T) -> Outcome {
        self.require(field).map(|place| place.set(value))
    }

    /// For the one output of a call that makes an object. Nothing is made if it cannot be handed over.
    pub fn put_new(self, field: &str, make: impl FnOnce() -> Outcome<T>) -> Outcome {
        self.require(field).and_then(|place| make().map(|value| place.set(value)))
    }

    /// For an output that the caller may decline.
    pub fn offer(self, value: T) {
        if let Some(place) = self.optional() {
            place.set(value);
        }
    }

    pub fn optional(self) -> Option<Place<T>> {
        NonNull::new(self.0).map(Place)
    }
}

impl<T> Place<T> {
    pub fn set(self, value: T) {
        // SAFETY: it came from an `Out`.
        unsafe { self.0.write_unaligned(value) };
    }
}

/// A caller's array. An empty one may be null.
///
/// # Safety
///
/// `items` must be null, or lead to `count` items that do not change during `'a`.
pub unsafe fn slice<'a, T>(field: &str, items: *const T, count: usize, limit: usize) -> Outcome<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    check_count(field, count, limit)?;
    if !require(field, items)?.is_aligned() {
        let rule = format_args!("aligned to {} bytes", align_of::<T>());
        return Err(Error::invalid(field, format_args!("at {items:p}"), rule).into());
    }
    // SAFETY: it is aligned and not null, and the caller vouches for the rest.
    Ok(unsafe { std::slice::from_raw_parts(items, count) })
}

/// The items of a caller's array of definitions. They lie as far apart as the first says that it is long.
///
/// # Safety
///
/// `items` must be null, or lead to `count` such items that outlast the call.
pub unsafe fn definitions<T: Definition>(
    field: &str,
    items: *const T,
    count: usize,
    limit: usize,
) -> Outcome<impl Iterator<Item = In<T>>> {
    check_count(field, count, limit)?;
    let size = if count == 0 { 0 } else { In(items).size(field)? };
    let all = (0..count).map(move |index| In(items.wrapping_byte_add(index * size)));
    if let Some(index) = all.clone().position(|item| !item.size(field).is_ok_and(|own| own == size)) {
        return Err(Error::invalid(
            format!("{field}[{index}].size"),
            "different",
            format_args!("{size}, like the first"),
        )
        .into());
    }
    Ok(all)
}

/// A caller's room for outputs: `capacity` items of `size` bytes each.
pub struct Room<T> {
    field: &'static str,
    items: *mut T,
    size: usize,
    capacity: usize,
}

impl<T: Copy> Room<T> {
    /// For a type that never grows.
    ///
    /// # Safety
    ///
    /// `items` must be null, or good for writing `capacity` items while the result lasts.
    pub unsafe fn plain(field: &'static str, items: *mut T, capacity: usize) -> Self {
        Self { field, items, size: size_of::<T>(), capacity }
    }

    /// # Safety
    ///
    /// `items` must be null, or good for writing `capacity` times `size` bytes while the result lasts.
    pub unsafe fn sized(field: &'static str, items: *mut T, size: usize, capacity: usize) -> Outcome<Self>
    where
        T: Growable,
    {
        if !items.is_null() {
            check_size::<T>(field, size)?;
        }
        Ok(Self { field, items, size, capacity })
    }

    /// Writes as many as fit, and returns how many that is.
    pub fn write(self, values: impl IntoIterator<Item = T>) -> Outcome<usize> {
        if self.capacity == 0 {
            return Ok(0);
        }
        let mut next = require(self.field, self.items)?.as_ptr().cast::<u8>();
        let written = values.into_iter().take(self.capacity).map(|value| {
            // SAFETY: there is room for `capacity` items of `size` bytes, and a `T` has at least that many.
            unsafe {
                next.copy_from_nonoverlapping((&raw const value).cast(), self.size);
                next = next.add(self.size);
            }
        });
        Ok(written.fold(0, |count, ()| count + 1))
    }

    /// Writes as many as fit, and sets `count` to that. With no array and no capacity, it only counts.
    pub fn fill(self, values: impl ExactSizeIterator<Item = T>, count: Out<usize>) -> Outcome {
        self.fill_from(values.len(), values, count)
    }

    /// The same, for `total` values that do not know their number.
    pub fn fill_from(self, total: usize, values: impl Iterator<Item = T>, count: Out<usize>) -> Outcome {
        let (field, count) = (self.field, count.require("count")?);
        let written = if self.items.is_null() && self.capacity == 0 { total } else { self.write(values)? };
        count.set(written);
        if written < total {
            return Err(Failure::new(CAROM_INCOMPLETE, format_args!("{field} has room for {written} of {total}")));
        }
        Ok(())
    }
}

impl Room<c_char> {
    /// Like [`Room::fill`], with a closing zero even if the text is cut short.
    pub fn fill_text(self, text: &str, count: Out<usize>) -> Outcome {
        let kept = &text[..text.floor_char_boundary(self.capacity.saturating_sub(1))];
        self.fill_from(text.len() + 1, kept.bytes().chain([0]).map(|byte| byte as c_char), count)
    }
}

/// Writes one growable struct.
///
/// # Safety
///
/// `item` must be null, or good for writing `size` bytes.
pub unsafe fn put_sized<T: Growable>(field: &'static str, item: *mut T, size: usize, value: T) -> Outcome {
    // SAFETY: the caller vouches for it.
    unsafe { Room::sized(field, item, size, 1) }?.write([value]).map(drop)
}

/// Writes a definition, which then holds the caller's size.
///
/// # Safety
///
/// `item` must be null, or good for writing `size` bytes.
pub unsafe fn put_definition<T: Definition>(field: &'static str, item: *mut T, size: usize, mut value: T) -> Outcome {
    // SAFETY: every definition starts with its size, and the caller vouches for `item`.
    unsafe {
        (&raw mut value).cast::<u32>().write(size as u32);
        put_sized(field, item, size, value)
    }
}

#[cfg(test)]
impl<T> From<&mut T> for Out<T> {
    fn from(value: &mut T) -> Self {
        Self(value)
    }
}
