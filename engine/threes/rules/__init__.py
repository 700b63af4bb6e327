"""The referee: `decide` turns a move into events, or raises a `Refusal`."""

from engine.refusal import Refusal
from engine.terms import check_said
from engine.threes import moves as m
from engine.threes.events import Covered, Event, HandRaised, Reported
from engine.threes.rules import answers, endings, finale, interrogation, recollections, turns
from engine.threes.state import State


def allows(state: State, move: m.Play, whole: bool = True) -> bool:
    """A rehearsal, so that a seat can check a line as it grows, before anyone hears it."""
    try:
        decide(state, move, whole=whole)
    except Refusal:
        return False
    return True


def decide(state: State, move: m.Play, *, whole: bool = True) -> list[Event]:
    turns.admit(state, move)
    match move:
        case m.Ask():
            return interrogation.ask(state, move)
        case m.Verdict():
            return interrogation.verdict(state, move)
        case m.Arrest():
            return interrogation.arrest(state, move)
        case m.Answer():
            return answers.answer(state, move, whole=whole)
        case m.Shift():
            return answers.shift(state, move)
        case m.Recall():
            return recollections.recall(state, move)
        case m.FinishRecall():
            return recollections.finish_recall(state, move)
        case m.RollOver():
            return endings.roll_over(state, move)
        case m.Side():
            return endings.side(state, move)
        case m.Testify():
            return endings.testify(state, move)
        case m.Confess():
            return endings.confess(state, move)
        case m.Report():
            check_said(move.text, "A report")
            return [Reported(text=move.text, source=move.source)]
        case m.Remark():
            return interrogation.remark(state, move)
        case m.LastWords():
            return finale.last_words(state, move)
        case m.Guess() | m.AudienceGuess():
            return finale.guess(state, move)
        case m.Advance():
            return finale.advance(state, move)
        case m.Regrade():
            return finale.regrade(state, move)
        case m.RaiseHand():
            # A second raise must not send the Suspect to the back of the queue.
            if move.raised and move.by in state.open_round.hands:
                return []
            return [HandRaised(by=move.by, raised=move.raised)]
        case m.Cover():
            return [Covered(by=move.by, covered=move.covered)]
