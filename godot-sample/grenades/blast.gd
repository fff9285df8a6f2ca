extends Node3D
## The look of an explosion. It frees itself.


func _ready() -> void:
	for particles: CPUParticles3D in [$Fire, $Smoke, $Sparks]:
		particles.emitting = true
	var tween := create_tween()
	tween.tween_property($Light, "light_energy", 0.0, 0.45)
	tween.tween_callback(queue_free).set_delay(1.5)
