"""Decides what each round is for: the next piece of evidence, or whatever the story and the dice call for."""

from collections.abc import Iterator
from itertools import permutations

from companion.story.cards import times_drawn
from companion.story.claims import gives_orders
from companion.threes.interrogator.plan import Plan
from companion.threes.interrogator.vetting import is_fit
from companion.threes.story.case import Case
from companion.threes.story.trail import last_evidence_round, pending, rounds_in
from engine.chance import below, pick, shuffled
from engine.text.names import mentioned
from engine.threes.dice import bonded_to
from engine.threes.view import View
from prompts.leather import briefs
from prompts.load import FileCard, Tactic, deck

_MOST_OVERTIME = 3  # rounds past the length, after which a thin case will do for an arrest


def time_to_arrest(view: View, case: Case) -> bool:
    overtime = view.round - rounds_in(case.style.length)
    # A united table has earned its try at a stonewall.
    return view.may_arrest and not view.united and overtime >= (_MOST_OVERTIME if case.unaccused else 0)


def direct(case: Case) -> list[Plan]:
    """The ways to play this round. Which of them is used depends on the lines that each can have."""
    if orders := [Plan("rebuff", said.by) for said in case.answers if gives_orders(said.text)]:
        return orders
    pieces = pending(case)
    if pieces and _evidence_is_due(case, len(pieces)):
        tactic: Tactic = "open" if not case.rounds else "close" if len(pieces) == 1 else "exhibit"
        return [Plan(tactic, name, evidence=pieces[0]) for name in case.suspects]
    if clashes := list(_clashes(case)):
        return clashes
    # Each is drawn for separately, so that an answer which changes one weight seldom changes the round.
    options = [(weight, list(plans)) for weight, plans in _options(case) if weight]
    drawn = [(weight * (1 + below(100, *case.key, plans[0].tactic)), plans) for weight, plans in options if plans]
    return max(drawn, key=lambda pair: pair[0])[1]


def listening(case: Case) -> Iterator[Plan]:
    for said in case.answers:
        yield from (Plan("confront", name, said.by) for name in mentioned(said.text, case.others(said.by)))
    tactics: tuple[Tactic, ...] = ("press", "callback", "fog")
    yield from (Plan(tactic, name) for tactic in tactics for name in case.suspects)


def _evidence_is_due(case: Case, pieces: int) -> bool:
    slack = last_evidence_round(case.style.length) - len(case.rounds) - pieces
    if not case.rounds or slack <= 0:
        return True
    if pieces == 1:
        return False  # the most telling piece waits for the end
    if not case.rounds[-1].notes.evidence and slack < pieces:
        return True
    if slack > 1 and any(part.round == len(case.rounds) for part in case.theory.parts.values()):
        return below(6, *case.key, "evidence") > 0  # evidence that bears out what was just made up
    if any(each.round == len(case.rounds) for each in case.uncalled):
        return False
    return below(slack + pieces - 1, *case.key, "evidence") >= slack + (len(case.rounds) > 3 and slack > 1)


def _options(case: Case) -> Iterator[tuple[float, Iterator[Plan]]]:
    """What the Crime's own plot has cards for is likelier, until they have been used."""
    played, length = len(case.rounds), rounds_in(case.style.length)
    late = played >= last_evidence_round(case.style.length)
    forced = sum(exchange.forced for exchange in case.rounds)

    def unused(tactic: Tactic) -> bool:
        return any(not times_drawn(card.question, case.questions) for card in case.crime.cards.get(tactic, ()))

    # A general card seldom moves the plot or gets a smile.
    general = 0.2 if unused("force") or unused("wedge") else 1
    yield general, reversed(list(listening(case)))
    yield 30 * bool(case.uncalled), (Plan("witness", name) for name in case.suspects)
    facts_left = len(case.cited) < max(1, len(case.crime.file))
    # After a chase, everyone has a record.
    weight = 1000 if case.file else (2 if case.cited else 4) if facts_left else 0.3
    yield weight * (not late and not (played and case.rounds[-1].fact and not case.file)), _citations(case)
    # The reroll may break a bond, or make one.
    weight = 2 + len(case.bonds) if not forced else 0.6 * (forced < length // 8)
    yield weight * (played > 1 and not late), _forcings(case)
    friends = [(name, friend) for name in case.suspects for friend in bonded_to(name, case.bonds)]
    weight = (1 + len(case.bonds) if unused("wedge") else 0.4 * len(case.bonds)) * (played > 1 and not late)
    yield weight, (Plan("wedge", *pair) for pair in friends or permutations(case.suspects, 2))
    # A game runs over for want of a charge, and these ask for one.
    wanted = [(name, other) for other in case.unaccused or case.suspects for name in case.others(other)]
    weight = 9 if late and case.unaccused else 0.7 * (played > length // 2)
    yield 1000 * late if unused("deal") else weight, (Plan("deal", *pair) for pair in wanted)
    yield weight * bool(case.unaccused) * (1 if late else general), (Plan("corner", *pair) for pair in wanted)


def _clashes(case: Case) -> Iterator[Plan]:
    people = {said.by for said in case.statements() if said.source == "human"}
    for found in case.contradictions:
        to, accuser = found.account.by, found.against.by
        if found.round == len(case.rounds) and {to, accuser} <= people:
            yield Plan("clash", to, None if accuser == to else accuser, clash=found)


def _forcings(case: Case) -> Iterator[Plan]:
    """Between friends, or between the last accuser and the accused."""
    pairs = [(name, other) for name in case.others(*case.recalled) for other in case.others(name)]
    pairs = [pair for pair in pairs if not any(f"know {pair[1]}?" in question for question in case.questions)]
    friends = [(name, other) for name, other in pairs if other in bonded_to(name, case.bonds)]
    at_odds = [
        pair for pair in pairs if any(said.by == pair[1] and mentioned(said.text, pair[:1]) for said in case.answers)
    ]
    return (Plan("force", *pair) for pair in [*at_odds, *friends] or pairs)


def _citations(case: Case) -> Iterator[Plan]:
    for name in case.others(*case.cited):
        unused = (card for card in _file(case, name) if not times_drawn(card.fact, case.questions))
        fit = (card for card in unused if is_fit(f"{card.fact} {card.question}", case, card in case.crime.file))
        if card := min(fit, key=lambda card: times_drawn(card.fact, case.history) > 0, default=None):
            yield Plan("cite", name, fact=card)


def _file(case: Case, to: str) -> list[FileCard]:
    """The most pointed first."""
    if case.file:
        # After a chase, each citation leads with another kind of fact, so that a game hears them all.
        kinds = ["felony", "gripe", "flaw"]
        kinds = kinds[len(case.cited) :] + kinds[: len(case.cited)]
        facts = shuffled((each for each in case.file if each.who == to), *case.key)
        return [
            FileCard(fact=each.text, question=pick(briefs().questions[each.kind], *case.key))
            for each in sorted(facts, key=lambda each: kinds.index(each.kind))
        ]
    scenario = case.style.scenario
    own = [FileCard(**scenario.own[to].model_dump())] if scenario and to in scenario.own else []
    local = [FileCard(**each.model_dump()) for each in shuffled(scenario.file if scenario else (), *case.key)]
    return [*own, *shuffled(case.crime.file, case.salt), *local, *shuffled(deck().file, *case.key)]
