/* Bodies that change, shapes of several parts, and what a world tells of itself. */
#include "check.h"

static void a_resting_ball_is_held_up_by_its_weight(CaromWorld world) {
    CaromBodyDef def = ball(vec(0, 0.5f, 0), vec(0, 0, 0));
    CaromContact contact;
    size_t count = 0;
    def.flags = CAROM_BODY_NEVER_SLEEP;
    def.reports = CAROM_REPORT_CONTACTS;
    CaromBody floor = add(world, ground()), body = add(world, def);
    CHECK(await_event(world, CAROM_EVENT_CONTACT_BEGIN).other == floor);
    step(world, 64);
    OK(carom_body_read_contacts(world, body, &contact, sizeof contact, 1, &count));
    CHECK(count == 1 && contact.other == floor && contact.point_count == 1 && state_of(world, body).status == 0);
    NEAR(contact.impulse.y, 10 / 64.0, 1e-3);
    NEAR(contact.points[0].point.y, 0, 1e-3);
    OK(carom_body_set_can_sleep(world, body, 1));
    OK(carom_body_set_reports(world, body, CAROM_REPORT_SLEEP));
    CHECK(info_of(world, body).reports == CAROM_REPORT_SLEEP && info_of(world, body).flags == 0);
    CHECK(await_event(world, CAROM_EVENT_SLEEP).body == body);

    CaromBool is_ignored = 0;
    OK(carom_world_set_pair_ignored(world, body, floor, 1));
    OK(carom_world_get_pair_ignored(world, floor, body, &is_ignored));
    step(world, 64);
    CHECK(is_ignored == 1);
    NEAR(state_of(world, body).velocity.y, -10, 1e-2);
}

static void edits_change_how_a_body_moves(CaromWorld world) {
    CaromBody body = add(world, ball(vec(0, 0, 0), vec(0, 0, 0)));
    CaromMassOverride heavy = {0, 1, {0, 0, 0}, {2, 2, 2}, {0, 0, 0, 1}}, seen;
    CaromSurfaceVelocity belt = {{1, 2, 3}, {4, 5, 6}}, seen_belt;
    OK(carom_body_set_enabled(world, body, 0));
    step(world, 4);
    CHECK(state_of(world, body).position.y == 0 && state_of(world, body).status & CAROM_STATUS_DISABLED);
    OK(carom_body_set_enabled(world, body, 1));
    OK(carom_body_put_to_sleep(world, body));
    step(world, 4);
    CHECK(state_of(world, body).position.y == 0 && state_of(world, body).status == CAROM_STATUS_ASLEEP);

    OK(carom_body_set_projectile(world, body, 0));
    OK(carom_body_set_shape(world, body, ground().shape));
    OK(carom_body_set_locks(world, body, CAROM_AXIS_Y, 0));
    OK(carom_body_set_mass_override(world, body, heavy));
    OK(carom_body_get_mass_override(world, body, &seen));
    CHECK(memcmp(&seen, &heavy, sizeof seen) == 0);
    OK(carom_body_apply_angular_impulse(world, body, vec(0, 1, 0)));
    step(world, 4);
    CHECK(state_of(world, body).position.y == 0 && info_of(world, body).flags == 0);
    NEAR(state_of(world, body).angular_velocity.y, 0.5, 1e-5);

    OK(carom_body_set_type(world, body, CAROM_KINEMATIC));
    OK(carom_body_move_to(world, body, (CaromPose){{1, 2, 3}, {0, 0, 0, 1}}));
    step(world, 2);
    CHECK(state_of(world, body).position.z == 3 && state_of(world, body).velocity.z == 0);
    OK(carom_body_set_surface_velocity(world, body, belt));
    OK(carom_body_get_surface_velocity(world, body, &seen_belt));
    CHECK(memcmp(&seen_belt, &belt, sizeof belt) == 0);
}

