/* Each feature, reached from C, gives the answer of mechanics. */
#include "check.h"

static void a_dropped_ball_bounces_at_the_true_time(CaromWorld world) {
    CaromSurface half = surface(0.5f, 0);
    CaromBodyDef def = ball(vec(1, 2.3f, 0), vec(0, 0, 0));
    CaromStepReport report;
    def.surface = &half;
    def.mass = 2;
    def.key = 7;
    CaromBody floor = add(world, ground()), body = add(world, def);
    /* It falls 1.8 m in 0.6 s, to 6 m/s. */
    CaromEvent hit = await_event(world, CAROM_EVENT_IMPACT);
    CHECK(hit.body == body && hit.key == 7 && hit.other == floor && hit.triangle == CAROM_INDEX_NONE);
    NEAR(hit.time, 0.6, 1e-4);
    NEAR(hit.point.x, 1, 1e-4);
    NEAR(hit.point.y, 0, 1e-4);
    NEAR(hit.normal.y, 1, 1e-5);
    NEAR(hit.speed, 6, 1e-3);
    NEAR(hit.impulse.y, 2 * 1.5 * 6, 1e-2);
    NEAR(state_of(world, body).velocity.y, 3 - 10 * (39 / 64.0 - 0.6), 1e-3);
    OK(carom_world_get_report(world, &report, sizeof report));
    CHECK(report.impacts == 1 && report.awake_bodies == 1);
    step(world, 256);
    CHECK(state_of(world, body).status == CAROM_STATUS_ASLEEP);
    OK(carom_body_wake(world, body));
    CHECK(state_of(world, body).status == 0);
}

static void impulses_and_forces_obey_newton(CaromWorld world) {
    CaromBody body = add(world, ball(vec(0, 0, 0), vec(0, 0, 0)));
    const double inertia = 0.4 * 0.5 * 0.5;
    OK(carom_body_apply_impulse(world, body, vec(1, 0, 0)));
    OK(carom_body_apply_impulse_at(world, body, vec(2, 0, 0), vec(0, 0.5f, 0)));
    OK(carom_body_apply_angular_impulse(world, body, vec(0, 0, 0.5f)));
    NEAR(state_of(world, body).velocity.x, 3, 1e-5);
    NEAR(state_of(world, body).angular_velocity.z, (0.5 - 1) / inertia, 1e-4);
    OK(carom_body_apply_force(world, body, vec(64, 0, 0)));
    OK(carom_body_apply_force_at(world, body, vec(128, 0, 0), vec(0, -0.5f, 0)));
    OK(carom_body_apply_torque(world, body, vec(0, 0, 16)));
    step(world, 2);
    NEAR(state_of(world, body).velocity.x, 3 + 1 + 2, 1e-4);
    NEAR(state_of(world, body).angular_velocity.z, (0.5 - 1 + 1 + 0.25) / inertia, 1e-3);
}

static void drag_carries_a_body_towards_the_wind(CaromWorld world) {
    CaromWorldDef settings;
    CaromFlight flight;
    CaromBodyDef def = ball(vec(0, 0, 0), vec(0, 0, 0));
    OK(carom_world_get_settings(world, &settings, sizeof settings));
    settings.wind.x = 4;
    OK(carom_world_set_settings(world, &settings));
    OK(carom_flight_default(&flight, sizeof flight));
    flight.linear_drag = 2;
    flight.gravity_scale = 0.5f;
    def.flight = &flight;
    CaromBody body = add(world, def);
    step(world, 64);
    NEAR(state_of(world, body).velocity.x, 4 * (1 - exp(-2)), 1e-3);
    NEAR(state_of(world, body).velocity.y, -5 / 2.0 * (1 - exp(-2)), 1e-3);
}

static void a_fuse_counts_from_the_release(CaromWorld world) {
    CaromBodyDef def = ball(vec(0, 0, 0), vec(80, 0, 0));
    def.release_fraction = 0.25f;
    def.fuse = 0.3f;
    add(world, def);
    def.position.z = 5;
    CaromBody late = add(world, def);
    def.position.z = 10;
    CaromBody dud = add(world, def);
    OK(carom_body_set_fuse(world, dud, 0.1f));
    OK(carom_body_set_fuse(world, dud, CAROM_UNSET));
    OK(carom_body_set_fuse(world, late, 0.5f));
    CaromEvent fuse = await_event(world, CAROM_EVENT_FUSE);
    NEAR(fuse.time, 0.25 / 64 + 0.3, 1e-5);
    NEAR(fuse.point.x, 80 * 0.3, 1e-3);
    NEAR(fuse.point.y, -5 * 0.3 * 0.3, 1e-3);
    fuse = await_event(world, CAROM_EVENT_FUSE);
    CHECK(fuse.body == late && fuse.tick == 32);
}

