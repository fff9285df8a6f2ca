/*
 * Carom in 2D.
 * SPDX-License-Identifier: MIT OR Apache-2.0
 *
 * The rules at the top of carom.h hold here too. It has all that does not depend on the dimension: result codes, flags,
 * buffers, surfaces and the like, with their _default calls.
 *
 * - Angles, angular velocities and torques are counter-clockwise. Start a rotation from carom_2d_rotation_from_angle.
 * - Where a comment says metres, a world with a length scale uses the game's units, unless the comment says otherwise.
 * - A 2D handle that is given to a 3D call is refused, and so is the reverse.
 * - The Q32.32 twins are carom_2d_raw_ and Carom2dRaw.
 */

#ifndef CAROM_2D_H
#define CAROM_2D_H

/* Generated from src/ffi. After a change there, run: CAROM_WRITE_HEADER=1 cargo test --test header */

#include "carom.h"

/// A set of bodies that move and collide, one tick at a time.
///
/// Any thread may use it. Calls that only read it run side by side; a call that changes it waits for its turn.
typedef struct Carom2dWorld {
    /// Opaque. 0 is the null handle.
    uint64_t id;
} Carom2dWorld;

/// The form of a body. It never changes, and any number of bodies, worlds and threads may share it.
typedef struct Carom2dShape {
    /// Opaque. 0 is the null handle.
    uint64_t id;
} Carom2dShape;

/// The hits of the last query, and of the last character's move, that it was given to. It serves any world, and once
/// it has grown to fit, nothing is allocated. Calls on one take turns, so keep one for each thread.
typedef struct Carom2dHitList {
    /// Opaque. 0 is the null handle.
    uint64_t id;
} Carom2dHitList;

/// Static bodies with their keys, materials and prepared shapes. It never changes, and any number of worlds and threads
/// may share it.
typedef struct Carom2dLevel {
    /// Opaque. 0 is the null handle.
    uint64_t id;
} Carom2dLevel;

/// Writes the packets for one receiver. Make a new writer and reader for each connection.
typedef struct Carom2dPacketWriter {
    /// Opaque. 0 is the null handle.
    uint64_t id;
} Carom2dPacketWriter;

/// Reads the packets of one writer, in whatever order they come, and holds the states of the last.
typedef struct Carom2dPacketReader {
    /// Opaque. 0 is the null handle.
    uint64_t id;
} Carom2dPacketReader;

/// Steps a client's world ahead of the server, and keeps what it needs to go back.
///
/// The game edits the world as usual, and steps it with `carom_2d_predictor_step`. Every call is kept, and made again
/// after a correction.
typedef struct Carom2dPredictor {
    /// Opaque. 0 is the null handle.
    uint64_t id;
} Carom2dPredictor;

/// The working memory and the results of previews. It serves any world, and once it has grown to fit, a run allocates
/// nothing. Calls on one take turns, so keep one for each thread.
typedef struct Carom2dPreview {
    /// Opaque. 0 is the null handle.
    uint64_t id;
} Carom2dPreview;

/// Plays a recording back into a world.
typedef struct Carom2dPlayer {
    /// Opaque. 0 is the null handle.
    uint64_t id;
} Carom2dPlayer;

/// The names of the bodies and joints that a scene file made. It is separate from their world, and never changes.
typedef struct Carom2dScene {
    /// Opaque. 0 is the null handle.
    uint64_t id;
} Carom2dScene;

/// Draws each corrected body where it was, and brings it to where it is. It changes no world.
typedef struct Carom2dSmoother {
    /// Opaque. 0 is the null handle.
    uint64_t id;
} Carom2dSmoother;

/// A buffer of remote bodies' states, to be sampled a little in the past. It changes no world.
typedef struct Carom2dInterpolator {
    /// Opaque. 0 is the null handle.
    uint64_t id;
} Carom2dInterpolator;

/// All of a world at one moment, for rolling back. It keeps its shapes alive, and is never stored or sent.
typedef struct Carom2dSnapshot {
    /// Opaque. 0 is the null handle.
    uint64_t id;
} Carom2dSnapshot;

/// The last few snapshots of a world. Once it is full and the world has stopped growing, it allocates nothing.
typedef struct Carom2dRing {
    /// Opaque. 0 is the null handle.
    uint64_t id;
} Carom2dRing;

/// The last few ticks of a world, with the real path of every body through each, for lag compensation.
typedef struct Carom2dHistory {
    /// Opaque. 0 is the null handle.
    uint64_t id;
} Carom2dHistory;

/// A counter-clockwise rotation. One of a length from 0.5 to 2 is normalised, and any other is refused.
typedef struct Carom2dRot2 {
    /// The cosine of its angle.
    float cos;
    /// The sine.
    float sin;
} Carom2dRot2;

/// A point or a direction.
typedef struct Carom2dVec2 {
    float x;
    float y;
} Carom2dVec2;

/// What a world is made from. Start from `carom_2d_world_def_default`.
typedef struct Carom2dWorldDef {
    /// The size of this struct, as the caller knows it.
    uint32_t size;
    /// Whether bodies at rest stop being simulated until something disturbs them. The default is 1.
    CaromBool sleep;
    /// Ticks in a second, from 1 to 10,000. The default is 64.
    float tick_rate;
    /// The default is 9.81 down the Y axis.
    struct Carom2dVec2 gravity;
    /// The velocity of the air, for drag and lift.
    struct Carom2dVec2 wind;
    /// An impact slower than this does not bounce, and starts a lasting contact. From 0.001 to 100; the default is
    /// 0.05.
    float bounce_threshold;
    /// The most impacts that one body takes in a tick. A body that needs more waits for the rest of the tick, with a
    /// `CAROM_EVENT_BUDGET_EXHAUSTED`. From 1 to 10,000; the default is 64.
    uint32_t impact_budget;
    /// The usual passes over the contacts and joints in each tick, from 1 to 256.
    uint32_t solver_passes;
    /// The overlap that is left alone, from 0 to 1.
    float solver_slop;
    /// The share of any further overlap that each tick removes, from 0 to 1.
    float solver_correction;
    /// The greatest speed at which overlapping bodies are moved apart, from 0 to 1,000.
    float solver_max_push_speed;
    /// The most passes that heavily loaded contacts raise their island to, from 1 to 256.
    uint32_t solver_max_passes;
    /// The same for heavily loaded joints.
    uint32_t solver_max_joint_passes;
    /// Whether an island stops short of `solver_passes` when its error is within the tolerance with fewer.
    CaromBool solver_adaptive;
    /// Whether a last pass goes up each stack from the ground, holding each layer still for the one above.
    CaromBool solver_stack_pass;
    /// How far a contact or joint may give under its load before it gets more passes, from 0.000001 to 1.
    float solver_tolerance;
    /// The share of the last tick's impulses that a tick starts from, from 0 to 1.
    float solver_warm_start;
    /// The share of a kinematic body's speed into a contact that it passes on, from 0 to 1.
    float solver_kinematic_scale;
    /// The game's units in a metre, such as 100 for pixels. From 0.001 to 10,000; the default is 1. Lengths, speeds,
    /// forces and gravity are then in the game's units, and Carom's tolerances follow. A change converts nothing.
    /// `bounce_threshold`, `solver_slop`, `solver_tolerance` and `solver_max_push_speed` stay in metres.
    float length_scale;
} Carom2dWorldDef;

/// What a shape is: a `CAROM_2D_SHAPE_*`. Later versions may add kinds.
typedef uint32_t Carom2dShapeKind;

/// What a shape is, in its own frame. A field that does not apply to its kind is zero. It may grow.
typedef struct Carom2dShapeInfo {
    /// Its kind.
    Carom2dShapeKind kind;
    /// Whether it is a chain that ends where it starts.
    CaromBool closed;
    /// Whether it is a chain that also stops bodies from behind.
    CaromBool two_sided;
    /// The children of a compound, with those of each nested compound in its place.
    uint32_t child_count;
    /// Of a circle or capsule.
    float radius;
    /// Of a capsule without its caps.
    float half_height;
    /// Of a box.
    struct Carom2dVec2 half_extents;
    /// The centre of mass.
    struct Carom2dVec2 center_of_mass;
    /// The moment of inertia of one kilogram about that.
    float moment;
} Carom2dShapeInfo;

/// Where a frame is, and how it is turned.
typedef struct Carom2dPose {
    /// The frame's origin.
    struct Carom2dVec2 position;
    /// From the frame's axes to the world's.
    struct Carom2dRot2 rotation;
} Carom2dPose;

/// What a chain is made from. Start from `carom_2d_chain_def_default`. The arrays are copied.
typedef struct Carom2dChainDef {
    /// The size of this struct, as the caller knows it.
    uint32_t size;
    /// Whether a last segment goes back to the first point. The default is 0.
    CaromBool closed;
    /// Whether it also stops bodies from behind. The default is 0.
    CaromBool two_sided;
    /// Must be 0.
    uint32_t reserved;
    /// The front is on the left when walking along them, so ground runs from left to right.
    const struct Carom2dVec2 *points;
    /// The number of points, up to 1,048,576.
    size_t point_count;
    /// Null, or a `CaromMaterial` for each segment, in 16 bits. `CAROM_MATERIAL_NONE` stands for the body's own.
    const uint16_t *materials;
} Carom2dChainDef;

/// Takes the place of what a dynamic body's shape says about its mass.
typedef struct Carom2dMassOverride {
    /// Whether `center` is used.
    CaromBool has_center;
    /// Whether `inertia` is used.
    CaromBool has_inertia;
    /// The centre of mass, in the shape's frame and near the shape. Moving it does not change the inertia.
    struct Carom2dVec2 center;
    /// The moment of inertia about the centre of mass. A later change of mass scales it.
    float inertia;
} Carom2dMassOverride;

/// How a body's surface slides over the body itself, like a conveyor belt or a turntable. Only friction feels it.
typedef struct Carom2dSurfaceVelocity {
    /// In the shape's frame.
    struct Carom2dVec2 linear;
    /// Counter-clockwise, about the point that the body turns about.
    float angular;
} Carom2dSurfaceVelocity;

/// What a body is made from. Start from `carom_2d_body_def_default`. All that it points to is copied.
typedef struct Carom2dBodyDef {
    /// The size of this struct, as the caller knows it.
    uint32_t size;
    /// What moves it.
    CaromBodyType body_type;
    /// Its geometry, which also gives its centre of mass and inertia. It must be set.
    struct Carom2dShape shape;
    /// Its name on every machine. Results depend on keys, not on the order of creation. The default is
    /// `CAROM_KEY_AUTO`.
    uint64_t key;
    /// Of the shape's frame.
    struct Carom2dVec2 position;
    /// Of the shape's frame.
    struct Carom2dRot2 rotation;
    /// Of the centre of mass.
    struct Carom2dVec2 velocity;
    /// Counter-clockwise.
    float angular_velocity;
    /// It is spread evenly through the shape. The default is 1.
    float mass;
    /// How it behaves.
    CaromBodyFlags flags;
    /// A named material, which takes the place of `surface`.
    CaromMaterial material;
    /// How it bounces and slides. Null means the default for its type.
    const CaromSurface *surface;
    /// How gravity and the air act on it. Null means the default.
    const CaromFlight *flight;
    /// The layers that it is on. The default is 1.
    uint32_t layers;
    /// The layers that it meets: two bodies meet when each one's `mask` has a bit of the other's `layers`. The default
    /// is all.
    uint32_t mask;
    /// The axes along which a dynamic body does not move.
    CaromAxes linear_locks;
    /// `CAROM_AXIS_Z` keeps a dynamic body from turning.
    CaromAxes angular_locks;
    /// The share of the next tick that passes before a dynamic body appears, from 0 to below 1.
    float release_fraction;
    /// Seconds from its release to a `CAROM_EVENT_FUSE`, up to a day. The default is `CAROM_UNSET`.
    float fuse;
    /// A body that a dynamic one passes through until a tick ends with the two apart, or `CAROM_BODY_NONE`.
    CaromBody thrower;
    /// For the caller. It changes no result.
    uint64_t user_data;
    /// The events that it asks for. The default is none.
    CaromReports reports;
    /// Whether `gravity` is given. The default is 0.
    CaromBool has_gravity;
    /// Its own gravity, in place of the world's. The flight's `gravity_scale` applies to either.
    struct Carom2dVec2 gravity;
    /// Another centre of mass or inertia than the shape's.
    struct Carom2dMassOverride mass_override;
    /// How its surface slides, if it is a conveyor.
    struct Carom2dSurfaceVelocity surface_velocity;
} Carom2dBodyDef;

/// A throw that reaches a target. It may grow.
typedef struct Carom2dLaunch {
    /// For the body's definition.
    struct Carom2dVec2 velocity;
    /// Seconds from the release to the target, or `CAROM_UNSET` if there is no such throw.
    float time;
} Carom2dLaunch;

/// What a renderer needs of a body. It may grow.
typedef struct Carom2dTransform {
    /// Its handle.
    CaromBody body;
    /// The caller's own number.
    uint64_t user_data;
    /// Of its shape's frame.
    struct Carom2dVec2 position;
    /// Of its shape's frame.
    struct Carom2dRot2 rotation;
} Carom2dTransform;

/// Where a body is and how it moves, between ticks. It may grow.
typedef struct Carom2dBodyState {
    /// Its handle.
    CaromBody body;
    /// Its name on every machine.
    uint64_t key;
    /// The caller's own number.
    uint64_t user_data;
    /// Of its shape's frame.
    struct Carom2dVec2 position;
    /// Of its shape's frame.
    struct Carom2dRot2 rotation;
    /// The point that it turns about: a dynamic body's centre of mass, and any other's origin.
    struct Carom2dVec2 center_of_mass;
    /// Of that point.
    struct Carom2dVec2 velocity;
    /// Counter-clockwise.
    float angular_velocity;
    /// That of `rotation`, from -pi to pi.
    float angle;
    /// What moves it.
    CaromBodyType body_type;
    /// What it is doing.
    CaromBodyStatus status;
} Carom2dBodyState;

/// A response to the hits that meet all of some conditions. Start from `carom_2d_character_rule_default`.
typedef struct Carom2dCharacterRule {
    /// The size of this struct, as the caller knows it.
    uint32_t size;
    /// The body must be on one of these layers. The default is all.
    uint32_t layers;
    /// The body must have this key, unless it is `CAROM_KEY_AUTO`, the default.
    uint64_t key;
    /// The surface must have this material, unless it is `CAROM_MATERIAL_NONE`, the default.
    CaromMaterial material;
    /// What the character does.
    CaromResponse response;
    /// For `CAROM_RESPONSE_LAUNCH`.
    struct Carom2dVec2 launch_velocity;
    /// The normal's component along `up` must be at most this, from -1 to 1, the default. With `CAROM_RESPONSE_IGNORE`,
    /// 0.7 makes a platform that is solid only from above.
    float max_upward;
    /// Must be 0.
    float spare;
} Carom2dCharacterRule;

/// A surface that a character touches. It may grow.
typedef struct Carom2dCharacterHit {
    /// The body.
    CaromBody body;
    /// Its key.
    uint64_t key;
    /// The child, if its shape is a compound. Otherwise `CAROM_INDEX_NONE`.
    uint32_t child;
    /// The segment, if the surface is a chain. Otherwise `CAROM_INDEX_NONE`.
    uint32_t segment;
    /// The material at the point.
    CaromMaterial material;
    /// What the character does about it.
    CaromResponse response;
    /// For `CAROM_RESPONSE_LAUNCH`.
    struct Carom2dVec2 launch_velocity;
    /// The gap, which is the skin unless the two were found nearer than that.
    float distance;
    /// It is 0.
    float reserved;
    /// On the body's surface.
    struct Carom2dVec2 point;
    /// The unit direction from that surface towards the character.
    struct Carom2dVec2 normal;
    /// The force that the character puts on the body during the tick, in newtons.
    struct Carom2dVec2 force;
    /// Where that acts.
    struct Carom2dVec2 force_point;
} Carom2dCharacterHit;

