import time

import pytest
import yaml

from quoth import Character, QuothError
from quoth.cast_file import CastFile, Narrator, Pin
from quoth.language.lexicon import Gender

TEXT = """\
format: 1
narrator:
  - {name: Zoë}
  - {name: Tom, chapter: 4}
  - {name: null, from: "It was late", occurrence: 2}
characters:
  - name: Zoë Marsh
    aliases: [Zoë Marsh, Zoë, Miss Marsh]
    gender: female
    share: 27.1%
  - name: Tom
pins:
  - text: "It’s late, papa."
    after: "she said"
    speaker: Miss Marsh
  - {text: The Times, speaker: null}
"""
MEANING = CastFile(
    (Character("Zoë Marsh", ("Zoë", "Miss Marsh"), Gender.FEMALE), Character("Tom")),
    [
        Narrator("Zoë"),
        Narrator("Tom", chapter=4),
        Narrator(None, opening="It was late", occurrence=2),
    ],
    [Pin("It’s late, papa.", "Miss Marsh", after="she said"), Pin("The Times", None)],
)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_is_read_however_it_was_saved(tmp_path, encoding, line_end):
    path = tmp_path / "book.cast.yaml"
    path.write_bytes(TEXT.replace("\n", line_end).encode(encoding))
    assert CastFile.read(path) == MEANING


@pytest.mark.parametrize("flow", [True, False, None])
def test_a_file_that_another_program_rewrote_means_the_same(flow):
    text = yaml.safe_dump(yaml.safe_load(TEXT), default_flow_style=flow, width=20)
    assert CastFile.from_yaml(text) == MEANING


def test_no_break_spaces_indent():
    assert CastFile.from_yaml(TEXT.replace("  ", "\u00a0 ")) == MEANING


@pytest.mark.parametrize(
    "data", [b"", b"\xef\xbb\xbf\r\n", "\n".encode("utf-16"), b"# later\n", b"---\n", b"pins:\n"]
)
def test_an_empty_file_corrects_nothing(tmp_path, data):
    (tmp_path / "cast.yaml").write_bytes(data)
    assert CastFile.read(tmp_path / "cast.yaml") == CastFile()


@pytest.mark.parametrize("word", ["No", "Yes", "1984", "Null", "On", "007", "1e3", "2020-01-01"])
def test_every_scalar_is_text(word):
    text = f"narrator: {word}\ncharacters: [{word}]\npins:\n- text: {word}\n  speaker: {word}"
    expected = CastFile((Character(word),), [Narrator(word)], [Pin(word, word)])
    assert CastFile.from_yaml(text) == expected


@pytest.mark.parametrize(
    ("typed", "aliases"),
    [
        ("Lizzy", ("Lizzy",)),
        ("Lizzy, Eliza,", ("Lizzy", "Eliza")),
        ("Lizzy; Eliza", ("Lizzy", "Eliza")),
        ('"Lizzy", "Eliza"', ("Lizzy", "Eliza")),
        ("[“Lizzy”, ‘Eliza’]", ("Lizzy", "Eliza")),
        ("“Lizzy”, “Eliza”", ("Lizzy", "Eliza")),
        ("\n    - Lizzy\n    -\n    - Lizzy", ("Lizzy",)),
        ('"Bess, the elder"', ("Bess, the elder",)),
        ("", ()),
    ],
)
def test_aliases_as_people_type_them(typed, aliases):
    file = CastFile.from_yaml(f"characters:\n  - Name: “Bess”\n    aliases: {typed}")
    assert file.characters == (Character("Bess", aliases),)


@pytest.mark.parametrize(
    ("typed", "gender"),
    [
        ("F", "female"),
        ("Woman", "female"),
        ("MALE.", "male"),
        ("she/her", "female"),
        ('"?"', "unknown"),
        ("", "unknown"),
        ("they", "unknown"),
    ],
)
def test_genders_as_people_type_them(typed, gender):
    file = CastFile.from_yaml(f"characters:\n  - name: Kim\n    gender: {typed}")
    assert file.characters[0].gender == gender


@pytest.mark.parametrize(
    "line",
    [
        '"Come in," said Anne, "and sit."',
        "'Don't,' said Anne.",
        '"She said "no" to him."',
        "“Listen: it is late.”",
        "*Never*, papa.",
        "- Come in, said Anne.",
    ],
)
def test_a_pasted_line_need_not_be_valid_yaml(line):
    text = f'pins:\n  - text: {line}\n    after: "he said"  # why\n    speaker: Anne'
    assert CastFile.from_yaml(text).pins == (Pin(line, "Anne", after="he said"),)


def test_a_narrator_may_be_absent_null_or_named():
    assert CastFile.from_yaml("format: 1").narrators is None
    assert CastFile.from_yaml("narrator: null").narrators == (Narrator(None),)
    assert CastFile.from_yaml("narrator: Anne").narrators == (Narrator("Anne"),)


