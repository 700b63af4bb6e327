"""The AI Interrogator: the director plans, a model or the deck speaks, and the referee still decides."""

import asyncio
import math
import time
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from companion.judge.encoder import ScorerBroken
from companion.judge.local import LocalJudge
from companion.judge.panel import Panel, chosen
from companion.judge.taste import Taste
from companion.models.fault import MAX_REQUESTS, Allowance, ModelFault
from companion.models.voice import Voice
from companion.threes.interrogator import cards, verdicts
from companion.threes.interrogator.director import direct, time_to_arrest
from companion.threes.interrogator.framing import written_question
from companion.threes.interrogator.plan import Plan
from companion.threes.interrogator.preparation import PATIENCE, Preparation
from companion.threes.interrogator.report import written_report
from companion.threes.interrogator.vetting import addressee, names_crime
from companion.threes.story.case import Case
from engine.threes.moves import Arrest, Ask, Report, Verdict
from engine.threes.terms import Ending, JudgeName
from engine.threes.view import View
from prompts.load import Tactic

if TYPE_CHECKING:
    from companion.models.client import Client

_VERDICT_SHARE = 0.4  # of the turn's time
_VERDICT_REQUESTS = 2


@dataclass(frozen=True)
class Question:
    to: str
    text: str
    source: Literal["model", "deck"]
    tactic: Tactic
    cause: str | None = None  # why the model did not speak
    built_from: tuple[int, ...] = ()

    @property
    def notice(self) -> str | None:
        return self.cause and f"{self.cause} This question is from the written deck."


class Interrogator:
    """With no voice, the deck plays. A turn's time and requests cover its preparation, verdict and question."""

    def __init__(self, voice: Voice | None = None) -> None:
        self.taste = Taste()
        self._voice = voice
        self._preparation: Preparation | None = None
        self._verdict_used = (0, 0.0)  # requests and seconds

    @property
    def deliberates(self) -> bool:
        """Whether a verdict takes a model's time."""
        return self._judge != "local"

    async def prepare(self, case: Case) -> None:
        if self._client and case.rounds:
            self._preparation = self._prepared(case) or Preparation(self._client, case, self._timeout)
            await self._preparation.advance(case)

    def stop_preparing(self) -> None:
        if self._preparation:
            self._preparation.cancel()
        self._preparation = None

    async def move(self, view: View, case: Case) -> tuple[Ask | Verdict | Arrest, str | None]:
        """Its move when a question or a verdict is awaited, with a notice if the model failed."""
        if view.awaiting == "verdict":
            try:
                return (await self.verdict(case)).model_copy(update={"after": view.head}), None
            except ScorerBroken as problem:
                unjudged = Verdict(laughed=False, source="deck", after=view.head)
                return unjudged, f"{problem} Flip the verdict (Ctrl+L) to give a laugh."
        if time_to_arrest(view, case):
            text = cards.remark("arrest", case)
            used = case.entries_of(claim for claim in case.ledger.claims if claim.is_used_in(text))
            return Arrest(text=text, source="deck", after=view.head, built_from=used), None
        asked = await self.question(case)
        ask = Ask(to=asked.to, text=asked.text, source=asked.source, after=view.head, built_from=asked.built_from)
        return ask, asked.notice

    async def question(self, case: Case) -> Question:
        (requests, seconds), self._verdict_used = self._verdict_used, (0, 0.0)
        allowance = Allowance(self._timeout, MAX_REQUESTS - requests).renewed(less=seconds)
        plan, cause = direct(case), None
        if self._voice:
            await self._voice.ready(allowance)
        if self._client:
            try:
                plan, text = await self._from_model(self._client, case, plan, allowance)
                to = addressee(text, case.suspects) or plan.to
                return Question(to, text, "model", plan.tactic, built_from=case.entries_of(plan.claims))
            except ModelFault as fault:
                # A server's error may quote the prompt.
                leaks = fault.quotes_server and names_crime(str(fault), case)
                cause = "The server gave an error." if leaks else str(fault)
            finally:
                self.stop_preparing()
        text = written_question(case, plan)
        used = case.entries_of(claim for claim in plan.claims if claim.is_used_in(text))
        return Question(plan.to, text, "deck", plan.tactic, cause, used)

    async def verdict(self, case: Case) -> Verdict:
        if preparation := self._prepared(case):
            preparation.keep_only(case, direct(case))
        swamped = bool(preparation and preparation.slow and preparation.busy)
        local = LocalJudge(self.taste)
        if not self._client or not self.deliberates or swamped:
            return verdicts.verdict(case, await verdicts.marked(local, case, self.taste))
        from companion.threes.interrogator.voicing.marking import Marking

        allowance, began = Allowance(self._timeout * _VERDICT_SHARE, _VERDICT_REQUESTS), time.monotonic()
        marking = Marking(self._client, case, allowance)
        # The question that follows reports a fault that lasts.
        mark = await verdicts.marked(Panel(self._judge, local, marking.judge), case, self.taste)
        self._verdict_used = _VERDICT_REQUESTS - allowance.requests, time.monotonic() - began
        return verdicts.verdict(case, mark, marking.reply)

    async def report(self, case: Case, ending: Ending) -> Report:
        self.stop_preparing()
        if self._client and not self._client.small:
            from companion.threes.interrogator.voicing.reporting import report

            allowance = Allowance(self._timeout)
            with suppress(ModelFault):
                async with allowance.timed():
                    return Report(text=await report(self._client, case, ending, allowance), source="model")
        return Report(text=written_report(case, ending), source="deck")

    @property
    def _client(self) -> "Client | None":
        return self._voice.client if self._voice else None

    @property
    def _judge(self) -> JudgeName:
        return chosen(self._voice.settings, self._client) if self._voice else "local"

    @property
    def _timeout(self) -> float:
        return self._voice.settings.timeout if self._voice else math.inf

    def _prepared(self, case: Case) -> Preparation | None:
        if self._preparation and not self._preparation.is_for(self._client, case):
            self.stop_preparing()
        return self._preparation

    async def _from_model(self, client: "Client", case: Case, plan: Plan, allowance: Allowance) -> tuple[Plan, str]:
        preparation, spare = self._prepared(case), None
        if preparation:
            if draft := preparation.keep_only(case, plan):
                async with allowance.timed():
                    await asyncio.wait([draft.task])
                if line := draft.ready(case):
                    return draft.plan, line
            spare = preparation.spare(case)
            allowance.requests -= preparation.spent
        try:
            async with allowance.timed(PATIENCE if spare else math.inf):
                return plan, await self._voiced(client, case, plan, allowance)
        except ModelFault:
            if spare is None:
                raise
            return spare

    async def _voiced(self, client: "Client", case: Case, plan: Plan, allowance: Allowance) -> str:
        from companion.threes.interrogator import voicing

        assert self._voice
        return await self._voice.through(client, lambda each: voicing.question(each, case, plan, allowance))
