//! Moving characters.

use std::ffi::c_void;

use super::character_response::{CaromCharacterHit, CaromCharacterRule, read_response, read_rule};
use super::character_state::{CaromCharacterState, put_state, read_state, shown};
use super::engine::{BodyId, CharacterDef, CharacterHit, CharacterRule, CharacterState, Response, World};
use super::objects::body::CaromBody;
use super::objects::hit_list::{CaromHitList, Lists};
use super::objects::world::CaromWorld;
use super::vector::CaromVector;
use super::{Only2d, Scalar, ZERO, call, check_spare, to_real, to_scalar};
use crate::ffi::pointer::{Definition, Growable, In, Out, Room, definitions, put_definition};
use crate::ffi::result::{CaromResult, Outcome};
use crate::ffi::values::{CaromBool, check_reserved, truth};

/// How a character moves. Start from `carom_character_def_default`, which suits a person.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromCharacterDef {
    /// The size of this struct, as the caller knows it.
    pub size: u32,
    /// It stops only for bodies on these layers, of those that its body's own filter meets. The default is all.
    pub mask: u32,
    /// Whether it keeps the ground's velocity when it leaves the ground. The default is 1.
    pub inherit_velocity: CaromBool,
    /// Must be 0.
    pub reserved: u32,
    /// Of any length but zero. The default is the Y axis.
    pub up: CaromVector,
    /// The gap that it keeps from all surfaces. From 0.001 to 1; the default is 0.01.
    /// In 2D: The gap that it keeps from all surfaces, in metres whatever the length scale. From 0.001 to 1; the
    /// default is 0.01.
    pub skin: Scalar,
    /// The steepest slope that it stands on, in radians. From 0 to 1.5; the default is 45 degrees.
    pub max_slope: Scalar,
    /// The highest step that it walks up. From 0 to 100; the default is 0.3.
    pub step_height: Scalar,
    /// How far it follows ground that drops away in one tick. From 0 to 100; the default is 0.4.
    pub snap_distance: Scalar,
    /// The greatest force with which it pushes dynamic bodies, shared between them. The default is 500.
    pub push_force: Scalar,
    /// It does not push a body of more mass than this. The default is the greatest mass.
    pub max_push_mass: Scalar,
    /// The force with which it presses on a dynamic body that it stands on. The default is 0.
    pub weight: Scalar,
    /// Must be 0.
    pub spare: Only2d<Scalar>,
    /// The first rule that matches a hit sets the response to it.
    pub rules: *const CaromCharacterRule,
    /// The length of `rules`, up to 65,536. They may be null if this is 0.
    pub rule_count: usize,
    /// Null, or called after the rules, to change a hit's `response` and `launch_velocity`. It is also asked about
    /// surfaces that are only tried. It must not unwind, nor call Carom with this world or hit list.
    pub respond: Option<unsafe extern "C" fn(context: *mut c_void, hit: *mut CaromCharacterHit)>,
    /// For `respond`.
    pub context: *mut c_void,
}

impl Growable for CaromCharacterDef {
    const LEAST_SIZE: usize = std::mem::offset_of!(Self, rules);
}

// SAFETY: it starts with its size, and holds only numbers and pointers that may be null.
unsafe impl Definition for CaromCharacterDef {}

fn default_def() -> CaromCharacterDef {
    let def = CharacterDef::default();
    CaromCharacterDef {
        size: 0,
        mask: def.mask,
        inherit_velocity: def.inherit_velocity.into(),
        reserved: 0,
        up: def.up.into(),
        skin: to_scalar(def.skin),
        max_slope: to_scalar(def.max_slope),
        step_height: to_scalar(def.step_height),
        snap_distance: to_scalar(def.snap_distance),
        push_force: to_scalar(def.push_force),
        max_push_mass: to_scalar(def.max_push_mass),
        weight: to_scalar(def.weight),
        spare: Only2d::new(ZERO),
        rules: std::ptr::null(),
        rule_count: 0,
        respond: None,
        context: std::ptr::null_mut(),
    }
}

fn read_def<'a>(def: &CaromCharacterDef, rules: &'a mut Vec<CharacterRule>) -> Outcome<CharacterDef<'a>> {
    check_reserved(def.reserved)?;
    check_spare(def.spare.get())?;
    rules.clear();
    // SAFETY: the caller gives the length of its array.
    for (index, rule) in unsafe { definitions("rules", def.rules, def.rule_count, 1 << 16) }?.enumerate() {
        rules.push(read_rule(rule).map_err(|fault| fault.within(format_args!("rules[{index}]")))?);
    }
    Ok(CharacterDef {
        up: def.up.into(),
        skin: to_real(def.skin),
        max_slope: to_real(def.max_slope),
        step_height: to_real(def.step_height),
        snap_distance: to_real(def.snap_distance),
        push_force: to_real(def.push_force),
        max_push_mass: to_real(def.max_push_mass),
        weight: to_real(def.weight),
        inherit_velocity: truth("inherit_velocity", def.inherit_velocity)?,
        mask: def.mask,
        rules,
    })
}

