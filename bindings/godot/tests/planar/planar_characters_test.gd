extends "res://tests/planar_case.gd"


func character(at: Vector2, shape: Shape2D = box()) -> CharacterBody2D:
	return place(CharacterBody2D.new(), shape, at)


func walk(body: CharacterBody2D, speed: float, count: int) -> void:
	for _tick in count:
		body.velocity = Vector2(speed, body.velocity.y + GRAVITY * TICK)
		body.move_and_slide()
		await ticks(1)


func test_it_lands_walks_and_stops_at_a_wall() -> void:
	ground()
	var wall := fixed(box(Vector2(20, 400)), Vector2(310, 0))
	var body := character(Vector2(0, -60))
	await walk(body, 256, 64)
	check(body.is_on_floor() and not body.is_on_wall())
	near(body.position, Vector2(256, -10), 0.2)
	await walk(body, 256, 32)
	check(body.is_on_floor() and body.is_on_wall())
	near(body.position, Vector2(290, -10), 0.2)
	near(body.get_wall_normal(), Vector2.LEFT)
	check(
		range(body.get_slide_collision_count()).any(
			func(it: int) -> bool: return body.get_slide_collision(it).get_collider() == wall
		)
	)


func test_it_climbs_a_gentle_slope_and_not_a_steep_one() -> void:
	var corners := [Vector2(-100, 0), Vector2(0, 0), Vector2(200, -100), Vector2(250, -300)]
	fixed(lines([0, 1, 1, 2, 2, 3].map(func(index: int) -> Vector2: return corners[index])))
	var body := character(Vector2(-50, -11), disc())
	await walk(body, 200, 4)
	for _tick in 128:
		await walk(body, 200, 1)
		check(body.is_on_floor())
	near(body.position, corners[2], 15)
	near(body.get_floor_angle(), atan(0.5), 0.01)


func test_a_test_move_tells_what_is_in_the_way_and_moves_nothing() -> void:
	var wall := fixed(box(Vector2(20, 400)), Vector2(100, 0))
	var body := character(Vector2.ZERO, disc())
	await ticks(1)
	var hit := KinematicCollision2D.new()
	check(body.test_move(body.transform, Vector2(160, 0), hit))
	near(hit.get_travel(), Vector2(80, 0), 0.7)
	near(hit.get_position(), Vector2(90, 0), 0.01)
	equal([hit.get_collider(), body.position], [wall, Vector2.ZERO])
	check(not body.test_move(body.transform, Vector2(70, 0)))
	body.add_collision_exception_with(wall)
	check(not body.test_move(body.transform, Vector2(160, 0)))


func test_it_rides_a_platform() -> void:
	var platform := ledge(AnimatableBody2D.new())
	var body := character(Vector2(0, -11))
	await walk(body, 0, 8)
	for _tick in 32:
		platform.position += Vector2(2, -2)
		await walk(body, 0, 1)
	await walk(body, 0, 2)
	near(body.position, Vector2(64, -74), 0.3)


func test_it_passes_a_one_way_shape_from_below_and_from_the_side() -> void:
	ledge()
	var body := character(Vector2(0, 60))
	body.velocity.y = -500
	await walk(body, 0, 64)
	check(body.is_on_floor())
	near(body.position.y, -10.0, 0.2)
	check(not body.test_move(Transform2D(0, Vector2(-150, 5)), Vector2(300, 0)))
	# A game drops a character through by moving it past the margin.
	body.position.y += 2
	await walk(body, 0, 32)
	check(body.position.y > 60)


func test_a_separation_ray_holds_it_up_and_lifts_it_onto_a_step() -> void:
	ground()
	fixed(box(Vector2(400, 24)), Vector2(300, 0))
	var body := character(Vector2(0, -40))
	var leg := SeparationRayShape2D.new()
	leg.length = 30
	attach(body, leg)
	await walk(body, 0, 32)
	near(body.position.y, -30.0, 0.3)
	await walk(body, 200, 64)
	check(body.is_on_floor())
	near(body.position, Vector2(200, -42), 1)