/// How a character moves. Start from `carom_2d_character_def_default`, which suits a person.
typedef struct Carom2dCharacterDef {
    /// The size of this struct, as the caller knows it.
    uint32_t size;
    /// It stops only for bodies on these layers, of those that its body's own filter meets. The default is all.
    uint32_t mask;
    /// Whether it keeps the ground's velocity when it leaves the ground. The default is 1.
    CaromBool inherit_velocity;
    /// Must be 0.
    uint32_t reserved;
    /// Of any length but zero. The default is the Y axis.
    struct Carom2dVec2 up;
    /// The gap that it keeps from all surfaces, in metres whatever the length scale. From 0.001 to 1; the
    /// default is 0.01.
    float skin;
    /// The steepest slope that it stands on, in radians. From 0 to 1.5; the default is 45 degrees.
    float max_slope;
    /// The highest step that it walks up. From 0 to 100; the default is 0.3.
    float step_height;
    /// How far it follows ground that drops away in one tick. From 0 to 100; the default is 0.4.
    float snap_distance;
    /// The greatest force with which it pushes dynamic bodies, shared between them. The default is 500.
    float push_force;
    /// It does not push a body of more mass than this. The default is the greatest mass.
    float max_push_mass;
    /// The force with which it presses on a dynamic body that it stands on. The default is 0.
    float weight;
    /// Must be 0.
    float spare;
    /// The first rule that matches a hit sets the response to it.
    const struct Carom2dCharacterRule *rules;
    /// The length of `rules`, up to 65,536. They may be null if this is 0.
    size_t rule_count;
    /// Null, or called after the rules, to change a hit's `response` and `launch_velocity`. It is also asked about
    /// surfaces that are only tried. It must not unwind, nor call Carom with this world or hit list.
    void (*respond)(void *context, struct Carom2dCharacterHit *hit);
    /// For `respond`.
    void *context;
} Carom2dCharacterDef;

/// All that lasts from one move to the next, with the outcome of the last. It holds no handle or pointer, so save it
/// with the world. Start from `carom_2d_character_state_default`.
typedef struct Carom2dCharacterState {
    /// The size of this struct, as the caller knows it.
    uint32_t size;
    /// What is under it. In the air, the `ground_` fields are zero.
    CaromFooting footing;
    /// The key of that body.
    uint64_t ground_key;
    /// The material of the surface.
    CaromMaterial ground_material;
    /// What happened in the move. It is not read.
    CaromMoveFlags flags;
    /// Set it before each move, gravity included. The move takes away what was blocked. On the ground it is level and
    /// relative to the ground, and any upward part is a jump.
    struct Carom2dVec2 velocity;
    /// Where it touches the surface.
    struct Carom2dVec2 ground_point;
    /// The normal of the surface. On the edge of a step, it is that of the step's top.
    struct Carom2dVec2 ground_normal;
    /// The velocity of the surface.
    struct Carom2dVec2 ground_velocity;
    /// On a steep surface, its level speed downhill. `velocity` can add to that, but cannot brake it.
    float slip;
    /// Where the body's centre will be after the next tick. It is not read.
    struct Carom2dVec2 position;
    /// How far steps lifted it, for a camera to smooth. It is not read.
    float step_rise;
} Carom2dCharacterState;

/// One shape of a compound. Start from `carom_2d_child_default`.
typedef struct Carom2dChild {
    /// The size of this struct, as the caller knows it.
    uint32_t size;
    /// `CAROM_MATERIAL_NONE` stands for the body's own. The shape's own materials come first.
    CaromMaterial material;
    /// Any shape but a plane. It must be set.
    struct Carom2dShape shape;
    /// Where it is in the compound's frame.
    struct Carom2dPose pose;
    /// The body's mass is shared among the children by density times area, so only the ratios matter. The
    /// default is 1.
    float density;
    /// Must be 0.
    float spare;
} Carom2dChild;

/// One point of a lasting contact.
typedef struct Carom2dContactPoint {
    /// In the world.
    struct Carom2dVec2 point;
    /// The distance between the surfaces, which is negative where they overlap.
    float gap;
    /// Its share of the impulse along the normal.
    float impulse;
} Carom2dContactPoint;

/// A patch where a body rests, slides or rolls on another. It may grow.
typedef struct Carom2dContact {
    /// The other body.
    CaromBody other;
    /// Its key.
    uint64_t other_key;
    /// A unit vector from the other body towards this one.
    struct Carom2dVec2 normal;
    /// The impulse on this body over the last tick in which it was awake.
    struct Carom2dVec2 impulse;
    /// This body's material at the patch.
    CaromMaterial material;
    /// The other body's.
    CaromMaterial other_material;
    /// If the other body is a chain, the index of a segment under the patch. Otherwise `CAROM_INDEX_NONE`.
    uint32_t segment;
    /// 1 or 2.
    uint32_t point_count;
    /// Those past `point_count` are zero.
    struct Carom2dContactPoint points[2];
    /// If this body is a compound, the index of a child at the patch. Otherwise `CAROM_INDEX_NONE`.
    uint32_t child;
    /// The same for the other body.
    uint32_t other_child;
} Carom2dContact;

/// What to draw. Start from `carom_2d_draw_options_default`.
typedef struct Carom2dDrawOptions {
    /// The size of this struct, as the caller knows it.
    uint32_t size;
    /// The default is everything.
    CaromDrawFlags flags;
    /// Whether to leave out the lines whose boxes miss the one from `low` to `high`. The default is 0.
    CaromBool is_bounded;
    /// Must be 0.
    uint32_t reserved;
    /// The lowest corner of that box.
    struct Carom2dVec2 low;
    /// Its highest corner.
    struct Carom2dVec2 high;
} Carom2dDrawOptions;

/// A line in the world. It may grow.
typedef struct Carom2dDebugLine {
    /// One end.
    struct Carom2dVec2 from;
    /// The other.
    struct Carom2dVec2 to;
    /// What it shows.
    CaromLineKind kind;
    /// The colour of its kind, as 0xRRGGBB in sRGB.
    uint32_t color;
} Carom2dDebugLine;

/// Something that happened during a tick. A field that does not apply to its kind is zero. It may grow.
typedef struct Carom2dEvent {
    /// What happened.
    CaromEventKind kind;
    /// On a chain of `other`, the index of the segment. Otherwise `CAROM_INDEX_NONE`.
    uint32_t segment;
    /// The same whenever this tick is simulated again and this still happens, on any machine.
    uint64_t id;
    /// The number of ticks that came before this one.
    uint64_t tick;
    /// The body that it happened to. In an impact it is dynamic.
    CaromBody body;
    /// The key of `body`.
    uint64_t key;
    /// The other body, or `CAROM_BODY_NONE`.
    CaromBody other;
    /// The key of `other`.
    uint64_t other_key;
    /// Seconds since the start of the tick.
    float time;
    /// Where it happened.
    struct Carom2dVec2 point;
    /// A unit vector from `other` towards `body`.
    struct Carom2dVec2 normal;
    /// The impulse on `body`, friction included.
    struct Carom2dVec2 impulse;
    /// The speed at which the two were closing.
    float speed;
    /// What a self-check measured.
    float amount;
    /// It is 0.
    float reserved;
    /// The material of `body`.
    CaromMaterial material;
    /// The material of `other` at the point.
    CaromMaterial other_material;
    /// If `body` is a compound, the index of the child in the list that it was made from. Otherwise `CAROM_INDEX_NONE`.
    uint32_t child;
    /// The same for `other`.
    uint32_t other_child;
    /// The joint that broke or was removed, whose handle is now stale. `other` is its base.
    CaromJoint joint;
    /// The key of `joint`.
    uint64_t joint_key;
} Carom2dEvent;

/// Where a body is and how it moves. It holds no handle, so it means the same on every machine. It never grows.
typedef struct Carom2dMotion {
    /// The body's key.
    uint64_t key;
    /// The point that it turns about: a dynamic body's centre of mass, and any other's origin.
    struct Carom2dVec2 center;
    /// Of its shape's frame.
    struct Carom2dRot2 rotation;
    /// Of `center`.
    struct Carom2dVec2 velocity;
    /// Counter-clockwise.
    float angular_velocity;
    /// Where `center` is in the shape's frame. It is zero for most shapes; for the rest see `carom_2d_motion_get_pose`.
    struct Carom2dVec2 local_center;
    /// Must be 0.
    float spare;
    /// Whether it is at rest and left out of the simulation.
    CaromBool is_asleep;
    /// Must be 0.
    uint32_t reserved;
} Carom2dMotion;

/// What a joint allows: a `CAROM_2D_JOINT_*`. Each body has a frame at the joint, and the axis is X of the base's
/// frame.
typedef uint32_t Carom2dJointType;

/// What a joint allows. Start from all zeros. A rule that the type does not use must have no flags.
typedef struct Carom2dJointKind {
    /// It says which of the other fields count.
    Carom2dJointType joint_type;
    /// Must be 0.
    uint32_t reserved;
    /// Along X and Y of the base's frame.
    CaromFreedom linear[2];
    /// The turn, counter-clockwise.
    CaromFreedom angular;
} Carom2dJointKind;

/// What a joint is made from. Start from `carom_2d_joint_def_default`.
typedef struct Carom2dJointDef {
    /// The size of this struct, as the caller knows it.
    uint32_t size;
    /// Whether the two bodies still collide. The default is 0.
    CaromBool collide;
    /// Its name on every machine, as for a body. Joints have keys of their own. The default is `CAROM_KEY_AUTO`.
    uint64_t key;
    /// The body whose position it measures. It must be set.
    CaromBody body;
    /// The body that it is measured from. The default is `CAROM_BODY_NONE`, which is the world.
    CaromBody base;
    /// For the caller. It changes no result.
    uint64_t user_data;
    /// What it allows. The default is nothing.
    struct Carom2dJointKind kind;
    /// Where it is, in the world as it is now.
    struct Carom2dVec2 anchor;
    /// The direction of the frames' X, in the world. The default is X.
    struct Carom2dVec2 axis;
    /// The force that breaks it, as a mean over a tick, impacts included. The default is `CAROM_UNSET`.
    float break_force;
    /// The same for torque about the anchor.
    float break_torque;
    /// Must be 0.
    float spare;
    /// Whether `base_anchor` is used.
    CaromBool has_base_anchor;
    /// Whether `frames` is used.
    CaromBool has_frames;
    /// Where it is on the base, if that is not `anchor`, as for a distance joint.
    struct Carom2dVec2 base_anchor;
    /// The frames of the base and of the body, each in its own body's frame. They take the place of the anchors
    /// and the axis, and do not depend on where the bodies are.
    struct Carom2dPose frames[2];
} Carom2dJointDef;

/// Where a joint stands between ticks, and what it bears. It may grow.
typedef struct Carom2dJointState {
    /// The frames of the base and of the body, in the world.
    struct Carom2dPose frames[2];
    /// Along X, along Y, and the angle. A slider's, a wheel's travel or a distance joint's is at index 0.
    float positions[3];
    /// How fast those change.
    float speeds[3];
    /// The mean force that it put on its body in the last tick in which that was awake, in world axes. Motors, springs
    /// and impacts count.
    struct Carom2dVec2 force;
    /// The same for torque about the anchor.
    float torque;
} Carom2dJointState;

/// Makes a shape solid from one side, like a platform that is jumped through. Start from `carom_2d_one_way_default`.
typedef struct Carom2dOneWay {
    /// The size of this struct, as the caller knows it.
    uint32_t size;
    /// Must be 0.
    uint32_t reserved;
    /// Where the solid side faces, in the shape's frame. The default is the Y axis.
    struct Carom2dVec2 direction;
    /// The greatest angle between that and the normal of a contact that stops a body. The default is 1.4.
    float max_angle;
    /// A body that is deeper than this passes on. It is in metres, whatever the length scale. The default is 0.02.
    float depth;
} Carom2dOneWay;

/// A body that a reconciliation moved, at the present tick. It never grows.
typedef struct Carom2dCorrection {
    /// As it was predicted.
    struct Carom2dMotion before;
    /// As it is now.
    struct Carom2dMotion after;
} Carom2dCorrection;

/// What a throw would do. Times are in seconds from the start of the world's next tick. It may grow.
typedef struct Carom2dPreviewSummary {
    /// The world's tick when the preview was made.
    uint64_t first_tick;
    /// Why it ended.
    CaromPreviewEnd end;
    /// The number of impacts among its events.
    uint32_t impact_count;
    /// When it ended.
    float end_time;
    /// Where the centre of mass was then.
    struct Carom2dVec2 end_point;
    /// When the body first touched a dynamic one, which a preview treats as unmoving, or else `CAROM_UNSET`. Until then
    /// the preview has the live throw's bits, unless the world is edited or a dynamic body comes into the way.
    float uncertain_from;
    /// The seconds between the poses of the path.
    float tick_length;
    /// It is 0.
    float reserved;
    /// The number of poses in the path.
    uint32_t pose_count;
    /// The number of events.
    uint32_t event_count;
} Carom2dPreviewSummary;

/// A point that is cast along a line.
typedef struct Carom2dRay {
    /// Where it starts.
    struct Carom2dVec2 origin;
    /// Of any length but zero.
    struct Carom2dVec2 direction;
    /// How far it goes, in metres, up to four times the greatest coordinate of a body.
    float max_distance;
} Carom2dRay;

/// One part of one body that a query has found. It may grow.
typedef struct Carom2dHit {
    /// `CAROM_BODY_NONE` if nothing was found.
    CaromBody body;
    /// The body's key.
    uint64_t key;
    /// For a cast, the metres that it moved. For a probe, the gap between the surfaces: an overlap is negative, and
    /// moving the probe by `-distance` along `normal` ends it.
    float distance;
    /// On the body's surface. For a ray that starts inside, it is the ray's origin.
    struct Carom2dVec2 point;
    /// The unit direction from that surface towards the query.
    struct Carom2dVec2 normal;
    /// It is 0.
    float reserved;
    /// The child, if the body's shape is a compound. Otherwise `CAROM_INDEX_NONE`.
    uint32_t child;
    /// The segment, if the surface is a chain. Otherwise `CAROM_INDEX_NONE`.
    uint32_t segment;
    /// The material at the point.
    CaromMaterial material;
    /// How it came about.
    CaromHitFlags flags;
} Carom2dHit;

/// A shape that is moved along a line without turning.
typedef struct Carom2dShapeCast {
    /// A convex shape, or a compound of them.
    struct Carom2dShape shape;
    /// Where it starts.
    struct Carom2dPose pose;
    /// Of any length but zero.
    struct Carom2dVec2 direction;
    /// How far it goes, in metres.
    float max_distance;
    /// It stops this many metres short of a surface.
    float skin;
} Carom2dShapeCast;

/// A point, box or shape that stays where it is. All zeros make a point at the origin.
typedef struct Carom2dProbe {
    /// A convex shape, or a compound of them; or the null handle, for a point or an axis-aligned box.
    struct Carom2dShape shape;
    /// Where it is. The rotation is used only with a shape.
    struct Carom2dPose pose;
    /// Without a shape, half the size of the box. Zeros make a point.
    struct Carom2dVec2 half_extents;
    /// It also finds what is up to this many metres away.
    float margin;
    /// Must be 0.
    float reserved;
} Carom2dProbe;

/// As `Carom2dRot2`, in Q32.32.
typedef struct Carom2dRawRot2 {
    CaromRaw cos;
    CaromRaw sin;
} Carom2dRawRot2;

/// As `Carom2dVec2`, in Q32.32.
typedef struct Carom2dRawVec2 {
    CaromRaw x;
    CaromRaw y;
} Carom2dRawVec2;

/// As `Carom2dWorldDef`, in Q32.32.
typedef struct Carom2dRawWorldDef {
    uint32_t size;
    CaromBool sleep;
    CaromRaw tick_rate;
    struct Carom2dRawVec2 gravity;
    struct Carom2dRawVec2 wind;
    CaromRaw bounce_threshold;
    uint32_t impact_budget;
    uint32_t solver_passes;
    CaromRaw solver_slop;
    CaromRaw solver_correction;
    CaromRaw solver_max_push_speed;
    uint32_t solver_max_passes;
    uint32_t solver_max_joint_passes;
    CaromBool solver_adaptive;
    CaromBool solver_stack_pass;
    CaromRaw solver_tolerance;
    CaromRaw solver_warm_start;
    CaromRaw solver_kinematic_scale;
    CaromRaw length_scale;
} Carom2dRawWorldDef;

/// As `Carom2dShapeInfo`, in Q32.32.
typedef struct Carom2dRawShapeInfo {
    Carom2dShapeKind kind;
    CaromBool closed;
    CaromBool two_sided;
    uint32_t child_count;
    CaromRaw radius;
    CaromRaw half_height;
    struct Carom2dRawVec2 half_extents;
    struct Carom2dRawVec2 center_of_mass;
    CaromRaw moment;
} Carom2dRawShapeInfo;

/// As `Carom2dPose`, in Q32.32.
typedef struct Carom2dRawPose {
    struct Carom2dRawVec2 position;
    struct Carom2dRawRot2 rotation;
} Carom2dRawPose;

/// As `Carom2dChainDef`, in Q32.32.
typedef struct Carom2dRawChainDef {
    uint32_t size;
    CaromBool closed;
    CaromBool two_sided;
    uint32_t reserved;
    const struct Carom2dRawVec2 *points;
    size_t point_count;
    const uint16_t *materials;
} Carom2dRawChainDef;

