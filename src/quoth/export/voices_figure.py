"""Draw comparisons of voices."""

import io
import warnings
from collections.abc import Sequence
from itertools import permutations
from pathlib import Path

import matplotlib
import numpy as np
from matplotlib.figure import Figure, SubFigure

from quoth.comparison import Comparison
from quoth.errors import QuothError
from quoth.export.table import printable

_FORMATS = ("png", "svg", "pdf")
_MOST_WORKS = 20
_LONGEST_NAME = 26
_COLOUR = "#2b6a8f"


def figure_format(path: Path) -> str:
    if (suffix := path.suffix.lower().removeprefix(".")) not in _FORMATS:
        raise QuothError(f"Cannot draw {path}. Give --output a name ending in .png, .svg or .pdf.")
    return suffix


def draw(comparisons: Sequence[Comparison], file_format: str) -> bytes:
    """Return a picture with a row for each work: distinctness, confusion and telling words."""
    if len(comparisons) > _MOST_WORKS:
        raise QuothError(f"Cannot draw more than {_MOST_WORKS} plays at once. Split the file.")
    heights = [2.4 + 0.32 * len(one.characters) for one in comparisons]
    # A dollar sign in a name is not mathematics, and a letter that the font lacks is no fault.
    with matplotlib.rc_context({"text.parse_math": False}), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")
        figure = Figure((13, sum(heights)), dpi=120, layout="constrained")
        rows = figure.subfigures(len(heights), squeeze=False, height_ratios=heights)
        for row, comparison in zip(rows[:, 0], comparisons, strict=True):
            _draw_work(row, comparison)
        figure.savefig(picture := io.BytesIO(), format=file_format)
    return picture.getvalue()


def _draw_work(row: SubFigure, comparison: Comparison) -> None:
    names = [printable(one.character)[:_LONGEST_NAME] for one in comparison.characters]
    places = range(len(names))
    bars, grid, words = row.subplots(1, 3, sharey=True, width_ratios=[2, 3, 3])
    row.suptitle(printable(comparison.work)[:100], fontweight="bold")

    scores = [one.distinctness for one in comparison.characters]
    drawn = bars.barh(places, np.subtract(scores, 50), left=50, color=_COLOUR)
    bars.bar_label(drawn, [f"{score:.0f}" for score in scores], padding=3)
    bars.set(xlim=(min(50, min(scores) - 12), 108), title="Distinctness (50 is chance)")
    bars.set_yticks(places, names)
    bars.spines[["top", "right"]].set_visible(False)

    confusion = np.where(np.eye(len(names)), np.nan, comparison.confusion)
    grid.imshow(confusion, cmap="Oranges", vmin=0, vmax=80, aspect="auto")
    grid.set_title("Taken for another (% of samples)")
    grid.set_xticks(places, names, rotation=40, ha="right")
    for y, x in permutations(places, 2):
        grid.text(x, y, f"{confusion[y, x]:.0f}", ha="center", va="center", fontsize=8)

    words.set_title("Telling words", loc="left")
    words.axis("off")
    for place, one in enumerate(comparison.characters):
        words.text(0, place, ", ".join(one.telling_words)[:60], va="center")
