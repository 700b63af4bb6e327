"""The guesses, and the credit that they get once the Crime is known."""

from typing import NamedTuple

from companion.story.prose import Paragraph, suspect_colour
from engine.text.plain import one_line
from engine.threes import events as e
from engine.threes.terms import Closeness
from engine.threes.view import View

CREDITS: dict[Closeness, str] = {"exact": "got it", "near": "was close", "cold": "was nowhere near"}
_QUOTE_CHARS = 160


class ShownGuess(NamedTuple):
    entry: int
    by: str
    text: str
    closeness: Closeness
    made_in: str = ""  # "testimony" or "confession", for one that was not meant as a guess

    @property
    def credit(self) -> str:
        return f"all but said it in their {self.made_in}" if self.made_in else CREDITS[self.closeness]


def guesses(view: View) -> list[ShownGuess]:
    """Those that have been shown, the nearest first."""
    shown = []
    for beat in view.story:
        if isinstance(event := beat.event, e.Guessed) and event.text:
            shown.append(ShownGuess(beat.entry, event.name, event.text, event.closeness))
        elif isinstance(event, e.Account) and event.closeness != "cold":
            made_in = "testimony" if isinstance(event, e.Testified) else "confession"
            shown.append(ShownGuess(beat.entry, event.by, event.text, event.closeness, made_in))
    return sorted(shown, key=lambda each: list(CREDITS).index(each.closeness))


def credits(view: View) -> list[Paragraph]:
    shown = guesses(view)
    near = [
        Paragraph(
            (
                ("★ " if each.closeness == "exact" else "☆ ", "$primary"),
                (each.by, f"bold {ink(each.by, view)}"),
                (f" {each.credit}", "bold"),
                ("." if each.made_in else f": “{_clipped(each.text)}”", ""),
            )
        )
        for each in shown
        if each.closeness != "cold"
    ]
    return near or [Paragraph((("Nobody came close.", "$faint"),))] * bool(shown)


def ink(name: str, view: View) -> str:
    return suspect_colour(name, view.suspects) if name in view.suspects else "$faint"


def _clipped(text: str) -> str:
    words = one_line(text)
    return words if len(words) <= _QUOTE_CHARS else f"{words[:_QUOTE_CHARS]}…"
