"""The flows as `make prefect` serves them, and both UIs in Chromium."""

import json
import re
import shutil
import sqlite3
from contextlib import closing

import httpx
import polars as pl
import pytest
from playwright.sync_api import expect, sync_playwright

from tasks import read_params
from tasks.profile import dvc

CHECKPOINT = "models/dialogue/0/checkpoint.pt"


@pytest.fixture
def page():
    if not (chromium := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("Chromium is not on the PATH.")
    with sync_playwright() as playwright:
        only_loopback = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        browser = playwright.chromium.launch(executable_path=chromium, args=[only_loopback])
        yield browser.new_page(viewport={"width": 1800, "height": 1200})


def serving(project, *options):
    health = "/api/deployments/name/attribute-corpus/attribute-corpus"
    return project.serving("flows", "serve", *options, health=health)


def recorded(project, query):
    with closing(sqlite3.connect(project.path / ".prefect/prefect.db")) as database:
        return database.execute(query).fetchall()


def start_smoke(page, address):
    page.goto(f"{address}/deployments")
    page.get_by_role("link", name="reproduce").first.click()
    page.get_by_role("button", name="Run", exact=True).click()
    page.get_by_role("menuitem", name="Custom run").click()
    page.get_by_role("button", name="Select profile").click()
    page.get_by_role("option", name="smoke").click()
    page.get_by_role("button", name="Submit").click()
    page.get_by_role("link", name="View run").click()
    page.wait_for_url("**/flow-run/**")


def test_a_run_is_started_cancelled_and_finished_in_the_ui(page, project, finished, wait_for):
    def shows(state):
        page.reload()
        badges = page.get_by_role("main").get_by_text(re.compile("^(Cancelled|Completed|Running)$"))
        return badges.first.inner_text() == state

    project.forget("train@0", "report")
    with serving(project) as address:
        start_smoke(page, address)
        training = project.training()
        training.suspend()  # so that it cannot end before the cancellation arrives
        page.reload()
        page.get_by_role("button", name="Open menu").first.click()
        page.get_by_role("menuitem", name="Cancel").click()
        page.get_by_role("button", name="Cancel Flow Run").click()
        wait_for(lambda: training not in project.processes(), 60)
        wait_for(lambda: shows("Cancelled"))
        assert not any("dvc" in one.info["cmdline"] for one in project.processes())

        start_smoke(page, address)
        wait_for(lambda: recorded(project, "SELECT 1 FROM artifact LIMIT 1 OFFSET 1"))
        wait_for(lambda: shows("Completed"))
        page.get_by_role("tab", name="Task Runs").click()
        page.get_by_placeholder("Search by run name").fill("train@0")
        page.get_by_role("link", name="train@0").click()
        expect(page.get_by_text("epoch 1: loss")).to_be_visible()
        page.goto(f"{address}/artifacts/key/results-smoke")
        page.get_by_role("link", name=re.compile("^[0-9a-f]{8}$")).first.click()
        expect(page.get_by_text("mention + uar-play").first).to_be_visible()

        foreign = {"Origin": "http://another-site.invalid"}
        refused = httpx.post(f"{address}/api/flows/", json={"name": "x"}, headers=foreign)
        assert refused.status_code == 403 and "access-control-allow-origin" not in refused.headers
    assert not project.processes()
    for file in (CHECKPOINT, "reports/attribution.csv"):
        assert (project.root / file).read_bytes() == (finished.root / file).read_bytes()
    last = "flow_run_id = (SELECT id FROM flow_run ORDER BY start_time DESC LIMIT 1)"
    states = dict(recorded(project, f"SELECT name, state_name FROM task_run WHERE {last}"))
    assert states.keys() == read_params(project.root / "dvc.lock")["stages"].keys()
    assert {name for name, state in states.items() if state != "Cached"} == {"train@0", "report"}


def test_the_voices_stand_side_by_side_in_mlflow(page, finished, monkeypatch):
    monkeypatch.setenv("MLFLOW_SERVER_ENABLE_JOB_EXECUTION", "false")
    metrics = json.loads((finished.root / "reports/metrics.json").read_bytes())
    number = finished.runs("smoke/attribution")[0].info.experiment_id
    command = ("mlflow", "ui", "--host", "127.0.0.1", "--workers", 1)
    with finished.serving(*command, health="/health") as address:
        page.goto(f"{address}/#/experiments/{number}/runs")
        page.get_by_role("button", name="Views").click()
        page.get_by_text("Compare", exact=True).click()
        column = page.locator('[role=gridcell][col-id="metrics.`paper.non-explicit`"]')
        expect(column.first).to_be_visible()
        for voice in ("uar-play", "idiolect"):
            link = page.get_by_role("link", name=f"mention + {voice}", exact=True)
            row = page.get_by_role("row").filter(has=link).get_attribute("row-index")
            cell = page.locator(f'[row-index="{row}"]').locator(column)
            expect(cell).to_have_text(f"{metrics[f'mention.{voice}.paper.non-explicit']:g}")


def test_the_schedule_scores_a_release_and_a_broken_one_changes_nothing(
    finished, sample, tmp_path, commit, wait_for
):
    project = finished.copy(tmp_path)
    novels = shutil.copytree(sample / "novels", (upstream := tmp_path / "upstream") / "data")
    watched = ("--profile", "smoke", "--repository", upstream)

    def state():
        files = [*project.root.glob("*.*"), *project.root.glob("reports/*")]
        files += [*project.root.glob("data/rel*/**/*.*"), *project.root.glob("data/res*/**/*.*")]
        return {file: file.read_bytes() for file in files if file.is_file()}

    shutil.copytree(novels / "TheFerry", novels / "TheCrossing")
    with (novels / "TheFerry/quotation_info.csv").open("a") as file:
        file.write("\n")  # a correction that should move no figure
    added = commit(upstream)
    with serving(project, "--cron", "* * * * * */20", *watched):  # seconds come last
        ended = "SELECT state_name FROM flow_run WHERE auto_scheduled AND end_time"
        wait_for(lambda: {("Completed",), ("NoRelease",)} <= set(recorded(project, ended)), 300)
    ((changes,),) = recorded(project, "SELECT data FROM artifact WHERE key LIKE 'pdnc%'")
    assert "New: `TheCrossing`" in changes and "Corrected: `TheFerry`" in changes
    assert "`mention.uar-play.new.paper.overall`" in changes

    before, after = (
        pl.read_csv(one.root / "reports/attribution.csv", schema_overrides={"fold": str})
        for one in (finished, project)
    )
    assert after.remove(fold="new").equals(before)
    runs = ["attributor", "voice", "setting"]
    new, later = (set(after.filter(fold=fold).select(runs).rows()) for fold in ("new", "second"))
    assert new == later
    assert "TheCrossing" in pl.read_csv(project.root / "reports/verification.csv")["work"]
    locks = [read_params(one.root / "dvc.lock")["stages"] for one in (finished, project)]
    rerun = {name for name in locks[0] if locks[0][name] != locks[1][name]}
    assert all("release" in name or "report" in name for name in rerun)

    good = state()
    with (novels / "TheCrossing/quotation_info.csv").open("a") as file:
        file.write("Q99,only two cells\n")
    broken = commit(upstream)
    said = project.run("flows", "watch-pdnc", *watched, status=1).splitlines()[-1]
    assert said.startswith(f"quoth: PDNC {broken[:7]} is broken. TheCrossing/quotation_info.csv")
    assert state() == good

    # A release that passes the checks, and then fails in a stage, is undone.
    shutil.rmtree(novels / "TheCrossing")
    shutil.rmtree(novels / "TheFerry")
    commit(upstream)
    report = project.path / "tasks/report_voices.py"
    report.write_text("raise SystemExit(1)\n")
    assert "report_voices failed" in project.run("flows", "watch-pdnc", *watched, status=1)
    assert state() == good
    assert read_params(project.root / "pdnc_release.yaml")["commit"] == added
    dvc(project.root, "status", "--quiet", "fetch_release", "score_release", "report")
