//! Tells nodes what a step has done. Each callback runs outside the lock, and may change or free anything.

use std::sync::Arc;

use godot::prelude::*;

use super::{body_state, call};
use crate::extras;
use crate::physics::{self, Id, with};

pub fn flush_active_spaces() {
    with("flush_queries", |it| Ok(it.active_spaces())).into_iter().flatten().for_each(flush_space);
}

/// The caller must not hold a borrow of the server.
pub fn flush_space(space: Rid) {
    let begin = |it: &mut physics::Physics| {
        let moved = it.spaces.find_mut(space.to_u64()).map(|space| std::mem::take(&mut space.moved));
        Ok((std::mem::replace(&mut it.is_flushing, true), moved))
    };
    let Some((was_flushing, moved)) = with("flush_queries", begin) else { return };
    let moved = moved.unwrap_or_default();
    moved.iter().copied().for_each(tell_body);
    extras::place_nodes(space, &moved);
    let areas = call("flush_queries", |it| {
        Ok(it.spaces.find_mut(space.to_u64()).map(|space| std::mem::take(&mut space.watch.with_news)))
    });
    areas.into_iter().flatten().for_each(tell_area);
    call("flush_queries", |it| {
        it.is_flushing = was_flushing;
        Ok(())
    });
    extras::deliver_notices(space);
}

fn tell_body(id: Id) {
    let news = call("flush_queries", |it| {
        let Some(body) = it.bodies.find_mut(id) else { return Ok(None) };
        let is_heard = body.hooks.sync.is_some() || body.hooks.integrate.is_some();
        let is_told = std::mem::take(&mut body.has_news) && is_heard;
        Ok(is_told.then(|| (Arc::clone(&body.hooks), body_state::held_by(body).clone())))
    });
    let Some((hooks, state)) = news else { return };
    let state = [state];
    if let Some((callable, data)) = hooks.integrate.as_ref().filter(|(callable, _)| callable.is_valid()) {
        callable.call(&[state[0].clone(), data.clone()][..if data.is_nil() { 1 } else { 2 }]);
    }
    if let Some(sync) = &hooks.sync {
        sync.call(&state);
    }
}

fn tell_area(id: Id) {
    for which in 0..2 {
        let news = call("flush_queries", |it| Ok(it.areas.find_mut(id).and_then(|it| it.monitors[which].take_news())));
        let Some((callback, changes)) = news else { continue };
        for arguments in changes.iter().take_while(|_| callback.is_valid()) {
            callback.call(arguments);
        }
    }
}
