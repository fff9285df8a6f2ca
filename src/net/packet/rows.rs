//! Bodies as rows of whole numbers, and the changes between two lists of them.
//!
//! Each change is the step from the last one's key, a byte of flags, and the differences in each group that it flags.

use std::ops::Range;

use super::dimension::ROTATION_CELLS;
use super::math::{DIMENSIONS, SPIN_AXES};
use crate::Result;
use crate::wire::{Reader, Writer, malformed, require};

const fn after(earlier: Range<usize>, count: usize) -> Range<usize> {
    earlier.end..earlier.end + count
}

pub const CENTER: Range<usize> = 0..DIMENSIONS;
pub const ROTATION: Range<usize> = after(CENTER, ROTATION_CELLS);
pub const VELOCITY: Range<usize> = after(ROTATION, DIMENSIONS);
pub const SPIN: Range<usize> = after(VELOCITY, SPIN_AXES);
pub const LOCAL_CENTER: Range<usize> = after(SPIN, DIMENSIONS);
pub const CELLS: usize = LOCAL_CENTER.end;

/// Each has the flag of its place.
const GROUPS: [Range<usize>; 5] = [CENTER, ROTATION, VELOCITY, SPIN, LOCAL_CENTER];
const ASLEEP: u8 = 1 << 5;
const GONE: u8 = 1 << 6;

/// The most bodies in a packet. It bounds what a few bytes from another player can make a reader keep.
pub const MOST_ROWS: usize = 1 << 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Row {
    pub key: u64,
    pub cells: [i64; CELLS],
    pub is_asleep: bool,
}

/// Both lists are in key order.
pub fn put_changes(old: &[Row], new: &[Row], to: &mut Writer) {
    let (mut old, mut last_key) = (old.iter().peekable(), 0);
    let mut start =
        |to: &mut Writer, key: u64, flags: u8| to.put(&(key - std::mem::replace(&mut last_key, key), flags));
    for row in new {
        while let Some(gone) = old.next_if(|old| old.key < row.key) {
            start(to, gone.key, GONE);
        }
        let before = old.next_if(|old| old.key == row.key);
        if before == Some(row) {
            continue;
        }
        let before = before.map_or([0; CELLS], |before| before.cells);
        let changed =
            GROUPS.into_iter().enumerate().filter(|(_, group)| before[group.clone()] != row.cells[group.clone()]);
        start(
            to,
            row.key,
            changed.clone().fold(if row.is_asleep { ASLEEP } else { 0 }, |flags, (bit, _)| flags | 1 << bit),
        );
        changed.flat_map(|(_, group)| group).for_each(|cell| to.put(&row.cells[cell].wrapping_sub(before[cell])));
    }
    old.for_each(|gone| start(to, gone.key, GONE));
}

/// Makes `new` from `old` and the rest of the data.
pub fn get_changes(old: &[Row], new: &mut Vec<Row>, from: &mut Reader<'_>) -> Result<()> {
    new.clear();
    let (mut old, mut last_key) = (old.iter().peekable(), None::<u64>);
    while !from.rest().is_empty() && new.len() <= MOST_ROWS {
        let (step, flags): (u64, u8) = from.get()?;
        let key = last_key.map_or(Some(step), |last| last.checked_add(step).filter(|_| step > 0));
        let key = *last_key.insert(key.ok_or_else(|| malformed("keys repeat, or are out of order"))?);
        new.extend(std::iter::from_fn(|| old.next_if(|old| old.key < key)));
        let mut cells = old.next_if(|old| old.key == key).map_or([0; CELLS], |before| before.cells);
        require(flags <= GONE, "a body has unknown flags")?;
        if flags != GONE {
            for cell in
                GROUPS.into_iter().enumerate().filter(|(bit, _)| flags >> bit & 1 != 0).flat_map(|(_, group)| group)
            {
                cells[cell] = cells[cell].wrapping_add(from.get()?);
            }
            new.push(Row { key, cells, is_asleep: flags & ASLEEP != 0 });
        }
    }
    new.extend(old);
    require(new.len() <= MOST_ROWS, "a packet has too many bodies")
}
