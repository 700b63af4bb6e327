"""The parts of a pack that a game is played with. A save keeps its own copy, so the pack may change or go."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, ConfigDict, Field

from engine.terms import Name, Record
from engine.text.plain import one_line
from prompts.personas import PersonaKey


def _words(text: str) -> str:
    if not (text := one_line(text)):
        raise ValueError("it is empty. Write something, or remove it")
    return text


CardText = Annotated[str, Field(max_length=300), AfterValidator(_words)]
CardTexts = Annotated[tuple[CardText, ...], Field(max_length=100)]
Called = Annotated[Name, AfterValidator(_words)]
_PART_FOR = {"object": "{what}", "person": "{who}", "place": "{where}"}
PARTS = ("who", "what", "where")
# When a card is drawn, and the blanks that it may have.
BLANKS = {
    "open": ("exhibit",),
    "press": ("thing", "object", "person", "place", "claim", *PARTS),
    "confront": ("thing", "other", "charge"),
    "exhibit": ("exhibit", "thing"),
    "callback": ("earlier", "thing", *PARTS),
    "wedge": ("other", "thing", *PARTS),
    "deal": ("other", "thing", *PARTS),
    "fog": (),
    "laugh": ("thing",),
    "straight": ("thing",),
    "arrest": ("thing",),
}
CardKind = Literal[
    "open", "press", "confront", "exhibit", "callback", "wedge", "deal", "fog", "laugh", "straight", "arrest"
]


class PackRecord(Record):
    model_config = ConfigDict(extra="forbid")


class FileFact(PackRecord):
    fact: CardText  # it follows "It says here that you"
    question: CardText = "What does that have to do with last night?"


class PackPersona(PackRecord):
    """An Interrogator of the pack's own."""

    name: Called
    voice: Annotated[str, Field(max_length=600), AfterValidator(_words)]  # a model's brief
    blurb: CardText = "From the pack."
    example: CardText = "Who else knew that the wetsuit was ironed?"
    like: PersonaKey = "graves"  # whom they sound like aloud
    questions: dict[CardKind, CardTexts] = Field(default_factory=dict)


class Scenario(PackRecord):
    title: Called
    setting: CardText
    file: tuple[FileFact, ...] = ()
    questions: dict[CardKind, CardTexts] = Field(default_factory=dict)
    own: dict[Name, FileFact] = Field(default_factory=dict)  # for a Suspect of that name
    host: PackPersona | None = None  # in place of the table's persona


def as_report(parts: Mapping[Any, Sequence[str]]) -> list[str]:
    """Sentences that give a {thing} of some kind a job, as sentences about the open part of that kind."""
    cards = ((kind, card) for kind, written in parts.items() for card in written)
    return [card.replace("{who}", "{by}").replace("{thing}", _PART_FOR[kind]) for kind, card in cards]
