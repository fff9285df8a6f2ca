extends Node3D
## What every test extends: checks, and what serves both dimensions.

const TICK := 1.0 / 64.0
const THREADS := "physics/carom/threads"

var failures: Array[String] = []
var checks := 0
## The errors and warnings that Godot has printed during this test.
var messages: Array[String]


func check(condition: bool, what := "a check failed") -> void:
	checks += 1
	if not condition:
		var frames := get_stack().filter(func(at: Dictionary) -> bool: return at.source.ends_with("_test.gd"))
		failures.append(("line %d: " % frames[0].line if frames else "") + what)


func equal(actual: Variant, expected: Variant) -> void:
	check(actual == expected, "got %s, expected %s" % [actual, expected])


## For numbers and vectors.
func near(actual: Variant, expected: Variant, tolerance := 0.001) -> void:
	var is_vector := actual is Vector2 or actual is Vector3
	var error: float = (actual - expected).length() if is_vector else absf(actual - expected)
	check(error <= tolerance, "got %s, expected %s within %s" % [actual, expected, tolerance])


## Claims the errors or warnings that contain the text. There must be exactly this many.
func expect_message(text: String, count := 1) -> void:
	var found := messages.filter(func(message: String) -> bool: return text in message)
	check(found.size() == count, "%d messages contain '%s', expected %d" % [found.size(), text, count])
	for message: String in found:
		messages.erase(message)


## Returns once this many steps have been taken, and nodes have heard of them.
func ticks(count: int) -> void:
	for _tick in count:
		await get_tree().physics_frame


func material(bounce: float, friction: float) -> PhysicsMaterial:
	var result := PhysicsMaterial.new()
	result.bounce = bounce
	result.friction = friction
	return result


func carom_material(title: String, restitution: float, friction := 0.0) -> CaromMaterial:
	var result := CaromMaterial.new()
	result.name = title
	result.restitution = restitution
	result.friction = friction
	return result


## The list to which a signal's argument is added at each emission.
func heard(from: Signal) -> Array:
	var list := []
	from.connect(list.append)
	return list


## A path in the repository.
func source_path(path: String) -> String:
	return DirAccess.open("res://").read_link("tests").path_join("../../..").path_join(path).simplify_path()


func advance(stepped: RefCounted, count: int) -> void:
	for _tick in count:
		stepped.step()


## The names of this process's threads. Only Linux tells them.
func thread_names() -> Array:
	var read := func(task: String) -> String:
		return FileAccess.open("/proc/self/task/%s/comm" % task, FileAccess.READ).get_line()
	return Array(DirAccess.get_directories_at("/proc/self/task")).map(read)


## Runs each GDScript example of a page of the manual, in a machine of its own that `elsewhere` gives.
func run_examples(page: String, base: String, elsewhere: Callable) -> void:
	var blocks := FileAccess.get_file_as_string(source_path(page)).split("```gdscript\n").slice(1)
	check(blocks.size() > 0)
	for block in blocks:
		var script := GDScript.new()
		var lines := block.get_slice("```", 0).indent("\t")
		script.source_code = 'extends "%s"\nfunc example():\n%s\n\treturn true\n' % [base, lines]
		equal(script.reload(), OK)
		var machine: Node = elsewhere.call()
		machine.set_script(script)
		machine.ground()
		equal(await machine.example(), true)
		await ticks(1)


## Steps a machine that `fill` gives a crowd, with one thread and with more. Each must end with the same hash.
func check_threads_agree(elsewhere: Callable, fill: Callable) -> void:
	var usual: int = ProjectSettings.get_setting(THREADS)
	var hashes := []
	for threads: int in [1, 2, 5]:
		ProjectSettings.set_setting(THREADS, threads)
		var machine: Node = elsewhere.call()
		var stepped: RefCounted = machine.by_hand()
		fill.call(machine)
		var before := _next_pool_task()
		advance(stepped, 12)
		equal(_next_pool_task() > before + 1, threads > 1)
		hashes.append(stepped.get_hash())
		machine.get_parent().free()
	equal(hashes.count(hashes[0]), 3)
	ProjectSettings.set_setting(THREADS, usual)


## The pool numbers its tasks in order, so a gap shows that it was given others.
func _next_pool_task() -> int:
	var task := WorkerThreadPool.add_task(func() -> void: pass)
	WorkerThreadPool.wait_for_task_completion(task)
	return task
