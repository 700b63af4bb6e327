"""Whose turn it is. The rules let anyone speak, so this is only the table's habit."""

from engine.leather.events import Contributed
from engine.leather.run import View


def in_turn(view: View) -> tuple[str, ...]:
    """Those who may move, starting from the one after the last to act."""
    return tuple(name for name in _from_the_actor(view) if name in view.board.up)


def ai_judge(view: View) -> str | None:
    """The AI teammate who weighs the line just said. People award each other's Pips, whenever they like."""
    board, last = view.board, view.story[-1].event if view.story else None
    if not (isinstance(last, Contributed) and last.by in board.deserving):
        return None
    if last.by in view.people and len(view.people) > 1:
        return None
    return next((name for name in _from_the_actor(view) if name in board.ai_seats and name != last.by), None)


def ai_up(view: View) -> str | None:
    """The AI teammate whose move it is."""
    board, up = view.board, in_turn(view)
    if needs_a_pip(view):
        return None
    return ai_judge(view) or (up[0] if board.awaiting != "scene" and up and up[0] in board.ai_seats else None)


def needs_a_pip(view: View) -> bool:
    """Whether the only AI teammate is the last one standing, and can go no further until a person awards one."""
    board = view.board
    alone = board.awaiting == "play" and len(board.ai_seats) == 1 and tuple(board.standing) == board.ai_seats
    return alone and board.ai_seats[0] in board.deserving and not board.team[board.ai_seats[0]].pips


def for_the_adversary(view: View) -> str | None:
    """The person who speaks for the Adversary, now that their character is out. They take it in turns."""
    out = [name for name in view.board.out if name in view.people]
    return out[view.board.challenges % len(out)] if out and view.board.awaiting == "scene" else None


def _from_the_actor(view: View) -> tuple[str, ...]:
    board = view.board
    after = board.names.index(board.actor) + 1 if board.actor else 0
    return board.names[after:] + board.names[:after]
