extends "res://tests/planar_case.gd"


class Hoverer:
	extends RigidBody2D

	var gravity := Vector2.ZERO

	func _integrate_forces(state: PhysicsDirectBodyState2D) -> void:
		gravity = state.total_gravity
		state.linear_velocity = Vector2(64, 0)
		state.angular_velocity = state.linear_velocity.x / 64


class Reporter:
	extends RigidBody2D

	var contacts := []

	func _integrate_forces(state: PhysicsDirectBodyState2D) -> void:
		contacts = range(state.get_contact_count()).map(
			func(index: int) -> Array:
				return [
					state.get_contact_collider_object(index),
					state.get_contact_local_position(index),
					state.get_contact_local_normal(index),
					state.get_contact_impulse(index),
				]
		)


func state_of(body: PhysicsBody2D) -> PhysicsDirectBodyState2D:
	return PhysicsServer2D.body_get_direct_state(body.get_rid())


func test_a_body_falls_on_the_true_parabola_and_damping_decays() -> void:
	var body := rigid(disc())
	var damped := floating(disc(), Vector2(0, -900), Vector2(100, 0))
	damped.angular_velocity = 4
	damped.linear_damp = 2
	damped.angular_damp = 1
	await ticks(64)
	near(body.position.y, GRAVITY / 2, 0.01)
	near(damped.linear_velocity.x, 100 * exp(-2), 0.01)
	near(damped.angular_velocity, 4 * exp(-1))


func test_inertia_comes_from_the_area_or_is_given() -> void:
	var bodies := [floating(box(Vector2(60, 20))), floating(disc(), Vector2(0, 100)), floating(disc(), Vector2(0, 200))]
	bodies[0].mass = 3
	bodies[1].center_of_mass_mode = RigidBody2D.CENTER_OF_MASS_MODE_CUSTOM
	bodies[1].center_of_mass = Vector2(5, 0)
	bodies[2].inertia = 400
	await ticks(1)
	for index in 3:
		near(1 / state_of(bodies[index]).inverse_inertia, [3 * 4000 / 12.0, 50.0 + 25, 400.0][index], 0.01)
	near(state_of(bodies[1]).center_of_mass, Vector2(5, 0))


func test_impulses_and_forces_turn_a_body_clockwise_on_the_screen() -> void:
	var struck := floating(disc())
	var pushed := floating(disc(), Vector2(0, 900))
	var upright := floating(disc(), Vector2(0, -900))
	var shapeless := floating(null, Vector2(900, 0))
	upright.lock_rotation = true
	shapeless.angular_velocity = 1
	await ticks(1)
	for body in [struck, upright, shapeless]:
		body.apply_impulse(Vector2(0, 20), Vector2(5, 0))
	pushed.add_constant_force(Vector2(0, 20), Vector2(5, 0))
	await ticks(32)
	near(struck.linear_velocity, Vector2(0, 20))
	near(struck.angular_velocity, 5 * 20 / 50.0)
	near(pushed.linear_velocity, Vector2(0, 10))
	near(pushed.angular_velocity, 1.0)
	near(upright.rotation, 0.0)
	near(shapeless.angular_velocity, 1.0)


func test_friction_is_the_smaller_and_bounces_add() -> void:
	ground().physics_material_override = material(0.25, 0.25)
	var slider := rigid(box(Vector2(40, 20)), Vector2(0, -10))
	slider.linear_velocity.x = 300
	var ball := bouncy(floating(disc(), Vector2(-500, -100), Vector2(0, 400)), 0.5)
	await ticks(32)
	near(slider.linear_velocity.x, 300 - 0.25 * GRAVITY / 2, 4)
	near(ball.linear_velocity.y, -300.0, 0.1)


func test_a_stack_stands_and_sleeps() -> void:
	ground()
	var crates := range(8).map(
		func(index: int) -> RigidBody2D: return rigid(box(Vector2(40, 40)), Vector2(0, -20 - 40 * index))
	)
	await ticks(128)
	check(crates.all(func(crate: RigidBody2D) -> bool: return crate.sleeping))
	near(crates[-1].position, Vector2(0, -300), 2)


func test_layers_and_exceptions_let_bodies_through() -> void:
	var floor_body := ground()
	var bodies := range(3).map(func(index: int) -> RigidBody2D: return rigid(disc(), Vector2(100 * index, -20)))
	bodies[1].collision_mask = 2
	bodies[2].add_collision_exception_with(floor_body)
	await ticks(48)
	equal(bodies.map(func(body: RigidBody2D) -> bool: return body.position.y > 100), [false, true, true])


func test_conveyors_and_animatable_bodies_carry_what_is_on_them() -> void:
	ground().constant_linear_velocity = Vector2(100, 0)
	var parcel := rigid(box(), Vector2(0, -10))
	var lift := place(AnimatableBody2D.new(), box(Vector2(200, 20)), Vector2(-900, -200))
	var rider := rigid(box(), Vector2(-900, -220))
	for _tick in 64:
		lift.position += Vector2(1, -1)
		await ticks(1)
	near(parcel.linear_velocity, Vector2(100, 0), 1)
	near(rider.linear_velocity, Vector2(64, -64), 1)


func test_a_custom_integrator_sees_gravity_and_its_own_changes() -> void:
	var body: Hoverer = rigid(disc(), Vector2.ZERO, Hoverer.new())
	body.custom_integrator = true
	await ticks(65)
	near(body.gravity, Vector2(0, GRAVITY))
	near(body.position, Vector2(64, 0))
	near(body.rotation, 1.0)


func test_contacts_are_reported_with_the_weight_and_bounces_are_signalled() -> void:
	var floor_body := ground()
	var crate: Reporter = rigid(box(), Vector2(300, -10), Reporter.new())
	var ball := bouncy(floating(disc(), Vector2(0, -100), Vector2(0, 9000)), 1)
	for body in [crate, ball]:
		body.contact_monitor = true
		body.max_contacts_reported = 4
	var signals := [heard(ball.body_entered), heard(ball.body_exited)]
	await ticks(16)
	equal(signals, [[floor_body], [floor_body]])
	equal(crate.contacts.map(func(contact: Array) -> Object: return contact[0]), [floor_body, floor_body])
	for contact in crate.contacts:
		near(Vector2(absf(contact[1].x - 300), contact[1].y), Vector2(10, 0), 0.5)
		near(contact[2], Vector2.UP)
	near(crate.contacts[0][3] + crate.contacts[1][3], Vector2.UP * GRAVITY * TICK, 0.2)


func test_a_one_way_shape_is_solid_only_from_above() -> void:
	for shape in [box(Vector2(200, 10)), segment(Vector2(-100, 0), Vector2(100, 0))]:
		var platform := ledge(StaticBody2D.new(), shape)
		var bodies := [
			rigid(box(), Vector2(-60, -60)), rigid(box(), Vector2(0, 60)), bouncy(rigid(disc(), Vector2(60, 60)), 0)
		]
		bodies[1].linear_velocity.y = -500
		bodies[2].linear_velocity.y = -500
		await ticks(96)
		for body in bodies:
			near(body.position.y, -10.0, 0.6)
			body.free()
		platform.free()


func test_a_rigid_body_loses_its_own_scale_and_keeps_that_of_its_shapes() -> void:
	var body := floating(disc())
	body.get_child(0).scale = Vector2(2, 2)
	body.scale = Vector2(3, -5)
	await ticks(3)
	near(body.scale, Vector2.ONE)
	near(ray(Vector2(0, -500), Vector2.ZERO).position.y, -20.0)
