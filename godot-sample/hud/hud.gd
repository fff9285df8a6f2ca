extends CanvasLayer
## The help, the engine's name, and the rewind bar.


func describe(has_carom: bool, can_rewind: bool) -> void:
	var engine: String = ProjectSettings.get_setting("physics/3d/physics_engine")
	var rows: Dictionary[String, String] = {
		"W A S D": "Walk", "Space": "Jump", "Mouse": "Aim", "Click": "Throw", "Wheel": "Harder, softer"
	}
	if has_carom:
		rows["Q"] = "Bouncy, sticky"
	if can_rewind:
		rows["Hold R"] = "Rewind"
	rows["Tab"] = "Side-by-side scene" if can_rewind or not has_carom else "First scene"
	rows["Esc"] = "Free the mouse"
	for key in rows:
		_add_label(key).modulate = Color(1, 0.82, 0.45)
		_add_label(rows[key])
	if can_rewind:
		%Engine.text = "Carom is the physics engine"
	elif has_carom:
		%Engine.text = "Carom's grenades, beside %s" % engine
	else:
		%Engine.text = "%s alone: no aim line, and no rewind" % engine
	%History.visible = can_rewind
	%Tick.visible = can_rewind


func show_state(throw_speed: float, is_sticky: bool, is_rewinding: bool) -> void:
	%Throw.text = "%s  ·  %d m/s" % ["Sticky" if is_sticky else "Bouncy", throw_speed]
	%Tint.visible = is_rewinding


func show_history(fullness: float, tick: int, state_hash: String) -> void:
	%History.value = fullness
	%Tick.text = "tick %d  ·  %s" % [tick, state_hash.left(8)]


func _add_label(text: String) -> Label:
	var label := Label.new()
	label.text = text
	%Keys.add_child(label)
	return label
