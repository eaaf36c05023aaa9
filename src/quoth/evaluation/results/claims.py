"""Judge the papers' claims by this run's figures."""

from collections.abc import Iterator

import polars as pl

from quoth.evaluation.aucs import mean_aucs
from quoth.evaluation.results.cells import ALPHA, Results, listed
from quoth.evaluation.scores import IN_FOLDS, TYPES, share
from quoth.evaluation.significance import BOOTSTRAP

_UAR = ["uar-scene", "uar-play"]
_LITTLE_HARM = 0.5  # points; the paper's largest loss is 0.3


def render(results: Results) -> str:
    claims = [*_embeddings(results), *_attribution(results), *_words(results)]
    return "\n".join(
        f"- **{claim}: {'held' if held else 'did not hold'}.** {evidence}"
        for claim, held, evidence in claims
    )


def _embeddings(results: Results) -> Iterator[tuple[str, bool, str]]:
    auc = mean_aucs(results.verification)
    if {("uar-scene", "scenes"), ("uar-play", "plays"), ("sbert", "scenes")} <= auc.keys():
        scene = auc["uar-scene", "scenes"] - auc["sbert", "scenes"]
        play = auc["uar-play", "plays"] - auc["sbert", "plays"]
        yield (
            "UAR trained on plays tells characters apart better than SBERT",
            min(scene, play) > 0,
            f"Its AUC differs by {scene:+.1f} on scenes and {play:+.1f} on plays.",
        )


def _attribution(results: Results) -> Iterator[tuple[str, bool, str]]:
    tests = results.tests.filter(
        pl.col("voice").is_in(_UAR),
        attributor="mention",
        test=BOOTSTRAP,
        novels="folds",
        quote_type="non-explicit",
    )
    for baseline, claim in {
        "none": "Those embeddings improve non-explicit attribution",
        "random": "That gain comes from style",
        "uar-reddit": "They do better than UAR trained on Reddit",
    }.items():
        if len(rows := tests.filter(baseline=baseline)):
            significant = rows.filter(pl.col("p_adjusted") < ALPHA)["voice"]
            evidence = f"Over `{baseline}`, {_gains(rows)}. Significant: {listed(significant)}."
            yield claim, len(significant) > 0, evidence
    if len(rows := tests.filter(setting="paper-predicted")):
        held = (rows["difference"] > -_LITTLE_HARM).all()
        claim = (
            f"Predicted explicit quotations do little harm, taken as under {_LITTLE_HARM} points"
        )
        yield claim, held, f"Against gold ones, {_gains(rows)}."


def _words(results: Results) -> Iterator[tuple[str, bool, str]]:
    subset = results.quoteli.filter(spans="subset")
    if len(subset):
        words, sieve = (
            subset.filter(attributor=name)["accuracy"].to_numpy().mean()
            for name in ("words", "sieve")
        )
        yield (
            "The words alone do as well as Muzny et al.'s sieves",
            words > sieve - 1,
            f"On the same subset of QuoteLi, `words` averages {words:.1f} and `sieve` {sieve:.1f}.",
        )
    untagged = results.counts.filter(IN_FOLDS, TYPES["non-explicit"], setting="paper")
    words, sieve = (
        untagged.filter(attributor=name).select(share()).item() for name in ("words", "sieve")
    )
    yield (
        "They do better than context on anaphoric and implicit quotations",
        words > sieve,
        f"On those of PDNC's main speakers, `words` has {words:.1f} and `sieve` {sieve:.1f}.",
    )


def _gains(tests: pl.DataFrame) -> str:
    pairs = tests.select("voice", "difference").rows()
    return " and ".join(f"`{voice}` gives {gain:+.1f}" for voice, gain in pairs)