/// As `Carom2dMassOverride`, in Q32.32.
typedef struct Carom2dRawMassOverride {
    CaromBool has_center;
    CaromBool has_inertia;
    struct Carom2dRawVec2 center;
    CaromRaw inertia;
} Carom2dRawMassOverride;

/// As `Carom2dSurfaceVelocity`, in Q32.32.
typedef struct Carom2dRawSurfaceVelocity {
    struct Carom2dRawVec2 linear;
    CaromRaw angular;
} Carom2dRawSurfaceVelocity;

/// As `Carom2dBodyDef`, in Q32.32.
typedef struct Carom2dRawBodyDef {
    uint32_t size;
    CaromBodyType body_type;
    struct Carom2dShape shape;
    uint64_t key;
    struct Carom2dRawVec2 position;
    struct Carom2dRawRot2 rotation;
    struct Carom2dRawVec2 velocity;
    CaromRaw angular_velocity;
    CaromRaw mass;
    CaromBodyFlags flags;
    CaromMaterial material;
    const CaromRawSurface *surface;
    const CaromRawFlight *flight;
    uint32_t layers;
    uint32_t mask;
    CaromAxes linear_locks;
    CaromAxes angular_locks;
    CaromRaw release_fraction;
    CaromRaw fuse;
    CaromBody thrower;
    uint64_t user_data;
    CaromReports reports;
    CaromBool has_gravity;
    struct Carom2dRawVec2 gravity;
    struct Carom2dRawMassOverride mass_override;
    struct Carom2dRawSurfaceVelocity surface_velocity;
} Carom2dRawBodyDef;

/// As `Carom2dLaunch`, in Q32.32.
typedef struct Carom2dRawLaunch {
    struct Carom2dRawVec2 velocity;
    CaromRaw time;
} Carom2dRawLaunch;

/// As `Carom2dTransform`, in Q32.32.
typedef struct Carom2dRawTransform {
    CaromBody body;
    uint64_t user_data;
    struct Carom2dRawVec2 position;
    struct Carom2dRawRot2 rotation;
} Carom2dRawTransform;

/// As `Carom2dBodyState`, in Q32.32.
typedef struct Carom2dRawBodyState {
    CaromBody body;
    uint64_t key;
    uint64_t user_data;
    struct Carom2dRawVec2 position;
    struct Carom2dRawRot2 rotation;
    struct Carom2dRawVec2 center_of_mass;
    struct Carom2dRawVec2 velocity;
    CaromRaw angular_velocity;
    CaromRaw angle;
    CaromBodyType body_type;
    CaromBodyStatus status;
} Carom2dRawBodyState;

/// As `Carom2dCharacterRule`, in Q32.32.
typedef struct Carom2dRawCharacterRule {
    uint32_t size;
    uint32_t layers;
    uint64_t key;
    CaromMaterial material;
    CaromResponse response;
    struct Carom2dRawVec2 launch_velocity;
    CaromRaw max_upward;
    CaromRaw spare;
} Carom2dRawCharacterRule;

/// As `Carom2dCharacterHit`, in Q32.32.
typedef struct Carom2dRawCharacterHit {
    CaromBody body;
    uint64_t key;
    uint32_t child;
    uint32_t segment;
    CaromMaterial material;
    CaromResponse response;
    struct Carom2dRawVec2 launch_velocity;
    CaromRaw distance;
    CaromRaw reserved;
    struct Carom2dRawVec2 point;
    struct Carom2dRawVec2 normal;
    struct Carom2dRawVec2 force;
    struct Carom2dRawVec2 force_point;
} Carom2dRawCharacterHit;

/// As `Carom2dCharacterDef`, in Q32.32.
typedef struct Carom2dRawCharacterDef {
    uint32_t size;
    uint32_t mask;
    CaromBool inherit_velocity;
    uint32_t reserved;
    struct Carom2dRawVec2 up;
    CaromRaw skin;
    CaromRaw max_slope;
    CaromRaw step_height;
    CaromRaw snap_distance;
    CaromRaw push_force;
    CaromRaw max_push_mass;
    CaromRaw weight;
    CaromRaw spare;
    const struct Carom2dRawCharacterRule *rules;
    size_t rule_count;
    void (*respond)(void *context, struct Carom2dRawCharacterHit *hit);
    void *context;
} Carom2dRawCharacterDef;

/// As `Carom2dCharacterState`, in Q32.32.
typedef struct Carom2dRawCharacterState {
    uint32_t size;
    CaromFooting footing;
    uint64_t ground_key;
    CaromMaterial ground_material;
    CaromMoveFlags flags;
    struct Carom2dRawVec2 velocity;
    struct Carom2dRawVec2 ground_point;
    struct Carom2dRawVec2 ground_normal;
    struct Carom2dRawVec2 ground_velocity;
    CaromRaw slip;
    struct Carom2dRawVec2 position;
    CaromRaw step_rise;
} Carom2dRawCharacterState;

/// As `Carom2dChild`, in Q32.32.
typedef struct Carom2dRawChild {
    uint32_t size;
    CaromMaterial material;
    struct Carom2dShape shape;
    struct Carom2dRawPose pose;
    CaromRaw density;
    CaromRaw spare;
} Carom2dRawChild;

/// As `Carom2dContactPoint`, in Q32.32.
typedef struct Carom2dRawContactPoint {
    struct Carom2dRawVec2 point;
    CaromRaw gap;
    CaromRaw impulse;
} Carom2dRawContactPoint;

/// As `Carom2dContact`, in Q32.32.
typedef struct Carom2dRawContact {
    CaromBody other;
    uint64_t other_key;
    struct Carom2dRawVec2 normal;
    struct Carom2dRawVec2 impulse;
    CaromMaterial material;
    CaromMaterial other_material;
    uint32_t segment;
    uint32_t point_count;
    struct Carom2dRawContactPoint points[2];
    uint32_t child;
    uint32_t other_child;
} Carom2dRawContact;

/// As `Carom2dDrawOptions`, in Q32.32.
typedef struct Carom2dRawDrawOptions {
    uint32_t size;
    CaromDrawFlags flags;
    CaromBool is_bounded;
    uint32_t reserved;
    struct Carom2dRawVec2 low;
    struct Carom2dRawVec2 high;
} Carom2dRawDrawOptions;

/// As `Carom2dDebugLine`, in Q32.32.
typedef struct Carom2dRawDebugLine {
    struct Carom2dRawVec2 from;
    struct Carom2dRawVec2 to;
    CaromLineKind kind;
    uint32_t color;
} Carom2dRawDebugLine;

/// As `Carom2dEvent`, in Q32.32.
typedef struct Carom2dRawEvent {
    CaromEventKind kind;
    uint32_t segment;
    uint64_t id;
    uint64_t tick;
    CaromBody body;
    uint64_t key;
    CaromBody other;
    uint64_t other_key;
    CaromRaw time;
    struct Carom2dRawVec2 point;
    struct Carom2dRawVec2 normal;
    struct Carom2dRawVec2 impulse;
    CaromRaw speed;
    CaromRaw amount;
    CaromRaw reserved;
    CaromMaterial material;
    CaromMaterial other_material;
    uint32_t child;
    uint32_t other_child;
    CaromJoint joint;
    uint64_t joint_key;
} Carom2dRawEvent;

/// As `Carom2dMotion`, in Q32.32.
typedef struct Carom2dRawMotion {
    uint64_t key;
    struct Carom2dRawVec2 center;
    struct Carom2dRawRot2 rotation;
    struct Carom2dRawVec2 velocity;
    CaromRaw angular_velocity;
    struct Carom2dRawVec2 local_center;
    CaromRaw spare;
    CaromBool is_asleep;
    uint32_t reserved;
} Carom2dRawMotion;

/// As `Carom2dJointKind`, in Q32.32.
typedef struct Carom2dRawJointKind {
    Carom2dJointType joint_type;
    uint32_t reserved;
    CaromRawFreedom linear[2];
    CaromRawFreedom angular;
} Carom2dRawJointKind;

/// As `Carom2dJointDef`, in Q32.32.
typedef struct Carom2dRawJointDef {
    uint32_t size;
    CaromBool collide;
    uint64_t key;
    CaromBody body;
    CaromBody base;
    uint64_t user_data;
    struct Carom2dRawJointKind kind;
    struct Carom2dRawVec2 anchor;
    struct Carom2dRawVec2 axis;
    CaromRaw break_force;
    CaromRaw break_torque;
    CaromRaw spare;
    CaromBool has_base_anchor;
    CaromBool has_frames;
    struct Carom2dRawVec2 base_anchor;
    struct Carom2dRawPose frames[2];
} Carom2dRawJointDef;

/// As `Carom2dJointState`, in Q32.32.
typedef struct Carom2dRawJointState {
    struct Carom2dRawPose frames[2];
    CaromRaw positions[3];
    CaromRaw speeds[3];
    struct Carom2dRawVec2 force;
    CaromRaw torque;
} Carom2dRawJointState;

/// As `Carom2dOneWay`, in Q32.32.
typedef struct Carom2dRawOneWay {
    uint32_t size;
    uint32_t reserved;
    struct Carom2dRawVec2 direction;
    CaromRaw max_angle;
    CaromRaw depth;
} Carom2dRawOneWay;

/// As `Carom2dCorrection`, in Q32.32.
typedef struct Carom2dRawCorrection {
    struct Carom2dRawMotion before;
    struct Carom2dRawMotion after;
} Carom2dRawCorrection;

/// As `Carom2dPreviewSummary`, in Q32.32.
typedef struct Carom2dRawPreviewSummary {
    uint64_t first_tick;
    CaromPreviewEnd end;
    uint32_t impact_count;
    CaromRaw end_time;
    struct Carom2dRawVec2 end_point;
    CaromRaw uncertain_from;
    CaromRaw tick_length;
    CaromRaw reserved;
    uint32_t pose_count;
    uint32_t event_count;
} Carom2dRawPreviewSummary;

/// As `Carom2dRay`, in Q32.32.
typedef struct Carom2dRawRay {
    struct Carom2dRawVec2 origin;
    struct Carom2dRawVec2 direction;
    CaromRaw max_distance;
} Carom2dRawRay;

/// As `Carom2dHit`, in Q32.32.
typedef struct Carom2dRawHit {
    CaromBody body;
    uint64_t key;
    CaromRaw distance;
    struct Carom2dRawVec2 point;
    struct Carom2dRawVec2 normal;
    CaromRaw reserved;
    uint32_t child;
    uint32_t segment;
    CaromMaterial material;
    CaromHitFlags flags;
} Carom2dRawHit;

/// As `Carom2dShapeCast`, in Q32.32.
typedef struct Carom2dRawShapeCast {
    struct Carom2dShape shape;
    struct Carom2dRawPose pose;
    struct Carom2dRawVec2 direction;
    CaromRaw max_distance;
    CaromRaw skin;
} Carom2dRawShapeCast;

/// As `Carom2dProbe`, in Q32.32.
typedef struct Carom2dRawProbe {
    struct Carom2dShape shape;
    struct Carom2dRawPose pose;
    struct Carom2dRawVec2 half_extents;
    CaromRaw margin;
    CaromRaw reserved;
} Carom2dRawProbe;

/// Nothing.
#define CAROM_2D_JOINT_WELD 0

/// A turn about the anchor, by the rule in `angular`.
#define CAROM_2D_JOINT_PIN 1

/// A slide along the axis, by the rule in `linear[0]`.
#define CAROM_2D_JOINT_SLIDER 2

/// Anything, but with the rule in `linear[0]` for the distance between the two anchors: a rod, a rope or a spring.
#define CAROM_2D_JOINT_DISTANCE 3

/// Travel along the axis by the rule in `linear[0]`, and a turn by that in `angular`.
#define CAROM_2D_JOINT_WHEEL 4

/// Any mix, by all three rules.
#define CAROM_2D_JOINT_THREE_AXIS 5

/// A disc about the origin.
#define CAROM_2D_SHAPE_CIRCLE 0

/// A box about the origin.
#define CAROM_2D_SHAPE_BOX 1

/// All points within a radius of a segment of the Y axis.
#define CAROM_2D_SHAPE_CAPSULE 2

/// A convex polygon.
#define CAROM_2D_SHAPE_POLYGON 3

/// Segments, end to end. A lone segment is a two-sided chain of two points.
#define CAROM_2D_SHAPE_CHAIN 4

/// All that lies below the X axis.
#define CAROM_2D_SHAPE_PLANE 5

/// Shapes that move as one, such as the convex parts of an outline.
#define CAROM_2D_SHAPE_COMPOUND 6

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/// Destroys a world and its bodies. Calls that other threads have begun on it finish first, or are refused.
CaromResult carom_2d_world_destroy(struct Carom2dWorld world);

/// Advances the world by one tick. Its events and report then tell what happened.
///
/// `CAROM_ERROR_OVERFLOW` means that a fixed-point value passed its range. It was held at the limit, and the tick was
/// finished with the same bits on every machine, but it is not to be trusted.
CaromResult carom_2d_world_step(struct Carom2dWorld world);

/// Gets the number of ticks that have been stepped.
CaromResult carom_2d_world_get_tick(struct Carom2dWorld world, uint64_t *tick);

/// Gets a hash of the key, pose and velocities of every kinematic and dynamic body, in key order.
CaromResult carom_2d_world_get_state_hash(struct Carom2dWorld world, uint64_t *hash);

/// Gets the counts for the last tick, with any budget or limit that it hit. `size` is `sizeof *report`.
CaromResult carom_2d_world_get_report(struct Carom2dWorld world, CaromStepReport *report, size_t size);

/// Gets the instruction set that the solver uses. A new world has the widest that the processor offers.
CaromResult carom_2d_world_get_simd(struct Carom2dWorld world, CaromSimd *simd);

/// Chooses the instruction set. It changes the speed, and no result. One that the processor lacks is refused.
CaromResult carom_2d_world_set_simd(struct Carom2dWorld world, CaromSimd simd);

/// Chooses the threads that help the world to step. They change the speed, and no result. The null handle means none,
/// as in a new world. A clone of the world shares them.
CaromResult carom_2d_world_set_workers(struct Carom2dWorld world, CaromWorkers workers);

/// Gets the most threads that a step uses, with the one that calls.
CaromResult carom_2d_world_get_thread_count(struct Carom2dWorld world, uint32_t *threads);

/// Replaces all the `solver_` settings with a preset. `carom_2d_world_set_settings` can then change some of them.
CaromResult carom_2d_world_set_solver_preset(struct Carom2dWorld world, CaromSolverPreset preset);

/// Gets the number of bodies of all types.
CaromResult carom_2d_world_get_body_count(struct Carom2dWorld world, size_t *count);

/// Finds the body with this key, or fails with `CAROM_ERROR_NOT_FOUND`.
CaromResult carom_2d_world_find_body(struct Carom2dWorld world, uint64_t key, CaromBody *body);

/// Reads the handles of the bodies of one type, in key order, as an array.
CaromResult carom_2d_world_read_bodies(struct Carom2dWorld world,
                                       CaromBodyType body_type,
                                       CaromBody *bodies,
                                       size_t capacity,
                                       size_t *count);

/// Makes all that lies below the X axis, for a static or kinematic body. The body's pose places and tilts it.
CaromResult carom_2d_shape_create_plane(struct Carom2dShape *shape);

/// Destroys a shape's handle. Bodies that were made from the shape keep it, so this may follow their creation at once.
CaromResult carom_2d_shape_destroy(struct Carom2dShape shape);

/// Gets a hash of all in a shape that affects simulation, which is the same on every platform. Snapshots, records and
/// commands name a shape by it.
CaromResult carom_2d_shape_get_content_hash(struct Carom2dShape shape, uint64_t *hash);

/// Removes a body. What rested on it wakes, and what had stuck to it flies on, and may stick again.
CaromResult carom_2d_body_destroy(struct Carom2dWorld world, CaromBody body);

/// Gets a body's key, type, flags and the like. `size` is `sizeof *info`.
CaromResult carom_2d_body_get_info(struct Carom2dWorld world, CaromBody body, CaromBodyInfo *info, size_t size);

/// Makes a new handle to a body's shape, without copying the geometry. Destroy it with `carom_2d_shape_destroy`.
CaromResult carom_2d_body_share_shape(struct Carom2dWorld world, CaromBody body, struct Carom2dShape *shape);

/// Wakes a body, and those that rest with it.
CaromResult carom_2d_body_wake(struct Carom2dWorld world, CaromBody body);

/// Frees a body that has stuck, at its carrier's velocity, and makes it no longer sticky. It does nothing to a body
/// that has not stuck.
CaromResult carom_2d_body_unstick(struct Carom2dWorld world, CaromBody body);

