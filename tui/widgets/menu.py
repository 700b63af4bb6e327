"""A short list, chosen from with a number, or with the arrows and Enter."""

from collections.abc import Iterable

from textual.content import Content
from textual.widgets import OptionList

from engine.text.plain import plain


class Menu(OptionList):
    def __init__(self, labels: Iterable[str] = ()) -> None:
        super().__init__()
        self._choosing = False
        self.offer(labels)

    def offer(self, labels: Iterable[str]) -> None:
        self.labels = [plain(label) for label in labels]
        self._pointed = 0
        self.set_options(self._row(index) for index in range(len(self.labels)))
        self.highlighted = 0 if self.labels else None

    def on_option_list_option_highlighted(self) -> None:
        # A pointer, since a highlight alone is lost where there is no colour.
        before, self._pointed = self._pointed, self.highlighted or 0
        for index in {before, self._pointed} if self.labels else ():
            self.replace_option_prompt_at_index(index, self._row(index))

    def action_select(self) -> None:
        # A doubled key would choose from this list again, after its screen had moved on to the next.
        if not self._choosing and self.highlighted is not None:
            self._choosing = True
            super().action_select()

    def on_option_list_option_selected(self) -> None:
        self.call_after_refresh(setattr, self, "_choosing", False)

    def point_at(self, key: str) -> bool:
        """False unless the key is the number of an option."""
        numbered = key in tuple("123456789")[: self.option_count]
        if numbered:
            self.highlighted = int(key) - 1
        return numbered

    def _row(self, index: int) -> Content:
        pointer = "▶" if index == self._pointed else " "
        return Content.assemble((f"{pointer} {index + 1 if index < 9 else ' '}  ", "bold"), self.labels[index])
