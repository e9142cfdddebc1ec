"""Measures Arena's rules and bots on Pillar Garden, and importing levels, and fails if a figure misses its limit.

Usage: rules_bench.py BIN_FOLDER, the folder with gridfire-ticks and gridfire-cli.

Instructions are callgrind's count from dealing each round to freeing it, divided by the ticks played. Starting the
program, reading the level and making up the random input are left out. Random players soon blow themselves up, so the
rules are also counted on rounds that are cut off at the first death.

An import is counted too, to show how its work grows with the number of levels.
"""

import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PLAYTEST_ROUNDS = 1000
RUNS = 5
PILLAR_GARDEN = Path(__file__).resolve().parents[2] / "levels/arena/01-pillar-garden.json"


def count_instructions(command: list, *options: str) -> tuple[int, str]:
    """Runs a command under callgrind, with an empty library. Returns the count and the command's output."""
    with tempfile.TemporaryDirectory() as folder:
        profile = Path(folder) / "profile"
        output = subprocess.run(["valgrind", "--quiet", "--tool=callgrind", f"--callgrind-out-file={profile}", *options,
                                 *command], env=os.environ | {"XDG_DATA_HOME": folder},
                                check=True, stdout=subprocess.PIPE, text=True).stdout
        total = re.search(r"^totals: ([1-9]\d*)", profile.read_text(), re.MULTILINE)
    if total is None:
        sys.exit(f"callgrind counted nothing for {command}")
    return int(total[1]), output


def instructions_a_tick(programs: Path, what: str) -> float:
    total, ticks = count_instructions([programs / "gridfire-ticks", what], "--toggle-collect=*::counted*")
    return total / int(ticks)


def instructions_to_import(programs: Path, count: int) -> int:
    level = json.loads(PILLAR_GARDEN.read_text())
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder) / f"{number}.json" for number in range(1, count + 1)]
        for file in files:
            file.write_text(json.dumps(level | {"name": f"Level {file.stem}"}))
        pack = Path(folder) / "levels.gfpack"
        subprocess.run([programs / "gridfire-cli", "pack", "-o", pack, *files], check=True, stdout=subprocess.DEVNULL)
        return count_instructions([programs / "gridfire-cli", "import", pack])[0]


def playtest_seconds(programs: Path, threads: int) -> float:
    began = time.perf_counter()
    subprocess.run([str(programs / "gridfire-cli"), "playtest", "Pillar Garden", "--rounds", str(PLAYTEST_ROUNDS),
                    "--seed", "1", "--bots", "normal,normal,normal,normal", "--threads", str(threads)],
                   check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - began


def report(what: str, figures: str, value: float, limit: float, is_least: bool = False) -> bool:
    holds = value >= limit if is_least else value <= limit
    print(f"{what:42} {figures}  ({'at least' if is_least else 'limit'} {limit}){'' if holds else '  MISSED'}", flush=True)
    return holds


def main(programs: Path) -> bool:
    results = []
    for label, what, limit in (("A tick with four normal bots", "bots", 6000),
                               ("A tick of the rules, random input", "rules", 2500),
                               ("The same, while all four are alive", "rules-all-alive", 4000)):
        count = instructions_a_tick(programs, what)
        results.append(report(label, f"{count:9.0f} instructions", count, limit))
    many, few = (instructions_a_tick(programs, f"devices-{count}") for count in (10000, 1000))
    results.append(report("A tick with 10,000 devices", f"{many:9.0f} instructions    1,000 devices {few:6.0f}    ratio {many / few:5.2f}",
                          many / few, 12))
    many, few = (instructions_to_import(programs, count) for count in (2000, 200))
    results.append(report("Importing 2,000 levels", f"{many:9.3g} instructions    200 levels {few:9.3g}    ratio {many / few:5.2f}",
                          many / few, 12))
    runs = [(playtest_seconds(programs, 1), playtest_seconds(programs, 2)) for _ in range(RUNS)]
    one, two = (statistics.median(seconds) for seconds in zip(*runs))
    results.append(report("Playtest on two threads", f"{two:9.2f} s    one thread   {one:8.2f} s    speed-up {one / two:5.2f}",
                          one / two, 1.7, is_least=True))
    return all(results)


if __name__ == "__main__":
    sys.exit(0 if main(Path(sys.argv[1])) else 1)