static void a_triangle_has_its_own_material(CaromWorld world) {
    const CaromVec3 corners[] = {{-9, 0, -9}, {9, 0, -9}, {9, 0, 9}, {-9, 0, 9}};
    const uint32_t indices[] = {0, 2, 1, 0, 3, 2};
    CaromSurface dead = surface(0, 0), pair = surface(0.75f, 0);
    CaromMaterial mud, steel;
    CaromMeshDef mesh;
    CaromBodyDef level = ground(), def = ball(vec(-4, 2.3f, 4), vec(0, 0, 0));
    OK(carom_material_create(world, "mud", &dead, &mud));
    OK(carom_material_create(world, "steel", &dead, &steel));
    OK(carom_material_set_pair(world, mud, steel, &pair));
    const uint16_t materials[] = {CAROM_MATERIAL_NONE, (uint16_t)mud};
    OK(carom_mesh_def_default(&mesh, sizeof mesh));
    mesh.vertices = corners, mesh.vertex_count = 4;
    mesh.indices = indices, mesh.triangle_count = 2;
    mesh.materials = materials;
    OK(carom_shape_create_mesh(&mesh, &level.shape));
    level.position.y = 0;
    def.material = steel;
    add(world, level);
    add(world, def);
    OK(carom_shape_destroy(level.shape));
    CaromEvent hit = await_event(world, CAROM_EVENT_IMPACT);
    CHECK(hit.triangle == 1 && hit.material == steel && hit.other_material == mud);
    NEAR(hit.impulse.y, 1.75 * 6, 1e-2);
    OK(carom_material_set_pair(world, mud, steel, NULL));
    NEAR(await_event(world, CAROM_EVENT_IMPACT).impulse.y, 0.75 * 6, 1e-2);
}

static void a_sticky_body_sticks_to_what_it_meets(CaromWorld world) {
    CaromBodyDef def = ball(vec(0, 2.3f, 0), vec(0, 0, 0)), hand = ground(), net = ground();
    hand.shape = def.shape;
    hand.position.y = 1.5f;
    net.position.y = 0;
    net.layers = 2;
    def.flags |= CAROM_BODY_STICKY;
    def.mask = 1;
    def.thrower = add(world, hand);
    add(world, net);
    CaromBody floor = add(world, ground()), body = add(world, def);
    NEAR(await_event(world, CAROM_EVENT_STICK).time, 0.6, 1e-4);
    CHECK(info_of(world, body).stuck_to == floor && info_of(world, body).status & CAROM_STATUS_STUCK);
    OK(carom_body_unstick(world, body));
    CHECK(info_of(world, body).stuck_to == CAROM_BODY_NONE);
}

static void a_sensor_sees_a_body_cross_it(CaromWorld world) {
    CaromBodyDef zone = ground();
    zone.flags = CAROM_BODY_SENSOR;
    CaromBody sensor = add(world, zone), body = add(world, ball(vec(0, 2.3f, 0), vec(0, 0, 0)));
    CaromEvent enter = await_event(world, CAROM_EVENT_SENSOR_ENTER);
    CHECK(enter.body == body && enter.other == sensor);
    NEAR(enter.time, 0.6, 1e-4);
    NEAR(await_event(world, CAROM_EVENT_SENSOR_EXIT).time, sqrt(4.8 / 5), 1e-4);
}

void test_mechanics(void) {
    in_a_new_world(a_dropped_ball_bounces_at_the_true_time);
    in_a_new_world(impulses_and_forces_obey_newton);
    in_a_new_world(drag_carries_a_body_towards_the_wind);
    in_a_new_world(a_fuse_counts_from_the_release);
    in_a_new_world(a_triangle_has_its_own_material);
    in_a_new_world(a_sticky_body_sticks_to_what_it_meets);
    in_a_new_world(a_sensor_sees_a_body_cross_it);
}
