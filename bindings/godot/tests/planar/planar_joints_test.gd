extends "res://tests/planar_case.gd"


func join(joint: Joint2D, a: PhysicsBody2D, b: PhysicsBody2D, at := Vector2.ZERO) -> Joint2D:
	joint.position = at
	joint.node_a = a.get_path()
	joint.node_b = b.get_path()
	add_child(joint)
	return joint


func test_a_pinned_body_swings_with_a_pendulums_period() -> void:
	var bob := rigid(disc(), Vector2(0, 200).rotated(0.1))
	bob.can_sleep = false
	var post := fixed(null, Vector2(30, -40))
	post.transform = post.transform.rotated_local(1).scaled_local(Vector2(2, 2))
	await ticks(1)
	join(PinJoint2D.new(), post, bob)
	var half_period := PI * sqrt((200 * 200 + 50) / (GRAVITY * 200))
	await ticks(roundi(half_period / TICK))
	near(bob.position, Vector2(0, 200).rotated(-0.1), 0.7)


func test_a_pins_motor_turns_b_until_its_limit() -> void:
	var arm := floating(box(Vector2(100, 10)), Vector2(50, 0))
	var pin := PinJoint2D.new()
	pin.motor_enabled = true
	pin.motor_target_velocity = 2
	pin.angular_limit_enabled = true
	pin.angular_limit_lower = -0.25
	pin.angular_limit_upper = 1
	join(pin, fixed(null), arm)
	await ticks(16)
	near(arm.angular_velocity, 2.0, 0.01)
	await ticks(32)
	near(arm.position, Vector2(50, 0).rotated(1), 0.5)
	pin.motor_target_velocity = -8
	await ticks(32)
	near(arm.rotation, -0.25, 0.01)


func test_a_soft_pin_sags_as_godots_does() -> void:
	var bob := rigid(disc())
	var pin := PinJoint2D.new()
	pin.softness = 4
	join(pin, fixed(null), bob)
	await ticks(128)
	# At rest, Godot's rule is that the softness times the impulse is 0.2 of the error for each step.
	near(bob.position.y, 4 * GRAVITY * TICK * TICK / 0.2, 0.1)


func test_a_groove_lets_a_body_slide_to_its_end_and_turn() -> void:
	var bead := rigid(disc(), Vector2(0, 20).rotated(-0.5))
	bead.angular_velocity = 3
	var groove := GrooveJoint2D.new()
	groove.rotation = -0.5
	groove.length = 200
	groove.initial_offset = 20
	join(groove, fixed(null), bead)
	await ticks(16)
	near(bead.linear_velocity, Vector2(0, GRAVITY * cos(0.5) / 4).rotated(-0.5), 0.5)
	await ticks(64)
	near(bead.position, Vector2(0, 200).rotated(-0.5), 0.5)
	near(bead.angular_velocity, 3.0, 0.01)


func test_a_spring_stretches_by_hookes_law_and_is_damped_as_godots_is() -> void:
	var springs := [DampedSpringJoint2D.new(), DampedSpringJoint2D.new()]
	var hung := rigid(disc(), Vector2(0, 50))
	var coasting := floating(disc(), Vector2(900, 50), Vector2(0, 100))
	hung.can_sleep = false
	springs[0].stiffness = 40
	springs[0].rest_length = 80
	springs[1].stiffness = 0
	springs[1].damping = 0.125
	join(springs[0], fixed(null), hung)
	join(springs[1], fixed(null), coasting, Vector2(900, 0))
	await ticks(64)
	# GodotPhysics2D damps by eight times the figure.
	near(coasting.linear_velocity.y, 100 * exp(-1), 0.5)
	await ticks(128)
	near(hung.position.y, 80 + GRAVITY / 40, 3.5)


func test_joined_bodies_collide_only_if_asked_and_part_when_the_joint_is_freed() -> void:
	var bodies := [floating(disc()), floating(disc(), Vector2(10, 0))]
	var spring := DampedSpringJoint2D.new()
	spring.stiffness = 0
	join(spring, bodies[0], bodies[1])
	await ticks(8)
	near(bodies[1].position.x, 10.0)
	spring.disable_collision = false
	await ticks(32)
	check(bodies[0].position.distance_to(bodies[1].position) > 19)
	var dropped := rigid(disc(), Vector2(900, 0))
	var pin := join(PinJoint2D.new(), fixed(null), dropped, Vector2(900, 0))
	await ticks(64)
	near(dropped.position.y, 0.0, 0.3)
	pin.free()
	await ticks(32)
	check(dropped.position.y > 100)
