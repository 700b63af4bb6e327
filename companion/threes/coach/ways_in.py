"""A player's weakest answer, the offer that it left unused, and a model's other ways in."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from companion.config.style import Style
from companion.judge.encoder import ScorerBroken
from companion.llm.fault import BadReply, TurnBudget
from companion.llm.request_format import RequestOptions
from companion.story.details import details, keywords
from companion.story.taboo import taboo
from companion.threes.coach.lines import PlayerLine, lines_of
from companion.threes.coach.uptake import taken_up
from engine.text.plain import one_line
from engine.text.sentences import split_sentences
from engine.threes.view import View
from prompts.load import prompt

if TYPE_CHECKING:
    from companion.llm.client import Client

_WAYS, _CHARS = 2, 300
_WORDS = range(4, 31)


@dataclass(frozen=True)
class WeakLine:
    line: PlayerLine
    offer: str


def weakest_line(view: View, who: str) -> WeakLine | None:
    """One that had a hint, or got a laugh, is the last to be picked."""
    answers = [line for line in lines_of(who, view, view.story) if line.uptake and line.heard]
    if not answers:
        return None
    line = min(answers, key=lambda each: (each.effort.hinted, bool(each.verdict and each.verdict.laughed), each.score))
    used = set() if line.uptake == "blocked" else set(keywords(line.text))
    return WeakLine(line, _offer(line.heard, used, view.suspects))


def _offer(heard: tuple[str, ...], used: set[str], cast: tuple[str, ...]) -> str:
    """The most colourful thing that went unused, and the question's before a friend's."""
    things = [
        (thing.colour + (not at), thing.phrase)
        for at, said in enumerate(heard)
        for sentence in split_sentences(said[:_CHARS], cast)
        for thing in details(sentence, cast)
        if thing.colour > 0 and thing.kind != "time" and thing.head not in used
    ]
    return max(things, key=lambda each: each[0])[1] if things else split_sentences(heard[0], cast)[-1][:_CHARS]


async def ways_in(weak: WeakLine, style: Style, client: "Client", budget: TurnBudget) -> list[str]:
    """Fewer than two, if the model's lines would not pass the coach themselves."""
    from companion.story.prompting import limits, run_prompt

    heard, found = one_line(" ".join(weak.line.heard))[-_CHARS:], list[str]()
    for angle in prompt("way_in").requests.values():
        request = f"Heard: {heard}\nOffer: {weak.offer}\n{angle}"
        reply = await run_prompt(
            client, prompt("way_in"), request, budget, RequestOptions(48, 0.7), {"limits": limits(style)}
        )
        line = one_line(reply.text).strip('"“” ')
        whole = len(line.split()) in _WORDS and line.endswith((".", "!")) and line not in found
        if whole and not taboo(style.rating, style.avoid).forbids(line) and _accepts(line, heard):
            found.append(line)
        if len(found) == _WAYS:
            break
    return found


def _accepts(line: str, heard: str) -> bool:
    try:
        return taken_up(line, heard).uptake == "accepted"
    except ScorerBroken as broken:
        raise BadReply(str(broken)) from None
