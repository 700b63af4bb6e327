"""Runs a command in a real terminal. POSIX only."""

import os
import re
import select
import subprocess
import time
from contextlib import contextmanager, suppress

import pytest

_TIMEOUT = 60
_CODES = re.compile(rb"\x1b\[[0-9;?<>=$ ]*[a-zA-Z]")


class Terminal:
    def __init__(self, child, ours):
        self.child, self._ours, self._seen = child, ours, b""

    @property
    def text(self):
        """All that has been drawn since the last key."""
        return _CODES.sub(b"", self._seen).decode(errors="replace")

    def shows(self, words):
        """False if it ends first."""
        deadline = time.monotonic() + _TIMEOUT
        with suppress(OSError):
            while words not in self.text:
                assert select.select([self._ours], [], [], max(0, deadline - time.monotonic()))[0], self.text
                if not (more := os.read(self._ours, 65536)):
                    break
                self._seen += more
        return words in self.text

    def press(self, keys, until):
        self._seen = b""
        os.write(self._ours, keys.encode())
        assert self.shows(until), self.text

    def quit(self):
        with suppress(OSError):
            os.write(self._ours, b"\x11")
        self.shows("\0")
        return self.child.wait(_TIMEOUT)


@contextmanager
def terminal(*command, **given):
    termios = pytest.importorskip("termios")
    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (30, 100))
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, **given) as child:
        os.close(theirs)
        try:
            yield Terminal(child, ours)
        finally:
            child.kill()
            os.close(ours)
