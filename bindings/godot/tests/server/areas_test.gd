extends "res://tests/case.gd"


func watch(region: Area3D) -> Array:
	var heard := []
	for entered in [region.body_entered, region.area_entered]:
		entered.connect(func(other: Node) -> void: heard.append(["in", other]))
	for exited in [region.body_exited, region.area_exited]:
		exited.connect(func(other: Node) -> void: heard.append(["out", other]))
	return heard


func pull(mode: Area3D.SpaceOverride, gravity: Vector3, priority: int, at: Vector3) -> void:
	var region := area(box(Vector3.ONE * 50), at)
	region.gravity_space_override = mode
	region.gravity_direction = gravity.normalized()
	region.gravity = gravity.length()
	region.priority = priority


func test_a_body_enters_and_leaves_once_across_two_shapes() -> void:
	var region := area(box())
	attach(region, box(), Vector3(1, 0, 0))
	var heard := watch(region)
	var shapes := []
	region.body_shape_entered.connect(
		func(_rid: RID, _body: Node, theirs: int, own: int) -> void: shapes.append([theirs, own])
	)
	var body := floating(ball(0.01), Vector3(-1, 0, 0), Vector3(8, 0, 0))
	await ticks(32)
	equal(heard, [["in", body], ["out", body]])
	equal(shapes, [[0, 0], [0, 1]])
	near(body.linear_velocity, Vector3(8, 0, 0))


func test_it_sees_every_kind_of_body_in_its_mask() -> void:
	var region := area(ball(5))
	var level := fixed(sheet(20, 4))
	var bodies := [level, place(CharacterBody3D.new(), ball(), Vector3(2, 1, 0)), floating(ball(), Vector3(0, 2, 0))]
	fixed(box(), Vector3(-2, 0, 0)).collision_layer = 2
	await ticks(64)
	equal(region.get_overlapping_bodies().size(), 3)
	check(bodies.all(region.overlaps_body))
	level.position.y = -9
	await ticks(3)
	check(not region.overlaps_body(level))
	level.position.y = 0
	await ticks(3)
	check(region.overlaps_body(level))
	region.collision_mask = 2
	await ticks(2)
	equal(region.get_overlapping_bodies().size(), 1)


func test_areas_see_monitorable_areas() -> void:
	var region := area(ball())
	var heard := watch(region)
	var other := area(box(), Vector3(5, 0, 0))
	area(box()).monitorable = false
	await ticks(2)
	other.position.x = 0.9
	await ticks(3)
	equal(other.get_overlapping_areas(), [region])
	other.monitorable = false
	await ticks(2)
	equal(heard, [["in", other], ["out", other]])


func test_monitoring_can_be_switched_and_bodies_freed() -> void:
	var region := area(ball())
	var body := floating(ball())
	var count := [0]
	region.body_entered.connect(func(_body: Node) -> void: count[0] += 1)
	await ticks(2)
	region.monitoring = false
	await ticks(2)
	region.monitoring = true
	await ticks(2)
	equal(count, [2])
	body.free()
	await ticks(2)
	check(not region.has_overlapping_bodies())


func test_a_plane_is_a_volume_and_a_mesh_a_surface() -> void:
	var below := area(WorldBoundaryShape3D.new(), Vector3(0, -1, 0))
	var surface := area(sheet(), Vector3(300, -1, 0))
	var heard := [watch(below), watch(surface)]
	below.monitorable = false
	surface.monitorable = false
	var body := floating(ball(), Vector3(300, -0.4, 0))
	await ticks(3)
	equal(heard, [[], []])
	body.linear_velocity.y = -8
	await ticks(32)
	equal(heard, [[["in", body]], [["in", body], ["out", body]]])


