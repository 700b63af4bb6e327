"""Who is let in, and how fast."""

import ipaddress
import socket
import time
from collections import deque
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from urllib.parse import urlsplit

MAX_BYTES = 65_536  # of one message: the longest line, with every character escaped
A_SECOND, BURST = 20, 60  # messages on one connection
GUESSES_EACH, GUESSES_IN_ALL, GUESS_SECONDS = 5, 30, 60


def is_ours(headers: Mapping[str, str], bound: str | None = None) -> bool:
    """Whether a request was made of this host by its own page. Only a browser sends an Origin, and it always does."""
    host = headers.get("host", "").lower()
    try:
        name = urlsplit(f"//{host}").hostname or ""
        own = socket.gethostname().lower().removesuffix(".local")
        if name not in ("localhost", own, f"{own}.local", bound and bound.lower()):
            ipaddress.ip_address(name)  # any other name could be a web site's, pointed at this computer
    except ValueError:
        return False
    return headers.get("origin", f"http://{host}").lower() == f"http://{host}"


@dataclass
class WrongCodes:
    """Wrong room codes. While there are too many, the right one is refused too, or the limit would hide nothing."""

    clock: Callable[[], float] = time.monotonic
    _wrong: deque[tuple[float, str]] = field(default_factory=deque)

    def wait(self, address: str) -> float:
        """Seconds until this address may try."""
        now = self.clock()
        while self._wrong and self._wrong[0][0] <= now - GUESS_SECONDS:
            self._wrong.popleft()
        everyones = [when for when, _ in self._wrong]
        own = [when for when, who in self._wrong if who == address]
        full = [
            times[-limit] for times, limit in ((own, GUESSES_EACH), (everyones, GUESSES_IN_ALL)) if times[limit - 1 :]
        ]
        return max(full) + GUESS_SECONDS - now if full else 0

    def note(self, address: str) -> None:
        self._wrong.append((self.clock(), address))


@dataclass
class RateLimit:
    """A token bucket."""

    clock: Callable[[], float] = time.monotonic
    _left: float = BURST
    _at: float | None = None

    def allows(self) -> bool:
        now = self.clock()
        self._left = min(BURST, self._left + (0 if self._at is None else now - self._at) * A_SECOND) - 1
        self._at = now
        return self._left >= 0
