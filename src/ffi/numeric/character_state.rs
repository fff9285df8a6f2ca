//! What lasts from one of a character's moves to the next.

use super::engine::{CharacterMove, CharacterState};
use super::objects::character::{CAROM_MOVE_CRUSHED, CAROM_MOVE_HIT_CEILING, CaromFooting, CaromMoveFlags, FOOTINGS};
use super::objects::material::{CaromMaterial, material_id};
use super::vector::CaromVector;
use super::{Only3d, Scalar, call, to_real, to_scalar};
use crate::ffi::pointer::{Definition, Growable, In, check_size, put_definition, require};
use crate::ffi::result::{CaromResult, Outcome};
use crate::ffi::values::pack;

/// All that lasts from one move to the next, with the outcome of the last. It holds no handle or pointer, so save it
/// with the world. Start from `carom_character_state_default`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromCharacterState {
    /// The size of this struct, as the caller knows it.
    pub size: u32,
    /// What is under it. In the air, the `ground_` fields are zero.
    pub footing: CaromFooting,
    /// The key of that body.
    pub ground_key: u64,
    /// The material of the surface.
    pub ground_material: CaromMaterial,
    /// What happened in the move. It is not read.
    pub flags: CaromMoveFlags,
    /// Set it before each move, gravity included. The move takes away what was blocked. On the ground it is level and
    /// relative to the ground, and any upward part is a jump.
    pub velocity: CaromVector,
    /// Where it touches the surface.
    pub ground_point: CaromVector,
    /// The normal of the surface. On the edge of a step, it is that of the step's top.
    pub ground_normal: CaromVector,
    /// The velocity of the surface.
    pub ground_velocity: CaromVector,
    /// On a steep surface, its level speed downhill. `velocity` can add to that, but cannot brake it.
    pub slip: Scalar,
    /// Where the body's centre will be after the next tick. It is not read.
    pub position: CaromVector,
    /// How far the ground turns about `up` in that tick, in radians. It is not read.
    pub turn: Only3d<Scalar>,
    /// How far steps lifted it, for a camera to smooth. It is not read.
    pub step_rise: Scalar,
}

impl Growable for CaromCharacterState {
    const LEAST_SIZE: usize = std::mem::offset_of!(Self, turn);
}

// SAFETY: it starts with its size, and holds only numbers.
unsafe impl Definition for CaromCharacterState {}

pub fn shown(state: &CharacterState, outcome: &CharacterMove) -> CaromCharacterState {
    CaromCharacterState {
        size: 0,
        footing: FOOTINGS.code(state.footing),
        ground_key: state.ground_key,
        ground_material: state.ground_material.0.into(),
        flags: pack([CAROM_MOVE_HIT_CEILING, CAROM_MOVE_CRUSHED], [outcome.hit_ceiling, outcome.is_crushed]),
        velocity: state.velocity.into(),
        ground_point: state.ground_point.into(),
        ground_normal: state.ground_normal.into(),
        ground_velocity: state.ground_velocity.into(),
        slip: to_scalar(state.slip),
        position: outcome.position.into(),
        turn: Only3d::new(to_scalar(outcome.turn)),
        step_rise: to_scalar(outcome.step_rise),
    }
}

fn default_state() -> CaromCharacterState {
    shown(&CharacterState::default(), &CharacterMove::default())
}

pub fn read_state(state: In<CaromCharacterState>) -> Outcome<CharacterState> {
    let state = state.read("before", default_state())?;
    Ok(CharacterState {
        velocity: state.velocity.into(),
        footing: FOOTINGS.value("footing", state.footing)?,
        ground_key: state.ground_key,
        ground_point: state.ground_point.into(),
        ground_normal: state.ground_normal.into(),
        ground_velocity: state.ground_velocity.into(),
        ground_material: material_id("ground_material", state.ground_material)?,
        slip: to_real(state.slip),
    })
}

/// Checks `after`, and only then does the work that fills it.
///
/// # Safety
///
/// `after` is null, or has room for `size` bytes.
pub unsafe fn put_state(
    after: *mut CaromCharacterState,
    size: usize,
    work: impl FnOnce() -> Outcome<CaromCharacterState>,
) -> Outcome {
    require("after", after)?;
    check_size::<CaromCharacterState>("after", size)?;
    // SAFETY: as the caller promises.
    unsafe { put_definition("after", after, size, work()?) }
}

/// Fills in the state of a character at rest in the air. `size` is `sizeof *state`.
#[unsafe(export_name = symbol!("character_state_default"))]
pub unsafe extern "C" fn carom_character_state_default(state: *mut CaromCharacterState, size: usize) -> CaromResult {
    // SAFETY: the caller gives the size of its struct.
    call(|| unsafe { put_definition("state", state, size, default_state()) })
}
