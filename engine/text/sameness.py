"""Whether one answer repeats another. When in doubt it does not: a wrong refusal costs more than a missed one."""

from collections.abc import Sequence
from itertools import product

from engine.text.gist import OPPOSITES, SOMEONE, SPEAKER, Gist, gist_of
from engine.text.lexicon import words
from engine.text.lexicon.echoes import CALLED_OR_MEANT, MUTUAL, SPANS
from engine.text.lexicon.people import GENDERED
from engine.text.lexicon.synonyms import IMPLIED
from engine.text.line import parse
from engine.text.names import mentioned
from engine.text.roster import known_forms
from engine.text.stems import one_slip_apart, stem
from engine.text.stock import is_me_too, is_no_memory

__all__ = ["is_me_too", "is_no_memory", "same_answer"]

_IMPLIED = {stem(idea): frozenset(map(stem, others.split())) for idea, others in IMPLIED.items()}
_SPANS = frozenset(map(stem, SPANS))
_CRUCIAL = frozenset(map(stem, OPPOSITES | {"near", "perhaps", "pretend", "almost", "everyone"}))
_YES = words("yes yeah yep yup sure absolutely definitely correct indeed certainly")
_NO = words("no nope nah never not")
_DIRECTIONS = (("up", "down"), ("on", "off"), ("in", "out"), ("into", "out"), ("to", "from"), ("him", "her"))
_GENDERED = [tuple(map(stem, pair.split())) for pair in GENDERED.split(",")]
_MUTUAL = frozenset(map(stem, MUTUAL))
_MAN = stem(CALLED_OR_MEANT["man"])
_ARTICLES = words("a an the")
_NEAR = 3  # how many ideas from a verb its doer or its object can be
_FEW = 12  # pairing up typos is quadratic, and pointless when more words than this differ


def same_answer(
    earlier: str, answer: str, cast: Sequence[str] = (), *, earlier_by: str | None = None, by: str | None = None
) -> bool:
    """Whether `answer` says what `earlier` said, and nothing more."""
    if is_me_too(answer, cast):
        return True
    before, now = _stems(earlier, cast), _stems(answer, cast)
    if not before or not now:
        return False
    if _other_gender(set(before) - set(now), set(now) - set(before)):
        return is_no_memory(earlier, cast) and is_no_memory(answer, cast)
    if "".join(before) == "".join(now) or _only_typos_differ(before, now):
        return True
    if is_no_memory(earlier, cast):
        return is_no_memory(answer, cast)
    if _two_words_swapped(before, now) or _direction_reversed(set(before), set(now)):
        return False
    # Tony's "I had the key" is Priya's "Tony had the key".
    old = gist_of(earlier, cast, earlier_by if earlier_by and earlier_by in mentioned(answer, cast) else None)
    new = gist_of(answer, cast, by if by and by in mentioned(earlier, cast) else None)
    if not old.stance and not new.stance:
        return _yes_or_no(before) is not None and _yes_or_no(before) == _yes_or_no(now)
    return _same_gist(old, new) and not is_no_memory(answer, cast)


def _stems(text: str, cast: Sequence[str]) -> list[str]:
    return [word.name or word.stem for sentence in parse(text, cast) for word in sentence.words]


def _yes_or_no(stems: list[str]) -> bool | None:
    if any(stem(word) in stems for word in _NO):
        return False
    return True if any(stem(word) in stems for word in _YES) else None


def _only_typos_differ(before: list[str], now: list[str]) -> bool:
    if len(before) != len(now):
        return False
    changed = [(old, new) for old, new in zip(before, now, strict=True) if old != new]
    return len(changed) < len(before) and all(_alike(old, new, both_names=False) for old, new in changed)


def _other_gender(dropped: set[str], added: set[str]) -> bool:
    return any(
        any(his in men and hers in women for his, hers in _GENDERED)
        or any(word.replace("woman", "man") in men for word in women)
        for men, women in ((dropped, added), (added, dropped))
    )


def _direction_reversed(before: set[str], now: set[str]) -> bool:
    dropped, added = before - now, now - before
    return len(added) <= 2 and any({a, b} & dropped and {a, b} & added for a, b in _DIRECTIONS)


def _two_words_swapped(before: list[str], now: list[str]) -> bool:
    """As in "the dog bit the captain" and "the captain bit the dog"."""
    before, now = ([word for word in each if word not in _ARTICLES] for each in (before, now))
    if len(before) != len(now):
        return False
    changed = [at for at, (old, new) in enumerate(zip(before, now, strict=True)) if old != new]
    if len(changed) != 2:
        return False
    first, second = changed
    symmetrical = not {"and", "or", "with", "i"}.isdisjoint(before[first + 1 : second]) or second == first + 1
    return before[first] == now[second] and before[second] == now[first] and not symmetrical


