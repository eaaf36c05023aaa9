from dataclasses import dataclass

import numpy as np
import polars as pl
import pytest

from quoth.attributors import Choice
from quoth.attributors.second_pass import SecondPass, compare
from quoth.cast.characters import Character
from quoth.evaluation.reranking import FirstPass, cross_validate
from quoth.evaluation.rows import answer
from quoth.voices.ngrams import Ngrams

ANNE, HUGH, TOM = CAST = tuple(map(Character, ["Anne", "Hugh", "Tom"]))
TEXTS = ["Roses, roses.", "Boats, boats.", "Milk, milk.", "More roses.", "My boats.", "Hot milk."]
SURE = [Choice(one, 1.0, None, CAST, np.eye(3)[n].tolist()) for n, one in enumerate(CAST)]
CHOICES = SURE + [Choice(ANNE, 0.5, HUGH, CAST, [0.5, 0.3, 0.2])] * 3


@dataclass
class Fixed:
    choices: list

    def attribute(self, parsed, cast):
        return self.choices


@pytest.mark.parametrize(("weight", "speakers"), [(0, [ANNE] * 3), (1, [ANNE, HUGH, TOM])])
def test_doubtful_turns_go_to_whom_they_sound_like(parse, weight, speakers):
    parsed = parse(*(f'"{text}"' for text in TEXTS))
    revised = SecondPass(Fixed(CHOICES), Ngrams(), weight).attribute(parsed, CAST)
    assert revised[:3] == SURE
    assert [choice.speaker for choice in revised[3:]] == speakers
    assert all(choice.addressee != choice.speaker for choice in revised)


def test_no_voice_is_built_from_a_paragraph_in_doubt():
    heard = []

    class Listening(Ngrams):
        def embed(self, collections):
            heard.extend(collections)
            return super().embed(collections)

    compare(Listening(), [*CHOICES, SURE[0]], [*TEXTS, "Indeed."], [0, 1, 2, 3, 4, 5, 5])
    assert heard[0] == ["Roses, roses."]
    assert heard[-1] == ["Hot milk.", "Indeed."]


def test_a_novel_takes_the_weight_of_its_training_novels_and_not_its_own():
    def novel(name, fold, speakers):
        rows = pl.DataFrame({"speaker": ["Anne", "Hugh", "Tom", *speakers], "text": TEXTS})
        named = rows.with_row_index("paragraph").with_columns(novel=pl.lit(name), fold=pl.lit(fold))
        return answer(named, CHOICES)

    novels = [
        FirstPass(novel("Helped", "0", ["Anne", "Hugh", "Tom"]), ["Misled"]),
        FirstPass(novel("Misled", "1", ["Anne"] * 3), ["Helped"]),
        FirstPass(novel("Helped", "quoteli", ["Anne"] * 3), ["Misled"]),
    ]
    assert [rows["weight"][0] for rows in cross_validate(Ngrams(), novels, [0, 1])] == [0, 1, 0]
