//! Mends the length and checksum of mutated bytes, as a cheat would, so that the decoders behind them are reached.

use xxhash_rust::xxh3::xxh3_64;

/// The name of the format, and a version of one byte.
const LENGTH_AT: usize = 5;
const CHECKSUM_BYTES: usize = 8;

/// `None` if there are too few bytes for an envelope.
pub fn resealed(bytes: &[u8]) -> Option<Vec<u8>> {
    let (head, rest) = bytes.split_at_checked(LENGTH_AT)?;
    let rest = &rest[rest.iter().position(|&byte| byte < 0x80)? + 1..];
    let content = &rest[..rest.len().checked_sub(CHECKSUM_BYTES)?];
    let (mut sealed, mut length) = (head.to_vec(), content.len());
    while length >= 0x80 {
        sealed.push(length as u8 | 0x80);
        length >>= 7;
    }
    sealed.push(length as u8);
    sealed.extend(content);
    sealed.extend(xxh3_64(&sealed).to_le_bytes());
    Some(sealed)
}
