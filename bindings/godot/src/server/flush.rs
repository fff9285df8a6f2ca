//! Tells nodes what a step has done. Each callback runs outside the lock, and may change or free anything.

use godot::prelude::*;

use super::extras;
use super::physics::{self, Id, with};
use super::{call, news};

pub fn flush_active_spaces() {
    with("flush_queries", |it| Ok(it.active_spaces())).into_iter().flatten().for_each(flush_space);
}

/// The caller must not hold a borrow of the server.
pub fn flush_space(space: Rid) {
    let begin = |it: &mut physics::Physics| {
        let moved = it.spaces.find_mut(space.to_u64()).map(|space| std::mem::take(&mut space.moved));
        let moved = moved.unwrap_or_default();
        Ok((std::mem::replace(&mut it.is_flushing, true), news::gather(it, space, &moved, false), moved))
    };
    let Some((was_flushing, news, moved)) = with("flush_queries", begin) else { return };
    news::tell(space, &news);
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

fn tell_area(id: Id) {
    for which in 0..2 {
        let news = call("flush_queries", |it| Ok(it.areas.find_mut(id).and_then(|it| it.monitors[which].take_news())));
        let Some((callback, changes)) = news else { continue };
        for arguments in changes.iter().take_while(|_| callback.is_valid()) {
            callback.call(arguments);
        }
    }
}
