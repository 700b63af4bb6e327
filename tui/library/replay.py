"""Steps through a saved game, a line at a time."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Footer, Static

from companion.leather.narration import RunNarrator
from companion.leather.saved import SavedRun
from companion.problems import Problem
from companion.saves.library import Replay
from companion.story.prose import Paragraph
from companion.threes.narration import Narrator
from companion.threes.saved import SavedThrees
from engine.leather.run import Run
from engine.threes.game import Game
from engine.terms import Role
from engine.threes.view import view
from tui.leather.sheets import tally
from tui.threes.side_panel import SidePanel
from tui.widgets.transcript import Transcript

_SECONDS_A_LINE = 2.5


class ReplayScreen(Screen[SavedThrees | SavedRun | None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,enter", "step(1)", "Next"),
        Binding("left", "step(-1)", "Back"),
        Binding("space", "play", "Play or pause"),
        Binding("b", "branch", "Branch from here"),
        Binding("escape", "dismiss", "Close"),
        Binding("pagedown", "step(10)", show=False),
        Binding("pageup", "step(-10)", show=False),
        Binding("end", f"step({10**9})", show=False),
        Binding("home", f"step({-(10**9)})", show=False),
    ]

    def __init__(self, replay: Replay) -> None:
        super().__init__()
        self._replay, self._step, self._playing = replay, min(1, replay.last), False

    def compose(self) -> ComposeResult:
        game = self._replay.at(self._step)
        yield Horizontal(Static(id="round"), id="bar")
        with Horizontal(id="room"):
            yield Transcript()
            yield (
                SidePanel(view(game, Role.TABLE))
                if isinstance(game, Game)
                else VerticalScroll(Static(id="tally"), id="side", can_focus=False)
            )
        yield Footer(compact=True)

    def on_mount(self) -> None:
        self.set_interval(_SECONDS_A_LINE, lambda: self.action_step(1) if self._playing else None)
        self.call_later(self.action_step, 0)

    def action_play(self) -> None:
        self._playing = not self._playing
        self.action_step(int(self._playing))

    def action_step(self, by: int) -> None:
        self._step = max(0, min(self._replay.last, self._step + by))
        self._playing &= self._step < self._replay.last
        where = f"Line {self._step} of {self._replay.last}{', playing' * self._playing}"
        self.query_one("#round", Static).update(Content.assemble(("REPLAY  ", "bold $primary"), where))
        game = self._replay.at(self._step)
        if isinstance(game, Run):
            self.query_one("#tally", Static).update(tally(game.view().board, None))
            self.query_one(Transcript).show(RunNarrator(game.view(), tips=False).paragraphs())
        elif isinstance(game, Game):
            seen, wall = view(game, Role.TABLE), self.query_one(SidePanel)
            wall.show(seen)
            wall.triangle.show(seen, None)
            crime = [Paragraph((("The Crime: ", "bold $error"), (seen.crime, "")))] if seen.crime else []
            self.query_one(Transcript).show([*Narrator(seen, self._replay.header, tips=False).paragraphs(), *crime])

    def action_branch(self) -> None:
        try:
            self.dismiss(self._replay.branch(self._step))
        except Problem as problem:
            self.notify(str(problem), severity="error", markup=False)
