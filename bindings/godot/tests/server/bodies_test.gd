extends "res://tests/case.gd"


class Thruster:
	extends RigidBody3D
	var seen := []

	func _integrate_forces(state: PhysicsDirectBodyState3D) -> void:
		seen = [state.step, state.total_gravity, state.inverse_mass, state.center_of_mass_local]
		state.linear_velocity = Vector3(2, 0, 0)


func test_gravity_and_damping() -> void:
	var free := rigid(ball())
	var heavy := rigid(ball(), Vector3(5, 0, 0))
	heavy.gravity_scale = 2
	var damped := floating(ball(), Vector3(0, 0, 5), Vector3(0, 0, 1))
	damped.linear_damp_mode = RigidBody3D.DAMP_MODE_COMBINE
	damped.linear_damp = 0.9
	damped.angular_damp = 2
	damped.angular_velocity = Vector3.UP
	await ticks(64)
	near(free.position.y, -GRAVITY / 2)
	near(heavy.linear_velocity.y, -GRAVITY * 2)
	near(damped.linear_velocity.z, exp(-1))
	near(damped.angular_velocity.y, exp(-2))


func test_bounces_add_unless_one_is_absorbent() -> void:
	var cases := [[0.2, false, 0.7], [0.8, false, 1.0], [0.2, true, 0.3], [0.8, true, 0.0]]
	for entry in cases:
		var x := cases.find(entry) * 5.0
		var pad := fixed(box(), Vector3(x, 0, 0))
		pad.physics_material_override = material(entry[0], 0)
		pad.physics_material_override.absorbent = entry[1]
		entry.append(floating(ball(), Vector3(x, 1.5, 0), Vector3(0, -10, 0)))
		entry[3].physics_material_override = material(0.5, 0)
	await ticks(8)
	for entry in cases:
		near(entry[3].linear_velocity.y, entry[2] * 10, 0.01)


func test_the_lesser_friction_counts_unless_one_is_rough() -> void:
	var cases := [[0.2, false, 0.2], [0.8, false, 0.5], [0.8, true, 0.8], [0.2, true, 0.2]]
	for entry in cases:
		var z := cases.find(entry) * 5.0
		var lane := fixed(box(Vector3(50, 1, 2)), Vector3(0, -0.5, z))
		lane.physics_material_override = material(0, entry[0])
		lane.physics_material_override.rough = entry[1]
		entry.append(rigid(box(Vector3(1, 0.2, 1)), Vector3(0, 0.1, z)))
		entry[3].physics_material_override = material(0, 0.5)
		entry[3].linear_velocity.x = 10
	await ticks(32)
	for entry in cases:
		near(entry[3].linear_velocity.x, 10 - entry[2] * GRAVITY / 2, 0.05)


func test_forces_and_impulses() -> void:
	var body := floating(ball(1), Vector3(3, 0, 0))
	body.mass = 2.5
	body.apply_impulse(Vector3(0, 5, 0), Vector3(1, 0, 0))
	var pushed := floating(ball(1), Vector3(0, 0, 9))
	pushed.mass = 2.5
	pushed.add_constant_force(Vector3(5, 0, 0), Vector3(0, 1, 0))
	var nudged := floating(ball(), Vector3(0, 0, -9))
	nudged.apply_central_force(Vector3(64, 0, 0))
	await ticks(64)
	near(body.linear_velocity, Vector3(0, 2, 0))
	near(body.angular_velocity, Vector3(0, 0, 5))
	near(pushed.linear_velocity, Vector3(2, 0, 0))
	near(pushed.angular_velocity, Vector3(0, 0, -5))
	near(nudged.linear_velocity, Vector3(1, 0, 0))
	body.set_axis_velocity(Vector3(0, -3, 0))
	await ticks(1)
	near(body.linear_velocity, Vector3(0, -3, 0))


func test_motion_is_kept_outside_the_tree() -> void:
	var body := RigidBody3D.new()
	body.gravity_scale = 0
	body.mass = 2
	body.apply_central_impulse(Vector3(4, 0, 0))
	rigid(ball(), Vector3.ZERO, body)
	await ticks(32)
	remove_child(body)
	await ticks(8)
	add_child(body)
	await ticks(32)
	near(body.position, Vector3(2, 0, 0))


