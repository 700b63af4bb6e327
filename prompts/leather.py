"""Reads Hell for Leather's ready-made Frames, its deck and its prompts."""

from functools import cache
from importlib.resources import files
from typing import Literal

from prompts.load import Data, read

Leg = Literal["covert", "overt", "access", "destination"]
Mood = Literal["calm", "slapstick", "violent", "gory"]
Fallout = Literal["hit", "slip", "setback", "trauma", "pile_up", "collapse", "out", "felony"]
Praise = Literal["flaw", "gripe", "talent", "builds", "detail", "laugh", "thin", "heard_it"]
Moment = Literal["opens", "deed", "felony", "hit", "miss", "collapse", "out"]  # of the ending
Job = Literal["build", "recall", "plan", "flaw", "gripe", "attempt", "talent", "felony", "hit", "miss", "collapse"]
Cards = tuple[str, ...]


class Obstacle(Data):
    thing: str
    scene: str
    plans: Cards
    attempt: str
    hit: str
    miss: str
    felony: str  # its first sentence is quoted later, as a deed
    assault: str = ""  # the felony, once the run has turned violent
    beaten: str  # the Adversary, after a Hit. It cannot know how they did it.
    gloat: str

    @property
    def cards(self) -> Cards:
        lines = *self.plans, self.attempt, self.hit, self.miss, self.felony, self.assault, self.beaten, self.gloat
        return tuple(filter(None, lines))


class Stretch(Data):
    opening: str
    cleared: str
    where: str  # opens its part of the ending
    collapses: Cards
    gory: str  # a felony
    obstacles: tuple[Obstacle, ...]


class Role(Data):
    name: str
    context: str
    flaw: str
    talent: str
    harm: str  # the Gripe that another holds against them
    flaws: Cards
    talents: Cards
    grudges: Cards


class Unseen(Data):
    """A Crime for the interrogation afterwards."""

    text: str
    exhibits: Cards
    secrets: Cards


class Villain(Data):
    """What an Adversary says in any scene. The top of deck.toml explains the blanks."""

    again: Cards  # brings an obstacle back
    recalls: Cards
    listens: dict[Mood, Cards]
    fallout: dict[Fallout, dict[Mood, Cards]]
    recap: dict[Moment, Cards]


class Caper(Data):
    """A ready-made Frame, and the cards that go with it."""

    title: str
    blurb: str
    frame: dict[str, str | int]
    won: str
    lost: str
    cell: str
    adversary: Villain
    roles: tuple[Role, ...]
    legs: dict[Leg, Stretch]
    crimes: tuple[Unseen, ...]


class AdversaryCards(Villain):
    where: dict[Leg, str]
    openings: dict[Leg, Cards]
    cleared: Cards
    won: Cards
    lost: Cards


class TeamCards(Data):
    builds: Cards
    recalls: Cards
    borrows: Cards  # a Challenge, with something from earlier
    alone: Cards
    flaws: Cards
    grudges: Cards
    talents: Cards
    attempts: Cards
    hits: Cards
    misses: Cards
    collapses: Cards
    felonies: dict[Mood, Cards]
    praise: dict[Praise, Cards]


class Deck(Data):
    adversary: AdversaryCards
    team: TeamCards
    obstacles: dict[Leg, tuple[Obstacle, ...]]
    suggestions: dict[str, Cards]
    cells: Cards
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
    beats: dict[str, str]
    jobs: dict[Job, str]
    advice: dict[str, Advice]
    questions: dict[str, Cards]


@cache
def capers() -> dict[str, Caper]:
    names = (each.name for each in files("prompts").joinpath("data", "leather", "frames").iterdir())
    keys = sorted(name.removesuffix(".toml") for name in names if name.endswith(".toml"))
    return {key: Caper(**read(f"leather/frames/{key}")) for key in keys}


@cache
def deck() -> Deck:
    return Deck(**read("leather/deck"))


@cache
def briefs() -> Briefs:
    return Briefs(**read("leather/briefs"))
