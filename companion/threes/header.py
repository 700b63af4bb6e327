"""What a save of Threes records about its table."""

from typing import Literal

from companion.config.scenario import Scenario
from companion.config.style import Audience, Length, Style
from companion.saves.format import BaseHeader
from engine.terms import Name, Record, Text
from prompts.personas import PersonaKey


class Previously(Record):
    """The last game that these people finished together."""

    crime: Text
    outcome: Text
    jailed: tuple[Name, ...] = ()
    thing: Text = ""  # what they made most of


class Header(BaseHeader):
    game: Literal["threes"] = "threes"
    interrogator: Literal["ai", "human"] = "ai"
    length: Length = "standard"
    real_dice: bool = False
    persona: PersonaKey = "graves"
    audience: Audience = "fair"
    guided: bool = False
    aloud: bool = False  # the people speak their lines
    laughs: Literal["judge", "table"] = "judge"
    scenario: Scenario | None = None
    previously: Previously | None = None

    @property
    def host_name(self) -> str:
        return self.style.interrogator.name if self.interrogator == "ai" else "The Interrogator"

    @property
    def uses_a_model(self) -> bool:
        return (self.interrogator == "ai" or bool(self.characters)) and not self.guided

    @property
    def solo(self) -> bool:
        return self.interrogator == "ai" and len(self.characters) == 2

    @property
    def style(self) -> Style:
        return Style(
            length=self.length,
            persona=self.persona,
            rating=self.rating,
            avoid=self.avoid,
            audience=self.audience,
            scenario=self.scenario,
        )
