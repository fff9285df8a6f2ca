extends "res://tests/scripted.gd"
## Plays both scenes with scripted input. With `-- FILE.png` it takes the README's picture instead.

const Game := preload("res://range.gd")

var _game: Game
var _blasts: Array[Vector3] = []


func _initialize() -> void:
	change_scene_to_file("res://range.tscn")
	await _enter_scene()
	if not OS.get_cmdline_user_args().is_empty():
		await _take_picture(OS.get_cmdline_user_args()[0])
		quit()
		return
	var engine: String = ProjectSettings.get_setting("physics/3d/physics_engine")
	_check((_game.rewinder != null) == (engine == "Carom"), "the chosen engine is active")
	await _play()
	if _game.rewinder != null:
		await _rewind()
	for _scene in 2:
		var had_world := _game.world != null
		_tap("change_scene")
		await _enter_scene()
		_check((_game.world != null) != had_world, "the scene changes")
		if not had_world:
			await _play()
	if not _has_failed:
		print("The sample on %s passed" % engine)
	quit(int(_has_failed))


func _play() -> void:
	var start := _game.player.position
	var door_start := _game.door.position
	await _hold("walk_forward", 24)
	_check(absf(start.distance_to(_game.player.position) - 2) < 0.2, "the player walks at 5 m/s")
	var crates := _crate_places()
	_aim(-0.4, -0.4, 6)
	await _ticks(2)
	var preview := _game.aim_line.get_preview()
	await _hold("throw", 2)
	await _ticks(160)
	_check(_game.door.position != door_start, "the door moves")
	_check(_blasts.size() == 1, "the grenade goes off")
	_check(_moved(crates) > 0.5, "the blast moves crates")
	_check((preview != null) == (_game.space != null), "there is an aim line where Carom throws")


func _rewind() -> void:
	_tap("change_grenade")
	_aim(1.2, -0.3, 14)
	await _ticks(2)
	var promised := _game.aim_line.get_preview().end_position
	await _hold("throw", 2)
	await _ticks(160)
	_check(_game.is_sticky and _blasts[-1] == promised, "a grenade goes off where the aim line ends")
	await _hold("rewind", 20)
	await _ticks(45)
	_check(_blasts.size() == 3 and _blasts[2] == _blasts[1], "it goes off there again after a rewind")
	await _hold("rewind", 220)
	_check(_game.player.position.z > 10.9, "a whole rewind takes the player back")
	_check(get_nodes_in_group("grenades").is_empty(), "it takes back the throws")


func _take_picture(path: String) -> void:
	RenderingServer.render_loop_enabled = false
	_aim(-0.33, -0.38, 18)
	_tap("change_grenade")
	await _ticks(30)
	await _hold("throw", 2)
	_tap("change_grenade")
	await _ticks(120)
	_aim(0.54, -0.15, 15)
	await _ticks(16)
	await _hold("throw", 2)
	await _ticks(22)
	RenderingServer.render_loop_enabled = true
	await _ticks(3)
	root.get_texture().get_image().save_png(path)


func _enter_scene() -> void:
	await scene_changed
	_game = current_scene
	_blasts.clear()
	_game.exploded.connect(_blasts.append)
	await _ticks(2)


func _aim(yaw: float, pitch: float, speed: float) -> void:
	_game.player.yaw = yaw
	_game.player.pitch = pitch
	_game.player.throw_speed = speed


func _tap(action: String) -> void:
	for is_pressed: bool in [true, false]:
		var event := InputEventKey.new()
		event.physical_keycode = InputMap.action_get_events(action)[0].physical_keycode
		event.pressed = is_pressed
		Input.parse_input_event(event)


func _crate_places() -> Dictionary[Node3D, Vector3]:
	var places: Dictionary[Node3D, Vector3] = {}
	for crate: Node3D in get_nodes_in_group("crates"):
		places[crate] = crate.position
	return places


func _moved(places: Dictionary[Node3D, Vector3]) -> float:
	return places.keys().map(func(crate: Node3D) -> float: return crate.position.distance_to(places[crate])).max()
