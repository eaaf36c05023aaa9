import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quoth import QuothError
from quoth.plays import NotAPlayError
from quoth.plays.tei.reading import read_tei
from quoth.plays.tei.writing import write_tei
from quoth.plays.text import parse_plays

TALK = [
    (
        "Keeper",
        "Halt there. It is twopence for a horse, and a penny for a man or a boy, as you see.",
    ),
    ("Mrs. Pell", "No."),
    ("Keeper", "Then I must ask you to go back."),
    ("Mrs. Pell", "Yes. Well, I shall not!"),
    ("First Boy", "May I go through?"),
    ("Keeper", "You may not."),
]
LAYOUTS = {
    "NAME. speech": "{upper}. {text}",
    "NAME: speech": "{upper}: {text}",
    "NAME--speech": "{upper}--{text}",
    "NAME alone": "{upper}\n{text}",
    "NAME. alone and apart": "{upper}.\n\n{text}",
    "Name. speech": "{name}. {text}",
    "Name: speech": "{name}: {text}",
    "Name: alone": "{name}:\n\n{text}",
    "_Name._ speech": "_{name}._ {text}",
    "_Name_ alone": "_{name}_\n\n{text}",
    "{Name} alone": "{{{name}}}\n{text}",
    "NAME with a direction": "{upper} [rising]. {text}",
    "_Name_: quoted": "_{name}_: “{text}” There is a pause.",
}


def said(text):
    (play,) = parse_plays(text)
    return [(speech.speaker, speech.text) for speech in play.speeches]


def typeset(talk, layout="{upper}. {text}", gap="\n\n", width=60):
    speeches = (layout.format(name=name, upper=name.upper(), text=text) for name, text in talk)
    return gap.join(
        "\n".join(textwrap.fill(line, width) for line in speech.split("\n")) for speech in speeches
    )


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
@pytest.mark.parametrize("gap", ["\n\n", "\n"], ids=["spaced", "packed"])
@pytest.mark.parametrize("width", [60, 1000], ids=["wrapped", "unwrapped"])
@pytest.mark.parametrize("front", ["", "THE GATE\n\nACT I\n\n[A road.]\n\n"], ids=["bare", "act"])
def test_every_layout_gives_the_same_speeches(layout, gap, width, front):
    assert said(front + typeset(TALK, layout, gap, width)) == TALK


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("[Rising.] I will go [he bows], sir. [Exit.", "I will go, sir."),
        ("(_aside_) I will go. (He bows.) Good day.", "I will go. Good day."),
        ("I will go (as I said) at once.", "I will go (as I said) at once."),
        ("-- _sharply._ -- I will go.", "I will go."),
        ("I will go.          _Exit._", "I will go."),
        ("I will go.\n\nEnter a BOY, running.\n\nWho are you?", "I will go. Who are you?"),
        ("I will go.\n\nThe door opens, and ANNA looks out.", "I will go."),
        ("I will go.\n\n[The door opens.\n\nRain blows in.]\n\nLook!", "I will go. Look!"),
        ("I will _go_,[12] sir,              25\nAt onc[e].", "I will go, sir, At once."),
        ("I will go [and he calls\nANNA. She comes] now.", "I will go now."),
    ],
)
def test_directions_and_apparatus_are_left_out(written, spoken):
    talk = f"ANNA. Will you stay?\n\nBEN. {written}\n\nANNA. Must you?\n\nBEN. I must."
    assert said(talk)[1] == ("Ben", spoken)


@pytest.mark.parametrize(
    ("heading", "place"),
    [
        ("ACT II", (2, None)),
        ("THE SECOND ACT", (2, None)),
        ("Act the Third.", (3, None)),
        ("[ACT II. SCENE 4.]", (2, 4)),
        ("ACT 2. SCENE 2.3.", (2, 3)),
        ("_Actus Tertius. Scena Prima._", (3, 1)),
        ("SCENE II.--_A lane._", (1, 2)),
        ("SCENE, a lane.", (1, 2)),
        ("EPILOGUE", (None, None)),
    ],
)
def test_headings(heading, place):
    (play,) = parse_plays(f"ACT I\n\nSCENE I\n\n{typeset(TALK)}\n\n{heading}\n\n{typeset(TALK)}")
    assert [(scene.act, scene.number) for scene in play.scenes] == [(1, 1), place]


def speakers(*labels, front=""):
    return [name for name, _ in said(front + "\n\n".join(f"{one}. Will you go?" for one in labels))]


