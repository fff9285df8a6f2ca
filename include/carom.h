/*
 * Carom: deterministic rigid-body physics in which every bounce happens at its true time.
 * SPDX-License-Identifier: MIT OR Apache-2.0
 *
 * docs/c.md has a quick start, and carom_2d.h has the 2D calls. In short:
 *
 * - Units are metres, kilograms, seconds and radians. Axes are right-handed, and quaternions are x, y, z, w.
 * - A call that can fail returns a CaromResult, and carom_last_error() says why. A refused call changes nothing.
 * - A pointer must not be null unless its comment allows that. None is kept after the call, but for the context of a
 *   job system. Strings are UTF-8.
 * - Any number is safe as a handle: a null, stale or foreign one is refused. Any thread may make any call.
 * - Start each definition from its _default call. Where a call takes a size, pass the sizeof of the struct, so that a
 *   later library, whose structs have grown, still works with your binary.
 * - A call with "read" in its name writes up to `capacity` items to an array, and sets `*count` to the number written.
 *   It returns CAROM_INCOMPLETE if there were more. With a null array and a capacity of 0, `*count` is the total.
 * - Each call and struct with a float in it has a carom_raw_ or CaromRaw twin with Q32.32 integers instead. The float
 *   calls work in both libraries, and the raw ones only in the fixed-point library.
 */

#ifndef CAROM_H
#define CAROM_H

/* Generated from src/ffi. After a change there, run: CAROM_WRITE_HEADER=1 cargo test --test header */

#include <stddef.h>
#include <stdint.h>

/// The version of this header's binary interface: a major number times 65,536, plus a minor one. A library serves the
/// headers that have its major number and no greater minor one.
#define CAROM_ABI_VERSION 65536

/// Given for an optional number, such as a fuse, it means that there is none. In raw calls it is the integer -1.
#define CAROM_UNSET -1

/// As a key, it lets the world choose. The world counts up from 2^62, which agrees between machines only if they make
/// their bodies in the same order.
#define CAROM_KEY_AUTO 18446744073709551615ull

/// Stands for a triangle, a segment or a child, where the shape has none.
#define CAROM_INDEX_NONE 4294967295

/// The most threads that step one world, with the one that calls.
#define CAROM_MAX_THREADS 64

/// What every call that can fail returns: `CAROM_OK`, `CAROM_INCOMPLETE` or a `CAROM_ERROR_*`. Later versions may add
/// codes.
typedef int32_t CaromResult;

/// The numbers that a library simulates in: a `CAROM_NUMBER_*`.
typedef uint32_t CaromNumberType;

/// A Q32.32 number: its value times 2^32.
typedef int64_t CaromRaw;

/// A set of bodies that move and collide, one tick at a time.
///
/// Any thread may use it. Calls that only read it run side by side; a call that changes it waits for its turn.
typedef struct CaromWorld {
    /// Opaque. 0 is the null handle.
    uint64_t id;
} CaromWorld;

/// Counts for the last tick. It may grow.
typedef struct CaromStepReport {
    /// Kinematic and dynamic bodies that were simulated.
    uint32_t awake_bodies;
    /// Lasting contacts that were solved.
    uint32_t contacts;
    /// Impacts that were taken at their true time.
    uint32_t impacts;
    /// Bodies that used up their impacts, and waited for the rest of the tick.
    uint32_t budgets_exhausted;
    /// Impacts that touched more bodies, or took more turns, than are solved at once.
    uint32_t crowded_impacts;
    /// Bodies that were stopped at the edge of the number type's range.
    uint32_t out_of_range;
    /// Pairs that stayed too deep, and began to be forced apart.
    uint32_t forced_apart;
    /// Islands that the energy monitor reported.
    uint32_t energy_faults;
    /// The most solver passes that any island had.
    uint32_t passes;
} CaromStepReport;

/// An instruction set for the solver: a `CAROM_SIMD_*`. Every one gives the same bits.
typedef uint32_t CaromSimd;

/// Threads that help worlds of either dimension to step. Any number of them gives the same bits.
///
/// They serve one step at a time: a world that finds them busy steps alone, and does not wait.
typedef struct CaromWorkers {
    /// Opaque. 0 is the null handle.
    uint64_t id;
} CaromWorkers;

/// A set of all the solver's settings: a `CAROM_SOLVER_*`.
typedef uint32_t CaromSolverPreset;

/// A handle to a body in one world. It goes stale when the body is destroyed.
///
/// Handles differ between machines. To name a body over the network, use its key.
typedef uint64_t CaromBody;

/// What moves a body: `CAROM_STATIC`, `CAROM_KINEMATIC` or `CAROM_DYNAMIC`.
typedef uint32_t CaromBodyType;

/// The form of a body. It never changes, and any number of bodies, worlds and threads may share it.
typedef struct CaromShape {
    /// Opaque. 0 is the null handle.
    uint64_t id;
} CaromShape;

/// What a body is doing: a set of `CAROM_STATUS_*` bits. Later versions may add bits.
typedef uint32_t CaromBodyStatus;

/// How a body behaves: a set of `CAROM_BODY_*` bits.
typedef uint32_t CaromBodyFlags;

/// A named material of one world. Materials are numbered from 1 in the order in which they are added.
typedef uint32_t CaromMaterial;

/// World axes: a set of `CAROM_AXIS_*` bits.
typedef uint32_t CaromAxes;

/// The events that a body asks for: a set of `CAROM_REPORT_*` bits. Those that it does not ask for cost nothing.
typedef uint32_t CaromReports;

/// All of a body that is not a quantity. It may grow.
typedef struct CaromBodyInfo {
    /// Its name on every machine.
    uint64_t key;
    /// The caller's own number.
    uint64_t user_data;
    /// The body that it has stuck to, or `CAROM_BODY_NONE`.
    CaromBody stuck_to;
    /// What moves it.
    CaromBodyType body_type;
    /// What it is doing.
    CaromBodyStatus status;
    /// How it behaves. Later versions may add bits.
    CaromBodyFlags flags;
    /// Its named material, or `CAROM_MATERIAL_NONE`.
    CaromMaterial material;
    /// The layers that it is on.
    uint32_t layers;
    /// The layers that it meets.
    uint32_t mask;
    /// The axes along which it does not move.
    CaromAxes linear_locks;
    /// The axes about which it does not turn.
    CaromAxes angular_locks;
    /// The events that it asks for.
    CaromReports reports;
    /// Fills the struct out to a multiple of 8 bytes.
    uint32_t reserved;
} CaromBodyInfo;

/// 0 for false, or 1 for true. Any other value is refused.
typedef uint32_t CaromBool;

/// Holds the bytes of the last call that wrote to it. Keep one, and use it again.
typedef struct CaromBuffer {
    /// Opaque. 0 is the null handle.
    uint64_t id;
} CaromBuffer;

/// A kind of data that Carom stores or sends: a `CAROM_FORMAT_*`. Later versions may add kinds.
typedef uint32_t CaromFormat;

/// What some data is, and what wrote it. It may grow.
typedef struct CaromDataInfo {
    /// The tick that it was written at, or 0 for a recording or a level.
    uint64_t tick;
    /// What it is.
    CaromFormat format;
    /// The version of that format.
    uint32_t format_version;
    /// The simulation version that wrote it.
    uint32_t simulation_version;
    /// Whether that is not this library's. The data opens all the same, but replay may differ.
    CaromBool replay_may_differ;
    /// Whether the fixed-point library wrote it.
    CaromBool is_fixed_point;
    /// Whether it is for a 2D world.
    CaromBool is_planar;
} CaromDataInfo;

/// Which way a level's axes turn: a `CAROM_HANDEDNESS_*`.
typedef uint32_t CaromHandedness;

/// How a file is baked. Start from `carom_bake_options_default`.
typedef struct CaromBakeOptions {
    /// The size of this struct, as the caller knows it.
    uint32_t size;
    /// What the level is to have. If the file has the other, X changes sign. The default is right-handed.
    CaromHandedness handedness;
    /// For a mesh file: the key of its body. The default is 2 to the power 32.
    uint64_t key;
    /// For a mesh file: metres in one of its units, from 0.000001 to 1,000,000. The default is 1. It is a double in
    /// both libraries, so that 0.01 gives the same level here as in a scene file or `carom bake`.
    double scale;
    /// For a mesh file: whether bodies pass through from behind. The default is 0.
    CaromBool one_sided;
    /// Must be 0.
    uint32_t reserved;
} CaromBakeOptions;

/// What a query sees: a set of `CAROM_QUERY_*` bits.
typedef uint32_t CaromQueryFlags;

/// Which bodies and surfaces a query sees. Start from `carom_query_filter_default`, for which a null pointer stands.
typedef struct CaromQueryFilter {
    /// The size of this struct, as the caller knows it.
    uint32_t size;
    /// A body is seen if it is on one of these layers. Its own mask has no say. The default is all.
    uint32_t mask;
    /// The default is the three types of body.
    CaromQueryFlags flags;
    /// Must be 0.
    uint32_t reserved;
    /// Bodies that are not seen. A stale handle matches nothing.
    const CaromBody *exclude;
    /// The length of `exclude`, which may be null if this is 0.
    size_t exclude_count;
} CaromQueryFilter;

/// The first thing in which two worlds differ. It may grow.
typedef struct CaromDifference {
    /// The number of ticks that had been stepped.
    uint64_t tick;
    /// The key of the body that it is in.
    uint64_t key;
    /// Whether there is one. If not, the other fields are zero.
    CaromBool is_found;
    /// Whether it is in a body.
    CaromBool is_in_body;
} CaromDifference;

/// The hits of the last query, and of the last character's move, that it was given to. It serves any world, and once
/// it has grown to fit, nothing is allocated. Calls on one take turns, so keep one for each thread.
typedef struct CaromHitList {
    /// Opaque. 0 is the null handle.
    uint64_t id;
} CaromHitList;

/// A handle to a joint in one world. It goes stale when the joint breaks, or it or one of its bodies is destroyed.
///
/// Handles differ between machines. To name a joint over the network, use its key.
typedef uint64_t CaromJoint;

/// Static bodies with their keys, materials and prepared shapes. It never changes, and any number of worlds and threads
/// may share it.
typedef struct CaromLevel {
    /// Opaque. 0 is the null handle.
    uint64_t id;
} CaromLevel;

/// What a level holds. It may grow.
typedef struct CaromLevelInfo {
    /// How its coordinates are meant. An engine should refuse or mirror a level of the other hand.
    CaromHandedness handedness;
    /// The number of its bodies.
    uint32_t body_count;
    /// The number of its named materials.
    uint32_t material_count;
    /// The number of lines that `carom_level_read_warnings` gives.
    uint32_t warning_count;
} CaromLevelInfo;

/// Writes the packets for one receiver. Make a new writer and reader for each connection.
typedef struct CaromPacketWriter {
    /// Opaque. 0 is the null handle.
    uint64_t id;
} CaromPacketWriter;

/// Reads the packets of one writer, in whatever order they come, and holds the states of the last.
typedef struct CaromPacketReader {
    /// Opaque. 0 is the null handle.
    uint64_t id;
} CaromPacketReader;

/// How a packet stands to those that came before it: a `CAROM_ARRIVAL_*`.
typedef uint32_t CaromArrival;

/// Steps a client's world ahead of the server, and keeps what it needs to go back.
///
/// The game edits the world as usual, and steps it with `carom_predictor_step`. Every call is kept, and made again
/// after a correction.
typedef struct CaromPredictor {
    /// Opaque. 0 is the null handle.
    uint64_t id;
} CaromPredictor;

/// What became of something from the server: a `CAROM_RECEIPT_*`.
typedef uint32_t CaromReceipt;

/// What one reconciliation did. It may grow.
typedef struct CaromReconciliation {
    /// The tick that it went back to, if it did.
    uint64_t rewound_to;
    /// Whether it went back. If not, all that had come agreed with the prediction.
    CaromBool has_rewound;
    /// The ticks that were stepped again.
    uint32_t replayed_ticks;
    /// Whether it jumped forward to a snapshot of a tick that the world had not reached.
    CaromBool has_jumped;
    /// The bodies that it moved.
    uint32_t corrections;
    /// Calls that were refused this time, such as those on a removed body, and messages that had left the window.
    uint32_t refused_calls;
    /// States that were left out, since the world had no kinematic or dynamic body with their keys.
    uint32_t unknown_bodies;
} CaromReconciliation;

/// What is known of a predicted event: a `CAROM_PREDICTED_*`.
typedef uint32_t CaromEventStatus;

/// The working memory and the results of previews. It serves any world, and once it has grown to fit, a run allocates
/// nothing. Calls on one take turns, so keep one for each thread.
typedef struct CaromPreview {
    /// Opaque. 0 is the null handle.
    uint64_t id;
} CaromPreview;

/// Plays a recording back into a world.
typedef struct CaromPlayer {
    /// Opaque. 0 is the null handle.
    uint64_t id;
} CaromPlayer;

/// One step of a recording. It may grow.
typedef struct CaromPlayed {
    /// The world's tick after it.
    uint64_t tick;
    /// The state hash that the recorded world had then.
    uint64_t recorded_hash;
    /// The one that this replay got.
    uint64_t hash;
    /// Whether there was a step left. If not, the other fields are zero.
    CaromBool has_stepped;
    /// Whether a later rollback stepped this tick again. Leave these out to see only what finally happened.
    CaromBool is_undone;
} CaromPlayed;

/// The names of the bodies and joints that a scene file made. It is separate from their world, and never changes.
typedef struct CaromScene {
    /// Opaque. 0 is the null handle.
    uint64_t id;
} CaromScene;

/// A body that is inside a sensor. It may grow.
typedef struct CaromSensorOverlap {
    /// The body.
    CaromBody body;
    /// The sensor.
    CaromBody sensor;
} CaromSensorOverlap;

/// Draws each corrected body where it was, and brings it to where it is. It changes no world.
typedef struct CaromSmoother {
    /// Opaque. 0 is the null handle.
    uint64_t id;
} CaromSmoother;

/// A buffer of remote bodies' states, to be sampled a little in the past. It changes no world.
typedef struct CaromInterpolator {
    /// Opaque. 0 is the null handle.
    uint64_t id;
} CaromInterpolator;

/// All of a world at one moment, for rolling back. It keeps its shapes alive, and is never stored or sent.
typedef struct CaromSnapshot {
    /// Opaque. 0 is the null handle.
    uint64_t id;
} CaromSnapshot;

/// The last few snapshots of a world. Once it is full and the world has stopped growing, it allocates nothing.
typedef struct CaromRing {
    /// Opaque. 0 is the null handle.
    uint64_t id;
} CaromRing;

/// The last few ticks of a world, with the real path of every body through each, for lag compensation.
typedef struct CaromHistory {
    /// Opaque. 0 is the null handle.
    uint64_t id;
} CaromHistory;

/// How long the last tick and each of its stages took, in nanoseconds. It may grow.
typedef struct CaromStageTimes {
    /// The whole tick.
    uint64_t total;
    /// Finding the pairs of nearby bodies.
    uint64_t broad_phase;
    /// Finding their points of contact.
    uint64_t narrow_phase;
    /// Solving the lasting contacts, and planning each body's motion.
    uint64_t solver;
    /// Sweeping, and taking impacts.
    uint64_t impacts;
    /// Sensors, fuses, contact events and the energy monitor.
    uint64_t events;
    /// Moving the bodies, and sleep.
    uint64_t finish;
} CaromStageTimes;

/// One helper's turn in a step, for `carom_job_run`. It holds nothing that must be freed.
typedef uint64_t CaromJob;

/// A host's pool of threads. Start from `carom_job_system_default`. No callback may unwind.
typedef struct CaromJobSystem {
    /// The size of this struct, as the caller knows it.
    uint32_t size;
    /// The threads of a step, from 1 to `CAROM_MAX_THREADS`. One is the caller's, and the others are asked for as jobs.
    uint32_t threads;
    /// For the callbacks. It is kept until `release`.
    void *context;
    /// Has another thread call `carom_job_run` once, and returns without waiting. The thread that steps calls it, in
    /// the middle of the step, so it must not use that world. A job that comes late costs only speed. If one cannot be
    /// queued, run it here: it then returns at once, and is asked for again later.
    void (*submit)(void *context, CaromJob job);
    /// Null, or called once, when `submit` will be called no more: at the latest, by the call that takes the workers
    /// from their last world or destroys their handle. It is not called if the workers were refused.
    void (*release)(void *context);
} CaromJobSystem;

/// A point or a direction.
typedef struct CaromVec3 {
    float x;
    float y;
    float z;
} CaromVec3;

/// What a world is made from. Start from `carom_world_def_default`.
typedef struct CaromWorldDef {
    /// The size of this struct, as the caller knows it.
    uint32_t size;
    /// Whether bodies at rest stop being simulated until something disturbs them. The default is 1.
    CaromBool sleep;
    /// Ticks in a second, from 1 to 10,000. The default is 64.
    float tick_rate;
    /// The default is 9.81 down the Y axis.
    struct CaromVec3 gravity;
    /// The velocity of the air, for drag and lift.
    struct CaromVec3 wind;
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
} CaromWorldDef;

/// What a shape is: a `CAROM_SHAPE_*`. Later versions may add kinds.
typedef uint32_t CaromShapeKind;

/// A rotation, as a unit quaternion. One of a length from 0.5 to 2 is normalised, and any other is refused.
typedef struct CaromQuat {
    float x;
    float y;
    float z;
    float w;
} CaromQuat;

/// What a shape is, in its own frame. A field that does not apply to its kind is zero. It may grow.
typedef struct CaromShapeInfo {
    /// Its kind.
    CaromShapeKind kind;
    /// Whether it is a mesh that bodies pass through from behind.
    CaromBool one_sided;
    /// The faces of a hull, or the prepared triangles of a mesh.
    uint32_t face_count;
    /// The triangles that a mesh left out, because they repeat another or have no area.
    uint32_t dropped_triangles;
    /// Of a sphere, capsule or cylinder.
    float radius;
    /// Of a cylinder, or of a capsule without its caps.
    float half_height;
    /// Of a box.
    struct CaromVec3 half_extents;
    /// The centre of mass.
    struct CaromVec3 center_of_mass;
    /// The rotation from the principal frame to the shape's.
    struct CaromQuat principal_axes;
    /// The principal moments of inertia of one kilogram.
    struct CaromVec3 moments;
    /// What a mesh's vertices have been multiplied by.
    struct CaromVec3 scale;
    /// The edges of a mesh whose seams were too crowded to mend. Bodies may catch on those.
    uint32_t unmended_edges;
    /// The children of a compound, with those of each nested compound in its place.
    uint32_t child_count;
    /// The heights in a row of a height field.
    uint32_t columns;
    /// Its rows.
    uint32_t rows;
} CaromShapeInfo;

/// Where a frame is, and how it is turned.
typedef struct CaromPose {
    /// The frame's origin.
    struct CaromVec3 position;
    /// From the frame's axes to the world's.
    struct CaromQuat rotation;
} CaromPose;

/// What a triangle mesh is made from. Start from `carom_mesh_def_default`. The arrays are copied.
typedef struct CaromMeshDef {
    /// The size of this struct, as the caller knows it.
    uint32_t size;
    /// Whether bodies pass through from behind. The default is 0.
    CaromBool one_sided;
    /// The corners.
    const struct CaromVec3 *vertices;
    /// The number of corners, up to 12,582,912.
    size_t vertex_count;
    /// Three indices of vertices for each triangle, counter-clockwise seen from the front.
    const uint32_t *indices;
    /// The number of triangles, up to 4,194,304.
    size_t triangle_count;
    /// Null, or a `CaromMaterial` for each triangle, in 16 bits. `CAROM_MATERIAL_NONE` stands for the body's own.
    const uint16_t *materials;
} CaromMeshDef;

/// How a mesh file is read. Start from `carom_mesh_options_default`.
typedef struct CaromMeshOptions {
    /// The size of this struct, as the caller knows it.
    uint32_t size;
    /// Whether bodies pass through from behind. The default is 0.
    CaromBool one_sided;
    /// Metres in one of the file's units, from 0.000001 to 1,000,000. The default is 1.
    float scale;
    /// Must be 0.
    float reserved;
    /// If this is not the null handle, each triangle gets the world's material that has the name of its own in the
    /// file. Any other triangle uses its body's.
    struct CaromWorld materials_of;
} CaromMeshOptions;

/// How two surfaces' values make the pair's: a `CAROM_COMBINE_*`. If they ask for different rules, the one with the
/// greater number wins.
typedef uint32_t CaromCombine;

