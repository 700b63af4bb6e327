"""Plays a session as each front end does, with random choices."""

from companion.config.settings import Settings
from companion.games import GAMES
from companion.llm.manager import ModelManager
from companion.session.actions import merged
from companion.speech.speaker import Speaker
from tui.play.steps import Aiming, Choose, Write

WORDS = {"text": "We stole a goat.", "d10": "7", "fallen": "4"}
AIM = {"x": 0.4, "y": -0.1}


async def session_of(table):
    """It is not open, so the AI moves only when `let_the_ai_move` says."""
    models = ModelManager(Settings(no_model=True))
    await models.start(download=False)
    return GAMES[table.key].session(table, models, Speaker(models.settings))


async def let_the_ai_move(session):
    move, _ = await session.turns.turn.propose(True, lambda words: None)
    session.play(move)


def logged(played, kind):
    return [beat.event for beat in played.view().story if isinstance(beat.event, kind)]


def on_a_phone(action, chance):
    """Fills in the JSON that a phone is sent, as the page does for someone who speaks their lines."""

    def given(fields):
        for field in fields:
            if field["kind"] == "words":
                yield {field["name"]: WORDS[field["name"]] * (not field["speech"]), "spoken": field["speech"]}
            elif field["kind"] == "throw":
                yield {"aim": AIM}
            elif field["only"] != "typed":
                for option in chance.sample(field["options"], field["count"]):
                    yield from (option["adds"], *given(option["then"]))

    move = {"move": action["key"], **action["adds"]}
    for adds in given(action["fields"]):
        move = merged(move, adds)
    return move


def at_the_keyboard(step, chance):
    """Follows the steps to a submission, or to None if a menu was backed out of."""
    while isinstance(step, Choose | Write | Aiming):
        if isinstance(step, Choose):
            step = chance.choice(step.options)[1]()
        else:
            step = step.then(AIM if isinstance(step, Aiming) else "4" * step.number)
    return step