def _same_gist(old: Gist, new: Gist) -> bool:
    spelling = _respellings(old, new)
    stance = {spelling.get(idea, idea): stances for idea, stances in new.stance.items()}
    shared = old.stance.keys() & stance.keys()
    if any(old.stance[idea].isdisjoint(stance[idea]) for idea in shared):
        return False
    added, dropped = stance.keys() - shared, old.stance.keys() - shared
    if _other_people(old, new, added, dropped) or _roles_reversed(old, new, spelling):
        return False
    if (added & _SPANS and dropped & _SPANS) or (added | dropped) & _CRUCIAL:
        return False
    said = len(shared - _SPANS) + sum(not _IMPLIED.get(idea, frozenset()).isdisjoint(added) for idea in dropped)
    if not shared and _denies(old) != _denies(new):
        return False
    added -= _SPANS.union(*(_IMPLIED.get(idea, ()) for idea in old.stance))
    dropped -= _SPANS.union(*(_IMPLIED.get(idea, ()) for idea in stance))
    # "Him" may stand for "the man".
    added -= {_MAN} if SOMEONE in old.order and not dropped else set()
    dropped -= {_MAN} if SOMEONE in new.order and not added else set()
    if not added:
        return said > len(dropped)
    # One changed word makes a new answer, but a long answer may gain a stray one.
    return not dropped and len(added) * 4 <= said and not any(idea[0].isdigit() for idea in added)


def _denies(gist: Gist) -> bool:
    return any(False in stances for stances in gist.stance.values())


def _respellings(old: Gist, new: Gist) -> dict[str, str]:
    """The words of the new answer that are typos or nicknames of words in the old."""
    added, dropped = new.stance.keys() - old.stance.keys(), old.stance.keys() - new.stance.keys()
    if len(added) > _FEW or len(dropped) > _FEW:
        return {}
    names = old.names | new.names
    return {a: b for a in sorted(added) for b in sorted(dropped) if _alike(a, b, both_names={a, b} <= names)}


def _alike(first: str, second: str, *, both_names: bool) -> bool:
    if both_names:
        return first in known_forms(second)
    short, long = sorted((first, second), key=len)
    if first[0] != second[0] or not (first + second).isalpha():
        return False
    # A mistyped "-ing" escapes the stemmer: "playng", "dancin".
    if any(
        long.endswith(slip) and stem(long.removesuffix(slip) + "ing") == short for slip in ("ng", "in", "ign", "ig")
    ):
        return True
    # One changed letter too often makes another word: "locked", "looked".
    substituted = len(short) == len(long) and sorted(short) != sorted(long)
    enough = len(long) >= (7 if substituted else 5 if len(short) < len(long) else 4)
    return enough and one_slip_apart(first, second)


def _other_people(old: Gist, new: Gist, added: set[str], dropped: set[str]) -> bool:
    """Whether the answers are about different people. "He" may stand for someone named before."""
    if added & new.names or any(old.owners.get(thing, mine) != mine for thing, mine in new.owners.items()):
        return True
    if dropped & old.names and (SOMEONE not in new.order or SOMEONE in old.order):
        return True
    old_subject, new_subject = old.order[0] if old.order else "", new.order[0] if new.order else ""
    if new_subject == SPEAKER and SPEAKER not in old.order:
        return old_subject in dropped or old_subject == SOMEONE
    return old_subject == SPEAKER and SPEAKER not in new.order and (new_subject == SOMEONE or new.anonymous)


def _roles_reversed(old: Gist, new: Gist, spelling: dict[str, str]) -> bool:
    """Whether "A followed B" has become "B followed A"."""
    people = old.people | new.people
    before, now = _who_did_what(old, people, {}), _who_did_what(new, people, spelling)
    if old.passive != new.passive:
        now = {(done_to, deed, doer) for doer, deed, done_to in now}
    return not (now - before).isdisjoint((done_to, deed, doer) for doer, deed, done_to in before - now)


def _who_did_what(gist: Gist, people: set[str], spelling: dict[str, str]) -> set[tuple[str, str, str]]:
    """Each deed, with the ideas just before it and those just after it. A deed is a verb, or follows a person."""
    found: set[tuple[str, str, str]] = set()
    for clause in gist.clauses:
        ideas = [spelling.get(idea, idea) for idea in clause]
        for at in range(1, len(ideas)):
            if (
                (clause[at] in gist.verbs or ideas[at - 1] in people)
                and ideas[at] not in people
                and ideas[at] not in _MUTUAL
            ):
                doers = ideas[at - 1 : at] if ideas[at - 1] in people else ideas[max(0, at - _NEAR) : at]
                found.update(product(doers, ideas[at : at + 1], ideas[at + 1 : at + 1 + _NEAR]))
    return found