/// How a surface bounces, slides and rolls. Start from `carom_surface_default`.
typedef struct CaromSurface {
    /// The size of this struct, as the caller knows it.
    uint32_t size;
    /// Must be 0.
    uint32_t reserved;
    /// The speed away from an impact over the speed into it, from 0 to 1.
    float restitution;
    /// The coefficient of sliding friction, from 0 to 100. Impacts use it too. The default is 0.5.
    float friction;
    /// The coefficient for a lasting contact that is not sliding, from `friction` to 100. The default, `CAROM_UNSET`,
    /// means `friction`.
    float static_friction;
    /// Restitution for sliding, from 0 to 1: at 0 a gripping bounce stops the contact point, and at 1 it reverses it,
    /// like a superball.
    float tangential_restitution;
    /// The torque against rolling, over the normal force times the rolling radius; from 0 to 10. A pair uses the
    /// larger.
    float rolling_resistance;
    /// The same for spin about the normal, from 0 to 10. A pair uses the larger. It has no effect in 2D.
    float twisting_resistance;
    /// The rule for both restitutions.
    CaromCombine restitution_combine;
    /// The rule for both frictions.
    CaromCombine friction_combine;
} CaromSurface;

/// How a body's free flight is advanced: a `CAROM_INTEGRATOR_*`.
typedef uint32_t CaromIntegrator;

/// How gravity and the air act on a body. Start from `carom_flight_default`.
///
/// With v its velocity, u its velocity through the air, and w its spin, it accelerates by
/// `gravity_scale g - linear_damping v - linear_drag u - quadratic_drag |u| u + magnus (w x u)`.
/// Each coefficient is for a kilogram, so the path does not depend on the mass.
typedef struct CaromFlight {
    /// The size of this struct, as the caller knows it.
    uint32_t size;
    /// How the path is advanced.
    CaromIntegrator integrator;
    /// From -100 to 100; the default is 1.
    float gravity_scale;
    /// The rate at which velocity decays, for each second; from 0 to 1,000.
    float linear_damping;
    /// The rate at which angular momentum decays, for each second; from 0 to 1,000.
    float angular_damping;
    /// For each second; from 0 to 1,000.
    float linear_drag;
    /// For each metre; from 0 to 100. It is d C A / 2m, for air density d, drag coefficient C and area A.
    float quadratic_drag;
    /// From 0 to 1. For a ball with a lift coefficient of S r w / u, it is d S A r / 2m.
    float magnus;
} CaromFlight;

/// Takes the place of what a dynamic body's shape says about its mass.
typedef struct CaromMassOverride {
    /// Whether `center` is used.
    CaromBool has_center;
    /// Whether `inertia` is used.
    CaromBool has_inertia;
    /// The centre of mass, in the shape's frame and near the shape. Moving it does not change the inertia.
    struct CaromVec3 center;
    /// The principal moments of inertia about the centre of mass. None may be more than the sum of the other two. A
    /// later change of mass scales them.
    struct CaromVec3 inertia;
    /// The rotation from the frame of those moments to the shape's.
    struct CaromQuat inertia_axes;
} CaromMassOverride;

/// How a body's surface slides over the body itself, like a conveyor belt or a turntable. Only friction feels it.
typedef struct CaromSurfaceVelocity {
    /// In the shape's frame.
    struct CaromVec3 linear;
    /// In the shape's frame, about the point that the body turns about.
    struct CaromVec3 angular;
} CaromSurfaceVelocity;

/// What a body is made from. Start from `carom_body_def_default`. All that it points to is copied.
typedef struct CaromBodyDef {
    /// The size of this struct, as the caller knows it.
    uint32_t size;
    /// What moves it.
    CaromBodyType body_type;
    /// Its geometry, which also gives its centre of mass and inertia. It must be set.
    struct CaromShape shape;
    /// Its name on every machine. Results depend on keys, not on the order of creation. The default is
    /// `CAROM_KEY_AUTO`.
    uint64_t key;
    /// Of the shape's frame.
    struct CaromVec3 position;
    /// Of the shape's frame.
    struct CaromQuat rotation;
    /// Of the centre of mass.
    struct CaromVec3 velocity;
    /// In world axes.
    struct CaromVec3 angular_velocity;
    /// It is spread evenly through the shape. The default is 1.
    float mass;
    /// How it behaves.
    CaromBodyFlags flags;
    /// A named material, which takes the place of `surface`.
    CaromMaterial material;
    /// How it bounces and slides. Null means the default for its type.
    const struct CaromSurface *surface;
    /// How gravity and the air act on it. Null means the default.
    const struct CaromFlight *flight;
    /// The layers that it is on. The default is 1.
    uint32_t layers;
    /// The layers that it meets: two bodies meet when each one's `mask` has a bit of the other's `layers`. The default
    /// is all.
    uint32_t mask;
    /// The axes along which a dynamic body does not move.
    CaromAxes linear_locks;
    /// The axes about which a dynamic body does not turn.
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
    struct CaromVec3 gravity;
    /// Must be 0.
    float spare;
    /// Another centre of mass or inertia than the shape's.
    struct CaromMassOverride mass_override;
    /// How its surface slides, if it is a conveyor.
    struct CaromSurfaceVelocity surface_velocity;
} CaromBodyDef;

/// A throw that reaches a target. It may grow.
typedef struct CaromLaunch {
    /// For the body's definition.
    struct CaromVec3 velocity;
    /// Seconds from the release to the target, or `CAROM_UNSET` if there is no such throw.
    float time;
} CaromLaunch;

/// What a renderer needs of a body. It may grow.
typedef struct CaromTransform {
    /// Its handle.
    CaromBody body;
    /// The caller's own number.
    uint64_t user_data;
    /// Of its shape's frame.
    struct CaromVec3 position;
    /// Of its shape's frame.
    struct CaromQuat rotation;
    /// Fills the struct out to a multiple of 8 bytes.
    float reserved;
} CaromTransform;

/// Where a body is and how it moves, between ticks. It may grow.
typedef struct CaromBodyState {
    /// Its handle.
    CaromBody body;
    /// Its name on every machine.
    uint64_t key;
    /// The caller's own number.
    uint64_t user_data;
    /// Of its shape's frame.
    struct CaromVec3 position;
    /// Of its shape's frame.
    struct CaromQuat rotation;
    /// The point that it turns about: a dynamic body's centre of mass, and any other's origin.
    struct CaromVec3 center_of_mass;
    /// Of that point.
    struct CaromVec3 velocity;
    /// In world axes.
    struct CaromVec3 angular_velocity;
    /// What moves it.
    CaromBodyType body_type;
    /// What it is doing.
    CaromBodyStatus status;
} CaromBodyState;

/// What a character does about a surface that it touches: a `CAROM_RESPONSE_*`.
typedef uint32_t CaromResponse;

/// A response to the hits that meet all of some conditions. Start from `carom_character_rule_default`.
typedef struct CaromCharacterRule {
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
    struct CaromVec3 launch_velocity;
    /// The normal's component along `up` must be at most this, from -1 to 1, the default. With `CAROM_RESPONSE_IGNORE`,
    /// 0.7 makes a platform that is solid only from above.
    float max_upward;
} CaromCharacterRule;

/// A surface that a character touches. It may grow.
typedef struct CaromCharacterHit {
    /// The body.
    CaromBody body;
    /// Its key.
    uint64_t key;
    /// The child, if its shape is a compound. Otherwise `CAROM_INDEX_NONE`.
    uint32_t child;
    /// The triangle, if the surface is a mesh or a height field. Otherwise `CAROM_INDEX_NONE`.
    uint32_t triangle;
    /// The material at the point.
    CaromMaterial material;
    /// What the character does about it.
    CaromResponse response;
    /// For `CAROM_RESPONSE_LAUNCH`.
    struct CaromVec3 launch_velocity;
    /// The gap, which is the skin unless the two were found nearer than that.
    float distance;
    /// On the body's surface.
    struct CaromVec3 point;
    /// The unit direction from that surface towards the character.
    struct CaromVec3 normal;
    /// The force that the character puts on the body during the tick, in newtons.
    struct CaromVec3 force;
    /// Where that acts.
    struct CaromVec3 force_point;
} CaromCharacterHit;

/// How a character moves. Start from `carom_character_def_default`, which suits a person.
typedef struct CaromCharacterDef {
    /// The size of this struct, as the caller knows it.
    uint32_t size;
    /// It stops only for bodies on these layers, of those that its body's own filter meets. The default is all.
    uint32_t mask;
    /// Whether it keeps the ground's velocity when it leaves the ground. The default is 1.
    CaromBool inherit_velocity;
    /// Must be 0.
    uint32_t reserved;
    /// Of any length but zero. The default is the Y axis.
    struct CaromVec3 up;
    /// The gap that it keeps from all surfaces. From 0.001 to 1; the default is 0.01.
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
    /// The first rule that matches a hit sets the response to it.
    const struct CaromCharacterRule *rules;
    /// The length of `rules`, up to 65,536. They may be null if this is 0.
    size_t rule_count;
    /// Null, or called after the rules, to change a hit's `response` and `launch_velocity`. It is also asked about
    /// surfaces that are only tried. It must not unwind, nor call Carom with this world or hit list.
    void (*respond)(void *context, struct CaromCharacterHit *hit);
    /// For `respond`.
    void *context;
} CaromCharacterDef;

/// What is under a character: a `CAROM_FOOTING_*`.
typedef uint32_t CaromFooting;

/// What happened in a character's move: a set of `CAROM_MOVE_*` bits.
typedef uint32_t CaromMoveFlags;

/// All that lasts from one move to the next, with the outcome of the last. It holds no handle or pointer, so save it
/// with the world. Start from `carom_character_state_default`.
typedef struct CaromCharacterState {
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
    struct CaromVec3 velocity;
    /// Where it touches the surface.
    struct CaromVec3 ground_point;
    /// The normal of the surface. On the edge of a step, it is that of the step's top.
    struct CaromVec3 ground_normal;
    /// The velocity of the surface.
    struct CaromVec3 ground_velocity;
    /// On a steep surface, its level speed downhill. `velocity` can add to that, but cannot brake it.
    float slip;
    /// Where the body's centre will be after the next tick. It is not read.
    struct CaromVec3 position;
    /// How far the ground turns about `up` in that tick, in radians. It is not read.
    float turn;
    /// How far steps lifted it, for a camera to smooth. It is not read.
    float step_rise;
} CaromCharacterState;

/// One shape of a compound. Start from `carom_child_default`.
typedef struct CaromChild {
    /// The size of this struct, as the caller knows it.
    uint32_t size;
    /// `CAROM_MATERIAL_NONE` stands for the body's own. The shape's own materials come first.
    CaromMaterial material;
    /// Any shape but a plane. It must be set.
    struct CaromShape shape;
    /// Where it is in the compound's frame.
    struct CaromPose pose;
    /// The body's mass is shared among the children by density times volume, so only the ratios matter. The default
    /// is 1.
    float density;
} CaromChild;

/// One point of a lasting contact.
typedef struct CaromContactPoint {
    /// In the world.
    struct CaromVec3 point;
    /// The distance between the surfaces, which is negative where they overlap.
    float gap;
    /// Its share of the impulse along the normal.
    float impulse;
} CaromContactPoint;

/// A patch where a body rests, slides or rolls on another. It may grow.
typedef struct CaromContact {
    /// The other body.
    CaromBody other;
    /// Its key.
    uint64_t other_key;
    /// A unit vector from the other body towards this one.
    struct CaromVec3 normal;
    /// The impulse on this body over the last tick in which it was awake.
    struct CaromVec3 impulse;
    /// This body's material at the patch.
    CaromMaterial material;
    /// The other body's.
    CaromMaterial other_material;
    /// If the other body is a mesh, the index of a triangle under the patch. Otherwise `CAROM_INDEX_NONE`.
    uint32_t triangle;
    /// From 1 to 4.
    uint32_t point_count;
    /// Those past `point_count` are zero.
    struct CaromContactPoint points[4];
    /// If this body is a compound, the index of a child at the patch. Otherwise `CAROM_INDEX_NONE`.
    uint32_t child;
    /// The same for the other body.
    uint32_t other_child;
} CaromContact;

/// The range of input that a library's number type accepts. It may grow.
typedef struct CaromLimits {
    /// The least size of a shape.
    float min_size;
    /// The greatest size of a shape, and the greatest coordinate within one.
    float max_size;
    /// The greatest coordinate of a body.
    float max_position;
    /// The least mass.
    float min_mass;
    /// The greatest mass.
    float max_mass;
    /// The greatest component of a velocity.
    float max_speed;
    /// The greatest component of an angular velocity.
    float max_spin;
    /// The greatest component of gravity.
    float max_acceleration;
    /// The greatest component of a force, torque or impulse.
    float max_force;
} CaromLimits;

/// The energy monitor's settings. Start from `carom_energy_monitor_default`.
typedef struct CaromEnergyMonitor {
    /// The size of this struct, as the caller knows it.
    uint32_t size;
    /// Must be 0.
    uint32_t reserved;
    /// A lower ratio is reported. From 0 to 1; the default is 0.9.
    float low;
    /// A higher ratio is reported. From 1 to 1,000; the default is 1.1.
    float high;
    /// Joules for each kilogram that every island is taken to start a tick with, besides its kinetic energy, so that
    /// one at rest has a ratio. From 0.0001 to 1,000,000; the default is 1.
    float base_energy;
} CaromEnergyMonitor;

/// How far a preview looks. Start from `carom_preview_options_default`.
typedef struct CaromPreviewOptions {
    /// The size of this struct, as the caller knows it.
    uint32_t size;
    /// Must be 0.
    uint32_t reserved;
    /// Seconds from the start of the next tick, from 0 to 600, rounded to the nearest whole tick. The default is 3.
    float duration;
    /// Ends the preview at this impact, counting from 1. The default, 0, is no limit.
    uint32_t max_impacts;
    /// Whether to keep the path. The default is 1.
    CaromBool record_path;
} CaromPreviewOptions;

/// How far one motion of a body may be from another. It never grows.
typedef struct CaromTolerances {
    /// In metres.
    float position;
    /// The angle between the two rotations.
    float rotation;
    /// In m/s.
    float velocity;
    /// In rad/s.
    float angular_velocity;
} CaromTolerances;

/// What a predictor is made from. Start from `carom_predictor_def_default`.
typedef struct CaromPredictorDef {
    /// The size of this struct, as the caller knows it.
    uint32_t size;
    /// How many ticks it can go back, from 1 to 4,096. The default is 64.
    uint32_t window;
    /// An event that a correction moves by no more ticks than this is the same event. From 0 to 64; the default is 3.
    uint32_t event_slack;
    /// Must be 0.
    uint32_t reserved;
    /// How far a body may be from the server's motion with no correction. Keep them above the errors of the packets.
    /// None may be negative; the defaults are 0.01, 0.02, 0.1 and 0.2.
    struct CaromTolerances thresholds;
    /// The same for exact records and snapshots. The default is zero, which brings a client to the server's bits.
    struct CaromTolerances exact_thresholds;
} CaromPredictorDef;

/// What a packet writer is made from. Start from `carom_packet_writer_def_default`.
typedef struct CaromPacketWriterDef {
    /// The size of this struct, as the caller knows it.
    uint32_t size;
    /// Whether packets give every bit. The default is 0.
    CaromBool is_exact;
    /// Otherwise, their greatest errors, from 0.00001, and for rotation up to 0.1. The defaults are 0.001, 0.002, 0.01
    /// and 0.02.
    struct CaromTolerances errors;
} CaromPacketWriterDef;

/// How corrections fade. Start from `carom_smoother_def_default`.
typedef struct CaromSmootherDef {
    /// The size of this struct, as the caller knows it.
    uint32_t size;
    /// Must be 0.
    uint32_t reserved;
    /// The seconds that one takes, from 0.001 to 10. The default is 0.15.
    float duration;
    /// One that is further than this snaps instead. The default is 2.
    float snap_distance;
    /// The same for the rotation alone, from 0 to π. The default is 2.
    float snap_angle;
} CaromSmootherDef;

/// What an interpolator is made from. Start from `carom_interpolator_def_default`.
typedef struct CaromInterpolatorDef {
    /// The size of this struct, as the caller knows it.
    uint32_t size;
    /// How many ticks' motions it keeps, from 2 to 4,096. The default is 32.
    uint32_t capacity;
    /// That of the world that the motions come from. The default is 64.
    float tick_rate;
    /// The seconds for which a body goes on past its last motion before it stops, from 0 to 10. The default is 0.25.
    float extrapolation;
    /// A move that is longer by this than its speeds explain is shown as a jump. The default is 2.
    float snap_distance;
} CaromInterpolatorDef;

/// What to draw: a set of `CAROM_DRAW_*` bits.
typedef uint32_t CaromDrawFlags;

/// What to draw. Start from `carom_draw_options_default`.
typedef struct CaromDrawOptions {
    /// The size of this struct, as the caller knows it.
    uint32_t size;
    /// The default is everything.
    CaromDrawFlags flags;
    /// Whether to leave out the lines whose boxes miss the one from `low` to `high`. A large mesh then costs only the
    /// triangles near it. The default is 0.
    CaromBool is_bounded;
    /// Must be 0.
    uint32_t reserved;
    /// The lowest corner of that box.
    struct CaromVec3 low;
    /// Its highest corner.
    struct CaromVec3 high;
} CaromDrawOptions;

/// What a debug line shows: a `CAROM_LINE_*`. Later versions may add kinds.
typedef uint32_t CaromLineKind;

/// A line in the world. It may grow.
typedef struct CaromDebugLine {
    /// One end.
    struct CaromVec3 from;
    /// The other.
    struct CaromVec3 to;
    /// What it shows.
    CaromLineKind kind;
    /// The colour of its kind, as 0xRRGGBB in sRGB.
    uint32_t color;
} CaromDebugLine;

/// What an event tells of: a `CAROM_EVENT_*`. Later versions may add kinds, so pass over those that you do not know.
typedef uint32_t CaromEventKind;

/// Something that happened during a tick. A field that does not apply to its kind is zero. It may grow.
typedef struct CaromEvent {
    /// What happened.
    CaromEventKind kind;
    /// On a mesh or height field of `other`, the index of the triangle in the list that it was made from. Otherwise
    /// `CAROM_INDEX_NONE`.
    uint32_t triangle;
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
    struct CaromVec3 point;
    /// A unit vector from `other` towards `body`.
    struct CaromVec3 normal;
    /// The impulse on `body`, friction included.
    struct CaromVec3 impulse;
    /// The speed at which the two were closing.
    float speed;
    /// What a self-check measured.
    float amount;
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
} CaromEvent;

/// A surface over a grid in the XZ plane, with its middle over the origin. Start from
/// `carom_height_field_def_default`. The arrays are copied.
typedef struct CaromHeightFieldDef {
    /// The size of this struct, as the caller knows it.
    uint32_t size;
    /// Must be 0.
    uint32_t reserved;
    /// The distance between neighbouring heights along X. The default is 1.
    float spacing_x;
    /// The same along Z.
    float spacing_z;
    /// Row by row, up to 8,388,608 in all. A row runs along +X, and the rows follow each other along +Z.
    const float *heights;
    /// The number of heights in a row.
    size_t columns;
    /// The number of rows.
    size_t rows;
    /// Null, or a `CaromMaterial` for each cell, row by row, in 16 bits.
    const uint16_t *materials;
    /// The indices of the cells that are left out. It may be null if there are none.
    const uint32_t *holes;
    /// The number of those.
    size_t hole_count;
} CaromHeightFieldDef;

/// Where a body is and how it moves. It holds no handle, so it means the same on every machine. It never grows.
typedef struct CaromMotion {
    /// The body's key.
    uint64_t key;
    /// The point that it turns about: a dynamic body's centre of mass, and any other's origin.
    struct CaromVec3 center;
    /// Of its shape's frame.
    struct CaromQuat rotation;
    /// Of `center`.
    struct CaromVec3 velocity;
    /// In world axes.
    struct CaromVec3 angular_velocity;
    /// Where `center` is in the shape's frame. It is zero for most shapes; for the rest see `carom_motion_get_pose`.
    struct CaromVec3 local_center;
    /// Whether it is at rest and left out of the simulation.
    CaromBool is_asleep;
    /// Must be 0.
    uint32_t reserved;
} CaromMotion;

/// What a joint allows: a `CAROM_JOINT_*`. Each body has a frame at the joint, and the axis is X of the base's frame.
typedef uint32_t CaromJointType;

/// What acts on one freedom of a joint: a set of `CAROM_FREEDOM_*` bits. With none, it is free.
typedef uint32_t CaromFreedomFlags;

/// Drives a joint towards a speed. With a speed of zero it is friction.
typedef struct CaromMotor {
    /// In m/s or rad/s.
    float speed;
    /// The greatest force or torque.
    float max_force;
} CaromMotor;

/// Pulls a joint towards a position.
typedef struct CaromSpring {
    /// In metres or radians.
    float target;
    /// In N/m or N m/rad.
    float stiffness;
    /// In N s/m or N m s/rad.
    float damping;
} CaromSpring;

/// The rule for one way in which a joint can move: along an axis, or about one, from -pi to pi. All zeros is free.
typedef struct CaromFreedom {
    /// Which of the parts below act.
    CaromFreedomFlags flags;
    /// Must be 0.
    uint32_t reserved;
    /// The least and the greatest position. Equal ones lock it there.
    float limits[2];
    /// The limits stop it.
    struct CaromMotor motor;
    /// The limits stop it.
    struct CaromSpring spring;
} CaromFreedom;

