"""Offers a model for the first game."""

from textual.app import ComposeResult
from textual.widgets import Static

from companion.config.catalogue import BOTH_SIZES, STANDARD
from companion.config.embedded_model import NONE, WITHDRAWN, standard
from companion.config.providers import OPENAI
from tui.screens.page import Page, scrolling_page
from tui.widgets.menu import Menu


class OfferScreen(Page[dict[str, str]]):
    """Dismissed with the keys of config.toml that record the choice."""

    opens_unasked = True

    def __init__(self, *, openai: bool, again: bool) -> None:
        super().__init__()
        model = standard()
        self._before = f"{WITHDRAWN} " * again
        self._after = f"\n{BOTH_SIZES}\n" * (not model.installed)
        self._choices: dict[str, dict[str, str]] = {
            f"Standard, {model.status}\n     {model.name}: follows your story; needs about 4 GB of memory": {
                "embedded": STANDARD.key
            },
            "No download\n     Play from the written deck": {"embedded": NONE},
        }
        if openai:
            label = "OpenAI, with the key in OPENAI_API_KEY\n     Sends what you type to OpenAI, which charges for it"
            self._choices[label] = {"base_url": OPENAI.base_url}

    def compose(self) -> ComposeResult:
        with scrolling_page("Give the Interrogator a brain?", "Esc: not this time"):
            yield Static(
                f"{self._before}A language model reads your answers, so that the questions can use more of what you "
                "make up. One that you download runs on this computer, and nothing that you type leaves it. You can "
                "play at once: the written deck carries on alone until the download from huggingface.co is done. For "
                f"other models, Ollama and other services, see Settings.\n{self._after}"
            )
            yield Menu(list(self._choices))

    def on_option_list_option_selected(self, event: Menu.OptionSelected) -> None:
        self.dismiss(list(self._choices.values())[event.option_index])
