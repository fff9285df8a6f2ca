extends "res://tests/extras_case.gd"

var server: CaromSpace
var client: CaromSpace
var remote: Node3D
var predictor := CaromPredictor.new()


func connect_machines() -> void:
	remote = elsewhere()
	server = remote.by_hand()
	client = by_hand()
	for machine in [self, remote]:
		keyed(machine.ground(), 1)
	check(predictor.start(client))


## The server's throw, and the client's guess at it.
func throw_both(velocity: Vector3, guess: Vector3) -> Array:
	return [
		remote.throw(keyed(new_grenade(), 9), Vector3.UP, velocity), throw(keyed(new_grenade(), 9), Vector3.UP, guess)
	]


func test_a_right_prediction_is_not_corrected() -> void:
	connect_machines()
	throw_both(Vector3(4, 0, 0), Vector3(4, 0, 0))
	var writer := CaromPacketWriter.new()
	advance(client, 6)
	for _tick in 40:
		server.step()
		client.step()
		var packet := writer.write(server)
		equal(predictor.receive(packet), CaromPredictor.RECEIPT_ACCEPTED)
		equal(predictor.receive(packet), CaromPredictor.RECEIPT_REDUNDANT)
		equal(predictor.reconcile().rewound_to, -1)
		writer.acknowledge(predictor.get_acknowledgement())


func test_a_wrong_one_is_brought_to_the_servers_bits_and_heard_once() -> void:
	connect_machines()
	var bodies := throw_both(Vector3(4, 0, 0), Vector3(4.5, 0, 0))
	var bounces := heard(CaromBody.of(bodies[1]).bounced)
	advance(client, 35)
	advance(server, 10)
	predictor.receive(server.save_portable())
	var result := predictor.reconcile()
	equal([result.rewound_to, result.replayed_ticks, result.corrected_keys], [10, 25, PackedInt64Array([9])])
	advance(server, 25)
	equal([client.get_hash(), bodies[1].position], [server.get_hash(), bodies[0].position])
	equal(bounces.size(), 1)


func test_a_bounce_that_did_not_happen_is_cancelled() -> void:
	connect_machines()
	var bodies := throw_both(Vector3(0, 9, 0), Vector3(0, -9, 0))
	var events := heard(client.event_occurred)
	advance(client, 20)
	advance(server, 2)
	predictor.receive(CaromPacketWriter.new().write_bodies(server, [bodies[0]]))
	predictor.reconcile()
	equal(
		events.map(func(it: CaromEvent) -> int: return it.status), [CaromEvent.STATUS_NEW, CaromEvent.STATUS_CANCELLED]
	)
	equal(events[0].id, events[1].id)


func test_the_server_can_add_and_remove_bodies() -> void:
	connect_machines()
	var refused := throw(keyed(new_grenade(), 3), Vector3.UP)
	var real: Node3D = remote.throw(keyed(new_grenade(), 4), Vector3(5, 1, 0), Vector3(2, 0, 0))
	var vanished := heard(client.body_vanished)
	client.body_unclaimed.connect(func(key: int) -> void: add_child(keyed(new_grenade(), key)))
	advance(client, 12)
	advance(server, 4)
	predictor.receive(server.save_portable())
	predictor.reconcile()
	advance(server, 8)
	equal([vanished, client.find_body(4).position], [[refused], real.position])


func test_a_correction_fades_on_screen() -> void:
	connect_machines()
	var bodies := throw_both(Vector3(0, 0, 0), Vector3(3, 0, 0))
	var visual := CaromVisual3D.new()
	bodies[1].add_child(visual)
	advance(client, 16)
	advance(server, 1)
	await ticks(2)
	predictor.receive(server.save_bodies([bodies[0]]))
	predictor.reconcile()
	near(bodies[1].position.x, 0.0)
	var shown := [visual.global_position.x]
	for _frame in 12:
		await ticks(1)
		shown.append(visual.global_position.x)
	near(client.sample(bodies[1], 1).origin.x, 0.0)
	check(shown[1] > 0.7 and shown[5] > 0.2 and shown[5] < 0.6, str(shown))
	near(shown[-1], 0.0)


func test_stale_and_bad_data_are_told_apart() -> void:
	connect_machines()
	throw_both(Vector3.ZERO, Vector3.ZERO)
	server.step()
	advance(client, 70)
	equal(predictor.receive(server.save_portable()), CaromPredictor.RECEIPT_TOO_OLD)
	equal(predictor.receive(PackedByteArray([1, 2, 3])), CaromPredictor.RECEIPT_REFUSED)
	expect_message("receive")
	equal(CaromPredictor.new().start(client), false)
	expect_message("predictor already")
	predictor = CaromPredictor.new()
	check(predictor.start(client))
