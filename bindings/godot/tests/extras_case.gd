extends "res://tests/case.gd"
## What the tests of Carom's own classes extend.


## This test's space, which from now on moves only when it is stepped.
func by_hand() -> CaromSpace:
	var result := CaromSpace.of(self)
	result.manual_stepping = true
	return result


## A ball with no damping, which is not in the tree.
func new_grenade(bounce := 0.5, shape: Shape3D = ball(0.1)) -> RigidBody3D:
	var body := RigidBody3D.new()
	body.linear_damp_mode = RigidBody3D.DAMP_MODE_REPLACE
	body.angular_damp_mode = RigidBody3D.DAMP_MODE_REPLACE
	body.continuous_cd = true
	body.physics_material_override = material(bounce, 0.4)
	attach(body, shape)
	return body


func throw(body: Node3D, at: Vector3, velocity := Vector3.ZERO, parent: Node = self) -> Node3D:
	body.position = at
	body.set("linear_velocity", velocity)
	parent.add_child(body)
	return body


func keyed(body: Node3D, key: int) -> Node3D:
	CaromBody.of(body).key = key
	return body


## A second machine: a case with a 3D world of its own.
func elsewhere() -> Node3D:
	var viewport := SubViewport.new()
	viewport.own_world_3d = true
	var other: Node3D = get_script().new()
	viewport.add_child(other)
	add_child(viewport)
	return other


func new_world() -> CaromWorld3D:
	var world := CaromWorld3D.new()
	add_child(world)
	return world


func new_projectile(bounce := 0.5, shape: Shape3D = ball(0.1)) -> CaromProjectile3D:
	var projectile := CaromProjectile3D.new()
	projectile.shape = shape
	projectile.bounce = bounce
	projectile.friction = 0
	return projectile


## A path in the scratch project, which is removed after the run.
func scratch_path(file: String) -> String:
	return ProjectSettings.globalize_path("res://" + file)


func write_file(path: String, text: String) -> void:
	FileAccess.open(path, FileAccess.WRITE).store_string(text)


## Runs the `carom` command, and returns what it prints.
func carom(arguments: PackedStringArray) -> String:
	var command := OS.get_environment("CAROM") if OS.has_environment("CAROM") else source_path("target/debug/carom")
	var output := []
	var status := OS.execute(command, arguments, output, true)
	check(status == 0, "%s gave %d: %s" % [command, status, output])
	return "".join(output)