/// Gives a body a named material, or `CAROM_MATERIAL_NONE` to use its own surface.
CaromResult carom_2d_body_set_material(struct Carom2dWorld world, CaromBody body, CaromMaterial material);

/// Changes which bodies a body meets. Two meet when each one's `mask` has a bit of the other's `layers`.
CaromResult carom_2d_body_set_filter(struct Carom2dWorld world, CaromBody body, uint32_t layers, uint32_t mask);

/// Changes the caller's own number on a body.
CaromResult carom_2d_body_set_user_data(struct Carom2dWorld world, CaromBody body, uint64_t user_data);

/// Changes what moves a body. One that becomes static stops. One that is no longer dynamic keeps its mass, locks and
/// projectile flag for when it is again, but loses its stickiness, cosmetic spin and thrower.
CaromResult carom_2d_body_set_type(struct Carom2dWorld world, CaromBody body, CaromBodyType body_type);

/// Gives a body another shape, at the same pose and with the same mass. What had stuck to it comes loose.
CaromResult carom_2d_body_set_shape(struct Carom2dWorld world, CaromBody body, struct Carom2dShape shape);

/// Changes the axes on which a dynamic body is held: it moves along X and Y, and turns about Z. It stops at once
/// on those.
CaromResult carom_2d_body_set_locks(struct Carom2dWorld world,
                                    CaromBody body,
                                    CaromAxes linear_locks,
                                    CaromAxes angular_locks);

/// Changes whether a dynamic body is swept against everything. One that is not is no longer sticky.
CaromResult carom_2d_body_set_projectile(struct Carom2dWorld world, CaromBody body, CaromBool projectile);

/// Takes a body out of the simulation, or puts it back. While it is out it meets nothing and does not move, but it
/// keeps its velocities, and can be read and edited.
CaromResult carom_2d_body_set_enabled(struct Carom2dWorld world, CaromBody body, CaromBool enabled);

/// Changes the events that a body asks for. Asking for contacts wakes it, and those that it already has begin with the
/// next tick.
CaromResult carom_2d_body_set_reports(struct Carom2dWorld world, CaromBody body, CaromReports reports);

/// Lets a body sleep, or keeps it awake with those that rest with it.
CaromResult carom_2d_body_set_can_sleep(struct Carom2dWorld world, CaromBody body, CaromBool can_sleep);

/// Stops a body and puts it to sleep where it is, even in the air. The next tick wakes it if it touches a dynamic body
/// that was not put to sleep with it, or anything that moves.
CaromResult carom_2d_body_put_to_sleep(struct Carom2dWorld world, CaromBody body);

/// Makes two bodies pass through each other until either is removed, or undoes that.
CaromResult carom_2d_world_set_pair_ignored(struct Carom2dWorld world, CaromBody a, CaromBody b, CaromBool ignored);

/// Gets whether `carom_2d_world_set_pair_ignored` has made two bodies pass through each other.
CaromResult carom_2d_world_get_pair_ignored(struct Carom2dWorld world, CaromBody a, CaromBody b, CaromBool *ignored);

/// Makes an empty list. Destroy it with `carom_2d_hit_list_destroy`.
CaromResult carom_2d_hit_list_create(struct Carom2dHitList *list);

/// Destroys a list.
CaromResult carom_2d_hit_list_destroy(struct Carom2dHitList list);

/// Carries out the move that `carom_2d_character_plan` left in `list`, which must be for this world's next tick.
CaromResult carom_2d_character_drive(struct Carom2dWorld world, struct Carom2dHitList list);

/// Removes a joint. Its bodies wake.
CaromResult carom_2d_joint_destroy(struct Carom2dWorld world, CaromJoint joint);

/// Finds the joint with this key, or fails with `CAROM_ERROR_NOT_FOUND`.
CaromResult carom_2d_world_find_joint(struct Carom2dWorld world, uint64_t key, CaromJoint *joint);

/// Reads the handles of the joints, in key order, as an array.
CaromResult carom_2d_world_read_joints(struct Carom2dWorld world, CaromJoint *joints, size_t capacity, size_t *count);

/// Bakes the static bodies of the scene file at a UTF-8 path. `options` may be null.
CaromResult carom_2d_level_bake_file(const char *path, const CaromBakeOptions *options, struct Carom2dLevel *level);

/// Bakes the static bodies of a world, with all its named materials and the values for their pairs. `handedness` says
/// how the world's coordinates are meant, and changes none of them.
CaromResult carom_2d_level_bake_world(struct Carom2dWorld world,
                                      CaromHandedness handedness,
                                      struct Carom2dLevel *level);

/// Reads a baked level from `length` bytes, which need not outlast the call. Truncated or corrupt data, a newer format
/// and the other number type are each refused by name.
CaromResult carom_2d_level_from_bytes(const uint8_t *bytes, size_t length, struct Carom2dLevel *level);

/// The same, from the file at a UTF-8 path.
CaromResult carom_2d_level_load(const char *path, struct Carom2dLevel *level);

/// Makes the same level in axes of the other hand: X changes sign.
CaromResult carom_2d_level_create_mirrored(struct Carom2dLevel level, struct Carom2dLevel *mirrored);

/// Destroys a level's handle. The worlds that it was added to keep its bodies.
CaromResult carom_2d_level_destroy(struct Carom2dLevel level);

/// Reads the level's file as an array of bytes.
CaromResult carom_2d_level_read_bytes(struct Carom2dLevel level, uint8_t *bytes, size_t capacity, size_t *count);

/// Writes those bytes to the file at a UTF-8 path, in place of any that is there.
CaromResult carom_2d_level_save(struct Carom2dLevel level, const char *path);

/// Adds a level's materials and bodies to a world, or else changes nothing. A material that the world already has by
/// name is shared, and must have the same values. A key that is taken gets `CAROM_ERROR_DUPLICATE`.
CaromResult carom_2d_level_add_to_world(struct Carom2dLevel level, struct Carom2dWorld world);

/// Gets a hash of all in the level that a simulation or its events depend on, and of its handedness. Machines that have
/// the same one have the same level.
CaromResult carom_2d_level_get_hash(struct Carom2dLevel level, uint64_t *hash);

/// Gets a level's handedness and counts. `size` is `sizeof *info`.
CaromResult carom_2d_level_get_info(struct Carom2dLevel level, CaromLevelInfo *info, size_t size);

/// Reads the keys of a level's bodies as an array, in rising order. `carom_2d_world_find_body` gives their handles.
CaromResult carom_2d_level_read_keys(struct Carom2dLevel level, uint64_t *keys, size_t capacity, size_t *count);

/// Reads the name of the body at this index of the keys, as an array of bytes of which the last is a zero. A body that
/// was baked from a world has an empty one.
CaromResult carom_2d_level_read_name(struct Carom2dLevel level,
                                     size_t index,
                                     char *name,
                                     size_t capacity,
                                     size_t *count);

/// Reads what to tell the user, as lines of text that end in a zero: what baking left out, or that the bytes are from
/// another simulation version.
CaromResult carom_2d_level_read_warnings(struct Carom2dLevel level, char *text, size_t capacity, size_t *count);

/// Finds the material with this name, or fails with `CAROM_ERROR_NOT_FOUND`.
CaromResult carom_2d_material_find(struct Carom2dWorld world, const char *name, CaromMaterial *material);

/// Reads a material's name as an array of bytes, of which the last is a zero.
CaromResult carom_2d_material_read_name(struct Carom2dWorld world,
                                        CaromMaterial material,
                                        char *name,
                                        size_t capacity,
                                        size_t *count);

/// Destroys a packet writer.
CaromResult carom_2d_packet_writer_destroy(struct Carom2dPacketWriter writer);

/// Takes the tick that the receiver has acknowledged. One that is late, repeated or for no packet does nothing.
CaromResult carom_2d_packet_writer_acknowledge(struct Carom2dPacketWriter writer, uint64_t tick);

/// Makes a reader that has had no packet. Destroy it with `carom_2d_packet_reader_destroy`.
CaromResult carom_2d_packet_reader_create(struct Carom2dPacketReader *reader);

/// Destroys a packet reader.
CaromResult carom_2d_packet_reader_destroy(struct Carom2dPacketReader reader);

/// Takes a packet, and keeps its states for `carom_2d_packet_reader_read_motions`. `tick` and `arrival` may be null.
CaromResult carom_2d_packet_reader_take(struct Carom2dPacketReader reader,
                                        const uint8_t *bytes,
                                        size_t length,
                                        uint64_t *tick,
                                        CaromArrival *arrival);

/// Gets the newest tick that has come, to send back to the writer, or fails with `CAROM_ERROR_NOT_FOUND` if none has.
CaromResult carom_2d_packet_reader_get_acknowledgement(struct Carom2dPacketReader reader, uint64_t *tick);

/// Gives a predictor the states of a reader's last packet, with all their bits in either library. `receipt` may be
/// null.
CaromResult carom_2d_predictor_receive_packet(struct Carom2dPredictor predictor,
                                              struct Carom2dPacketReader reader,
                                              CaromReceipt *receipt);

/// Writes all of a world to a buffer, as bytes that restore on any platform. They name the level, and each shape that
/// is not a primitive, by its hash, so they do not grow with either.
CaromResult carom_2d_world_save_portable(struct Carom2dWorld world, CaromBuffer buffer);

/// Replaces all the state with a portable snapshot, and raises no events. The world must have the same level, and each
/// named shape, on a body or from `carom_2d_world_offer_shape`.
///
/// A body or joint whose key is already in the world keeps its handle and user data. The rest get new handles: find
/// them by key. `carom_data_get_info` tells whether the data is from another simulation version.
CaromResult carom_2d_world_restore_portable(struct Carom2dWorld world, const uint8_t *bytes, size_t length);

/// Writes the exact records of some bodies to a buffer: their definitions, motion, contacts, timers and joints. Another
/// world that takes them gets the same path for as long as they touch only each other, static bodies and steadily
/// moving kinematic ones.
CaromResult carom_2d_world_save_bodies(struct Carom2dWorld world,
                                       const CaromBody *bodies,
                                       size_t count,
                                       CaromBuffer buffer);

/// Makes or replaces the bodies of some records, whatever the tick. One that is replaced keeps its handle, user data
/// and reports, and what rested on it wakes. Contacts and joints with bodies that this world lacks are left out.
CaromResult carom_2d_world_restore_bodies(struct Carom2dWorld world, const uint8_t *bytes, size_t length);

/// Keeps a shape that no body may have yet, so that snapshots, records and commands from elsewhere can name it.
CaromResult carom_2d_world_offer_shape(struct Carom2dWorld world, struct Carom2dShape shape);

/// Undoes `carom_2d_world_offer_shape`.
CaromResult carom_2d_world_withdraw_shape(struct Carom2dWorld world, struct Carom2dShape shape);

/// Takes the static bodies as they now stand for the level. A portable snapshot names the level by its hash, and holds
/// only the static bodies that have been made, edited or removed since.
///
/// The first step does this if nothing has. Call it after loading another level, which also frees the old one.
CaromResult carom_2d_world_mark_level(struct Carom2dWorld world);

/// Gets a hash of the level: the key, shape, pose and properties of each of its bodies, but for user data and reports.
/// A portable snapshot needs a world that has the same one.
CaromResult carom_2d_world_get_level_hash(struct Carom2dWorld world, uint64_t *hash);

/// Starts or stops keeping each call that changes the world, for `carom_2d_world_take_commands`.
CaromResult carom_2d_world_capture_commands(struct Carom2dWorld world, CaromBool is_on);

/// Writes the calls since this was last called to a buffer, with the present tick. Call it just before each step. A
/// world that starts the same, and applies them before each of its steps, has the same hash on every tick.
CaromResult carom_2d_world_take_commands(struct Carom2dWorld world, CaromBuffer buffer);

/// Makes the calls of a list of commands, whatever its tick. If one is refused, none is made.
///
/// Commands can do anything to a world, so a server should not take them from a player that it does not trust.
CaromResult carom_2d_world_apply_commands(struct Carom2dWorld world, const uint8_t *bytes, size_t length);

/// Destroys a predictor. Its world goes on capturing commands until `carom_2d_world_capture_commands` stops that.
CaromResult carom_2d_predictor_destroy(struct Carom2dPredictor predictor);

/// Forgets the past, and starts again from the world as it is. Call it after stepping or restoring the world by hand.
CaromResult carom_2d_predictor_restart(struct Carom2dPredictor predictor, struct Carom2dWorld world);

/// Steps the world one tick, as `carom_2d_world_step` does. Read the predictor's events instead of the world's.
CaromResult carom_2d_predictor_step(struct Carom2dPredictor predictor, struct Carom2dWorld world);

/// Writes the calls that came before the step from `tick` to a buffer, as `carom_2d_world_take_commands` does.
CaromResult carom_2d_predictor_save_commands(struct Carom2dPredictor predictor, uint64_t tick, CaromBuffer buffer);

/// Takes a portable snapshot, body records, or a tick's commands from the server. Commands take the place of all that
/// the client did in that tick. It does no harm for any to come late, twice or out of order. `receipt` may be null.
CaromResult carom_2d_predictor_receive(struct Carom2dPredictor predictor,
                                       struct Carom2dWorld world,
                                       const uint8_t *bytes,
                                       size_t length,
                                       CaromReceipt *receipt);

/// Compares what has come with what was predicted. If any of it is beyond the thresholds, goes back to its tick,
/// corrects the world, and makes the kept calls and steps again, up to the present.
///
/// Handles of bodies that were made since that tick may change: find those by key. `report` may be null, and `size` is
/// `sizeof *report`.
CaromResult carom_2d_predictor_reconcile(struct Carom2dPredictor predictor,
                                         struct Carom2dWorld world,
                                         CaromReconciliation *report,
                                         size_t size);

/// The same as `carom_2d_predictor_reconcile`, for a game that works out its own calls again, such as a character's moves.
///
/// `play` is called before each replayed step for which the server's commands have not come, with the tick that the
/// world is at. It may read and edit the world, for which other threads still wait. If it returns 1, its calls take the
/// place of the kept ones, and with 0 it should have made none. It must not unwind, step or restore the world, or use
/// this predictor or an object that another thread is using with this world. It may be null.
CaromResult carom_2d_predictor_reconcile_with(struct Carom2dPredictor predictor,
                                              struct Carom2dWorld world,
                                              CaromBool (*play)(void *context, uint64_t tick),
                                              void *context,
                                              CaromReconciliation *report,
                                              size_t size);

/// Reads what is known of each event that `carom_2d_predictor_read_events` gives, in the same order, as an array.
CaromResult carom_2d_predictor_read_statuses(struct Carom2dPredictor predictor,
                                             CaromEventStatus *statuses,
                                             size_t capacity,
                                             size_t *count);

/// Makes a preview object with no results. Destroy it with `carom_2d_preview_destroy`.
CaromResult carom_2d_preview_create(struct Carom2dPreview *preview);

/// Destroys a preview object and its results.
CaromResult carom_2d_preview_destroy(struct Carom2dPreview preview);

/// Starts a recording from the world as it is, in the place of any other. It holds its own shapes, and every call that
/// changes the world, restores included.
CaromResult carom_2d_world_start_recording(struct Carom2dWorld world);

/// Gets whether a world is being recorded. A recording stops by itself at 1 GiB, and what came before can still be
/// saved.
CaromResult carom_2d_world_is_recording(struct Carom2dWorld world, CaromBool *is_recording);

/// Writes the recording so far to a buffer, for `carom replay`, `carom diff`, `carom view` or a player. It goes on.
CaromResult carom_2d_world_save_recording(struct Carom2dWorld world, CaromBuffer buffer);

/// Ends the recording, and frees it.
CaromResult carom_2d_world_stop_recording(struct Carom2dWorld world);

/// Checks a recording, and makes a player with its own copy of it. Destroy it with `carom_2d_player_destroy`.
CaromResult carom_2d_player_create(const uint8_t *bytes, size_t length, struct Carom2dPlayer *player);

/// Destroys a player.
CaromResult carom_2d_player_destroy(struct Carom2dPlayer player);

/// Makes the recorded calls up to the next step, and takes that. The first call replaces all that is in the world, and
/// from then on nothing else may change it. `size` is `sizeof *played`.
CaromResult carom_2d_player_step(struct Carom2dPlayer player,
                                 struct Carom2dWorld world,
                                 CaromPlayed *played,
                                 size_t size);

/// Takes a player back to the start of its recording.
CaromResult carom_2d_player_start_again(struct Carom2dPlayer player);

