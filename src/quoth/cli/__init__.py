"""The `quoth` command. Only this package prints messages and exits."""

import gc

from quoth.cli.commands import app
from quoth.cli.messages import say
from quoth.errors import QuothError


def main() -> None:
    # A book makes many small objects and little garbage, so looking for some is mostly waste.
    gc.set_threshold(100_000)
    gc.freeze()
    try:
        app()
    except QuothError as error:
        say(f"quoth: {error}")
        raise SystemExit(1) from None
