//! Moves nodes and emits signals as a space is flushed. All of it runs outside the lock.

use godot::prelude::*;

use super::api::{AnimatableNode, PlacedNode};
use super::dimension::{is_projectile, show_projectile};
use super::engine::{EventKind, EventStatus};
use super::physics::extras::{Notice, Told};
use super::physics::{Id, Physics, with};
use super::server::flush::flush_space;
use super::{CaromEvent, object_of, run};
use crate::report::Result;

/// Tells a space of the nodes that scripts have moved, which Godot would do only at the end of the frame.
pub fn flush_transforms(space: Rid) {
    let nodes = run("CaromSpace", |it| Ok(it.placing_nodes(space).unwrap_or_default())).unwrap_or_default();
    for mut node in nodes.into_iter().filter_map(object_of::<PlacedNode>).filter(|node| node.is_inside_tree()) {
        node.force_update_transform();
    }
}

/// Also tells the nodes of a step that they have yet to hear of.
pub fn catch_up(space: Rid) {
    flush_transforms(space);
    if run("CaromSpace", |it| Ok(it.has_news(space) && !it.is_flushing)) == Some(true) {
        flush_space(space);
    }
}

/// Runs what moves bodies, with the nodes in step before and after.
pub fn change<T>(space: Rid, call: &str, work: impl FnOnce(&mut Physics) -> Result<T>) -> Option<T> {
    run(call, |physics| physics.check_not_flushing())?;
    catch_up(space);
    let outcome = run(call, work);
    flush_space(space);
    // The nodes that signals have made for unclaimed bodies must take their states too.
    if run(call, |it| Ok(it.has_news(space))) == Some(true) {
        flush_space(space);
    }
    outcome
}

/// Moves the nodes that have no callback with which to move themselves.
pub fn place_nodes(space: Rid, moved: &[Id]) {
    for (instance, transform) in with("flush_queries", |it| Ok(it.take_placements(space, moved))).unwrap_or_default() {
        let Some(mut node) = object_of::<PlacedNode>(instance).filter(|node| node.is_inside_tree()) else { continue };
        if !show_projectile(&node, transform)
            && !node.clone().try_cast::<AnimatableNode>().is_ok_and(|it| it.is_sync_to_physics_enabled())
        {
            node.set_global_transform(transform);
            node.force_update_transform();
        }
    }
}

pub fn deliver_notices(space: Rid) {
    let news = with("flush_queries", |it| {
        let extras = it.spaces.find_mut(space.to_u64()).map(|space| &mut space.extras);
        Ok(extras.filter(|it| !it.notices.is_empty()).map(|it| (std::mem::take(&mut it.notices), it.facade.clone())))
    });
    let Some((notices, facade)) = news.flatten() else { return };
    let emit = |signal: &str, argument: &dyn Fn() -> Option<Variant>| {
        if let Some(mut facade) = facade.clone().filter(|facade| facade.has_connections(signal))
            && let Some(argument) = argument()
        {
            facade.emit_signal(signal, &[argument]);
        }
    };
    let node = |instance| object_of::<Node>(instance).map(|node| node.to_variant());
    let number = |value: u64| Some((value as i64).to_variant());
    for notice in notices {
        match notice {
            Notice::Event(told) => {
                tell_bodies(&told);
                emit("event_occurred", &|| Some(CaromEvent::of(&told).to_variant()));
            }
            Notice::Stepped(tick) => emit("stepped", &|| number(tick)),
            Notice::Vanished(instance) => emit("body_vanished", &|| node(instance)),
            Notice::Returned(instance) => emit("body_returned", &|| node(instance)),
            Notice::Unclaimed(key) => emit("body_unclaimed", &|| number(key)),
            Notice::Restored(tick) => emit("restored", &|| number(tick)),
        }
    }
}

fn tell_bodies(told: &Told) {
    match told.event.kind {
        _ if told.status != EventStatus::New => {}
        EventKind::Impact => {
            tell_body("bounced", told);
            tell_body("bounced", &told.mirrored());
        }
        EventKind::Stick => tell_body("stuck", told),
        EventKind::Fuse => tell_body("fuse_ended", told),
        _ => {}
    }
}

fn tell_body(signal: &str, told: &Told) {
    let projectile = || object_of::<Node>(told.nodes[0]).filter(is_projectile);
    // The first handler may free the second object.
    for find in [&projectile as &dyn Fn() -> _, &|| object_of::<Node>(told.watchers[0])] {
        if let Some(mut node) = find().filter(|node| node.has_connections(signal)) {
            node.emit_signal(signal, &[CaromEvent::of(told).to_variant()]);
        }
    }
}
