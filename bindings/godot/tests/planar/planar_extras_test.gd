extends "res://tests/planar_case.gd"


func by_hand() -> CaromSpace2D:
	var result := CaromSpace2D.of(self)
	result.manual_stepping = true
	return result


func throw(at: Vector2, velocity: Vector2, key := 9) -> RigidBody2D:
	var body := bouncy(new_rigid(disc()), 0.5)
	CaromBody2D.of(body).key = key
	body.linear_velocity = velocity
	return place(body, null, at)


func test_a_bounce_is_signalled_with_its_true_time() -> void:
	var floor_body := ground()
	var body := throw(Vector2(0, -210), Vector2.ZERO)
	var event: CaromEvent2D = await CaromBody2D.of(body).bounced
	var speed := sqrt(2 * GRAVITY * 200)
	near(event.tick * TICK + event.time, speed / GRAVITY, 0.00002)
	near(event.impulse, Vector2.UP * speed * 1.5, 0.1)
	near(event.position, Vector2.ZERO, 0.01)
	equal([event.kind, event.body, event.other, event.segment], [CaromEvent2D.KIND_IMPACT, body, floor_body, -1])
	await ticks(1)


func test_a_space_stepped_by_hand_has_its_path_within_the_tick() -> void:
	var stepped := by_hand()
	for x in [-60, 60]:
		fixed(segment(Vector2(x, -90), Vector2(x, 90)))
	var body := bouncy(floating(disc(), Vector2.ZERO, Vector2(12800, 0)), 1)
	await ticks(2)
	equal(stepped.get_tick(), 0)
	stepped.step()
	equal(stepped.get_events().size(), 2)
	near(stepped.sample(body, 0.25).origin.x, 50.0, 0.01)
	near(stepped.sample(body, 0.75).origin.x, -50.0, 0.01)


func test_nodes_follow_a_restore_and_the_replay_has_the_same_bits() -> void:
	var stepped := by_hand()
	fixed(WorldBoundaryShape2D.new())
	var crates := range(5).map(
		func(index: int) -> RigidBody2D: return rigid(box(), Vector2(index * 6, -12 - index * 22))
	)
	advance(stepped, 20)
	var snapshot := stepped.snapshot()
	var before := [crates[4].transform, crates[4].angular_velocity, stepped.get_hash()]
	advance(stepped, 60)
	var after := stepped.get_hash()
	check(after != before[2] and stepped.restore(snapshot))
	equal([crates[4].transform, crates[4].angular_velocity, stepped.get_hash()], before)
	await ticks(2)
	advance(stepped, 60)
	equal(stepped.get_hash(), after)


func test_keys_make_results_free_of_the_order_of_creation() -> void:
	var hashes := []
	for order in [[0, 1, 2, 3], [3, 1, 0, 2]]:
		var machine := elsewhere()
		var stepped: CaromSpace2D = machine.by_hand()
		machine.ground().name = "Ground"
		for index in order:
			machine.rigid(box(), Vector2(index * 6, -12 - index * 22)).name = str(index)
		stepped.assign_keys(machine)
		advance(stepped, 60)
		equal(stepped.find_body(CaromSpace2D.key_of_name("2")), machine.get_node("2"))
		hashes.append(stepped.get_hash())
	equal(hashes[0], hashes[1])


func test_any_number_of_threads_gives_the_same_bits() -> void:
	var fill := func(machine: Node) -> void:
		machine.ground()
		for index in 400:
			var at := Vector2(index % 100, -0.5 - floorf(index / 100.0)) * 20
			machine.rigid(box() if index % 3 else disc(), at).angular_velocity = sin(index)
	check_threads_agree(elsewhere, fill)


func test_a_wrong_prediction_is_brought_to_the_servers_bits_and_fades() -> void:
	var remote := elsewhere()
	var server: CaromSpace2D = remote.by_hand()
	var client := by_hand()
	for machine in [self, remote]:
		CaromBody2D.of(machine.ground()).key = 1
	var predictor := CaromPredictor2D.new()
	check(predictor.start(client))
	var real: Node2D = remote.throw(Vector2(0, -100), Vector2(400, 0))
	var guess := throw(Vector2(0, -100), Vector2(450, 0))
	var visual := CaromVisual2D.new()
	guess.add_child(visual)
	advance(client, 32)
	advance(server, 10)
	await ticks(2)
	predictor.receive(server.save_portable())
	equal(predictor.reconcile().replayed_ticks, 22)
	advance(server, 22)
	equal([client.get_hash(), guess.position], [server.get_hash(), real.position])
	await ticks(2)
	check(visual.global_position.x > guess.position.x + 10)
	await ticks(16)
	near(visual.global_position, guess.position)
	var writer := CaromPacketWriter2D.new()
	for _tick in 10:
		advance(client, 1)
		advance(server, 1)
		equal(predictor.receive(writer.write(server)), CaromPredictor2D.RECEIPT_ACCEPTED)
		equal(predictor.reconcile().rewound_to, -1)


func test_bytes_of_the_other_dimension_are_refused() -> void:
	check(not by_hand().restore_portable(CaromSpace.of(self).save_portable()))
	expect_message("restore_portable")


func test_a_preview_has_the_bits_of_the_throw_and_an_aim_hits() -> void:
	var stepped := by_hand()
	ground()
	var shell := bouncy(new_rigid(disc()), 0.5)
	var from := Transform2D(0, Vector2(0, -100))
	var velocity := stepped.aim(shell, from, Vector2(400, -10), 800)[0]
	var preview := stepped.preview(shell, from, velocity, 3, 1)
	near(preview.get_events()[0].position, Vector2(400, 0), 0.1)
	shell.linear_velocity = velocity
	shell.angular_velocity = 3
	place(shell, null, from.origin)
	advance(stepped, 64)
	equal(shell.position, preview.get_transforms()[64].origin)


func test_materials_drag_and_fuses_work_in_pixels() -> void:
	var stepped := by_hand()
	CaromBody2D.of(ground()).material = carom_material("ice", 0.3)
	var ball := bouncy(floating(disc(), Vector2(0, -20), Vector2(0, 1000)), 0)
	CaromBody2D.of(ball).material = carom_material("rubber", 0.8)
	stepped.step()
	near(ball.linear_velocity.y, -300.0, 0.1)
	equal(stepped.get_events()[0].other_material, "ice")
	var dart := floating(disc(), Vector2(900, -900), Vector2(5000, 0))
	CaromBody2D.of(dart).quadratic_drag = 0.0002
	CaromBody2D.of(dart).fuse = 0.99
	var ends := heard(CaromBody2D.of(dart).fuse_ended)
	advance(stepped, 64)
	near(ends[0].position.x, 900 + log(1 + 0.99) / 0.0002, 0.1)


func test_each_example_in_the_manual_runs() -> void:
	await run_examples("docs/godot-2d.md", "res://tests/planar_case.gd", elsewhere)
