"""The section that runs the trials on every engine."""

import sys
from random import Random

from engines import FIXED, Engine, Programs
from tables import Tables
from trials import TRIALS, Space, Trial


def error(trial: Trial, engine: Engine, space: Space, seeds: int) -> float:
    """The worst of the seeds, in the engine's best setting."""
    return min(max(trial.measure(each, space, Random(seed)) for seed in range(seeds)) for each in engine.tunings())


def measure(programs: Programs, seeds: int) -> Tables:
    tables: Tables = {}
    for space in (Space(3), Space(2)):
        engines = [programs.carom(), programs.carom(FIXED), *programs.peers(space.dimensions)]
        table = tables[f"accuracy_{space.dimensions}d"] = {}
        for trial in (trial for trial in TRIALS if space.dimensions in trial.dimensions):
            print(f"  {space.dimensions}D: {trial.title}", file=sys.stderr)
            table[trial.title] = {engine.name: error(trial, engine, space, seeds) for engine in engines}
    return tables
