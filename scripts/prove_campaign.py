#!/usr/bin/env python3
"""Makes sure that every mission of the built-in campaign has a winning script for every size of party.

Usage: scripts/prove_campaign.py [GRIDFIRE_CLI]

A mission's own proof serves wherever it also wins while the other players stand still. For the other sizes, this keeps
a script of the solver's in tests/cases/campaign, which ShippedCampaignTest plays. Run it after changing a mission.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SCRIPTS = ROOT / "tests/cases/campaign"
MAX_PARTY = 4
AN_HOUR_IN_TICKS = 216_000


def wins(cli: Path, level: Path, players: int, script: str) -> bool:
    with tempfile.NamedTemporaryFile("w") as file:
        file.write(script)
        file.flush()
        state = subprocess.run([cli, "simulate", level, "--players", str(players), "--seed", "1", "--script", file.name,
                                "--at", str(AN_HOUR_IN_TICKS)], check=True, stdout=subprocess.PIPE, text=True).stdout
    return json.loads(state)["outcome"]["state"] == "won"


def main(cli: Path) -> bool:
    SCRIPTS.mkdir(exist_ok=True)
    needed = set()
    all_proved = True
    for level in sorted((ROOT / "levels/campaign").glob("??-*.json")):
        mission = json.loads(level.read_text())
        for players in range(mission["options"].get("minPlayers", 1), MAX_PARTY + 1):
            if wins(cli, level, players, "\n".join(mission["proof"]["script"])):
                continue
            path = SCRIPTS / f"{level.stem}.{players}.script"
            if not (path.exists() and wins(cli, level, players, path.read_text())):
                solved = subprocess.run([cli, "solve", level, "--players", str(players)], check=False,
                                        stdout=subprocess.PIPE, text=True)
                if solved.returncode != 0:
                    all_proved = False
                    continue
                path.write_text(solved.stdout)
            needed.add(path)
    for path in set(SCRIPTS.iterdir()) - needed:
        path.unlink()
    return all_proved


if __name__ == "__main__":
    sys.exit(0 if main(Path(sys.argv[1]) if len(sys.argv) > 1 else ROOT / "build/release/bin/gridfire-cli") else 1)
