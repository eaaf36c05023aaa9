"""Cut a book into tokens, and give each a one-letter shape so that grammar is a regex.

Quotation marks, apostrophes and emphasis make no token, and all dashes make the same one. So a
book reads alike with curly marks, with straight ones, and with its apostrophes lost.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from quoth.book import Book, Span
from quoth.language import shapes
from quoth.language.splitting import TOKEN, split_tokens

_NO_MARK = re.compile(r"[-—–―\s]*")
_MARKERS = [shapes.SPAN_END, shapes.PARAGRAPH, shapes.SPAN_START]  # their order at one offset
_OF_WORD_SHAPES = ("shapes", "codes", "name_runs")


def fold(word: str) -> str:
    """Return the form in which words are compared: lower case, unaccented, plain marks."""
    if not word[0].isalnum():
        if word[0] in "-—–―":
            return "—"
        return "…" if len(word) > 1 else word
    if not word.isascii():
        letters = unicodedata.normalize("NFD", word.replace("’", "'"))
        word = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return word.lower().removesuffix(".")


def fold_phrase(phrase: str) -> tuple[str, ...]:
    """Return the folded words of a name or description."""
    return tuple(fold(word) for word in TOKEN.findall(phrase) if word[0].isalnum())


@dataclass(frozen=True)
class Tokens:
    """A book's words and punctuation, with markers for paragraphs and the edges of speech."""

    text: str
    starts: NDArray[np.int64]  # offsets into the text
    forms: NDArray[np.int64]  # indices into `spellings` and `folded`
    spellings: list[str]
    folded: list[str]
    shapes: str  # one letter a token

    @cached_property
    def words(self) -> list[str]:
        """Each token, folded."""
        words: list[str] = np.array(self.folded, object).take(self.forms).tolist()
        return words

    @cached_property
    def numbers(self) -> NDArray[np.int64]:
        """For each token, a number that all spellings of its word share."""
        return np.fromiter(map(self._numbering.__getitem__, self.folded), np.int64)[self.forms]

    @cached_property
    def _numbering(self) -> dict[str, int]:
        return dict(zip(self.folded, range(len(self.folded)), strict=True))

    @cached_property
    def has_capital(self) -> NDArray[np.bool_]:
        """Whether each token starts with one."""
        flags: NDArray[np.bool_] = np.array([word[0].isupper() for word in self.spellings])
        return flags.take(self.forms)

    @cached_property
    def in_speech(self) -> NDArray[np.bool_]:
        """Whether each token lies in a span, counting the span's markers."""
        closes = self.shaped(shapes.SPAN_END)
        return (np.cumsum(self.shaped(shapes.SPAN_START)) > np.cumsum(closes)) | closes

    @cached_property
    def paragraphs(self) -> NDArray[np.int64]:
        """The number of each token's paragraph."""
        return np.cumsum(self.shaped(shapes.PARAGRAPH)) - 1

    @cached_property
    def opens(self) -> list[int]:
        """The marker that opens each span."""
        return np.flatnonzero(self.shaped(shapes.SPAN_START)).tolist()

    @cached_property
    def closes(self) -> list[int]:
        """The marker that closes each span."""
        return np.flatnonzero(self.shaped(shapes.SPAN_END)).tolist()

    @cached_property
    def span_paragraphs(self) -> list[int]:
        """The number of each span's paragraph."""
        numbers: list[int] = self.paragraphs[self.opens].tolist()
        return numbers

    @cached_property
    def codes(self) -> NDArray[np.uint8]:
        """`shapes` as an array."""
        return np.frombuffer(self.shapes.encode(), np.uint8)

    @cached_property
    def name_runs(self) -> list[tuple[int, int]]:
        """The token range of each name, with its titles."""
        return [run.span() for run in re.finditer(shapes.NAME, self.shapes)]

    def with_shapes(self, letters: str) -> Self:
        """Give the words other shapes. The markers stay, so most of what is cached still holds."""
        changed = replace(self, shapes=letters)
        for name in vars(self).keys() - _OF_WORD_SHAPES:
            vars(changed)[name] = vars(self)[name]
        return changed

    def among(self, words: Iterable[str]) -> NDArray[np.bool_]:
        """Say for each token whether it is one of these folded words."""
        flags = np.zeros(len(self.folded), bool)
        flags[[self._numbering[word] for word in words if word in self._numbering]] = True
        return flags.take(self.numbers)

    def shaped(self, letters: str) -> NDArray[np.bool_]:
        """Say for each token whether its shape is one of `letters`."""
        return shapes.among(self.codes, letters)

    def spelling(self, start: int, end: int) -> str:
        """Return a run of words as the book spells them."""
        return " ".join(map(self.spellings.__getitem__, self.forms[start:end].tolist()))


def tokenize(book: Book, spans: Sequence[Span]) -> Tokens:
    """Tokenize the book's paragraphs, with no names marked yet. `spans` are in order and apart."""
    start, end = (book.paragraphs[0].start, book.paragraphs[-1].end) if book.paragraphs else (0, 0)
    word_starts, word_forms, words = split_tokens(book.text[start:end])
    spellings = [*_MARKERS, *words]

    opens, closes = np.array(spans, np.int64).reshape(-1, 2).T
    breaks = np.array([paragraph.start for paragraph in book.paragraphs], np.int64)
    breaks = breaks[np.searchsorted(opens, breaks) == np.searchsorted(closes, breaks, "right")]
    markers = [closes, breaks, opens]
    starts = np.concatenate([*markers, start + word_starts])
    marker_forms = np.repeat(range(len(markers)), [len(found) for found in markers])
    forms = np.concatenate([marker_forms, len(markers) + word_forms])
    order = np.argsort(starts, kind="stable")
    starts, forms = starts[order], forms[order]

    folded = [fold(spelling) for spelling in spellings]
    codes = np.frombuffer("".join(map(shapes.plain_shape, folded)).encode(), np.uint8)
    if dashes := _dashes_as_marks(book.text, starts, codes[forms].tobytes().decode()):
        starts, forms = np.delete(starts, dashes), np.delete(forms, dashes)
    return Tokens(book.text, starts, forms, spellings, folded, codes[forms].tobytes().decode())


def _dashes_as_marks(text: str, starts: NDArray[np.int64], letters: str) -> list[int]:
    """Find the dashes that stand right against a span, in a book that has them for marks."""
    if letters.count("|-<") <= letters.count("|<"):
        return []
    dashes = []
    for found in re.finditer("-(?=<)|(?<=>)-", letters):
        at = found.start()
        first, last = (at, at + 1) if letters.startswith("<", at + 1) else (at - 1, at)
        if _NO_MARK.fullmatch(text, starts[first], starts[last]):
            dashes.append(at)
    return dashes
