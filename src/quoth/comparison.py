"""Say how distinct the characters of a novel or play sound."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass, field
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from quoth.attribution import attribute
from quoth.book import Book
from quoth.book.plain_text import read_bytes
from quoth.cores import threads
from quoth.errors import QuothError
from quoth.plays import NotAPlayError, Play, is_tei, plays_in
from quoth.plays.play import tidy
from quoth.readers.formats import Format, find_format
from quoth.results import Attribution
from quoth.voices import Collection, Vectors, Voice, unit
from quoth.voices.idiolect import Idiolect, shipped
from quoth.voices.telling_words import telling_words

_MOST_CHARACTERS = 12
_SAMPLE = 8  # utterances
_MOST_SAMPLES = 8  # of a character in a round
_ROUNDS = 15
_WORDS = 6
_LONGEST_UTTERANCE = 400  # letters of it that are heard, so that one speech cannot fill a sample


@dataclass(frozen=True, slots=True)
class CharacterVoice:
    character: str
    utterances: int
    distinctness: float
    sounds_like: str
    telling_words: tuple[str, ...]


@dataclass(frozen=True)
class Comparison:
    """A work's main characters, from the one who speaks most often down.

    `confusion[i][j]` is how often, in percent, a sample of character i sounds more like one of
    j's than like another of their own. Distinctness is 100 less its mean, so 50 is chance.
    """

    work: str
    characters: tuple[CharacterVoice, ...] = field(repr=False)
    confusion: tuple[tuple[float, ...], ...] = field(repr=False)

    def records(self) -> Iterator[dict[str, object]]:
        return ({"work": self.work} | asdict(character) for character in self.characters)


def compare_voices(
    work: Attribution | Book | Play | str | os.PathLike[str], *, voice: Voice | None = None
) -> list[Comparison]:
    """Compare the main characters of a novel, or of each play in a file.

    Raises `QuothError` if the file cannot be read, or no two characters speak twice.
    """
    voice = voice or shipped()
    works = [work] if isinstance(work, Attribution | Book | Play) else _read(Path(work))
    named = [_speech(one) for one in works]
    found = [
        _compare(name, said, main, voice)
        for name, said in named
        if len(main := _main_characters(said)) > 1
    ]
    if not found:
        raise QuothError(
            f"{named[0][0]} has too little dialogue to compare. "
            "Give a work in which two characters each speak twice or more."
        )
    return found


def _read(path: Path) -> Sequence[Book | Play]:
    from quoth.plays.text import parse_plays

    data = read_bytes(path)
    if find_format(data, path) is Format.TEXT and is_tei(path, data):
        return plays_in(data, path)
    book = Book.from_bytes(data, path)
    try:
        return parse_plays(book.text, str(path))
    except NotAPlayError:
        return [book]


def _speech(work: Attribution | Book | Play) -> tuple[str, dict[str, list[str]]]:
    lines: Iterable[tuple[str | None, str]]
    if isinstance(work, Play):
        name = work.title
        lines = ((one.speaker, text) for one in work.speeches for text in one.utterances)
    else:
        result = attribute(work) if isinstance(work, Book) else work
        name, lines = result.book.name, ((one.speaker, one.text) for one in result.quotations)
    said = defaultdict(list)
    for speaker, text in lines:
        if speaker:
            said[speaker].append(tidy(text))
    return name, said


def _main_characters(said: Mapping[str, Collection]) -> list[str]:
    """Those with enough for two full samples or, in a short work, half the runner-up's lines."""
    names = sorted(said, key=lambda name: -len(said[name]))[:_MOST_CHARACTERS]
    runner_up = len(said[names[1]]) if len(names) > 1 else 0
    enough = 2 * _SAMPLE if runner_up >= 2 * _SAMPLE else max(runner_up / 2, 2)
    return [name for name in names if len(said[name]) >= enough]


def _compare(
    work: str, said: Mapping[str, Collection], names: list[str], voice: Voice
) -> Comparison:
    confusion = _confusion([said[name] for name in names], voice)
    words = telling_words(said, _WORDS)
    characters = tuple(
        CharacterVoice(
            character=name,
            utterances=len(said[name]),
            distinctness=round(100 - float(row.sum()) / (len(names) - 1), 1),
            sounds_like=names[np.where(np.arange(len(names)) == number, -1, row).argmax()],
            telling_words=words[name],
        )
        for number, (name, row) in enumerate(zip(names, confusion, strict=True))
    )
    return Comparison(work, characters, tuple(map(tuple, confusion.round(1).tolist())))


def _confusion(cast: Sequence[Collection], voice: Voice) -> NDArray[np.float64]:
    """Samples are of equal size, so that speaking more does not pass for sounding different."""
    rng = np.random.default_rng(0)
    size = min(_SAMPLE, min(map(len, cast)) // 2)
    counts = [min(len(said) // size, _MOST_SAMPLES) for said in cast]
    owners = np.repeat(np.arange(len(cast)), counts)
    rounds = (
        [
            [said[number][:_LONGEST_UTTERANCE] for number in sample]
            for said, count in zip(cast, counts, strict=True)
            for sample in rng.choice(len(said), (count, size), replace=False).tolist()
        ]
        for _ in range(_ROUNDS)
    )
    total = np.zeros((len(cast), len(cast)))
    for vectors in map(unit, _embedded(rounds, voice)):
        for sample, (owner, likeness) in enumerate(zip(owners, vectors @ vectors.T, strict=True)):
            own = likeness[(owners == owner) & (np.arange(len(owners)) != sample)]
            closer = (np.sign(likeness[:, None] - own).mean(1) + 1) / 2
            total[owner] += np.bincount(owners, closer) / counts / counts[owner]
    np.fill_diagonal(total, 0)
    return total * 100 / _ROUNDS


def _embedded(rounds: Iterable[Sequence[Collection]], voice: Voice) -> Iterator[Vectors]:
    # Another voice may not be safe to share between threads.
    if not isinstance(voice, Idiolect):
        yield from map(voice.embed, rounds)
        return
    with threadpool_limits(1, "blas"), ThreadPoolExecutor(threads()) as pool:
        yield from pool.map(voice.embed, rounds, buffersize=threads())
