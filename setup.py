"""Compiles the hot modules with mypyc when it can. The same source runs interpreted when it can't."""

import os
import runpy
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from types import SimpleNamespace

from setuptools import Distribution, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py

PACKAGE = Path("src/gatitos")
recipe = SimpleNamespace(**runpy.run_path(str(PACKAGE / "system/compiling.py")))
C_FLAGS = [
    "-fno-semantic-interposition",  # with the next two, inlines our many small functions
    "--param=max-inline-insns-auto=60",
    "--param=inline-unit-growth=100",
    recipe.EXACT_FLOATS,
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


class CompileSideBySide(build_ext):
    """setuptools builds several extensions at once, but one extension's sources in turn."""

    def build_extensions(self):
        compile_in_turn = self.compiler.compile

        def compile_at_once(sources, **options):
            with ThreadPoolExecutor() as threads:
                compiled = threads.map(lambda source: compile_in_turn([source], **options), sources)
                return [file for files in compiled for file in files]

        if self.compiler.compiler_type == "msvc":
            self.compiler.initialize()  # or each thread would
        self.compiler.compile = compile_at_once
        super().build_extensions()


class CompileIfPossible(build_ext):
    """Runs mypyc only when a wheel is built: not for metadata, a source archive or an editable install."""

    def run(self):
        if self.editable_mode:
            return
        try:
            self.distribution.ext_modules = translate_to_c(self.build_temp)
            compiling = CompileSideBySide(self.distribution)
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

    training = recipe.TRAINING if os.environ.get("GATITOS_TRAINING") else ""
    files = recipe.sources(PACKAGE, recipe.INNER, recipe.OUTER, recipe.NATIVE_ONLY, training)
    extensions = mypycify(
        [*recipe.MYPY_FLAGS, *(file.as_posix() for file in files)],
        opt_level="2",
        debug_level="0",
        multi_file=True,
        group_name=recipe.GROUP,
        target_dir=folder,
    )
    library = extensions[0]
    library.sources = recipe.two_units(PACKAGE, Path(folder), library.sources)
    library.include_dirs.append(str(Path(folder, "gatitos")))
    if os.name != "nt":
        for extension in extensions:
            extension.extra_compile_args = [*extension.extra_compile_args, *C_FLAGS]
    return extensions


setup(distclass=MaybeCompiled, cmdclass={"build_py": BuildAfresh, "build_ext": CompileIfPossible})
