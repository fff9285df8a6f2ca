// Planks in a braced frame, for a cube.
shader_type spatial;

uniform vec3 wood : source_color = vec3(0.8, 0.52, 0.26);

varying vec3 corner;
varying vec3 facing;

void vertex() {
	corner = sign(VERTEX);
	facing = abs(NORMAL);
}

void fragment() {
	vec2 at = facing.x > 0.5 ? corner.zy : (facing.y > 0.5 ? corner.xz : corner.xy);
	float blur = fwidth(at.x) + fwidth(at.y);
	float gap = min(0.74 - max(abs(at.x), abs(at.y)), abs(at.x - at.y) * 0.707 - 0.13);
	float seam = 1.0 - smoothstep(0.0, 0.04 + blur * 2.5, abs(fract(at.y * 2.5) - 0.5));
	float plank = 0.72 + 0.1 * fract(sin(floor(at.y * 2.5 + 0.5) * 91.7) * 437.5);
	plank *= (1.0 - 0.3 * seam) * mix(0.6, 1.0, smoothstep(0.0, 0.12, gap));
	ALBEDO = wood * mix(1.05, plank, smoothstep(-blur, blur, gap));
	ROUGHNESS = 0.85;
	SPECULAR = 0.2;
}
