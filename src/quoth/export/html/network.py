"""Lay out who speaks to whom, as a ring of the main speakers. Its centre is the origin."""

import math
import textwrap
from typing import NamedTuple

from quoth.export.tallies import exchanges, words_spoken
from quoth.results import Attribution

_MOST_NODES = 12
_ROW_HEIGHT = 38
_HALF_WIDTH = 68
_LARGEST_RADIUS = 11
_LABEL_WIDTH = 12  # letters
_BEND = 0.6  # how far a wedge is drawn toward the centre


class Wedge(NamedTuple):
    """Speech addressed to one listener. It is wide at the speaker, and points at the listener."""

    listener: str
    lines: int
    path: str


class Node(NamedTuple):
    name: str
    label: list[str]
    x: float
    y: float
    radius: float
    wedges: list[Wedge]


class Network(NamedTuple):
    height: int
    nodes: list[Node]


def lay_out(result: Attribution) -> Network | None:
    """Return None if no one speaks to anyone."""
    words, spoken_to = words_spoken(result), exchanges(result)
    talkers = {name for pair in spoken_to for name in pair}
    names = sorted(talkers, key=lambda name: (-words[name], name))[:_MOST_NODES]
    if len(names) < 2:
        return None
    rows = math.ceil(len(names) / 2)
    points = {name: _point(rank, rows) for rank, name in enumerate(names)}
    most_words, most_lines = max(words[names[0]], 1), max(spoken_to.values())
    nodes = []
    for name, point in points.items():
        wedges = [
            Wedge(listener, lines, _wedge(point, points[listener], lines / most_lines))
            for listener in names
            if listener != name and (lines := spoken_to[name, listener])
        ]
        label = textwrap.wrap(name, _LABEL_WIDTH, max_lines=2, placeholder="…")
        radius = max(3, _LARGEST_RADIUS * math.sqrt(words[name] / most_words))
        nodes.append(Node(name, label, point.real, point.imag, radius, wedges))
    return Network(rows * _ROW_HEIGHT, nodes)


def _point(rank: int, rows: int) -> complex:
    """Fill evenly spaced rows from the middle out, left then right, so labels cannot collide."""
    pair, side = divmod(rank, 2)
    offsets = sorted((row - (rows - 1) / 2 for row in range(rows)), key=abs)
    offset = offsets[pair] * (-1 if side and rows > 2 else 1)
    x = _HALF_WIDTH * math.sqrt(1 - (2 * offset / rows) ** 2)
    return complex(x if side else -x, offset * _ROW_HEIGHT)


def _wedge(speaker: complex, listener: complex, weight: float) -> str:
    across = (listener - speaker) / abs(listener - speaker) * 1j
    # Each wedge keeps to its own side, so that a reply does not cover it.
    bend = (speaker + listener) / 2 * (1 - _BEND) + 8 * across
    spread = across * max(0.4, 0.7 * _LARGEST_RADIUS * weight**0.7)
    points = (speaker + spread, bend + spread / 2, listener, bend - spread / 2, speaker - spread)
    return "M{} Q{} {} Q{} {}Z".format(*(f"{one.real:.1f},{one.imag:.1f}" for one in points))
