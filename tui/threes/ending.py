"""The pages that follow an ending or a retake, and the ways between them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from textual.screen import Screen

from companion.judge.local import LocalJudge
from companion.threes.coach.debrief import debrief
from companion.threes.coach.retakes import compared
from engine.threes.moves import KeepTake
from prompts.practice import drills
from tui.play import asides
from tui.play.conversation import Conversation
from tui.play.steps import Outcome
from tui.screens.page import Choice, ReportPage
from tui.threes.practice.debrief import DebriefScreen
from tui.threes.practice.takes import TakesScreen
from tui.threes.reveal import RevealScreen


@dataclass
class EndingPages:
    room: Screen[bool]
    talk: Conversation
    follow: Callable[[Outcome], None]

    def reveal(self) -> None:
        view, header = self.talk.view, self.talk.table.header
        choices = [self._again, ("Back to the room (PgUp scrolls the transcript)", _nothing), self._leave]
        if view.people:
            choices.insert(0 if header.characters else len(choices), ("The coach's debrief", self._later(self.debrief)))
        choices.append(("Write the case file, to print or share", self._later(partial(self.room.run_action, "export"))))
        self._open(RevealScreen(view, header, self._report, self.talk.session.interrogator.honours, choices))

    def debrief(self) -> None:
        view = self.talk.view
        choices = [self._again, ("Back to the Crime", self._later(self.reveal)), self._leave]
        if len(view.people) == 1:
            skill = debrief(view, view.people[0]).try_next
            drill = partial(self.room.app.run_action, f"drill({skill!r})")
            choices.insert(0, (f"A two-minute drill on that: {drills().drills[skill].title}", self._later(drill)))
        if self.talk.allows("retake"):
            choices.insert(0, ("Retake a round", self._later(partial(self.follow, asides.retake(view)))))
        self._open(DebriefScreen(view, choices))

    def compare(self) -> None:
        view = self.talk.view
        takes = compared(view, LocalJudge())
        choices: list[Choice] = [
            ("Keep the first take, and all that followed it", partial(self.follow, KeepTake(take="first"))),
            ("Keep the second take, and play on from there", partial(self.follow, KeepTake(take="second"))),
        ]
        self._open(TakesScreen(view, takes, [(label, self._later(then)) for label, then in choices]))

    @property
    def _again(self) -> Choice:
        return "Another game", self._later(partial(self._dismiss, again=True))

    @property
    def _leave(self) -> Choice:
        return "Back to the title", self._later(partial(self._dismiss, again=False))

    def _open(self, page: ReportPage) -> None:
        if self.room.is_active:  # or a quick second Enter would open it twice
            self.room.app.push_screen(page, self._hush)

    def _hush(self, result: None) -> None:
        self.talk.session.speaker.skip()

    def _dismiss(self, again: bool) -> None:
        self.room.dismiss(again)

    def _later(self, then: Callable[[], object]) -> Callable[[], object]:
        """Once the page has closed."""
        return partial(self.room.call_later, then)

    async def _report(self) -> str:
        session = self.talk.session
        report = await session.report()
        if session.table.header.interrogator == "ai":
            session.speaker.say(session.table.header.style.sounds_like, report)
        return report


def _nothing() -> None:
    return None
