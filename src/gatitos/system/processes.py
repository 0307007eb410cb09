"""How many workers to start, and how to make sure that none is left behind."""

import multiprocessing
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any


def end_as_on_ctrl_c() -> None:
    """For a `kill` or a closed terminal, which would otherwise leave our child processes behind."""
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a script's background job starts deaf to it
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # respects `nohup`
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGINT))


def available_cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def when_parent_ends(leave: Callable[[], object]) -> None:
    """For a worker. `leave` is called on another thread, even if the parent is killed outright."""

    def watch() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        leave()

    threading.Thread(target=watch, daemon=True).start()


if sys.platform == "win32":
    import win32api
    import win32con
    import win32job

    def family_killer(pid: int) -> Callable[[], None]:
        """Gives what ends this process and all that it starts. They also end if we do."""
        job: Any = win32job.CreateJobObject(None, "")  # type: ignore[func-returns-value]
        limits = win32job.QueryInformationJobObject(job, win32job.JobObjectExtendedLimitInformation)
        limits["BasicLimitInformation"]["LimitFlags"] = win32job.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
        win32job.SetInformationJobObject(job, win32job.JobObjectExtendedLimitInformation, limits)
        with suppress(win32api.error):  # it has ended already
            rights = win32con.PROCESS_SET_QUOTA | win32con.PROCESS_TERMINATE
            win32job.AssignProcessToJobObject(job, win32api.OpenProcess(rights, False, pid))
        return lambda: win32job.TerminateJobObject(job, 1)

    OWN_FAMILY: dict[str, Any] = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
else:

    def family_killer(pid: int) -> Callable[[], None]:
        """Gives what ends this process and all that it starts."""

        def kill() -> None:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(pid, signal.SIGKILL)

        return kill

    OWN_FAMILY: dict[str, Any] = {"start_new_session": True}


@contextmanager
def family_ended_with_us(pid: int) -> Iterator[None]:
    """Ends a process of its `OWN_FAMILY` on leaving the block, and also if we are killed outright."""
    with ExitStack() as leaving:
        leaving.callback(family_killer(pid))
        if sys.platform != "win32":
            # The shell's input ends when we close it or die, whichever way.
            watch = ["/bin/sh", "-c", f"read _; kill -s KILL -- -{pid}"]
            quiet = subprocess.DEVNULL
            leaving.enter_context(
                subprocess.Popen(watch, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet, **OWN_FAMILY)
            )
        yield
