extends "res://tests/extras_case.gd"


class Rocket:
	extends RigidBody3D

	func _integrate_forces(state: PhysicsDirectBodyState3D) -> void:
		state.apply_central_force(Vector3(3, 0, 0))
		state.linear_velocity.z += 0.01


func heap(machine: Node3D) -> Array:
	machine.fixed(WorldBoundaryShape3D.new())
	var crates := []
	for index in 5:
		crates.append(keyed(machine.rigid(box(), Vector3(index * 0.2, 0.6 + index * 1.1, 0)), index))
	return crates


func test_nodes_follow_a_restore_and_the_replay_has_the_same_bits() -> void:
	var stepped := by_hand()
	var crates := heap(self)
	advance(stepped, 20)
	var snapshot := stepped.snapshot()
	var before := [crates[4].transform, crates[4].linear_velocity, stepped.get_hash()]
	advance(stepped, 80)
	var after := stepped.get_hash()
	check(after != before[2])
	check(stepped.restore(snapshot))
	equal([crates[4].transform, crates[4].linear_velocity, stepped.get_hash()], before)
	equal([stepped.get_tick(), snapshot.get_tick(), snapshot.has_key(4), snapshot.has_key(5)], [20, 20, true, false])
	await ticks(2)
	advance(stepped, 80)
	equal(stepped.get_hash(), after)


func test_a_running_space_replays_with_integrate_forces() -> void:
	var running := CaromSpace.of(self)
	rigid(ball(), Vector3.ZERO, Rocket.new())
	await ticks(5)
	var snapshot := running.snapshot()
	await ticks(10)
	var after := running.get_hash()
	running.restore(snapshot)
	await ticks(10)
	equal(running.get_hash(), after)


func test_edits_since_the_snapshot_are_undone_and_can_be_made_again() -> void:
	var stepped := by_hand()
	ground()
	var body := rigid(box(), Vector3(0, 2, 0))
	var snapshot := stepped.snapshot()
	var hashes := []
	for _pass in 2:
		advance(stepped, 10)
		body.gravity_scale = 3
		body.constant_force = Vector3.RIGHT
		body.collision_mask = 0
		CaromBody.of(body).linear_drag = 0.5
		advance(stepped, 40)
		check(body.position.y < -1)
		hashes.append(stepped.get_hash())
		stepped.restore(snapshot)
	equal(hashes[0], hashes[1])


func test_bodies_that_scripts_move_follow_a_restore() -> void:
	var stepped := by_hand()
	var nodes := [CharacterBody3D.new(), AnimatableBody3D.new(), StaticBody3D.new()]
	for index in 3:
		place(nodes[index], box(), Vector3(0, index * 3, 0))
	stepped.step()
	var snapshot := stepped.snapshot()
	for node in nodes:
		node.position.x = 2
	stepped.step()
	equal(nodes.map(func(it: Node3D) -> float: return it.position.x), [2.0, 2.0, 2.0])
	stepped.restore(snapshot)
	stepped.step()
	for index in 3:
		equal(nodes[index].position.x, 0.0)
		equal(ray(Vector3(0, index * 3, 5), Vector3(0, index * 3, 0)).get("collider"), nodes[index])


func test_areas_and_contact_monitors_signal_the_difference() -> void:
	var stepped := by_hand()
	var floor_body := ground()
	var zone := area(box(Vector3(4, 1, 4)), Vector3(0, 0.6, 0))
	var body := rigid(ball(), Vector3(0, 3, 0))
	body.contact_monitor = true
	body.max_contacts_reported = 4
	var high := stepped.snapshot()
	advance(stepped, 100)
	var low := stepped.snapshot()
	var left := heard(zone.body_exited)
	stepped.restore(high)
	equal([left, body.get_colliding_bodies().size(), body.sleeping], [[body], 0, false])
	stepped.restore(low)
	check(zone.overlaps_body(body) and body.sleeping)
	check(floor_body in body.get_colliding_bodies())


func test_a_body_made_since_vanishes_and_returns() -> void:
	var stepped := by_hand()
	var early := stepped.snapshot()
	var body := throw(new_grenade(), Vector3(0, 9, 0))
	advance(stepped, 8)
	var late := stepped.snapshot()
	var height := body.position.y
	var vanished := heard(stepped.body_vanished)
	var returned := heard(stepped.body_returned)
	stepped.restore(early)
	var crate := rigid(box(), Vector3(5, 0, 0))
	advance(stepped, 8)
	equal([vanished, body.position.y, stepped.get_key(body)], [[body], height, -1])
	check(ray(Vector3(0, 20, 0), Vector3.ZERO).is_empty())
	stepped.restore(late)
	equal([vanished, returned], [[body, crate], [body]])
	stepped.put_back(crate)
	advance(stepped, 8)
	near(body.position.y, 9 - GRAVITY / 32)
	near(crate.position.y, -GRAVITY / 32)


func test_a_body_freed_since_goes_on_until_a_node_takes_it_over() -> void:
	var stepped := by_hand()
	ground()
	var body := throw(keyed(new_grenade(), 5), Vector3.UP, Vector3(4, 0, 0))
	advance(stepped, 5)
	var snapshot := stepped.snapshot()
	var then := body.position
	advance(stepped, 60)
	var after := stepped.get_hash()
	body.free()
	var keys := heard(stepped.body_unclaimed)
	stepped.restore(snapshot)
	advance(stepped, 60)
	equal([keys, stepped.get_hash()], [[5], after])
	stepped.remove_unclaimed(5)
	equal(stepped.get_unclaimed_keys(), PackedInt64Array())
	stepped.body_unclaimed.connect(func(key: int) -> void: add_child(keyed(new_grenade(), key)))
	stepped.restore(snapshot)
	equal(stepped.find_body(5).position, then)
	advance(stepped, 60)
	equal(stepped.get_hash(), after)


