//! What a character touches, and the rules for what it does about that.

use super::engine::math::Vector;
use super::engine::{CharacterHit, CharacterRule, Response};
use super::objects::body::{CAROM_KEY_AUTO, CaromBody};
use super::objects::character::{
    CAROM_RESPONSE_IGNORE, CAROM_RESPONSE_LAUNCH, CAROM_RESPONSE_SLIDE, CAROM_RESPONSE_STAND, CAROM_RESPONSE_STOP,
    CAROM_RESPONSE_WALL, CaromResponse,
};
use super::objects::material::{CAROM_MATERIAL_NONE, CaromMaterial, material_id};
use super::vector::CaromVector;
use super::{Only2d, Scalar, ZERO, call, check_spare, to_real, to_scalar};
use crate::ffi::pointer::{Definition, Growable, In, put_definition};
use crate::ffi::result::{CaromResult, Outcome};
use crate::ffi::values::Choices;

const RESPONSES: Choices<Response> = Choices {
    names: "a CAROM_RESPONSE_*",
    all: &[
        (CAROM_RESPONSE_SLIDE, Response::Slide),
        (CAROM_RESPONSE_STAND, Response::Stand),
        (CAROM_RESPONSE_WALL, Response::Wall),
        (CAROM_RESPONSE_STOP, Response::Stop),
        (CAROM_RESPONSE_IGNORE, Response::Ignore),
    ],
};

pub fn read_response(code: CaromResponse, launch_velocity: CaromVector) -> Outcome<Response> {
    if code == CAROM_RESPONSE_LAUNCH {
        Ok(Response::Launch(launch_velocity.into()))
    } else {
        RESPONSES.value("response", code)
    }
}

/// A response to the hits that meet all of some conditions. Start from `carom_character_rule_default`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromCharacterRule {
    /// The size of this struct, as the caller knows it.
    pub size: u32,
    /// The body must be on one of these layers. The default is all.
    pub layers: u32,
    /// The body must have this key, unless it is `CAROM_KEY_AUTO`, the default.
    pub key: u64,
    /// The surface must have this material, unless it is `CAROM_MATERIAL_NONE`, the default.
    pub material: CaromMaterial,
    /// What the character does.
    pub response: CaromResponse,
    /// For `CAROM_RESPONSE_LAUNCH`.
    pub launch_velocity: CaromVector,
    /// The normal's component along `up` must be at most this, from -1 to 1, the default. With `CAROM_RESPONSE_IGNORE`,
    /// 0.7 makes a platform that is solid only from above.
    pub max_upward: Scalar,
    /// Must be 0.
    pub spare: Only2d<Scalar>,
}

impl Growable for CaromCharacterRule {
    const LEAST_SIZE: usize = std::mem::offset_of!(Self, launch_velocity);
}

// SAFETY: it starts with its size, and holds only numbers.
unsafe impl Definition for CaromCharacterRule {}

fn default_rule() -> CaromCharacterRule {
    let CharacterRule { layers, max_upward, response, .. } = CharacterRule::new(Response::Slide);
    CaromCharacterRule {
        size: 0,
        layers,
        key: CAROM_KEY_AUTO,
        material: CAROM_MATERIAL_NONE,
        response: RESPONSES.code(response),
        launch_velocity: Vector::ZERO.into(),
        max_upward: to_scalar(max_upward),
        spare: Only2d::new(ZERO),
    }
}

pub fn read_rule(rule: In<CaromCharacterRule>) -> Outcome<CharacterRule> {
    let rule = rule.read("rule", default_rule())?;
    check_spare(rule.spare.get())?;
    Ok(CharacterRule {
        layers: rule.layers,
        key: (rule.key != CAROM_KEY_AUTO).then_some(rule.key),
        material: (rule.material != CAROM_MATERIAL_NONE).then_some(material_id("material", rule.material)?),
        max_upward: to_real(rule.max_upward),
        response: read_response(rule.response, rule.launch_velocity)?,
    })
}

/// A surface that a character touches. It may grow.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromCharacterHit {
    /// The body.
    pub body: CaromBody,
    /// Its key.
    pub key: u64,
    /// The child, if its shape is a compound. Otherwise `CAROM_INDEX_NONE`.
    pub child: u32,
    /// The triangle, if the surface is a mesh or a height field. Otherwise `CAROM_INDEX_NONE`.
    /// In 2D: The segment, if the surface is a chain. Otherwise `CAROM_INDEX_NONE`.
    pub triangle: u32,
    /// The material at the point.
    pub material: CaromMaterial,
    /// What the character does about it.
    pub response: CaromResponse,
    /// For `CAROM_RESPONSE_LAUNCH`.
    pub launch_velocity: CaromVector,
    /// The gap, which is the skin unless the two were found nearer than that.
    pub distance: Scalar,
    /// It is 0.
    pub reserved: Only2d<Scalar>,
    /// On the body's surface.
    pub point: CaromVector,
    /// The unit direction from that surface towards the character.
    pub normal: CaromVector,
    /// The force that the character puts on the body during the tick, in newtons.
    pub force: CaromVector,
    /// Where that acts.
    pub force_point: CaromVector,
}

impl Growable for CaromCharacterHit {
    const LEAST_SIZE: usize = std::mem::offset_of!(Self, force);
}

impl From<&CharacterHit> for CaromCharacterHit {
    fn from(touch: &CharacterHit) -> Self {
        let super::query::CaromHit { body, key, child, triangle, material, distance, point, normal, .. } =
            touch.hit.into();
        let (response, launch_velocity) = match touch.response {
            Response::Launch(velocity) => (CAROM_RESPONSE_LAUNCH, velocity.into()),
            other => (RESPONSES.code(other), Vector::ZERO.into()),
        };
        let (force, force_point) = (touch.force.into(), touch.force_point.into());
        Self {
            body,
            key,
            child,
            triangle,
            material,
            response,
            launch_velocity,
            distance,
            reserved: Only2d::new(ZERO),
            point,
            normal,
            force,
            force_point,
        }
    }
}

/// Fills in a rule that matches any hit. `size` is `sizeof *rule`.
#[unsafe(export_name = symbol!("character_rule_default"))]
pub unsafe extern "C" fn carom_character_rule_default(rule: *mut CaromCharacterRule, size: usize) -> CaromResult {
    // SAFETY: the caller gives the size of its struct.
    call(|| unsafe { put_definition("rule", rule, size, default_rule()) })
}
