"""The page, as markup and in Chromium."""

import json
import re
import shutil
from dataclasses import replace
from itertools import count, cycle, pairwise

import lxml.html
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from playwright.sync_api import expect, sync_playwright

import quoth
from quoth import Attribution, Book, Character, Quotation
from quoth.book import Span, find_quotations
from quoth.cast_file import CastFile, Pin
from quoth.export.html import render
from quoth.export.tallies import words_spoken

SCENE = """\
Anne Reed and Tom Hale stood at the gate.

"Come in," said Anne, "and shut the gate."

"Is it late?" asked Tom.

"Yes."

"Are they asleep?" asked Tom.

"Yes."
"""
MARKUP = """</script><!--<img src=x onerror="document.title='run'"> & '{{ 7 }}' $& \\"""
ODD_NAMES = [
    MARKUP,
    "__proto__",
    "null",
    "a: b # c",
    "\U0001d504nne \U0001f600",
    "B\x00o\x7f\ufffeb",
]


def attributed(text, speakers=("Anne", "Anne", "Tom", "Anne", "Tom", "Anne"), doubtful=()):
    """Give the lines of `text` to `speakers` in turn, each addressing the one who spoke before."""
    book = Book.from_text(text, "story")
    quotations, before = [], None
    for number, (start, end), speaker in zip(count(), find_quotations(book), cycle(speakers)):
        confidence = 0.4 if number in doubtful else 0.99
        said, chapter = book.text[start:end], book.chapter_at(start)
        quotations.append(
            Quotation(start, end, said, speaker, confidence, "implicit", chapter, before)
        )
        before = speaker
    cast = tuple(Character(name) for name in dict.fromkeys(speakers) if name)
    return Attribution(book, cast, quotations)


def long_book(**options):
    talk = '"It is a _fine_ day," she said, and they walked on.\n\n"So it is."\n\n' * 40
    chapters = [f"CHAPTER {number}\n\n{talk}" for number in range(1, 21)]
    return attributed("".join(chapters) + "A heron rose.", **options)


def markup(result):
    return lxml.html.fromstring("".join(render(result)))


def pins_in(path):
    return [(pin.text, pin.speaker) for pin in CastFile.read(path).pins]


def test_the_body_is_set_as_a_book_without_the_gutenberg_licence():
    result = attributed(
        "Its header.\n\n*** START OF THE PROJECT GUTENBERG EBOOK A WALK ***\n\nCHAPTER I\n\n"
        "They walked along the river for most of the morning, and at last\n"
        'she said, _"Sing,_ Tom." The file_name was ____ to him.\n\n* * * * *\n\n'
        "  The tide is out,\n  The boats are in.\n\n"
        "*** END OF THE PROJECT GUTENBERG EBOOK A WALK ***\n\nIts licence."
    )
    main = markup(result).find(".//main")
    heading, prose, ornament, verse = main.xpath("section/div/*")
    assert (heading.tag, heading.text) == ("h2", "CHAPTER I")
    assert [one.get("class") for one in (prose, ornament, verse)] == [None, "ornament", "verse"]
    assert prose.text_content().endswith('said, "Sing, Tom." The file_name was ____ to him.')
    assert prose.xpath("span/em/text()") == ['"Sing,']
    assert not re.search("header|licence", main.text_content())
    assert f"quoth {result.version}, model {result.model}" in main.find("footer").text


@pytest.mark.parametrize(
    ("heading", "shown"),
    [("II. The Gate", ["II.", "THE GATE"]), ("II", ["II."]), ("Another name", []), ("", [])],
)
def test_only_the_paragraphs_of_a_heading_are_set_as_one(heading, shown):
    book = Book.from_text("II.\n\nTHE GATE\n\nIt was shut.\n\nThe gate.")
    book = replace(book, chapters=(Span(0, len(book.text)),), headings=(heading,))
    assert markup(Attribution(book, (), ())).xpath("//main//h2/text()") == shown