/// What a joint allows. Start from all zeros. A rule that the type does not use must have no flags.
typedef struct CaromJointKind {
    /// It says which of the other fields count.
    CaromJointType joint_type;
    /// Must be 0.
    uint32_t reserved;
    /// The greatest angle between the two frames' X axes, from 0 to below pi.
    float cone;
    /// Along X, Y and Z of the base's frame.
    struct CaromFreedom linear[3];
    /// About them.
    struct CaromFreedom angular[3];
} CaromJointKind;

/// What a joint is made from. Start from `carom_joint_def_default`.
typedef struct CaromJointDef {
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
    struct CaromJointKind kind;
    /// Where it is, in the world as it is now.
    struct CaromVec3 anchor;
    /// The direction of the frames' X, in the world. The default is X.
    struct CaromVec3 axis;
    /// The force that breaks it, as a mean over a tick, impacts included. The default is `CAROM_UNSET`.
    float break_force;
    /// The same for torque about the anchor.
    float break_torque;
    /// Must be 0.
    float spare;
    /// Whether `base_anchor` is used.
    CaromBool has_base_anchor;
    /// Whether `normal` is used.
    CaromBool has_normal;
    /// Whether `frames` is used.
    CaromBool has_frames;
    /// Must be 0.
    uint32_t reserved;
    /// Where it is on the base, if that is not `anchor`, as for a distance joint.
    struct CaromVec3 base_anchor;
    /// Roughly the direction of the frames' Y. Without it, that is as near to the world's Y as it can be, or else -X.
    struct CaromVec3 normal;
    /// The frames of the base and of the body, each in its own body's frame. They take the place of the anchors, the
    /// axis and the normal, and do not depend on where the bodies are.
    struct CaromPose frames[2];
} CaromJointDef;

/// Where a joint stands between ticks, and what it bears. It may grow.
typedef struct CaromJointState {
    /// The frames of the base and of the body, in the world.
    struct CaromPose frames[2];
    /// Along X, Y and Z, and then about them. A slider's or a distance joint's is at index 0, a hinge's angle or a
    /// twist at 3, and the swing within a cone at 4.
    float positions[6];
    /// How fast those change.
    float speeds[6];
    /// The mean force that it put on its body in the last tick in which that was awake, in world axes. Motors, springs
    /// and impacts count.
    struct CaromVec3 force;
    /// The same for torque about the anchor.
    struct CaromVec3 torque;
} CaromJointState;

/// A body that a reconciliation moved, at the present tick. It never grows.
typedef struct CaromCorrection {
    /// As it was predicted.
    struct CaromMotion before;
    /// As it is now.
    struct CaromMotion after;
} CaromCorrection;

/// Why a preview ended: a `CAROM_END_*`. Later versions may add reasons.
typedef uint32_t CaromPreviewEnd;

/// What a throw would do. Times are in seconds from the start of the world's next tick. It may grow.
typedef struct CaromPreviewSummary {
    /// The world's tick when the preview was made.
    uint64_t first_tick;
    /// Why it ended.
    CaromPreviewEnd end;
    /// The number of impacts among its events.
    uint32_t impact_count;
    /// When it ended.
    float end_time;
    /// Where the centre of mass was then.
    struct CaromVec3 end_point;
    /// When the body first touched a dynamic one, which a preview treats as unmoving, or else `CAROM_UNSET`. Until then
    /// the preview has the live throw's bits, unless the world is edited or a dynamic body comes into the way.
    float uncertain_from;
    /// The seconds between the poses of the path.
    float tick_length;
    /// The number of poses in the path.
    uint32_t pose_count;
    /// The number of events.
    uint32_t event_count;
} CaromPreviewSummary;

/// A point that is cast along a line.
typedef struct CaromRay {
    /// Where it starts.
    struct CaromVec3 origin;
    /// Of any length but zero.
    struct CaromVec3 direction;
    /// How far it goes, in metres, up to four times the greatest coordinate of a body.
    float max_distance;
} CaromRay;

/// How a hit came about: a set of `CAROM_HIT_*` bits.
typedef uint32_t CaromHitFlags;

/// One part of one body that a query has found. It may grow.
typedef struct CaromHit {
    /// `CAROM_BODY_NONE` if nothing was found.
    CaromBody body;
    /// The body's key.
    uint64_t key;
    /// For a cast, the metres that it moved. For a probe, the gap between the surfaces: an overlap is negative, and
    /// moving the probe by `-distance` along `normal` ends it.
    float distance;
    /// On the body's surface. For a ray that starts inside, it is the ray's origin.
    struct CaromVec3 point;
    /// The unit direction from that surface towards the query.
    struct CaromVec3 normal;
    /// It is 0.
    float reserved;
    /// The child, if the body's shape is a compound. Otherwise `CAROM_INDEX_NONE`.
    uint32_t child;
    /// The triangle, if the surface is a mesh or a height field. Otherwise `CAROM_INDEX_NONE`.
    uint32_t triangle;
    /// The material at the point.
    CaromMaterial material;
    /// How it came about.
    CaromHitFlags flags;
} CaromHit;

/// A shape that is moved along a line without turning.
typedef struct CaromShapeCast {
    /// A convex shape, or a compound of them. A mesh is cast as its convex hull.
    struct CaromShape shape;
    /// Where it starts.
    struct CaromPose pose;
    /// Of any length but zero.
    struct CaromVec3 direction;
    /// How far it goes, in metres.
    float max_distance;
    /// It stops this many metres short of a surface.
    float skin;
} CaromShapeCast;

/// A point, box or shape that stays where it is. All zeros make a point at the origin.
typedef struct CaromProbe {
    /// A convex shape, or a compound of them; or the null handle, for a point or an axis-aligned box.
    struct CaromShape shape;
    /// Where it is. The rotation is used only with a shape.
    struct CaromPose pose;
    /// Without a shape, half the size of the box. Zeros make a point.
    struct CaromVec3 half_extents;
    /// It also finds what is up to this many metres away.
    float margin;
    /// Must be 0.
    float reserved;
} CaromProbe;

/// As `CaromVec3`, in Q32.32.
typedef struct CaromRawVec3 {
    CaromRaw x;
    CaromRaw y;
    CaromRaw z;
} CaromRawVec3;

/// As `CaromWorldDef`, in Q32.32.
typedef struct CaromRawWorldDef {
    uint32_t size;
    CaromBool sleep;
    CaromRaw tick_rate;
    struct CaromRawVec3 gravity;
    struct CaromRawVec3 wind;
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
} CaromRawWorldDef;

/// As `CaromQuat`, in Q32.32.
typedef struct CaromRawQuat {
    CaromRaw x;
    CaromRaw y;
    CaromRaw z;
    CaromRaw w;
} CaromRawQuat;

/// As `CaromShapeInfo`, in Q32.32.
typedef struct CaromRawShapeInfo {
    CaromShapeKind kind;
    CaromBool one_sided;
    uint32_t face_count;
    uint32_t dropped_triangles;
    CaromRaw radius;
    CaromRaw half_height;
    struct CaromRawVec3 half_extents;
    struct CaromRawVec3 center_of_mass;
    struct CaromRawQuat principal_axes;
    struct CaromRawVec3 moments;
    struct CaromRawVec3 scale;
    uint32_t unmended_edges;
    uint32_t child_count;
    uint32_t columns;
    uint32_t rows;
} CaromRawShapeInfo;

/// As `CaromPose`, in Q32.32.
typedef struct CaromRawPose {
    struct CaromRawVec3 position;
    struct CaromRawQuat rotation;
} CaromRawPose;

/// As `CaromMeshDef`, in Q32.32.
typedef struct CaromRawMeshDef {
    uint32_t size;
    CaromBool one_sided;
    const struct CaromRawVec3 *vertices;
    size_t vertex_count;
    const uint32_t *indices;
    size_t triangle_count;
    const uint16_t *materials;
} CaromRawMeshDef;

/// As `CaromMeshOptions`, in Q32.32.
typedef struct CaromRawMeshOptions {
    uint32_t size;
    CaromBool one_sided;
    CaromRaw scale;
    CaromRaw reserved;
    struct CaromWorld materials_of;
} CaromRawMeshOptions;

/// As `CaromSurface`, in Q32.32.
typedef struct CaromRawSurface {
    uint32_t size;
    uint32_t reserved;
    CaromRaw restitution;
    CaromRaw friction;
    CaromRaw static_friction;
    CaromRaw tangential_restitution;
    CaromRaw rolling_resistance;
    CaromRaw twisting_resistance;
    CaromCombine restitution_combine;
    CaromCombine friction_combine;
} CaromRawSurface;

/// As `CaromFlight`, in Q32.32.
typedef struct CaromRawFlight {
    uint32_t size;
    CaromIntegrator integrator;
    CaromRaw gravity_scale;
    CaromRaw linear_damping;
    CaromRaw angular_damping;
    CaromRaw linear_drag;
    CaromRaw quadratic_drag;
    CaromRaw magnus;
} CaromRawFlight;

/// As `CaromMassOverride`, in Q32.32.
typedef struct CaromRawMassOverride {
    CaromBool has_center;
    CaromBool has_inertia;
    struct CaromRawVec3 center;
    struct CaromRawVec3 inertia;
    struct CaromRawQuat inertia_axes;
} CaromRawMassOverride;

/// As `CaromSurfaceVelocity`, in Q32.32.
typedef struct CaromRawSurfaceVelocity {
    struct CaromRawVec3 linear;
    struct CaromRawVec3 angular;
} CaromRawSurfaceVelocity;

/// As `CaromBodyDef`, in Q32.32.
typedef struct CaromRawBodyDef {
    uint32_t size;
    CaromBodyType body_type;
    struct CaromShape shape;
    uint64_t key;
    struct CaromRawVec3 position;
    struct CaromRawQuat rotation;
    struct CaromRawVec3 velocity;
    struct CaromRawVec3 angular_velocity;
    CaromRaw mass;
    CaromBodyFlags flags;
    CaromMaterial material;
    const struct CaromRawSurface *surface;
    const struct CaromRawFlight *flight;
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
    struct CaromRawVec3 gravity;
    CaromRaw spare;
    struct CaromRawMassOverride mass_override;
    struct CaromRawSurfaceVelocity surface_velocity;
} CaromRawBodyDef;

/// As `CaromLaunch`, in Q32.32.
typedef struct CaromRawLaunch {
    struct CaromRawVec3 velocity;
    CaromRaw time;
} CaromRawLaunch;

/// As `CaromTransform`, in Q32.32.
typedef struct CaromRawTransform {
    CaromBody body;
    uint64_t user_data;
    struct CaromRawVec3 position;
    struct CaromRawQuat rotation;
    CaromRaw reserved;
} CaromRawTransform;

/// As `CaromBodyState`, in Q32.32.
typedef struct CaromRawBodyState {
    CaromBody body;
    uint64_t key;
    uint64_t user_data;
    struct CaromRawVec3 position;
    struct CaromRawQuat rotation;
    struct CaromRawVec3 center_of_mass;
    struct CaromRawVec3 velocity;
    struct CaromRawVec3 angular_velocity;
    CaromBodyType body_type;
    CaromBodyStatus status;
} CaromRawBodyState;

/// As `CaromCharacterRule`, in Q32.32.
typedef struct CaromRawCharacterRule {
    uint32_t size;
    uint32_t layers;
    uint64_t key;
    CaromMaterial material;
    CaromResponse response;
    struct CaromRawVec3 launch_velocity;
    CaromRaw max_upward;
} CaromRawCharacterRule;

/// As `CaromCharacterHit`, in Q32.32.
typedef struct CaromRawCharacterHit {
    CaromBody body;
    uint64_t key;
    uint32_t child;
    uint32_t triangle;
    CaromMaterial material;
    CaromResponse response;
    struct CaromRawVec3 launch_velocity;
    CaromRaw distance;
    struct CaromRawVec3 point;
    struct CaromRawVec3 normal;
    struct CaromRawVec3 force;
    struct CaromRawVec3 force_point;
} CaromRawCharacterHit;

/// As `CaromCharacterDef`, in Q32.32.
typedef struct CaromRawCharacterDef {
    uint32_t size;
    uint32_t mask;
    CaromBool inherit_velocity;
    uint32_t reserved;
    struct CaromRawVec3 up;
    CaromRaw skin;
    CaromRaw max_slope;
    CaromRaw step_height;
    CaromRaw snap_distance;
    CaromRaw push_force;
    CaromRaw max_push_mass;
    CaromRaw weight;
    const struct CaromRawCharacterRule *rules;
    size_t rule_count;
    void (*respond)(void *context, struct CaromRawCharacterHit *hit);
    void *context;
} CaromRawCharacterDef;

/// As `CaromCharacterState`, in Q32.32.
typedef struct CaromRawCharacterState {
    uint32_t size;
    CaromFooting footing;
    uint64_t ground_key;
    CaromMaterial ground_material;
    CaromMoveFlags flags;
    struct CaromRawVec3 velocity;
    struct CaromRawVec3 ground_point;
    struct CaromRawVec3 ground_normal;
    struct CaromRawVec3 ground_velocity;
    CaromRaw slip;
    struct CaromRawVec3 position;
    CaromRaw turn;
    CaromRaw step_rise;
} CaromRawCharacterState;

/// As `CaromChild`, in Q32.32.
typedef struct CaromRawChild {
    uint32_t size;
    CaromMaterial material;
    struct CaromShape shape;
    struct CaromRawPose pose;
    CaromRaw density;
} CaromRawChild;

/// As `CaromContactPoint`, in Q32.32.
typedef struct CaromRawContactPoint {
    struct CaromRawVec3 point;
    CaromRaw gap;
    CaromRaw impulse;
} CaromRawContactPoint;

/// As `CaromContact`, in Q32.32.
typedef struct CaromRawContact {
    CaromBody other;
    uint64_t other_key;
    struct CaromRawVec3 normal;
    struct CaromRawVec3 impulse;
    CaromMaterial material;
    CaromMaterial other_material;
    uint32_t triangle;
    uint32_t point_count;
    struct CaromRawContactPoint points[4];
    uint32_t child;
    uint32_t other_child;
} CaromRawContact;

/// As `CaromLimits`, in Q32.32.
typedef struct CaromRawLimits {
    CaromRaw min_size;
    CaromRaw max_size;
    CaromRaw max_position;
    CaromRaw min_mass;
    CaromRaw max_mass;
    CaromRaw max_speed;
    CaromRaw max_spin;
    CaromRaw max_acceleration;
    CaromRaw max_force;
} CaromRawLimits;

/// As `CaromEnergyMonitor`, in Q32.32.
typedef struct CaromRawEnergyMonitor {
    uint32_t size;
    uint32_t reserved;
    CaromRaw low;
    CaromRaw high;
    CaromRaw base_energy;
} CaromRawEnergyMonitor;

/// As `CaromPreviewOptions`, in Q32.32.
typedef struct CaromRawPreviewOptions {
    uint32_t size;
    uint32_t reserved;
    CaromRaw duration;
    uint32_t max_impacts;
    CaromBool record_path;
} CaromRawPreviewOptions;

/// As `CaromTolerances`, in Q32.32.
typedef struct CaromRawTolerances {
    CaromRaw position;
    CaromRaw rotation;
    CaromRaw velocity;
    CaromRaw angular_velocity;
} CaromRawTolerances;

/// As `CaromPredictorDef`, in Q32.32.
typedef struct CaromRawPredictorDef {
    uint32_t size;
    uint32_t window;
    uint32_t event_slack;
    uint32_t reserved;
    struct CaromRawTolerances thresholds;
    struct CaromRawTolerances exact_thresholds;
} CaromRawPredictorDef;

/// As `CaromPacketWriterDef`, in Q32.32.
typedef struct CaromRawPacketWriterDef {
    uint32_t size;
    CaromBool is_exact;
    struct CaromRawTolerances errors;
} CaromRawPacketWriterDef;

/// As `CaromSmootherDef`, in Q32.32.
typedef struct CaromRawSmootherDef {
    uint32_t size;
    uint32_t reserved;
    CaromRaw duration;
    CaromRaw snap_distance;
    CaromRaw snap_angle;
} CaromRawSmootherDef;

/// As `CaromInterpolatorDef`, in Q32.32.
typedef struct CaromRawInterpolatorDef {
    uint32_t size;
    uint32_t capacity;
    CaromRaw tick_rate;
    CaromRaw extrapolation;
    CaromRaw snap_distance;
} CaromRawInterpolatorDef;

/// As `CaromDrawOptions`, in Q32.32.
typedef struct CaromRawDrawOptions {
    uint32_t size;
    CaromDrawFlags flags;
    CaromBool is_bounded;
    uint32_t reserved;
    struct CaromRawVec3 low;
    struct CaromRawVec3 high;
} CaromRawDrawOptions;

/// As `CaromDebugLine`, in Q32.32.
typedef struct CaromRawDebugLine {
    struct CaromRawVec3 from;
    struct CaromRawVec3 to;
    CaromLineKind kind;
    uint32_t color;
} CaromRawDebugLine;

/// As `CaromEvent`, in Q32.32.
typedef struct CaromRawEvent {
    CaromEventKind kind;
    uint32_t triangle;
    uint64_t id;
    uint64_t tick;
    CaromBody body;
    uint64_t key;
    CaromBody other;
    uint64_t other_key;
    CaromRaw time;
    struct CaromRawVec3 point;
    struct CaromRawVec3 normal;
    struct CaromRawVec3 impulse;
    CaromRaw speed;
    CaromRaw amount;
    CaromMaterial material;
    CaromMaterial other_material;
    uint32_t child;
    uint32_t other_child;
    CaromJoint joint;
    uint64_t joint_key;
} CaromRawEvent;

/// As `CaromHeightFieldDef`, in Q32.32.
typedef struct CaromRawHeightFieldDef {
    uint32_t size;
    uint32_t reserved;
    CaromRaw spacing_x;
    CaromRaw spacing_z;
    const CaromRaw *heights;
    size_t columns;
    size_t rows;
    const uint16_t *materials;
    const uint32_t *holes;
    size_t hole_count;
} CaromRawHeightFieldDef;

/// As `CaromMotion`, in Q32.32.
typedef struct CaromRawMotion {
    uint64_t key;
    struct CaromRawVec3 center;
    struct CaromRawQuat rotation;
    struct CaromRawVec3 velocity;
    struct CaromRawVec3 angular_velocity;
    struct CaromRawVec3 local_center;
    CaromBool is_asleep;
    uint32_t reserved;
} CaromRawMotion;

/// As `CaromMotor`, in Q32.32.
typedef struct CaromRawMotor {
    CaromRaw speed;
    CaromRaw max_force;
} CaromRawMotor;

/// As `CaromSpring`, in Q32.32.
typedef struct CaromRawSpring {
    CaromRaw target;
    CaromRaw stiffness;
    CaromRaw damping;
} CaromRawSpring;

/// As `CaromFreedom`, in Q32.32.
typedef struct CaromRawFreedom {
    CaromFreedomFlags flags;
    uint32_t reserved;
    CaromRaw limits[2];
    struct CaromRawMotor motor;
    struct CaromRawSpring spring;
} CaromRawFreedom;

/// As `CaromJointKind`, in Q32.32.
typedef struct CaromRawJointKind {
    CaromJointType joint_type;
    uint32_t reserved;
    CaromRaw cone;
    struct CaromRawFreedom linear[3];
    struct CaromRawFreedom angular[3];
} CaromRawJointKind;

/// As `CaromJointDef`, in Q32.32.
typedef struct CaromRawJointDef {
    uint32_t size;
    CaromBool collide;
    uint64_t key;
    CaromBody body;
    CaromBody base;
    uint64_t user_data;
    struct CaromRawJointKind kind;
    struct CaromRawVec3 anchor;
    struct CaromRawVec3 axis;
    CaromRaw break_force;
    CaromRaw break_torque;
    CaromRaw spare;
    CaromBool has_base_anchor;
    CaromBool has_normal;
    CaromBool has_frames;
    uint32_t reserved;
    struct CaromRawVec3 base_anchor;
    struct CaromRawVec3 normal;
    struct CaromRawPose frames[2];
} CaromRawJointDef;

/// As `CaromJointState`, in Q32.32.
typedef struct CaromRawJointState {
    struct CaromRawPose frames[2];
    CaromRaw positions[6];
    CaromRaw speeds[6];
    struct CaromRawVec3 force;
    struct CaromRawVec3 torque;
} CaromRawJointState;

/// As `CaromCorrection`, in Q32.32.
typedef struct CaromRawCorrection {
    struct CaromRawMotion before;
    struct CaromRawMotion after;
} CaromRawCorrection;

/// As `CaromPreviewSummary`, in Q32.32.
typedef struct CaromRawPreviewSummary {
    uint64_t first_tick;
    CaromPreviewEnd end;
    uint32_t impact_count;
    CaromRaw end_time;
    struct CaromRawVec3 end_point;
    CaromRaw uncertain_from;
    CaromRaw tick_length;
    uint32_t pose_count;
    uint32_t event_count;
} CaromRawPreviewSummary;

