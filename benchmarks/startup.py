"""How long `gatitos --help` and `--version` take, beside a Python that does nothing.

The verdict is on the clock, so run it on a quiet machine; CPU time shows what a busy one hides.
"""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

GATITOS = Path(sys.executable).with_name("gatitos")
RUNS = 21
TARGET_SECONDS = 0.3


def cpu_of_children() -> float:
    times = os.times()
    return times.children_user + times.children_system


def measure(label: str, *command: str | Path) -> float:
    waits, cpu_before = [], cpu_of_children()
    for _ in range(RUNS):
        start = time.perf_counter()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        waits.append(time.perf_counter() - start)
    wait, cpu = statistics.median(waits), (cpu_of_children() - cpu_before) / RUNS
    print(f"{label:<26} {wait:.3f} s by the clock, {cpu:.3f} s of CPU")
    return wait


def main() -> int:
    measure("python -c pass (baseline)", sys.executable, "-c", "pass")
    slowest = max(measure(f"gatitos {flag}", GATITOS, flag) for flag in ("--help", "--version"))
    print(f"target: under {TARGET_SECONDS} s")
    return 0 if slowest < TARGET_SECONDS else 1


if __name__ == "__main__":
    sys.exit(main())
