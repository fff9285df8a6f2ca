extends "res://tests/case.gd"

const Careless := preload("res://tests/careless.gd")


func test_a_freed_rid_is_an_error() -> void:
	var body := PhysicsServer3D.body_create()
	PhysicsServer3D.free_rid(body)
	PhysicsServer3D.body_set_mode(body, PhysicsServer3D.BODY_MODE_STATIC)
	equal(PhysicsServer3D.body_get_shape_count(body), 0)
	PhysicsServer3D.free_rid(body)
	expect_message("may have been freed", 3)


func test_a_bad_transform_or_velocity_changes_nothing() -> void:
	var body := floating(ball(), Vector3(1, 2, 3))
	var flat := Transform3D(Basis.from_scale(Vector3(1, 0, 1)), Vector3.ZERO)
	for bad in [flat, Transform3D(Basis.IDENTITY, Vector3(NAN, 0, 0))]:
		PhysicsServer3D.body_set_state(body.get_rid(), PhysicsServer3D.BODY_STATE_TRANSFORM, bad)
		PhysicsServer3D.body_set_shape_transform(body.get_rid(), 0, bad)
	expect_message("a scale that is not zero", 2)
	body.apply_central_impulse(Vector3(0, NAN, 0))
	body.linear_velocity = Vector3.INF
	expect_message("it must be finite", 4)
	await ticks(2)
	equal(body.position, Vector3(1, 2, 3))
	near(ray(Vector3(1, 9, 3), Vector3(1, 0, 3)).position.y, 2.5)


func test_freeing_a_shape_or_space_that_is_in_use() -> void:
	var rids := [PhysicsServer3D.space_create(), PhysicsServer3D.body_create(), PhysicsServer3D.box_shape_create()]
	PhysicsServer3D.shape_set_data(rids[2], Vector3.ONE)
	PhysicsServer3D.body_add_shape(rids[1], rids[2])
	PhysicsServer3D.body_set_space(rids[1], rids[0])
	PhysicsServer3D.free_rid(rids[2])
	PhysicsServer3D.free_rid(rids[0])
	equal([PhysicsServer3D.body_get_shape_count(rids[1]), PhysicsServer3D.body_get_space(rids[1])], [0, RID()])
	PhysicsServer3D.free_rid(rids[1])


func test_what_is_unsupported_warns_once_by_name() -> void:
	for _twice in 2:
		var cloth := SoftBody3D.new()
		cloth.mesh = PlaneMesh.new()
		add_child(cloth)
		ball().custom_solver_bias = 0.5
		var pin := PinJoint3D.new()
		pin.node_a = rigid(ball()).get_path()
		pin.set_param(PinJoint3D.PARAM_DAMPING, 2)
		add_child(pin)
	await ticks(2)
	for feature in ["SoftBody3D", "Shape3D.custom_solver_bias", "PinJoint3D.PARAM_DAMPING"]:
		expect_message(feature + " is not supported")


func test_random_calls_never_crash() -> void:
	await Careless.new().call_at_random(self, "PhysicsServer3D", ["box_shape", "sphere_shape"])
