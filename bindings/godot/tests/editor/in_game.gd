extends SceneTree
## Runs after the editor: Carom is the engine, and the editor's level is the one that the scene has in the game.


func _initialize() -> void:
	var scene: Node = load("res://arena.tscn").instantiate()
	root.add_child(scene)
	await process_frame
	var level := CaromLevel.load_file("res://arena.level")
	var world: CaromWorld3D = scene.get_node("World")
	assert(PhysicsServer3D.get_class() == "CaromPhysicsServer3D")
	assert(level.get_keys() == PackedInt64Array([12, CaromSpace.key_of_name("Pillar")]))
	assert(level.to_bytes() == world.get_level().to_bytes())
	assert(world.get_space().find_body(5).linear_velocity.z == 3)
	print("The zip in an empty project passed")
	quit()
