"""Cut windows of rows and likely characters from a grid, and stack them for the network."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from quoth.attributors.dialogue import grid as grids
from quoth.attributors.dialogue.columns import REACH, choose_columns
from quoth.attributors.dialogue.grid import NOBODY, TRIMMED, Floats, Grid, Integers, Role, within

_DECAYS = (0.5, 0.85, 0.97)
_CHANNELS = 4
_CHANNEL_OF_ROLE = np.array([0, 0, 1, 2, 3])  # narration, tags, speech, vocatives
_DISTANCES = np.array([-40, -25, -16, -10, -6, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 7, 11, 17, 26, 41])

FEATURES = _CHANNELS * (2 + 2 * len(_DECAYS)) + 2 + grids.TRAITS + 2
DISTANCES = len(_DISTANCES) + 1
LINK_KINDS = grids.MATCHES * len(Role) * 4


class Batch[Array](NamedTuple):
    """The network's inputs. Rows, tokens, spans and links are numbered through all windows.

    A link joins a mention to a column. A pair joins a link to a span of the same row.
    """

    features: Array  # (windows, rows, columns, FEATURES)
    absent: Array  # (windows, columns): true where the cast is too small to fill a column
    tokens: Array  # (tokens, 4): word, shape, in speech, row
    spans: Array  # (spans, 3): row, opening token, closing token
    links: Array  # (links, 5): token, row, column, in speech, kind
    pairs: Array  # (pairs, 4): link, span, column, distance


class Window(NamedTuple):
    rows: range
    spans: slice  # of the grid's spans
    characters: Integers  # for each column, or NOBODY
    inputs: Batch[NDArray[np.generic]]


class Windows:
    """Cuts windows from one grid."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.span_rows = grid.span_rows
        self.channels = _CHANNEL_OF_ROLE[grid.mention_roles]
        totals = np.zeros((len(grid.genders) + 1, _CHANNELS), np.float32)
        np.add.at(totals, (grid.mention_characters, self.channels), grid.mention_weights)
        self.shares = totals / (totals.sum(0) + 1)
        # The extra last entry is what NOBODY indexes.
        self.genders = np.append(grid.genders, grids.UNKNOWN)
        self.traits = (np.append(grid.traits, 0)[:, None] >> np.arange(grids.TRAITS)) & 1

        named = (grid.mention_weights > 0.5) & (grid.mention_roles < Role.QUOTED)
        named &= self.traits[grid.mention_characters, 0] == 0
        self.last_named = self._latest(named)
        self.last_subject = self._latest(named & (grid.mention_roles != Role.NARRATED))

    def has_speech(self, rows: range) -> bool:
        spans = within(self.span_rows, rows)
        return bool(spans.stop > spans.start)

    def cut(self, rows: range, columns: int | None = None) -> Window:
        grid = self.grid
        characters = choose_columns(grid, self.shares, rows, columns)
        tokens, spans = within(grid.token_rows, rows), within(self.span_rows, rows)
        token_table = np.column_stack(
            [
                grid.words[tokens],
                grid.shapes[tokens],
                grid.in_speech[tokens],
                grid.token_rows[tokens] - rows.start,
            ]
        )
        span_table = np.column_stack(
            [
                self.span_rows[spans] - rows.start,
                grid.span_opens[spans] - tokens.start,
                grid.span_closes[spans] - tokens.start,
            ]
        )
        links = self._links(rows, characters) - [tokens.start, rows.start, 0, 0, 0]
        inputs = Batch(
            features=self._features(rows, characters)[None],
            absent=(characters == NOBODY)[None],
            tokens=token_table,
            spans=span_table,
            links=links,
            pairs=_pairs(span_table, links),
        )
        return Window(rows, spans, characters, inputs)

    def _latest(self, eligible: NDArray[np.bool_]) -> Integers:
        """Return (gender, mention): the last eligible character of a gender before each mention."""
        characters = self.grid.mention_characters
        latest = np.full((len(grids.GENDERS), len(characters) + 1), NOBODY)
        for gender in grids.GENDERS:
            fitting = eligible & _fits(self.genders[characters], np.array(gender))
            last = np.maximum.accumulate(np.where(fitting, np.arange(len(characters)), -1))
            latest[gender, 1:] = np.append(characters, NOBODY)[last]
        return latest

    def _counts(self, rows: range, characters: Integers) -> Floats:
        """Count the characters' mentions, as (rows and reach, columns, channels)."""
        grid = self.grid
        around = range(rows.start - REACH, rows.stop + REACH)
        near = within(grid.mention_rows, around)
        named = grid.mention_characters[near]
        entry, column = np.nonzero(named[:, None] == characters[characters != NOBODY])
        entry += near.start
        cells = (grid.mention_rows[entry] - around.start, column, self.channels[entry])
        counts = np.zeros((len(around), len(characters), _CHANNELS), np.float32)
        np.add.at(counts, cells, grid.mention_weights[entry])
        return counts

    def _features(self, rows: range, characters: Integers) -> Floats:
        counts = self._counts(rows, characters)
        decayed = _decay_matrix(len(rows)) @ counts.reshape(len(counts), -1)
        decayed = decayed.reshape(-1, len(rows), len(characters), _CHANNELS).transpose(1, 2, 0, 3)
        genders = self.genders[characters]
        fixed = np.column_stack(
            [
                np.sqrt(self.shares[characters]),
                genders == grids.MALE,
                genders == grids.FEMALE,
                self.traits[characters],
            ]
        )
        row_starts = np.searchsorted(self.grid.mention_rows, rows)[:, None]
        return np.concatenate(
            [
                np.log1p(2 * decayed.reshape(len(rows), len(characters), -1)),
                np.broadcast_to(fixed, (len(rows), *fixed.shape)),
                (self.last_named[genders, row_starts] == characters)[..., None],
                (self.last_subject[genders, row_starts] == characters)[..., None],
            ],
            axis=-1,
            dtype=np.float32,
        )

    def _links(self, rows: range, characters: Integers) -> Integers:
        grid = self.grid
        inside = within(grid.mention_rows, rows)
        entries = inside.start + np.flatnonzero(grid.mention_tokens[inside] != TRIMMED)
        named = grid.mention_characters[entries, None]
        fitting = _fits(grid.mention_genders[entries, None], self.genders[characters])
        # A narrator is "I" in narration, never "he" or "she".
        is_pronoun = grid.mention_matches[entries, None] == grids.PRONOUN
        fitting &= ~(is_pronoun & (self.traits[characters, 0] == 1))
        linked = np.where(named == NOBODY, fitting, named == characters) & (characters != NOBODY)
        found, columns = np.nonzero(linked)
        entries, characters = entries[found], characters[columns]

        roles, genders = grid.mention_roles[entries], grid.mention_genders[entries]
        kinds = grid.mention_matches[entries] * len(Role) + roles
        for latest in (self.last_named, self.last_subject):
            kinds = 2 * kinds + (latest[genders, entries] == characters)
        tokens, rows_of_links = grid.mention_tokens[entries], grid.mention_rows[entries]
        return np.column_stack([tokens, rows_of_links, columns, roles >= Role.QUOTED, kinds])


