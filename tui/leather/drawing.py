"""Draws the Target from above, and the Heat from the side."""

import math
from collections.abc import Sequence
from itertools import groupby

from textual.content import Content

from engine.leather.target import RADII, reach
from engine.leather.terms import Circle

COLUMNS, ROWS = 41, 19
EDGE = 0.95  # how much of the board is shown, each way
_STACK_COLUMNS, _STACK_ROWS = 27, 13
_HALVES = {(True, True): "█", (True, False): "▀", (False, True): "▄"}

Point = tuple[float, float]
Cell = tuple[str, str]


def target(circle: Circle, heat: int, across: float | None, along: float | None, trail: Sequence[Point]) -> Content:
    """`across` and `along` are the sights, and the die is at the end of its `trail`."""
    grid = [[_ground(column, row, RADII[circle], reach(heat)) for column in range(COLUMNS)] for row in range(ROWS)]
    column, row = _cell((across or 0, along or 0))
    if across is not None:
        for line in grid:
            line[column] = "┃", "bold $primary"
    if along is not None:
        grid[row] = [("╋" if at == column else "━", "bold $primary") for at in range(COLUMNS)]
    for point in trail:
        column, row = _cell(point)
        grid[row][column] = ("◆", "bold $background on $foreground") if point is trail[-1] else ("∙", "$foreground")
    return _joined(grid)


def stack(heat: int, seconds: float, fallen: Sequence[int] = (), down: float = 0) -> Content:
    """It sways more as it grows. `down` is how far the `fallen` have got, from 0 to 1."""
    grid = [[(" ", "")] * _STACK_COLUMNS for _ in range(_STACK_ROWS)]
    shown, middle = min(heat, _STACK_ROWS), _STACK_COLUMNS // 2 - 1
    standing = max(0, shown - len(fallen))
    for level in range(shown):
        x, y, face = middle + math.sin(3 * seconds + level / 4) * level * heat / 28, float(level), "•"
        if level >= standing and down:
            place = level - standing
            x += (middle + (-1) ** place * 4 * (1 + place // 2 % 3) - x) * down
            y += (place // 6 - y) * down**2
            face = str(fallen[place]) if down == 1 else "•"
        left = max(0, min(_STACK_COLUMNS - 3, round(x)))
        style = f"bold {'$error' if level % 2 else '$primary'} on $background reverse"
        grid[-1 - round(y)][left : left + 3] = [(letter, style) for letter in f"[{face}]"]
    return _joined([*grid, [("▔", "$faint")] * _STACK_COLUMNS])


def _ground(column: int, row: int, radius: float, danger: float) -> Cell:
    x = (2 * column / (COLUMNS - 1) - 1) * EDGE
    upper, lower = (math.hypot(x, (1 - 2 * (row + half) / (ROWS - 1)) * EDGE) for half in (-0.25, 0.25))
    if line := _HALVES.get((abs(upper - radius) < 0.03, abs(lower - radius) < 0.03)):
        return line, "$success"
    if toppling := _HALVES.get((upper < danger, lower < danger)):
        return toppling, "$error"
    return ("·", "$success") if upper < radius else (" ", "")


def _cell(point: Point) -> tuple[int, int]:
    x, y = (max(-1, min(1, each / EDGE)) for each in point)
    return round((x + 1) / 2 * (COLUMNS - 1)), round((1 - y) / 2 * (ROWS - 1))


def _joined(grid: Sequence[Sequence[Cell]]) -> Content:
    return Content("\n").join(Content.assemble(*_runs(row)) for row in grid)


def _runs(row: Sequence[Cell]) -> list[Cell]:
    return [("".join(letter for letter, _ in run), style) for style, run in groupby(row, lambda cell: cell[1])]
