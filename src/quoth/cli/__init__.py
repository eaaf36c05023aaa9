"""The `quoth` command. Only this package prints messages and exits."""

import gc
import os

from quoth import garbage
from quoth.errors import QuothError


@garbage.exiting_quickly()
def main() -> None:
    garbage.collect_seldom()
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
