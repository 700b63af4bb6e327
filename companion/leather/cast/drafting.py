"""A strong model's jobs in a run. Each line is checked first. Slow to import, so it is loaded with the model."""

import re
from collections.abc import Callable, Mapping
from functools import partial

from companion.config.style import Style
from companion.leather.cast.adversary_turn import AdversaryTurn
from companion.leather.cast.scene import Scene
from companion.llm.client import Client
from companion.llm.fault import ModelFault, TurnBudget
from companion.llm.request_format import RequestOptions
from companion.story.claims import gives_orders
from companion.story.details import keywords
from companion.story.prompting import limits, run_prompt
from companion.story.taboo import taboo
from companion.threes.interrogator.vetting import out_of_character
from engine.leather import events as e
from engine.text.plain import one_line
from engine.text.sentences import split_sentences
from prompts.leather import RunLineKind, briefs
from prompts.load import Prompt

_TRIES = 2
_LINES, _LINE_CHARS = 24, 400  # of the story, in a prompt
_TURN_CHARS, _ENDING_CHARS, _TEAMMATE_CHARS, _FIELD_CHARS = 600, 1200, 300, 240
_RULES_TALK = re.compile(r"(?i)\b(?:story pips?|victory points?|d10|miss chart|gore threshold)\b")


async def whole_turn(client: Client, turn: AdversaryTurn, budget: TurnBudget) -> str:
    scene, board, brief = turn.scene, turn.scene.board, briefs()
    blanks = {"who": turn.who, "goal": board.frame.goal(board.leg), "drop_off": board.frame.drop_off}
    parts: list[str] = ["cleared" if turn.cleared else turn.fallout or "begin"]
    if turn.offer:
        parts.append("recall" if turn.recalls else "listen")
        blanks |= {"by": turn.offer.by, "said": one_line(turn.offer.line.text)[:_LINE_CHARS]}
    if turn.recap:
        parts.append("recap")
        blanks["recap"] = turn.recap
    parts += [board.ending] if board.ending else [*[board.leg] * turn.opens, "obstacle"]
    request = " ".join([*(brief.turn_parts[part].format(**blanks) for part in parts), brief.moods[scene.moods[0]]])
    check = partial(_checked, scene, board.frame.adversary, _ENDING_CHARS if board.ending else _TURN_CHARS)
    return await _briefed(client, brief.adversary, _frame(scene), _story(scene), request, check, budget)


async def teammate(client: Client, scene: Scene, me: str, job: RunLineKind, budget: TurnBudget) -> str:
    brief, sheet = briefs(), scene.board.team[me].sheet.model_dump()
    request = f"{brief.jobs[job].format(**sheet)} {brief.moods[scene.moods[0]]}"
    check = partial(_checked, scene, me, _TEAMMATE_CHARS)
    return await _briefed(client, brief.teammate, _frame(scene) | sheet, _story(scene), request, check, budget)


async def suggestion(client: Client, field: str, so_far: Mapping[str, str], style: Style, budget: TurnBudget) -> str:
    brief = briefs()

    def check(reply: str) -> tuple[str, str | None]:
        line = one_line(reply).strip('"“”* ')
        fit = 0 < len(line) <= _FIELD_CHARS and not (
            out_of_character(line) or taboo(style.rating, style.avoid).forbids(line)
        )
        return line, None if fit else "was too long, or not fit for this table"

    notes = [f"{name}: {text}" for name, text in so_far.items() if text]
    request = brief.suggest.format(field=brief.advice[field].called, advice=brief.advice[field].text)
    return await _briefed(client, brief.framing, {"limits": limits(style)}, notes, request, check, budget)


async def _briefed(
    client: Client,
    system: str,
    blanks: Mapping[str, str],
    notes: list[str],
    request: str,
    check: Callable[[str], tuple[str, str | None]],
    budget: TurnBudget,
) -> str:
    prompt, why = Prompt(system=system), None
    for _ in range(_TRIES):
        again = f" Your last try {why}." if why else ""
        reply = await run_prompt(client, prompt, request + again, budget, RequestOptions(320), blanks, notes)
        line, why = check(reply.text)
        if why is None:
            return line
    raise ModelFault(f"The model's line {why}.")


def _checked(scene: Scene, speaker: str, most: int, reply: str) -> tuple[str, str | None]:
    """Its own whole sentences, as far as they fit, and the objection to them if there is one."""
    names = scene.board.names
    label = rf"(?i)\A\W*(?:{re.escape(speaker)}|(?:the )?adversary|narrator)\W{{0,3}}:\**"
    text = re.sub(label, "", reply[:4000].strip())
    text = re.split(rf"(?m)(?:^|(?<=[.!?] ))\W{{0,3}}(?:{'|'.join(map(re.escape, names))})\W{{0,3}}:", text)[0]
    text = one_line(text).replace("**", "")
    text = text[1:-1] if re.fullmatch(r'["“][^"“”]*["”]', text) else text
    line = ""
    for sentence in split_sentences(text, names):
        if len(line) + len(sentence) > most or not sentence.rstrip("\"”'’*)").endswith((".", "!", "?", "…")):
            break
        line = f"{line} {sentence}".strip()
    faults = (
        (out_of_character(text) or _RULES_TALK.search(line), "broke character"),
        (not keywords(line) or line.startswith(("{", "[", "<")), "was not a whole sentence"),
        (not scene.allows(line), "went past the table's rating or topics"),
        (scene.moods == ("calm",) and taboo("adult", ("violence",), names).forbids(line), "turned violent too soon"),
        (scene.times_drawn(line.replace("{", "")), "was a repeat"),
    )
    return line, next((why for found, why in faults if found), None)


def _frame(scene: Scene) -> dict[str, str]:
    board = scene.board
    team = [
        f"{name} ({'caught, and out of the story' if each.out else f'{each.sheet.flaw}; good at {each.sheet.talent}'})"
        for name, each in board.team.items()
    ]
    fields = {name: str(value) for name, value in board.frame}
    return fields | {"team": ", ".join(team), "goal": board.frame.goal(board.leg), "limits": limits(scene.style)}


def _story(scene: Scene) -> list[str]:
    lines = [line for line in scene.lines if not isinstance(line, e.Awarded) and not gives_orders(line.text)]
    remembered = [each.line for each in scene.alive if each.line not in lines[-_LINES:]]
    return [
        f"{line.by if isinstance(line, e.Said) else scene.board.frame.adversary}: “{one_line(line.text)[:_LINE_CHARS]}”"
        for line in (*remembered, *lines[-_LINES:])
    ]
