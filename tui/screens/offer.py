"""Offers to download a model."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Static

from companion.models.catalogue import SMALL, STANDARD
from companion.settings import Embedded
from tui.screens.sheet import Sheet
from tui.widgets.menu import Menu

_CHOICES: tuple[Embedded, ...] = ("standard", "small", "none")


class OfferScreen(Sheet[Embedded]):
    def compose(self) -> ComposeResult:
        with VerticalScroll(classes="page", can_focus=False) as page:
            page.border_title, page.border_subtitle = "Give the Interrogator a brain?", "Esc: not this time"
            yield Static(
                "A language model makes up questions from your answers. It runs on this computer, and nothing that "
                "you type leaves it. You can play at once: a written deck asks the questions until the download "
                "from huggingface.co is done. For OpenAI, Ollama and the like, see Settings.\n"
            )
            yield Menu(
                [
                    f"Standard, {STANDARD.status}\n     {STANDARD.name}: wittier; needs about 4 GB of memory",
                    f"Small, {SMALL.status}\n     {SMALL.name}: quick on any laptop; odder questions",
                    "No download\n     Play from the written deck",
                ]
            )

    def on_option_list_option_selected(self, event: Menu.OptionSelected) -> None:
        self.dismiss(_CHOICES[event.option_index])
