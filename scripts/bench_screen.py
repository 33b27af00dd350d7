#!/usr/bin/env python3
"""Measures the screens: processor use, frame rate, and how long the player has to wait."""

import shlex
import statistics
import subprocess
import time
from pathlib import Path

from terminal import PROGRAM, ROOT, Terminal, fresh_home

SECONDS = 6
HARDEST = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1"
# What is measured, the command line, and the keys that set it going.
LOADS = [
    ("idle slider, clock running", "slide --seed 1", "hl"),
    ("idle ring, with free will", "beads ring --seed 1", ""),
    ("title screen", "", ""),
    ("solver playing the slider", "slide --seed 1", "\r"),
    ("solver playing the ring", "beads ring --seed 1 --size 6x8 --speed 4", "\r"),
]


def processor_seconds(pid: int) -> float:
    threads = Path(f"/proc/{pid}/task").iterdir()
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e9


def load(line: str, keys: str, environment: dict[str, str], size: tuple[int, int]) -> str:
    with Terminal(shlex.split(line), environment, size) as terminal:
        list(terminal.frames(1))
        terminal.send(keys)
        list(terminal.frames(0.5))
        before = processor_seconds(terminal.pid)
        frames = len(list(terminal.frames(SECONDS)))
        share = (processor_seconds(terminal.pid) - before) / SECONDS
    return f"{share:7.2%} of a core {frames / SECONDS:5.1f} frames/s"


def wait(line: str, before: str, key: str, sign: bytes, environment: dict[str, str]) -> float:
    """The seconds from `key`, or else from the start, until `sign` has been drawn."""
    started = time.monotonic()
    with Terminal(shlex.split(line), environment, (80, 24)) as terminal:
        if key:
            list(terminal.frames(0.3))
            terminal.send(before)
            list(terminal.frames(0.3))
            started = time.monotonic()
            terminal.send(key)
        next(frame for frame in terminal.frames(10) if sign in frame)
        return time.monotonic() - started


def stats_seconds(environment: dict[str, str]) -> float:
    started = time.monotonic()
    subprocess.run([PROGRAM, "stats"], env=environment, capture_output=True, check=True)
    return time.monotonic() - started


def waits(environment: dict[str, str]) -> dict[str, float]:
    return {
        "puzzles stats": stats_seconds(environment),
        "start of a game": wait("slide", "", "", b"STEPS", environment),
        "statistics screen": wait("", "", "5", b"Statistics", environment),
        "last move to verdict": wait("reverse --board '2 1 3'", "", "2", b"again?", environment),
        "e to its explanation": wait("slide --size 10x10 --seed 1", "", "e", b"Next", environment),
        "Esc during a search": wait(f"slide --board '{HARDEST}'", "\r", "\x1b", b"stopped", environment),
        "Esc during play": wait("slide --seed 1", "\r", "\x1b", b"stopped", environment),
    }


def median_waits(environment: dict[str, str]) -> dict[str, float]:
    runs = [waits(environment) for _ in range(5)]
    return {name: statistics.median(run[name] for run in runs) for name in runs[0]}


def main() -> None:
    with fresh_home() as environment:
        for name, line, keys in LOADS:
            for size in (80, 24), (200, 60):
                print(f"{name:30}{size[0]:4}x{size[1]}{load(line, keys, environment, size)}")

        few = median_waits(environment)
        # The longest of the sample games, made as long as a real one.
        samples = (ROOT / "tests/samples/format-1/records.jsonl").read_text().splitlines()
        record = max(samples, key=len).replace("DU", "DU" * 6)
        records = Path(environment["HOME"]) / ".local/share/puzzles/records.jsonl"
        records.write_text(f"{record}\n" * 10_000)
        save = next((ROOT / "tests/samples/format-1/saves").glob("slide*")).read_text()
        (records.parent / "saves").mkdir(exist_ok=True)
        for number in range(10_000):
            (records.parent / f"saves/slide-{number}.json").write_text(save)
        many = median_waits(environment)
    print(f"\n{'':30}{'few records':>14}{'10,000':>10} records and saves")
    for name, seconds in few.items():
        print(f"{name:30}{1000 * seconds:11.0f} ms{1000 * many[name]:7.0f} ms")


if __name__ == "__main__":
    main()
