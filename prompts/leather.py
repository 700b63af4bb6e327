"""Reads Hell for Leather's ready-made Frames, its deck and its prompts."""

from functools import cache
from pathlib import Path
from typing import Literal

from prompts.load import Data, read

LegCards = Literal["covert", "overt", "access", "destination"]
Mood = Literal["calm", "slapstick", "violent", "gory"]
Fallout = Literal["hit", "slip", "setback", "trauma", "pile_up", "collapse", "out", "felony"]
Praise = Literal["flaw", "gripe", "talent", "builds", "detail", "thin", "heard_it"]
Moment = Literal["opens", "deed", "felony", "hit", "miss", "collapse", "out"]  # of the ending
RunLineKind = Literal[
    "build", "recall", "plan", "flaw", "gripe", "attempt", "talent", "felony", "hit", "miss", "collapse"
]
RunCards = tuple[str, ...]


class Obstacle(Data):
    thing: str
    scene: str
    plans: RunCards
    attempt: str
    hit: str
    miss: str
    felony: str  # its first sentence is quoted later, as a deed
    assault: str = ""  # the felony, once the run has turned violent
    beaten: str  # the Adversary, after a Hit. It cannot know how they did it.
    gloat: str

    @property
    def cards(self) -> RunCards:
        lines = *self.plans, self.attempt, self.hit, self.miss, self.felony, self.assault, self.beaten, self.gloat
        return tuple(filter(None, lines))


class Stretch(Data):
    opening: str
    cleared: str
    where: str  # opens its part of the ending
    collapses: RunCards
    gory: str  # a felony
    obstacles: tuple[Obstacle, ...]


class ReadyCharacter(Data):
    name: str
    context: str
    flaw: str
    talent: str
    harm: str  # the Gripe that another holds against them
    flaws: RunCards
    talents: RunCards
    grudges: RunCards


class Unseen(Data):
    """A Crime for the interrogation afterwards."""

    text: str
    exhibits: RunCards
    secrets: RunCards


class Villain(Data):
    """What an Adversary says in any scene. The top of deck.toml explains the blanks."""

    again: RunCards  # brings an obstacle back
    recalls: RunCards
    listens: dict[Mood, RunCards]
    fallout: dict[Fallout, dict[Mood, RunCards]]
    recap: dict[Moment, RunCards]


class ReadyFrame(Data):
    """A ready-made Frame, and the cards that go with it."""

    title: str
    blurb: str
    frame: dict[str, str | int]
    won: str
    lost: str
    cell: str
    adversary: Villain
    roles: tuple[ReadyCharacter, ...]
    legs: dict[LegCards, Stretch]
    crimes: tuple[Unseen, ...]


class AdversaryCards(Villain):
    where: dict[LegCards, str]
    openings: dict[LegCards, RunCards]
    cleared: RunCards
    won: RunCards
    lost: RunCards


class TeamCards(Data):
    builds: RunCards
    recalls: RunCards
    borrows: RunCards  # a Challenge, with something from earlier
    alone: RunCards
    flaws: RunCards
    grudges: RunCards
    talents: RunCards
    attempts: RunCards
    hits: RunCards
    misses: RunCards
    collapses: RunCards
    felonies: dict[Mood, RunCards]
    praise: dict[Praise, RunCards]


class RunDeck(Data):
    adversary: AdversaryCards
    team: TeamCards
    obstacles: dict[LegCards, tuple[Obstacle, ...]]
    suggestions: dict[str, RunCards]
    cells: RunCards
    crimes: tuple[Unseen, ...]


class Advice(Data):
    called: str
    text: str


class Briefs(Data):
    adversary: str
    teammate: str
    framing: str
    suggest: str
    moods: dict[Mood, str]
    turn_parts: dict[str, str]
    jobs: dict[RunLineKind, str]
    advice: dict[str, Advice]
    questions: dict[str, RunCards]


@cache
def ready_frames() -> dict[str, ReadyFrame]:
    keys = sorted(path.stem for path in Path(__file__).parent.glob("data/leather/frames/*.toml"))
    return {key: ReadyFrame(**read(f"leather/frames/{key}")) for key in keys}


@cache
def deck() -> RunDeck:
    return RunDeck(**read("leather/deck"))


@cache
def briefs() -> Briefs:
    return Briefs(**read("leather/briefs"))
