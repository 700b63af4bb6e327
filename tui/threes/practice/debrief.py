"""The coach's debrief, for each person who played a Suspect."""

from collections.abc import Iterator, Sequence

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from companion.story.prose import suspect_colour
from companion.threes.coach.debrief import Basis, Debrief, debrief
from engine.text.plain import one_line
from engine.threes.view import View
from prompts.practice import drills
from tui.screens.page import Choice, ReportPage

_BASES: dict[Basis, str] = {"counted": "counted", "read": "read by rule", "opinion": "the laugh model's opinion"}
_KEY = "Counted notes are exact. Those read by rule go by your words alone, and miss what you only imply."
_QUOTE_CHARS, _REMINDER_CHARS = 200, 48


class DebriefScreen(ReportPage):
    def __init__(self, view: View, choices: Sequence[Choice]) -> None:
        super().__init__("The coach's debrief", choices)
        self._view = view

    def body(self) -> ComposeResult:
        for who in self._view.people:
            if len(self._view.people) > 1:
                yield Static(Content.styled(who.upper(), f"bold {suspect_colour(who, self._view.suspects)}"))
            yield from _notes(debrief(self._view, who))
        yield Static(Content.styled(_KEY, "italic $faint"))


def _notes(found: Debrief) -> Iterator[Static]:
    if not found.notes:
        yield Static("There are no answers on record to go on.", classes="note")
        return
    tip = drills().drills[found.try_next].in_a_game
    yield Static(Content.assemble(("Try next: ", "bold $success"), (tip, "bold")), classes="note")
    quoted: set[str] = set()
    for note in found.notes:
        basis = f" ({_BASES[note.basis]}) ", "$faint"
        yield Static(Content.assemble((note.heading, "bold $primary"), basis, note.finding))
        quotes = [
            Content.assemble(
                (f"{label}, round {line.round}: ", "$faint"), (f"“{_clipped(line.text, quoted)}”", "italic")
            )
            for label, line in note.quotes
        ]
        yield Static(Content("\n").join(quotes), classes="quotes" if quotes else "")


def _clipped(text: str, quoted: set[str]) -> str:
    """The second time, its opening is enough."""
    length = _REMINDER_CHARS if text in quoted else _QUOTE_CHARS
    quoted.add(text)
    return Content(one_line(text)).truncate(length, ellipsis=True).plain
