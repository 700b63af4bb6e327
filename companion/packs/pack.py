"""The pack format. Its text is only ever data: a blank is filled from a table, and nothing is evaluated."""

from typing import Annotated, Literal

from pydantic import Field

from companion.config.scenario import (
    Called,
    CardKind,
    CardText,
    CardTexts,
    FileFact,
    PackPersona,
    PackRecord,
    Scenario,
    as_report,
)
from companion.config.style import ANY_CASE, Rating
from prompts.load import Crime, OpenPart

VERSION = 2


class Answers(PackRecord):
    answers: CardTexts = ()
    blame: CardText | None = None


class PackEvidence(Answers):
    evidence: CardText
    opens: OpenPart | None = None
    questions: CardTexts = ()


class PackCard(Answers):
    question: CardText


class PackFile(Answers, FileFact):
    pass


class PackCrime(PackRecord):
    text: CardText
    trail: Annotated[tuple[PackEvidence, ...], Field(max_length=14)] = ()
    clues: Annotated[CardTexts, Field(max_length=6)] = ()  # a trail with nothing but the evidence
    scene: CardText | None = None
    secrets: CardTexts = ()
    file: Annotated[tuple[PackFile, ...], Field(max_length=6)] = ()
    cards: dict[Literal["force", "wedge", "deal"], Annotated[tuple[PackCard, ...], Field(max_length=6)]] = Field(
        default_factory=dict
    )
    report: CardTexts = ()
    parts: dict[Literal["object", "person", "place"], CardTexts] = Field(default_factory=dict)  # a report in no order
    testimony: CardTexts = ()
    confession: CardText | None = None
    guesses: CardTexts = ()


class Suspect(PackRecord):
    name: Called
    fact: CardText | None = None  # their own page of the file


class Pack(PackRecord):
    title: Called
    setting: CardText
    rating: Annotated[Rating, ANY_CASE] = "teen"
    crimes: Annotated[tuple[PackCrime, ...], Field(min_length=1, max_length=200)]
    suspects: Annotated[tuple[Suspect, ...], Field(max_length=30)] = ()
    file: Annotated[tuple[FileFact, ...], Field(max_length=200)] = ()
    personas: Annotated[tuple[PackPersona, ...], Field(max_length=8)] = ()
    questions: dict[CardKind, CardTexts] = Field(default_factory=dict)

    def crime(self, written: PackCrime) -> Crime:
        fields = written.model_dump(exclude={"clues", "parts"}, exclude_none=True)
        trail = fields["trail"] or [{"evidence": clue} for clue in written.clues]
        report = (*written.report, *as_report(written.parts))
        return Crime.model_validate({"scene": self.setting} | fields | {"trail": trail, "report": report})

    def scenario(self, host: PackPersona | None = None) -> Scenario:
        own = {each.name: FileFact(fact=each.fact) for each in self.suspects if each.fact}
        return Scenario(
            title=self.title, setting=self.setting, file=self.file, own=own, questions=self.questions, host=host
        )
