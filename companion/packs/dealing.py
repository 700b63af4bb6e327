"""Draws the Crime for a new game, with the pack that it comes from."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, get_args

from companion.config.scenario import PackPersona, Scenario
from companion.config.settings import Settings, read_config
from companion.config.style import Rating, Style
from companion.packs.finding import NoSuchPack, load_pack, shipped
from companion.packs.pack import Pack
from companion.problems import Problem
from companion.story.taboo import taboo
from engine.chance import pick
from engine.threes.terms import Backstory
from prompts.load import Crime, crimes


@dataclass(frozen=True)
class Premise:
    """What the Suspects did, and where."""

    crime: Crime
    scenario: Scenario | None = None

    @property
    def started(self) -> dict[str, Any]:
        """For a start move. A pack's Crime takes its plot along, since the pack may change."""
        crime = self.crime
        past = Backstory(file=(), plot=crime.model_dump(mode="json", exclude_defaults=True))
        return {"crime": crime.text, "scene": crime.scene} | ({"backstory": past} if self.scenario else {})


def chosen_pack(settings: Settings) -> tuple[Pack | None, PackPersona | None]:
    """With its own Interrogator, unless a persona was asked for. Raises Problem."""
    try:
        pack = load_pack(settings.pack) if settings.pack else None
    except NoSuchPack as problem:
        config = read_config()
        if config and config.fields.get("pack") == settings.pack:
            raise config.problem([(["pack"], str(problem))]) from None
        raise
    return pack, pack.personas[0] if pack and pack.personas and "persona" not in settings.model_fields_set else None


def classics() -> list[Premise]:
    return [Premise(crime) for crime in crimes()]


def crime_called(text: str) -> Crime:
    """The Crime with this text among those that ship, or a bare one for a Crime that someone made up."""
    for crime in crimes():
        if crime.text == text:
            return crime
    packed = (pack.crime(each) for pack in shipped().values() for each in pack.crimes if each.text == text)
    return next(packed, Crime(text=text))


def premises(style: Style, pack: Pack | None = None, host: PackPersona | None = None) -> list[Premise]:
    """That pack's, or with none, all that ship."""
    ratings = get_args(Rating)
    packs = [
        each
        for each in ([pack] if pack else shipped().values())
        if ratings.index(each.rating) <= ratings.index(style.rating)
    ]
    if pack and not packs:
        raise Problem(
            f"{pack.title} is rated {pack.rating}, and this table is {style.rating}. Change its rating (--rating)."
        )
    scenarios = ((each, each.scenario(host)) for each in packs)
    return [
        *(() if pack else classics()),
        *(Premise(each.crime(crime), scenario) for each, scenario in scenarios for crime in each.crimes),
    ]


def draw(
    among: list[Premise], style: Style, seed: int, played: Collection[str] = (), visited: Collection[str] = ()
) -> Premise:
    """One that the table's rating and topics allow. It avoids the Crimes `played` and the packs `visited`."""
    limits = taboo(style.rating, style.avoid)
    fit = [
        each
        for each in among
        if not any(map(limits.forbids, (each.crime.scene, each.crime.text)))
        if 4 * sum(map(limits.forbids, each.crime.exhibits)) <= len(each.crime.trail)  # a game skips the odd piece
    ]
    if not fit:
        raise Problem("Those topics rule out every Crime. Rule out fewer.")
    fresh = [each for each in fit if each.crime.text not in played] or fit
    return pick(
        [each for each in fresh if not (each.scenario and each.scenario.title in visited)] or fresh, seed, "crime"
    )