/// As `CaromRay`, in Q32.32.
typedef struct CaromRawRay {
    struct CaromRawVec3 origin;
    struct CaromRawVec3 direction;
    CaromRaw max_distance;
} CaromRawRay;

/// As `CaromHit`, in Q32.32.
typedef struct CaromRawHit {
    CaromBody body;
    uint64_t key;
    CaromRaw distance;
    struct CaromRawVec3 point;
    struct CaromRawVec3 normal;
    CaromRaw reserved;
    uint32_t child;
    uint32_t triangle;
    CaromMaterial material;
    CaromHitFlags flags;
} CaromRawHit;

/// As `CaromShapeCast`, in Q32.32.
typedef struct CaromRawShapeCast {
    struct CaromShape shape;
    struct CaromRawPose pose;
    struct CaromRawVec3 direction;
    CaromRaw max_distance;
    CaromRaw skin;
} CaromRawShapeCast;

/// As `CaromProbe`, in Q32.32.
typedef struct CaromRawProbe {
    struct CaromShape shape;
    struct CaromRawPose pose;
    struct CaromRawVec3 half_extents;
    CaromRaw margin;
    CaromRaw reserved;
} CaromRawProbe;

/// The call did all that was asked.
#define CAROM_OK 0

/// An array was filled, but there was more than it holds.
#define CAROM_INCOMPLETE 1

/// A pointer that is needed is null.
#define CAROM_ERROR_NULL_POINTER 2

/// A value is out of range, not finite, or makes no sense with the others.
#define CAROM_ERROR_INVALID_ARGUMENT 3

/// A handle is null or stale, or belongs to another world, dimension, kind of object or library.
#define CAROM_ERROR_INVALID_HANDLE 4

/// Another body or joint has this key, or another material this name.
#define CAROM_ERROR_DUPLICATE 5

/// Nothing has this key or name.
#define CAROM_ERROR_NOT_FOUND 6

/// A stated size or count limit would be passed.
#define CAROM_ERROR_LIMIT_EXCEEDED 7

/// A file could not be read, or is not in the expected format.
#define CAROM_ERROR_FILE 8

/// Fixed-point arithmetic passed its range.
#define CAROM_ERROR_OVERFLOW 9

/// A `carom_raw_*` call was made to the float library.
#define CAROM_ERROR_WRONG_NUMBER_TYPE 10

/// The header that the caller was compiled with does not match the library.
#define CAROM_ERROR_VERSION_MISMATCH 11

/// The library was built without the feature that the call needs.
#define CAROM_ERROR_UNSUPPORTED 12

/// Carom has a bug. The world that the call was given, if any, is now poisoned.
#define CAROM_ERROR_PANIC 13

/// An earlier call on this world met a bug. The world can only be destroyed.
#define CAROM_ERROR_POISONED 14

/// `carom_selftest` did not get the recorded hashes.
#define CAROM_ERROR_SELFTEST 15

/// Stored or received bytes are truncated or corrupt.
#define CAROM_ERROR_CORRUPT 16

/// They are in a newer format than this library reads.
#define CAROM_ERROR_NEWER_FORMAT 17

/// They are sound, but of another kind, dimension or number type, or for other geometry than the world has.
#define CAROM_ERROR_MISMATCH 18

/// 32-bit floats.
#define CAROM_NUMBER_F32 0

/// Q32.32 fixed point.
#define CAROM_NUMBER_FIXED 1

/// The number 1 as a `CaromRaw`.
#define CAROM_RAW_ONE 4294967296

/// One lane, on any processor.
#define CAROM_SIMD_SCALAR 0

/// Four lanes on x86-64.
#define CAROM_SIMD_SSE2 1

/// Eight lanes on x86-64.
#define CAROM_SIMD_AVX2 2

/// Sixteen lanes on x86-64.
#define CAROM_SIMD_AVX512 3

/// Four lanes on AArch64.
#define CAROM_SIMD_NEON 4

/// 4 passes, and up to 8 under load, with a slop of 5 mm.
#define CAROM_SOLVER_MOBILE 0

/// 8 passes, and up to 16 under load, with a slop of 0.5 mm. It is the default.
#define CAROM_SOLVER_DESKTOP 1

/// 24 passes, and up to 96 under load, with a slop of 0.1 mm.
#define CAROM_SOLVER_PRECISE 2

/// The handle of no body.
#define CAROM_BODY_NONE 0

/// Nothing moves the body.
#define CAROM_STATIC 0

/// The body keeps the velocities that it is given, whatever it meets.
#define CAROM_KINEMATIC 1

/// Forces and contacts move the body.
#define CAROM_DYNAMIC 2

/// Sweeps a dynamic body against everything, so that each of its impacts happens at its true time.
#define CAROM_BODY_PROJECTILE 1

/// Makes a body report those that enter and leave it, instead of stopping them.
#define CAROM_BODY_SENSOR 2

/// Makes a projectile stick to the first thing that it hits, and move with that.
#define CAROM_BODY_STICKY 4

/// Makes a body's spin for the eye only: it collides as the largest ball about its centre of mass that fits in its
/// shape, contacts do not turn it, and it has no lift. The spin ends with its first lasting contact.
#define CAROM_BODY_COSMETIC_SPIN 8

/// Keeps a dynamic body awake, and those that rest with it.
#define CAROM_BODY_NEVER_SLEEP 16

/// Makes a dynamic body stop at the layers in its own mask, whatever the other body's mask is. What it meets is not
/// moved by it, unless that has its layers in turn. Sensors keep to the mutual rule.
#define CAROM_BODY_OWN_MASK 32

/// `CAROM_EVENT_CONTACT_BEGIN` and `CAROM_EVENT_CONTACT_END`.
#define CAROM_REPORT_CONTACTS 1

/// `CAROM_EVENT_CONTACT_PERSIST` and `CAROM_EVENT_SENSOR_PERSIST`.
#define CAROM_REPORT_PERSISTENCE 2

/// `CAROM_EVENT_SLEEP` and `CAROM_EVENT_WAKE`.
#define CAROM_REPORT_SLEEP 4

/// The body is at rest, and left out of the simulation.
#define CAROM_STATUS_ASLEEP 1

/// The body has stuck to another.
#define CAROM_STATUS_STUCK 2

/// The body has been taken out of the simulation.
#define CAROM_STATUS_DISABLED 4

/// The X axis.
#define CAROM_AXIS_X 1

/// The Y axis.
#define CAROM_AXIS_Y 2

/// The Z axis. A 2D body turns about it.
#define CAROM_AXIS_Z 4

/// The true path, whatever the tick rate: a closed form where there is one, and fine steps where there is not.
#define CAROM_INTEGRATOR_EXACT 0

/// One step of semi-implicit Euler a tick, which gives the arcs of most other engines. First order.
#define CAROM_INTEGRATOR_SEMI_IMPLICIT_EULER 1

/// One step of velocity Verlet a tick. Second order.
#define CAROM_INTEGRATOR_VERLET 2

/// One step of classic Runge-Kutta a tick. Fourth order.
#define CAROM_INTEGRATOR_RUNGE_KUTTA_4 3

/// A portable snapshot of a world.
#define CAROM_FORMAT_SNAPSHOT 0

/// The exact records of some bodies.
#define CAROM_FORMAT_RECORDS 1

/// The commands of one tick.
#define CAROM_FORMAT_COMMANDS 2

/// A packet of positions and velocities.
#define CAROM_FORMAT_PACKET 3

/// A recording of a world.
#define CAROM_FORMAT_RECORDING 4

/// A baked level.
#define CAROM_FORMAT_LEVEL 5

/// Nothing.
#define CAROM_FOOTING_AIR 0

/// Ground that it stands on.
#define CAROM_FOOTING_GROUND 1

/// A surface that it cannot stand on.
#define CAROM_FOOTING_STEEP 2

/// A ceiling stopped its rise.
#define CAROM_MOVE_HIT_CEILING 1

/// It is left overlapping something, with no room to get out.
#define CAROM_MOVE_CRUSHED 2

/// Slides along it, or steps over it if it is low. This is the default beyond the slope limit.
#define CAROM_RESPONSE_SLIDE 0

/// Stands and walks on it, unless it is steeper than 1.5 radians. This is the default within the slope limit.
#define CAROM_RESPONSE_STAND 1

/// Slides along it, and neither steps over it nor pushes it.
#define CAROM_RESPONSE_WALL 2

/// Goes no further in this tick, and loses its velocity.
#define CAROM_RESPONSE_STOP 3

/// Passes through all of that child of that body that has that material, for the rest of this tick.
#define CAROM_RESPONSE_IGNORE 4

/// Leaves with `launch_velocity`.
#define CAROM_RESPONSE_LAUNCH 5

/// The outlines of static bodies, which a caller may prefer to draw once.
#define CAROM_DRAW_STATIC_SHAPES 1

/// The outlines of the other bodies. Disabled ones are never drawn.
#define CAROM_DRAW_MOVING_SHAPES 2

/// Lasting contacts, awake or asleep.
#define CAROM_DRAW_CONTACTS 4

/// The last tick's paths and impacts.
#define CAROM_DRAW_SWEEPS 8

/// Joints.
#define CAROM_DRAW_JOINTS 16

/// An edge of a static body.
#define CAROM_LINE_STATIC 0

/// An edge of a kinematic body.
#define CAROM_LINE_KINEMATIC 1

/// An edge of a dynamic body that is awake.
#define CAROM_LINE_DYNAMIC 2

/// An edge of a dynamic body that is asleep or has stuck.
#define CAROM_LINE_RESTING 3

/// An edge of a sensor.
#define CAROM_LINE_SENSOR 4

/// The normal at a point of a lasting contact.
#define CAROM_LINE_CONTACT 5

/// A piece of the path of a body's centre in the last tick.
#define CAROM_LINE_SWEEP 6

/// The normal of an impact in the last tick, or an arm of the cross at its point.
#define CAROM_LINE_IMPACT 7

/// A part of a joint.
#define CAROM_LINE_JOINT 8

/// `body` hit `other`.
#define CAROM_EVENT_IMPACT 0

/// `body` stuck to `other`. It follows the impact that caused it.
#define CAROM_EVENT_STICK 1

/// The fuse of `body` ran out. `point` is its centre of mass.
#define CAROM_EVENT_FUSE 2

/// `body` entered the sensor `other`. `point` is its centre of mass.
#define CAROM_EVENT_SENSOR_ENTER 3

/// `body` left the sensor `other`, or one of them was removed before this tick, which makes its handle stale.
#define CAROM_EVENT_SENSOR_EXIT 4

/// `body` used up its impacts for this tick, and waited at `point` for the rest of it.
#define CAROM_EVENT_BUDGET_EXHAUSTED 5

/// `body` would have left the number type's range of positions or speeds. It was stopped at `point`.
#define CAROM_EVENT_OUT_OF_RANGE 6

/// A lasting contact between `body` and `other` began.
#define CAROM_EVENT_CONTACT_BEGIN 7

/// That contact went on through this tick, and was awake.
#define CAROM_EVENT_CONTACT_PERSIST 8

/// That contact ended. If one of the two was removed before this tick, its handle is stale.
#define CAROM_EVENT_CONTACT_END 9

/// `body` was inside the sensor `other` for the whole of this tick.
#define CAROM_EVENT_SENSOR_PERSIST 10

/// `body` fell asleep.
#define CAROM_EVENT_SLEEP 11

/// `body` woke, during this tick or by an edit before it.
#define CAROM_EVENT_WAKE 12

/// `body` had stayed too deep in `other`, by `amount` metres, and is being forced out.
#define CAROM_EVENT_FORCED_APART 13

/// The energy of the island whose least key `body` has left the monitor's band. `amount` is the ratio.
#define CAROM_EVENT_ENERGY_OUT_OF_BAND 14

/// `joint` bore too much, and is gone. `impulse` is what it gave `body` in this tick.
#define CAROM_EVENT_JOINT_BROKEN 15

/// `joint` was removed with one of its bodies, before this tick.
#define CAROM_EVENT_JOINT_REMOVED 16

/// The handle of no joint.
#define CAROM_JOINT_NONE 0

/// It stays within `limits`.
#define CAROM_FREEDOM_LIMITS 1

/// `motor` drives it.
#define CAROM_FREEDOM_MOTOR 2

/// `spring` pulls it.
#define CAROM_FREEDOM_SPRING 4

/// As in scene files, glTF and Godot.
#define CAROM_HANDEDNESS_RIGHT 0

/// As in Unity.
#define CAROM_HANDEDNESS_LEFT 1

/// No named material: a body uses its own surface, and a triangle or a segment its body's.
#define CAROM_MATERIAL_NONE 0

/// The smaller restitution, and the geometric mean of friction.
#define CAROM_COMBINE_DEFAULT 0

/// The square root of the product.
#define CAROM_COMBINE_GEOMETRIC_MEAN 1

/// Half the sum.
#define CAROM_COMBINE_MEAN 2

/// The smaller.
#define CAROM_COMBINE_MIN 3

/// The product.
#define CAROM_COMBINE_PRODUCT 4

/// The larger.
#define CAROM_COMBINE_MAX 5

/// The sum. Restitution stops at 1.
#define CAROM_COMBINE_SUM 6

/// This surface's own value. If both ask for this, the larger.
#define CAROM_COMBINE_OWN 7

/// The other surface's value less this one's, but not below zero. If both ask for this, zero.
#define CAROM_COMBINE_SUBTRACT 8

/// Nothing.
#define CAROM_JOINT_FIXED 0

/// Any turn about the anchor.
#define CAROM_JOINT_BALL 1

/// A turn about the axis, by the rule in `angular[0]`.
#define CAROM_JOINT_HINGE 2

/// A slide along the axis, by the rule in `linear[0]`.
#define CAROM_JOINT_SLIDER 3

/// Anything, but with the rule in `linear[0]` for the distance between the two anchors: a rod, a rope or a spring.
#define CAROM_JOINT_DISTANCE 4

/// A ball joint whose axes stay within `cone`, and twist by the rule in `angular[0]`.
#define CAROM_JOINT_CONE_TWIST 5

/// Any mix, by all six rules. The turn is a twist about X, and then a swing of that axis, which must stay below pi.
#define CAROM_JOINT_SIX_AXIS 6

/// A ball about the origin.
#define CAROM_SHAPE_SPHERE 0

/// A box about the origin.
#define CAROM_SHAPE_BOX 1

/// All points within a radius of a segment of the Y axis.
#define CAROM_SHAPE_CAPSULE 2

/// A cylinder with flat ends, along the Y axis.
#define CAROM_SHAPE_CYLINDER 3

/// A convex polyhedron.
#define CAROM_SHAPE_HULL 4

/// A surface of triangles.
#define CAROM_SHAPE_MESH 5

/// A surface over a grid.
#define CAROM_SHAPE_HEIGHT_FIELD 6

/// All that lies below the XZ plane.
#define CAROM_SHAPE_PLANE 7

/// Shapes that move as one.
#define CAROM_SHAPE_COMPOUND 8

/// It is the newest so far.
#define CAROM_ARRIVAL_NEWEST 0

/// A newer one has come. Its states are good for its own tick.
#define CAROM_ARRIVAL_LATE 1

/// It has come before, and has no states.
#define CAROM_ARRIVAL_REPEATED 2

/// It holds the changes from a packet that is not kept, so it has no states. A newer one makes up for it.
#define CAROM_ARRIVAL_UNUSABLE 3

/// `carom_predictor_reconcile` will use it, once the world has reached its tick.
#define CAROM_RECEIPT_ACCEPTED 0

/// It is from before the window, and was dropped.
#define CAROM_RECEIPT_TOO_OLD 1

/// It is from more than a window ahead, and was dropped. Only a snapshot can bring a client that far on.
#define CAROM_RECEIPT_TOO_EARLY 2

/// It has been simulated for the first time. Play its sound.
#define CAROM_PREDICTED_NEW 0

/// It will not be cancelled: the server has given its body's state at a later tick, or its commands up to there, or the
/// event has left the window.
#define CAROM_PREDICTED_CONFIRMED 1

/// It did not happen again after a correction. Undo its effects.
#define CAROM_PREDICTED_CANCELLED 2

/// The duration passed.
#define CAROM_END_TIME_UP 0

/// The body has lain still for long enough to sleep, and has no fuse that runs out within the duration.
#define CAROM_END_REST 1

/// Its fuse ran out.
#define CAROM_END_FUSE 2

/// It stuck, and has no fuse that runs out within the duration.
#define CAROM_END_STUCK 3

/// It took the last of `max_impacts`.
#define CAROM_END_IMPACT_LIMIT 4

/// It left the number type's range.
#define CAROM_END_OUT_OF_RANGE 5

/// Static bodies.
#define CAROM_QUERY_STATIC 1

/// Kinematic bodies.
#define CAROM_QUERY_KINEMATIC 2

/// Dynamic bodies.
#define CAROM_QUERY_DYNAMIC 4

/// Sensors of those types.
#define CAROM_QUERY_SENSORS 8

/// Bodies that have stuck to others. Each one in the world adds to the cost.
#define CAROM_QUERY_STUCK 16

/// A cast hits one-sided triangles and chains from behind, and a ray hits a solid where it leaves.
#define CAROM_QUERY_BACK_FACES 32

/// A cast that starts in a solid always hits it at once. Otherwise a ray passes out of it, and so does a shape that is
/// not heading deeper.
#define CAROM_QUERY_FROM_INSIDE 64

/// The cast started inside the body.
#define CAROM_HIT_STARTED_INSIDE 1

/// It is the back of a triangle or a segment, or the place where a ray leaves a solid.
#define CAROM_HIT_BACK_FACE 2

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/// The UTF-8 message of this thread's last call that did not return `CAROM_OK`. It names the value at fault and what
/// is allowed. It is never null, and is empty until a call fails. The next failure on this thread overwrites it.
const char *carom_last_error(void);

/// The library's release, such as "0.1.0".
const char *carom_version(void);

/// The `CAROM_ABI_VERSION` that the library was built with.
uint32_t carom_abi_version(void);

/// Checks that the library serves this header. Pass `CAROM_ABI_VERSION`. Each call that makes a world does so too.
CaromResult carom_check_abi(uint32_t abi_version);

/// A number that goes up whenever a release changes any trajectory. Machines that must agree need the same one, and
/// the same number type.
uint32_t carom_simulation_version(void);

/// The numbers that this library simulates in.
CaromNumberType carom_number_type(void);

/// Plays built-in 2D and 3D scenes with every instruction set that this processor has, and compares their hashes with
/// the recorded ones. `CAROM_ERROR_SELFTEST` means that this build, on this machine, would not agree with others. It
/// uses no files or threads, and is too slow for a frame.
CaromResult carom_selftest(void);

/// A Q16.16 number as Q32.32, exactly. It works in both libraries.
CaromRaw carom_q16_to_raw(int32_t q16);

/// The nearest Q16.16 number, with ties away from zero. Beyond that format's range of 32,768 either way it fails with
/// `CAROM_ERROR_OVERFLOW`. It works in both libraries.
CaromResult carom_q16_from_raw(CaromRaw raw, int32_t *q16);

/// Destroys a world and its bodies. Calls that other threads have begun on it finish first, or are refused.
CaromResult carom_world_destroy(struct CaromWorld world);

/// Advances the world by one tick. Its events and report then tell what happened.
///
/// `CAROM_ERROR_OVERFLOW` means that a fixed-point value passed its range. It was held at the limit, and the tick was
/// finished with the same bits on every machine, but it is not to be trusted.
CaromResult carom_world_step(struct CaromWorld world);

/// Gets the number of ticks that have been stepped.
CaromResult carom_world_get_tick(struct CaromWorld world, uint64_t *tick);

/// Gets a hash of the key, pose and velocities of every kinematic and dynamic body, in key order.
CaromResult carom_world_get_state_hash(struct CaromWorld world, uint64_t *hash);

/// Gets the counts for the last tick, with any budget or limit that it hit. `size` is `sizeof *report`.
CaromResult carom_world_get_report(struct CaromWorld world, struct CaromStepReport *report, size_t size);

/// Gets the instruction set that the solver uses. A new world has the widest that the processor offers.
CaromResult carom_world_get_simd(struct CaromWorld world, CaromSimd *simd);

/// Chooses the instruction set. It changes the speed, and no result. One that the processor lacks is refused.
CaromResult carom_world_set_simd(struct CaromWorld world, CaromSimd simd);

/// Chooses the threads that help the world to step. They change the speed, and no result. The null handle means none,
/// as in a new world. A clone of the world shares them.
CaromResult carom_world_set_workers(struct CaromWorld world, struct CaromWorkers workers);

/// Gets the most threads that a step uses, with the one that calls.
CaromResult carom_world_get_thread_count(struct CaromWorld world, uint32_t *threads);

/// Replaces all the `solver_` settings with a preset. `carom_world_set_settings` can then change some of them.
CaromResult carom_world_set_solver_preset(struct CaromWorld world, CaromSolverPreset preset);

/// Gets the number of bodies of all types.
CaromResult carom_world_get_body_count(struct CaromWorld world, size_t *count);

