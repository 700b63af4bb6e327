"""The Crime, at last."""

import re

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from engine.threes.events import Asked
from engine.threes.refusal import listed
from engine.threes.view import View
from prompts.load import crime_called
from tui.play.narration import outcome
from tui.screens.sheet import Sheet
from tui.widgets.menu import Menu


class RevealScreen(Sheet[bool]):
    """Dismissed with True for another game, False for the title, and None to go back to the room."""

    def __init__(self, view: View) -> None:
        super().__init__()
        self._view = view

    def compose(self) -> ComposeResult:
        view = self._view
        headline, meaning = outcome(view)
        crime = crime_called(view.crime or "")
        asked = " ".join(beat.event.text for beat in view.story if isinstance(beat.event, Asked))
        with VerticalScroll(classes="page", can_focus=False) as page:
            page.border_title = "The Crime"
            yield Static(Content(crime.text), id="crime")
            if shown := [re.sub("^an? ", "the ", exhibit) for exhibit in crime.exhibits if exhibit in asked]:
                yield Static(Content.styled(f"Which explains {listed(shown, 'and')}.\n", "italic"), classes="centred")
            yield Static(Content.assemble((f"{headline}\n", "bold $error"), f"{meaning}\n"), classes="centred")
            yield Menu(["Another game", "Back to the room (PgUp scrolls the transcript)", "Back to the title"])

    def on_mount(self) -> None:
        self.query_one(Menu).highlighted = 1  # a second Enter must not sweep the ending away

    def on_option_list_option_selected(self, event: Menu.OptionSelected) -> None:
        self.dismiss((True, None, False)[event.option_index])
