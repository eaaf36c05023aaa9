import pytest

from quoth import QuothError, find_books
from quoth.shelf.casts import cast_file_of
from quoth.shelf.listing import list_books


def make(folder, *names, content="x"):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content)
    return [folder / name for name in names]


def test_a_folder_gives_each_visible_file_once(tmp_path):
    make(tmp_path, "a/emma.txt", "b/emma.txt", "kim.txt", ".DS_Store", ".git/HEAD", "out/old.txt")
    found = list_books([tmp_path, tmp_path / "a/../kim.txt"], leave_out=[tmp_path / "out"])
    names = [str(tmp_path / "a/emma.txt"), str(tmp_path / "b/emma.txt"), "kim"]
    assert [book.name for book in found] == names


def test_whatever_may_be_a_book_is_tried_and_nothing_else(tmp_path):
    books = make(tmp_path, "a.PDF", "b.html", "c.txt.utf-8", "d", "Licence to Kill.txt", "e.xml")
    make(tmp_path, "cover.JPG", "metadata.opf", "README.md", "LICENSE", "~$a.docx", "a.txt~")
    make(tmp_path, "a.cast.yaml", "a.jsonl", "a.table.txt", "a.csv", "a.quotes", "__MACOSX/a.txt")
    make(tmp_path, "page.html", content='<meta name="generator" content="quoth 1.0">')
    (broken := tmp_path / "loop.txt").symlink_to(broken)
    assert find_books([tmp_path]) == sorted([*books, broken])


def test_a_shells_star_does_not_make_books_of_cast_files_and_results(tmp_path):
    files = make(tmp_path, "emma.txt", "emma.cast.yaml", "emma.csv")
    assert find_books(files) == files[:1]


def test_a_folder_with_no_books_is_an_error(tmp_path):
    with pytest.raises(QuothError, match="no books"):
        find_books([tmp_path])


def test_a_cast_file_lies_beside_its_book_or_in_a_folder_of_them(tmp_path):
    make(tmp_path, "books/a/emma.epub", "books/a/emma.txt", "books/kim.txt")
    make(tmp_path, "books/kim.cast.yaml", content="")
    own = make(tmp_path, "books/a/emma.cast.yaml", "books/a/emma.txt.cast.yaml")
    emma, _, kim = make(tmp_path / "casts", "a/emma.cast.yaml", "emma.cast.yaml", "kim.cast.yml")
    books = list_books([tmp_path / "books"])
    assert [cast_file_of(book) for book in books] == [*own, None]
    assert [cast_file_of(book, tmp_path / "casts") for book in books] == [emma, emma, kim]
    assert [cast_file_of(book, kim) for book in books] == [kim] * 3
