"""The closing report, which finds a part in the Crime for what each Suspect made up."""

from collections.abc import Iterator, Sequence

from companion.story.details import keywords
from companion.threes.interrogator.cards import fill
from companion.threes.interrogator.vetting import out_of_character
from companion.threes.story.case import Case
from companion.threes.story.ledger import Item
from engine.chance import shuffled
from engine.threes.terms import Ending
from prompts.load import deck

MAX_REPORT = 900


def inventions(case: Case) -> list[Item]:
    """Each Suspect's best, leaving out what the Interrogator brought in."""
    given = set(keywords(" ".join([case.crime.text, *case.exhibits])))

    def their_own(item: Item) -> bool:
        asked = (exchange.question for exchange in case.rounds[: item.claim.round])
        return item.detail.head not in given and not any(item.detail.head in keywords(each) for each in asked)

    items = [*case.ledger.best("object", "person"), *case.ledger.best("place")]
    items.sort(key=lambda item: not their_own(item))
    return [found for name in case.suspects if (found := next((i for i in items if i.claim.by == name), None))]


def written_report(case: Case, ending: Ending) -> str:
    form = case.style.interrogator.report
    paragraphs = [_one_of(form.opens, case), " ".join(_parts(case)) or deck().no_parts, _memorable(case)]
    return signed("\n".join(filter(None, paragraphs)), case, ending)


def signed(report: str, case: Case, ending: Ending) -> str:
    return f"{report}\n{_one_of([case.style.interrogator.report.closes[ending]], case)}".strip()


def is_fit(report: str, case: Case) -> bool:
    """Whether a model's report is whole, in bounds, about the Crime, and made of the players' own inventions."""
    found = inventions(case)
    used = sum(item.detail.head in keywords(report) for item in found)
    whole = len(report) <= MAX_REPORT and report.rstrip('"”').endswith((".", "!"))
    on_topic = set(keywords(report)) & set(keywords(case.crime.text)) and not report.split(" ")[0].endswith(":")
    return (
        whole
        and bool(on_topic)
        and used >= min(2, len(found))
        and not (out_of_character(report) or case.taboo.forbids(report))
    )


def _parts(case: Case) -> Iterator[str]:
    used = set()
    for item in inventions(case):
        detail, who = item.detail, item.claim.by
        written = (shuffled(parts.get(detail.kind, ()), case.salt) for parts in (case.crime.parts, deck().parts))
        cards = (card for each in written for card in each if card not in used and not case.taboo.forbids(card))
        if card := next(cards, None):
            used.add(card)
            yield fill(
                card, {"who": who, "thing": f"their own {detail.phrase}" if detail.owner == who else detail.called()}
            )


def _memorable(case: Case) -> str:
    ledger = case.ledger
    quotable = [claim for claim in ledger.claims if claim.quote]
    best = max(
        quotable, key=lambda claim: (ledger.got_a_laugh(claim), claim.punchline, claim.gist.richness), default=None
    )
    card = _one_of(case.style.interrogator.report.quotes, case)
    return fill(card, {"who": best.by, "quote": best.quote or ""}) if best else ""


def _one_of(cards: Sequence[str], case: Case) -> str:
    return next((card for card in shuffled(cards, case.salt) if not case.taboo.forbids(card)), "")
