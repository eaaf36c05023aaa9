"""How much of the processor this process may use."""

import os

_MOST_THREADS = 4


def cores() -> int:
    """Count the cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def threads() -> int:
    """Count the threads for one book. A worker among several is limited by `OMP_NUM_THREADS`."""
    return 1 if os.environ.get("OMP_NUM_THREADS") == "1" else min(cores(), _MOST_THREADS)
