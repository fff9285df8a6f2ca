/* A game that keeps its state in Q32.32 never passes a float. */
#include "check.h"

#define ONE CAROM_RAW_ONE

static void q16_converts_to_the_nearest(void) {
    int32_t q16 = 0;
    CHECK(carom_q16_to_raw(0x18000) == ONE * 3 / 2 && carom_q16_to_raw(INT32_MIN) == -32768 * ONE);
    CHECK(carom_q16_from_raw(ONE + 0x7FFF, &q16) == CAROM_OK && q16 == 0x10000);
    CHECK(carom_q16_from_raw(ONE + 0x8000, &q16) == CAROM_OK && q16 == 0x10001);
    CHECK(carom_q16_from_raw(-ONE - 0x8000, &q16) == CAROM_OK && q16 == -0x10001);
    CHECK(carom_q16_from_raw(-32768 * ONE, &q16) == CAROM_OK && q16 == INT32_MIN);
    FAILS(carom_q16_from_raw(32768 * ONE - 1, &q16), OVERFLOW, "32768");
    FAILS(carom_q16_from_raw(INT64_MIN, &q16), OVERFLOW, "32768");
}

static void the_float_library_refuses_raw_calls(void) {
    CaromWorld world = new_world(0);
    CaromBody body = add(world, ball(vec(0, 0, 0), vec(0, 0, 0)));
    CaromRawWorldDef def;
    CaromRawBodyState state;
    CaromShape shape;
    FAILS(carom_raw_world_def_default(&def, sizeof def), WRONG_NUMBER_TYPE, "wrong number type");
    FAILS(carom_raw_shape_create_sphere(ONE, &shape), WRONG_NUMBER_TYPE, "fixed-point library");
    FAILS(carom_raw_body_get_state(world, body, &state, sizeof state), WRONG_NUMBER_TYPE, "");
    FAILS(carom_raw_body_apply_impulse(world, body, (CaromRawVec3){ONE, 0, 0}), WRONG_NUMBER_TYPE, "");
    step(world, 1);
    OK(carom_world_destroy(world));
}

static void raw_numbers_keep_every_bit(void) {
    CaromRawWorldDef settings;
    CaromRawBodyDef floor, def;
    CaromRawBodyState state;
    CaromRawEvent event, foreseen;
    CaromWorld world;
    CaromPreview preview;
    CaromBody body;
    size_t count = 0;
    OK(carom_raw_world_def_default(&settings, sizeof settings));
    settings.gravity.y = -10 * ONE;
    OK(carom_raw_world_create(CAROM_ABI_VERSION, &settings, &world));
    OK(carom_raw_body_def_default(&floor, sizeof floor, CAROM_STATIC));
    OK(carom_raw_shape_create_box((CaromRawVec3){200 * ONE, ONE, 200 * ONE}, &floor.shape));
    floor.position.y = -ONE;
    OK(carom_raw_body_create(world, &floor, NULL));
    OK(carom_raw_body_def_default(&def, sizeof def, CAROM_DYNAMIC));
    OK(carom_raw_shape_create_sphere(ONE / 2, &def.shape));
    CHECK(def.mass == ONE && def.rotation.w == ONE && def.fuse == CAROM_UNSET);
    def.flags = CAROM_BODY_PROJECTILE;
    def.position = (CaromRawVec3){100 * ONE + 1, ONE * 23 / 10, 0};
    def.velocity.z = ONE + 3;
    OK(carom_preview_create(&preview));
    OK(carom_raw_preview_run(preview, world, &def, NULL));
    CHECK(carom_raw_preview_read_events(preview, 0, &foreseen, sizeof foreseen, 1, &count) <= CAROM_INCOMPLETE);

    def.velocity.z = 3;
    OK(carom_raw_body_create(world, &def, &body));
    OK(carom_raw_body_apply_impulse(world, body, (CaromRawVec3){0, 0, ONE}));
    OK(carom_raw_body_get_state(world, body, &state, sizeof state));
    CHECK(state.position.x == 100 * ONE + 1 && state.velocity.z == ONE + 3);
    FAILS(carom_raw_body_set_velocity(world, body, (CaromRawVec3){INT64_MIN, 0, 0}), INVALID_ARGUMENT, "velocity");
    FAILS(carom_raw_body_set_mass(world, body, INT64_MAX), INVALID_ARGUMENT, "mass");
    step(world, 39);
    OK(carom_raw_world_read_events(world, &event, sizeof event, 1, &count));
    CHECK(count == 1 && llabs(38 * ONE / 64 + event.time - ONE * 6 / 10) < ONE / 10000);
    event.body = CAROM_BODY_NONE;
    CHECK(memcmp(&event, &foreseen, sizeof event) == 0);

    /* Settings that pass through floats untouched lose nothing. */
    CaromWorldDef rounded;
    settings.gravity.y += 1;
    OK(carom_raw_world_set_settings(world, &settings));
    OK(carom_world_get_settings(world, &rounded, sizeof rounded));
    OK(carom_world_set_settings(world, &rounded));
    OK(carom_raw_world_get_settings(world, &settings, sizeof settings));
    CHECK(settings.gravity.y == -10 * ONE + 1);

    OK(carom_preview_destroy(preview));
    OK(carom_shape_destroy(def.shape));
    OK(carom_shape_destroy(floor.shape));
    OK(carom_world_destroy(world));
}

void test_raw(void) {
    q16_converts_to_the_nearest();
    if (carom_number_type() == CAROM_NUMBER_FIXED) {
        raw_numbers_keep_every_bit();
    } else {
        the_float_library_refuses_raw_calls();
    }
}
