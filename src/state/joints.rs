//! The store of joints.

use std::array::from_fn;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::math::{DIMENSIONS, Pose, Real, SPIN_AXES, Spin, Vector, ZERO, max, spin_of_parts, spin_rate};
use super::{Bodies, BodyId, JointKind, Motor, Slot};
use crate::mirror::mirror_struct;
use crate::{Error, ErrorKind, Result, world_mark};

/// The ways in which one body can move against another: along each axis, and then the turns.
pub const FREEDOMS: usize = DIMENSIONS + SPIN_AXES;

/// A handle to a joint in one world. It goes stale when the joint is removed or breaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct JointId(BodyId);

impl JointId {
    /// The handle of no joint.
    pub const NONE: Self = Self(BodyId::NONE);

    /// The handle as a number, which is 0 only for [`JointId::NONE`].
    pub fn to_bits(self) -> u64 {
        self.0.to_bits()
    }

    /// The reverse of [`JointId::to_bits`]. Any number is safe: a wrong one is refused when it is used.
    pub fn from_bits(bits: u64) -> Self {
        Self(BodyId::from_bits(bits))
    }
}

/// The impulses on one freedom.
#[derive(Clone, Copy, Default)]
pub struct Hold {
    pub spring: Real,
    pub motor: Real,
    /// Of a limit or a lock.
    pub stop: Real,
}

impl Hold {
    #[inline]
    pub fn total(&self) -> Real {
        self.spring + self.motor + self.stop
    }

    #[inline]
    #[must_use]
    pub fn scaled(&self, by: Real) -> Self {
        Self { spring: self.spring * by, motor: self.motor * by, stop: self.stop * by }
    }
}

#[derive(Clone, Copy)]
pub struct Joint {
    /// [`JointId::NONE`] once it has been removed.
    pub id: JointId,
    pub key: u64,
    pub kind: JointKind,
    /// `None` for the world.
    pub base: Option<BodyId>,
    pub body: BodyId,
    /// In the shape's frame of the base and of the body.
    pub frames: [Pose; 2],
    pub collide: bool,
    pub break_force: Option<Real>,
    pub break_torque: Option<Real>,
    pub user_data: u64,
    /// As impulses for one tick, for the next to start from.
    pub loads: [Hold; FREEDOMS],
    /// The linear and angular impulse on the body over the last tick in which it was awake.
    pub reaction: (Vector, Spin),
    /// The greatest sizes that those reached during the tick.
    pub strain: (Real, Real),
}

impl Joint {
    /// Of the base and of the body.
    #[inline]
    pub fn slots(&self, bodies: &Bodies) -> (Option<Slot>, Slot) {
        (self.base.map(|base| bodies.slot(base)), bodies.slot(self.body))
    }

    /// Whether a motor is trying to move it.
    pub fn is_driven(&self) -> bool {
        let drives = |motor: Motor| motor.speed != ZERO && motor.max_force > ZERO;
        self.kind.freedoms().iter().any(|freedom| !freedom.is_locked() && freedom.motor.is_some_and(drives))
    }

    pub fn note_strain(&mut self, (linear, angular): (Vector, Spin)) {
        self.strain = (max(self.strain.0, linear.length()), max(self.strain.1, spin_rate(angular)));
    }

    /// Its force times the length of a tick, with its torque counted as a force at `reach`.
    pub fn load(&self, reach: Real) -> Real {
        let force = Vector::from_array(from_fn(|axis| self.loads[axis].stop));
        let torque = spin_of_parts(from_fn(|axis| self.loads[DIMENSIONS + axis].stop));
        force.length() + if reach > ZERO { spin_rate(torque) / reach } else { ZERO }
    }
}

/// A joint, as one of its bodies sees it.
#[derive(Clone, Copy)]
pub struct Attachment {
    pub key: u64,
    pub joint: u32,
    pub other: Option<BodyId>,
    pub collide: bool,
}

#[derive(Clone, Default)]
pub struct Joints {
    joints: Vec<Joint>,
    generations: Vec<u32>,
    free: Vec<u32>,
    by_key: Arc<BTreeMap<u64, u32>>,
    /// How many keys of the world's own have been passed.
    pub own_keys: u64,
}

mirror_struct!([] Joints { cloned: own_keys; mirrored: joints, generations, free, by_key; });

impl std::ops::Index<u32> for Joints {
    type Output = Joint;

    #[inline]
    fn index(&self, index: u32) -> &Joint {
        &self.joints[index as usize]
    }
}

impl std::ops::IndexMut<u32> for Joints {
    #[inline]
    fn index_mut(&mut self, index: u32) -> &mut Joint {
        &mut self.joints[index as usize]
    }
}

impl Joints {
    const FIRST_OWN_KEY: u64 = 1 << 62;
    /// Generations start here, so that a body's handle is not taken for a joint's.
    const FIRST_GENERATION: u32 = 1 << 22;

