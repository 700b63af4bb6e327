"""The rules and the keys."""

from importlib.resources import files

from textual.app import ComposeResult
from textual.widgets import Markdown

from tui.screens.page import Page, scrolling_page


class HelpScreen(Page[None]):
    def __init__(self, page: str) -> None:
        super().__init__()
        self._page = page

    def compose(self) -> ComposeResult:
        with scrolling_page("How to play", "↑ ↓ scroll · Esc closes", can_focus=True):
            yield Markdown(files("tui").joinpath(self._page).read_text(encoding="utf-8"))
