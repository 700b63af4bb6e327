"""The first screen. It is drawn, menu and all, before anything slow is imported."""

from collections.abc import Callable
from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from engine.text.plain import plain
from tui.screens.palette import Commands
from tui.screens.type_ahead import TypeAheadScreen
from tui.widgets.box import PendingBox
from tui.widgets.key_bar import KeyBar
from tui.widgets.menu import Menu

if TYPE_CHECKING:
    from tui.screens.page import Choice

_BESIDE_THE_MENU = 14  # rows
_LOGO = "▀▀█▀▀ █   █ █▀▀▀▄ █▀▀▀▀ █▀▀▀▀ ▄▀▀▀▀\n  █   █▄▄▄█ █▄▄▄▀ █▄▄▄  █▄▄▄  ▀▄▄▄▖\n  █   █   █ █  ▀▄ █▄▄▄▄ █▄▄▄▄ ▄▄▄▄▀"
_LAMP = "│\n▄▄█▄▄\n▄███████▄\n╱    ▀    ╲"


class TitleScreen(TypeAheadScreen[None]):
    COMMANDS: ClassVar = {Commands}

    def __init__(self, offer: Callable[[], tuple[list["Choice"], str]]) -> None:
        """`offer` gives the choices, and any trouble to show under them."""
        super().__init__()
        self.box = PendingBox()
        self._offer = offer
        self._choices: list[Choice] = []

    def compose(self) -> ComposeResult:
        with VerticalScroll(id="title", can_focus=False):
            yield Static(_LAMP, id="lamp")
            yield Static(_LOGO, id="logo")
            yield Static("Three Suspects. One Interrogator. You definitely did it.", id="tagline")
            yield Menu()
            yield Static(id="problems")
        yield KeyBar()

    def on_screen_resume(self) -> None:
        self._choices, trouble = self._offer()
        self.query_one(Menu).offer(label for label, _ in self._choices)
        self.query_one("#lamp").display = len(self._choices) + _BESIDE_THE_MENU <= self.app.size.height
        self.complain(trouble)
        self.show_kept()

    def on_option_list_option_selected(self, event: Menu.OptionSelected) -> None:
        self._choices[event.option_index][1]()

    def complain(self, text: str) -> None:
        self.query_one("#problems", Static).update(Content(plain(text)))
