"""Picks the job for an AI Suspect's next line, from the round so far."""

from collections.abc import Iterator
from dataclasses import replace

from companion.story.details import Detail, keywords, listed_as
from companion.threes.story.offers import offer_in_question
from companion.threes.story.trail import rounds_in
from companion.threes.suspects import dice_play, loyalties
from companion.threes.suspects.context import SuspectContext
from companion.threes.suspects.intent import Intent
from engine.chance import below, shuffled
from engine.text.implication import WAYS
from engine.text.names import mentioned
from engine.text.sameness import is_no_memory
from engine.threes.events import Implicated


def answers(context: SuspectContext) -> Iterator[Intent]:
    """The best first. The referee may have no room for some, but always for the last."""
    view, reply = context.view, _reply(context)
    loyal = loyalties.closes_ranks(context)
    charge = _charge(context, reply)
    if view.owes_implication:
        if loyal and (context.bonded(charge.other or "") or context.decides_to("blank", 30, 30, 15)):
            yield replace(reply, job="blank", heard="", other=None)
        yield charge
        return
    waiting = [name for name in view.yet_to_answer if name != context.me]
    leads = len(waiting) == 2
    if reply.job in ("justify", "defend"):
        yield reply
    if not leads and _feels_like_accusing(context, charge, loyal, waiting):
        yield charge
    if _slips_up(context) and not leads:
        yield replace(reply, job="leak", count=dice_play.count(context, at_least=2), heard="", other=None)
    if len(waiting) == 1 and reply.job != "defend" and _feels_like_setting_up(context, waiting[0]):
        yield replace(reply, job="setup", count=dice_play.count(context, at_least=2), hands_to=waiting[0])
    if not waiting and context.decides_to("callback", 30, 30, 30) and (earlier := _earlier_thing(context, reply.thing)):
        yield replace(reply, job="callback", earlier=earlier, heard="", other=None)
    yield reply


def story(context: SuspectContext, subject: str) -> Intent:
    return Intent("recall", 2, _reply(context).thing or _earlier_thing(context, None), other=subject)


def endings(context: SuspectContext, swap: bool) -> list[Intent]:
    """One for the friend in the story, and one for the other if the roll has changed that bond too."""
    view, faces = context.view, context.view.rolled or ()
    half = context.case.answers[-1].text
    after = dice_play.bonds_after(context, view.rolling, faces[::-1] if swap else faces)
    rolled = [name for name in context.others if any(name in die for die in view.rolling)]
    subject = next(iter([*mentioned(half, context.others), *rolled]))
    told = (claim for claim in context.case.latest_claims if claim.by == context.me)
    thing = next((detail for claim in told for detail in claim.details), None)
    changed = [name for name in view.others(context.me, subject) if after[name] != context.bonded(name)]
    return [
        Intent("close" if after[name] else "apart", 2 if name == subject else 1, thing, half, name)
        for name in (subject, *changed)
    ]


def account(context: SuspectContext, about: str, *, confessing: bool) -> Intent:
    """Built from what the table made most of, and first what was said by or against that Suspect."""
    famous = sorted(
        (each for each in context.case.theory.alive if each.kind != "place"), key=lambda each: each.by != about
    )
    used = keywords(context.lines[-1]) if context.view.sided and context.lines else ()
    thing, earlier, *_ = *(item.detail for item in famous if item.detail.head not in used), None, None
    return Intent("confess", 3, thing, other=about) if confessing else Intent("testify", 3, thing, "", about, earlier)


def _reply(context: SuspectContext) -> Intent:
    """To a charge, to a friend's offer, or else to the question."""
    case, count = context.case, dice_play.count(context)
    exchange = case.rounds[-1]
    on_file = exchange.fact if exchange.to == context.me else None
    heard, asked_about = offer_in_question(on_file or exchange.question, case.suspects, case.taboo)
    # A card takes any noun, so it is given only one that is surely a thing or a person.
    alive = (each for each in case.theory.alive if each.kind != "place")
    ours = max(alive, key=lambda each: (each.is_named_in(exchange.question), each.round), default=None)
    sure = asked_about and listed_as(asked_about.phrase.split()[-1].lower()) in ("vivid", "animals", "people")
    thing = asked_about if sure and not (ours and ours.is_named_in(heard)) else ours.detail if ours else None

    latest = [claim for claim in case.latest_claims if not is_no_memory(claim.heard, case.suspects)]
    charged = [claim for claim in latest if claim.accuses == context.me]
    if offer := next(iter(charged or [claim for claim in reversed(latest) if claim.by in context.view.people]), None):
        brought = (each.detail for each in case.theory.alive if each.kind != "place" and each.is_named_in(offer.heard))
        return Intent("defend" if charged else "build", count, next(brought, thing), offer.gist.text, offer.by)
    return Intent("justify" if on_file else "explain", count, thing, heard)


def _charge(context: SuspectContext, reply: Intent) -> Intent:
    target = loyalties.scapegoat(context)
    held = (beat.event for beat in context.view.story if isinstance(beat.event, Implicated))
    ways = [each.way for each in held if each.target == target]
    way = min(shuffled(WAYS, *context.key), key=ways.count)
    return Intent(way, reply.count, reply.thing or _earlier_thing(context, None), other=target)


def _feels_like_accusing(context: SuspectContext, charge: Intent, loyal: bool, waiting: list[str]) -> bool:
    if context.view.united or (context.bonded(charge.other or "") and (loyal or context.temper == "generous")):
        return False
    if not context.view.implication_due:
        exchange = context.case.rounds[-1]
        if "blame" in exchange.notes.lines:  # it is the third of three written answers
            return sum(said.source != "human" and not said.accuses for said in exchange.answers) == 2
        return context.view.round > 1 and context.decides_to("accuse", 0, 5, 20)
    # Taking the duty leaves the last to speak free to go for the laugh.
    return bool(set(waiting) & set(context.view.people)) and not loyal and context.decides_to("accuse", 45, 45, 45)


def _feels_like_setting_up(context: SuspectContext, last: str) -> bool:
    welcome = last in context.view.people and not context.case.rounds[-1].notes.opens
    return welcome and context.decides_to("set up", 90, 65, 35)


def _slips_up(context: SuspectContext) -> bool:
    """Its secret shows in one round, around the middle of the game."""
    length = rounds_in(context.style.length)
    return context.view.round == length // 3 + 1 + below(length // 2, context.salt, context.me, "slip")


def _earlier_thing(context: SuspectContext, beside: Detail | None) -> Detail | None:
    """Something from an earlier round that is worth bringing back: a person's if it can, and else its own."""
    lately = {word for line in context.lines[-4:] for word in keywords(line)} | {beside.head if beside else ""}
    items = [each for each in context.case.theory.alive if each.detail.head not in lately and each.kind != "place"]
    items.sort(key=lambda item: item.by not in context.view.people)
    return items[below(min(3, len(items)), *context.key)].detail if items else None
