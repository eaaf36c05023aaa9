"""Dask: a cluster on this machine, or a connection to one that is running."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import islice

from distributed import Client, Future, LocalCluster, as_completed
from prefect import get_run_logger

from flows.running.server import HOST
from quoth import QuothError

_QUEUED = 3  # jobs for each worker thread; any more would only fill memory
_LOST = "The Dask scheduler was lost. Run again to carry on from here."


def local_cluster(workers: int | None = None, port: int = 0) -> LocalCluster:
    """Each worker is a process with one thread, since attribution holds Python's lock."""
    return LocalCluster(
        n_workers=workers,
        threads_per_worker=1,
        host=HOST,
        scheduler_port=port,
        dashboard_address=f"{HOST}:0",
    )


@contextmanager
def connected(address: str, workers: int | None) -> Iterator[Client]:
    """With no `address`, start a local cluster for as long as it is needed."""
    with ExitStack() as stack:
        target = address or stack.enter_context(local_cluster(workers))
        try:
            client = stack.enter_context(Client(target, timeout=10))
        except OSError, ValueError:
            raise QuothError(
                f"No Dask scheduler answers at {address}. Start one, or leave the address out."
            ) from None
        if not client.nthreads():
            get_run_logger().warning("The scheduler has no workers. Waiting for one.")
        yield client


def results[Job, Result](
    client: Client, work: Callable[[Job], Result], jobs: Iterator[Job]
) -> Iterator[tuple[Job, Result | BaseException]]:
    """Yield each job as it ends, with its result or error. Others take over from a lost worker."""
    running: dict[Future[Result], Job] = {}
    ended = as_completed(loop=client.loop, with_results=True, raise_errors=False)
    while True:
        try:
            room = _QUEUED * max(sum(client.nthreads().values()), 1) - len(running)
        except OSError, RuntimeError:
            raise QuothError(_LOST) from None
        for job in islice(jobs, max(room, 0)):
            ended.add(future := client.submit(work, job, pure=False))
            running[future] = job
        if not running:
            return
        future, result = next(ended)
        if future.status == "cancelled":
            raise QuothError(_LOST)
        yield running.pop(future), result[1] if future.status == "error" else result
