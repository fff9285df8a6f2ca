//! Which bodies are inside which sensors.

use std::ops::Range;

use super::math::ZERO;
use super::{Address, Bodies, Event, EventKind, Slot, Traits};
use crate::mirror::mirror_struct;

/// A body and a sensor.
#[derive(Clone, Copy)]
pub struct Overlap {
    /// The body's, and then the sensor's.
    pub keys: [u64; 2],
    pub body: Slot,
    pub sensor: Slot,
}

impl Overlap {
    #[inline]
    pub fn new(bodies: &Bodies, body: Slot, sensor: Slot) -> Self {
        Self { keys: [body, sensor].map(|slot| bodies.traits(slot).key), body, sensor }
    }
}

#[derive(Clone, Default)]
pub struct Overlaps {
    /// In order of keys.
    pub inside: Vec<Overlap>,
    /// Sensors that have been made, moved or changed since the last tick.
    pub edited: Vec<Address>,
}

mirror_struct!([] Overlaps { mirrored: inside, edited; });

impl Overlaps {
    pub fn clear(&mut self) {
        self.inside.clear();
        self.edited.clear();
    }

    /// The stretch of `inside` that belongs to the body with this key.
    #[inline]
    pub fn of_body(&self, key: u64) -> Range<usize> {
        let first = self.inside.partition_point(|overlap| overlap.keys[0] < key);
        first..first + self.inside[first..].iter().take_while(|overlap| overlap.keys[0] == key).count()
    }

    /// The stretch of `inside` that may name a body or sensor.
    fn around(&self, traits: &Traits) -> Range<usize> {
        if traits.sensor { 0..self.inside.len() } else { self.of_body(traits.key) }
    }

    /// Follows a body or sensor that has moved to the other store.
    pub fn follow(&mut self, bodies: &Bodies, old: Slot, new: Slot) {
        let range = self.around(bodies.traits(new));
        let slots = self.inside[range].iter_mut().flat_map(|overlap| [&mut overlap.body, &mut overlap.sensor]);
        slots.filter(|slot| **slot == old).for_each(|slot| *slot = new);
    }

    /// Ends the overlaps of a body or sensor that is about to be removed.
    pub fn remove(&mut self, bodies: &Bodies, slot: Slot, events: &mut Vec<Event>) {
        let range = self.around(bodies.traits(slot));
        let ended = self.inside.extract_if(range, |overlap| overlap.body == slot || overlap.sensor == slot);
        events.extend(ended.map(|Overlap { body, sensor, .. }| {
            let point = bodies.body(body).now.center;
            Event::between(EventKind::SensorExit, ZERO, bodies.traits(body), bodies.traits(sensor), point)
        }));
    }
}
