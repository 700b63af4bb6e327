"""Whose turn it is. The rules let anyone speak, so this is only the table's habit."""

from engine.leather.run import View


def in_the_spotlight(view: View) -> tuple[str, ...]:
    """Those who may move, starting from the one after the last to act."""
    board = view.board
    after = board.names.index(board.actor) + 1 if board.actor else 0
    return tuple(name for name in board.names[after:] + board.names[:after] if name in board.up)


def ai_up(view: View) -> str | None:
    """The AI teammate whose move it is. People award each other's Pips, and everyone's once they are out."""
    board, up = view.board, in_the_spotlight(view)
    ai, people = [name for name in up if name in board.ai_seats], [name for name in up if name in view.people]
    if board.awaiting == "award":
        judging = [name for name in people if board.actor in view.people or name in board.out]
        return None if judging else next(iter(ai), None)
    return up[0] if board.awaiting != "scene" and up and up[0] in ai else None


def for_the_adversary(view: View) -> str | None:
    """The person who speaks for the Adversary, now that their character is out. They take it in turns."""
    out = [name for name in view.board.out if name in view.people]
    return out[view.board.challenges % len(out)] if out and view.board.awaiting == "scene" else None
