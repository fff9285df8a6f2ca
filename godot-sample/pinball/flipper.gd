extends AnimatableBody2D
## It points along X. The right-hand one is the same, below a mirrored node.

const Neon := preload("res://pinball/neon.gd")
const LENGTH := 66.0
const REST := 0.48
const RAISED := -0.45
## In radians a second.
const SPEED := 17.0

var _outline := Neon.arc(Vector2.ZERO, 10, PI / 2, PI * 1.5, 8) + Neon.arc(Vector2(LENGTH, 0), 5, -PI / 2, PI / 2, 6)


func _init() -> void:
	var polygon := CollisionPolygon2D.new()
	polygon.polygon = Geometry2D.convex_hull(_outline).slice(0, -1)
	add_child(polygon)


func _draw() -> void:
	Neon.shape(self, _outline, Neon.AMBER, 1.6)
	draw_circle(Vector2.ZERO, 3, Color.WHITE, true, -1, true)


func swing(is_held: bool, delta: float) -> void:
	rotation = move_toward(rotation, RAISED if is_held else REST, SPEED * delta)
