/* Runs the C tests, from the root of the repository. */
#include <stdio.h>

#include "check.h"

static int failures;
static CaromShape ball_shape, ground_shape;

void check(int holds, const char *text, const char *file, int line) {
    if (!holds) {
        fprintf(stderr, "%s:%d: failed: %s\n", file, line, text);
        /* A test may be waiting for something that a failed call will never bring. */
        if (++failures == 50) exit(1);
    }
}

void check_near(double value, double expected, double within, const char *text, const char *file, int line) {
    int holds = fabs(value - expected) <= within;
    check(holds, text, file, line);
    if (!holds) fprintf(stderr, "    it is %.9g, not %.9g\n", value, expected);
}

void check_result(CaromResult result, CaromResult expected, const char *words, const char *text, const char *file,
                  int line) {
    int holds = result == expected && strstr(carom_last_error(), words);
    check(holds, text, file, line);
    if (!holds) fprintf(stderr, "    it gave %d, not %d; last error: %s\n", result, expected, carom_last_error());
}

CaromVec3 vec(float x, float y, float z) {
    return (CaromVec3){x, y, z};
}

CaromWorld new_world(float gravity) {
    CaromWorldDef def;
    CaromWorld world = {0};
    OK(carom_world_def_default(&def, sizeof def));
    def.gravity.y = -gravity;
    OK(carom_world_create(CAROM_ABI_VERSION, &def, &world));
    return world;
}

void in_a_new_world(void (*test)(CaromWorld)) {
    CaromWorld world = new_world(10);
    test(world);
    OK(carom_world_destroy(world));
}

CaromBodyDef ball(CaromVec3 position, CaromVec3 velocity) {
    CaromBodyDef def;
    OK(carom_body_def_default(&def, sizeof def, CAROM_DYNAMIC));
    def.shape = ball_shape;
    def.flags = CAROM_BODY_PROJECTILE;
    def.position = position;
    def.velocity = velocity;
    return def;
}

CaromBodyDef ground(void) {
    CaromBodyDef def;
    OK(carom_body_def_default(&def, sizeof def, CAROM_STATIC));
    def.shape = ground_shape;
    def.position.y = -1;
    return def;
}

CaromSurface surface(float restitution, float friction) {
    CaromSurface made;
    OK(carom_surface_default(&made, sizeof made, CAROM_DYNAMIC));
    made.restitution = restitution;
    made.friction = friction;
    return made;
}

CaromBody add(CaromWorld world, CaromBodyDef def) {
    CaromBody body = CAROM_BODY_NONE;
    OK(carom_body_create(world, &def, &body));
    return body;
}

void step(CaromWorld world, int ticks) {
    while (ticks-- > 0) OK(carom_world_step(world));
}

CaromEvent await_event(CaromWorld world, CaromEventKind kind) {
    for (int tick = 0; tick < 640; tick++) {
        CaromEvent events[64];
        size_t count = 0;
        step(world, 1);
        OK(carom_world_read_events(world, events, sizeof *events, COUNT(events), &count));
        for (size_t i = 0; i < count; i++) {
            events[i].time += (float)events[i].tick / 64;
            if (events[i].kind == kind) return events[i];
        }
    }
    CHECK(!"the event happens");
    return (CaromEvent){0};
}

CaromBodyState state_of(CaromWorld world, CaromBody body) {
    CaromBodyState state = {0};
    OK(carom_body_get_state(world, body, &state, sizeof state));
    return state;
}

CaromBodyInfo info_of(CaromWorld world, CaromBody body) {
    CaromBodyInfo info = {0};
    OK(carom_body_get_info(world, body, &info, sizeof info));
    return info;
}

uint64_t hash_of(CaromWorld world) {
    uint64_t hash = 0;
    OK(carom_world_get_state_hash(world, &hash));
    return hash;
}

int main(int argc, char **argv) {
    if (argc < 2) {
        fprintf(stderr, "usage: %s float|fixed [--emulated]\n", argv[0]);
        return 2;
    }
    CHECK(carom_last_error()[0] == '\0');
    CHECK(carom_number_type() == (strcmp(argv[1], "fixed") == 0 ? CAROM_NUMBER_FIXED : CAROM_NUMBER_F32));
    OK(carom_shape_create_sphere(0.5f, &ball_shape));
    OK(carom_shape_create_box(vec(100, 1, 100), &ground_shape));

    test_handles();
    test_bad_input();
    test_growth();
    test_reading();
    test_mechanics();
    test_edits();
    test_joints();
    test_preview();
    test_queries();
    test_files();
    test_levels();
    test_netcode();
    test_raw();
    test_determinism();
    test_workers();
    test_threads();
    test_planar();
    /* Valgrind's processor has no flush-to-zero, and is too slow for the selftest. */
    if (argc == 2) test_float_mode();

    OK(carom_shape_destroy(ball_shape));
    OK(carom_shape_destroy(ground_shape));
    printf("C tests, %s: %d failed\n", argv[1], failures);
    return failures != 0;
}
