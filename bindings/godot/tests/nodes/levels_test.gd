extends "res://tests/extras_case.gd"
## A throw through a baked level has the hash that `carom run` gives.

const TICKS := 200
const THROW := {
	"id": 1000,
	"projectile": true,
	"mass": 0.5,
	"position": [0, 1.5, 0],
	"velocity": [14, 3, 2.5],
	"angular_velocity": [3, 0, -8],
	"shape": {"capsule": {"radius": 0.0625, "half_height": 0.0625}},
	"restitution": 0.6,
	"friction": 0.4,
	"quadratic_drag": 0.004
}


## It is not in the tree.
func new_map() -> Node3D:
	var map := Node3D.new()
	var shapes := [sheet(40, 4), box(Vector3(1, 6, 12)), CylinderShape3D.new()]
	for index in 3:
		var body := StaticBody3D.new()
		body.name = "Part%d" % index
		body.position = Vector3([0, 6, 2][index], 0, 0)
		body.rotation.y = 0.3 * index
		map.add_child(body)
		body.owner = map
		attach(body, shapes[index]).owner = map
	CaromBody.of(map.get_child(1)).material = carom_material("brick", 0.5, 0.8)
	CaromBody.of(map.get_child(1)).owner = map
	return map


func bake_map(file: String) -> void:
	var map := new_map()
	check(CaromLevel.bake(map).save(scratch_path(file)))
	map.free()


func hash_of_the_command(level: String) -> String:
	write_file(scratch_path("throw.json"), JSON.stringify({"gravity": [0, -9.8, 0], "level": level, "bodies": [THROW]}))
	var summary = JSON.parse_string(carom(["run", scratch_path("throw.json"), "--ticks", str(TICKS), "--summary"]))
	check(summary.impacts >= 2, "the throw must bounce")
	return summary.hash


func hash_of_the_throw(body: Node3D, parent: Node, stepped: CaromSpace) -> String:
	body.mass = 0.5
	body.angular_velocity = Vector3(3, 0, -8)
	var own := CaromBody.of(body)
	own.key = 1000
	own.quadratic_drag = 0.004
	own.material = carom_material("", 0.6, 0.4)
	stepped.manual_stepping = true
	throw(body, Vector3(0, 1.5, 0), Vector3(14, 3, 2.5), parent)
	advance(stepped, TICKS)
	return stepped.get_hash()


func capsule() -> CapsuleShape3D:
	var shape := CapsuleShape3D.new()
	shape.radius = 0.0625
	shape.height = 0.25
	return shape


func check_both_ways(level: String) -> void:
	var expected := hash_of_the_command(level)
	var world := CaromWorld3D.new()
	world.level_file = "res://" + level
	add_child(world)
	equal(hash_of_the_throw(new_projectile(0, capsule()), world, world.get_space()), expected)
	if PhysicsServer3D.get_class() == "CaromPhysicsServer3D":
		var loaded := CaromLevel.load_file("res://" + level)
		check(by_hand().add_level(loaded))
		equal(hash_of_the_throw(new_grenade(0, capsule()), self, by_hand()), expected)
		check(by_hand().remove_level(loaded) and ray(Vector3(9, 9, 9), Vector3(9, -9, 9)).is_empty())
	print("A throw through %s has the hash %s in Godot and in carom run" % [level, expected])


func test_a_level_that_godot_baked() -> void:
	bake_map("map.level")
	check_both_ways("map.level")
	check(CaromLevel.load_file("res://map.level").get_hash() in carom(["bake", scratch_path("map.level")]))


func test_a_level_that_the_command_baked() -> void:
	var bodies := [
		{"type": "static", "user_data": 5, "position": [0, -1, 0], "shape": {"box": {"half_extents": [50, 1, 50]}}},
		{"type": "static", "position": [9, 0, 1], "shape": {"sphere": {"radius": 5}}, "restitution": 0.4},
	]
	write_file(scratch_path("yard.json"), JSON.stringify({"bodies": bodies}))
	carom(["bake", scratch_path("yard.json")])
	check_both_ways("yard.level")
	if PhysicsServer3D.get_class() == "CaromPhysicsServer3D":
		by_hand().add_level(CaromLevel.load_file("res://yard.level"))
		rigid(ball())
		expect_message("give it a CaromMaterial")


func test_the_scenes_own_shapes_give_the_bits_of_its_baked_level() -> void:
	bake_map("map.level")
	var expected := hash_of_the_command("map.level")
	var map := new_map()
	add_child(map)
	var world := CaromWorld3D.new()
	map.add_child(world)
	equal(world.get_level().to_bytes(), FileAccess.get_file_as_bytes("res://map.level"))
	equal(hash_of_the_throw(new_projectile(0, capsule()), world, world.get_space()), expected)
	if PhysicsServer3D.get_class() == "CaromPhysicsServer3D":
		by_hand().assign_keys(map)
		equal(hash_of_the_throw(new_grenade(0, capsule()), self, by_hand()), expected)


func test_a_scene_bakes_from_the_command_line() -> void:
	var map := new_map()
	var scene := PackedScene.new()
	scene.pack(map)
	ResourceSaver.save(scene, "res://arena.tscn")
	var output := []
	var arguments := ["--headless", "--path", scratch_path(""), "--script", "addons/carom/bake.gd", "--"]
	equal(OS.execute(OS.get_executable_path(), arguments + ["res://arena.tscn"], output, true), 0)
	check("baked 3 bodies" in output[0] and "ERROR" not in output[0], output[0])
	equal(CaromLevel.load_file("res://arena.level").get_hash(), CaromLevel.bake(map).get_hash())
	map.free()


func test_bad_levels_are_refused() -> void:
	var map := new_map()
	var level := CaromLevel.bake(map)
	equal(CaromLevel.from_bytes(level.to_bytes().slice(0, 99)), null)
	expect_message("from_bytes")
	equal(level.save("res://project.godot"), false)
	expect_message("is not a baked level")
	keyed(map.get_child(0), 4)
	keyed(map.get_child(2), 4)
	equal(CaromLevel.bake(map), null)
	expect_message("Part0 and Part2 both have the key 4")
	map.free()
	write_file(scratch_path("left.json"), '{"bodies": [{"type": "static", "shape": {"sphere": {"radius": 3}}}]}')
	carom(["bake", scratch_path("left.json"), "--handedness", "left"])
	equal(new_world().get_space().add_level(CaromLevel.load_file("res://left.level")), false)
	expect_message("left-handed")
