"""Tell whether two texts are the same work, whatever their edition, spelling or order."""

import re
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

Fingerprint = NDArray[np.uint64]

_NOT_FIRM = re.compile(r"[^bcdfghklmnpqrstwxz\n]+")
_DOUBLED = re.compile(r"(.)\1+")
_RUN = 18  # consonants, or about eight words
_SAMPLE = 4  # one run in this many is kept
_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)


def skeleton(text: str) -> str:
    """Keep what editors leave alone: "I doe loue you well" and "I do love you wel" are `dlwl`."""
    return _DOUBLED.sub(r"\1", _NOT_FIRM.sub("", text.lower()))


def fingerprint(utterances: Iterable[str]) -> Fingerprint:
    """Return the hashes of a fixed sample of the runs of consonants within utterances."""
    letters = np.frombuffer(skeleton("\n".join(utterances)).encode(), np.uint8)
    count = max(len(letters) - _RUN + 1, 0)
    hashes, crosses = np.zeros(count, np.uint64), np.zeros(count, bool)
    for offset in range(_RUN):
        hashes = (hashes + letters[offset : offset + count]) * _MULTIPLIER
        crosses |= letters[offset : offset + count] == ord("\n")
    return np.unique(hashes[~crosses & (hashes < 2**64 // _SAMPLE)])


def shares(
    texts: Sequence[Fingerprint], others: Sequence[Fingerprint], shortest: int = 1
) -> NDArray[np.float64]:
    """For each text and each other, return the share of the shorter that is in the longer."""
    everything = [*texts, *others]
    sizes = np.array([len(one) for one in everything])
    _, columns = np.unique(np.concatenate(everything), return_inverse=True)
    shape = len(everything), len(columns) + 1
    runs = csr_array((np.ones(len(columns)), columns, np.cumsum([0, *sizes])), shape)
    common = (runs[: len(texts)] @ runs[len(texts) :].T).toarray()
    shorter = np.minimum.outer(sizes[: len(texts)], sizes[len(texts) :])
    return np.asarray(common / shorter.clip(shortest))
