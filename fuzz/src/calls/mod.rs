//! Any sequence of C calls, with any values. `build/` writes a caller for each function in the headers.

mod arguments;

use std::ffi::{CStr, c_char};
use std::sync::LazyLock;

use xxhash_rust::xxh3::xxh3_64;

use arguments::Arguments;

/// The most calls for one input.
const MOST_CALLS: usize = 48;
/// The longest array.
const MOST_ITEMS: usize = 12;
/// The endings of the calls that come first. They make a scene and one object of each kind, for the rest to work on.
const OPENING: [&str; 7] = [
    "_create_box",
    "_create",
    "_scene_parse",
    "_snapshot_create",
    "_predictor_create",
    "_scene_read_bodies",
    "_read_joints",
];

#[repr(C)]
struct Caller {
    name: *const c_char,
    call: extern "C" fn(items: usize) -> i32,
}

unsafe extern "C" {
    static callers: Caller;
    static caller_count: usize;
}

type Call = (&'static str, extern "C" fn(usize) -> i32);

/// The calls for 3D and for 2D. The latter have those that serve both.
static CALLS: LazyLock<[Vec<Call>; 2]> = LazyLock::new(|| {
    // SAFETY: the generated array has that many entries, each named by a literal.
    let all: Vec<Call> = unsafe {
        let all = std::slice::from_raw_parts(&raw const callers, caller_count);
        all.iter().map(|caller| (CStr::from_ptr(caller.name).to_str().unwrap(), caller.call)).collect()
    };
    let (mut planar, spatial): (Vec<Call>, Vec<Call>) = all.into_iter().partition(|call| call.0.contains("_2d_"));
    planar
        .extend(spatial.iter().filter(|call| call.0.starts_with("carom_buffer_") || call.0.starts_with("carom_data_")));
    [spatial, planar]
});

/// The first byte picks the dimensions. Each call then takes two bytes for which it is, and what its arguments need.
pub fn make(input: &[u8]) {
    let Some((first, input)) = input.split_first() else { return };
    let is_planar = first & 1 == 1;
    let calls = &CALLS[usize::from(is_planar)];

    Arguments::begin(is_planar);
    for ending in OPENING {
        calls.iter().filter(|call| call.0.ends_with(ending)).for_each(|call| make_one(call, MOST_ITEMS));
    }
    Arguments::feed(input);
    for _ in 0..MOST_CALLS {
        let Some([low, high]) = Arguments::take_choice() else { break };
        // One call in eight is a step. Zeros choose no step, since the seeds have so many.
        let index = usize::from(u16::from_le_bytes([low, high & 1])) % calls.len();
        let step = || calls.iter().find(|call| call.0.ends_with("_world_step")).unwrap();
        make_one(if high >> 1 & 7 == 7 { step() } else { &calls[index] }, usize::from(high >> 4).min(MOST_ITEMS));
    }
    Arguments::end();
}

/// A panic needs no check here: libFuzzer's hook ends the process before the library can catch it.
fn make_one(&(name, call): &Call, items: usize) {
    let result = call(items);
    if std::env::var_os("CAROM_SHOW_CALLS").is_some() {
        eprintln!("{name} with {items} items gave {result}");
    }
    Arguments::free_rooms(name);
}

/// An input that starts with each call, and goes on with noise. Half of that is zeros, which most calls accept.
pub fn seeds() -> impl Iterator<Item = Vec<u8>> {
    (0..2).flat_map(|dimensions| {
        (0..CALLS[usize::from(dimensions)].len() as u16).map(move |index| {
            let [low, high] = index.to_le_bytes();
            let noise = (0..160).map(|place| match xxh3_64(&[dimensions, low, high, place]).to_le_bytes() {
                [0..128, ..] => 0,
                [_, byte, ..] => byte,
            });
            [dimensions, low, high | 2 | 4 << 4].into_iter().chain([0; 8]).chain(noise).collect()
        })
    })
}
