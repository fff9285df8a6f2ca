//! A JSON document, packed in one run of bytes.
//!
//! It takes about as much memory as its text, where a tree would take ten times that. Unlike serde_json's own, it keeps
//! repeated fields, so that they can be refused, and it can be hashed, so that identical shapes are prepared once.

use std::fmt;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use super::{file, malformed};
use crate::Result;

/// One value: a tag, and then what that says.
#[derive(PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Json([u8]);

const NULL: u8 = 0;
const FALSE: u8 = 1;
const TRUE: u8 = 2;
/// Four bytes follow.
const SMALL_WHOLE: u8 = 3;
/// Eight follow these two.
const WHOLE: u8 = 4;
const DOUBLE: u8 = 5;
/// The rest have four bytes that count the bytes after them. An object's are its names and values in turn.
const TEXT: u8 = 6;
const LIST: u8 = 7;
const OBJECT: u8 = 8;
const HEAD: usize = 5;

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
        let (item, rest) = self.0.split_at(match *self.0.first()? {
            NULL | FALSE | TRUE => 1,
            SMALL_WHOLE => 5,
            WHOLE | DOUBLE => 9,
            _ => HEAD + u32::from_le_bytes(after_tag(self.0)) as usize,
        });
        self.0 = rest;
        // SAFETY: it is a transparent wrapper of its bytes.
        Some(unsafe { &*(std::ptr::from_ref(item) as *const Json) })
    }
}

fn after_tag<const N: usize>(bytes: &[u8]) -> [u8; N] {
    std::array::from_fn(|place| bytes[1 + place])
}

impl Json {
    /// The most bytes of text.
    pub const MAX_BYTES: u64 = 128 * file::MEBIBYTE;

    pub fn value(&self) -> Value<'_> {
        let bytes = &self.0;
        match bytes[0] {
            NULL => Value::Null,
            tag @ (FALSE | TRUE) => Value::Bool(tag == TRUE),
            SMALL_WHOLE => Value::Whole(u32::from_le_bytes(after_tag(bytes)).into()),
            WHOLE => Value::Whole(u64::from_le_bytes(after_tag(bytes))),
            DOUBLE => Value::Double(f64::from_le_bytes(after_tag(bytes))),
            TEXT => Value::Text(str::from_utf8(&bytes[HEAD..]).unwrap_or_default()),
            LIST => Value::List(Items(&bytes[HEAD..])),
            _ => Value::Object(Items(&bytes[HEAD..])),
        }
    }

    pub fn is_null(&self) -> bool {
        self.0[0] == NULL
    }

    pub fn text(&self) -> Option<&str> {
        if let Value::Text(text) = self.value() { Some(text) } else { None }
    }

    pub fn parse(bytes: &[u8]) -> Result<Box<Self>> {
        file::check_size(bytes.len() as u64, Self::MAX_BYTES)?;
        let text = file::narrow_text(bytes)?;
        if text.trim_ascii().is_empty() {
            return Err(malformed("", "is empty"));
        }
        let (mut reader, mut packed) = (serde_json::Deserializer::from_slice(text), Vec::new());
        Packer(&mut packed).deserialize(&mut reader).and_then(|()| reader.end()).map_err(|error| {
            let (line, column, message) = (error.line(), error.column(), error.to_string());
            let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
            let rest = text.split(|&byte| byte == b'\n').nth(line.saturating_sub(1)).unwrap_or_default();
            let advice = advice(rest, column.saturating_sub(1));
            malformed(format!("line {line}, column {column}"), format!("is not valid JSON: {cause}{advice}"))
        })?;
        // SAFETY: it is a transparent wrapper of its bytes.
        Ok(unsafe { Box::from_raw(Box::into_raw(packed.into_boxed_slice()) as *mut Self) })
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

impl fmt::Debug for Json {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Adds one value to the bytes.
struct Packer<'a>(&'a mut Vec<u8>);

type Packed<E> = std::result::Result<(), E>;

impl Packer<'_> {
    fn put<E>(self, tag: u8, bytes: &[u8]) -> Packed<E> {
        self.0.push(tag);
        self.0.extend_from_slice(bytes);
        Ok(())
    }

    /// Adds what `fill` does, after a tag and its length.
    fn enclose<E>(self, tag: u8, fill: impl FnOnce(&mut Vec<u8>) -> Packed<E>) -> Packed<E> {
        let start = self.0.len();
        self.0.extend([tag; HEAD]);
        fill(self.0)?;
        let length = (self.0.len() - start - HEAD) as u32;
        self.0[start + 1..start + HEAD].copy_from_slice(&length.to_le_bytes());
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for Packer<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Packed<D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Packer<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Packed<E> {
        self.put(NULL, &[])
    }

    fn visit_bool<E>(self, value: bool) -> Packed<E> {
        self.put(if value { TRUE } else { FALSE }, &[])
    }

    fn visit_u64<E>(self, value: u64) -> Packed<E> {
        match u32::try_from(value) {
            Ok(small) => self.put(SMALL_WHOLE, &small.to_le_bytes()),
            Err(_) => self.put(WHOLE, &value.to_le_bytes()),
        }
    }

    fn visit_i64<E: de::Error>(self, value: i64) -> Packed<E> {
        self.visit_f64(value as f64)
    }

    fn visit_f64<E>(self, value: f64) -> Packed<E> {
        self.put(DOUBLE, &value.to_le_bytes())
    }

    fn visit_str<E>(self, text: &str) -> Packed<E> {
        self.enclose(TEXT, |bytes| {
            bytes.extend_from_slice(text.as_bytes());
            Ok(())
        })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut access: A) -> Packed<A::Error> {
        self.enclose(LIST, |bytes| {
            while access.next_element_seed(Packer(bytes))?.is_some() {}
            Ok(())
        })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Packed<A::Error> {
        self.enclose(OBJECT, |bytes| {
            while access.next_key_seed(Packer(bytes))?.is_some() {
                access.next_value_seed(Packer(bytes))?;
            }
            Ok(())
        })
    }
}
