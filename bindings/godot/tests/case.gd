extends Node3D
## What tests extend: checks, and short ways to build scenes. A tick is 1/64 s.

const GRAVITY := 9.8
const TICK := 1.0 / 64.0

var failures: Array[String] = []
var checks := 0
## The errors and warnings that Godot has printed during this test.
var messages: Array[String]


func check(condition: bool, what := "a check failed") -> void:
	checks += 1
	if not condition:
		var frames := get_stack().filter(func(at: Dictionary) -> bool: return at.source.ends_with("_test.gd"))
		failures.append(("line %d: " % frames[0].line if frames else "") + what)


func equal(actual: Variant, expected: Variant) -> void:
	check(actual == expected, "got %s, expected %s" % [actual, expected])


## For numbers and vectors.
func near(actual: Variant, expected: Variant, tolerance := 0.001) -> void:
	var error: float = (actual - expected).length() if actual is Vector3 else absf(actual - expected)
	check(error <= tolerance, "got %s, expected %s within %s" % [actual, expected, tolerance])


## Claims the errors or warnings that contain the text. There must be exactly this many.
func expect_message(text: String, count := 1) -> void:
	var found := messages.filter(func(message: String) -> bool: return text in message)
	check(found.size() == count, "%d messages contain '%s', expected %d" % [found.size(), text, count])
	for message: String in found:
		messages.erase(message)


## Returns once this many steps have been taken, and nodes have heard of them.
func ticks(count: int) -> void:
	for _tick in count:
		await get_tree().physics_frame


func space() -> PhysicsDirectSpaceState3D:
	return get_world_3d().direct_space_state


func ray(from: Vector3, to: Vector3) -> Dictionary:
	return space().intersect_ray(PhysicsRayQueryParameters3D.create(from, to))


func ball(radius := 0.5) -> SphereShape3D:
	var shape := SphereShape3D.new()
	shape.radius = radius
	return shape


func box(size := Vector3.ONE) -> BoxShape3D:
	var shape := BoxShape3D.new()
	shape.size = size
	return shape


## A flat square of triangles in the XZ plane, whose front is up.
func sheet(size := 20.0, cells := 1) -> ConcavePolygonShape3D:
	var faces := PackedVector3Array()
	for cell in cells * cells:
		for corner: Vector2 in [
			Vector2(0, 0), Vector2(1, 0), Vector2(0, 1), Vector2(1, 0), Vector2(1, 1), Vector2(0, 1)
		]:
			var at := (Vector2(cell % cells, floorf(cell / float(cells))) + corner) / cells - Vector2(0.5, 0.5)
			faces.append(Vector3(at.x, 0, at.y) * size)
	var shape := ConcavePolygonShape3D.new()
	shape.set_faces(faces)
	return shape


func material(bounce: float, friction: float) -> PhysicsMaterial:
	var result := PhysicsMaterial.new()
	result.bounce = bounce
	result.friction = friction
	return result


func attach(to: CollisionObject3D, shape: Shape3D, at := Vector3.ZERO) -> CollisionShape3D:
	var node := CollisionShape3D.new()
	node.shape = shape
	node.position = at
	to.add_child(node)
	return node


func place(object: CollisionObject3D, shape: Shape3D, at: Vector3) -> CollisionObject3D:
	if shape != null:
		attach(object, shape)
	object.position = at
	add_child(object)
	return object


func fixed(shape: Shape3D, at := Vector3.ZERO) -> StaticBody3D:
	return place(StaticBody3D.new(), shape, at)


## Its top is at y = 0.
func ground() -> StaticBody3D:
	return fixed(box(Vector3(200, 1, 200)), Vector3(0, -0.5, 0))


## It has no damping.
func rigid(shape: Shape3D, at := Vector3.ZERO, body: RigidBody3D = null) -> RigidBody3D:
	body = RigidBody3D.new() if body == null else body
	body.linear_damp_mode = RigidBody3D.DAMP_MODE_REPLACE
	body.angular_damp_mode = RigidBody3D.DAMP_MODE_REPLACE
	return place(body, shape, at)


func floating(shape: Shape3D, at := Vector3.ZERO, velocity := Vector3.ZERO) -> RigidBody3D:
	var body := rigid(shape, at)
	body.gravity_scale = 0
	body.linear_velocity = velocity
	return body


func area(shape: Shape3D, at := Vector3.ZERO) -> Area3D:
	return place(Area3D.new(), shape, at)