def test_abbreviations_are_joined_and_spelled_out():
    labels = ["HAM", "HOR", "HAMLET", "HOR", "HAM", "K. HEN", "HOR", "K. HEN"]
    assert set(speakers(*labels, front="ACT I\n\n[Enter HORATIO and KING HENRY.]\n\n")) == {
        "Hamlet",
        "Horatio",
        "King Henry",
    }


def test_people_with_like_names_stay_apart():
    assert speakers("PAUL", "PAULINE", "PAUL", "PAULINE") == ["Paul", "Pauline"] * 2
    labels = ["MR. LOW", "ANN", "MRS. LOW", "ANN", "MR. LOW", "ANN", "MRS. LOW"]
    assert set(speakers(*labels)) == {"Mr. Low", "Mrs. Low", "Ann"}


def test_the_cast_list_and_notes_are_not_speech():
    front = "CHARACTERS\n\nKEEPER. A man of fifty.\n\nMRS. PELL. A widow.\n\nTIME. The present.\n\n"
    back = "\n\nTHE END\n\nNOTES\n\nKEEPER. The part was first played in a hat."
    assert said(front + typeset(TALK) + back) == TALK


def test_a_collection_is_split_into_titled_plays(sample):
    names = ["the-toll-gate", "the-night-watch"]
    contents = "CONTENTS\n\nTHE TOLL GATE\nTHE NIGHT WATCH\n\n"
    text = contents + "\n\n".join((sample / f"plays/{name}.txt").read_text() for name in names)
    assert [(play.title, sorted(play.cast)) for play in parse_plays(text)] == [
        ("The Toll Gate", ["Keeper", "Pedlar"]),
        ("The Night Watch", ["Captain", "Sentry"]),
    ]


def test_verse_keeps_its_lines_and_prose_its_paragraphs():
    text = "ANNA. I saw the moon\nGo down the lane.\n\nBEN. I did not, for I was\nasleep."
    anna, ben = parse_plays(text)[0].speeches
    assert anna.utterances == ["I saw the moon", "Go down the lane."]
    assert ben.utterances == ["I did not, for I was asleep."]


def test_a_novel_is_rejected_with_the_reason(sample):
    for story in [sample / "story.txt", *sample.glob("novels/*/novel_text.txt")]:
        with pytest.raises(NotAPlayError, match="no speakers take turns"):
            parse_plays(story.read_text(encoding="utf-8"))


PIECES = [
    *"[]()_{}.:,“”<&\0\x1b\x0c\ufffe ", "--", "\n", "\n\n", "\n\n", "ANNA", "BEN.", "Ben.", "Mrs.",
    "\n\nANNA. ", "\n\nBEN. ", "ACT I", "SCENE", "CURTAIN", "CHARACTERS", "Enter", "I go!", "1",
]  # fmt: skip


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=60).map("".join))
def test_any_text_is_refused_or_survives_a_round_trip_through_tei(noise):
    try:
        plays = parse_plays(f"ANNA. Who are you?\n\nBEN. I am Ben.\n\n{noise}")
    except QuothError:
        return
    assert all(speech.speaker and speech.text for play in plays for speech in play.speeches)
    again = read_tei(write_tei(plays).encode(), "text")
    assert [[*play.records()] for play in again] == [[*play.records()] for play in plays]


NAMES = st.sampled_from(["Anna", "Mrs. Low", "Sir Giles", "Second Guard", "Zoë"])
WORDS = st.lists(
    st.sampled_from(["you", "will", "go", "and", "Anna", "lane,", "now.", "O"]), max_size=30
)


@given(
    st.lists(st.tuples(NAMES, WORDS.map(lambda words: " ".join(["Do", *words, "go?"])))),
    st.sampled_from(list(LAYOUTS.values())),
)
def test_any_dialogue_is_read_back(talk, layout):
    assert said("ACT I\n\n" + typeset(TALK + talk, layout)) == TALK + talk


@pytest.mark.parametrize(
    "front", ["", "ACT I\n\n", "CHARACTERS\n\nSERVANT\nANNA, a widow\nBEN\n\n"]
)
def test_speeches_without_i_or_you_are_kept(front):
    talk = [("Servant", "Tea."), ("Anna", "Good."), ("Ben", "NO. O. K."), ("Anna", "Well.")]
    assert said(front + typeset(talk)) == talk


def test_a_label_spelled_out_in_another_face_is_the_same_speaker():
    assert speakers("HAM", "ANNA", "Hamlet", "ANNA", "HAM") == ["Hamlet", "Anna"] * 2 + ["Hamlet"]
