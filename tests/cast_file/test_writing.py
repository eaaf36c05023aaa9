import subprocess
import sys

import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from quoth import Character
from quoth.cast_file import CastFile, Narrator, Pin
from quoth.language.lexicon import Gender

AWKWARD = ["No", "null", "~", "1984", "a: b", "- a", "a - b", "#1", "“A”", "a, b", "\npins:", "\\"]
texts = (st.sampled_from(AWKWARD) | st.text(max_size=12)).filter(str.strip)
names = texts.map(lambda name: " ".join(name.split()))
counts = st.integers(0, 3)
characters = st.builds(Character, names, st.tuples(names, names), st.sampled_from(Gender))


@st.composite
def cast_files(draw):
    cast = draw(st.lists(characters, max_size=4, unique_by=lambda one: one.name.lower()))
    speakers = st.sampled_from([None, *(one.name for one in cast)])
    narrators = st.builds(Narrator, speakers, chapter=counts) | st.builds(
        Narrator, speakers, opening=texts, occurrence=counts
    )
    pins = st.builds(Pin, texts, speakers, after=st.just("") | texts, occurrence=counts)
    return CastFile(
        draw(st.sampled_from([None, tuple(cast)])),
        draw(st.none() | st.lists(narrators, max_size=3)),
        draw(st.lists(pins, max_size=3)),
    )


@settings(max_examples=150)
@given(cast_files())
def test_what_is_written_reads_back_here_and_elsewhere(file):
    text = file.to_yaml()
    assert CastFile.from_yaml(text) == file
    plain = yaml.safe_load(text)
    assert [one["name"] for one in plain.get("characters", [])] == [
        one.name for one in file.characters or ()
    ]


def test_pins_can_be_added_to_the_end_or_replaced():
    file = CastFile((Character("Anne"),), pins=[Pin("Hi", "Anne")])
    entry = '  - text: "Bye"\n    speaker: null\n'
    head, _ = file.to_yaml().split("\npins:")
    assert CastFile.from_yaml(file.to_yaml() + entry).pins == (Pin("Hi", "Anne"), Pin("Bye", None))
    assert CastFile.from_yaml(f"{head}\npins:\n{entry}").pins == (Pin("Bye", None),)


def test_a_saved_file_reads_back(tmp_path):
    file = CastFile((Character("Zoë", ("Miss Marsh",)),), [Narrator("Zoë")])
    file.save(tmp_path / "book.cast.yaml")
    assert CastFile.read(tmp_path / "book.cast.yaml") == file


def test_yaml_is_imported_only_when_a_file_is_read():
    code = "import sys, quoth.cast_file; sys.exit('yaml' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
