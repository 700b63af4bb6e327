"""A save, or the practice history, open for writing: one writer, and every line on disk before it counts."""

import errno
import os
import shutil
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from companion.saves.format import SaveError


class SaveFile:
    def __init__(self, path: Path, patience: float = 0) -> None:
        self.path = path.resolve()
        self._size = 0
        self._unended = False
        self._lock = FileLock(f"{self.path}.lock", timeout=patience, thread_local=False)
        try:
            self._lock.acquire()
        except Timeout:
            raise SaveError(f"{path} is open in another Threes. Close that one first.") from None
        except OSError as error:
            raise self._failed(error) from error

    def create(self, data: bytes) -> None:
        try:
            _replace(self.path, data)
        except OSError as error:
            raise self._failed(error) from error
        self.go_on_from(data)

    def go_on_from(self, whole: bytes) -> None:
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
        with suppress(OSError):  # the next move reports a full disk
            if text:
                _replace(self._draft_path, text.encode(errors="replace"), sync=False)
            else:
                self._draft_path.unlink(missing_ok=True)

    def close(self) -> None:
        self._lock.release()

    @property
    def _draft_path(self) -> Path:
        return Path(f"{self.path}.draft")

    def _failed(self, error: OSError) -> SaveError:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            return SaveError("The disk is full, so that was not saved and does not count. Free some space and retry.")
        return SaveError(f"Could not write {self.path} ({error.strerror}), so that does not count. Fix it and retry.")


def _replace(path: Path, data: bytes, *, sync: bool = True) -> None:
    """The file appears whole or not at all."""
    unfinished = Path(f"{path}.tmp")
    try:
        with unfinished.open("wb") as file:
            file.write(data)
            file.flush()
            if sync:
                os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(path, unfinished)
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)
    if sync and os.name == "posix":
        folder = os.open(path.parent, os.O_RDONLY)
        with suppress(OSError):  # some file systems cannot sync a folder
            os.fsync(folder)
        os.close(folder)
