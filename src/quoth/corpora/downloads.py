"""Fetch many files from a server that should not be hurried, or from a local copy of them."""

import shutil
import time
from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

import httpx
from tenacity import Retrying, retry_if_exception, stop_after_attempt, wait_exponential

from quoth.errors import QuothError
from quoth.export.destination import replace_file

_ABSENT = (403, 404, 410)
_FAILURES_IN_A_ROW = 3


@dataclass(frozen=True)
class Downloader:
    """Keeps each whole download in `cache`, so a run that was stopped resumes."""

    cache: Path
    pause: float = 2  # seconds before each request
    attempts: int = 4

    def fetch(self, sources: Mapping[Path, str]) -> dict[Path, str]:
        """Write each target from its address or local path. Return those that are not there,
        with the reason.

        A file that may be there but cannot be had raises `QuothError`, once the rest are
        fetched, since a corpus should not depend on the state of the network.
        """
        missing: dict[Path, str] = {}
        failures: list[str] = []
        in_a_row = 0
        with httpx.Client(follow_redirects=True, timeout=60) as client:
            for target, source in sources.items():
                try:
                    file = self._download(client, source) if "://" in source else Path(source)
                    target.parent.mkdir(parents=True, exist_ok=True)
                    shutil.copyfile(file, target)
                    in_a_row = 0
                except FileNotFoundError:
                    missing[target] = "no such file"
                except httpx.HTTPError as error:
                    if _status(error) in _ABSENT:
                        missing[target] = f"HTTP {_status(error)}"
                        continue
                    failures.append(f"{source} ({_status(error) or error})")
                    if (in_a_row := in_a_row + 1) == _FAILURES_IN_A_ROW:
                        break
        if failures:
            raise QuothError(
                f"Cannot download {', '.join(failures[:_FAILURES_IN_A_ROW])}. Run the stage again "
                "to resume, or set QUOTH_MIRROR to a folder with a copy."
            )
        return missing

    def _download(self, client: httpx.Client, url: str) -> Path:
        kept = self.cache / sha256(url.encode()).hexdigest()
        if not kept.exists():
            self.cache.mkdir(parents=True, exist_ok=True)
            for attempt in Retrying(
                retry=retry_if_exception(_may_pass),
                stop=stop_after_attempt(self.attempts),
                wait=wait_exponential(self.pause),
                reraise=True,
            ):
                with attempt:
                    time.sleep(self.pause)
                    replace_file(kept, [client.get(url).raise_for_status().content])
        return kept


def _status(error: BaseException) -> int | None:
    return error.response.status_code if isinstance(error, httpx.HTTPStatusError) else None


def _may_pass(error: BaseException) -> bool:
    return isinstance(error, httpx.HTTPError) and _status(error) not in _ABSENT
