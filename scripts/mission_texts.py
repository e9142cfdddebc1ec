#!/usr/bin/env python3
"""Prints the names, signs and species of built-in missions as calls that lupdate collects."""
import json
import sys

for path in sys.argv[1:]:
    with open(path, encoding="utf-8") as file:
        level = json.load(file)
    texts = [thing.get("text") for thing in level.get("objects", [])]
    texts += [species.get("name") for species in level.get("species", [])]
    options = level.get("options", {})
    if options.get("goal", "battle") != "battle" or options.get("winIn", 0) > 0:
        texts.append(level["name"])
    for text in filter(None, texts):
        print(f'phrase("Levels", {json.dumps(text, ensure_ascii=False)});')
