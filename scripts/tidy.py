"""Runs clang-tidy on every source of a build, on all cores, and skips those that were clean before.

The files of a unit of the unity build are checked together, so that their headers are read once. They are pasted into
one file and not included, since some checks look only at the main file.

A clean result is remembered outside the checkout, under a hash of all that could change it: the tool, its settings,
the compiler's arguments, and the content of the source and of everything that it includes.
"""

import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

# Earlier versions also walk all of Qt's and the standard library's headers, which takes three times as long.
TIDY = "clang-tidy-22"
ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "gridfire-tidy"


def plain_command(command: str) -> list[str]:
    """The compiler and its flags, without the files and without GCC's precompiled header, which clang cannot read."""
    kept: list[str] = []
    words = iter(shlex.split(command))
    for word in words:
        if word in ("-o", "-c", "-include"):
            next(words)
        elif word not in ("-Winvalid-pch", "-Werror"):
            kept.append(word)
    return kept


@functools.cache
def digest_of(path: str) -> bytes:
    # Generated files name the checkout, and another clone should hit the cache too.
    return hashlib.sha256(Path(path).read_bytes().replace(bytes(ROOT), b"")).digest()


def key_of(source: str, command: list[str], tool: bytes) -> str:
    rule = subprocess.run([*command, "-M", source], check=True, stdout=subprocess.PIPE, text=True).stdout
    key = hashlib.sha256(tool + " ".join([source, *command]).replace(str(ROOT), "").encode())
    for path in shlex.split(rule.replace("\\\n", " "))[1:]:
        key.update(digest_of(path))
    return key.hexdigest()


@dataclass
class Unit:
    """One run of clang-tidy. Its source is the only one of its files, or else all of them pasted together."""

    source: Path
    files: list[Path]
    command: list[str]

    def place_of(self, line: int) -> str:
        """Turns a line of the source into the name of a file and a line of that."""
        for file in self.files:
            length = file.read_text().count("\n")
            if line <= length:
                break
            line -= length
        return f"{file}:{line}"


def units_of(build: Path) -> list[Unit]:
    units: dict[Path, Unit] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        source = Path(entry["file"])
        files = [source]
        if source.parent.name == "Unity":
            files = [Path(name) for name in re.findall(r'#include "(.+)"', source.read_text())]
            source = source.with_suffix(".pasted.cpp")
        if files := [file for file in files if build not in file.parents]:
            if source not in files:
                source.write_text("".join(file.read_text() for file in files))
            units[source] = Unit(source, files, plain_command(entry["command"]))
    # The largest come first, so that no core is left alone with one at the end.
    return sorted(units.values(), key=lambda unit: unit.source.stat().st_size, reverse=True)


def is_clean(unit: Unit, tool: bytes) -> bool:
    mark = CACHE / key_of(str(unit.source), unit.command, tool)
    if mark.exists():
        return True
    # libstdc++ 12 hides std::expected unless the compiler says that its concepts are this new.
    flags = [*unit.command[1:], "-Wno-unknown-warning-option", "-Wno-builtin-macro-redefined", "-D__cpp_concepts=202002L"]
    run = subprocess.run([TIDY, "--quiet", unit.source, "--", *flags], capture_output=True, text=True, check=False)
    if run.returncode != 0:
        place = re.compile(re.escape(str(unit.source)) + r":(\d+)")
        print(place.sub(lambda found: unit.place_of(int(found[1])), run.stdout or run.stderr), flush=True)
        return False
    mark.touch()
    return True


def main(build: Path) -> int:
    units = units_of(build)
    version = subprocess.run([TIDY, "--version"], check=True, stdout=subprocess.PIPE).stdout
    tool = version.splitlines()[0] + digest_of(str(ROOT / ".clang-tidy")) + digest_of(__file__)
    CACHE.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda unit: is_clean(unit, tool), units))
    clean = sum(len(unit.files) for unit, result in zip(units, results) if result)
    print(f"clang-tidy: {clean} of {sum(len(unit.files) for unit in units)} files are in clean units")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve()))
