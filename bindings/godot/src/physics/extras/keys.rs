//! Keys: the numbers by which every machine knows a body or a joint.

use godot::prelude::*;

use super::super::Physics;
use super::Instance;
use crate::report::{Error, Result};

/// A key from 2⁶¹ to below 2⁶², where the world's own begin. It is FNV-1a, and must never change.
pub fn key_of_name(name: &str) -> u64 {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0000_0100_0000_01B3);
    name.bytes().fold(0xCBF2_9CE4_8422_2325, mix) % (1 << 61) + (1 << 61)
}

/// That of the body which a world boundary has to itself.
pub fn key_of_plane(owner: u64, slot: usize) -> u64 {
    key_of_name(&format!("{owner}:{slot}"))
}

impl Physics {
    /// The key that a body has in its space.
    pub fn key_of(&self, rid: Rid) -> Option<u64> {
        let body = self.bodies.find(rid.to_u64())?;
        Some(self.spaces.find(body.collider.space)?.world.body(body.handle).ok()?.key())
    }

    /// With `None` it keeps the key that it has, until it next enters a space.
    pub fn set_key(&mut self, rid: Rid, key: Option<u64>) -> Result<()> {
        let space = self.spaces.find(self.bodies.get(rid)?.collider.space);
        let change = space.zip(key).filter(|_| self.key_of(rid) != key);
        if let Some((space, key)) = change
            && space.world.find_body(key).is_some()
            && !space.extras.unclaimed.contains(&key)
        {
            return Err(Error::invalid("key", key, "one that no other body in the space has"));
        }
        let must_enter = change.is_some();
        self.bodies.get_mut(rid)?.key = key;
        if must_enter { self.enter_again(rid) } else { Ok(()) }
    }

    /// Makes a body afresh in its space, for what can be given only to a new one.
    pub(in super::super) fn enter_again(&mut self, rid: Rid) -> Result<()> {
        let (space, held) = (self.space_of(rid)?, self.key_of(rid));
        if held.is_none() {
            return Ok(());
        }
        self.body_set_space(rid, Rid::Invalid)?;
        let body = self.bodies.get_mut(rid)?;
        let chosen = body.key;
        body.key = chosen.or(held);
        let outcome = self.body_set_space(rid, space);
        self.bodies.get_mut(rid)?.key = chosen;
        outcome
    }

    pub fn set_joint_key(&mut self, rid: Rid, key: u64) -> Result<()> {
        let joint = self.joints.get_mut(rid)?;
        if let Some((space, handle)) = joint.mirror
            && let Some(space) = self.spaces.find_mut(space)
        {
            match space.world.find_joint(key) {
                Some(holder) if holder != handle => {
                    return Err(Error::invalid("key", key, "one that no other joint in the space has"));
                }
                None if space.world.joint(handle).is_ok() => space.world.remove_joint(handle)?,
                _ => {}
            }
        }
        joint.key = Some(key);
        self.update_joint(rid)
    }

    /// The node of the body with this key, and its `CaromBody`.
    pub fn nodes_of_key(&self, space: Rid, key: u64) -> [Instance; 2] {
        let Ok(space) = self.spaces.get(space) else { return [0; 2] };
        let view = space.world.find_body(key).and_then(|handle| space.world.body(handle).ok());
        match view.and_then(|view| self.bodies.find(view.user_data())) {
            Some(body) => [body.collider.instance, body.extras.watcher],
            None => [space.extras.level.get(&key).copied().unwrap_or(0), 0],
        }
    }
}
