"""Weighs a model's attempts at one question."""

import re
from collections import Counter
from dataclasses import dataclass, field

from companion.models.fault import Allowance, ModelFault
from companion.story.details import keywords
from companion.threes.interrogator.framing import framed
from companion.threes.interrogator.plan import Plan
from companion.threes.interrogator.tidying import tidy
from companion.threes.interrogator.vetting import objection
from companion.threes.story.case import Case
from companion.threes.story.ledger import names_exhibit
from engine.text.names import mentioned

_HURRY_SECONDS = 3


@dataclass
class Takes:
    case: Case
    plan: Plan
    why: str | None = None  # the objection to the last one
    _kept: list[tuple[int, str]] = field(default_factory=list)
    _count: int = 0

    def add(self, reply: str, given: str = "") -> None:
        """`given` is the opening that the model was handed, for which it gets no credit."""
        asked = tidy(reply, self.case.suspects)
        line = framed(asked, self.case, self.plan)
        self._count += 1
        self.why = objection(asked, self.case, self.plan.to)
        if self.why is None and line != asked:
            self.why = objection(line, self.case, self.plan.to)
        if self.why is None:
            self._kept.append((self._clumsiness(asked, given), line))

    def good_enough(self, allowance: Allowance) -> bool:
        """Each further take lowers the bar, since the table is waiting."""
        best = min(self._kept, default=None)
        hurried = allowance.seconds_left < _HURRY_SECONDS
        return not allowance.requests or bool(best and (best[0] < self._count or hurried))

    @property
    def usable(self) -> bool:
        return bool(self._kept)

    @property
    def best(self) -> str:
        if not self._kept:
            raise ModelFault(f"The model's line {self.why}. Another model may do better.")
        return min(self._kept)[1]

    def _clumsiness(self, asked: str, given: str) -> int:
        """0 for a question that builds on what it heard and adds something."""
        plan = self.plan
        said = keywords(asked.removeprefix(given))
        claims = plan.claims
        heard = {word for claim in claims for word in keywords(claim.heard) if word in claim.words}
        named = mentioned(asked, self.case.suspects)
        faults = (
            (3, max(Counter(said).values(), default=0) > 1),  # it stutters
            (3, plan.to in named),  # it has lost track of who is who
            (3, plan.tactic == "open" and not names_exhibit(asked, plan.exhibit or "")),
            (3, bool(claims) and not heard & set(said)),  # it is deaf
            (1, any(not claim.words & set(said) for claim in claims)),
            (2, not set(said) - heard),  # it only parrots
            (1, plan.tactic in ("wedge", "deal", "corner") and plan.other not in named),
            (1, any(_opening(asked) == _opening(earlier) for earlier in self.case.questions[-8:])),
        )
        return sum(weight for weight, found in faults if found)


def _opening(question: str) -> list[str]:
    return re.findall(r"\w+", question.casefold())[:4]
