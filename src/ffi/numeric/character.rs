//! Moving characters.

use std::ffi::c_void;

use super::engine::math::Vector;
use super::engine::{
    BodyId, CharacterDef, CharacterHit, CharacterMove, CharacterRule, CharacterState, Response, World,
};
use super::objects::body::{CAROM_KEY_AUTO, CaromBody};
use super::objects::material::{CAROM_MATERIAL_NONE, CaromMaterial, material_id};
use super::objects::query::{
    CAROM_MOVE_CRUSHED, CAROM_MOVE_HIT_CEILING, CAROM_RESPONSE_IGNORE, CAROM_RESPONSE_LAUNCH, CAROM_RESPONSE_SLIDE,
    CAROM_RESPONSE_STAND, CAROM_RESPONSE_STOP, CAROM_RESPONSE_WALL, CaromFooting, CaromHitList, CaromMoveFlags,
    CaromResponse, FOOTINGS, Lists,
};
use super::objects::world::CaromWorld;
use super::vector::CaromVector;
use super::{Only2d, Only3d, Scalar, ZERO, call, check_spare, to_real, to_scalar};
use crate::ffi::pointer::{Definition, Growable, In, Out, Room, check_size, definitions, put_definition, require};
use crate::ffi::result::{CaromResult, Outcome};
use crate::ffi::values::{CaromBool, Choices, check_reserved, pack, truth};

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

fn read_response(code: CaromResponse, launch_velocity: CaromVector) -> Outcome<Response> {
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

fn read_rule(rule: In<CaromCharacterRule>) -> Outcome<CharacterRule> {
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

fn shown(state: &CharacterState, outcome: &CharacterMove) -> CaromCharacterState {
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

fn read_state(state: In<CaromCharacterState>) -> Outcome<CharacterState> {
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

/// Checks `after`, and only then does the work that fills it.
///
/// # Safety
///
/// `after` is null, or has room for `size` bytes.
unsafe fn put_state(
    after: *mut CaromCharacterState,
    size: usize,
    work: impl FnOnce() -> Outcome<CaromCharacterState>,
) -> Outcome {
    require("after", after)?;
    check_size::<CaromCharacterState>("after", size)?;
    // SAFETY: as the caller promises.
    unsafe { put_definition("after", after, size, work()?) }
}

/// Fills in a character that moves like a person. `size` is `sizeof *def`.
#[unsafe(export_name = symbol!("character_def_default"))]
pub unsafe extern "C" fn carom_character_def_default(def: *mut CaromCharacterDef, size: usize) -> CaromResult {
    // SAFETY: the caller gives the size of its struct.
    call(|| unsafe { put_definition("def", def, size, default_def()) })
}

/// Fills in a rule that matches any hit. `size` is `sizeof *rule`.
#[unsafe(export_name = symbol!("character_rule_default"))]
pub unsafe extern "C" fn carom_character_rule_default(rule: *mut CaromCharacterRule, size: usize) -> CaromResult {
    // SAFETY: the caller gives the size of its struct.
    call(|| unsafe { put_definition("rule", rule, size, default_rule()) })
}

/// Fills in the state of a character at rest in the air. `size` is `sizeof *state`.
#[unsafe(export_name = symbol!("character_state_default"))]
pub unsafe extern "C" fn carom_character_state_default(state: *mut CaromCharacterState, size: usize) -> CaromResult {
    // SAFETY: the caller gives the size of its struct.
    call(|| unsafe { put_definition("state", state, size, default_state()) })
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
