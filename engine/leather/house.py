"""What the sheet names and does not define. The values are in the house rules file, and are not the author's."""

from itertools import pairwise
from typing import Annotated, Literal

from pydantic import ConfigDict, Field, StrictBool, StrictInt, field_validator

from engine.leather.terms import TOKENS
from engine.terms import Record

Few = Annotated[StrictInt, Field(ge=0, le=10)]
Percent = Annotated[StrictInt, Field(ge=1, le=99)]  # never certain, so that every run can end either way


class Section(Record):
    model_config = ConfigDict(extra="forbid")


class ChallengeRules(Section):
    talent_pips: Few
    talent_uses: Few


class Odds(Section):
    beginner: Percent
    expert: Percent
    collapse: Annotated[StrictInt, Field(ge=0, le=9)]


class Hits(Section):
    in_a_row: StrictBool


class Heat(Section):
    start: Annotated[StrictInt, Field(ge=1, le=10)]
    growth: Few


class Felony(Section):
    starting_rank: Few
    rank_step: Few
    per_challenge: Few


class Gore(Section):
    head_start: Annotated[StrictInt, Field(ge=-10, le=10)]


class MissChartRow(Section):
    """Of the Miss Chart. It runs up to the next."""

    at_least: Annotated[StrictInt, Field(ge=0, le=1000)]
    lose_pips: StrictBool
    trauma: Literal["nobody", "thrower", "everyone"]


class Trauma(Section):
    out_at: Annotated[StrictInt, Field(ge=1, le=10)]


class ProgressRules(Section):
    victory_points: Annotated[StrictInt, Field(ge=1, le=TOKENS)]


class HouseRules(Section):
    challenge: ChallengeRules
    odds: Odds
    hits: Hits
    heat: Heat
    felony: Felony
    gore: Gore
    miss_chart: Annotated[tuple[MissChartRow, ...], Field(min_length=1, max_length=12)]
    trauma: Trauma
    progress: ProgressRules

    @field_validator("miss_chart")
    @classmethod
    def _covers_every_total(cls, rows: tuple[MissChartRow, ...]) -> tuple[MissChartRow, ...]:
        if rows[0].at_least > 1 or any(above.at_least >= below.at_least for above, below in pairwise(rows)):
            raise ValueError("the first row's at_least must be 0 or 1, and each row's must be higher than the last")
        return rows

    def row(self, total: int) -> MissChartRow:
        return next(row for row in reversed(self.miss_chart) if total >= row.at_least)
