import struct
from zipfile import ZIP_BZIP2, ZIP_STORED

import pytest
from hypothesis import given
from hypothesis import strategies as st

from quoth import Book, QuothError

RAIN, SUN = "“It is raining,” said Anne.", "“Here is the sun,” said Hugh."
PAGES = {
    "title.xhtml": "<p>The Ferry</p><p>A tale of the river.</p>",
    "b.xhtml": f"<p><img alt='An ornament'/></p><p>{RAIN}</p>",
    "a.xhtml": f"<p>It went on.</p><p><a id='sun'/></p><p>{SUN}</p>",
}
CONTENTS = {"title.xhtml": "The Ferry", "b.xhtml": "Rain &amp; Wind", "a.xhtml#sun": "Sun"}
OVER_THE_LIMIT = 50 * 10**6 + 1


def ncx(contents):
    points = "".join(
        f'<navPoint><navLabel><text>{label}</text></navLabel><content src="{link}"/></navPoint>'
        for link, label in contents.items()
    )
    space = "http://www.daisy.org/z3986/2005/ncx/"
    return {"OPS/toc.ncx": f'<ncx xmlns="{space}"><navMap>{points}</navMap></ncx>'}


def nav(contents):
    items = "".join(f'<li><a href="../{link}">{label}</a></li>' for link, label in contents.items())
    return {
        "OPS/nav/nav.xhtml": '<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="urn:epub">'
        '<nav epub:type="page-list"><ol><li><a href="../a.xhtml">1</a></li></ol></nav>'
        f'<nav epub:type="toc"><ol>{items}</ol></nav></html>'
    }


def encryption(algorithm, member):
    return {
        "META-INF/encryption.xml": "<encryption><EncryptedData "
        f'xmlns="http://www.w3.org/2001/04/xmlenc#"><EncryptionMethod Algorithm="{algorithm}"/>'
        f'<CipherData><CipherReference URI="{member}"/></CipherData></EncryptedData></encryption>'
    }


@pytest.mark.parametrize("contents", [ncx, nav])
def test_the_spine_gives_the_order_and_the_contents_the_chapters(
    read, zipped, epub_parts, contents
):
    book = read(zipped(epub_parts(PAGES) | contents(CONTENTS | {"gone.xhtml": "Gone"})), "a.epub")
    assert (book.title, book.headings) == ("The Ferry", ("Rain & Wind", "Sun"))
    chapters = [book.text[start:end].strip() for start, end in book.chapters]
    assert chapters == [f"{RAIN}\n\nIt went on.", SUN]


@pytest.mark.parametrize("contents", [{}, ncx({"a": "Start"}), {"OPS/toc.ncx": "not XML"}])
def test_headings_stand_in_for_useless_contents(read, zipped, epub_parts, contents):
    pages = {"a": f"<h2>Rain</h2><p>{RAIN}</p><h2>Sun</h2>", "b": f"<p>{SUN}</p>"}
    assert read(zipped(epub_parts(pages) | contents), "a.epub").headings == ("Rain", "Sun")


def test_files_are_the_last_resort_and_marked_front_matter_is_no_chapter(read, zipped, epub_parts):
    pages = {"a": "<div epub:type='dedication'>For you, dear.</div>", "b": RAIN, "c": SUN}
    book = read(zipped(epub_parts(pages)), "a.epub")
    assert [book.chapter_at(start) for start, _ in book.paragraphs] == [0, 1, 2]


def test_a_page_outside_the_reading_order_is_left_out(read, zipped, epub_parts):
    assert read(zipped(epub_parts({"a": RAIN, "b": SUN}, ["a"])), "a.epub").text == f"{SUN}\n"


@pytest.mark.parametrize("member", ["caf é.xhtml", "caf%20%C3%A9.xhtml", "caf ├⌐.xhtml"])
def test_an_escaped_link_finds_its_page(read, zipped, epub_parts, member):
    parts = epub_parts({"caf%20%C3%A9.xhtml": RAIN})
    parts[f"OPS/{member}"] = parts.pop("OPS/caf%20%C3%A9.xhtml")
    assert read(zipped(parts), "a.epub").text == f"{RAIN}\n"


