"""The rules and the keys."""

from importlib.resources import files

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Markdown

from tui.screens.page import Page


class HelpScreen(Page[None]):
    def __init__(self, page: str = "help.md") -> None:
        super().__init__()
        self._page = page

    def compose(self) -> ComposeResult:
        with VerticalScroll(classes="page") as page:
            page.border_title, page.border_subtitle = "How to play", "↑ ↓ scroll · Esc closes"
            yield Markdown(files("tui").joinpath(self._page).read_text(encoding="utf-8"))
