"""Compiles the hot modules with mypyc when it can. The same source runs interpreted when it can't."""

import os
import shutil
import sys
from pathlib import Path

from setuptools import Distribution, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py

PACKAGE = Path("src/gatitos")
HOT = """
    bots/hard/*/*.py bots/odds.py bots/rivals.py bots/selfplay.py bots/simple/*.py bots/statistics.py
    engine/cards/*.py
    engine/effects/*.py engine/formats/events.py engine/formats/even_deal.py engine/formats/journal.py
    engine/formats/notation.py engine/formats/placers.py engine/formats/visible.py engine/formats/view.py
    engine/play/*.py engine/reading.py engine/referee.py engine/risk/*.py engine/state/*.py
    pettingzoo/actions.py pettingzoo/features.py pettingzoo/table.py review/forecast.py review/onlooker.py
    api/calls.py api/rates.py solo/solver.py tables/live/audience.py tables/live/room.py
    tables/live/scheduler.py tables/model/deadlines.py tables/model/playing.py tables/model/table.py
    tables/model/table_view.py tables/model/helping.py tables/model/pacing.py engine/story.py
"""
if os.environ.get("GATITOS_TRAINING"):
    HOT += " bots/training/*.py"
COLD = ("__init__.py", "__main__.py", "seeds.py", "weights.py")
HOT_FILES = [
    path.as_posix()
    for pattern in HOT.split()
    for path in sorted(PACKAGE.glob(pattern))
    if path.name not in COLD
]
C_FLAGS = [
    "-fno-semantic-interposition",  # with the next two, inlines our many small functions
    "--param=max-inline-insns-auto=60",
    "--param=inline-unit-growth=100",
    "-ffp-contract=off",  # floats must round as Python's do
    "-Wno-error",
]


class MaybeCompiled(Distribution):
    def has_ext_modules(self):
        return os.environ.get("GATITOS_INTERPRETED", "") in ("", "0")


class BuildAfresh(build_py):
    """What an earlier build left would be shipped too, and its libraries would hide their sources."""

    def run(self):
        shutil.rmtree(Path(self.build_lib, "gatitos"), ignore_errors=True)
        super().run()


class CompileIfPossible(build_ext):
    """Runs mypyc only when a wheel is built: not for metadata, a source archive or an editable install."""

    def run(self):
        if self.editable_mode:
            return
        try:
            self.distribution.ext_modules = translate_to_c(self.build_temp)
            compiling = build_ext(self.distribution)
            compiling.parallel = True
            compiling.ensure_finalized()
            compiling.run()
        except (Exception, SystemExit) as error:  # mypyc exits when it fails
            self.distribution.ext_modules = []
            self.remove_libraries()  # half a set would not import
            print(
                f"warning: Gatitos could not be compiled and will run interpreted: {error}", file=sys.stderr
            )

    def remove_libraries(self):
        for pattern in ("*.so", "*.pyd"):
            for library in Path(self.build_lib).rglob(pattern):
                library.unlink()

    def get_source_files(self):
        return []


def translate_to_c(folder):
    from mypyc.build import mypycify

    extensions = mypycify(
        ["--follow-imports=silent", *HOT_FILES],
        opt_level="2",
        debug_level="0",
        group_name="gatitos.compiled",
        target_dir=folder,
    )
    if os.name != "nt":
        for extension in extensions:
            extension.extra_compile_args = [*extension.extra_compile_args, *C_FLAGS]
    return extensions


setup(distclass=MaybeCompiled, cmdclass={"build_py": BuildAfresh, "build_ext": CompileIfPossible})
