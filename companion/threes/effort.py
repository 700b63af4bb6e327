"""Counts the time and the refusals that a line takes, for the coach."""

import time
from collections import defaultdict

from engine.refusal import Rule
from engine.threes.terms import Effort
from engine.threes.view import View

_AWAY_SECONDS = 300  # nobody thinks for this long
_MAX_SLIPS = 20


class EffortMeter:
    def __init__(self) -> None:
        self._turn: object = None
        self._began = time.monotonic()
        self._slips: dict[str, list[Rule]] = defaultdict(list)
        self.hints = 0  # given this turn

    def follow(self, view: View) -> None:
        """Covering dice or striking a line leaves the turn as it was."""
        if (turn := (view.round, view.awaiting, view.up, view.retake)) != self._turn:
            self._turn, self._began = turn, time.monotonic()
            self._slips.clear()
            self.hints = 0

    def refused(self, by: str, rule: Rule) -> None:
        self._slips[by].append(rule)

    def of(self, by: str, *, overruled: bool) -> Effort:
        """A refusal that the table has overruled was the referee's slip."""
        seconds, slips = round(time.monotonic() - self._began, 1), self._slips[by][: -1 if overruled else None]
        return Effort(
            seconds=seconds if seconds < _AWAY_SECONDS else None,
            slips=tuple(slips[-_MAX_SLIPS:]),
            hinted=self.hints > 0,
        )