func test_gravity_overrides_go_by_priority() -> void:
	var down := Vector3.DOWN * GRAVITY
	var cases := {
		Area3D.SPACE_OVERRIDE_DISABLED: Vector3(1, 0, 4) + down,
		Area3D.SPACE_OVERRIDE_COMBINE: Vector3(1, 2, 4) + down,
		Area3D.SPACE_OVERRIDE_COMBINE_REPLACE: Vector3(1, 2, 0),
		Area3D.SPACE_OVERRIDE_REPLACE: Vector3(0, 2, 0),
		Area3D.SPACE_OVERRIDE_REPLACE_COMBINE: Vector3(0, 2, 4) + down,
	}
	for mode in cases:
		var at := Vector3(mode * 100, 0, 0)
		pull(mode, Vector3(0, 2, 0), 2, at)
		pull(Area3D.SPACE_OVERRIDE_COMBINE, Vector3(1, 0, 0), 3, at)
		pull(Area3D.SPACE_OVERRIDE_COMBINE, Vector3(0, 0, 4), 1, at)
		var body := rigid(ball(), at)
		await ticks(2)
		var before := body.linear_velocity
		await ticks(8)
		near((body.linear_velocity - before) * 8, cases[mode])


func test_point_gravity_holds_an_orbit_and_lets_a_body_sleep() -> void:
	var region := area(ball(50))
	region.gravity_space_override = Area3D.SPACE_OVERRIDE_REPLACE
	region.gravity_point = true
	region.gravity_point_center = Vector3.ZERO
	region.gravity_point_unit_distance = 5
	region.gravity = 8
	fixed(ball(5))
	var lander := rigid(box(), Vector3(0, 5.5, 0))
	var walker := place(CharacterBody3D.new(), ball(), Vector3(0, -10, 0))
	var moon := rigid(ball(), Vector3(10, 0, 0))
	await ticks(2)
	moon.linear_velocity = Vector3(0, 0, sqrt(2.0 * 10))
	await ticks(192)
	near(moon.position.length(), 10, 0.05)
	check(lander.sleeping)
	near(walker.get_gravity(), Vector3(0, 2, 0))


func test_damping_overrides_end_with_the_area() -> void:
	var region := area(ball(50))
	region.linear_damp_space_override = Area3D.SPACE_OVERRIDE_REPLACE
	region.linear_damp = 2
	region.angular_damp_space_override = Area3D.SPACE_OVERRIDE_COMBINE
	region.angular_damp = 3
	var body := place(RigidBody3D.new(), ball(), Vector3.ZERO)
	await ticks(2)
	var state := PhysicsServer3D.body_get_direct_state(body.get_rid())
	near(state.total_angular_damp, 3.1)
	body.linear_velocity.x = 1
	await ticks(32)
	near(body.linear_velocity.x, exp(-1), 0.01)
	region.free()
	await ticks(2)
	near(state.total_linear_damp, 0.1)


func test_the_spaces_own_gravity_can_change() -> void:
	var body := rigid(ball())
	PhysicsServer3D.area_set_param(get_world_3d().space, PhysicsServer3D.AREA_PARAM_GRAVITY_VECTOR, Vector3.LEFT)
	await ticks(64)
	near(body.linear_velocity, Vector3.LEFT * GRAVITY)


func test_a_row_of_areas_sees_what_passes() -> void:
	var row := range(12).map(func(index: int) -> Area3D: return area(ball(0.2), Vector3(index, 0, 0)))
	row[3].collision_layer = 0
	var heard: Array = row.map(watch)
	await ticks(2)
	var passers := [floating(ball(0.1), Vector3(-1, 0, 0), Vector3(16, 0, 0)), fixed(ball(0.1)), area(ball(0.1))]
	passers[1].position.x = -3
	passers[2].position.x = -6
	for _tick in 80:
		passers[1].position.x += 0.25
		passers[2].position.x += 0.25
		await ticks(1)
	var expected := []
	for passer in passers:
		expected.append_array([["in", passer], ["out", passer]])
	for each in heard:
		equal(each, expected)
