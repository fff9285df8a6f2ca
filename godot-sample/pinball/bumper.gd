extends StaticBody2D
## A round bumper or a slingshot. It kicks the ball away, and flashes.

const Neon := preload("res://pinball/neon.gd")
const RADIUS := 26.0
## In pixels a second.
const KICK := 380.0

var points := 100

## Empty for a round one.
var _corners: PackedVector2Array
var _flash := 0.0


func _init(corners := PackedVector2Array()) -> void:
	_corners = corners
	var node := CollisionShape2D.new()
	if corners.is_empty():
		node.shape = CircleShape2D.new()
		node.shape.radius = RADIUS
	else:
		node.shape = ConvexPolygonShape2D.new()
		node.shape.set_point_cloud(corners)
		points = 10
	add_child(node)


func _process(delta: float) -> void:
	_flash = move_toward(_flash, 0, 3 * delta)
	queue_redraw()


func _draw() -> void:
	if not _corners.is_empty():
		Neon.shape(self, _corners, Neon.PINK, 1 + 3 * _flash)
		return
	draw_circle(Vector2.ZERO, RADIUS + 30 * (1 - _flash), Color(Neon.PINK, 0.3 * _flash), true, -1, true)
	Neon.shape(self, Neon.arc(Vector2.ZERO, RADIUS - 1, 0, TAU, 40).slice(1), Neon.PINK, 1.3 + 3 * _flash)
	draw_circle(Vector2.ZERO, 17, Neon.AMBER, false, 1.5, true)
	draw_string(ThemeDB.fallback_font, Vector2(-20, 5), str(points), HORIZONTAL_ALIGNMENT_CENTER, 40, 14)


func kick(ball: RigidBody2D, normal: Vector2) -> void:
	ball.apply_central_impulse(normal * KICK * ball.mass)
	_flash = 1
