"""Steps through a saved game, a line at a time."""

from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Static

from companion.problems import Problem
from companion.saves.library import Replay
from companion.saves.saved_game import SavedGame
from tui.play.screens import screens_for
from tui.widgets.key_bar import KeyBar
from tui.widgets.transcript import Transcript

_SECONDS_A_LINE = 2.5


class ReplayScreen(Screen[SavedGame[Any, Any] | None]):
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
        yield Horizontal(Static(id="round"), id="bar")
        yield Horizontal(Transcript(), id="room")
        yield KeyBar()

    def on_mount(self) -> None:
        self.set_interval(_SECONDS_A_LINE, lambda: self.call_later(self.action_step, 1) if self._playing else None)
        self.call_later(self.action_step, 0)

    async def action_play(self) -> None:
        self._playing = not self._playing
        await self.action_step(int(self._playing))

    async def action_step(self, by: int) -> None:
        self._step = max(0, min(self._replay.last, self._step + by))
        self._playing &= self._step < self._replay.last
        where = f"Line {self._step} of {self._replay.last}{', playing' * self._playing}"
        self.query_one("#round", Static).update(Content.assemble(("REPLAY  ", "bold $primary"), where))
        replay, room = self._replay, self.query_one("#room")
        told, side = screens_for(replay.kind.key).replay(replay.header, replay.at(self._step))
        async with room.batch():
            await room.remove_children(room.children[1:])
            await room.mount(side)
        self.query_one(Transcript).show(told)

    def action_branch(self) -> None:
        try:
            self.dismiss(self._replay.branch(self._step))
        except Problem as problem:
            self.notify(str(problem), severity="error", markup=False)
