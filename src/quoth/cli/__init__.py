"""The `quoth` command. Only this package prints messages and exits."""

from quoth.cli.commands import app
from quoth.cli.messages import say
from quoth.errors import QuothError


def main() -> None:
    try:
        app()
    except QuothError as error:
        say(f"quoth: {error}")
        raise SystemExit(1) from None
