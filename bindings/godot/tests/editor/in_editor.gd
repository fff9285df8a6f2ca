@tool
extends EditorPlugin
## Runs in the editor: reads the help page of each class, and bakes a level from the Tools menu.

const INTERNAL := [
	"CaromEditorPlugin",
	"CaromDirectBodyState2D",
	"CaromDirectBodyState3D",
	"CaromDirectSpaceState2D",
	"CaromDirectSpaceState3D"
]

var _faults: Array[String] = []
var _open_frames := 0


func _process(_delta: float) -> void:
	_open_frames += int(not EditorInterface.get_resource_filesystem().is_scanning())
	if _open_frames == 30:
		set_process(false)
		_check()


func _check() -> void:
	var classes := Array(ClassDB.get_class_list()).filter(
		func(title: String) -> bool: return title.begins_with("Carom") and title not in INTERNAL
	)
	for title: String in classes:
		await _check_help(title)
	await _bake()
	for fault in _faults:
		print("FAILED ", fault)
	if _faults.is_empty():
		print("The help of %d classes, and baking from the menu, passed" % classes.size())
	get_tree().quit()


func _check_help(title: String) -> void:
	var editor := EditorInterface.get_script_editor()
	editor.goto_help("class_name:" + title)
	await get_tree().process_frame
	var page := ""
	for help in editor.find_children(title, "EditorHelp", true, false):
		var label: RichTextLabel = help.find_children("*", "RichTextLabel", true, false)[0]
		page = label.get_parsed_text()
	if title not in page:
		_faults.append(title + " has no page")
	if title.ends_with("2D") and "3D" in page:
		_faults.append("%s speaks of 3D, after: %s" % [title, page.get_slice("3D", 0).right(120)])
	var gap := page.find("no description")
	if gap >= 0:
		_faults.append("%s lacks a description, after: %s" % [title, page.left(gap).right(120)])
	var members := ClassDB.class_get_signal_list(title, true) + ClassDB.class_get_property_list(title, true)
	var names := members.filter(func(it: Dictionary) -> bool: return not it.get("usage", 0) & PROPERTY_USAGE_GROUP)
	for member: Dictionary in names + ClassDB.class_get_method_list(title, true):
		var subject: String = member.name.trim_prefix("get_").trim_prefix("set_")
		var is_accessor := names.any(func(it: Dictionary) -> bool: return it.name == subject and it != member)
		if not (member.name.begins_with("_") or is_accessor or member.name in page):
			_faults.append("%s.%s is not on its page" % [title, member.name])


func _bake() -> void:
	EditorInterface.open_scene_from_path("res://arena.tscn")
	await get_tree().process_frame
	for menu: PopupMenu in get_tree().root.find_children("*", "PopupMenu", true, false):
		for index in menu.item_count:
			if menu.get_item_text(index) == "Bake Carom Level":
				menu.index_pressed.emit(index)
	if not FileAccess.file_exists("res://arena.level"):
		_faults.append("the menu baked nothing")
	# The game checks that saving has lost no property.
	EditorInterface.save_scene_as("res://arena.tscn", false)
