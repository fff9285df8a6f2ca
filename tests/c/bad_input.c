/* Bad input gets a code and a message that names it, and changes nothing. */
#include "check.h"

/* Makes a body from a good definition with one edit, and expects a refusal. */
#define BAD_BODY(edit, code, words)                                \
    do {                                                           \
        CaromBodyDef def = ball(vec(5, 0, 0), vec(0, 0, 0));       \
        edit;                                                      \
        FAILS(carom_body_create(world, &def, NULL), code, words);  \
    } while (0)

static void null_pointers_are_refused(CaromWorld world, CaromBody body) {
    CaromWorldDef def;
    CaromWorld made;
    CaromShape shape;
    CaromSurface plain = surface(0, 0);
    size_t count;
    OK(carom_world_def_default(&def, sizeof def));
    FAILS(carom_world_def_default(NULL, sizeof def), NULL_POINTER, "def");
    FAILS(carom_world_create(CAROM_ABI_VERSION, NULL, &made), NULL_POINTER, "def");
    FAILS(carom_world_create(CAROM_ABI_VERSION, &def, NULL), NULL_POINTER, "world");
    FAILS(carom_shape_create_sphere(1, NULL), NULL_POINTER, "shape");
    FAILS(carom_shape_create_hull(NULL, 8, &shape), NULL_POINTER, "points");
    FAILS(carom_body_create(world, NULL, NULL), NULL_POINTER, "def");
    FAILS(carom_body_get_state(world, body, NULL, sizeof(CaromBodyState)), NULL_POINTER, "state");
    FAILS(carom_body_set_surface(world, body, NULL), NULL_POINTER, "surface");
    FAILS(carom_material_create(world, NULL, &plain, NULL), NULL_POINTER, "name");
    FAILS(carom_world_get_state_hash(world, NULL), NULL_POINTER, "hash");
    FAILS(carom_world_read_states(world, NULL, sizeof(CaromBodyState), 4, &count), NULL_POINTER, "states");
    FAILS(carom_world_read_events(world, NULL, sizeof(CaromEvent), 0, NULL), NULL_POINTER, "count");
}

static void numbers_that_are_not_finite_or_too_large_are_refused(CaromWorld world, CaromBody body) {
    const float all[] = {NAN, INFINITY, -INFINITY, 3e38f, -1e20f};
    for (size_t i = 0; i < COUNT(all); i++) {
        float bad = all[i];
        CaromShape shape;
        CaromWorldDef settings;
        CaromSurface rough = surface(0, bad);
        CaromPose pose = {{0, 0, 0}, {bad, 0, 0, 1}};
        CaromVec3 low, high;
        BAD_BODY(def.position.z = bad, INVALID_ARGUMENT, "position");
        BAD_BODY(def.rotation.w = bad, INVALID_ARGUMENT, "rotation");
        BAD_BODY(def.velocity.x = bad, INVALID_ARGUMENT, "velocity");
        BAD_BODY(def.angular_velocity.y = bad, INVALID_ARGUMENT, "angular_velocity");
        BAD_BODY(def.mass = bad, INVALID_ARGUMENT, "mass");
        BAD_BODY(def.fuse = bad, INVALID_ARGUMENT, "fuse");
        BAD_BODY(def.release_fraction = bad, INVALID_ARGUMENT, "release_fraction");
        BAD_BODY(def.surface = &rough, INVALID_ARGUMENT, "friction");
        FAILS(carom_shape_create_sphere(bad, &shape), INVALID_ARGUMENT, "radius");
        FAILS(carom_shape_create_box(vec(1, bad, 1), &shape), INVALID_ARGUMENT, "half_extents[1]");
        FAILS(carom_shape_get_bounds(ground().shape, pose, &low, &high), INVALID_ARGUMENT, "rotation");
        FAILS(carom_body_set_pose(world, body, pose), INVALID_ARGUMENT, "rotation");
        FAILS(carom_body_set_velocity(world, body, vec(bad, 0, 0)), INVALID_ARGUMENT, "velocity");
        FAILS(carom_body_set_mass(world, body, bad), INVALID_ARGUMENT, "mass");
        FAILS(carom_body_apply_force(world, body, vec(0, bad, 0)), INVALID_ARGUMENT, "force");
        FAILS(carom_body_apply_impulse_at(world, body, vec(1, 0, 0), vec(0, 0, bad)), INVALID_ARGUMENT, "point");
        OK(carom_world_get_settings(world, &settings, sizeof settings));
        settings.wind.x = bad;
        FAILS(carom_world_set_settings(world, &settings), INVALID_ARGUMENT, "wind");
    }
}

