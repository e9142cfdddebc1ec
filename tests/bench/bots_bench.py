"""Has Arena's bots play every built-in battle level, and fails if a figure of docs/bots.md misses its target.

Usage: bots_bench.py GRIDFIRE_CLI [SEED]

Four bots play each level, or as many as it seats. The first of them takes each seat in turn.
"""

import json
import subprocess
import sys
from collections import Counter
from pathlib import Path

LEVELS = sorted((Path(__file__).resolve().parents[2] / "levels/arena").glob("[0-9]*.json"))


def play(cli: str, seed: int, skills: list[str], rounds_per_seat: int) -> Counter[str]:
    """Returns the rounds, the draws, the first bot's wins, all bots' rounds, and their deaths by their own bombs."""
    total: Counter[str] = Counter()
    for level in LEVELS:
        starts = sum(each["kind"] == "start" for each in json.loads(level.read_text())["objects"])
        bots = skills[:starts]
        for seat in range(len(bots)):
            seated = bots[len(bots) - seat:] + bots[:len(bots) - seat]
            command = [cli, "playtest", str(level), "--rounds", str(rounds_per_seat), "--seed", str(10 * seed + seat),
                       "--bots", ",".join(seated), "--json"]
            result = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
            total.update(rounds=result["rounds"], draws=result["draws"], wins=result["seats"][seat]["wins"],
                         lives=result["rounds"] * len(bots),
                         own=sum(each["deaths"]["ownBomb"] for each in result["seats"]))
    return total


def report(what: str, count: int, out_of: int, limit: int, is_least: bool = False) -> bool:
    percent = 100 * count / out_of
    holds = percent >= limit if is_least else percent <= limit
    print(f"{what:42} {percent:9.1f}% of {out_of}  ({'at least' if is_least else 'limit'} {limit}%)"
          f"{'' if holds else '  MISSED'}", flush=True)
    return holds


def main(cli: str, seed: int) -> bool:
    normal = play(cli, seed, ["normal"] * 4, 10)
    mixed = play(cli, seed, ["hard"] + ["normal"] * 3, 5)
    hard = play(cli, seed, ["hard"] * 4, 3)
    return all([report("Normal bots die by their own bombs", normal["own"], normal["lives"], 10),
                report("A hard bot beats three normal ones", mixed["wins"], mixed["rounds"], 50, is_least=True),
                report("Four hard bots draw", hard["draws"], hard["rounds"], 12)])


if __name__ == "__main__":
    sys.exit(0 if main(sys.argv[1], int(sys.argv[2]) if len(sys.argv) > 2 else 1) else 1)
