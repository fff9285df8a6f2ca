extends Control
## The game: the keys, the score, and the rewind.

const Ball := preload("res://pinball/ball.gd")
const Rewinder := preload("res://rewinder.gd")
const Table := preload("res://pinball/table.gd")
const BALLS := 3
const LANE_POINTS := 50
const ALL_LANES_POINTS := 1000

var ball := Ball.new()
var balls_left := BALLS
var score := 0
var space: CaromSpace2D

var _is_rewinding := false
var _rewinder: Rewinder

@onready var table: Table = $Table


func _ready() -> void:
	ball.position = Table.SERVE
	table.add_child(ball)
	CaromBody2D.of(ball).bounced.connect(_on_bounce)
	for lamp in table.lamps:
		lamp.body_entered.connect(_on_lane.bind(lamp))
	space = CaromSpace2D.of(self)
	_rewinder = Rewinder.new(space)


func _exit_tree() -> void:
	space.manual_stepping = false


func _physics_process(delta: float) -> void:
	_is_rewinding = Input.is_action_pressed("rewind")
	if _is_rewinding:
		_take_up(_rewinder.go_back())
	else:
		var lit := table.lamps.map(func(lamp: Table.Lamp) -> bool: return lamp.is_lit)
		_rewinder.record({"score": score, "balls": balls_left, "lit": lit, "speed": table.plunger.return_speed})
		_play(delta)
	%Score.text = "%06d" % score
	%Balls.text = "Ball %d of %d" % [BALLS + 1 - balls_left, BALLS] if balls_left > 0 else "Game over"
	%History.value = _rewinder.fullness()
	%Tick.text = "tick %d  ·  %s" % [space.get_tick(), space.get_hash().left(8)]
	modulate = Color(0.6, 0.8, 1.2) if _is_rewinding else Color.WHITE


func _play(delta: float) -> void:
	table.flippers[0].swing(Input.is_action_pressed("flip_left"), delta)
	table.flippers[1].swing(Input.is_action_pressed("flip_right"), delta)
	table.plunger.pull(Input.is_action_pressed("plunge"), delta)
	if balls_left == 0 and Input.is_action_pressed("plunge"):
		score = 0
		balls_left = BALLS
	if ball.position.y > Table.SIZE.y + 60:
		balls_left -= 1
		ball.serve(Table.SERVE)


func _take_up(state: Dictionary) -> void:
	if state.is_empty():
		return
	score = state.score
	balls_left = state.balls
	table.plunger.return_speed = state.speed
	for index in table.lamps.size():
		table.lamps[index].is_lit = state.lit[index]


func _on_bounce(event: CaromEvent2D) -> void:
	var bumper := event.other as Table.Bumper
	if bumper != null:
		bumper.kick(ball, event.normal)
		score += bumper.points


func _on_lane(body: Node2D, lamp: Table.Lamp) -> void:
	# An area also signals what a restore has changed.
	if body != ball or _is_rewinding:
		return
	lamp.is_lit = true
	score += LANE_POINTS
	if table.lamps.all(func(other: Table.Lamp) -> bool: return other.is_lit):
		score += ALL_LANES_POINTS
		for other in table.lamps:
			other.is_lit = false
