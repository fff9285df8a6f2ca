// Painted concrete for a box: panel seams, worn edges, a band of paint, and shade near the ground.
shader_type spatial;

uniform vec3 color : source_color = vec3(0.9);
uniform vec3 paint : source_color = vec3(0.1, 0.5, 0.55);
uniform float paint_height = 0.0;
uniform float stripes = 0.0;
uniform float panel = 2.0;

varying vec3 local;
varying vec3 local_normal;
varying vec3 half_size;
varying float height;

void vertex() {
	local = VERTEX;
	local_normal = NORMAL;
	half_size = abs(VERTEX);
	height = (MODEL_MATRIX * vec4(VERTEX, 1.0)).y;
}

float below(float value, float limit) {
	return clamp((limit - value) / max(fwidth(value), 1e-5) + 0.5, 0.0, 1.0);
}

void fragment() {
	vec3 facing = step(0.5, abs(local_normal));
	vec3 inset = half_size - abs(local) + facing * 100.0;
	float edge = below(min(inset.x, min(inset.y, inset.z)), 0.04);

	vec3 cell = (local + half_size) / panel * (1.0 - facing) + 0.5 * facing;
	vec3 lines = 1.0 - clamp(abs(fract(cell + 0.5) - 0.5) / max(fwidth(cell), 0.008), 0.0, 1.0);
	float shade = fract(sin(dot(floor(cell), vec3(12.9, 78.2, 37.7))) * 437.5);

	float stripe = below(abs(fract((local.x + local.y) * 0.9) - 0.5), 0.25) * stripes;
	vec3 albedo = mix(color, paint, max(below(height, paint_height) * (1.0 - facing.y), stripe));
	albedo *= (0.97 + 0.05 * shade) * (1.0 - 0.14 * max(lines.x, max(lines.y, lines.z)));
	albedo *= mix(mix(0.72, 1.0, smoothstep(0.0, 0.7, height)), 1.0, facing.y);
	ALBEDO = mix(albedo, vec3(1.0), 0.22 * edge);
	ROUGHNESS = 0.9;
	SPECULAR = 0.15;
}
