//! A scene being played: its world, its random numbers and its hash.

use std::array::from_fn;

use super::kit::cm;
use super::math::{Real, Spin, Vector, spin_of_parts, to_bits};
use super::state::{BodyDef, BodyId, Event, WorldDef};
use super::world::{Hit, World};
use crate::hash::Hasher;
use crate::{Result, Simd};

pub struct Run<'a> {
    pub world: World,
    ticks: u32,
    draws: u64,
    hasher: Hasher,
    watch: &'a mut dyn FnMut(&World, u64),
}

impl<'a> Run<'a> {
    pub fn new(simd: Simd, ticks: u32, watch: &'a mut dyn FnMut(&World, u64)) -> Result<Self> {
        let mut world = World::new(&WorldDef::default())?;
        world.set_simd(simd)?;
        Ok(Self { world, ticks, draws: 0, hasher: Hasher::new(), watch })
    }

    pub fn add(&mut self, def: BodyDef) -> Result<BodyId> {
        self.world.add_body(&def)
    }

    /// Steps to the end. `before` is called ahead of each tick, with its number.
    pub fn play(&mut self, before: &mut dyn FnMut(&mut Self, u32) -> Result<()>) -> Result<()> {
        for tick in 0..self.ticks {
            before(self, tick)?;
            self.world.step()?;
            self.hasher.add([self.world.state_hash()]);
            hash_events(&mut self.hasher, self.world.events());
            (self.watch)(&self.world, self.hasher.finish());
        }
        Ok(())
    }

    /// A random whole number in `low..=high`.
    pub fn draw(&mut self, low: i32, high: i32) -> i32 {
        self.draws += 1;
        low + (Hasher::of([self.draws]) % (high - low + 1) as u64) as i32
    }

    /// The same, as hundredths.
    pub fn draw_real(&mut self, low: i32, high: i32) -> Real {
        cm(self.draw(low, high))
    }

    /// A random vector, with each component within `limit` hundredths either way.
    pub fn draw_vector(&mut self, limit: i32) -> Vector {
        Vector::from_array(from_fn(|_| self.draw_real(-limit, limit)))
    }

    pub fn draw_spin(&mut self, limit: i32) -> Spin {
        spin_of_parts(from_fn(|_| self.draw_real(-limit, limit)))
    }

    pub fn hash(&self) -> u64 {
        self.hasher.finish()
    }

    /// Adds an answer to the hash.
    pub fn note(&mut self, words: &[u64], numbers: &[Real], vectors: &[Vector]) {
        hash_parts(&mut self.hasher, words, numbers, vectors);
    }

    pub fn note_events(&mut self, events: &[Event]) {
        hash_events(&mut self.hasher, events);
    }

    pub fn note_hits(&mut self, hits: &[Hit]) {
        for hit in hits {
            let flags = u64::from(hit.started_inside) << 1 | u64::from(hit.is_back_face);
            let words = [hit.key, word(hit.child), word(hit.triangle), hit.material.0.into(), flags];
            self.note(&words, &[hit.distance], &[hit.point, hit.normal]);
        }
    }
}

fn word(index: Option<u32>) -> u64 {
    index.map_or(u64::MAX, u64::from)
}

fn hash_parts(hasher: &mut Hasher, words: &[u64], numbers: &[Real], vectors: &[Vector]) {
    hasher.add(words.iter().copied());
    hasher.add(numbers.iter().copied().map(to_bits));
    hasher.add(vectors.iter().flat_map(|vector| vector.to_array().map(to_bits)));
}

/// An event's identity stands for its tick, its kind and its bodies.
fn hash_events(hasher: &mut Hasher, events: &[Event]) {
    for event in events {
        hasher.add([event.triangle, event.child, event.other_child].map(word));
        let words = [event.id, event.joint_key, event.material.0.into(), event.other_material.0.into()];
        let vectors = [event.point, event.normal, event.impulse];
        hash_parts(hasher, &words, &[event.time, event.speed, event.amount], &vectors);
    }
}
