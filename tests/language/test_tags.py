import pytest

from quoth.language.quote_types import find_quote_types


@pytest.mark.parametrize(
    ("text", "subject"),
    [
        ('"Go," said Anne.', "Anne"),
        ('"Go!" Mr. van Dorn shouted.', "Mr. van Dorn"),
        ('"Go," yawned poor Anne to her brother.', "poor Anne"),
        ('"Go," she went on.', "she"),
        ('"Go," put in the old landlord.', "the old landlord"),
        ('"Go," said Anne\'s mother.', "Anne s mother"),
        ('"Go," said mother.', "mother"),
        ('"Go?" I asked.', "I"),
        ('Anne turned as he left, and said, "Go."', "Anne"),
        ('When Anne turned, he said:\n\n"Go."', "he"),
        ('"Go." Anne said nothing.', None),
        ('"Go!" Anne flinched.', None),
    ],
)
def test_the_subject_of_a_tag(parse, text, subject):
    parsed = parse(text)
    found = [parsed.tokens.spelling(tag.start, tag.end) for tag in parsed.tags]
    assert found == ([subject] if subject else [])


def test_a_vocative_is_set_off_by_commas(parse):
    parsed = parse('"Anne, tell Hugh to come, my dear Mrs. Grey. Yes, sir!" said Tom, the cook.')
    found = [parsed.tokens.spelling(*vocative) for vocative in parsed.vocatives]
    assert found == ["Anne", "Mrs. Grey", "sir"]


def test_a_turn_shares_its_tag(parse):
    parsed = parse('"Go," said Anne. "Now."', '"Why?" he asked. "Hush."', '"Because."')
    types = find_quote_types(parsed, ["Anne", "Anne", "Hugh", "Anne", "Anne"])
    assert types == ["explicit", "explicit", "anaphoric", "implicit", "implicit"]
