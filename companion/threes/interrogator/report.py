"""The closing report: the night in order, from the players' own inventions."""

import re
from collections.abc import Iterator, Sequence

from companion.story.cards import blanks_in, fill
from companion.story.details import keywords
from companion.story.reading import fits
from companion.threes.interrogator.vetting import out_of_character
from companion.threes.story.case import Case
from companion.threes.story.theory import KINDS, Invention, preposition
from engine.chance import shuffled
from engine.text.plain import one_line
from engine.text.sentences import split_sentences
from engine.threes import events as e
from engine.threes.view import View
from prompts.load import deck

MAX_REPORT = 1200
_QUOTE_CHARS = 150


def written_report(view: View, case: Case) -> str:
    opening = _one_of(case.style.interrogator.report.opens, case)
    return signed("\n".join(filter(None, [opening, the_night(case), quoted_words(view, case)])), view, case)


def the_night(case: Case) -> str:
    """The plot's own sentences where it has them, and general ones for what they leave out."""
    invented = inventions(case)
    blanks = {part: (_called(each), each.by) for part, each in invented.items()}
    blanks |= {part: (each.text, each.by) for part, each in case.theory.quotations.items()}
    own, told, used = case.crime.report, [], set[str]()
    spare = () if any(not blanks_in(card) for card in own) else deck().report
    for card in (*own, *spare):
        parts = blanks_in(card) - {"by"}
        if parts <= blanks.keys() and not (parts & used or case.taboo.forbids(card)):
            by = next((blanks[part][1] for part in sorted(parts)), case.suspects[0])
            told.append(fill(card, {part: blanks[part][0] for part in parts} | {"by": by}, preposition(invented)))
            used |= parts
    return " ".join(told) or deck().no_report


def inventions(case: Case) -> dict[str, Invention]:
    """A part that nobody filled goes to whatever else of that kind they made most of."""
    found = dict(case.theory.parts)
    for each in sorted(case.theory.inventions, key=lambda each: -each.mentions):
        free = [part for part, kind in KINDS.items() if part not in found and fits(each.kind, kind)]
        if free and not any(each is taken for taken in found.values()):
            found[free[0]] = each
    return found


def quoted_words(view: View, case: Case) -> str:
    """Testimony or a confession, or else the line that went down best."""
    if told := " ".join(_testimony(view, case)):
        return told
    people = [claim for claim in case.claims if claim.quote and claim.by in view.people]
    quotable = people or [claim for claim in case.claims if claim.quote and claim.punchline]
    best = max(
        quotable, key=lambda claim: (case.got_a_laugh(claim), claim.punchline, claim.gist.richness), default=None
    )
    card = _one_of(case.style.interrogator.report.quotes, case)
    return fill(card, {"who": best.by, "quote": best.quote or ""}) if best else ""


def signed(report: str, view: View, case: Case) -> str:
    assert view.ended
    return f"{report}\n{_one_of([case.style.interrogator.report.closes[view.ended.ending]], case)}".strip()


def is_fit(report: str, case: Case) -> bool:
    """Whether a model's report is whole, in bounds, about the Crime, and made of the players' own inventions."""
    found = inventions(case).values()
    used = sum(each.is_named_in(report) for each in found)
    whole = len(report) <= MAX_REPORT and report.rstrip('"”').endswith((".", "!"))
    on_topic = set(keywords(report)) & set(keywords(case.crime.text)) and not report.split(" ")[0].endswith(":")
    allowed = not (out_of_character(report) or case.taboo.forbids(report))
    return whole and bool(on_topic) and used >= min(2, len(found)) and allowed


def _testimony(view: View, case: Case) -> Iterator[str]:
    verbs = iter(("testified", "added"))
    for line in (beat.event for beat in view.story if isinstance(beat.event, e.Testified | e.Confessed)):
        quoted = ""
        for sentence in split_sentences(re.sub(r'["“”]', "'", one_line(line.text)), case.suspects):
            if case.taboo.forbids(sentence) or (quoted and len(quoted) + len(sentence) > _QUOTE_CHARS):
                break
            quoted = f"{quoted} {sentence}".strip()
        if len(quoted) > 2 * _QUOTE_CHARS:
            quoted = quoted[: 2 * _QUOTE_CHARS].rpartition(" ")[0] + "…"
        verb = f"confessed, naming {line.accomplice}" if isinstance(line, e.Confessed) else next(verbs, "added")
        if quoted:
            yield f"{line.by} {verb}: “{quoted}{'' if quoted[-1] in '.!?…' else '.'}”"


def _called(invention: Invention) -> str:
    detail = invention.detail
    return f"their own {detail.phrase}" if detail.owner == invention.by else detail.called()


def _one_of(cards: Sequence[str], case: Case) -> str:
    return next((card for card in shuffled(cards, case.salt) if not case.taboo.forbids(card)), "")
