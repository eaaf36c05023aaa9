"""Make a training grid harder, so that the network learns to do without the plainest clues."""

from dataclasses import replace

import numpy as np

from quoth.attributors.dialogue import grid as grids
from quoth.attributors.dialogue.grid import NOBODY, TRIMMED, Grid, Role, Term

# Shares of spans with a tag that names their speaker.
_AS_IN_A_PLAY, _AS_IN_A_NOVEL = 0.8, 0.3


def pronominalise_tags(grid: Grid, share: float, rng: np.random.Generator) -> Grid:
    """Turn a share of tags such as `said Anne` into `said she`."""
    in_tag = (grid.mention_roles == Role.TAG) & (grid.mention_tokens != TRIMMED)
    characters = grid.mention_characters
    genders = np.append(grid.genders, grids.UNKNOWN)[characters]
    alone = (grid.mention_weights == 1) & ~np.isin(
        grid.mention_tokens, grid.mention_tokens[characters == NOBODY]
    )
    chosen = in_tag & alone & (rng.random(len(characters)) < share)
    words, shapes = grid.words.copy(), grid.shapes.copy()
    changed = np.zeros_like(chosen)
    for gender in (grids.MALE, grids.FEMALE):
        pronouns = (
            in_tag & (grid.mention_matches == grids.PRONOUN) & (grid.mention_genders == gender)
        )
        if pronouns.any():
            pronoun, names = grid.mention_tokens[pronouns][0], chosen & (genders == gender)
            words[grid.mention_tokens[names]] = words[pronoun]
            shapes[grid.mention_tokens[names]] = shapes[pronoun]
            changed |= names
    return replace(
        grid,
        words=words,
        shapes=shapes,
        mention_characters=np.where(changed, NOBODY, characters),
        mention_genders=np.where(changed, genders, grid.mention_genders),
        mention_matches=np.where(changed, grids.PRONOUN, grid.mention_matches),
        mention_weights=np.where(changed, np.float32(0), grid.mention_weights),
    )


def drop_narration(grid: Grid, share: float, rng: np.random.Generator) -> Grid:
    """Leave only the speech in a share of the rows that have some, or more if most are tagged."""
    tagged = np.mean(grid.named_as(Role.TAG)[grid.span_rows] != NOBODY)
    if share and tagged > _AS_IN_A_PLAY:
        share = 1 - _AS_IN_A_NOVEL / tagged
    bare = np.zeros(grid.rows, bool)
    bare[grid.span_rows] = True
    bare &= rng.random(grid.rows) < share
    is_break = grid.shapes == grid.shapes[0]  # a grid opens with a paragraph's mark
    kept = ~bare[grid.token_rows] | (grid.in_speech == 1) | is_break
    places = np.append(np.cumsum(kept) - 1, TRIMMED)
    mentions = ~bare[grid.mention_rows] | (grid.mention_roles >= Role.QUOTED)
    terms = ~bare[grid.term_rows] | (grid.term_kinds < Term.DESCRIPTION)
    return replace(
        grid,
        words=grid.words[kept],
        shapes=grid.shapes[kept],
        in_speech=grid.in_speech[kept],
        token_rows=grid.token_rows[kept],
        span_opens=places[grid.span_opens],
        span_closes=places[grid.span_closes],
        mention_rows=grid.mention_rows[mentions],
        mention_tokens=places[grid.mention_tokens[mentions]],
        mention_characters=grid.mention_characters[mentions],
        mention_genders=grid.mention_genders[mentions],
        mention_matches=grid.mention_matches[mentions],
        mention_roles=grid.mention_roles[mentions],
        mention_weights=grid.mention_weights[mentions],
        term_rows=grid.term_rows[terms],
        term_kinds=grid.term_kinds[terms],
        terms=grid.terms[terms],
    )


def forget(grid: Grid, share: float, rng: np.random.Generator) -> Grid:
    """Forget a share of words and of genders, as with rare words and a cast found in raw text."""
    return replace(
        grid,
        words=grid.words * (rng.random(len(grid.words)) >= share),
        genders=np.where(rng.random(len(grid.genders)) < share / 2, grids.UNKNOWN, grid.genders),
    )
