"""The file and every implication in full, and the story so far."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from companion.threes.header import Header
from companion.threes.narration import introductions
from engine.threes.view import View
from tui.screens.page import Page
from tui.threes import evidence


class CaseScreen(Page[None]):
    def __init__(self, view: View, header: Header, story: list[tuple[str, str]]) -> None:
        super().__init__()
        self._header = header
        self._view, self._story = view, story

    def compose(self) -> ComposeResult:
        with VerticalScroll(classes="page") as page:
            page.border_title, page.border_subtitle = "The case so far", "Esc closes"
            view = self._view
            cast = Content("\n").join(Content.assemble(*each.parts) for each in introductions(view, self._header))
            parts = (
                cast,
                evidence.story(self._story),
                evidence.record(view),
                evidence.file(view),
                evidence.charge_sheet(view),
            )
            yield Static(Content("\n\n").join(part for part in parts if part))
