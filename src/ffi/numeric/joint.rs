//! Making and reading a joint.

use super::dimension::FREEDOMS;
use super::dimension::joint::{CaromJointKind, RIGID};
use super::engine::math::Vector;
use super::engine::{BodyId, JointDef, JointId, Pose};
use super::objects::body::{CAROM_BODY_NONE, CAROM_KEY_AUTO, CaromBody};
use super::objects::joint::CaromJoint;
use super::objects::world::CaromWorld;
use super::vector::{CaromPose, CaromSpin, CaromVector, from_spin};
use super::{Only3d, Scalar, UNSET, ZERO, call, check_spare, to_optional, to_scalar};
use crate::ffi::pointer::{Definition, Growable, In, Out, put_definition, put_sized};
use crate::ffi::result::{CaromResult, Outcome};
use crate::ffi::values::{CaromBool, check_reserved, truth};

/// What a joint is made from. Start from `carom_joint_def_default`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromJointDef {
    /// The size of this struct, as the caller knows it.
    pub size: u32,
    /// Whether the two bodies still collide. The default is 0.
    pub collide: CaromBool,
    /// Its name on every machine, as for a body. Joints have keys of their own. The default is `CAROM_KEY_AUTO`.
    pub key: u64,
    /// The body whose position it measures. It must be set.
    pub body: CaromBody,
    /// The body that it is measured from. The default is `CAROM_BODY_NONE`, which is the world.
    pub base: CaromBody,
    /// For the caller. It changes no result.
    pub user_data: u64,
    /// What it allows. The default is nothing.
    pub kind: CaromJointKind,
    /// Where it is, in the world as it is now.
    pub anchor: CaromVector,
    /// The direction of the frames' X, in the world. The default is X.
    pub axis: CaromVector,
    /// The force that breaks it, as a mean over a tick, impacts included. The default is `CAROM_UNSET`.
    pub break_force: Scalar,
    /// The same for torque about the anchor.
    pub break_torque: Scalar,
    /// Must be 0.
    pub spare: Scalar,
    /// Whether `base_anchor` is used.
    pub has_base_anchor: CaromBool,
    /// Whether `normal` is used.
    pub has_normal: Only3d<CaromBool>,
    /// Whether `frames` is used.
    pub has_frames: CaromBool,
    /// Must be 0.
    pub reserved: Only3d<u32>,
    /// Where it is on the base, if that is not `anchor`, as for a distance joint.
    pub base_anchor: CaromVector,
    /// Roughly the direction of the frames' Y. Without it, that is as near to the world's Y as it can be, or else -X.
    pub normal: Only3d<CaromVector>,
    /// The frames of the base and of the body, each in its own body's frame. They take the place of the anchors, the
    /// axis and the normal, and do not depend on where the bodies are.
    /// In 2D: The frames of the base and of the body, each in its own body's frame. They take the place of the anchors
    /// and the axis, and do not depend on where the bodies are.
    pub frames: [CaromPose; 2],
}

impl Growable for CaromJointDef {
    const LEAST_SIZE: usize = std::mem::offset_of!(Self, has_base_anchor);
}

// SAFETY: it starts with its size, and holds only numbers.
unsafe impl Definition for CaromJointDef {}

impl From<JointDef> for CaromJointDef {
    fn from(def: JointDef) -> Self {
        Self {
            size: 0,
            collide: def.collide.into(),
            key: def.key.unwrap_or(CAROM_KEY_AUTO),
            body: def.body.to_bits(),
            base: def.base.map_or(CAROM_BODY_NONE, BodyId::to_bits),
            user_data: def.user_data,
            kind: def.kind.into(),
            anchor: def.anchor.into(),
            axis: def.axis.into(),
            break_force: def.break_force.map_or(UNSET, to_scalar),
            break_torque: def.break_torque.map_or(UNSET, to_scalar),
            spare: ZERO,
            has_base_anchor: def.base_anchor.is_some().into(),
            has_normal: Only3d::new(def.normal.is_some().into()),
            has_frames: def.frames.is_some().into(),
            reserved: Only3d::new(0),
            base_anchor: def.base_anchor.unwrap_or(Vector::ZERO).into(),
            normal: Only3d::new(def.normal.unwrap_or(Vector::Y).into()),
            frames: def.frames.unwrap_or([Pose::IDENTITY; 2]).map(Into::into),
        }
    }
}

fn default_joint() -> CaromJointDef {
    JointDef::new(RIGID, BodyId::NONE, None, Vector::ZERO).into()
}

