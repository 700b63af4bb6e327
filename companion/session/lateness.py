"""Takes a phone's move to the table. A seat makes only its own, and a late one is told what got in first."""

from pydantic import TypeAdapter, ValidationError

from companion.problems import first_fault
from companion.story.prose import Parts
from companion.threes.actions import Fields, may_overrule, may_undo
from companion.threes.readings import read_answer, read_question
from companion.threes.saved import ASIDES
from companion.threes.session import ThreesSession
from engine.refusal import Refusal
from engine.threes import events as e
from engine.threes import moves as m
from engine.threes.view import Role

_MOVES: TypeAdapter[m.Move] = TypeAdapter(m.Move)
_SUSPECTS = (
    "answer",
    "shift",
    "recall",
    "finish_recall",
    "roll_over",
    "side",
    "testify",
    "confess",
    "raise_hand",
    "cover",
)
_INTERROGATORS = ("ask", "arrest", "verdict")
_ANY_TIME = ("raise_hand", "cover", "strike")  # these need not say what they follow
_NOT_A_PHONES = ("source", "effort", "mark", "crowd", "after")
# The event that a move begins with, and how to tell someone who lost the race to it.
DEEDS: dict[str, tuple[str, str]] = {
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
}


def play(session: ThreesSession, seat: str | Role, fields: Fields) -> None:
    """Raises Refusal, or Problem if it could not be saved."""
    table, kind = session.table, fields.get("move")
    if seat is Role.TABLE:
        raise Refusal("out_of_turn", "The audience makes no moves. Take a seat first.")
    if session.view.retake is not None:
        raise Refusal("out_of_turn", "A round is being retaken at the keyboard.")
    if kind not in _ANY_TIME and _made_already(session, seat, fields):
        return
    if kind == "undo" and may_undo(session, seat):
        table.undo()
    elif kind == "flip" and may_overrule(session, seat):
        table.overrule_verdict(session.interrogator.second_thoughts)
    elif kind == "another_question" and may_overrule(session, seat):
        table.withdraw_question()
    elif isinstance(move := _own(session, seat, fields), m.Strike):
        table.strike(move.entry)
    elif not _changes_nothing(session, move):
        table.play(session.verdict(move.laughed) if isinstance(move, m.Verdict) else move)


def _changes_nothing(session: ThreesSession, move: m.Play) -> bool:
    if isinstance(move, m.Cover):
        return move.covered == (move.by in session.view.covered)
    return isinstance(move, m.RaiseHand) and not (move.raised or move.by in session.view.hands)


def read(session: ThreesSession, seat: str | Role, fields: Fields) -> Parts:
    """The live count, from what that seat may see."""
    match move := _own(session, seat, fields):
        case m.Answer():
            return read_answer(session.table.view(seat), move)
        case m.Ask():
            return read_question(session.table.view(seat), move)
    return ()


def _own(session: ThreesSession, seat: str | Role, fields: Fields) -> m.Play | m.Strike:
    kind = fields.get("move")
    mine = _SUSPECTS if isinstance(seat, str) else _INTERROGATORS if seat is Role.INTERROGATOR else ()
    shared = kind == "strike" or (kind == "verdict" and session.judge == "table")
    if not (kind in mine or shared) or fields.get("by", seat) != seat:
        raise Refusal("out_of_turn", "That move is not this seat's to make.")
    if fields.get("rolled") and not session.table.header.real_dice:
        raise Refusal("wrong_dice", "This table rolls on screen, so leave the result out.")
    given = {name: value for name, value in fields.items() if name not in _NOT_A_PHONES}
    try:
        move = _MOVES.validate_python(given | {"by": seat})
    except ValidationError as error:
        raise Refusal("bad_input", first_fault(error, skip=1)) from None
    assert not isinstance(move, m.Start | m.Undo)
    return move


def _made_already(session: ThreesSession, seat: str | Role, fields: Fields) -> bool:
    """Goes by the log, so it holds across a restart. A hand, a cover or a strike since is no obstacle."""
    after = fields.get("after")
    if type(after) is not int or not 0 <= after <= session.view.head:
        raise Refusal("bad_input", "A move needs `after`: the entry that it follows.")
    since = (entry.events[0] for entry in session.table.since(after))
    first = next((event for event in since if not isinstance(event, ASIDES)), None)
    if first is None:
        return False
    kind, news = DEEDS.get(first.event, ("", "The game has moved on."))
    by = e.mover(first)
    own = by == seat or (by is None and seat is Role.INTERROGATOR)
    if own and kind == fields.get("move") and _says_the_same(first, fields):
        return True
    kept = " Your words are still here." if fields.get("text") else ""
    raise Refusal("out_of_turn", f"Too late: {news.format(by='You' if own else by)}{kept}")


def _says_the_same(event: e.Event, fields: Fields) -> bool:
    logged: Fields = {"to": event.now} if isinstance(event, e.DieMoved) else event.model_dump()
    logged["with"] = logged.get("ally", logged.get("accomplice"))
    sent = fields | {"text": e.Spoken(text=str(fields.get("text") or "")).text}
    return all(
        logged[name] == sent[name]
        for name in ("text", "to", "on", "with", "laughed")
        if name in logged and name in sent
    )
