"""What mypyc compiles, and how its C is arranged. setup.py runs this alone, so it imports none of ours."""

import re
from collections.abc import Sequence
from pathlib import Path

# What a playout or a checked move runs. As one unit of C, its many small functions are inlined.
INNER = """
    bots/hard/*/*.py bots/odds.py bots/selfplay.py bots/simple/*.py engine/cards/*.py engine/effects/*.py
    engine/formats/journal.py engine/formats/notation.py engine/game_loop.py engine/play/*.py
    engine/reading.py engine/referee.py engine/state/*.py review/forecast.py
"""
OUTER = """
    bots/rivals.py bots/statistics.py engine/formats/events.py engine/formats/even_deal.py
    engine/formats/placers.py engine/formats/visible.py engine/formats/view.py engine/risk/*.py
    review/onlooker.py solo/solver.py
"""
# A browser has one table, and no use for these.
NATIVE_ONLY = """
    api/calls.py api/rates.py engine/story.py pettingzoo/actions.py pettingzoo/features.py pettingzoo/table.py
    tables/live/audience.py tables/live/room.py tables/live/scheduler.py tables/model/deadlines.py
    tables/model/helping.py tables/model/pacing.py tables/model/playing.py tables/model/table.py
    tables/model/table_view.py
"""
TRAINING = "bots/training/*.py"
NEVER = ("__init__.py", "__main__.py", "seeds.py", "weights.py")

GROUP = "gatitos.compiled"
MYPY_FLAGS = ["--follow-imports=silent"]
EXACT_FLOATS = "-ffp-contract=off"  # they must round as Python's do

_PROLOGUE = """
#include "gatitos/__native_compiled.h"
#include "gatitos/__native_internal_compiled.h"
#if defined(__clang__)
#define RUNS_ONCE __attribute__((cold, minsize))
#define RUNS_SELDOM __attribute__((cold))
#elif defined(__GNUC__)
#define RUNS_ONCE __attribute__((optimize("O0")))
#define RUNS_SELDOM __attribute__((cold))
#else
#define RUNS_ONCE
#define RUNS_SELDOM
#endif
"""


def sources(package: Path, *patterns: str) -> list[Path]:
    found = (path for pattern in " ".join(patterns).split() for path in sorted(package.glob(pattern)))
    return [path for path in found if path.name not in NEVER]


def two_units(package: Path, folder: Path, c_files: Sequence[str]) -> list[str]:
    """Joins mypyc's many files into two, for two cores. Its runtime goes with INNER."""
    inner = {
        "__native_" + "___".join(path.relative_to(package.parent).with_suffix("").parts)
        for path in sources(package, INNER, TRAINING)
    }
    units: dict[str, list[str]] = {"inner.c": [], "outer.c": []}
    for file in map(Path, c_files):
        is_outer = file.stem.startswith("__native_") and file.stem not in inner
        units["outer.c" if is_outer else "inner.c"].append(f'#include "{file.absolute().as_posix()}"')
    header = (folder / "gatitos/__native_internal_compiled.h").read_text(encoding="utf-8")
    for name, includes in units.items():
        (folder / name).write_text("\n".join([_PROLOGUE, *_cold_functions(header), *includes, ""]), "utf-8")
    return [str(folder / name) for name in units]


def _cold_functions(header: str) -> list[str]:
    """A module's top level runs once, yet optimizing those took most of gcc's time.

    Next came the wrappers through which Python calls a function, each with a copy of it inlined.
    """
    once = re.findall(r"^extern .*__top_level__\(.*\)", header, re.MULTILINE)
    wrappers = re.findall(r"^extern .*CPyPy_.*\)", header, re.MULTILINE)
    return [f"{line} RUNS_ONCE;" for line in once] + [f"{line} RUNS_SELDOM;" for line in wrappers]
