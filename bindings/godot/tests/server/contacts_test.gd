extends "res://tests/case.gd"


func listen(body: RigidBody3D, most := 8) -> Array:
	var heard := []
	body.contact_monitor = true
	body.max_contacts_reported = most
	body.body_entered.connect(func(other: Node) -> void: heard.append(["in", other]))
	body.body_exited.connect(func(other: Node) -> void: heard.append(["out", other]))
	return heard


func test_a_resting_contact_bears_the_weight_and_lasts_through_sleep() -> void:
	var base := ground()
	var body := rigid(box(), Vector3(0, 0.6, 0))
	body.mass = 3
	var heard := listen(body)
	await ticks(24)
	var state := PhysicsServer3D.body_get_direct_state(body.get_rid())
	equal(state.get_contact_count(), 4)
	var total := Vector3.ZERO
	for index in state.get_contact_count():
		total += state.get_contact_impulse(index)
		near(state.get_contact_local_normal(index), Vector3.UP)
		near(state.get_contact_local_position(index).abs(), Vector3(0.5, 0, 0.5))
		equal(state.get_contact_collider_object(index), base)
	near(total, Vector3.UP * 3 * GRAVITY * TICK, 0.01)
	await ticks(64)
	check(body.sleeping)
	equal(body.get_colliding_bodies(), [base])
	body.linear_velocity.y = 5
	await ticks(4)
	equal(heard, [["in", base], ["out", base]])


func test_a_bounce_within_one_tick_is_reported_to_both() -> void:
	var target := floating(box(), Vector3(3, 0, 0))
	var shot := floating(ball(0.05), Vector3.ZERO, Vector3(300, 0, 0))
	shot.continuous_cd = true
	shot.physics_material_override = material(1, 0)
	var heard := [listen(shot), listen(target)]
	await ticks(1)
	var state := PhysicsServer3D.body_get_direct_state(shot.get_rid())
	near(state.get_contact_local_position(0), Vector3(2.5, 0, 0))
	near(state.get_contact_local_velocity_at_position(0), Vector3(300, 0, 0))
	near(state.get_contact_impulse(0), Vector3(-300, 0, 0), 0.1)
	await ticks(2)
	equal(heard, [[["in", target], ["out", target]], [["in", shot], ["out", shot]]])


func test_contacts_name_both_shapes() -> void:
	var base := fixed(box(), Vector3(9, 0, 0))
	attach(base, box(), Vector3(-9, 0, 0))
	var body := rigid(ball(0.1), Vector3(0, 3.1, 0))
	attach(body, ball(0.1), Vector3(0, -1, 0)).disabled = true
	attach(body, box(), Vector3(0, -2, 0))
	listen(body)
	var pairs := {}
	body.body_shape_entered.connect(
		func(_rid: RID, _other: Node, theirs: int, own: int) -> void: pairs[[theirs, own]] = true
	)
	await ticks(24)
	equal(pairs.keys(), [[1, 2]])


func test_few_contacts_are_shared_among_the_bodies_touched() -> void:
	fixed(box(), Vector3(-1, -0.5, 0))
	fixed(box(), Vector3(1, -0.5, 0))
	var plank := rigid(box(Vector3(3, 0.2, 0.5)), Vector3(0, 0.1, 0))
	listen(plank, 2)
	await ticks(8)
	equal(plank.get_contact_count(), 2)
	equal(plank.get_colliding_bodies().size(), 2)


func test_a_frozen_kinematic_body_reports_the_level() -> void:
	var wall := fixed(box(), Vector3(2, 0, 0))
	var body := rigid(box())
	body.freeze_mode = RigidBody3D.FREEZE_MODE_KINEMATIC
	body.freeze = true
	var heard := listen(body)
	await ticks(2)
	body.position.x = 1.1
	await ticks(4)
	equal(heard, [["in", wall]])
