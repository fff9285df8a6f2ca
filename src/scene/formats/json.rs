//! A JSON document, packed in one run of bytes.
//!
//! It takes less memory than its text, where a tree would take ten times as much. Unlike serde_json's own, it keeps
//! repeated fields, so that they can be refused, and it can be hashed, so that identical shapes are prepared once.

use std::fmt;
use std::ops::Deref;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::{file, malformed};
use crate::Result;
use crate::transient::Transient;

/// One value. Its first byte holds its kind and a count of bytes, and those bytes hold a number, low byte first.
#[derive(PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Json([u8]);

/// A whole document.
pub struct Packed(Transient<u8>);

const COUNT_BITS: u8 = 0x0F;
const NULL: u8 = 0x00;
const BOOL: u8 = 0x10;
const WHOLE: u8 = 0x20;
/// The number is its bits in the other order of bytes, so that a round value is short.
const DOUBLE: u8 = 0x30;
/// The number of the rest counts the bytes that follow. An object's are its names and values in turn.
const TEXT: u8 = 0x40;
const LIST: u8 = 0x50;
const OBJECT: u8 = 0x60;

pub enum Value<'a> {
    Null,
    Bool(bool),
    /// A number that was written as digits alone. A key needs all 64 bits.
    Whole(u64),
    /// Any other number's nearest double.
    Double(f64),
    Text(&'a str),
    List(Items<'a>),
    /// The name of each field, and then its value.
    Object(Items<'a>),
}

#[derive(Clone)]
pub struct Items<'a>(&'a [u8]);

impl<'a> Iterator for Items<'a> {
    type Item = &'a Json;

    fn next(&mut self) -> Option<&'a Json> {
        if self.0.is_empty() {
            return None;
        }
        let (kind, number, after) = split_head(self.0);
        let (item, rest) = self.0.split_at(self.0.len() - after.len() + if kind < TEXT { 0 } else { number as usize });
        self.0 = rest;
        Some(Json::of(item))
    }
}

/// The kind and number of the first value, and all that follows them.
#[inline]
fn split_head(bytes: &[u8]) -> (u8, u64, &[u8]) {
    let (number, after) = bytes[1..].split_at((bytes[0] & COUNT_BITS).into());
    (bytes[0] & !COUNT_BITS, number.iter().rfold(0, |high, &byte| high << 8 | u64::from(byte)), after)
}

impl Deref for Packed {
    type Target = Json;

    fn deref(&self) -> &Json {
        Json::of(&self.0)
    }
}

impl fmt::Debug for Packed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&**self, f)
    }
}

impl Json {
    /// The most bytes of text.
    pub const MAX_BYTES: u64 = 128 * file::MEBIBYTE;

    fn of(bytes: &[u8]) -> &Self {
        // SAFETY: it is a transparent wrapper of its bytes.
        unsafe { &*(std::ptr::from_ref(bytes) as *const Self) }
    }

    pub fn value(&self) -> Value<'_> {
        let (kind, number, content) = split_head(&self.0);
        match kind {
            NULL => Value::Null,
            BOOL => Value::Bool(number != 0),
            WHOLE => Value::Whole(number),
            DOUBLE => Value::Double(f64::from_bits(number.swap_bytes())),
            TEXT => Value::Text(str::from_utf8(content).unwrap_or_default()),
            LIST => Value::List(Items(content)),
            _ => Value::Object(Items(content)),
        }
    }

    pub fn is_null(&self) -> bool {
        self.0[0] == NULL
    }

    pub fn text(&self) -> Option<&str> {
        if let Value::Text(text) = self.value() { Some(text) } else { None }
    }

    pub fn parse(bytes: &[u8]) -> Result<Packed> {
        file::check_size(bytes.len() as u64, Self::MAX_BYTES)?;
        let text = file::narrow_text(bytes)?;
        if text.trim_ascii().is_empty() {
            return Err(malformed("", "is empty"));
        }
        let (mut reader, mut packed) = (serde_json::Deserializer::from_slice(text), Transient(Vec::new()));
        Packer(&mut packed).deserialize(&mut reader).and_then(|()| reader.end()).map_err(|error| {
            let (line, column, message) = (error.line(), error.column(), error.to_string());
            let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
            let rest = text.split(|&byte| byte == b'\n').nth(line.saturating_sub(1)).unwrap_or_default();
            let advice = advice(rest, column.saturating_sub(1));
            malformed(format!("line {line}, column {column}"), format!("is not valid JSON: {cause}{advice}"))
        })?;
        Ok(Packed(packed))
    }
}

