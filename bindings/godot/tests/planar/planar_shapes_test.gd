extends "res://tests/planar_case.gd"


func capsule(radius: float, height: float) -> CapsuleShape2D:
	var shape := CapsuleShape2D.new()
	shape.radius = radius
	shape.height = height
	return shape


func polygon(points: PackedVector2Array) -> ConvexPolygonShape2D:
	var shape := ConvexPolygonShape2D.new()
	shape.points = points
	return shape


## Each is 30 pixels from its origin to its top and to its bottom.
func tall_shapes() -> Array:
	var corners := [Vector2(-20, -30), Vector2(20, -30), Vector2(40, 30), Vector2(-40, 30)]
	var ends := [0, 1, 1, 2, 2, 3, 3, 0].map(func(index: int) -> Vector2: return corners[index])
	return [disc(30), box(Vector2(40, 60)), capsule(10, 60), polygon(corners), lines(ends)]


func test_each_shape_takes_any_scale() -> void:
	for shape in tall_shapes():
		for factor in [Vector2.ONE, Vector2(2, 2), Vector2(0.5, 3), Vector2(1, -2), Vector2(-1, 1)]:
			var body := fixed(shape)
			body.scale = factor
			await ticks(1)
			var hit := ray(Vector2(0, -500), Vector2.ZERO)
			near(hit.position, Vector2(0, -30 * absf(factor.y)), 0.01)
			body.free()


func test_each_shape_rests_on_each_kind_of_floor() -> void:
	var floors := [WorldBoundaryShape2D.new(), polygon([Vector2(-900, 0), Vector2(900, 0), Vector2(0, 90)])]
	for floor_shape in floors + [segment(Vector2(-900, 0), Vector2(900, 0))]:
		var bodies := [fixed(floor_shape)]
		for shape in tall_shapes().slice(0, 5 if floor_shape in floors else 4):
			bodies.append(rigid(shape, Vector2(100 * bodies.size(), -40)))
			bodies[-1].lock_rotation = true
		await ticks(40)
		for body in bodies.slice(1):
			near(body.position.y, -30.0, 0.6)
		bodies.map(func(body: Node) -> void: body.free())


func test_a_world_boundary_has_its_normal_and_distance() -> void:
	var boundary := WorldBoundaryShape2D.new()
	boundary.normal = Vector2(-0.6, -0.8)
	boundary.distance = -100
	fixed(boundary, Vector2(0, 25))
	await ticks(1)
	var hit := ray(Vector2.ZERO, Vector2(0, 900))
	near(hit.position, Vector2(0, 150), 0.01)
	near(hit.normal, boundary.normal)


func test_a_box_slides_over_the_joints_of_a_concave_shape() -> void:
	var ends := range(80).map(func(index: int) -> Vector2: return Vector2(ceilf(index / 2.0) * 16, 0))
	var shape := lines(ends + [Vector2(0, -300), Vector2(50, -300)])
	fixed(shape).physics_material_override = material(0, 0)
	var slider := rigid(box(), Vector2(20, -10))
	slider.linear_velocity.x = 400
	await ticks(64)
	near(slider.linear_velocity, Vector2(400, 0), 0.5)
	near(slider.rotation, 0.0, 0.01)
	near(ray(Vector2(9, -200), Vector2(9, -900)).normal, Vector2.DOWN)


func test_shapes_can_be_changed_disabled_and_told_apart() -> void:
	var body := fixed(disc())
	var second := attach(body, box(), Vector2(100, 0))
	second.shape.size = Vector2(20, 80)
	await ticks(1)
	var hit := ray(Vector2(100, -500), Vector2(100, 0))
	equal([hit.collider, hit.shape], [body, 1])
	near(hit.position.y, -40.0)
	second.disabled = true
	await ticks(1)
	equal(ray(Vector2(100, -500), Vector2(100, 0)), {})


func test_two_shapes_collide_outside_any_space() -> void:
	var at := func(x: float) -> Transform2D: return Transform2D(0, Vector2(x, 0))
	var points := disc().collide_and_get_contacts(at.call(0), disc(), at.call(16))
	equal(points.size(), 2)
	near(points[0], Vector2(10, 0))
	near(points[1], Vector2(6, 0))
	check(not disc().collide(at.call(0), box(), at.call(21)))
	check(disc().collide_with_motion(at.call(0), Vector2(50, 0), box(), at.call(100), Vector2(-40, 0)))
	check(not disc().collide_with_motion(at.call(0), Vector2(50, 0), box(), at.call(100), Vector2(-20, 0)))
	points = WorldBoundaryShape2D.new().collide_and_get_contacts(at.call(0), disc(), at.call(7))
	near(points[0], Vector2(7, 0))
	near(points[1], Vector2(7, 10))
	var upright := segment(Vector2(0, -9), Vector2(0, 9))
	check(upright.collide(at.call(0), segment(Vector2(-9, 0), Vector2(9, 0)), at.call(5)))


func test_a_tile_map_holds_bodies_and_names_its_cells() -> void:
	var tiles := TileSet.new()
	tiles.add_physics_layer()
	var source := TileSetAtlasSource.new()
	source.texture = ImageTexture.create_from_image(Image.create(16, 16, false, Image.FORMAT_L8))
	source.create_tile(Vector2i.ZERO)
	tiles.add_source(source, 0)
	var tile := source.get_tile_data(Vector2i.ZERO, 0)
	tile.add_collision_polygon(0)
	tile.set_collision_polygon_points(0, 0, [Vector2(-8, -8), Vector2(8, -8), Vector2(8, 8), Vector2(-8, 8)])
	var layer := TileMapLayer.new()
	layer.tile_set = tiles
	layer.physics_quadrant_size = 1
	for column in 40:
		layer.set_cell(Vector2i(column, 0), 0, Vector2i.ZERO)
	add_child(layer)
	var ball := rigid(disc(), Vector2(20, -30))
	var walker: CharacterBody2D = place(CharacterBody2D.new(), box(), Vector2(100, -11))
	await ticks(2)
	for _tick in 64:
		walker.velocity = Vector2(256, 30)
		walker.move_and_slide()
		check(not walker.is_on_wall())
		await ticks(1)
	near(ball.position.y, -10.0, 0.6)
	near(walker.position, Vector2(356, -10), 0.2)
	equal(layer.get_coords_for_body_rid(ray(Vector2(200, -50), Vector2(200, 50)).rid), Vector2i(12, 0))
