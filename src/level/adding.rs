//! Puts a level into a world. All that could be refused is checked first, so that a refusal changes nothing.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::state::{BodyId, MaterialId, Materials, Slot, Surface};
use super::world::World;
use super::{Level, LevelBody};
use crate::{Error, ErrorKind, Result, float_mode};

impl Level {
    /// Adds the level's materials and bodies to a world, and gives the bodies' handles, in the order of
    /// [`Level::bodies`]. They are ordinary static bodies from then on.
    ///
    /// A material that the world already has by name is shared, and must have the same values. If the world then
    /// numbers the materials differently, it gets its own copy of the shapes. A key that is taken is refused.
    pub fn add_to(&self, world: &mut World) -> Result<Vec<BodyId>> {
        self.check_keys(world)?;
        let numbers = float_mode::standard(|| self.number_materials(world))?;
        let pairs = float_mode::standard(|| self.new_pairs(world, &numbers))?;
        let bodies = match numbers.iter().zip(0..).all(|(&number, own)| number == own) {
            true => Cow::Borrowed(&self.bodies),
            false => Cow::Owned(self.renumbered_bodies(numbers)?),
        };

        for (name, surface) in &self.materials {
            if world.find_material(name).is_none() {
                world.add_material(name, surface)?;
            }
        }
        for ([a, b], surface) in pairs {
            world.set_material_pair(a, b, Some(&surface))?;
        }
        let add = |body: &LevelBody| {
            let id = world.add_body(&body.def)?;
            if !body.is_enabled {
                world.set_enabled(id, false)?;
            }
            Ok(id)
        };
        bodies.iter().map(add).collect()
    }

    fn check_keys(&self, world: &World) -> Result<()> {
        if let Some(body) = self.bodies.iter().find(|body| world.find_body(body.key()).is_some()) {
            return Err(clash(format!("the level has a body with key {}, and so has the world", body.key())));
        }
        check_room("static bodies", world.static_bodies().len() + self.bodies.len(), Slot::LIMIT)
    }

    /// For each of the level's numbers, from 0, the one that the world has or will give.
    fn number_materials(&self, world: &World) -> Result<Vec<u16>> {
        let (mut numbers, mut count) = (vec![0], world.materials().len() as u16);
        for (name, surface) in &self.materials {
            numbers.push(match world.find_material(name) {
                Some(found) if world.material(found)?.1.acts_like(surface) => found.0,
                Some(_) => {
                    return Err(clash(format!("the level and the world give material {name:?} different values")));
                }
                None => {
                    count += 1;
                    count
                }
            });
        }
        check_room("materials", count.into(), Materials::LIMIT).map(|()| numbers)
    }

    /// The pairs that the world lacks, by its numbers.
    fn new_pairs(&self, world: &World, numbers: &[u16]) -> Result<Vec<([MaterialId; 2], Surface)>> {
        let (present, mut lacking): (BTreeMap<_, _>, _) = (world.material_pairs().collect(), Vec::new());
        for &(own, surface) in &self.pairs {
            let mut pair = own.map(|material| MaterialId(numbers[usize::from(material.0)]));
            pair.sort_unstable();
            match present.get(&pair) {
                None => lacking.push((pair, surface)),
                Some(other) if other.acts_like(&surface) => {}
                Some(_) => {
                    let [a, b] = own.map(|material| &self.materials[usize::from(material.0) - 1].0);
                    return Err(clash(format!("the level and the world give the pair {a:?}, {b:?} different values")));
                }
            }
        }
        Ok(lacking)
    }
}

fn clash(cause: String) -> Error {
    Error::new(ErrorKind::Duplicate, "", cause)
}

fn check_room(what: &str, count: usize, limit: usize) -> Result<()> {
    if count <= limit {
        return Ok(());
    }
    Err(Error::new(ErrorKind::LimitExceeded, "", format!("a world holds {limit} {what}, and this would make {count}")))
}
