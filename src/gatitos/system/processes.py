"""How many workers to start, and how to make sure that none is left behind."""

import multiprocessing
import os
import sys
import threading
from collections.abc import Callable


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def when_parent_ends(leave: Callable[[], object]) -> None:
    """For a worker. `leave` is called on another thread, even if the parent is killed outright."""

    def watch() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        leave()

    threading.Thread(target=watch, daemon=True).start()
