"""Writes the engine's C for 32-bit Python 3.14. It is a script, since mypyc reads a pointer's size once."""

import json
import sys
import sysconfig
from pathlib import Path

from gatitos.system import compiling

TARGET = (3, 14)


def translate(package: Path, folder: Path) -> dict[str, object]:
    sysconfig.get_config_vars()["SIZEOF_SIZE_T"] = 4
    from mypyc.build import generate_c_extension_shim, include_dir, mypyc_build
    from mypyc.common import RUNTIME_C_FILES
    from mypyc.options import CompilerOptions, TargetPython

    files = compiling.sources(package, compiling.INNER, compiling.OUTER)
    options = CompilerOptions(
        multi_file=True,
        target_dir=str(folder),
        group_name=compiling.GROUP,
        target_python=TargetPython(TARGET),
    )
    [(sources, _)], [(c_files, _)], needs = mypyc_build([*compiling.MYPY_FLAGS, *map(str, files)], options)
    runtime = Path(include_dir())
    c_files += [str(runtime / name) for name in (*RUNTIME_C_FILES, *(need.path for need in needs))]
    includes = [runtime, *(runtime / name for need in needs for name in need.include_dirs)]
    return {
        "units": compiling.two_units(package, folder, c_files),
        "includes": [str(path) for path in (*includes, folder, folder / "gatitos")],
        "shims": {
            source.module: generate_c_extension_shim(
                source.module, source.module.rpartition(".")[2], str(folder), compiling.GROUP
            )
            for source in sources
        },
    }


if __name__ == "__main__":
    package, folder = map(Path, sys.argv[1:])
    (folder / "plan.json").write_text(json.dumps(translate(package, folder)))
