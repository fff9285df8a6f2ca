extends "res://tests/case.gd"


func test_carom_is_the_active_server() -> void:
	equal(PhysicsServer3D.get_class(), "CaromPhysicsServer3D")


func test_elastic_ball_returns_to_its_height() -> void:
	ground()
	var body := rigid(ball(0.1), Vector3(0, 2.1, 0))
	body.continuous_cd = true
	body.physics_material_override = material(1, 0)
	var bounces := 0
	while bounces < 20:
		var was_falling := body.linear_velocity.y < 0
		await ticks(1)
		bounces += int(was_falling and body.linear_velocity.y > 0)
	var highest := 0.0
	while body.linear_velocity.y > 0:
		await ticks(1)
		highest = maxf(highest, body.position.y - 0.1)
	print("The 20th bounce from 2 m reaches %.5f m" % highest)
	near(highest, 2.0, 0.002)


func test_projectiles_meet_thin_walls_and_each_other() -> void:
	fixed(box(Vector3(0.01, 5, 5)), Vector3(3, 10, 0))
	var shot := floating(ball(0.05), Vector3(0, 10, 0), Vector3(900, 0, 0))
	var left := floating(ball(0.05), Vector3(-1, 0, 0), Vector3(300, 0, 0))
	var right := floating(ball(0.05), Vector3(1, 0, 0), Vector3(-300, 0, 0))
	for body in [shot, left, right]:
		body.continuous_cd = true
		body.physics_material_override = material(0.25, 0)
	await ticks(1)
	near(shot.linear_velocity.x, -225, 0.01)
	near(shot.position.x, 2.945 - 225 * (TICK - 2.945 / 900))
	near(left.linear_velocity.x, -150, 0.01)


func test_time_scale_changes_the_step() -> void:
	var body := rigid(ball())
	Engine.time_scale = 0.25
	await ticks(1)
	var before := body.linear_velocity.y
	await ticks(16)
	near(body.linear_velocity.y - before, -GRAVITY * 4 * TICK)
	Engine.time_scale = 0
	await ticks(2)
	var height := body.position.y
	await ticks(4)
	equal(body.position.y, height)
	Engine.time_scale = 1


func test_an_inactive_server_or_space_stands_still() -> void:
	var body := rigid(ball())
	PhysicsServer3D.set_active(false)
	await ticks(3)
	PhysicsServer3D.set_active(true)
	PhysicsServer3D.space_set_active(get_world_3d().space, false)
	await ticks(3)
	equal(body.position.y, 0.0)


func test_space_parameters_and_monitors() -> void:
	var rid := get_world_3d().space
	PhysicsServer3D.space_set_param(rid, PhysicsServer3D.SPACE_PARAM_SOLVER_ITERATIONS, 12)
	equal(PhysicsServer3D.space_get_param(rid, PhysicsServer3D.SPACE_PARAM_SOLVER_ITERATIONS), 12.0)
	ground()
	for at in [Vector3(0, 0.5, 0), Vector3(0, 1.5, 0), Vector3(5, 0.5, 0)]:
		rigid(box(), at)
	await ticks(4)
	equal(PhysicsServer3D.get_process_info(PhysicsServer3D.INFO_ACTIVE_OBJECTS), 3)
	equal(PhysicsServer3D.get_process_info(PhysicsServer3D.INFO_COLLISION_PAIRS), 3)
	equal(PhysicsServer3D.get_process_info(PhysicsServer3D.INFO_ISLAND_COUNT), 2)


func test_queries_may_come_from_many_threads() -> void:
	ground()
	var state := space()
	var heights := []
	heights.resize(64)
	var ask := func(index: int) -> void:
		var query := PhysicsRayQueryParameters3D.create(Vector3(index, 3, 0), Vector3(index, -3, 0))
		heights[index] = state.intersect_ray(query).position.y
	WorkerThreadPool.wait_for_group_task_completion(WorkerThreadPool.add_group_task(ask, 64))
	check(heights.all(is_zero_approx))


func test_the_step_runs_on_its_own_thread_if_asked() -> void:
	if OS.get_name() != "Linux":
		check(true)
		return
	equal("Carom 3D" in thread_names(), ProjectSettings.get_setting("physics/3d/run_on_separate_thread"))
