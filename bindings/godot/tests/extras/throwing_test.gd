extends "res://tests/extras_case.gd"


func test_a_bounce_is_signalled_with_its_true_time() -> void:
	var floor_body := ground()
	var body := throw(new_grenade(), Vector3(0, 2.1, 0))
	var felt := heard(CaromBody.of(floor_body).bounced)
	var event: CaromEvent = await CaromBody.of(body).bounced
	var speed := sqrt(2 * GRAVITY * 2)
	near(event.tick * TICK + event.time, speed / GRAVITY, 0.00002)
	near(event.speed, speed)
	near(event.impulse, Vector3.UP * speed * 1.5)
	near(event.position, Vector3.ZERO)
	equal([event.kind, event.body, event.other], [CaromEvent.KIND_IMPACT, body, floor_body])
	equal(CaromSpace.of(self).get_events()[0].id, event.id)
	await ticks(1)
	equal([felt[0].body, felt[0].other], [floor_body, body])
	near(felt[0].normal, Vector3.DOWN)


func test_each_bounce_within_a_tick_is_an_event_and_is_on_the_sampled_path() -> void:
	var stepped := by_hand()
	for x in [-1.1, 1.1]:
		fixed(box(), Vector3(x, 0, 0))
	var body := throw(new_grenade(1), Vector3.ZERO, Vector3(128, 0, 0))
	body.gravity_scale = 0
	var events := heard(stepped.event_occurred)
	stepped.step()
	equal(events.size(), 2)
	near(events[0].time, TICK / 4, 0.000001)
	near(events[1].time, TICK * 3 / 4, 0.000001)
	near(stepped.sample(body, 0.25).origin.x, 0.5)
	near(stepped.sample(body, 0.75).origin.x, -0.5)


func test_drag_and_wind_follow_their_closed_forms() -> void:
	var stepped := by_hand()
	var dart := floating(ball(0.1), Vector3.ZERO, Vector3(50, 0, 0))
	CaromBody.of(dart).quadratic_drag = 0.02
	advance(stepped, 64)
	near(dart.position.x, log(1 + 0.02 * 50) / 0.02)
	var leaf := floating(ball(0.1), Vector3(0, 5, 0))
	CaromBody.of(leaf).linear_drag = 2
	stepped.wind = Vector3(0, 0, 3)
	advance(stepped, 64)
	near(leaf.linear_velocity.z, 3 * (1 - exp(-2)))


func test_spin_curves_a_path_and_euler_lowers_it() -> void:
	var stepped := by_hand()
	var curved := floating(ball(0.1), Vector3.ZERO, Vector3(10, 0, 0))
	curved.angular_velocity = Vector3(0, 50, 0)
	CaromBody.of(curved).magnus = 0.01
	var dropped := rigid(ball(0.1), Vector3(0, -5, 0))
	CaromBody.of(dropped).integrator = CaromBody.INTEGRATOR_SEMI_IMPLICIT_EULER
	advance(stepped, 64)
	near(curved.linear_velocity, Vector3(cos(0.5), 0, -sin(0.5)) * 10, 0.01)
	near(dropped.position.y, -5 - GRAVITY * (1 + TICK) / 2)


func rebound(stepped: CaromSpace, surface: CaromMaterial) -> float:
	var body := throw(new_grenade(), Vector3(0, 0.2, 0), Vector3(0, -10, 0))
	body.gravity_scale = 0
	CaromBody.of(body).material = surface
	stepped.step()
	var speed: float = body.linear_velocity.y
	body.free()
	return speed


func test_materials_combine_and_pairs_override_them() -> void:
	var stepped := by_hand()
	var ice := carom_material("ice", 0.3)
	var rubber := carom_material("rubber", 0.8)
	CaromBody.of(fixed(WorldBoundaryShape3D.new())).material = ice
	var events := heard(stepped.event_occurred)
	near(rebound(stepped, rubber), 3.0)
	equal([events[0].material, events[0].other_material], ["rubber", "ice"])
	ice.restitution = 0.9
	near(rebound(stepped, rubber), 8.0)
	rubber.restitution_combine = CaromMaterial.COMBINE_PRODUCT
	stepped.define_material(rubber)
	near(rebound(stepped, rubber), 7.2)
	stepped.set_material_pair("rubber", "ice", carom_material("", 0.1))
	near(rebound(stepped, rubber), 1.0)
	stepped.set_material_pair("rubber", "mud", null)
	expect_message('no material named "mud"')


