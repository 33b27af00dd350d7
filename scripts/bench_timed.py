#!/usr/bin/env python3
"""Measures timed play at 80x24: from a key to its picture, from Space to a board, and the clock."""

import json
import shlex
import statistics
import subprocess
import time
from pathlib import Path

from terminal import KEYS, Terminal, fresh_home, output

KEYS_A_SECOND = 30
RECORDS = 100_000


def start(line: str, environment: dict[str, str]) -> Terminal:
    terminal = Terminal(shlex.split(line), environment, (80, 24))
    terminal.picture(b"STEPS")
    return terminal


def answer(terminal: Terminal, key: str, sign: bytes) -> float:
    """The milliseconds until the picture with `sign` in it."""
    started = time.monotonic()
    terminal.send(key)
    terminal.picture(sign)
    return 1000 * (time.monotonic() - started)


def key_to_picture(size: str, environment: dict[str, str]) -> list[float]:
    """The clock draws pictures too, so only one that paints the tray, where a card has left, counts."""
    waits = []
    with start(f"slide --timed --size {size} --seed 1", environment) as terminal:
        terminal.send("jl" * 10 + "kh")
        for key in "jlkh" * 150:
            list(terminal.frames(1 / KEYS_A_SECOND))
            waits.append(answer(terminal, key, b"48;5;232m"))
    return waits


def solve(terminal: Terminal, board: str, environment: dict[str, str]) -> float:
    """Returns the milliseconds from the first key to the last."""
    first, *rest = (KEYS[move] for move in output(f"solve slide '{board}'", environment).split()[-1])
    started = ended = time.monotonic()
    terminal.send(first)
    for key in rest:
        list(terminal.frames(1 / KEYS_A_SECOND))
        ended = time.monotonic()
        terminal.send(key)
    terminal.picture(b"deals the next")
    return 1000 * (ended - started)


def session(seed: int, environment: dict[str, str], records: Path) -> tuple[float, float]:
    """The error of the clock, and the wait for the next board."""
    with start(f"slide --timed --seed {seed}", environment) as terminal:
        real = solve(terminal, output(f"scramble slide --seed {seed}", environment), environment)
        wait = answer(terminal, " ", b"another")
    last = subprocess.check_output(["tail", "-n", "1", records])
    return abs(json.loads(last)["milliseconds"] - real), wait


def main() -> None:
    with fresh_home() as environment:
        home = Path(environment["HOME"])
        (home / ".config/puzzles").mkdir(parents=True)
        (home / ".config/puzzles/config.toml").write_text('animation = "none"')
        for size in "4x4", "10x10":
            waits = key_to_picture(size, environment)
            median, worst = statistics.median(waits), statistics.quantiles(waits, n=100)[-1]
            print(f"key to picture, {size}: median {median:.1f} ms, 99th percentile {worst:.1f} ms")

        records = home / ".local/share/puzzles/records.jsonl"
        session(2, environment, records)
        records.write_text(records.read_text() * RECORDS)
        errors, waits_for_boards = zip(*(session(seed, environment, records) for seed in range(3, 10)))
        print(f"Space to the next board, {RECORDS} records: at most {max(waits_for_boards):.1f} ms")
        print(f"recorded time against the real one: at most {max(errors):.1f} ms off")


if __name__ == "__main__":
    main()
