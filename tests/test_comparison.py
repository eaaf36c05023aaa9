import random

import pytest

import quoth
from quoth.plays import Passage, Play, Scene, Speech

PLAIN = "the road is long and we shall go there when it is light or not at all".split()  # noqa: SIM905
GRUFF = "nowt aye tha knows summat allus lad reet muck".split()  # noqa: SIM905


def play(**cast):
    rng = random.Random(0)
    speeches = [
        Speech(name, (Passage((" ".join(rng.choices(words, k=9)),)),))
        for name, (words, count) in cast.items()
        for _ in range(count)
    ]
    return Play("Talk", None, (Scene(None, None, tuple(speeches)),))


def test_like_voices_are_confused_however_much_each_speaks():
    work = play(Anna=(PLAIN, 400), Ben=(GRUFF, 100), Cora=(PLAIN, 60), Page=(PLAIN, 3))
    (comparison,) = quoth.compare_voices(work)
    anna, ben, cora = comparison.characters
    assert (anna.sounds_like, cora.sounds_like) == ("Cora", "Anna")
    assert ben.distinctness == 100
    assert 35 < comparison.confusion[0][2] < 65
    assert set(ben.telling_words) <= set(GRUFF)
    assert len(ben.telling_words) == 6


def test_names_are_not_telling_words():
    work = play(Anna=([*PLAIN, "Ben", "Thorne", "truly"], 50), Ben=(PLAIN, 50))
    words = quoth.compare_voices(work)[0].characters[0].telling_words
    assert words[0] == "truly"
    assert {"ben", "thorne"}.isdisjoint(words)


def test_a_file_is_read_as_a_novel_or_as_a_play(sample):
    (novel,) = quoth.compare_voices(sample / "story.txt")
    assert {one.character for one in novel.characters} >= {"Ottilie Crane", "Mr. Hollis"}
    text, tei = (quoth.compare_voices(sample / f"plays/the-toll-gate.{x}") for x in ["txt", "xml"])
    assert text == tei
    assert [one.character for one in text[0].characters] == ["Keeper", "Pedlar"]


@pytest.mark.parametrize("text", ["It rained.", '"Go," said Anne.\n\n"No," said Ben.'])
def test_too_little_dialogue_is_an_error(text):
    with pytest.raises(quoth.QuothError, match="too little dialogue"):
        quoth.compare_voices(quoth.Book.from_text(text))
