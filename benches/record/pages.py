"""Turns the results into docs/performance.md, its pictures, and the README's figures."""

import re
import textwrap
from pathlib import Path

import pictures
import tables
from engines import CAROM
from parts import Json
from trials import BOUNCES

# What stands between the two comments is written here.
BLOCK = re.compile(r"(<!-- record: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def machines(results: Json) -> str:
    sections: dict[str, list[str]] = {}
    for name, section in results.items():
        sections.setdefault(section["machine"], []).append(f"`{name}`")
    return tables.markdown(["sections", "measured on"], [[", ".join(names), on] for on, names in sections.items()], 2)


def headline(found: tables.Tables) -> str:
    def span(values: list[float]) -> str:
        return " to ".join(dict.fromkeys(map(tables.figure, (min(values), max(values)))))

    def ratios(name: str) -> str:
        return span([tables.best_rival(row) / row[CAROM] for row in found[name].values()])

    lines = []
    if "accuracy_3d" in found:
        row = found["accuracy_3d"][BOUNCES.title]
        ours, theirs = tables.figure(row[CAROM]), tables.figure(tables.best_rival(row))
        lines.append(
            f"**Accuracy.** Six bounces stay within {ours} mm of the true path. The best peer is {theirs} mm off."
        )
    if "speed" in found:
        lines.append(
            f"**Speed.** On one thread it runs {len(found['speed'])} benchmark scenes at {ratios('speed')} times the "
            "speed of the fastest of Jolt, Box3D, Rapier and Box2D."
        )
    if "snapshot_time" in found:
        lines.append(
            f"**Rollback.** Saving and restoring a match of 232 moving bodies takes "
            f"{tables.figure(found['snapshot_time']['`match`'][CAROM])} µs, whatever the size of the level. "
            f"Snapshots are {ratios('snapshot_time')} times as fast as the fastest peer's."
        )
    return "\n".join(textwrap.fill(line, 120, initial_indent="- ", subsequent_indent="  ") for line in lines)


def filled(root: Path, name: str, blocks: dict[str, str]) -> dict[str, str]:
    page = (root / name).read_text(encoding="utf-8")
    if homeless := blocks.keys() - {match[2] for match in BLOCK.finditer(page)}:
        raise SystemExit(f"{name} has no `<!-- record: {min(homeless)} -->`")
    return {name: BLOCK.sub(lambda at: f"{at[1]}\n{blocks.get(at[2], 'Not measured.')}\n\n{at[3]}", page)}


def render(results: Json, root: Path) -> dict[str, str]:
    """The text of each file, by its path in the repository at `root`."""
    found = {name: table for section in results.values() for name, table in section["figures"].items()}
    paths = found.pop("paths", None)
    blocks = {name: tables.render(name, table) for name, table in found.items()}
    blocks |= {"machines": machines(results), "losses": tables.losses(found)}
    return {
        **filled(root, "docs/performance.md", blocks),
        **filled(root, "README.md", {"headline": headline(found)}),
        "docs/images/performance.svg": pictures.chart(found.get("speed", {}), found.get("accuracy_3d", {})),
        **({"docs/images/throw.svg": pictures.throw_picture(paths)} if paths else {}),
    }
