/* A handle of one dimension is refused by the calls of the other, which say so. */
#include "planar.h"

#define IS_2D(call) FAILS(call, INVALID_HANDLE, "is a 2D handle, given to a 3D call")
#define IS_3D(call) FAILS(call, INVALID_HANDLE, "is a 3D handle, given to a 2D call")
/* Each object is refused by the other dimension's destroy, and is still there for its own. */
#define SWAP(Type, name, spatial, planar)                          \
    IS_2D(carom_##name##_destroy((Carom##Type){planar.id}));       \
    IS_3D(carom_2d_##name##_destroy((Carom2d##Type){spatial.id})); \
    OK(carom_##name##_destroy(spatial));                           \
    OK(carom_2d_##name##_destroy(planar))

static void objects_are_refused(void) {
    CaromWorld world = new_world(0);
    Carom2dWorld world_2d = new_world_2d(1);
    CaromBodyDef def = ball(vec(0, 0, 0), vec(0, 0, 0));
    Carom2dBodyDef def_2d = disc(vec2(0, 0), vec2(0, 0));
    CaromSnapshot snapshot = {0};
    Carom2dSnapshot snapshot_2d = {0};
    CaromLevel level = {0};
    Carom2dLevel level_2d = {0};
    CaromPredictor predictor = {0};
    Carom2dPredictor predictor_2d = {0};
    add(world, ground());
    add_2d(world_2d, ground_2d());
    IS_2D(carom_world_step((CaromWorld){world_2d.id}));
    IS_3D(carom_2d_world_step((Carom2dWorld){world.id}));
    FAILS(carom_world_step((CaromWorld){def_2d.shape.id}), INVALID_HANDLE, "not a world");

    uint64_t sphere = def.shape.id;
    def.shape.id = def_2d.shape.id;
    def_2d.shape.id = sphere;
    IS_2D(carom_body_create(world, &def, NULL));
    IS_3D(carom_2d_body_create(world_2d, &def_2d, NULL));

    OK(carom_snapshot_create(world, &snapshot));
    OK(carom_2d_snapshot_create(world_2d, &snapshot_2d));
    IS_2D(carom_snapshot_restore((CaromSnapshot){snapshot_2d.id}, world));
    SWAP(Snapshot, snapshot, snapshot, snapshot_2d);
    OK(carom_level_bake_world(world, CAROM_HANDEDNESS_RIGHT, &level));
    OK(carom_2d_level_bake_world(world_2d, CAROM_HANDEDNESS_RIGHT, &level_2d));
    SWAP(Level, level, level, level_2d);
    OK(carom_predictor_create(world, NULL, &predictor));
    OK(carom_2d_predictor_create(world_2d, NULL, &predictor_2d));
    SWAP(Predictor, predictor, predictor, predictor_2d);
    SWAP(World, world, world, world_2d);
}

/* These have one type in both dimensions, so the compiler cannot help. */
static void bodies_and_joints_are_refused(void) {
    CaromWorld world = new_world(0);
    Carom2dWorld world_2d = new_world_2d(1);
    CaromJointDef def;
    Carom2dJointDef def_2d;
    CaromJoint joint = CAROM_JOINT_NONE, joint_2d = CAROM_JOINT_NONE;
    OK(carom_joint_def_default(&def, sizeof def));
    OK(carom_2d_joint_def_default(&def_2d, sizeof def_2d));
    def.body = add(world, ball(vec(0, 0, 0), vec(0, 0, 0)));
    def_2d.body = add_2d(world_2d, disc(vec2(0, 0), vec2(0, 0)));
    OK(carom_joint_create(world, &def, &joint));
    OK(carom_2d_joint_create(world_2d, &def_2d, &joint_2d));
    IS_2D(carom_body_destroy(world, def_2d.body));
    IS_3D(carom_2d_body_destroy(world_2d, def.body));
    IS_2D(carom_joint_destroy(world, joint_2d));
    IS_3D(carom_2d_joint_destroy(world_2d, joint));
    def_2d.base = def.body;
    FAILS(carom_2d_joint_create(world_2d, &def_2d, NULL), INVALID_HANDLE, "base is a 3D handle");
    FAILS(carom_body_wake(world, UINT64_MAX), INVALID_HANDLE, "not a handle of this world");
    FAILS(carom_2d_body_wake(world_2d, world_2d.id), INVALID_HANDLE, "not a handle of this world");
    OK(carom_world_destroy(world));
    OK(carom_2d_world_destroy(world_2d));
}

void test_mixed_handles(void) {
    objects_are_refused();
    bodies_and_joints_are_refused();
}
