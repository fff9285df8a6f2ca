extends SceneTree
## Runs each test_* method of each script in the folders of res://tests, in a world of its own.

const Case := preload("res://tests/checks.gd")


## Collects Godot's errors and warnings. A test fails if it leaves one unclaimed.
class Recorder:
	extends Logger

	var messages: Array[String] = []
	var _lock := Mutex.new()

	func _log_error(
		_function: String,
		_file: String,
		_line: int,
		code: String,
		rationale: String,
		_editor_notify: bool,
		_error_type: int,
		_backtraces: Array[ScriptBacktrace]
	) -> void:
		_lock.lock()
		messages.append(code + " " + rationale)
		_lock.unlock()


var _recorder := Recorder.new()
var _count := 0
var _failed := 0


func _initialize() -> void:
	OS.add_logger(_recorder)
	for folder in DirAccess.get_directories_at("res://tests"):
		for file in DirAccess.get_files_at("res://tests".path_join(folder)):
			if file.ends_with("_test.gd"):
				await _run_file("res://tests".path_join(folder).path_join(file))
	OS.remove_logger(_recorder)
	if _failed == 0 and _count > 0:
		print("%d tests passed" % _count)
	else:
		print("%d of %d tests failed" % [_failed, _count])
	quit(0 if _failed == 0 and _count > 0 else 1)


func _run_file(path: String) -> void:
	var script: GDScript = load(path)
	if script == null or not script.can_instantiate():
		_failed += 1
		return
	var wanted := Array(OS.get_cmdline_user_args())
	for method in script.get_script_method_list():
		var title := "%s: %s" % [path.get_file(), method.name]
		if method.name.begins_with("test_") and (wanted.is_empty() or wanted.any(title.contains)):
			await _run_test(script, method.name, title)


func _run_test(script: GDScript, method: String, title: String) -> void:
	var viewport := SubViewport.new()
	viewport.own_world_3d = true
	var case: Case = script.new()
	case.messages = _recorder.messages
	viewport.add_child(case)
	await physics_frame
	root.add_child(viewport)
	await case.call(method)
	var failures := case.failures
	if case.checks == 0:
		failures.append("it checks nothing")
	viewport.free()
	await physics_frame
	for message in _recorder.messages:
		failures.append("unexpected: " + message)
	_recorder.messages.clear()
	_count += 1
	if not failures.is_empty():
		_failed += 1
		print("FAILED %s\n    %s" % [title, "\n    ".join(failures)])
