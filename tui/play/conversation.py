"""What a game of Threes asks of the keyboard, and when."""

from collections.abc import Callable, Sequence

from companion.threes.coach.retakes import retake_points
from companion.threes.session import ThreesSession
from engine.log import Proposal
from engine.refusal import Refusal
from engine.threes.events import Answered, Asked
from engine.threes.moves import Answer, Ask, Play, Retake, Speech
from engine.terms import Role
from engine.threes.view import Beat, View
from tui.play import turns
from tui.play.drafting import Draft
from tui.play.keyboard import Talk
from tui.play.steps import Step, Write


class Conversation(Talk[ThreesSession]):
    def __init__(self, session: ThreesSession, act: Callable[[str], object]) -> None:
        super().__init__(session, act)
        self.table, self.view = session.table, session.view
        self.aloud = self.table.header.aloud
        self.draft = Draft(self.view, self.here)
        self.overrulable: Play | None = None

    @property
    def names(self) -> Sequence[str]:
        return self.view.suspects

    @property
    def story(self) -> Sequence[Beat]:
        return self.view.story

    @property
    def here(self) -> tuple[str, ...]:
        """The Suspects who play at this keyboard."""
        return tuple(name for name in self.view.people if name not in self.session.remote)

    @property
    def interrogator_here(self) -> bool:
        return self.table.header.interrogator == "human" and Role.INTERROGATOR not in self.session.remote

    def _awaited(self) -> Step:
        session = self.session
        if self.view.retake_done:
            return self._only("RETAKE", "That was the second take.", "Compare the two takes", "compare")
        if session.partner:
            return turns.speaking(session.partner.me)
        if session.ai_is_up:
            return turns.thinking(session, self.interrogator)
        if self.view.ended:
            return self._only("CASE CLOSED", "So what did you do?", "Reveal the Crime", "reveal")
        return turns.on_phones(session, self.here) or turns.awaited(session, self.draft, self.aloud)

    @property
    def interrogator(self) -> str | None:
        """The persona's name, unless a person is in the chair."""
        header = self.table.header
        return header.host_name if header.interrogator == "ai" else None

    def allows(self, action: str) -> bool:
        view, table, here = self.view, self.table, set(self.here)
        open_turn = not (self.session.ai_is_up or view.retake_done)
        answering = view.awaiting == "answer" and open_turn and bool(here & set(view.up))
        answering &= not (view.forced_about or self.detour)
        asking = view.awaiting == "ask" and open_turn and self.interrogator_here
        match action:
            case "correct":
                return answering and not self.aloud
            case "recall":
                return answering and self.draft.speaker in view.may_recall
            case "another_question":
                return table.fresh_question is not None
            case "overrule":
                return self.overrulable is not None
            case "flip_verdict":
                return table.fresh_verdict is not None and not self.overrulable
            case "laugh":
                return self.session.judge == "table" or (view.awaiting == "verdict" and self.interrogator_here)
            case "roll_over" | "confess":
                return view.may_break and bool(here) and not view.retake_done
            case "raise_hand":
                return bool(set(view.may_raise_hand) & here)
            case "cite" | "force":
                return asking
            case "arrest":
                return asking and view.may_arrest
            case "secrets":
                return not view.ended and bool(here or self.interrogator_here)
            case "reveal":
                return bool(view.ended) and view.retake is None
            case "debrief":
                return bool(view.ended and view.people) and view.retake is None
            case "hint":
                return isinstance(self.step, Write)
            case "retake":
                return view.retake is None and bool(retake_points(view)) and not self.session.remote
        return True

    def _play(self, move: Proposal) -> bool:
        if isinstance(move, Retake):
            self.attempt(lambda: self.table.retake(move.entry))
        elif self.attempt(lambda: self.table.play(self._timed(move)), move):
            used = isinstance(move, Speech | Ask) and bool(getattr(move, "text", None))
            self.draft.dictated &= not used
            return used
        return False

    def _timed(self, move: Proposal) -> Proposal:
        if not isinstance(move, Speech):
            return move
        effort = self.draft.effort(overruled=getattr(move, "overrule", False))
        return move.model_copy(update={"effort": effort, "spoken": self.aloud})

    def undo(self) -> str:
        line = self.table.taken_back if self.attempt(self.table.undo) else None
        if line is None or not (self.interrogator_here if isinstance(line, Asked) else line.by in self.here):
            return ""
        if isinstance(line, Answered | Asked) and not self.session.ai_is_up:
            self.draft.chosen = line.to if isinstance(line, Asked) else line.by
        return line.text

    def _refused(self, refusal: Refusal, move: Proposal | None) -> None:
        if isinstance(move, Answer) and self._miscounted(move, refusal):
            self.detour.append(turns.how_many(move))
            return
        super()._refused(refusal, move)
        self.overrulable = move if refusal.overrulable and isinstance(move, Play) else None
        self.draft.slips += [refusal.rule] if isinstance(move, Speech) else []

    def _miscounted(self, answer: Answer, refusal: Refusal) -> bool:
        """Whether the fault may lie with the dictation."""
        return self.draft.dictated and refusal.rule == "sentence_count" and answer.confirmed_count is None

    def drop_complaint(self) -> None:
        self.complaint = self.overrulable = None

    def catch_up(self) -> None:
        before, self.view = self.view, self.session.view
        if _turn(self.view) != _turn(before) or self.here != self.draft.here:
            self.draft = Draft(self.view, self.here, self.draft.dictated)
            self.detour.clear()
            self.drop_complaint()
        self.draft.view = self.view  # covering dice or striking a line leaves the turn as it was


def _turn(view: View) -> tuple[object, ...]:
    return view.round, view.awaiting, view.up, view.retake
