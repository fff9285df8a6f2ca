"""One throw on every engine, and its true path."""

import math

from engines import Engine, Programs
from parts import G, Json, Vec, room, scene, shot
from spatial import sphere

HALF_WIDTH, RADIUS, RESTITUTION = 5.0, 0.05, 0.8
START, VELOCITY = (-4.0, 1.7), (20.0, 4.0)
TICK_RATE, TICKS = 64, 160


def bouncing_height(height: float, rise: float, e: float, t: float) -> float:
    """Of a point that bounces on the ground, at a time before it comes to rest."""
    speed = math.sqrt(rise * rise + 2 * G * height)
    t += (speed - rise) / G
    while t > 2 * speed / G:
        t, speed = t - 2 * speed / G, speed * e
    return speed * t - G * t * t / 2


def folded(x: float, v: float, half: float, e: float, t: float) -> float:
    """The place of a point that bounces between -`half` and `half`."""
    while t > (to_wall := (math.copysign(half, v) - x) / v):
        x, v, t = math.copysign(half, v), -e * v, t - to_wall
    return x + v * t


def true_place(t: float) -> Vec:
    """With no friction, the two axes are independent."""
    x = folded(START[0], VELOCITY[0], HALF_WIDTH - RADIUS, RESTITUTION, t)
    return x, RADIUS + bouncing_height(START[1] - RADIUS, VELOCITY[1], RESTITUTION, t)


def miss(path: list[Vec]) -> float:
    """How far from the true end a path ends."""
    return math.dist(path[-1], true_place(TICKS / TICK_RATE))


def measure(programs: Programs) -> Json:
    ball = shot(sphere(RADIUS), (*START, 0), (*VELOCITY, 0), RESTITUTION)
    hall = scene([*room((HALF_WIDTH, 2, 2), RESTITUTION, 0, 1), ball], TICK_RATE)

    def path(engine: Engine) -> list[Vec]:
        return [[round(c, 6) for c in state.p[:2]] for state in engine.tracks(hall, TICKS)[0]]

    engines = [programs.carom(), *programs.peers(3)]
    return {"paths": {engine.name: min(map(path, engine.tunings()), key=miss) for engine in engines}}
