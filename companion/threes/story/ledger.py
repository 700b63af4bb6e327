"""The case ledger: who and what has come up, who claimed it, what conflicts, and what nobody has asked about yet."""

from dataclasses import dataclass
from functools import cached_property

from companion.story.claims import Claim, read_claim
from companion.story.details import Detail, DetailKind
from companion.story.taboo import Taboo
from companion.threes.story.contradictions import Contradiction, contradictions
from companion.threes.story.rounds import Exchange

REMEMBERED = 24  # rounds: more than a long game, and a bound on the work in an endless one


@dataclass
class LedgerItem:
    """A person, object, place or time, and the claim that brought it in."""

    detail: Detail
    claim: Claim
    mentions: int = 1


@dataclass(frozen=True)
class Ledger:
    rounds: list[Exchange]
    suspects: tuple[str, ...]
    taboo: Taboo

    @cached_property
    def claims(self) -> list[Claim]:
        read = (
            read_claim(said.by, said.text, said.accuses, number, seat >= 2, self.suspects, self.taboo)
            for number, exchange in list(enumerate(self.rounds, 1))[-REMEMBERED:]
            for seat, said in enumerate(exchange.answers[:3])
        )
        return [claim for claim in read if claim]

    @cached_property
    def latest(self) -> list[Claim]:
        return [claim for claim in self.claims if claim.round == len(self.rounds)]

    @cached_property
    def items(self) -> list[LedgerItem]:
        found: dict[str, LedgerItem] = {}
        for claim in self.claims:
            times = (detail for each in claim.sentences for detail in each.details if detail.kind == "time")
            for detail in (*claim.details, *times):
                item = found.setdefault(
                    detail.phrase if detail.kind == "time" else detail.head, LedgerItem(detail, claim)
                )
                item.mentions += item.claim is not claim
        return list(found.values())

    def best(self, *kinds: DetailKind) -> list[LedgerItem]:
        """The ones that the table made most of come first."""

        def fame(item: LedgerItem) -> int:
            lead = item.claim.details[:1] == [item.detail]
            return 2 * min(item.mentions, 4) + 2 * lead + item.claim.punchline + 2 * self.got_a_laugh(item.claim)

        return sorted((item for item in reversed(self.items) if item.detail.kind in kinds), key=fame, reverse=True)

    @cached_property
    def contradictions(self) -> list[Contradiction]:
        """Newest first, one for each account."""
        found = {each.account: each for each in contradictions(self.claims)}
        return sorted(found.values(), key=lambda each: -each.round)

    @property
    def facts(self) -> list[tuple[str | None, str]]:
        return [(exchange.to, exchange.fact) for exchange in self.rounds if exchange.fact]

    def got_a_laugh(self, claim: Claim) -> bool:
        return claim.punchline and self.rounds[claim.round - 1].laughed
