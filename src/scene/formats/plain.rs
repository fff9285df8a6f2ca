//! How numbers, text and lists are read.

use std::fmt::Display;

use super::fields::{FromJson, list, mistyped};
use super::json::{Json, Value};
use crate::Result;

impl<'a> FromJson<'a> for &'a Json {
    fn from_json(json: &'a Json) -> Result<Self> {
        Ok(json)
    }
}

impl FromJson<'_> for bool {
    fn from_json(json: &Json) -> Result<Self> {
        if let Value::Bool(value) = json.value() { Ok(value) } else { Err(mistyped(json, "true or false")) }
    }
}

impl<'a> FromJson<'a> for &'a str {
    fn from_json(json: &'a Json) -> Result<Self> {
        json.text().ok_or_else(|| mistyped(json, "text, in double quotes"))
    }
}

impl FromJson<'_> for f64 {
    fn from_json(json: &Json) -> Result<Self> {
        match json.value() {
            Value::Whole(value) => Ok(value as f64),
            Value::Double(value) => Ok(value),
            _ => Err(mistyped(json, "a number")),
        }
    }
}

impl FromJson<'_> for f32 {
    fn from_json(json: &Json) -> Result<Self> {
        f64::from_json(json).map(crate::math::real)
    }
}

#[cfg(feature = "fixed")]
impl FromJson<'_> for crate::fixed::Fixed {
    fn from_json(json: &Json) -> Result<Self> {
        f64::from_json(json).map(crate::fixed::math::real)
    }
}

/// Some writers give every number a decimal point, so `3.0` counts as long as a double holds it exactly.
fn whole<T: TryFrom<u64> + Display>(json: &Json, most: T) -> Result<T> {
    const EXACT_BELOW: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;
    let value = match json.value() {
        Value::Whole(value) => Some(value),
        _ => f64::from_json(json).ok().filter(|x| (0.0..EXACT_BELOW).contains(x) && x.fract() == 0.0).map(|x| x as u64),
    };
    let fitting = value.and_then(|value| T::try_from(value).ok());
    fitting.ok_or_else(|| mistyped(json, format_args!("a whole number from 0 to {most}")))
}

impl FromJson<'_> for u64 {
    fn from_json(json: &Json) -> Result<Self> {
        whole(json, Self::MAX)
    }
}

impl FromJson<'_> for u32 {
    fn from_json(json: &Json) -> Result<Self> {
        whole(json, Self::MAX)
    }
}

impl<'a, T: FromJson<'a>> FromJson<'a> for Option<T> {
    fn from_json(json: &'a Json) -> Result<Self> {
        if json.is_null() { Ok(None) } else { T::from_json(json).map(Some) }
    }
}

impl<'a, T: FromJson<'a>> FromJson<'a> for Vec<T> {
    fn from_json(json: &'a Json) -> Result<Self> {
        list(json, usize::MAX, |_, item| T::from_json(item))
    }
}

impl<'a, T: FromJson<'a>, const N: usize> FromJson<'a> for [T; N] {
    fn from_json(json: &'a Json) -> Result<Self> {
        let items = if let Value::List(_) = json.value() { Vec::from_json(json)? } else { Vec::new() };
        items.try_into().map_err(|_| mistyped(json, format_args!("a list of {N}")))
    }
}
