/* What was put in can be read back, singly and in bulk. */
#include "check.h"

static void arrays_are_counted_filled_and_never_overrun(void) {
    CaromWorld world = new_world(0);
    CaromBody bodies[3], listed[3], found, floor = add(world, ground());
    CaromTransform transforms[3];
    CaromPose poses[3];
    size_t count;
    for (int i = 0; i < 3; i++) {
        CaromBodyDef def = ball(vec(2.0f * (float)i, 5, 0), vec(0, 0, 0));
        def.key = 30 - (uint64_t)i;
        def.user_data = 100 + (uint64_t)i;
        if (i == 1) def.body_type = CAROM_KINEMATIC, def.flags = 0;
        bodies[i] = add(world, def);
    }
    OK(carom_world_get_body_count(world, &count));
    CHECK(count == 4);
    OK(carom_world_read_transforms(world, NULL, sizeof *transforms, 0, &count));
    CHECK(count == 3);
    transforms[2].user_data = 9;
    CHECK(carom_world_read_transforms(world, transforms, sizeof *transforms, 2, &count) == CAROM_INCOMPLETE);
    CHECK(count == 2 && transforms[2].user_data == 9);
    CHECK(transforms[0].body == bodies[2] && transforms[0].user_data == 102 && transforms[0].position.x == 4);
    OK(carom_world_get_poses(world, bodies, 3, poses));
    CHECK(poses[1].position.x == 2 && poses[2].position.x == 4 && poses[2].rotation.w == 1);
    OK(carom_world_read_bodies(world, CAROM_DYNAMIC, listed, 3, &count));
    CHECK(count == 2 && listed[0] == bodies[2] && listed[1] == bodies[0]);
    OK(carom_world_read_bodies(world, CAROM_STATIC, listed, 3, &count));
    CHECK(count == 1 && listed[0] == floor);
    OK(carom_world_find_body(world, 29, &found));
    CHECK(found == bodies[1] && state_of(world, found).body_type == CAROM_KINEMATIC);
    OK(carom_world_destroy(world));
}

static void edits_are_read_back(void) {
    CaromWorld world = new_world(0);
    CaromBodyDef def = ball(vec(0, 0, 0), vec(0, 0, 0));
    CaromSurface given = {sizeof given, 0, 0.125f, 0.25f, 0.375f, 0.5f, 1, 2, CAROM_COMBINE_MAX, CAROM_COMBINE_SUM};
    CaromFlight air = {sizeof air, CAROM_INTEGRATOR_VERLET, 2, 3, 4, 5, 6, 0.5f}, seen_air;
    CaromSurface seen;
    CaromMaterial material, found;
    char name[8];
    size_t count;
    float mass;
    def.linear_locks = CAROM_AXIS_Z;
    def.angular_locks = CAROM_AXIS_X | CAROM_AXIS_Y;
    CaromBody body = add(world, def);

    OK(carom_body_set_surface(world, body, &given));
    OK(carom_body_get_surface(world, body, &seen, sizeof seen));
    CHECK(memcmp(&given, &seen, sizeof seen) == 0);
    OK(carom_body_set_flight(world, body, &air));
    OK(carom_body_get_flight(world, body, &seen_air, sizeof seen_air));
    CHECK(memcmp(&air, &seen_air, sizeof air) == 0);
    OK(carom_body_set_mass(world, body, 3));
    OK(carom_body_get_mass(world, body, &mass));
    CHECK(mass == 3);

    OK(carom_material_create(world, "rubber", &given, &material));
    given.static_friction = CAROM_UNSET;
    OK(carom_material_set_surface(world, material, &given));
    OK(carom_material_get_surface(world, material, &seen, sizeof seen));
    OK(carom_material_find(world, "rubber", &found));
    CHECK(found == material && memcmp(&given, &seen, sizeof seen) == 0);
    OK(carom_material_read_name(world, material, name, sizeof name, &count));
    CHECK(count == 7 && strcmp(name, "rubber") == 0);
    CHECK(carom_material_read_name(world, material, name, 4, &count) == CAROM_INCOMPLETE && strcmp(name, "rub") == 0);

    OK(carom_body_set_material(world, body, material));
    OK(carom_body_set_filter(world, body, 6, 9));
    OK(carom_body_set_user_data(world, body, UINT64_MAX));
    CaromBodyInfo info = info_of(world, body);
    CHECK(info.material == material && info.layers == 6 && info.mask == 9 && info.user_data == UINT64_MAX);
    CHECK(info.linear_locks == def.linear_locks && info.angular_locks == def.angular_locks && info.flags == def.flags);

    OK(carom_body_set_pose(world, body, (CaromPose){{1, 2, 3}, {0, 2, 0, 0}}));
    OK(carom_body_set_velocity(world, body, vec(4, 5, 6)));
    OK(carom_body_set_angular_velocity(world, body, vec(7, 8, 9)));
    CaromBodyState state = state_of(world, body);
    CHECK(state.position.z == 3 && state.center_of_mass.y == 2 && state.rotation.y == 1);
    CHECK(state.velocity.y == 5 && state.velocity.z == 0);
    CHECK(state.angular_velocity.y == 0 && state.angular_velocity.z == 9);
    OK(carom_world_destroy(world));
}

