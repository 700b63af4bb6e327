"""What a seat can do, as data. A front end asks for each field in turn, and submits what they add up to."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal

from pydantic import BaseModel

from companion.files.jsonl import Fields
from engine.log import Beat, Entry, Spoken
from engine.refusal import Refusal
from engine.terms import Record, Role
from engine.text.plain import one_line

Seat = str | Role  # a player's name, or a role


class Words(BaseModel):
    kind: Literal["words"] = "words"
    name: str = "text"
    prompt: str = ""  # in place of the action's
    placeholder: str = ""
    hint: str = ""
    optional: bool = False
    speech: bool = True  # it may be said aloud and not typed
    number: bool = False
    live: bool = False  # the session has a reading of it as it is typed


class AimField(BaseModel):
    """A point on the Target, from a flick or from the sights. It adds `aim`."""

    kind: Literal["throw"] = "throw"


class Option(BaseModel):
    label: str
    adds: Fields = {}
    then: list["Words | Pick | AimField"] = []  # asked only if this is chosen


class Pick(BaseModel):
    kind: Literal["pick"] = "pick"
    name: str = ""
    prompt: str = ""
    hint: str = ""
    options: list[Option]
    count: int = 1
    start: int | None = None  # the likeliest option
    implicit: bool = False  # the session settles it unless the player chooses
    only: Literal["typed", "aloud"] | None = None


Field = Words | Pick | AimField


class Action(BaseModel):
    key: str
    title: str
    why_not: str = ""  # empty if it is available now
    help: str = ""  # with one, it is listed among the moves
    button: str = ""  # with a label, a phone keeps it to hand
    prompt: str = ""
    owes: str = ""
    adds: Fields = {}
    fields: list[Field] = []
    send: str | None = "Send"  # with none, the last choice makes the move
    due: bool = False  # the table is waiting on it
    ahead: bool = False  # it is not available yet, but its words can be drafted
    confirm: bool = False  # it has no fields, and must not be taken by accident
    private: bool = False  # it shows a secret, so a shared screen warns the others
    shared: bool = False  # it is the same whoever takes it


class Unsure(Refusal):
    """The move is legal, but could mean several things. It is sent again with what one of the options adds."""

    def __init__(self, question: str, options: list[Option]) -> None:
        super().__init__("unsure", question)
        self.options = options


def option(label: str, *then: Field, **adds: Any) -> Option:
    return Option(label=label, adds=adds, then=list(then))


def merged(into: Any, adds: Any) -> Any:
    """Lists are joined, and objects merged."""
    if isinstance(into, list) and isinstance(adds, list):
        return [*into, *adds]
    if isinstance(into, dict) and isinstance(adds, dict):
        return into | {name: merged(into.get(name), value) for name, value in adds.items()}
    return adds


def available(actions: Iterable[Action], key: object) -> Action:
    """Raises Refusal, with the reason."""
    action = next((each for each in actions if each.key == key), None)
    if action is None or action.why_not:
        raise Refusal("out_of_turn", action.why_not if action else "That move is not this seat's to make.")
    return action


def as_shown(story: Sequence[Beat[Record]], entry: Entry | None) -> Record | None:
    """A move's first event, without its words if they were struck."""
    return next((beat.event for beat in story if beat.entry == entry.id), None) if entry else None


def undo(why_not: str, last: Record | None = None) -> Action:
    words = one_line(last.text[:200]) if isinstance(last, Spoken) else ""
    prompt = f"Take back {f'“{words}”' if words else 'the last move.'} It gives no fresh roll."
    help = "take back the last move"
    return Action(key="undo", title="Undo", why_not=why_not, help=help, prompt=prompt, send="Undo", shared=True)


def strike(story: Sequence[Beat[Record]], host: str, most: int | None = None) -> Action:
    """`host` speaks the lines that are no player's."""
    lines = [(beat.entry, beat.event) for beat in story if isinstance(beat.event, Spoken) and beat.event.text]
    options = [
        option(f"{getattr(line, 'by', None) or host}: {one_line(line.text[:200])}", entry=entry)
        for entry, line in lines[::-1][:most]
    ]
    return Action(
        key="strike",
        title="Strike a line",
        why_not="" if options else "Nothing has been said yet.",
        help="off the record, no reason needed",
        prompt="Strike which line? No reason needed, and it is gone for good.",
        fields=[Pick(options=options)],
        send="Strike it",
        shared=True,
    )
