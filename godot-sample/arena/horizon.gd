@tool
extends Node3D
## Scatters hills and pines beyond the walls. They are only for the eye.


func _ready() -> void:
	var random := RandomNumberGenerator.new()
	random.seed = 7
	var hills: Array[Transform3D] = []
	var pines: Array[Transform3D] = []
	for index in 44:
		var size := Vector3(1, random.randf_range(0.35, 0.7), 1) * random.randf_range(35, 70)
		hills.append(_around(index * TAU / 44, random.randf_range(150, 260), size))
	for index in 260:
		var size := Vector3(1, 2.2, 1) * random.randf_range(1.3, 2.3)
		var pine := _around(random.randf() * TAU, random.randf_range(33, 85), size)
		for tier in 3:
			pines.append(pine.translated_local(Vector3.UP * tier * 0.45).scaled_local(Vector3.ONE * (1 - tier * 0.2)))
	_add_cones(hills, Color(0.25, 0.37, 0.47), 5)
	_add_cones(pines, Color(0.1, 0.32, 0.24), 7)


func _around(angle: float, distance: float, size: Vector3) -> Transform3D:
	var place := Vector3(sin(angle) * distance, size.y / 2 - 0.2, cos(angle) * distance)
	return Transform3D(Basis(Vector3.UP, distance).scaled_local(size), place)


func _add_cones(transforms: Array[Transform3D], color: Color, sides: int) -> void:
	var cone := CylinderMesh.new()
	cone.top_radius = 0
	cone.bottom_radius = 1
	cone.height = 1
	cone.radial_segments = sides
	cone.rings = 0
	var faceted := SurfaceTool.new()
	faceted.begin(Mesh.PRIMITIVE_TRIANGLES)
	faceted.set_smooth_group(-1)
	for corner in cone.get_faces():
		faceted.add_vertex(corner)
	faceted.generate_normals()
	var material := StandardMaterial3D.new()
	material.albedo_color = color
	var cones := MultiMeshInstance3D.new()
	cones.physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
	cones.material_override = material
	var copies := MultiMesh.new()
	copies.transform_format = MultiMesh.TRANSFORM_3D
	copies.mesh = faceted.commit()
	copies.instance_count = transforms.size()
	for index in transforms.size():
		copies.set_instance_transform(index, transforms[index])
	cones.multimesh = copies
	add_child(cones)
