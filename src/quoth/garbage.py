"""Keep Python's search for garbage out of a process's short life."""

import gc
import sys


def collect_seldom() -> None:
    """Imports and books make many small objects and little garbage."""
    gc.set_threshold(100_000)


def skip_last_collection() -> None:
    """Spare Python a search of everything as it exits."""
    # Triton, which torch may load, prints each of its objects that is left.
    if "triton" not in sys.modules:
        gc.freeze()
