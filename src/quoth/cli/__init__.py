"""The `quoth` command. Only this package prints messages and exits."""

import gc
import os

from quoth.errors import QuothError


def main() -> None:
    # A book makes many small objects and little garbage, so looking for some is mostly waste.
    gc.set_threshold(100_000)
    # NumPy starts its threads as it is imported, and quoth's matrices are too small for them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from quoth.cli.commands import app
    from quoth.cli.messages import say

    gc.freeze()
    try:
        app()
    except QuothError as error:
        say(f"quoth: {error}")
        raise SystemExit(1) from None
    finally:
        gc.freeze()  # or Python would search it all again as it exits
