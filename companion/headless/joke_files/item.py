"""One joke, wherever it came from, and what a reader found in its place."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from companion.judge.score import JudgedLine
from engine.text.plain import plain

MAX_CHARS = 20_000


@dataclass(frozen=True)
class Item:
    line: JudgedLine
    place: str = ""  # for messages, such as "line 7"
    rating: tuple[str, object] | None = None  # the column's name, and its cell as it stood
    credits: dict[str, str | int] = field(default_factory=dict)
    columns: dict[str, object] = field(default_factory=dict)  # the rest of its row


@dataclass(frozen=True)
class Unusable:
    place: str
    reason: str


@dataclass(frozen=True)
class Skipped:
    """Words that are not a joke, such as a heading or a total."""

    place: str
    text: str


FoundItems = Item | Unusable | Skipped


@dataclass(frozen=True)
class Material:
    how: str  # it was read, such as "from column Dialogue"
    found: Iterator[FoundItems]


def item(text: str, context: Iterable[str] = (), place: str = "") -> Item | Unusable:
    if len(text) > MAX_CHARS:
        return Unusable(place, f"That is {len(text):,} characters; the limit is {MAX_CHARS:,}.")
    return Item(JudgedLine(plain(text).replace("\xa0", " ").strip(), tidy_context(context)), place)


def tidy_context(context: Iterable[str]) -> tuple[str, ...]:
    return tuple(filter(None, (plain(each[-MAX_CHARS:]).strip() for each in context)))
