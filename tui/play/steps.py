"""One thing asked of the table. Answering it leads to another step, a move, or nothing."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeAlias

from companion.story.prose import Parts
from companion.threes.choices import Fork
from engine.log import Beat, Proposal, Spoken, Strike
from engine.terms import Record
from engine.text.plain import one_line
from engine.threes.events import Reported
from engine.threes.moves import Play

Outcome: TypeAlias = "Step | Proposal | None"


@dataclass(frozen=True, kw_only=True)
class Step:
    """On its own, a wait."""

    who: str | None = None  # a player
    title: str = ""
    prompt: str
    owes: str = ""
    hint: str = ""

    @property
    def badge(self) -> str:
        return self.title or (self.who or "table").upper()


@dataclass(frozen=True, kw_only=True)
class Write(Step):
    then: Callable[[str], Outcome]
    placeholder: str = ""
    optional: bool = False  # the line is said aloud
    speech: bool = True  # rather than a number, so it may be said aloud
    number: bool = False  # words in the box are set aside until it has been given
    read: Callable[[str], Parts] | None = None  # live commentary on what is typed


@dataclass(frozen=True, kw_only=True)
class Choose(Step):
    options: Sequence[tuple[str, Callable[[], Outcome]]]
    at: int = 0  # where the pointer starts


def pick_move(fork: Fork, who: str, hint: str = "") -> Choose:
    def made(move: Play) -> Play:
        return move

    options = [(label, partial(made, move)) for label, move in fork.moves]
    return Choose(who=who, prompt=fork.prompt, options=options, hint=hint)


def pick_name(prompt: str, names: Iterable[str], then: Callable[[str], Outcome], who: str | None = None) -> Choose:
    return Choose(who=who, prompt=prompt, options=[(name, partial(then, name)) for name in names])


def pick_line(story: Sequence[Beat[Record]], host: str) -> Choose:
    """`host` speaks the lines that are no player's."""
    options = [
        (
            f"{getattr(beat.event, 'by', None) or host}: {one_line(beat.event.text)[:200]}",
            partial(Strike, entry=beat.entry),
        )
        for beat in reversed(story)
        if isinstance(beat.event, Spoken) and beat.event.text and not isinstance(beat.event, Reported)
    ]
    return Choose(prompt="Strike which line? No reason needed, and it is gone for good.", options=options)
