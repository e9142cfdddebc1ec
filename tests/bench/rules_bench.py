"""Measures Arena's rules and bots on Pillar Garden, and fails if a figure misses its limit.

Usage: rules_bench.py BIN_FOLDER, the folder with gridfire-ticks and gridfire-cli.

Instructions are callgrind's count from dealing each round to freeing it, divided by the ticks played. Starting the
program, reading the level and making up the random input are left out. Random players soon blow themselves up, so the
rules are also counted on rounds that are cut off at the first death.
"""

import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PLAYTEST_ROUNDS = 1000
RUNS = 5


def instructions_a_tick(programs: Path, what: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        profile = Path(folder) / "profile"
        ticks = subprocess.run(["valgrind", "--quiet", "--tool=callgrind", f"--callgrind-out-file={profile}",
                                "--toggle-collect=*::counted*", str(programs / "gridfire-ticks"), what],
                               check=True, stdout=subprocess.PIPE, text=True).stdout
        total = re.search(r"^totals: ([1-9]\d*)", profile.read_text(), re.MULTILINE)
    if total is None:
        sys.exit(f"callgrind counted nothing for '{what}'")
    return int(total[1]) / int(ticks)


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
    for label, what, limit in (("A tick with four normal bots", "bots", 5000),
                               ("A tick of the rules, random input", "rules", 700),
                               ("The same, while all four are alive", "rules-all-alive", 700)):
        count = instructions_a_tick(programs, what)
        results.append(report(label, f"{count:9.0f} instructions", count, limit))
    runs = [(playtest_seconds(programs, 1), playtest_seconds(programs, 2)) for _ in range(RUNS)]
    one, two = (statistics.median(seconds) for seconds in zip(*runs))
    results.append(report("Playtest on two threads", f"{two:9.2f} s    one thread   {one:8.2f} s    speed-up {one / two:5.2f}",
                          one / two, 1.7, is_least=True))
    return all(results)


if __name__ == "__main__":
    sys.exit(0 if main(Path(sys.argv[1])) else 1)
