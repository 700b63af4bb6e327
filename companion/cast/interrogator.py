"""The AI Interrogator: the director plans, a model or the deck speaks, and the referee still decides."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from companion.cast import cards
from companion.cast.case import Case
from companion.cast.director import direct, time_to_arrest
from companion.cast.vetting import addressee, names_crime
from companion.judge.rule_of_thumb import amuses
from companion.models.fault import ModelFault, within
from companion.table.save import Length
from engine.threes.moves import Arrest, Ask, Verdict
from engine.threes.view import View

if TYPE_CHECKING:
    from companion.models.client import Client

_VERDICT_SECONDS = 12.0


@dataclass(frozen=True)
class Question:
    to: str
    text: str
    source: Literal["model", "deck"]
    notice: str | None = None  # why the model did not speak


@dataclass(frozen=True)
class Interrogator:
    client: "Client | None" = None
    timeout: float = 30
    length: Length = "standard"

    async def move(self, view: View, case: Case) -> tuple[Ask | Verdict | Arrest, str | None]:
        """Its move when a question or a verdict is awaited, with a notice if the model failed."""
        if view.awaiting == "verdict":
            return (await self.verdict(case)).model_copy(update={"after": view.head}), None
        if time_to_arrest(view, case, self.length):
            return Arrest(text=cards.remark("arrest", case), source="deck", after=view.head), None
        asked = await self.question(case)
        return Ask(to=asked.to, text=asked.text, source=asked.source, after=view.head), asked.notice

    async def question(self, case: Case) -> Question:
        plan, notice = direct(case, self.length), None
        if self.client:
            from companion.cast import voicing

            try:
                async with within(self.timeout) as allowance:
                    text = await voicing.question(self.client, case, plan, allowance)
                return Question(addressee(text, case.suspects) or plan.to, text, "model")
            except ModelFault as fault:
                # A server's error may quote the prompt.
                cause = "The model's server gave an error." if names_crime(str(fault), case) else fault
                notice = f"{cause} This question is from the written deck."
        return Question(plan.to, cards.question(case, plan), "deck", notice)

    async def verdict(self, case: Case) -> Verdict:
        # A small model judges humour no better than a coin.
        if self.client and not self.client.small and case.last_answer and case.last_answer.text:
            from companion.judge.opinion import opinion

            try:
                async with within(min(self.timeout, _VERDICT_SECONDS)) as allowance:
                    laughed, words = await opinion(self.client, case, allowance)
                return Verdict(laughed=laughed, text=words or _reaction(laughed, case), source="model")
            except ModelFault:
                pass  # the question that follows reports a fault that lasts
        laughed = amuses(case)
        return Verdict(laughed=laughed, text=_reaction(laughed, case), source="deck")


def _reaction(laughed: bool, case: Case) -> str:
    return cards.remark("laugh" if laughed else "straight", case)
