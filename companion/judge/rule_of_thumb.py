"""A verdict with no model. It rewards what improv rewards; it has not been measured against people."""

from companion.cast.story.case import Case
from companion.cast.story.claims import gives_orders
from companion.cast.story.details import details, keywords
from engine.chance import below
from engine.text.sameness import is_me_too, is_no_memory
from engine.text.sentences import split_sentences


def amuses(case: Case) -> bool:
    answer = case.last_answer
    if answer is None or gives_orders(answer.text):
        return False
    if is_no_memory(answer.text, case.suspects) or is_me_too(answer.text, case.suspects):
        return False
    names = set(keywords(" ".join(case.suspects)))
    said = set(keywords(answer.text)) - names
    earlier = [set(keywords(other.text)) for other in case.statements() if other is not answer]
    fresh = said.difference(*earlier)
    if len(said) < 2 or not fresh:
        return False
    *setup, last = split_sentences(answer.text, case.suspects) or [""]
    merits = (
        bool(details(answer.text, case.suspects)),  # something concrete
        len(fresh) >= 3,  # something new
        any(said & words for words in earlier),  # a callback
        bool(setup) and len(last.split()) <= 4,  # a short tag after a set-up
    )
    # Chance keeps it from being a formula that a table can learn.
    return below(100, case.salt, answer.text) < 5 + 12 * sum(merits)
