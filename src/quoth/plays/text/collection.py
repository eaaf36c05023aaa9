"""Group sections into plays, and number their acts and scenes."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from quoth.plays.text.headings import Heading, Kind
from quoth.plays.text.sections import Section

_FEW_TURNS = 20
_WHOLE_PLAY = 60  # turns


@dataclass
class Draft:
    """The sections of one play, by act and scene."""

    front: Sequence[Section]  # from the end of the play before, to this one's first dialogue
    scenes: list[tuple[int | None, int | None, list[Section]]] = field(default_factory=list)
    names: Counter[str] = field(default_factory=Counter)
    act: int | None = None
    scene: int | None = None
    is_prologue: bool = False  # nothing else has come yet

    def add(self, headings: Sequence[Heading], section: Section) -> None:
        """Add a section of dialogue, given every heading since the last one."""
        before, kind = (self.act, self.scene), section.heading.kind
        for heading in headings:
            if heading.act is not None and (heading.act != self.act or not self.scenes):
                self.act, self.scene = heading.act, None
            self.scene = heading.scene or self.scene
        if kind is Kind.SCENE and not any(heading.scene for heading in headings):
            self.scene = (self.scene or 0) + 1
        opens = not self.scenes and any(one.kind is Kind.PROLOGUE for one in headings[-2:])
        self.is_prologue = (opens or self.is_prologue) and self.act is None
        if kind is Kind.EPILOGUE or (kind is Kind.PROLOGUE and not self.scenes):
            self.scenes.append((None, None, []))
        elif not self.scenes or before != (self.act, self.scene):
            self.scenes.append((self.act, self.scene, []))
        self.scenes[-1][2].append(section)
        self.names.update(turn.name.lower() for turn in section.turns)

    def is_ended_by(self, headings: Sequence[Heading], section: Section, later: Heading) -> bool:
        """Say whether `section` starts another play. `later` is the next heading with a number."""
        if self.is_prologue or section.heading.kind is Kind.EPILOGUE:
            return False
        act = next((one.act for one in reversed(headings) if one.act), None)
        scene = next((one.scene for one in reversed(headings) if one.scene), None)
        if not act and not scene and (later.act or later.scene or 1) > 1:
            return False
        if (act or 1) > 1 or (scene or 1) > 1:
            return False
        has_break = any(one.kind not in (Kind.ACT, Kind.SCENE) for one in headings)
        known = sum(turn.name.lower() in self.names for turn in section.turns)
        is_new_cast = known * 4 < len(section.turns)
        if act:
            return is_new_cast or (self.act or 0) > 1 or (has_break and self.act != 1)
        is_whole = not known and len(section.turns) > _WHOLE_PLAY and (self.act or 0) > 1
        return is_new_cast and (has_break or scene == 1 or is_whole)


def find_drafts(sections: Sequence[Section]) -> list[Draft]:
    later = [Heading(Kind.MATTER)]
    for section in reversed(sections):
        later.append(section.heading if section.heading.act or section.heading.scene else later[-1])
    drafts: list[Draft] = []
    start = 0
    for number, section in enumerate(sections):
        if section.turns:
            headings = [one.heading for one in sections[start : number + 1]]
            if not drafts:
                drafts.append(Draft([Section(headings[0], "", []), *sections[: number + 1]]))
            elif drafts[-1].is_ended_by(headings, section, later[-number - 2]):
                drafts.append(Draft(sections[start - 1 : number + 1]))
            drafts[-1].add(headings, section)
            start = number + 1
    # What is far smaller than the rest is dialogue quoted in a preface or a note.
    largest = max((draft.names.total() for draft in drafts), default=0)
    enough = largest / 10 if largest < _FEW_TURNS * 10 else max(_FEW_TURNS, largest / 20)
    return [one for one in drafts if one.names.total() >= enough and _is_dialogue(one.names)]


def _is_dialogue(names: Counter[str]) -> bool:
    """A long list, such as a publisher's catalogue, seldom has a label twice."""
    return len(names) > 1 and (len(names) < _FEW_TURNS or names.total() > 2 * len(names))
