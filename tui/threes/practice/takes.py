"""A retaken round's two takes, side by side."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Static

from companion.judge.meter import meter
from companion.story.prose import suspect_colour
from companion.threes.coach.lines import PlayerLine
from companion.threes.coach.retakes import Take
from engine.threes import events as e
from engine.threes.view import View
from tui.screens.page import Choice, ReportPage

_KEY = "The meter is the laugh model's opinion. The time is counted, and the rest is the coach's reading."
_UPTAKES = {"accepted": "✓ accepts an offer", "blocked": "✗ blocks an offer", "passed": "· passes the offers by"}


class TakesScreen(ReportPage):
    def __init__(self, view: View, takes: tuple[Take, Take], choices: Sequence[Choice]) -> None:
        super().__init__(f"Round {view.retake}, twice", choices)
        self._view, self._takes = view, takes

    def body(self) -> ComposeResult:
        first, second = self._takes
        shared = [beat for beat in first.beats if beat in second.beats]
        yield Static(Content("\n").join(self._rows(Take(shared, []))), classes="note" if shared else "")
        apart = [replace(take, beats=take.beats[len(shared) :]) for take in self._takes]
        columns = (
            Static(Content("\n").join([Content.styled(title, "bold $primary"), *self._rows(take)]))
            for title, take in zip(("FIRST TAKE", "SECOND TAKE"), apart, strict=True)
        )
        yield Horizontal(*columns, id="takes")
        yield Static(Content.styled(_KEY, "italic $faint"))

    def _rows(self, take: Take) -> Iterator[Content]:
        for beat in take.beats:
            match event := beat.event:
                case e.Asked(text=text):
                    yield Content.styled(text, "$primary")
                case e.Said(by=by, text=text):
                    words = text or "(struck)", "" if by in self._view.people else "$faint"
                    yield Content.assemble((f"{by}: ", f"bold {suspect_colour(by, self._view.suspects)}"), words)
                    yield from (row for line, score in take.lines if line.said is event for row in _marks(line, score))
                case e.Judged(laughed=laughed):
                    yield Content.styled("HA!" if laughed else "No laugh.", "bold $success" if laughed else "$faint")
                case e.Ended():
                    yield Content.styled("The game ends here.", "bold $error")


def _marks(line: PlayerLine, score: float | None) -> Iterator[Content]:
    marks = (
        score is not None and f"{meter(score)} {score:.2f}",
        line.uptake and _UPTAKES.get(line.uptake),
        f"✓ specific: {', '.join(line.specifics[:2])}" if line.specifics else "· no new detail",
        line.callback and f"✓ callback: {line.callback}",
        line.accuses and f"{'✓ something' if line.gift else '· nothing'} for {line.accuses} to use",
        line.effort.seconds is not None and f"{line.effort.seconds:.0f} s",
    )
    return (Content.styled(f"  {mark}", "$success" if mark[0] == "✓" else "") for mark in marks if mark)
