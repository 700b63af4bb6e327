"""What is on the table in a run, as JSON for the phones."""

from companion.files.jsonl import Fields
from companion.leather.narration import CIRCLES, leg_name, sum_of
from engine.leather.run import View
from engine.leather.target import RADII, likely_spot, reach
from engine.leather.terms import MOST_PIPS


def board(view: View, up: str | None) -> Fields:
    board, thrown = view.board, view.board.thrown
    shown: Fields = {
        "round": board.challenges,
        "progress": CIRCLES[board.circle],
        "awaiting": board.awaiting,
        "goal": f"{leg_name(board.leg)}. {board.frame.goal(board.leg)}",
        "cup": [
            board.rules.progress.victory_points if board.ending == "won" else board.cup,
            board.rules.progress.victory_points,
        ],
        "heat": board.heat,
        "violent": board.violent,
        "target": {"circle": RADII[board.circle], "heat": reach(board.heat)},
        "team": [
            each.sheet.model_dump()
            | {"pips": [each.pips, MOST_PIPS], "trauma": [each.trauma, board.rules.trauma.out_at], "rank": each.rank}
            | {"has_talent": board.has_talent(name), "out": each.out, "up": name == up}
            for name, each in board.team.items()
        ],
        "ended": None if board.awaiting else {"headline": board.ending},
    }
    if thrown and not thrown.real and board.awaiting in ("felony", "recover", "tell"):
        outcome = thrown.landing.outcome
        spot = thrown.landing.spot or likely_spot(outcome, board.circle, thrown.heat, thrown.by, thrown.number)
        call = f"{outcome.upper()} {sum_of(thrown) if thrown.total else ''}".strip()
        shown["thrown"] = {
            "by": thrown.by,
            "outcome": outcome,
            "call": call,
            "heat": reach(thrown.heat),
            **spot.model_dump(),
        }
    return shown
