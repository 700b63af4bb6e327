"""The Adversary's account of a finished run, in order."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from companion.leather.cast.scene import Scene
from engine.chance import below
from engine.leather.terms import LEGS
from engine.refusal import listed
from prompts.leather import Moment, deck

_A_LEG = 2  # moments, besides who went out


class Happening(NamedTuple):
    order: tuple[int, int]  # its episode, and its place there
    worth: int
    moment: Moment
    blanks: dict[str, str]


def recap(scene: Scene) -> str:
    told = [scene.draw(scene.villain.recap["opens"])]
    drawn: list[str] = []
    happenings = sorted(_happenings(scene), key=lambda each: (-each.worth, below(1000, scene.salt, each.order)))
    for leg in LEGS:
        here = [each for each in happenings if scene.episodes[each.order[0]].leg == leg]
        # One of each sort, so that a leg is not a list of throws.
        best = {each.moment: each for each in reversed(here) if each.moment != "out"}
        chosen = sorted(best.values(), key=lambda each: -each.worth)[:_A_LEG]
        stretch = scene.stretch(leg)
        where = f"{stretch.where if stretch else deck().adversary.where[leg]}, "
        for each in sorted([*chosen, *(each for each in here if each.moment == "out")], key=lambda each: each.order):
            *jokes, plain = scene.villain.recap[each.moment]
            so_far = replace(scene, struck=tuple(drawn))
            if line := so_far.draw(jokes, each.blanks, fresh=True) or scene.draw([plain], each.blanks):
                told.append(f"{where}{line}" if where else line[0].upper() + line[1:])
                drawn.append(line)
                where = ""
    return " ".join(filter(None, told)) if told[1:] else ""


def _happenings(scene: Scene) -> Iterator[Happening]:
    last = len(scene.episodes) - 1
    for offer in scene.offers():
        if offer.did and (offer.by_a_person or offer.felony):
            worth = 3 + 2 * offer.by_a_person + bool(offer.detail) + scene.times_used(offer)
            moment: Moment = "felony" if offer.felony else "deed"
            yield Happening((offer.episode, int(offer.felony)), worth, moment, offer.deed_blanks)
    for at, episode in enumerate(scene.episodes):
        thing = {"thing": episode.framing.obstacle} if episode.framing.obstacle else {}
        if episode.out:
            yield Happening((at, 3), 0, "out", thing | {"who": listed(episode.out, "and")})
        elif (settled := episode.settled) and thing:
            worth = 20 if at == last else 1 + (settled.outcome != "miss")
            yield Happening((at, 2), worth, settled.outcome, thing | {"who": settled.by})
