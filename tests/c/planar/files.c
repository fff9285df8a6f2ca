/* 2D scenes and levels. */
#include "planar.h"

static const char PLANAR[] = "{\"dimensions\": 2, \"gravity\": [0, -10], \"bodies\": [{\"name\": \"ball\", "
                             "\"shape\": {\"circle\": {\"radius\": 0.5}}, \"angular_velocity\": 2}]}";
static const char SPATIAL[] = "{\"bodies\": []}";

static void a_scene_opens_in_its_own_dimension(void) {
    Carom2dWorld world = {0};
    Carom2dScene scene = {0};
    CaromWorld spatial = {0};
    CaromBody body = CAROM_BODY_NONE;
    OK(carom_2d_scene_parse(CAROM_ABI_VERSION, PLANAR, strlen(PLANAR), NULL, &world, &scene));
    OK(carom_2d_scene_find_body(scene, "ball", &body));
    step_2d(world, 32);
    NEAR(state_2d(world, body).position.y, -1.25, 1e-4);
    NEAR(state_2d(world, body).angle, 1, 1e-4);
    OK(carom_2d_scene_destroy(scene));
    OK(carom_2d_world_destroy(world));
    CHECK(carom_scene_parse(CAROM_ABI_VERSION, PLANAR, strlen(PLANAR), NULL, &spatial, NULL) != CAROM_OK);
    CHECK(strstr(carom_last_error(), "dimensions") != NULL);
    CHECK(carom_2d_scene_parse(CAROM_ABI_VERSION, SPATIAL, strlen(SPATIAL), NULL, &world, NULL) != CAROM_OK);
    CHECK(strstr(carom_last_error(), "dimensions") != NULL);
}

static void a_level_goes_through_bytes(Carom2dWorld world) {
    Carom2dWorld editor = new_world_2d(1);
    Carom2dLevel baked = {0}, level = {0};
    CaromLevel spatial = {0};
    uint8_t bytes[4096];
    size_t length = 0;
    Carom2dBodyDef floor = ground_2d();
    floor.key = 7;
    add_2d(editor, floor);
    OK(carom_2d_level_bake_world(editor, CAROM_HANDEDNESS_RIGHT, &baked));
    OK(carom_2d_level_read_bytes(baked, bytes, sizeof bytes, &length));
    FAILS(carom_level_from_bytes(bytes, length, &spatial), MISMATCH, "2D");
    OK(carom_2d_level_from_bytes(bytes, length, &level));
    OK(carom_2d_level_add_to_world(level, world));
    add_2d(world, disc(vec2(5, 2.3f), vec2(0, 0)));
    Carom2dEvent impact = await_impact_2d(world);
    CHECK(impact.other_key == 7 && impact.segment == 2);
    NEAR(impact.time, 0.6, 1e-4);
    OK(carom_2d_level_destroy(baked));
    OK(carom_2d_level_destroy(level));
    OK(carom_2d_world_destroy(editor));
}

void test_files_2d(void) {
    a_scene_opens_in_its_own_dimension();
    in_a_2d_world(a_level_goes_through_bytes);
}
