"""Runs clang-tidy on every source of a build, on all cores, and skips those that were clean before.

A clean result is remembered outside the checkout, under a hash of all that could change it: the tool, its settings,
the compiler's arguments, and the content of the source and of everything that it includes.
"""

import functools
import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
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


def is_clean(source: str, command: list[str], tool: bytes) -> bool:
    mark = CACHE / key_of(source, command, tool)
    if mark.exists():
        return True
    # libstdc++ 12 hides std::expected unless the compiler says that its concepts are this new.
    flags = [*command[1:], "-Wno-unknown-warning-option", "-Wno-builtin-macro-redefined", "-D__cpp_concepts=202002L"]
    run = subprocess.run([TIDY, "--quiet", source, "--", *flags], capture_output=True, text=True, check=False)
    if run.returncode != 0:
        print(run.stdout or run.stderr, flush=True)
        return False
    mark.touch()
    return True


def main(build: Path) -> int:
    commands = {
        entry["file"]: plain_command(entry["command"])
        for entry in json.loads((build / "compile_commands.json").read_text())
        if build not in Path(entry["file"]).parents
    }
    version = subprocess.run([TIDY, "--version"], check=True, stdout=subprocess.PIPE).stdout
    tool = version.splitlines()[0] + digest_of(str(ROOT / ".clang-tidy")) + digest_of(__file__)
    CACHE.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda source: is_clean(source, commands[source], tool), commands))
    print(f"clang-tidy: {results.count(True)} of {len(results)} files are clean")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve()))
