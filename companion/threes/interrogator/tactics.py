"""Whom each tactic would be aimed at, and what it would build on. One that the story cannot bear gives no plan."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from companion.story.claims import Claim, gives_orders
from companion.story.details import keywords
from companion.threes.interrogator import cards
from companion.threes.interrogator.plan import Plan
from companion.threes.story.case import Case
from engine.chance import below, shuffled
from engine.threes.dice import bonded_to
from prompts.load import Tactic

_CLOSING_IN = 0.55  # of the arc


def follows_punchline(case: Case) -> bool:
    """True in two rounds of three, and known in advance: in the other, the question can be written early."""
    return below(3, *case.key, "punchline") > 0


@dataclass(frozen=True)
class Planner:
    case: Case
    progress: float
    fresh_since: int  # the round

    def plan(self, tactic: Tactic) -> Plan | None:
        plans: Iterator[Plan] = getattr(self, f"_{tactic}")()
        return next(plans, None)

    def _open(self) -> Iterator[Plan]:
        return (Plan("open", self._least_asked[0], exhibit=exhibit) for exhibit in self.case.exhibits)

    def _press(self) -> Iterator[Plan]:
        for claim in sorted(self.case.ledger.latest, key=lambda claim: -self._promise(claim, self._target(claim))):
            to = self._target(claim)
            yield Plan("press", to, claim) if to == claim.by else Plan("confront", to, claim, other=claim.by)

    def _clash(self) -> Iterator[Plan]:
        for found in self.case.ledger.contradictions:
            if found.round >= self.fresh_since and not self._thrown_out(found.against):
                to, accuser = found.account.by, found.against.by
                yield Plan("clash", to, found.against, found.account, other=None if accuser == to else accuser)

    def _callback(self) -> Iterator[Plan]:
        threads = [item.claim for item in self.case.ledger.threads if item.claim.details[0] == item.detail]
        for lead in self._own("callback"):
            yield from (replace(lead, beside=claim) for claim in threads if claim.by == lead.to)
        if not self.case.ledger.latest:
            older = threads or list(reversed(self.case.ledger.claims))[len(self.case.rounds) % 3 :]
            yield from (Plan("callback", claim.by, beside=claim) for claim in older)

    def _draw(self) -> Iterator[Plan]:
        for name in filter(self._is_quiet, self._least_asked):
            for lead in self._press():
                if lead.to == name:
                    yield lead
                elif lead.heard:
                    yield Plan("draw", name, lead.heard, other=lead.heard.by)

    def _wedge(self) -> Iterator[Plan]:
        for lead in self._own("wedge"):
            yield from (replace(lead, other=friend) for friend in bonded_to(lead.to, self.case.bonds))

    def _deal(self) -> Iterator[Plan]:
        for lead in self._own("deal"):
            # Whoever their dice trust least, unless the case still lacks someone.
            others = shuffled(self.case.others(lead.to), *self.case.key)
            yield replace(
                lead, other=max(others, key=lambda name: (name in self.case.unaccused, self._gap(lead.to, name)))
            )

    def _corner(self) -> Iterator[Plan]:
        if self.progress >= _CLOSING_IN and len(self.case.rounds) % 3:
            for other in shuffled(self.case.unaccused, *self.case.key):
                yield from (replace(lead, other=other) for lead in self._own("corner") if lead.to != other)

    def _cite(self) -> Iterator[Plan]:
        for lead in self._own("cite", or_nothing=True):
            if lead.to not in self.case.cited and (fact := cards.file_card(self.case, lead.to)):
                yield replace(lead, fact=fact)

    def _force(self) -> Iterator[Plan]:
        for lead in self._own("force", or_nothing=True):
            named = lead.heard.gist.named if lead.heard else ()
            # The reroll may break a bond.
            for other in (
                *bonded_to(lead.to, self.case.bonds),
                *named,
                *shuffled(self.case.others(lead.to), *self.case.key),
            ):
                if lead.to not in self.case.recalled and not any(f"know {other}?" in q for q in self.case.questions):
                    yield replace(lead, other=other)

    def _exhibit(self, tactic: Tactic = "exhibit") -> Iterator[Plan]:
        exhibits = self.case.exhibits
        for exhibit in exhibits[round(self.progress * (len(exhibits) - 1)) :]:
            if not self.case.ledger.has_shown(exhibit):
                yield from (replace(lead, exhibit=exhibit) for lead in self._own(tactic, or_nothing=True))

    def _close(self) -> Iterator[Plan]:
        return self._exhibit("close")

    def _rebuff(self) -> Iterator[Plan]:
        return (Plan("rebuff", said.by) for said in reversed(self.case.answers) if gives_orders(said.text))

    def _fog(self) -> Iterator[Plan]:
        yield Plan("fog", self._least_asked[0])

    def _own(self, tactic: Tactic, or_nothing: bool = False) -> Iterator[Plan]:
        """Each Suspect with their own line of the round, the most promising first."""
        for claim in sorted(self.case.ledger.latest, key=lambda claim: -self._promise(claim, claim.by)):
            yield Plan(tactic, claim.by, claim)
        if or_nothing:
            for name in self._least_asked:
                said = [claim for claim in self.case.ledger.claims if claim.by == name]
                yield Plan(tactic, name, said[-1] if said else None)

    def _promise(self, claim: Claim, to: str) -> int:
        punchline = claim.punchline * (8 if follows_punchline(self.case) else -4)
        unfair = self._least_asked.index(to) + 3 * (to == self.case.rounds[-1].to)
        return claim.gist.richness + punchline - unfair - 12 * self._thrown_out(claim)

    def _thrown_out(self, claim: Claim) -> bool:
        """When the table asks for another question, it wants another subject."""
        return any(claim.gist.words & set(keywords(question)) for question in self.case.withdrawn[-2:])

    @staticmethod
    def _target(claim: Claim) -> str:
        return claim.accuses or claim.by

    @cached_property
    def _least_asked(self) -> list[str]:
        asked = [exchange.to for exchange in self.case.rounds]
        return sorted(shuffled(self.case.suspects, *self.case.key), key=asked.count)

    def _is_quiet(self, name: str) -> bool:
        """Long passed over, or offering far less than the others."""
        rounds = self.case.rounds
        if len(rounds) < 2 or name in (exchange.to for exchange in rounds[-2:]):
            return False
        recent = [claim for claim in self.case.ledger.claims if claim.round > len(rounds) - 3]
        offered = sum(claim.gist.richness for claim in recent if claim.by == name)
        passed_over = len(rounds) >= 4 and name not in (exchange.to for exchange in rounds[-4:])
        return passed_over or 6 * offered < sum(claim.gist.richness for claim in recent)

    def _gap(self, name: str, other: str) -> int:
        dice = self.case.dice
        return abs(dice[name][other] - dice[other][name]) if name in dice and other in dice else 0
