"""Plots the practice history, a row for each skill."""

from collections.abc import Iterable, Sequence

from companion.threes.coach.skills import PAR, Tally
from companion.threes.practice.history import PracticeResult
from prompts.practice import Skill, drills

_BARS, _PLAIN_BARS = "▁▂▃▄▅▆▇█", "_.:-=+*#"
_COLUMNS = 32
_LABEL = 18
_RECENT = 3  # results


def chart(history: Sequence[PracticeResult], *, plain: bool = False) -> list[str]:
    """One column for each result, or for several once there are too many. Its height is the share of hits."""
    if not history:
        return ["No practice yet. Solo games and drills are plotted here."]
    count, bars = min(_COLUMNS, len(history)), _PLAIN_BARS if plain else _BARS
    columns = [history[at * len(history) // count : (at + 1) * len(history) // count] for at in range(count)]
    width = min(4, _COLUMNS // count)

    def spaced(marks: Iterable[str]) -> str:
        return "".join((mark * max(1, width - 1)).ljust(width) for mark in marks)

    rows = [f"{'':{_LABEL}}{f'Hits, from {bars[0]} 0 to {bars[-1]} 100%':{_COLUMNS}} First Lately   Aim"]
    for skill, drill in drills().drills.items():
        shares = [_share(column, skill) for column in columns]
        plot = spaced(" " if each is None else bars[round(each * (len(bars) - 1))] for each in shares)
        tried = [result for result in history if skill in result.tallies]
        figures = _share(tried[:1], skill), _share(tried[1:][-_RECENT:], skill), PAR[skill]
        first, lately, aim = ("-" if each is None else f"{each:.0%}" for each in figures)
        rows.append(f"{drill.trains:{_LABEL}}{plot:{_COLUMNS}} {first:>5} {lately:>6} {aim:>5}")
    since, until = (f"{each.at:%d %b %Y}" for each in (history[0], history[-1]))
    axis = since if since == until else since + until.rjust(max(count * width - len(since), len(until) + 2))
    games = sum(result.kind == "game" for result in history)
    kinds = "".join(column[-1].kind[0].ljust(width) for column in columns) if count == len(history) else ""
    tally = f"Games (g): {games}. Drills (d): {len(history) - games}."
    return [*rows, *(f"{'':{_LABEL}}{row}" for row in (kinds, axis, tally) if row)]


def _share(results: Sequence[PracticeResult], skill: Skill) -> float | None:
    tallies: list[Tally] = [result.tallies[skill] for result in results if skill in result.tallies]
    tries = sum(each.tries for each in tallies)
    return sum(each.hits for each in tallies) / tries if tries else None