/// Finds the body with this key, or fails with `CAROM_ERROR_NOT_FOUND`.
CaromResult carom_world_find_body(struct CaromWorld world, uint64_t key, CaromBody *body);

/// Reads the handles of the bodies of one type, in key order, as an array.
CaromResult carom_world_read_bodies(struct CaromWorld world,
                                    CaromBodyType body_type,
                                    CaromBody *bodies,
                                    size_t capacity,
                                    size_t *count);

/// Makes all that lies below the XZ plane, for a static or kinematic body. The body's pose places and tilts it.
CaromResult carom_shape_create_plane(struct CaromShape *shape);

/// Destroys a shape's handle. Bodies that were made from the shape keep it, so this may follow their creation at once.
CaromResult carom_shape_destroy(struct CaromShape shape);

/// Gets a hash of all in a shape that affects simulation, which is the same on every platform. Snapshots, records and
/// commands name a shape by it.
CaromResult carom_shape_get_content_hash(struct CaromShape shape, uint64_t *hash);

/// Removes a body. What rested on it wakes, and what had stuck to it flies on, and may stick again.
CaromResult carom_body_destroy(struct CaromWorld world, CaromBody body);

/// Gets a body's key, type, flags and the like. `size` is `sizeof *info`.
CaromResult carom_body_get_info(struct CaromWorld world, CaromBody body, struct CaromBodyInfo *info, size_t size);

/// Makes a new handle to a body's shape, without copying the geometry. Destroy it with `carom_shape_destroy`.
CaromResult carom_body_share_shape(struct CaromWorld world, CaromBody body, struct CaromShape *shape);

/// Wakes a body, and those that rest with it.
CaromResult carom_body_wake(struct CaromWorld world, CaromBody body);

/// Frees a body that has stuck, at its carrier's velocity, and makes it no longer sticky. It does nothing to a body
/// that has not stuck.
CaromResult carom_body_unstick(struct CaromWorld world, CaromBody body);

/// Gives a body a named material, or `CAROM_MATERIAL_NONE` to use its own surface.
CaromResult carom_body_set_material(struct CaromWorld world, CaromBody body, CaromMaterial material);

/// Changes which bodies a body meets. Two meet when each one's `mask` has a bit of the other's `layers`.
CaromResult carom_body_set_filter(struct CaromWorld world, CaromBody body, uint32_t layers, uint32_t mask);

/// Changes the caller's own number on a body.
CaromResult carom_body_set_user_data(struct CaromWorld world, CaromBody body, uint64_t user_data);

/// Changes what moves a body. One that becomes static stops. One that is no longer dynamic keeps its mass, locks and
/// projectile flag for when it is again, but loses its stickiness, cosmetic spin and thrower.
CaromResult carom_body_set_type(struct CaromWorld world, CaromBody body, CaromBodyType body_type);

/// Gives a body another shape, at the same pose and with the same mass. What had stuck to it comes loose.
CaromResult carom_body_set_shape(struct CaromWorld world, CaromBody body, struct CaromShape shape);

/// Changes the axes on which a dynamic body is held. It stops at once on those.
CaromResult carom_body_set_locks(struct CaromWorld world,
                                 CaromBody body,
                                 CaromAxes linear_locks,
                                 CaromAxes angular_locks);

/// Changes whether a dynamic body is swept against everything. One that is not is no longer sticky.
CaromResult carom_body_set_projectile(struct CaromWorld world, CaromBody body, CaromBool projectile);

/// Takes a body out of the simulation, or puts it back. While it is out it meets nothing and does not move, but it
/// keeps its velocities, and can be read and edited.
CaromResult carom_body_set_enabled(struct CaromWorld world, CaromBody body, CaromBool enabled);

/// Changes the events that a body asks for. Asking for contacts wakes it, and those that it already has begin with the
/// next tick.
CaromResult carom_body_set_reports(struct CaromWorld world, CaromBody body, CaromReports reports);

/// Lets a body sleep, or keeps it awake with those that rest with it.
CaromResult carom_body_set_can_sleep(struct CaromWorld world, CaromBody body, CaromBool can_sleep);

/// Stops a body and puts it to sleep where it is, even in the air. The next tick wakes it if it touches a dynamic body
/// that was not put to sleep with it, or anything that moves.
CaromResult carom_body_put_to_sleep(struct CaromWorld world, CaromBody body);

/// Makes two bodies pass through each other until either is removed, or undoes that.
CaromResult carom_world_set_pair_ignored(struct CaromWorld world, CaromBody a, CaromBody b, CaromBool ignored);

/// Gets whether `carom_world_set_pair_ignored` has made two bodies pass through each other.
CaromResult carom_world_get_pair_ignored(struct CaromWorld world, CaromBody a, CaromBody b, CaromBool *ignored);

/// Makes an empty buffer. Destroy it with `carom_buffer_destroy`.
CaromResult carom_buffer_create(struct CaromBuffer *buffer);

/// Destroys a buffer.
CaromResult carom_buffer_destroy(struct CaromBuffer buffer);

/// Reads a buffer's bytes as an array.
CaromResult carom_buffer_read_bytes(struct CaromBuffer buffer, uint8_t *bytes, size_t capacity, size_t *count);

/// Checks the length, checksum and version of any of Carom's formats, and says what the data is. `size` is `sizeof
/// *info`.
CaromResult carom_data_get_info(const uint8_t *bytes, size_t length, struct CaromDataInfo *info, size_t size);

/// Fills in a right-handed level, and for a mesh file, a two-sided one in metres. `size` is `sizeof *options`.
CaromResult carom_bake_options_default(struct CaromBakeOptions *options, size_t size);

/// Fills in a filter that sees all bodies but sensors and those that have stuck. `size` is `sizeof *filter`.
CaromResult carom_query_filter_default(struct CaromQueryFilter *filter, size_t size);

/// Compares two portable snapshots or recordings, as `carom diff` does. `message` gets a line of UTF-8, with no closing
/// zero, that names the tick, the body, the field and its two values. `size` is `sizeof *difference`.
CaromResult carom_data_diff(const uint8_t *first,
                            size_t first_length,
                            const uint8_t *second,
                            size_t second_length,
                            struct CaromBuffer message,
                            struct CaromDifference *difference,
                            size_t size);

/// Makes an empty list. Destroy it with `carom_hit_list_destroy`.
CaromResult carom_hit_list_create(struct CaromHitList *list);

/// Destroys a list.
CaromResult carom_hit_list_destroy(struct CaromHitList list);

/// Carries out the move that `carom_character_plan` left in `list`, which must be for this world's next tick.
CaromResult carom_character_drive(struct CaromWorld world, struct CaromHitList list);

/// Removes a joint. Its bodies wake.
CaromResult carom_joint_destroy(struct CaromWorld world, CaromJoint joint);

/// Finds the joint with this key, or fails with `CAROM_ERROR_NOT_FOUND`.
CaromResult carom_world_find_joint(struct CaromWorld world, uint64_t key, CaromJoint *joint);

/// Reads the handles of the joints, in key order, as an array.
CaromResult carom_world_read_joints(struct CaromWorld world, CaromJoint *joints, size_t capacity, size_t *count);

/// Bakes the static bodies of a scene file, or a mesh whose UTF-8 path ends in .obj, .gltf or .glb. `options` may be
/// null, and the level then keeps the file's own handedness.
CaromResult carom_level_bake_file(const char *path, const struct CaromBakeOptions *options, struct CaromLevel *level);

/// Bakes the static bodies of a world, with all its named materials and the values for their pairs. `handedness` says
/// how the world's coordinates are meant, and changes none of them.
CaromResult carom_level_bake_world(struct CaromWorld world, CaromHandedness handedness, struct CaromLevel *level);

/// Reads a baked level from `length` bytes, which need not outlast the call. Truncated or corrupt data, a newer format
/// and the other number type are each refused by name.
CaromResult carom_level_from_bytes(const uint8_t *bytes, size_t length, struct CaromLevel *level);

/// The same, from the file at a UTF-8 path.
CaromResult carom_level_load(const char *path, struct CaromLevel *level);

/// Makes the same level in axes of the other hand: X changes sign, as it does when Unity imports an OBJ or glTF file.
CaromResult carom_level_create_mirrored(struct CaromLevel level, struct CaromLevel *mirrored);

/// Destroys a level's handle. The worlds that it was added to keep its bodies.
CaromResult carom_level_destroy(struct CaromLevel level);

/// Reads the level's file as an array of bytes.
CaromResult carom_level_read_bytes(struct CaromLevel level, uint8_t *bytes, size_t capacity, size_t *count);

/// Writes those bytes to the file at a UTF-8 path, in place of any that is there.
CaromResult carom_level_save(struct CaromLevel level, const char *path);

/// Adds a level's materials and bodies to a world, or else changes nothing. A material that the world already has by
/// name is shared, and must have the same values. A key that is taken gets `CAROM_ERROR_DUPLICATE`.
CaromResult carom_level_add_to_world(struct CaromLevel level, struct CaromWorld world);

/// Gets a hash of all in the level that a simulation or its events depend on, and of its handedness. Machines that have
/// the same one have the same level.
CaromResult carom_level_get_hash(struct CaromLevel level, uint64_t *hash);

/// Gets a level's handedness and counts. `size` is `sizeof *info`.
CaromResult carom_level_get_info(struct CaromLevel level, struct CaromLevelInfo *info, size_t size);

/// Reads the keys of a level's bodies as an array, in rising order. `carom_world_find_body` gives their handles.
CaromResult carom_level_read_keys(struct CaromLevel level, uint64_t *keys, size_t capacity, size_t *count);

/// Reads the name of the body at this index of the keys, as an array of bytes of which the last is a zero. A body that
/// was baked from a world has an empty one.
CaromResult carom_level_read_name(struct CaromLevel level, size_t index, char *name, size_t capacity, size_t *count);

/// Reads what to tell the user, as lines of text that end in a zero: what baking left out, or that the bytes are from
/// another simulation version.
CaromResult carom_level_read_warnings(struct CaromLevel level, char *text, size_t capacity, size_t *count);

/// Finds the material with this name, or fails with `CAROM_ERROR_NOT_FOUND`.
CaromResult carom_material_find(struct CaromWorld world, const char *name, CaromMaterial *material);

/// Reads a material's name as an array of bytes, of which the last is a zero.
CaromResult carom_material_read_name(struct CaromWorld world,
                                     CaromMaterial material,
                                     char *name,
                                     size_t capacity,
                                     size_t *count);

/// Reads a mesh's prepared triangles as an array, with three indices of its vertices for each.
CaromResult carom_shape_read_triangles(struct CaromShape shape, uint32_t *indices, size_t capacity, size_t *count);

/// Reads one face of a hull as an array of indices of its vertices, counter-clockwise from outside.
CaromResult carom_shape_read_face(struct CaromShape shape,
                                  uint32_t face,
                                  uint32_t *indices,
                                  size_t capacity,
                                  size_t *count);

/// Destroys a packet writer.
CaromResult carom_packet_writer_destroy(struct CaromPacketWriter writer);

/// Takes the tick that the receiver has acknowledged. One that is late, repeated or for no packet does nothing.
CaromResult carom_packet_writer_acknowledge(struct CaromPacketWriter writer, uint64_t tick);

/// Makes a reader that has had no packet. Destroy it with `carom_packet_reader_destroy`.
CaromResult carom_packet_reader_create(struct CaromPacketReader *reader);

/// Destroys a packet reader.
CaromResult carom_packet_reader_destroy(struct CaromPacketReader reader);

/// Takes a packet, and keeps its states for `carom_packet_reader_read_motions`. `tick` and `arrival` may be null.
CaromResult carom_packet_reader_take(struct CaromPacketReader reader,
                                     const uint8_t *bytes,
                                     size_t length,
                                     uint64_t *tick,
                                     CaromArrival *arrival);

/// Gets the newest tick that has come, to send back to the writer, or fails with `CAROM_ERROR_NOT_FOUND` if none has.
CaromResult carom_packet_reader_get_acknowledgement(struct CaromPacketReader reader, uint64_t *tick);

/// Gives a predictor the states of a reader's last packet, with all their bits in either library. `receipt` may be
/// null.
CaromResult carom_predictor_receive_packet(struct CaromPredictor predictor,
                                           struct CaromPacketReader reader,
                                           CaromReceipt *receipt);

/// Writes all of a world to a buffer, as bytes that restore on any platform. They name the level, and each shape that
/// is not a primitive, by its hash, so they do not grow with either.
CaromResult carom_world_save_portable(struct CaromWorld world, struct CaromBuffer buffer);

/// Replaces all the state with a portable snapshot, and raises no events. The world must have the same level, and each
/// named shape, on a body or from `carom_world_offer_shape`.
///
/// A body or joint whose key is already in the world keeps its handle and user data. The rest get new handles: find
/// them by key. `carom_data_get_info` tells whether the data is from another simulation version.
CaromResult carom_world_restore_portable(struct CaromWorld world, const uint8_t *bytes, size_t length);

/// Writes the exact records of some bodies to a buffer: their definitions, motion, contacts, timers and joints. Another
/// world that takes them gets the same path for as long as they touch only each other, static bodies and steadily
/// moving kinematic ones.
CaromResult carom_world_save_bodies(struct CaromWorld world,
                                    const CaromBody *bodies,
                                    size_t count,
                                    struct CaromBuffer buffer);

/// Makes or replaces the bodies of some records, whatever the tick. One that is replaced keeps its handle, user data
/// and reports, and what rested on it wakes. Contacts and joints with bodies that this world lacks are left out.
CaromResult carom_world_restore_bodies(struct CaromWorld world, const uint8_t *bytes, size_t length);

/// Keeps a hull, mesh, height field or compound that no body may have yet, so that snapshots, records and commands from
/// elsewhere can name it.
CaromResult carom_world_offer_shape(struct CaromWorld world, struct CaromShape shape);

/// Undoes `carom_world_offer_shape`.
CaromResult carom_world_withdraw_shape(struct CaromWorld world, struct CaromShape shape);

/// Takes the static bodies as they now stand for the level. A portable snapshot names the level by its hash, and holds
/// only the static bodies that have been made, edited or removed since.
///
/// The first step does this if nothing has. Call it after loading another level, which also frees the old one.
CaromResult carom_world_mark_level(struct CaromWorld world);

/// Gets a hash of the level: the key, shape, pose and properties of each of its bodies, but for user data and reports.
/// A portable snapshot needs a world that has the same one.
CaromResult carom_world_get_level_hash(struct CaromWorld world, uint64_t *hash);

/// Starts or stops keeping each call that changes the world, for `carom_world_take_commands`.
CaromResult carom_world_capture_commands(struct CaromWorld world, CaromBool is_on);

/// Writes the calls since this was last called to a buffer, with the present tick. Call it just before each step. A
/// world that starts the same, and applies them before each of its steps, has the same hash on every tick.
CaromResult carom_world_take_commands(struct CaromWorld world, struct CaromBuffer buffer);

/// Makes the calls of a list of commands, whatever its tick. If one is refused, none is made.
///
/// Commands can do anything to a world, so a server should not take them from a player that it does not trust.
CaromResult carom_world_apply_commands(struct CaromWorld world, const uint8_t *bytes, size_t length);

/// Destroys a predictor. Its world goes on capturing commands until `carom_world_capture_commands` stops that.
CaromResult carom_predictor_destroy(struct CaromPredictor predictor);

/// Forgets the past, and starts again from the world as it is. Call it after stepping or restoring the world by hand.
CaromResult carom_predictor_restart(struct CaromPredictor predictor, struct CaromWorld world);

/// Steps the world one tick, as `carom_world_step` does. Read the predictor's events instead of the world's.
CaromResult carom_predictor_step(struct CaromPredictor predictor, struct CaromWorld world);

/// Writes the calls that came before the step from `tick` to a buffer, as `carom_world_take_commands` does.
CaromResult carom_predictor_save_commands(struct CaromPredictor predictor, uint64_t tick, struct CaromBuffer buffer);

/// Takes a portable snapshot, body records, or a tick's commands from the server. Commands take the place of all that
/// the client did in that tick. It does no harm for any to come late, twice or out of order. `receipt` may be null.
CaromResult carom_predictor_receive(struct CaromPredictor predictor,
                                    struct CaromWorld world,
                                    const uint8_t *bytes,
                                    size_t length,
                                    CaromReceipt *receipt);

/// Compares what has come with what was predicted. If any of it is beyond the thresholds, goes back to its tick,
/// corrects the world, and makes the kept calls and steps again, up to the present.
///
/// Handles of bodies that were made since that tick may change: find those by key. `report` may be null, and `size` is
/// `sizeof *report`.
CaromResult carom_predictor_reconcile(struct CaromPredictor predictor,
                                      struct CaromWorld world,
                                      struct CaromReconciliation *report,
                                      size_t size);

/// The same as `carom_predictor_reconcile`, for a game that works out its own calls again, such as a character's moves.
///
/// `play` is called before each replayed step for which the server's commands have not come, with the tick that the
/// world is at. It may read and edit the world, for which other threads still wait. If it returns 1, its calls take the
/// place of the kept ones, and with 0 it should have made none. It must not unwind, step or restore the world, or use
/// this predictor or an object that another thread is using with this world. It may be null.
CaromResult carom_predictor_reconcile_with(struct CaromPredictor predictor,
                                           struct CaromWorld world,
                                           CaromBool (*play)(void *context, uint64_t tick),
                                           void *context,
                                           struct CaromReconciliation *report,
                                           size_t size);

/// Reads what is known of each event that `carom_predictor_read_events` gives, in the same order, as an array.
CaromResult carom_predictor_read_statuses(struct CaromPredictor predictor,
                                          CaromEventStatus *statuses,
                                          size_t capacity,
                                          size_t *count);

/// Makes a preview object with no results. Destroy it with `carom_preview_destroy`.
CaromResult carom_preview_create(struct CaromPreview *preview);

/// Destroys a preview object and its results.
CaromResult carom_preview_destroy(struct CaromPreview preview);

/// Starts a recording from the world as it is, in the place of any other. It holds its own shapes, and every call that
/// changes the world, restores included.
CaromResult carom_world_start_recording(struct CaromWorld world);

/// Gets whether a world is being recorded. A recording stops by itself at 1 GiB, and what came before can still be
/// saved.
CaromResult carom_world_is_recording(struct CaromWorld world, CaromBool *is_recording);

/// Writes the recording so far to a buffer, for `carom replay`, `carom diff`, `carom view` or a player. It goes on.
CaromResult carom_world_save_recording(struct CaromWorld world, struct CaromBuffer buffer);

/// Ends the recording, and frees it.
CaromResult carom_world_stop_recording(struct CaromWorld world);

/// Checks a recording, and makes a player with its own copy of it. Destroy it with `carom_player_destroy`.
CaromResult carom_player_create(const uint8_t *bytes, size_t length, struct CaromPlayer *player);

/// Destroys a player.
CaromResult carom_player_destroy(struct CaromPlayer player);

/// Makes the recorded calls up to the next step, and takes that. The first call replaces all that is in the world, and
/// from then on nothing else may change it. `size` is `sizeof *played`.
CaromResult carom_player_step(struct CaromPlayer player,
                              struct CaromWorld world,
                              struct CaromPlayed *played,
                              size_t size);

/// Takes a player back to the start of its recording.
CaromResult carom_player_start_again(struct CaromPlayer player);

/// Makes a world from a scene file. Pass `CAROM_ABI_VERSION`, and a UTF-8 path. `scene` may be null; if it is not,
/// destroy it with `carom_scene_destroy`, as well as the world.
CaromResult carom_scene_load(uint32_t abi_version,
                             const char *path,
                             struct CaromWorld *world,
                             struct CaromScene *scene);

/// As `carom_scene_load`, from `length` bytes of text. Mesh files are relative to `folder`; if that is null, the scene
/// may open no file.
CaromResult carom_scene_parse(uint32_t abi_version,
                              const char *text,
                              size_t length,
                              const char *folder,
                              struct CaromWorld *world,
                              struct CaromScene *scene);

/// Destroys a scene's names. Its world stays.
CaromResult carom_scene_destroy(struct CaromScene scene);

/// Finds the first body with this name, or fails with `CAROM_ERROR_NOT_FOUND`. A body that the file does not name has
/// its index as its name.
CaromResult carom_scene_find_body(struct CaromScene scene, const char *name, CaromBody *body);

/// The same for a joint.
CaromResult carom_scene_find_joint(struct CaromScene scene, const char *name, CaromJoint *joint);

/// Reads the handles of a scene's bodies, in the order of its file, as an array.
CaromResult carom_scene_read_bodies(struct CaromScene scene, CaromBody *bodies, size_t capacity, size_t *count);

/// Reads the name of the body at this index of the file, as an array of bytes of which the last is a zero.
CaromResult carom_scene_read_name(struct CaromScene scene, size_t index, char *name, size_t capacity, size_t *count);

/// Reads each body that was inside a sensor when the last tick ended, in order of the bodies' keys and then of the
/// sensors', as an array. `size` is `sizeof *overlaps`.
CaromResult carom_world_read_sensor_overlaps(struct CaromWorld world,
                                             struct CaromSensorOverlap *overlaps,
                                             size_t size,
                                             size_t capacity,
                                             size_t *count);

