extends "res://tests/extras_case.gd"


func test_each_example_in_the_manual_runs():
	var blocks := FileAccess.get_file_as_string(source_path("docs/godot-extras.md")).split("```gdscript\n").slice(1)
	check(blocks.size() > 0)
	for block in blocks:
		var script := GDScript.new()
		var lines := block.get_slice("```", 0).indent("\t")
		script.source_code = 'extends "res://tests/extras_case.gd"\nfunc example():\n%s\n\treturn true\n' % lines
		equal(script.reload(), OK)
		var machine := elsewhere()
		machine.set_script(script)
		machine.ground()
		equal(await machine.example(), true)
		await ticks(1)
