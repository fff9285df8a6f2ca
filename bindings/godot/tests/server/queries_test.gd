extends "res://tests/case.gd"


func probe(shape: Shape3D, at: Vector3, motion := Vector3.ZERO) -> PhysicsShapeQueryParameters3D:
	var query := PhysicsShapeQueryParameters3D.new()
	query.shape = shape
	query.transform.origin = at
	query.motion = motion
	return query


func test_rays_obey_their_filters() -> void:
	var region := area(box(), Vector3(2, 0, 0))
	var first := fixed(box(), Vector3(4, 0, 0))
	var second := floating(ball(), Vector3(6, 0, 0))
	second.collision_layer = 2
	var query := PhysicsRayQueryParameters3D.create(Vector3.ZERO, Vector3(9, 0, 0))
	var hit := space().intersect_ray(query)
	equal([hit.collider, hit.rid, hit.shape, hit.face_index], [first, first.get_rid(), 0, -1])
	near(hit.position, Vector3(3.5, 0, 0))
	near(hit.normal, Vector3.LEFT)
	query.exclude = [first.get_rid()]
	equal(space().intersect_ray(query).collider, second)
	query.collision_mask = 1
	check(space().intersect_ray(query).is_empty())
	query.collide_with_areas = true
	equal(space().intersect_ray(query).collider, region)


func test_a_ray_from_inside() -> void:
	fixed(box())
	var query := PhysicsRayQueryParameters3D.create(Vector3(0.1, 0, 0), Vector3(9, 0, 0))
	check(space().intersect_ray(query).is_empty())
	query.hit_from_inside = true
	var hit := space().intersect_ray(query)
	equal([hit.position, hit.normal], [Vector3(0.1, 0, 0), Vector3.ZERO])


func test_points_and_overlaps_list_each_shape_once() -> void:
	var body := fixed(box())
	attach(body, ball(), Vector3(0.5, 0, 0))
	fixed(sheet(4, 8))
	var point := PhysicsPointQueryParameters3D.new()
	point.position = Vector3(0.8, 0, 0)
	equal(
		space().intersect_point(point).map(func(hit: Dictionary) -> Array: return [hit.collider, hit.shape]),
		[[body, 1]]
	)
	equal(space().intersect_shape(probe(ball(1), Vector3(0, 0.1, 0))).size(), 3)
	equal(space().intersect_shape(probe(ball(1), Vector3(0, 0.1, 0)), 2).size(), 2)
	var query := probe(ball(), Vector3(-0.3, 1.1, 0))
	equal(space().intersect_shape(query).size(), 0)
	query.margin = 0.15
	equal(space().intersect_shape(query).size(), 1)


func test_cast_motion_ignores_what_it_starts_in() -> void:
	fixed(box())
	fixed(box(), Vector3(5, 0, 0))
	var fractions := space().cast_motion(probe(ball(), Vector3(-0.2, 0, 0), Vector3(10, 0, 0)))
	near(fractions[0], 0.42, 0.005)
	near(fractions[1], 0.42, 0.005)
	check(fractions[0] < fractions[1])
	equal(Array(space().cast_motion(probe(ball(), Vector3(0, 2, 0), Vector3(10, 0, 0)))), [1.0, 1.0])


func test_contact_points_and_rest_info() -> void:
	var body := floating(box(), Vector3.ZERO, Vector3(1, 0, 0))
	body.angular_velocity = Vector3(0, 0, 4)
	var query := probe(ball(), Vector3(0, 0.9, 0))
	var points := space().collide_shape(query)
	near(points[0], Vector3(0, 0.4, 0))
	near(points[1], Vector3(0, 0.5, 0))
	var rest := space().get_rest_info(query)
	near(rest.normal, Vector3.UP)
	near(rest.linear_velocity, Vector3(-1, 0, 0))
	equal(rest.collider_id, body.get_instance_id())


func test_cast_nodes_and_the_spring_arm() -> void:
	var base := ground()
	var nodes := [RayCast3D.new(), ShapeCast3D.new(), SpringArm3D.new()]
	nodes[0].target_position = Vector3(0, -10, 0)
	nodes[1].target_position = Vector3(0, -10, 0)
	nodes[1].shape = box()
	nodes[2].shape = ball()
	nodes[2].spring_length = 10
	nodes[2].rotation.x = PI / 2
	for node in nodes:
		node.position = Vector3(70, 3, -40)
		add_child(node)
	await ticks(2)
	equal([nodes[0].get_collider(), nodes[1].get_collider(0)], [base, base])
	near(nodes[0].get_collision_point(), Vector3(70, 0, -40))
	near(nodes[1].get_closest_collision_safe_fraction(), 0.25, 0.005)
	near(nodes[1].get_collision_normal(0), Vector3.UP)
	near(nodes[2].get_hit_length(), 2.5, 0.05)
