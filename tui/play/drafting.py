"""What the table has chosen for the line being typed."""

import time
from dataclasses import dataclass, field
from typing import get_args

from companion.threes.readings import charge_in
from engine.refusal import Rule
from engine.text.implication import Way
from engine.text.names import mentioned
from engine.text.plain import MAX_CHARS
from engine.threes.events import Asked
from engine.threes.moves import Answer, Ask, Charge
from engine.threes.terms import Effort
from engine.threes.view import View

_AWAY_SECONDS = 300  # nobody thinks for this long
_MAX_SLIPS = 20


@dataclass
class Draft:
    view: View
    here: tuple[str, ...]  # the Suspects who play at this keyboard
    dictated: bool = False
    chosen: str | None = None  # picked with Tab
    corrected: bool = False
    correction: Charge | None = None
    slips: list[Rule] = field(default_factory=list)
    began: float = field(default_factory=time.monotonic)

    def effort(self, *, overruled: bool) -> Effort:
        """A refusal that the table has overruled was the referee's slip."""
        seconds = round(time.monotonic() - self.began, 1)
        slips = self.slips[:-1] if overruled else self.slips
        return Effort(seconds=seconds if seconds < _AWAY_SECONDS else None, slips=tuple(slips[-_MAX_SLIPS:]))

    @property
    def candidates(self) -> tuple[str, ...]:
        """Who could take this turn, or be asked. Left alone, the turn goes round the table."""
        view = self.view
        asked = next((beat.event.to for beat in reversed(view.story) if isinstance(beat.event, Asked)), None)
        after = view.suspects.index(asked) + 1 if asked else 0
        circle = view.suspects[after:] + view.suspects[:after]
        return tuple(name for name in circle if (name in view.up and name in self.here) or view.awaiting == "ask")

    @property
    def speaker(self) -> str:
        return self.chosen or self.candidates[0]

    def pass_along(self) -> None:
        names = self.candidates
        self.chosen = names[(names.index(self.speaker) + 1) % len(names)]
        self.corrected = False

    def correct(self, text: str) -> None:
        """Steps to the next reading: the Suspects named in the text, then nobody, then the rest."""
        text = text[:MAX_CHARS]
        named = mentioned(text, self.view.suspects)
        rest = [name for name in (*self.view.others(self.speaker), self.speaker) if name not in named]
        readings = [*_charges(named), None, *_charges(rest)]
        self.correction = readings[(readings.index(charge_in(self.view, self.answer(text))) + 1) % len(readings)]
        self.corrected = True

    def answer(self, text: str) -> Answer:
        if self.corrected:
            return Answer(by=self.speaker, text=text, implicates=self.correction)
        return Answer(by=self.speaker, text=text)

    def ask(self, text: str) -> Ask:
        """A question that opens with a name goes to that Suspect, unless Tab has picked one."""
        called = mentioned(" ".join(text[:80].split()[:1]), self.view.suspects)
        return Ask(to=self.chosen or next(iter(called), self.speaker), text=text)


def _charges(names: list[str]) -> list[Charge]:
    return [Charge(target=name, way=way) for name in names for way in get_args(Way)]
