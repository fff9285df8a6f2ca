//! The table of worlds, and the lock that each has of its own.

use std::cell::Cell;
use std::ptr::null;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::panicking;

use parking_lot::{MappedRwLockReadGuard, MappedRwLockWriteGuard, RwLock, RwLockReadGuard, RwLockWriteGuard};

use super::engine::World;
use super::engine::math::DIMENSIONS;
use super::world::CaromWorld;
use crate::ffi::result::{CAROM_ERROR_POISONED, Failure, Outcome};
use crate::ffi::table::{Kind, Table};

struct Shared {
    world: RwLock<World>,
    is_poisoned: AtomicBool,
}

static WORLDS: Table<Shared> = Table::new(Kind::World, Some(DIMENSIONS));

/// A world that this thread has locked, and lets a callback use. Other threads go on waiting for it.
struct Loan<'a> {
    id: u64,
    world: RwLock<&'a mut World>,
    /// The loan that the thread already had, or null.
    outer: *const Loan<'a>,
}

thread_local! {
    static LOAN: Cell<*const ()> = const { Cell::new(null()) };
}

impl<'a> Loan<'a> {
    /// # Safety
    ///
    /// The result must not be kept beyond the present call from C.
    unsafe fn find(id: u64) -> Option<&'a RwLock<&'a mut World>> {
        // SAFETY: a loan is listed only while it lasts, and outlasts each call that its callback makes.
        let follow = |loan: *const Self| unsafe { loan.as_ref() };
        let mut loans = std::iter::successors(follow(LOAN.get().cast()), |loan| follow(loan.outer));
        loans.find(|loan| loan.id == id).map(|loan| &loan.world)
    }
}

impl Drop for Loan<'_> {
    fn drop(&mut self) {
        LOAN.set(self.outer.cast());
    }
}

/// A locked world. A panic poisons it before the lock is let go, so that a thread that waits never sees what was left
/// half done.
struct Locked<'a, Guard> {
    world: Guard,
    is_poisoned: &'a AtomicBool,
    was_panicking: bool,
}

impl<Guard> Drop for Locked<'_, Guard> {
    #[inline(never)]
    fn drop(&mut self) {
        if panicking() && !self.was_panicking {
            self.is_poisoned.store(true, Ordering::Relaxed);
        }
    }
}

impl Shared {
    #[inline(never)]
    fn read(&self, id: u64) -> Outcome<Locked<'_, MappedRwLockReadGuard<'_, World>>> {
        // SAFETY: the guard borrows from a pin, which ends with the call.
        self.watch(match unsafe { Loan::find(id) } {
            Some(lent) => RwLockReadGuard::map(lent.read(), |world| &**world),
            None => RwLockReadGuard::map(self.world.read(), |world| world),
        })
    }

    #[inline(never)]
    fn write(&self, id: u64) -> Outcome<Locked<'_, MappedRwLockWriteGuard<'_, World>>> {
        // SAFETY: as in `read`.
        self.watch(match unsafe { Loan::find(id) } {
            Some(lent) => RwLockWriteGuard::map(lent.write(), |world| &mut **world),
            None => RwLockWriteGuard::map(self.world.write(), |world| world),
        })
    }

    fn watch<Guard>(&self, world: Guard) -> Outcome<Locked<'_, Guard>> {
        if self.is_poisoned.load(Ordering::Relaxed) {
            return Err(Failure::new(CAROM_ERROR_POISONED, "world is poisoned by an earlier panic; destroy it"));
        }
        Ok(Locked { world, is_poisoned: &self.is_poisoned, was_panicking: panicking() })
    }
}

impl CaromWorld {
    pub fn new(world: World) -> Outcome<Self> {
        WORLDS.insert(Shared { world: RwLock::new(world), is_poisoned: AtomicBool::new(false) }).map(|id| Self { id })
    }

    pub fn destroy(self) -> Outcome {
        WORLDS.remove(self.id)
    }

    pub fn read<T>(self, work: impl FnOnce(&World) -> Outcome<T>) -> Outcome<T> {
        work(&WORLDS.get(self.id)?.read(self.id)?.world)
    }

    pub fn write<T>(self, work: impl FnOnce(&mut World) -> Outcome<T>) -> Outcome<T> {
        work(&mut WORLDS.get(self.id)?.write(self.id)?.world)
    }

    /// For a read that cannot fail.
    pub fn look(self, work: impl FnOnce(&World)) -> Outcome {
        self.read(|world| {
            work(world);
            Ok(())
        })
    }

    /// For an edit that cannot fail.
    pub fn change(self, work: impl FnOnce(&mut World)) -> Outcome {
        self.write(|world| {
            work(world);
            Ok(())
        })
    }

    /// For an edit that needs nothing more converted.
    pub fn edit(self, work: impl FnOnce(&mut World) -> crate::Result<()>) -> Outcome {
        self.write(|world| Ok(work(world)?))
    }

    /// Within [`Self::write`], lets `callback` make calls with this handle on this thread.
    pub fn lend<T>(self, world: &mut World, callback: impl FnOnce() -> T) -> T {
        let loan = Loan { id: self.id, world: RwLock::new(world), outer: LOAN.get().cast() };
        LOAN.set((&raw const loan).cast());
        callback()
    }
}
