"""Encode each utterance once per encoder, however many collections and runs it is in."""

import hashlib
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from pathlib import Path

import numpy as np
import torch

from quoth.neural.hardware import mixed_precision
from quoth.voices import Collection, Vectors


class Encodings:
    """The vectors that `encode` gives, kept in memory and, given a `folder`, on disk.

    The file is named for `network`'s weights and for `settings`, so a retrained encoder never
    reads an earlier one's.
    """

    def __init__(
        self,
        encode: Callable[[list[str]], torch.Tensor],
        network: torch.nn.Module,
        settings: str,
        folder: Path | None,
    ) -> None:
        self._encode = encode
        self._device = next(network.parameters()).device
        if folder:
            folder.mkdir(parents=True, exist_ok=True)
        path = folder / f"{_fingerprint(network, settings)}.sqlite" if folder else ":memory:"
        self._store = sqlite3.connect(path, timeout=60)
        self._store.execute("CREATE TABLE IF NOT EXISTS vectors (text PRIMARY KEY, vector)")
        self._known = dict(self._store.execute("SELECT text, vector FROM vectors"))

    def of(self, collections: Sequence[Collection]) -> Iterator[Vectors]:
        """Yield an (utterances, width) array for each collection."""
        if new := [text for text in dict.fromkeys(chain(*collections)) if text not in self._known]:
            with torch.inference_mode(), mixed_precision(self._device):
                vectors = self._encode(new).half().cpu().numpy()
            rows = [(text, vector.tobytes()) for text, vector in zip(new, vectors, strict=True)]
            self._known.update(rows)
            with self._store:
                self._store.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?)", rows)
        for utterances in collections:
            joined = np.frombuffer(b"".join(self._known[text] for text in utterances), np.float16)
            yield joined.reshape(len(utterances), -1).astype(np.float32)


def _fingerprint(network: torch.nn.Module, settings: str) -> str:
    digest = hashlib.sha256(settings.encode())
    for weights in network.parameters():
        digest.update(weights.detach().float().cpu().numpy().tobytes())
    return digest.hexdigest()
