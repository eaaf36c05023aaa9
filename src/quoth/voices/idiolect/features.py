"""Count the words and letter sequences of collections, as hashes."""

import re
from collections.abc import Iterable, Sequence
from enum import IntEnum
from itertools import chain
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from quoth.voices import Collection

Integers = NDArray[np.int64]


class Kind(IntEnum):
    """A feature's kind is its hash's lowest three bits."""

    WORD = 0
    NAME = 1  # a word with a capital, inside a sentence
    WORD_PAIR = 2
    LENGTH = 3  # of an utterance
    TWO_LETTERS = 4
    THREE_LETTERS = 5
    FOUR_LETTERS = 6


class Counts(NamedTuple):
    """An entry for each feature of each collection, in order of collection."""

    rows: Integers
    hashes: Integers
    counts: Integers
    shares: NDArray[np.float32]  # the counts, with each over the root of its utterance's length


KINDS = 8
_HASH_BITS = 36
_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)
_SPELLINGS = {"’": "'", "‘": "'", "“": '"', "”": '"', "–": "—", "_": ""}
# DramaCV writes "do n't" and "I 'll", which must read as a novel's "don't" and "I'll" do.
_SPLIT_CLITIC = re.compile(r" (?=n't\b|'(?:s|d|m|ll|re|ve)\b)")
_DASH = re.compile(r"--+|—+")
_TOKEN = re.compile(r"\w+(?:'\w+)*|\.{2,}|\n|\S")


def tokenize(utterances: Sequence[str]) -> list[str]:
    """Return the tokens, with a line end before and after each utterance."""
    text = "\n".join(["", *(one.replace("\n", " ") for one in utterances), ""])
    for written, read in _SPELLINGS.items():
        text = text.replace(written, read)
    return _TOKEN.findall(_DASH.sub("—", _SPLIT_CLITIC.sub("", text)))


def count_features(collections: Sequence[Collection]) -> Counts:
    return tally([len(one) for one in collections], *find_features(list(chain(*collections))))


def tally(sizes: Sequence[int], utterances: Integers, hashes: Integers) -> Counts:
    """Count occurrences by collection, given how many utterances each collection has."""
    rows = np.repeat(np.arange(len(sizes)), sizes)[utterances]
    entries, places = np.unique(rows << _HASH_BITS | hashes, return_inverse=True)
    shares = np.bincount(places, (np.bincount(utterances) ** -0.5)[utterances]).astype(np.float32)
    return Counts(entries >> _HASH_BITS, entries & (2**_HASH_BITS - 1), np.bincount(places), shares)


def find_features(utterances: Sequence[str]) -> tuple[Integers, Integers]:
    """Return the utterance and the hash of every occurrence of a feature."""
    tokens = tokenize(utterances)
    numbers = {token: number for number, token in enumerate(dict.fromkeys(tokens))}
    kinds = np.fromiter(map(numbers.__getitem__, tokens), np.int64, len(tokens))
    words = _checksums(numbers)
    is_title = np.array([one.istitle() and len(one) > 1 for one in numbers])[kinds]
    opens = np.array([one[0] in "\n.!?\"':" for one in numbers])[kinds]
    words, is_break = words[kinds], kinds == 0
    is_name = is_title & ~np.roll(opens, 1)
    owner = np.cumsum(is_break) - 1
    lengths = np.diff(np.flatnonzero(is_break))

    found = [
        (owner[~is_break], _hashed(words[~is_break], Kind.WORD)),
        (owner[is_name], _hashed(words[is_name], Kind.NAME)),
        (owner[:-1], _hashed(words[:-1] * _MULTIPLIER + words[1:], Kind.WORD_PAIR)),
        (np.arange(len(lengths)), _hashed((np.log2(lengths) * 2).astype(np.uint64), Kind.LENGTH)),
    ]
    spaced = " ".join(tokens).lower().encode("utf-32-le", errors="replace")
    letters = np.frombuffer(spaced, np.uint32).astype(np.uint64)
    owner, is_inside = np.cumsum(letters == ord("\n")) - 1, letters != ord("\n")
    runs, is_whole = letters, is_inside
    for size, kind in enumerate([Kind.TWO_LETTERS, Kind.THREE_LETTERS, Kind.FOUR_LETTERS], 1):
        runs, is_whole = runs[:-1] * _MULTIPLIER + letters[size:], is_whole[:-1] & is_inside[size:]
        found.append((owner[:-size][is_whole], _hashed(runs[is_whole], kind)))
    owners, hashes = map(np.concatenate, zip(*found, strict=True))
    return owners, hashes


def hash_words(words: Iterable[str]) -> Integers:
    return _hashed(_checksums(words), Kind.WORD)


def _checksums(words: Iterable[str]) -> NDArray[np.uint64]:
    return np.array([crc32(word.lower().encode(errors="replace")) for word in words], np.uint64)


def _hashed(values: NDArray[np.uint64], kind: Kind) -> Integers:
    mixed = ((values + np.uint64(1)) * _MULTIPLIER) >> np.uint64(64 - _HASH_BITS)
    return mixed.astype(np.int64) & -KINDS | kind
