"""The side of the run's screen, and the page that holds the whole Frame."""

from collections.abc import Iterator
from itertools import zip_longest

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from companion.leather.narration import CREDIT, HOUSE, cost
from companion.story.prose import counted, suspect_colour
from engine.leather.house import HouseRules
from engine.leather.state import Board
from engine.leather.terms import HITS_TO_RECOVER, MOST_PIPS
from prompts.leather import briefs
from tui.screens.page import Page, scrolling_page

_NAME_WIDTH = 9
_BREAK = Content("\n")


def tally(board: Board, up: str | None) -> Content:
    needed = board.rules.progress.victory_points
    cup = _dots(needed if board.ending == "won" else board.cup, needed, "$success")
    heat = "$error" if board.violent else "$primary"
    gore = "violent" if board.violent else f"gore at {board.frame.gore_threshold}"
    hits = _dots(board.hits, HITS_TO_RECOVER, "$success")
    gauge = f"{'■' * min(board.heat, 12)} {board.heat}"
    rows = [
        Content.assemble(("Cup  ", "$faint"), cup, ("  Pool ", "$faint"), str(board.pool), ("  Hits ", "$faint"), hits),
        Content.assemble(("Heat ", "$faint"), (gauge, heat), (f"  {gore}", "$faint")),
        Content.styled(f"{'':{_NAME_WIDTH}} Pips Trauma  Rank  Talent", "bold $faint on $panel"),
    ]
    for name, each in board.team.items():
        label = _name(board, name, "▶" * (name == up)).truncate(_NAME_WIDTH, ellipsis=True, pad=True)
        pips = Content.styled("out", "bold $error") if each.out else _dots(each.pips, MOST_PIPS, "$success")
        trauma = _dots(each.trauma, board.rules.trauma.out_at, "$error", "✕")
        talent = "✦" if board.has_talent(name) and not each.out else "·"
        cells = pips.truncate(5, pad=True), trauma.truncate(8, pad=True), f"{each.rank:^5} {talent:^6}"
        rows.append(Content.assemble(label, " ", *cells))
    return _BREAK.join(rows)


def character(board: Board, name: str, *, whole: bool = False) -> Content:
    sheet = board.team[name].sheet
    return Content.assemble(
        Content.assemble(_name(board, name), f": {sheet.context}\n" if whole else ": "),
        Content.assemble(("Flaw ", "$faint"), sheet.flaw, (" · Talent ", "$faint"), sheet.talent, "\n"),
        Content.assemble((f"Gripe against {sheet.against}: ", "$faint"), sheet.gripe),
    )


class FrameScreen(Page[None]):
    def __init__(self, board: Board) -> None:
        super().__init__()
        self._board = board

    def compose(self) -> ComposeResult:
        board = self._board
        frame = [
            Content.assemble((f"{briefs().advice[name].called}: ", "bold $faint"), str(value))
            for name, value in board.frame
        ]
        with scrolling_page("The Frame", "↑ ↓ scroll · Esc closes", can_focus=True):
            yield Static(_BREAK.join(frame), classes="note")
            for name in board.names:
                yield Static(character(board, name, whole=True), classes="note")
            heading = f"{HOUSE} This run's house rules", "bold $primary"
            yield Static(Content.assemble(heading, f"\n{CREDIT} These are ours."))
            yield Static(Content("\n".join(f"· {rule}" for rule in _house_rules(board.rules))))


def _house_rules(rules: HouseRules) -> Iterator[str]:
    challenge, odds, heat, felony = rules.challenge, rules.odds, rules.heat, rules.felony
    uses, felonies = _times(challenge.talent_uses), _times(felony.per_challenge)
    head_start = f" {rules.gore.head_start:+}" * bool(rules.gore.head_start)
    yield f"A Challenge stakes all your Pips. Your Talent adds {challenge.talent_pips}, {uses} a Checkpoint."
    yield f"Left to chance, a Collapse is {odds.collapse}% for each die in the Heat."
    yield f"Otherwise a Hit is {odds.beginner}%, or {odds.expert}% in the Expert circle."
    yield f"The Heat is {heat.start} at first and after a Collapse, and grows by {heat.growth} a Challenge."
    yield f"Things are violent while the Heat{head_start} is at least the Gore Threshold."
    yield f"After a Miss, {felonies} a Challenge, a felony buys a new throw and adds {felony.rank_step} to your Rank."
    for row, below in zip_longest(rules.miss_chart, rules.miss_chart[1:]):
        yield f"Miss Chart, {max(row.at_least, 1)} {f'to {below.at_least - 1}' if below else 'and up'}: {cost(row)}."
    yield f"The two Hits that recover a Trauma are the team's, {'in a row' if rules.hits.in_a_row else 'in any order'}."
    yield f"At {counted(rules.trauma.out_at, 'Trauma')} you are out. With everyone out, the run is lost."
    yield f"Each Checkpoint, and the Destination, takes {counted(rules.progress.victory_points, 'Victory Point')}."


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def _name(board: Board, name: str, pointer: str = "") -> Content:
    return Content.styled(pointer + name, f"bold {suspect_colour(name, board.names)}")


def _dots(count: int, of: int, style: str, mark: str = "●") -> Content:
    if max(count, of) > 7:
        return Content.styled(f"{count}/{of}", style)
    return Content.assemble((mark * count, style), ("·" * (of - count), "$faint"))
