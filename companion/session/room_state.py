"""What a hosted room tells the game that is being played in it."""

from types import MappingProxyType
from typing import NamedTuple

from companion.session.actions import Seat
from companion.session.lobby import Chosen


class RoomState(NamedTuple):
    hosted: bool = False
    phones: frozenset[Seat] = frozenset()
    stand_ins: frozenset[Seat] = frozenset()  # people's seats that have been handed to the AI
    audience: frozenset[str] = frozenset()  # the id of each spectator who is there now
    chosen: Chosen = MappingProxyType({})

    @property
    def remote(self) -> frozenset[Seat]:
        """The seats that the keyboard does not play."""
        return self.phones | self.stand_ins
