extends SceneTree
## Times Godot's physics frames, nodes included, on whichever engine the project has.
##
## Each workload is run several times. A frame counts with its fastest time, which leaves out the machine's other work.

const FRAMES := 320
const REPEATS := 3
const ROOM := Vector3(30, 60, 30)


func _initialize() -> void:
	await _measure("2,000 falling bodies", _drop_bodies)
	await _measure("500 projectiles", _throw_projectiles)
	quit()


func _measure(title: String, fill: Callable) -> void:
	var fastest := PackedFloat64Array()
	fastest.resize(FRAMES)
	fastest.fill(INF)
	var escaped := 0
	for _repeat in REPEATS:
		var viewport := SubViewport.new()
		viewport.own_world_3d = true
		await physics_frame
		root.add_child(viewport)
		_build_room(viewport)
		var random := RandomNumberGenerator.new()
		random.seed = 1
		var bodies: Array[RigidBody3D] = fill.call(random)
		for body in bodies:
			viewport.add_child(body)
		for frame in FRAMES:
			var began := Time.get_ticks_usec()
			await physics_frame
			fastest[frame] = minf(fastest[frame], (Time.get_ticks_usec() - began) / 1000.0)
		var inside := AABB(ROOM * Vector3(-0.5, 0, -0.5), ROOM)
		escaped = bodies.filter(func(body: RigidBody3D) -> bool: return not inside.has_point(body.position)).size()
		viewport.free()
	var total := 0.0
	for milliseconds in fastest:
		total += milliseconds
	var engine: String = ProjectSettings.get_setting("physics/3d/physics_engine")
	var figures := [title, engine, total / FRAMES, Array(fastest).max(), escaped]
	print("%-21s %-13s mean %6.2f ms   worst %6.2f ms   escaped %d" % figures)


func _with_shape(body: PhysicsBody3D, shape: Shape3D, at: Vector3) -> PhysicsBody3D:
	var node := CollisionShape3D.new()
	node.shape = shape
	body.add_child(node)
	body.position = at
	return body


func _build_room(parent: Node) -> void:
	for axis in 3:
		for side: float in [-1.0, 1.0]:
			var wall := BoxShape3D.new()
			wall.size = ROOM + Vector3.ONE * 2
			wall.size[axis] = 1
			var at := Vector3.UP * ROOM.y / 2
			at[axis] += side * (ROOM[axis] + 1) / 2
			parent.add_child(_with_shape(StaticBody3D.new(), wall, at))


## Nine layers of boxes, balls and capsules, with Godot's default settings, which fall into a heap.
func _drop_bodies(random: RandomNumberGenerator) -> Array[RigidBody3D]:
	var capsule := CapsuleShape3D.new()
	capsule.radius = 0.3
	capsule.height = 1.2
	var shapes: Array[Shape3D] = [BoxShape3D.new(), SphereShape3D.new(), capsule]
	var bodies: Array[RigidBody3D] = []
	for index in 2000:
		var cell := Vector3(index % 15 - 7, floorf(index / 225.0) + 1, floori(index / 15.0) % 15 - 7)
		var body: RigidBody3D = _with_shape(RigidBody3D.new(), shapes[random.randi() % 3], cell * 1.8)
		body.rotation = Vector3(random.randf(), random.randf(), random.randf()) * TAU
		bodies.append(body)
	return bodies


## Small bouncing balls with continuous collision detection, thrown every way at 20 to 60 m/s.
func _throw_projectiles(random: RandomNumberGenerator) -> Array[RigidBody3D]:
	var shape := SphereShape3D.new()
	shape.radius = 0.05
	var rubber := PhysicsMaterial.new()
	rubber.bounce = 0.7
	rubber.friction = 0.4
	var bodies: Array[RigidBody3D] = []
	for _index in 500:
		var at := Vector3(random.randf_range(-12, 12), random.randf_range(1, 10), random.randf_range(-12, 12))
		var body: RigidBody3D = _with_shape(RigidBody3D.new(), shape, at)
		body.continuous_cd = true
		body.physics_material_override = rubber
		var direction := Vector3(random.randfn(), random.randfn(), random.randfn()).normalized()
		body.linear_velocity = direction * random.randf_range(20, 60)
		bodies.append(body)
	return bodies
