"""The sections that measure time and memory. Each gives its tables by name."""

import sys
from dataclasses import dataclass
from pathlib import Path

from engines import ALL_PEERS, AVX2, CAROM, FIXED, ONE_LANE, Engine, Programs, RunFailed
from parts import Json
from tables import GAIN, Table, Tables
from workloads import NAMES, SLEEPING, WIDE_LEVEL, grown

# A peer that takes this many times as long as the fastest is not run again.
OUT_OF_THE_RACE = 1.6
# For runs that are so short that one disturbance spoils them.
SHORT_ROUNDS = 9
# Of each engine, the least of each figure over its rounds.
Runs = dict[str, Json]


@dataclass(frozen=True)
class Track:
    """Where the races are run, and for how long."""

    programs: Programs
    scenes: Path
    rounds: int
    ticks: int
    grown_ticks: int

    def field(self, name: str, *forms: str) -> list[Engine]:
        """Carom, any other forms of it, and the peers that can run the scene."""
        return [*map(self.programs.carom, (CAROM, *forms)), *self.programs.peers(2 if "2d" in name else 3)]

    def race(
        self, name: str, engines: list[Engine], ticks: int, *options: object, by: str = "step_ms", once: bool = False
    ) -> Runs:
        print(f"  {name}", *options, file=sys.stderr)
        runs: Runs = {}
        for _ in range(1 if once else self.rounds):
            for engine in engines:
                run = engine.summary(self.scenes / f"{name}.json", ticks, *options)
                best = runs.setdefault(engine.name, run)
                best.update(
                    {key: min(value, best[key]) for key, value in run.items() if isinstance(value, int | float)}
                )
            limit = OUT_OF_THE_RACE * min((runs[peer][by] for peer in ALL_PEERS if peer in runs), default=0)
            engines = [each for each in engines if each.name not in ALL_PEERS or runs[each.name][by] < limit]
        return runs


def column(runs: Runs, key: str) -> dict[str, float]:
    return {engine: run[key] for engine, run in runs.items()}


def table(races: dict[str, Runs], key: str) -> Table:
    return {f"`{name}`": column(runs, key) for name, runs in races.items()}


def speed(track: Track) -> Tables:
    forms = [AVX2] if track.programs.widest_simd() == "avx512" else []
    alone, paired = {}, {}
    for name in NAMES:
        alone[name] = track.race(name, track.field(name, *forms), track.ticks)
        paired[name] = track.race(name, track.field(name), track.ticks, "--threads", 2)
        if len({run["hash"] for who, run in [*alone[name].items(), *paired[name].items()] if who in (CAROM, AVX2)}) > 1:
            raise RunFailed(f"Carom's hash of {name} depends on the threads or the SIMD width")
    widest = {name: {who: run for who, run in runs.items() if who != AVX2} for name, runs in alone.items()}
    one, two = table(alone, "step_ms"), table(paired, "step_ms")
    return {
        "speed": one,
        "threads": two,
        GAIN: {label: {who: one[label][who] / ms for who, ms in row.items()} for label, row in two.items()},
        "worst_tick": table(widest, "worst_step_ms"),
        "memory": table(widest, "peak_mb"),
    }


def loading(track: Track) -> Tables:
    return {"loading": table({name: track.race(name, track.field(name), 1, by="wall_ms") for name in NAMES}, "wall_ms")}


def growth(track: Track) -> Tables:
    def cost(run: Json) -> float:
        return float(1e6 * run["step_ms"] / max(1, run["contacts"] + run["impacts"]))

    large, costs = {}, {}
    for name in NAMES:
        usual = track.race(name, [track.programs.carom()], track.grown_ticks)[CAROM]
        large[name] = track.race(grown(name), track.field(name), track.grown_ticks, once=True)
        again = track.race(grown(name), [track.programs.carom()], track.grown_ticks)[CAROM]
        before, after = cost(usual), cost(again)
        costs[f"`{name}`"] = {"usual size, ns": before, "ten times, ns": after, "growth": after / before}
    return {"grown_speed": table(large, "step_ms"), "grown_memory": table(large, "peak_mb"), "contact_cost": costs}


def level(track: Track) -> Tables:
    carom, label = track.programs.carom(), "Carom, baked"
    stepped = track.race(WIDE_LEVEL, track.field(WIDE_LEVEL), track.ticks, once=True)
    carom.call("bake", track.scenes / f"{WIDE_LEVEL}.json", "--output", track.scenes / f"{WIDE_LEVEL}.level")
    stepped[label] = track.race(f"{WIDE_LEVEL}-baked", [carom], track.ticks)[CAROM]
    rest = {who: run["wall_ms"] - run["step_ms"] for who, run in stepped.items()}
    rows = {"Steps, ms": column(stepped, "step_ms"), "Loading and exit, ms": rest}
    return {"wide_level": rows | {"Peak memory, MB": column(stepped, "peak_mb")}}


def sleepers(track: Track) -> Tables:
    def row(name: str) -> dict[str, float]:
        # The first tick varies by more than all the others take, so it comes off each run's own total.
        runs = [track.programs.carom().summary(track.scenes / f"{name}.json", track.ticks) for _ in range(SHORT_ROUNDS)]
        later = min(run["step_ms"] - run["first_step_ms"] for run in runs) / (track.ticks - 1)
        first, peak = (min(run[key] for run in runs) for key in ("first_step_ms", "peak_mb"))
        return {"first tick, ms": first, "later ticks, µs": 1e3 * later, "peak MB": peak}

    return {"sleepers": {"`match`": row("match"), "With the sleepers": row(SLEEPING)}}


def snapshots(track: Track) -> Tables:
    names = ("match", "grenades", "shots2d")
    races = {name: track.race(name, track.field(name), track.ticks, "--snapshot", by="save_us") for name in names}
    for name, runs in races.items():
        if not runs[CAROM]["restore_exact"]:
            raise RunFailed(f"Carom's restore of {name} is not exact")
        for run in runs.values():
            run.update(both_us=run["save_us"] + run["restore_us"], kilobytes=run["snapshot_bytes"] / 1e3)
    return {"snapshot_time": table(races, "both_us"), "snapshot_size": table(races, "kilobytes")}


def number_types(track: Track) -> Tables:
    forms = [track.programs.carom(name) for name in (CAROM, ONE_LANE, FIXED)]
    races = {name: track.race(name, forms, track.ticks, once=True) for name in ("grenades", "pile", "shots2d")}
    return {"number_types": table(races, "step_ms")}
