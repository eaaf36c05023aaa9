"""Numbers as playwrights write them: 3, III, Three, Third, 3rd, Tertius."""

import re

_SPELLINGS = [
    "one first primus primi prima",
    "two second secundus secundi secunda",
    "three third tertius tertii tertia",
    "four fourth quartus quarti quarta",
    "five fifth quintus quinti quinta",
    "six sixth sexta",
    "seven seventh septima",
    "eight eighth octava",
    "nine ninth nona",
    "ten tenth decima",
    "eleven eleventh",
    "twelve twelfth",
]
_UNITS = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"]
_VALUES = {
    **{"x" * (value // 10) + _UNITS[value % 10]: value for value in range(1, 40)},
    **{word: value for value, words in enumerate(_SPELLINGS, 1) for word in words.split()},
    "iiii": 4,
}
_DIGITS = re.compile(r"([0-9]{1,3})(?:st|nd|rd|th|d)?")
NUMBER = rf"(?i:[0-9]{{1,3}}(?:st|nd|rd|th|d)?|{'|'.join(_VALUES)})(?![^\W_]|['’]\w)"


def read_number(word: str) -> int | None:
    digits = _DIGITS.fullmatch(word.lower())
    return int(digits[1]) if digits else _VALUES.get(word.lower())
