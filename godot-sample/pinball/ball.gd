extends RigidBody2D
## A projectile, so no flipper is too fast for it and no wall too thin.

const Neon := preload("res://pinball/neon.gd")
const RADIUS := 10.0
const TRAIL_POINTS := 14

var _visual := CaromVisual2D.new()
var _trail := Line2D.new()


func _init() -> void:
	continuous_cd = CCD_MODE_CAST_SHAPE
	can_sleep = false
	physics_material_override = PhysicsMaterial.new()
	physics_material_override.bounce = 0.35
	physics_material_override.friction = 0.05
	var node := CollisionShape2D.new()
	node.shape = CircleShape2D.new()
	node.shape.radius = RADIUS
	add_child(node)
	_trail.top_level = true
	_trail.width = RADIUS * 1.6
	_trail.joint_mode = Line2D.LINE_JOINT_ROUND
	_trail.gradient = Gradient.new()
	_trail.gradient.colors = [Color(Neon.CYAN, 0), Color(Neon.CYAN, 0.45)]
	add_child(_trail)
	_visual.z_index = 1
	_visual.draw.connect(_draw_ball)
	add_child(_visual)


func _process(_delta: float) -> void:
	_trail.add_point(_visual.global_position)
	if _trail.get_point_count() > TRAIL_POINTS:
		_trail.remove_point(0)


func serve(at: Vector2) -> void:
	position = at
	# On any engine, a RigidBody2D may not pass on a move that comes just after a step.
	PhysicsServer2D.body_set_state(get_rid(), PhysicsServer2D.BODY_STATE_TRANSFORM, global_transform)
	linear_velocity = Vector2.ZERO
	angular_velocity = 0
	_trail.clear_points()


func _draw_ball() -> void:
	_visual.draw_circle(Vector2.ZERO, RADIUS + 4, Color(Neon.CYAN, 0.2), true, -1, true)
	for ring in 6:
		_visual.draw_circle(
			Vector2.ZERO, RADIUS - ring * 1.4, Color(0.5, 0.6, 0.75).lerp(Color.WHITE, ring / 4.0), true, -1, true
		)
