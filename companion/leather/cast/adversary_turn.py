"""Plans the Adversary's turn from the log, and has the deck's words ready for each part of it."""

from dataclasses import dataclass
from functools import cached_property

from companion.leather.cast.memory import Offer
from companion.leather.cast.recap import recap
from companion.leather.cast.scene import Scene
from companion.story.prose import as_a_sentence
from engine.chance import below, shuffled
from engine.leather import events as e
from engine.leather.terms import Leg
from prompts.leather import Fallout, Obstacle, deck

_HARMLESS = ("hit", "slip", "setback", "felony")


@dataclass(frozen=True)
class AdversaryTurn:
    scene: Scene
    fallout: Fallout | None  # of the Challenge just made
    who: str  # whom it fell on
    cleared: Leg | None
    offer: Offer | None
    obstacle: Obstacle | None

    @property
    def opens(self) -> bool:
        """Whether a leg begins."""
        return not self.scene.board.ending and (self.fallout is None or self.cleared is not None)

    @property
    def recalls(self) -> bool:
        """Whether its offer is from an earlier scene."""
        return self.offer not in self.scene.offers(lately=True)

    @property
    def aftermath(self) -> str:
        scene, thrown = self.scene, self.scene.board.thrown
        if self.cleared:
            stretch = scene.stretch(self.cleared)
            return scene.draw([stretch.cleared] if stretch else ()) or scene.draw(deck().adversary.cleared)
        if not (self.fallout and thrown):
            return ""
        blanks, cards, own = {"who": self.who}, scene.villain.fallout[self.fallout], ""
        if scene.obstacle:
            card = scene.obstacle.beaten if thrown.landing.outcome == "hit" else scene.obstacle.gloat
            own = scene.draw([card], blanks, fresh=True)
        # The obstacle's own line fits the scene, but only the villain's show the Heat, or that somebody is hurt.
        if own and self.fallout in _HARMLESS and (not scene.board.violent or below(2, *scene.key, "own")):
            return own
        return scene.draw_in_mood(cards, blanks) or own or scene.draw_in_mood(cards, blanks, fresh=False)

    @property
    def listening(self) -> str:
        scene, cards = self.scene, self.scene.villain
        decks = [cards.recalls] if self.recalls else [cards.listens[mood] for mood in scene.moods]
        return scene.take_up(self.offer, *decks) if self.offer else ""

    @cached_property
    def recap(self) -> str:
        return recap(self.scene) if self.scene.board.ending else ""

    @property
    def ahead(self) -> list[str]:
        scene, board, cards = self.scene, self.scene.board, deck().adversary
        if board.ending:
            own = [getattr(scene.ready_frame, board.ending)] if scene.stretch("destination") else []
            return [scene.draw(own) or scene.draw(getattr(cards, board.ending))]
        stretch, opening = scene.stretch(board.leg), ""
        if self.opens:
            goal = {"goal": as_a_sentence(board.frame.goal(board.leg))}
            opening = scene.draw([stretch.opening] if stretch else ()) or scene.draw(cards.openings[board.leg], goal)
        if self.obstacle and scene.times_drawn(self.obstacle.scene):
            return [opening, scene.draw(scene.villain.again, {"thing": self.obstacle.thing})]
        return [opening, self.obstacle.scene if self.obstacle else ""]

    @property
    def written(self) -> str:
        parts = (self.aftermath, self.listening), (self.recap,), self.ahead
        return "\n".join(filter(None, (" ".join(filter(None, part)) for part in parts))) or "Well? Run."


def plan(scene: Scene) -> AdversaryTurn:
    settled = next((event for event in scene.since if isinstance(event, e.Settled)), None)
    cleared = next((event.leg for event in scene.since if isinstance(event, e.Cleared)), None)
    out = [event.who for event in scene.since if isinstance(event, e.Traumatised) and event.out]
    who = out[0] if len(out) == 1 else settled.by if settled else ""
    fallout = _fallout(scene, settled, len(out) == 1) if settled else None
    if scene.board.ending:
        return AdversaryTurn(scene, fallout, who, cleared, None, None)
    return AdversaryTurn(scene, fallout, who, cleared, _offer(scene, busy=bool(cleared or out)), _obstacle(scene))


def _offer(scene: Scene, *, busy: bool) -> Offer | None:
    """Mostly what a person has just brought in, and now and then something from earlier."""
    new = [each for each in scene.offers(lately=True) if each.by_a_person and each.by in scene.board.standing]
    old = [each for each in scene.alive if each.by in scene.board.standing and not busy]
    if old and (old[0].by_a_person or not new) and below(3, *scene.key, "recall") < (1 if new else 2):
        return old[0]
    return min(new, key=scene.times_used, default=None)


def _fallout(scene: Scene, settled: e.Settled, one_is_out: bool) -> Fallout:
    row = settled.row
    if one_is_out:
        return "out"
    if settled.outcome == "collapse":
        return "collapse"
    if row and row.trauma != "nobody":
        return "trauma" if row.trauma == "thrower" else "pile_up"
    if any(isinstance(event, e.FelonyCommitted) for event in scene.since):
        return "felony"
    return "hit" if row is None else "setback" if row.lose_pips else "slip"


def _obstacle(scene: Scene) -> Obstacle | None:
    """A ready-made leg opens with its first. When it has no new one, it goes back to one that they never passed."""
    leg, stretch = scene.board.leg, scene.stretch(scene.board.leg)
    own = [stretch.obstacles[0], *shuffled(stretch.obstacles[1:], scene.salt, leg)] if stretch else []
    others = (each for name, cards in deck().obstacles.items() if name != leg for each in cards)
    general = [*shuffled(deck().obstacles[leg], scene.salt), *others]
    met = [each.framing.obstacle for each in scene.episodes]
    passed = {each.framing.obstacle for each in scene.episodes if each.settled and each.settled.outcome == "hit"}
    for cards in (own, general):
        # One that was struck has been drawn and not met, and does not come back.
        unstruck = (each for each in cards if each.thing in met or not scene.times_drawn(each.scene))
        if fit := [each for each in unstruck if scene.allows(each.scene)]:
            return min(fit, key=lambda each: (each.thing in passed, met.count(each.thing)))
    return None
