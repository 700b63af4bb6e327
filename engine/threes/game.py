"""The log is the game: a tree of entries, in which an undo starts a branch."""

from collections.abc import Iterator
from functools import reduce

from engine.threes import events as e
from engine.threes import moves as m
from engine.threes.evolve import begin, evolve
from engine.threes.refusal import Refusal
from engine.threes.rules import decide
from engine.threes.rules.deal import check_suspects, deal
from engine.threes.state import State
from engine.threes.terms import Record

_NAME_FIELDS = "by to on about ally accomplice target repeats between jailed die dice".split()


class Entry(Record):
    """All that one move decided."""

    id: int
    parent: int | None
    events: tuple[e.Event, ...]


class Game:
    def __init__(self, first: Entry) -> None:
        """Raises ValueError, as `push` does, for an entry that cannot stand where it does."""
        match first:
            case Entry(id=0, parent=None, events=[e.Started() as started]):
                try:
                    check_suspects(started.suspects)
                    self._states = [begin(started)]
                except (KeyError, Refusal) as error:
                    raise ValueError("the Suspects and their dice do not match") from error
            case _:
                raise ValueError("the first entry does not start a game")
        self.entries = [first]

    @classmethod
    def start(cls, move: m.Start) -> "Game":
        return cls(Entry(id=0, parent=None, events=(deal(move),)))

    @property
    def head(self) -> int:
        return len(self.entries) - 1

    @property
    def state(self) -> State:
        return self._states[-1]

    def backwards(self) -> Iterator[Entry]:
        """The entries that stand, newest first."""
        at: int | None = self.head
        while at is not None:
            yield self.entries[at]
            at = self.entries[at].parent

    def propose(self, move: m.Play | m.Strike | m.Undo) -> Entry | None:
        """What the move would decide, or None if it changes nothing. Raises Refusal."""
        if move.after not in (None, self.head):
            raise Refusal("out_of_turn", "The game has moved on since that was sent. Look again.")
        if isinstance(move, m.Undo):
            return self._undo(move)
        events = self._strike(move) if isinstance(move, m.Strike) else decide(self.state, move)
        return Entry(id=self.head + 1, parent=self.head, events=tuple(events)) if events else None

    def push(self, entry: Entry) -> None:
        if entry.id != self.head + 1 or entry.parent is None or not 0 <= entry.parent <= self.head:
            raise ValueError("an entry is missing or out of order")
        if not entry.events or not set(_names(entry.events)) <= set(self.state.suspects):
            raise ValueError("the entry is empty, or names someone who is not a Suspect")
        if any(isinstance(event, e.Undone | e.Struck) and not 0 < event.entry < entry.id for event in entry.events):
            raise ValueError("the entry points to one that is not there")
        state = reduce(evolve, entry.events, self._states[entry.parent])
        if state.awaiting == "finish_recall" and state.up[0] not in state.rolls:
            raise ValueError("a recollection has no roll")
        self._states.append(state)
        self.entries.append(entry)

    def play(self, move: m.Play | m.Strike | m.Undo) -> None:
        if entry := self.propose(move):
            self.push(entry)

    def forget_after(self, head: int) -> None:
        """Drops entries that could not be saved. Unlike an undo, it leaves no trace."""
        del self.entries[head + 1 :], self._states[head + 1 :]

    def _strike(self, move: m.Strike) -> list[e.Event]:
        for entry in self.backwards():
            if e.Struck(entry=move.entry) in entry.events:
                return []
            if entry.id == move.entry and isinstance(entry.events[0], e.Spoken):
                return [e.Struck(entry=move.entry)]
        raise Refusal("bad_input", f"Entry {move.entry} is not a line in the transcript.")

    def _undo(self, move: m.Undo) -> Entry:
        later: list[e.Event] = []
        for entry in self.backwards():
            if move.entry in (None, entry.id) and not isinstance(entry.events[0], e.Started | e.Undone):
                undone = e.Undone(entry=entry.id, rolls=tuple(self.state.rolls.values()))
                # Going back past a struck line or a covering hand must not bring a secret back.
                kept = [event for event in later if isinstance(event, e.Struck | e.Covered)]
                return Entry(id=self.head + 1, parent=entry.parent, events=(undone, *kept))
            later[:0] = entry.events
        raise Refusal("out_of_turn", "There is nothing to undo.")


def _names(value: object, named: bool = False) -> Iterator[str]:
    """Every Suspect's name in an event."""
    if isinstance(value, Record):
        for field, inner in value:
            yield from _names(inner, field in _NAME_FIELDS)
    elif isinstance(value, tuple):
        for inner in value:
            yield from _names(inner, named)
    elif named and isinstance(value, str):
        yield value
