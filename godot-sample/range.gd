extends Node3D
## The game: throws grenades, sets them off, and moves the door. Both scenes use it.

signal exploded(place: Vector3)

const Player := preload("res://player/player.gd")
const Hud := preload("res://hud/hud.gd")
const Rewinder := preload("res://rewinder.gd")
const BLAST := preload("res://grenades/blast.tscn")
const FUSE := 2.5
const BLAST_RADIUS := 4.5
## In newton seconds, at the center of a blast.
const BLAST_IMPULSE := 120.0

## Its root is a RigidBody3D, or a CaromProjectile3D if there is a world.
@export var grenade_scene: PackedScene
## Set in the scene that runs beside Godot's own engine.
@export var world: CaromWorld3D
@export_file("*.tscn") var other_scene: String

## What simulates the grenades. It is null if Godot's own engine does.
var space: CaromSpace
## Null unless Carom simulates everything.
var rewinder: Rewinder
var is_sticky := false

var _clock := 0.0
var _last_key := 0
var _sticky_keys: Dictionary[int, bool] = {}
## The grenade that the aim line previews. It is never in the tree.
var _next: Node3D

@onready var player: Player = $Arena/Player
@onready var aim_line: CaromTrajectory3D = $Arena/Player/Hand/AimLine
@onready var door: AnimatableBody3D = $Arena/Door
@onready var _hud: Hud = $Arena/Hud


func _ready() -> void:
	if world != null:
		space = world.get_space()
		aim_line.world = world
	elif PhysicsServer3D.get_class() == "CaromPhysicsServer3D":
		space = CaromSpace.of(self)
		space.assign_keys(self)
		rewinder = Rewinder.new(space)
		# A rewind takes back throws, and brings back grenades that have gone off.
		space.body_vanished.connect(_take_back)
		space.body_unclaimed.connect(_bring_back)
	_choose_grenade(false)
	_hud.describe(space != null, rewinder != null)
	Input.mouse_mode = Input.MOUSE_MODE_CAPTURED


func _exit_tree() -> void:
	_next.free()
	if rewinder != null:
		space.manual_stepping = false


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_cancel"):
		Input.mouse_mode = Input.MOUSE_MODE_VISIBLE
	elif event.is_action_pressed("throw"):
		Input.mouse_mode = Input.MOUSE_MODE_CAPTURED
	elif event.is_action_pressed("change_grenade") and space != null:
		_choose_grenade(not is_sticky)
	elif event.is_action_pressed("change_scene"):
		get_tree().change_scene_to_file.call_deferred(other_scene)


func _physics_process(delta: float) -> void:
	var is_rewinding := rewinder != null and Input.is_action_pressed("rewind")
	aim_line.visible = space != null and not is_rewinding
	_hud.show_state(player.throw_speed, is_sticky, is_rewinding)
	if is_rewinding:
		var state := rewinder.go_back()
		_clock = state.get("clock", _clock)
		player.velocity = state.get("velocity", player.velocity)
	else:
		if rewinder != null:
			rewinder.record({"clock": _clock, "velocity": player.velocity})
		_play(delta)
	if rewinder != null:
		_hud.show_history(rewinder.fullness(), space.get_tick(), space.get_hash())


func _play(delta: float) -> void:
	_clock += delta
	door.position.x = -1 - 3.6 * smoothstep(-0.7, 0.7, -cos(_clock))
	player.walk(delta)
	aim_line.velocity = player.throw_velocity()
	if Input.is_action_just_pressed("throw"):
		_last_key += 1
		_sticky_keys[_last_key] = is_sticky
		var grenade := _new_grenade(_last_key, is_sticky)
		grenade.transform = player.hand.global_transform
		grenade.set("linear_velocity", player.throw_velocity())
		(self if world == null else world).add_child(grenade)


func _choose_grenade(sticky: bool) -> void:
	is_sticky = sticky
	if _next != null:
		_next.free()
	_next = _new_grenade(-1, sticky)
	aim_line.projectile = _next
	aim_line.color = Color(1, 0.3, 0.65) if sticky else Color(0.1, 0.95, 1)
	aim_line.uncertain_color = Color(aim_line.color, 0.4)


func _new_grenade(key: int, sticky: bool) -> Node3D:
	var grenade: Node3D = grenade_scene.instantiate()
	if space == null:
		grenade.get_node("Visual").process_mode = PROCESS_MODE_DISABLED
		var burn := func() -> void: grenade.create_tween().tween_callback(_time_out.bind(grenade)).set_delay(FUSE)
		grenade.ready.connect(burn)
		return grenade
	var carom := CaromBody.of(grenade)
	carom.key = key
	carom.fuse = FUSE
	carom.sticky = sticky
	carom.thrower = player
	carom.quadratic_drag = 0.004
	carom.fuse_ended.connect(func(event: CaromEvent) -> void: _explode(event.body, event.position))
	return grenade


func _take_back(grenade: Node3D) -> void:
	grenade.queue_free()


## A body that enters with the key of an unclaimed one takes over its state, with what is left of its fuse.
func _bring_back(key: int) -> void:
	add_child(_new_grenade(key, _sticky_keys[key]))


func _time_out(grenade: Node3D) -> void:
	_explode(grenade, grenade.global_position)


func _explode(grenade: Node3D, place: Vector3) -> void:
	grenade.get_parent().remove_child(grenade)
	grenade.queue_free()
	for crate: RigidBody3D in get_tree().get_nodes_in_group("crates"):
		var offset := crate.global_position - place
		if offset.length() < BLAST_RADIUS:
			var strength := BLAST_IMPULSE * (1 - offset.length() / BLAST_RADIUS)
			crate.apply_impulse((offset.normalized() + Vector3.UP * 0.7) * strength, -offset.normalized() * 0.15)
	var blast: Node3D = BLAST.instantiate()
	blast.position = place + Vector3.UP * 0.4
	add_child(blast)
	exploded.emit(place)
