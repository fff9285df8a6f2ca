extends "res://tests/case.gd"


func join(joint: Joint3D, a: PhysicsBody3D, b: PhysicsBody3D, at := Vector3.ZERO) -> Joint3D:
	joint.position = at
	joint.node_a = a.get_path()
	joint.node_b = b.get_path() if b else NodePath()
	add_child(joint)
	return joint


## A weightless ball at the origin, as B of a joint to a body with no shape.
func held_by(joint: Joint3D) -> RigidBody3D:
	var body := floating(ball(1))
	body.can_sleep = false
	join(joint, fixed(null), body)
	return body


func test_a_pin_makes_a_pendulum_until_it_is_freed() -> void:
	var bob := rigid(ball(0.01), Vector3(0, 3, 0) + Vector3(sin(0.1), -cos(0.1), 0) * GRAVITY / (PI * PI))
	var start := bob.position
	var pin := join(PinJoint3D.new(), bob, null, Vector3(0, 3, 0))
	await ticks(64)
	near(bob.position, start * Vector3(-1, 1, 1), 0.003)
	pin.free()
	await ticks(32)
	near(bob.position.y, start.y - GRAVITY / 8, 0.03)


func test_a_hinges_motor_turns_b_clockwise_to_its_limit() -> void:
	var hinge := HingeJoint3D.new()
	var body := held_by(hinge)
	hinge.set_flag(HingeJoint3D.FLAG_USE_LIMIT, true)
	hinge.set_param(HingeJoint3D.PARAM_LIMIT_LOWER, -0.2)
	hinge.set_param(HingeJoint3D.PARAM_LIMIT_UPPER, 1.0)
	hinge.set_flag(HingeJoint3D.FLAG_ENABLE_MOTOR, true)
	hinge.set_param(HingeJoint3D.PARAM_MOTOR_TARGET_VELOCITY, 2)
	await ticks(8)
	near(body.angular_velocity, Vector3(0, 0, -2), 0.01)
	await ticks(48)
	near(body.rotation, Vector3(0, 0, -1), 0.04)
	hinge.set_param(HingeJoint3D.PARAM_MOTOR_TARGET_VELOCITY, -2)
	await ticks(64)
	near(body.rotation, Vector3(0, 0, 0.2), 0.04)


func test_a_lone_body_is_a_and_the_motor_gives_its_impulse_each_tick() -> void:
	var body := floating(ball(1))
	var hinge := join(HingeJoint3D.new(), body, null)
	hinge.set_flag(HingeJoint3D.FLAG_ENABLE_MOTOR, true)
	hinge.set_param(HingeJoint3D.PARAM_MOTOR_TARGET_VELOCITY, 100)
	hinge.set_param(HingeJoint3D.PARAM_MOTOR_MAX_IMPULSE, 0.04)
	await ticks(10)
	near(body.angular_velocity, Vector3(0, 0, 1), 0.01)


func test_a_slider_runs_along_x_between_its_limits() -> void:
	var slider := SliderJoint3D.new()
	var body := held_by(slider)
	slider.set_param(SliderJoint3D.PARAM_LINEAR_LIMIT_UPPER, 2)
	slider.set_param(SliderJoint3D.PARAM_LINEAR_LIMIT_LOWER, -0.5)
	body.constant_force = Vector3(9, 3, 3)
	await ticks(96)
	near(body.position, Vector3(2, 0, 0), 0.02)
	body.constant_force = Vector3(-9, 0, 0)
	await ticks(96)
	near(body.position, Vector3(-0.5, 0, 0), 0.02)


func test_a_cone_twist_limits_swing_and_twist() -> void:
	var cone := ConeTwistJoint3D.new()
	var body := held_by(cone)
	cone.swing_span = 0.5
	cone.twist_span = 0.3
	body.constant_torque = Vector3(1, 0, 0)
	await ticks(64)
	near(body.rotation, Vector3(0.3, 0, 0), 0.02)
	body.constant_torque = Vector3(0, 0, 1)
	await ticks(64)
	near(body.basis.x.angle_to(Vector3.RIGHT), 0.5, 0.02)


