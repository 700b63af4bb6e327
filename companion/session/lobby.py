"""What a game asks of the phones before it starts."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pydantic import BaseModel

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
    resets: bool = False  # changing it clears the settings that are in groups


class Lobby(NamedTuple):
    places: Mapping[str, str]  # what each is called
    settings: Sequence[Setting]
    start: str  # the button's label
