extends "res://tests/extras_case.gd"


func test_space_stands_still_until_it_is_stepped() -> void:
	equal(PhysicsServer3D.get_class(), "CaromPhysicsServer3D")
	var stepped := by_hand()
	var body := rigid(ball(), Vector3(0, 100, 0))
	await ticks(3)
	equal(body.position.y, 100.0)
	advance(stepped, 64)
	near(body.position.y, 100 - GRAVITY / 2)
	stepped.step(0.5)
	near(body.linear_velocity.y, -1.5 * GRAVITY)
	equal(stepped.get_tick(), 65)
	stepped.manual_stepping = false
	await ticks(2)
	equal(stepped.get_tick(), 67)


func test_steps_by_hand_give_the_bits_of_godots_own() -> void:
	var other := elsewhere()
	for machine in [self, other]:
		machine.ground()
		machine.throw(new_grenade(0.6, box(Vector3(0.2, 0.3, 0.4))), Vector3(0, 1, 0), Vector3(3, 0, 1))
	var stepped: CaromSpace = other.by_hand()
	await ticks(90)
	advance(stepped, 90)
	equal(stepped.get_hash(), CaromSpace.of(self).get_hash())


func test_a_step_sees_nodes_that_have_just_moved_and_signals_at_once() -> void:
	var stepped := by_hand()
	var zone := area(box(), Vector3(5, 0, 0))
	var entered := heard(zone.body_entered)
	var walker := place(CharacterBody3D.new(), ball(0.2), Vector3.ZERO)
	stepped.step()
	walker.position.x = 5
	stepped.step()
	equal(entered, [walker])


func test_stepping_from_a_physics_callback_is_refused() -> void:
	var stepped := by_hand()
	rigid(ball())
	area(box()).body_entered.connect(func(_body: Node) -> void: stepped.step())
	stepped.step()
	expect_message("defer it")
	equal(stepped.get_tick(), 1)


func test_keys_make_the_order_of_creation_irrelevant() -> void:
	var hashes := []
	for order in [[0, 1, 2, 3], [3, 1, 0, 2]]:
		var machine := elsewhere()
		var stepped: CaromSpace = machine.by_hand()
		machine.ground().name = "Ground"
		var crates := {}
		for index in order:
			crates[index] = machine.rigid(box(), Vector3(index * 0.3, 0.6 + index * 1.1, 0))
			crates[index].name = "Crate%d" % index
		for index in order.filter(func(it: int) -> bool: return it > 1):
			var joint := PinJoint3D.new()
			joint.name = "Pin%d" % index
			joint.position = Vector3(index * 0.3, index * 1.1, 0)
			joint.node_a = crates[index].get_path()
			joint.node_b = crates[index - 1].get_path()
			machine.add_child(joint)
		stepped.assign_keys(machine)
		equal(stepped.get_key(crates[2]), CaromSpace.key_of_name("Crate2"))
		equal(stepped.find_body(CaromSpace.key_of_name("Crate3")), crates[3])
		advance(stepped, 100)
		hashes.append([stepped.get_hash(), stepped.get_level_hash()])
	equal(hashes[0], hashes[1])


func test_key_of_a_name_is_its_fnv_1a() -> void:
	# The published value for "a" is 0xaf63dc4c8601ec8c.
	equal(CaromSpace.key_of_name("a"), (1 << 61) + 0x0F63DC4C8601EC8C)


func test_a_key_that_is_taken_is_refused() -> void:
	var stepped := by_hand()
	var first := throw(keyed(new_grenade(), 7), Vector3.ZERO)
	var second := throw(keyed(new_grenade(), 8), Vector3.ONE, Vector3.RIGHT)
	CaromBody.of(second).key = 7
	expect_message("no other body")
	equal([CaromBody.of(second).key, stepped.get_key(second)], [8, 8])
	CaromBody.of(second).key = 9
	equal(CaromBody.of(second).get_current_key(), 9)
	var third := throw(keyed(new_grenade(), 7), Vector3.UP * 5)
	expect_message("another body has")
	stepped.step()
	check(third.position.y < 5 and second.position.x > 1)
	equal(stepped.find_body(7), first)


func test_null_and_freed_things_are_refused() -> void:
	var stepped := by_hand()
	equal(CaromSpace.of(null), null)
	equal(CaromBody.of(null), null)
	equal(stepped.restore(null), false)
	equal(stepped.add_level(null), false)
	equal(stepped.preview(null, Transform3D(), Vector3.ZERO), null)
	expect_message("is null", 5)
	stepped.step(NAN)
	expect_message("zero or more seconds")
	var rid := PhysicsServer3D.space_create()
	var gone := CaromSpace.from_rid(rid)
	PhysicsServer3D.free_rid(rid)
	gone.step()
	equal(gone.snapshot(), null)
	expect_message("names no 3D space", 2)


func test_a_recording_replays_in_the_command() -> void:
	var stepped := by_hand()
	ground()
	stepped.start_recording()
	throw(new_grenade(), Vector3.UP, Vector3(3, 0, 0))
	advance(stepped, 50)
	FileAccess.open(scratch_path("throw.rec"), FileAccess.WRITE).store_buffer(stepped.stop_recording())
	check(stepped.get_hash() in carom(["replay", scratch_path("throw.rec")]))


func test_any_number_of_threads_gives_the_same_bits() -> void:
	var fill := func(machine: Node) -> void:
		machine.ground()
		for index in 300:
			var at := Vector3(index % 10, 0.5 + floorf(index / 100.0), floori(index / 10.0) % 10)
			machine.rigid(box() if index % 3 else ball(), at).angular_velocity = Vector3(sin(index), 1, 0)
	check_threads_agree(elsewhere, fill)


func test_a_count_of_threads_that_is_out_of_range_is_refused() -> void:
	var usual: int = ProjectSettings.get_setting(THREADS)
	for threads: int in [-1, 65]:
		ProjectSettings.set_setting(THREADS, threads)
		var rid := PhysicsServer3D.space_create()
		expect_message("physics/carom/threads is %d" % threads)
		CaromSpace.from_rid(rid).step()
		equal(CaromSpace.from_rid(rid).get_tick(), 1)
		PhysicsServer3D.free_rid(rid)
	ProjectSettings.set_setting(THREADS, usual)
