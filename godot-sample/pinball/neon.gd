extends RefCounted
## The table's colors, and its glowing lines.

const CYAN := Color(0.25, 0.9, 1)
const PINK := Color(1, 0.3, 0.65)
const AMBER := Color(1, 0.76, 0.3)
const VIOLET := Color(0.6, 0.45, 1)
const NIGHT := Color(0.05, 0.04, 0.13)


static func line(on: CanvasItem, points: PackedVector2Array, color: Color, glow := 1.0) -> void:
	for width: float in [16, 11, 6]:
		on.draw_polyline(points, Color(color, 0.08 * glow), width, true)
	on.draw_polyline(points, color.lerp(Color.WHITE, 0.25), 2, true)


static func shape(on: CanvasItem, corners: PackedVector2Array, color: Color, glow := 1.0) -> void:
	on.draw_colored_polygon(corners, NIGHT.lerp(color, 0.22 * glow))
	line(on, corners + corners.slice(0, 1), color, glow)


static func arc(center: Vector2, radius: float, from: float, to: float, steps: int) -> PackedVector2Array:
	var points := PackedVector2Array()
	for step in steps + 1:
		points.append(center + Vector2.from_angle(lerpf(from, to, step / float(steps))) * radius)
	return points
