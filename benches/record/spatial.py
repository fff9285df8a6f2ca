"""3D shapes, and the 3D workloads."""

import math
from collections.abc import Callable
from random import Random

from parts import Json, body, box, capsule, room, scene, shot, wall


def sphere(radius: float) -> Json:
    return {"sphere": {"radius": radius}}


def unit(rng: Random, parts: int = 3) -> list[float]:
    v = [rng.gauss(0, 1) for _ in range(parts)]
    return [c / math.hypot(*v) for c in v]


def rock(rng: Random, radius: float, points: int = 16) -> Json:
    return {"hull": {"points": [[radius * c for c in unit(rng)] for _ in range(points)]}}


def floor(e: float = 0, mu: float = 0, half: float = 60) -> Json:
    return wall(box(half, 0.5, half), (0, -0.5, 0), e, mu)


def terrain(half: float, cells: int, height: Callable[[float, float], float] = lambda x, z: 0) -> Json:
    line = [-half + 2 * half * i / cells for i in range(cells + 1)]
    side = cells + 1
    corners = (i * side + j for i in range(cells) for j in range(cells))
    triangles = [t for a in corners for t in ((a, a + 1, a + side), (a + side, a + 1, a + side + 1))]
    return {"mesh": {"vertices": [(x, height(x, z), z) for x in line for z in line], "triangles": triangles}}


def hills(x: float, z: float) -> float:
    return 1.2 + math.sin(0.3 * x) * math.cos(0.23 * z)


def crate_pyramid(base: int, x: float, z: float) -> list[Json]:
    return [
        body(box(0.5, 0.5, 0.5), (x + 1.01 * (i + row / 2), 0.5 + row, z), 0, 0.6)
        for row in range(base)
        for i in range(base - row)
    ]


def grenades(rng: Random, count: int, reach: float) -> list[Json]:
    def grenade(i: int, speed: float) -> Json:
        at = (rng.uniform(-reach, reach), rng.uniform(9, 25), rng.uniform(-reach, reach))
        shape, velocity = (sphere(0.04), capsule(0.03, 0.04))[i % 2], [c * speed for c in unit(rng)]
        return shot(shape, at, velocity, 0.5, 0.4, mass=0.4, angular_velocity=[10 * c for c in unit(rng)])

    return [grenade(i, rng.uniform(30, 80)) for i in range(count)]


def arena(rng: Random, throws: int, half: int = 50) -> list[Json]:
    """Walled hills with two triangles to the square metre, a pillar every 10 m, and grenades in the air."""
    level = [*room((half, 15, half), 0.5, 0.4, 1), wall(terrain(half, 2 * half, hills), (0, 0, 0), 0.5, 0.4)]
    lines = range(5 - half, half, 10)
    pillars = [wall(box(0.5, 4, 0.5), (x, 4, z), 0.5, 0.4) for x in lines for z in lines]
    return level + pillars + grenades(rng, throws, half - 2)


def debris(rng: Random, count: int, side: int, spacing: float, height: float) -> list[Json]:
    shapes = [sphere(0.35), box(0.3, 0.25, 0.2), capsule(0.2, 0.25), rock(rng, 0.45), rock(rng, 0.45, 24)]

    def place(i: int) -> tuple[float, float, float]:
        return spacing * (i % side - side / 2), height + i // side**2, spacing * (i // side % side - side / 2)

    return [body(rng.choice(shapes), place(i), 0, 0.5, rotation=unit(rng, 4)) for i in range(count)]


def workloads(seed: int, size: int) -> dict[str, Json]:
    """With `size` times the bodies. The ground grows with them, so that they are as crowded as before."""
    rng = Random(seed)

    def grown(length: int) -> int:
        return round(length * math.sqrt(size))

    half, columns = 5 * grown(10), grown(8)
    ground = floor(0, 0.6, grown(60))
    corners = [(12 * (i % columns) - 6 * columns, 4 * (i // columns)) for i in range(64 * size)]
    return {
        "grenades": scene(arena(rng, 2000 * size, half)),
        "match": scene(arena(rng, 32 * size, half) + debris(rng, 200 * size, grown(10), 2, 9)),
        "pyramid": scene([ground, *crate_pyramid(grown(60), -grown(30), 0)], sleep=False),
        "pyramids": scene([ground, *(crate for x, z in corners for crate in crate_pyramid(10, x, z))], sleep=False),
        "pile": scene([*room((grown(7) + 1, 15, grown(7) + 1), 0, 0.5, 1), *debris(rng, 3000 * size, grown(14), 1, 1)]),
        "rain": scene(
            [wall(terrain(half, 2 * half, hills), (0, 0, 0), 0, 0.5), *debris(rng, 3000 * size, grown(40), 2, 4)]
        ),
    }


def with_wide_hills(match: Json, cells: int) -> Json:
    """The same play, on hills that go on beyond the walls for `cells` metres each way."""
    # Micrometres keep the file within the size limit of a scene.
    wide = terrain(cells / 2, cells, lambda x, z: round(hills(x, z), 6))
    return {**match, "bodies": [{**b, "shape": wide} if "mesh" in b["shape"] else b for b in match["bodies"]]}


def with_sleepers(match: Json, count: int) -> Json:
    """The same play, beside a yard of crates that sleep in stacks of two."""
    side = math.isqrt(count // 2) + 1
    yard = wall(box(side + 1, 0.5, side + 1), (55 + side, -0.5, 0), 0, 0.6)
    places = ((55 + 2 * (i // 2 % side), 0.5 + i % 2, 2 * (i // 2 // side) - side) for i in range(count))
    crates = [body(box(0.5, 0.5, 0.5), at, 0, 0.6, asleep=True) for at in places]
    return {**match, "bodies": [*match["bodies"], yard, *crates]}
