@tool
extends StaticBody3D
## A solid box, whose mesh and collision shape have one size.

@export var size := Vector3.ONE:
	set(value):
		size = value
		_box.size = value
		_shape.size = value
@export var look: Material:
	set(value):
		look = value
		_box.material = value

var _box := BoxMesh.new()
var _shape := BoxShape3D.new()


func _init() -> void:
	var mesh := MeshInstance3D.new()
	mesh.mesh = _box
	add_child(mesh, false, INTERNAL_MODE_FRONT)
	var collision := CollisionShape3D.new()
	collision.shape = _shape
	add_child(collision, false, INTERNAL_MODE_FRONT)
