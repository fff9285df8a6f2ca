extends "res://tests/checks.gd"
## What 3D tests extend: short ways to build scenes.

const GRAVITY := 9.8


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
