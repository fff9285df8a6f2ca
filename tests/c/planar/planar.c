/* Runs the 2D tests. */
#include "planar.h"

static Carom2dShape shapes[256];
static size_t shape_count;

Carom2dVec2 vec2(float x, float y) {
    return (Carom2dVec2){x, y};
}

Carom2dWorld new_world_2d(float length_scale) {
    Carom2dWorldDef def;
    Carom2dWorld world = {0};
    OK(carom_2d_world_def_default(&def, sizeof def));
    def.length_scale = length_scale;
    def.gravity.y = -10 * length_scale;
    OK(carom_2d_world_create(CAROM_ABI_VERSION, &def, &world));
    return world;
}

void in_a_2d_world(void (*test)(Carom2dWorld)) {
    Carom2dWorld world = new_world_2d(1);
    test(world);
    OK(carom_2d_world_destroy(world));
}

Carom2dBodyDef body_2d(CaromBodyType type, Carom2dShape shape, Carom2dVec2 position) {
    Carom2dBodyDef def;
    OK(carom_2d_body_def_default(&def, sizeof def, type));
    if (shape_count == COUNT(shapes)) abort();
    def.shape = shapes[shape_count++] = shape;
    def.position = position;
    return def;
}

Carom2dBodyDef disc(Carom2dVec2 position, Carom2dVec2 velocity) {
    Carom2dShape shape = {0};
    OK(carom_2d_shape_create_circle(0.5f, &shape));
    Carom2dBodyDef def = body_2d(CAROM_DYNAMIC, shape, position);
    def.flags = CAROM_BODY_PROJECTILE;
    def.velocity = velocity;
    return def;
}

Carom2dBodyDef box_2d(CaromBodyType type, Carom2dVec2 half_extents, Carom2dVec2 position) {
    Carom2dShape shape = {0};
    OK(carom_2d_shape_create_box(half_extents, &shape));
    return body_2d(type, shape, position);
}

Carom2dBodyDef ground_2d(void) {
    const Carom2dVec2 points[] = {{-100, 0}, {-10, 0}, {0, 0}, {10, 0}, {100, 0}};
    Carom2dChainDef chain;
    Carom2dShape shape = {0};
    OK(carom_2d_chain_def_default(&chain, sizeof chain));
    chain.points = points;
    chain.point_count = COUNT(points);
    OK(carom_2d_shape_create_chain(&chain, &shape));
    return body_2d(CAROM_STATIC, shape, vec2(0, 0));
}

CaromBody add_2d(Carom2dWorld world, Carom2dBodyDef def) {
    CaromBody body = CAROM_BODY_NONE;
    OK(carom_2d_body_create(world, &def, &body));
    return body;
}

void step_2d(Carom2dWorld world, int ticks) {
    while (ticks-- > 0) OK(carom_2d_world_step(world));
}

Carom2dEvent await_impact_2d(Carom2dWorld world) {
    for (int tick = 0; tick < 640; tick++) {
        Carom2dEvent events[64];
        size_t count = 0;
        step_2d(world, 1);
        OK(carom_2d_world_read_events(world, events, sizeof *events, COUNT(events), &count));
        for (size_t i = 0; i < count; i++) {
            events[i].time += (float)events[i].tick / 64;
            if (events[i].kind == CAROM_EVENT_IMPACT) return events[i];
        }
    }
    CHECK(!"there is an impact");
    return (Carom2dEvent){0};
}

Carom2dBodyState state_2d(Carom2dWorld world, CaromBody body) {
    Carom2dBodyState state = {0};
    OK(carom_2d_body_get_state(world, body, &state, sizeof state));
    return state;
}

uint64_t hash_2d(Carom2dWorld world) {
    uint64_t hash = 0;
    OK(carom_2d_world_get_state_hash(world, &hash));
    return hash;
}

void test_planar(void) {
    test_mixed_handles();
    test_shapes_2d();
    test_mechanics_2d();
    test_joints_2d();
    test_queries_2d();
    test_netcode_2d();
    test_files_2d();
    test_raw_2d();
    test_workers_2d();
    while (shape_count > 0) OK(carom_2d_shape_destroy(shapes[--shape_count]));
}