    /// Multiplies every stored impulse, for a tick of another length.
    pub fn scale_loads(&mut self, by: Real) {
        for index in self.by_key.values() {
            let joint = &mut self.joints[*index as usize];
            joint.loads = joint.loads.map(|load| load.scaled(by));
            joint.reaction = (joint.reaction.0 * by, joint.reaction.1 * by);
            joint.strain = (joint.strain.0 * by, joint.strain.1 * by);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.by_key.is_empty()
    }

    pub fn by_key(&self) -> impl ExactSizeIterator<Item = u32> {
        self.by_key.values().copied()
    }

    pub fn find(&self, key: u64) -> Option<u32> {
        self.by_key.get(&key).copied()
    }

    pub fn resolve(&self, id: JointId) -> Result<u32> {
        let index = id.0.first_slot().index();
        if id != JointId::NONE && self.joints.get(index).is_some_and(|joint| joint.id == id) {
            return Ok(index as u32);
        }
        let cause = world_mark::mismatch(id.0.world_mark(), DIMENSIONS)
            .unwrap_or("is not a live joint of this world: it may have broken, or been removed with its body");
        Err(Error::new(ErrorKind::InvalidHandle, "joint", cause))
    }

    /// Refuses to go on unless this many more joints fit.
    pub fn check_room(&self, more: usize) -> Result<()> {
        if self.by_key.len() + more > Slot::LIMIT {
            return Err(Error::new(ErrorKind::LimitExceeded, "", format!("a world holds {} joints", Slot::LIMIT)));
        }
        Ok(())
    }

    /// The key that a new joint gets: the one asked for, if it is free, or else the next of the world's own.
    pub fn key_for(&self, wanted: Option<u64>) -> Result<u64> {
        self.check_room(1)?;
        match wanted {
            Some(key) if self.find(key).is_some() => {
                Err(Error::new(ErrorKind::Duplicate, "key", format!("is {key}, which another joint has")))
            }
            Some(key) => Ok(key),
            None => {
                Ok((Self::FIRST_OWN_KEY + self.own_keys..).find(|&key| self.find(key).is_none()).unwrap_or(u64::MAX))
            }
        }
    }

    /// Counts a key of the world's own as used.
    pub fn pass_key(&mut self, key: u64) {
        self.own_keys = self.own_keys.max(key.saturating_sub(Self::FIRST_OWN_KEY) + 1);
    }

    /// Stores a joint, and tells its bodies. It takes the place and the handle of any that has its key.
    pub fn insert(&mut self, mut joint: Joint, bodies: &mut Bodies) -> u32 {
        let index = match self.find(joint.key) {
            Some(index) => {
                self.unhitch(index, bodies);
                joint.id = self[index].id;
                index
            }
            None => {
                let index = self.free.pop().unwrap_or_else(|| {
                    self.joints.push(joint);
                    self.generations.push(Self::FIRST_GENERATION);
                    self.joints.len() as u32 - 1
                });
                let slot = Slot::new(index as usize, false);
                joint.id = JointId(BodyId::new(joint.body.world_mark(), self.generations[index as usize], slot));
                Arc::make_mut(&mut self.by_key).insert(joint.key, index);
                index
            }
        };
        self[index] = joint;
        for (own, other) in [(Some(joint.body), joint.base), (joint.base, Some(joint.body))] {
            let Some(own) = own else { continue };
            let attachments = &mut bodies.traits_mut(bodies.slot(own)).joints;
            let place = attachments.partition_point(|attachment| attachment.key < joint.key);
            attachments.insert(place, Attachment { key: joint.key, joint: index, other, collide: joint.collide });
        }
        index
    }

    /// Makes a joint's bodies forget it. One of them may be gone already.
    fn unhitch(&self, index: u32, bodies: &mut Bodies) {
        let Joint { key, base, body, .. } = self[index];
        for own in [base, Some(body)].map(|own| bodies.slot_of(own?)).into_iter().flatten() {
            let attachments = &mut bodies.traits_mut(own).joints;
            if let Ok(place) = attachments.binary_search_by_key(&key, |attachment| attachment.key) {
                attachments.remove(place);
            }
        }
    }

    pub fn remove(&mut self, index: u32, bodies: &mut Bodies) {
        self.unhitch(index, bodies);
        self[index].id = JointId::NONE;
        let key = self[index].key;
        Arc::make_mut(&mut self.by_key).remove(&key);
        self.generations[index as usize] = self.generations[index as usize].wrapping_add(1);
        self.free.push(index);
    }

    /// Replaces `list` with the keys and indices of the joints that act on an awake dynamic body, in key order.
    pub fn list_active(&self, bodies: &Bodies, list: &mut Vec<(u64, u32)>) {
        list.clear();
        if self.is_empty() {
            return;
        }
        for traits in bodies.awake().iter().map(|&slot| bodies.traits(slot)).filter(|traits| traits.is_dynamic()) {
            let live = traits.joints.iter().filter(|attachment| attachment.is_live(bodies));
            list.extend(live.map(|attachment| (attachment.key, attachment.joint)));
        }
        list.sort_unstable();
        list.dedup();
    }
}

impl Attachment {
    /// Whether the body at the other end is in the simulation.
    pub fn is_live(&self, bodies: &Bodies) -> bool {
        self.other.is_none_or(|other| bodies.body(bodies.slot(other)).is_present())
    }
}
