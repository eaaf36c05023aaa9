"""Time what the flows add to a cached pipeline, and what Dask's workers gain on a corpus."""

import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import polars as pl
import psutil
from distributed import Client
from polars.testing import assert_frame_equal

from flows.running.lifeline import Lifeline
from flows.running.server import HOST, free_port
from quoth.evaluation.markdown import table
from quoth.shelf import find_books

_PAGE = """\
# The cost of the flows

`make benchmark-flows` writes this page from one run, here on {cores} cores. Times are of whole
commands. Each flow's includes starting and stopping a Prefect server.

## A fully cached `cpu` profile

{cached}

## {books} novels on Dask

The scheduler and workers are separate processes, started beforehand. The lost worker gets `kill -9`
when a third of the books are done. Every run gave the same {rows:,} rows as the one process. A
worker's network uses any core that it may, so the first worker is also timed on one core alone.

{corpus}
"""
_QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


def command(*arguments: object) -> list[str]:
    return [sys.executable, "-m", *map(str, arguments)]


def seconds(*arguments: object) -> float:
    start = time.perf_counter()
    subprocess.run(command(*arguments), capture_output=True, check=True)
    return time.perf_counter() - start


@contextmanager
def cluster(workers: int) -> Iterator[tuple[str, list[subprocess.Popen[str]]]]:
    address = f"tcp://{HOST}:{(port := free_port())}"
    local = ("--host", HOST, "--dashboard-address", f"{HOST}:0", "--no-dashboard")
    worker = command("dask", "worker", address, *local, "--nthreads", 1, "--no-nanny")
    with Lifeline() as lifeline:
        lifeline.start(command("dask", "scheduler", *local, "--port", port), **_QUIET)
        started = [lifeline.start(worker, **_QUIET) for _ in range(workers)]
        with Client(address) as client:
            client.wait_for_workers(workers)
        yield address, started


def on_dask(books: Path, out: Path, workers: int, *, one_core: bool, lose_after: int) -> float:
    with ExitStack() as stack:
        address, started = stack.enter_context(cluster(workers)) if workers else ("", [])
        if one_core:
            psutil.Process(started[0].pid).cpu_affinity([0])
        start = time.perf_counter()
        run = command("flows", "attribute-corpus", books, out, "--address", address)
        flow = subprocess.Popen(run, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        if lose_after:
            while len(list(out.glob("*.parquet"))) < lose_after and flow.poll() is None:
                time.sleep(0.1)
            started[-1].kill()
        if flow.wait():
            raise subprocess.CalledProcessError(flow.returncode, run)
        return time.perf_counter() - start


def main(folder: Path, report: Path) -> None:
    seconds("dvc", "status", "--quiet")  # fails unless all is cached
    plain, flow = seconds("dvc", "repro"), seconds("flows", "reproduce")
    cached = [["`dvc repro`", f"{plain:.0f}"], ["`python -m flows reproduce`", f"{flow:.0f}"]]

    books = find_books([folder])
    clusters = {
        "One worker, on one core": (1, True, 0),
        "One worker": (1, False, 0),
        "Two workers": (2, False, 0),
        "Two workers, one of them lost": (2, False, len(books) // 3),
        "The default local cluster, started by the flow": (0, False, 0),
    }
    with TemporaryDirectory() as scratch:
        lines = Path(scratch, "alone.jsonl")
        alone = seconds("quoth", "attribute", *books, "--workers=1", "--output", lines)
        times = {"`quoth attribute`, one process": alone}
        for name, (workers, one_core, lose_after) in clusters.items():
            out = Path(scratch, name)
            times[name] = on_dask(folder, out, workers, one_core=one_core, lose_after=lose_after)
            rows = pl.read_parquet(out)
            expected = pl.read_ndjson(lines, schema=rows.schema)
            assert_frame_equal(rows, expected, check_row_order=False, check_exact=True)
    corpus = (
        [name, f"{took:.0f}", f"{times['One worker'] / took:.2f}"] for name, took in times.items()
    )
    page = _PAGE.format(
        cores=psutil.cpu_count(),
        cached=table(["Command", "Seconds"], cached),
        books=len(books),
        rows=len(rows),
        corpus=table(["Run", "Seconds", "Speed-up over one worker"], corpus),
    )
    report.write_text(page, encoding="utf-8")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
