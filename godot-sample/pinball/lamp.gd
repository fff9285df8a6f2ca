extends Area2D
## A lane at the top of the table, which lights as the ball rolls through.

const Neon := preload("res://pinball/neon.gd")

var is_lit := false:
	set(value):
		is_lit = value
		queue_redraw()


func _init() -> void:
	var node := CollisionShape2D.new()
	node.shape = CircleShape2D.new()
	node.shape.radius = 6
	add_child(node)


func _draw() -> void:
	Neon.shape(
		self,
		Neon.arc(Vector2.ZERO, 7, 0, TAU, 20).slice(1),
		Neon.AMBER if is_lit else Neon.VIOLET.darkened(0.4),
		4.5 if is_lit else 0.5
	)
