"""A Challenge, from the stake to the fallout."""

from collections.abc import Iterator

from engine.leather import events as e
from engine.leather import moves as m
from engine.leather import target
from engine.leather.house import MissChartRow
from engine.leather.state import Board, State
from engine.leather.terms import HITS_TO_RECOVER, STANDING_DIE, Landing
from engine.refusal import Refusal

_TALLEST = 30  # real dice would have fallen long before


def challenge(board: Board, move: m.Challenge) -> list[e.Event]:
    if not (held := board.team[move.by].pips):
        raise Refusal("no_pips", f"{move.by} has no Story Pip to stake. Add to the story, and earn one first.")
    if move.talent and not board.has_talent(move.by):
        raise Refusal("talent_spent", f"{move.by}'s Talent is spent until the next Checkpoint.")
    drawn = board.talent_pips * move.talent
    return [
        e.Challenged(
            by=move.by, text=move.text, source=move.source, talent=move.talent, drawn=drawn, stake=held + drawn
        )
    ]


def throw(state: State, move: m.Throw) -> list[e.Event]:
    board, kept = state.board, state.undone_throw
    key = state.seed, "throw", board.names.index(move.by), (number := board.team[move.by].throws)
    if move.by in board.ai_seats and (move.aim or move.real):
        raise Refusal("bad_input", f"{move.by} is an AI seat, and the seed throws for it.")
    if kept:
        landing = kept.landing.model_copy(update={"fallen": kept.landing.fallen[: board.heat]})
    elif move.real:
        landing = _checked(move.real, board.heat)
    elif move.aim:
        landing = target.aimed(move.aim, board.circle, board.heat, *key)
    else:
        landing = target.rolled(board.rules.odds, board.circle, board.heat, *key)
    thrown = e.Thrown(
        by=move.by,
        number=number,
        landing=landing,
        heat=board.heat,
        total=_total(landing, board.heat, board.team[move.by].rank),
        real=bool(move.real and not kept),
    )
    if landing.outcome == "miss" and board.felonies < board.rules.felony.per_challenge:
        return [thrown]
    return [thrown, *settle(board, thrown)]


def settle(board: Board, thrown: e.Thrown) -> Iterator[e.Event]:
    rules, outcome = board.rules, thrown.landing.outcome
    heat = rules.heat.start if outcome == "collapse" else min(_TALLEST, board.heat + rules.heat.growth)
    hits = board.hits + 1 if outcome == "hit" else 0 if rules.hits.in_a_row else board.hits
    row = None if thrown.total is None else rules.row(thrown.total)
    yield e.Settled(by=thrown.by, outcome=outcome, row=row, heat=heat, hits=hits % HITS_TO_RECOVER)
    yield from _fallout(board, thrown.by, row) if row else _success(board, thrown.by, hits == HITS_TO_RECOVER)


def _success(board: Board, by: str, recovers: bool) -> Iterator[e.Event]:
    stake = board.team[by].pips
    yield e.PipsMoved(who=by, count=stake, into="cup")
    if board.cup + stake >= board.rules.progress.victory_points:
        yield e.Cleared(leg=board.leg, expert=board.leg == "covert" and not board.scarred)
        if board.leg == "destination":
            yield e.Ended(ending="won")
            return
    if recovers and board.hurt:
        yield e.RecoveryOffered() if len(board.hurt) > 1 else e.Recovered(by=by, who=board.hurt[0])


def _fallout(board: Board, by: str, row: MissChartRow) -> Iterator[e.Event]:
    hurt = {"nobody": (), "thrower": (by,), "everyone": board.standing}[row.trauma]
    out = [name for name in hurt if board.team[name].trauma + 1 >= board.rules.trauma.out_at]
    for name in board.standing:
        if board.team[name].pips and (name in out or (name == by and row.lose_pips)):
            yield e.PipsMoved(who=name, count=board.team[name].pips, into="pool")
    yield from (e.Traumatised(who=name, out=name in out) for name in hurt)
    if len(out) == len(board.standing):
        yield e.Ended(ending="lost")


def _total(landing: Landing, heat: int, rank: int) -> int | None:
    if landing.outcome == "collapse":
        return sum(landing.fallen) + STANDING_DIE * (heat - len(landing.fallen))
    return (landing.d10 or 0) + rank if landing.outcome == "miss" else None


def _checked(real: Landing, heat: int) -> Landing:
    if real.outcome == "miss" and real.d10 is None:
        raise Refusal("wrong_dice", "A Miss needs the number on the d10.")
    if real.outcome == "collapse" and not 1 <= len(real.fallen) <= heat:
        raise Refusal("wrong_dice", f"The Heat has {heat} dice. Give the face of each one that fell.")
    if real.outcome != "collapse" and real.fallen:
        raise Refusal("wrong_dice", "If any of the Heat fell, it is a Collapse.")
    return real.model_copy(update={"spot": None})
