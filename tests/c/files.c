/* Levels and scenes from files. */
#include "check.h"

static void a_mesh_file_is_scaled_and_takes_the_worlds_materials(void) {
    CaromWorld world = new_world(10);
    CaromSurface plain = surface(0, 0);
    CaromBodyDef level = ground();
    CaromMeshOptions options;
    CaromMaterial wood;
    CaromShapeInfo info;
    size_t count;
    OK(carom_material_create(world, "wood", &plain, &wood));
    OK(carom_mesh_options_default(&options, sizeof options));
    options.scale = 2;
    options.one_sided = 1;
    options.materials_of = world;
    OK(carom_shape_load_mesh("examples/c/hall.obj", &options, &level.shape));
    OK(carom_shape_get_info(level.shape, &info, sizeof info));
    OK(carom_shape_read_triangles(level.shape, NULL, 0, &count));
    CHECK(info.kind == CAROM_SHAPE_MESH && info.one_sided && info.face_count >= 14 && count == 3 * info.face_count);
    level.position.y = 0;
    add(world, level);
    OK(carom_shape_destroy(level.shape));
    /* Doubled, the ramp rises from x = 28 with a slope of a half. */
    add(world, ball(vec(34, 8, 0), vec(0, 0, 0)));
    CaromEvent hit = await_event(world, CAROM_EVENT_IMPACT);
    CHECK(hit.other_material == wood);
    NEAR(hit.point.y, (hit.point.x - 28) / 2, 1e-3);

    FAILS(carom_shape_load_mesh("tests/c/absent.obj", NULL, &level.shape), FILE, "absent.obj");
    options.scale = NAN;
    FAILS(carom_shape_load_mesh("examples/c/hall.obj", &options, &level.shape), INVALID_ARGUMENT, "scale");
    OK(carom_world_destroy(world));
}

static void a_scene_makes_a_world_and_names_its_bodies(void) {
    CaromWorld world;
    CaromScene scene;
    CaromBody found, bodies[2];
    char name[16];
    size_t count;
    OK(carom_scene_load(CAROM_ABI_VERSION, "tests/c/drop.json", &world, &scene));
    OK(carom_scene_find_body(scene, "ball", &found));
    FAILS(carom_scene_find_body(scene, "bat", &found), NOT_FOUND, "bat");
    OK(carom_scene_read_bodies(scene, bodies, 2, &count));
    OK(carom_scene_read_name(scene, 0, name, sizeof name, &count));
    FAILS(carom_scene_read_name(scene, 2, name, sizeof name, &count), INVALID_ARGUMENT, "index is 2");
    CHECK(bodies[1] == found && strcmp(name, "hall") == 0);
    OK(carom_scene_destroy(scene));
    CaromEvent hit = await_event(world, CAROM_EVENT_IMPACT);
    CHECK(hit.body == found);
    NEAR(hit.time, 0.6, 1e-4);
    OK(carom_world_destroy(world));
}

static void a_scene_can_come_from_memory(void) {
    const char *text = "{\"bodies\": [{\"type\": \"static\", \"shape\": {\"mesh\": {\"file\": \"hall.obj\"}}}]}!";
    size_t length = strlen(text) - 1;
    CaromWorld world;
    OK(carom_scene_parse(CAROM_ABI_VERSION, text, length, "examples/c", &world, NULL));
    OK(carom_world_destroy(world));
    CHECK(carom_scene_parse(CAROM_ABI_VERSION, text, length, NULL, &world, NULL) != CAROM_OK);
    CHECK(strstr(carom_last_error(), "bodies[0].shape.mesh.file") != NULL);
    CHECK(carom_scene_parse(CAROM_ABI_VERSION, text, length + 1, "examples/c", &world, NULL) != CAROM_OK);
    FAILS(carom_scene_load(CAROM_ABI_VERSION, "tests/c/absent.json", &world, NULL), FILE, "absent.json");
    FAILS(carom_scene_load(0, "tests/c/drop.json", &world, NULL), VERSION_MISMATCH, "ABI");
}

void test_files(void) {
    a_mesh_file_is_scaled_and_takes_the_worlds_materials();
    a_scene_makes_a_world_and_names_its_bodies();
    a_scene_can_come_from_memory();
}