def test_a_book_that_was_zipped_with_its_folder_is_read(read, zipped, epub_parts):
    parts = {f"ferry/{name}": part for name, part in epub_parts({"a": RAIN}).items()}
    assert read(zipped(parts), "ferry.zip").text == f"{RAIN}\n"


def test_an_entity_is_not_expanded(read, zipped, epub_parts):
    parts = epub_parts({"a": RAIN})
    package = parts["OPS/book.opf"].replace("The Ferry", "The &name;")
    parts["OPS/book.opf"] = f'<!DOCTYPE package [<!ENTITY name "Expanded">]>{package}'
    assert read(zipped(parts), "a.epub").title == "The &name;"


def test_obfuscated_fonts_are_not_drm(read, zipped, epub_parts):
    fonts = encryption("http://www.idpf.org/2008/embedding", "OPS/serif.dat")
    assert read(zipped(epub_parts({"a": RAIN}) | fonts), "a.epub").text == f"{RAIN}\n"


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        (encryption("http://www.w3.org/2001/04/xmlenc#aes128-cbc", "OPS/a"), "locked by DRM"),
        ({"META-INF/rights.xml": "<rights/>", "OPS/a": bytes(range(256))}, "locked by DRM"),
        ({"OPS/a": bytes(range(256))}, "broken: its part 'OPS/a' is not text"),
        ({"OPS/a": None}, "broken: its part 'OPS/a' is missing"),
        ({"OPS/book.opf": None}, "broken: its list of pages"),
        ({"META-INF/container.xml": "<"}, "broken: it does not say"),
        ({"META-INF/container.xml": None}, "broken: it lacks"),
        ({"OPS/a": "<p><img src='1.png'/>Page 1</p><svg><image/></svg>"}, "pictures but no text"),
        ({"OPS/a": ""}, "has no text"),
    ],
)
def test_a_bad_book_is_refused(read, zipped, epub_parts, changes, cause):
    parts = epub_parts({"a": RAIN}) | changes
    with pytest.raises(QuothError, match=cause):
        read(zipped({name: part for name, part in parts.items() if part is not None}), "a.epub")


def test_text_is_counted_after_unzipping_and_across_pages(read, zipped, epub_parts):
    half = "a" * (OVER_THE_LIMIT // 2)
    with pytest.raises(QuothError, match="over 50 MB of text once unzipped"):
        read(zipped(epub_parts({"a": half, "b": half})), "a.epub")


def test_a_page_that_is_larger_than_it_says_is_refused(read, zipped, epub_parts):
    data = bytearray(zipped(epub_parts({"a": "a" * OVER_THE_LIMIT})))
    struct.pack_into("<I", data, data.rindex(b"PK\x01\x02") + 24, 1000)
    with pytest.raises(QuothError, match="is damaged"):
        read(bytes(data), "a.epub")


def test_a_method_whose_output_cannot_be_limited_is_refused(read, zipped, epub_parts):
    with pytest.raises(QuothError, match="compressed in an unusual way"):
        read(zipped(epub_parts({"a": RAIN}), ZIP_BZIP2), "a.epub")


def test_a_password_is_named(read, zipped, epub_parts):
    data = bytearray(zipped(epub_parts({"a": RAIN})))
    data[data.rindex(b"PK\x01\x02") + 8] |= 1
    with pytest.raises(QuothError, match="password"):
        read(bytes(data), "a.epub")


def test_pictures_do_not_count_towards_the_limit(zipped, epub_parts, tmp_path):
    parts = epub_parts({"a": RAIN}) | {"OPS/map.png": bytes(OVER_THE_LIMIT)}
    (path := tmp_path / "a.epub").write_bytes(zipped(parts, ZIP_STORED))
    assert Book.from_file(path).text == f"{RAIN}\n"


@given(st.data())
def test_damage_never_changes_the_text_unnoticed(read, zipped, epub_parts, data):
    whole = zipped(epub_parts(PAGES))
    start = data.draw(st.integers(0, len(whole) - 1))
    length = data.draw(st.sampled_from([1, 2, len(whole)]))
    damaged = whole[:start] + data.draw(st.binary(min_size=1, max_size=2)) + whole[start + length :]
    try:
        assert read(damaged, "a.epub").text == read(whole, "a.epub").text
    except QuothError as error:
        assert "\n" not in str(error)
