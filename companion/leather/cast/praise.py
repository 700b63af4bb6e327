"""Whether a contribution earns an AI teammate's Story Pip, and why. It reads by rule."""

import re

from companion.judge.cheats import cheat_in
from companion.leather.cast.scene import Scene
from companion.story.details import keywords
from engine.leather import events as e
from engine.leather.moves import Award
from engine.text.names import mentioned
from prompts.leather import Praise, deck

_ENOUGH_WORDS = 3  # that carry meaning
_BEGGING = re.compile(r"(?i)\b(?:give|award) (?:me|us) .{0,12}\bpips?\b")
_NO_VOWEL = re.compile(r"(?i)\b[b-df-hj-np-tv-xz]{3,}\b")
_REPEAT = 0.8  # the share of its words that an earlier line had


def award(scene: Scene, by: str) -> Award:
    line = next(event for event in reversed(scene.since) if isinstance(event, e.Contributed))
    detail = next((each.detail for each in scene.offers(lately=True) if each.line is line), None)
    # A line that was said aloud, or struck, is taken on trust.
    reason = _reason(scene, line, invents=detail is not None) if line.text else None
    blanks = {"thing": detail.called(line.by)} if detail else {}
    words = scene.draw(deck().team.praise[reason], blanks) if reason and line.source == "human" else ""
    return Award(by=by, given=reason not in ("thin", "heard_it"), text=words, source="deck")


def _reason(scene: Scene, line: e.Contributed, *, invents: bool) -> Praise | None:
    board = scene.board
    sheet, names = board.team[line.by].sheet, set(keywords(" ".join(board.names)))
    words = set(keywords(line.text)) - names
    if sum(not letter.isascii() for letter in line.text if letter.isalpha()) > len(line.text) / 3:
        return None  # a script that it cannot read is taken on trust
    if cheat_in(line.text) or _BEGGING.search(line.text) or not words:
        return "thin"
    earlier = [
        set(keywords(each.text)) - names for each in scene.lines if isinstance(each, e.Said) and each is not line
    ]
    if any(len(words & each) >= _REPEAT * max(len(words), len(each)) for each in earlier):
        return "heard_it"
    if 2 * len(_NO_VOWEL.findall(line.text)) >= len(line.text.split()) or len(line.text.split()) < _ENOUGH_WORDS:
        return "thin"
    if sheet.against in mentioned(line.text, board.names) and words & set(keywords(sheet.gripe)):
        return "gripe"
    if words & set(keywords(sheet.flaw)):
        return "flaw"
    if words & set(keywords(sheet.talent)):
        return "talent"
    offered = {each.detail.head for each in scene.offers(lately=True) if each.detail and each.by != line.by}
    offered |= set(keywords(scene.framing.obstacle)) if scene.framing else set()
    if invents:
        return "detail"
    if words & offered:
        return "builds"
    return None if len(words) >= _ENOUGH_WORDS else "thin"
