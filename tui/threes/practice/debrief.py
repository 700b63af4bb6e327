"""The coach's debrief, for each person who played a Suspect."""

from collections.abc import Iterator, Sequence
from functools import partial

from textual import work
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from companion.llm.fault import TurnBudget
from companion.story.prose import suspect_colour
from companion.threes.coach.debrief import Basis, Debrief, debrief
from companion.threes.coach.ways_in import WeakLine, ways_in, weakest_line
from companion.threes.session import ThreesSession
from engine.text.plain import one_line, plain
from prompts.practice import drills
from tui.screens.page import Choice, ReportPage

_BASES: dict[Basis, str] = {"counted": "counted", "read": "the coach's reading", "opinion": "the laugh model's opinion"}
_KEY = "Counted notes are exact. The coach's readings can be wrong, and it keeps quiet where it is unsure."
_MODEL_SECONDS = 60
_QUOTE_CHARS, _REMINDER_CHARS = 200, 48


class DebriefScreen(ReportPage):
    def __init__(self, session: ThreesSession, choices: Sequence[Choice]) -> None:
        super().__init__("The coach's debrief", choices)
        self._session, self._view = session, session.view
        self._ways_in = {who: Static(classes="note") for who in self._view.people}

    def body(self) -> ComposeResult:
        for who, shown in self._ways_in.items():
            if len(self._view.people) > 1:
                yield Static(Content.styled(who.upper(), f"bold {suspect_colour(who, self._view.suspects)}"))
            shown.display = False
            first, *rest = _notes(debrief(self._view, who))
            yield from (first, shown, *rest)
        yield Static(Content.styled(_KEY, "italic $faint"))

    def on_mount(self) -> None:
        self._ask_the_model()

    @work
    async def _ask_the_model(self) -> None:
        models, style = self._session.models, self._session.table.header.style
        for who, shown in self._ways_in.items() if models.client else ():
            if weak := weakest_line(self._view, who):
                shown.display = True
                shown.update(_another_way(weak, ["The model is thinking…"]))
                found = await models.ask(partial(ways_in, weak, style), TurnBudget(_MODEL_SECONDS))
                trouble = str(found.fault or "The model had nothing better.")
                shown.update(_another_way(weak, [f"Or: “{line}”" for line in found.value or ()] or [trouble]))
                self.call_after_refresh(self.offer_scrolling)


def _another_way(weak: WeakLine, rows: list[str]) -> Content:
    said = (
        f"In round {weak.line.round} you said “{_clipped(weak.line.text, set())}” The offer left unused: “{weak.offer}”"
    )
    heading = Content.assemble(("Another way in", "bold $primary"), (" (the model's ideas) ", "$faint"), plain(said))
    return Content("\n").join([heading, *(Content.styled(f"  {plain(row)}", "italic") for row in rows)])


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
