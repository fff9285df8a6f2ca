extends SceneTree
## Bakes a scene's level without the editor:
##
##     godot --headless --script addons/carom/bake.gd -- res://arena.tscn [arena.level]


func _initialize() -> void:
	var arguments := OS.get_cmdline_user_args()
	if arguments.size() not in [1, 2]:
		printerr("usage: godot --headless --script addons/carom/bake.gd -- SCENE [OUTPUT]")
		quit(2)
		return
	var packed := load(arguments[0]) as PackedScene if ResourceLoader.exists(arguments[0]) else null
	if packed == null:
		printerr("%s is not a scene of this project" % arguments[0])
		quit(2)
		return
	# It stays out of the tree, so that the game does not start.
	var scene := packed.instantiate()
	var is_baked := CaromLevel.bake_scene(scene, arguments[1] if arguments.size() == 2 else "")
	scene.free()
	quit(0 if is_baked else 1)
