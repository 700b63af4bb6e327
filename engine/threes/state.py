"""Where a game stands, and what follows from that."""

from dataclasses import dataclass, field

from engine.text.implication import Situation
from engine.threes.dice import bonds
from engine.threes.events import Ended, Implicated, Retaken, Rolled, RolledOver, ShiftOffered, Sided
from engine.threes.terms import Awaiting, Backstory, Dice, HouseRules, Stage


@dataclass(frozen=True)
class Given:
    """One of this round's answers."""

    by: str
    text: str
    repeats: tuple[str, ...] = ()
    no_memory: bool = False
    charge: Implicated | None = None


@dataclass(frozen=True)
class Round:
    to: str
    cited: bool
    forced_about: str | None
    stonewalling: bool
    question: str = ""
    answers: tuple[Given, ...] = ()
    hands: tuple[str, ...] = ()
    teller: str | None = None
    half_told: str | None = None
    shift: ShiftOffered | None = None


@dataclass(frozen=True)
class State:
    suspects: tuple[str, ...]
    seed: int
    dice: Dice
    house_rules: HouseRules
    crime: str = ""
    scene: str = ""
    ai_suspects: tuple[str, ...] = ()
    backstory: Backstory | None = None
    round: int = 0
    current: Round | None = None  # None between rounds
    covered: frozenset[str] = frozenset()
    cited: frozenset[str] = frozenset()
    recalled: frozenset[str] = frozenset()
    implicated: frozenset[str] = frozenset()
    evidence: tuple[str, ...] = ()  # the latest questions, and answers that implicated someone
    rolls: dict[str, Rolled] = field(default_factory=dict)
    rolled_over: RolledOver | None = None
    sided: Sided | None = None
    testified: frozenset[str] = frozenset()
    ended: Ended | None = None
    had_last_words: frozenset[str] = frozenset()
    guessed: frozenset[object] = frozenset()  # each `Guessed.guesser`
    advanced_to: Stage | None = None
    retake: Retaken | None = None

    @property
    def open_round(self) -> Round:
        if self.current is None:
            raise ValueError("no round is open")
        return self.current

    @property
    def awaiting(self) -> Awaiting | None:
        if self.ended:
            return None
        if self.rolled_over:
            return "testify" if self.sided else "side"
        if self.current is None:
            return "ask"
        if self.current.shift:
            return "shift"
        if self.current.half_told is not None:
            return "finish_recall"
        return "verdict" if len(self.current.answers) == 3 else "answer"

    @property
    def up(self) -> tuple[str, ...]:
        """The Suspects who may make the awaited move. Empty on the Interrogator's turns."""
        if self.ended:
            return ()
        if self.sided:
            return tuple(name for name in (self.sided.ally, self.sided.by) if name not in self.testified)
        if self.rolled_over:
            return self.others(self.rolled_over.by, self.rolled_over.on)
        if self.current is None:
            return ()
        if self.current.shift:
            return (self.current.shift.die.holder,)
        if self.current.teller and self.current.half_told is not None:
            return (self.current.teller,)
        if not self.current.answers:
            return (self.current.to,)
        return self.current.hands[:1] or self.yet_to_answer

    @property
    def finale(self) -> Stage | None:
        if self.ended is None or self.advanced_to:
            return self.advanced_to
        return "guessing" if self.had_last_words >= set(self.ended.jailed) else "last_words"

    @property
    def up_in_the_finale(self) -> tuple[str, ...]:
        """The Suspects who have yet to take their turn at this stage."""
        if self.ended and self.finale == "last_words":
            return tuple(name for name in self.ended.jailed if name not in self.had_last_words)
        return tuple(name for name in self.suspects if self.finale == "guessing" and name not in self.guessed)

    @property
    def yet_to_answer(self) -> tuple[str, ...]:
        return self.others(*(given.by for given in self.current.answers)) if self.current else ()

    @property
    def may_raise_hand(self) -> tuple[str, ...]:
        if self.current is None or self.awaiting not in ("answer", "shift", "finish_recall"):
            return ()
        return tuple(name for name in self.yet_to_answer if name not in (self.current.to, self.current.teller))

    @property
    def forced_about(self) -> str | None:
        """Whom the recollection that is owed now must be about."""
        return self.current.forced_about if self.current and self.current.teller is None else None

    @property
    def implication_due(self) -> bool:
        """Whether this round still needs an implication from someone."""
        current = self.current
        return bool(current and self.round > 1 and not current.cited and not any(a.charge for a in current.answers))

    @property
    def owes_implication(self) -> bool:
        return self.implication_due and len(self.yet_to_answer) == 1

    @property
    def situation(self) -> Situation:
        return Situation(self.owes_implication, self.current.question if self.current else "", self.evidence)

    @property
    def may_break(self) -> bool:
        """Whether a Suspect may roll over or confess."""
        return self.round > 0 and self.awaiting in ("ask", "answer")

    @property
    def may_arrest(self) -> bool:
        return self.awaiting == "ask" and len(self.implicated) == 3

    @property
    def united(self) -> bool:
        """Whether a round that began now could end in a stonewall."""
        return len(bonds(self.dice)) == 3 and len(self.recalled) == 3

    def others(self, *names: str) -> tuple[str, ...]:
        return tuple(name for name in self.suspects if name not in names)

    def bonded(self, name: str) -> tuple[str, ...]:
        return tuple(other for other in self.others(name) if self.dice[name][other] == self.dice[other][name])

    def counts(self, name: str) -> tuple[int, ...]:
        """The sentence counts that this Suspect's dice allow."""
        return tuple(sorted(set(self.dice[name].values())))