/// Destroys a smoother.
CaromResult carom_smoother_destroy(struct CaromSmoother smoother);

/// Starts a fade for each body that a predictor's last reconciliation moved.
CaromResult carom_smoother_take_corrections(struct CaromSmoother smoother, struct CaromPredictor predictor);

/// Ends every fade at once.
CaromResult carom_smoother_clear(struct CaromSmoother smoother);

/// Destroys an interpolator.
CaromResult carom_interpolator_destroy(struct CaromInterpolator interpolator);

/// Gets the oldest tick and the newest, or fails with `CAROM_ERROR_NOT_FOUND` if it is empty. Either may be null.
CaromResult carom_interpolator_get_span(struct CaromInterpolator interpolator, uint64_t *oldest, uint64_t *newest);

/// Makes a copy of a world, which shares its shapes and its level, and takes the same body and joint handles. It is not
/// recorded, and captures no commands. Destroy it with `carom_world_destroy`.
CaromResult carom_world_clone(struct CaromWorld world, struct CaromWorld *copy);

/// Saves all of a world in a new snapshot. Destroy it with `carom_snapshot_destroy`.
CaromResult carom_snapshot_create(struct CaromWorld world, struct CaromSnapshot *snapshot);

/// Destroys a snapshot.
CaromResult carom_snapshot_destroy(struct CaromSnapshot snapshot);

/// Saves a world in the memory of an earlier snapshot. It allocates only if the world has grown.
CaromResult carom_snapshot_save(struct CaromSnapshot snapshot, struct CaromWorld world);

/// Takes this world, or any other, back to a snapshot. It raises no events, and forgets those of the last tick.
///
/// The body and joint handles that were good then are good again, and no others. One that was made later is stale until
/// it is given out again: the same calls give the same handles, but other calls may give it to another body.
CaromResult carom_snapshot_restore(struct CaromSnapshot snapshot, struct CaromWorld world);

/// Gets the world's tick when a snapshot was saved.
CaromResult carom_snapshot_get_tick(struct CaromSnapshot snapshot, uint64_t *tick);

/// Gets the bytes that saving or restoring a snapshot copies. Shapes, static bodies and the properties of bodies are
/// shared instead, until they are edited.
CaromResult carom_snapshot_get_byte_size(struct CaromSnapshot snapshot, size_t *bytes);

/// Makes an empty ring for `capacity` snapshots, from 1 to 65,536. Destroy it with `carom_ring_destroy`.
CaromResult carom_ring_create(uint32_t capacity, struct CaromRing *ring);

/// Destroys a ring and its snapshots.
CaromResult carom_ring_destroy(struct CaromRing ring);

/// Saves a world under its tick. Any snapshot of that tick or a later one is of a future that was undone, and goes.
CaromResult carom_ring_save(struct CaromRing ring, struct CaromWorld world);

/// Restores the snapshot of a tick, as `carom_snapshot_restore` does.
CaromResult carom_ring_restore(struct CaromRing ring, uint64_t tick, struct CaromWorld world);

/// Gets the oldest tick and the newest, or fails with `CAROM_ERROR_NOT_FOUND` if it is empty. Either may be null.
CaromResult carom_ring_get_span(struct CaromRing ring, uint64_t *oldest, uint64_t *newest);

/// Drops every snapshot of a ring.
CaromResult carom_ring_clear(struct CaromRing ring);

/// Makes an empty history of `ticks` ticks, from 1 to 65,536. Destroy it with `carom_history_destroy`.
CaromResult carom_history_create(uint32_t ticks, struct CaromHistory *history);

/// Destroys a history.
CaromResult carom_history_destroy(struct CaromHistory history);

/// Keeps the tick that has just been stepped. Call it after each step, before any edit.
CaromResult carom_history_record(struct CaromHistory history, struct CaromWorld world);

/// Gets the ticks at which it starts and ends, or fails with `CAROM_ERROR_NOT_FOUND` if it is empty. Either may be
/// null.
CaromResult carom_history_get_span(struct CaromHistory history, uint64_t *oldest, uint64_t *newest);

/// Starts or stops timing each step with the system's clock. It changes no result.
CaromResult carom_world_set_timing(struct CaromWorld world, CaromBool timing);

/// Gets the times of the last tick, which are zero while timing is off. `size` is `sizeof *times`.
CaromResult carom_world_get_stage_times(struct CaromWorld world, struct CaromStageTimes *times, size_t size);

/// Starts Carom's own threads. The count, from 1 to `CAROM_MAX_THREADS`, includes the thread that steps, so 1 starts
/// none. They sleep while there is no work. Destroy them with `carom_workers_destroy`.
CaromResult carom_workers_create(uint32_t threads, struct CaromWorkers *workers);

/// Fills in one thread, and no callbacks yet. `size` is `sizeof *system`.
CaromResult carom_job_system_default(struct CaromJobSystem *system, size_t size);

/// Makes workers that borrow the host's threads, and start none. Destroy them with `carom_workers_destroy`.
CaromResult carom_workers_create_hosted(const struct CaromJobSystem *system, struct CaromWorkers *workers);

/// Destroys the handle. Worlds keep their workers, so this may follow `carom_world_set_workers` at once. Carom's own
/// threads have ended when the call that lets go of them last returns.
CaromResult carom_workers_destroy(struct CaromWorkers workers);

/// Helps with a step for as long as it has tasks, and never waits for another job. A job that has outlived its workers
/// gets `CAROM_ERROR_INVALID_HANDLE`, which does no harm.
CaromResult carom_job_run(CaromJob job);

/// Fills in the default settings. `size` is `sizeof *def`.
CaromResult carom_world_def_default(struct CaromWorldDef *def, size_t size);

/// Makes an empty world. Pass `CAROM_ABI_VERSION`, so that a header that does not match the library is refused.
/// Destroy the world with `carom_world_destroy`.
CaromResult carom_world_create(uint32_t abi_version, const struct CaromWorldDef *def, struct CaromWorld *world);

/// Gets the current settings. `size` is `sizeof *def`.
CaromResult carom_world_get_settings(struct CaromWorld world, struct CaromWorldDef *def, size_t size);

/// Changes any setting but the tick rate. Start from `carom_world_get_settings`. If anything changes, every body wakes.
CaromResult carom_world_set_settings(struct CaromWorld world, const struct CaromWorldDef *def);

/// Changes the tick rate from the next tick on, as for slow motion. Nothing wakes, fuses keep their time in seconds,
/// and kinematic bodies still reach their targets in the next tick.
CaromResult carom_world_set_tick_rate(struct CaromWorld world, float tick_rate);

/// Makes a box that reaches `half_extents` either way from its origin.
CaromResult carom_shape_create_box(struct CaromVec3 half_extents, struct CaromShape *shape);

/// Makes a capsule along the Y axis. `half_height` leaves out the caps, and may be 0.
CaromResult carom_shape_create_capsule(float radius, float half_height, struct CaromShape *shape);

/// Makes `original` stretched about its origin by a factor along each axis. A negative factor mirrors it.
///
/// A sphere or capsule must be scaled alike on all axes, and a cylinder alike on X and Z. A mesh or height field shares
/// its data with the original, and keeps its front side.
CaromResult carom_shape_create_scaled(struct CaromShape original, struct CaromVec3 scale, struct CaromShape *shape);

/// Gets a shape's kind, measures and mass properties. `size` is `sizeof *info`.
CaromResult carom_shape_get_info(struct CaromShape shape, struct CaromShapeInfo *info, size_t size);

/// Gets the lowest and highest corners of a box around the shape at `pose`. It is the least such box, for a shape that
/// is not turned or has no vertices or children.
CaromResult carom_shape_get_bounds(struct CaromShape shape,
                                   struct CaromPose pose,
                                   struct CaromVec3 *low,
                                   struct CaromVec3 *high);

/// Reads the corners of a hull, or the welded vertices of a mesh, as an array. Other shapes have none.
CaromResult carom_shape_read_vertices(struct CaromShape shape,
                                      struct CaromVec3 *vertices,
                                      size_t capacity,
                                      size_t *count);

/// Makes a ball. Destroy this and every other shape with `carom_shape_destroy`.
CaromResult carom_shape_create_sphere(float radius, struct CaromShape *shape);

/// Makes a cylinder along the Y axis.
CaromResult carom_shape_create_cylinder(float radius, float half_height, struct CaromShape *shape);

/// Makes the convex hull of up to 1,048,576 points, which may repeat or lie inside it. Points that span no volume are
/// refused, as is a hull with more than 32,768 corners.
CaromResult carom_shape_create_hull(const struct CaromVec3 *points, size_t count, struct CaromShape *shape);

/// Fills in a mesh with no triangles, that stops bodies from both sides. `size` is `sizeof *def`.
CaromResult carom_mesh_def_default(struct CaromMeshDef *def, size_t size);

/// Makes a triangle mesh. Duplicate vertices, repeated and zero-area triangles, T-junctions and hairline cracks are all
/// accepted.
CaromResult carom_shape_create_mesh(const struct CaromMeshDef *def, struct CaromShape *shape);

/// Fills in a two-sided mesh in metres, with no materials. `size` is `sizeof *options`.
CaromResult carom_mesh_options_default(struct CaromMeshOptions *options, size_t size);

/// Makes a triangle mesh from a file whose UTF-8 path ends in .obj, .gltf or .glb. `options` may be null.
CaromResult carom_shape_load_mesh(const char *path, const struct CaromMeshOptions *options, struct CaromShape *shape);

/// Fills in a body at rest at the origin, with no shape yet. `size` is `sizeof *def`.
CaromResult carom_body_def_default(struct CaromBodyDef *def, size_t size, CaromBodyType body_type);

/// Adds a body to a world. `body` may be null.
CaromResult carom_body_create(struct CaromWorld world, const struct CaromBodyDef *def, CaromBody *body);

/// Finds the velocities of a given speed that take a body's centre of mass through `target` within 120 s: the flatter
/// one in `arcs[0]`, and the lob in `arcs[1]`. `size` is `sizeof *arcs`.
///
/// The body's drag, lift, gravity scale and integrator count, and so does the wind, but obstacles do not: check the
/// answer with a preview.
CaromResult carom_world_aim_at_speed(struct CaromWorld world,
                                     const struct CaromBodyDef *def,
                                     struct CaromVec3 target,
                                     float speed,
                                     struct CaromLaunch *arcs,
                                     size_t size);

/// Finds the velocity that takes a body's centre of mass to `target` in `time` seconds from its release, from 0.0001 to
/// 120. `size` is `sizeof *launch`.
CaromResult carom_world_aim_in_time(struct CaromWorld world,
                                    const struct CaromBodyDef *def,
                                    struct CaromVec3 target,
                                    float time,
                                    struct CaromLaunch *launch,
                                    size_t size);

/// Reads the transform of every kinematic and dynamic body, in key order, as an array. `size` is `sizeof *transforms`.
CaromResult carom_world_read_transforms(struct CaromWorld world,
                                        struct CaromTransform *transforms,
                                        size_t size,
                                        size_t capacity,
                                        size_t *count);

/// Reads the state of every kinematic and dynamic body, in key order, as an array. `size` is `sizeof *states`.
CaromResult carom_world_read_states(struct CaromWorld world,
                                    struct CaromBodyState *states,
                                    size_t size,
                                    size_t capacity,
                                    size_t *count);

/// Gets the poses of `count` chosen bodies, in the order given. If any handle is bad, none is written.
CaromResult carom_world_get_poses(struct CaromWorld world,
                                  const CaromBody *bodies,
                                  size_t count,
                                  struct CaromPose *poses);

/// Gets one body's state. `size` is `sizeof *state`.
CaromResult carom_body_get_state(struct CaromWorld world, CaromBody body, struct CaromBodyState *state, size_t size);

/// Moves a body at once, without sweeping it. The pose is that of its shape's frame. A stuck body comes loose.
CaromResult carom_body_set_pose(struct CaromWorld world, CaromBody body, struct CaromPose pose);

/// Sets the velocity of a kinematic or dynamic body's centre of mass.
CaromResult carom_body_set_velocity(struct CaromWorld world, CaromBody body, struct CaromVec3 velocity);

/// Sets the angular velocity of a kinematic or dynamic body, in world axes.
CaromResult carom_body_set_angular_velocity(struct CaromWorld world, CaromBody body, struct CaromVec3 angular_velocity);

/// Gets a body's mass. Only a dynamic body's has any effect.
CaromResult carom_body_get_mass(struct CaromWorld world, CaromBody body, float *mass);

/// Changes a body's mass, and its inertia with it. Its velocities stay as they are.
CaromResult carom_body_set_mass(struct CaromWorld world, CaromBody body, float mass);

/// Sets a body's fuse to run out this many seconds after the start of the next tick, up to a day. `CAROM_UNSET` puts it
/// out.
CaromResult carom_body_set_fuse(struct CaromWorld world, CaromBody body, float seconds);

/// Gives a kinematic body the velocities that take it to `target` over the next tick, turning the shorter way. It
/// pushes and carries what it meets, ends the tick exactly there, and stops.
CaromResult carom_body_move_to(struct CaromWorld world, CaromBody body, struct CaromPose target);

/// Gets what takes the place of the centre of mass and inertia of a body's shape, at its present mass.
CaromResult carom_body_get_mass_override(struct CaromWorld world,
                                         CaromBody body,
                                         struct CaromMassOverride *mass_override);

/// Replaces a body's centre of mass or inertia. Its shape stays where it is, and each point keeps its velocity.
CaromResult carom_body_set_mass_override(struct CaromWorld world,
                                         CaromBody body,
                                         struct CaromMassOverride mass_override);

/// Gets how a body's surface slides.
CaromResult carom_body_get_surface_velocity(struct CaromWorld world,
                                            CaromBody body,
                                            struct CaromSurfaceVelocity *velocity);

/// Changes how a body's surface slides.
CaromResult carom_body_set_surface_velocity(struct CaromWorld world,
                                            CaromBody body,
                                            struct CaromSurfaceVelocity velocity);

/// Fills in a character that moves like a person. `size` is `sizeof *def`.
CaromResult carom_character_def_default(struct CaromCharacterDef *def, size_t size);

/// Moves a kinematic, convex body during the next tick, by `before->velocity` as far as the world allows. Call it once
/// before each step, after the platforms have been given their velocities.
///
/// `def` may be null. `after` may be `before`, and `size` is `sizeof *after`. `list` gets the hits.
CaromResult carom_character_move(struct CaromWorld world,
                                 CaromBody body,
                                 const struct CaromCharacterDef *def,
                                 const struct CaromCharacterState *before,
                                 struct CaromCharacterState *after,
                                 size_t size,
                                 struct CaromHitList list);

/// Works out the move of `carom_character_move`, and keeps it in `list` for `carom_character_drive`. It only
/// reads the world, so a game can try moves, or plan on many threads with a list for each. Characters that are planned
/// together do not see each other's plans, and may end the tick overlapping.
CaromResult carom_character_plan(struct CaromWorld world,
                                 CaromBody body,
                                 const struct CaromCharacterDef *def,
                                 const struct CaromCharacterState *before,
                                 struct CaromCharacterState *after,
                                 size_t size,
                                 struct CaromHitList list);

/// Reads what a character touched in the last move that was given `list`, in order, as an array. `size` is
/// `sizeof *hits`.
CaromResult carom_hit_list_read_move(struct CaromHitList list,
                                     struct CaromCharacterHit *hits,
                                     size_t size,
                                     size_t capacity,
                                     size_t *count);

/// Fills in a rule that matches any hit. `size` is `sizeof *rule`.
CaromResult carom_character_rule_default(struct CaromCharacterRule *rule, size_t size);

/// Fills in the state of a character at rest in the air. `size` is `sizeof *state`.
CaromResult carom_character_state_default(struct CaromCharacterState *state, size_t size);

/// Fills in a child at the compound's origin, with no shape yet. `size` is `sizeof *child`.
CaromResult carom_child_default(struct CaromChild *child, size_t size);

/// Makes a shape of up to 65,536 others, which may overlap. Events name a child by its index in `children`.
CaromResult carom_shape_create_compound(const struct CaromChild *children, size_t count, struct CaromShape *shape);

/// Gets a child of a compound, counting those of each nested compound in its place. The child's `shape` is a new
/// handle: destroy it with `carom_shape_destroy`. `size` is `sizeof *child`.
CaromResult carom_shape_share_child(struct CaromShape shape, size_t index, struct CaromChild *child, size_t size);

/// Reads a body's lasting contacts, awake or asleep, in order of the other bodies' keys, as an array. `size` is
/// `sizeof *contacts`.
CaromResult carom_body_read_contacts(struct CaromWorld world,
                                     CaromBody body,
                                     struct CaromContact *contacts,
                                     size_t size,
                                     size_t capacity,
                                     size_t *count);

/// Gets the range of input that this library accepts. `size` is `sizeof *limits`.
CaromResult carom_get_limits(struct CaromLimits *limits, size_t size);

/// Fills in the default surface for a type of body. Both restitutions are 0 for a dynamic one, and 1 for any other, so
/// that the moving body decides. `size` is `sizeof *surface`.
CaromResult carom_surface_default(struct CaromSurface *surface, size_t size, CaromBodyType body_type);

/// Fills in exact flight through a vacuum. `size` is `sizeof *flight`.
CaromResult carom_flight_default(struct CaromFlight *flight, size_t size);

/// Fills in the default band. `size` is `sizeof *monitor`.
CaromResult carom_energy_monitor_default(struct CaromEnergyMonitor *monitor, size_t size);

/// Fills in a look three seconds ahead. `size` is `sizeof *options`.
CaromResult carom_preview_options_default(struct CaromPreviewOptions *options, size_t size);

/// Fills in the defaults. `size` is `sizeof *def`.
CaromResult carom_predictor_def_default(struct CaromPredictorDef *def, size_t size);

/// Fills in the defaults. `size` is `sizeof *def`.
CaromResult carom_packet_writer_def_default(struct CaromPacketWriterDef *def, size_t size);

/// Fills in the defaults. `size` is `sizeof *def`.
CaromResult carom_smoother_def_default(struct CaromSmootherDef *def, size_t size);

/// Fills in the defaults. `size` is `sizeof *def`.
CaromResult carom_interpolator_def_default(struct CaromInterpolatorDef *def, size_t size);

/// Starts the monitor that raises `CAROM_EVENT_ENERGY_OUT_OF_BAND`, or stops it if `monitor` is null. It changes no
/// result.
CaromResult carom_world_set_energy_monitor(struct CaromWorld world, const struct CaromEnergyMonitor *monitor);

/// Gets the monitor's settings, or fails with `CAROM_ERROR_NOT_FOUND` if it is off. `size` is `sizeof *monitor`.
CaromResult carom_world_get_energy_monitor(struct CaromWorld world, struct CaromEnergyMonitor *monitor, size_t size);

/// Measures the deepest overlap of the pairs that the last tick kept: a dynamic `body` is `depth` inside `other`. With
/// no overlap all three are zero. `body` and `other` may be null.
CaromResult carom_world_get_deepest_overlap(struct CaromWorld world, float *depth, CaromBody *body, CaromBody *other);

/// Fills in a drawing of everything. `size` is `sizeof *options`.
CaromResult carom_draw_options_default(struct CaromDrawOptions *options, size_t size);

/// Reads a drawing of the world as an array of lines, in no order. Each call draws afresh. `options` may be null, and
/// `size` is `sizeof *lines`.
CaromResult carom_world_read_debug_lines(struct CaromWorld world,
                                         const struct CaromDrawOptions *options,
                                         struct CaromDebugLine *lines,
                                         size_t size,
                                         size_t capacity,
                                         size_t *count);

/// Reads the events of the last tick, in order of time, as an array. They stay until the next step. `size` is
/// `sizeof *events`.
CaromResult carom_world_read_events(struct CaromWorld world,
                                    struct CaromEvent *events,
                                    size_t size,
                                    size_t capacity,
                                    size_t *count);

/// Gets how gravity and the air act on a body. `size` is `sizeof *flight`.
CaromResult carom_body_get_flight(struct CaromWorld world, CaromBody body, struct CaromFlight *flight, size_t size);

/// Changes how gravity and the air act on a body.
CaromResult carom_body_set_flight(struct CaromWorld world, CaromBody body, const struct CaromFlight *flight);

/// Gets the gravity that a body falls by, before its `gravity_scale`, and whether that is its own and not the world's.
/// `is_own` may be null.
CaromResult carom_body_get_gravity(struct CaromWorld world,
                                   CaromBody body,
                                   struct CaromVec3 *gravity,
                                   CaromBool *is_own);

/// Gives a body its own gravity, in place of the world's. Null gives it the world's again.
CaromResult carom_body_set_gravity(struct CaromWorld world, CaromBody body, const struct CaromVec3 *gravity);

/// Adds a force that acts through the centre of mass for the whole of the next tick. Like the other `apply` calls, it
/// takes world axes, needs a dynamic body, and wakes it.
CaromResult carom_body_apply_force(struct CaromWorld world, CaromBody body, struct CaromVec3 force);