/// Names the usual habits from other languages that JSON lacks.
fn advice(line: &[u8], column: usize) -> &'static str {
    match line.get(column..).unwrap_or_default() {
        [b'N', b'a', b'N', ..] | [b'I', b'n', b'f', ..] => "; every number must be finite",
        [b'/', b'/' | b'*', ..] | [b'#', ..] => "; JSON has no comments",
        [b'\'', ..] => "; text goes in double quotes",
        _ if std::str::from_utf8(line).is_err() => "; save the file as UTF-8",
        _ => "",
    }
}

/// A short description, for messages.
impl fmt::Display for Json {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_CHARACTERS: usize = 60;
        match self.value() {
            Value::Null => f.write_str("null"),
            Value::Bool(value) => write!(f, "{value}"),
            Value::Whole(value) => write!(f, "{value}"),
            Value::Double(value) => f.write_str(format!("{value:?}").trim_end_matches(".0")),
            Value::Text(text) => match text.char_indices().nth(MOST_CHARACTERS) {
                Some((end, _)) => write!(f, "{:?}...", &text[..end]),
                None => write!(f, "{text:?}"),
            },
            Value::List(items) => write!(f, "a list of {}", items.count()),
            Value::Object(_) => f.write_str("an object"),
        }
    }
}

/// Adds one value to the bytes.
struct Packer<'a>(&'a mut Vec<u8>);

type Added<E> = std::result::Result<(), E>;

impl Packer<'_> {
    fn put<E>(self, kind: u8, number: u64) -> Added<E> {
        let count = (u64::BITS - number.leading_zeros()).div_ceil(8) as u8;
        let end = self.0.len() + 1 + usize::from(count);
        self.0.push(kind | count);
        self.0.extend_from_slice(&number.to_le_bytes());
        self.0.truncate(end);
        Ok(())
    }

    /// Adds what `fill` does, after a kind and its length. Only a short value is moved up to shorten its head.
    fn enclose<E>(self, kind: u8, fill: impl FnOnce(&mut Vec<u8>) -> Added<E>) -> Added<E> {
        let (head, bytes) = (self.0.len(), self.0);
        bytes.extend([kind | 4, 0, 0, 0, 0]);
        let content = bytes.len();
        fill(bytes)?;
        let length = bytes.len() - content;
        bytes[head + 1..content].copy_from_slice(&(length as u32).to_le_bytes());
        if length <= u8::MAX.into() {
            bytes[head] = kind | 1;
            bytes.drain(head + 2..content);
        }
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for Packer<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Added<D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Packer<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Added<E> {
        self.put(NULL, 0)
    }

    fn visit_bool<E>(self, value: bool) -> Added<E> {
        self.put(BOOL, value.into())
    }

    fn visit_u64<E>(self, value: u64) -> Added<E> {
        self.put(WHOLE, value)
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Added<E> {
        self.visit_f64(value as f64)
    }

    fn visit_f64<E>(self, value: f64) -> Added<E> {
        self.put(DOUBLE, value.to_bits().swap_bytes())
    }

    fn visit_str<E>(self, text: &str) -> Added<E> {
        self.enclose(TEXT, |bytes| {
            bytes.extend_from_slice(text.as_bytes());
            Ok(())
        })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Added<A::Error> {
        self.enclose(LIST, |bytes| {
            while access.next_element_seed(Packer(bytes))?.is_some() {}
            Ok(())
        })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Added<A::Error> {
        self.enclose(OBJECT, |bytes| {
            while access.next_key_seed(Packer(bytes))?.is_some() {
                access.next_value_seed(Packer(bytes))?;
            }
            Ok(())
        })
    }
}
