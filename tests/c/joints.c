/* Joints against mechanics, their bad input, and the solver's presets. */
#include "check.h"

/* A joint to the world at the origin. */
static CaromJointDef joint_of(CaromJointType type, CaromBody body) {
    CaromJointDef def;
    OK(carom_joint_def_default(&def, sizeof def));
    def.kind.joint_type = type;
    def.body = body;
    return def;
}

static CaromJoint join(CaromWorld world, CaromJointDef def) {
    CaromJoint joint = CAROM_JOINT_NONE;
    OK(carom_joint_create(world, &def, &joint));
    return joint;
}

static CaromJointState joint_state(CaromWorld world, CaromJoint joint) {
    CaromJointState state = {0};
    OK(carom_joint_get_state(world, joint, &state, sizeof state));
    return state;
}

static CaromBody weight(CaromWorld world, float x, float y) {
    CaromBodyDef def = ball(vec(x, y, 0), vec(0, 0, 0));
    def.flags = 0;
    return add(world, def);
}

static void a_weld_bears_the_weight_and_its_moment_until_it_breaks(CaromWorld world) {
    CaromJointDef def = joint_of(CAROM_JOINT_FIXED, weight(world, 2, 0));
    CaromJoint found;
    def.key = 7;
    def.break_force = 11;
    CaromJoint weld = join(world, def);
    step(world, 16);
    NEAR(joint_state(world, weld).force.y, 10, 0.02);
    NEAR(joint_state(world, weld).torque.z, 20, 0.04);
    CHECK(carom_world_find_joint(world, 7, &found) == CAROM_OK && found == weld);
    OK(carom_joint_set_breaking(world, weld, CAROM_UNSET, 19));
    CaromEvent event = await_event(world, CAROM_EVENT_JOINT_BROKEN);
    CHECK(event.joint == weld && event.joint_key == 7 && event.body == def.body && event.other == CAROM_BODY_NONE);
    FAILS(carom_world_find_joint(world, 7, &found), NOT_FOUND, "key is 7");
    FAILS(carom_joint_destroy(world, weld), INVALID_HANDLE, "joint");
}

static void a_motor_turns_a_hinge_by_its_torque(CaromWorld world) {
    CaromJointDef def = joint_of(CAROM_JOINT_HINGE, weight(world, 0, 0));
    CaromJointKind kind;
    def.axis = vec(0, 2, 0);
    def.kind.angular[0].flags = CAROM_FREEDOM_MOTOR;
    def.kind.angular[0].motor = (CaromMotor){5, 0.2f};
    CaromJoint hinge = join(world, def);
    step(world, 64);
    /* The ball's inertia is 0.1. */
    NEAR(joint_state(world, hinge).speeds[3], 2, 0.01);
    NEAR(joint_state(world, hinge).positions[3], 1, 0.01);
    NEAR(state_of(world, def.body).angular_velocity.y, 2, 0.01);
    OK(carom_joint_get_kind(world, hinge, &kind));
    kind.angular[0].flags |= CAROM_FREEDOM_LIMITS;
    kind.angular[0].limits[1] = 1.5f;
    OK(carom_joint_set_kind(world, hinge, kind));
    step(world, 32);
    NEAR(joint_state(world, hinge).positions[3], 1.5, 1e-3);
}

static void a_slider_falls_along_its_axis_and_a_spring_sags(CaromWorld world) {
    CaromJointDef rail = joint_of(CAROM_JOINT_SLIDER, weight(world, 0, 0));
    CaromJointDef coil = joint_of(CAROM_JOINT_DISTANCE, weight(world, 5, -1));
    rail.axis = vec(3, 4, 0);
    coil.anchor = vec(5, -1, 0);
    coil.has_base_anchor = 1, coil.base_anchor = vec(5, 0, 0);
    coil.kind.linear[0].flags = CAROM_FREEDOM_SPRING;
    coil.kind.linear[0].spring = (CaromSpring){1, 100, 20};
    CaromJoint slider = join(world, rail), spring = join(world, coil);
    step(world, 64);
    NEAR(joint_state(world, slider).speeds[0], -8, 0.01);
    NEAR(joint_state(world, spring).positions[0], 1.1, 2e-3);
    NEAR(joint_state(world, spring).frames[1].position.y, -1.1, 2e-3);
}

