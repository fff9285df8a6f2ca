extends "res://tests/planar_case.gd"


func test_bodies_and_areas_are_signalled_as_they_come_and_go() -> void:
	var zone := area(box(Vector2(100, 100)))
	var signals := [zone.body_entered, zone.body_exited, zone.area_entered, zone.area_exited].map(heard)
	var post := fixed(segment(Vector2(0, 40), Vector2(0, 90)))
	var body := floating(disc(), Vector2(-100, 0), Vector2(320, 0))
	var other := area(disc(), Vector2(0, -55))
	var hidden := Area2D.new()
	hidden.monitorable = false
	place(hidden, disc(), Vector2.ZERO)
	floating(disc(), Vector2(0, -30)).collision_layer = 2
	await ticks(20)
	equal(signals, [[post, body], [], [other], []])
	other.position.y = -65
	await ticks(20)
	equal(signals, [[post, body], [body], [other], [other]])


func test_lines_have_no_inside_and_a_boundary_has_no_bottom() -> void:
	var corners := [Vector2(-99, -99), Vector2(99, -99), Vector2(0, 99)]
	var fence := area(lines([0, 1, 1, 2, 2, 0].map(func(index: int) -> Vector2: return corners[index])))
	var pit := area(WorldBoundaryShape2D.new(), Vector2(0, 500))
	var bodies := [Vector2.ZERO, Vector2(0, -99), Vector2(9000, 9000)].map(
		func(at: Vector2) -> RigidBody2D: return floating(disc(), at)
	)
	await ticks(3)
	equal([fence.get_overlapping_bodies(), pit.get_overlapping_bodies()], [[bodies[1]], [bodies[2]]])


func test_overrides_follow_their_modes_and_priorities() -> void:
	var zones := [area(disc(9000)), area(disc(9000))]
	zones[0].gravity_space_override = Area2D.SPACE_OVERRIDE_COMBINE_REPLACE
	zones[0].gravity_direction = Vector2.LEFT
	zones[0].gravity = 100
	zones[1].gravity_space_override = Area2D.SPACE_OVERRIDE_COMBINE
	zones[1].gravity_point = true
	zones[1].gravity_point_center = Vector2(0, -400)
	zones[1].gravity_point_unit_distance = 200
	zones[1].gravity = 800
	zones[1].priority = 1
	zones[1].linear_damp_space_override = Area2D.SPACE_OVERRIDE_REPLACE
	zones[1].linear_damp = 3
	var body := floating(disc())
	body.linear_damp_mode = RigidBody2D.DAMP_MODE_COMBINE
	await ticks(2)
	body.gravity_scale = 1
	await ticks(1)
	near(body.get_gravity(), Vector2(-100, -200), 0.1)
	near(PhysicsServer2D.body_get_direct_state(body.get_rid()).total_linear_damp, 3.0)


func test_a_changed_override_acts_in_the_next_step() -> void:
	var zone := area(disc(9000))
	zone.gravity_direction = Vector2.LEFT
	zone.gravity = 640
	var body := rigid(disc())
	await ticks(2)
	zone.gravity_space_override = Area2D.SPACE_OVERRIDE_REPLACE
	await ticks(1)
	zone.gravity_space_override = Area2D.SPACE_OVERRIDE_DISABLED
	near(body.linear_velocity, Vector2(-10, 2 * GRAVITY * TICK))
	await ticks(1)
	near(body.linear_velocity, Vector2(-10, 3 * GRAVITY * TICK))
