"""Walks the table through steps until they make a move, and holds on to a refusal."""

from collections.abc import Callable

from companion.problems import Problem
from companion.table.table import Table
from engine.threes.moves import Play, Strike
from engine.threes.refusal import Refusal
from tui.play import turns
from tui.play.drafting import Draft
from tui.play.steps import Outcome, Step, Write


class Conversation:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.view = table.view()
        self.draft = Draft(self.view)
        self.detour: list[Step] = []  # steps taken since the awaited one
        self.complaint: str | None = None
        self.overrulable: Play | Strike | None = None

    @property
    def step(self) -> Step:
        return self.detour[-1] if self.detour else turns.awaited(self.table, self.draft)

    def follow(self, outcome: Outcome) -> bool:
        """Takes the next step or makes the move. True if that used up the typed text."""
        self.drop_complaint()
        if outcome is None:
            self.detour.clear()
        elif isinstance(outcome, Step):
            self.detour.append(outcome)
        elif self.attempt(lambda: self.table.play(outcome), outcome):
            return bool(getattr(outcome, "text", None))
        return False

    def attempt(self, change: Callable[[], object], move: Play | Strike | None = None) -> bool:
        try:
            change()
        except Refusal as refusal:
            self.complaint = refusal.reason
            self.overrulable = move if refusal.overrulable else None
            while self.detour and not isinstance(self.detour[-1], Write):
                self.detour.pop()  # back to the words, so that they can be mended
            return False
        except Problem as problem:
            self.complaint = str(problem)
            return False
        finally:
            self._catch_up()
        return True

    def drop_complaint(self) -> None:
        self.complaint = self.overrulable = None

    def _catch_up(self) -> None:
        before, now = self.view, self.table.view()
        if now.head == before.head:
            return
        self.view = now
        if (now.round, now.awaiting, now.up) == (before.round, before.awaiting, before.up):
            self.draft.view = now  # covering dice or striking a line leaves the turn as it was
        else:
            self.draft = Draft(now)
        self.detour.clear()
        self.drop_complaint()
