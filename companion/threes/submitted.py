"""Turns what a seat has sent into a move of Threes, and says why one that came late does not count."""

from pydantic import TypeAdapter

from companion.files.jsonl import Fields
from companion.session.actions import Seat
from companion.session.submissions import made_already, parsed
from companion.threes.actions import in_turn
from companion.threes.saved import SavedThrees
from engine.log import Proposal
from engine.terms import Record, Role
from engine.text.names import mentioned
from engine.threes import events as e
from engine.threes import moves as m
from engine.threes.terms import Spectator
from engine.threes.view import View

_MOVES: TypeAdapter[m.Move] = TypeAdapter(m.Move)
_UNNAMED: dict[object, TypeAdapter[Proposal]] = {  # the moves that the headless referee does not have
    "retake": TypeAdapter(m.Retake),
    "keep_take": TypeAdapter(m.KeepTake),
    "regrade": TypeAdapter(m.Regrade),
    "skip": TypeAdapter(m.Advance),
    "reveal": TypeAdapter(m.Advance),
}
_AUDIENCE_GUESS: TypeAdapter[Proposal] = TypeAdapter(m.AudienceGuess)
# For each event: the action that leads to it, and what to tell whoever it got in ahead of.
NEWS: dict[str, tuple[str, str | None]] = {
    "asked": ("ask", "A question was asked first."),
    "answered": ("answer", "{by} answered first."),
    "die_moved": ("shift", "{by} moved a die first."),
    "judged": ("verdict", "The verdict was given first."),
    "recollection_begun": ("recall", "{by} began a recollection first."),
    "recollection_ended": ("finish_recall", "{by} finished the recollection first."),
    "rolled_over": ("roll_over", "{by} rolled over first."),
    "sided": ("side", "{by} picked a side first."),
    "testified": ("testify", "{by} testified first."),
    "confessed": ("confess", "{by} confessed first."),
    "arrested": ("arrest", "The arrest came first."),
    "undone": ("undo", "A move was taken back first."),
    "last_words_said": ("last_words", None),
    "guessed": ("guess", None),
} | dict.fromkeys(("hand_raised", "covered", "struck", "reported", "remarked", "advanced", "regraded"), ("", None))
_ANY_TIME = ("raise_hand", "cover", "strike", "laugh", "skip", "reveal", "regrade")


def counted_already(table: SavedThrees, seat: Seat | Spectator, fields: Fields) -> bool:
    """Raises Refusal if another move got in first."""
    since = table.since(fields.get("after", table.head))
    if fields.get("move") in ("skip", "reveal"):
        return any(isinstance(each, e.Advanced) and each.stage == fields.get("stage") for each in since)
    if isinstance(seat, Spectator):
        return any(isinstance(each, e.Guessed) and each.guesser == (seat.id,) for each in since)
    return fields.get("move") not in _ANY_TIME and made_already(since, seat, fields, seat_of, NEWS)


def as_a_move(view: View, seat: Seat | Spectator, fields: Fields) -> Proposal:
    key = fields.get("move")
    if key in ("last_words", "guess"):
        fields = fields | {"passes": not (str(fields.get("text") or "").strip() or fields.get("spoken"))}
    if isinstance(seat, Spectator):
        return parsed(_AUDIENCE_GUESS, Role.TABLE, fields | {"spectator": seat})
    if key == "ask" and "to" not in fields:  # one that opens with a name goes to that Suspect
        opening = "" if fields.get("spoken") else " ".join(str(fields.get("text"))[:80].split()[:1])
        fields = fields | {"to": (*mentioned(opening, view.suspects), *in_turn(view))[0]}
    return parsed(_UNNAMED[key], seat, fields) if key in _UNNAMED else parsed(_MOVES, seat, fields)


def seat_of(event: Record) -> Seat:
    return e.mover(event) or Role.INTERROGATOR
