extends CharacterBody3D
## Walks, jumps and aims. It is an ordinary character, with nothing of Carom's.

const WALK_SPEED := 5.0
const JUMP_SPEED := 5.0
## In radians for each pixel.
const LOOK_RATE := 0.0025
## How far above the view a throw goes, in radians.
const LOFT := 0.42
const CAMERA_OFFSET := Vector3(2.0, 0.9, 5.6)

var yaw := 0.0
var pitch := -0.15
var throw_speed := 14.0

var _stride := 0.0

@onready var hand: Node3D = $Hand
@onready var _camera: Camera3D = $Camera
@onready var _legs: Array[Node3D] = [$Model/LeftLeg, $Model/RightLeg]


func _unhandled_input(event: InputEvent) -> void:
	var motion := event as InputEventMouseMotion
	if motion != null and Input.mouse_mode == Input.MOUSE_MODE_CAPTURED:
		yaw -= motion.screen_relative.x * LOOK_RATE
		pitch = clampf(pitch - motion.screen_relative.y * LOOK_RATE, -0.9, 0.7)
	var change := int(event.is_action_pressed("throw_harder")) - int(event.is_action_pressed("throw_softer"))
	throw_speed = clampf(throw_speed + change, 4, 40)


func _process(_delta: float) -> void:
	var view := Basis.from_euler(Vector3(pitch, yaw, 0))
	var head := get_global_transform_interpolated().origin + Vector3.UP * 1.7
	var wanted := head + view * CAMERA_OFFSET
	var hit := get_world_3d().direct_space_state.intersect_ray(PhysicsRayQueryParameters3D.create(head, wanted, 1))
	_camera.global_transform = Transform3D(view, hit.position + hit.normal * 0.25 if hit else wanted)


func walk(delta: float) -> void:
	rotation.y = yaw
	var wish := Input.get_vector("walk_left", "walk_right", "walk_forward", "walk_back") * WALK_SPEED
	velocity = basis * Vector3(wish.x, velocity.y, wish.y) + get_gravity() * delta
	if is_on_floor() and Input.is_action_just_pressed("jump"):
		velocity.y = JUMP_SPEED
	move_and_slide()
	_stride = _stride + delta * 11 if wish else 0.0
	_legs[0].rotation.x = lerpf(_legs[0].rotation.x, sin(_stride) * 0.8, 0.4)
	_legs[1].rotation.x = -_legs[0].rotation.x


func throw_velocity() -> Vector3:
	return Basis.from_euler(Vector3(pitch + LOFT, yaw, 0)) * Vector3.FORWARD * throw_speed
