import random
from dataclasses import replace
from operator import eq

import pytest

import quoth
from quoth import CastFile, Pin

TALK = ["Is the gate shut?", "I believe so.", "Go and look.", "In this rain?", "Take my coat."]


def speakers(text, **options):
    return [
        one.speaker for one in quoth.attribute(quoth.Book.from_text(text), **options).quotations
    ]


@pytest.mark.parametrize("pinned", range(len(TALK)))
@pytest.mark.parametrize("pair", [("Anne", "Clara"), ("Clara", "Anne")])
def test_one_pin_settles_a_whole_conversation(pinned, pair):
    text = "\n\n".join(["Anne and Clara sat by the fire.", *(f'"{line}"' for line in TALK)])
    cast = CastFile(pins=[Pin(TALK[pinned], pair[pinned % 2])])
    assert speakers(text, cast=cast) == [*pair, *pair, pair[0]]


@pytest.mark.parametrize("attributor", ["dialogue", "sieve"])
def test_a_pin_overrules_a_tag_and_is_sure(attributor):
    book = quoth.Book.from_text('"Come in," said Anne.\n\n"Thank you," said Hugh.')
    cast = CastFile(pins=[Pin("Come in", "Hugh")])
    first = quoth.attribute(book, cast=cast, attributor=attributor).quotations[0]
    assert (first.speaker, first.confidence) == ("Hugh", 1)
    assert first.addressee != "Hugh"


def conversation(length):
    rng = random.Random(0)
    words = ["gate", "rain", "coat", "mill", "bread", "boat", "letter", "horse", "field", "lamp"]
    tags = [" said Anne.", " said Hugh.", " said Clara.", " she said.", "", "", "", ""]
    return [f'"The {" ".join(rng.choices(words, k=5))},"{rng.choice(tags)}' for _ in range(length)]


def far_speakers(attributor):
    """Return the speakers late in a book, without and with a paragraph more at its start."""
    texts = ("\n\n".join([*more, *conversation(900)]) for more in ([], ["It rained all day."]))
    return [speakers(text, attributor=attributor)[400:] for text in texts]


def test_a_paragraph_more_changes_nothing_far_from_it_in_the_first_reading():
    shipped = quoth.load_attributor("dialogue")
    before, after = far_speakers(replace(shipped, networks=shipped.networks._replace(revise=None)))
    assert before == after


def test_a_paragraph_more_sways_only_a_few_close_calls_through_habits():
    before, after = far_speakers("dialogue")
    assert sum(map(eq, before, after, strict=True)) >= 0.98 * len(before)


def test_the_order_of_the_cast_changes_nothing():
    book = quoth.Book.from_text("\n\n".join(conversation(100)))
    result = quoth.attribute(book)
    assert quoth.attribute(book, cast=CastFile(result.cast[::-1])).quotations == result.quotations
