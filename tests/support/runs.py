"""Short ways to set a run of Hell for Leather up."""

from companion.config.style import Style
from companion.leather.cast.scene import Scene
from companion.leather.frame_draft import FrameDraft
from companion.leather.house_rules import laid_over
from companion.leather.saved import RunHeader, SavedRun
from engine.leather import moves as m
from engine.leather.run import Run
from engine.leather.terms import Landing
from prompts.leather import ready_frames

TEAM = A, B, C = ("Ada", "Bo", "Cy")
HIT = Landing(outcome="hit")


def miss(d10):
    return Landing(outcome="miss", d10=d10)


def collapse(*fallen):
    return Landing(outcome="collapse", fallen=fallen)


def start(names=TEAM, seed=7, ai=(), frame=None, **rules):
    sketch = FrameDraft.of_ready_frame(ready_frames()["care-home"])
    framed = sketch.frame().model_copy(update=frame)
    return m.Start(frame=framed, characters=sketch.team(names), seed=seed, house_rules=laid_over(rules), ai_seats=ai)


def run(**given):
    played = Run.start(start(**given))
    played.play(m.Narrate(text="Run."))
    return played


def run_table(ai=(), rating="teen", **given):
    cast = dict(zip(ai, ("maureen", "nigel", "rocco", "brody", "tansy"), strict=False))
    return SavedRun.create(RunHeader(created="2026-12-26", rating=rating, characters=cast), start(ai=ai, **given))


def board(played):
    return played.view().board


def scene(played, salt="", **style):
    return Scene(played.view(), Style(**style), salt)


def earn(played, by, pips=1, text="I find a ladder."):
    for _ in range(pips):
        played.play(m.Contribute(by=by, text=text))
        played.play(m.Award(by=next(name for name in board(played).names if name != by)))


def throw(played, by, landing, pips=1, talent=False):
    """As far as the fallout."""
    earn(played, by, pips)
    played.play(m.Challenge(by=by, talent=talent))
    played.play(m.Throw(by=by, real=landing))
    if board(played).awaiting == "felony":
        played.play(m.TakeMiss(by=by))


def move_on(played):
    played.play(m.Tell(by=board(played).actor))
    played.play(m.Narrate(text="Onward."))


def challenge(played, by, landing, pips=1, talent=False):
    throw(played, by, landing, pips, talent)
    move_on(played)


def each(played, field):
    return tuple(getattr(standing, field) for standing in board(played).team.values())
