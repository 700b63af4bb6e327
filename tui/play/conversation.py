"""Walks the table through steps until they make a move, and holds on to a refusal."""

from collections.abc import Callable

from companion.problems import Problem
from companion.table.table import Table
from engine.threes.events import Answered, Asked, Spoken
from engine.threes.moves import Play, Strike
from engine.threes.refusal import Refusal
from prompts.load import personas
from tui.play import turns
from tui.play.drafting import Draft
from tui.play.steps import Choose, Outcome, Step, Write


class Conversation:
    def __init__(self, table: Table, reveal: Callable[[], None]) -> None:
        self.table = table
        self.view = table.view()
        self.draft = Draft(self.view)
        self.detour: list[Step] = []  # steps taken since the awaited one
        self.complaint: str | None = None
        self.overrulable: Play | None = None
        self._closed = Choose(title="CASE CLOSED", prompt="So what did you do?", options=[("Reveal the Crime", reveal)])

    @property
    def step(self) -> Step:
        if self.detour:
            return self.detour[-1]
        if self.ai_is_up:
            return turns.thinking(self.view, self.interrogator)
        return self._closed if self.view.ended else turns.awaited(self.table, self.draft)

    @property
    def interrogator(self) -> str | None:
        """The persona's name, unless a person is in the chair."""
        header = self.table.header
        return personas()[header.persona].name if header.interrogator == "ai" else None

    @property
    def ai_is_up(self) -> bool:
        return self.table.header.interrogator == "ai" and self.view.awaiting in ("ask", "verdict")

    def allows(self, action: str) -> bool:
        view, table = self.view, self.table
        answering = view.awaiting == "answer" and not view.forced_about and not self.detour
        asking = view.awaiting == "ask" and not self.ai_is_up
        match action:
            case "correct":
                return answering
            case "recall":
                return answering and self.draft.speaker in view.may_recall
            case "another_question":
                return table.fresh_question is not None
            case "overrule":
                return self.overrulable is not None
            case "flip_verdict":
                return table.fresh_verdict is not None and not self.overrulable
            case "laugh":
                return view.awaiting == "verdict" and not self.ai_is_up
            case "roll_over" | "confess":
                return view.may_break
            case "raise_hand":
                return bool(view.may_raise_hand)
            case "cite" | "force":
                return asking
            case "arrest":
                return asking and view.may_arrest
            case "strike":
                return any(isinstance(beat.event, Spoken) and beat.event.text for beat in view.story)
            case "secrets":
                return not view.ended
            case "reveal":
                return bool(view.ended)
        return True

    def follow(self, outcome: Outcome) -> bool:
        """Takes the next step or makes the move. True if that used up the typed text."""
        self.drop_complaint()
        if outcome is None:
            self._close_menus()
        elif isinstance(outcome, Step):
            self.detour.append(outcome)
        elif isinstance(outcome, Strike):
            self.attempt(lambda: self.table.strike(outcome.entry))
        elif self.attempt(lambda: self.table.play(outcome), outcome):
            return bool(getattr(outcome, "text", None))
        return False

    def undo(self) -> str:
        """Returns the words that were taken back, so that they can be mended."""
        story = self.view.story
        if not self.attempt(self.table.undo):
            return ""
        standing = {beat.entry for beat in self.view.story}
        undone = next((beat.event for beat in story if beat.entry not in standing), None)
        if isinstance(undone, Answered | Asked):
            self.draft.chosen = undone.by if isinstance(undone, Answered) else undone.to
        return undone.text if isinstance(undone, Spoken) else ""

    def attempt(self, change: Callable[[], object], move: Play | None = None) -> bool:
        try:
            change()
        except (Refusal, Problem) as error:
            self.complaint = str(error)
            if isinstance(error, Refusal):
                self.overrulable = move if error.overrulable else None
                self._close_menus()
            return False
        self._catch_up()
        return True

    def drop_complaint(self) -> None:
        self.complaint = self.overrulable = None

    def _close_menus(self) -> None:
        """Goes back to whatever was being written."""
        while self.detour and not isinstance(self.detour[-1], Write):
            self.detour.pop()

    def _catch_up(self) -> None:
        before, now = self.view, self.table.view()
        if now.head == before.head:
            return
        self.view = now
        if (now.round, now.awaiting, now.up) == (before.round, before.awaiting, before.up):
            self.draft.view = now  # covering dice or striking a line leaves the turn as it was
            self._close_menus()
        else:
            self.draft = Draft(now)
            self.detour.clear()
        self.drop_complaint()
