// Rings of paint, for a square.
shader_type spatial;

uniform vec3 paint : source_color = vec3(0.86, 0.27, 0.2);

void fragment() {
	float radius = length(UV - 0.5) * 2.0;
	float wave = abs(fract(radius * 2.5 - 0.25) - 0.5);
	ALBEDO = mix(vec3(0.92, 0.89, 0.82), paint, smoothstep(-1.0, 1.0, (wave - 0.25) / (fwidth(radius) * 2.5)));
	ALPHA = step(radius, 1.0);
	ALPHA_SCISSOR_THRESHOLD = 0.5;
	ROUGHNESS = 0.9;
	SPECULAR = 0.15;
}
