"""What a table chooses about its Interrogator."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from companion.config.scenario import Scenario
from engine.terms import Record
from engine.text.plain import one_line
from prompts import load
from prompts.personas import PersonaKey

Length = Literal["short", "standard", "long"]
Audience = Literal["easy", "fair", "stone-faced"]
Rating = Literal["family", "teen", "adult"]
ANY_CASE = BeforeValidator(lambda name: str(name).strip().lower())


def _topics(given: object) -> object:
    """From a list, or from one line with commas."""
    rows = [given] if isinstance(given, str) else given
    if not isinstance(rows, list | tuple) or not all(isinstance(row, str) for row in rows):
        return given
    topics = (one_line(topic).strip() for row in rows for topic in row.replace(";", ",").split(","))
    return tuple(dict.fromkeys(filter(None, topics)))


Topics = Annotated[tuple[Annotated[str, Field(max_length=60)], ...], Field(max_length=30), BeforeValidator(_topics)]


class Style(Record):
    length: Length = "standard"
    persona: PersonaKey = "graves"
    rating: Rating = "teen"
    avoid: Topics = ()
    audience: Audience = "fair"
    scenario: Scenario | None = None

    @property
    def sounds_like(self) -> PersonaKey:
        return self.scenario.host.like if self.scenario and self.scenario.host else self.persona

    @property
    def interrogator(self) -> load.Persona:
        if not (host := self.scenario and self.scenario.host):
            return load.personas()[self.persona]
        own = host.model_dump(include={"name", "blurb", "voice", "example"})
        cards = dict([*load.stand_in().cards.items(), *host.questions.items()])
        return load.stand_in().model_copy(update=own | {"cards": cards})
