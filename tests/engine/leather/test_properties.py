"""Random legal and illegal moves, under random house rules."""

import random

import pytest

from engine.leather import moves as m
from engine.leather.run import Entry, Run
from engine.leather.terms import MOST_PIPS, TOKENS, Aim
from engine.log import Strike, Undo
from engine.refusal import Refusal
from tests.support.runs import HIT, collapse, miss, start

NAMES = ("Ada", "Bo", "Cy", "Di", "Ed")


def any_run(rng):
    rules = {
        "challenge": {"talent_pips": rng.choice([0, 1, 10]), "talent_uses": rng.randint(0, 3)},
        "heat": {"start": rng.randint(1, 10), "growth": rng.randint(0, 3)},
        "felony": {"per_challenge": rng.randint(0, 2)},
        "trauma": {"out_at": rng.choice([1, 3, 10])},
        "progress": {"victory_points": rng.choice([1, 5, 20])},
    }
    return Run.start(start(NAMES[: rng.randint(3, 5)], rng.randrange(999), **(rules if rng.random() < 0.6 else {})))


def any_move(rng, played):
    board = played.state.board
    by = rng.choice(board.up if board.up and rng.random() < 0.8 else (*board.names, "Zed"))
    real = rng.choice([HIT, miss(rng.randint(1, 10)), collapse(*rng.choices(range(1, 7), k=rng.randint(0, 5)))])
    moves = [
        *[m.Contribute(by=by, text="I hum.")] * 4,
        *[m.Award(by=by, to=rng.choice(board.names), given=rng.random() < 0.9)] * 4,
        m.Narrate(text="Run.", by=rng.choice([None, by])),
        m.Challenge(by=by, talent=rng.random() < 0.5),
        m.Throw(by=by, **rng.choice([{}, {"real": real}, {"aim": Aim(x=rng.uniform(-1, 1), y=0)}])),
        m.CommitFelony(by=by),
        m.TakeMiss(by=by),
        m.Recover(by=by, who=rng.choice(board.names)),
        m.Tell(by=by),
    ]
    back = rng.randint(max(0, played.head - 8), played.head)
    return rng.choice([Undo(), Undo(entry=back), Strike(entry=back)] if rng.random() < 0.02 else moves)


def onward(board):
    """A move that takes the run nearer its end."""
    by = max(board.up, key=lambda name: board.team[name].pips, default=None)
    if board.awaiting == "play" and by in board.deserving and not board.team[by].pips:
        return m.Award(by=next(name for name in board.names if name != by), to=by)
    if board.awaiting == "play":
        return m.Challenge(by=by) if board.team[by].pips else m.Contribute(by=by)
    if board.awaiting == "recover":
        return m.Recover(by=by, who=board.hurt[0])
    if board.awaiting == "scene":
        return m.Narrate(text="Run.")
    return {"throw": m.Throw, "felony": m.TakeMiss, "tell": m.Tell}[board.awaiting](by=by)


def check(before, board, move):
    assert board.pool + board.cup + sum(each.pips for each in board.team.values()) == TOKENS
    assert 0 <= board.cup < board.rules.progress.victory_points
    for name, each in board.team.items():
        assert min(board.pool, each.pips, each.trauma) >= 0
        assert each.out == (each.trauma >= board.rules.trauma.out_at)
        assert not (each.out and each.pips)
        if each.pips > max(MOST_PIPS, before.team[name].pips):
            assert isinstance(move, m.Challenge | Undo)
    assert (board.ending == "lost") == (not board.standing)
    assert (board.ending == "won") == (board.cleared == 4)


@pytest.mark.parametrize("seed", range(16))
def test_the_tokens_are_conserved_no_state_is_a_dead_end_and_the_log_replays(seed):
    rng = random.Random(seed)
    played = any_run(rng)
    for _ in range(rng.randint(50, 900)):
        before, move = played.state, any_move(rng, played)
        try:
            played.play(move)
        except Refusal:
            assert played.state is before
        check(before.board, board := played.state.board, move)
        assert board.awaiting is None or played.propose(onward(board))
    for _ in range(5000):
        if (before := played.state.board).awaiting:
            played.play(move := onward(before))
            check(before, played.state.board, move)
    assert played.state.board.ending
    first, *rest = (Entry.model_validate_json(entry.model_dump_json()) for entry in played.entries)
    replayed = Run(first)
    for entry in rest:
        replayed.push(entry)
    assert replayed.state == played.state


def test_an_empty_pool_stops_nobody():
    played = Run.start(start(NAMES, challenge={"talent_pips": 10}))
    played.play(m.Narrate(text="Run."))
    for by in NAMES[:4] * 3:
        played.play(m.Contribute(by=by))
        played.play(m.Award(by="Ed"))
    for move in (m.Challenge(by="Ada", talent=True), m.Throw(by="Ada", real=miss(1)), m.TakeMiss(by="Ada")):
        played.play(move)
    for move in (m.Tell(by="Ada"), m.Narrate(text="Run."), m.Contribute(by="Ed"), m.Challenge(by="Bo", talent=True)):
        played.play(move)
    assert (played.state.board.pool, played.state.board.team["Bo"].pips) == (0, 3)