static void unknown_constants_are_refused(CaromWorld world, CaromBody body) {
    CaromSurface odd = surface(0, 0);
    CaromFlight flight;
    CaromWorldDef settings;
    OK(carom_flight_default(&flight, sizeof flight));
    flight.integrator = 4;
    odd.friction_combine = 99;
    BAD_BODY(def.body_type = 3, INVALID_ARGUMENT, "body_type is 3");
    BAD_BODY(def.flags = 1u << 31, INVALID_ARGUMENT, "flags");
    BAD_BODY(def.angular_locks = 8, INVALID_ARGUMENT, "angular_locks");
    BAD_BODY(def.flight = &flight, INVALID_ARGUMENT, "integrator is 4");
    BAD_BODY(def.surface = &odd, INVALID_ARGUMENT, "friction_combine is 99");
    BAD_BODY(def.material = 1, INVALID_ARGUMENT, "material");
    BAD_BODY(def.fuse = -2, INVALID_ARGUMENT, "fuse");
    odd.reserved = 1;
    FAILS(carom_body_set_surface(world, body, &odd), INVALID_ARGUMENT, "reserved");
    /* Cut to 16 bits, it would pass for no material. */
    FAILS(carom_body_set_material(world, body, 0x10000), INVALID_ARGUMENT, "material is 65536");
    FAILS(carom_world_set_simd(world, 99), INVALID_ARGUMENT, "simd is 99");
    OK(carom_world_get_settings(world, &settings, sizeof settings));
    settings.sleep = 2;
    FAILS(carom_world_set_settings(world, &settings), INVALID_ARGUMENT, "sleep is 2");
}

static void bad_geometry_is_refused(void) {
    const CaromVec3 square[] = {{0, 0, 0}, {1, 0, 0}, {1, 0, 1}, {0, 0, 1}};
    const uint32_t indices[] = {0, 2, 1, 0, 4, 2};
    CaromShape shape = {0};
    CaromMeshDef mesh;
    FAILS(carom_shape_create_capsule(-1, 1, &shape), INVALID_ARGUMENT, "radius is -1");
    FAILS(carom_shape_create_hull(square, 4, &shape), INVALID_ARGUMENT, "points");
    FAILS(carom_shape_create_hull(square, SIZE_MAX, &shape), LIMIT_EXCEEDED, "points");
    OK(carom_mesh_def_default(&mesh, sizeof mesh));
    FAILS(carom_shape_create_mesh(&mesh, &shape), INVALID_ARGUMENT, "triangles");
    mesh.vertices = square;
    mesh.vertex_count = 4;
    mesh.triangle_count = 2;
    FAILS(carom_shape_create_mesh(&mesh, &shape), NULL_POINTER, "indices");
    mesh.indices = indices;
    FAILS(carom_shape_create_mesh(&mesh, &shape), INVALID_ARGUMENT, "triangles[1][1] is 4");
    mesh.triangle_count = SIZE_MAX / 3 + 1;
    FAILS(carom_shape_create_mesh(&mesh, &shape), LIMIT_EXCEEDED, "indices");
    CHECK(shape.id == 0);
}

static void keys_and_names_are_unique(CaromWorld world, CaromBody body) {
    CaromSurface plain = surface(0, 0);
    CaromMaterial material;
    BAD_BODY(def.key = state_of(world, body).key, DUPLICATE, "key");
    FAILS(carom_world_find_body(world, 12345, &body), NOT_FOUND, "12345");
    FAILS(carom_material_find(world, "ice", &material), NOT_FOUND, "ice");
    OK(carom_material_create(world, "ice", &plain, NULL));
    FAILS(carom_material_create(world, "ice", &plain, NULL), DUPLICATE, "ice");
    FAILS(carom_material_create(world, "\xff", &plain, NULL), INVALID_ARGUMENT, "UTF-8");
}

void test_bad_input(void) {
    CaromWorld world = new_world(0);
    CaromBody body = add(world, ball(vec(0, 0, 0), vec(0, 0, 0)));
    uint64_t before = hash_of(world);
    null_pointers_are_refused(world, body);
    numbers_that_are_not_finite_or_too_large_are_refused(world, body);
    unknown_constants_are_refused(world, body);
    bad_geometry_is_refused();
    keys_and_names_are_unique(world, body);
    step(world, 1);
    CHECK(hash_of(world) == before);
    OK(carom_world_destroy(world));
}
