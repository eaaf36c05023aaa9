import numpy as np
import pytest

import quoth
from quoth.attributors.dialogue.rows import find_rows


@pytest.mark.parametrize(
    ("paragraphs", "rows"),
    [
        (["It rained.", '"Go."'], ["it rained", "go"]),
        (["Anne said:", '"Go."'], ["anne said go"]),
        (["It rained. Anne said,", '"Go."'], ["it rained", "anne said go"]),
        (['"No." Anne replied', '"Go."'], ["no", "anne replied go"]),
        (['"No," said Anne,', '"Go."'], ["no said anne", "go"]),
        (['"No?" said Anne,', '"Go."'], ["no said anne", "go"]),
        (["Anne said:", "It rained."], ["anne said", "it rained"]),
        (['"Go." ' * 10], ["go " * 7 + "go", "go go"]),
        (['"Go.', '"Now.', '"Run."', '"No."'], ["go now run", "no"]),
        (['"Go.', '"No."'], ["go", "no"]),
    ],
)
def test_a_row_is_a_paragraph_or_a_long_speech_with_its_lead_in(parse, paragraphs, rows):
    parsed = parse(*paragraphs)
    found, words = find_rows(parsed), np.array(parsed.tokens.words)
    assert [" ".join(filter(str.isalpha, words[found == row])) for row in np.unique(found)] == rows
    assert found[-1] == len(rows) - 1


def test_a_tale_longer_than_a_window_keeps_its_teller():
    talk = ['"Is it late?" asked Tom.', '"It is," said Hugh.'] * 120
    tale = ['"Tom went to the mill, and Hugh came home by the lane.'] * 90
    text = [*talk, "Anne came in.", '"Listen," said Anne. "It was so.', *tale, '"That is all."']
    quotations = quoth.attribute(quoth.Book.from_text("\n\n".join([*text, *talk]))).quotations
    assert {one.speaker for one in quotations[len(talk) : -len(talk)]} == {"Anne"}


def test_a_pin_within_a_long_speech_sways_all_of_it(tmp_path):
    text = ['"Is it late?" asked Tom.', '"It is," said Hugh.', "Anne came in."]
    text += ['"It was so.', '"The mill was shut.', '"The lane was dark.', '"That is all."']
    cast = tmp_path / "cast.yaml"
    cast.write_text("pins:\n  - text: The mill was shut.\n    speaker: Hugh\n")
    result = quoth.attribute(quoth.Book.from_text("\n\n".join(text)), cast=cast)
    assert [one.speaker for one in result.quotations[2:]] == ["Hugh"] * 4