static CaromShapeInfo take_info(CaromShape shape) {
    CaromShapeInfo info = {0};
    OK(carom_shape_get_info(shape, &info, sizeof info));
    OK(carom_shape_destroy(shape));
    return info;
}

static void shapes_have_the_measures_of_their_solids(void) {
    CaromShape shape;
    CaromVec3 points[9] = {{0, 0, 0}}, low, high;
    CaromLimits limits;
    uint32_t face[8];
    size_t count;
    OK(carom_shape_create_cylinder(2, 3, &shape));
    OK(carom_shape_get_bounds(shape, (CaromPose){{10, 0, 0}, {0, 0, 0, 1}}, &low, &high));
    CHECK(low.x == 8 && low.y == -3 && high.x == 12 && high.z == 2);
    FAILS(carom_shape_read_triangles(shape, NULL, 0, &count), INVALID_ARGUMENT, "mesh");
    CaromShapeInfo info = take_info(shape);
    CHECK(info.kind == CAROM_SHAPE_CYLINDER && info.radius == 2 && info.half_height == 3);
    NEAR(info.moments.y, 2 * 2 / 2.0, 1e-5);
    NEAR(info.moments.x, (3 * 2 * 2 + 6 * 6) / 12.0, 1e-5);

    for (int i = 0; i < 8; i++) points[i] = vec((float)(i & 1) * 2, (float)(i & 2), (float)(i & 4) / 2);
    OK(carom_shape_create_hull(points, COUNT(points), &shape));
    OK(carom_shape_read_vertices(shape, points, COUNT(points), &count));
    CHECK(count == 8);
    OK(carom_shape_read_face(shape, 5, face, COUNT(face), &count));
    CHECK(count == 4);
    FAILS(carom_shape_read_face(shape, 6, face, COUNT(face), &count), INVALID_ARGUMENT, "face is 6");
    info = take_info(shape);
    CHECK(info.kind == CAROM_SHAPE_HULL && info.face_count == 6);
    NEAR(info.center_of_mass.z, 1, 1e-5);
    NEAR(info.moments.z, 2 * 2 / 6.0, 1e-5);

    OK(carom_get_limits(&limits, sizeof limits));
    FAILS(carom_shape_create_capsule(limits.max_size * 1.01f, 0, &shape), INVALID_ARGUMENT, "radius");
    OK(carom_shape_create_capsule(limits.min_size, limits.max_size, &shape));
    CHECK(take_info(shape).kind == CAROM_SHAPE_CAPSULE);
}

void test_reading(void) {
    arrays_are_counted_filled_and_never_overrun();
    edits_are_read_back();
    shapes_have_the_measures_of_their_solids();
}
