extends RefCounted
## Calls a physics server's methods with random arguments.

## For each type of argument, values that a careless script might pass.
const CARELESS := {
	TYPE_BOOL: [true, false],
	TYPE_INT: [0, 1, 2, 3, 4, -1, 99],
	TYPE_FLOAT: [0.0, -1.0, 0.5, 1e30, INF, NAN],
	TYPE_VECTOR2: [Vector2.ZERO, Vector2.ONE, Vector2.INF, Vector2(NAN, 0), Vector2(1e30, 0)],
	TYPE_TRANSFORM2D:
	[
		Transform2D.IDENTITY,
		Transform2D(Vector2(2, 1), Vector2(0, -1e-4), Vector2.ONE),
		Transform2D(Vector2.ZERO, Vector2.ZERO, Vector2.ZERO),
		Transform2D(0, Vector2(NAN, 0)),
	],
	TYPE_VECTOR3: [Vector3.ZERO, Vector3.ONE, Vector3.INF, Vector3(NAN, 0, 0), Vector3(1e30, 0, 0)],
	TYPE_TRANSFORM3D:
	[
		Transform3D.IDENTITY,
		Transform3D(Basis(Vector3(2, 1, 0), Vector3(0, -3, 0), Vector3(0, 0, 1e-4)), Vector3.ONE),
		Transform3D(Basis(Vector3.ZERO, Vector3.ZERO, Vector3.ZERO), Vector3.ZERO),
		Transform3D(Basis.IDENTITY, Vector3(NAN, 0, 0)),
	],
}


func careless(type: int, rids: Array, random: RandomNumberGenerator) -> Variant:
	if type == TYPE_NIL:
		type = CARELESS.keys()[random.randi() % CARELESS.size()]
	var choices: Array = rids if type == TYPE_RID else CARELESS[type]
	return choices[random.randi() % choices.size()]


func call_at_random(case: Node, title: String, shapes: Array) -> void:
	var server := Engine.get_singleton(title)
	var random := RandomNumberGenerator.new()
	random.seed = 7
	var is_plain := func(argument: Dictionary) -> bool:
		return argument.type in CARELESS or argument.type in [TYPE_RID, TYPE_NIL]
	var methods := ClassDB.class_get_method_list(title, true).filter(
		func(method: Dictionary) -> bool:
			return method.args and method.args[0].type == TYPE_RID and method.args.all(is_plain)
	)
	var rids := {"space": [], "body": [], "area": [], "joint": [], "shape": []}
	for kind in ["space", "body", "body", "body", "area", "joint"] + shapes:
		rids[kind.get_slice("_", kind.count("_"))].append(server.call(kind + "_create"))
	var all: Array = rids.values().reduce(func(sum: Array, some: Array) -> Array: return sum + some, [RID()])
	for count in 20000:
		var method: Dictionary = methods[random.randi() % methods.size()]
		var arguments: Array = method.args.map(
			func(argument: Dictionary) -> Variant: return careless(argument.type, all, random)
		)
		for kind in rids:
			if kind in method.args[0].name:
				arguments[0] = careless(TYPE_RID, rids[kind], random)
		if method.name != "free_rid":
			server.callv(method.name, arguments)
		if count % 100 == 0:
			server.space_set_active(rids.space[0], true)
			server.body_set_space(careless(TYPE_RID, rids.body, random), rids.space[0])
			await case.ticks(1)
	# The godot crate itself refuses a number that is none of an enum's.
	var is_refusal := func(message: String) -> bool: return message.begins_with("Carom: ") or ") conversion" in message
	case.messages.assign(case.messages.filter(func(message: String) -> bool: return not is_refusal.call(message)))
	for body in rids.body:
		case.check(server.body_get_state(body, server.BODY_STATE_TRANSFORM).is_finite())
	all.slice(1).map(server.free_rid)
