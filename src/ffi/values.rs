//! Truth values, choices and sets of bits, which C passes as plain integers and may get wrong.

use std::marker::PhantomData;

use super::result::Outcome;
use crate::Error;

/// 0 for false, or 1 for true. Any other value is refused.
pub type CaromBool = u32;

/// Given for an optional number, such as a fuse, it means that there is none. In raw calls it is the integer -1.
pub const CAROM_UNSET: i32 = -1;

pub fn truth(field: &str, value: CaromBool) -> Outcome<bool> {
    if value > 1 {
        return Err(Error::invalid(field, value, "0 or 1").into());
    }
    Ok(value == 1)
}

/// Refuses a field that is kept for a later version, unless it is zero.
pub fn check_reserved<T: Default + PartialEq + std::fmt::Display>(value: T) -> Outcome {
    if value != T::default() {
        return Err(Error::invalid("reserved", value, "0").into());
    }
    Ok(())
}

/// A field that only this dimension's struct has. Each mount calls it `Only2d` or `Only3d`.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Present<T>(T);

/// A field that only the other dimension's struct has. It takes no room.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Absent<T>(PhantomData<T>);

impl<T> Present<T> {
    pub fn new(value: T) -> Self {
        Self(value)
    }

    pub fn get(self) -> Option<T> {
        Some(self.0)
    }
}

impl<T> Absent<T> {
    pub fn new(_value: T) -> Self {
        Self(PhantomData)
    }

    pub fn get(self) -> Option<T> {
        None
    }
}

/// The C constants that stand for the values of a Rust enum.
pub struct Choices<T: 'static> {
    /// For an error message.
    pub names: &'static str,
    pub all: &'static [(u32, T)],
}

impl<T: Copy + PartialEq> Choices<T> {
    pub fn value(&self, field: &str, code: u32) -> Outcome<T> {
        let found = self.all.iter().find(|choice| choice.0 == code).map(|choice| choice.1);
        Ok(found.ok_or_else(|| Error::invalid(field, code, self.names))?)
    }

    pub fn code(&self, value: T) -> u32 {
        self.all.iter().find(|choice| choice.1 == value).expect("each value has a C constant").0
    }
}

/// Which of `bits` are in `set`. It must have no others.
pub fn unpack<const N: usize>(field: &str, set: u32, bits: [u32; N]) -> Outcome<[bool; N]> {
    let known = bits.iter().fold(0, |all, bit| all | bit);
    if set & !known != 0 {
        return Err(
            Error::invalid(field, format_args!("{set:#x}"), format_args!("made of the bits in {known:#x}")).into()
        );
    }
    Ok(bits.map(|bit| set & bit != 0))
}

pub fn pack<const N: usize>(bits: [u32; N], are_set: [bool; N]) -> u32 {
    bits.into_iter().zip(are_set).fold(0, |set, (bit, is_set)| if is_set { set | bit } else { set })
}
