//! Typed arrays in a glTF file's buffers, with strides, sparse replacements and quantised positions.

use std::array::from_fn;
use std::borrow::Cow;
use std::path::Path;

use super::{Document, container};
use crate::formats::fields::{Fields, FromJson, choice, mistyped};
use crate::formats::json::Json;
use crate::formats::malformed;
use crate::formats::model::MAX_BYTES;
use crate::{Error, ErrorKind, Mesh, Result};

/// The most items that are read from a file's accessors, with each use counted again. The largest mesh needs half.
const MAX_ITEMS: usize = 4 * Mesh::MAX_VERTICES;

/// The most items of an accessor that starts as zeros, so that a few bytes cannot stand for a gigabyte.
const MAX_UNSTORED: usize = 1 << 20;

/// The type of one number.
#[derive(Clone, Copy)]
struct Component {
    size: usize,
    /// The value that stands for 1 in a normalised array.
    full: f64,
    decode: fn(&[u8]) -> f64,
}

impl FromJson<'_> for Component {
    fn from_json(json: &Json) -> Result<Self> {
        let (size, full, decode): (_, _, fn(&[u8]) -> f64) = match u32::from_json(json)? {
            5120 => (1, i8::MAX.into(), |b| b[0].cast_signed().into()),
            5121 => (1, u8::MAX.into(), |b| b[0].into()),
            5122 => (2, i16::MAX.into(), |b| i16::from_le_bytes([b[0], b[1]]).into()),
            5123 => (2, u16::MAX.into(), |b| u16::from_le_bytes([b[0], b[1]]).into()),
            5125 => (4, u32::MAX.into(), |b| u32::from_le_bytes([b[0], b[1], b[2], b[3]]).into()),
            5126 => (4, 1.0, |b| f32::from_le_bytes([b[0], b[1], b[2], b[3]]).into()),
            _ => return Err(mistyped(json, "one of 5120, 5121, 5122, 5123, 5125, 5126")),
        };
        Ok(Self { size, full, decode })
    }
}

/// Where an array starts.
struct Source {
    view: usize,
    offset: u32,
    component: Component,
}

/// The replacements in a sparse accessor.
struct Sparse {
    count: usize,
    places: Source,
    values: Source,
}

/// The file's buffers. Each is loaded when it is first needed, so one that holds only images may be missing.
pub struct Buffers<'a> {
    document: &'a Document<'a>,
    binary: Option<&'a [u8]>,
    folder: &'a Path,
    loaded: Vec<Option<Cow<'a, [u8]>>>,
    /// The bytes that may still be loaded.
    room: u64,
    /// The items that may still be read.
    items_left: usize,
}

impl<'a> Buffers<'a> {
    pub fn new(document: &'a Document<'a>, binary: Option<&'a [u8]>, folder: &'a Path) -> Self {
        let loaded = vec![None; document.buffers.items.len()];
        Self { document, binary, folder, loaded, room: MAX_BYTES, items_left: MAX_ITEMS }
    }

    pub fn positions(&mut self, accessor: usize) -> Result<Vec<[f64; 3]>> {
        let positions = self.read(accessor, "VEC3")?;
        match positions.as_flattened().iter().find(|value| !value.is_finite()) {
            Some(value) => Err(self.holds(accessor, format!("the coordinate {value}; it must be finite"))),
            None => Ok(positions),
        }
    }

    pub fn indices(&mut self, accessor: usize, vertices: usize) -> Result<Vec<u32>> {
        let indices = self.read(accessor, "SCALAR")?;
        indices.into_iter().map(|[index]| self.index(accessor, index, vertices).map(|index| index as u32)).collect()
    }

    fn index(&self, accessor: usize, index: f64, count: usize) -> Result<usize> {
        if (0.0..count as f64).contains(&index) {
            return Ok(index as usize);
        }
        Err(self.holds(accessor, format!("the index {index}; it must be below {count}")))
    }

    fn holds(&self, accessor: usize, what: String) -> Error {
        self.document.accessors.blame(accessor, &malformed("", format!("holds {what}")))
    }