fn ask(def: &CaromCharacterDef, touch: &CharacterHit) -> Outcome<Response> {
    let Some(respond) = def.respond else { return Ok(touch.response) };
    let mut hit = touch.into();
    // SAFETY: the caller vouches for its function and context.
    unsafe { respond(def.context, &raw mut hit) };
    read_response(hit.response, hit.launch_velocity)
}

/// The arguments of a move.
struct Request {
    body: BodyId,
    def: CaromCharacterDef,
    before: CharacterState,
}

impl Request {
    fn read(body: CaromBody, def: In<CaromCharacterDef>, before: In<CaromCharacterState>) -> Outcome<Self> {
        let def = def.read_optional("def", default_def())?;
        Ok(Self { body: BodyId::from_bits(body), def, before: read_state(before)? })
    }

    fn plan(&self, world: &World, list: &mut Lists) -> Outcome<CaromCharacterState> {
        list.has_plan = false;
        let (def, mut fault) = (read_def(&self.def, &mut list.rules)?, Ok(()));
        let respond = |touch: &_| ask(&self.def, touch).map_err(|bad| fault = Err(bad)).unwrap_or(Response::Stop);
        let state = world.plan_character(self.body, &def, &self.before, &mut list.last_move, respond)?;
        fault?;
        list.has_plan = true;
        Ok(shown(&state, &list.last_move))
    }
}

/// Fills in a character that moves like a person. `size` is `sizeof *def`.
#[unsafe(export_name = symbol!("character_def_default"))]
pub unsafe extern "C" fn carom_character_def_default(def: *mut CaromCharacterDef, size: usize) -> CaromResult {
    // SAFETY: the caller gives the size of its struct.
    call(|| unsafe { put_definition("def", def, size, default_def()) })
}

/// Moves a kinematic, convex body during the next tick, by `before->velocity` as far as the world allows. Call it once
/// before each step, after the platforms have been given their velocities.
///
/// `def` may be null. `after` may be `before`, and `size` is `sizeof *after`. `list` gets the hits.
#[unsafe(export_name = symbol!("character_move"))]
pub unsafe extern "C" fn carom_character_move(
    world: CaromWorld,
    body: CaromBody,
    def: In<CaromCharacterDef>,
    before: In<CaromCharacterState>,
    after: *mut CaromCharacterState,
    size: usize,
    list: CaromHitList,
) -> CaromResult {
    let work = |list: &mut Lists| {
        let request = Request::read(body, def, before)?;
        world.write(|world| {
            let state = request.plan(world, list)?;
            list.drive(world).map(|()| state)
        })
    };
    // SAFETY: the caller gives the size of its struct.
    call(|| unsafe { put_state(after, size, || list.with(work)) })
}

/// Works out the move of `carom_character_move`, and keeps it in `list` for `carom_character_drive`. It only
/// reads the world, so a game can try moves, or plan on many threads with a list for each. Characters that are planned
/// together do not see each other's plans, and may end the tick overlapping.
#[unsafe(export_name = symbol!("character_plan"))]
pub unsafe extern "C" fn carom_character_plan(
    world: CaromWorld,
    body: CaromBody,
    def: In<CaromCharacterDef>,
    before: In<CaromCharacterState>,
    after: *mut CaromCharacterState,
    size: usize,
    list: CaromHitList,
) -> CaromResult {
    let work = |list: &mut Lists| {
        let request = Request::read(body, def, before)?;
        world.read(|world| request.plan(world, list))
    };
    // SAFETY: the caller gives the size of its struct.
    call(|| unsafe { put_state(after, size, || list.with(work)) })
}

/// Reads what a character touched in the last move that was given `list`, in order, as an array. `size` is
/// `sizeof *hits`.
#[unsafe(export_name = symbol!("hit_list_read_move"))]
pub unsafe extern "C" fn carom_hit_list_read_move(
    list: CaromHitList,
    hits: *mut CaromCharacterHit,
    size: usize,
    capacity: usize,
    count: Out<usize>,
) -> CaromResult {
    call(|| {
        // SAFETY: the caller gives the measures of its array.
        let room = unsafe { Room::sized("hits", hits, size, capacity) }?;
        list.with(|lists| room.fill(lists.last_move.hits.iter().map(Into::into), count))
    })
}
