"""Runs scene files on Carom and on the peers, which all take the command line of `carom run`."""

import csv
import json
import os
import subprocess
import tempfile
import time
from dataclasses import dataclass, field, replace
from pathlib import Path

from parts import Json, Vec

CAROM, AVX2, ONE_LANE, FIXED = "Carom", "Carom, AVX2", "Carom, one lane", "Carom, fixed point"
PEERS = {3: ("Box3D", "Jolt", "Rapier"), 2: ("Box2D", "Rapier")}
ALL_PEERS = ("Box3D", "Jolt", "Rapier", "Box2D")
# The first is the fastest. None is the most accurate on every scene.
RAPIER_SETTINGS = (
    {"PEERS_RAPIER_CCD_SUBSTEPS": "1"},
    {"PEERS_RAPIER_CCD_SUBSTEPS": "4"},
    {"PEERS_RAPIER_CCD_SUBSTEPS": "4", "PEERS_RAPIER_SOFT_CCD": "100"},
)


class RunFailed(Exception):
    """A program could not be started, or ended with an error."""


@dataclass
class State:
    """A row of the CSV. In 2D, `q` and `w` have one entry."""

    tick: int
    p: Vec
    q: Vec
    v: Vec
    w: Vec


@dataclass(frozen=True)
class Engine:
    name: str
    command: tuple[str, ...]
    settings: dict[str, str] = field(default_factory=dict)

    def call(self, *arguments: object, launcher: tuple[str, ...] = ()) -> str:
        inherited = {key: value for key, value in os.environ.items() if not key.startswith(("CAROM_", "PEERS_"))}
        words = [*launcher, *self.command, *map(str, arguments)]
        try:
            done = subprocess.run(words, capture_output=True, text=True, env=inherited | self.settings)
        except OSError as error:
            raise RunFailed(f"{words[0]} cannot be run: {error.strerror}") from error
        if done.returncode:
            raise RunFailed(f"`{' '.join(words)}` ended with status {done.returncode}: {done.stderr.strip()[-400:]}")
        return done.stdout

    def summary(self, scene: Path, ticks: int, *options: object) -> Json:
        """That of `--summary`, with the whole process's `wall_ms` and `peak_mb`."""
        # Linux counts a parent's peak as its child's, so a small program must stand between this one and the engine.
        with tempfile.NamedTemporaryFile("r") as peak:
            launcher = ("time", "--format", "%M", "--output", peak.name)
            start = time.perf_counter()
            text = self.call("run", scene, "--ticks", ticks, "--summary", *options, launcher=launcher)
            wall_ms = 1e3 * (time.perf_counter() - start)
            return {**json.loads(text), "wall_ms": wall_ms, "peak_mb": int(peak.read()) * 1024 / 1e6}

    def tracks(self, scene: Json, ticks: int, every: int = 1) -> list[list[State]]:
        """One track for each moving body, in the scene's order."""
        with tempfile.NamedTemporaryFile("w", suffix=".json") as file:
            file.write(json.dumps(scene))
            file.flush()
            _, *rows = csv.reader(self.call("run", file.name, "--ticks", ticks, "--every", every, "--csv").splitlines())
        p, q, v = {3: (3, 7, 10), 2: (2, 3, 5)}[scene["dimensions"]]
        tracks: dict[str, list[State]] = {}
        for tick, name, *cells in rows:
            x = [float(cell) for cell in cells]
            tracks.setdefault(name, []).append(State(int(tick), x[:p], x[p:q], x[q:v], x[v:]))
        return list(tracks.values())

    def final(self, scene: Json, ticks: int) -> list[State]:
        return [track[-1] for track in self.tracks(scene, ticks, ticks)]

    def tunings(self) -> list["Engine"]:
        """Itself in each setting that may be the most accurate."""
        return [replace(self, settings=each) for each in RAPIER_SETTINGS] if self.name == "Rapier" else [self]


@dataclass(frozen=True)
class Programs:
    """The `carom` command, and the runner of benches/peers."""

    carom_path: Path
    peers_path: Path

    def carom(self, name: str = CAROM) -> Engine:
        options = ("--scalar", "fixed") if name == FIXED else ()
        simd = {AVX2: "avx2", ONE_LANE: "scalar"}.get(name, "")
        return Engine(name, (str(self.carom_path), *options), {"CAROM_SIMD": simd})

    def peers(self, dimensions: int) -> list[Engine]:
        return [Engine(name, (str(self.peers_path), name.lower()), RAPIER_SETTINGS[0]) for name in PEERS[dimensions]]

    def widest_simd(self) -> str:
        return str(json.loads(self.carom().call("run", "--ticks", 0, "--summary"))["simd"])
