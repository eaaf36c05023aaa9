import pytest

from quoth import Book, QuothError
from quoth.book.plain_text import MAX_MEGABYTES

TEXT = "“The café closes at nine,” said Zoë.\n\nIt was half past — and raining.\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_every_way_of_saving_gives_the_same_text(tmp_path, encoding, line_end):
    path = tmp_path / "story.txt"
    path.write_bytes(TEXT.replace("\n", line_end).encode(encoding))
    book = Book.from_file(path)
    assert (book.name, book.text) == ("story", TEXT)


@pytest.mark.parametrize(
    "text", ['"?!" ... "!!!" -- "??"', "* * *\n" * 50 + "The end.", "x" * 200 + "\0", "a\fb"]
)
def test_odd_text_is_still_text(tmp_path, text):
    (path := tmp_path / "odd.txt").write_text(text)
    assert Book.from_file(path).text == text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b" \r\n\n", "is empty"),
        (b"\xef\xbb\xbf", "is empty"),
        (bytes(range(256)) * 4, "not plain text"),
        (bytes(100), "not plain text"),
        ("‘Come in,’ said Anne. ".encode() * 50 + b"\xe9 ", "not plain text"),
    ],
)
def test_a_file_that_is_no_book_is_refused(tmp_path, content, cause):
    (path := tmp_path / "bad.txt").write_bytes(content)
    with pytest.raises(QuothError, match=cause):
        Book.from_file(path)


def test_a_file_past_the_limit_is_refused(tmp_path):
    with (path := tmp_path / "huge.txt").open("wb") as file:
        file.truncate(MAX_MEGABYTES * 10**6 + 1)
    with pytest.raises(QuothError, match=f"over {MAX_MEGABYTES} MB"):
        Book.from_file(path)


def test_a_few_foreign_words_do_not_turn_utf8_into_another_encoding(sample, tmp_path):
    text = (sample / "plays/the-toll-gate.txt").read_text() + "苞寥凑槽"
    (file := tmp_path / "book.txt").write_text(text, encoding="utf-8")
    assert Book.from_file(file).text == text


@pytest.mark.parametrize("text", ["“Oh!”", "“Yes.”\n\n“No.”\n\n" * 20, "—Yes…\n—No.\n"])
@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_terse_dialogue_is_not_taken_for_noise(tmp_path, text, encoding):
    (path := tmp_path / "terse.txt").write_bytes(text.encode(encoding))
    assert Book.from_file(path).text == text