static void each_type_reads_back_as_it_was_made(CaromWorld world) {
    const CaromFreedom rule = {7, 0, {0.25f, 0.5f}, {1, 2}, {0.375f, 3, 4}};
    CaromBody body = weight(world, 0, 0), base = weight(world, 3, 0);
    CaromJoint joints[7];
    size_t count;
    for (CaromJointType type = CAROM_JOINT_FIXED; type <= CAROM_JOINT_SIX_AXIS; type++) {
        CaromJointDef def = joint_of(type, body), seen;
        def.key = 10 - type, def.base = base, def.user_data = 5, def.collide = 1, def.break_torque = 9;
        def.has_frames = 1, def.frames[0].position.x = -3;
        if (type == CAROM_JOINT_HINGE || type == CAROM_JOINT_CONE_TWIST) def.kind.angular[0] = rule;
        if (type == CAROM_JOINT_SLIDER || type == CAROM_JOINT_DISTANCE) def.kind.linear[0] = rule;
        if (type == CAROM_JOINT_CONE_TWIST) def.kind.cone = 0.5f;
        if (type == CAROM_JOINT_SIX_AXIS) def.kind.linear[1] = def.kind.angular[2] = rule;
        CaromJoint joint = join(world, def);
        OK(carom_joint_get_def(world, joint, &seen, sizeof seen));
        CHECK(memcmp(&seen, &def, sizeof def) == 0);
        OK(carom_world_read_joints(world, joints, COUNT(joints), &count));
        CHECK(count == type + 1 && joints[0] == joint);
    }
    for (int i = 1; i < 7; i++) OK(carom_joint_destroy(world, joints[i]));
    OK(carom_body_destroy(world, base));
    CHECK(await_event(world, CAROM_EVENT_JOINT_REMOVED).joint == joints[0]);
}

static void bad_joints_are_refused_by_name(CaromWorld world) {
    const CaromJointDef good = joint_of(CAROM_JOINT_HINGE, weight(world, 0, 0));
    CaromJointDef def;
    CaromJointState state;
    size_t count;
#define REFUSED(edit, code, words) (def = good, (edit), FAILS(carom_joint_create(world, &def, NULL), code, words))
    REFUSED(def.body = CAROM_BODY_NONE, INVALID_HANDLE, "body");
    REFUSED(def.base = 12345, INVALID_HANDLE, "base");
    REFUSED(def.base = def.body, INVALID_ARGUMENT, "base");
    REFUSED(def.axis.x = 0, INVALID_ARGUMENT, "axis");
    REFUSED(def.anchor.y = NAN, INVALID_ARGUMENT, "anchor");
    REFUSED((def.has_normal = 1, def.normal = def.axis), INVALID_ARGUMENT, "normal");
    REFUSED((def.has_frames = 1, def.frames[1].rotation.w = 0), INVALID_ARGUMENT, "frames[1].rotation");
    REFUSED(def.break_force = -2, INVALID_ARGUMENT, "break_force");
    REFUSED(def.collide = 2, INVALID_ARGUMENT, "collide");
    REFUSED(def.kind.joint_type = 7, INVALID_ARGUMENT, "kind.joint_type");
    REFUSED(def.kind.angular[0].flags = 8, INVALID_ARGUMENT, "kind.angular[0].flags");
    REFUSED(def.kind.linear[0].flags = CAROM_FREEDOM_MOTOR, INVALID_ARGUMENT, "does not use it");
    REFUSED((def.kind.angular[0].flags = 1, def.kind.angular[0].limits[0] = 1), INVALID_ARGUMENT, "in order");
    REFUSED(def.size += 8, VERSION_MISMATCH, "def");
    FAILS(carom_joint_create(world, NULL, NULL), NULL_POINTER, "def");
    CHECK(carom_world_read_joints(world, NULL, 0, &count) == CAROM_OK && count == 0);

    def = good, def.key = 1;
    CaromJoint joint = join(world, def);
    REFUSED(def.key = 1, DUPLICATE, "key");
    FAILS(carom_joint_get_state(world, good.body, &state, sizeof state), INVALID_HANDLE, "joint");
    FAILS(carom_joint_get_state(world, joint, NULL, sizeof state), NULL_POINTER, "state");
    FAILS(carom_joint_set_breaking(world, joint, 1, INFINITY), INVALID_ARGUMENT, "break_torque");
    FAILS(carom_body_destroy(world, joint), INVALID_HANDLE, "body");
    CaromWorld other = new_world(0);
    join(other, joint_of(CAROM_JOINT_BALL, weight(other, 0, 0)));
    FAILS(carom_joint_destroy(other, joint), INVALID_HANDLE, "joint");
    OK(carom_world_destroy(other));
}

