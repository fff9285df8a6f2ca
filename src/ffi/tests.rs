//! What a C program cannot bring about or observe. `tests/c` has the rest.

use std::ffi::CStr;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::sync::{Arc, Barrier};
use std::thread;

use super::engine::{World, WorldDef};
use super::guard::{call, carom_last_error};
use super::result::{CAROM_ERROR_INVALID_HANDLE, CAROM_ERROR_PANIC, CAROM_ERROR_POISONED, CAROM_OK, Failure};
use super::spatial::objects::world::{CaromWorld, carom_world_destroy, carom_world_get_tick, carom_world_step};
use super::table::{Kind, Table};

fn new_world() -> CaromWorld {
    CaromWorld::new(World::new(&WorldDef::default()).unwrap()).unwrap()
}

fn last_error() -> String {
    // SAFETY: the message is terminated, and lasts as long as this thread.
    unsafe { CStr::from_ptr(carom_last_error()) }.to_str().unwrap().to_owned()
}

#[test]
fn a_panic_poisons_its_own_world_only() {
    let [written, read, other] = [(); 3].map(|()| new_world());
    assert_eq!(call(|| written.write(|_| panic!("in a step"))), CAROM_ERROR_PANIC);
    assert!(last_error().contains("in a step"));
    assert_eq!(call(|| read.read(|_| panic!("in preview {}", std::hint::black_box(7)))), CAROM_ERROR_PANIC);
    assert!(last_error().contains("in preview 7"));
    assert_eq!(call(|| panic!("in no world")), CAROM_ERROR_PANIC);
    for poisoned in [written, read] {
        assert_eq!(carom_world_step(poisoned), CAROM_ERROR_POISONED);
        assert_eq!(carom_world_get_tick(poisoned, (&mut 0).into()), CAROM_ERROR_POISONED);
        assert_eq!(carom_world_destroy(poisoned), CAROM_OK);
    }
    assert_eq!([carom_world_step(other), carom_world_destroy(other)], [CAROM_OK; 2]);
}

#[test]
fn a_long_message_is_cut_between_characters() {
    call(|| Err(Failure::new(CAROM_ERROR_PANIC, "é".repeat(5000))));
    assert_eq!(last_error(), "é".repeat(511));
}

#[test]
fn readers_share_a_world() {
    let (world, both_inside) = (new_world(), Barrier::new(2));
    let read = || world.read(|_| Ok(both_inside.wait())).unwrap();
    thread::scope(|scope| [scope.spawn(read), scope.spawn(read)].map(drop));
    assert_eq!(carom_world_destroy(world), CAROM_OK);
}

#[test]
fn an_object_outlives_its_handle_until_the_last_call_ends() {
    static TABLE: Table<Arc<()>> = Table::new(Kind::Shape, None);
    let object = Arc::new(());
    let handle = TABLE.insert(object.clone()).unwrap();
    let pinned = TABLE.get(handle).unwrap();
    TABLE.remove(handle).unwrap();
    assert!(TABLE.get(handle).is_err() && TABLE.remove(handle).is_err());
    assert_eq!(Arc::strong_count(&pinned), 2);
    drop(pinned);
    assert_eq!(Arc::strong_count(&object), 1);
}

#[test]
fn no_handle_with_a_bit_changed_names_the_object() {
    static TABLE: Table<usize> = Table::new(Kind::Shape, None);
    let handles: Vec<u64> = (0..3000).map(|number| TABLE.insert(number).unwrap()).collect();
    for (number, &handle) in handles.iter().enumerate() {
        assert_eq!(*TABLE.get(handle).unwrap(), number);
        for near in (0..u64::BITS).map(|bit| handle ^ 1 << bit) {
            match TABLE.get(near) {
                Ok(other) => assert_eq!(handles[*other], near),
                Err(failure) => assert_eq!(failure.code, CAROM_ERROR_INVALID_HANDLE),
            }
        }
    }
}

#[test]
fn racing_threads_free_each_object_once_and_never_see_another() {
    static TABLE: Table<Counted> = Table::new(Kind::Shape, None);
    static DROPS: AtomicUsize = AtomicUsize::new(0);
    const THREADS: usize = 4;
    const ROUNDS: usize = 20_000;

    /// Holds its own handle.
    struct Counted(AtomicU64);

    impl Drop for Counted {
        fn drop(&mut self) {
            DROPS.fetch_add(1, Ordering::Relaxed);
        }
    }

    let posted = [const { AtomicU64::new(0) }; 3];
    let churn = || {
        for round in 0..ROUNDS {
            let handle = TABLE.insert(Counted(AtomicU64::new(0))).unwrap();
            TABLE.get(handle).unwrap().0.store(handle, Ordering::Relaxed);
            let seen = posted[(round + 1) % 3].load(Ordering::Acquire);
            let pinned = TABLE.get(seen);
            let old = posted[round % 3].swap(handle, Ordering::AcqRel);
            assert_eq!(TABLE.remove(old).is_ok(), old != 0);
            assert!(pinned.is_err() || pinned.unwrap().0.load(Ordering::Relaxed) == seen);
        }
    };
    thread::scope(|scope| [(); THREADS].map(|()| drop(scope.spawn(churn))));
    posted.into_iter().for_each(|handle| TABLE.remove(handle.into_inner()).unwrap());
    assert_eq!(DROPS.load(Ordering::Relaxed), THREADS * ROUNDS);
}
