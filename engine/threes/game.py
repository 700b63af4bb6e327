"""A game of Threes: its log, with undos that keep their rolls, and retakes."""

from functools import reduce
from itertools import chain
from typing import Self

from engine import log
from engine.refusal import Refusal
from engine.threes import events as e
from engine.threes import moves as m
from engine.threes.evolve import begin, evolve
from engine.threes.rules import decide
from engine.threes.rules.deal import check_suspects, deal
from engine.threes.state import State
from engine.threes.terms import Awaiting

_AWAITED: dict[type[e.Event], tuple[Awaiting | None, ...]] = {
    e.Asked: ("ask",),
    e.Arrested: ("ask",),
    e.Answered: ("answer",),
    e.RecollectionBegun: ("answer",),
    e.RecollectionEnded: ("finish_recall",),
    e.Judged: ("verdict",),
    e.RolledOver: ("ask", "answer"),
    e.Confessed: ("ask", "answer"),
    e.Sided: ("side",),
    e.Testified: ("testify",),
    e.Reported: (None,),
    e.LastWordsSaid: (None,),
    e.Guessed: (None,),
    e.Advanced: (None,),
    e.Regraded: (None,),
}


def _in_turn(state: State, event: e.Event) -> State:
    """A save may have been damaged."""
    if state.awaiting not in _AWAITED.get(type(event), (state.awaiting,)):
        raise ValueError(f"“{event.event}” cannot follow its parent")
    return evolve(state, event)


class Entry(log.Entry):
    events: tuple[e.Event, ...]


class Game(log.Log[Entry, State, m.Play | m.Edit]):
    entry_type = Entry
    bookkeeping = (e.Started, e.Undone, e.TakeKept)

    @classmethod
    def start(cls, move: m.Start) -> "Game":
        return cls(Entry(id=0, parent=None, events=(deal(move),)))

    @property
    def names(self) -> tuple[str, ...]:
        return self.state.suspects

    @property
    def ai_seats(self) -> tuple[str, ...]:
        return self.state.ai_suspects

    def settled(self) -> Self:
        copy = self.fork()
        if copy.state.retake:
            copy.play(m.KeepTake(take="second"))
        return copy

    def concluded(self) -> Self:
        """A copy in which any finale has run to its end, for a record of the game."""
        copy = self.fork()
        if copy.state.ended:
            copy.play(m.Advance(stage="crime_shown"))
        return copy

    def _begin(self, started: e.Started) -> State:
        try:
            check_suspects(started.suspects)
            return begin(started)
        except (KeyError, Refusal) as error:
            raise ValueError("the Suspects and their dice do not match") from error

    def _evolve(self, state: State, entry: Entry) -> State:
        state = reduce(_in_turn, entry.events, state)
        if state.awaiting == "finish_recall" and state.up[0] not in state.rolls:
            raise ValueError("a recollection has no roll")
        return state

    def _decide(self, move: m.Play | m.Edit) -> Entry | None:
        match move:
            case m.Undo():
                return self._undo(move)
            case m.Retake():
                return self._retake(move)
            case m.KeepTake():
                return self._keep_take(move)
            case m.Regrade() if not any(
                entry.id == move.entry and isinstance(entry.events[0], e.Guessed | e.Account)
                for entry in self.backwards()
            ):
                raise Refusal("bad_input", f"Entry {move.entry} is not a guess.")
            case m.Strike():
                first_take = self.backwards(self.state.retake.entry) if self.state.retake else ()
                return self._strike(move, chain(self.backwards(), first_take))
        return self._next(decide(self.state, move))

    def _undo(self, move: m.Undo) -> Entry:
        dropped = self._taken_back(move)
        if any(self.state.retake in entry.events for entry in dropped):  # going so far would lose the first take
            return self._keep_take(m.KeepTake(take="first"))
        first, later = dropped[0], (event for entry in dropped[1:] for event in entry.events)
        # Going back past a struck line or a covering hand must not bring a secret back.
        kept: list[e.Event] = [event for event in later if isinstance(event, e.Struck | e.Covered)]
        if self._states[first.id].retake and not self.state.retake:  # nor reopen a retake that is settled
            kept.append(e.TakeKept())
        return self._branch(first.parent, [e.Undone(entry=first.id, rolls=tuple(self.state.rolls.values())), *kept])

    def _retake(self, move: m.Retake) -> Entry:
        if self.state.retake:
            raise Refusal("out_of_turn", "A retake is under way. Keep one of its two takes first.")
        undo = self._undo(m.Undo(entry=move.entry))
        retaken = e.Retaken(round=self._states[move.entry].round, entry=self.head)
        return self._branch(undo.parent, [*undo.events, retaken])

    def _keep_take(self, move: m.KeepTake) -> Entry:
        if (retake := self.state.retake) is None:
            raise Refusal("out_of_turn", "No round is being retaken.")
        if move.take == "second":
            return self._branch(self.head, [e.TakeKept()])
        since = (event for entry in self.entries[retake.entry + 2 :] for event in entry.events)
        kept: list[e.Event] = [*dict.fromkeys(event for event in since if isinstance(event, e.Struck))]
        changed = sorted(self.state.covered ^ self._states[retake.entry].covered)
        kept += [e.Covered(by=name, covered=name in self.state.covered) for name in changed]
        undone = e.Undone(entry=retake.entry + 1, rolls=tuple(self.state.rolls.values()))
        return self._branch(retake.entry, [undone, *kept, e.TakeKept()])