def test_chapters_are_numbered_where_headings_repeat():
    book = Book.from_text("A preface.\n\nOne.\n\nTwo.")
    for headings, listed in [(("I", ""), ["I", "Chapter 2"]), (("I", "I"), ["1 · I", "2 · I"])]:
        book = replace(book, chapters=book.paragraphs[1:], headings=headings)
        data = json.loads(markup(Attribution(book, (), ())).get_element_by_id("data").text)
        assert [one["heading"] for one in data["chapters"]] == ["Front matter", *listed]


@settings(max_examples=40)
@given(st.lists(st.sampled_from([*"\"“”'‘’—_<&. \n", "\n\n", "Anne said", "Go on!"])).map("".join))
def test_any_text_is_shown_whole_with_each_line_once(text):
    result = attributed(text)
    page = markup(result)
    shown = "".join(page.xpath("//section//text()"))
    assert re.sub(r"[\s_]", "", shown) == re.sub(r"[\s_]", "", text)
    assert page.xpath("//@data-speaker") == [one.speaker for one in result.quotations]


def test_a_huge_paragraph_is_cut_into_blocks():
    blocks = markup(attributed('"Come in," said Anne. ' * 1000)).find_class("block")
    assert max(len(block.find_class("line")) for block in blocks) <= 400
    assert sum(len(block.find_class("line")) for block in blocks) == 1000


def test_the_network_says_who_speaks_to_whom():
    titles = markup(attributed(SCENE)).xpath("//svg//path/title/text()")
    assert titles == ["Anne to Tom: 2 lines", "Tom to Anne: 2 lines"]


def test_in_a_large_cast_neighbours_differ_in_colour_and_nodes_in_place():
    page = markup(long_book(speakers=[f"Guest {number}" for number in range(300)]))
    colours = page.xpath("//main//@data-colour")
    assert all(one != following for one, following in pairwise(colours))
    assert len(set(page.xpath("//svg//@transform"))) == 12


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("Chromium is not on the PATH.")
    with sync_playwright() as playwright:
        no_network = "--host-resolver-rules=MAP * ~NOTFOUND"
        yield playwright.chromium.launch(executable_path=chromium, args=[no_network])


@pytest.fixture(scope="module")
def tab(browser):
    """The tests share a tab, because a new one costs more than most tests."""
    tab = browser.new_page()
    tab.set_default_timeout(10_000)
    tab.on("dialog", lambda dialog: dialog.accept())
    return tab


@pytest.fixture
def page(tab):
    """Fail the test if the page logs anything, throws or makes a request."""
    tab.set_viewport_size({"width": 1440, "height": 900})
    faults = []
    tab.on("console", lambda message: faults.append(message.text))
    tab.on("pageerror", lambda error: faults.append(error))
    tab.on("request", lambda one: one.is_navigation_request() or faults.append(one.url))
    yield tab
    tab.evaluate("localStorage.clear()")
    assert not faults


@pytest.fixture
def show(page, tmp_path):
    """Open a result's page, and return its lines."""

    def show(result):
        (path := tmp_path / "story.html").write_text("".join(render(result)), "utf-8")
        page.goto(path.as_uri())
        return page.locator("main .line")

    return show


@pytest.fixture
def save(page, tmp_path):
    def save():
        with page.expect_download() as download:
            page.get_by_role("button", name="Save cast file").click()
        download.value.save_as(path := tmp_path / download.value.suggested_filename)
        return path

    return save


def correct(line, typed):
    line.click()
    line.page.get_by_role("combobox").fill(typed)
    line.page.keyboard.press("Enter")


def speakers_of(lines):
    return lines.evaluate_all("lines => lines.map(line => line.dataset.speaker)")


def test_corrections_are_saved_obeyed_and_kept_on_the_next_page(page, show, save):
    book = Book.from_text(SCENE, "story")
    lines = show(quoth.attribute(book))
    correct(lines.nth(5), "Old Martha")
    lines.nth(2).click()
    page.get_by_role("button", name="Not speech").click()
    path = save()
    assert path.name == "story.cast.yaml"
    result = quoth.attribute(book, cast=path)
    assert result.quotations[-1].speaker == "Old Martha"
    assert "Is it late?" not in [one.text for one in result.quotations]

    lines = show(result)
    expect(lines.nth(2)).to_contain_class("not-speech")
    correct(lines.nth(3), "martha")
    spans = find_quotations(book)
    pinned = {spans[2]: None, spans[3]: "Old Martha", spans[5]: "Old Martha"}
    assert quoth.attribute(book, cast=save()).pinned == pinned