/// Adds a force that acts at a point of the world for the next tick. Its torque is taken from where the body is now.
CaromResult carom_body_apply_force_at(struct CaromWorld world,
                                      CaromBody body,
                                      struct CaromVec3 force,
                                      struct CaromVec3 point);

/// Adds a torque that acts for the whole of the next tick.
CaromResult carom_body_apply_torque(struct CaromWorld world, CaromBody body, struct CaromVec3 torque);

/// Changes the momentum at once, by an impulse through the centre of mass.
CaromResult carom_body_apply_impulse(struct CaromWorld world, CaromBody body, struct CaromVec3 impulse);

/// Applies an impulse at a point of the world.
CaromResult carom_body_apply_impulse_at(struct CaromWorld world,
                                        CaromBody body,
                                        struct CaromVec3 impulse,
                                        struct CaromVec3 point);

/// Changes the angular momentum at once.
CaromResult carom_body_apply_angular_impulse(struct CaromWorld world, CaromBody body, struct CaromVec3 impulse);

/// Fills in a field with no heights. `size` is `sizeof *def`.
CaromResult carom_height_field_def_default(struct CaromHeightFieldDef *def, size_t size);

/// Makes a terrain, for a static or kinematic body.
CaromResult carom_shape_create_height_field(const struct CaromHeightFieldDef *def, struct CaromShape *shape);

/// Reads the three corners of a height field's triangle as an array, counter-clockwise from the front. Cell `i` holds
/// triangles `2i` and `2i + 1`. There are none in a hole, or past the last triangle.
CaromResult carom_shape_read_field_triangle(struct CaromShape shape,
                                            uint32_t triangle,
                                            struct CaromVec3 *corners,
                                            size_t capacity,
                                            size_t *count);

/// Makes an empty interpolator. Destroy it with `carom_interpolator_destroy`.
CaromResult carom_interpolator_create(const struct CaromInterpolatorDef *def, struct CaromInterpolator *interpolator);

/// Takes the motions of a tick, which may come late or in parts. A body's first motion for a tick stands. When the
/// buffer is full, the oldest tick goes.
CaromResult carom_interpolator_push(struct CaromInterpolator interpolator,
                                    uint64_t tick,
                                    const struct CaromMotion *motions,
                                    size_t count);

/// Gets a body's motion when `tick` ticks and a `fraction` of the next had passed. It fails with
/// `CAROM_ERROR_NOT_FOUND` if none has come for it from then or earlier.
CaromResult carom_interpolator_sample(struct CaromInterpolator interpolator,
                                      uint64_t key,
                                      uint64_t tick,
                                      float fraction,
                                      struct CaromMotion *motion);

/// Reads the same for each body of the last tick that is not after that time, in key order, as an array.
CaromResult carom_interpolator_read_motions(struct CaromInterpolator interpolator,
                                            uint64_t tick,
                                            float fraction,
                                            struct CaromMotion *motions,
                                            size_t capacity,
                                            size_t *count);

/// Fills in a fixed joint to the world at the origin, with no body yet. `size` is `sizeof *def`.
CaromResult carom_joint_def_default(struct CaromJointDef *def, size_t size);

/// Joins two bodies, or a body and the world. The joint acts while one of them is dynamic and neither is stuck or
/// disabled. `joint` may be null.
CaromResult carom_joint_create(struct CaromWorld world, const struct CaromJointDef *def, CaromJoint *joint);

/// Gets a definition that would make a joint again, with its key and its `frames`. `size` is `sizeof *def`.
CaromResult carom_joint_get_def(struct CaromWorld world, CaromJoint joint, struct CaromJointDef *def, size_t size);

/// Gets a joint's frames, positions, speeds and reactions. `size` is `sizeof *state`.
CaromResult carom_joint_get_state(struct CaromWorld world,
                                  CaromJoint joint,
                                  struct CaromJointState *state,
                                  size_t size);

/// Changes the force and the torque that break a joint. Either may be `CAROM_UNSET`.
CaromResult carom_joint_set_breaking(struct CaromWorld world, CaromJoint joint, float force, float torque);

/// Gets what a joint allows.
CaromResult carom_joint_get_kind(struct CaromWorld world, CaromJoint joint, struct CaromJointKind *kind);

/// Changes what a joint allows, such as its limits or its motor's speed. Its frames stay as they are. If anything
/// changes, its bodies wake.
CaromResult carom_joint_set_kind(struct CaromWorld world, CaromJoint joint, struct CaromJointKind kind);

/// Gets a body's own surface. `size` is `sizeof *surface`.
CaromResult carom_body_get_surface(struct CaromWorld world, CaromBody body, struct CaromSurface *surface, size_t size);

/// Changes a body's own surface, which it uses while it has no named material.
CaromResult carom_body_set_surface(struct CaromWorld world, CaromBody body, const struct CaromSurface *surface);

/// Adds a named material, for bodies and for the triangles of meshes. A world holds up to 4,096. `material` may be
/// null.
CaromResult carom_material_create(struct CaromWorld world,
                                  const char *name,
                                  const struct CaromSurface *surface,
                                  CaromMaterial *material);

/// Gets a material's surface. `size` is `sizeof *surface`.
CaromResult carom_material_get_surface(struct CaromWorld world,
                                       CaromMaterial material,
                                       struct CaromSurface *surface,
                                       size_t size);

/// Changes a material. Every body wakes.
CaromResult carom_material_set_surface(struct CaromWorld world,
                                       CaromMaterial material,
                                       const struct CaromSurface *surface);

/// Makes a pair of materials use the values of `surface` as they are, instead of combining their own. Null undoes that.
/// Every body wakes.
CaromResult carom_material_set_pair(struct CaromWorld world,
                                    CaromMaterial a,
                                    CaromMaterial b,
                                    const struct CaromSurface *surface);

/// Gets the pose of the shape's frame, which is what a game draws.
CaromResult carom_motion_get_pose(const struct CaromMotion *motion, struct CaromPose *pose);

/// Gets a body's motion at a share of the last tick, from 0 at its start to 1 at its end, which is now. It follows the
/// real path, so a projectile that is drawn with it touches the wall instead of cutting the corner.
///
/// A body that the last tick did not move gives its present motion, as do all after a restore.
CaromResult carom_body_sample(struct CaromWorld world, CaromBody body, float fraction, struct CaromMotion *motion);

/// Reads the same for every kinematic and dynamic body, in key order, as an array.
CaromResult carom_world_read_motions(struct CaromWorld world,
                                     float fraction,
                                     struct CaromMotion *motions,
                                     size_t capacity,
                                     size_t *count);

/// Gives a kinematic or dynamic body a motion at once, such as a server's. `key` and `local_center` are not used. A
/// stuck body comes loose, and one that is to sleep does so if it can.
CaromResult carom_body_set_motion(struct CaromWorld world, CaromBody body, const struct CaromMotion *motion);

/// Makes `past`, a spare world, what the recorded one was when `tick` ticks and a `fraction` of the next had passed.
/// Any number of casts and overlaps can then be put to it. It has the bodies that were there then, with their handles
/// and keys.
CaromResult carom_history_rewind(struct CaromHistory history, uint64_t tick, float fraction, struct CaromWorld past);

/// Makes a writer that has sent nothing. `def` may be null. Destroy it with `carom_packet_writer_destroy`.
CaromResult carom_packet_writer_create(const struct CaromPacketWriterDef *def, struct CaromPacketWriter *writer);

/// Writes the packet for up to 65,536 bodies, in any order, to a buffer. `tick` must be later than the last packet's. A
/// body that is as it was in the acknowledged packet takes no room. To keep under a size, pass fewer bodies.
CaromResult carom_packet_writer_write(struct CaromPacketWriter writer,
                                      uint64_t tick,
                                      const struct CaromMotion *motions,
                                      size_t count,
                                      struct CaromBuffer buffer);

/// Reads the motion of every body in a reader's last packet, changed or not, in key order, as an array.
CaromResult carom_packet_reader_read_motions(struct CaromPacketReader reader,
                                             struct CaromMotion *motions,
                                             size_t capacity,
                                             size_t *count);

/// Makes a predictor that starts from the world as it is, and takes over its capture of commands. `def` may be null.
/// Destroy it with `carom_predictor_destroy`.
CaromResult carom_predictor_create(struct CaromWorld world,
                                   const struct CaromPredictorDef *def,
                                   struct CaromPredictor *predictor);

/// Takes the server's motions of some bodies at a tick. `receipt` may be null.
CaromResult carom_predictor_receive_motions(struct CaromPredictor predictor,
                                            uint64_t tick,
                                            const struct CaromMotion *motions,
                                            size_t count,
                                            CaromReceipt *receipt);

/// Reads the events that the last step or reconciliation has something to say of, as an array: see
/// `carom_predictor_read_statuses`. Each is given as new once, and later as confirmed or cancelled, with the same
/// `id`. `size` is `sizeof *events`.
CaromResult carom_predictor_read_events(struct CaromPredictor predictor,
                                        struct CaromEvent *events,
                                        size_t size,
                                        size_t capacity,
                                        size_t *count);

/// Reads the bodies that the last reconciliation moved, in key order, as an array.
CaromResult carom_predictor_read_corrections(struct CaromPredictor predictor,
                                             struct CaromCorrection *corrections,
                                             size_t capacity,
                                             size_t *count);

/// Finds what would happen if this dynamic body were added now, and keeps that as result 0. `options` may be null.
///
/// The world is only read, so many threads may preview at once. Kinematic bodies keep their velocities, and dynamic
/// ones are held where they are. A run that fails leaves no results.
CaromResult carom_preview_run(struct CaromPreview preview,
                              struct CaromWorld world,
                              const struct CaromBodyDef *def,
                              const struct CaromPreviewOptions *options);

/// Previews up to 1,048,576 throws, each on its own, and keeps a result for each under its index.
CaromResult carom_preview_run_batch(struct CaromPreview preview,
                                    struct CaromWorld world,
                                    const struct CaromBodyDef *throws,
                                    size_t count,
                                    const struct CaromPreviewOptions *options);

/// Gets where, when and why a result ended. `size` is `sizeof *summary`.
CaromResult carom_preview_get_summary(struct CaromPreview preview,
                                      size_t index,
                                      struct CaromPreviewSummary *summary,
                                      size_t size);

/// Reads a result's path as an array: the pose of the shape's frame at the start, and then after each tick, up to the
/// one in which the preview ended.
CaromResult carom_preview_read_path(struct CaromPreview preview,
                                    size_t index,
                                    struct CaromPose *poses,
                                    size_t capacity,
                                    size_t *count);

/// Reads a result's events as an array, as the live world would report them. The thrown body has no handle yet, so
/// `CAROM_BODY_NONE` stands for it. `size` is `sizeof *events`.
CaromResult carom_preview_read_events(struct CaromPreview preview,
                                      size_t index,
                                      struct CaromEvent *events,
                                      size_t size,
                                      size_t capacity,
                                      size_t *count);

/// Reads the time of each of a result's events, in seconds from the start of the preview, as an array.
CaromResult carom_preview_read_event_times(struct CaromPreview preview,
                                           size_t index,
                                           float *times,
                                           size_t capacity,
                                           size_t *count);

/// Writes the first hit of each of `count` rays to `hits`. `size` is `sizeof *hits`. A refused ray ends the batch.
///
/// Like every query, it only reads the world, sees all edits made since the last step, and takes a null `filter` for
/// the default. Of hits at the same distance it gives the one with the lowest key, child and triangle.
CaromResult carom_world_cast_rays(struct CaromWorld world,
                                  const struct CaromRay *rays,
                                  size_t count,
                                  const struct CaromQueryFilter *filter,
                                  struct CaromHit *hits,
                                  size_t size);

/// Finds whether a ray hits anything.
CaromResult carom_world_cast_ray_any(struct CaromWorld world,
                                     const struct CaromRay *query,
                                     const struct CaromQueryFilter *filter,
                                     CaromBool *found);

/// Fills `list` with all that a ray hits, nearest first.
CaromResult carom_world_cast_ray_all(struct CaromWorld world,
                                     const struct CaromRay *query,
                                     const struct CaromQueryFilter *filter,
                                     struct CaromHitList list);

/// Writes the first hit of each of `count` moving shapes to `hits`. `size` is `sizeof *hits`.
CaromResult carom_world_cast_shapes(struct CaromWorld world,
                                    const struct CaromShapeCast *casts,
                                    size_t count,
                                    const struct CaromQueryFilter *filter,
                                    struct CaromHit *hits,
                                    size_t size);

/// Finds whether a moving shape touches anything.
CaromResult carom_world_cast_shape_any(struct CaromWorld world,
                                       const struct CaromShapeCast *query,
                                       const struct CaromQueryFilter *filter,
                                       CaromBool *found);

/// Fills `list` with the first touch of each part that a moving shape meets, nearest first.
CaromResult carom_world_cast_shape_all(struct CaromWorld world,
                                       const struct CaromShapeCast *query,
                                       const struct CaromQueryFilter *filter,
                                       struct CaromHitList list);

/// Writes to `hits`, for each of `count` probes, the part that it overlaps most deeply, or else the nearest within its
/// margin. `size` is `sizeof *hits`.
CaromResult carom_world_find_closest(struct CaromWorld world,
                                     const struct CaromProbe *probes,
                                     size_t count,
                                     const struct CaromQueryFilter *filter,
                                     struct CaromHit *hits,
                                     size_t size);

/// Finds whether anything overlaps a probe, or is within its margin.
CaromResult carom_world_overlap_any(struct CaromWorld world,
                                    const struct CaromProbe *query,
                                    const struct CaromQueryFilter *filter,
                                    CaromBool *found);

/// Fills `list` with each part that overlaps a probe or is within its margin, deepest first.
CaromResult carom_world_overlap_all(struct CaromWorld world,
                                    const struct CaromProbe *query,
                                    const struct CaromQueryFilter *filter,
                                    struct CaromHitList list);

/// As `carom_world_find_closest`, for one probe and one body, whatever its layers or type. `size` is `sizeof *hit`.
CaromResult carom_body_find_closest(struct CaromWorld world,
                                    CaromBody body,
                                    const struct CaromProbe *probe,
                                    struct CaromHit *hit,
                                    size_t size);

/// Reads the hits of the last query that filled `list`, as an array. `size` is `sizeof *hits`.
CaromResult carom_hit_list_read(struct CaromHitList list,
                                struct CaromHit *hits,
                                size_t size,
                                size_t capacity,
                                size_t *count);

/// Makes a smoother with nothing to hide. `def` may be null. Destroy it with `carom_smoother_destroy`.
CaromResult carom_smoother_create(const struct CaromSmootherDef *def, struct CaromSmoother *smoother);

/// Takes a body's motions just before and after a correction. One that comes during a fade goes on from what is shown.
CaromResult carom_smoother_correct(struct CaromSmoother smoother,
                                   const struct CaromMotion *before,
                                   const struct CaromMotion *after);

/// Lets the seconds of one frame pass.
CaromResult carom_smoother_advance(struct CaromSmoother smoother, float seconds);

/// Changes each of `count` true motions, in place, to the one to draw.
CaromResult carom_smoother_apply(struct CaromSmoother smoother, struct CaromMotion *motions, size_t count);

/// As `carom_world_def_default`, in Q32.32.
CaromResult carom_raw_world_def_default(struct CaromRawWorldDef *def, size_t size);

/// As `carom_world_create`, in Q32.32.
CaromResult carom_raw_world_create(uint32_t abi_version, const struct CaromRawWorldDef *def, struct CaromWorld *world);

/// As `carom_world_get_settings`, in Q32.32.
CaromResult carom_raw_world_get_settings(struct CaromWorld world, struct CaromRawWorldDef *def, size_t size);

/// As `carom_world_set_settings`, in Q32.32.
CaromResult carom_raw_world_set_settings(struct CaromWorld world, const struct CaromRawWorldDef *def);

/// As `carom_world_set_tick_rate`, in Q32.32.
CaromResult carom_raw_world_set_tick_rate(struct CaromWorld world, CaromRaw tick_rate);

/// As `carom_shape_create_box`, in Q32.32.
CaromResult carom_raw_shape_create_box(struct CaromRawVec3 half_extents, struct CaromShape *shape);

/// As `carom_shape_create_capsule`, in Q32.32.
CaromResult carom_raw_shape_create_capsule(CaromRaw radius, CaromRaw half_height, struct CaromShape *shape);

/// As `carom_shape_create_scaled`, in Q32.32.
CaromResult carom_raw_shape_create_scaled(struct CaromShape original,
                                          struct CaromRawVec3 scale,
                                          struct CaromShape *shape);

/// As `carom_shape_get_info`, in Q32.32.
CaromResult carom_raw_shape_get_info(struct CaromShape shape, struct CaromRawShapeInfo *info, size_t size);

/// As `carom_shape_get_bounds`, in Q32.32.
CaromResult carom_raw_shape_get_bounds(struct CaromShape shape,
                                       struct CaromRawPose pose,
                                       struct CaromRawVec3 *low,
                                       struct CaromRawVec3 *high);

/// As `carom_shape_read_vertices`, in Q32.32.
CaromResult carom_raw_shape_read_vertices(struct CaromShape shape,
                                          struct CaromRawVec3 *vertices,
                                          size_t capacity,
                                          size_t *count);

/// As `carom_shape_create_sphere`, in Q32.32.
CaromResult carom_raw_shape_create_sphere(CaromRaw radius, struct CaromShape *shape);

/// As `carom_shape_create_cylinder`, in Q32.32.
CaromResult carom_raw_shape_create_cylinder(CaromRaw radius, CaromRaw half_height, struct CaromShape *shape);

/// As `carom_shape_create_hull`, in Q32.32.
CaromResult carom_raw_shape_create_hull(const struct CaromRawVec3 *points, size_t count, struct CaromShape *shape);

/// As `carom_mesh_def_default`, in Q32.32.
CaromResult carom_raw_mesh_def_default(struct CaromRawMeshDef *def, size_t size);

/// As `carom_shape_create_mesh`, in Q32.32.
CaromResult carom_raw_shape_create_mesh(const struct CaromRawMeshDef *def, struct CaromShape *shape);

/// As `carom_mesh_options_default`, in Q32.32.
CaromResult carom_raw_mesh_options_default(struct CaromRawMeshOptions *options, size_t size);

/// As `carom_shape_load_mesh`, in Q32.32.
CaromResult carom_raw_shape_load_mesh(const char *path,
                                      const struct CaromRawMeshOptions *options,
                                      struct CaromShape *shape);

/// As `carom_body_def_default`, in Q32.32.
CaromResult carom_raw_body_def_default(struct CaromRawBodyDef *def, size_t size, CaromBodyType body_type);

/// As `carom_body_create`, in Q32.32.
CaromResult carom_raw_body_create(struct CaromWorld world, const struct CaromRawBodyDef *def, CaromBody *body);

/// As `carom_world_aim_at_speed`, in Q32.32.
CaromResult carom_raw_world_aim_at_speed(struct CaromWorld world,
                                         const struct CaromRawBodyDef *def,
                                         struct CaromRawVec3 target,
                                         CaromRaw speed,
                                         struct CaromRawLaunch *arcs,
                                         size_t size);

/// As `carom_world_aim_in_time`, in Q32.32.
CaromResult carom_raw_world_aim_in_time(struct CaromWorld world,
                                        const struct CaromRawBodyDef *def,
                                        struct CaromRawVec3 target,
                                        CaromRaw time,
                                        struct CaromRawLaunch *launch,
                                        size_t size);

/// As `carom_world_read_transforms`, in Q32.32.
CaromResult carom_raw_world_read_transforms(struct CaromWorld world,
                                            struct CaromRawTransform *transforms,
                                            size_t size,
                                            size_t capacity,
                                            size_t *count);

/// As `carom_world_read_states`, in Q32.32.
CaromResult carom_raw_world_read_states(struct CaromWorld world,
                                        struct CaromRawBodyState *states,
                                        size_t size,
                                        size_t capacity,
                                        size_t *count);

/// As `carom_world_get_poses`, in Q32.32.
CaromResult carom_raw_world_get_poses(struct CaromWorld world,
                                      const CaromBody *bodies,
                                      size_t count,
                                      struct CaromRawPose *poses);

/// As `carom_body_get_state`, in Q32.32.
CaromResult carom_raw_body_get_state(struct CaromWorld world,
                                     CaromBody body,
                                     struct CaromRawBodyState *state,
                                     size_t size);

/// As `carom_body_set_pose`, in Q32.32.
CaromResult carom_raw_body_set_pose(struct CaromWorld world, CaromBody body, struct CaromRawPose pose);

/// As `carom_body_set_velocity`, in Q32.32.
CaromResult carom_raw_body_set_velocity(struct CaromWorld world, CaromBody body, struct CaromRawVec3 velocity);

/// As `carom_body_set_angular_velocity`, in Q32.32.
CaromResult carom_raw_body_set_angular_velocity(struct CaromWorld world,
                                                CaromBody body,
                                                struct CaromRawVec3 angular_velocity);

