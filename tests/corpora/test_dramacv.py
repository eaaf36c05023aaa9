import random
import string

import polars as pl

from quoth.corpora.dramacv import instances, works
from quoth.corpora.dramacv.released import read_released
from quoth.corpora.pdnc_voices import read_quotations
from quoth.plays import Passage, Play, Scene, Speech, read_plays
from quoth.voices.chapters import Said, chapter_collections
from quoth.voices.collections import SCHEMA, describe


def lines(seed):
    rng = random.Random(seed)
    words = ["".join(rng.choices(string.ascii_lowercase, k=5)) for _ in range(1500)]
    return [" ".join(words[start : start + 15]) for start in range(0, 1500, 15)]


def play(said, act=1):
    speeches = (Speech("AB"[n % 2], (Passage((line,)),)) for n, line in enumerate(said))
    return Play("Title", None, (Scene(act, None, tuple(speeches)),))


def test_no_edition_of_a_released_play_or_its_volume_is_trained_on():
    old_spelling = [line.replace("v", "u").replace(" ", "e , ").upper() for line in lines(0)]
    released = pl.DataFrame([("Held", 0, "0", "query", old_spelling[::-3])], SCHEMA, orient="row")
    plays = {f"other{seed}/1": play(lines(seed)) for seed in range(2, 22)} | {
        "volume/1": play(lines(0)),
        "volume/2": play(lines(1)),
        "reprint/1": play(lines(1)),
        "copy/1": play(lines(2)[:50]),
    }
    splits = dict(works.assign(plays, [released], seed=0).select("work", "split").rows())
    assert list(splits.values())[20:] == ["released", "released", "released", "duplicate"]
    assert sorted(list(splits.values())[:20]) == ["test"] * 2 + ["train"] * 16 + ["val"] * 2


def test_a_play_without_acts_or_scenes_is_only_in_the_play_instance():
    plays = {"undivided": play(lines(0), act=None)}
    assert instances.whole_collections(plays, "scene").is_empty()
    assert len(instances.whole_collections(plays, "play")) == 2


def test_queries_and_targets_are_halves_spaced_like_the_released_ones(sample):
    plays = {"gate": read_plays(sample / "plays/the-toll-gate.txt")[0]}
    whole = instances.whole_collections(plays, "scene")
    tested = instances.for_testing(whole, seed=0)
    assert tested["utterances"].list.len().to_list() == [2] * 8
    said = sorted(tested["utterances"].explode())
    assert said == sorted(whole["utterances"].explode())
    assert "Bless you , sir , I 'm going the other way !" in said
    assert "Would n't you like an umbrella , sir ? A lovely dry one !" in said


def test_released_sets_load_into_the_same_schema(sample):
    collections = read_released(sample / "dramacv", "scene", "test")
    assert collections.schema == SCHEMA
    assert list(describe(collections).values()) == [1, 2, 16, 4, 8, 2, 2]


def test_a_query_is_explicit_and_its_targets_lie_in_other_chapters():
    said = [
        Said(1, "A", True, "a1"),
        Said(1, "A", True, "a2"),
        Said(1, "A", False, "a3"),
        Said(1, "B", True, "b1"),
        Said(2, "A", False, "a4"),
        Said(2, "B", False, "b2"),
    ]
    assert chapter_collections("novel", said, fewest=2).drop("work").rows() == [
        (1, "A", "query", ["a1", "a2"]),
        (1, "A", "target", ["a4"]),
        (1, "B", "target", ["b2"]),
    ]


def test_a_quotation_outside_every_chapter_is_left_out(sample):
    folder = sample / "novels/TheFerry"
    assert len([*read_quotations(folder, [0])]) > len([*read_quotations(folder, [400])]) > 0
