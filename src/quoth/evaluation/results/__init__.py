"""Render `reports/results.md`, with a module for each of its parts."""

from quoth.corpora.pdnc_releases import Release
from quoth.evaluation.results import claims, dialogue, embeddings, mention, release, words
from quoth.evaluation.results.cells import Results, listed

_OPENING = """\
# Results

The pipeline's `report` stage writes this page from the CSV files beside it. Figures are percentages
of spans, and every novel is scored by a model that did not train on it.
[The manual](../docs/attributors.md) describes the attributors and the tests of significance.

| Setting | The system is given | Scored |
| --- | --- | --- |
| `all` | gold spans and the gold cast | every span |
| `paper` | the same | the speakers that Michel et al. (2024) score, or the subset of QuoteLi |
| `paper-predicted` | as `paper`, with voices from predicted explicit quotations | the same |
| `raw` | the text alone | every gold span |

In `paper`, `mention` alone also gets the authors' mentions, and voices from gold explicit speech.

## Which claims held

A gain is significant if the bootstrap over novels gives an adjusted p under 0.05. Each verdict
is for this run's encoders and word vectors, which the sections below name.

{claims}
"""


def render(results: Results, encoder: str, vectors: str, newest: Release) -> str:
    """`encoder` and `vectors` are sentences on what this run's `mention` and `words` used."""
    parts = [_OPENING.format(claims=claims.render(results))]
    if absent := [voice for voice in results.voices if voice not in results.voices_of("mention")]:
        parts.append(
            f"Not run, since their weights could not be loaded: {listed(absent)}. "
            "Claims about them are not tested.\n"
        )
    parts += [
        dialogue.render(results),
        embeddings.render(results),
        mention.render(results, encoder),
        words.render(results, vectors),
    ]
    if newest.novels or newest.removed:
        parts.append(release.render(results, newest))
    return "\n".join(parts)
