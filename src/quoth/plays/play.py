"""A play: scenes that hold speeches and stage directions."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from quoth.errors import QuothError


class NotAPlayError(QuothError):
    def __init__(self, name: object, reason: str) -> None:
        super().__init__(
            f"Found no play in {name}: {reason}. Give a play whose speeches each open with "
            "the speaker's name, or use `quoth attribute` for a novel."
        )
        self.reason = reason


def tidy(text: str) -> str:
    """Put text on one line, with single spaces."""
    return " ".join(text.split())


@dataclass(frozen=True, slots=True)
class Direction:
    text: str


@dataclass(frozen=True, slots=True)
class Passage:
    """A line of verse or a paragraph of prose, with the directions inside it."""

    parts: tuple[str | Direction, ...]
    is_verse: bool = False

    @property
    def text(self) -> str:
        """The words that are spoken."""
        spoken = [part for part in self.parts if isinstance(part, str)]
        return "".join(part if part[0] in ",;:!?" else f" {part}" for part in spoken).lstrip()


@dataclass(frozen=True, slots=True)
class Speech:
    speaker: str
    passages: tuple[Passage, ...]

    @property
    def text(self) -> str:
        return " ".join(self.utterances)

    @property
    def utterances(self) -> list[str]:
        return [text for passage in self.passages if (text := passage.text)]


@dataclass(frozen=True, slots=True)
class Scene:
    """`act` and `number` are None where the play has no such division."""

    act: int | None
    number: int | None
    events: tuple[Speech | Direction, ...] = field(repr=False)

    @property
    def speeches(self) -> list[Speech]:
        return [event for event in self.events if isinstance(event, Speech)]


@dataclass(frozen=True, slots=True)
class Play:
    title: str
    author: str | None
    scenes: tuple[Scene, ...] = field(repr=False)

    @property
    def speeches(self) -> list[Speech]:
        return [speech for scene in self.scenes for speech in scene.speeches]

    @property
    def cast(self) -> list[str]:
        """The speakers, from the one with most speeches down."""
        return [name for name, _ in Counter(one.speaker for one in self.speeches).most_common()]

    def records(self) -> Iterator[dict[str, object]]:
        """Yield each speech as a dictionary."""
        for scene in self.scenes:
            place = {"play": self.title, "act": scene.act, "scene": scene.number}
            for speech in scene.speeches:
                yield place | {"speaker": speech.speaker, "text": speech.text}
