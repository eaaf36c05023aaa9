"""BookNLP's `.quotes`, with the `.tokens` and `.entities` that it refers to.

The files are tab-separated with no escaping, and a range of tokens includes its end.
"""

from collections.abc import Iterable, Iterator, Sequence

from quoth.export.booknlp.people import People
from quoth.export.booknlp.words import Words
from quoth.results import Attribution

_QUOTES = "quote_start quote_end mention_start mention_end mention_phrase char_id quote"
_ENTITIES = "COREF start_token end_token prop cat text"
_TOKENS = (
    "paragraph_ID sentence_ID token_ID_within_sentence token_ID_within_document word lemma "
    "byte_onset byte_offset POS_tag fine_POS_tag dependency_relation syntactic_head_ID event"
)
_UNKNOWN, _NO_HEAD = "_", -1  # for what quoth does not compute


def render(result: Attribution) -> Iterator[str]:
    return files(result)[0]


def files(result: Attribution) -> list[Iterator[str]]:
    words = Words(result)
    people = People(result, words)
    return [
        _table(_QUOTES, _quotes(result, words, people)),
        _table(_TOKENS, _tokens(words)),
        _table(_ENTITIES, _entities(words, people)),
    ]


def _table(columns: str, rows: Iterable[Sequence[object]]) -> Iterator[str]:
    yield "\t".join(columns.split()) + "\n"
    for row in rows:
        yield "\t".join(map(str, row)) + "\n"


def _quotes(result: Attribution, words: Words, people: People) -> Iterator[Sequence[object]]:
    for number, (first, last) in enumerate(words.with_marks(result.quotations)):
        entity = people.speaking(number)
        mention = (
            (entity.first, entity.last, words.phrase(entity.first, entity.last))
            if entity
            else (None, None, None)
        )
        yield first, last, *mention, people.speakers[number], words.phrase(first, last)


def _tokens(words: Words) -> Iterator[Sequence[object]]:
    for number, word in enumerate(words.all):
        place = word.paragraph, word.sentence, word.place, number
        grammar = _UNKNOWN, _UNKNOWN, _UNKNOWN, _NO_HEAD, _UNKNOWN
        yield *place, word.text, _UNKNOWN, word.start, word.end, *grammar


def _entities(words: Words, people: People) -> Iterator[Sequence[object]]:
    for first, last, character, kind in people.entities:
        yield character, first, last, kind, "PER", words.phrase(first, last)