/// Makes a world from a scene file. Pass `CAROM_ABI_VERSION`, and a UTF-8 path. `scene` may be null; if it is not,
/// destroy it with `carom_2d_scene_destroy`, as well as the world.
CaromResult carom_2d_scene_load(uint32_t abi_version,
                                const char *path,
                                struct Carom2dWorld *world,
                                struct Carom2dScene *scene);

/// As `carom_2d_scene_load`, from `length` bytes of text. Other files are relative to `folder`; if that is null,
/// the scene may open none.
CaromResult carom_2d_scene_parse(uint32_t abi_version,
                                 const char *text,
                                 size_t length,
                                 const char *folder,
                                 struct Carom2dWorld *world,
                                 struct Carom2dScene *scene);

/// Destroys a scene's names. Its world stays.
CaromResult carom_2d_scene_destroy(struct Carom2dScene scene);

/// Finds the first body with this name, or fails with `CAROM_ERROR_NOT_FOUND`. A body that the file does not name has
/// its index as its name.
CaromResult carom_2d_scene_find_body(struct Carom2dScene scene, const char *name, CaromBody *body);

/// The same for a joint.
CaromResult carom_2d_scene_find_joint(struct Carom2dScene scene, const char *name, CaromJoint *joint);

/// Reads the handles of a scene's bodies, in the order of its file, as an array.
CaromResult carom_2d_scene_read_bodies(struct Carom2dScene scene, CaromBody *bodies, size_t capacity, size_t *count);

/// Reads the name of the body at this index of the file, as an array of bytes of which the last is a zero.
CaromResult carom_2d_scene_read_name(struct Carom2dScene scene,
                                     size_t index,
                                     char *name,
                                     size_t capacity,
                                     size_t *count);

/// Reads each body that was inside a sensor when the last tick ended, in order of the bodies' keys and then of the
/// sensors', as an array. `size` is `sizeof *overlaps`.
CaromResult carom_2d_world_read_sensor_overlaps(struct Carom2dWorld world,
                                                CaromSensorOverlap *overlaps,
                                                size_t size,
                                                size_t capacity,
                                                size_t *count);

/// Destroys a smoother.
CaromResult carom_2d_smoother_destroy(struct Carom2dSmoother smoother);

/// Starts a fade for each body that a predictor's last reconciliation moved.
CaromResult carom_2d_smoother_take_corrections(struct Carom2dSmoother smoother, struct Carom2dPredictor predictor);

/// Ends every fade at once.
CaromResult carom_2d_smoother_clear(struct Carom2dSmoother smoother);

/// Destroys an interpolator.
CaromResult carom_2d_interpolator_destroy(struct Carom2dInterpolator interpolator);

/// Gets the oldest tick and the newest, or fails with `CAROM_ERROR_NOT_FOUND` if it is empty. Either may be null.
CaromResult carom_2d_interpolator_get_span(struct Carom2dInterpolator interpolator, uint64_t *oldest, uint64_t *newest);

/// Makes a copy of a world, which shares its shapes and its level, and takes the same body and joint handles. It is not
/// recorded, and captures no commands. Destroy it with `carom_2d_world_destroy`.
CaromResult carom_2d_world_clone(struct Carom2dWorld world, struct Carom2dWorld *copy);

/// Saves all of a world in a new snapshot. Destroy it with `carom_2d_snapshot_destroy`.
CaromResult carom_2d_snapshot_create(struct Carom2dWorld world, struct Carom2dSnapshot *snapshot);

/// Destroys a snapshot.
CaromResult carom_2d_snapshot_destroy(struct Carom2dSnapshot snapshot);

/// Saves a world in the memory of an earlier snapshot. It allocates only if the world has grown.
CaromResult carom_2d_snapshot_save(struct Carom2dSnapshot snapshot, struct Carom2dWorld world);

/// Takes this world, or any other, back to a snapshot. It raises no events, and forgets those of the last tick.
///
/// The body and joint handles that were good then are good again, and no others. One that was made later is stale until
/// it is given out again: the same calls give the same handles, but other calls may give it to another body.
CaromResult carom_2d_snapshot_restore(struct Carom2dSnapshot snapshot, struct Carom2dWorld world);

/// Gets the world's tick when a snapshot was saved.
CaromResult carom_2d_snapshot_get_tick(struct Carom2dSnapshot snapshot, uint64_t *tick);

/// Gets the bytes that saving or restoring a snapshot copies. Shapes, static bodies and the properties of bodies are
/// shared instead, until they are edited.
CaromResult carom_2d_snapshot_get_byte_size(struct Carom2dSnapshot snapshot, size_t *bytes);

/// Makes an empty ring for `capacity` snapshots, from 1 to 65,536. Destroy it with `carom_2d_ring_destroy`.
CaromResult carom_2d_ring_create(uint32_t capacity, struct Carom2dRing *ring);

/// Destroys a ring and its snapshots.
CaromResult carom_2d_ring_destroy(struct Carom2dRing ring);

/// Saves a world under its tick. Any snapshot of that tick or a later one is of a future that was undone, and goes.
CaromResult carom_2d_ring_save(struct Carom2dRing ring, struct Carom2dWorld world);

/// Restores the snapshot of a tick, as `carom_2d_snapshot_restore` does.
CaromResult carom_2d_ring_restore(struct Carom2dRing ring, uint64_t tick, struct Carom2dWorld world);

/// Gets the oldest tick and the newest, or fails with `CAROM_ERROR_NOT_FOUND` if it is empty. Either may be null.
CaromResult carom_2d_ring_get_span(struct Carom2dRing ring, uint64_t *oldest, uint64_t *newest);

/// Drops every snapshot of a ring.
CaromResult carom_2d_ring_clear(struct Carom2dRing ring);

/// Makes an empty history of `ticks` ticks, from 1 to 65,536. Destroy it with `carom_2d_history_destroy`.
CaromResult carom_2d_history_create(uint32_t ticks, struct Carom2dHistory *history);

/// Destroys a history.
CaromResult carom_2d_history_destroy(struct Carom2dHistory history);

/// Keeps the tick that has just been stepped. Call it after each step, before any edit.
CaromResult carom_2d_history_record(struct Carom2dHistory history, struct Carom2dWorld world);

/// Gets the ticks at which it starts and ends, or fails with `CAROM_ERROR_NOT_FOUND` if it is empty. Either may be
/// null.
CaromResult carom_2d_history_get_span(struct Carom2dHistory history, uint64_t *oldest, uint64_t *newest);

/// Starts or stops timing each step with the system's clock. It changes no result.
CaromResult carom_2d_world_set_timing(struct Carom2dWorld world, CaromBool timing);

/// Gets the times of the last tick, which are zero while timing is off. `size` is `sizeof *times`.
CaromResult carom_2d_world_get_stage_times(struct Carom2dWorld world, CaromStageTimes *times, size_t size);

/// Gets the rotation by an angle of up to 1,000,000 radians either way. Unlike C's cosine and sine, it has the same
/// bits on every platform.
CaromResult carom_2d_rotation_from_angle(float angle, struct Carom2dRot2 *rotation);

/// Gets the angle of a rotation, from -pi to pi, with the same bits on every platform.
CaromResult carom_2d_rotation_get_angle(struct Carom2dRot2 rotation, float *angle);

/// Fills in the default settings. `size` is `sizeof *def`.
CaromResult carom_2d_world_def_default(struct Carom2dWorldDef *def, size_t size);

/// Makes an empty world. Pass `CAROM_ABI_VERSION`, so that a header that does not match the library is refused.
/// Destroy the world with `carom_2d_world_destroy`.
CaromResult carom_2d_world_create(uint32_t abi_version, const struct Carom2dWorldDef *def, struct Carom2dWorld *world);

/// Gets the current settings. `size` is `sizeof *def`.
CaromResult carom_2d_world_get_settings(struct Carom2dWorld world, struct Carom2dWorldDef *def, size_t size);

/// Changes any setting but the tick rate. Start from `carom_2d_world_get_settings`. If anything changes, every body wakes.
CaromResult carom_2d_world_set_settings(struct Carom2dWorld world,
                                        const struct Carom2dWorldDef *def);

/// Changes the tick rate from the next tick on, as for slow motion. Nothing wakes, fuses keep their time in seconds,
/// and kinematic bodies still reach their targets in the next tick.
CaromResult carom_2d_world_set_tick_rate(struct Carom2dWorld world, float tick_rate);

/// Makes a box that reaches `half_extents` either way from its origin.
CaromResult carom_2d_shape_create_box(struct Carom2dVec2 half_extents, struct Carom2dShape *shape);

/// Makes a capsule along the Y axis. `half_height` leaves out the caps, and may be 0.
CaromResult carom_2d_shape_create_capsule(float radius, float half_height, struct Carom2dShape *shape);

/// Makes `original` stretched about its origin by a factor along each axis. A negative factor mirrors it. A
/// circle or capsule must be scaled alike on both axes.
CaromResult carom_2d_shape_create_scaled(struct Carom2dShape original,
                                         struct Carom2dVec2 scale,
                                         struct Carom2dShape *shape);

/// Gets a shape's kind, measures and mass properties. `size` is `sizeof *info`.
CaromResult carom_2d_shape_get_info(struct Carom2dShape shape, struct Carom2dShapeInfo *info, size_t size);

/// Gets the lowest and highest corners of a box around the shape at `pose`. It is the least such box, for a shape that
/// is not turned or has no vertices or children.
CaromResult carom_2d_shape_get_bounds(struct Carom2dShape shape,
                                      struct Carom2dPose pose,
                                      struct Carom2dVec2 *low,
                                      struct Carom2dVec2 *high);

/// Reads the corners of a polygon, counter-clockwise, or the points of a chain, as an array. Other shapes have
/// none.
CaromResult carom_2d_shape_read_vertices(struct Carom2dShape shape,
                                         struct Carom2dVec2 *vertices,
                                         size_t capacity,
                                         size_t *count);

/// Makes a disc. Destroy this and every other shape with `carom_2d_shape_destroy`.
CaromResult carom_2d_shape_create_circle(float radius, struct Carom2dShape *shape);

/// Makes the convex hull of up to 1,048,576 points, which may repeat or lie inside it. Points that span no area are
/// refused, as is a hull with more than 256 corners.
CaromResult carom_2d_shape_create_polygon(const struct Carom2dVec2 *points, size_t count, struct Carom2dShape *shape);

/// Makes all that lies within an outline of up to 4,096 points, which may be concave and of either winding, as a
/// compound of convex parts. One that has no area, or crosses itself, is refused.
CaromResult carom_2d_shape_create_outline(const struct Carom2dVec2 *points, size_t count, struct Carom2dShape *shape);

/// Makes a segment that stops bodies from both sides, for a static or kinematic body.
CaromResult carom_2d_shape_create_segment(struct Carom2dVec2 a, struct Carom2dVec2 b, struct Carom2dShape *shape);

/// Fills in an open, one-sided chain with no points. `size` is `sizeof *def`.
CaromResult carom_2d_chain_def_default(struct Carom2dChainDef *def, size_t size);

/// Makes segments that bodies slide along without catching on the joins, for a static or kinematic body. Segment `i`
/// starts at point `i`.
CaromResult carom_2d_shape_create_chain(const struct Carom2dChainDef *def, struct Carom2dShape *shape);

/// Fills in a body at rest at the origin, with no shape yet. `size` is `sizeof *def`.
CaromResult carom_2d_body_def_default(struct Carom2dBodyDef *def, size_t size, CaromBodyType body_type);

/// Adds a body to a world. `body` may be null.
CaromResult carom_2d_body_create(struct Carom2dWorld world, const struct Carom2dBodyDef *def, CaromBody *body);

/// Finds the velocities of a given speed that take a body's centre of mass through `target` within 120 s: the flatter
/// one in `arcs[0]`, and the lob in `arcs[1]`. `size` is `sizeof *arcs`.
///
/// The body's drag, lift, gravity scale and integrator count, and so does the wind, but obstacles do not: check the
/// answer with a preview.
CaromResult carom_2d_world_aim_at_speed(struct Carom2dWorld world,
                                        const struct Carom2dBodyDef *def,
                                        struct Carom2dVec2 target,
                                        float speed,
                                        struct Carom2dLaunch *arcs,
                                        size_t size);

/// Finds the velocity that takes a body's centre of mass to `target` in `time` seconds from its release, from 0.0001 to
/// 120. `size` is `sizeof *launch`.
CaromResult carom_2d_world_aim_in_time(struct Carom2dWorld world,
                                       const struct Carom2dBodyDef *def,
                                       struct Carom2dVec2 target,
                                       float time,
                                       struct Carom2dLaunch *launch,
                                       size_t size);

/// Reads the transform of every kinematic and dynamic body, in key order, as an array. `size` is `sizeof *transforms`.
CaromResult carom_2d_world_read_transforms(struct Carom2dWorld world,
                                           struct Carom2dTransform *transforms,
                                           size_t size,
                                           size_t capacity,
                                           size_t *count);

/// Reads the state of every kinematic and dynamic body, in key order, as an array. `size` is `sizeof *states`.
CaromResult carom_2d_world_read_states(struct Carom2dWorld world,
                                       struct Carom2dBodyState *states,
                                       size_t size,
                                       size_t capacity,
                                       size_t *count);

/// Gets the poses of `count` chosen bodies, in the order given. If any handle is bad, none is written.
CaromResult carom_2d_world_get_poses(struct Carom2dWorld world,
                                     const CaromBody *bodies,
                                     size_t count,
                                     struct Carom2dPose *poses);

/// Gets one body's state. `size` is `sizeof *state`.
CaromResult carom_2d_body_get_state(struct Carom2dWorld world,
                                    CaromBody body,
                                    struct Carom2dBodyState *state,
                                    size_t size);

/// Moves a body at once, without sweeping it. The pose is that of its shape's frame. A stuck body comes loose.
CaromResult carom_2d_body_set_pose(struct Carom2dWorld world, CaromBody body, struct Carom2dPose pose);

/// Sets the velocity of a kinematic or dynamic body's centre of mass.
CaromResult carom_2d_body_set_velocity(struct Carom2dWorld world, CaromBody body, struct Carom2dVec2 velocity);

/// Sets the counter-clockwise angular velocity of a kinematic or dynamic body.
CaromResult carom_2d_body_set_angular_velocity(struct Carom2dWorld world, CaromBody body, float angular_velocity);

/// Gets a body's mass. Only a dynamic body's has any effect.
CaromResult carom_2d_body_get_mass(struct Carom2dWorld world, CaromBody body, float *mass);

/// Changes a body's mass, and its inertia with it. Its velocities stay as they are.
CaromResult carom_2d_body_set_mass(struct Carom2dWorld world, CaromBody body, float mass);

/// Sets a body's fuse to run out this many seconds after the start of the next tick, up to a day. `CAROM_UNSET` puts it
/// out.
CaromResult carom_2d_body_set_fuse(struct Carom2dWorld world, CaromBody body, float seconds);

/// Gives a kinematic body the velocities that take it to `target` over the next tick, turning the shorter way. It
/// pushes and carries what it meets, ends the tick exactly there, and stops.
CaromResult carom_2d_body_move_to(struct Carom2dWorld world, CaromBody body, struct Carom2dPose target);

/// Gets what takes the place of the centre of mass and inertia of a body's shape, at its present mass.
CaromResult carom_2d_body_get_mass_override(struct Carom2dWorld world,
                                            CaromBody body,
                                            struct Carom2dMassOverride *mass_override);

/// Replaces a body's centre of mass or inertia. Its shape stays where it is, and each point keeps its velocity.
CaromResult carom_2d_body_set_mass_override(struct Carom2dWorld world,
                                            CaromBody body,
                                            struct Carom2dMassOverride mass_override);

/// Gets how a body's surface slides.
CaromResult carom_2d_body_get_surface_velocity(struct Carom2dWorld world,
                                               CaromBody body,
                                               struct Carom2dSurfaceVelocity *velocity);

/// Changes how a body's surface slides.
CaromResult carom_2d_body_set_surface_velocity(struct Carom2dWorld world,
                                               CaromBody body,
                                               struct Carom2dSurfaceVelocity velocity);

/// Fills in a character that moves like a person. `size` is `sizeof *def`.
CaromResult carom_2d_character_def_default(struct Carom2dCharacterDef *def, size_t size);

/// Moves a kinematic, convex body during the next tick, by `before->velocity` as far as the world allows. Call it once
/// before each step, after the platforms have been given their velocities.
///
/// `def` may be null. `after` may be `before`, and `size` is `sizeof *after`. `list` gets the hits.
CaromResult carom_2d_character_move(struct Carom2dWorld world,
                                    CaromBody body,
                                    const struct Carom2dCharacterDef *def,
                                    const struct Carom2dCharacterState *before,
                                    struct Carom2dCharacterState *after,
                                    size_t size,
                                    struct Carom2dHitList list);