func test_six_axes_have_limits_on_each() -> void:
	for axis in 3:
		var joint := Generic6DOFJoint3D.new()
		var body := held_by(joint)
		var setter: String = "set_param_" + "xyz"[axis]
		joint.call(setter, Generic6DOFJoint3D.PARAM_LINEAR_UPPER_LIMIT, 0.7)
		joint.call(setter, Generic6DOFJoint3D.PARAM_ANGULAR_LOWER_LIMIT, -0.4)
		body.constant_force = Vector3.ONE * 3
		body.constant_torque = Vector3.ONE
		await ticks(96)
		near(body.position, Basis.IDENTITY[axis] * 0.7, 0.02)
		near(body.rotation, Basis.IDENTITY[axis] * 0.4, 0.02)
		body.free()


func test_six_axes_spin_without_end_and_have_springs() -> void:
	var joint := Generic6DOFJoint3D.new()
	var body := held_by(joint)
	joint.set_flag_z(Generic6DOFJoint3D.FLAG_ENABLE_ANGULAR_LIMIT, false)
	joint.set_flag_z(Generic6DOFJoint3D.FLAG_ENABLE_MOTOR, true)
	joint.set_param_z(Generic6DOFJoint3D.PARAM_ANGULAR_MOTOR_TARGET_VELOCITY, 6)
	joint.set_flag_y(Generic6DOFJoint3D.FLAG_ENABLE_LINEAR_LIMIT, false)
	joint.set_flag_y(Generic6DOFJoint3D.FLAG_ENABLE_LINEAR_SPRING, true)
	joint.set_param_y(Generic6DOFJoint3D.PARAM_LINEAR_SPRING_STIFFNESS, 49)
	joint.set_param_y(Generic6DOFJoint3D.PARAM_LINEAR_SPRING_DAMPING, 10)
	joint.set_param_y(Generic6DOFJoint3D.PARAM_LINEAR_SPRING_EQUILIBRIUM_POINT, 1)
	body.gravity_scale = 1
	await ticks(160)
	near(body.angular_velocity, Vector3(0, 0, -6), 0.01)
	near(body.position, Vector3(0, 1 - GRAVITY / 49, 0), 0.005)


func test_joined_bodies_collide_only_if_asked() -> void:
	var first := floating(ball())
	var second := floating(ball(), Vector3(0.5, 0, 0))
	var slider := join(SliderJoint3D.new(), first, second)
	await ticks(16)
	near(second.position.x - first.position.x, 0.5)
	slider.exclude_nodes_from_collision = false
	await ticks(64)
	near(second.position.x - first.position.x, 1, 0.03)


func test_a_joint_outlasts_changes_to_its_bodies() -> void:
	var anchor := fixed(null)
	var body := rigid(ball(), Vector3(0, -2, 0))
	join(PinJoint3D.new(), anchor, body)
	await ticks(4)
	attach(body, box())
	body.freeze = true
	body.freeze = false
	body.process_mode = Node.PROCESS_MODE_DISABLED
	body.process_mode = Node.PROCESS_MODE_INHERIT
	await ticks(32)
	near(body.position.y, -2, 0.01)
	anchor.free()
	await ticks(32)
	check(body.position.y < -3)


func test_a_pin_made_through_the_server() -> void:
	var body := floating(ball(1))
	var rid := PhysicsServer3D.joint_create()
	equal(PhysicsServer3D.joint_get_type(rid), PhysicsServer3D.JOINT_TYPE_MAX)
	PhysicsServer3D.joint_make_pin(rid, body.get_rid(), Vector3.UP, RID(), Vector3.UP)
	PhysicsServer3D.pin_joint_set_local_b(rid, Vector3(0, 2, 0))
	equal(PhysicsServer3D.pin_joint_get_local_b(rid), Vector3(0, 2, 0))
	near(PhysicsServer3D.pin_joint_get_param(rid, PhysicsServer3D.PIN_JOINT_BIAS), 0.3)
	await ticks(64)
	near(body.transform * Vector3.UP, Vector3(0, 2, 0), 0.01)
	PhysicsServer3D.free_rid(rid)
