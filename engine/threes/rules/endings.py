"""The two ways that a Suspect can end the game: rolling over and confessing."""

from engine.refusal import Refusal, listed
from engine.terms import check_said
from engine.threes.events import Confessed, Ended, Event, RolledOver, Sided, Testified
from engine.threes.moves import Confess, RollOver, Side, Testify
from engine.threes.state import State


def roll_over(state: State, move: RollOver) -> list[Event]:
    _check_other(state, move.by, move.on, "Roll over on")
    return [RolledOver(by=move.by, on=move.on)]


def side(state: State, move: Side) -> list[Event]:
    _check_other(state, move.by, move.ally, "Side with")
    return [Sided(by=move.by, ally=move.ally)]


def testify(state: State, move: Testify) -> list[Event]:
    if not move.spoken:
        check_said(move.text, "Testimony")
    events: list[Event] = [Testified(text=move.text, closeness=move.closeness, **move.credits)]
    if state.testified:
        events.append(Ended(ending="rolled_over", jailed=state.others(move.by, *state.testified)))
    return events


def confess(state: State, move: Confess) -> list[Event]:
    _check_other(state, move.by, move.accomplice, "A confession names exactly one other Suspect:")
    return [
        Confessed(accomplice=move.accomplice, text=move.text, closeness=move.closeness, **move.credits),
        Ended(ending="confession", jailed=(move.by, move.accomplice)),
    ]


def _check_other(state: State, by: str, named: str, lead: str) -> None:
    if named not in state.others(by):
        raise Refusal("bad_input", f"{lead} {listed(state.others(by))}.")
