"""What a game asks of the phones before it starts."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pydantic import BaseModel

from companion.config.settings import Settings
from companion.config.style import Style
from companion.saves.recent import usual_limits
from prompts.load import ratings

Chosen = Mapping[str, str | bool]  # by the setting's name
Seated = Mapping[str, str]  # a name at each place that a phone holds


class Setting(BaseModel):
    """A choice, or with no options, a few words."""

    name: str
    label: str
    value: str | bool
    options: list[tuple[str, str | bool]] = []  # each label, and its value
    group: str = ""  # the heading that it is folded under
    note: str = ""
    why_not: str = ""  # it would do nothing just now, so it cannot be changed
    resets: bool = False  # changing it clears the settings that are in groups


def limits(chosen: Chosen, settings: Settings) -> Style:
    """The rating and the topics: the lobby's, or else the usual ones."""
    usual = usual_limits(settings).model_dump(include={"rating", "avoid"})
    return Style.model_validate({name: chosen.get(name, value) for name, value in usual.items()})


def limit_settings(style: Style) -> list[Setting]:
    rated = ratings().ratings
    options: list[tuple[str, str | bool]] = [(key.title(), key) for key in rated]
    blurb = rated[style.rating].blurb
    return [
        Setting(
            name="rating", label="Rating", value=style.rating, options=options, note=f"{blurb[0].upper()}{blurb[1:]}"
        ),
        Setting(name="avoid", label="Topics to rule out, with commas", value=", ".join(style.avoid)),
    ]


class Lobby(NamedTuple):
    places: Mapping[str, str]  # what each is called
    settings: Sequence[Setting]
    start: str  # the button's label
