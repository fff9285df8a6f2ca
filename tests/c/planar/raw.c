/* The Q32.32 calls in 2D. */
#include "planar.h"

#define ONE CAROM_RAW_ONE

static void the_float_library_refuses_raw_calls(Carom2dWorld world) {
    CaromBody body = add_2d(world, disc(vec2(0, 0), vec2(0, 0)));
    Carom2dRawRot2 rotation;
    FAILS(carom_2d_raw_rotation_from_angle(ONE, &rotation), WRONG_NUMBER_TYPE, "fixed-point library");
    FAILS(carom_2d_raw_body_apply_torque(world, body, ONE), WRONG_NUMBER_TYPE, "fixed-point library");
}

static void raw_numbers_keep_every_bit(void) {
    Carom2dRawWorldDef settings;
    Carom2dRawBodyDef floor, def;
    Carom2dRawBodyState state;
    Carom2dRawEvent event;
    Carom2dWorld world;
    CaromBody body;
    size_t count = 0;
    OK(carom_2d_raw_world_def_default(&settings, sizeof settings));
    CHECK(settings.length_scale == ONE);
    settings.gravity.y = -10 * ONE;
    OK(carom_2d_raw_world_create(CAROM_ABI_VERSION, &settings, &world));
    OK(carom_2d_raw_body_def_default(&floor, sizeof floor, CAROM_STATIC));
    OK(carom_2d_raw_shape_create_segment((Carom2dRawVec2){0, 0}, (Carom2dRawVec2){200 * ONE, 0}, &floor.shape));
    OK(carom_2d_raw_body_create(world, &floor, NULL));
    OK(carom_2d_raw_body_def_default(&def, sizeof def, CAROM_DYNAMIC));
    OK(carom_2d_raw_shape_create_circle(ONE / 2, &def.shape));
    CHECK(def.rotation.cos == ONE && def.rotation.sin == 0);
    OK(carom_2d_raw_rotation_from_angle(ONE, &def.rotation));
    def.flags = CAROM_BODY_PROJECTILE;
    def.position = (Carom2dRawVec2){100 * ONE + 1, ONE * 23 / 10};
    def.angular_velocity = ONE + 3;
    OK(carom_2d_raw_body_create(world, &def, &body));
    OK(carom_2d_raw_body_get_state(world, body, &state, sizeof state));
    CHECK(state.position.x == 100 * ONE + 1 && state.angular_velocity == ONE + 3 && llabs(state.angle - ONE) < 64);
    FAILS(carom_2d_raw_body_set_angular_velocity(world, body, INT64_MIN), INVALID_ARGUMENT, "angular_velocity");
    FAILS(carom_2d_raw_rotation_from_angle(INT64_MIN, &def.rotation), INVALID_ARGUMENT, "angle");
    FAILS(carom_2d_raw_rotation_get_angle((Carom2dRawRot2){INT64_MAX, INT64_MIN}, &state.angle), INVALID_ARGUMENT, "");
    step_2d(world, 39);
    OK(carom_2d_raw_world_read_events(world, &event, sizeof event, 1, &count));
    CHECK(count == 1 && event.segment == 0 && llabs(38 * ONE / 64 + event.time - ONE * 6 / 10) < ONE / 10000);
    OK(carom_2d_shape_destroy(def.shape));
    OK(carom_2d_shape_destroy(floor.shape));
    OK(carom_2d_world_destroy(world));
}

void test_raw_2d(void) {
    if (carom_number_type() == CAROM_NUMBER_FIXED) {
        raw_numbers_keep_every_bit();
    } else {
        in_a_2d_world(the_float_library_refuses_raw_calls);
    }
}
