extends "res://tests/planar_case.gd"


func query(shape: Shape2D, at: Vector2, motion := Vector2.ZERO) -> PhysicsShapeQueryParameters2D:
	var result := PhysicsShapeQueryParameters2D.new()
	result.shape = shape
	result.transform.origin = at
	result.motion = motion
	return result


func test_a_ray_keeps_to_its_mask_exclusions_and_inside_rule() -> void:
	var bodies := [fixed(disc(), Vector2(100, 0)), fixed(disc(), Vector2(200, 0)), area(disc(), Vector2(50, 0))]
	bodies[1].collision_layer = 2
	var cast := RayCast2D.new()
	cast.target_position = Vector2(300, 0)
	cast.collision_mask = 3
	add_child(cast)
	await ticks(2)
	equal(cast.get_collider(), bodies[0])
	near(cast.get_collision_point(), Vector2(90, 0))
	near(cast.get_collision_normal(), Vector2.LEFT)
	var asked := PhysicsRayQueryParameters2D.create(Vector2.ZERO, Vector2(300, 0), 3, [bodies[0].get_rid()])
	equal(space().intersect_ray(asked).collider, bodies[1])
	asked.collide_with_areas = true
	equal(space().intersect_ray(asked).collider, bodies[2])
	asked.from = Vector2(50, 0)
	equal(space().intersect_ray(asked).collider, bodies[1])
	asked.hit_from_inside = true
	equal([space().intersect_ray(asked).collider, space().intersect_ray(asked).normal], [bodies[2], Vector2.ZERO])


func test_queries_see_a_one_way_shape_from_every_side() -> void:
	var platform := ledge()
	await ticks(1)
	near(ray(Vector2(0, 100), Vector2(0, -100)).position.y, 10.0)
	equal(at_point(Vector2(0, 8)), [platform])
	near(space().cast_motion(query(disc(), Vector2(0, 120), Vector2(0, -200)))[0], 0.5, 0.005)


func test_a_shape_cast_stops_where_it_touches() -> void:
	var wall := fixed(box(Vector2(20, 400)), Vector2(100, 0))
	wall.constant_linear_velocity = Vector2(0, 7)
	var cast := ShapeCast2D.new()
	cast.shape = disc()
	cast.target_position = Vector2(160, 0)
	add_child(cast)
	await ticks(2)
	near(cast.get_closest_collision_safe_fraction(), 0.5, 0.005)
	equal([cast.get_collision_count(), cast.get_collider(0)], [1, wall])
	near(cast.get_collision_point(0), Vector2(90, 0), 0.01)
	near(space().get_rest_info(query(disc(), Vector2(85, 0))).linear_velocity, Vector2(0, 7))


func test_shape_queries_take_in_the_margin_and_the_motion() -> void:
	fixed(disc(), Vector2(100, 0))
	await ticks(1)
	var points := space().collide_shape(query(disc(), Vector2(84, 0)))
	near(points[0], Vector2(94, 0))
	near(points[1], Vector2(90, 0))
	var apart := query(disc(), Vector2(75, 0))
	equal(space().intersect_shape(apart).size(), 0)
	apart.margin = 6
	equal(space().intersect_shape(apart).size(), 1)
	for shape in [disc(), segment(Vector2(0, -20), Vector2(0, 20))]:
		var passing := query(shape, Vector2.ZERO, Vector2(300, 0))
		equal(space().intersect_shape(passing).size(), 1)
		check(not (space().collide_shape(passing).is_empty() or space().get_rest_info(passing).is_empty()))


func test_a_point_is_in_one_canvas_layer() -> void:
	var layer := CanvasLayer.new()
	add_child(layer)
	var bodies := [fixed(disc()), fixed(disc())]
	bodies[1].reparent(layer)
	await ticks(1)
	equal([at_point(Vector2.ZERO), at_point(Vector2.ZERO, layer.get_instance_id())], [[bodies[0]], [bodies[1]]])
	equal(at_point(Vector2(11, 0)), [])


func test_a_viewport_picks_only_what_is_pickable() -> void:
	var zones := [area(disc(), Vector2(50, 50)), area(disc(), Vector2(50, 50))]
	zones[1].input_pickable = false
	var picked := []
	for zone in zones:
		zone.input_event.connect(func(_viewport: Node, _event: RefCounted, _shape: int) -> void: picked.append(zone))
	get_viewport().physics_object_picking = true
	get_viewport().notification(NOTIFICATION_VP_MOUSE_ENTER)
	await ticks(1)
	var click := InputEventMouseButton.new()
	click.position = Vector2(50, 50)
	click.button_index = MOUSE_BUTTON_LEFT
	click.pressed = true
	get_viewport().push_input(click)
	await ticks(2)
	equal(picked, [zones[0]])


func test_a_glancing_cast_overlaps_at_its_unsafe_share() -> void:
	fixed(disc(50), Vector2(900, 600))
	await ticks(1)
	var start := Vector2(500, 659.9)
	var shares := space().cast_motion(query(disc(), start, Vector2(500, 0)))
	var count_at := func(share: float) -> int:
		return space().intersect_shape(query(disc(), start + Vector2(500 * share, 0))).size()
	equal(Array(shares).map(count_at), [0, 1])