def test_an_earlier_pin_can_be_changed(show, save):
    cast = CastFile(pins=[Pin("Is it late?", None), Pin("Are they asleep?", "Anne")])
    lines = show(quoth.attribute(Book.from_text(SCENE), cast=cast))
    correct(lines.nth(2), "Martha")
    correct(lines.nth(4), "Martha")
    assert pins_in(save()) == [("Is it late?", "Martha"), ("Are they asleep?", "Martha")]


def test_a_page_of_doubtful_lines_pins_the_right_one_of_two_repeats(show, save):
    result = attributed(SCENE, doubtful=[5])
    correct(show(result.doubtful()).first, "Tom")
    assert quoth.attribute(result.book, cast=save()).pinned == {
        find_quotations(result.book)[5]: "Tom"
    }


def test_a_correction_covers_the_turn_unless_told_not_to_and_is_undone(page, show):
    lines = show(attributed(SCENE))
    labels = "lines => lines.slice(0, 2).map(one => getComputedStyle(one, '::before').content)"
    assert lines.evaluate_all(labels) == ['"Anne"', "none"]
    correct(lines.nth(1), "tom")
    assert speakers_of(lines)[:2] == ["Tom", "Tom"]
    lines.nth(1).click()
    page.get_by_label("Both parts").uncheck()
    page.get_by_role("option", name="Anne").click()
    assert lines.evaluate_all(labels) == ['"Tom\xa0✓"', '"Anne\xa0✓"']
    undo = page.get_by_role("button", name="Undo")
    undo.click()
    assert speakers_of(lines)[:2] == ["Tom", "Tom"]
    undo.click()
    assert lines.evaluate_all(labels) == ['"Anne"', "none"]
    expect(undo).to_be_disabled()


def test_the_charts_agree_with_the_result_and_follow_corrections(page, show):
    result = attributed(SCENE)
    result = replace(result, cast=(Character("Anne", gender="female"), Character("Tom")))
    lines = show(result)
    assert words_spoken(result) == {"Anne": 8, "Tom": 6}
    expect(page.locator("#cast li")).to_have_text(["Annefemale57.1%", "Tom42.9%"])
    correct(lines.first, "Martha")
    expect(page.locator("#cast li")).to_have_text(["Martha42.9%", "Tom42.9%", "Annefemale14.3%"])
    expect(page.locator("#chapters").get_by_title("Anne: 14.3%")).to_be_visible()


def test_the_search_knows_aliases_and_offers_no_second_spelling_of_a_name(page, show):
    cast = (Character("Anne"), Character("Tom", ("Mr. Hále",)))
    show(replace(attributed(SCENE), cast=cast)).first.click()
    for typed, offered in [("mr hale", ["Tom"]), ("hal", ["Tom", "hal"]), (" ", ["Anne", "Tom"])]:
        page.get_by_role("combobox").fill(typed)
        expect(page.locator("#choices .name")).to_have_text(offered)


def test_doubtful_lines_are_checked_by_keyboard_alone(page, show):
    lines = show(attributed(SCENE, doubtful=[2, 5]))
    doubts = page.locator("#doubt-count")
    expect(doubts).to_have_text("2 doubtful")
    for keys, reached in [("n", 2), ("n", 5), ("n", 2), ("p", 5), ("k", 4), ("j Enter Escape", 5)]:
        for key in keys.split():
            page.keyboard.press(key)
        expect(lines.nth(reached)).to_be_focused()
    for key in ["Enter", "ArrowDown", "Enter", "n", "Enter", "Enter"]:
        page.keyboard.press(key)
    expect(doubts).to_have_text("0 doubtful")
    assert speakers_of(lines) == ["Anne", "Anne", "Tom", "Anne", "Tom", "Tom"]
    page.keyboard.press("u")
    expect(doubts).to_have_text("1 doubtful")


