"""Find people such as `the barista`, in a passage that names too few for a conversation."""

import re
from collections.abc import Iterator

from quoth.cast.beats import is_common
from quoth.cast.characters import Character
from quoth.language.lexicon import PERSON_NOUNS, Gender
from quoth.language.parsed_book import ParsedBook
from quoth.language.tokens import Tokens

# Each pattern has a group for the determiner and one for the noun.
_OPENS_A_BEAT = re.compile(r"[|.!>](D|H(?=[wav]?n))[wav]?([nw])(?=a?[Vv])")
_OTHER_PARTY = (
    re.compile(r"(?<!N,)(?<![xr])([DH])[wav]?(n)(?=a?[Vvx])"),  # at last the cook rose
    re.compile(r"[Vv]r?([DH])[wav]?(n)(?![sTNn])"),  # she asked the driver
    re.compile(r"[|.!>]([DH])[wav]?(n)(?=r)"),  # the woman at the door said
    re.compile(r">V(D)(w)(?=[.,r])"),  # said the page
)


def described_people(parsed: ParsedBook) -> list[Character]:
    """Return those whom narration describes beside speech or just before it, and `the other`."""
    tokens = parsed.tokens
    words, with_speech = tokens.words, set(tokens.span_paragraphs)
    genders = {}
    is_talk = len(with_speech) > 1
    for match in _descriptions(tokens, is_talk):
        at, determiner = match.start(2), words[match.start(1)] if match[1] == "H" else "the"
        is_someones_voice = determiner != "the" and words[at] == "voice"
        paragraph = tokens.paragraphs[at]
        sets_the_scene = is_talk and match[2] == "n" and paragraph + 1 in with_speech
        is_near = paragraph in with_speech or sets_the_scene
        if is_near and not (tokens.in_speech[at] or is_someones_voice):
            genders[f"{determiner} {words[at]}"] = PERSON_NOUNS.get(words[at], Gender.UNKNOWN)
    if any(words[tag.start : tag.end] == ["the", "other"] for tag in parsed.tags):
        genders["the other"] = Gender.UNKNOWN
    return [Character(name, gender=gender) for name, gender in genders.items()]


def _descriptions(tokens: Tokens, is_talk: bool) -> Iterator[re.Match[str]]:
    for match in _OPENS_A_BEAT.finditer(tokens.shapes):
        if match[2] == "n" or not is_common(tokens.words[match.start(2)]):
            yield match
    # With one turn, "said the old man" is likelier to mean the one who was named.
    for pattern in _OTHER_PARTY if is_talk else ():
        yield from pattern.finditer(tokens.shapes)