func test_centre_of_mass_and_inertia() -> void:
	var body := floating(ball(1))
	attach(body, ball(1), Vector3(4, 0, 0))
	var state := PhysicsServer3D.body_get_direct_state(body.get_rid())
	near(state.center_of_mass_local, Vector3(2, 0, 0))
	near(state.inverse_inertia_tensor.get_scale(), Vector3(1 / 0.4, 1 / 4.4, 1 / 4.4))
	body.center_of_mass_mode = RigidBody3D.CENTER_OF_MASS_MODE_CUSTOM
	body.center_of_mass = Vector3(2, -3, 0)
	near(state.inverse_inertia_tensor.get_scale(), Vector3(1 / 9.4, 1 / 4.4, 1 / 13.4))
	body.inertia = Vector3(2, 3, 4)
	body.mass = 7
	body.apply_torque_impulse(Vector3(0, 0, 4 * PI))
	await ticks(64)
	near(body.position, Vector3(4, -6, 0), 0.01)


func test_only_a_rigid_bodys_mask_says_what_stops_it() -> void:
	var base := ground()
	base.collision_mask = 0
	var layerless := rigid(ball(), Vector3(0, 1, 0))
	layerless.collision_layer = 0
	var blind := rigid(ball(), Vector3(3, 1, 0))
	blind.collision_mask = 2
	await ticks(48)
	near(layerless.position.y, 0.5)
	check(blind.position.y < -1)


func test_exceptions_hold_either_way_and_can_be_removed() -> void:
	var base := ground()
	var falls := rigid(ball(), Vector3(0, 0.5, 0))
	var stays := rigid(ball(), Vector3(3, 0.5, 0))
	base.add_collision_exception_with(falls)
	stays.add_collision_exception_with(base)
	stays.remove_collision_exception_with(base)
	remove_child(falls)
	add_child(falls)
	await ticks(48)
	equal(base.get_collision_exceptions(), [falls])
	check(falls.position.y < -1)
	near(stays.position.y, 0.5)


func test_axis_locks() -> void:
	var body := rigid(box())
	body.axis_lock_linear_y = true
	body.axis_lock_angular_x = true
	var upright := floating(box(), Vector3(9, 0, 0))
	upright.lock_rotation = true
	for each in [body, upright]:
		each.apply_central_impulse(Vector3(0, 1, 1))
		each.apply_torque_impulse(Vector3(1, 1, 0) / 6)
	await ticks(8)
	near(body.linear_velocity, Vector3(0, 0, 1))
	near(body.angular_velocity, Vector3(0, 1, 0))
	near(upright.angular_velocity, Vector3.ZERO)


func test_sleep() -> void:
	ground()
	var body := rigid(box(), Vector3(0, 0.5, 0))
	var restless := rigid(box(), Vector3(3, 0.5, 0))
	restless.can_sleep = false
	var hanging := RigidBody3D.new()
	hanging.sleeping = true
	rigid(box(), Vector3(6, 5, 0), hanging)
	var changes := []
	body.sleeping_state_changed.connect(func() -> void: changes.append(body.sleeping))
	await ticks(64)
	equal([body.sleeping, restless.sleeping, hanging.position.y], [true, false, 5.0])
	body.apply_central_impulse(Vector3.UP)
	await ticks(2)
	equal(changes, [true, false])
	restless.sleeping = true
	await ticks(4)
	check(restless.sleeping)
	restless.sleeping = false
	await ticks(64)
	check(not restless.sleeping)


func test_freezing_and_thawing() -> void:
	for mode in [RigidBody3D.FREEZE_MODE_STATIC, RigidBody3D.FREEZE_MODE_KINEMATIC]:
		var body := rigid(ball(), Vector3(mode * 5, 0, 0))
		body.freeze_mode = mode
		await ticks(8)
		body.freeze = true
		var height := body.position.y
		await ticks(8)
		near(body.position.y, height)
		body.freeze = false
		await ticks(16)
		near(body.position.y, height - GRAVITY / 32)


func test_an_animatable_body_carries_its_load() -> void:
	var platform := place(AnimatableBody3D.new(), box(Vector3(4, 1, 4)), Vector3(0, -0.5, 0))
	var load := rigid(box(), Vector3(0, 0.5, 0))
	await ticks(48)
	for tick in 64:
		platform.position = Vector3(1, 0.5, 0) * (tick + 1) * TICK - Vector3(0, 0.5, 0)
		await ticks(1)
	near(platform.position, Vector3(1, 0, 0))
	near(load.linear_velocity, Vector3(1, 0.5, 0), 0.01)
	near(load.position.y, 1, 0.002)