func test_a_fuse_ends_at_its_exact_time_and_place() -> void:
	var stepped := by_hand()
	var body := new_grenade()
	var own := CaromBody.of(body)
	own.fuse = 0.51
	own.release_fraction = 0.5
	var ends := heard(own.fuse_ended)
	throw(body, Vector3.ZERO, Vector3(10, 0, 0))
	advance(stepped, 40)
	equal(ends.size(), 1)
	near(ends[0].tick * TICK + ends[0].time, 0.51 + TICK / 2, 0.00001)
	near(ends[0].position, Vector3(5.1, -GRAVITY * 0.51 * 0.51 / 2, 0))
	own.light_fuse(0.1)
	advance(stepped, 10)
	own.light_fuse(0.1)
	own.put_out_fuse()
	advance(stepped, 10)
	equal(ends.size(), 2)


func test_a_sticky_body_leaves_its_thrower_and_rides_what_it_hits() -> void:
	var stepped := by_hand()
	var thrower := place(CharacterBody3D.new(), box(), Vector3.ZERO)
	var door := place(AnimatableBody3D.new(), box(Vector3(1, 9, 9)), Vector3(3, 0, 0))
	var body := new_grenade()
	var own := CaromBody.of(body)
	own.sticky = true
	own.thrower = thrower
	body.freeze = true
	throw(body, Vector3.ZERO)
	stepped.step()
	body.freeze = false
	body.linear_velocity = Vector3(30, 0, 0)
	var sticks := heard(own.stuck)
	advance(stepped, 10)
	equal([sticks.size(), sticks[0].other, own.is_stuck()], [1, door, true])
	door.position.z = 1
	advance(stepped, 2)
	near(Vector3(body.position.x, 0, body.position.z), Vector3(2.4, 0, 1))
	own.unstick()
	check(not own.is_stuck())


func test_cosmetic_spin_leaves_the_path_of_a_ball() -> void:
	var stepped := by_hand()
	ground()
	var body := new_grenade(0.5, box(Vector3(0.2, 0.2, 0.8)))
	CaromBody.of(body).cosmetic_spin = true
	body.angular_velocity = Vector3(20, 0, 0)
	throw(body, Vector3(0, 1, 0))
	advance(stepped, 40)
	near(body.position.z, 0.0)


func test_values_out_of_range_are_refused_and_change_nothing() -> void:
	var own := CaromBody.of(rigid(ball()))
	own.quadratic_drag = -1
	own.fuse = NAN
	own.integrator = 9
	own.key = -2
	var rubber := carom_material("rubber", 0.5)
	rubber.restitution = 2
	for text in ["quadratic_drag", "fuse", "integrator", "key", "restitution"]:
		expect_message(text + " is")
	equal([own.quadratic_drag, own.fuse, own.integrator, own.key, rubber.restitution], [0.0, 0.0, 0, -1, 0.5])


func test_a_preview_has_the_bits_of_the_throw() -> void:
	var stepped := by_hand()
	ground()
	var wall := fixed(box(Vector3(1, 9, 9)), Vector3(4, 0, 0))
	var body := new_grenade(0.5, box(Vector3(0.1, 0.2, 0.15)))
	body.linear_damp = 0.2
	CaromBody.of(body).quadratic_drag = 0.01
	CaromBody.of(body).fuse = 1.5
	body.angular_velocity = Vector3(3, 1, 7)
	var preview := stepped.preview(body, Transform3D(Basis(), Vector3.UP), Vector3(12, 2, 0), body.angular_velocity)
	equal([preview.end, preview.uncertain_from], [CaromPreview.END_FUSE, INF])
	equal([preview.get_events()[0].body, preview.get_events()[0].other], [body, wall])
	equal(preview.get_points()[-1], preview.end_position)
	var ends := heard(CaromBody.of(body).fuse_ended)
	throw(body, Vector3.UP, Vector3(12, 2, 0))
	for expected in preview.get_transforms().slice(1):
		stepped.step()
		equal(body.position, expected.origin)
	equal(ends[0].position, preview.end_position)


func test_a_preview_of_a_held_body_is_uncertain_past_a_crate() -> void:
	var stepped := by_hand()
	floating(box(Vector3(1, 9, 9)), Vector3(5.6, 0, 0))
	var held := throw(new_grenade(), Vector3(1, 0, 0))
	held.freeze = true
	var preview := stepped.preview(held, Transform3D(), Vector3(20, 0, 0), Vector3.ZERO, 3, 1)
	equal(preview.end, CaromPreview.END_IMPACT_LIMIT)
	near(preview.uncertain_from, 0.25)


func test_aim_gives_the_flat_throw_and_the_lob() -> void:
	var body := new_grenade()
	var arcs := by_hand().aim(body, Transform3D(), Vector3(20, 0, 0), 20)
	var angle := asin(GRAVITY * 20 / 400) / 2
	near(arcs[0], Vector3(cos(angle), sin(angle), 0) * 20)
	near(arcs[1], Vector3(sin(angle), cos(angle), 0) * 20)
	equal(by_hand().aim(body, Transform3D(), Vector3(50, 0, 0), 20).size(), 0)
	body.free()
