/* Null, stale and foreign handles are refused, also while another thread destroys the object. */
#include <pthread.h>
#include <sched.h>

#include "check.h"

static void wrong_worlds_and_shapes_are_refused(void) {
    CaromWorld world = new_world(0), stale = new_world(0);
    CaromBodyDef def = ball(vec(0, 0, 0), vec(0, 0, 0));
    OK(carom_world_destroy(stale));
    CaromWorld heir = new_world(0);
    FAILS(carom_world_step(stale), INVALID_HANDLE, "stale");
    FAILS(carom_world_destroy(stale), INVALID_HANDLE, "stale");
    FAILS(carom_world_step((CaromWorld){0}), INVALID_HANDLE, "null");
    FAILS(carom_world_step((CaromWorld){def.shape.id}), INVALID_HANDLE, "not a world");
    FAILS(carom_world_step((CaromWorld){add(world, def)}), INVALID_HANDLE, "not a world");
    FAILS(carom_world_step((CaromWorld){(uintptr_t)&world}), INVALID_HANDLE, "not a world");
    FAILS(carom_world_step((CaromWorld){UINT64_MAX}), INVALID_HANDLE, "not a world");
    FAILS(carom_shape_destroy((CaromShape){world.id}), INVALID_HANDLE, "not a shape");
    FAILS(carom_preview_destroy((CaromPreview){world.id}), INVALID_HANDLE, "not a preview");
    FAILS(carom_scene_destroy((CaromScene){world.id}), INVALID_HANDLE, "not a scene");
    def.shape.id = 0;
    FAILS(carom_body_create(world, &def, NULL), INVALID_HANDLE, "shape is the null handle");
    OK(carom_world_destroy(heir));
    OK(carom_world_destroy(world));
}

static void wrong_bodies_are_refused(void) {
    CaromWorld world = new_world(0), other = new_world(0);
    CaromBodyDef def = ball(vec(0, 0, 0), vec(0, 0, 0));
    CaromBody stale = add(world, def), foreign = add(other, def);
    OK(carom_body_destroy(world, stale));
    CaromBody pair[2] = {add(world, def), stale};
    CaromPose poses[2];
    FAILS(carom_body_wake(world, stale), INVALID_HANDLE, "stale");
    FAILS(carom_body_destroy(world, stale), INVALID_HANDLE, "stale");
    FAILS(carom_body_wake(world, foreign), INVALID_HANDLE, "not a handle of this world");
    FAILS(carom_body_wake(world, CAROM_BODY_NONE), INVALID_HANDLE, "null");
    FAILS(carom_body_wake(world, UINT64_MAX), INVALID_HANDLE, "body");
    FAILS(carom_world_get_poses(world, pair, 2, poses), INVALID_HANDLE, "bodies[1]");
    def.thrower = foreign;
    FAILS(carom_body_create(world, &def, NULL), INVALID_HANDLE, "thrower");
    OK(carom_world_destroy(other));
    OK(carom_world_destroy(world));
}

static void a_body_keeps_its_shape(void) {
    CaromWorld world = new_world(0);
    CaromBodyDef def = ball(vec(0, 0, 0), vec(0, 0, 0));
    CaromShape shared;
    CaromShapeInfo info;
    OK(carom_shape_create_sphere(0.25f, &def.shape));
    CaromBody body = add(world, def);
    OK(carom_shape_destroy(def.shape));
    FAILS(carom_body_create(world, &def, NULL), INVALID_HANDLE, "stale");
    OK(carom_body_share_shape(world, body, &shared));
    OK(carom_world_destroy(world));
    OK(carom_shape_get_info(shared, &info, sizeof info));
    CHECK(info.kind == CAROM_SHAPE_SPHERE && info.radius == 0.25f);
    OK(carom_shape_destroy(shared));
}

/* Returns null if the world worked until it went stale. */
static void *step_until_refused(void *world) {
    CaromResult result;
    while ((result = carom_world_step(*(CaromWorld *)world)) == CAROM_OK) sched_yield();
    return result == CAROM_ERROR_INVALID_HANDLE && strstr(carom_last_error(), "stale") ? NULL : world;
}

static void a_world_can_be_destroyed_while_other_threads_use_it(void) {
    FAILS(carom_world_step((CaromWorld){0}), INVALID_HANDLE, "null");
    for (int round = 0; round < 10; round++) {
        CaromWorld world = new_world(10);
        pthread_t threads[2];
        add(world, ground());
        add(world, ball(vec(0, 5, 0), vec(0, 0, 0)));
        for (int i = 0; i < 2; i++) CHECK(pthread_create(&threads[i], NULL, step_until_refused, &world) == 0);
        for (uint64_t tick = 0; tick < 5; sched_yield()) OK(carom_world_get_tick(world, &tick));
        OK(carom_world_destroy(world));
        for (int i = 0; i < 2; i++) {
            void *fault;
            CHECK(pthread_join(threads[i], &fault) == 0 && fault == NULL);
        }
    }
    /* Each thread has its own message. */
    CHECK(strstr(carom_last_error(), "null") != NULL);
}

void test_handles(void) {
    wrong_worlds_and_shapes_are_refused();
    wrong_bodies_are_refused();
    a_body_keeps_its_shape();
    a_world_can_be_destroyed_while_other_threads_use_it();
}
