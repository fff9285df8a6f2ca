extends "res://tests/case.gd"

## For each type of argument, values that a careless script might pass.
const CARELESS := {
	TYPE_BOOL: [true, false],
	TYPE_INT: [0, 1, 2, 3, 4, -1, 99],
	TYPE_FLOAT: [0.0, -1.0, 0.5, 1e30, INF, NAN],
	TYPE_VECTOR3: [Vector3.ZERO, Vector3.ONE, Vector3.INF, Vector3(NAN, 0, 0), Vector3(1e30, 0, 0)],
	TYPE_TRANSFORM3D:
	[
		Transform3D.IDENTITY,
		Transform3D(Basis(Vector3(2, 1, 0), Vector3(0, -3, 0), Vector3(0, 0, 1e-4)), Vector3.ONE),
		Transform3D(Basis(Vector3.ZERO, Vector3.ZERO, Vector3.ZERO), Vector3.ZERO),
		Transform3D(Basis.IDENTITY, Vector3(NAN, 0, 0)),
	],
}


func test_a_freed_rid_is_an_error():
	var body := PhysicsServer3D.body_create()
	PhysicsServer3D.free_rid(body)
	PhysicsServer3D.body_set_mode(body, PhysicsServer3D.BODY_MODE_STATIC)
	equal(PhysicsServer3D.body_get_shape_count(body), 0)
	PhysicsServer3D.free_rid(body)
	expect_message("may have been freed", 3)


func test_a_bad_transform_or_velocity_changes_nothing():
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


func test_freeing_a_shape_or_space_that_is_in_use():
	var rids := [PhysicsServer3D.space_create(), PhysicsServer3D.body_create(), PhysicsServer3D.box_shape_create()]
	PhysicsServer3D.shape_set_data(rids[2], Vector3.ONE)
	PhysicsServer3D.body_add_shape(rids[1], rids[2])
	PhysicsServer3D.body_set_space(rids[1], rids[0])
	PhysicsServer3D.free_rid(rids[2])
	PhysicsServer3D.free_rid(rids[0])
	equal([PhysicsServer3D.body_get_shape_count(rids[1]), PhysicsServer3D.body_get_space(rids[1])], [0, RID()])
	PhysicsServer3D.free_rid(rids[1])


func test_what_is_unsupported_warns_once_by_name():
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


func careless(type: int, rids: Array, random: RandomNumberGenerator) -> Variant:
	if type == TYPE_NIL:
		type = CARELESS.keys()[random.randi() % CARELESS.size()]
	var choices: Array = rids if type == TYPE_RID else CARELESS[type]
	return choices[random.randi() % choices.size()]


func test_random_calls_never_crash():
	var random := RandomNumberGenerator.new()
	random.seed = 7
	var is_plain := func(argument): return argument.type in CARELESS or argument.type in [TYPE_RID, TYPE_NIL]
	var methods := ClassDB.class_get_method_list("PhysicsServer3D", true).filter(
		func(method): return method.args and method.args[0].type == TYPE_RID and method.args.all(is_plain)
	)
	var rids := {"space": [], "body": [], "area": [], "joint": [], "shape": []}
	for kind in ["space", "body", "body", "body", "area", "joint", "box_shape", "sphere_shape"]:
		rids[kind.get_slice("_", kind.count("_"))].append(PhysicsServer3D.call(kind + "_create"))
	var all: Array = rids.values().reduce(func(sum, some): return sum + some, [RID()])
	for count in 20000:
		var method: Dictionary = methods[random.randi() % methods.size()]
		var arguments: Array = method.args.map(func(argument): return careless(argument.type, all, random))
		for kind in rids:
			if kind in method.args[0].name:
				arguments[0] = careless(TYPE_RID, rids[kind], random)
		if method.name != "free_rid":
			PhysicsServer3D.callv(method.name, arguments)
		if count % 100 == 0:
			PhysicsServer3D.space_set_active(rids.space[0], true)
			PhysicsServer3D.body_set_space(careless(TYPE_RID, rids.body, random), rids.space[0])
			await ticks(1)
	# The godot crate itself refuses a number that is none of an enum's.
	var is_refusal := func(message): return message.begins_with("Carom: ") or ") conversion" in message
	messages.assign(messages.filter(func(message): return not is_refusal.call(message)))
	for body in rids.body:
		check(PhysicsServer3D.body_get_state(body, PhysicsServer3D.BODY_STATE_TRANSFORM).is_finite())
	all.slice(1).map(PhysicsServer3D.free_rid)
