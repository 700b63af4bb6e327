"""A Frame and its characters, while the table is still writing them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from companion.story.cards import fill
from engine.leather.terms import TEAM_SIZES, Character, Frame
from prompts.leather import ReadyFrame

SEATS = range(max(TEAM_SIZES))
FieldKey = tuple[int | None, str]  # a seat, or None for the Frame, and a field


@dataclass
class FrameDraft:
    title: str
    blurb: str
    cast: Sequence[str] = ()  # the names that it comes with
    given: dict[FieldKey, str] = field(default_factory=dict)
    written: dict[FieldKey, str] = field(default_factory=dict)

    @classmethod
    def of_ready_frame(cls, ready_frame: ReadyFrame) -> "FrameDraft":
        given: dict[FieldKey, str] = {(None, name): str(value) for name, value in ready_frame.frame.items()}
        for seat, role in enumerate(ready_frame.roles):
            given |= {(seat, part): getattr(role, part) for part in ("context", "flaw", "talent", "harm")}
        return cls(ready_frame.title, ready_frame.blurb, [role.name for role in ready_frame.roles], given)

    @classmethod
    def of_run(cls, frame: Frame, team: Sequence[Character]) -> "FrameDraft":
        names = [each.name for each in team]
        given: dict[FieldKey, str] = {(None, name): str(value) for name, value in frame}
        for seat, each in enumerate(team):
            given |= {(seat, part): getattr(each, part) for part in ("context", "flaw", "talent")}
            against, named = names.index(each.against), rf"(?<!\w){re.escape(each.against)}(?!\w)"
            harm = re.sub(named, "{them}", each.gripe.replace("{", "(").replace("}", ")"))
            given |= {(seat, "against"): str(against), (against, "harm"): harm}
        return cls("As last time", f"On the run from {frame.adversary}.", names, given)

    def value(self, key: FieldKey, names: Sequence[str]) -> str:
        """Left alone, each has a Gripe against the next, so that everyone is the object of one."""
        seat, part = key
        known = self.written.get(key, self.given.get(key))
        if seat is not None and part == "against":
            return known if known and int(known) < len(names) else str((seat + 1) % len(names))
        if seat is not None and part == "gripe" and known is None:
            against = self.against(seat, names)
            harm = "" if (against, "flaw") in self.written else self.given.get((against, "harm"), "")
            return fill(harm, {"them": names[against] or "Someone"})
        return known or ("5" if part == "gore_threshold" else "")

    def against(self, seat: int, names: Sequence[str]) -> int:
        return int(self.value((seat, "against"), names))

    def write(self, key: FieldKey, text: str, names: Sequence[str]) -> None:
        if text != self.value(key, names):
            self.written[key] = text

    def frame(self) -> Frame:
        fields: dict[str, str | int] = {name: self.value((None, name), ()) for name in Frame.model_fields}
        return Frame.model_validate(fields | {"gore_threshold": int(fields["gore_threshold"])})

    def team(self, names: Sequence[str]) -> list[Character]:
        return [
            Character(
                name=name,
                against=names[self.against(seat, names)],
                **{part: self.value((seat, part), names) for part in ("context", "flaw", "gripe", "talent")},
            )
            for seat, name in enumerate(names)
        ]
