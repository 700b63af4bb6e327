"""One line of material, wherever it came from."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from companion.judge.score import Line
from engine.text.plain import plain

MAX_CHARS = 20_000


@dataclass(frozen=True)
class Item:
    line: Line
    place: str = ""  # for messages, such as "line 7"
    rating: tuple[str, object] | None = None  # the column's name, and its cell as it stood
    credits: dict[str, str | int] = field(default_factory=dict)


@dataclass(frozen=True)
class Unusable:
    place: str
    reason: str


def item(
    text: str, context: Iterable[str] = (), place: str = "", rating: tuple[str, object] | None = None
) -> Item | Unusable:
    if len(text) > MAX_CHARS:
        return Unusable(place, f"That is {len(text):,} characters; the limit is {MAX_CHARS:,}.")
    return Item(Line(plain(text).strip(), tidy_context(context)), place, rating)


def tidy_context(context: Iterable[str]) -> tuple[str, ...]:
    return tuple(filter(None, (plain(each[-MAX_CHARS:]).strip() for each in context)))
