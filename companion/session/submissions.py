"""Turns what a seat has sent into a move. One that comes twice counts once, and a late one is told why."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from companion.files.jsonl import Fields
from companion.problems import first_fault
from companion.session.actions import Seat
from engine.log import Spoken
from engine.refusal import Refusal
from engine.terms import Record

T = TypeVar("T")
_NOT_A_PLAYERS = ("source", "effort", "mark", "crowd", "after", "built_from", "notes", "readings", "obstacle", "given")
_SAVED_AS = (("with", "ally"), ("with", "accomplice"), ("to", "now"))


def parsed(moves: TypeAdapter[T], seat: Seat, fields: Fields) -> T:
    if fields.get("by", seat) != seat:
        raise Refusal("out_of_turn", "That move is not this seat's to make.")
    own = {name: value for name, value in fields.items() if name not in _NOT_A_PLAYERS}
    try:
        return moves.validate_python(own | ({"by": seat} if isinstance(seat, str) else {}))
    except ValidationError as error:
        raise Refusal("bad_input", first_fault(error, skip=1)) from None


def made_already(
    since: Sequence[Any],
    seat: Seat,
    fields: Fields,
    mover: Callable[[Record], Seat | None],
    news: Mapping[str, tuple[str, str | None]],
) -> bool:
    """Goes by the log, so it holds across a restart. Raises Refusal if another move got in first.

    `since` is what has happened since the seat looked. `news` has, for each event, the action that leads to it and what
    to tell whoever lost the race, or None if it is no obstacle.
    """
    for event in since:
        key, told = news.get(event.event, ("", "The game has moved on."))
        own = mover(event) == seat
        if own and key == fields.get("move") and _says_the_same(event, fields):
            return True
        if told:
            kept = " Your words are still here." if fields.get("text") else ""
            raise Refusal("out_of_turn", f"Too late: {told.format(by='You' if own else mover(event))}{kept}")
    return False


def _says_the_same(event: Record, fields: Fields) -> bool:
    logged = event.model_dump()
    logged |= {name: logged[saved] for name, saved in _SAVED_AS if saved in logged}
    sent = fields | {"text": Spoken(text=str(fields.get("text") or "")).text}
    compared = (name for name in ("text", "to", "on", "with", "who", "laughed") if name in logged and name in sent)
    return all(logged[name] == sent[name] for name in compared)
