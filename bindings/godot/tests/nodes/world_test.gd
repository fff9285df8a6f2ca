extends "res://tests/extras_case.gd"


func stepped_world() -> CaromWorld3D:
	var world := new_world()
	world.get_space().manual_stepping = true
	return world


func shoot(world: CaromWorld3D, at: Vector3, velocity: Vector3, bounce := 1.0) -> CaromProjectile3D:
	var projectile := new_projectile(bounce)
	projectile.gravity_scale = 0
	return throw(projectile, at, velocity, world)


func test_the_chosen_engine_is_active() -> void:
	var is_carom: bool = ProjectSettings.get_setting("physics/3d/physics_engine") == "Carom"
	equal(PhysicsServer3D.get_class() == "CaromPhysicsServer3D", is_carom)
	if not is_carom:
		equal(CaromSpace.of(self), null)
		expect_message("use a CaromWorld3D")


func test_elastic_projectile_keeps_its_height_on_the_scenes_floor() -> void:
	var floor_body := ground()
	var projectile := throw(new_projectile(1), Vector3(0, 0.6, 0), Vector3.ZERO, new_world())
	var bounces := heard(projectile.bounced)
	await ticks(160)
	var fall := sqrt(2 * 0.5 / GRAVITY)
	equal([bounces.size(), bounces[3].body, bounces[3].other], [4, projectile, floor_body])
	near(bounces[3].tick * TICK + bounces[3].time, 7 * fall, 0.0001)
	near(bounces[3].speed, GRAVITY * fall)
	equal(ray(Vector3.UP, Vector3.DOWN).collider, floor_body)


func test_every_kind_of_scenery_stops_a_projectile() -> void:
	var hull := ConvexPolygonShape3D.new()
	hull.points = box().get_debug_mesh().surface_get_arrays(0)[Mesh.ARRAY_VERTEX]
	var heights := HeightMapShape3D.new()
	heights.map_data = PackedFloat32Array([0.5, 0.5, 0.5, 0.5])
	var capsule := CapsuleShape3D.new()
	capsule.height = 1.5
	var tops := {}
	for pair in [[box(), 0.5], [ball(), 0.5], [capsule, 0.75], [CylinderShape3D.new(), 1], [hull, 0.5], [sheet(1), 0]]:
		tops[fixed(pair[0], Vector3(tops.size() * 4, 0, 0))] = pair[1] * 2
	tops[fixed(heights, Vector3(-4, 0, 0))] = 1
	for body in tops:
		body.scale = Vector3.ONE * 2
	var csg := CSGBox3D.new()
	csg.use_collision = true
	csg.position.x = -8
	add_child(csg)
	tops[csg] = 0.5
	var grid := GridMap.new()
	grid.mesh_library = MeshLibrary.new()
	grid.mesh_library.create_item(0)
	grid.mesh_library.set_item_shapes(0, [box(), Transform3D(Basis(), Vector3(-1, 0, -1))])
	grid.set_cell_item(Vector3i.ZERO, 0)
	grid.position.x = -12
	add_child(grid)
	tops[grid] = 1.5
	var plane := fixed(WorldBoundaryShape3D.new(), Vector3(-30, -5, 0))
	tops[plane] = -5
	var beside := stepped_world().get_space()
	var probe := new_projectile()
	for node in tops:
		var from := Transform3D(Basis(), Vector3(node.position.x, 5, 0))
		var hit := beside.preview(probe, from, Vector3.DOWN * 20, Vector3.ZERO, 1, 1).get_events()[0]
		equal(hit.other, node)
		near(hit.position.y, tops[node])
	probe.free()
	await ticks(1)


func test_layers_disabled_shapes_and_materials_are_copied() -> void:
	fixed(box(), Vector3(1, 0, 0)).collision_layer = 2
	fixed(box(), Vector3(2, 0, 0)).get_child(0).disabled = true
	fixed(box(), Vector3(3, 0, 0)).collision_layer = 4
	fixed(box(), Vector3(4, 0, 0)).physics_material_override = material(0.25, 0)
	var world := CaromWorld3D.new()
	world.level_mask = 3
	add_child(world)
	equal(world.get_level().get_keys().size(), 2)
	var projectile := shoot(world, Vector3.ZERO, Vector3(256, 0, 0), 0.5)
	projectile.collision_mask = 5
	world.get_space().step()
	near(projectile.linear_velocity.x, -192.0, 0.01)


func test_reloading_takes_in_a_changed_map() -> void:
	var world := stepped_world()
	var wall := fixed(box(), Vector3(2, 0, 0))
	check(world.reload_level())
	var projectile := shoot(world, Vector3.ZERO, Vector3(128, 0, 0))
	var bounces := heard(projectile.bounced)
	world.get_space().step()
	equal(bounces[0].other, wall)
	world.level_file = "res://missing.level"
	equal(world.reload_level(), false)
	expect_message("cannot read res://missing.level")
	equal(world.get_level().get_keys().size(), 1)


func test_a_proxy_bats_a_projectile_with_its_nodes_speed() -> void:
	var bat := place(CharacterBody3D.new(), box(), Vector3(-1, 0, 0))
	bat.add_to_group("carom_proxies")
	var projectile := shoot(new_world(), Vector3.ZERO, Vector3.ZERO)
	var bounces := heard(projectile.bounced)
	for _tick in 12:
		bat.position.x += 4 * TICK
		await ticks(1)
	near(projectile.linear_velocity.x, 8.0)
	equal(bounces[0].other, bat)


