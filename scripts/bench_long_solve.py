#!/usr/bin/env python3
"""Plays the longest solve in a file of replay links at 130x45, with saving on, and times each key.

Usage: scripts/bench_long_solve.py LINKS.tsv
"""

import json
import statistics
import sys
import time
from pathlib import Path

from terminal import KEYS, Terminal, fresh_home, output

KEYS_A_SECOND = 40
# The clock draws pictures too, so only one that paints the tray, where a card has left, counts.
TRAY = b"48;5;232m"
SETTINGS = 'animation = "none"\ncolours = "grids"\n'


def longest_link(table: Path) -> str:
    lines = table.read_text().splitlines()
    return max((line.split("\t")[-1] for line in lines if not line.startswith("#")), key=len)


def play(terminal: Terminal, moves: str) -> list[float]:
    """The milliseconds from each key to its picture."""
    waits = []
    start = time.monotonic()
    for number, move in enumerate(moves):
        list(terminal.frames(start + number / KEYS_A_SECOND - time.monotonic()))
        sent = time.monotonic()
        terminal.send(KEYS[move])
        terminal.picture(TRAY)
        waits.append(1000 * (time.monotonic() - sent))
    return waits


def report(name: str, waits: list[float]) -> None:
    slow = statistics.quantiles(waits, n=100)[-1]
    print(f"{name}: median {statistics.median(waits):.1f} ms, 99th percentile {slow:.1f} ms")


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    link = longest_link(Path(sys.argv[1]))
    with fresh_home() as environment:
        home = Path(environment["HOME"])
        (home / ".config/puzzles").mkdir(parents=True)
        (home / ".config/puzzles/config.toml").write_text(SETTINGS)
        solve = json.loads(output(f"analyse slide '{link}' --json --time-limit 0.1", environment))
        with Terminal(["slide", "--timed", "--board", solve["board"]], environment, (130, 45)) as terminal:
            terminal.picture(b"STEPS")
            waits = play(terminal, solve["moves"])
            list(terminal.frames(1))
        record = json.loads((home / ".local/share/puzzles/records.jsonl").read_text())
    print(f"{len(waits)} keys in {record['milliseconds'] / 1000:.1f} s, and {record['steps']} steps recorded")
    tenth = len(waits) // 10
    report("all keys", waits)
    report("the first tenth", waits[:tenth])
    report("the last tenth", waits[-tenth:])


if __name__ == "__main__":
    main()
