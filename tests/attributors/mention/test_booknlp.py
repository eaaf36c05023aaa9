import re
import sys

import pytest

from quoth import QuothError
from quoth.attributors.mention.booknlp import Output, run
from quoth.cast.characters import Character

CAST = (Character("Anne"), Character("Edith"))
TEXT = 'Then Anne met Edith at the café.\n\n"Go," she said to a stranger.'
TOKENS = "paragraph_ID sentence_ID token_ID_within_document word byte_onset byte_offset"
# Its chain 7 joins "she" to Anne, though Edith was named last.
ENTITIES = [
    "COREF start_token end_token prop cat text",
    "7 1 1 PROP PER Anne",
    "8 3 3 PROP PER Edith",
    "7 5 6 NOM FAC café",
    "7 12 12 PRON PER she",
    "9 15 16 NOM PER stranger",
]
# The real one downloads its models. This hands back the files that lie beside it.
STAND_IN = """
import pathlib

class BookNLP:
    def __init__(self, language, settings):
        print(settings)

    def process(self, text, folder, name):
        for file in pathlib.Path(__file__).parents[1].glob("text.*"):
            file.copy(pathlib.Path(folder, name + file.suffix))
"""


def write(folder, name="text", text=TEXT):
    found = enumerate(re.finditer(r"\w+|\S", text))
    tokens = [TOKENS, *(f"0 0 {at} {one[0]} {one.start()} {one.end()}" for at, one in found)]
    for suffix, lines in {"tokens": tokens, "entities": ENTITIES}.items():
        (folder / f"{name}.{suffix}").write_text("\n".join(lines).replace(" ", "\t"), "utf-8")


@pytest.mark.parametrize("names", [["other"], ["text", "other"]])
def test_chains_that_name_a_character_become_candidates(parse, tmp_path, names):
    for name in names:
        write(tmp_path, name)
    parsed = parse(TEXT)
    references = Output(tmp_path)(parsed, CAST)
    found = [(parsed.tokens.spelling(start, end), who) for start, end, who in references]
    assert found == [("Anne", 0), ("Edith", 1), ("she", 0)]


def test_the_wrong_files_are_named(parse, tmp_path):
    with pytest.raises(QuothError, match=r"has no text\.entities"):
        Output(tmp_path)(parse(TEXT), CAST)
    write(tmp_path, text=f" {TEXT}")
    with pytest.raises(QuothError, match="another text"):
        Output(tmp_path)(parse(TEXT), CAST)
    (tmp_path / "text.tokens").unlink()
    with pytest.raises(QuothError, match=r"its \.tokens file"):
        Output(tmp_path)(parse(TEXT), CAST)


def test_booknlp_runs_under_its_own_python_and_prints_nothing(parse, tmp_path, monkeypatch, capfd):
    write(tmp_path)
    (tmp_path / "booknlp").mkdir()
    (tmp_path / "booknlp/booknlp.py").write_text(STAND_IN)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    parsed = parse(TEXT)
    assert run(parsed, CAST) == Output(tmp_path)(parsed, CAST)
    assert capfd.readouterr().out == ""


@pytest.mark.parametrize(
    ("python", "cause"), [(sys.executable, "No module named 'booknlp'"), ("absent", "No such file")]
)
def test_a_python_without_booknlp_is_named(parse, monkeypatch, python, cause):
    monkeypatch.setenv("QUOTH_BOOKNLP_PYTHON", python)
    with pytest.raises(QuothError, match=f"{re.escape(python)} could not run BookNLP .*{cause}"):
        run(parse(TEXT), CAST)
