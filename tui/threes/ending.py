"""The pages that follow an ending or a retake, and the ways between them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from companion.judge.local import LocalJudge
from companion.problems import Problem
from companion.threes.coach.debrief import debrief
from companion.threes.coach.retakes import compared
from companion.threes.history import read_history
from companion.threes.practice.solo import solo_table
from companion.threes.session import ThreesSession
from companion.threes.setup import again
from prompts.practice import drills
from tui.play.screen import GameScreen
from tui.play.steps import Choose
from tui.screens.page import Choice, ReportPage
from tui.threes.practice.debrief import DebriefScreen
from tui.threes.practice.takes import TakesScreen
from tui.threes.reveal import RevealScreen


@dataclass
class EndingPages:
    room: GameScreen
    session: ThreesSession

    def reveal(self) -> None:
        view, header = self.session.view, self.session.table.header
        choices = [self._again, ("Back to the room (PgUp scrolls the transcript)", lambda: None), self._leave]
        if view.people:
            choices.insert(0 if header.characters else len(choices), ("The coach's debrief", self._later(self.debrief)))
        choices.append(("Write the case file, to print or share", self._later(self.room.action_export)))
        if self.room.keyboard.offers("regrade"):
            choices.append(("Overrule a guess", self._later(partial(self.room.action_take, "regrade"))))
        self._open(RevealScreen(view, header, self._report, self.session.interrogator.best_lines, choices))

    def debrief(self) -> None:
        view = self.session.view
        choices = [self._again, ("Back to the Crime", self._later(self.reveal)), self._leave]
        if len(view.people) == 1:
            skill = debrief(view, view.people[0]).try_next
            drill = partial(self.room.app.run_action, f"drill({skill!r})")
            choices.insert(0, (f"A two-minute drill on that: {drills().drills[skill].title}", self._later(drill)))
        if self.room.keyboard.offers("retake"):
            choices.insert(0, ("Retake a round", self._later(partial(self.room.action_take, "retake"))))
        self._open(DebriefScreen(self.session, choices))

    def compare(self) -> None:
        view, step = self.session.view, self.room.keyboard.begin("keep_take")
        assert isinstance(step, Choose)
        choices = [(label, self._later(partial(self.room.follow, keep()))) for label, keep in step.options]
        self._open(TakesScreen(view, compared(view, LocalJudge()), choices))

    @property
    def _again(self) -> Choice:
        return "Play again", self._later(self._play_again)

    @property
    def _leave(self) -> Choice:
        return "Back to the title", self._later(self.room.action_leave)

    def _play_again(self) -> None:
        table, settings = self.session.table, self.session.models.settings
        header = table.header
        try:
            if self.session.room.hosted or header.real_dice or header.interrogator == "human":
                self.room.dismiss(True)  # there are seats, dice or a Crime to settle first
            elif header.guided:
                self.room.dismiss(solo_table(settings, read_history(), self.session.view.people[0]))
            else:
                self.room.dismiss(again(table, settings))
        except Problem as problem:
            self.room.action_explain(str(problem))

    def _open(self, page: ReportPage) -> None:
        def hush(result: None) -> None:
            self.session.speaker.skip()

        if self.room.is_active:  # or a quick second Enter would open it twice
            self.room.app.push_screen(page, hush)

    def _later(self, then: Callable[[], object]) -> Callable[[], object]:
        """Once the page has closed."""
        return partial(self.room.call_later, then)

    async def _report(self) -> str:
        report, header = await self.session.report(), self.session.table.header
        if header.interrogator == "ai":
            self.session.speaker.say(header.style.sounds_like, report)
        return report