fn read_joint(def: In<CaromJointDef>) -> Outcome<JointDef> {
    let def = def.read("def", default_joint())?;
    check_reserved(def.reserved.get().unwrap_or(0))?;
    check_spare(Some(def.spare))?;
    let has_normal = truth("has_normal", def.has_normal.get().unwrap_or(0))?;
    Ok(JointDef {
        key: (def.key != CAROM_KEY_AUTO).then_some(def.key),
        kind: def.kind.read().map_err(|failure| failure.within("kind"))?,
        body: BodyId::from_bits(def.body),
        base: (def.base != CAROM_BODY_NONE).then(|| BodyId::from_bits(def.base)),
        anchor: def.anchor.into(),
        base_anchor: truth("has_base_anchor", def.has_base_anchor)?.then(|| def.base_anchor.into()),
        axis: def.axis.into(),
        normal: def.normal.get().filter(|_| has_normal).map(Into::into),
        frames: truth("has_frames", def.has_frames)?.then(|| def.frames.map(Into::into)),
        collide: truth("collide", def.collide)?,
        break_force: to_optional(def.break_force),
        break_torque: to_optional(def.break_torque),
        user_data: def.user_data,
    })
}

/// Where a joint stands between ticks, and what it bears. It may grow.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromJointState {
    /// The frames of the base and of the body, in the world.
    pub frames: [CaromPose; 2],
    /// Along X, Y and Z, and then about them. A slider's or a distance joint's is at index 0, a hinge's angle or a
    /// twist at 3, and the swing within a cone at 4.
    /// In 2D: Along X, along Y, and the angle. A slider's, a wheel's travel or a distance joint's is at index 0.
    pub positions: [Scalar; FREEDOMS],
    /// How fast those change.
    pub speeds: [Scalar; FREEDOMS],
    /// The mean force that it put on its body in the last tick in which that was awake, in world axes. Motors, springs
    /// and impacts count.
    pub force: CaromVector,
    /// The same for torque about the anchor.
    pub torque: CaromSpin,
}

impl Growable for CaromJointState {
    const LEAST_SIZE: usize = std::mem::offset_of!(Self, force);
}

/// Fills in a fixed joint to the world at the origin, with no body yet. `size` is `sizeof *def`.
/// In 2D: Fills in a weld to the world at the origin, with no body yet. `size` is `sizeof *def`.
#[unsafe(export_name = symbol!("joint_def_default"))]
pub unsafe extern "C" fn carom_joint_def_default(def: *mut CaromJointDef, size: usize) -> CaromResult {
    // SAFETY: the caller gives the size of its struct.
    call(|| unsafe { put_definition("def", def, size, default_joint()) })
}

/// Joins two bodies, or a body and the world. The joint acts while one of them is dynamic and neither is stuck or
/// disabled. `joint` may be null.
#[unsafe(export_name = symbol!("joint_create"))]
pub extern "C" fn carom_joint_create(world: CaromWorld, def: In<CaromJointDef>, joint: Out<CaromJoint>) -> CaromResult {
    call(|| {
        joint.offer(world.write(|world| Ok(world.add_joint(&read_joint(def)?)?))?.to_bits());
        Ok(())
    })
}

/// Gets a definition that would make a joint again, with its key and its `frames`. `size` is `sizeof *def`.
#[unsafe(export_name = symbol!("joint_get_def"))]
pub unsafe extern "C" fn carom_joint_get_def(
    world: CaromWorld,
    joint: CaromJoint,
    def: *mut CaromJointDef,
    size: usize,
) -> CaromResult {
    call(|| {
        let value = world.view_joint(joint, |joint| joint.def().into())?;
        // SAFETY: the caller gives the size of its struct.
        unsafe { put_definition("def", def, size, value) }
    })
}

/// Gets a joint's frames, positions, speeds and reactions. `size` is `sizeof *state`.
#[unsafe(export_name = symbol!("joint_get_state"))]
pub unsafe extern "C" fn carom_joint_get_state(
    world: CaromWorld,
    joint: CaromJoint,
    state: *mut CaromJointState,
    size: usize,
) -> CaromResult {
    call(|| {
        let value = world.view_joint(joint, |joint| {
            let freedoms = joint.freedoms();
            CaromJointState {
                frames: joint.frames().map(Into::into),
                positions: freedoms.map(|(position, _)| to_scalar(position)),
                speeds: freedoms.map(|(_, speed)| to_scalar(speed)),
                force: joint.force().into(),
                torque: from_spin(joint.torque()),
            }
        })?;
        // SAFETY: the caller gives the size of its struct.
        unsafe { put_sized("state", state, size, value) }
    })
}

/// Changes the force and the torque that break a joint. Either may be `CAROM_UNSET`.
#[unsafe(export_name = symbol!("joint_set_breaking"))]
pub extern "C" fn carom_joint_set_breaking(
    world: CaromWorld,
    joint: CaromJoint,
    force: Scalar,
    torque: Scalar,
) -> CaromResult {
    let joint = JointId::from_bits(joint);
    call(|| world.edit(|world| world.set_joint_breaking(joint, to_optional(force), to_optional(torque))))
}
