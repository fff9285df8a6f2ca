//! Tells moved bodies' nodes of their state.
//!
//! A node answers with six calls of the direct state, and in a scene of projectiles those cost more than the step. So
//! all bodies are read at once, and the calls are answered from that until something else takes the lock.

use std::cell::Cell;
use std::sync::Arc;

use godot::prelude::*;
use godot::sys::{self, GodotFfi, interface_fn};

use super::body_state;
use super::physics::{Hooks, Id, Physics, Reading, visits, with};

pub struct News {
    sheet: Sheet,
    hooks: Arc<Hooks>,
}

#[derive(Clone, Copy)]
struct Sheet {
    body: Id,
    /// The visit to the lock in which it was read.
    visit: u64,
    reading: Reading,
}

thread_local! {
    /// That of the body which was last told.
    static LATEST: Cell<Option<Sheet>> = const { Cell::new(None) };
}

/// What was read of a body, if it is being told and nothing can have changed since.
#[inline]
pub fn known(body: Rid) -> Option<Reading> {
    LATEST.get().filter(|sheet| sheet.body == body.to_u64() && sheet.visit == visits()).map(|sheet| sheet.reading)
}

/// Reads those of these bodies that are in the space and have callbacks. Unless it `is_again`, they must have news.
pub fn gather(physics: &mut Physics, space: Rid, bodies: &[Id], is_again: bool) -> Vec<News> {
    physics.settle();
    let Some(world) = physics.spaces.find(space.to_u64()).map(|space| &space.world) else { return Vec::new() };
    let (mut all, visit) = (Vec::with_capacity(bodies.len()), visits());
    for &id in bodies {
        let Some(body) = physics.bodies.find_mut(id).filter(|body| body.collider.space == space.to_u64()) else {
            continue;
        };
        if (is_again || std::mem::take(&mut body.has_news))
            && (body.hooks.sync.is_some() || body.hooks.integrate.is_some())
            && let Some(reading) = body.reading(world)
        {
            body_state::held_by(body);
            all.push(News { sheet: Sheet { body: id, visit, reading }, hooks: Arc::clone(&body.hooks) });
        }
    }
    all
}

pub fn tell(space: Rid, all: &[News]) {
    let call = StringName::from("call");
    for news in all {
        if news.sheet.visit == visits() {
            news.tell(&call);
        } else {
            let fresh = with("flush_queries", |it| Ok(gather(it, space, &[news.sheet.body], true)));
            fresh.iter().flatten().for_each(|news| news.tell(&call));
        }
    }
}

impl News {
    fn tell(&self, call: &StringName) {
        let Hooks { integrate, sync, state } = &*self.hooks;
        LATEST.set(Some(self.sheet));
        if let Some((callable, data)) = integrate.as_ref().filter(|(callable, _)| callable.is_valid()) {
            callable.call(&[state.clone(), data.clone()][..if data.is_nil() { 1 } else { 2 }]);
        }
        let Some(sync) = sync else { return };
        // `Callable::call` would allocate three lists, and copy the argument.
        let (arguments, mut result, mut error) = ([state.var_sys()], Variant::nil(), sys::default_call_error());
        // SAFETY: all the pointers last through the call, and the nil that Godot writes over owns nothing.
        unsafe {
            let (callable, place) = (sync.var_sys().cast_mut(), result.sys_mut().cast());
            interface_fn!(variant_call)(callable, call.string_sys(), arguments.as_ptr(), 1, place, &raw mut error);
        }
    }
}
