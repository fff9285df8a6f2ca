/* 2D bodies follow the laws of mechanics, with angles that count counter-clockwise. */
#include "planar.h"

/* It falls 1.8 m in 0.6 s, and goes 4.8 m along. A disc that grips keeps two thirds of that speed, and rolls. */
static void a_disc_bounces_at_the_true_time_in_any_unit(float metre) {
    Carom2dWorld world = new_world_2d(metre);
    CaromSurface rubber = surface(0.5f, 1);
    Carom2dShape shape = {0};
    Carom2dWorldDef settings;
    OK(carom_2d_shape_create_circle(0.5f * metre, &shape));
    Carom2dBodyDef def = body_2d(CAROM_DYNAMIC, shape, vec2(0, 2.3f * metre));
    def.flags = CAROM_BODY_PROJECTILE;
    def.velocity.x = 8 * metre;
    def.surface = &rubber;
    OK(carom_2d_shape_create_scaled(ground_2d().shape, vec2(metre / 8, metre / 8), &shape));
    CaromBody floor = add_2d(world, body_2d(CAROM_STATIC, shape, vec2(0, 0))), body = add_2d(world, def);

    Carom2dEvent impact = await_impact_2d(world);
    CHECK(impact.body == body && impact.other == floor && impact.segment == 3);
    NEAR(impact.time, 0.6, 1e-4);
    NEAR(impact.point.x / metre, 4.8, 1e-3);
    NEAR(impact.normal.y, 1, 1e-5);
    NEAR(impact.impulse.y / metre, 1.5 * 6, 1e-2);
    NEAR(state_2d(world, body).velocity.x / metre, 8 * 2.0 / 3, 1e-2);
    NEAR(state_2d(world, body).angular_velocity, -8 * 2.0 / 3 / 0.5, 2e-2);

    OK(carom_2d_world_get_settings(world, &settings, sizeof settings));
    CHECK(settings.length_scale == metre);
    settings.length_scale = 0;
    FAILS(carom_2d_world_set_settings(world, &settings), INVALID_ARGUMENT, "length_scale");
    OK(carom_2d_world_destroy(world));
    FAILS(carom_2d_world_create(CAROM_ABI_VERSION, &settings, &world), INVALID_ARGUMENT, "length_scale");
}

/* The disc's inertia is m r^2 / 2, which is 1/8. */
static void impulses_and_torques_turn_a_disc(Carom2dWorld world) {
    CaromBody body = add_2d(world, disc(vec2(0, 0), vec2(0, 0)));
    OK(carom_2d_body_apply_angular_impulse(world, body, 0.5f));
    OK(carom_2d_body_apply_impulse_at(world, body, vec2(0, 1), vec2(0.5f, 0)));
    NEAR(state_2d(world, body).angular_velocity, 8, 1e-5);
    step_2d(world, 16);
    Carom2dBodyState state = state_2d(world, body);
    NEAR(state.angle, 2, 1e-4);
    NEAR(state.rotation.cos, cos(2), 1e-4);
    NEAR(state.rotation.sin, sin(2), 1e-4);
    OK(carom_2d_body_set_angular_velocity(world, body, -1));
    OK(carom_2d_body_apply_torque(world, body, 16));
    step_2d(world, 1);
    NEAR(state_2d(world, body).angular_velocity, -1 + 16 * 8 / 64.0, 1e-4);
    FAILS(carom_2d_body_apply_torque(world, body, NAN), INVALID_ARGUMENT, "torque");
}

static void angles_and_rotations_convert(Carom2dWorld world) {
    Carom2dBodyDef def = disc(vec2(0, 0), vec2(0, 0));
    float angle = 0;
    OK(carom_2d_rotation_from_angle(4, &def.rotation));
    NEAR(def.rotation.cos, cos(4), 1e-6);
    NEAR(def.rotation.sin, sin(4), 1e-6);
    OK(carom_2d_rotation_get_angle(def.rotation, &angle));
    NEAR(angle, 4 - 2 * acos(-1), 1e-6);
    FAILS(carom_2d_rotation_from_angle(INFINITY, &def.rotation), INVALID_ARGUMENT, "angle");
    FAILS(carom_2d_rotation_from_angle(0, NULL), NULL_POINTER, "rotation");
    def.rotation = (Carom2dRot2){0, 0};
    FAILS(carom_2d_rotation_get_angle(def.rotation, &angle), INVALID_ARGUMENT, "rotation");
    FAILS(carom_2d_body_create(world, &def, NULL), INVALID_ARGUMENT, "rotation");
}