    fn read<const N: usize>(&mut self, accessor: usize, kind: &str) -> Result<Vec<[f64; N]>> {
        let (count, component, normalized, source, sparse) = self.document.accessors.read(accessor, |fields| {
            fields.with("type", |json| choice(json, &[(kind, ())]))?;
            let (count, component) = (read_count(fields, Mesh::MAX_VERTICES)?, fields.required("componentType")?);
            let has_view = self.document.views.link(fields, "bufferView")?.is_some();
            let source = has_view.then(|| self.read_source(fields, component)).transpose()?;
            let sparse = fields.with("sparse", |json| self.read_sparse(&mut Fields::of(json)?, count, component))?;
            Ok((count, component, fields.optional("normalized")?.unwrap_or(false), source, sparse))
        })?;
        if source.is_none() && count > MAX_UNSTORED {
            return Err(self.holds(accessor, format!("{count} items with no bufferView; the limit is {MAX_UNSTORED}")));
        }
        self.items_left = self.items_left.checked_sub(count).ok_or_else(|| {
            Error::new(
                ErrorKind::LimitExceeded,
                "",
                format!("passes the limit of {MAX_ITEMS} items read from accessors"),
            )
        })?;
        let mut items = source.map_or_else(|| Ok(vec![[0.0; N]; count]), |source| self.decode(&source, count))?;
        if let Some(sparse) = sparse {
            let places = self.decode(&sparse.places, sparse.count)?;
            for ([place], value) in places.into_iter().zip(self.decode(&sparse.values, sparse.count)?) {
                items[self.index(accessor, place, count)?] = value;
            }
        }
        if normalized {
            let Component { full, .. } = component;
            items.as_flattened_mut().iter_mut().for_each(|x| *x = if *x < -full { -1.0 } else { *x / full });
        }
        Ok(items)
    }

    fn read_source(&self, fields: &mut Fields, component: Component) -> Result<Source> {
        let view = self.document.views.required_link(fields, "bufferView")?;
        Ok(Source { view, offset: fields.optional("byteOffset")?.unwrap_or(0), component })
    }

    fn read_sparse(&self, fields: &mut Fields, most: usize, component: Component) -> Result<Sparse> {
        let places = fields.with("indices", |json| {
            let fields = &mut Fields::of(json)?;
            let component = fields.required("componentType")?;
            self.read_source(fields, component)
        })?;
        let values = fields.with("values", |json| self.read_source(&mut Fields::of(json)?, component))?;
        Ok(Sparse {
            count: read_count(fields, most)?,
            places: places.ok_or_else(|| fields.missing("indices"))?,
            values: values.ok_or_else(|| fields.missing("values"))?,
        })
    }

    fn decode<const N: usize>(&mut self, source: &Source, count: usize) -> Result<Vec<[f64; N]>> {
        let (document, Component { size, decode, .. }) = (self.document, source.component);
        let (buffer, start, length, stride) = document.views.read(source.view, |view| {
            let buffer = document.buffers.required_link(view, "buffer")?;
            let (start, length): (u32, u32) = (view.optional("byteOffset")?.unwrap_or(0), view.required("byteLength")?);
            let stride = view.optional::<u32>("byteStride")?.map_or(0, |stride| stride as usize);
            Ok((buffer, start as usize, length as usize, stride.max(N * size)))
        })?;
        let refuse = |cause| document.views.blame(source.view, &malformed("", cause));
        let bytes = self.buffer(buffer)?;
        let view = bytes.get(start..).and_then(|rest| rest.get(..length));
        let view = view.ok_or_else(|| refuse(format!("reaches past the {} bytes of its buffer", bytes.len())))?;
        let data = view.get(source.offset as usize..).unwrap_or_default();
        if data.len().checked_sub(N * size).map_or(0, |spare| spare / stride + 1) < count {
            return Err(refuse(format!("has {length} bytes, too few for an accessor of {count} items")));
        }
        Ok(data.chunks(stride).take(count).map(|item| from_fn(|part| decode(&item[part * size..]))).collect())
    }

    fn buffer(&mut self, index: usize) -> Result<&[u8]> {
        if self.loaded[index].is_none() {
            let bytes = self.document.buffers.read(index, |buffer| match buffer.optional("uri")? {
                Some(uri) => container::fetch(uri, self.folder, self.room).map(Cow::Owned),
                None => self.binary.map(Cow::Borrowed).ok_or_else(|| buffer.missing("uri")),
            })?;
            self.room = self.room.saturating_sub(bytes.len() as u64);
            self.loaded[index] = Some(bytes);
        }
        Ok(self.loaded[index].as_deref().unwrap_or_default())
    }
}

fn read_count(fields: &mut Fields, most: usize) -> Result<usize> {
    match fields.required::<u32>("count")? as usize {
        count if count <= most => Ok(count),
        count => Err(Error::new(ErrorKind::LimitExceeded, "count", format!("is {count}; it must be at most {most}"))),
    }
}
