//! Where a glTF file keeps its bytes: the chunks of a GLB, data URIs, and files beside it.

use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;

use crate::formats::{file, malformed};
use crate::{Error, Result};

/// The JSON text, and a GLB's binary chunk. A GLB is known by its first bytes, whatever its name.
pub fn split(bytes: &[u8]) -> Result<(&[u8], Option<&[u8]>)> {
    if !bytes.starts_with(b"glTF") {
        return Ok((bytes, None));
    }
    let cut_short = || malformed("", "is a GLB file that is cut short");
    let (version, length) = word(bytes, 1).zip(word(bytes, 2)).ok_or_else(cut_short)?;
    if version != 2 {
        return Err(malformed("", format!("is version {version} of GLB; it must be version 2")));
    }
    let mut rest = bytes.get(12..length).ok_or_else(cut_short)?;
    let (mut text, mut binary) = (None, None);
    while let Some(length) = word(rest, 0) {
        let (data, after) = rest.get(8..).and_then(|rest| rest.split_at_checked(length)).ok_or_else(cut_short)?;
        match &rest[4..8] {
            b"JSON" => text = text.or(Some(data)),
            b"BIN\0" => binary = binary.or(Some(data)),
            _ => {}
        }
        rest = after;
    }
    let text = text.ok_or_else(|| malformed("", "is a GLB file with no JSON chunk"))?;
    // The padding should be spaces, but some exporters use zeros.
    Ok((&text[..text.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1)], binary))
}

fn word(bytes: &[u8], index: usize) -> Option<usize> {
    bytes.as_chunks().0.get(index).map(|&word| u32::from_le_bytes(word) as usize)
}

/// The bytes of a data URI, or of a file of no more than `limit`.
pub fn fetch(uri: &str, folder: &Path, limit: u64) -> Result<Vec<u8>> {
    if let Some(data) = uri.strip_prefix("data:") {
        let encoded = data.split_once(";base64,").map(|(_, encoded)| encoded.trim_end_matches('='));
        let bytes = encoded.and_then(|encoded| STANDARD_NO_PAD.decode(encoded).ok());
        return bytes.ok_or_else(|| malformed("uri", "is a data URI that is not valid base64"));
    }
    if uri.contains("://") {
        return Err(Error::invalid("uri", format_args!("{uri:?}"), "a data URI, or the path of a file"));
    }
    let path = file::beside("uri", folder, &percent_encoding::percent_decode_str(uri).decode_utf8_lossy())?;
    file::read(&path, limit).map_err(|error| file::named_by("uri", &path, &error))
}
