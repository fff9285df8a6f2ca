"""2D shapes, and the 2D workloads."""

import math
from random import Random

from parts import Json, Vec, body, box, capsule, room, scene, shot, wall


def circle(radius: float) -> Json:
    return {"circle": {"radius": radius}}


def polar(length: float, angle: float) -> Vec:
    return length * math.cos(angle), length * math.sin(angle)


def rock(rng: Random, radius: float, corners: int = 5) -> Json:
    """An uneven polygon. Its corners stay well apart, as some engines merge close ones."""
    angles = (math.tau * (i + rng.uniform(0, 0.3)) / corners for i in range(corners))
    return {"polygon": {"points": [polar(radius, angle) for angle in angles]}}


def chain(points: list[Vec], closed: bool = False) -> Json:
    return {"chain": {"points": points, "closed": closed}}


def floor(e: float = 0, mu: float = 0, half: float = 60) -> Json:
    return wall(box(half, 0.5), (0, -0.5), e, mu)


def crate_pyramid(base: int) -> list[Json]:
    return [
        body(box(0.5, 0.5), (1.01 * (i + (row - base) / 2), 0.5 + row), 0, 0.6)
        for row in range(base)
        for i in range(base - row)
    ]


def debris(rng: Random, count: int, columns: int) -> list[Json]:
    shapes = [circle(0.35), box(0.3, 0.25), capsule(0.2, 0.25), rock(rng, 0.45), rock(rng, 0.45, 8)]

    def place(i: int) -> Vec:
        return i % columns - (columns - 1) / 2 + rng.uniform(-0.04, 0.04), 1 + i // columns

    return [body(rng.choice(shapes), place(i), 0, 0.5, rotation=rng.uniform(0, math.tau)) for i in range(count)]


def arena(rng: Random, throws: int, reach: int, segments: int) -> list[Json]:
    """A wavy ring around a field of pegs, and projectiles in the air."""
    angles = (math.tau * i / segments for i in range(segments))
    ring = [polar(reach + 4 + 2 * math.sin(12 * angle), angle) for angle in angles]
    line = range(-reach, reach + 1)
    cells = [(x, y) for x in line for y in line if math.hypot(x, y) < reach]
    pegs = {(x, y) for x, y in cells if y % 4 == 0 and (x + y // 2) % 4 == 0}

    def thrown(i: int, at: Vec) -> Json:
        shape = (circle(0.04), capsule(0.03, 0.04))[i % 2]
        velocity = polar(rng.uniform(30, 80), rng.uniform(0, math.tau))
        return shot(shape, at, velocity, 0.5, 0.4, mass=0.4, angular_velocity=rng.uniform(-10, 10))

    level = [wall(chain(ring, closed=True), (0, 0), 0.5, 0.4)]
    level += [wall(circle(0.3), at, 0.5, 0.4) for at in sorted(pegs)]
    return level + [thrown(i, at) for i, at in enumerate(rng.sample([at for at in cells if at not in pegs], throws))]


def workloads(seed: int, size: int) -> dict[str, Json]:
    """With `size` times the bodies. The ground grows with them, so that they are as crowded as before."""
    rng = Random(seed)

    def grown(length: int) -> int:
        return round(length * math.sqrt(size))

    return {
        "pyramid2d": scene([floor(0, 0.6, grown(60)), *crate_pyramid(grown(100))], sleep=False),
        "pile2d": scene([*room((50 * size + 0.5, 30), 0, 0.5, 1), *debris(rng, 5000 * size, 100 * size)]),
        "shots2d": scene(arena(rng, 2000 * size, grown(44), grown(400))),
    }
