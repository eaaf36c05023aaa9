import gzip
import subprocess
import sys
from html import escape
from io import BytesIO
from pathlib import Path

import pytest

import quoth
from quoth import QuothError
from quoth.book.plain_text import read_stream

OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500)


@pytest.fixture(scope="module")
def story(sample):
    return (sample / "novels/TheFerry/novel_text.txt").read_text().strip().split("\n\n")


@pytest.fixture(scope="module")
def files(story, zipped, epub_parts, word):
    body = "".join(f"<p>{escape(paragraph)}</p>" for paragraph in story)
    return {
        "txt": "\n\n".join(story).encode(),
        "md": "\n\n".join(story).encode(),
        "html": f"<!-- saved -->\n<!DOCTYPE html>{body}".encode(),
        "xhtml": epub_parts({"a": body})["OPS/a"].encode(),
        "epub": zipped(epub_parts({"a": body})),
        "docx": word(*story),
    }


@pytest.mark.parametrize("suffix", ["txt", "md", "html", "xhtml", "epub", "docx"])
@pytest.mark.parametrize("name", ["a.{}", "A.TXT", "stdin"])
def test_every_format_gives_the_same_paragraphs(read, paragraphs, files, story, suffix, name):
    data = read_stream(BytesIO(files[suffix]), Path(name))
    assert paragraphs(read(data, name.format(suffix))) == story


@pytest.mark.parametrize("suffix", ["xhtml", "epub", "docx"])
def test_voices_are_compared_in_any_format(files, tmp_path, suffix):
    for one in ("md", suffix):
        (tmp_path / f"a.{one}").write_bytes(files[one])
    assert quoth.compare_voices(tmp_path / f"a.{suffix}") == quoth.compare_voices(tmp_path / "a.md")


@pytest.mark.parametrize(
    ("name", "text"), [("a.txt", "<p>*A*"), ("a.HTM", "*A*\n"), ("stdin", "*A*\n")]
)
def test_the_extension_decides_where_the_content_does_not(read, name, text):
    assert read("<p>*A*", name).text == text


@pytest.mark.parametrize(
    ("content", "name", "cause"),
    [
        (b"%PDF-1.4\n1 0 obj\n", "a.txt", "is a PDF"),
        (b"The_Ferry".ljust(60, b"\0") + b"BOOKMOBI", "a.azw3", "is a Kindle book"),
        (rb"{\rtf1\ansi Hello}", "a.doc", "is an RTF file"),
        (OFFICE, "a.doc", "is an old Office file"),
        (OFFICE + "EncryptedPackage".encode("utf-16-le"), "a.docx", "password"),
        (gzip.compress(b"Hello", mtime=0), "a.txt.gz", "is compressed"),
        ({"mimetype": "", "content.xml": ""}, "a.odt", "is an OpenDocument file"),
        ({"a.txt": "Hello"}, "a.zip", "is a zip file but no EPUB"),
        (b"<html>Not found</html>", "a.epub", "is broken"),
        (b"PK\x03\x04 and no more", "stdin", "is broken"),
        (b"<?xml version='1.0'?><FictionBook/>", "a.fb2", "is not plain text"),
        (bytes(range(256)), "a.html", "is not readable HTML"),
        (b"<html><script>show()</script></html>", "a.html", "has no text"),
        (b"<img src='1.png'><img src='2.png'>", "a.html", "has pictures but no text"),
        (b"", "a.epub", "is empty"),
        (b"\n", "a.md", "is empty"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_is_one_line_of_cause_and_remedy(read, zipped, content, name, cause):
    with pytest.raises(QuothError, match=rf"^{name}\b.*{cause}.*\. [A-Z].*\.$"):
        read(zipped(content) if isinstance(content, dict) else content, name)


def test_bytes_in_memory_have_the_same_limit(read):
    with pytest.raises(QuothError, match="over 50 MB"):
        read(bytes(50 * 10**6 + 1), "a.html")


def test_plain_text_loads_no_library_for_markup(sample):
    script = "import quoth, sys; quoth.Book.from_file(sys.argv[1]); print(*sys.modules)"
    modules = subprocess.check_output(
        [sys.executable, "-c", script, sample / "story.txt"], text=True
    )
    assert {"lxml", "mammoth", "markdown_it"}.isdisjoint(modules.split())
