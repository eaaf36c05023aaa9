"""The errors that quoth raises for bad input."""


class QuothError(Exception):
    """A problem that the user can fix. The message is one line of cause and remedy."""
