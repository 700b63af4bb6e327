"""The chase: shows a run, and takes the keyboard's moves."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.widgets import Footer, Static

from companion.files import home
from companion.leather.bridge import interrogate
from companion.leather.narration import CIRCLES, RunNarrator, leg_name
from companion.leather.printable import write_target
from companion.leather.session import RunSession
from companion.problems import Problem
from companion.speech.dictation import Dictation
from companion.story.prose import Paragraph
from companion.threes.history import read_history
from companion.threes.saved import SavedThrees
from engine.leather.events import Thrown
from engine.leather.moves import Throw
from engine.leather.terms import Aim
from engine.refusal import Refusal
from tui.leather import sheets
from tui.leather.talk import RunTalk
from tui.leather.throw import ThrowScreen
from tui.play.palette import RunMoves
from tui.play.screen import GameScreen
from tui.widgets.model_status import ModelStatus
from tui.widgets.transcript import Transcript

_ANGLES = (
    "Be {flaw} about it, at the worst moment.",
    "Bring up what {against} did to you.",
    "Pick up something that a friend mentioned, and misuse it.",
    "What have you got in your pockets? Be exact.",
    "How could {talent} help here, or nearly help?",
)


class RunScreen(GameScreen[RunTalk]):
    HELP_PAGE = "leather/help.md"
    COMMANDS: ClassVar = {RunMoves}
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("f3", "frame", "Frame and house rules"),
        Binding("ctrl+g,f5", "hint", "Hint", priority=True),
    ]

    def __init__(self, session: RunSession, dictation: Dictation, bring_in: Callable[[SavedThrees], object]) -> None:
        super().__init__(RunTalk(session, partial(self.call_later, self.run_action)), dictation)
        self.session, self.table = session, session.table
        self.host_called = session.view.board.frame.adversary
        self._bring_in = bring_in
        self._throwing = False
        self._hints = 0
        self._whose = next(iter(session.view.people), session.view.board.names[0])  # the sheet on the wall
        session.held = lambda: bool(self.talk.detour) or self._throwing or not self.is_active

    def compose(self) -> ComposeResult:
        with Horizontal(id="bar"):
            yield Static(id="round")
            yield ModelStatus(self.session.models, "Lines")
        with Horizontal(id="room"):
            yield Transcript()
            yield VerticalScroll(Static(id="goal"), Static(id="tally"), Static(id="sheet"), id="side", can_focus=False)
        yield self.panel
        yield Footer(compact=True)

    def _told(self) -> Sequence[Paragraph]:
        return RunNarrator(self.talk.view).paragraphs(self.session.speaking)

    def _show_the_game(self) -> None:
        board, up = self.talk.view.board, self.talk.step.who
        judged = board.actor if board.awaiting == "award" and not self.session.ai_is_up else None
        self._whose = judged or (up if up and up in self.talk.view.people else self._whose)
        self.query_one("#round", Static).update(
            Content.assemble(("HELL FOR LEATHER  ", "bold $primary"), CIRCLES[board.circle])
        )
        self.query_one("#goal", Static).update(
            Content.assemble((f"{leg_name(board.leg)}. ", "$faint"), (board.frame.goal(board.leg), "bold"))
        )
        self.query_one("#tally", Static).update(sheets.tally(board, up))
        self.query_one("#sheet", Static).update(sheets.character(board, self._whose))
        self.panel.coach(None)

    def _stage_changed(self) -> None:
        news = [entry.events[0] for entry in self.table.since(self._heard)]
        watched = self.is_active and not self._throwing and self.app.animation_level != "none"
        if watched and news and isinstance(thrown := news[-1], Thrown) and not thrown.real:
            self._open(ThrowScreen(self.talk.view.board, thrown=thrown))
        super()._stage_changed()

    def _open(self, screen: ThrowScreen) -> None:
        def closed(result: None) -> None:
            self._throwing = False
            self._show()

        self._throwing = True
        self.app.push_screen(screen, closed)

    def action_aim(self) -> None:
        def throw(aim: Aim) -> Thrown | None:
            self._follow(Throw(by=str(board.actor), aim=aim, after=head))
            return self.talk.view.board.thrown if self.table.head > head else None

        board, head = self.talk.view.board, self.table.head
        if not self._throwing:
            self._open(ThrowScreen(board, throw))

    def action_pass_along(self) -> None:
        self.talk.pass_along()
        self._follow(None)

    def action_hint(self) -> None:
        sheet = self.talk.view.board.team[self._whose].sheet
        self.panel.coach(_ANGLES[self._hints % len(_ANGLES)].format(**sheet.model_dump()))
        self._hints += 1

    def action_frame(self) -> None:
        self.app.push_screen(sheets.FrameScreen(self.talk.view.board))

    def action_print_target(self) -> None:
        path = home.saves_folder().with_name("target.html")
        try:
            write_target(path)
            self.note(f"Open {path} in a browser, and print it at full size.")
        except Problem as problem:
            self.note(str(problem))

    def action_interrogate(self, seats: Sequence[int]) -> None:
        history, three = read_history(), [self.talk.names[seat] for seat in seats]
        usual = history.carried_over(self.session.models.settings)
        try:
            table = interrogate(self.talk.view, self.table.header, three, usual, history.last_rules, history.crimes)
        except (Refusal, Problem) as problem:
            self.action_explain(str(problem))
        else:
            self.dismiss(False)
            self.app.call_later(self._bring_in, table)

    def action_again(self) -> None:
        self.dismiss(True)