/// As `carom_body_get_mass`, in Q32.32.
CaromResult carom_raw_body_get_mass(struct CaromWorld world, CaromBody body, CaromRaw *mass);

/// As `carom_body_set_mass`, in Q32.32.
CaromResult carom_raw_body_set_mass(struct CaromWorld world, CaromBody body, CaromRaw mass);

/// As `carom_body_set_fuse`, in Q32.32.
CaromResult carom_raw_body_set_fuse(struct CaromWorld world, CaromBody body, CaromRaw seconds);

/// As `carom_body_move_to`, in Q32.32.
CaromResult carom_raw_body_move_to(struct CaromWorld world, CaromBody body, struct CaromRawPose target);

/// As `carom_body_get_mass_override`, in Q32.32.
CaromResult carom_raw_body_get_mass_override(struct CaromWorld world,
                                             CaromBody body,
                                             struct CaromRawMassOverride *mass_override);

/// As `carom_body_set_mass_override`, in Q32.32.
CaromResult carom_raw_body_set_mass_override(struct CaromWorld world,
                                             CaromBody body,
                                             struct CaromRawMassOverride mass_override);

/// As `carom_body_get_surface_velocity`, in Q32.32.
CaromResult carom_raw_body_get_surface_velocity(struct CaromWorld world,
                                                CaromBody body,
                                                struct CaromRawSurfaceVelocity *velocity);

/// As `carom_body_set_surface_velocity`, in Q32.32.
CaromResult carom_raw_body_set_surface_velocity(struct CaromWorld world,
                                                CaromBody body,
                                                struct CaromRawSurfaceVelocity velocity);

/// As `carom_character_def_default`, in Q32.32.
CaromResult carom_raw_character_def_default(struct CaromRawCharacterDef *def, size_t size);

/// As `carom_character_move`, in Q32.32.
CaromResult carom_raw_character_move(struct CaromWorld world,
                                     CaromBody body,
                                     const struct CaromRawCharacterDef *def,
                                     const struct CaromRawCharacterState *before,
                                     struct CaromRawCharacterState *after,
                                     size_t size,
                                     struct CaromHitList list);

/// As `carom_character_plan`, in Q32.32.
CaromResult carom_raw_character_plan(struct CaromWorld world,
                                     CaromBody body,
                                     const struct CaromRawCharacterDef *def,
                                     const struct CaromRawCharacterState *before,
                                     struct CaromRawCharacterState *after,
                                     size_t size,
                                     struct CaromHitList list);

/// As `carom_hit_list_read_move`, in Q32.32.
CaromResult carom_raw_hit_list_read_move(struct CaromHitList list,
                                         struct CaromRawCharacterHit *hits,
                                         size_t size,
                                         size_t capacity,
                                         size_t *count);

/// As `carom_character_rule_default`, in Q32.32.
CaromResult carom_raw_character_rule_default(struct CaromRawCharacterRule *rule, size_t size);

/// As `carom_character_state_default`, in Q32.32.
CaromResult carom_raw_character_state_default(struct CaromRawCharacterState *state, size_t size);

/// As `carom_child_default`, in Q32.32.
CaromResult carom_raw_child_default(struct CaromRawChild *child, size_t size);

/// As `carom_shape_create_compound`, in Q32.32.
CaromResult carom_raw_shape_create_compound(const struct CaromRawChild *children,
                                            size_t count,
                                            struct CaromShape *shape);

/// As `carom_shape_share_child`, in Q32.32.
CaromResult carom_raw_shape_share_child(struct CaromShape shape,
                                        size_t index,
                                        struct CaromRawChild *child,
                                        size_t size);

/// As `carom_body_read_contacts`, in Q32.32.
CaromResult carom_raw_body_read_contacts(struct CaromWorld world,
                                         CaromBody body,
                                         struct CaromRawContact *contacts,
                                         size_t size,
                                         size_t capacity,
                                         size_t *count);

/// As `carom_get_limits`, in Q32.32.
CaromResult carom_raw_get_limits(struct CaromRawLimits *limits, size_t size);

/// As `carom_surface_default`, in Q32.32.
CaromResult carom_raw_surface_default(struct CaromRawSurface *surface, size_t size, CaromBodyType body_type);

/// As `carom_flight_default`, in Q32.32.
CaromResult carom_raw_flight_default(struct CaromRawFlight *flight, size_t size);

/// As `carom_energy_monitor_default`, in Q32.32.
CaromResult carom_raw_energy_monitor_default(struct CaromRawEnergyMonitor *monitor, size_t size);

/// As `carom_preview_options_default`, in Q32.32.
CaromResult carom_raw_preview_options_default(struct CaromRawPreviewOptions *options, size_t size);

/// As `carom_predictor_def_default`, in Q32.32.
CaromResult carom_raw_predictor_def_default(struct CaromRawPredictorDef *def, size_t size);

/// As `carom_packet_writer_def_default`, in Q32.32.
CaromResult carom_raw_packet_writer_def_default(struct CaromRawPacketWriterDef *def, size_t size);

/// As `carom_smoother_def_default`, in Q32.32.
CaromResult carom_raw_smoother_def_default(struct CaromRawSmootherDef *def, size_t size);

/// As `carom_interpolator_def_default`, in Q32.32.
CaromResult carom_raw_interpolator_def_default(struct CaromRawInterpolatorDef *def, size_t size);

/// As `carom_world_set_energy_monitor`, in Q32.32.
CaromResult carom_raw_world_set_energy_monitor(struct CaromWorld world, const struct CaromRawEnergyMonitor *monitor);

/// As `carom_world_get_energy_monitor`, in Q32.32.
CaromResult carom_raw_world_get_energy_monitor(struct CaromWorld world,
                                               struct CaromRawEnergyMonitor *monitor,
                                               size_t size);

/// As `carom_world_get_deepest_overlap`, in Q32.32.
CaromResult carom_raw_world_get_deepest_overlap(struct CaromWorld world,
                                                CaromRaw *depth,
                                                CaromBody *body,
                                                CaromBody *other);

/// As `carom_draw_options_default`, in Q32.32.
CaromResult carom_raw_draw_options_default(struct CaromRawDrawOptions *options, size_t size);

/// As `carom_world_read_debug_lines`, in Q32.32.
CaromResult carom_raw_world_read_debug_lines(struct CaromWorld world,
                                             const struct CaromRawDrawOptions *options,
                                             struct CaromRawDebugLine *lines,
                                             size_t size,
                                             size_t capacity,
                                             size_t *count);

/// As `carom_world_read_events`, in Q32.32.
CaromResult carom_raw_world_read_events(struct CaromWorld world,
                                        struct CaromRawEvent *events,
                                        size_t size,
                                        size_t capacity,
                                        size_t *count);

/// As `carom_body_get_flight`, in Q32.32.
CaromResult carom_raw_body_get_flight(struct CaromWorld world,
                                      CaromBody body,
                                      struct CaromRawFlight *flight,
                                      size_t size);

/// As `carom_body_set_flight`, in Q32.32.
CaromResult carom_raw_body_set_flight(struct CaromWorld world, CaromBody body, const struct CaromRawFlight *flight);

/// As `carom_body_get_gravity`, in Q32.32.
CaromResult carom_raw_body_get_gravity(struct CaromWorld world,
                                       CaromBody body,
                                       struct CaromRawVec3 *gravity,
                                       CaromBool *is_own);

/// As `carom_body_set_gravity`, in Q32.32.
CaromResult carom_raw_body_set_gravity(struct CaromWorld world, CaromBody body, const struct CaromRawVec3 *gravity);

/// As `carom_body_apply_force`, in Q32.32.
CaromResult carom_raw_body_apply_force(struct CaromWorld world, CaromBody body, struct CaromRawVec3 force);

/// As `carom_body_apply_force_at`, in Q32.32.
CaromResult carom_raw_body_apply_force_at(struct CaromWorld world,
                                          CaromBody body,
                                          struct CaromRawVec3 force,
                                          struct CaromRawVec3 point);

/// As `carom_body_apply_torque`, in Q32.32.
CaromResult carom_raw_body_apply_torque(struct CaromWorld world, CaromBody body, struct CaromRawVec3 torque);

/// As `carom_body_apply_impulse`, in Q32.32.
CaromResult carom_raw_body_apply_impulse(struct CaromWorld world, CaromBody body, struct CaromRawVec3 impulse);

/// As `carom_body_apply_impulse_at`, in Q32.32.
CaromResult carom_raw_body_apply_impulse_at(struct CaromWorld world,
                                            CaromBody body,
                                            struct CaromRawVec3 impulse,
                                            struct CaromRawVec3 point);

/// As `carom_body_apply_angular_impulse`, in Q32.32.
CaromResult carom_raw_body_apply_angular_impulse(struct CaromWorld world, CaromBody body, struct CaromRawVec3 impulse);

/// As `carom_height_field_def_default`, in Q32.32.
CaromResult carom_raw_height_field_def_default(struct CaromRawHeightFieldDef *def, size_t size);

/// As `carom_shape_create_height_field`, in Q32.32.
CaromResult carom_raw_shape_create_height_field(const struct CaromRawHeightFieldDef *def, struct CaromShape *shape);

/// As `carom_shape_read_field_triangle`, in Q32.32.
CaromResult carom_raw_shape_read_field_triangle(struct CaromShape shape,
                                                uint32_t triangle,
                                                struct CaromRawVec3 *corners,
                                                size_t capacity,
                                                size_t *count);

/// As `carom_interpolator_create`, in Q32.32.
CaromResult carom_raw_interpolator_create(const struct CaromRawInterpolatorDef *def,
                                          struct CaromInterpolator *interpolator);

/// As `carom_interpolator_push`, in Q32.32.
CaromResult carom_raw_interpolator_push(struct CaromInterpolator interpolator,
                                        uint64_t tick,
                                        const struct CaromRawMotion *motions,
                                        size_t count);

/// As `carom_interpolator_sample`, in Q32.32.
CaromResult carom_raw_interpolator_sample(struct CaromInterpolator interpolator,
                                          uint64_t key,
                                          uint64_t tick,
                                          CaromRaw fraction,
                                          struct CaromRawMotion *motion);

/// As `carom_interpolator_read_motions`, in Q32.32.
CaromResult carom_raw_interpolator_read_motions(struct CaromInterpolator interpolator,
                                                uint64_t tick,
                                                CaromRaw fraction,
                                                struct CaromRawMotion *motions,
                                                size_t capacity,
                                                size_t *count);

/// As `carom_joint_def_default`, in Q32.32.
CaromResult carom_raw_joint_def_default(struct CaromRawJointDef *def, size_t size);

/// As `carom_joint_create`, in Q32.32.
CaromResult carom_raw_joint_create(struct CaromWorld world, const struct CaromRawJointDef *def, CaromJoint *joint);

/// As `carom_joint_get_def`, in Q32.32.
CaromResult carom_raw_joint_get_def(struct CaromWorld world,
                                    CaromJoint joint,
                                    struct CaromRawJointDef *def,
                                    size_t size);

/// As `carom_joint_get_state`, in Q32.32.
CaromResult carom_raw_joint_get_state(struct CaromWorld world,
                                      CaromJoint joint,
                                      struct CaromRawJointState *state,
                                      size_t size);

/// As `carom_joint_set_breaking`, in Q32.32.
CaromResult carom_raw_joint_set_breaking(struct CaromWorld world, CaromJoint joint, CaromRaw force, CaromRaw torque);

/// As `carom_joint_get_kind`, in Q32.32.
CaromResult carom_raw_joint_get_kind(struct CaromWorld world, CaromJoint joint, struct CaromRawJointKind *kind);

/// As `carom_joint_set_kind`, in Q32.32.
CaromResult carom_raw_joint_set_kind(struct CaromWorld world, CaromJoint joint, struct CaromRawJointKind kind);

/// As `carom_body_get_surface`, in Q32.32.
CaromResult carom_raw_body_get_surface(struct CaromWorld world,
                                       CaromBody body,
                                       struct CaromRawSurface *surface,
                                       size_t size);

/// As `carom_body_set_surface`, in Q32.32.
CaromResult carom_raw_body_set_surface(struct CaromWorld world, CaromBody body, const struct CaromRawSurface *surface);

/// As `carom_material_create`, in Q32.32.
CaromResult carom_raw_material_create(struct CaromWorld world,
                                      const char *name,
                                      const struct CaromRawSurface *surface,
                                      CaromMaterial *material);

/// As `carom_material_get_surface`, in Q32.32.
CaromResult carom_raw_material_get_surface(struct CaromWorld world,
                                           CaromMaterial material,
                                           struct CaromRawSurface *surface,
                                           size_t size);

/// As `carom_material_set_surface`, in Q32.32.
CaromResult carom_raw_material_set_surface(struct CaromWorld world,
                                           CaromMaterial material,
                                           const struct CaromRawSurface *surface);

/// As `carom_material_set_pair`, in Q32.32.
CaromResult carom_raw_material_set_pair(struct CaromWorld world,
                                        CaromMaterial a,
                                        CaromMaterial b,
                                        const struct CaromRawSurface *surface);

/// As `carom_motion_get_pose`, in Q32.32.
CaromResult carom_raw_motion_get_pose(const struct CaromRawMotion *motion, struct CaromRawPose *pose);

/// As `carom_body_sample`, in Q32.32.
CaromResult carom_raw_body_sample(struct CaromWorld world,
                                  CaromBody body,
                                  CaromRaw fraction,
                                  struct CaromRawMotion *motion);

/// As `carom_world_read_motions`, in Q32.32.
CaromResult carom_raw_world_read_motions(struct CaromWorld world,
                                         CaromRaw fraction,
                                         struct CaromRawMotion *motions,
                                         size_t capacity,
                                         size_t *count);

/// As `carom_body_set_motion`, in Q32.32.
CaromResult carom_raw_body_set_motion(struct CaromWorld world, CaromBody body, const struct CaromRawMotion *motion);

/// As `carom_history_rewind`, in Q32.32.
CaromResult carom_raw_history_rewind(struct CaromHistory history,
                                     uint64_t tick,
                                     CaromRaw fraction,
                                     struct CaromWorld past);

/// As `carom_packet_writer_create`, in Q32.32.
CaromResult carom_raw_packet_writer_create(const struct CaromRawPacketWriterDef *def, struct CaromPacketWriter *writer);

/// As `carom_packet_writer_write`, in Q32.32.
CaromResult carom_raw_packet_writer_write(struct CaromPacketWriter writer,
                                          uint64_t tick,
                                          const struct CaromRawMotion *motions,
                                          size_t count,
                                          struct CaromBuffer buffer);

/// As `carom_packet_reader_read_motions`, in Q32.32.
CaromResult carom_raw_packet_reader_read_motions(struct CaromPacketReader reader,
                                                 struct CaromRawMotion *motions,
                                                 size_t capacity,
                                                 size_t *count);

/// As `carom_predictor_create`, in Q32.32.
CaromResult carom_raw_predictor_create(struct CaromWorld world,
                                       const struct CaromRawPredictorDef *def,
                                       struct CaromPredictor *predictor);

/// As `carom_predictor_receive_motions`, in Q32.32.
CaromResult carom_raw_predictor_receive_motions(struct CaromPredictor predictor,
                                                uint64_t tick,
                                                const struct CaromRawMotion *motions,
                                                size_t count,
                                                CaromReceipt *receipt);

/// As `carom_predictor_read_events`, in Q32.32.
CaromResult carom_raw_predictor_read_events(struct CaromPredictor predictor,
                                            struct CaromRawEvent *events,
                                            size_t size,
                                            size_t capacity,
                                            size_t *count);

/// As `carom_predictor_read_corrections`, in Q32.32.
CaromResult carom_raw_predictor_read_corrections(struct CaromPredictor predictor,
                                                 struct CaromRawCorrection *corrections,
                                                 size_t capacity,
                                                 size_t *count);

/// As `carom_preview_run`, in Q32.32.
CaromResult carom_raw_preview_run(struct CaromPreview preview,
                                  struct CaromWorld world,
                                  const struct CaromRawBodyDef *def,
                                  const struct CaromRawPreviewOptions *options);

/// As `carom_preview_run_batch`, in Q32.32.
CaromResult carom_raw_preview_run_batch(struct CaromPreview preview,
                                        struct CaromWorld world,
                                        const struct CaromRawBodyDef *throws,
                                        size_t count,
                                        const struct CaromRawPreviewOptions *options);

/// As `carom_preview_get_summary`, in Q32.32.
CaromResult carom_raw_preview_get_summary(struct CaromPreview preview,
                                          size_t index,
                                          struct CaromRawPreviewSummary *summary,
                                          size_t size);

/// As `carom_preview_read_path`, in Q32.32.
CaromResult carom_raw_preview_read_path(struct CaromPreview preview,
                                        size_t index,
                                        struct CaromRawPose *poses,
                                        size_t capacity,
                                        size_t *count);

/// As `carom_preview_read_events`, in Q32.32.
CaromResult carom_raw_preview_read_events(struct CaromPreview preview,
                                          size_t index,
                                          struct CaromRawEvent *events,
                                          size_t size,
                                          size_t capacity,
                                          size_t *count);

/// As `carom_preview_read_event_times`, in Q32.32.
CaromResult carom_raw_preview_read_event_times(struct CaromPreview preview,
                                               size_t index,
                                               CaromRaw *times,
                                               size_t capacity,
                                               size_t *count);

/// As `carom_world_cast_rays`, in Q32.32.
CaromResult carom_raw_world_cast_rays(struct CaromWorld world,
                                      const struct CaromRawRay *rays,
                                      size_t count,
                                      const struct CaromQueryFilter *filter,
                                      struct CaromRawHit *hits,
                                      size_t size);

/// As `carom_world_cast_ray_any`, in Q32.32.
CaromResult carom_raw_world_cast_ray_any(struct CaromWorld world,
                                         const struct CaromRawRay *query,
                                         const struct CaromQueryFilter *filter,
                                         CaromBool *found);

/// As `carom_world_cast_ray_all`, in Q32.32.
CaromResult carom_raw_world_cast_ray_all(struct CaromWorld world,
                                         const struct CaromRawRay *query,
                                         const struct CaromQueryFilter *filter,
                                         struct CaromHitList list);

/// As `carom_world_cast_shapes`, in Q32.32.
CaromResult carom_raw_world_cast_shapes(struct CaromWorld world,
                                        const struct CaromRawShapeCast *casts,
                                        size_t count,
                                        const struct CaromQueryFilter *filter,
                                        struct CaromRawHit *hits,
                                        size_t size);

/// As `carom_world_cast_shape_any`, in Q32.32.
CaromResult carom_raw_world_cast_shape_any(struct CaromWorld world,
                                           const struct CaromRawShapeCast *query,
                                           const struct CaromQueryFilter *filter,
                                           CaromBool *found);

/// As `carom_world_cast_shape_all`, in Q32.32.
CaromResult carom_raw_world_cast_shape_all(struct CaromWorld world,
                                           const struct CaromRawShapeCast *query,
                                           const struct CaromQueryFilter *filter,
                                           struct CaromHitList list);

/// As `carom_world_find_closest`, in Q32.32.
CaromResult carom_raw_world_find_closest(struct CaromWorld world,
                                         const struct CaromRawProbe *probes,
                                         size_t count,
                                         const struct CaromQueryFilter *filter,
                                         struct CaromRawHit *hits,
                                         size_t size);

/// As `carom_world_overlap_any`, in Q32.32.
CaromResult carom_raw_world_overlap_any(struct CaromWorld world,
                                        const struct CaromRawProbe *query,
                                        const struct CaromQueryFilter *filter,
                                        CaromBool *found);

/// As `carom_world_overlap_all`, in Q32.32.
CaromResult carom_raw_world_overlap_all(struct CaromWorld world,
                                        const struct CaromRawProbe *query,
                                        const struct CaromQueryFilter *filter,
                                        struct CaromHitList list);

/// As `carom_body_find_closest`, in Q32.32.
CaromResult carom_raw_body_find_closest(struct CaromWorld world,
                                        CaromBody body,
                                        const struct CaromRawProbe *probe,
                                        struct CaromRawHit *hit,
                                        size_t size);

/// As `carom_hit_list_read`, in Q32.32.
CaromResult carom_raw_hit_list_read(struct CaromHitList list,
                                    struct CaromRawHit *hits,
                                    size_t size,
                                    size_t capacity,
                                    size_t *count);

/// As `carom_smoother_create`, in Q32.32.
CaromResult carom_raw_smoother_create(const struct CaromRawSmootherDef *def, struct CaromSmoother *smoother);

/// As `carom_smoother_correct`, in Q32.32.
CaromResult carom_raw_smoother_correct(struct CaromSmoother smoother,
                                       const struct CaromRawMotion *before,
                                       const struct CaromRawMotion *after);

/// As `carom_smoother_advance`, in Q32.32.
CaromResult carom_raw_smoother_advance(struct CaromSmoother smoother, CaromRaw seconds);

/// As `carom_smoother_apply`, in Q32.32.
CaromResult carom_raw_smoother_apply(struct CaromSmoother smoother, struct CaromRawMotion *motions, size_t count);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* CAROM_H */
