//! What a server can say of a tick, and whether a prediction agrees with it.

use super::ledger::Moved;
use super::world::{BodyState, BodyView, Cast, Command, Image, SavedBody, Stage, World};
use super::{PredictorDef, Tolerances};
use crate::wire::{Wire, Writer};
use crate::{Format, Result, float_mode};

pub enum News {
    Truth(Truth),
    Commands(Vec<Command>),
}

/// How some of the world was as a tick began.
pub enum Truth {
    /// In key order.
    States(Vec<BodyState>),
    Records(Box<Cast>),
    Snapshot(Box<Image>),
}

pub fn states(states: &[BodyState]) -> Result<News> {
    BodyState::check_all(states)?;
    let mut states = states.to_vec();
    states.sort_by_key(|state| state.key);
    states.dedup_by_key(|state| state.key);
    Ok(News::Truth(Truth::States(states)))
}

pub fn records(world: &World, bytes: &[u8]) -> Result<(u64, News)> {
    let ((tick, cast), _): ((u64, Cast), _) = world.read(Format::Records, bytes)?;
    float_mode::standard(|| cast.check())?;
    Ok((tick, News::Truth(Truth::Records(Box::new(cast)))))
}

pub fn snapshot(world: &World, bytes: &[u8]) -> Result<(u64, News)> {
    let (image, _): (Image, _) = world.read(Format::Snapshot, bytes)?;
    float_mode::standard(|| world.check_image(&image))?;
    Ok((image.tick, News::Truth(Truth::Snapshot(Box::new(image)))))
}

pub fn commands(world: &World, bytes: &[u8]) -> Result<(u64, News)> {
    let ((tick, commands), _) = world.read(Format::Commands, bytes)?;
    Ok((tick, News::Commands(commands)))
}

pub fn are_same<T: Wire>(a: &T, b: &T) -> bool {
    Writer::bytes_of(a) == Writer::bytes_of(b)
}

/// The state of the kinematic or dynamic body with this key.
fn state_of(stage: &Stage, key: u64) -> Option<BodyState> {
    stage.bodies.find(key).filter(|slot| !slot.is_static()).map(|slot| BodyView::new(stage, slot).state())
}

impl Truth {
    /// Whether it says all that `other` does, and comes in its place.
    pub fn replaces(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Snapshot(_), _) => true,
            (Self::States(_) | Self::Records(_), Self::States(states)) => {
                states.iter().all(|state| self.names(state.key))
            }
            (Self::Records(_), Self::Records(cast)) => cast.bodies.iter().all(|body| self.names(body.key)),
            _ => false,
        }
    }

    pub fn names(&self, key: u64) -> bool {
        match self {
            Self::States(states) => states.binary_search_by_key(&key, |state| state.key).is_ok(),
            Self::Records(cast) => cast.body(key).is_some(),
            Self::Snapshot(_) => true,
        }
    }

    pub fn count_unknown(&self, stage: &Stage) -> usize {
        let Self::States(states) = self else { return 0 };
        states.iter().filter(|state| state_of(stage, state.key).is_none()).count()
    }

    pub fn agrees(&self, stage: &Stage, def: &PredictorDef) -> bool {
        match self {
            Self::States(states) => !states.iter().any(|state| is_off(stage, state, &def.thresholds)),
            Self::Records(cast) => {
                let slots: Vec<_> = cast.bodies.iter().filter_map(|body| stage.bodies.find(body.key)).collect();
                bodies_agree(&Cast::of(stage, &slots, false), cast, &def.exact_thresholds)
            }
            Self::Snapshot(image) => {
                let own = Image::of(stage);
                let joints =
                    |image: &Image| image.cast.joints.iter().map(|joint| joint.definition()).collect::<Vec<_>>();
                (own.level, own.settings, &own.removed, own.own_keys)
                    == (image.level, image.settings, &image.removed, image.own_keys)
                    && own.cast.exceptions == image.cast.exceptions
                    && are_same(&own.materials, &image.materials)
                    && are_same(&joints(&own), &joints(image))
                    && bodies_agree(&own.cast, &image.cast, &def.exact_thresholds)
            }
        }
    }

    /// Makes the world agree, and lists the bodies that this moves.
    pub fn enforce(&self, world: &mut World, def: &PredictorDef, moved: &mut Vec<Moved>) -> Result<()> {
        let mut note = |stage: &Stage, to: &BodyState| {
            let from = state_of(stage, to.key).filter(|own| !Tolerances::ZERO.allow(own, to));
            moved.extend(from.map(|from| Moved { key: to.key, velocities: [from.velocity, to.velocity] }));
        };
        match self {
            Self::States(states) => states.iter().try_for_each(|state| {
                if is_off(&world.state, state, &def.thresholds) {
                    note(&world.state, state);
                    world.set_state(world.body_with(state.key)?, state)?;
                }
                Ok(())
            }),
            _ if self.agrees(&world.state, def) => Ok(()),
            Self::Records(cast) => {
                cast.bodies.iter().for_each(|body| note(&world.state, &body.motion()));
                world.correct(cast)
            }
            Self::Snapshot(image) => {
                image.cast.bodies.iter().for_each(|body| note(&world.state, &body.motion()));
                world.restore_image(image)
            }
        }
    }
}

fn is_off(stage: &Stage, state: &BodyState, thresholds: &Tolerances) -> bool {
    state_of(stage, state.key).is_some_and(|own| !thresholds.allow(&own, state))
}

/// Contacts are left out: a client that has only part of the world may lack some.
fn bodies_agree(own: &Cast, theirs: &Cast, thresholds: &Tolerances) -> bool {
    let agree = |(a, b): (&SavedBody, &SavedBody)| {
        (a.key, a.mass, a.standing.apart_from_sleep()) == (b.key, b.mass, b.standing.apart_from_sleep())
            && thresholds.allow(&a.motion(), &b.motion())
            && are_same(&a.physical_def(), &b.physical_def())
    };
    own.bodies.len() == theirs.bodies.len()
        && own.bodies.iter().zip(&theirs.bodies).all(agree)
        && are_same(&own.fuses, &theirs.fuses)
}
