extends "res://tests/case.gd"


func top_at(x: float, z: float) -> float:
	return ray(Vector3(x, 50, z), Vector3(x, -50, z)).get("position", Vector3.INF).y


func solids() -> Array:
	var hull := ConvexPolygonShape3D.new()
	hull.points = range(8).map(
		func(corner: int) -> Vector3: return AABB(-Vector3.ONE / 2, Vector3.ONE).get_endpoint(corner)
	)
	# Each with the height of its top. A capsule's and a cylinder's height is the whole, 2 m by default.
	return [[ball(), 0.5], [box(), 0.5], [CapsuleShape3D.new(), 1.0], [CylinderShape3D.new(), 1.0], [hull, 0.5]]


func terrain(heights: Array, width: int) -> HeightMapShape3D:
	var shape := HeightMapShape3D.new()
	shape.map_width = width
	shape.map_depth = heights.size() / width
	shape.map_data = heights
	return shape


func test_each_solid_rests_on_each_floor() -> void:
	var flat := []
	flat.resize(15 * 15)
	flat.fill(0.0)
	var bodies := []
	var floors := [WorldBoundaryShape3D.new(), sheet(), terrain(flat, 15)]
	for level in floors.size():
		fixed(floors[level], Vector3(0, level * 10, 0))
		var x := -4.2
		for solid in solids():
			bodies.append([rigid(solid[0], Vector3(x, level * 10 + 1.2, 0.3)), level * 10 + solid[1]])
			x += 2
	await ticks(40)
	for entry in bodies:
		near(entry[0].position.y, entry[1], 0.002)


func test_scale_stretches_every_solid() -> void:
	var x := 0.0
	for factors in [Vector3(3, 3, 3), Vector3(1, 3, 2), Vector3(-2, 3, 2)]:
		for solid in solids():
			x += 10
			var body := StaticBody3D.new()
			body.scale = factors
			place(body, solid[0], Vector3(x, 0, 0))
			near(top_at(x, 0), solid[1] * 3)
			var side := ray(Vector3(x, 0, 9), Vector3(x, 0, 0))
			near(side.position.z, factors.z / 2)


func test_a_scaled_rigid_body_keeps_its_scale() -> void:
	ground()
	var body := RigidBody3D.new()
	body.scale = Vector3(2, 4, 2)
	rigid(box(), Vector3(0, 2.2, 0), body)
	await ticks(32)
	near(body.position.y, 2)
	near(body.scale, Vector3(2, 4, 2))


func test_a_turned_shape_in_a_stretched_body_is_sheared() -> void:
	var body := StaticBody3D.new()
	body.scale = Vector3(1, 2, 1)
	attach(body, box()).rotation.z = PI / 4
	add_child(body)
	near(top_at(0, 0), sqrt(2))
	near(top_at(0.5, 0), sqrt(2) - 1)


func test_a_height_map_has_godots_layout_and_diagonal() -> void:
	# The first cell is split from (1, 0) to (0, 1), so its raised first corner does not lift its middle.
	var body := fixed(terrain([4.0, 0.0, 1.0, 0.0, 0.0, 2.0], 3))
	near(top_at(-0.5, 0), 0)
	near(top_at(-0.75, -0.25), 2)
	near(top_at(0.999, 0.499), 2, 0.01)
	body.scale = Vector3(2, 3, 2)
	await ticks(2)
	near(top_at(-1.5, -0.5), 6)


func test_a_height_that_is_not_a_number_is_a_hole() -> void:
	fixed(terrain([NAN, 0.0, 0.0, 0.0, 0.0, 0.0], 3))
	equal(top_at(-0.75, -0.25), INF)
	near(top_at(0.5, 0), 0)


func test_a_mesh_has_a_clockwise_front_and_may_have_a_back() -> void:
	var both := sheet()
	both.backface_collision = true
	fixed(sheet())
	fixed(both, Vector3(50, 0, 0))
	var passes := floating(ball(), Vector3(0, -2, 0), Vector3(0, 4, 0))
	var stops := floating(ball(), Vector3(50, -2, 0), Vector3(0, 4, 0))
	check(ray(Vector3(3, -1, 4), Vector3(3, 1, 4)).is_empty())
	equal(ray(Vector3(3, 1, 4), Vector3(3, -1, 4)).face_index, 1)
	var query := PhysicsRayQueryParameters3D.create(Vector3(53, -1, 4), Vector3(53, 1, 4))
	near(space().intersect_ray(query).normal, Vector3.DOWN)
	query.hit_back_faces = false
	check(space().intersect_ray(query).is_empty())
	await ticks(64)
	check(passes.position.y > 1)
	near(stops.position.y, -0.5)


func test_planes_share_a_body_with_other_shapes() -> void:
	var slope := WorldBoundaryShape3D.new()
	slope.plane = Plane(Vector3(0, 1, 1).normalized(), sqrt(0.5))
	var body := fixed(box(), Vector3(0, 2, 0))
	attach(body, slope, Vector3(0, -3, 0))
	near(top_at(0, 0), 2.5)
	near(top_at(4, 1), -1)
	equal(ray(Vector3(4, 9, 0), Vector3(4, -9, 0)).shape, 1)
	body.position.y = 3
	await ticks(2)
	near(top_at(4, 1), 0)


func test_shapes_can_be_changed_disabled_and_removed() -> void:
	var shape := box()
	var body := fixed(shape)
	var second := attach(body, ball(), Vector3(5, 0, 0))
	var load := rigid(ball(), Vector3(5, 1, 0))
	shape.size.y = 4
	near(top_at(0, 0), 2)
	await ticks(64)
	check(load.sleeping)
	second.disabled = true
	await ticks(32)
	check(load.position.y < 0)
	second.disabled = false
	body.get_child(0).free()
	equal(top_at(0, 0), INF)
	equal(ray(Vector3(5, 9, 0), Vector3(5, 0, 0)).shape, 0)


func test_flat_and_empty_shapes_are_accepted() -> void:
	var flat := ConvexPolygonShape3D.new()
	flat.points = [Vector3(-1, 0, -1), Vector3(1, 0, -1), Vector3(0, 0, 1)]
	fixed(flat)
	fixed(box(Vector3(1, 0, 1)), Vector3(5, 0, 0))
	fixed(ConvexPolygonShape3D.new())
	fixed(ConcavePolygonShape3D.new())
	var bare := rigid(null, Vector3(0, 0.1, 0))
	near(top_at(0, 0), 0, 0.002)
	near(top_at(5, 0), 0)
	await ticks(64)
	near(bare.position.y, 0.1 - GRAVITY / 2)


func test_a_separation_ray_holds_up_a_rigid_body() -> void:
	ground()
	var body := rigid(ball(0.2), Vector3(0, 1.2, 0))
	body.lock_rotation = true
	attach(body, SeparationRayShape3D.new()).rotation.x = PI / 2
	await ticks(48)
	near(body.position.y, 1, 0.005)
