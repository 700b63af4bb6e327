"""Takes three characters from a finished run straight into Threes."""

import re
import secrets
from collections.abc import Collection, Iterator, Sequence

from companion.leather.cast.scene import Scene
from companion.leather.saved import RunHeader
from companion.problems import Problem
from companion.story.cards import blanks_in, fill
from companion.threes.header import Header
from companion.threes.saved import SavedThrees
from engine.chance import shuffled
from engine.leather.events import FelonyCommitted
from engine.leather.run import View
from engine.text.plain import one_line
from engine.text.sentences import split_sentences
from engine.threes.moves import Start
from engine.threes.terms import Backstory, Fact, HouseRules
from prompts.leather import Unseen, deck

_QUOTED_CHARS = 130


def interrogate(
    view: View, run: RunHeader, three: Sequence[str], usual: Header, rules: HouseRules, played: Collection[str] = ()
) -> SavedThrees:
    """`usual` has the table's choices for Threes, and `played` its recent Crimes. Raises Problem or Refusal."""
    if not (view.board.ending and set(three) <= set(view.board.names)):
        raise Problem("Only characters from a run that has ended can be brought in.")
    seed = secrets.randbits(48)
    scene = Scene(view, run.style, str(seed))
    crime = _unseen(scene, played)
    cast = {name: key for name, key in run.cast(view.board).items() if name in three}
    seated = {"interrogator": "ai", "real_dice": False, "guided": False, "scenario": None, "characters": cast}
    start = Start(
        suspects=tuple(three),
        seed=seed,
        house_rules=rules,
        crime=crime.text,
        scene=scene.draw([scene.ready_frame.cell] if scene.ready_frame else ()) or scene.draw(deck().cells),
        ai_suspects=tuple(cast),
        backstory=Backstory(
            file=tuple(dict.fromkeys(fact for name in three for fact in _file(view, name))),
            exhibits=crime.exhibits,
            secrets=crime.secrets,
        ),
    )
    return SavedThrees.create(usual.model_copy(update=seated | {"rating": run.rating, "avoid": run.avoid}), start)


def may_slip_away(names: Sequence[str], people: Collection[str]) -> list[str]:
    """The police have three chairs, and the last person must have one."""
    left = [name for name in names if name in people]
    return [name for name in names if [name] != left]


def _unseen(scene: Scene, played: Collection[str]) -> Unseen:
    """What became of something that they left behind, if they left anything."""
    left = [each for each in scene.offers() if each.kind in ("object", "animal")]
    blanks = {"thing": left[0].detail.called()} if left and left[0].detail else {}
    cards = [
        *shuffled(scene.ready_frame.crimes if scene.ready_frame else (), scene.salt),
        *shuffled(deck().crimes, scene.salt),
    ]
    cards.sort(key=lambda card: not blanks_in(card.text))
    crimes = [
        card.model_copy(update={"text": fill(card.text, blanks)})
        for card in cards
        if blanks_in(card.text) <= blanks.keys()
    ]
    fit = [crime for crime in crimes if all(map(scene.allows, (crime.text, *crime.exhibits)))]
    if not fit:
        raise Problem("The topics that you ruled out leave no Crime for that night.")
    return next((crime for crime in fit if crime.text not in played), fit[0])


def _file(view: View, name: str) -> Iterator[Fact]:
    sheet = view.board.team[name].sheet
    for beat in view.story:
        if isinstance(line := beat.event, FelonyCommitted) and line.by == name and not beat.struck:
            told = (
                f"boasted of a felony: {_quoted(line.text)}"
                if split_sentences(line.text)
                else "committed a felony last night"
            )
            yield Fact(who=name, kind="felony", text=told)
    yield Fact(who=name, kind="flaw", text=f"are described by your friends as {_quoted(sheet.flaw)}")
    yield Fact(who=name, kind="gripe", text=f"hold a grudge against {sheet.against}: {_quoted(sheet.gripe)}")


def _quoted(text: str) -> str:
    """As one sentence, since the Interrogator is allowed only one statement."""
    sentences = split_sentences(re.sub(r'["“”*]', "", one_line(text)))
    line = "; ".join(each.rstrip(".!?… ") for each in sentences)
    return f"“{line if len(line) <= _QUOTED_CHARS else line[:_QUOTED_CHARS].rsplit(' ', 1)[0].rstrip(',;')}”"
