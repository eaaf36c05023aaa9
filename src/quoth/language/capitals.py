"""Tell names and titles from words that only happen to have a capital."""

import numpy as np
from numpy.typing import NDArray

from quoth.language import lexicon
from quoth.language.given_names import given_names
from quoth.language.shapes import PARAGRAPH, SPAN_END, SPAN_START, among
from quoth.language.tokens import Tokens

Flags = NDArray[np.bool_]  # one for each token

_MOST_INITIALS = 3


def mark_names(tokens: Tokens) -> str:
    """Return the tokens' plain shapes, with `N` for names and `T` for titles."""
    capitals = _Capitals(tokens)
    name = capitals.names()
    title = capitals.titles(name)
    name &= ~title
    codes = tokens.codes.copy()
    codes[name], codes[title] = ord("N"), ord("T")
    joins = np.roll(title, 1) & tokens.among(["of"]) & np.roll(name, -1)
    codes[joins] = ord("p")  # the Duke of Kent
    return codes.tobytes().decode()


class _Capitals:
    def __init__(self, tokens: Tokens) -> None:
        self.tokens = tokens
        spellings, forms = tokens.spellings, tokens.forms
        self.capital = tokens.has_capital
        self.after_tag_verb = self.shaped("V", -1) & self.shaped(SPAN_END, -2)
        if not self.capital.any():
            self.capital = self._subjects_of_tags()
        # Capitals throughout are a heading or shouting, unless they are an initial.
        self.shouted = np.array([word.isupper() and word[-1] != "." for word in spellings])[forms]
        self.title = tokens.among(lexicon.TITLES)
        self.open_class = ~self.shaped("frDHOPI") & ~tokens.among(lexicon.ADVERBS)
        speaks = self.capital & self.after_tag_verb & self.shaped("f") & self.shaped(".,", 1)
        self.open_class |= np.isin(forms, forms[speaks])  # as in "said Seven."

    def shaped(self, letters: str, step: int = 0) -> Flags:
        """Say whether the token `step` places on has one of these shapes."""
        return among(np.roll(self.tokens.codes, -step), letters)

    def names(self) -> Flags:
        expected = self._expected()
        candidate = self.capital & self.open_class
        sure = candidate & ~expected & (~self.shouted | self.after_tag_verb)

        # Elsewhere, go by how the rest of the book spells the word.
        proven, common = self._count(sure), self._count(~self.capital)
        auxiliary = self.shaped("x")
        names: Flags = sure | candidate & (
            ((proven > 0) & (3 * proven >= common))
            | ((proven > 1) & ~auxiliary & self.shaped("Vv", 1))
            | ((proven > 2) & auxiliary & self.shaped("Vv,", 1))
        )

        # A word that is never in lower case needs just one more sign.
        is_given = self.tokens.among(given_names())
        recurs = np.bincount(self.tokens.forms)[self.tokens.forms] > 1
        leads_name = recurs & self.shaped("w") & np.roll(sure & ~self.title, -1)
        is_subject = self.open_class & (
            (self.shaped("w") & self.shaped("Vvxs", 1))
            | (self.shaped("av") & self.shaped("Vv", 1))  # names end in -ly and -ed too
        )
        has_sign = (is_given & ~auxiliary) | leads_name | is_subject
        names |= self.capital & ~self.shouted & (common == 0) & has_sign
        acts = self.shaped("Vv", 1) & ~self.tokens.in_speech
        names |= self.capital & is_given & auxiliary & acts  # "Will sat down."

        asks = expected & auxiliary & self.shaped("fPIDHN", 1)  # "Will you?"
        return self._with_initials(names & ~asks & ~self.shaped("s"))

    def _with_initials(self, names: Flags) -> Flags:
        """In `T. A. Grey` there is no article, and no end of `don't`."""
        tokens = self.tokens
        initial = np.array([len(word) == 2 and word[1] == "." for word in tokens.spellings])
        initial = initial[tokens.forms] & self.capital
        for _ in range(_MOST_INITIALS):
            names = names | (initial & np.roll(names, -1))
        return names

    def titles(self, names: Flags) -> Flags:
        """In lower case, "aunt Anne" and "said mother" have titles, but not "his sister Anne"."""
        is_elder = self.tokens.among(["aunt", "uncle"]) & np.roll(names, -1)
        titles: Flags = self.title & (self.capital | is_elder | self.after_tag_verb)
        return titles

    def _subjects_of_tags(self) -> Flags:
        """Find the words that would have capitals, in a text that is all in lower case."""
        inverted = self.after_tag_verb & self.shaped(".,", 1)
        straight = self.shaped(SPAN_END, -1) & self.shaped("V", 1)
        is_subject = (inverted | straight) & self.shaped("wav")
        return np.isin(self.tokens.forms, self.tokens.forms[is_subject])

    def _expected(self) -> Flags:
        """Find where any word has a capital: in a heading, or opening a sentence or quotation."""
        tokens = self.tokens
        expected = self.shaped("|<.!-:(", -1) | (self.shaped(SPAN_END, -1) & ~self.shaped(",", -2))
        others = np.flatnonzero(self.capital & self.open_class & ~expected)
        expected[others] = [tokens.text[at - 1] in "\"'“‘" for at in tokens.starts[others].tolist()]

        paragraphs = np.cumsum(self.shaped(PARAGRAPH))
        prose = (self.shaped("wvVna") & ~self.capital) | self.shaped(SPAN_START)
        is_heading = 8 * np.bincount(paragraphs, prose) < np.bincount(paragraphs, self.capital)
        expected |= is_heading[paragraphs]
        return expected

    def _count(self, counted: Flags) -> NDArray[np.int64]:
        """Give each token the number of counted tokens with its word, however they are spelled."""
        numbers = self.tokens.numbers
        return np.bincount(numbers[counted], minlength=len(self.tokens.folded))[numbers]
