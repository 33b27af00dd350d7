#!/usr/bin/env python3
"""Prints the licences of the crates that are linked into the program, each text once."""

import json
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
FILE_NAMES = ("LICENSE", "LICENCE", "COPYING", "COPYRIGHT", "NOTICE", "UNLICENSE")


def cargo(arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments.split(), "--locked"], cwd=ROOT, text=True)


def linked_crates() -> set[str]:
    lines = cargo("tree --edges normal,no-proc-macro --prefix none").splitlines()
    return {" ".join(line.split()[:2]) for line in lines[1:]}


def main() -> None:
    linked = linked_crates()
    users_by_text: dict[str, list[str]] = {}
    for package in json.loads(cargo("metadata --format-version 1"))["packages"]:
        name = f"{package['name']} v{package['version']}"
        if name in linked:
            print(f"{name}: {package['license']}")
            folder = Path(package["manifest_path"]).parent
            for path in sorted(folder.iterdir()):
                if path.is_file() and path.name.upper().startswith(FILE_NAMES):
                    users_by_text.setdefault(path.read_text().strip(), []).append(name)
    for text, users in users_by_text.items():
        print("", "=" * 79, *users, "", text, sep="\n")


if __name__ == "__main__":
    main()
