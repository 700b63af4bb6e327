"""Gets on with the next question while the players are still typing."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

from companion.models.fault import Allowance, ModelFault
from companion.threes.interrogator.director import direct
from companion.threes.interrogator.plan import Plan
from companion.threes.interrogator.tactics import follows_punchline
from companion.threes.interrogator.vetting import objection
from companion.threes.story.case import Case

if TYPE_CHECKING:
    from companion.models.client import Client

_REQUESTS = 3  # of the turn's six
PATIENCE = 5.0  # seconds that a better question is worth, when there is a spare


@dataclass(frozen=True)
class Draft:
    case: Case
    plan: Plan
    task: asyncio.Task[str | None]

    def still_fits(self, case: Case) -> bool:
        """Whether all that it was written from still stands: a line may have been undone or struck since."""
        before = self.case.answers
        return case.rounds[:-1] == self.case.rounds[:-1] and case.answers[: len(before)] == before

    def ready(self, case: Case) -> str | None:
        line = self.task.result() if self.task.done() and not self.task.cancelled() else None
        return line if line and self.still_fits(case) and objection(line, case, self.plan.to) is None else None


class Preparation:
    """One round's."""

    def __init__(self, client: "Client", case: Case, timeout: float) -> None:
        self.client = client
        self._asked = case.questions
        self._allowance = Allowance(timeout, _REQUESTS)
        self._drafts: list[Draft] = []
        self._began = self._ended = 0.0  # the latest draft's
        self._warming: asyncio.Task[None] | None = None

    @property
    def spent(self) -> int:
        return _REQUESTS - self._allowance.requests

    @property
    def slow(self) -> bool:
        """Whether this model cannot write a question in the time that a table will wait for one."""
        return bool(self._drafts) and (time.monotonic() if self.busy else self._ended) - self._began > PATIENCE

    @property
    def busy(self) -> bool:
        return any(not draft.task.done() for draft in self._drafts)

    def is_for(self, client: "Client | None", case: Case) -> bool:
        return client is self.client and case.questions == self._asked

    async def advance(self, case: Case) -> None:
        """Does what the answers so far allow. The work goes on if the caller stops waiting."""
        if len(case.answers) < 2:
            self._warming = self._warming or asyncio.create_task(self._warm(case))
        # A spare question is not worth paying for.
        elif self.client.free or len(case.answers) > 2 or not follows_punchline(case):
            plan = direct(case)
            if self.keep_only(case, plan) is None:
                self._began = time.monotonic()
                self._drafts.append(Draft(case, plan, asyncio.create_task(self._draft(case, plan))))
        if tasks := self._tasks:
            await asyncio.wait(tasks)

    def keep_only(self, case: Case, plan: Plan) -> Draft | None:
        """The draft for this plan, or a slow model's for any. Work on the others stops, which frees the server."""
        kept, slow = None, self.slow
        for draft in self._drafts:
            if (slow or draft.plan == plan) and draft.still_fits(case) and not draft.task.cancelling():
                kept = draft
            else:
                draft.task.cancel()
        return kept

    def spare(self, case: Case) -> tuple[Plan, str] | None:
        """The latest finished question that could still be asked."""
        return next(((draft.plan, line) for draft in reversed(self._drafts) if (line := draft.ready(case))), None)

    def cancel(self) -> None:
        for task in self._tasks:
            task.cancel()

    @property
    def _tasks(self) -> list[asyncio.Task[None] | asyncio.Task[str | None]]:
        return [*([self._warming] if self._warming else []), *(draft.task for draft in self._drafts)]

    async def _warm(self, case: Case) -> None:
        from companion.threes.interrogator.voicing import briefed

        with suppress(ModelFault):
            async with self._allowance.renewed().timed():
                await self.client.survey(self._allowance)
                if self.client.local and self.client.free and not self.client.small:
                    await briefed.ask(self.client, case, "", self._allowance, max_tokens=1)  # fills the server's cache

    async def _draft(self, case: Case, plan: Plan) -> str | None:
        from companion.threes.interrogator import voicing

        try:
            async with self._allowance.renewed().timed():
                return await voicing.question(self.client, case, plan, self._allowance)
        except ModelFault:
            return None  # one that lasts is reported when the question is due
        finally:
            self._ended = time.monotonic()
