extends "res://tests/checks.gd"
## What 2D tests extend: short ways to build scenes. Lengths are in pixels, and Y is down.

const GRAVITY := 980.0


func world() -> World2D:
	return get_viewport().find_world_2d()


func space() -> PhysicsDirectSpaceState2D:
	return world().direct_space_state


func ray(from: Vector2, to: Vector2) -> Dictionary:
	return space().intersect_ray(PhysicsRayQueryParameters2D.create(from, to))


func at_point(point: Vector2, canvas := 0) -> Array:
	var query := PhysicsPointQueryParameters2D.new()
	query.position = point
	query.canvas_instance_id = canvas
	return space().intersect_point(query).map(func(found: Dictionary) -> Object: return found.collider)


func disc(radius := 10.0) -> CircleShape2D:
	var shape := CircleShape2D.new()
	shape.radius = radius
	return shape


func box(size := Vector2(20, 20)) -> RectangleShape2D:
	var shape := RectangleShape2D.new()
	shape.size = size
	return shape


func segment(a: Vector2, b: Vector2) -> SegmentShape2D:
	var shape := SegmentShape2D.new()
	shape.a = a
	shape.b = b
	return shape


## Takes the two ends of each segment.
func lines(ends: PackedVector2Array) -> ConcavePolygonShape2D:
	var shape := ConcavePolygonShape2D.new()
	shape.segments = ends
	return shape


func attach(to: CollisionObject2D, shape: Shape2D, at := Vector2.ZERO) -> CollisionShape2D:
	var node := CollisionShape2D.new()
	node.shape = shape
	node.position = at
	to.add_child(node)
	return node


func place(object: CollisionObject2D, shape: Shape2D, at: Vector2) -> CollisionObject2D:
	if shape != null:
		attach(object, shape)
	object.position = at
	add_child(object)
	return object


func fixed(shape: Shape2D, at := Vector2.ZERO) -> StaticBody2D:
	return place(StaticBody2D.new(), shape, at)


## Its top is at y = 0.
func ground() -> StaticBody2D:
	return fixed(box(Vector2(20000, 100)), Vector2(0, 50))


## A ledge whose top is at y = 0, and that is solid only from above.
func ledge(body: PhysicsBody2D = StaticBody2D.new(), shape: Shape2D = box(Vector2(200, 10))) -> PhysicsBody2D:
	attach(body, shape, Vector2(0, shape.get_rect().size.y / 2)).one_way_collision = true
	return place(body, null, Vector2.ZERO)


## It has no damping, and is not in the tree.
func new_rigid(shape: Shape2D, body: RigidBody2D = RigidBody2D.new()) -> RigidBody2D:
	body.linear_damp_mode = RigidBody2D.DAMP_MODE_REPLACE
	body.angular_damp_mode = RigidBody2D.DAMP_MODE_REPLACE
	if shape != null:
		attach(body, shape)
	return body


func rigid(shape: Shape2D, at := Vector2.ZERO, body: RigidBody2D = RigidBody2D.new()) -> RigidBody2D:
	return place(new_rigid(shape, body), null, at)


func floating(shape: Shape2D, at := Vector2.ZERO, velocity := Vector2.ZERO) -> RigidBody2D:
	var body := rigid(shape, at)
	body.gravity_scale = 0
	body.can_sleep = false
	body.linear_velocity = velocity
	return body


## Makes a body a frictionless projectile.
func bouncy(body: RigidBody2D, bounce: float) -> RigidBody2D:
	body.continuous_cd = RigidBody2D.CCD_MODE_CAST_SHAPE
	body.physics_material_override = material(bounce, 0)
	return body


func area(shape: Shape2D, at := Vector2.ZERO) -> Area2D:
	return place(Area2D.new(), shape, at)


## A second machine: a case with a world of its own.
func elsewhere() -> Node:
	var viewport := SubViewport.new()
	var other: Node = get_script().new()
	viewport.add_child(other)
	add_child(viewport)
	return other
