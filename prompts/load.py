"""Reads the Crimes, the deck and the prompts from their data files."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any, Literal, NamedTuple, get_args

from pydantic import BaseModel, ConfigDict

from prompts.personas import PERSONA_FILES, PersonaKey

Tactic = Literal[
    "open", "exhibit", "close", "press", "confront", "clash", "callback", "wedge", "deal", "corner", "cite", "force",
    "rebuff", "fog", "witness",
]  # fmt: skip
Remark = Literal[
    "echo", "arrest", "laugh", "nearly", "straight", "heard_it", "nice_try", "late_laugh", "taken_back", "testimony",
    "confession", "too_close", "again",
]  # fmt: skip
OpenPart = Literal["who", "what", "where", "how", "why"]  # of the night, left open for the players to fill
LineKind = Literal[
    "explain", "justify", "build", "setup", "defend", "means", "motive", "opportunity", "callback", "blank", "leak",
    "recall", "close", "apart", "testify", "confess", "betrayed", "last_words", "guess",
]  # fmt: skip
CharacterKey = Literal["maureen", "brody", "nigel", "tansy", "vivian", "rocco"]
Temper = Literal["generous", "wily", "difficult"]
STOCK_NAMES = ("Douglas", "Priya", "Tony")


class Data(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class WithAnswers(Data):
    """What the AI Suspects may say to a question. Each answer can stop after any sentence."""

    answers: tuple[str, ...] = ()
    blame: str = ""


class Card(WithAnswers):
    question: str


class FileCard(Card):
    fact: str

    @property
    def citation(self) -> str:
        return f"It says here that you {self.fact}."


class Evidence(WithAnswers):
    evidence: str
    opens: OpenPart | None = None
    questions: tuple[str, ...] = ()  # wordings of one question


class Crime(Data):
    text: str
    scene: str = ""
    secrets: tuple[str, ...] = ()
    trail: tuple[Evidence, ...] = ()
    file: tuple[FileCard, ...] = ()
    cards: dict[Tactic, tuple[Card, ...]] = {}  # for the rounds between the evidence
    report: tuple[str, ...] = ()
    testimony: tuple[str, ...] = ()
    confession: str = ""
    guesses: tuple[str, ...] = ()  # the AI Suspects'; only the first is near

    @property
    def exhibits(self) -> tuple[str, ...]:
        return tuple(piece.evidence for piece in self.trail)


Cards = dict[Tactic | Remark, tuple[str, ...]]


class Deck(Data):
    file: tuple[FileCard, ...]
    report: tuple[str, ...]
    no_report: str
    cards: Cards
    adult: Cards


class General(Data):
    """The cards that suit any Crime."""

    cards: dict[Tactic, tuple[Card, ...]]
    stages: tuple[tuple[Evidence, ...], ...]  # a trail takes one piece from each


class Prompt(Data):
    system: str
    examples: tuple[tuple[str, str], ...] = ()
    requests: dict[str, str] = {}


class ReportForm(Data):
    opens: tuple[str, ...]
    quotes: tuple[str, ...]
    closes: dict[str, str]  # by ending


class Persona(Data):
    name: str
    blurb: str
    voice: str
    example: str
    cards: Cards
    report: ReportForm


class VoiceProfile(NamedTuple):
    piper: str
    pitch: float  # there are only three Piper voices, so those that can share a room are pitched apart
    pace: float
    openai: str


class StockPersona(Persona):
    """One of ours. A pack's own borrows the speech of one of these."""

    speech: VoiceProfile


class RatingWords(Data):
    blurb: str
    brief: str
    bars: tuple[str, ...]


class Topic(Data):
    called: str
    words: str
    innocent: str = ""


class RatingTables(Data):
    ratings: dict[str, RatingWords]
    topics: dict[str, Topic]


class CheckPair(Data):
    context: str
    witty: str
    hollow: str


class Rubric(Data):
    marks: str
    system: str
    line: str


class AiCharacter(Data):
    name: str
    temper: Temper
    blurb: str
    voice: str
    want: str
    secret: str
    example: str
    runs: tuple[tuple[str, ...], ...]  # each follows any opener, and may stop after any sentence
    cards: dict[LineKind, tuple[str, ...]]


class Spares(Data):
    charge: str
    fillers: tuple[str, ...]
    cards: dict[LineKind, tuple[str, ...]]


def read(name: str) -> dict[str, Any]:
    return tomllib.loads(files("prompts").joinpath("data", f"{name}.toml").read_text(encoding="utf-8"))


@cache
def crimes() -> tuple[Crime, ...]:
    return tuple(Crime(**crime) for crime in read("crimes")["crimes"])


@cache
def deck() -> Deck:
    return Deck(**read("deck"))


@cache
def personas() -> dict[PersonaKey, StockPersona]:
    return {key: StockPersona(**read(name)) for key, name in PERSONA_FILES.items()}


@cache
def stand_in() -> Persona:
    return Persona(**read("stand_in"))


@cache
def ratings() -> RatingTables:
    return RatingTables(**read("ratings"))


@cache
def nouns() -> dict[str, str]:
    return read("nouns")


@cache
def general() -> General:
    stages = read("general/trail").values()
    return General.model_validate({"cards": read("general/questions"), "stages": list(stages)})


@cache
def prompt(job: str) -> Prompt:
    return Prompt(**read(f"jobs/{job}"))


@cache
def rubric() -> Rubric:
    return Rubric(**read("rubric"))


@cache
def check_pairs() -> tuple[CheckPair, ...]:
    return tuple(CheckPair(**pair) for pair in read("judge_check")["pairs"])


@cache
def spares() -> Spares:
    return Spares(**read("suspects/spares"))


@cache
def characters() -> dict[CharacterKey, AiCharacter]:
    return {key: AiCharacter(**read(f"suspects/{key}")) for key in get_args(CharacterKey)}