static void mass_and_locks_can_be_set(Carom2dWorld world) {
    Carom2dBodyDef def = disc(vec2(0, 0), vec2(0, 0));
    Carom2dMassOverride read;
    CaromBodyInfo info;
    def.mass_override = (Carom2dMassOverride){1, 1, {0.25f, 0}, 0.5f};
    CaromBody body = add_2d(world, def);
    OK(carom_2d_body_apply_angular_impulse(world, body, 1));
    NEAR(state_2d(world, body).angular_velocity, 2, 1e-5);
    NEAR(state_2d(world, body).center_of_mass.x, 0.25, 1e-6);
    OK(carom_2d_body_set_mass(world, body, 4));
    OK(carom_2d_body_get_mass_override(world, body, &read));
    NEAR(read.inertia, 2, 1e-5);

    OK(carom_2d_body_set_locks(world, body, CAROM_AXIS_Y, CAROM_AXIS_Z));
    OK(carom_2d_body_apply_impulse_at(world, body, vec2(4, 4), vec2(0, 1)));
    step_2d(world, 8);
    Carom2dBodyState state = state_2d(world, body);
    CHECK(state.velocity.x == 1 && state.velocity.y == 0 && state.angular_velocity == 0);
    OK(carom_2d_body_get_info(world, body, &info, sizeof info));
    CHECK(info.linear_locks == CAROM_AXIS_Y && info.angular_locks == CAROM_AXIS_Z);
    FAILS(carom_2d_body_set_locks(world, body, CAROM_AXIS_Z, 0), INVALID_ARGUMENT, "linear_locks");
    FAILS(carom_2d_body_set_locks(world, body, 0, CAROM_AXIS_X), INVALID_ARGUMENT, "the Z axis");
}

static void a_belt_bears_a_box_and_carries_it(Carom2dWorld world) {
    Carom2dBodyDef belt = ground_2d();
    Carom2dContact contact;
    size_t count = 0;
    belt.surface_velocity.linear.x = 1;
    add_2d(world, belt);
    CaromBody box = add_2d(world, box_2d(CAROM_DYNAMIC, vec2(0.5f, 0.25f), vec2(-5, 0.25f)));
    step_2d(world, 32);
    NEAR(state_2d(world, box).velocity.x, 1, 1e-3);
    OK(carom_2d_body_read_contacts(world, box, &contact, sizeof contact, 1, &count));
    CHECK(count == 1 && contact.point_count == 2 && contact.segment == 1);
    NEAR(contact.points[0].impulse + contact.points[1].impulse, 10.0 / 64, 1e-3);
    NEAR(fabs(contact.points[0].point.x - contact.points[1].point.x), 1, 1e-2);
}

/* At 8 m/s it rises 3.2 m, which takes it through the platform. */
static void a_disc_jumps_through_a_one_way_platform_and_lands_on_it(Carom2dWorld world) {
    Carom2dShape platform = {0};
    Carom2dOneWay rule;
    Carom2dShape solid = box_2d(CAROM_STATIC, vec2(2, 0.1f), vec2(0, 0)).shape;
    OK(carom_2d_shape_create_one_way(solid, NULL, &platform));
    add_2d(world, body_2d(CAROM_STATIC, platform, vec2(0, 1.35f)));
    add_2d(world, disc(vec2(0, 0), vec2(0, 8)));
    Carom2dEvent impact = await_impact_2d(world);
    NEAR(impact.time, 0.8 + 0.5, 1e-3);
    NEAR(impact.point.y, 1.45, 1e-3);

    OK(carom_2d_shape_get_one_way(platform, &rule, sizeof rule));
    CHECK(rule.direction.x == 0 && rule.direction.y == 1);
    FAILS(carom_2d_shape_get_one_way(solid, &rule, sizeof rule), NOT_FOUND, "not one-way");
    rule.direction.y = 0;
    FAILS(carom_2d_shape_create_one_way(solid, &rule, &platform), INVALID_ARGUMENT, "direction");
}

void test_mechanics_2d(void) {
    a_disc_bounces_at_the_true_time_in_any_unit(1);
    a_disc_bounces_at_the_true_time_in_any_unit(64);
    in_a_2d_world(impulses_and_torques_turn_a_disc);
    in_a_2d_world(angles_and_rotations_convert);
    in_a_2d_world(mass_and_locks_can_be_set);
    in_a_2d_world(a_belt_bears_a_box_and_carries_it);
    in_a_2d_world(a_disc_jumps_through_a_one_way_platform_and_lands_on_it);
}
