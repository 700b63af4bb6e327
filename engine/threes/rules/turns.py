"""Who may move, and when. Nothing here can be overruled."""

from engine.refusal import Refusal, listed
from engine.terms import check_length
from engine.threes import moves as m
from engine.threes.state import State

_AWAITED = {
    "ask": "the Interrogator's next question",
    "answer": "an answer from {up}",
    "shift": "{up} to move a die",
    "verdict": "the Interrogator's verdict on the third answer",
    "finish_recall": "{up} to finish the recollection",
    "side": "{up} to pick a side",
    "testify": "testimony from {up}",
}
_AFTER_THE_ENDING = (m.Report, m.LastWords, m.Guess, m.AudienceGuess, m.Advance, m.Regrade)
_ON_TRUST = ("overrule", "spoken", "confirmed_count")


def admit(state: State, move: m.Play) -> None:
    by: str | None = getattr(move, "by", None)
    if by is not None:
        check_suspect(state, by)
    if state.awaiting is None and not isinstance(move, (m.Remark, *_AFTER_THE_ENDING)):
        raise Refusal("out_of_turn", "The game is over. Undo, or start a new one.")
    if closed := _why_closed(state, move, by):
        raise Refusal("out_of_turn", closed)
    check_length(getattr(move, "text", None) or "")
    if by in state.ai_suspects and any(getattr(move, name, False) for name in _ON_TRUST):
        raise Refusal("bad_input", f"{by} is an AI seat, and only people can overrule the referee.")


def check_suspect(state: State, name: str) -> None:
    if name not in state.suspects:
        raise Refusal("bad_input", f"{name!r} is not a Suspect. Name {listed(state.suspects)}.")


def _why_closed(state: State, move: m.Play, by: str | None) -> str | None:
    match move:
        case m.Cover() | m.Remark():
            return None
        case _ if isinstance(move, _AFTER_THE_ENDING):
            return None if state.ended else f"That comes after the ending. {_waiting(state)}"
        case m.RaiseHand():
            return None if by in state.may_raise_hand else f"{by} has no answer to queue for. {_waiting(state)}"
        case m.RollOver() | m.Confess():
            return None if state.may_break else f"Nobody can roll over or confess just now. {_waiting(state)}"
        case m.Arrest() if state.awaiting != "ask":
            return f"Arrests are made between rounds. {_waiting(state)}"
        case m.Arrest():
            clean = state.others(*state.implicated)
            return None if state.may_arrest else f"Nobody has implicated {listed(clean)} yet. Ask another question."
    awaited = "answer" if isinstance(move, m.Recall) else getattr(move, "move", None)
    return None if awaited == state.awaiting and (by is None or by in state.up) else _waiting(state)


def _waiting(state: State) -> str:
    return waiting_for(state.awaiting, state.up)


def waiting_for(awaiting: str | None, up: tuple[str, ...]) -> str:
    if awaiting is None:
        return "The game is over."
    return f"The table is waiting for {_AWAITED[awaiting].format(up=' or '.join(up))}."
