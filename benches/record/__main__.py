"""Runs Carom and the peers side by side, and writes docs/performance.md and its pictures."""

import argparse
import json
import os
import platform
import re
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

import accuracy
import pages
import throw
import timing
import workloads
from engines import Programs, RunFailed
from parts import Json

ROOT = Path(__file__).resolve().parents[2]
RESULTS, SCRATCH = "benches/record/results.json", ROOT / "target/record"
TIMED: dict[str, Callable[[timing.Track], Json]] = {
    "speed": timing.speed,
    "loading": timing.loading,
    "growth": timing.growth,
    "level": timing.level,
    "sleepers": timing.sleepers,
    "snapshots": timing.snapshots,
    "numbers": timing.number_types,
}
SECTIONS = ["throw", "accuracy", *TIMED]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python3 benches/record", description=__doc__)
    add = parser.add_argument
    add("sections", nargs="*", help=f"any of {', '.join(SECTIONS)}; the others keep their figures (default: all)")
    add("--carom", type=Path, default=os.environ.get("CAROM"), help="a built `carom` (default: $CAROM, or build it)")
    add("--peers", type=Path, default=os.environ.get("PEERS"), help="a built `peers` (default: $PEERS, or build it)")
    add("--rounds", type=int, default=2, help="the runs of each engine, of which the best counts (default: 2)")
    mode = parser.add_mutually_exclusive_group().add_argument
    mode("--quick", action="store_true", help="only try it out: short runs, written to target/record")
    mode("--redraw", action="store_true", help="run nothing, and write the pages from the stored results")
    mode("--check", action="store_true", help="run nothing, and fail if the pages differ from the stored results")
    arguments = parser.parse_args()
    if unknown := set(arguments.sections) - set(SECTIONS):
        parser.error(f"there is no section {min(unknown)!r}; choose from {', '.join(SECTIONS)}")
    if arguments.rounds < 1:
        parser.error("--rounds must be 1 or more")
    return arguments


def build(folder: Path, name: str) -> Path:
    # RUSTFLAGS would replace the flags in the peers' .cargo/config.toml.
    environment = {key: value for key, value in os.environ.items() if key != "RUSTFLAGS"}
    command = ["cargo", "build", "--release", "--locked", "--target-dir", "target", "--bin", name]
    if subprocess.run(command, cwd=folder, env=environment).returncode:
        raise RunFailed(f"{name} could not be built; benches/peers/README.md lists what the peers need")
    return folder / "target/release" / name


def describe_machine(programs: Programs) -> str:
    cpuinfo = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", cpuinfo.read_text()) if cpuinfo.exists() else None
    hardware = f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores, `{programs.widest_simd()}`"
    return f"{hardware}, {platform.system()}; {programs.carom().call('--version').strip()}"


def write(folder: Path, files: dict[str, str]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content, encoding="utf-8")


def stored(results: Json) -> str:
    """Each innermost list or row takes one line."""
    text = json.dumps({name: results[name] for name in SECTIONS if name in results}, indent=1, ensure_ascii=False)
    return re.sub(r"\[[-\d\s.,e\[\]]*\]|\{[^{}\[\]]*\}", lambda inner: " ".join(inner[0].split()), text) + "\n"


def measure(arguments: argparse.Namespace, results: Json) -> None:
    carom, peers = arguments.carom or build(ROOT, "carom"), arguments.peers or build(ROOT / "benches/peers", "peers")
    programs, quick = Programs(carom.absolute(), peers.absolute()), arguments.quick
    machine, sections = describe_machine(programs), arguments.sections or SECTIONS
    track = timing.Track(programs, SCRATCH / "scenes", *((1, 4, 2) if quick else (arguments.rounds, 256, 96)))
    folder = SCRATCH if quick else ROOT
    if TIMED.keys() & sections:
        workloads.write(track.scenes, quick=quick)
    for name in sections:
        print(name, file=sys.stderr)
        start = time.monotonic()
        if name in TIMED:
            figures = TIMED[name](track)
        else:
            figures = throw.measure(programs) if name == "throw" else accuracy.measure(programs, 1 if quick else 3)
        results[name] = {"machine": machine, "figures": figures}
        # Each section is kept as it ends, so a run that is cut short loses only one.
        text = stored(results)
        write(folder, {RESULTS: text})
        write(folder, pages.render(json.loads(text), ROOT))
        print(f"{name} took {time.monotonic() - start:.0f} s", file=sys.stderr)
    print(f"Wrote {folder / 'docs/performance.md'}")


def main() -> None:
    arguments = parse_arguments()
    results = {} if arguments.quick else json.loads((ROOT / RESULTS).read_text(encoding="utf-8"))
    if arguments.redraw:
        write(ROOT, pages.render(results, ROOT))
    elif arguments.check:
        for name, content in pages.render(results, ROOT).items():
            if (ROOT / name).read_text(encoding="utf-8") != content:
                sys.exit(f"{name} is not what the stored results give; run `python3 benches/record --redraw`")
    else:
        measure(arguments, results)


if __name__ == "__main__":
    try:
        main()
    except RunFailed as error:
        sys.exit(f"error: {error}")
