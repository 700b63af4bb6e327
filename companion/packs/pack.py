"""The pack format. Its text is only ever data: a blank is filled from a table, and nothing is evaluated."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal

from pydantic import Field

from companion.packs.scenario import Called, FileFact, Host, Kind, Line, Lines, Part, Scenario
from companion.style import ANY_CASE, Rating
from prompts.load import Crime
from prompts.load import Part as OpenPart

VERSION = 2
_PART_FOR = {"object": "{what}", "person": "{who}", "place": "{where}"}


class Answers(Part):
    answers: Lines = ()
    blame: Line | None = None


class PackEvidence(Answers):
    evidence: Line
    opens: OpenPart | None = None
    questions: Lines = ()


class PackCard(Answers):
    question: Line


class PackFile(Answers, FileFact):
    pass


class PackCrime(Part):
    text: Line
    trail: Annotated[tuple[PackEvidence, ...], Field(max_length=14)] = ()
    clues: Annotated[Lines, Field(max_length=6)] = ()  # a trail with nothing but the evidence
    scene: Line | None = None
    secrets: Lines = ()
    file: Annotated[tuple[PackFile, ...], Field(max_length=6)] = ()
    cards: dict[Literal["force", "wedge", "deal"], Annotated[tuple[PackCard, ...], Field(max_length=6)]] = Field(
        default_factory=dict
    )
    report: Lines = ()
    parts: dict[Literal["object", "person", "place"], Lines] = Field(default_factory=dict)  # a report in no order
    testimony: Lines = ()
    confession: Line | None = None


class Suspect(Part):
    name: Called
    fact: Line | None = None  # their own page of the file


class Pack(Part):
    title: Called
    setting: Line
    rating: Annotated[Rating, ANY_CASE] = "teen"
    crimes: Annotated[tuple[PackCrime, ...], Field(min_length=1, max_length=200)]
    suspects: Annotated[tuple[Suspect, ...], Field(max_length=30)] = ()
    file: Annotated[tuple[FileFact, ...], Field(max_length=200)] = ()
    personas: Annotated[tuple[Host, ...], Field(max_length=8)] = ()
    questions: dict[Kind, Lines] = Field(default_factory=dict)

    def crime(self, written: PackCrime) -> Crime:
        fields = written.model_dump(exclude={"clues", "parts"}, exclude_none=True)
        trail = fields["trail"] or [{"evidence": clue} for clue in written.clues]
        report = (*written.report, *as_report(written.parts))
        return Crime.model_validate({"scene": self.setting} | fields | {"trail": trail, "report": report})

    def scenario(self, host: Host | None = None) -> Scenario:
        own = {each.name: FileFact(fact=each.fact) for each in self.suspects if each.fact}
        return Scenario(
            title=self.title, setting=self.setting, file=self.file, own=own, questions=self.questions, host=host
        )


def as_report(parts: Mapping[Any, Sequence[str]]) -> list[str]:
    """Sentences that give a {thing} of some kind a job, as sentences about the open part of that kind."""
    cards = ((kind, card) for kind, written in parts.items() for card in written)
    return [card.replace("{who}", "{by}").replace("{thing}", _PART_FOR[kind]) for kind, card in cards]
