"""Where a run stands, and what follows from that."""

from dataclasses import dataclass, field

from engine.leather.events import Thrown
from engine.leather.house import HouseRules
from engine.leather.terms import LEGS, MOST_PIPS, TOKENS, Awaiting, Character, Circle, Ending, Frame, Leg


@dataclass(frozen=True)
class Standing:
    """One character's place in the run."""

    sheet: Character
    rank: int
    pips: int = 0
    unjudged: int = 0  # contributions that could still earn a Pip
    trauma: int = 0
    talents_used: int = 0  # in this leg
    throws: int = 0
    out: bool = False


@dataclass(frozen=True)
class Board:
    """All that is on the table for anyone to see."""

    frame: Frame
    rules: HouseRules
    team: dict[str, Standing]
    ai_seats: tuple[str, ...]
    heat: int
    pool: int = TOKENS
    cup: int = 0
    cleared: int = 0
    circle: Circle = "beginner"
    hits: int = 0
    scarred: bool = False  # anyone has ever taken a Trauma
    challenges: int = 0
    felonies: int = 0  # in this Challenge
    awaiting: Awaiting | None = "scene"
    actor: str | None = None  # who last contributed, or made a Challenge
    thrown: Thrown | None = None  # the last throw
    ending: Ending | None = None  # known before the last words are said

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(self.team)

    @property
    def standing(self) -> tuple[str, ...]:
        return tuple(name for name, each in self.team.items() if not each.out)

    @property
    def out(self) -> tuple[str, ...]:
        return tuple(name for name, each in self.team.items() if each.out)

    @property
    def hurt(self) -> tuple[str, ...]:
        """Those who could recover."""
        return tuple(name for name in self.standing if self.team[name].trauma)

    @property
    def leg(self) -> Leg:
        return LEGS[min(self.cleared, len(LEGS) - 1)]

    @property
    def violent(self) -> bool:
        return self.violent_at(self.heat)

    def violent_at(self, heat: int) -> bool:
        return heat + self.rules.gore.head_start >= self.frame.gore_threshold

    @property
    def up(self) -> tuple[str, ...]:
        """Who may make the awaited move. The Adversary needs nobody."""
        match self.awaiting:
            case None:
                return ()
            case "scene":
                return self.out
            case "play":
                return self.standing
        return (self.actor,) if self.actor else ()

    def may_earn(self, name: str) -> bool:
        return self.pool > 0 and self.team[name].pips < MOST_PIPS

    @property
    def deserving(self) -> tuple[str, ...]:
        """Those who can be awarded a Pip now. A stake is fixed while it is being thrown for."""
        throwing = self.actor if self.awaiting in ("throw", "felony") else None
        names = (name for name in self.standing if name != throwing and not self.ending)
        return tuple(name for name in names if self.team[name].unjudged and self.may_earn(name))

    def may_take_over(self, name: str) -> tuple[str, ...]:
        between_turns = self.awaiting in ("scene", "play") and not self.ending
        if not (between_turns and name in self.out and name not in self.ai_seats):
            return ()
        return tuple(each for each in self.standing if each in self.ai_seats)

    def has_talent(self, name: str) -> bool:
        return self.team[name].talents_used < self.rules.challenge.talent_uses

    @property
    def talent_pips(self) -> int:
        return min(self.pool, self.rules.challenge.talent_pips)


@dataclass(frozen=True)
class State:
    board: Board
    seed: int
    kept: dict[tuple[str, int], Thrown] = field(default_factory=dict)  # by thrower and number, whether undone or not

    @property
    def undone_throw(self) -> Thrown | None:
        """The one that is awaited, if it has been made before. It lands the same way again."""
        by = self.board.actor
        return self.kept.get((by, self.board.team[by].throws)) if by else None
