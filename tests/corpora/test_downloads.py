"""Downloads, against a real server on this machine."""

import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import yaml

from quoth import QuothError
from quoth.corpora.downloads import Downloader
from tasks import fetch

CATALOGUE = """Text#,Type,Language,Authors,Subjects
1,Text,en,Anonymous,Inheritance -- Drama
2,Text,en,Anonymous; Unknown [Translator],Tragedies
3,Text,en,Anonymous,German drama -- Translations into English
4,Text,fr,Anonymous,French drama
5,Text,en,Anonymous,English drama -- History and criticism
6,Sound,en,Anonymous,Comedy plays
7,Text,en,Anonymous,Sea stories
8,Text,en,,Comedy plays
"""


@pytest.fixture
def server():
    """Answers each path from `faults` in turn, and then with the path itself."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.requests.append((self.path, time.monotonic()))
            fault = next(server.faults.get(self.path, iter([])), None)
            body = (CATALOGUE if self.path == "/catalogue" else self.path).encode()
            self.send_response(fault if isinstance(fault, int) else 200)
            self.send_header("Content-Length", str(len(body) + (fault == "cut short")))
            self.end_headers()
            self.wfile.write(body)

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.faults = [], {}
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def get(server, folder, *names, pause=0):
    sources = {folder / "out" / name: f"{server.url}/{name}" for name in names}
    return Downloader(folder / "cache", pause, attempts=3).fetch(sources)


def test_passing_faults_are_retried(server, tmp_path):
    server.faults["/a"] = iter([503, "cut short"])
    assert get(server, tmp_path, "a") == {}
    assert (tmp_path / "out/a").read_text() == "/a"


def test_a_missing_book_is_reported_and_the_rest_are_fetched(server, tmp_path):
    server.faults["/a"] = iter([404])
    assert get(server, tmp_path, "a", "b") == {tmp_path / "out/a": "HTTP 404"}
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["b"]


def test_a_failed_run_keeps_no_part_of_a_file_and_resumes(server, tmp_path):
    server.faults["/a"] = iter(["cut short"] * 3)
    with pytest.raises(QuothError, match="again to resume"):
        get(server, tmp_path, "a", "b")
    assert [path.read_text() for path in (tmp_path / "cache").iterdir()] == ["/b"]
    server.requests.clear()
    get(server, tmp_path, "a", "b")
    assert [path for path, _ in server.requests] == ["/a"]


def test_a_server_that_is_down_is_soon_left_alone(server, tmp_path):
    server.faults |= {f"/{name}": iter([500] * 3) for name in "abcde"}
    with pytest.raises(QuothError):
        get(server, tmp_path, *"abcde")
    assert {path for path, _ in server.requests} == {"/a", "/b", "/c"}


def test_requests_keep_their_distance(server, tmp_path):
    get(server, tmp_path, "a", "b", pause=0.1)
    (_, first), (_, second) = server.requests
    assert second - first >= 0.1


@pytest.mark.parametrize(("whole", "names"), [(False, ["9"]), (True, ["1", "8", "9"])])
def test_the_stage_fetches_the_manifest_or_all_english_drama(
    server, tmp_path, monkeypatch, whole, names
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("QUOTH_MIRROR", raising=False)
    (tmp_path / "manifest.csv").write_text("source,name\ngutenberg,9\ngutenberg,10\n")
    server.faults["/pg10.txt"] = iter([404])
    plays = {
        "manifest": "manifest.csv",
        "whole_catalogue": whole,
        "catalogue": {"url": f"{server.url}/catalogue"},
        "sources": {"gutenberg": {"url": server.url + "/pg{name}.txt"}},
    }
    (tmp_path / "params.yaml").write_text(yaml.dump({"plays": plays, "downloads": {"pause": 0}}))
    fetch.main("plays", out := tmp_path / "out")
    assert sorted(path.stem for path in out.glob("gutenberg/*")) == names
    assert "10.txt (HTTP 404)" in (out / "missing.log").read_text()