/// Works out the move of `carom_2d_character_move`, and keeps it in `list` for `carom_2d_character_drive`. It only
/// reads the world, so a game can try moves, or plan on many threads with a list for each. Characters that are planned
/// together do not see each other's plans, and may end the tick overlapping.
CaromResult carom_2d_character_plan(struct Carom2dWorld world,
                                    CaromBody body,
                                    const struct Carom2dCharacterDef *def,
                                    const struct Carom2dCharacterState *before,
                                    struct Carom2dCharacterState *after,
                                    size_t size,
                                    struct Carom2dHitList list);

/// Reads what a character touched in the last move that was given `list`, in order, as an array. `size` is
/// `sizeof *hits`.
CaromResult carom_2d_hit_list_read_move(struct Carom2dHitList list,
                                        struct Carom2dCharacterHit *hits,
                                        size_t size,
                                        size_t capacity,
                                        size_t *count);

/// Fills in a rule that matches any hit. `size` is `sizeof *rule`.
CaromResult carom_2d_character_rule_default(struct Carom2dCharacterRule *rule, size_t size);

/// Fills in the state of a character at rest in the air. `size` is `sizeof *state`.
CaromResult carom_2d_character_state_default(struct Carom2dCharacterState *state, size_t size);

/// Fills in a child at the compound's origin, with no shape yet. `size` is `sizeof *child`.
CaromResult carom_2d_child_default(struct Carom2dChild *child, size_t size);

/// Makes a shape of up to 65,536 others, which may overlap. Events name a child by its index in `children`.
CaromResult carom_2d_shape_create_compound(const struct Carom2dChild *children,
                                           size_t count,
                                           struct Carom2dShape *shape);

/// Gets a child of a compound, counting those of each nested compound in its place. The child's `shape` is a new
/// handle: destroy it with `carom_2d_shape_destroy`. `size` is `sizeof *child`.
CaromResult carom_2d_shape_share_child(struct Carom2dShape shape,
                                       size_t index,
                                       struct Carom2dChild *child,
                                       size_t size);

/// Reads a body's lasting contacts, awake or asleep, in order of the other bodies' keys, as an array. `size` is
/// `sizeof *contacts`.
CaromResult carom_2d_body_read_contacts(struct Carom2dWorld world,
                                        CaromBody body,
                                        struct Carom2dContact *contacts,
                                        size_t size,
                                        size_t capacity,
                                        size_t *count);

/// Starts the monitor that raises `CAROM_EVENT_ENERGY_OUT_OF_BAND`, or stops it if `monitor` is null. It changes no
/// result.
CaromResult carom_2d_world_set_energy_monitor(struct Carom2dWorld world, const CaromEnergyMonitor *monitor);

/// Gets the monitor's settings, or fails with `CAROM_ERROR_NOT_FOUND` if it is off. `size` is `sizeof *monitor`.
CaromResult carom_2d_world_get_energy_monitor(struct Carom2dWorld world, CaromEnergyMonitor *monitor, size_t size);

/// Measures the deepest overlap of the pairs that the last tick kept: a dynamic `body` is `depth` inside `other`. With
/// no overlap all three are zero. `body` and `other` may be null.
CaromResult carom_2d_world_get_deepest_overlap(struct Carom2dWorld world,
                                               float *depth,
                                               CaromBody *body,
                                               CaromBody *other);

/// Fills in a drawing of everything. `size` is `sizeof *options`.
CaromResult carom_2d_draw_options_default(struct Carom2dDrawOptions *options, size_t size);

/// Reads a drawing of the world as an array of lines, in no order. Each call draws afresh. `options` may be null, and
/// `size` is `sizeof *lines`.
CaromResult carom_2d_world_read_debug_lines(struct Carom2dWorld world,
                                            const struct Carom2dDrawOptions *options,
                                            struct Carom2dDebugLine *lines,
                                            size_t size,
                                            size_t capacity,
                                            size_t *count);

/// Reads the events of the last tick, in order of time, as an array. They stay until the next step. `size` is
/// `sizeof *events`.
CaromResult carom_2d_world_read_events(struct Carom2dWorld world,
                                       struct Carom2dEvent *events,
                                       size_t size,
                                       size_t capacity,
                                       size_t *count);

/// Gets how gravity and the air act on a body. `size` is `sizeof *flight`.
CaromResult carom_2d_body_get_flight(struct Carom2dWorld world, CaromBody body, CaromFlight *flight, size_t size);

/// Changes how gravity and the air act on a body.
CaromResult carom_2d_body_set_flight(struct Carom2dWorld world, CaromBody body, const CaromFlight *flight);

/// Gets the gravity that a body falls by, before its `gravity_scale`, and whether that is its own and not the world's.
/// `is_own` may be null.
CaromResult carom_2d_body_get_gravity(struct Carom2dWorld world,
                                      CaromBody body,
                                      struct Carom2dVec2 *gravity,
                                      CaromBool *is_own);

/// Gives a body its own gravity, in place of the world's. Null gives it the world's again.
CaromResult carom_2d_body_set_gravity(struct Carom2dWorld world, CaromBody body, const struct Carom2dVec2 *gravity);

/// Adds a force that acts through the centre of mass for the whole of the next tick. Like the other `apply` calls, it
/// takes world axes, needs a dynamic body, and wakes it.
CaromResult carom_2d_body_apply_force(struct Carom2dWorld world, CaromBody body, struct Carom2dVec2 force);

/// Adds a force that acts at a point of the world for the next tick. Its torque is taken from where the body is now.
CaromResult carom_2d_body_apply_force_at(struct Carom2dWorld world,
                                         CaromBody body,
                                         struct Carom2dVec2 force,
                                         struct Carom2dVec2 point);

/// Adds a torque that acts for the whole of the next tick.
CaromResult carom_2d_body_apply_torque(struct Carom2dWorld world, CaromBody body, float torque);

/// Changes the momentum at once, by an impulse through the centre of mass.
CaromResult carom_2d_body_apply_impulse(struct Carom2dWorld world, CaromBody body, struct Carom2dVec2 impulse);

/// Applies an impulse at a point of the world.
CaromResult carom_2d_body_apply_impulse_at(struct Carom2dWorld world,
                                           CaromBody body,
                                           struct Carom2dVec2 impulse,
                                           struct Carom2dVec2 point);

/// Changes the angular momentum at once.
CaromResult carom_2d_body_apply_angular_impulse(struct Carom2dWorld world, CaromBody body, float impulse);

/// Makes an empty interpolator. Destroy it with `carom_2d_interpolator_destroy`.
CaromResult carom_2d_interpolator_create(const CaromInterpolatorDef *def, struct Carom2dInterpolator *interpolator);

/// Takes the motions of a tick, which may come late or in parts. A body's first motion for a tick stands. When the
/// buffer is full, the oldest tick goes.
CaromResult carom_2d_interpolator_push(struct Carom2dInterpolator interpolator,
                                       uint64_t tick,
                                       const struct Carom2dMotion *motions,
                                       size_t count);

/// Gets a body's motion when `tick` ticks and a `fraction` of the next had passed. It fails with
/// `CAROM_ERROR_NOT_FOUND` if none has come for it from then or earlier.
CaromResult carom_2d_interpolator_sample(struct Carom2dInterpolator interpolator,
                                         uint64_t key,
                                         uint64_t tick,
                                         float fraction,
                                         struct Carom2dMotion *motion);

/// Reads the same for each body of the last tick that is not after that time, in key order, as an array.
CaromResult carom_2d_interpolator_read_motions(struct Carom2dInterpolator interpolator,
                                               uint64_t tick,
                                               float fraction,
                                               struct Carom2dMotion *motions,
                                               size_t capacity,
                                               size_t *count);

/// Fills in a weld to the world at the origin, with no body yet. `size` is `sizeof *def`.
CaromResult carom_2d_joint_def_default(struct Carom2dJointDef *def, size_t size);

/// Joins two bodies, or a body and the world. The joint acts while one of them is dynamic and neither is stuck or
/// disabled. `joint` may be null.
CaromResult carom_2d_joint_create(struct Carom2dWorld world, const struct Carom2dJointDef *def, CaromJoint *joint);

/// Gets a definition that would make a joint again, with its key and its `frames`. `size` is `sizeof *def`.
CaromResult carom_2d_joint_get_def(struct Carom2dWorld world,
                                   CaromJoint joint,
                                   struct Carom2dJointDef *def,
                                   size_t size);

/// Gets a joint's frames, positions, speeds and reactions. `size` is `sizeof *state`.
CaromResult carom_2d_joint_get_state(struct Carom2dWorld world,
                                     CaromJoint joint,
                                     struct Carom2dJointState *state,
                                     size_t size);

/// Changes the force and the torque that break a joint. Either may be `CAROM_UNSET`.
CaromResult carom_2d_joint_set_breaking(struct Carom2dWorld world, CaromJoint joint, float force, float torque);

/// Gets what a joint allows.
CaromResult carom_2d_joint_get_kind(struct Carom2dWorld world, CaromJoint joint, struct Carom2dJointKind *kind);

/// Changes what a joint allows, such as its limits or its motor's speed. Its frames stay as they are. If anything
/// changes, its bodies wake.
CaromResult carom_2d_joint_set_kind(struct Carom2dWorld world, CaromJoint joint, struct Carom2dJointKind kind);

/// Gets a body's own surface. `size` is `sizeof *surface`.
CaromResult carom_2d_body_get_surface(struct Carom2dWorld world, CaromBody body, CaromSurface *surface, size_t size);

/// Changes a body's own surface, which it uses while it has no named material.
CaromResult carom_2d_body_set_surface(struct Carom2dWorld world, CaromBody body, const CaromSurface *surface);

/// Adds a named material, for bodies and for the segments of chains. A world holds up to 4,096. `material` may
/// be null.
CaromResult carom_2d_material_create(struct Carom2dWorld world,
                                     const char *name,
                                     const CaromSurface *surface,
                                     CaromMaterial *material);

/// Gets a material's surface. `size` is `sizeof *surface`.
CaromResult carom_2d_material_get_surface(struct Carom2dWorld world,
                                          CaromMaterial material,
                                          CaromSurface *surface,
                                          size_t size);

/// Changes a material. Every body wakes.
CaromResult carom_2d_material_set_surface(struct Carom2dWorld world,
                                          CaromMaterial material,
                                          const CaromSurface *surface);

/// Makes a pair of materials use the values of `surface` as they are, instead of combining their own. Null undoes that.
/// Every body wakes.
CaromResult carom_2d_material_set_pair(struct Carom2dWorld world,
                                       CaromMaterial a,
                                       CaromMaterial b,
                                       const CaromSurface *surface);

/// Gets the pose of the shape's frame, which is what a game draws.
CaromResult carom_2d_motion_get_pose(const struct Carom2dMotion *motion, struct Carom2dPose *pose);

/// Gets a body's motion at a share of the last tick, from 0 at its start to 1 at its end, which is now. It follows the
/// real path, so a projectile that is drawn with it touches the wall instead of cutting the corner.
///
/// A body that the last tick did not move gives its present motion, as do all after a restore.
CaromResult carom_2d_body_sample(struct Carom2dWorld world,
                                 CaromBody body,
                                 float fraction,
                                 struct Carom2dMotion *motion);

/// Reads the same for every kinematic and dynamic body, in key order, as an array.
CaromResult carom_2d_world_read_motions(struct Carom2dWorld world,
                                        float fraction,
                                        struct Carom2dMotion *motions,
                                        size_t capacity,
                                        size_t *count);

/// Gives a kinematic or dynamic body a motion at once, such as a server's. `key` and `local_center` are not used. A
/// stuck body comes loose, and one that is to sleep does so if it can.
CaromResult carom_2d_body_set_motion(struct Carom2dWorld world, CaromBody body, const struct Carom2dMotion *motion);

/// Makes `past`, a spare world, what the recorded one was when `tick` ticks and a `fraction` of the next had passed.
/// Any number of casts and overlaps can then be put to it. It has the bodies that were there then, with their handles
/// and keys.
CaromResult carom_2d_history_rewind(struct Carom2dHistory history,
                                    uint64_t tick,
                                    float fraction,
                                    struct Carom2dWorld past);

/// Fills in a rule for a shape that is solid from above. `size` is `sizeof *rule`.
CaromResult carom_2d_one_way_default(struct Carom2dOneWay *rule, size_t size);

/// Makes `original` solid from one side. For a compound, each child that has no rule gets this one. `rule` may be null.
CaromResult carom_2d_shape_create_one_way(struct Carom2dShape original,
                                          const struct Carom2dOneWay *rule,
                                          struct Carom2dShape *shape);

/// Gets a shape's rule, or fails with `CAROM_ERROR_NOT_FOUND` if it has none. A compound's children have their own.
/// `size` is `sizeof *rule`.
CaromResult carom_2d_shape_get_one_way(struct Carom2dShape shape, struct Carom2dOneWay *rule, size_t size);

/// Makes a writer that has sent nothing. `def` may be null. Destroy it with `carom_2d_packet_writer_destroy`.
CaromResult carom_2d_packet_writer_create(const CaromPacketWriterDef *def, struct Carom2dPacketWriter *writer);

/// Writes the packet for up to 65,536 bodies, in any order, to a buffer. `tick` must be later than the last packet's. A
/// body that is as it was in the acknowledged packet takes no room. To keep under a size, pass fewer bodies.
CaromResult carom_2d_packet_writer_write(struct Carom2dPacketWriter writer,
                                         uint64_t tick,
                                         const struct Carom2dMotion *motions,
                                         size_t count,
                                         CaromBuffer buffer);

/// Reads the motion of every body in a reader's last packet, changed or not, in key order, as an array.
CaromResult carom_2d_packet_reader_read_motions(struct Carom2dPacketReader reader,
                                                struct Carom2dMotion *motions,
                                                size_t capacity,
                                                size_t *count);

/// Makes a predictor that starts from the world as it is, and takes over its capture of commands. `def` may be null.
/// Destroy it with `carom_2d_predictor_destroy`.
CaromResult carom_2d_predictor_create(struct Carom2dWorld world,
                                      const CaromPredictorDef *def,
                                      struct Carom2dPredictor *predictor);

/// Takes the server's motions of some bodies at a tick. `receipt` may be null.
CaromResult carom_2d_predictor_receive_motions(struct Carom2dPredictor predictor,
                                               uint64_t tick,
                                               const struct Carom2dMotion *motions,
                                               size_t count,
                                               CaromReceipt *receipt);

/// Reads the events that the last step or reconciliation has something to say of, as an array: see
/// `carom_2d_predictor_read_statuses`. Each is given as new once, and later as confirmed or cancelled, with the same
/// `id`. `size` is `sizeof *events`.
CaromResult carom_2d_predictor_read_events(struct Carom2dPredictor predictor,
                                           struct Carom2dEvent *events,
                                           size_t size,
                                           size_t capacity,
                                           size_t *count);

/// Reads the bodies that the last reconciliation moved, in key order, as an array.
CaromResult carom_2d_predictor_read_corrections(struct Carom2dPredictor predictor,
                                                struct Carom2dCorrection *corrections,
                                                size_t capacity,
                                                size_t *count);

/// Finds what would happen if this dynamic body were added now, and keeps that as result 0. `options` may be null.
///
/// The world is only read, so many threads may preview at once. Kinematic bodies keep their velocities, and dynamic
/// ones are held where they are. A run that fails leaves no results.
CaromResult carom_2d_preview_run(struct Carom2dPreview preview,
                                 struct Carom2dWorld world,
                                 const struct Carom2dBodyDef *def,
                                 const CaromPreviewOptions *options);

/// Previews up to 1,048,576 throws, each on its own, and keeps a result for each under its index.
CaromResult carom_2d_preview_run_batch(struct Carom2dPreview preview,
                                       struct Carom2dWorld world,
                                       const struct Carom2dBodyDef *throws,
                                       size_t count,
                                       const CaromPreviewOptions *options);

/// Gets where, when and why a result ended. `size` is `sizeof *summary`.
CaromResult carom_2d_preview_get_summary(struct Carom2dPreview preview,
                                         size_t index,
                                         struct Carom2dPreviewSummary *summary,
                                         size_t size);

/// Reads a result's path as an array: the pose of the shape's frame at the start, and then after each tick, up to the
/// one in which the preview ended.
CaromResult carom_2d_preview_read_path(struct Carom2dPreview preview,
                                       size_t index,
                                       struct Carom2dPose *poses,
                                       size_t capacity,
                                       size_t *count);

/// Reads a result's events as an array, as the live world would report them. The thrown body has no handle yet, so
/// `CAROM_BODY_NONE` stands for it. `size` is `sizeof *events`.
CaromResult carom_2d_preview_read_events(struct Carom2dPreview preview,
                                         size_t index,
                                         struct Carom2dEvent *events,
                                         size_t size,
                                         size_t capacity,
                                         size_t *count);

