"""Draws the Crime for a new game."""

from collections.abc import Collection

from companion.cast.story.taboo import taboo
from companion.problems import Problem
from companion.style import Style
from engine.chance import pick
from prompts.load import Crime, crimes


def draw_crime(style: Style, seed: int, played: Collection[str] = ()) -> Crime:
    """One that the table's rating and topics allow, and that it has not played lately if there is one."""
    limits = taboo(style.rating, style.avoid)
    fit = [crime for crime in crimes() if not any(map(limits.forbids, (crime.scene, crime.text, *crime.exhibits)))]
    if not fit:
        raise Problem("Those topics rule out every Crime. Rule out fewer.")
    return pick([crime for crime in fit if crime.text not in played] or fit, seed, "crime")
