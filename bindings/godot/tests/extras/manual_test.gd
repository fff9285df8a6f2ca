extends "res://tests/extras_case.gd"


func test_each_example_in_the_manual_runs() -> void:
	await run_examples("docs/godot-extras.md", "res://tests/extras_case.gd", elsewhere)