@pytest.mark.parametrize("has_storage", [True, False])
def test_leaving_with_unsaved_corrections_asks_first(page, show, save, has_storage):
    lines = show(attributed(SCENE))
    asked = []
    page.on("dialog", lambda dialog: asked.append(dialog.type))
    if not has_storage:
        page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('Full') } }")
    correct(lines.last, "Martha")
    page.reload()
    assert asked == ["beforeunload"]
    assert speakers_of(lines)[-1] == ("Martha" if has_storage else "Anne")
    save()
    page.reload()
    assert asked == ["beforeunload"]


def test_a_long_book_is_laid_out_lazily_and_can_still_be_crossed(page, show):
    lines = show(long_book(doubtful=[3, 1000, 1500]))
    assert not lines.last.evaluate("line => line.checkVisibility({contentVisibilityAuto: true})")
    link = page.get_by_role("link", name="CHAPTER 15")
    link.click()
    expect(page.get_by_role("heading", name="CHAPTER 15")).to_be_in_viewport()
    expect(link).to_have_attribute("aria-current", "location")
    for button, reached in [("Next doubtful line", 1500), ("Previous doubtful line", 1000)]:
        page.get_by_label(button).click()
        expect(lines.nth(reached)).to_be_in_viewport()
    page.locator("#cast").get_by_text("Tom").click()
    expect(lines.nth(1004)).to_be_focused()
    assert page.evaluate("find('A heron rose')")


def test_a_phone_has_drawers_and_keeps_the_line_above_the_picker(page, show):
    page.set_viewport_size({"width": 340, "height": 640})
    lines = show(long_book(speakers=["Anne", "Tom" * 40], doubtful=range(1600)))
    assert page.evaluate("document.documentElement.scrollWidth") == 340
    expect(page.get_by_role("button", name="Save cast file")).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Chapters").click()
    page.get_by_role("link", name="CHAPTER 3").click()
    expect(page.get_by_role("navigation")).to_be_hidden()
    lines.nth(166).click()
    line, picker = lines.nth(166).bounding_box(), page.get_by_role("dialog").bounding_box()
    assert 0 < line["y"] + line["height"] <= picker["y"]


def test_a_book_with_no_dialogue_is_still_a_page(page, show, save):
    show(quoth.attribute(Book.from_text("It rained all day.")))
    expect(page.get_by_role("main")).to_contain_text("quoth found no dialogue")
    for key in "njkpu":
        page.keyboard.press(key)
    assert pins_in(save()) == []


def test_a_book_with_no_cast_gets_its_first_character(page, show, save):
    result = attributed('"Who is there?"', speakers=[None], doubtful=[0])
    lines = show(result)
    expect(page.locator("#cast li")).to_have_text(["Unknown speaker100.0%"])
    correct(lines.first, "Martha")
    assert quoth.attribute(result.book, cast=save()).quotations[0].speaker == "Martha"


def test_text_titles_and_names_stay_text(page, show, save):
    said = [
        f"Line {number} is </script><!--<b>\\ \x00\x7f\ud800 \U0001f600." for number in range(6)
    ]
    result = attributed("\n\n".join(f"“{one}”" for one in said), ODD_NAMES)
    lines = show(replace(result, book=replace(result.book, title=MARKUP)))
    assert page.title() == page.locator("h1").text_content() == MARKUP
    assert (
        lines.first.text_content()
        == "“Line 0 is </script><!--<b>\\ \ufffd\ufffd\ufffd \U0001f600.”"
    )
    for line in lines.all():
        correct(line, "")
    correct(lines.first, added := f"Sir {MARKUP}")
    assert page.locator("img, b").count() == 0
    path = save()
    speakers = [added, *ODD_NAMES[1:]]
    assert [pin["speaker"] for pin in yaml.safe_load(path.read_bytes())["pins"]] == speakers
    assert [one.speaker for one in quoth.attribute(result.book, cast=path).quotations] == speakers


def test_the_policy_refuses_any_other_script(browser):
    page = browser.new_page()
    page.set_content("".join(render(attributed(SCENE))) + "<script>document.title = 1</script>")
    expect(page.locator("#doubt-count")).to_have_text("0 doubtful")
    assert page.title() == "story"
