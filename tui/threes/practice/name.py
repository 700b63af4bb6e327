"""Asks someone who has not played alone before what they are called."""

from textual.app import ComposeResult
from textual.widgets import Input, Static

from engine.refusal import Refusal
from engine.terms import MAX_NAME, check_names
from engine.text.plain import one_line
from tui.screens.page import FormPage, scrolling_page
from tui.widgets.rows import row


class NameScreen(FormPage[str]):
    def compose(self) -> ComposeResult:
        with scrolling_page("Name, for the record?", "Enter goes on · Esc"):
            yield row(
                "Your name", Input(placeholder="what the others will call you", max_length=MAX_NAME, compact=True)
            )
            yield Static(id="problems")

    def on_input_submitted(self, event: Input.Submitted) -> None:
        try:
            check_names([name := one_line(event.value)])
        except Refusal as refusal:
            self.complain(str(refusal))
        else:
            self.dismiss(name)