func test_a_proxy_follows_its_nodes_shapes_and_life() -> void:
	var world := stepped_world()
	var beside := world.get_space()
	var walker := place(CharacterBody3D.new(), box(), Vector3(3, 0, 0))
	world.follow(walker)
	var probe := new_projectile()
	var hits := func() -> Array:
		return beside.preview(probe, Transform3D(), Vector3(90, 0, 0), Vector3.ZERO, 0.1).get_events()
	near(hits.call()[0].position.x, 2.5)
	walker.get_child(0).shape.size.x = 2
	beside.step()
	near(hits.call()[0].position.x, 2.0)
	var snapshot := beside.snapshot()
	world.unfollow(walker)
	equal(hits.call().size(), 0)
	world.follow(walker)
	walker.free()
	beside.step()
	beside.restore(snapshot)
	equal([hits.call().size(), beside.get_unclaimed_keys().size()], [0, 0])
	probe.free()


func test_an_impact_pushes_a_followed_rigid_body() -> void:
	var crate := floating(box(), Vector3(2, 0, 0))
	crate.mass = 9
	crate.add_to_group("carom_proxies")
	var projectile := shoot(new_world(), Vector3.ZERO, Vector3(20, 0, 0), 0.5)
	await projectile.bounced
	await ticks(2)
	near(crate.linear_velocity.x, 1.5 * 20 * 1 / (1 + 9), 0.01)


func test_a_projectile_takes_a_fuse_and_leaves_its_thrower() -> void:
	var thrower := place(CharacterBody3D.new(), box(), Vector3.ZERO)
	thrower.add_to_group("carom_proxies")
	var wall := fixed(box(Vector3(1, 9, 9)), Vector3(3, 0, 0))
	var world := new_world()
	var projectile := new_projectile()
	var own := CaromBody.of(projectile)
	own.thrower = thrower
	own.sticky = true
	own.fuse = 0.3
	var sticks := heard(projectile.stuck)
	throw(projectile, Vector3.ZERO, Vector3(24, 0, 0), world)
	projectile.fuse_ended.connect(func(_event: RefCounted) -> void: projectile.queue_free())
	var end: CaromEvent = await own.fuse_ended
	equal(sticks[0].other, wall)
	near(end.position, Vector3(2.4, -GRAVITY * 0.01 / 2, 0))
	world.remove_child(projectile)
	world.free()
	await ticks(1)


func test_a_projectile_is_drawn_on_its_path_and_rests_when_paused() -> void:
	var world := new_world()
	var projectile := shoot(world, Vector3.ZERO, Vector3(64, 0, 0))
	await ticks(3)
	near(projectile.get_physics_transform().origin.x, 3.0)
	near(projectile.position.x, 2 + Engine.get_physics_interpolation_fraction())
	world.get_space().manual_stepping = true
	await ticks(2)
	near(projectile.position.x, 3.0)
	projectile.position = Vector3(0, 7, 0)
	projectile.apply_impulse(Vector3(0, 0, 64))
	world.get_space().step()
	near(projectile.position, Vector3(1, 7, 1))


func test_projectiles_roll_back() -> void:
	ground()
	var walker := place(CharacterBody3D.new(), box(), Vector3(3, 0.5, 0))
	var world := stepped_world()
	world.follow(walker)
	var beside := world.get_space()
	var projectile := throw(new_projectile(), Vector3.UP, Vector3(6, 0, 0), world)
	equal(CaromSpace.of(projectile), beside)
	advance(beside, 5)
	var snapshot := beside.snapshot()
	var then := projectile.position
	var hashes := []
	for _pass in 2:
		for _tick in 50:
			walker.position.x -= 0.01
			beside.step()
		hashes.append(beside.get_hash())
		walker.position.x = 3
		beside.restore(snapshot)
		equal(projectile.position, then)
	equal(hashes[0], hashes[1])


func test_bad_projectiles_are_refused() -> void:
	var lost := new_projectile()
	add_child(lost)
	expect_message("no CaromWorld3D above")
	lost.mass = 0
	lost.bounce = 7
	lost.linear_velocity = Vector3(NAN, 0, 0)
	expect_message("Carom:", 3)
	equal([lost.mass, lost.bounce, lost.linear_velocity], [1.0, 0.5, Vector3.ZERO])
	await ticks(2)


func test_a_trajectory_draws_the_preview() -> void:
	ground()
	var world := new_world()
	var template := new_projectile()
	var scene := PackedScene.new()
	scene.pack(template)
	template.free()
	var line := CaromTrajectory3D.new()
	line.world = world
	line.projectile_scene = scene
	line.position = Vector3(0, 0.1, 5)
	line.velocity = Vector3(10, GRAVITY, 0)
	line.max_impacts = 1
	line.marker_radius = 0
	add_child(line)
	await ticks(1)
	near(line.get_preview().end_position, Vector3(20, 0.1, 5))
	var drawn := line.get_mesh_instance().global_transform * line.get_mesh_instance().mesh.get_aabb()
	near(drawn.end, Vector3(20, 0.1 + GRAVITY / 2, 5), 0.03)
	near(drawn.position, line.position, 0.03)
	line.projectile_scene = null
	equal(line.refresh(), null)
	equal(line.get_mesh_instance().mesh.get_surface_count(), 0)
