"""What the director wants from the Interrogator's next turn."""

from dataclasses import dataclass

from companion.story.claims import Claim
from prompts.load import FileCard, Tactic


@dataclass(frozen=True)
class Plan:
    tactic: Tactic
    to: str
    heard: Claim | None = None  # what to build on
    beside: Claim | None = None  # the older thread of a callback, or the account that `heard` undoes
    other: str | None = None
    exhibit: str | None = None
    fact: FileCard | None = None  # for a model that cannot invent one

    @property
    def claims(self) -> list[Claim]:
        return [claim for claim in (self.heard, self.beside) if claim]

    @property
    def blanks(self) -> dict[str, str]:
        """The words that a card or a prompt may use."""
        filled = {"other": self.other, "exhibit": self.exhibit, **detail_blanks(self.heard, self.to)}
        if self.heard:
            filled |= {"quote": self.heard.quote, "claim": self.heard.turned if self.heard.by == self.to else None}
        if self.beside:
            fresh = (detail.called(self.to) for detail in self.beside.details)
            earlier = next((thing for thing in fresh if thing != filled.get("thing")), None)
            filled |= {"earlier": earlier, "earlier_quote": self.beside.quote, "earlier_claim": self.beside.turned}
        return {blank: value for blank, value in filled.items() if value}


def detail_blanks(claim: Claim | None, to: str) -> dict[str, str]:
    if claim is None or not claim.details:
        return {}
    best = claim.details[0]
    return {"thing": best.called(to), best.kind: best.called(to)}
