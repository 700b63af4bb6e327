"""The log is the game, whichever game it is: a tree of entries, in which an undo starts a branch."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from typing import Any, Generic, Literal, Self, TypeVar

from pydantic import Field, StrictInt

from engine.refusal import Refusal
from engine.terms import Record, Text

_NAME_FIELDS = "by to on who about ally accomplice target repeats between jailed die dice".split()
_ROSTER_FIELDS = "suspects ai_suspects ai_seats against".split()


class Proposal(Record):
    # The entry that the seat was looking at: a move that arrives late or twice is dropped.
    after: StrictInt | None = None
    built_from: tuple[int, ...] | None = Field(None, exclude=True)  # the entries whose words an AI seat was given


class Strike(Proposal):
    move: Literal["strike"] = "strike"
    entry: StrictInt


class Undo(Proposal):
    """Takes back the last move, or `entry` and all that followed it."""

    move: Literal["undo"] = "undo"
    entry: StrictInt | None = None


class Spoken(Record):
    """A line of the transcript, which the table can strike."""

    text: Text

    def blanked(self) -> Self:
        return self.model_copy(update={"text": ""})


class Pointer(Record):
    """An event that is about an earlier entry."""

    entry: int


class Struck(Pointer):
    event: Literal["struck"] = "struck"


class Entry(Record):
    """All that one move decided."""

    id: int
    parent: int | None
    events: tuple[Any, ...]
    built_from: tuple[int, ...] | None = Field(None, exclude_if=lambda sources: sources is None)


Happened = TypeVar("Happened", bound=Record, covariant=True)
Logged = TypeVar("Logged", bound=Entry)
Standing = TypeVar("Standing")
Move = TypeVar("Move", bound=Proposal)


@dataclass(frozen=True)
class Beat(Generic[Happened]):
    entry: int
    event: Happened
    struck: bool = False


class Log(ABC, Generic[Logged, Standing, Move]):
    entry_type: type[Logged]
    bookkeeping: tuple[type[Record], ...]  # entries that open with one of these are nobody's move

    def __init__(self, first: Logged) -> None:
        """Raises ValueError, as `push` does, for an entry that cannot stand where it does."""
        if (first.id, first.parent, len(first.events)) != (0, None, 1) or first.events[0].event != "started":
            raise ValueError("the first entry does not start a game")
        self._states = [self._begin(first.events[0])]
        self.entries = [first]

    @property
    @abstractmethod
    def names(self) -> tuple[str, ...]: ...

    @property
    @abstractmethod
    def ai_seats(self) -> tuple[str, ...]: ...

    @abstractmethod
    def _begin(self, started: Any) -> Standing: ...

    @abstractmethod
    def _evolve(self, state: Standing, entry: Logged) -> Standing: ...

    @abstractmethod
    def _decide(self, move: Move) -> Logged | None: ...

    @property
    def head(self) -> int:
        return len(self.entries) - 1

    @property
    def state(self) -> Standing:
        return self._states[-1]

    def backwards(self, since: int | None = None) -> Iterator[Logged]:
        """The entries that stand, or that stood when `since` was the last, newest first."""
        at: int | None = self.head if since is None else since
        while at is not None:
            yield self.entries[at]
            at = self.entries[at].parent

    def states(self) -> list[Standing]:
        """After each entry that stands, oldest first."""
        return [self._states[entry.id] for entry in self.backwards()][::-1]

    def fork(self) -> Self:
        """A copy that can go its own way."""
        other = copy(self)
        other.entries, other._states = list(self.entries), list(self._states)
        return other

    def settled(self) -> Self:
        """A copy with no choice between branches left open."""
        return self.fork()

    def renamed(self, old: str, new: str) -> Self:
        """A copy in which a player has another name. What was said stays as it was said."""
        entries = (self.entry_type.model_validate(_renamed(each.model_dump(), old, new)) for each in self.entries)
        other = type(self)(next(entries))
        for entry in entries:
            other.push(entry)
        return other

    def story(self, head: int) -> list[Beat[Any]]:
        """The events that stood then, oldest first, without the words of any line that has ever been struck."""
        beats: list[Beat[Any]] = []
        later = (event for entry in self.entries[head + 1 :] for event in entry.events)
        struck = {event.entry for event in later if isinstance(event, Struck)}
        for entry in self.backwards(head):
            for event in reversed(entry.events):
                if isinstance(event, Struck):
                    struck.add(event.entry)
                elif entry.id in struck and isinstance(event, Spoken):
                    beats.append(Beat(entry.id, event.blanked(), struck=True))
                else:
                    beats.append(Beat(entry.id, event))
        return beats[::-1]

    def struck_lines(self) -> tuple[str, ...]:
        """Their words, so that they can be kept from coming back."""
        firsts = [entry.events[0] for entry in self.entries]
        lines = (firsts[event.entry] for event in firsts if isinstance(event, Struck))
        return tuple(line.text for line in lines if isinstance(line, Spoken))

    def propose(self, move: Move) -> Logged | None:
        """What the move would decide, or None if it changes nothing. Raises Refusal."""
        if move.after not in (None, self.head):
            raise Refusal("out_of_turn", "The game has moved on since that was sent. Look again.")
        entry = self._decide(move)
        return entry and entry.model_copy(update={"built_from": move.built_from})

    def push(self, entry: Logged) -> None:
        if entry.id != self.head + 1 or entry.parent is None or not 0 <= entry.parent <= self.head:
            raise ValueError("an entry is missing or out of order")
        if not entry.events or not set(_names(entry.events)) <= set(self.names):
            raise ValueError("the entry is empty, or names someone who is not playing")
        if any(not 0 < event.entry < entry.id for event in entry.events if isinstance(event, Pointer)):
            raise ValueError("the entry points to one that is not there")
        self._states.append(self._evolve(self._states[entry.parent], entry))
        self.entries.append(entry)

    def play(self, move: Move) -> None:
        if entry := self.propose(move):
            self.push(entry)

    def forget_after(self, head: int) -> None:
        """Drops entries that could not be saved. Unlike an undo, it leaves no trace."""
        del self.entries[head + 1 :], self._states[head + 1 :]

    def _next(self, events: Sequence[Record]) -> Logged | None:
        return self._branch(self.head, events) if events else None

    def _branch(self, parent: int | None, events: Sequence[Record]) -> Logged:
        return self.entry_type(id=self.head + 1, parent=parent, events=tuple(events))

    def _strike(self, move: Strike, among: Iterable[Logged]) -> Logged | None:
        for entry in among:
            if Struck(entry=move.entry) in entry.events:
                return None
            if entry.id == move.entry and isinstance(entry.events[0], Spoken):
                return self._next([Struck(entry=move.entry)])
        raise Refusal("bad_input", f"Entry {move.entry} is not a line in the transcript.")

    def _taken_back(self, move: Undo) -> list[Logged]:
        """The entries that an undo would drop, oldest first."""
        dropped: list[Logged] = []
        for entry in self.backwards():
            dropped.append(entry)
            if move.entry in (None, entry.id) and not isinstance(entry.events[0], self.bookkeeping):
                return dropped[::-1]
        raise Refusal("out_of_turn", "There is nothing to undo.")


def _renamed(value: Any, old: str, new: str, named: bool = False) -> Any:
    if isinstance(value, dict):
        # Under a field of names, as with the dice, the keys are names too.
        fields = (*_NAME_FIELDS, *_ROSTER_FIELDS, *["name"] * ("gripe" in value))
        return {
            _renamed(key, old, new, named): _renamed(inner, old, new, named or key in fields)
            for key, inner in value.items()
        }
    if isinstance(value, tuple | list):
        return [_renamed(inner, old, new, named) for inner in value]
    return new if named and value == old else value


def _names(value: object, named: bool = False) -> Iterator[str]:
    """Every player's name in an event."""
    if isinstance(value, Record):
        for field, inner in value:
            yield from _names(inner, field in _NAME_FIELDS)
    elif isinstance(value, tuple):
        for inner in value:
            yield from _names(inner, named)
    elif named and isinstance(value, str):
        yield value
