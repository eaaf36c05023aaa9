import json
import os
import pty
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from xml.etree import ElementTree

import pytest

from quoth.results import DOUBTFUL

FIELDS = ["book", "start", "end", "text", "speaker", "confidence", "type", "chapter", "addressee"]


def quoth(*arguments, python=(), **options):
    command = [sys.executable, *python, "-m", "quoth", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", **options)


def start(*arguments, **options):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-m", "quoth", *arguments], **pipes | options)


def on_a_terminal(*arguments, stream):
    """Return the exit status, and what the terminal was sent."""
    screen, terminal = pty.openpty()
    with start(*arguments, env=os.environ | {"TERM": "xterm"}, **{stream: terminal}) as process:
        os.close(terminal)
        shown = b""
        with suppress(OSError), os.fdopen(screen, "rb", buffering=0) as file:
            while piece := file.read(4096):
                shown += piece
    return process.returncode, shown.decode()


@pytest.fixture
def story(sample, tmp_path):
    return shutil.copyfile(sample / "story.txt", tmp_path / "story.txt")


def test_jsonl_offsets_point_into_the_text_command(story):
    story.write_bytes(story.read_text(encoding="utf-8").replace("\n", "\r\n").encode("utf-16"))
    ascii_terminal = os.environ | {"PYTHONIOENCODING": "ascii"}
    text = quoth("text", story, env=ascii_terminal).stdout
    run = quoth("attribute", story, "--format", "jsonl", env=ascii_terminal)
    records = list(map(json.loads, run.stdout.splitlines()))
    assert (run.returncode, run.stderr, len(records)) == (0, "", 11)
    for record in records:
        assert list(record) == FIELDS
        assert text[record["start"] : record["end"]] == record["text"]


def test_a_books_text_stays_text(story):
    story.write_text('"[red]Go\x1b[2J\u2028now," said Anne.', encoding="utf-8")
    assert quoth("attribute", story).stdout.splitlines()[-1].endswith("  [red]Go [2J now,")
    (line,) = quoth("attribute", story, "--format", "jsonl").stdout.splitlines()
    assert json.loads(line)["text"] == "[red]Go\x1b[2J\u2028now,"


def test_books_of_one_name_are_told_apart(story, sample):
    lines = quoth("attribute", story, sample / "story.txt", "--format", "jsonl").stdout.splitlines()
    assert {json.loads(line)["book"] for line in lines} == {str(story), str(sample / "story.txt")}


@pytest.mark.parametrize("command", ["attribute", "text", "play", "voices"])
@pytest.mark.parametrize("content", [None, b"", b"\x89PNG\r\n\x1a\n\0\0\0"])
def test_bad_input_gets_one_line(tmp_path, command, content):
    if content is not None:
        (tmp_path / "bad.txt").write_bytes(content)
    run = quoth(command, tmp_path / "bad.txt")
    assert (run.returncode, run.stdout) == (1, "")
    (line,) = run.stderr.splitlines()
    assert "bad.txt" in line


def test_no_dialogue_is_an_empty_result(story):
    story.write_text("It rained all day.")
    run = quoth("attribute", story, "--format", "jsonl")
    assert (run.returncode, run.stdout) == (0, "")
    assert "no dialogue" in run.stderr


def test_output_goes_to_a_file(story):
    run = quoth("attribute", story, "--output", output := story.with_name("out.txt"))
    assert run.stdout == ""
    assert output.read_text(encoding="utf-8") == quoth("attribute", story).stdout


def test_output_never_replaces_an_input(story):
    before = story.read_bytes()
    (link := story.with_name("link.txt")).symlink_to(story)
    assert quoth("attribute", story, "--output", link).returncode == 1
    assert story.read_bytes() == before


@pytest.mark.parametrize("command", ["attribute", "cast"])
def test_output_never_replaces_standard_input(tmp_path, command):
    (book := tmp_path / "book").write_text(text := '"Go," said Anne.')
    with book.open() as file:
        run = quoth(command, "-", "--output", book, stdin=file)
    assert (run.returncode, book.read_text()) == (1, text)
    assert "gave as input" in run.stderr


@pytest.mark.parametrize("name", ["-", "/dev/stdout"])
def test_standard_output_by_name_is_added_to(story, name):
    (log := story.with_name("log")).write_text("Old\n")
    with log.open("a") as file, start("attribute", story, "-o", name, stdout=file) as process:
        process.wait()
    assert log.read_text(encoding="utf-8").startswith("Old\nstory\n")


def test_a_failed_run_leaves_the_old_output(story):
    (output := story.with_name("out.txt")).write_text("old")
    assert quoth("attribute", "missing.txt", "--output", output).returncode == 1
    assert output.read_text() == "old"
    assert sorted(story.parent.iterdir()) == [output, story]


def test_standard_input_is_a_book(story):
    text = story.read_text(encoding="utf-8")
    assert quoth("text", "-", input=text).stdout == text
    lines = quoth("attribute", "-", "-f", "script", input=text).stdout.splitlines()
    assert "".join(json.loads(line)["text"] for line in lines) == text
    assert "Ottilie Crane" in quoth("cast", "-", "-o", "-", input=text).stdout


def test_an_edited_cast_file_is_obeyed_and_kept(story):
    (cast := story.with_suffix(".cast.yaml")).touch()  # as a shell's `>` does
    run = quoth("cast", story, "--output", cast)
    assert (run.returncode, run.stderr) == (0, "")
    cast.write_text(edited := cast.read_text().replace("name: Mr. Hollis", "name: Baker Hollis"))
    run = quoth("attribute", story)
    assert "Baker Hollis" in run.stdout
    assert run.stderr == f"Using the cast file {cast}.\n"
    cast.write_text(edited := f"# Mine\n{edited}")
    run = quoth("cast", story, "--output", cast)
    assert (run.returncode, cast.read_text()) == (1, edited)


def test_doubtful_lists_just_the_doubtful_lines(story):
    tagged = '"Go," said Anne.\n\n"No," said Clara.\n\n"Yes," said Ruth.\n\n'
    story.write_text(tagged + 'It rained all the next day.\n\n"Why?"\n\n"Who knows?"')
    every, doubtful = (
        quoth("attribute", story, "-f", "jsonl", *options).stdout.splitlines()
        for options in ([], ["--doubtful"])
    )
    assert doubtful == [line for line in every if json.loads(line)["confidence"] < DOUBTFUL] != []


def test_a_folder_shows_a_bar_names_a_bad_book_and_resumes(story):
    story.with_name("scan.pdf").write_bytes(b"%PDF-1.7")
    command = ["attribute", story.parent, "-f", "csv", "-o", out := story.with_name("out")]
    status, shown = on_a_terminal(*command, stream="stderr")
    assert status == 1 and "2/2" in shown and "scan.pdf" in shown
    assert len((out / "story.csv").read_bytes().splitlines()) == 12
    named, summary = quoth(*command).stderr.splitlines()
    assert "scan.pdf" in named
    assert summary == "Books: 1 done before, 1 skipped."


def test_parquet_is_not_sent_to_a_terminal(story):
    assert on_a_terminal("attribute", story, "-f", "parquet", stream="stdout") == (1, "")


@pytest.mark.parametrize("is_interrupted", [False, True])
def test_a_closed_pipe_or_ctrl_c_ends_a_run_quietly(story, is_interrupted):
    story.write_text(story.read_text(encoding="utf-8") * 100, encoding="utf-8")
    shutil.copy(story, story.with_name("copy.txt"))
    with start("attribute", story.parent, "-f", "jsonl") as process:
        process.stdout.readline()
        if is_interrupted:
            process.send_signal(signal.SIGINT)
            process.stdout.read()
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == (130 if is_interrupted else 1)


def test_a_play_written_as_tei_reads_back_the_same(sample, tmp_path):
    source, tei = sample / "plays/the-spare-key.txt", tmp_path / "play.xml"
    assert quoth("play", source, "--format", "tei", "--output", tei).returncode == 0
    lines = quoth("play", source).stdout.splitlines()
    assert list(json.loads(lines[0])) == ["play", "act", "scene", "speaker", "text"]
    assert quoth("play", tei).stdout.splitlines() == lines


def test_a_novel_is_no_play(story):
    run = quoth("play", story)
    assert (run.returncode, run.stdout) == (1, "")
    assert "quoth attribute" in run.stderr


def test_voices_prints_a_table_and_draws_names_as_text(sample, tmp_path):
    source = (sample / "plays/the-toll-gate.xml").read_text(encoding="utf-8")
    (play := tmp_path / "play.xml").write_text(source.replace(">Keeper<", r">$\x$ &lt;b><"))
    run = quoth("voices", play, "--output", figure := tmp_path / "voices.svg")
    assert (run.returncode, run.stdout.splitlines()[0]) == (0, "The Toll Gate")
    assert r"$\x$ <b>" in run.stdout
    assert ElementTree.parse(figure).getroot().tag.endswith("svg")


def test_a_figure_needs_a_format(story):
    run = quoth("voices", story, "--output", story.with_name("voices.docx"))
    assert (run.returncode, list(story.parent.iterdir())) == (1, [story])
    assert ".png" in run.stderr


@pytest.mark.parametrize("command", ["attribute", "voices"])
def test_the_command_imports_nothing_heavy(story, command):
    log = quoth(command, story, python=["-X", "importtime"]).stderr
    imported = {line.split("|")[-1].strip() for line in log.splitlines()}
    assert "onnxruntime" in imported
    assert imported.isdisjoint({"torch", "polars", "scipy", "dvc", "yaml", "matplotlib"})


def test_the_sieve_needs_nothing(story):
    lines = quoth("attribute", story, "--attributor", "sieve", "--format", "jsonl").stdout
    assert json.loads(lines.splitlines()[0])["speaker"] == "Ottilie Crane"


def test_words_runs_on_a_file_of_vectors(story, tmp_path):
    (vectors := tmp_path / "vectors.txt").write_text("roses 1 0\nboats 0 1\nships 0.1 1\n")
    story.write_text('"Roses," said Anne.\n\n"Boats," said Hugh.\n\n' * 15 + '"Ships."')
    run = quoth("attribute", story, "--attributor", "words", "--model", vectors, "-f", "jsonl")
    assert json.loads(run.stdout.splitlines()[-1])["speaker"] == "Hugh"
    run = quoth("attribute", story, "--attributor", "words", "--model", vectors, "-o", vectors)
    assert (run.returncode, vectors.read_text()[:5]) == (1, "roses")


@pytest.mark.parametrize(
    ("options", "remedy"),
    [
        ("--attributor words", "GloVe's text format"),
        ("--attributor words --model absent.txt", "absent.txt is not a file"),
        ("--attributor mention", "dvc repro export_mention"),
        ("--attributor mention --model .", "not a whole mention model"),
        ("--attributor sieve --model .", "Leave out --model"),
        ("--model .", "not a whole dialogue model"),
        ("--mentions booknlp", "Leave out --mentions"),
    ],
)
def test_an_attributor_says_what_it_needs(story, options, remedy):
    run = quoth("attribute", story, *options.split(), cwd=story.parent)
    (line,) = run.stderr.splitlines()
    assert (run.returncode, run.stdout) == (1, "")
    assert remedy in line
