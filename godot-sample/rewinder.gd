extends RefCounted
## Keeps a snapshot for each of the last ticks, with the game's own state, and goes back through them.

const TICKS := 600
## Ticks for each call of go_back().
const SPEED := 2

## A CaromSpace or a CaromSpace2D, and its snapshots.
var _space: RefCounted
var _snapshots: Array[RefCounted] = []
var _states: Array[Dictionary] = []


func _init(space: RefCounted) -> void:
	_space = space


## Call it at the start of each tick that is played.
func record(state: Dictionary) -> void:
	_space.manual_stepping = false
	_snapshots.append(_space.snapshot())
	_states.append(state)
	if _snapshots.size() > TICKS:
		_snapshots.pop_front()
		_states.pop_front()


## Stops the space until the next record(), and returns the state of the tick that it is now at.
func go_back() -> Dictionary:
	_space.manual_stepping = true
	if _snapshots.is_empty():
		return {}
	var index := maxi(_snapshots.size() - SPEED, 0)
	var state := _states[index]
	_space.restore(_snapshots[index])
	_snapshots.resize(index)
	_states.resize(index)
	return state


## From 0 to 1.
func fullness() -> float:
	return float(_snapshots.size()) / TICKS
