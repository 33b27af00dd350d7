#!/usr/bin/env python3
"""Takes the pictures in docs/pictures from the real program.

Needs pyte, Pillow and the DejaVu fonts: scripts/setup python3-pyte python3-pil fonts-dejavu-core
"""

import itertools
import random
import shlex
import shutil
import time
from collections.abc import Iterator
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

from terminal import KEYS, ROOT, Terminal, fresh_home, output

FOLDER = ROOT / "docs" / "pictures"
SIZE = COLUMNS, ROWS = 80, 24
WIDTH, HEIGHT = 10, 20
FONTS = {
    bold: ImageFont.truetype(name, 16)
    for bold, name in [(False, "DejaVuSansMono.ttf"), (True, "DejaVuSansMono-Bold.ttf")]
}
# The name of each picture, the command line, and the keys that are typed first.
STILLS = [
    ("title", "", ""),
    ("setup", "", "ol"),
    ("trainer", "train rotate --seed 2", ""),
    ("today", "", "d"),
    ("slide", "slide --seed 8 --par 24", "\t"),
    ("explain", "slide --board '1 2 6 5/7 3 9 4/0 8 10 11/13 15 14 12'", "e"),
    ("lesson", "learn slide", "j\r"),
    ("rotate", "rotate --seed 5 --par 5", ""),
    ("reverse", "reverse --seed 1", "lll"),
    ("ring", "beads ring --seed 1 --calm", "\t"),
    ("tile", "beads tile", "hhj"),
    ("disc", "beads disc", "114"),
    ("review", "reverse --board '4 3 2 1 5 10 9 8 7 6'", "33466050v\t"),
]


def colour(name: str, default: str) -> str:
    return default if name == "default" else f"#{name}"


def render(screen: pyte.Screen) -> Image.Image:
    image = Image.new("RGB", (screen.columns * WIDTH, screen.lines * HEIGHT))
    draw = ImageDraw.Draw(image)
    for row in range(screen.lines):
        for column in range(screen.columns):
            cell, x, y = screen.buffer[row][column], column * WIDTH, row * HEIGHT
            ink = colour(cell.fg, "white")
            draw.rectangle((x, y, x + WIDTH - 1, y + HEIGHT - 1), colour(cell.bg, "black"))
            if cell.data in ("▀", "▄"):
                top = y if cell.data == "▀" else y + HEIGHT // 2
                draw.rectangle((x, top, x + WIDTH - 1, top + HEIGHT // 2 - 1), ink)
            elif cell.data != " ":
                draw.text((x, y), cell.data, ink, FONTS[cell.bold])
    return image.quantize(128, dither=Image.Dither.NONE)


def film(line: str, keys: str, seconds: float, environment: dict[str, str]) -> list[tuple[float, bytes]]:
    """Each piece of output with its time. The keys are typed once par has been found."""
    shutil.rmtree(Path(environment["HOME"]) / ".local", ignore_errors=True)
    with Terminal(shlex.split(line), environment, SIZE) as terminal:
        pieces = [(time.monotonic() - 1, b"".join(terminal.frames(1)))]
        for key in keys:
            terminal.send(key)
            pieces += [(time.monotonic(), frame) for frame in terminal.frames(0.2)]
        return pieces + [(time.monotonic(), frame) for frame in terminal.frames(seconds)]


def screens(pieces: list[tuple[float, bytes]]) -> Iterator[pyte.Screen]:
    screen = pyte.Screen(*SIZE)
    stream = pyte.ByteStream(screen)
    for _, piece in pieces:
        stream.feed(piece)
        yield screen


def timed_session(environment: dict[str, str]) -> list[tuple[float, bytes]]:
    """Six solves of the 3x3, each pasted and then played at a human pace."""
    pieces = []
    with Terminal(shlex.split("slide --timed --size 3x3"), environment, SIZE) as terminal:
        for seed in range(6):
            board = output(f"scramble slide --size 3x3 --seed {seed}", environment)
            moves = output(f"solve slide '{board}'", environment).split()[-1]
            for key in [f"\x1b[200~{board}\x1b[201~", *(KEYS[move] for move in moves)]:
                terminal.send(key)
                pieces += [(0.0, frame) for frame in terminal.frames(0.15)]
    return pieces


def grids(environment: dict[str, str]) -> pyte.Screen:
    """A 20x20 whose upper half has its own cards, and is being halved in turn."""
    chance = random.Random(1)
    while True:
        cards = chance.sample(range(1, 201), 200) + chance.sample(range(201, 400), 199) + [0]
        if sum(first > later for first, later in itertools.combinations(cards[:-1], 2)) % 2 == 0:
            break
    settings = Path(environment["HOME"]) / ".config/puzzles/config.toml"
    settings.parent.mkdir(parents=True, exist_ok=True)
    settings.write_text('colours = "grids"')
    screen = pyte.Screen(130, 45)
    with Terminal(["slide", "--timed", "--board", " ".join(map(str, cards))], environment, (130, 45)) as terminal:
        pyte.ByteStream(screen).feed(b"".join(terminal.frames(1)))
    settings.unlink()
    return screen


def main() -> None:
    with fresh_home() as environment:
        render(grids(environment)).save(FOLDER / "grids.png", optimize=True)
        output(f"draw slide '4 1 2/5 0 3/7 8 6' RDLLUU --out '{FOLDER}/solve.gif'", environment)
        *_, last = screens(timed_session(environment))
        render(last).save(FOLDER / "timed.png", optimize=True)
        for name, line, keys in STILLS:
            *_, last = screens(film(line, keys, 0.5, environment))
            render(last).save(FOLDER / f"{name}.png", optimize=True)
        pieces = film("slide --seed 3 --par 30", "\r", 6, environment)
    first, *rest = (render(screen) for screen in screens(pieces))
    times = [moment for moment, _ in pieces]
    # Browsers slow down frames that are shorter than 20 ms.
    durations = [max(20, round(1000 * (end - start))) for start, end in zip(times, times[1:])]
    first.save(FOLDER / "solver.gif", save_all=True, append_images=rest, duration=[*durations, 2500], loop=0)


if __name__ == "__main__":
    main()
