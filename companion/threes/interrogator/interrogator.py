"""The AI Interrogator: the director plans, writers and a model offer lines, and the referee still decides."""

import asyncio
import math
import time
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from companion.judge.combined import CombinedJudge, choose_judge
from companion.judge.encoder import ScorerBroken
from companion.judge.local import LocalJudge
from companion.judge.score import JudgedLine
from companion.judge.taste import Taste
from companion.llm.fault import MAX_REQUESTS, ModelFault, TurnBudget
from companion.llm.manager import ModelManager
from companion.story.jobs import MAX_WAIT
from companion.threes.interrogator import verdicts
from companion.threes.interrogator.director import time_to_arrest
from companion.threes.interrogator.plan import Question
from companion.threes.interrogator.remarks import remark
from companion.threes.interrogator.report import written_report
from companion.threes.interrogator.selection import best_question
from companion.threes.interrogator.vetting import names_crime
from companion.threes.story.case import Case
from companion.threes.story.trail import notes_for
from engine.threes.moves import Arrest, Ask, Report, Verdict
from engine.threes.terms import JudgeName
from engine.threes.view import View

if TYPE_CHECKING:
    from companion.llm.client import Client
    from companion.threes.interrogator.preparation import Preparation

_VERDICT_SHARE = 0.4  # of the turn's time
_VERDICT_REQUESTS = 2
_EARLY_REQUESTS = 4  # of the turn's six
_EARLY_SECONDS = 600


