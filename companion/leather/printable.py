"""A Target to print, for real dice. The sheet gives no sizes, so these are a house rule."""

from pathlib import Path

from companion.files.atomic import atomic_output
from companion.leather.narration import CREDIT
from engine.leather.target import RADII

_BOARD = 92  # millimetres from the middle to the dashed border, which fits A4 and US Letter
_PAGE = """<!doctype html>
<html lang="en"><meta charset="utf-8"><title>Hell for Leather: the Target</title>
<style>@page {{ margin: 10mm }} body {{ margin: 0 }} svg {{ display: block; margin: auto }}</style>
{}</html>
"""


def drawing() -> str:
    beginner, expert = (round(RADII[circle] * _BOARD) for circle in ("beginner", "expert"))
    notes = (
        "Stack the Heat on the square. Roll a d10 from outside the dashes.",
        "Wholly inside your circle is a Hit. On the line or beyond is a Miss. Topple the Heat, and it is a Collapse.",
        f"{CREDIT} The sizes, and where the Heat stands, are house rules.",
    )
    lines = "".join(f'<text y="{106 + 7 * row}" font-size="3.4">{note}</text>' for row, note in enumerate(notes))
    return f"""<svg xmlns="http://www.w3.org/2000/svg" width="190mm" height="240mm" viewBox="-95 -115 190 240"
 font-family="sans-serif" font-size="5" text-anchor="middle">
<text y="-102" font-size="10" font-weight="bold">HELL FOR LEATHER</text>
<g fill="none" stroke="black"><circle r="{_BOARD}" stroke-width="0.6" stroke-dasharray="4 3"/>
<circle r="{beginner}" stroke-width="1.2"/><circle r="{expert}" stroke-width="0.7"/>
<rect x="-9" y="-9" width="18" height="18" rx="2" stroke-width="0.5"/></g>
<text y="{9 - beginner}">Beginner</text><text y="{8 - expert}">Expert</text><text y="1.8">Heat</text>
{lines}
</svg>
"""


def write_target(path: Path) -> None:
    """As SVG if the name says so, and otherwise as a web page."""
    with atomic_output(path) as draft:
        draft.write_text(drawing() if path.suffix.lower() == ".svg" else _PAGE.format(drawing()), encoding="utf-8")
