"""The attribute-corpus flow, on a real Dask."""

import json
import re
import shutil

import polars as pl
import pytest
from polars.testing import assert_frame_equal

import quoth
from flows.running.server import free_port
from quoth.shelf.casts import cast_file_of
from quoth.shelf.listing import Listing


@pytest.fixture(scope="module")
def clone(fresh, tmp_path_factory):
    return fresh.copy(tmp_path_factory.mktemp("corpus"))


def assert_same_rows(dataset, books):
    results = (quoth.attribute(book, cast=cast_file_of(Listing.of(book))) for book in books)
    alone = pl.concat(result.to_polars() for result in results)
    assert_frame_equal(pl.read_parquet(dataset), alone, check_row_order=False)


def test_a_bad_book_is_recorded_and_a_second_run_does_only_what_is_left(clone, sample, tmp_path):
    books, out = tmp_path / "books", tmp_path / "books/out"
    (books / "more").mkdir(parents=True)
    good = [books / "story.txt", books / "more/Thé ferry.txt", books / "page.html"]
    shutil.copy(sample / "story.txt", good[0])
    shutil.copy(sample / "novels/TheFerry/novel_text.txt", good[1])
    good[2].write_text('<html><body><p>"Come <i>in</i>," said Mrs. Grey.</p></body></html>')
    quoth.CastFile(pins=[quoth.Pin("To my wife.", "Mrs. Hollis")]).save(books / "story.cast.yaml")
    (bad := books / "scan.txt").write_bytes(b"%PDF-1.7")

    assert "Attributed 3 books" in clone.run("flows", "attribute-corpus", books, out)
    assert_same_rows(out, good)
    skipped = json.loads((books / "out.skipped.jsonl").read_bytes())
    assert skipped["file"] == str(bad) and "PDF" in skipped["reason"]

    shutil.copy(sample / "novels/TheOrchard/novel_text.txt", bad)
    said = clone.run("flows", "attribute-corpus", books, out, "--workers", 1)
    assert re.search("Attributed 1 books .* 3 were done before, and 0 were skipped", said)
    assert_same_rows(out, [*good, bad])
    assert not (books / "out.skipped.jsonl").exists()


def test_a_separate_cluster_loses_a_worker_and_no_rows(clone, sample, tmp_path, wait_for):
    story = (sample / "story.txt").read_text(encoding="utf-8")
    books = [tmp_path / f"{number}.txt" for number in range(12)]
    for number, book in enumerate(books):
        book.write_text("\n\n".join([story] * (100 + number)), encoding="utf-8")
    address = f"tcp://127.0.0.1:{free_port()}"
    local = ("--host", "127.0.0.1", "--dashboard-address", "127.0.0.1:0", "--no-dashboard")
    worker = ("dask", "worker", address, *local, "--nthreads", 1, "--no-nanny")
    scheduler = ("dask", "scheduler", *local, "--port", address.rpartition(":")[2])
    cluster = [clone.start(*command) for command in (scheduler, worker, worker)]
    try:
        out = tmp_path / "out"
        flow = clone.start("flows", "attribute-corpus", *books, out, "--address", address)
        wait_for(lambda: any(out.glob("*.parquet")))
        cluster[-1].kill()
        assert len(list(out.glob("*.parquet"))) < len(books) - 2
        assert "Attributed 12 books" in flow.communicate()[0]
    finally:
        for process in cluster:
            process.kill()
    assert_same_rows(out, books)
