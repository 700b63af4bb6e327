"""What an AI teammate's line is to do, and a card from the deck that does it."""

from collections.abc import Iterator

from companion.leather.cast.memory import Offer
from companion.leather.cast.scene import Scene
from engine.chance import below, pick
from engine.leather import events as e
from engine.leather import moves as m
from prompts.leather import RunLineKind, deck

_BETWEEN_PLANS: tuple[RunLineKind, ...] = ("flaw", "flaw", "gripe", "plan", "plan")


def line(scene: Scene, move: m.Speech) -> tuple[RunLineKind, str]:
    if isinstance(move, m.Contribute):
        cards = _contributions(scene, move.by)
    elif isinstance(move, m.Challenge):
        cards = _attempts(scene, move)
    else:
        cards = _felonies(scene) if isinstance(move, m.CommitFelony) else _tellings(scene)
    for job, card in cards:
        if card:
            return job, card
    return job, ""  # the table's topics have ruled out every card


def _contributions(scene: Scene, me: str) -> Iterator[tuple[RunLineKind, str]]:
    sheet, cards = scene.board.team[me].sheet, deck().team
    for offer in scene.offers(lately=True):
        if offer.by_a_person and not _just_built(scene, offer.entry):
            yield "build", scene.take_up(offer, cards.builds)
            break
    if (earlier := _remembered(scene, me)) and not below(6, *scene.key, "recall"):
        yield "recall", scene.take_up(earlier, cards.recalls)
    first = not any(isinstance(each, e.Contributed) for each in scene.since)
    job = "plan" if first else pick(_BETWEEN_PLANS, *scene.key)
    flawed, wrongdoer = scene.role(me, "flaw"), scene.role(sheet.against, "flaw")
    if job == "gripe" and sheet.against in scene.board.standing:
        yield job, scene.draw(wrongdoer.grudges if wrongdoer else cards.grudges, _named(sheet.against), fresh=True)
    if job == "flaw":
        yield job, scene.draw(flawed.flaws if flawed else cards.flaws, {"flaw": sheet.flaw}, fresh=True)
    yield "plan", scene.draw(scene.obstacle.plans if scene.obstacle else (), fresh=True)
    yield "flaw", scene.draw(flawed.flaws if flawed else (), fresh=True)
    others = [name for name in scene.board.standing if name != me]
    yield "plan", scene.draw(cards.alone, _named(pick(others, *scene.key)) if others else {})


def _just_built(scene: Scene, entry: int) -> bool:
    """One teammate takes up a person's line. If they all did, nothing else would happen."""
    later = (beat.event for beat in scene.view.story if beat.entry > entry)
    return any(isinstance(each, e.Contributed) and each.source != "human" for each in later)


def _remembered(scene: Scene, me: str) -> Offer | None:
    return next((each for each in scene.alive if each.by != me and each.by in scene.board.standing), None)


def _attempts(scene: Scene, move: m.Challenge) -> Iterator[tuple[RunLineKind, str]]:
    cards, blanks, role = deck().team, _in_the_way(scene), scene.role(move.by, "talent")
    if (earlier := _remembered(scene, move.by)) and not below(3, *scene.key, "recall"):
        yield "attempt", scene.take_up(earlier, cards.borrows, **blanks)
    if move.talent:
        yield "talent", scene.draw(role.talents if role else (), blanks, fresh=True)
        yield "talent", scene.draw(cards.talents, blanks | {"talent": scene.board.team[move.by].sheet.talent})
    yield "attempt", scene.draw([scene.obstacle.attempt] if scene.obstacle else (), fresh=True)
    yield "attempt", scene.draw(cards.attempts, blanks)


def _felonies(scene: Scene) -> Iterator[tuple[RunLineKind, str]]:
    obstacle, stretch = scene.obstacle, scene.stretch(scene.board.leg)
    if stretch and "gory" in scene.moods and below(2, *scene.key):
        yield "felony", scene.draw([stretch.gory], fresh=True)
    if obstacle and obstacle.assault and scene.board.violent:
        yield "felony", scene.draw([obstacle.assault], fresh=True)
    yield "felony", scene.draw([obstacle.felony] if obstacle else (), fresh=True)
    yield "felony", scene.draw_in_mood(deck().team.felonies, {})
    yield "felony", scene.draw_in_mood(deck().team.felonies, {}, fresh=False)


def _tellings(scene: Scene) -> Iterator[tuple[RunLineKind, str]]:
    assert scene.board.thrown
    outcome, cards = scene.board.thrown.landing.outcome, deck().team
    if scene.obstacle and outcome != "collapse":
        yield outcome, scene.draw([getattr(scene.obstacle, outcome)], fresh=True)
    if outcome == "collapse" and (stretch := scene.stretch(scene.board.leg)):
        yield outcome, scene.draw(stretch.collapses, fresh=True)
    general = {"hit": cards.hits, "miss": cards.misses, "collapse": cards.collapses}[outcome]
    yield outcome, scene.draw(general, _in_the_way(scene))


def _in_the_way(scene: Scene) -> dict[str, str]:
    return {"thing": scene.obstacle.thing} if scene.obstacle else {}


def _named(name: str) -> dict[str, str]:
    return {"them": name, "other": name}
