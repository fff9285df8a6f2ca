/* Baked levels. */
#include <stdio.h>

#include "check.h"

static uint64_t level_hash(CaromLevel level) {
    uint64_t hash = 0;
    OK(carom_level_get_hash(level, &hash));
    return hash;
}

static void a_baked_world_comes_back_from_memory(CaromWorld world) {
    CaromWorld editor = new_world(10);
    CaromSurface plain = surface(0.5f, 0);
    CaromBodyDef floor = ground(), thrown = ball(vec(0, 5.5f, 0), vec(1, 0, 0));
    CaromLevel baked, loaded;
    CaromLevelInfo info;
    uint8_t bytes[1024];
    uint64_t key;
    size_t length, count;
    OK(carom_material_create(editor, "wood", &plain, &floor.material));
    floor.key = 7;
    add(editor, floor);
    OK(carom_level_bake_world(editor, CAROM_HANDEDNESS_LEFT, &baked));
    FAILS(carom_level_bake_world(editor, 2, &loaded), INVALID_ARGUMENT, "handedness");
    OK(carom_level_read_bytes(baked, NULL, 0, &length));
    OK(carom_level_read_bytes(baked, bytes, sizeof bytes, &count));
    CHECK(count == length);

    OK(carom_level_from_bytes(bytes, length, &loaded));
    OK(carom_level_get_info(loaded, &info, sizeof info));
    CHECK(info.handedness == CAROM_HANDEDNESS_LEFT && info.body_count == 1 && info.material_count == 1);
    OK(carom_level_read_keys(loaded, &key, 1, &count));
    CHECK(key == 7 && level_hash(loaded) == level_hash(baked));
    OK(carom_level_add_to_world(loaded, world));
    FAILS(carom_level_add_to_world(loaded, world), DUPLICATE, "key 7");
    OK(carom_level_destroy(loaded));
    FAILS(carom_level_add_to_world(loaded, world), INVALID_HANDLE, "level is a stale handle");

    add(world, thrown);
    add(editor, thrown);
    CaromEvent hit = await_event(world, CAROM_EVENT_IMPACT);
    await_event(editor, CAROM_EVENT_IMPACT);
    NEAR(hit.time, 1, 1e-4);
    CHECK(hit.other_material == floor.material && hash_of(world) == hash_of(editor));

    FAILS(carom_level_from_bytes(bytes, length - 1, &loaded), CORRUPT, "truncated");
    FAILS(carom_level_from_bytes(NULL, length, &loaded), NULL_POINTER, "bytes");
    bytes[20] ^= 1;
    FAILS(carom_level_from_bytes(bytes, length, &loaded), CORRUPT, "checksum");
    OK(carom_level_destroy(baked));
    OK(carom_world_destroy(editor));
}

static void a_file_is_baked_mirrored_and_saved(CaromWorld world) {
    const char *path = "tests/c/saved.level";
    CaromBakeOptions options;
    CaromLevel baked, mirrored, loaded;
    char text[256];
    size_t count;
    OK(carom_bake_options_default(&options, sizeof options));
    options.scale = 2;
    OK(carom_level_bake_file("examples/c/hall.obj", &options, &baked));
    OK(carom_level_read_name(baked, 0, text, sizeof text, &count));
    CHECK(strcmp(text, "hall") == 0);
    FAILS(carom_level_read_name(baked, 1, text, sizeof text, &count), INVALID_ARGUMENT, "index is 1");
    OK(carom_level_read_warnings(baked, text, sizeof text, &count));
    CHECK(strstr(text, "concrete") != NULL);
    OK(carom_level_create_mirrored(baked, &mirrored));
    OK(carom_level_save(mirrored, path));
    OK(carom_level_load(path, &loaded));
    CHECK(remove(path) == 0 && level_hash(loaded) == level_hash(mirrored) && level_hash(loaded) != level_hash(baked));

    /* Doubled and mirrored, the ramp rises from x = -28 with a slope of a half. */
    OK(carom_level_add_to_world(loaded, world));
    add(world, ball(vec(-34, 8, 0), vec(0, 0, 0)));
    CaromEvent hit = await_event(world, CAROM_EVENT_IMPACT);
    NEAR(hit.point.y, (-hit.point.x - 28) / 2, 1e-3);

    FAILS(carom_level_save(baked, "tests/c/absent/saved.level"), FILE, "cannot be written");
    OK(carom_level_destroy(baked));
    OK(carom_level_destroy(mirrored));
    OK(carom_level_destroy(loaded));
    FAILS(carom_level_load("examples/c/hall.obj", &loaded), CORRUPT, "hall.obj");
    options.scale = NAN;
    FAILS(carom_level_bake_file("examples/c/hall.obj", &options, &baked), INVALID_ARGUMENT, "scale");
}

void test_levels(void) {
    in_a_new_world(a_baked_world_comes_back_from_memory);
    in_a_new_world(a_file_is_baked_mirrored_and_saved);
}
