import subprocess
import sys

import pytest

PROGRAM = """
import atexit, sys
from quoth.garbage import exiting_quickly

with exiting_quickly():
    atexit.register(print, "handled")
    print("said", end=" ")
    {ending}
"""


@pytest.mark.parametrize(
    ("ending", "status", "complaint"),
    [
        ("pass", 0, ""),
        ("sys.exit()", 0, ""),
        ("sys.exit(3)", 3, ""),
        ("sys.exit('no book')", 1, "no book"),
        ("1 / 0", 1, "ZeroDivisionError"),
    ],
)
def test_a_quick_exit_keeps_the_output_the_handlers_and_the_status(ending, status, complaint):
    command = [sys.executable, "-c", PROGRAM.format(ending=ending)]
    ended = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (ended.returncode, ended.stdout) == (status, "said handled\n")
    assert complaint in ended.stderr
