extends "res://tests/planar_case.gd"

const Careless := preload("res://tests/careless.gd")


func test_carom_is_the_active_server() -> void:
	equal(PhysicsServer2D.get_class(), "CaromPhysicsServer2D")


func test_elastic_ball_returns_to_its_height() -> void:
	ground()
	var body := bouncy(rigid(disc(), Vector2(0, -210)), 1)
	var bounces := 0
	while bounces < 20 and body.position.y < 0 and not body.sleeping:
		var was_falling := body.linear_velocity.y > 0
		await ticks(1)
		bounces += int(was_falling and body.linear_velocity.y < 0)
	var highest := 0.0
	while body.linear_velocity.y < 0:
		await ticks(1)
		highest = maxf(highest, -body.position.y - 10)
	print("The 20th bounce from 200 pixels reaches %.3f" % highest)
	near(highest, 200.0, 0.2)


func test_projectiles_meet_segments_and_each_other() -> void:
	fixed(segment(Vector2(200, -100), Vector2(200, 100)))
	var shot := bouncy(floating(disc(5), Vector2.ZERO, Vector2(30000, 0)), 1)
	var left := bouncy(floating(disc(5), Vector2(-100, 900), Vector2(30000, 0)), 0.25)
	bouncy(floating(disc(5), Vector2(100, 900), Vector2(-30000, 0)), 0.25)
	left.continuous_cd = RigidBody2D.CCD_MODE_CAST_RAY
	await ticks(1)
	near(shot.position.x, 195 - (30000 * TICK - 195), 0.01)
	near(shot.linear_velocity, Vector2(-30000, 0), 0.1)
	near(left.linear_velocity, Vector2(-15000, 0), 0.1)
	var modes := [shot, left].map(
		func(it: RigidBody2D) -> int: return PhysicsServer2D.body_get_continuous_collision_detection_mode(it.get_rid())
	)
	equal(modes, [PhysicsServer2D.CCD_MODE_CAST_SHAPE, PhysicsServer2D.CCD_MODE_CAST_RAY])


func test_space_parameters_are_in_pixels() -> void:
	var depth := PhysicsServer2D.SPACE_PARAM_CONTACT_MAX_ALLOWED_PENETRATION
	PhysicsServer2D.space_set_param(world().space, depth, 2)
	near(PhysicsServer2D.space_get_param(world().space, depth), 2.0)
	ground()
	var sunk := [rigid(box(), Vector2(0, -8.5)), rigid(box(), Vector2(100, -5))]
	await ticks(24)
	near(sunk[0].position.y, -8.5, 0.1)
	near(sunk[1].position.y, -8.0, 0.2)
	equal(PhysicsServer2D.get_process_info(PhysicsServer2D.INFO_ACTIVE_OBJECTS), 2)


func test_the_step_runs_on_its_own_thread_if_asked() -> void:
	var is_asked: bool = ProjectSettings.get_setting("physics/2d/run_on_separate_thread")
	check(OS.get_name() != "Linux" or ("Carom 2D" in thread_names()) == is_asked)


func test_a_freed_rid_or_one_of_the_other_dimension_is_an_error() -> void:
	var body := PhysicsServer2D.body_create()
	PhysicsServer3D.body_set_mode(body, PhysicsServer3D.BODY_MODE_STATIC)
	expect_message("names no 3D body")
	PhysicsServer2D.free_rid(body)
	equal(PhysicsServer2D.body_get_shape_count(body), 0)
	PhysicsServer2D.free_rid(body)
	expect_message("may have been freed", 2)


func test_a_bad_transform_velocity_or_shape_changes_nothing() -> void:
	var shape := disc()
	var body := floating(shape, Vector2(100, 200))
	for bad in [Transform2D(Vector2.RIGHT, Vector2.ZERO, Vector2.ZERO), Transform2D(0, Vector2(NAN, 0))]:
		PhysicsServer2D.body_set_state(body.get_rid(), PhysicsServer2D.BODY_STATE_TRANSFORM, bad)
		PhysicsServer2D.body_set_shape_transform(body.get_rid(), 0, bad)
	expect_message("a scale that is not zero", 2)
	body.apply_torque_impulse(NAN)
	body.linear_velocity = Vector2.INF
	PhysicsServer2D.shape_set_data(shape.get_rid(), NAN)
	expect_message("it must be finite", 5)
	await ticks(2)
	equal(body.transform, Transform2D(0, Vector2(100, 200)))
	near(ray(Vector2(100, 0), Vector2(100, 200)).position.y, 190.0)


func test_what_is_unsupported_warns_once_by_name() -> void:
	for _twice in 2:
		disc().custom_solver_bias = 0.5
		var pin := PinJoint2D.new()
		pin.node_a = rigid(disc()).get_path()
		pin.node_b = rigid(WorldBoundaryShape2D.new()).get_path()
		pin.bias = 0.5
		add_child(pin)
		PhysicsServer2D.space_set_param(world().space, PhysicsServer2D.SPACE_PARAM_CONSTRAINT_DEFAULT_BIAS, 0.5)
	await ticks(2)
	for feature in ["Shape2D.custom_solver_bias", "Joint2D.bias", "WorldBoundaryShape2D", "CONSTRAINT_DEFAULT_BIAS"]:
		expect_message(feature)


func test_with_random_calls_it_never_crashes() -> void:
	await Careless.new().call_at_random(self, "PhysicsServer2D", ["rectangle_shape", "circle_shape", "capsule_shape"])
