"""Runs the release build of `puzzles` in a pseudo-terminal, with a home of its own."""

import fcntl
import os
import pty
import select
import shlex
import signal
import struct
import subprocess
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent
TARGET = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target"))
PROGRAM = TARGET / "release" / "puzzles"
KEYS = {"U": "k", "D": "j", "L": "h", "R": "l"}
PICTURE_ENDS = b"\x1b[?2026l"


@contextmanager
def fresh_home() -> Iterator[dict[str, str]]:
    """Builds the program and its tables, and yields an environment to run it in."""
    subprocess.run(["cargo", "build", "--release", "--locked"], cwd=ROOT, check=True)
    with TemporaryDirectory(dir=TARGET) as home:
        environment = {"HOME": home, "TERM": "screen-256color", "LC_ALL": "C.UTF-8"}
        subprocess.run([PROGRAM, "tables", "build"], env=environment, capture_output=True, check=True)
        yield environment


def output(line: str, environment: dict[str, str]) -> str:
    return subprocess.check_output([PROGRAM, *shlex.split(line)], env=environment, text=True).strip()


class Terminal:
    def __init__(self, arguments: list[str], environment: dict[str, str], size: tuple[int, int]) -> None:
        self.pid, self.line = pty.fork()
        if self.pid == 0:
            columns, rows = size
            fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))
            os.execve(PROGRAM, ["puzzles", *arguments], environment)

    def __enter__(self) -> "Terminal":
        return self

    def __exit__(self, *_: object) -> None:
        os.kill(self.pid, signal.SIGKILL)
        os.waitpid(self.pid, 0)
        os.close(self.line)

    def send(self, keys: str) -> None:
        os.write(self.line, keys.encode())

    def frames(self, seconds: float) -> Iterator[bytes]:
        """What the program writes within that time, split where it pauses."""
        end = time.monotonic() + seconds
        while self._has_output(end - time.monotonic()):
            frame = b""
            while self._has_output(0.006):
                frame += os.read(self.line, 1 << 16)
            yield frame

    def picture(self, sign: bytes = b"") -> None:
        """Returns the moment that a whole picture with `sign` in it has come."""
        seen = b""
        while not (sign in seen and seen.endswith(PICTURE_ENDS)):
            if not self._has_output(10):
                raise TimeoutError(f"no picture with {sign!r}")
            seen += os.read(self.line, 1 << 16)

    def _has_output(self, patience: float) -> bool:
        return patience > 0 and bool(select.select([self.line], [], [], patience)[0])