static void raw_joints_keep_every_bit(CaromWorld world) {
    CaromRawJointDef def;
    CaromRawJointState state;
    CaromJoint joint;
    if (carom_number_type() != CAROM_NUMBER_FIXED) {
        FAILS(carom_raw_joint_def_default(&def, sizeof def), WRONG_NUMBER_TYPE, "");
        return;
    }
    OK(carom_raw_joint_def_default(&def, sizeof def));
    def.body = weight(world, 0, 0);
    def.anchor.x = CAROM_RAW_ONE + 1;
    OK(carom_raw_joint_create(world, &def, &joint));
    OK(carom_raw_joint_get_state(world, joint, &state, sizeof state));
    CHECK(state.frames[0].position.x == CAROM_RAW_ONE + 1 && def.break_force == CAROM_UNSET);
}

static void a_preset_sets_the_passes_of_a_tick(CaromWorld world) {
    const uint32_t passes[] = {4, 8, 24};
    CaromStepReport report;
    add(world, ground());
    weight(world, 0, 0.5f);
    for (CaromSolverPreset preset = CAROM_SOLVER_MOBILE; preset <= CAROM_SOLVER_PRECISE; preset++) {
        CaromWorldDef def;
        OK(carom_world_set_solver_preset(world, preset));
        OK(carom_world_get_settings(world, &def, sizeof def));
        step(world, 2);
        OK(carom_world_get_report(world, &report, sizeof report));
        CHECK(def.solver_passes == passes[preset] && report.passes == passes[preset] && def.gravity.y == -10);
    }
    FAILS(carom_world_set_solver_preset(world, 3), INVALID_ARGUMENT, "preset is 3");
}

static void a_scene_names_its_joints(void) {
    const char *text = "{\"bodies\": [{\"shape\": {\"sphere\": {\"radius\": 1}}}],"
                       " \"joints\": [{\"name\": \"pin\", \"type\": \"ball\", \"body\": \"0\"}]}";
    CaromWorld world;
    CaromScene scene;
    CaromJoint named = 1, keyed = 2;
    OK(carom_scene_parse(CAROM_ABI_VERSION, text, strlen(text), NULL, &world, &scene));
    OK(carom_scene_find_joint(scene, "pin", &named));
    OK(carom_world_find_joint(world, 0, &keyed));
    CHECK(named == keyed);
    FAILS(carom_scene_find_joint(scene, "0", &named), NOT_FOUND, "no joint");
    OK(carom_scene_destroy(scene));
    OK(carom_world_destroy(world));
}

void test_joints(void) {
    in_a_new_world(a_weld_bears_the_weight_and_its_moment_until_it_breaks);
    in_a_new_world(a_motor_turns_a_hinge_by_its_torque);
    in_a_new_world(a_slider_falls_along_its_axis_and_a_spring_sags);
    in_a_new_world(each_type_reads_back_as_it_was_made);
    in_a_new_world(bad_joints_are_refused_by_name);
    in_a_new_world(raw_joints_keep_every_bit);
    in_a_new_world(a_preset_sets_the_passes_of_a_tick);
    a_scene_names_its_joints();
}
