"""Applies a run's events. It throws no dice and reads no chart, so an old log replays the same for ever."""

from dataclasses import replace
from typing import Any

from engine.leather import events as e
from engine.leather.state import Board, Standing, State


def begin(event: e.Started) -> State:
    rules = event.house_rules
    team = {each.name: Standing(each, rules.felony.starting_rank) for each in event.characters}
    return State(Board(event.frame, rules, team, event.ai_seats, rules.heat.start), event.seed)


def evolve(state: State, event: e.Event) -> State:
    if isinstance(event, e.Undone):
        return replace(state, kept=state.kept | {(each.by, each.number): each for each in event.throws})
    if isinstance(event, e.Thrown) and not event.real:
        state = replace(state, kept=state.kept | {(event.by, event.number): event})
    return replace(state, board=_board(state.board, event))


def _board(board: Board, event: e.Event) -> Board:
    match event:
        case e.Narrated():
            return replace(board, awaiting=None if board.ending else "play")
        case e.Contributed():
            return replace(
                _with(board, event.by, unjudged=board.team[event.by].unjudged + event.may_earn), actor=event.by
            )
        case e.Awarded():
            board = _with(board, event.to, unjudged=board.team[event.to].unjudged - 1)
            return _drawn(board, event.to, int(event.given))
        case e.TookOver():
            return replace(board, ai_seats=tuple(event.by if name == event.who else name for name in board.ai_seats))
        case e.Challenged():
            board = _with(board, event.by, talents_used=board.team[event.by].talents_used + event.talent)
            return replace(_drawn(board, event.by, event.drawn), actor=event.by, awaiting="throw", felonies=0)
        case e.Thrown():
            return replace(
                _with(board, event.by, throws=board.team[event.by].throws + 1), thrown=event, awaiting="felony"
            )
        case e.FelonyCommitted():
            return replace(_with(board, event.by, rank=event.rank), felonies=board.felonies + 1, awaiting="throw")
        case e.Settled():
            return replace(board, heat=event.heat, hits=event.hits, challenges=board.challenges + 1, awaiting="tell")
        case e.PipsMoved(into="pool"):
            return _drawn(board, event.who, -event.count)
        case e.PipsMoved():
            board = _with(board, event.who, pips=board.team[event.who].pips - event.count)
            return replace(board, cup=board.cup + event.count)
        case e.Traumatised():
            board = _with(board, event.who, trauma=board.team[event.who].trauma + 1, out=event.out)
            return replace(board, scarred=True)
        case e.RecoveryOffered():
            return replace(board, awaiting="recover")
        case e.Recovered():
            return replace(_with(board, event.who, trauma=board.team[event.who].trauma - 1), awaiting="tell")
        case e.Cleared():
            team = {name: replace(each, talents_used=0) for name, each in board.team.items()}
            board = replace(board, team=team, cleared=board.cleared + 1, pool=board.pool + board.cup, cup=0)
            return replace(board, circle="expert") if event.expert else board
        case e.Ended():
            return replace(board, ending=event.ending)
        case e.Told():
            return replace(board, awaiting="scene")
    return board


def _with(board: Board, name: str, **changes: Any) -> Board:
    return replace(board, team=board.team | {name: replace(board.team[name], **changes)})


def _drawn(board: Board, name: str, count: int) -> Board:
    """From the Pool."""
    return replace(_with(board, name, pips=board.team[name].pips + count), pool=board.pool - count)
