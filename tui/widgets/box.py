"""Where text goes when it is typed at a menu or a page."""

from dataclasses import dataclass
from typing import Protocol

from engine.text.plain import MAX_CHARS

MAX_PASTE = 5 * MAX_CHARS  # a little over the limit can be trimmed in the box, but a whole book would hang it


class Box(Protocol):
    mid_line: bool  # someone is part way through a line, so digits, spaces and Enter belong to it

    @property
    def text(self) -> str: ...

    def put(self, text: str) -> None: ...


@dataclass
class PendingBox:
    """Holds text until a game or a drill opens."""

    text: str = ""
    mid_line: bool = False

    def put(self, text: str) -> None:
        self.text = text
