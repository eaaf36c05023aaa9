"""Turn a parsed book and its cast into a `Grid`. Training and the command share this path."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from quoth.attributors.dialogue import grid
from quoth.attributors.dialogue.grid import Grid, Integers, Role
from quoth.attributors.dialogue.rows import find_rows
from quoth.attributors.dialogue.terms import find_terms
from quoth.attributors.dialogue.vocabulary import NO_WORD, Vocabulary
from quoth.cast.bearers import Match, is_description
from quoth.cast.characters import Cast, Character
from quoth.cast.mentions import Mention
from quoth.cast.names import Name
from quoth.cast.namesakes import with_likeliest_bearers
from quoth.language import lexicon
from quoth.language.lexicon import Gender
from quoth.language.parsed_book import ParsedBook
from quoth.language.shapes import ALPHABET, PARAGRAPH, SPAN_END, SPAN_START
from quoth.language.tokens import Tokens, fold_phrase

_GENDERS = {Gender.UNKNOWN: grid.UNKNOWN, Gender.MALE: grid.MALE, Gender.FEMALE: grid.FEMALE}
_MASKED_NAME = len(ALPHABET)  # one shape for each gender
_CUT = _MASKED_NAME + len(Gender)  # one shape for each size of cut
_CUT_SIZES = (10, 40)
_RUNS_ON = _CUT + len(_CUT_SIZES) + 1  # the marks between two paragraphs of one speech
_MOST_REFERENTS = 12
_WEIGHTS = {Match.OWN: 0.8, Match.FIRST_PERSON: 0.6}
_PREDICATE = re.compile(r"a?[Vvx]")


def encode(
    parsed: ParsedBook, cast: Cast, mentions: Sequence[Mention], vocabulary: Vocabulary
) -> Grid:
    tokens = parsed.tokens
    mentions = with_likeliest_bearers(mentions, tokens)
    heads = np.array([mention.end - 1 for mention in mentions], np.int64)
    roles = _roles(parsed, mentions, heads)

    words = np.array([vocabulary.number(word) for word in tokens.folded])[tokens.forms]
    words[tokens.shaped("N")] = NO_WORD
    shapes = _shapes(parsed)

    # A name becomes one token that shows only its gender.
    shown, named = np.ones(len(words), bool), np.zeros(len(words), bool)
    for mention in filter(_is_name, mentions):
        genders = {cast[number].gender for number, _ in mention.referents}
        gender = genders.pop() if len(genders) == 1 else Gender.UNKNOWN
        head = mention.end - 1
        words[head], shapes[head], named[head] = NO_WORD, _MASKED_NAME + _GENDERS[gender], True
        shown[mention.start : head] = False
    named[heads[roles == Role.VOCATIVE]] = True

    # Each stretch that is trimmed away leaves one token that shows its size.
    kept = _decisive(tokens, named)
    cuts, sizes = _runs(~kept)
    words[cuts], shapes[cuts] = NO_WORD, _CUT + np.digitize(sizes, _CUT_SIZES)
    kept &= shown
    remaining = kept.copy()
    remaining[cuts] = True
    places = np.where(kept, np.cumsum(remaining) - 1, grid.TRIMMED)

    rows = find_rows(parsed)
    terms = find_terms(parsed, rows)
    entries = np.fromiter(chain.from_iterable(_entries(mentions)), np.float32).reshape(-1, 5)
    numbers, characters, genders_fitting, matches = entries[:, :4].T.astype(np.int64)
    return Grid(
        words=words[remaining],
        shapes=shapes[remaining],
        in_speech=tokens.in_speech[remaining].astype(np.int64),
        token_rows=rows[remaining],
        span_opens=places[tokens.shaped(SPAN_START)],
        span_closes=places[tokens.shaped(SPAN_END)],
        mention_rows=rows[heads][numbers],
        mention_tokens=places[heads][numbers],
        mention_characters=characters,
        mention_genders=genders_fitting,
        mention_matches=matches,
        mention_roles=roles[numbers],
        mention_weights=entries[:, 4],
        term_rows=terms.rows,
        term_kinds=terms.kinds,
        terms=terms.numbers,
        genders=np.array([_GENDERS[character.gender] for character in cast], np.int64),
        traits=np.array([_traits(character) for character in cast], np.int64),
    )


def _shapes(parsed: ParsedBook) -> Integers:
    tokens = parsed.tokens
    shapes: Integers = np.array([ALPHABET.find(chr(code)) for code in range(128)])[tokens.codes]
    joined = np.array(parsed.runs_on, bool)
    shapes[np.flatnonzero(tokens.shaped(SPAN_END))[:-1][joined]] = _RUNS_ON
    shapes[np.flatnonzero(tokens.shaped(SPAN_START))[1:][joined]] = _RUNS_ON + 1
    return shapes


def _is_name(mention: Mention) -> bool:
    matches = [match for _, match in mention.referents]
    return bool(matches) and not mention.fits and Match.FIRST_PERSON not in matches


def _roles(parsed: ParsedBook, mentions: Sequence[Mention], heads: Integers) -> Integers:
    tokens = parsed.tokens
    is_subject = [bool(_PREDICATE.match(tokens.shapes, mention.end)) for mention in mentions]
    roles: Integers = np.where(np.array(is_subject, bool), Role.SUBJECT, Role.NARRATED)
    roles[tokens.in_speech[heads]] = Role.QUOTED
    roles[np.isin(heads + 1, [end for _, end in parsed.vocatives])] = Role.VOCATIVE
    roles[np.isin(heads + 1, [tag.end for tag in parsed.tags])] = Role.TAG
    return roles


def _entries(mentions: Sequence[Mention]) -> Iterator[tuple[int, int, int, int, float]]:
    """Yield mention, character, gender, match and weight."""
    for number, mention in enumerate(mentions):
        for character, match in mention.referents[:_MOST_REFERENTS]:
            shared = match is Match.PART
            weight = 1 / len(mention.referents) if shared else _WEIGHTS.get(match, 1)
            yield number, character, grid.UNKNOWN, match, weight
        if mention.fits:
            soft = grid.PRONOUN if mention.is_pronoun else grid.NOUN
            yield number, grid.NOBODY, _GENDERS[mention.fits], soft, 0


def _decisive(tokens: Tokens, named: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Choose the tokens that decide a speaker: the ends of each stretch, and names in speech."""
    markers = np.append(
        np.flatnonzero(tokens.shaped(PARAGRAPH + SPAN_START + SPAN_END)), len(named)
    )
    stretch = np.repeat(np.arange(len(markers) - 1), np.diff(markers))
    from_start = np.arange(len(named)) - markers[stretch]
    to_end = markers[stretch + 1] - np.arange(len(named))
    after_speech = tokens.shaped(SPAN_END)[markers[stretch]]
    speech = tokens.in_speech & ~after_speech
    near_name = np.convolve(named, np.ones(5), "full")[2:-2] > 0
    first = np.where(speech, 10, np.where(after_speech, 20, 10))
    last = np.where(speech, 7, 20)
    kept: NDArray[np.bool_] = (from_start <= first) | (to_end <= last) | (speech & near_name)
    # However many names a speech holds, its row stays short.
    kept &= np.minimum(from_start, to_end) < 600
    return kept


def _runs(flags: NDArray[np.bool_]) -> tuple[Integers, Integers]:
    """Return the start and length of each run of true flags."""
    edges = np.flatnonzero(np.diff(flags, prepend=False, append=False))
    return edges[::2], edges[1::2] - edges[::2]


def _traits(character: Character) -> int:
    titles = {title for alias in character.names for title in Name.parse(fold_phrase(alias)).titles}
    traits = (
        character.narrates,
        bool(titles & lexicon.MARRIED_TITLES),
        bool(titles & lexicon.UNMARRIED_TITLES),
        all(map(is_description, character.names)),
    )
    return sum(trait << bit for bit, trait in enumerate(traits))
