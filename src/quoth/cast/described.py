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
    re.compile(r"(?<!N,)(?<![xr])(D)[wav]?(n)(?=a?[Vvx])"),  # at last the cook rose
    re.compile(r"[Vv]r?([DH])[wav]?(n)(?![sTNn])"),  # she asked the driver
    re.compile(r">(D)[wav]?(n)(?=r)"),  # the woman at the door said
    re.compile(r">V(D)(w)(?=[.,r])"),  # said the page
)


def described_people(parsed: ParsedBook) -> list[Character]:
    """Return those whom narration describes in a paragraph with speech, and `the other`."""
    tokens = parsed.tokens
    words, with_speech = tokens.words, set(tokens.span_paragraphs)
    genders = {}
    for match in _descriptions(tokens, is_talk=len(with_speech) > 1):
        at, determiner = match.start(2), words[match.start(1)] if match[1] == "H" else "the"
        is_someones_voice = determiner != "the" and words[at] == "voice"
        if not (tokens.in_speech[at] or is_someones_voice) and tokens.paragraphs[at] in with_speech:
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