/// Reads the time of each of a result's events, in seconds from the start of the preview, as an array.
CaromResult carom_2d_preview_read_event_times(struct Carom2dPreview preview,
                                              size_t index,
                                              float *times,
                                              size_t capacity,
                                              size_t *count);

/// Writes the first hit of each of `count` rays to `hits`. `size` is `sizeof *hits`. A refused ray ends the batch.
///
/// Like every query, it only reads the world, sees all edits made since the last step, and takes a null `filter` for
/// the default. Of hits at the same distance it gives the one with the lowest key, child and segment.
CaromResult carom_2d_world_cast_rays(struct Carom2dWorld world,
                                     const struct Carom2dRay *rays,
                                     size_t count,
                                     const CaromQueryFilter *filter,
                                     struct Carom2dHit *hits,
                                     size_t size);

/// Finds whether a ray hits anything.
CaromResult carom_2d_world_cast_ray_any(struct Carom2dWorld world,
                                        const struct Carom2dRay *query,
                                        const CaromQueryFilter *filter,
                                        CaromBool *found);

/// Fills `list` with all that a ray hits, nearest first.
CaromResult carom_2d_world_cast_ray_all(struct Carom2dWorld world,
                                        const struct Carom2dRay *query,
                                        const CaromQueryFilter *filter,
                                        struct Carom2dHitList list);

/// Writes the first hit of each of `count` moving shapes to `hits`. `size` is `sizeof *hits`.
CaromResult carom_2d_world_cast_shapes(struct Carom2dWorld world,
                                       const struct Carom2dShapeCast *casts,
                                       size_t count,
                                       const CaromQueryFilter *filter,
                                       struct Carom2dHit *hits,
                                       size_t size);

/// Finds whether a moving shape touches anything.
CaromResult carom_2d_world_cast_shape_any(struct Carom2dWorld world,
                                          const struct Carom2dShapeCast *query,
                                          const CaromQueryFilter *filter,
                                          CaromBool *found);

/// Fills `list` with the first touch of each part that a moving shape meets, nearest first.
CaromResult carom_2d_world_cast_shape_all(struct Carom2dWorld world,
                                          const struct Carom2dShapeCast *query,
                                          const CaromQueryFilter *filter,
                                          struct Carom2dHitList list);

/// Writes to `hits`, for each of `count` probes, the part that it overlaps most deeply, or else the nearest within its
/// margin. `size` is `sizeof *hits`.
CaromResult carom_2d_world_find_closest(struct Carom2dWorld world,
                                        const struct Carom2dProbe *probes,
                                        size_t count,
                                        const CaromQueryFilter *filter,
                                        struct Carom2dHit *hits,
                                        size_t size);

/// Finds whether anything overlaps a probe, or is within its margin.
CaromResult carom_2d_world_overlap_any(struct Carom2dWorld world,
                                       const struct Carom2dProbe *query,
                                       const CaromQueryFilter *filter,
                                       CaromBool *found);

/// Fills `list` with each part that overlaps a probe or is within its margin, deepest first.
CaromResult carom_2d_world_overlap_all(struct Carom2dWorld world,
                                       const struct Carom2dProbe *query,
                                       const CaromQueryFilter *filter,
                                       struct Carom2dHitList list);

/// As `carom_2d_world_find_closest`, for one probe and one body, whatever its layers or type. `size` is `sizeof *hit`.
CaromResult carom_2d_body_find_closest(struct Carom2dWorld world,
                                       CaromBody body,
                                       const struct Carom2dProbe *probe,
                                       struct Carom2dHit *hit,
                                       size_t size);

/// Reads the hits of the last query that filled `list`, as an array. `size` is `sizeof *hits`.
CaromResult carom_2d_hit_list_read(struct Carom2dHitList list,
                                   struct Carom2dHit *hits,
                                   size_t size,
                                   size_t capacity,
                                   size_t *count);

/// Makes a smoother with nothing to hide. `def` may be null. Destroy it with `carom_2d_smoother_destroy`.
CaromResult carom_2d_smoother_create(const CaromSmootherDef *def, struct Carom2dSmoother *smoother);

/// Takes a body's motions just before and after a correction. One that comes during a fade goes on from what is shown.
CaromResult carom_2d_smoother_correct(struct Carom2dSmoother smoother,
                                      const struct Carom2dMotion *before,
                                      const struct Carom2dMotion *after);

/// Lets the seconds of one frame pass.
CaromResult carom_2d_smoother_advance(struct Carom2dSmoother smoother, float seconds);

/// Changes each of `count` true motions, in place, to the one to draw.
CaromResult carom_2d_smoother_apply(struct Carom2dSmoother smoother, struct Carom2dMotion *motions, size_t count);

/// As `carom_2d_rotation_from_angle`, in Q32.32.
CaromResult carom_2d_raw_rotation_from_angle(CaromRaw angle, struct Carom2dRawRot2 *rotation);

/// As `carom_2d_rotation_get_angle`, in Q32.32.
CaromResult carom_2d_raw_rotation_get_angle(struct Carom2dRawRot2 rotation, CaromRaw *angle);

/// As `carom_2d_world_def_default`, in Q32.32.
CaromResult carom_2d_raw_world_def_default(struct Carom2dRawWorldDef *def, size_t size);

/// As `carom_2d_world_create`, in Q32.32.
CaromResult carom_2d_raw_world_create(uint32_t abi_version,
                                      const struct Carom2dRawWorldDef *def,
                                      struct Carom2dWorld *world);

/// As `carom_2d_world_get_settings`, in Q32.32.
CaromResult carom_2d_raw_world_get_settings(struct Carom2dWorld world, struct Carom2dRawWorldDef *def, size_t size);

/// As `carom_2d_world_set_settings`, in Q32.32.
CaromResult carom_2d_raw_world_set_settings(struct Carom2dWorld world, const struct Carom2dRawWorldDef *def);

/// As `carom_2d_world_set_tick_rate`, in Q32.32.
CaromResult carom_2d_raw_world_set_tick_rate(struct Carom2dWorld world, CaromRaw tick_rate);

/// As `carom_2d_shape_create_box`, in Q32.32.
CaromResult carom_2d_raw_shape_create_box(struct Carom2dRawVec2 half_extents, struct Carom2dShape *shape);

/// As `carom_2d_shape_create_capsule`, in Q32.32.
CaromResult carom_2d_raw_shape_create_capsule(CaromRaw radius, CaromRaw half_height, struct Carom2dShape *shape);

/// As `carom_2d_shape_create_scaled`, in Q32.32.
CaromResult carom_2d_raw_shape_create_scaled(struct Carom2dShape original,
                                             struct Carom2dRawVec2 scale,
                                             struct Carom2dShape *shape);

/// As `carom_2d_shape_get_info`, in Q32.32.
CaromResult carom_2d_raw_shape_get_info(struct Carom2dShape shape, struct Carom2dRawShapeInfo *info, size_t size);

/// As `carom_2d_shape_get_bounds`, in Q32.32.
CaromResult carom_2d_raw_shape_get_bounds(struct Carom2dShape shape,
                                          struct Carom2dRawPose pose,
                                          struct Carom2dRawVec2 *low,
                                          struct Carom2dRawVec2 *high);

/// As `carom_2d_shape_read_vertices`, in Q32.32.
CaromResult carom_2d_raw_shape_read_vertices(struct Carom2dShape shape,
                                             struct Carom2dRawVec2 *vertices,
                                             size_t capacity,
                                             size_t *count);

/// As `carom_2d_shape_create_circle`, in Q32.32.
CaromResult carom_2d_raw_shape_create_circle(CaromRaw radius, struct Carom2dShape *shape);

/// As `carom_2d_shape_create_polygon`, in Q32.32.
CaromResult carom_2d_raw_shape_create_polygon(const struct Carom2dRawVec2 *points,
                                              size_t count,
                                              struct Carom2dShape *shape);

/// As `carom_2d_shape_create_outline`, in Q32.32.
CaromResult carom_2d_raw_shape_create_outline(const struct Carom2dRawVec2 *points,
                                              size_t count,
                                              struct Carom2dShape *shape);

/// As `carom_2d_shape_create_segment`, in Q32.32.
CaromResult carom_2d_raw_shape_create_segment(struct Carom2dRawVec2 a,
                                              struct Carom2dRawVec2 b,
                                              struct Carom2dShape *shape);

/// As `carom_2d_chain_def_default`, in Q32.32.
CaromResult carom_2d_raw_chain_def_default(struct Carom2dRawChainDef *def, size_t size);

/// As `carom_2d_shape_create_chain`, in Q32.32.
CaromResult carom_2d_raw_shape_create_chain(const struct Carom2dRawChainDef *def, struct Carom2dShape *shape);

/// As `carom_2d_body_def_default`, in Q32.32.
CaromResult carom_2d_raw_body_def_default(struct Carom2dRawBodyDef *def, size_t size, CaromBodyType body_type);

/// As `carom_2d_body_create`, in Q32.32.
CaromResult carom_2d_raw_body_create(struct Carom2dWorld world, const struct Carom2dRawBodyDef *def, CaromBody *body);

/// As `carom_2d_world_aim_at_speed`, in Q32.32.
CaromResult carom_2d_raw_world_aim_at_speed(struct Carom2dWorld world,
                                            const struct Carom2dRawBodyDef *def,
                                            struct Carom2dRawVec2 target,
                                            CaromRaw speed,
                                            struct Carom2dRawLaunch *arcs,
                                            size_t size);

/// As `carom_2d_world_aim_in_time`, in Q32.32.
CaromResult carom_2d_raw_world_aim_in_time(struct Carom2dWorld world,
                                           const struct Carom2dRawBodyDef *def,
                                           struct Carom2dRawVec2 target,
                                           CaromRaw time,
                                           struct Carom2dRawLaunch *launch,
                                           size_t size);

/// As `carom_2d_world_read_transforms`, in Q32.32.
CaromResult carom_2d_raw_world_read_transforms(struct Carom2dWorld world,
                                               struct Carom2dRawTransform *transforms,
                                               size_t size,
                                               size_t capacity,
                                               size_t *count);

/// As `carom_2d_world_read_states`, in Q32.32.
CaromResult carom_2d_raw_world_read_states(struct Carom2dWorld world,
                                           struct Carom2dRawBodyState *states,
                                           size_t size,
                                           size_t capacity,
                                           size_t *count);

/// As `carom_2d_world_get_poses`, in Q32.32.
CaromResult carom_2d_raw_world_get_poses(struct Carom2dWorld world,
                                         const CaromBody *bodies,
                                         size_t count,
                                         struct Carom2dRawPose *poses);

/// As `carom_2d_body_get_state`, in Q32.32.
CaromResult carom_2d_raw_body_get_state(struct Carom2dWorld world,
                                        CaromBody body,
                                        struct Carom2dRawBodyState *state,
                                        size_t size);

/// As `carom_2d_body_set_pose`, in Q32.32.
CaromResult carom_2d_raw_body_set_pose(struct Carom2dWorld world, CaromBody body, struct Carom2dRawPose pose);

/// As `carom_2d_body_set_velocity`, in Q32.32.
CaromResult carom_2d_raw_body_set_velocity(struct Carom2dWorld world, CaromBody body, struct Carom2dRawVec2 velocity);

/// As `carom_2d_body_set_angular_velocity`, in Q32.32.
CaromResult carom_2d_raw_body_set_angular_velocity(struct Carom2dWorld world,
                                                   CaromBody body,
                                                   CaromRaw angular_velocity);

/// As `carom_2d_body_get_mass`, in Q32.32.
CaromResult carom_2d_raw_body_get_mass(struct Carom2dWorld world, CaromBody body, CaromRaw *mass);

/// As `carom_2d_body_set_mass`, in Q32.32.
CaromResult carom_2d_raw_body_set_mass(struct Carom2dWorld world, CaromBody body, CaromRaw mass);

/// As `carom_2d_body_set_fuse`, in Q32.32.
CaromResult carom_2d_raw_body_set_fuse(struct Carom2dWorld world, CaromBody body, CaromRaw seconds);

/// As `carom_2d_body_move_to`, in Q32.32.
CaromResult carom_2d_raw_body_move_to(struct Carom2dWorld world, CaromBody body, struct Carom2dRawPose target);

/// As `carom_2d_body_get_mass_override`, in Q32.32.
CaromResult carom_2d_raw_body_get_mass_override(struct Carom2dWorld world,
                                                CaromBody body,
                                                struct Carom2dRawMassOverride *mass_override);

/// As `carom_2d_body_set_mass_override`, in Q32.32.
CaromResult carom_2d_raw_body_set_mass_override(struct Carom2dWorld world,
                                                CaromBody body,
                                                struct Carom2dRawMassOverride mass_override);

/// As `carom_2d_body_get_surface_velocity`, in Q32.32.
CaromResult carom_2d_raw_body_get_surface_velocity(struct Carom2dWorld world,
                                                   CaromBody body,
                                                   struct Carom2dRawSurfaceVelocity *velocity);

/// As `carom_2d_body_set_surface_velocity`, in Q32.32.
CaromResult carom_2d_raw_body_set_surface_velocity(struct Carom2dWorld world,
                                                   CaromBody body,
                                                   struct Carom2dRawSurfaceVelocity velocity);

/// As `carom_2d_character_def_default`, in Q32.32.
CaromResult carom_2d_raw_character_def_default(struct Carom2dRawCharacterDef *def, size_t size);

/// As `carom_2d_character_move`, in Q32.32.
CaromResult carom_2d_raw_character_move(struct Carom2dWorld world,
                                        CaromBody body,
                                        const struct Carom2dRawCharacterDef *def,
                                        const struct Carom2dRawCharacterState *before,
                                        struct Carom2dRawCharacterState *after,
                                        size_t size,
                                        struct Carom2dHitList list);

/// As `carom_2d_character_plan`, in Q32.32.
CaromResult carom_2d_raw_character_plan(struct Carom2dWorld world,
                                        CaromBody body,
                                        const struct Carom2dRawCharacterDef *def,
                                        const struct Carom2dRawCharacterState *before,
                                        struct Carom2dRawCharacterState *after,
                                        size_t size,
                                        struct Carom2dHitList list);

/// As `carom_2d_hit_list_read_move`, in Q32.32.
CaromResult carom_2d_raw_hit_list_read_move(struct Carom2dHitList list,
                                            struct Carom2dRawCharacterHit *hits,
                                            size_t size,
                                            size_t capacity,
                                            size_t *count);

/// As `carom_2d_character_rule_default`, in Q32.32.
CaromResult carom_2d_raw_character_rule_default(struct Carom2dRawCharacterRule *rule, size_t size);

/// As `carom_2d_character_state_default`, in Q32.32.
CaromResult carom_2d_raw_character_state_default(struct Carom2dRawCharacterState *state, size_t size);

/// As `carom_2d_child_default`, in Q32.32.
CaromResult carom_2d_raw_child_default(struct Carom2dRawChild *child, size_t size);

/// As `carom_2d_shape_create_compound`, in Q32.32.
CaromResult carom_2d_raw_shape_create_compound(const struct Carom2dRawChild *children,
                                               size_t count,
                                               struct Carom2dShape *shape);

/// As `carom_2d_shape_share_child`, in Q32.32.
CaromResult carom_2d_raw_shape_share_child(struct Carom2dShape shape,
                                           size_t index,
                                           struct Carom2dRawChild *child,
                                           size_t size);

/// As `carom_2d_body_read_contacts`, in Q32.32.
CaromResult carom_2d_raw_body_read_contacts(struct Carom2dWorld world,
                                            CaromBody body,
                                            struct Carom2dRawContact *contacts,
                                            size_t size,
                                            size_t capacity,
                                            size_t *count);

/// As `carom_2d_world_set_energy_monitor`, in Q32.32.
CaromResult carom_2d_raw_world_set_energy_monitor(struct Carom2dWorld world, const CaromRawEnergyMonitor *monitor);

/// As `carom_2d_world_get_energy_monitor`, in Q32.32.
CaromResult carom_2d_raw_world_get_energy_monitor(struct Carom2dWorld world,
                                                  CaromRawEnergyMonitor *monitor,
                                                  size_t size);

/// As `carom_2d_world_get_deepest_overlap`, in Q32.32.
CaromResult carom_2d_raw_world_get_deepest_overlap(struct Carom2dWorld world,
                                                   CaromRaw *depth,
                                                   CaromBody *body,
                                                   CaromBody *other);

/// As `carom_2d_draw_options_default`, in Q32.32.
CaromResult carom_2d_raw_draw_options_default(struct Carom2dRawDrawOptions *options, size_t size);

