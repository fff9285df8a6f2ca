//! Turns a fuzzer's bytes into arguments, for `build/arguments.h`. Zeros give values that most calls accept.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::ffi::{CStr, c_char, c_void};

use crate::scenes;

/// What follows each room, to show a write beyond it.
const GUARD: [u8; 64] = [0xa5; 64];

struct Handle {
    kind: &'static CStr,
    value: u64,
    destroy: Option<extern "C" fn(u64)>,
}

#[derive(Default)]
pub struct Arguments {
    input: VecDeque<u8>,
    is_planar: bool,
    /// Destroyed ones stay, so that they are used again.
    handles: Vec<Handle>,
    /// Words, for their alignment, and the bytes of each that come before its guard.
    rooms: Vec<(Vec<u64>, usize)>,
}

thread_local! {
    static ARGUMENTS: RefCell<Arguments> = RefCell::default();
}

unsafe extern "C" {
    fn carom_buffer_read_bytes(buffer: u64, bytes: *mut u8, capacity: usize, count: *mut usize) -> i32;
}

impl Arguments {
    pub fn begin(is_planar: bool) {
        ARGUMENTS.set(Self { is_planar, ..Self::default() });
    }

    pub fn feed(input: &[u8]) {
        ARGUMENTS.with_borrow_mut(|own| own.input.extend(input));
    }

    pub fn take_choice() -> Option<[u8; 2]> {
        ARGUMENTS.with_borrow_mut(|own| Some([own.input.pop_front()?, own.input.pop_front()?]))
    }

    pub fn free_rooms(call: &str) {
        for (words, size) in ARGUMENTS.with_borrow_mut(|own| std::mem::take(&mut own.rooms)) {
            // SAFETY: the guard lies within the words.
            let guard = unsafe { words.as_ptr().byte_add(size).cast::<[u8; GUARD.len()]>().read() };
            assert!(guard == GUARD, "{call} wrote beyond the {size} bytes that it was given");
        }
    }

    pub fn end() {
        for handle in ARGUMENTS.take().handles {
            handle.destroy.inspect(|destroy| destroy(handle.value));
        }
    }
}

fn take<const N: usize>() -> [u8; N] {
    std::array::from_fn(|_| take_byte())
}

#[unsafe(no_mangle)]
extern "C" fn take_byte() -> u8 {
    ARGUMENTS.with_borrow_mut(|own| own.input.pop_front().unwrap_or(0))
}

#[unsafe(no_mangle)]
extern "C" fn take_float() -> f32 {
    const EDGES: [f32; 16] =
        [0.0, -0.0, 1e-40, 1e-6, 1e-4, 1e-3, 100.0, 2e3, 2e4, 1e5, -1e5, 1e6, 1e9, 1e15, f32::INFINITY, f32::NAN];
    match take_byte() {
        byte @ 0..128 => 1.0 - f32::from(byte) / 32.0,
        byte @ 128..192 => f32::from(byte - 128) / 4.0,
        192..208 => 0.0,
        byte @ 208..240 => EDGES[usize::from(byte) % EDGES.len()],
        _ => f32::from_le_bytes(take()),
    }
}

#[unsafe(no_mangle)]
extern "C" fn take_raw() -> i64 {
    (f64::from(take_float()) * (1_u64 << 32) as f64) as i64
}

#[unsafe(no_mangle)]
extern "C" fn take_whole() -> u64 {
    match take_byte() {
        byte @ 0..192 => u64::from((byte % 8) ^ 1),
        byte @ 192..224 => u64::from(byte - 192),
        byte @ 224..240 => (u64::MAX >> (4 * (byte % 16))) - u64::from(take_byte() % 2),
        _ => u64::from_le_bytes(take()),
    }
}

/// Seldom, the size of a struct from an older or a newer header.
#[unsafe(no_mangle)]
extern "C" fn take_size(right: usize) -> usize {
    match take_byte() {
        255 => right + 8,
        byte @ 248.. => right.saturating_sub(4 * usize::from(byte - 247)),
        _ => right,
    }
}

#[unsafe(no_mangle)]
extern "C" fn take_name() -> *const c_char {
    const NAMES: [&CStr; 6] = [c"hammer", c"stone", c"", c"ice", c"\u{e9}\u{e9}\u{e9}\u{e9}\u{e9}\u{e9}", c"\xff"];
    NAMES[usize::from(take_byte()) % NAMES.len()].as_ptr()
}

#[unsafe(no_mangle)]
extern "C" fn take_scene(length: &mut usize) -> *const u8 {
    let text = scenes::text(ARGUMENTS.with_borrow(|own| own.is_planar));
    *length = text.len();
    text.as_ptr()
}

/// What an earlier call left in a buffer.
#[unsafe(no_mangle)]
extern "C" fn take_bytes(length: &mut usize) -> *const u8 {
    // SAFETY: the kind is a literal, and the room has the length that the first call gives.
    unsafe {
        let buffer = take_handle(c"CaromBuffer".as_ptr());
        *length = 0;
        carom_buffer_read_bytes(buffer, std::ptr::null_mut(), 0, length);
        let room = take_room(*length).cast();
        carom_buffer_read_bytes(buffer, room, *length, length);
        room
    }
}

/// Mostly a recent one of the kind, and seldom none or one of another kind.
#[unsafe(no_mangle)]
unsafe extern "C" fn take_handle(kind: *const c_char) -> u64 {
    // SAFETY: the callers pass literals.
    let (kind, byte) = (unsafe { CStr::from_ptr(kind) }, usize::from(take_byte()));
    ARGUMENTS.with_borrow(|own| {
        let fitting = own.handles.iter().rev().filter(|handle| handle.kind == kind || byte == 254);
        let chosen = fitting.clone().nth(byte % fitting.count().max(1)).filter(|_| byte != 255);
        chosen.map_or(0, |handle| handle.value)
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn keep_handle(kind: *const c_char, value: u64, destroy: Option<extern "C" fn(u64)>) {
    // SAFETY: the callers pass literals.
    let kind = unsafe { CStr::from_ptr(kind) };
    ARGUMENTS.with_borrow_mut(|own| {
        if value != 0 && !own.handles.iter().any(|handle| handle.value == value && handle.kind == kind) {
            own.handles.push(Handle { kind, value, destroy });
        }
    });
}

/// Zeroed bytes that last until the call ends.
#[unsafe(no_mangle)]
extern "C" fn take_room(size: usize) -> *mut c_void {
    let mut words = vec![0_u64; (size + GUARD.len()).div_ceil(8)];
    let start = words.as_mut_ptr();
    // SAFETY: the guard lies within the words.
    unsafe { start.byte_add(size).cast::<[u8; GUARD.len()]>().write(GUARD) };
    ARGUMENTS.with_borrow_mut(|own| own.rooms.push((words, size)));
    start.cast()
}
