import os
import subprocess
import sys
from functools import partial

import psutil

from quoth.shelf.pool import answers


def test_a_death_or_a_fault_costs_one_call():
    calls = [partial(abs, -1), partial(os._exit, 9), partial(int, "x"), partial(print, "noise")]
    found = dict(answers(enumerate([*calls, partial(abs, -2)]), workers=1))
    assert (found[0], found[3], found[4]) == (1, None, 2)
    assert "worker died" in str(found[1]) and "ValueError" in str(found[2])


def test_calls_are_shared_among_workers_that_end_with_the_run():
    workers = {worker for _, worker in answers(enumerate([os.getpid] * 4), workers=2)}
    assert len(workers) == 2
    assert not any(map(psutil.pid_exists, workers))


def test_a_script_needs_no_guard_and_its_death_leaves_no_worker(tmp_path):
    (script := tmp_path / "script.py").write_text(
        "import functools, os, time\n"
        "from quoth.shelf.pool import answers\n"
        "for _, worker in answers(enumerate([os.getpid, functools.partial(time.sleep, 50)]), 1):\n"
        "    print(worker, flush=True)\n"
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, script], **pipes) as parent:
        assert psutil.Process(int(parent.stdout.readline())).ppid() == parent.pid
        parent.kill()
        # The worker holds standard error open for as long as it lives.
        assert parent.communicate(timeout=20) == (b"", b"")
