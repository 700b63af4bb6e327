"""A run of Hell for Leather: its log, and what the seats may see of it."""

from dataclasses import dataclass, replace
from functools import reduce

from engine import log
from engine.leather import events as e
from engine.leather import framing
from engine.leather import moves as m
from engine.leather.evolve import begin, evolve
from engine.leather.rules import decide
from engine.leather.state import Board, State
from engine.leather.terms import Awaiting
from engine.refusal import Refusal

Beat = log.Beat[e.Event]

_AWAITED: dict[type[e.Event], Awaiting] = {
    e.Narrated: "scene",
    e.Contributed: "play",
    e.Challenged: "play",
    e.Thrown: "throw",
    e.FelonyCommitted: "felony",
    e.Settled: "felony",
    e.Told: "tell",
}


def _in_turn(state: State, event: e.Event) -> State:
    """A save may have been damaged."""
    if state.board.awaiting != _AWAITED.get(type(event), state.board.awaiting):
        raise ValueError(f"“{event.event}” cannot follow its parent")
    return evolve(state, event)


def _without(struck: set[int], beat: Beat) -> Beat:
    """A reading goes with the line that it is of."""
    if not (struck and isinstance(beat.event, e.Narrated)):
        return beat
    readings = tuple(each for each in beat.event.readings if each.entry not in struck)
    return replace(beat, event=beat.event.model_copy(update={"readings": readings}))


class Entry(log.Entry):
    events: tuple[e.Event, ...]


@dataclass(frozen=True)
class View:
    """Every seat has the same one: all but the seed, and how an undone throw will land."""

    head: int
    board: Board
    story: tuple[Beat, ...]
    thrown_before: bool  # the next throw was undone, so aim cannot change it

    @property
    def people(self) -> tuple[str, ...]:
        return tuple(name for name in self.board.names if name not in self.board.ai_seats)


class Run(log.Log[Entry, State, m.Play | m.Edit]):
    entry_type = Entry
    bookkeeping = (e.Started, e.Undone)

    @classmethod
    def start(cls, move: m.Start) -> "Run":
        return cls(Entry(id=0, parent=None, events=(framing.start(move),)))

    @property
    def names(self) -> tuple[str, ...]:
        return self.state.board.names

    @property
    def ai_seats(self) -> tuple[str, ...]:
        """As the run began."""
        return self._states[0].board.ai_seats

    def view(self, stand_ins: tuple[str, ...] = ()) -> View:
        """`stand_ins` are people whose seats the AI has taken for now."""
        story = [beat for beat in self.story(self.head) if not isinstance(beat.event, self.bookkeeping)]
        struck = {beat.entry for beat in story if beat.struck}
        return View(
            self.head,
            replace(self.state.board, ai_seats=(*self.state.board.ai_seats, *stand_ins)),
            tuple(_without(struck, beat) for beat in story),
            self.state.undone_throw is not None,
        )

    def _begin(self, started: e.Started) -> State:
        try:
            framing.check_team(started.characters)
        except Refusal as error:
            raise ValueError("the characters do not make a team") from error
        return begin(started)

    def _evolve(self, state: State, entry: Entry) -> State:
        state = reduce(_in_turn, entry.events, state)
        board = state.board
        if min(board.pool, *(min(each.pips, each.trauma, each.unjudged) for each in board.team.values())) < 0:
            raise ValueError("it moves tokens that are not there")
        if board.awaiting not in (None, "scene") and not (board.up and (board.actor or board.awaiting == "play")):
            raise ValueError("it leaves nobody with a move")
        return state

    def _decide(self, move: m.Play | m.Edit) -> Entry | None:
        match move:
            case log.Strike():
                return self._strike(move, self.backwards())
            case log.Undo():
                first, *later = self._taken_back(move)
                struck = (event for entry in later for event in entry.events if isinstance(event, log.Struck))
                known = self._states[first.parent or 0].kept
                throws = tuple(each for key, each in self.state.kept.items() if key not in known)
                return self._branch(first.parent, [e.Undone(entry=first.id, throws=throws), *struck])
        return self._next(decide(self.state, move))
