extends SceneTree
## What the scripts that play the games extend.

var _has_failed := false


func _hold(action: String, count: int) -> void:
	Input.action_press(action)
	await _ticks(count)
	Input.action_release(action)


func _ticks(count: int) -> void:
	for _tick in count:
		await physics_frame


func _check(holds: bool, what: String) -> void:
	if not holds:
		_has_failed = true
		push_error("It is not so that %s." % what)
