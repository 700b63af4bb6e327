"""Progress so far, and the drills to choose from."""

from functools import partial

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from companion.problems import Problem
from companion.threes.practice.drill import next_drill
from companion.threes.practice.history import read_results
from engine.text.plain import plain
from prompts.practice import drills
from tui.screens.page import ReportPage
from tui.threes.practice.chart import chart


class ProgressScreen(ReportPage):
    def __init__(self) -> None:
        try:
            history = read_results()
            self._rows = chart(history)
        except Problem as problem:
            history, self._rows = [], [plain(str(problem))]
        weakest = next_drill(history)
        choices = [
            (f"{drill.title:18}{drill.blurb}{' (next for you)' * (skill == weakest)}", partial(self._start, skill))
            for skill, drill in sorted(drills().drills.items(), key=lambda pair: pair[0] != weakest)
        ]
        super().__init__("Drills and progress", choices)

    def body(self) -> ComposeResult:
        yield Static(Content("\n".join(self._rows)))

    def _start(self, skill: str) -> None:
        self.app.call_later(self.app.run_action, f"drill({skill!r})")
