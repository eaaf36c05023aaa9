"""Cut plays into the segments of DramaCV's Scene and Play instances."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping

import numpy as np
import polars as pl

from quoth.plays import Play, Speech
from quoth.voices.collections import SCHEMA, SIZE

# The released sets set off punctuation and clitics with spaces, so training text must too.
_TOKEN = re.compile(
    r"\w+?(?=n['’]t\b)|n['’]t\b|['’](?:s|d|m|ll|re|ve)\b|\w+(?:-\w+|['’](?!(?:s|d|m|ll|re|ve)\b)\w+)*"
    r"|\.{2,}|—+|\S"
)


def whole_collections(plays: Mapping[str, Play], instance: str) -> pl.DataFrame:
    """Return everything that each character says in each segment of `scene` or `play`."""
    rows = [
        (work, number, character, "whole", utterances)
        for work, play in plays.items()
        for number, segment in enumerate(_segments(play, instance))
        for character, utterances in _by_speaker(segment).items()
    ]
    return pl.DataFrame(rows, SCHEMA, orient="row")


def for_training(collections: pl.DataFrame, fewest: int) -> pl.DataFrame:
    """Keep the characters with `fewest` utterances, in segments that have two of them."""
    return collections.filter(fewest <= SIZE).filter(pl.len().over("work", "segment") > 1)


def for_testing(collections: pl.DataFrame, seed: int) -> pl.DataFrame:
    """Make a random half of each character's utterances the query, and the rest the target."""
    rng = np.random.default_rng(seed)
    rows = []
    for work, segment, character, _, utterances in for_training(collections, 2).iter_rows():
        shuffled = [utterances[number] for number in rng.permutation(len(utterances))]
        half = len(shuffled) // 2
        rows.append((work, segment, character, "query", shuffled[:half]))
        rows.append((work, segment, character, "target", shuffled[half:]))
    return pl.DataFrame(rows, SCHEMA, orient="row")


def _segments(play: Play, instance: str) -> Iterator[list[Speech]]:
    """A scene, or an act that has no scenes. A play with neither is not in `scene`."""
    if instance == "play":
        yield play.speeches
    else:
        yield from (scene.speeches for scene in play.scenes if scene.act or scene.number)


def _by_speaker(speeches: Iterable[Speech]) -> dict[str, list[str]]:
    said = defaultdict(list)
    for speech in speeches:
        for utterance in speech.utterances:
            said[speech.speaker].append(" ".join(_TOKEN.findall(utterance.replace("--", "—"))))
    return said
