"""The story so far in a few lines, for a model or for the table. Nothing in them is secret."""

from companion.threes.story.case import Case
from companion.threes.story.theory import Invention
from engine.threes.terms import Mark

_PARTS = {"who": "Who else", "what": "With what", "where": "Where", "how": "How", "why": "Why"}
_JUDGES = {"local": "Local scorer", "model": "Model", "blend": "Model and local scorer"}
_QUOTE_CHARS = 90
_EVIDENCE = 12


def notes(case: Case) -> list[tuple[str, str]]:
    """Headings and their entries."""
    theory = case.theory
    parts = {part: _credited(each) for part, each in theory.parts.items()}
    parts |= {part: f"“{each.text}” ({each.by})" for part, each in theory.quotations.items()}
    rows = [
        ("Evidence", "; ".join(case.shown[-_EVIDENCE:])),
        *((heading, parts.get(part, "")) for part, heading in _PARTS.items()),
        ("Loose ends", ", ".join(map(_credited, theory.loose))),
    ]
    for found in case.contradictions[:1]:
        both = (f"{claim.by} said {_quoted(claim.heard)}" for claim in (found.account, found.against))
        rows.append(("Contradiction", ", but ".join(both)))
    return [(heading, entries) for heading, entries in rows if entries]


def verdicts(case: Case) -> list[tuple[str, str]]:
    """How the judge scored each round's last answer. The transcript never says."""
    return [
        (f"Round {number}, {each.answers[-1].by}", _scored(each.mark, laughed=each.laughed))
        for number, each in enumerate(case.rounds, 1)
        if each.mark
    ]


def prompt_rows(case: Case) -> list[str]:
    """The notes, and the latest facts from the file."""
    cited = [f"On file for {exchange.to}: {exchange.fact}" for exchange in case.rounds if exchange.fact]
    return [*(f"{heading}: {entries}" for heading, entries in notes(case)), *cited[-3:]]


def _scored(mark: Mark, *, laughed: bool) -> str:
    places = 2 if round(mark.score, 2) != round(mark.bar, 2) else 4
    verdict = ("a laugh" if laughed else "no laugh") + ", by the table's ruling" * (laughed != mark.clears)
    return f"{verdict}. {_JUDGES[mark.judge]}: {mark.score:.{places}f}, against {mark.bar:.{places}f}. {mark.reason}"


def _credited(invention: Invention) -> str:
    return invention.detail.called() + ("" if invention.detail.owner == invention.by else f" ({invention.by})")


def _quoted(text: str) -> str:
    return f"“{text if len(text) <= _QUOTE_CHARS else text[:_QUOTE_CHARS].rpartition(' ')[0] + '…'}”"
