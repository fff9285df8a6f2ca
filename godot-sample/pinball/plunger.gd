extends AnimatableBody2D
## It is drawn back while its key is held. The further it went, the faster it returns.

const Neon := preload("res://pinball/neon.gd")
const TRAVEL := 36.0
const DRAWING_SPEED := 45.0

## In pixels a second.
var return_speed := 0.0


func _init() -> void:
	var polygon := CollisionPolygon2D.new()
	polygon.polygon = [Vector2(-13, 0), Vector2(13, 0), Vector2(13, 30), Vector2(-13, 30)]
	add_child(polygon)


func _process(_delta: float) -> void:
	queue_redraw()


func _draw() -> void:
	var coil := PackedVector2Array()
	for turn in 13:
		coil.append(Vector2(8 if turn % 2 else -8, lerpf(7, 52 - position.y, turn / 12.0)))
	draw_polyline(coil, Neon.VIOLET, 1.5, true)
	Neon.shape(self, [Vector2(-11, 1), Vector2(11, 1), Vector2(11, 7), Vector2(-11, 7)], Neon.AMBER, 2)


func pull(is_held: bool, delta: float) -> void:
	if is_held:
		return_speed = lerpf(500, 1150, position.y / TRAVEL)
	position.y = move_toward(
		position.y, TRAVEL if is_held else 0.0, (DRAWING_SPEED if is_held else return_speed) * delta
	)