/// As `carom_2d_world_read_debug_lines`, in Q32.32.
CaromResult carom_2d_raw_world_read_debug_lines(struct Carom2dWorld world,
                                                const struct Carom2dRawDrawOptions *options,
                                                struct Carom2dRawDebugLine *lines,
                                                size_t size,
                                                size_t capacity,
                                                size_t *count);

/// As `carom_2d_world_read_events`, in Q32.32.
CaromResult carom_2d_raw_world_read_events(struct Carom2dWorld world,
                                           struct Carom2dRawEvent *events,
                                           size_t size,
                                           size_t capacity,
                                           size_t *count);

/// As `carom_2d_body_get_flight`, in Q32.32.
CaromResult carom_2d_raw_body_get_flight(struct Carom2dWorld world,
                                         CaromBody body,
                                         CaromRawFlight *flight,
                                         size_t size);

/// As `carom_2d_body_set_flight`, in Q32.32.
CaromResult carom_2d_raw_body_set_flight(struct Carom2dWorld world, CaromBody body, const CaromRawFlight *flight);

/// As `carom_2d_body_get_gravity`, in Q32.32.
CaromResult carom_2d_raw_body_get_gravity(struct Carom2dWorld world,
                                          CaromBody body,
                                          struct Carom2dRawVec2 *gravity,
                                          CaromBool *is_own);

/// As `carom_2d_body_set_gravity`, in Q32.32.
CaromResult carom_2d_raw_body_set_gravity(struct Carom2dWorld world,
                                          CaromBody body,
                                          const struct Carom2dRawVec2 *gravity);

/// As `carom_2d_body_apply_force`, in Q32.32.
CaromResult carom_2d_raw_body_apply_force(struct Carom2dWorld world, CaromBody body, struct Carom2dRawVec2 force);

/// As `carom_2d_body_apply_force_at`, in Q32.32.
CaromResult carom_2d_raw_body_apply_force_at(struct Carom2dWorld world,
                                             CaromBody body,
                                             struct Carom2dRawVec2 force,
                                             struct Carom2dRawVec2 point);

/// As `carom_2d_body_apply_torque`, in Q32.32.
CaromResult carom_2d_raw_body_apply_torque(struct Carom2dWorld world, CaromBody body, CaromRaw torque);

/// As `carom_2d_body_apply_impulse`, in Q32.32.
CaromResult carom_2d_raw_body_apply_impulse(struct Carom2dWorld world, CaromBody body, struct Carom2dRawVec2 impulse);

/// As `carom_2d_body_apply_impulse_at`, in Q32.32.
CaromResult carom_2d_raw_body_apply_impulse_at(struct Carom2dWorld world,
                                               CaromBody body,
                                               struct Carom2dRawVec2 impulse,
                                               struct Carom2dRawVec2 point);

/// As `carom_2d_body_apply_angular_impulse`, in Q32.32.
CaromResult carom_2d_raw_body_apply_angular_impulse(struct Carom2dWorld world, CaromBody body, CaromRaw impulse);

/// As `carom_2d_interpolator_create`, in Q32.32.
CaromResult carom_2d_raw_interpolator_create(const CaromRawInterpolatorDef *def,
                                             struct Carom2dInterpolator *interpolator);

/// As `carom_2d_interpolator_push`, in Q32.32.
CaromResult carom_2d_raw_interpolator_push(struct Carom2dInterpolator interpolator,
                                           uint64_t tick,
                                           const struct Carom2dRawMotion *motions,
                                           size_t count);

/// As `carom_2d_interpolator_sample`, in Q32.32.
CaromResult carom_2d_raw_interpolator_sample(struct Carom2dInterpolator interpolator,
                                             uint64_t key,
                                             uint64_t tick,
                                             CaromRaw fraction,
                                             struct Carom2dRawMotion *motion);

/// As `carom_2d_interpolator_read_motions`, in Q32.32.
CaromResult carom_2d_raw_interpolator_read_motions(struct Carom2dInterpolator interpolator,
                                                   uint64_t tick,
                                                   CaromRaw fraction,
                                                   struct Carom2dRawMotion *motions,
                                                   size_t capacity,
                                                   size_t *count);

/// As `carom_2d_joint_def_default`, in Q32.32.
CaromResult carom_2d_raw_joint_def_default(struct Carom2dRawJointDef *def, size_t size);

/// As `carom_2d_joint_create`, in Q32.32.
CaromResult carom_2d_raw_joint_create(struct Carom2dWorld world,
                                      const struct Carom2dRawJointDef *def,
                                      CaromJoint *joint);

/// As `carom_2d_joint_get_def`, in Q32.32.
CaromResult carom_2d_raw_joint_get_def(struct Carom2dWorld world,
                                       CaromJoint joint,
                                       struct Carom2dRawJointDef *def,
                                       size_t size);

/// As `carom_2d_joint_get_state`, in Q32.32.
CaromResult carom_2d_raw_joint_get_state(struct Carom2dWorld world,
                                         CaromJoint joint,
                                         struct Carom2dRawJointState *state,
                                         size_t size);

/// As `carom_2d_joint_set_breaking`, in Q32.32.
CaromResult carom_2d_raw_joint_set_breaking(struct Carom2dWorld world,
                                            CaromJoint joint,
                                            CaromRaw force,
                                            CaromRaw torque);

/// As `carom_2d_joint_get_kind`, in Q32.32.
CaromResult carom_2d_raw_joint_get_kind(struct Carom2dWorld world, CaromJoint joint, struct Carom2dRawJointKind *kind);

/// As `carom_2d_joint_set_kind`, in Q32.32.
CaromResult carom_2d_raw_joint_set_kind(struct Carom2dWorld world, CaromJoint joint, struct Carom2dRawJointKind kind);

/// As `carom_2d_body_get_surface`, in Q32.32.
CaromResult carom_2d_raw_body_get_surface(struct Carom2dWorld world,
                                          CaromBody body,
                                          CaromRawSurface *surface,
                                          size_t size);

/// As `carom_2d_body_set_surface`, in Q32.32.
CaromResult carom_2d_raw_body_set_surface(struct Carom2dWorld world, CaromBody body, const CaromRawSurface *surface);

/// As `carom_2d_material_create`, in Q32.32.
CaromResult carom_2d_raw_material_create(struct Carom2dWorld world,
                                         const char *name,
                                         const CaromRawSurface *surface,
                                         CaromMaterial *material);

/// As `carom_2d_material_get_surface`, in Q32.32.
CaromResult carom_2d_raw_material_get_surface(struct Carom2dWorld world,
                                              CaromMaterial material,
                                              CaromRawSurface *surface,
                                              size_t size);

/// As `carom_2d_material_set_surface`, in Q32.32.
CaromResult carom_2d_raw_material_set_surface(struct Carom2dWorld world,
                                              CaromMaterial material,
                                              const CaromRawSurface *surface);

/// As `carom_2d_material_set_pair`, in Q32.32.
CaromResult carom_2d_raw_material_set_pair(struct Carom2dWorld world,
                                           CaromMaterial a,
                                           CaromMaterial b,
                                           const CaromRawSurface *surface);

/// As `carom_2d_motion_get_pose`, in Q32.32.
CaromResult carom_2d_raw_motion_get_pose(const struct Carom2dRawMotion *motion, struct Carom2dRawPose *pose);

/// As `carom_2d_body_sample`, in Q32.32.
CaromResult carom_2d_raw_body_sample(struct Carom2dWorld world,
                                     CaromBody body,
                                     CaromRaw fraction,
                                     struct Carom2dRawMotion *motion);

/// As `carom_2d_world_read_motions`, in Q32.32.
CaromResult carom_2d_raw_world_read_motions(struct Carom2dWorld world,
                                            CaromRaw fraction,
                                            struct Carom2dRawMotion *motions,
                                            size_t capacity,
                                            size_t *count);

/// As `carom_2d_body_set_motion`, in Q32.32.
CaromResult carom_2d_raw_body_set_motion(struct Carom2dWorld world,
                                         CaromBody body,
                                         const struct Carom2dRawMotion *motion);

/// As `carom_2d_history_rewind`, in Q32.32.
CaromResult carom_2d_raw_history_rewind(struct Carom2dHistory history,
                                        uint64_t tick,
                                        CaromRaw fraction,
                                        struct Carom2dWorld past);

/// As `carom_2d_one_way_default`, in Q32.32.
CaromResult carom_2d_raw_one_way_default(struct Carom2dRawOneWay *rule, size_t size);

/// As `carom_2d_shape_create_one_way`, in Q32.32.
CaromResult carom_2d_raw_shape_create_one_way(struct Carom2dShape original,
                                              const struct Carom2dRawOneWay *rule,
                                              struct Carom2dShape *shape);

/// As `carom_2d_shape_get_one_way`, in Q32.32.
CaromResult carom_2d_raw_shape_get_one_way(struct Carom2dShape shape, struct Carom2dRawOneWay *rule, size_t size);

/// As `carom_2d_packet_writer_create`, in Q32.32.
CaromResult carom_2d_raw_packet_writer_create(const CaromRawPacketWriterDef *def, struct Carom2dPacketWriter *writer);

/// As `carom_2d_packet_writer_write`, in Q32.32.
CaromResult carom_2d_raw_packet_writer_write(struct Carom2dPacketWriter writer,
                                             uint64_t tick,
                                             const struct Carom2dRawMotion *motions,
                                             size_t count,
                                             CaromBuffer buffer);

/// As `carom_2d_packet_reader_read_motions`, in Q32.32.
CaromResult carom_2d_raw_packet_reader_read_motions(struct Carom2dPacketReader reader,
                                                    struct Carom2dRawMotion *motions,
                                                    size_t capacity,
                                                    size_t *count);

/// As `carom_2d_predictor_create`, in Q32.32.
CaromResult carom_2d_raw_predictor_create(struct Carom2dWorld world,
                                          const CaromRawPredictorDef *def,
                                          struct Carom2dPredictor *predictor);

/// As `carom_2d_predictor_receive_motions`, in Q32.32.
CaromResult carom_2d_raw_predictor_receive_motions(struct Carom2dPredictor predictor,
                                                   uint64_t tick,
                                                   const struct Carom2dRawMotion *motions,
                                                   size_t count,
                                                   CaromReceipt *receipt);

/// As `carom_2d_predictor_read_events`, in Q32.32.
CaromResult carom_2d_raw_predictor_read_events(struct Carom2dPredictor predictor,
                                               struct Carom2dRawEvent *events,
                                               size_t size,
                                               size_t capacity,
                                               size_t *count);

/// As `carom_2d_predictor_read_corrections`, in Q32.32.
CaromResult carom_2d_raw_predictor_read_corrections(struct Carom2dPredictor predictor,
                                                    struct Carom2dRawCorrection *corrections,
                                                    size_t capacity,
                                                    size_t *count);

/// As `carom_2d_preview_run`, in Q32.32.
CaromResult carom_2d_raw_preview_run(struct Carom2dPreview preview,
                                     struct Carom2dWorld world,
                                     const struct Carom2dRawBodyDef *def,
                                     const CaromRawPreviewOptions *options);

/// As `carom_2d_preview_run_batch`, in Q32.32.
CaromResult carom_2d_raw_preview_run_batch(struct Carom2dPreview preview,
                                           struct Carom2dWorld world,
                                           const struct Carom2dRawBodyDef *throws,
                                           size_t count,
                                           const CaromRawPreviewOptions *options);

/// As `carom_2d_preview_get_summary`, in Q32.32.
CaromResult carom_2d_raw_preview_get_summary(struct Carom2dPreview preview,
                                             size_t index,
                                             struct Carom2dRawPreviewSummary *summary,
                                             size_t size);

/// As `carom_2d_preview_read_path`, in Q32.32.
CaromResult carom_2d_raw_preview_read_path(struct Carom2dPreview preview,
                                           size_t index,
                                           struct Carom2dRawPose *poses,
                                           size_t capacity,
                                           size_t *count);

/// As `carom_2d_preview_read_events`, in Q32.32.
CaromResult carom_2d_raw_preview_read_events(struct Carom2dPreview preview,
                                             size_t index,
                                             struct Carom2dRawEvent *events,
                                             size_t size,
                                             size_t capacity,
                                             size_t *count);

/// As `carom_2d_preview_read_event_times`, in Q32.32.
CaromResult carom_2d_raw_preview_read_event_times(struct Carom2dPreview preview,
                                                  size_t index,
                                                  CaromRaw *times,
                                                  size_t capacity,
                                                  size_t *count);

/// As `carom_2d_world_cast_rays`, in Q32.32.
CaromResult carom_2d_raw_world_cast_rays(struct Carom2dWorld world,
                                         const struct Carom2dRawRay *rays,
                                         size_t count,
                                         const CaromQueryFilter *filter,
                                         struct Carom2dRawHit *hits,
                                         size_t size);

/// As `carom_2d_world_cast_ray_any`, in Q32.32.
CaromResult carom_2d_raw_world_cast_ray_any(struct Carom2dWorld world,
                                            const struct Carom2dRawRay *query,
                                            const CaromQueryFilter *filter,
                                            CaromBool *found);

/// As `carom_2d_world_cast_ray_all`, in Q32.32.
CaromResult carom_2d_raw_world_cast_ray_all(struct Carom2dWorld world,
                                            const struct Carom2dRawRay *query,
                                            const CaromQueryFilter *filter,
                                            struct Carom2dHitList list);

/// As `carom_2d_world_cast_shapes`, in Q32.32.
CaromResult carom_2d_raw_world_cast_shapes(struct Carom2dWorld world,
                                           const struct Carom2dRawShapeCast *casts,
                                           size_t count,
                                           const CaromQueryFilter *filter,
                                           struct Carom2dRawHit *hits,
                                           size_t size);

/// As `carom_2d_world_cast_shape_any`, in Q32.32.
CaromResult carom_2d_raw_world_cast_shape_any(struct Carom2dWorld world,
                                              const struct Carom2dRawShapeCast *query,
                                              const CaromQueryFilter *filter,
                                              CaromBool *found);

/// As `carom_2d_world_cast_shape_all`, in Q32.32.
CaromResult carom_2d_raw_world_cast_shape_all(struct Carom2dWorld world,
                                              const struct Carom2dRawShapeCast *query,
                                              const CaromQueryFilter *filter,
                                              struct Carom2dHitList list);

/// As `carom_2d_world_find_closest`, in Q32.32.
CaromResult carom_2d_raw_world_find_closest(struct Carom2dWorld world,
                                            const struct Carom2dRawProbe *probes,
                                            size_t count,
                                            const CaromQueryFilter *filter,
                                            struct Carom2dRawHit *hits,
                                            size_t size);

/// As `carom_2d_world_overlap_any`, in Q32.32.
CaromResult carom_2d_raw_world_overlap_any(struct Carom2dWorld world,
                                           const struct Carom2dRawProbe *query,
                                           const CaromQueryFilter *filter,
                                           CaromBool *found);

/// As `carom_2d_world_overlap_all`, in Q32.32.
CaromResult carom_2d_raw_world_overlap_all(struct Carom2dWorld world,
                                           const struct Carom2dRawProbe *query,
                                           const CaromQueryFilter *filter,
                                           struct Carom2dHitList list);

/// As `carom_2d_body_find_closest`, in Q32.32.
CaromResult carom_2d_raw_body_find_closest(struct Carom2dWorld world,
                                           CaromBody body,
                                           const struct Carom2dRawProbe *probe,
                                           struct Carom2dRawHit *hit,
                                           size_t size);

/// As `carom_2d_hit_list_read`, in Q32.32.
CaromResult carom_2d_raw_hit_list_read(struct Carom2dHitList list,
                                       struct Carom2dRawHit *hits,
                                       size_t size,
                                       size_t capacity,
                                       size_t *count);

/// As `carom_2d_smoother_create`, in Q32.32.
CaromResult carom_2d_raw_smoother_create(const CaromRawSmootherDef *def, struct Carom2dSmoother *smoother);

/// As `carom_2d_smoother_correct`, in Q32.32.
CaromResult carom_2d_raw_smoother_correct(struct Carom2dSmoother smoother,
                                          const struct Carom2dRawMotion *before,
                                          const struct Carom2dRawMotion *after);

/// As `carom_2d_smoother_advance`, in Q32.32.
CaromResult carom_2d_raw_smoother_advance(struct Carom2dSmoother smoother, CaromRaw seconds);

/// As `carom_2d_smoother_apply`, in Q32.32.
CaromResult carom_2d_raw_smoother_apply(struct Carom2dSmoother smoother,
                                        struct Carom2dRawMotion *motions,
                                        size_t count);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* CAROM_2D_H */
