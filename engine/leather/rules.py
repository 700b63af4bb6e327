"""The referee of a run: a move gives events, or a Refusal."""

from engine.leather import challenges
from engine.leather import events as e
from engine.leather import moves as m
from engine.leather.state import Board, State
from engine.leather.terms import Awaiting
from engine.refusal import Refusal, listed
from engine.terms import check_length

NO_PIP_DUE = "A Pip goes to someone else, for a line that has not had one, while they hold fewer than three."
_ANSWERS: dict[str, Awaiting] = {
    "narrate": "scene",
    "contribute": "play",
    "challenge": "play",
    "throw": "throw",
    "felony": "felony",
    "take_miss": "felony",
    "recover": "recover",
    "tell": "tell",
}
_AWAITED: dict[Awaiting, str] = {
    "scene": "the Adversary",
    "play": "{} to add to the story, or make a Challenge",
    "throw": "{} to throw",
    "felony": "{} to commit a felony, or take the Miss",
    "recover": "{} to say who recovers",
    "tell": "{} to tell how it went",
}


def decide(state: State, move: m.Play) -> list[e.Event]:
    board = state.board
    _admit(board, move)
    match move:
        case m.Narrate():
            return [
                e.Narrated(
                    text=move.text, by=move.by, obstacle=move.obstacle, source=move.source, readings=move.readings
                )
            ]
        case m.Contribute():
            return [e.Contributed(by=move.by, text=move.text, source=move.source, may_earn=board.may_earn(move.by))]
        case m.Award():
            to = move.to or board.actor
            if to is None or to == move.by or to not in board.deserving:
                raise Refusal("out_of_turn", NO_PIP_DUE)
            return [e.Awarded(by=move.by, text=move.text, source=move.source, to=to, given=move.given)]
        case m.TakeOver():
            if move.who not in board.may_take_over(move.by):
                raise Refusal("out_of_turn", "Only a player who is out can take over, and only from an AI teammate.")
            return [e.TookOver(by=move.by, who=move.who)]
        case m.Challenge():
            return challenges.challenge(board, move)
        case m.Throw():
            return challenges.throw(state, move)
        case m.CommitFelony():
            rank = board.team[move.by].rank + board.rules.felony.rank_step
            return [e.FelonyCommitted(by=move.by, text=move.text, source=move.source, rank=rank)]
        case m.TakeMiss():
            assert board.thrown
            return list(challenges.settle(board, board.thrown))
        case m.Recover():
            if move.who not in board.hurt:
                raise Refusal("bad_input", f"Only {listed(board.hurt)} can recover a Trauma.")
            return [e.Recovered(by=move.by, who=move.who)]
        case m.Tell():
            return [e.Told(by=move.by, text=move.text, source=move.source)]


def _admit(board: Board, move: m.Play) -> None:
    if move.by is not None and move.by not in board.team:
        raise Refusal("bad_input", f"{move.by!r} is not one of the characters. Name {listed(board.names)}.")
    if board.awaiting is None:
        raise Refusal("out_of_turn", "The run is over. Undo, or start a new one.")
    if move.move in _ANSWERS and (_ANSWERS[move.move] != board.awaiting or move.by not in (None, *board.up)):
        awaited = _AWAITED[board.awaiting].format(" or ".join(board.up))
        raise Refusal("out_of_turn", f"The table is waiting for {awaited}.")
    check_length(getattr(move, "text", ""))
