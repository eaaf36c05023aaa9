"""How a book uses a name: the evidence from which its cast is found."""

from collections import Counter
from dataclasses import dataclass, field

from quoth.cast.names import Name
from quoth.language.lexicon import Gender

FIRST_PERSON = Name((), ("i",))


@dataclass
class Usage:
    """Counts for one name, or for all of a character's names together."""

    count: int = 0
    narrated: int = 0
    acts: int = 0  # as a subject in narration
    beats: int = 0  # as a subject in a paragraph with speech
    as_a_name: int = 0  # beats in which even a common word is someone
    tags: int = 0
    addressed: int = 0
    introduced: int = 0  # by its bearer, as in "This is Anne."
    as_place: int = 0
    after_article: int = 0
    pronouns: Counter[Gender] = field(default_factory=Counter)
    spellings: Counter[str] = field(default_factory=Counter)
    nouns: Counter[str] = field(default_factory=Counter)  # as in "Grey, the lawyer"
    paragraphs: list[int] = field(default_factory=list)  # where narration uses it
    calls: list[int] = field(default_factory=list)  # paragraphs in which it is addressed
    scenes: Counter[int] = field(default_factory=Counter)  # where anyone uses it
    # Who speaks just before or after this name is addressed: likely the same person.
    answered_by: Counter[Name] = field(default_factory=Counter)
    # Who talks with it, says it or shares a clause with it: likely someone else.
    apart_from: Counter[Name] = field(default_factory=Counter)

    @property
    def takes_article(self) -> bool:
        """Whether the name mostly follows an article, as in `the Hatter`."""
        return self.after_article * 2 > self.count

    def uses_near(self, other: Usage) -> int:
        """Count the uses that have one of the other's in the same scene, or one beside it."""
        return sum(
            uses
            for scene, uses in self.scenes.items()
            if any(scene + step in other.scenes for step in (-1, 0, 1))
        )

    def __add__(self, other: Usage) -> Usage:
        return Usage(**{key: value + getattr(other, key) for key, value in vars(self).items()})
