#!/usr/bin/env python3
"""Prints the texts of built-in campaigns as calls that lupdate collects. scripts/translations runs this."""
import json
import sys

for path in sys.argv[1:]:
    with open(path, encoding="utf-8") as file:
        pack = json.load(file)
    if pack.get("play") == "campaign":
        worlds = [world.get(key) for world in pack.get("worlds", []) for key in ("name", "story")]
        for text in filter(None, [pack.get("name"), pack.get("opening"), *worlds, pack.get("ending")]):
            print(f'phrase("Levels", {json.dumps(text, ensure_ascii=False)});')
