"""Plans the Adversary's turn from the log, and has the deck's words ready for each part of it."""

from dataclasses import dataclass

from companion.leather.cast.scene import Offer, Scene
from companion.telling.prose import as_a_sentence
from engine.chance import shuffled
from engine.leather import events as e
from engine.leather.terms import Leg
from prompts.leather import Fallout, Obstacle, deck


@dataclass(frozen=True)
class Beat:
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
    def aftermath(self) -> str:
        scene, cards = self.scene, deck().adversary
        if self.cleared:
            stretch = scene.stretch(self.cleared)
            return scene.draw([stretch.cleared] if stretch else ()) or scene.draw(cards.cleared)
        blanks = {"who": self.who} | ({"thing": scene.obstacle.thing} if scene.obstacle else {})
        return scene.draw_in_mood(cards.fallout[self.fallout], blanks) if self.fallout else ""

    @property
    def listening(self) -> str:
        scene, offer = self.scene, self.offer
        if offer is None:
            return ""
        blanks = offer.blanks("who")
        older = (each for each in scene.offers() if each.by_a_person and each.detail.head != offer.detail.head)
        if earlier := next((each for each in older if each not in scene.offers(lately=True)), None):
            blanks["earlier"] = earlier.thing
        return scene.draw_in_mood(deck().adversary.listens, blanks)

    @property
    def ahead(self) -> list[str]:
        scene, board, cards = self.scene, self.scene.board, deck().adversary
        if board.ending:
            own = [getattr(scene.caper, board.ending)] if scene.stretch("destination") else []
            return [scene.draw(own) or scene.draw(getattr(cards, board.ending))]
        stretch, opening = scene.stretch(board.leg), ""
        if self.opens:
            goal = {"goal": as_a_sentence(board.frame.goal(board.leg))}
            opening = scene.draw([stretch.opening] if stretch else ()) or scene.draw(cards.openings[board.leg], goal)
        return [opening, self.obstacle.scene if self.obstacle else ""]

    def written(self, listening: str | None = None) -> str:
        """The whole turn from the deck, but for the part that is given."""
        looking_back = " ".join(filter(None, (self.aftermath, listening or self.listening)))
        return "\n".join(filter(None, (looking_back, " ".join(filter(None, self.ahead))))) or "Well? Run."


def plan(scene: Scene) -> Beat:
    settled = next((event for event in scene.since if isinstance(event, e.Settled)), None)
    cleared = next((event.leg for event in scene.since if isinstance(event, e.Cleared)), None)
    out = [event.who for event in scene.since if isinstance(event, e.Traumatised) and event.out]
    who = out[0] if len(out) == 1 else settled.by if settled else ""
    ending = scene.board.ending
    offers = [] if ending else scene.offers(lately=True)
    offer = next((each for each in offers if each.by_a_person or not cleared), None)
    fallout = _fallout(scene, settled, len(out) == 1 and not ending) if settled else None
    return Beat(scene, fallout, who, cleared, offer, None if ending else _obstacle(scene))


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
    """The Frame's own come first, and its first one opens the leg."""
    leg, stretch = scene.board.leg, scene.stretch(scene.board.leg)
    own = [stretch.obstacles[0], *shuffled(stretch.obstacles[1:], scene.salt, leg)] if stretch else []
    others = (each for name, cards in deck().obstacles.items() if name != leg for each in cards)
    cards = [*own, *shuffled(deck().obstacles[leg], scene.salt), *others]
    return min(
        (each for each in cards if scene.allows(each.scene)),
        key=lambda each: scene.times_drawn(each.scene),
        default=None,
    )
