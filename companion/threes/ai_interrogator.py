"""Seats the AI Interrogator at a saved game."""

import asyncio
from contextlib import suppress

from companion.judge.check import JudgeCheck
from companion.judge.encoder import ScorerBroken
from companion.judge.local import LocalJudge
from companion.judge.taste import Taste, load_taste
from companion.llm.manager import ModelManager
from companion.problems import Problem
from companion.threes.best_lines import BestLine, best_lines
from companion.threes.coach import first_game
from companion.threes.history import recent_lines
from companion.threes.interrogator.interrogator import Interrogator
from companion.threes.interrogator.remarks import remark
from companion.threes.interrogator.verdicts import second_thoughts
from companion.threes.lessons import Lessons
from companion.threes.saved import SavedThrees
from companion.threes.story.case import Case
from engine.terms import Role
from engine.threes.events import Reported
from engine.threes.moves import Play, Report
from engine.threes.view import View


class AiInterrogator:
    """It only proposes. With a person in the chair, it does no more than write the closing report, from the deck."""

    def __init__(self, table: SavedThrees, models: ModelManager) -> None:
        self._table = table
        self._hurried: int | None = None  # the round
        self._models = models if table.header.interrogator == "ai" and not table.header.guided else None
        self._interrogator = Interrogator(self._models, interactive=table.is_saved)
        self._history = recent_lines(table.file.path) if table.is_saved else ()
        self._check: JudgeCheck | None = None
        self._checked: object = None  # the client
        self._lessons = Lessons(table.header.created, table.view())

    def learn(self, view: View) -> str | None:
        """Takes in the table's overrules. Returns a notice if they cannot be kept."""
        try:
            self._lessons.catch_up(view)
        except Problem as problem:
            return str(problem)
        return None

    async def prepare(self, *, idle: bool = True) -> None:
        """While people type. A model's check as a judge takes only the time that is left over."""
        await self._interrogator.prepare(self._case())
        if idle and self._models and (client := self._models.client) and client is not self._checked:
            if not (self._check and self._check.client is client):
                self._check = JudgeCheck(client, self._models.settings)
            with suppress(Problem):  # a question reports a fault that lasts, and the next game tries again
                if await self._check.is_due():
                    await self._check.run()
            self._checked = client

    async def warm_up(self) -> None:
        with suppress(ScorerBroken):  # a verdict will report it
            await asyncio.to_thread(LocalJudge(_taste()[0]).warm_up)

    def leave(self) -> None:
        self._interrogator.stop_preparing()

    async def move(self, *, from_deck: bool = False) -> tuple[Play, str | None]:
        """Its proposal, and a notice if the model failed."""
        view = self._table.view(Role.INTERROGATOR)
        if self._table.header.guided and (scripted := first_game.interrogators_move(view, self._case(view))):
            return scripted, None
        # A table that would not wait for the verdict will not wait for the question either.
        from_deck = from_deck or self._hurried == view.round
        self._hurried = view.round if from_deck and view.awaiting == "verdict" else None
        if from_deck:
            self.leave()
        interrogator, trouble = Interrogator() if from_deck else self._interrogator, None
        if view.awaiting == "verdict" and self._table.is_saved:
            interrogator.taste, trouble = _taste()
        move, notice = await interrogator.move(view, self._case(view))
        return move, notice or trouble

    def reaction(self, laughed: bool) -> str:
        """To a verdict that people have given."""
        in_the_chair = self._table.header.interrogator == "ai"
        return remark("laugh" if laughed else "straight", self._case())[0] if in_the_chair else ""

    def second_thoughts(self, laughed: bool) -> str:
        return second_thoughts(self._case(), laughed)

    async def best_lines(self) -> list[BestLine]:
        with suppress(ScorerBroken):
            return await asyncio.to_thread(best_lines, self._case(), LocalJudge(_taste()[0]))
        return []

    def echo(self, view: View) -> str | None:
        """Its first words on hearing the third answer, when the verdict cannot come at once."""
        waits = view.awaiting == "shift" or (view.awaiting == "verdict" and self._interrogator.judges_with_model)
        heard_all = self._table.header.interrogator == "ai" and waits and not view.yet_to_answer
        return remark("echo", self._case())[0] or None if heard_all else None

    @property
    def filed_report(self) -> str | None:
        events = (beat.event for beat in reversed(self._table.view().story))
        return next((event.text for event in events if isinstance(event, Reported) and event.text), None)

    async def report(self) -> Report:
        view = self._table.view(Role.INTERROGATOR)
        assert view.ended
        report = await self._interrogator.report(view, self._case(view))
        return report.model_copy(update={"after": view.head})

    def _case(self, seen: View | None = None) -> Case:
        table, header = self._table, self._table.header
        seen = seen or table.view(Role.INTERROGATOR)
        return Case.seen_in(seen, header.style, table.withdrawn_questions(), header.created, self._history)


def _taste() -> tuple[Taste, str | None]:
    """Read afresh each time, since it may have been reset."""
    try:
        return load_taste(), None
    except Problem as problem:
        return Taste(), str(problem)
