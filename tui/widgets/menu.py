"""A short list, chosen from with a number, or with the arrows and Enter."""

from collections.abc import Iterable

from textual import events
from textual.content import Content
from textual.widgets import OptionList

from engine.text.plain import plain


class Menu(OptionList):
    def __init__(self, labels: Iterable[str] = ()) -> None:
        super().__init__()
        self.offer(labels)

    def offer(self, labels: Iterable[str]) -> None:
        self.set_options(
            Content.assemble((f"{number}  " if number < 10 else "   ", "bold"), plain(label))
            for number, label in enumerate(labels, 1)
        )
        self.highlighted = 0 if self.option_count else None

    def on_key(self, event: events.Key) -> None:
        if event.key in tuple("123456789")[: self.option_count]:
            event.stop()
            self.highlighted = int(event.key) - 1
            self.action_select()
