/* 2D joints. */
#include "planar.h"

static CaromJoint join(Carom2dWorld world, Carom2dJointKind kind, Carom2dVec2 axis) {
    Carom2dJointDef def;
    CaromJoint joint = CAROM_JOINT_NONE;
    OK(carom_2d_joint_def_default(&def, sizeof def));
    def.body = add_2d(world, disc(vec2(0, 0), vec2(0, 0)));
    def.kind = kind;
    def.axis = axis;
    OK(carom_2d_joint_create(world, &def, &joint));
    return joint;
}

static Carom2dJointState after(Carom2dWorld world, CaromJoint joint, int ticks) {
    Carom2dJointState state = {0};
    step_2d(world, ticks);
    OK(carom_2d_joint_get_state(world, joint, &state, sizeof state));
    return state;
}

/* A torque of 1/4 on an inertia of 1/8 gives 1 rad/s in half a second. */
static void a_pin_bears_the_weight_and_its_motor_turns_the_body(Carom2dWorld world) {
    Carom2dJointKind kind = {.joint_type = CAROM_2D_JOINT_PIN};
    kind.angular = (CaromFreedom){.flags = CAROM_FREEDOM_MOTOR, .motor = {10, 0.25f}};
    Carom2dJointState state = after(world, join(world, kind, vec2(1, 0)), 32);
    NEAR(state.speeds[2], 1, 1e-2);
    NEAR(state.positions[1], 0, 1e-3);
    NEAR(state.force.y, 10, 5e-2);
    NEAR(state.torque, 0.25, 1e-2);
}

/* A spring of 100 N/m gives 0.1 m under 10 N. */
static void a_wheel_sinks_on_its_spring(Carom2dWorld world) {
    Carom2dJointKind kind = {.joint_type = CAROM_2D_JOINT_WHEEL};
    kind.linear[0] = (CaromFreedom){.flags = CAROM_FREEDOM_SPRING, .spring = {0, 100, 20}};
    kind.angular = (CaromFreedom){.flags = CAROM_FREEDOM_MOTOR, .motor = {-3, 100}};
    Carom2dJointState state = after(world, join(world, kind, vec2(0, 1)), 96);
    NEAR(state.positions[0], -0.1, 2e-3);
    NEAR(state.speeds[2], -3, 1e-2);
}

static void each_kind_is_kept_and_a_misplaced_rule_is_refused(Carom2dWorld world) {
    Carom2dJointKind kind = {0}, read;
    CaromJoint joint = join(world, kind, vec2(1, 0));
    const CaromFreedom limited = {.flags = CAROM_FREEDOM_LIMITS, .limits = {0, 1}}, unused = {0};
    for (; kind.joint_type <= CAROM_2D_JOINT_THREE_AXIS; kind.joint_type++) {
        Carom2dJointType type = kind.joint_type;
        kind.linear[0] = type >= CAROM_2D_JOINT_SLIDER ? limited : unused;
        kind.linear[1] = type == CAROM_2D_JOINT_THREE_AXIS ? limited : unused;
        kind.angular = type == CAROM_2D_JOINT_PIN || type >= CAROM_2D_JOINT_WHEEL ? limited : unused;
        OK(carom_2d_joint_set_kind(world, joint, kind));
        OK(carom_2d_joint_get_kind(world, joint, &read));
        CHECK(memcmp(&read, &kind, sizeof kind) == 0);
    }
    FAILS(carom_2d_joint_set_kind(world, joint, kind), INVALID_ARGUMENT, "CAROM_2D_JOINT_");
    kind.joint_type = CAROM_2D_JOINT_WHEEL;
    FAILS(carom_2d_joint_set_kind(world, joint, kind), INVALID_ARGUMENT, "linear[1].flags");
    kind.joint_type = CAROM_2D_JOINT_SLIDER;
    kind.linear[1] = unused;
    FAILS(carom_2d_joint_set_kind(world, joint, kind), INVALID_ARGUMENT, "angular.flags");
}

void test_joints_2d(void) {
    in_a_2d_world(a_pin_bears_the_weight_and_its_motor_turns_the_body);
    in_a_2d_world(a_wheel_sinks_on_its_spring);
    in_a_2d_world(each_kind_is_kept_and_a_misplaced_rule_is_refused);
}
