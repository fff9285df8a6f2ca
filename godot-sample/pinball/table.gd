extends Node2D
## Lays out the table, and draws what never moves.

const Bumper := preload("res://pinball/bumper.gd")
const Flipper := preload("res://pinball/flipper.gd")
const Lamp := preload("res://pinball/lamp.gd")
const Neon := preload("res://pinball/neon.gd")
const Plunger := preload("res://pinball/plunger.gd")
const SIZE := Vector2(440, 684)
## The wall of the plunger's lane is at this X. The field is symmetrical about half of it.
const LANE := 410.0
const SERVE := Vector2(425, 615)

var flippers: Array[Flipper] = []
var lamps: Array[Lamp] = []
var plunger := Plunger.new()

var _walls := StaticBody2D.new()
var _rails: Array[PackedVector2Array] = []
var _rim := (
	PackedVector2Array([Vector2(0, SIZE.y)])
	+ Neon.arc(Vector2(220, 220), 220, PI, TAU, 64)
	+ PackedVector2Array([SIZE])
)


func _ready() -> void:
	_add_rail(_rim)
	_add_rail([Vector2(LANE, 250), Vector2(LANE, SIZE.y)])
	_add_gate(Vector2(LANE, 250), Vector2(SIZE.x, 222))
	for index in 4:
		_add_rail([Vector2(145 + index * 40, 92), Vector2(145 + index * 40, 128)])
	for index in 3:
		lamps.append(_put(Lamp.new(), Vector2(165 + index * 40, 110), self))
	for at: Vector2 in [Vector2(145, 215), Vector2(265, 215), Vector2(205, 305)]:
		_put(Bumper.new(), at, self)
	_add_side(Transform2D.IDENTITY)
	_add_side(Transform2D.FLIP_X.translated(Vector2(LANE, 0)))
	_put(plunger, Vector2.ZERO, _put(Node2D.new(), SERVE + Vector2(0, 12), self))
	add_child(_walls)


func _draw() -> void:
	var shades := PackedColorArray()
	for point in _rim:
		shades.append(Color(0.16, 0.07, 0.32).lerp(Color(0.03, 0.07, 0.17), point.y / SIZE.y))
	draw_polygon(_rim, shades)
	for ring in 5:
		draw_circle(Vector2(LANE / 2, 245), 105 + ring * 22, Color(Neon.VIOLET, 0.16 - ring * 0.03), false, 1, true)
	for arrow in 3:
		var tip := Vector2(LANE / 2, 495 + arrow * 20)
		var color := Color(Neon.CYAN, 0.5 - arrow * 0.15)
		draw_polyline([tip + Vector2(-18, 13), tip, tip + Vector2(18, 13)], color, 3, true)
	var font := ThemeDB.fallback_font
	draw_string(font, Vector2(0, 455), "C A R O M", HORIZONTAL_ALIGNMENT_CENTER, LANE, 34, Color(Neon.VIOLET, 0.55))
	for rail in _rails:
		Neon.line(self, rail, Neon.CYAN)
	draw_dashed_line(Vector2(LANE, 250), Vector2(SIZE.x, 222), Neon.AMBER, 2, 5, true, true)


func _add_side(mirror: Transform2D) -> void:
	_add_rail(mirror * PackedVector2Array([Vector2(0, 360), Vector2(44, 425), Vector2(0, 445)]))
	_add_rail(mirror * PackedVector2Array([Vector2(32, 478), Vector2(32, 552), Vector2(124, 599)]))
	add_child(Bumper.new(mirror * PackedVector2Array([Vector2(68, 474), Vector2(112, 558), Vector2(68, 535)])))
	var side := Node2D.new()
	side.transform = mirror
	add_child(side)
	var flipper := Flipper.new()
	flipper.rotation = Flipper.REST
	flippers.append(_put(flipper, Vector2(123, 610), side))


func _add_rail(points: PackedVector2Array) -> void:
	var ends := PackedVector2Array()
	for index in points.size() - 1:
		ends.append_array(points.slice(index, index + 2))
	var node := CollisionShape2D.new()
	node.shape = ConcavePolygonShape2D.new()
	node.shape.segments = ends
	_walls.add_child(node)
	_rails.append(points)


## The ball leaves the lane through it, and cannot fall back in.
func _add_gate(from: Vector2, to: Vector2) -> void:
	var node := CollisionShape2D.new()
	node.shape = SegmentShape2D.new()
	node.shape.b = Vector2(from.distance_to(to), 0)
	node.rotation = from.angle_to_point(to)
	node.one_way_collision = true
	_put(node, from, _walls)


func _put(node: Node2D, at: Vector2, parent: Node) -> Node2D:
	node.position = at
	parent.add_child(node)
	return node