func test_a_body_that_was_reparented_or_reshaped_keeps_its_node() -> void:
	var stepped := by_hand()
	var body := floating(box(), Vector3.ZERO, Vector3.RIGHT)
	var snapshot := stepped.snapshot()
	advance(stepped, 64)
	body.reparent(fixed(null))
	body.get_child(0).shape = box(Vector3(1, 4, 1))
	stepped.restore(snapshot)
	equal([body.position, stepped.get_unclaimed_keys().size()], [Vector3.ZERO, 0])
	near(ray(Vector3(0, 9, 0), Vector3.ZERO).position.y, 2.0)


func test_joints_survive_a_restore_and_follow_their_nodes() -> void:
	var stepped := by_hand()
	var bob := rigid(ball(0.1), Vector3(1, 0, 0))
	var joint := PinJoint3D.new()
	joint.node_a = bob.get_path()
	add_child(joint)
	advance(stepped, 5)
	var snapshot := stepped.snapshot()
	advance(stepped, 64)
	var after := stepped.get_hash()
	stepped.restore(snapshot)
	advance(stepped, 64)
	equal(stepped.get_hash(), after)
	near(bob.position.length(), 1.0, 0.01)
	joint.free()
	stepped.restore(snapshot)
	advance(stepped, 64)
	check(bob.position.length() > 4)


func test_a_portable_snapshot_brings_another_machine_to_the_same_bits() -> void:
	var client := elsewhere()
	var theirs: CaromSpace = client.by_hand()
	var ours := by_hand()
	var crates := heap(self)
	var copies := heap(client)
	var odd := new_grenade()
	attach(odd, box(Vector3.ONE * 0.2), Vector3(0.2, 0, 0))
	var twin := odd.duplicate()
	throw(keyed(odd, 50), Vector3(4, 2, 0), Vector3(-6, 0, 0))
	advance(ours, 30)
	var bytes := ours.save_portable()
	equal(theirs.restore_portable(bytes), false)
	expect_message("shape")
	theirs.offer_shapes(twin)
	theirs.body_unclaimed.connect(func(key: int) -> void: client.add_child(keyed(twin, key)))
	check(theirs.restore_portable(bytes))
	equal([copies[3].transform, twin.transform], [crates[3].transform, odd.transform])
	advance(ours, 60)
	advance(theirs, 60)
	equal(theirs.get_hash(), ours.get_hash())


func test_body_records_replace_only_their_bodies() -> void:
	var stepped := by_hand()
	var first := floating(ball(), Vector3.ZERO, Vector3.RIGHT)
	var second := floating(ball(), Vector3(0, 5, 0), Vector3.RIGHT)
	var bytes := stepped.save_bodies([first])
	advance(stepped, 64)
	check(stepped.restore_bodies(bytes))
	near(first.position.x, 0.0)
	near(second.position.x, 1.0)


func test_bad_bytes_change_nothing() -> void:
	var stepped := by_hand()
	heap(self)
	var bytes := stepped.save_portable()
	advance(stepped, 5)
	var before := stepped.get_hash()
	bytes[30] ^= 1
	for bad in [bytes, bytes.slice(0, 20), PackedByteArray()]:
		equal(stepped.restore_portable(bad), false)
	expect_message("restore_portable", 3)
	equal(stepped.get_hash(), before)


func test_any_mix_of_edits_and_restores_leaves_nodes_and_world_in_step() -> void:
	var stepped := by_hand()
	var random := RandomNumberGenerator.new()
	random.seed = 3
	fixed(WorldBoundaryShape3D.new())
	area(box(Vector3(3, 3, 3))).gravity_space_override = Area3D.SPACE_OVERRIDE_COMBINE
	var bodies := []
	var snapshots := [stepped.snapshot()]
	var portables := [stepped.save_portable()]
	for turn in 600:
		var body: RigidBody3D = bodies[random.randi() % bodies.size()] if bodies else null
		match random.randi() % 9 if body != null else 0:
			0:
				bodies.append(rigid([ball(), box()][turn % 2], Vector3(random.randf() * 4, 2, random.randf() * 4)))
				bodies[-1].max_contacts_reported = turn % 3
				CaromBody.of(bodies[-1]).key = turn if turn % 4 < 2 else -1
			1:
				bodies.erase(body)
				body.free()
			2:
				snapshots.append(stepped.snapshot())
				portables.append(stepped.save_portable())
			3:
				check(stepped.restore(snapshots[random.randi() % snapshots.size()]))
			4:
				check(stepped.restore_portable(portables[random.randi() % portables.size()]))
			5:
				body.freeze_mode = (turn % 2) as RigidBody3D.FreezeMode
				body.freeze = not body.freeze
			6:
				var joint := PinJoint3D.new()
				joint.node_a = body.get_path()
				body.add_child(joint)
			_:
				advance(stepped, 3)
		for each in bodies.filter(func(it: Node3D) -> bool: return stepped.get_key(it) != -1):
			equal(stepped.find_body(stepped.get_key(each)), each)
			near(each.position, stepped.sample(each, 1).origin)
