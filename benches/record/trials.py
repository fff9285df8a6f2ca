"""Scenes whose right answer follows from mechanics. Each trial gives an error."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

import planar
import spatial
from engines import Engine, State
from parts import G, Json, Vec, body, box, capsule, room, scene, shot, wall
from throw import bouncing_height, folded


@dataclass(frozen=True)
class Space:
    """Lets one trial serve in both dimensions. A 2D scene is the XY plane of the 3D one."""

    dimensions: int

    def vector(self, x: float, y: float, z: float = 0) -> Vec:
        return (x, y, z)[: self.dimensions]

    def turn(self, angle: float) -> Vec | float:
        return angle if self.dimensions == 2 else (0, 0, math.sin(angle / 2), math.cos(angle / 2))

    def spin(self, rate: float) -> Vec | float:
        return rate if self.dimensions == 2 else (0, 0, rate)

    def ball(self, radius: float) -> Json:
        return planar.circle(radius) if self.dimensions == 2 else spatial.sphere(radius)

    def box(self, x: float, y: float, z: float) -> Json:
        return box(*self.vector(x, y, z))

    def rock(self, rng: Random, radius: float) -> Json:
        return planar.rock(rng, radius) if self.dimensions == 2 else spatial.rock(rng, radius)

    def floor(self, e: float = 0, mu: float = 0) -> Json:
        return planar.floor(e, mu) if self.dimensions == 2 else spatial.floor(e, mu)

    def sheet(self, half: int, cells: int) -> Json:
        """A flat chain or mesh."""
        if self.dimensions == 3:
            return spatial.terrain(half, cells)
        return planar.chain([(-half + 2 * half * i / cells, 0) for i in range(cells + 1)])


@dataclass(frozen=True)
class Trial:
    measure: Callable[[Engine, Space, Random], float]
    title: str
    dimensions: tuple[int, ...] = (2, 3)


def flight(engine: Engine, space: Space, rng: Random) -> float:
    vx, vy = rng.uniform(10, 25), rng.uniform(5, 15)
    [end] = engine.final(scene([shot(space.ball(0.05), space.vector(0, 0), space.vector(vx, vy))], rate=30), 60)
    return 1e3 * math.dist(end.p, space.vector(2 * vx, 2 * vy - 2 * G))


def bounces(engine: Engine, space: Space, rng: Random) -> float:
    r, h, e, vx = 0.05, rng.uniform(2, 3), rng.uniform(0.7, 0.8), rng.uniform(1, 5)
    ticks = int(64 * math.sqrt(2 * h / G) * (1 + 2 * sum(e**k for k in range(1, 7))))
    ball = shot(space.ball(r), space.vector(0, h + r), space.vector(vx, 0), e)
    [track] = engine.tracks(scene([space.floor(e), ball]), ticks)
    truth = (space.vector(vx * s.tick / 64, r + bouncing_height(h, 0, e, s.tick / 64)) for s in track)
    return 1e3 * max(math.dist(s.p, p) for s, p in zip(track, truth, strict=True))


def corridor(engine: Engine, space: Space, rng: Random) -> float:
    r, free, v = 0.03, 0.25, rng.uniform(65, 80)
    walls = [wall(space.box(0.005, 2, 2), space.vector(side * (free + r + 0.005), 0), 1) for side in (-1, 1)]
    [track] = engine.tracks(scene([*walls, shot(space.ball(r), space.vector(0, 0), space.vector(v, 0), 1)], g=0), 16)
    return 1e3 * max(abs(folded(0, v, free, 1, s.tick / 64) - s.p[0]) for s in track)


def tick_rate(engine: Engine, space: Space, rng: Random) -> float:
    def spread() -> float:
        v = space.vector(rng.uniform(8, 25), rng.uniform(2, 10), rng.uniform(-8, 8))
        ball = shot(space.ball(0.04), space.vector(-4, 1.7), v, 0.6, 0.3, mass=0.4)
        bodies = [*room(space.vector(6, 2.5, 5), 0.6, 0.3), ball]
        ends = [engine.final(scene(bodies, rate), rate * 5 // 2)[0].p for rate in (30, 64, 128)]
        return max(math.dist(a, b) for a in ends for b in ends)

    return 1e3 * sorted(spread() for _ in range(10))[8]


def elastic(engine: Engine, space: Space, rng: Random) -> float:
    r, h = 0.05, rng.uniform(1, 3)
    ball = shot(space.ball(r), space.vector(0, h + r), space.vector(0, 0), 1)
    [track] = engine.tracks(scene([space.floor(1), ball]), 60 * 64)
    return 100 * max(abs((s.p[1] - r + s.v[1] ** 2 / (2 * G)) / h - 1) for s in track)


def spin(engine: Engine, space: Space, rng: Random) -> float:
    r, e, mu = 0.04, 0.5, 0.3
    inertia = 1 / 2 if space.dimensions == 2 else 2 / 5

    def error() -> float:
        vx, vy, w = rng.uniform(2, 30), rng.uniform(5, 20), rng.uniform(-60, 60)
        at, v = space.vector(0, rng.uniform(0.3, 1)), space.vector(vx, -vy)
        ball = shot(space.ball(r), at, v, e, mu, angular_velocity=space.spin(w))
        [end] = engine.final(scene([space.floor(e, mu), ball], g=0), 32)
        slip = vx + w * r
        j = -math.copysign(min(abs(slip) / (1 + 1 / inertia), mu * (1 + e) * vy), slip)
        return math.dist((*end.v[:2], end.w[-1] * r), (vx + j, e * vy, w * r + j / inertia)) / math.hypot(vx, vy)

    return 100 * max(error() for _ in range(10))


def thin_wall(engine: Engine, space: Space, rng: Random) -> float:
    def thrown(i: int, speed: float) -> Json:
        shape = (space.ball(0.02), capsule(0.02, 0.05), space.box(0.02, 0.05, 0.03), space.rock(rng, 0.05))[i % 4]
        at = space.vector(i / 2 - 100 + rng.uniform(-0.1, 0.1), rng.uniform(0.3, 3), i % 20 * 2 - 20)
        turn, rate = space.turn(rng.uniform(0, math.tau)), space.spin(rng.uniform(-100, 100))
        return shot(shape, at, space.vector(0, -speed), 0.4, 0.4, rotation=turn, angular_velocity=rate)

    through = 0
    for barrier in (space.box(400, 0.005, 400), space.sheet(400, 8)):
        for speeds in ((30, 80), (300, 1000)):
            shots = [thrown(i, rng.uniform(*speeds)) for i in range(400)]
            ends = engine.final(scene([wall(barrier, space.vector(0, 0), 0.4, 0.4), *shots]), 16)
            through += sum(s.p[1] < -0.06 for s in ends)
    return through


def head_on(engine: Engine, space: Space, rng: Random) -> float:
    pairs = [(rng.uniform(30, 80), -rng.uniform(30, 80)) for _ in range(100)]
    shots = [
        shot(space.ball(0.03), space.vector(-math.copysign(rng.uniform(1, 4), v), i / 4), space.vector(v, 0), 1)
        for i, pair in enumerate(pairs)
        for v in pair
    ]
    ends = engine.final(scene(shots, g=0), 16)
    return sum(max(abs(ends[2 * i].v[0] - b), abs(ends[2 * i + 1].v[0] - a)) > 0.1 for i, (a, b) in enumerate(pairs))


def rotate(q: Vec, v: Vec) -> Vec:
    def cross(a: Vec, b: Vec) -> Vec:
        return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]

    t = [2 * c for c in cross(q, v)]
    return [v[i] + q[3] * t[i] + cross(q, t)[i] for i in range(3)]


def box_momentum(half: Vec, s: State) -> Vec:
    """The angular momentum of a box of 1 kg, in world axes."""
    local, total = rotate([-s.q[0], -s.q[1], -s.q[2], s.q[3]], s.w), sum(h * h for h in half)
    return rotate(s.q, [(total - h * h) / 3 * w for h, w in zip(half, local, strict=True)])


def box_energy_drift(half: Vec, track: list[State], g: float) -> float:
    def energy(s: State) -> float:
        turning = sum(a * b for a, b in zip(box_momentum(half, s), s.w, strict=True))
        return (math.hypot(*s.v) ** 2 + turning) / 2 + g * s.p[1]

    start = energy(track[0])
    return max(abs(energy(s) / start - 1) for s in track)


def tumble(engine: Engine, space: Space, rng: Random) -> float:
    half, w = (0.02, 0.05, 0.1), [rng.uniform(0.1, 0.5), rng.uniform(10, 20), rng.uniform(0.1, 0.5)]
    [track] = engine.tracks(scene([shot(box(*half), (0, 0, 0), (0, 0, 0), angular_velocity=w)], g=0), 20 * 64)
    start = box_momentum(half, track[0])
    drift = max(math.dist(box_momentum(half, s), start) for s in track) / math.hypot(*start)
    return 100 * max(drift, box_energy_drift(half, track, 0))


def rattle(engine: Engine, space: Space, rng: Random) -> float:
    half, v, w = (0.03, 0.05, 0.09), [8 * c for c in spatial.unit(rng)], [20 * c for c in spatial.unit(rng)]
    thrown = shot(box(*half), (0, 1, 0), v, 1, rotation=spatial.unit(rng, 4), angular_velocity=w)
    [track] = engine.tracks(scene([*room((1, 1, 1), 1, 0), thrown]), 10 * 64)
    return 100 * box_energy_drift(half, track, G)


def creep(engine: Engine, space: Space, rng: Random) -> float:
    mu = rng.uniform(0.4, 0.7)
    angle = math.atan(0.95 * mu)
    turn, at = space.turn(angle), space.vector(-0.6 * math.sin(angle), 0.6 * math.cos(angle))
    slope = wall(space.box(40, 0.5, 5), space.vector(0, 0), 0, mu, rotation=turn)
    crate = body(space.box(0.25, 0.1, 0.25), at, 0, mu, rotation=turn)
    [track] = engine.tracks(scene([slope, crate], sleep=False), 10 * 64, 32)
    return 1e3 * math.dist(track[1].p, track[-1].p)


def displacement(engine: Engine, space: Space, cubes: list[tuple[Vec, float]], seconds: int) -> float:
    """The farthest that any of these cubes, each a place and a mass, moves while it is kept awake."""
    crates = [body(space.box(0.25, 0.25, 0.25), at, 0, 0.6, mass=mass) for at, mass in cubes]
    ends = engine.final(scene([space.floor(0, 0.6), *crates], sleep=False), seconds * 64)
    return 1e3 * max(math.dist(s.p, at) for s, (at, _) in zip(ends, cubes, strict=True))


def pyramid(engine: Engine, space: Space, rng: Random) -> float:
    def place(row: int, i: int) -> Vec:
        return space.vector(0.51 * (i + row / 2) + rng.uniform(-0.004, 0.004), 0.25 + row / 2, rng.uniform(-0.01, 0.01))

    return displacement(engine, space, [(place(row, i), 1) for row in range(20) for i in range(20 - row)], 30)


def mass_ratio(engine: Engine, space: Space, rng: Random) -> float:
    cubes = [(space.vector(rng.uniform(-0.02, 0.02), 0.25 + i / 2), mass) for i, mass in enumerate((1.0, 100.0))]
    return displacement(engine, space, cubes, 10)


BOUNCES = Trial(bounces, "Six bounces of a ball, mm")
TRIALS = (
    Trial(flight, "A throw after 2 s at 30 Hz, mm"),
    BOUNCES,
    Trial(corridor, "Two or three bounces a tick, mm"),
    Trial(tick_rate, "A throw at 30, 64 and 128 Hz, mm"),
    Trial(spin, "Velocity and spin after a bounce, %"),
    Trial(elastic, "Energy of an elastic ball over 60 s, %"),
    Trial(rattle, "Energy of an elastic box over 10 s, %", (3,)),
    Trial(tumble, "Free tumbling over 20 s, %", (3,)),
    Trial(thin_wall, "Shots of 1,600 that pass a thin wall"),
    Trial(head_on, "Head-on pairs of 100 that go wrong"),
    Trial(creep, "Creep on a slope in 10 s, mm"),
    Trial(pyramid, "A pyramid of 210 after 30 s, mm"),
    Trial(mass_ratio, "100 kg on 1 kg after 10 s, mm"),
)