func test_a_teleported_body_sweeps_nothing_aside() -> void:
	var traveller := place(CharacterBody3D.new(), box(), Vector3(-20, 0, 0))
	var bystander := floating(ball())
	await ticks(2)
	traveller.position.x = 20
	await ticks(3)
	near(bystander.position, Vector3.ZERO)
	equal(ray(Vector3(20, 5, 0), Vector3(20, 0, 0)).collider, traveller)


func test_constant_velocity_makes_a_conveyor_in_world_axes() -> void:
	var belt := ground()
	belt.rotation.y = 1
	belt.constant_linear_velocity = Vector3(2, 0, 0)
	var load := rigid(box(), Vector3(0, 0.5, 0))
	await ticks(48)
	near(load.linear_velocity, Vector3(2, 0, 0), 0.01)


func test_integrate_forces_with_a_custom_integrator() -> void:
	var body: Thruster = rigid(ball(), Vector3.ZERO, Thruster.new())
	body.custom_integrator = true
	body.mass = 4
	await ticks(33)
	near(body.position, Vector3(1, 0, 0))
	equal(body.seen, [TICK, Vector3(0, -GRAVITY, 0), 0.25, Vector3.ZERO])


func test_a_callback_gets_its_data_and_may_free_its_body() -> void:
	var rid := PhysicsServer3D.body_create()
	PhysicsServer3D.body_set_space(rid, get_world_3d().space)
	PhysicsServer3D.body_set_omit_force_integration(rid, true)
	var seen := []
	var callback := func(state: PhysicsDirectBodyState3D, data: SphereShape3D) -> void:
		state.integrate_forces()
		seen.append([data.radius, state.linear_velocity.y])
		PhysicsServer3D.free_rid(rid)
	PhysicsServer3D.body_set_force_integration_callback(rid, callback, ball(2))
	await ticks(3)
	equal(seen.size(), 1)
	equal(seen[0][0], 2.0)
	near(seen[0][1], -GRAVITY * TICK)


func test_a_vehicle_drives_and_steers() -> void:
	ground()
	var car := VehicleBody3D.new()
	car.mass = 400
	car.center_of_mass_mode = RigidBody3D.CENTER_OF_MASS_MODE_CUSTOM
	car.center_of_mass = Vector3(0, -0.4, 0)
	var wheels := []
	for at in [Vector3(1, 0, 1.5), Vector3(-1, 0, 1.5), Vector3(1, 0, -1.5), Vector3(-1, 0, -1.5)]:
		var wheel := VehicleWheel3D.new()
		wheel.position = at
		wheel.suspension_stiffness = 50
		wheel.use_as_steering = at.z > 0
		wheel.use_as_traction = at.z < 0
		car.add_child(wheel)
		wheels.append(wheel)
	rigid(box(Vector3(1.8, 0.4, 4)), Vector3(0, 0.7, 0), car)
	await ticks(128)
	check(wheels.all(func(wheel: VehicleWheel3D) -> bool: return wheel.is_in_contact()))
	car.engine_force = 400
	await ticks(128)
	# Each of two wheels pushes with that force.
	near(car.linear_velocity.z, 2 * 400.0 / 400 * 2, 0.2)
	car.steering = 0.3
	await ticks(64)
	check(car.position.x > 0.5 and car.basis.y.y > 0.99)


func test_a_body_is_not_moved_by_what_its_mask_leaves_out() -> void:
	var target := floating(box(), Vector3(2, 0, 0))
	var debris := floating(ball(), Vector3.ZERO, Vector3(4, 0, 0))
	debris.collision_layer = 2
	await ticks(32)
	near(target.position, Vector3(2, 0, 0))
	near(debris.linear_velocity, Vector3.ZERO, 0.01)


func test_a_centre_of_mass_below_the_road_does_not_sink_the_body() -> void:
	fixed(sheet(20, 10))
	var bodies := [rigid(box(), Vector3(0, 1, 0)), rigid(box(), Vector3(4, 0.8, 0))]
	bodies[1].linear_velocity.y = -90
	for body in bodies:
		body.center_of_mass_mode = RigidBody3D.CENTER_OF_MASS_MODE_CUSTOM
		body.center_of_mass = Vector3(0, -1.2, 0)
	for _tick in 48:
		await ticks(1)
		check(bodies.all(func(body: RigidBody3D) -> bool: return body.position.y > 0.49))
	near(bodies[0].position.y, 0.5, 0.002)