def stack(windows: Sequence[Window]) -> Batch[NDArray[np.generic]]:
    """Join windows of one size into a batch."""
    parts = []
    row = token = span = link = 0
    for window in windows:
        inputs = window.inputs
        parts.append(
            inputs._replace(
                tokens=np.add(inputs.tokens, [0, 0, 0, row]),
                spans=np.add(inputs.spans, [row, token, token]),
                links=np.add(inputs.links, [token, row, 0, 0, 0]),
                pairs=np.add(inputs.pairs, [link, span, 0, 0]),
            )
        )
        row, token = row + len(window.rows), token + len(inputs.tokens)
        span, link = span + len(inputs.spans), link + len(inputs.links)
    return Batch(*map(np.concatenate, zip(*parts, strict=True)))


def _fits(gender: Integers, other: Integers) -> NDArray[np.bool_]:
    return np.equal(gender, other) | np.equal(np.minimum(gender, other), grids.UNKNOWN)


def _pairs(spans: Integers, links: Integers) -> Integers:
    link, span = np.nonzero(links[:, 1, None] == spans[:, 0])
    tokens = links[link, 0]
    distances = tokens - np.clip(tokens, spans[span, 1], spans[span, 2])
    return np.column_stack([link, span, links[link, 2], np.digitize(distances, _DISTANCES)])


@cache
def _decay_matrix(rows: int) -> Floats:
    """Weigh the rows in reach for each row of a window: itself, then behind and ahead."""
    ahead = np.arange(1 - rows - REACH, rows + REACH)
    weights = [ahead == 0] + [
        np.where(ahead * way > 0, decay ** (np.abs(ahead) - 1.0), 0)
        for decay in _DECAYS
        for way in (-1, 1)
    ]
    by_distance = np.array(weights, np.float32)
    by_distance[by_distance < 1e-6] = 0  # subnormal floats slow matrix products badly
    width = rows + 2 * REACH
    return sliding_window_view(by_distance, width, axis=1)[:, ::-1].reshape(-1, width)
