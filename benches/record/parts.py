"""The parts of scene files that 3D and 2D share. docs/scenes.md gives the format."""

from collections.abc import Sequence
from typing import Any

G = 9.81
Vec = Sequence[float]
Json = dict[str, Any]


def scene(bodies: list[Json], rate: int = 64, g: float = G, sleep: bool = True) -> Json:
    """It has as many dimensions as its first body."""
    dimensions = len(bodies[0]["position"])
    named = [{"name": f"b{i}", **b} for i, b in enumerate(bodies)]
    gravity = [0, -g, 0][:dimensions]
    return {"dimensions": dimensions, "tick_rate": rate, "gravity": gravity, "sleep": sleep, "bodies": named}


def body(shape: Json, at: Vec, e: float = 0, mu: float = 0, **more: Any) -> Json:
    return {"shape": shape, "position": list(at), "restitution": e, "friction": mu, **more}


def shot(shape: Json, at: Vec, v: Vec, e: float = 0, mu: float = 0, **more: Any) -> Json:
    return body(shape, at, e, mu, velocity=list(v), projectile=True, **more)


def wall(shape: Json, at: Vec, e: float = 0, mu: float = 0, **more: Any) -> Json:
    return body(shape, at, e, mu, type="static", **more)


def box(*half_extents: float) -> Json:
    return {"box": {"half_extents": half_extents}}


def capsule(radius: float, half_height: float) -> Json:
    return {"capsule": {"radius": radius, "half_height": half_height}}


def room(half: Vec, e: float, mu: float, thickness: float = 0.1) -> list[Json]:
    """Slabs around the inner box `half`, whose floor is at y = 0."""

    def slab(axis: int, side: int) -> Json:
        size, at = [h + thickness for h in half], [0.0, half[1], 0.0][: len(half)]
        size[axis] = thickness / 2
        at[axis] += side * (half[axis] + thickness / 2)
        return wall(box(*size), at, e, mu)

    return [slab(axis, side) for axis in range(len(half)) for side in (-1, 1)]