def test_two_characters_may_share_an_alias():
    text = "characters:\n- {name: Ann Lee, aliases: Miss Lee}\n- {name: Jo Lee, aliases: Miss Lee}"
    assert [one.aliases for one in CastFile.from_yaml(text).characters] == [("Miss Lee",)] * 2


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("colour: red\nformat: 2", 2, "Upgrade quoth"),
        ("format: one", 1, "Write a number"),
        ("format: 1\ncharaters: []", 2, 'Did you mean "characters"?'),
        ("characters:\n- name: Anne\n  alias: Nan", 3, 'Did you mean "aliases"?'),
        ("characters:\n- name: Anne\n  name: Tom", 3, "`name` twice"),
        ("pins:\nformat: 1\npins:", 3, "`pins` twice"),
        ("characters:\n- name: Anne\n\tgender: male", 3, "Indent with spaces"),
        ("characters:\n\t- name: Anne", 2, "Indent with spaces"),
        ("characters:\n- name: Anne\n  aliases: [Nan\n- name: Tom", 3, "bracket is not closed"),
        ('characters:\n- name: "Anne\n- name: Tom\n', 2, "never closed"),
        ('characters:\n- name: "Anne\n- name: "Tom"\n', 2, "never closed"),
        ("characters:\n- name: Anne\n   gender: male", 3, "Indent it"),
        ("characters:\n- name: Anne\n  gender male\n- Tom", 3, "colon and a space"),
        ("characters:\n- name:Anne", 2, "space after"),
        ("characters:\n  - Anne\n    - Tom", 2, "Line up the dashes"),
        ("characters:\n- name: Anne\n- gender: male", 3, "no `name`"),
        ("characters:\n- Anne\n- name:", 3, "no name"),
        ("characters:\n- name: [Anne, Nan]", 2, "Give one value"),
        ("characters:\n- name: Anne\n  gender: femal", 3, 'Did you mean "female"?'),
        ("characters:\n- Anne\n- anne", 3, "(line 2)"),
        ("characters:\n- name: Anne\n  aliases: [Nan]\n- Nan", 4, "To merge the two"),
        ("characters:\n- {name: Anne, distinct: maybe}", 2, "neither true nor false"),
        ("```yaml\nformat: 1\n```", 1, "Markdown fence"),
        ("characters: [Anne]\nnarrator: Ann", 2, 'Did you mean "Anne"?'),
        ("characters: [Narrator, Anne]\nnarrator: Ann", 2, "change `name: Narrator`"),
        ("characters: [Narrator]\nnarrator: None", 2, "write null"),
        ("characters: [Narrator]\nnarrator: [Narrator, {name: Tom, chapter: 2}]", 2, '"Tom"'),
        ("characters: [Mr. Lee]\npins:\n- text: Hi\n  speaker: Lee", 4, 'mean "Mr. Lee"?'),
        ("narrator:\n- {name: Anne, chapter: IV}", 2, "Write a number"),
        ("narrator:\n- {name: Anne, occurrence: 2}", 2, "no `from`"),
        ("pins:\n- text: Hi", 2, "no `speaker`"),
        ("pins:\n- text: Hi\n  speaker:", 3, "or null"),
        ("pins:\n- text:\n  speaker: Anne", 2, "no text"),
        ("pins:\n- Hi", 2, "keys of a pin"),
        ('pins:\n- text: "a\\qb"', 2, "backslash"),
        ("narrator: A\x07", 1, "U+0007"),
        ("narrator: Anne\n---\nnarrator: Tom", 3, "second document"),
        ("It was a dark night.", 1, "quoth cast"),
        ("narrator: !!python/object/apply:os.getcwd []", 1, "YAML tag"),
        ("a: &a [x, x]\nb: &b [*a, *a]\nc: [*b, *b]", 1, "`&` and `*`"),
        pytest.param("pins: " + "[" * 500 + "]" * 500, 1, "too deeply", id="nested"),
    ],
)
def test_a_mistake_gets_its_line_and_a_remedy(text, line, words):
    with pytest.raises(QuothError) as caught:
        CastFile.from_yaml(text, "my.yaml")
    message = str(caught.value)
    assert message.startswith(f"my.yaml, line {line}: ")
    assert words in message
    assert "\n" not in message


@pytest.mark.parametrize(
    ("data", "words"),
    [(b"- a\n" * 2_000_000, "at most 5 MB"), (bytes(range(256)) * 9, "plain text")],
    ids=["huge", "binary"],
)
def test_what_is_no_cast_file_is_refused_quickly(tmp_path, data, words):
    (tmp_path / "cast.yaml").write_bytes(data)
    started = time.process_time()
    with pytest.raises(QuothError, match=words):
        CastFile.read(tmp_path / "cast.yaml")
    assert time.process_time() - started < 1


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(QuothError, match=r"lost\.yaml: the cast file cannot be read"):
        CastFile.read(tmp_path / "lost.yaml")


def test_a_distinct_character_may_have_the_alias_of_another_as_a_name():
    file = CastFile((Character("Dr. Lee", ("the Doctor",)), Character("the doctor")))
    assert file.to_yaml().count("distinct: true") == 1
    assert CastFile.from_yaml(file.to_yaml()) == file


@pytest.mark.parametrize(
    ("build", "words"),
    [
        (lambda: CastFile((Character("Anne"), Character("Anne"))), "already a character"),
        (lambda: CastFile((Character("Anne", "Nan"),)), "one string"),
        (lambda: CastFile((Character("Anne"),), pins=[Pin("Hi", "Tom")]), "no character"),
        (lambda: Pin(" ", "Anne"), "no text"),
        (lambda: Narrator("Anne", chapter=-1), "Count from 1"),
    ],
)
def test_what_python_builds_is_checked_too(build, words):
    with pytest.raises(QuothError, match=f"^cast: .*{words}"):
        build()


def test_a_character_who_narrates_is_the_narrator():
    assert CastFile((Character("Anne", narrates=True),)).narrators == (Narrator("Anne"),)