static void a_compound_lands_on_its_lowest_child(CaromWorld world) {
    CaromBodyDef def = ball(vec(0, 2.3f, 0), vec(0, 0, 0)), floor = ground();
    CaromChild children[2], shared;
    for (int i = 0; i < 2; i++) {
        OK(carom_child_default(&children[i], sizeof *children));
        children[i].shape = def.shape;
    }
    children[0].pose.position.y = 4;
    children[1].density = 3;
    OK(carom_shape_create_compound(children, 2, &def.shape));
    OK(carom_shape_share_child(def.shape, 1, &shared, sizeof shared));
    CHECK(shared.density == 3);
    OK(carom_shape_destroy(shared.shape));
    FAILS(carom_shape_share_child(def.shape, 2, &shared, sizeof shared), INVALID_ARGUMENT, "index is 2");
    children[1].shape = shared.shape;
    FAILS(carom_shape_create_compound(children, 2, &shared.shape), INVALID_HANDLE, "children[1].shape");
    OK(carom_shape_create_plane(&floor.shape));
    floor.position.y = 0;
    add(world, floor);
    NEAR(state_of(world, add(world, def)).center_of_mass.y, 2.3 + 4 / 4.0, 1e-5);
    CaromEvent hit = await_event(world, CAROM_EVENT_IMPACT);
    CHECK(hit.child == 1 && hit.other_child == CAROM_INDEX_NONE);
    NEAR(hit.time, 0.6, 1e-4);
    OK(carom_shape_destroy(def.shape));
    OK(carom_shape_destroy(floor.shape));
}

static void a_scaled_terrain_is_met_at_its_height(CaromWorld world) {
    const float heights[] = {1, 1, 1, 1, 1, 1};
    const uint32_t hole = 0;
    CaromHeightFieldDef field;
    CaromBodyDef level = ground();
    CaromShape original;
    CaromVec3 corners[3];
    size_t count;
    OK(carom_height_field_def_default(&field, sizeof field));
    field.heights = heights, field.columns = 3, field.rows = 2;
    field.holes = &hole, field.hole_count = 1;
    OK(carom_shape_create_height_field(&field, &original));
    OK(carom_shape_create_scaled(original, vec(8, 2, 8), &level.shape));
    OK(carom_shape_read_field_triangle(level.shape, 1, corners, 3, &count));
    CHECK(count == 0);
    OK(carom_shape_read_field_triangle(level.shape, 2, corners, 3, &count));
    CHECK(count == 3 && corners[2].y == 2);
    add(world, level);
    add(world, ball(vec(3, 3.3f, 2), vec(0, 0, 0)));
    NEAR(await_event(world, CAROM_EVENT_IMPACT).time, 0.6, 1e-4);
    field.rows = SIZE_MAX;
    FAILS(carom_shape_create_height_field(&field, &original), LIMIT_EXCEEDED, "heights");
    OK(carom_shape_destroy(original));
    OK(carom_shape_destroy(level.shape));
}

static void a_world_tells_of_itself(CaromWorld world) {
    CaromBodyDef def = ball(vec(0, 0.25f, 0), vec(0, 0, 0)), zone = ball(vec(0, 0, 0), vec(0, 0, 0));
    CaromEnergyMonitor monitor;
    CaromDrawOptions drawing;
    CaromDebugLine lines[12];
    CaromSensorOverlap overlap;
    CaromStageTimes times;
    CaromBody deepest;
    size_t count;
    float depth;
    CaromBody floor = add(world, ground());
    OK(carom_draw_options_default(&drawing, sizeof drawing));
    drawing.flags = CAROM_DRAW_STATIC_SHAPES;
    OK(carom_world_read_debug_lines(world, &drawing, lines, sizeof *lines, COUNT(lines), &count));
    CHECK(count == 12 && lines[11].kind == CAROM_LINE_STATIC && fabsf(lines[11].to.x) == 100);
    drawing.is_bounded = 1;
    drawing.low = vec(0, 5, 0), drawing.high = vec(1, 6, 1);
    OK(carom_world_read_debug_lines(world, &drawing, NULL, 0, 0, &count));
    CHECK(count == 0);

    FAILS(carom_world_get_energy_monitor(world, &monitor, sizeof monitor), NOT_FOUND, "off");
    OK(carom_energy_monitor_default(&monitor, sizeof monitor));
    monitor.high = 2;
    OK(carom_world_set_energy_monitor(world, &monitor));
    OK(carom_world_get_energy_monitor(world, &monitor, sizeof monitor));
    CHECK(monitor.high == 2);

    zone.body_type = CAROM_STATIC, zone.flags = CAROM_BODY_SENSOR;
    CaromBody sensor = add(world, zone), body = add(world, def);
    OK(carom_world_set_timing(world, 1));
    step(world, 1);
    OK(carom_world_get_stage_times(world, &times, sizeof times));
    CHECK(times.total > 0 && times.total >= times.solver);
    OK(carom_world_read_sensor_overlaps(world, &overlap, sizeof overlap, 1, &count));
    CHECK(count == 1 && overlap.body == body && overlap.sensor == sensor);
    OK(carom_world_get_deepest_overlap(world, &depth, NULL, &deepest));
    CHECK(deepest == floor);
    NEAR(depth, 0.5 - state_of(world, body).position.y, 1e-4);
}

