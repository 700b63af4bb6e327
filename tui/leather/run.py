"""The chase: the tokens beside the transcript, the throw, and the way on into Threes."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from companion.files import home
from companion.leather.bridge import interrogate, may_slip_away
from companion.leather.narration import CIRCLES, leg_name
from companion.leather.printable import write_target
from companion.leather.session import RunSession
from companion.problems import Problem
from companion.speech.dictation import Dictation
from companion.threes.history import read_history
from engine.leather.events import Thrown
from engine.leather.terms import Aim
from engine.refusal import Refusal
from tui.leather import sheets
from tui.leather.throw import ThrowScreen
from tui.play.screen import GameScreen
from tui.play.steps import Aiming, Choose, Next, Step
from tui.screens.palette import Command
from tui.widgets.key_bar import KeyBar
from tui.widgets.model_status import ModelStatus
from tui.widgets.transcript import Transcript

_ANGLES = (
    "Be {flaw} about it, at the worst moment.",
    "Bring up what {against} did to you.",
    "Pick up something that a friend mentioned, and misuse it.",
    "What have you got in your pockets? Be exact.",
    "How could {talent} help here, or nearly help?",
)


class RunScreen(GameScreen):
    HELP_PAGE = "leather/help.md"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+l", "take('award')", "Award a Pip", priority=True),
        Binding("f3", "frame", "Frame and house rules"),
        Binding("ctrl+g,f5", "hint", "Hint", priority=True),
        Binding("f9", "app.lobby", "Phones"),
    ]
    own_commands = (
        Command("frame", "Read the Frame", "with the characters and the house rules (F3)"),
        Command("print_target", "Print the Target", "for real dice"),
    )

    def __init__(self, session: RunSession, dictation: Dictation) -> None:
        super().__init__(session, dictation)
        self.session, self.table = session, session.table
        self._view = session.view  # as last drawn
        self._throwing = False
        self._hints = 0
        self._whose = next(iter(session.view.people), session.names[0])  # the sheet at the side

    def compose(self) -> ComposeResult:
        with Horizontal(id="bar"):
            yield Static(id="round")
            yield ModelStatus(self.session.models, "Lines")
        with Horizontal(id="room"):
            yield Transcript()
            yield VerticalScroll(Static(id="goal"), Static(id="tally"), Static(id="sheet"), id="side", can_focus=False)
        yield self.panel
        yield KeyBar()

    @property
    def step(self) -> Step:
        if self.keyboard.detour or not self.session.over:
            return super().step
        options: list[tuple[str, Callable[[], Next]]] = [
            ("Get interrogated for it: a game of Threes", partial(self._round_up, self.session.names)),
            ("Another run", partial(self._later, self._again)),
            ("Back to the title", partial(self._later, self.action_leave)),
            ("Write the case file, to print or share", self.action_export),
        ]
        prompt = "Something else happened that night, and the police would like a word."
        return Choose(title=str(self.session.view.board.ending), prompt=prompt, options=options)

    def show(self) -> None:
        view, up = self.session.view, self.step.who
        board, self._whose = view.board, up if up and up in view.people else self._whose
        title = Content.assemble(("HELL FOR LEATHER  ", "bold $primary"), CIRCLES[board.circle])
        goal = Content.assemble((f"{leg_name(board.leg)}. ", "$faint"), (board.frame.goal(board.leg), "bold"))
        side = {"tally": sheets.tally(board, up), "sheet": sheets.character(board, self._whose)}
        for name, content in ({"round": title, "goal": goal} | side).items():
            self.query_one(f"#{name}", Static).update(content)
        self.panel.coach(None)
        super().show()
        self._pause_if_covered()

    def changed(self, notice: str | None) -> None:
        before, self._view = self._view, self.session.view
        thrown = next(iter(self.table.since(before.head)[-1:]), None)
        watched = self.is_mounted and self.is_active and not (self._throwing or self.session.skipping)
        if watched and self.app.animation_level != "none" and isinstance(thrown, Thrown) and not thrown.real:
            self._open(ThrowScreen(before.board, thrown=thrown, lingers=thrown.by in dict(self.keyboard.actions)))
        super().changed(notice)

    def follow(self, following: Next) -> None:
        def throw(aim: Aim) -> Thrown | None:
            assert isinstance(following, Aiming)
            self.follow(following.then(aim.model_dump()))
            return next((each for each in self.table.since(head) if isinstance(each, Thrown)), None)

        head = self.table.head
        if not isinstance(following, Aiming):
            super().follow(following)
        elif not self._throwing:
            self._open(ThrowScreen(self.session.view.board, throw))

    def on_screen_suspend(self) -> None:
        self._pause_if_covered()

    def on_screen_resume(self) -> None:
        self._pause_if_covered()

    def action_hint(self) -> None:
        sheet = self.session.view.board.team[self._whose].sheet
        self.panel.coach(_ANGLES[self._hints % len(_ANGLES)].format(**sheet.model_dump()))
        self._hints += 1

    def action_frame(self) -> None:
        self.app.push_screen(sheets.FrameScreen(self.session.view.board))

    def action_print_target(self) -> None:
        path = home.saves_folder().with_name("target.html")
        try:
            write_target(path)
            self.note(f"Open {path} in a browser, and print it at full size.")
        except Problem as problem:
            self.note(str(problem))

    def _pause_if_covered(self) -> None:
        """A line must not begin behind a page, but phones do not wait for the host's screen."""
        covered = (self._throwing or not self.is_active) and not self.session.room.remote
        self._session.turns.pause(covered or bool(self.keyboard.detour))

    def _open(self, screen: ThrowScreen) -> None:
        def closed(result: None) -> None:
            self._throwing = False
            self.show()

        self._throwing = True
        self._pause_if_covered()
        self.app.push_screen(screen, closed)

    def _later(self, then: Callable[[], object]) -> None:
        self.call_later(then)

    def _again(self) -> None:
        self.dismiss(True)

    def _round_up(self, names: Sequence[str]) -> Next:
        if len(names) == 3:
            self.call_later(self._interrogate, names)
            return None
        gone = may_slip_away(names, self.session.view.people)
        options = [(name, partial(self._round_up, [each for each in names if each != name])) for name in gone]
        prompt = f"There are {len(names)} of you, and the police have three chairs. Who slips away?"
        return Choose(prompt=prompt, options=options)

    def _interrogate(self, three: Sequence[str]) -> None:
        history = read_history()
        usual = history.carried_over(self.session.models.settings)
        try:
            self.dismiss(
                interrogate(self.session.view, self.table.header, three, usual, history.last_rules, history.crimes)
            )
        except (Refusal, Problem) as problem:
            self.action_explain(str(problem))
