"""Measures the time and the memory that large packs take, and fails if a figure misses its limit.

Usage: packs_bench.py PROGRAM BASELINE, two builds of gridfire-cli. The baseline is that of the first release.

The libraries lie in the build folder, since a temporary folder may be in memory, where nothing waits for a disk.
"""

import json
import os
import random
import statistics
import struct
import subprocess
import sys
import tempfile
import time
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path

from rules_bench import PILLAR_GARDEN, report

RUNS = 3
LEVELS = 5000
MIB = 1024 * 1024
NEAR_LIMIT = 245 * MIB

Files = Iterable[tuple[str, bytes]]


def write_zip(path: Path, files: Files, revision: int | None) -> int:
    """Writes a pack, or loose levels if there is no revision. Returns the unpacked size."""
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in files:
            archive.writestr(name, content)
        if revision is not None:
            levels = [name for name in archive.namelist() if name.startswith("levels/")]
            manifest = {"format": 1, "id": "big", "name": "Big", "revision": revision, "levels": levels}
            archive.writestr("pack.json", json.dumps(manifest))
        return sum(entry.file_size for entry in archive.infolist())


def level_file(number: int, **changes: object) -> tuple[str, bytes]:
    level = json.loads(PILLAR_GARDEN.read_text()) | {"name": f"Level {number}"} | changes
    return f"levels/{number}.json", json.dumps(level).encode()


def until_near_limit(files: Files) -> Iterator[tuple[str, bytes]]:
    size = 0
    for name, content in files:
        size += len(content)
        if size > NEAR_LIMIT:
            return
        yield name, content


def large_levels(seed: int) -> Iterator[tuple[str, bytes]]:
    """Their cells are random, so that they do not shrink much in memory."""
    chance = random.Random(seed)
    symbols = bytes(b"#+?."[byte % 4] for byte in range(256))
    for number in range(LEVELS):
        yield level_file(number, rows=[chance.randbytes(256).translate(symbols).decode() for _ in range(256)], objects=[])


def crowded_levels(seed: int) -> Iterator[tuple[str, bytes]]:
    """An object takes several times as much memory as its text does."""
    objects = [{"kind": "walker", "at": [cell % 64, cell // 64]} for cell in range(4000 + seed)]
    for number in range(LEVELS):
        name, content = level_file(number, rows=["." * 64] * 64, objects=objects)
        # Gridfire gives each object a line, and the pack must stay under the limit when it is exported.
        yield name, content.replace(b"}, {", b"},\n    {")


def pictures(seed: int) -> Iterator[tuple[str, bytes]]:
    """Noise does not shrink at all."""
    def chunk(kind: bytes, body: bytes) -> bytes:
        return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

    chance = random.Random(seed)
    for number in range(LEVELS):
        pixels = b"".join(b"\0" + chance.randbytes(3 * 1024) for _ in range(1024))
        yield f"themes/t{number}/wall.png", (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">2I5B", 1024, 1024, 8, 2, 0, 0, 0))
                                             + chunk(b"IDAT", zlib.compress(pixels, 0)) + chunk(b"IEND", b""))
        yield f"themes/t{number}/theme.json", b'{"base": "meadow", "pictures": {"wall": "wall.png"}}'
        yield level_file(number, theme=f"t{number}")


def run(command: list[str | Path], home: Path) -> tuple[float, int]:
    """Returns the seconds that the command took, and the most bytes of memory that it had."""
    environment = os.environ | {f"XDG_{kind}_HOME": str(home / kind) for kind in ("DATA", "CONFIG", "CACHE")}
    os.sync()
    began = time.perf_counter()
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != 0:
        sys.exit(f"{command} failed")
    return time.perf_counter() - began, usage.ru_maxrss * 1024


def bench_import(program: Path, baseline: Path, folder: Path, label: str, revision: int | None) -> bool:
    archive = folder / "many.zip"
    write_zip(archive, (level_file(number) for number in range(LEVELS)), revision)
    runs = [[run([each, "import", archive], Path(tempfile.mkdtemp(dir=folder)))[0] for each in (program, baseline)]
            for _ in range(RUNS)]
    now, before = (statistics.median(seconds) for seconds in zip(*runs))
    return report(label, f"{now:9.2f} s    first release {before:7.2f} s    ratio {now / before:5.2f}", now / before, 0.333)


def bench_memory(program: Path, folder: Path, label: str, revisions: list[Files]) -> bool:
    with tempfile.TemporaryDirectory(dir=folder) as name:
        home = Path(name)
        first, second = home / "1.gfpack", home / "2.gfpack"
        size = min(write_zip(first, until_near_limit(revisions[0]), 1), write_zip(second, until_near_limit(revisions[1]), 2))
        steps = {"import": ["import", first], "update": ["import", second], "export": ["export", "--pack", "Big", "-o", home / "3.gfpack"]}
        ratios = {step: run([program, *arguments], home)[1] / size for step, arguments in steps.items()}
    figures = "  ".join(f"{step} {ratio:4.2f}" for step, ratio in ratios.items())
    return report(f"Memory for {size // MIB} MiB of {label}", figures, max(ratios.values()), 2)


def main(program: Path, baseline: Path) -> bool:
    with tempfile.TemporaryDirectory(dir=program.parent.parent) as name:
        folder = Path(name)
        results = [bench_import(program, baseline, folder, "Importing a pack of 5,000 levels", 1),
                   bench_import(program, baseline, folder, "Importing 5,000 loose levels", None)]
        for label, files in (("large levels", large_levels), ("crowded levels", crowded_levels), ("pictures", pictures)):
            results.append(bench_memory(program, folder, label, [files(1), files(2)]))
    return all(results)


if __name__ == "__main__":
    sys.exit(0 if main(Path(sys.argv[1]), Path(sys.argv[2])) else 1)