class Interrogator:
    """With no model, the deck plays. A turn's time and requests cover its preparation, verdict and question."""

    def __init__(self, models: ModelManager | None = None, *, interactive: bool = False) -> None:
        """People at a table wait for each question, and leave time between their answers."""
        self.taste = Taste()
        self._models = models
        self._interactive = interactive
        self._preparation: Preparation | None = None
        self._working: asyncio.Task[None] | None = None
        self._early: TurnBudget | None = None  # this round's
        self._verdict_used = (0, 0.0)  # requests and seconds

    @property
    def judges_with_model(self) -> bool:
        """Whether a verdict takes a model's time."""
        return self._judge != "local"

    async def prepare(self, case: Case) -> None:
        """Does what the answers so far allow. The work goes on if the caller stops waiting."""
        if not (self._client and case.rounds):
            return
        preparation = self._prepared(self._client)
        costs_nothing = preparation.client.lightweight and preparation.client.local
        early = self._early = self._early or TurnBudget(_EARLY_SECONDS, _EARLY_REQUESTS * (2 if costs_nothing else 1))

        async def work() -> None:
            with suppress(ModelFault):  # one that lasts is reported when the question is due
                await preparation.client.identify(early.renewed())
                await preparation.jobs.work(lambda: preparation.meanwhile(case), early)

        if self._working:
            self._working.cancel()
        self._working = asyncio.create_task(work())
        await asyncio.wait([self._working])

    def stop_preparing(self) -> None:
        if self._working:
            self._working.cancel()
        if self._preparation:
            self._preparation.jobs.cancel()

    async def move(self, view: View, case: Case) -> tuple[Ask | Verdict | Arrest, str | None]:
        """Its move when a question or a verdict is awaited, with a notice if the model failed."""
        if view.awaiting == "verdict":
            try:
                return (await self.verdict(case)).model_copy(update={"after": view.head}), None
            except ScorerBroken as problem:
                unjudged = Verdict(laughed=False, source="deck", after=view.head)
                return unjudged, f"{problem} The laughs are yours to give (Ctrl+L)."
        if time_to_arrest(view, case):
            text, used = remark("arrest", self._informed(case))
            return Arrest(text=text, source="deck", after=view.head, built_from=used), None
        asked, known = await self.question(case), self._informed(case)
        notes = notes_for(known, case, asked.plan.evidence, asked.answers)
        ask = Ask(to=asked.plan.to, text=asked.text, source=asked.source, built_from=asked.built_from, notes=notes)
        return ask.model_copy(update={"after": view.head}), asked.notice

    async def question(self, case: Case) -> Question:
        (requests, seconds), self._verdict_used = self._verdict_used, (0, 0.0)
        early, self._early = self._early, None
        spent = max(0, _EARLY_REQUESTS - early.requests) if early else 0
        budget = TurnBudget(self._timeout, max(1, MAX_REQUESTS - requests - spent)).renewed(less=seconds)
        cause = None
        if self._working:
            self._working.cancel()
        if self._models and (fault := (await self._models.ask(partial(self._finish, case), budget)).fault):
            # A server's error may quote the prompt.
            leaks = fault.quotes_server and names_crime(str(fault), case)
            cause = "The server gave an error." if leaks else str(fault)
        case = self._informed(case)
        asked = best_question(case, self._preparation.drafts(case) if self._preparation else ())
        if self._preparation:
            self._preparation.forget_drafts()
        return replace(asked, cause=cause) if asked.source == "deck" else asked

    async def verdict(self, case: Case) -> Verdict:
        case = self._informed(case)
        busy = bool(self._preparation and self._preparation.client.local and self._preparation.jobs.busy)
        local = LocalJudge(self.taste)
        client = self._client
        if not client or not self.judges_with_model or busy:
            return verdicts.verdict(case, await verdicts.marked(local, case, self.taste))
        from companion.judge.rubric import RubricJudge
        from companion.threes.interrogator.drafting import marks

        budget, began = TurnBudget(self._timeout * _VERDICT_SHARE, _VERDICT_REQUESTS), time.monotonic()
        reply = ""

        async def ask(_: JudgedLine) -> str:
            nonlocal reply
            reply = await marks(client, case, budget)
            return reply

        # The question that follows reports a fault that lasts.
        mark = await verdicts.marked(CombinedJudge(self._judge, local, RubricJudge(ask)), case, self.taste)
        self._verdict_used = _VERDICT_REQUESTS - budget.requests, time.monotonic() - began
        return verdicts.verdict(case, mark, reply)

    async def report(self, view: View, case: Case) -> Report:
        self.stop_preparing()
        case = self._informed(case)
        if self._models and self._client and not self._client.lightweight:
            from companion.threes.interrogator.drafting import report

            if text := (await self._models.ask(lambda client, budget: report(client, view, case, budget))).value:
                return Report(text=text, source="model")
        return Report(text=written_report(view, case), source="deck")

    @property
    def _client(self) -> "Client | None":
        return self._models.client if self._models else None

    @property
    def _judge(self) -> JudgeName:
        return choose_judge(self._models.settings, self._client) if self._models else "local"

    @property
    def _timeout(self) -> float:
        return self._models.settings.timeout if self._models else math.inf

    def _prepared(self, client: "Client") -> "Preparation":
        from companion.threes.interrogator.preparation import Preparation

        if not (self._preparation and self._preparation.client is client):
            self.stop_preparing()
            self._preparation = Preparation(client)
        return self._preparation

    def _informed(self, case: Case) -> Case:
        return self._preparation.informed(case) if self._preparation else case

    async def _finish(self, case: Case, client: "Client", budget: TurnBudget) -> None:
        """The work that the next question waits for. Raises ModelFault."""
        preparation = self._prepared(client)
        await client.probe(budget)
        # A strong model that is asked for one question can make up its evidence as it goes.
        if (self._interactive and not case.rounds) or (preparation.reads_only and not self._interactive):
            await preparation.jobs.work(lambda: preparation.set_up(case), budget)
        has_a_line = (preparation.reads_only and self._interactive) or bool(preparation.spare(case))
        with suppress(TimeoutError, *[ModelFault] * bool(preparation.spare(case))):
            async with asyncio.timeout(MAX_WAIT if has_a_line else None):
                await preparation.jobs.work(lambda: preparation.before_asking(case, hurried=self._interactive), budget)
