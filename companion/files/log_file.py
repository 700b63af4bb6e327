"""An append-only log, open for writing: one writer, and every line on disk before it counts."""

import errno
import os
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from companion.files.atomic import atomic_write
from companion.files.log_reader import SaveError
from companion.problems import Problem


class LogFile:
    def __init__(self, path: Path, wait_seconds: float = 0) -> None:
        self.path = path.resolve()
        self._draft_path = Path(f"{self.path}.draft")
        self._size = 0
        self._unended = False
        self._lock = FileLock(f"{self.path}.lock", timeout=wait_seconds, thread_local=False)
        try:
            self._lock.acquire()
        except Timeout:
            raise SaveError(f"{path} is open in another Threes. Close that one first.") from None
        except OSError as error:
            raise self._failed(error) from error

    def create(self, data: bytes) -> None:
        try:
            with atomic_write(self.path, sync=True) as temporary:
                temporary.write_bytes(data)
        except Problem as problem:
            cause = problem.__cause__
            raise (self._failed(cause) if isinstance(cause, OSError) else SaveError(str(problem))) from problem
        self.resume(data)

    def resume(self, whole: bytes) -> None:
        """`whole` is the part of the file that counts."""
        self._size, self._unended = len(whole), not whole.endswith(b"\n")

    def append(self, data: bytes) -> None:
        if self._unended:
            data = b"\n" + data
        try:
            with self.path.open("r+b") as file:
                file.truncate(self._size)  # drops a torn line, or what a failed write left
                file.seek(self._size)
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            with suppress(OSError):
                os.truncate(self.path, self._size)
            raise self._failed(error) from error
        self._size, self._unended = self._size + len(data), False

    @property
    def draft(self) -> str:
        """What was typed and not yet sent."""
        try:
            return self._draft_path.read_text(encoding="utf-8", errors="replace")
        except OSError:
            return ""

    def keep_draft(self, text: str) -> None:
        with suppress(OSError, Problem):  # the next move reports a full disk
            if text:
                with atomic_write(self._draft_path) as temporary:
                    temporary.write_bytes(text.encode(errors="replace"))
            else:
                self._draft_path.unlink(missing_ok=True)

    def close(self) -> None:
        self._lock.release()

    def _failed(self, error: OSError) -> SaveError:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            return SaveError("The disk is full, so that was not saved and does not count. Free some space and retry.")
        return SaveError(f"Could not write {self.path} ({error.strerror}), so that does not count. Fix it and retry.")
