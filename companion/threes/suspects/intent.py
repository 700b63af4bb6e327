"""What an AI Suspect means to say, before it has the words."""

from dataclasses import dataclass

from companion.story.details import Detail
from engine.text.implication import WAYS
from prompts.load import LineKind


@dataclass(frozen=True)
class Intent:
    job: LineKind
    count: int
    thing: Detail | None = None  # what to talk about
    heard: str = ""  # the question, fact, offer or story that it answers
    other: str | None = None  # whose offer that was, or whom it is about
    earlier: Detail | None = None  # a second thing, from an older round
    hands_to: str | None = None  # who is to be set up
    betrayed_by: str | None = None  # a friend who has just turned on it

    @property
    def accuses(self) -> str | None:
        return self.other if self.job in WAYS else None

    @property
    def counted(self) -> bool:
        """Whether the dice set its length."""
        return self.job not in ("recall", "close", "apart", "testify", "confess")

    def blanks(self, me: str) -> dict[str, str]:
        """The words that a card or a prompt may use."""
        things = {"thing": self.thing, "earlier": self.earlier}
        filled = {name: spoken_of(detail, me) for name, detail in things.items() if detail}
        return filled | ({"other": self.other} if self.other else {})


def spoken_of(detail: Detail, me: str) -> str:
    if detail.proper or (detail.kind == "person" and detail.owner != me):
        return detail.called()
    return f"{'my' if detail.owner == me else 'the'} {detail.phrase}"
