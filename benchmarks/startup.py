"""How long `gatitos --help` and `--version` take, beside a Python that does nothing."""

import statistics
import subprocess
import sys
import time
from pathlib import Path

GATITOS = Path(sys.executable).with_name("gatitos")
RUNS = 21
TARGET_SECONDS = 0.3


def median_seconds(*command):
    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def main():
    print(f"python -c pass     {median_seconds(sys.executable, '-c', 'pass'):.3f} s (baseline)")
    slowest = 0
    for flag in ("--help", "--version"):
        seconds = median_seconds(GATITOS, flag)
        slowest = max(slowest, seconds)
        print(f"gatitos {flag:<10} {seconds:.3f} s (target: under {TARGET_SECONDS})")
    return 0 if slowest < TARGET_SECONDS else 1


if __name__ == "__main__":
    sys.exit(main())
