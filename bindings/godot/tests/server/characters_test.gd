extends "res://tests/case.gd"


func character(shape: Shape3D, at: Vector3) -> CharacterBody3D:
	return place(CharacterBody3D.new(), shape, at)


## Moves as Godot's template does. Returns the number of ticks that ended off the floor or on a wall.
func walk(body: CharacterBody3D, velocity: Vector3, count: int) -> int:
	var stumbles := 0
	for _tick in count:
		var fall := 0.0 if body.is_on_floor() else body.velocity.y - GRAVITY * TICK
		body.velocity = Vector3(velocity.x, fall, velocity.z)
		body.move_and_slide()
		stumbles += int(not body.is_on_floor() or body.is_on_wall())
		await ticks(1)
	return stumbles


func test_it_crosses_triangles_and_tiles_without_catching() -> void:
	fixed(sheet(20, 20))
	for tile in 36:
		fixed(box(Vector3(2, 1, 2)), Vector3(100 + tile % 6 * 2, -0.5, floori(tile / 6.0) * 2))
	for start in [Vector3(0, 1.1, 0), Vector3(100, 1.1, 0)]:
		for shape in [CapsuleShape3D.new(), CylinderShape3D.new(), box(Vector3(1, 2, 1))]:
			var body := character(shape, start)
			await walk(body, Vector3.ZERO, 16)
			equal(await walk(body, Vector3(4, 0, 2), 128), 0)
			near(body.position, start + Vector3(8, -0.1, 4), 0.005)
			body.free()


func test_it_slides_along_a_wall_and_stops_in_a_corner() -> void:
	ground()
	var wall := fixed(box(Vector3(1, 4, 20)), Vector3(2, 2, 0))
	fixed(box(Vector3(20, 4, 1)), Vector3(0, 2, 5))
	for shape in [CapsuleShape3D.new(), CylinderShape3D.new(), box(Vector3(1, 2, 1))]:
		var body := character(shape, Vector3(0, 1, 0))
		await walk(body, Vector3(3, 0, 3), 64)
		near(body.position, Vector3(1, 1, 3), 0.01)
		check(body.is_on_floor() and body.is_on_wall())
		near(body.get_wall_normal(), Vector3.LEFT)
		await walk(body, Vector3(3, 0, 3), 64)
		# Godot's own sliding gives up the last step into a corner.
		near(body.position, Vector3(1, 1, 4), 3 * TICK)
		body.add_collision_exception_with(wall)
		await walk(body, Vector3(3, 0, 0), 64)
		near(body.position.x, 4, 0.01)
		body.free()


func test_it_stands_on_a_gentle_slope_and_slides_down_a_steep_one() -> void:
	for degrees in [30, 60]:
		var slope := StaticBody3D.new()
		slope.rotation_degrees.z = degrees
		place(slope, box(Vector3(40, 1, 4)), Vector3(0, 0, degrees))
		var body := character(CapsuleShape3D.new(), Vector3(0, 3, degrees))
		await walk(body, Vector3.ZERO, 48)
		var before := body.position
		await walk(body, Vector3.ZERO, 32)
		equal(body.is_on_floor(), degrees == 30)
		equal(body.position.distance_to(before) < 0.002, degrees == 30)
		if degrees == 30:
			equal(await walk(body, Vector3(3, 0, 0), 32) + await walk(body, Vector3(-3, 0, 0), 64), 0)
			near(body.get_floor_angle(), PI / 6)


func test_it_rides_a_platform() -> void:
	var platform := place(AnimatableBody3D.new(), box(Vector3(4, 1, 4)), Vector3(0, -0.5, 0))
	var body := character(CapsuleShape3D.new(), Vector3(0, 1, 0))
	await walk(body, Vector3.ZERO, 4)
	for tick in 64:
		platform.position = Vector3(2, 1, 0) * (tick + 1) * TICK - Vector3(0, 0.5, 0)
		await walk(body, Vector3.ZERO, 1)
	near(body.get_platform_velocity(), Vector3(2, 1, 0))
	await walk(body, Vector3.ZERO, 4)
	near(body.position, Vector3(2, 2, 0), 0.005)


func on_a_ray(at: Vector3, slides: bool) -> CharacterBody3D:
	var body := character(ball(0.3), at)
	var leg := SeparationRayShape3D.new()
	leg.slide_on_slope = slides
	attach(body, leg).rotation.x = PI / 2
	return body


func test_a_separation_ray_climbs_a_step() -> void:
	ground()
	fixed(box(Vector3(10, 0.6, 4)), Vector3(6, 0, 0))
	var body := on_a_ray(Vector3(0, 1, 0), false)
	await walk(body, Vector3(3, 0, 0), 64)
	near(body.position, Vector3(3, 1.3, 0), 0.005)
	check(body.is_on_floor())


func test_a_separation_ray_slides_on_a_slope_only_if_asked() -> void:
	var slope := StaticBody3D.new()
	slope.rotation_degrees.z = 60
	place(slope, box(Vector3(40, 1, 9)), Vector3.ZERO)
	for slides in [false, true]:
		var body := on_a_ray(Vector3(0, 2.1, int(slides)), slides)
		await walk(body, Vector3.ZERO, 64)
		equal(body.position.x < -0.5, slides)


func test_motion_tests_describe_the_hit_and_heed_exclusions() -> void:
	var wall := fixed(ball(0.1), Vector3(3, 9, 0))
	attach(wall, box(), Vector3(0, -9, 0))
	var body := character(ball(), Vector3.ZERO)
	check(not body.test_move(body.transform, Vector3(1.9, 0, 0)))
	check(body.test_move(body.transform, Vector3(2.1, 0, 0)))
	var parameters := PhysicsTestMotionParameters3D.new()
	parameters.motion = Vector3(4, 0, 0)
	check(PhysicsServer3D.body_test_motion(body.get_rid(), parameters))
	parameters.exclude_objects = [wall.get_instance_id()]
	check(not PhysicsServer3D.body_test_motion(body.get_rid(), parameters))
	var hit := body.move_and_collide(Vector3(4, 0, 0))
	equal([hit.get_collider(), hit.get_collider_shape_index()], [wall, 1])
	near(hit.get_position(), Vector3(2.5, 0, 0))
	near(hit.get_normal(), Vector3.LEFT)
	near(hit.get_remainder(), Vector3(2, 0, 0), 0.02)


func test_it_is_eased_out_of_an_overlap() -> void:
	ground()
	var body := character(CapsuleShape3D.new(), Vector3(0, 0.7, 0))
	await walk(body, Vector3.ZERO, 8)
	near(body.position, Vector3(0, 1, 0), 0.002)


func test_it_jumps_up_through_a_one_sided_floor() -> void:
	fixed(sheet(), Vector3(0, 1, 0))
	var body := character(ball(), Vector3.ZERO)
	body.velocity.y = 7
	await walk(body, Vector3.ZERO, 96)
	near(body.position.y, 1.5, 0.002)
