"""Prefect's server, on loopback, with its records in the project."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
from filelock import FileLock

from flows.running.lifeline import Lifeline
from quoth import QuothError

HOST = "127.0.0.1"
_HOME = Path(os.environ["PREFECT_HOME"])
_ADDRESS = _HOME / "api_url"  # of the server that `serve` last started
_RECORDING_INTERVAL = 1  # seconds; Prefect rounds it down, and would spin at 0
_API_URL = "PREFECT_API_URL"


@contextmanager
def with_ui(port: int) -> Iterator[subprocess.Popen[str]]:
    """Run the server that `any_server` finds."""
    with _started(free_port(port), "--ui") as server:
        _ADDRESS.write_text(os.environ[_API_URL], encoding="utf-8")
        try:
            yield server
        finally:
            _ADDRESS.unlink(missing_ok=True)


@contextmanager
def any_server() -> Iterator[None]:
    """Use the one that the user names, or the project's, or else start one for this run.

    Enter this before Prefect is imported. Prefect's own temporary server would outlive a kill.
    """
    if not os.environ.get(_API_URL) and _ADDRESS.exists() and is_up(url := _ADDRESS.read_text()):
        os.environ[_API_URL] = url
    if os.environ.get(_API_URL):
        yield
        return
    with _started(free_port(), "--no-ui", "--log-level=error"):
        try:
            yield
        finally:
            _wait_until_recorded()


def free_port(port: int = 0) -> int:
    """Return `port` if it is free or, by default, any that is."""
    try:
        with socket.create_server((HOST, port)) as listener:
            return int(listener.getsockname()[1])
    except OSError, OverflowError:
        raise QuothError(f"Port {port} is in use or not allowed. Choose another.") from None


def is_up(api: str) -> bool:
    with suppress(httpx.TransportError):
        return httpx.get(f"{api}/health", trust_env=False).is_success
    return False


def stop(process: subprocess.Popen[str]) -> None:
    """Let a process end well, if it does so soon. Its lifeline does the rest."""
    process.terminate()
    with suppress(subprocess.TimeoutExpired):
        process.wait(20)


@contextmanager
def _started(port: int, *options: str) -> Iterator[subprocess.Popen[str]]:
    origin = f"http://{HOST}:{port}"
    os.environ[_API_URL] = f"{origin}/api"
    settings = {
        # One at a time, the states of a cached graph take longer to record than to reach.
        "PREFECT_SERVER_SERVICES_TASK_RUN_RECORDER_BATCH_SIZE": "200",
        "PREFECT_SERVER_SERVICES_TASK_RUN_RECORDER_FLUSH_INTERVAL": str(_RECORDING_INTERVAL),
        # The API runs code. By default any web page that the user has open could call it.
        "PREFECT_SERVER_API_CORS_ALLOWED_ORIGINS": f"{origin},http://localhost:{port}",
        "PREFECT_SERVER_API_CSRF_PROTECTION_ENABLED": "true",
    }
    command = [sys.executable, "-m", "prefect", "--no-prompt", "server", "start", *options]
    with Lifeline() as lifeline:
        with FileLock(_HOME / "starting.lock"):  # two servers would race to make the database
            server = lifeline.start(
                [*command, f"--host={HOST}", f"--port={port}"],
                env=os.environ | settings,
                stdout=subprocess.DEVNULL,
            )
            while not is_up(os.environ[_API_URL]):
                if server.poll() is not None:
                    raise QuothError("Prefect's server did not start. Its message is above.")
                time.sleep(0.2)
        try:
            yield server
        finally:
            stop(server)


def _wait_until_recorded() -> None:
    """The server records tasks in the background, and drops what is left when it is stopped."""
    from prefect import get_client
    from prefect.events.worker import EventsWorker
    from prefect.logging.handlers import APILogWorker

    APILogWorker.drain_all()
    EventsWorker.drain_all()
    ended = {"task_runs": {"state": {"type": {"any_": ["COMPLETED", "FAILED", "CRASHED"]}}}}
    with get_client(sync_client=True) as client, suppress(httpx.HTTPError):
        count = None
        while count != (count := client.request("POST", "/task_runs/count", json=ended).json()):
            time.sleep(1.5 * _RECORDING_INTERVAL)
