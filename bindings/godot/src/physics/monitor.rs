//! What an area's callback has been told, and what it has yet to be.

use std::collections::BTreeSet;

use godot::prelude::*;

use super::Id;
use super::api::AreaBodyStatus;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Overlap {
    pub other: Id,
    pub instance: u64,
    pub other_shape: usize,
    pub own_shape: usize,
}

#[derive(Default)]
pub struct Monitor {
    callback: Option<Callable>,
    pub inside: BTreeSet<Overlap>,
    told: BTreeSet<Overlap>,
}

impl Monitor {
    pub fn new(callback: Callable) -> Self {
        Self { callback: callback.is_valid().then_some(callback), ..Self::default() }
    }

    pub fn is_on(&self) -> bool {
        self.callback.is_some()
    }

    pub fn forget(&mut self) {
        self.inside.clear();
        self.told.clear();
    }

    /// The callback, and its arguments for each change. Entries come first, so that a body that passes from one shape
    /// to the next never seems to have left.
    pub fn take_news(&mut self) -> Option<(Callable, Vec<[Variant; 5]>)> {
        let callback = self.callback.as_ref().filter(|_| self.inside != self.told)?.clone();
        let entries = self.inside.difference(&self.told).map(|overlap| (AreaBodyStatus::ADDED, overlap));
        let exits = self.told.difference(&self.inside).map(|overlap| (AreaBodyStatus::REMOVED, overlap));
        let arguments = |(status, overlap): (AreaBodyStatus, &Overlap)| {
            let numbers = [overlap.instance as i64, overlap.other_shape as i64, overlap.own_shape as i64];
            let [instance, other_shape, own_shape] = numbers.map(Variant::from);
            [status.to_variant(), Rid::new(overlap.other).to_variant(), instance, other_shape, own_shape]
        };
        let news = entries.chain(exits).map(arguments).collect();
        self.told.clone_from(&self.inside);
        Some((callback, news))
    }
}
