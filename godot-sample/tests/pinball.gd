extends "res://tests/scripted.gd"
## Plays the pinball table with scripted input. With `-- FILE.png` it takes the manual's picture instead.

const Game := preload("res://pinball/pinball.gd")

var _game: Game = preload("res://pinball/pinball.tscn").instantiate()


func _initialize() -> void:
	root.add_child(_game)
	await _ticks(20)
	if OS.get_cmdline_user_args().is_empty():
		_check(PhysicsServer2D.get_class() == "CaromPhysicsServer2D", "Carom is the engine")
		await _launch_and_rewind()
		await _flip()
		await _play_to_the_end()
		if not _has_failed:
			print("The pinball table passed")
	else:
		await _take_picture(OS.get_cmdline_user_args()[0])
	quit(int(_has_failed))


func _launch_and_rewind() -> void:
	await _hold("plunge", 50)
	await _ticks(20)
	_check(_game.ball.position.y < 250, "the plunger sends the ball out of its lane")
	var tick := _game.space.get_tick()
	var seen := {}
	for _tick in 120:
		seen[_game.space.get_tick()] = [_game.space.get_hash(), _game.score]
		await _ticks(1)
	var end := [_game.space.get_tick(), _game.space.get_hash(), _game.score]
	await _hold("rewind", 55)
	_check(_game.space.get_tick() < tick + 15, "the rewind goes back")
	while _game.space.get_tick() < end[0]:
		_check(seen[_game.space.get_tick()] == [_game.space.get_hash(), _game.score], "the replay is the same")
		await _ticks(1)


func _flip() -> void:
	for side in 2:
		_game.ball.serve(Vector2([165, 245][side], 595))
		await _ticks(10)
		await _hold(["flip_left", "flip_right"][side], 10)
		_check(_game.ball.position.y < 520, "a flipper sends the ball up the table")
	var before := _game.score
	_game.ball.serve(Vector2(165, 60))
	await _ticks(40)
	_check(_game.score >= before + Game.LANE_POINTS + 100, "a lane and a bumper score")


## The ball must stay on the table, and never be caught anywhere.
func _play_to_the_end() -> void:
	for _round in 200:
		if _game.balls_left == 0:
			return
		var at := _game.ball.position
		_check(at.x > 9 and at.x < 431 and at.y > 9 or at.y > Game.Table.SIZE.y, "the ball is within the rim")
		await _hold("plunge", 45 if at.x > Game.Table.LANE else 0)
		await _ticks(30)
	_check(false, "the game ends")


func _take_picture(path: String) -> void:
	await _hold("plunge", 50)
	for _tick in 3000:
		var at := _game.ball.position
		for side in 2:
			var is_near := at.y > 585 and absf(at.x - [160, 250][side]) < 40
			(Input.action_press if is_near else Input.action_release).call(["flip_left", "flip_right"][side])
		if at.x > Game.Table.LANE and at.y > 600:
			await _hold("plunge", 45)
			await _ticks(10)
		var score := _game.score
		await _ticks(1)
		if score > 500 and _game.score == score + 100:
			break
	await _ticks(5)
	await RenderingServer.frame_post_draw
	root.get_texture().get_image().save_png(path)
