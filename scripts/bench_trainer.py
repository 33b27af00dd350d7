#!/usr/bin/env python3
"""Measures how long the trainer takes to deal the next task, with a short log and a long one."""

import json
import statistics
import subprocess
import time
from pathlib import Path
from typing import IO

from terminal import PROGRAM, fresh_home, output

GAMES = ["slide", "rotate", "reverse", "ring", "tile", "disc"]
# Each is given up, which lowers the rating, so there are few.
TASKS = 12
LOGS = [100, 100_000]
# Three wins in four against this difficulty make the rating of a good player.
DIFFICULTY = 1400


def write_log(game: str, attempts: int, environment: dict[str, str]) -> None:
    """Every fourth attempt was missed, and is not due yet."""
    boards = output(f"scramble {game} --count {attempts} --seed 1", environment).splitlines()
    path = Path(environment["HOME"]) / ".local/share/puzzles/training.jsonl"
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w") as log:
        for number, board in enumerate(boards):
            event = {"rated": {"difficulty": DIFFICULTY, "solved": number % 4 > 0}}
            entry = {"version": 3, "at": "2100-01-01T00:00:00Z", "game": game, "task": {"board": board}}
            print(json.dumps(entry | {"event": event}), file=log)


def read_up_to(lines: IO[str], sign: str) -> None:
    for line in lines:
        if sign in line:
            return
    raise EOFError(f"no line with {sign!r}")


def waits(game: str, environment: dict[str, str]) -> tuple[float, list[float]]:
    """The milliseconds to the first task, and from each `new` to the next."""
    began = time.monotonic()
    command = [str(PROGRAM), "train", game, "--plain", "--seed", "1"]
    with subprocess.Popen(command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as trainer:
        assert trainer.stdin and trainer.stdout
        read_up_to(trainer.stdout, "Type help")
        first = 1000 * (time.monotonic() - began)
        times = []
        for _ in range(TASKS):
            began = time.monotonic()
            print("new", file=trainer.stdin, flush=True)
            read_up_to(trainer.stdout, "STEPS")
            times.append(1000 * (time.monotonic() - began))
    return first, times


def main() -> None:
    print(f"{'game':8}{'attempts':>9}{'first task':>12}{'next, median':>14}{'longest':>9}")
    with fresh_home() as environment:
        for game in GAMES:
            for attempts in LOGS:
                write_log(game, attempts, environment)
                first, times = waits(game, environment)
                print(f"{game:8}{attempts:9}{first:9.0f} ms{statistics.median(times):11.0f} ms{max(times):6.0f} ms")


if __name__ == "__main__":
    main()