static void stickiness_and_cosmetic_spin_are_read_back(CaromWorld world) {
    CaromBodyDef def = ball(vec(0, 5, 0), vec(0, 0, 0));
    def.flags |= CAROM_BODY_STICKY | CAROM_BODY_COSMETIC_SPIN;
    CaromBody body = add(world, def);
    CHECK(info_of(world, body).flags == def.flags);
    OK(carom_body_set_projectile(world, body, 0));
    CHECK(info_of(world, body).flags == CAROM_BODY_COSMETIC_SPIN);
}

static void a_new_tick_rate_changes_the_length_of_a_step(CaromWorld world) {
    CaromBody body = add(world, ball(vec(0, 0, 0), vec(0, 0, 0)));
    FAILS(carom_world_set_tick_rate(world, 0), INVALID_ARGUMENT, "tick_rate");
    OK(carom_world_set_tick_rate(world, 8));
    step(world, 8);
    NEAR(state_of(world, body).position.y, -5, 1e-4);
}

static void a_body_falls_by_its_own_gravity(CaromWorld world) {
    const CaromVec3 up = {0, 4, 0};
    CaromBodyDef def = ball(vec(0, 0, 0), vec(0, 0, 0));
    CaromFlight flight;
    CaromVec3 gravity;
    CaromBool is_own;
    def.has_gravity = 1;
    def.gravity.x = 2;
    CaromBody body = add(world, def);
    OK(carom_flight_default(&flight, sizeof flight));
    flight.gravity_scale = 3;
    OK(carom_body_set_flight(world, body, &flight));
    step(world, 64);
    NEAR(state_of(world, body).position.x, 3, 1e-4);
    OK(carom_body_set_gravity(world, body, &up));
    FAILS(carom_body_set_gravity(world, body, &(CaromVec3){NAN, 0, 0}), INVALID_ARGUMENT, "gravity");
    OK(carom_body_get_gravity(world, body, &gravity, &is_own));
    CHECK(is_own && gravity.y == 4);
    step(world, 64);
    NEAR(state_of(world, body).position.y, 6, 1e-4);
    OK(carom_body_set_gravity(world, body, NULL));
    OK(carom_body_get_gravity(world, body, &gravity, &is_own));
    CHECK(!is_own && gravity.y == -10);
}

static void an_own_mask_needs_no_answer(CaromWorld world) {
    CaromBodyDef floor = ground(), def = ball(vec(0, 1, 0), vec(0, 0, 0));
    floor.mask = 0;
    add(world, floor);
    CaromBody falls = add(world, def);
    def.position.x = 5;
    def.flags |= CAROM_BODY_OWN_MASK | CAROM_BODY_STICKY | CAROM_BODY_COSMETIC_SPIN;
    CaromBody lands = add(world, def);
    CHECK(info_of(world, lands).flags == def.flags);
    step(world, 64);
    NEAR(state_of(world, falls).position.y, -4, 1e-3);
    NEAR(state_of(world, lands).position.y, 0.5, 1e-3);
}

void test_edits(void) {
    in_a_new_world(a_body_falls_by_its_own_gravity);
    in_a_new_world(an_own_mask_needs_no_answer);
    in_a_new_world(a_new_tick_rate_changes_the_length_of_a_step);
    in_a_new_world(stickiness_and_cosmetic_spin_are_read_back);
    in_a_new_world(a_resting_ball_is_held_up_by_its_weight);
    in_a_new_world(edits_change_how_a_body_moves);
    in_a_new_world(a_compound_lands_on_its_lowest_child);
    in_a_new_world(a_scaled_terrain_is_met_at_its_height);
    in_a_new_world(a_world_tells_of_itself);
}
