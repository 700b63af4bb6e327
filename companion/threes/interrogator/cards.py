"""Draws the Interrogator's lines from the written deck."""

import re
from collections.abc import Iterator, Mapping, Sequence

from companion.threes.interrogator.plan import detail_blanks
from companion.threes.interrogator.vetting import names_crime
from companion.threes.story.case import Case
from engine.chance import below, pick, shuffled
from engine.text.questions import read_turn
from prompts.leather import briefs
from prompts.load import FileCard, Remark, Tactic, deck

_BLANK = re.compile(r"\{(\w+)\}")
_PLAYERS_WORDS = {"thing", "object", "person", "place", "quote", "claim", "earlier", "earlier_quote", "earlier_claim"}


def file_card(case: Case, to: str) -> FileCard | None:
    cards = _on_file(case, to) if case.file else [*_in_the_pack(case, to), *shuffled(deck().file, *case.key)]
    unused = (card for card in cards if not times_drawn(card.fact, case.questions))
    return next((card for card in unused if is_fit(f"{card.fact} {card.question}", case)), None)


def _in_the_pack(case: Case, to: str) -> list[FileCard]:
    if (scenario := case.style.scenario) is None:
        return []
    facts = [*filter(None, [scenario.own.get(to)]), *shuffled(scenario.file, *case.key)]
    return [FileCard(**each.model_dump()) for each in facts]


def _on_file(case: Case, to: str) -> list[FileCard]:
    """Each citation leads with another kind of fact, so that a game hears them all."""
    kinds = ["felony", "gripe", "flaw"]
    kinds = kinds[len(case.cited) :] + kinds[: len(case.cited)]
    facts = sorted(
        shuffled((each for each in case.file if each.who == to), *case.key), key=lambda each: kinds.index(each.kind)
    )
    return [FileCard(fact=each.text, question=pick(briefs().questions[each.kind], *case.key)) for each in facts]


def remark(kind: Remark, case: Case) -> str:
    """A reaction to the last answer, or the words of an arrest."""
    last = next((claim for claim in case.ledger.latest if claim.punchline), None)
    blanks = detail_blanks(last, last.by) if last else {}
    if kind == "arrest":
        famous = case.ledger.best("object", "person")
        blanks = {"thing": famous[0].detail.called()} if famous else {}
    lines = draw(kind, case, blanks, [exchange.reaction for exchange in case.rounds])
    return next((line for line in lines if is_fit(line, case) and read_turn(line, case.suspects).legal), "Really?")


def blanks_in(card: str) -> set[str]:
    return set(_BLANK.findall(card))


def fill(card: str, blanks: Mapping[str, str]) -> str:
    def filling(found: re.Match[str]) -> str:
        text, before = blanks[found[1]], card[: found.start()]
        opens = not before or before.endswith(("? ", "* ", "“")) or re.search(r"\w{3}\. $", before)
        return text[0].upper() + text[1:] if opens else text

    return _BLANK.sub(filling, card)


def draw(kind: Tactic | Remark, case: Case, blanks: Mapping[str, str], said: Sequence[str]) -> Iterator[str]:
    """Fresh cards first, then those that use most of the players' words, then more often the persona's own."""
    local = {str(name): cards for name, cards in case.style.scenario.questions.items()} if case.style.scenario else {}
    own = (*case.style.interrogator.cards.get(kind, ()), *local.get(kind, ()))
    extra = deck().adult.get(kind, ()) if case.style.rating == "adult" else ()
    cards = [card for card in (*own, *deck().cards.get(kind, ()), *extra) if blanks_in(card) <= blanks.keys()]

    def rank(card: str) -> tuple[int, int, int]:
        used = blanks_in(card) & _PLAYERS_WORDS
        listens = 2 * len(used) - any("quote" in blank for blank in used)
        return times_drawn(card, said), -listens, below(100 if card in own else 250, *case.key, card)

    return (fill(card, blanks) for card in sorted(cards, key=rank))


def is_fit(line: str, case: Case) -> bool:
    return not (names_crime(line, case) or case.taboo.forbids(line))


def times_drawn(card: str, said: Sequence[str]) -> int:
    fixed = max(_BLANK.split(card)[::2], key=len)
    return sum(fixed in line for line in said)
