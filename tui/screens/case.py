"""The file and every implication, in full."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from engine.threes.view import View
from tui.play import evidence
from tui.screens.sheet import Sheet


class CaseScreen(Sheet[None]):
    def __init__(self, view: View) -> None:
        super().__init__()
        self._view = view

    def compose(self) -> ComposeResult:
        with VerticalScroll(classes="page") as page:
            page.border_title, page.border_subtitle = "The case so far", "Esc closes"
            yield Static(Content("\n\n").join([evidence.file(self._view), evidence.charge_sheet(self._view)]))
