"""Writes the benchmark scenes: `python3 benches/record/workloads.py FOLDER [--seed N]`."""

import argparse
import json
from pathlib import Path

import planar
import spatial
from parts import Json

NAMES = ("grenades", "match", "pyramid", "pyramids", "pile", "rain", "shots2d", "pyramid2d", "pile2d")
GROWTH = 10
LEVEL_CELLS = 1000
SLEEPERS = 100_000
WIDE_LEVEL, SLEEPING = "match-wide-level", "match-sleepers"


def grown(name: str) -> str:
    return f"{name}-grown"


def write(folder: Path, seed: int = 1, quick: bool = False) -> None:
    """With `quick`, the large scenes are only a little larger than the others."""

    def save(name: str, scene: Json) -> None:
        (folder / f"{name}.json").write_text(json.dumps(scene, separators=(",", ":")))

    growth, cells, sleepers = (2, 120, 1000) if quick else (GROWTH, LEVEL_CELLS, SLEEPERS)
    folder.mkdir(parents=True, exist_ok=True)
    usual = spatial.workloads(seed, 1) | planar.workloads(seed, 1)
    for name, scene in usual.items():
        save(name, scene)
    for name, scene in (spatial.workloads(seed, growth) | planar.workloads(seed, growth)).items():
        save(grown(name), scene)
    save(WIDE_LEVEL, spatial.with_wide_hills(usual["match"], cells))
    moving = [{**body, "id": key} for key, body in enumerate(usual["match"]["bodies"]) if body.get("type") != "static"]
    save(f"{WIDE_LEVEL}-baked", {**usual["match"], "level": f"{WIDE_LEVEL}.level", "bodies": moving})
    save(SLEEPING, spatial.with_sleepers(usual["match"], sleepers))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Writes the benchmark scenes.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    write(arguments.folder, arguments.seed)
