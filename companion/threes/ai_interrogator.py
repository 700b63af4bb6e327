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
from engine.threes.events import Confessed, Testified
from engine.threes.moves import Play, Remark, Report, Verdict
from engine.threes.terms import Crowd
from engine.threes.view import View
from prompts.load import Remark as RemarkKind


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

    def laugh(self, crowd: Crowd | None) -> Verdict:
        """With the room."""
        text, sources = remark("laugh", self._case())
        return Verdict(laughed=True, crowd=crowd, text=text, built_from=sources)

    def greeting(self) -> Remark:
        """For people whom it has questioned before."""
        last = self._table.header.previously
        named = {"thing": last.thing, "who": next(iter(last.jailed), "")} if last else {}
        return Remark(text=remark("again", self._case(), **{name: each for name, each in named.items() if each})[0])

    def on_hearing(self, told: Testified | Confessed) -> Remark:
        view, confessed = self._table.view(), isinstance(told, Confessed)
        allies = (view.sided.by, view.sided.ally) if view.sided else ()
        other = told.accomplice if isinstance(told, Confessed) else view.others(*allies)[0]
        kind: RemarkKind = "too_close" if told.closeness != "cold" else "confession" if confessed else "testimony"
        text, sources = remark(kind, self._case(), who=told.by, other=other)
        return Remark(text=text, built_from=sources)

    def second_thoughts(self, laughed: bool) -> str:
        return second_thoughts(self._case(), laughed) if self._table.header.interrogator == "ai" else ""

    async def best_lines(self) -> list[BestLine]:
        with suppress(ScorerBroken):
            return await asyncio.to_thread(best_lines, self._case(), LocalJudge(_taste()[0]))
        return []

    def echo(self, view: View) -> str | None:
        """Its first words on hearing the third answer, when the verdict cannot come at once."""
        waits = view.awaiting == "shift" or (view.awaiting == "verdict" and self._interrogator.judges_with_model)
        heard_all = self._table.header.interrogator == "ai" and waits and not view.yet_to_answer
        return remark("echo", self._case())[0] or None if heard_all else None

    async def report(self) -> Report:
        view = self._table.view(Role.INTERROGATOR)
        return await self._interrogator.report(view, self._case(view))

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
