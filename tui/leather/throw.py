"""The throw, on screen: two sights to stop, a die that rolls, and a stack that may come down."""

import math
import time
from collections.abc import Callable
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static

from companion.leather.narration import CIRCLES, badge, sum_of
from companion.story.prose import counted
from engine.leather.events import Thrown
from engine.leather.state import Board
from engine.leather.target import RADII, likely_spot, sight
from engine.leather.terms import Aim
from tui.leather import drawing
from tui.screens.page import Page

_ROLLING, _TOPPLING, _LINGERING = 1.0, 0.6, 1.0  # seconds


class ThrowScreen(Page[None]):
    """Given `throw`, it takes a person's aim. Given `thrown`, it shows one that the seed has made."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("space,enter", "press", "Throw")]
    opens_unasked = True

    def __init__(
        self,
        board: Board,
        throw: Callable[[Aim], Thrown | None] | None = None,
        thrown: Thrown | None = None,
        *,
        lingers: bool = True,
    ) -> None:
        """`board` is as it stood before the throw. One that `lingers` waits for a key."""
        super().__init__()
        self._board, self._throw, self._thrown = board, throw, thrown
        self._lingers = lingers
        self._across: float | None = None
        self._sight = 0.0  # as last drawn, which is what the player is timing
        self._opened = self._since = time.monotonic()

    def compose(self) -> ComposeResult:
        board = self._board
        with Horizontal(classes="page") as page:
            stake = counted(board.team[str(board.actor)].pips, "Pip")
            page.border_title = Content(f"{board.actor} throws for {stake} · {CIRCLES[board.circle]}")
            yield Static(id="target")
            yield Vertical(Static(id="stack"), Static(id="call"))

    def on_mount(self) -> None:
        self._draw()
        self.set_interval(1 / 30, self._draw)

    def on_click(self) -> None:
        self.action_press()

    def action_press(self) -> None:
        if self._thrown and self._elapsed < self._takes:
            self._since -= self._takes
        elif self._thrown or not self._throw:
            self._close()
        elif self._across is None:
            self._across, self._since = self._sight, time.monotonic()
        elif thrown := self._throw(Aim(x=self._across, y=self._sight)):
            self._thrown, self._since = thrown, time.monotonic()
        else:
            self._close()  # the desk says why
        self._draw()

    @property
    def _elapsed(self) -> float:
        return time.monotonic() - self._since

    @property
    def _takes(self) -> float:
        if self.app.animation_level == "none":
            return 0
        return _ROLLING + _TOPPLING * bool(self._thrown and self._thrown.landing.fallen)

    def _close(self) -> None:
        if self.is_active:
            self.dismiss()

    def _draw(self) -> None:
        if self._thrown is None:
            self._draw_sights()
            return
        self._draw_roll(self._thrown)
        if not self._lingers and self._elapsed > self._takes + _LINGERING:
            self._close()

    def _draw_sights(self) -> None:
        board, self._sight = self._board, sight(self._elapsed, self._board.heat)
        across, along = (self._sight, None) if self._across is None else (self._across, self._sight)
        lead = "Space stops the aim." if along is None else "Space throws."
        advice = "\nStay inside the ring, and off the middle: the Heat stands there. The die rolls up from below."
        self._put(
            drawing.target(board.circle, board.heat, across, along, ()),
            drawing.stack(board.heat, time.monotonic() - self._opened),
            Content.assemble((lead, "bold $primary"), (advice, "$faint")),
        )

    def _draw_roll(self, thrown: Thrown) -> None:
        board, landing = self._board, thrown.landing
        spot = landing.spot or likely_spot(landing.outcome, board.circle, board.heat, thrown.by, thrown.number)
        over = self._elapsed >= self._takes
        done = 1 if over else 1 - (1 - min(1, self._elapsed / _ROLLING)) ** 3  # it slows as it goes
        y = -1 + (spot.y + 1) * done
        trail = [(spot.x, y - step / 10) for step in (3, 2, 1) if y - step / 10 > -1] + [(spot.x, y)]
        down = 1 if over else max(0, (self._elapsed - _ROLLING) / _TOPPLING)
        total = f"\n{sum_of(thrown)}" if thrown.total else ""
        if landing.outcome == "miss" and math.hypot(spot.x, spot.y) < RADII[board.circle]:
            total = f" On the line!{total}"
        onward = ("\nSpace goes on." * self._lingers, "$faint")
        self._put(
            drawing.target(board.circle, board.heat, None, None, trail),
            drawing.stack(board.heat, 0 if over else time.monotonic() - self._opened, landing.fallen, down),
            Content.assemble(badge(thrown), total, onward) if over else Content(),
        )

    def _put(self, target: Content, stack: Content, call: Content) -> None:
        for name, content in (("target", target), ("stack", stack), ("call", call)):
            self.query_one(f"#{name}", Static).update(content, layout=False)
