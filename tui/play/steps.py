"""One thing asked of the table. Answering it leads to another step, a submission, or nothing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from companion.files.jsonl import Fields
from companion.session.actions import Seat
from companion.story.prose import Parts

Next: TypeAlias = "Step | Submission | Aiming | None"


class Submission(NamedTuple):
    seat: Seat
    fields: Fields
    typed: bool = False  # it uses up the words in the box


class Aiming(NamedTuple):
    """The game's own screen takes the aim."""

    then: Callable[[Fields], Next]


@dataclass(frozen=True, kw_only=True)
class Step:
    """On its own, a wait."""

    who: str | None = None  # a player
    title: str = ""
    prompt: str
    owes: str = ""
    hint: str = ""
    action: str = ""  # the key of the action that it is part of

    @property
    def badge(self) -> str:
        return (self.title or self.who or "table").upper()


@dataclass(frozen=True, kw_only=True)
class Write(Step):
    then: Callable[[str], Next]
    placeholder: str = ""
    optional: bool = False
    number: bool = False  # words in the box are set aside until it has been given
    read: Callable[[str], Parts] | None = None  # live commentary on what is typed


@dataclass(frozen=True, kw_only=True)
class Choose(Step):
    options: Sequence[tuple[str, Callable[[], Next]]]
    at: int = 0  # where the pointer starts
