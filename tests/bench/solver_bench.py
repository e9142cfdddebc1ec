"""Solves every level of the campaign with each party, and prints the share that is cleared within 30 seconds.

Usage: solver_bench.py GRIDFIRE_CLI [FOLDER]
"""

import json
import statistics
import subprocess
import sys
import time
from pathlib import Path

SECONDS = 30
LEAST_SHARE = 0.9
LARGEST_PARTY = 4


def seconds_to_solve(cli: str, path: Path, players: int) -> float | None:
    """Returns None if the solver finds no clear."""
    start = time.monotonic()
    command = [cli, "solve", path, "--players", str(players), "--seconds", str(SECONDS)]
    ran = subprocess.run(command, capture_output=True, text=True, check=False)
    if ran.returncode != 0:
        print(f"  {ran.stderr.strip()}")
        return None
    return time.monotonic() - start


def smallest_party(path: Path) -> int:
    return json.loads(path.read_text(encoding="utf-8")).get("options", {}).get("minPlayers", 1)


def main() -> int:
    cli = sys.argv[1]
    folder = Path(sys.argv[2]) if len(sys.argv) > 2 else Path(__file__).parents[2] / "levels" / "campaign"
    levels = sorted(path for path in folder.glob("*.json") if path.name != "pack.json")
    status = 0
    for players in range(1, LARGEST_PARTY + 1):
        tries = [seconds_to_solve(cli, path, players) for path in levels if smallest_party(path) <= players]
        times = [seconds for seconds in tries if seconds is not None]
        print(f"Solver, party of {players}: {len(times)} of {len(tries)} cleared within {SECONDS} s", end="")
        print(f", median {statistics.median(times):.1f} s, longest {max(times):.1f} s" if times else "", flush=True)
        if len(times) < LEAST_SHARE * len(tries):
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
