"""An offer is anything that a partner establishes. This finds the best one in a question."""

from companion.story.claims import gives_orders
from companion.story.details import Detail, details
from companion.story.taboo import Taboo
from engine.text.plain import one_line
from engine.text.sentences import split_sentences

_HEARD_CHARS = 170


def offer_in_question(question: str, cast: tuple[str, ...], taboo: Taboo) -> tuple[str, Detail | None]:
    """The last sentence with a thing in it, and the best of those things."""
    asked = [one_line(each) for each in split_sentences(question, cast)[-4:] if "how well do you" not in each.lower()]
    fit = [each for each in asked if len(each) <= _HEARD_CHARS and not (taboo.forbids(each) or gives_orders(each))]
    found = [
        ((at, detail.colour + (detail.kind != "place")), each, detail)
        for at, each in enumerate(fit)
        for detail in details(each, cast)
        if detail.kind != "time" and detail.colour > 0
    ]
    if not found:
        return fit[-1] if fit else "What happened last night?", None
    return max(found, key=lambda row: row[0])[1:]
