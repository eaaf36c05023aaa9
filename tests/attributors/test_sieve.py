import pytest
from hypothesis import given
from hypothesis import strategies as st

from quoth.attributors.sieve import SieveAttributor
from quoth.attributors.trigrams import find_trigrams
from quoth.cast.characters import Character
from quoth.cast.mentions import find_mentions
from quoth.language.lexicon import Gender

CAST = (
    Character("Anne Grey", ("Anne",), Gender.FEMALE),
    Character("Hugh", (), Gender.MALE),
    Character("Mr. Tull", (), Gender.MALE),
    Character("Mrs. Tull", (), Gender.FEMALE),
)
OPENING = "It was late when Anne and Hugh came in."


@pytest.mark.parametrize(
    ("paragraph", "mention"),
    [
        ('"Come in," said Hugh.', "Hugh"),
        ('"Come in," Hugh laughed.', "Hugh"),
        ('Then she said, "Come in."', "she"),
        ('At last said Mrs. Tull: "Come in."', "Mrs. Tull"),
        ('"Come in," said Hugh\'s aunt.', None),
        ('Hugh said to her, "Come in."', None),
    ],
)
def test_trigrams(parse, paragraph, mention):
    tokens = parse(OPENING, paragraph).tokens
    found = find_trigrams(tokens, find_mentions(tokens, CAST)).get(0)
    assert (found and tokens.spelling(found.start, found.end)) == mention


@pytest.mark.parametrize(
    ("paragraphs", "speaker"),
    [
        pytest.param(['"No," Anne quietly went on, "not yet."'], "Anne Grey", id="speech verb"),
        pytest.param(['"No," was the answer of Anne.'], "Anne Grey", id="lone name"),
        pytest.param(['"Is it far, Mr. Tull?" said Hugh.', '"A mile."'], "Mr. Tull", id="vocative"),
        pytest.param(['Hugh left. Anne sat down. "At last."'], "Anne Grey", id="paragraph end"),
        pytest.param(
            ['"Go," said Anne.', '"No," said Hugh.', '"Then stay."'], "Anne Grey", id="alternation"
        ),
        pytest.param(["Mrs. Tull met Hugh.", '"Go," she said.'], "Mrs. Tull", id="coreference"),
        pytest.param(
            ["Mr. Tull rose, and Mr. Tull sat.", '"Go," said his wife.'], "Mrs. Tull", id="family"
        ),
        pytest.param(['"Poor Anne is tired."'], "Hugh", id="most mentioned"),
    ],
)
def test_each_sieve_decides_the_last_span(parse, paragraphs, speaker):
    choices = SieveAttributor().attribute(parse(OPENING, *paragraphs), CAST)
    assert choices[-1].speaker.name == speaker


PIECES = ['"', "Anne", "Hugh", "said", "she", "his wife", ",", ".", "\n\n", "Mr. Tull", "yes"]


@given(st.lists(st.sampled_from(PIECES), max_size=40))
def test_any_text_gets_one_choice_a_span(parse, pieces):
    parsed = parse(" ".join(pieces))
    choices = SieveAttributor().attribute(parsed, CAST)
    assert len(choices) == len(parsed.spans)
    assert {choice.speaker for choice in choices} <= {None, *CAST}
