"""The figures of docs/performance.md that need the real program in a real window, most of them beside Granatier.

scripts/bench runs this under an Xvfb of its own, with a window manager:  window_bench.py GRIDFIRE
"""

import ctypes
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

Figure = TypeVar("Figure")

GRANATIER = "/usr/games/granatier"
RUNS = 3
PLAY_SECONDS = 10
IDLE_SECONDS = 5
STRIDE_SECONDS = 0.5
# Both programs have one player on the arrows and one on W A S D.
STRIDES = (("d", "Left"), ("a", "Right"))


def xdotool(*arguments: str) -> str:
    return subprocess.run(["xdotool", *arguments], check=True, capture_output=True, text=True, timeout=60).stdout


class FrameCounter:
    """Counts how often the X server's picture of a window changes."""

    REPORT_NON_EMPTY = 3
    # Changes that are closer together than this are parts of one frame.
    FRAME_GAP_SECONDS = 0.006

    def __init__(self, window: str) -> None:
        self.x11 = ctypes.CDLL("libX11.so.6")
        self.extension = ctypes.CDLL("libXdamage.so.1")
        self.x11.XOpenDisplay.restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(self.x11.XOpenDisplay(None))
        self.damage = self.extension.XDamageCreate(self.display, int(window), self.REPORT_NON_EMPTY)
        self.frames = 0
        self.last_change = 0.0

    def count_until(self, deadline: float) -> None:
        event = ctypes.create_string_buffer(256)
        while (now := time.monotonic()) < deadline:
            while self.x11.XPending(self.display):
                self.x11.XNextEvent(self.display, event)
                self.extension.XDamageSubtract(self.display, self.damage, None, None)
                self.frames += now - self.last_change > self.FRAME_GAP_SECONDS
                self.last_change = now
            time.sleep(0.001)

    def close(self) -> None:
        self.x11.XCloseDisplay(self.display)


@dataclass
class Program:
    pid: int
    window: str
    first_window_cpu: float

    def peak_mebibytes(self) -> float:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) / 1024


def cpu_seconds(pid: int) -> float:
    """Of all its threads, those that have ended too."""
    clock = ctypes.c_int()
    if ctypes.CDLL(None).clock_getcpuclockid(pid, ctypes.byref(clock)) != 0:
        raise RuntimeError(f"process {pid} has ended")
    return time.clock_gettime(clock.value)


@contextmanager
def running(*command: str) -> Iterator[Program]:
    """With a home of its own, sound that goes nowhere, and a window that fills the screen."""
    with tempfile.TemporaryDirectory() as home:
        environment = {name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "QT_"))}
        environment |= {"HOME": home, "XDG_RUNTIME_DIR": home, "ALSOFT_DRIVERS": "null", "SDL_AUDIODRIVER": "dummy"}
        deadline = time.monotonic() + 60
        with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
            try:
                while not (found := subprocess.run(["xdotool", "search", "--onlyvisible", "--pid", str(process.pid)],
                                                   capture_output=True, text=True, check=False).stdout):
                    if process.poll() is not None or time.monotonic() > deadline:
                        raise RuntimeError(f"{command[0]} showed no window")
                program = Program(process.pid, found.split()[0], cpu_seconds(process.pid))
                xdotool("windowactivate", "--sync", program.window, "windowsize", program.window, "1280", "720")
                time.sleep(1)
                yield program
            finally:
                process.kill()


@dataclass
class Play:
    cpu: float
    peak_mebibytes: float
    frames_per_second: float


def walk(program: Program) -> Play:
    counter = FrameCounter(program.window)
    cpu_before, start = cpu_seconds(program.pid), time.monotonic()
    for stride in range(round(PLAY_SECONDS / STRIDE_SECONDS)):
        with subprocess.Popen(["xdotool", "keydown", *STRIDES[stride % 2], "keyup", *STRIDES[1 - stride % 2]]):
            counter.count_until(start + (stride + 1) * STRIDE_SECONDS)
    play = Play(cpu_seconds(program.pid) - cpu_before, program.peak_mebibytes(), counter.frames / PLAY_SECONDS)
    xdotool("keyup", *STRIDES[0], *STRIDES[1])
    counter.close()
    if counter.frames < PLAY_SECONDS:
        raise RuntimeError("the picture stood still, so no round was being played")
    return play


def play_granatier() -> Play:
    with running(GRANATIER) as program:
        xdotool("key", "space")
        time.sleep(1)
        return walk(program)


def play_gridfire(gridfire: str, level: Path, view: str) -> Play:
    with running(gridfire, "play", str(level), "--players", "2", "--view", view) as program:
        time.sleep(3)  # the 3-2-1
        if not any(name.read_text().startswith("SDLAudio") for name in Path(f"/proc/{program.pid}/task").glob("*/comm")):
            raise RuntimeError("the sound is not running, so its cost would be left out")
        return walk(program)


def write_level(path: Path) -> None:
    """17x13 with pillars and boxes, as Granatier's first arena is, and a clear lane for each player."""
    def symbol(x: int, y: int) -> str:
        if x in (0, 16) or y in (0, 12) or (x % 2 == 0 and y % 2 == 0):
            return "#"
        return "." if y in (1, 11) else "?"

    starts = [{"kind": "start", "at": [1, 1], "seat": 1}, {"kind": "start", "at": [15, 11], "seat": 2}]
    rows = ["".join(symbol(x, y) for x in range(17)) for y in range(13)]
    path.write_text(json.dumps({"format": 1, "game": "arena", "name": "Bench", "rows": rows, "objects": starts}))


def start_up(*command: str) -> tuple[float, float]:
    """The CPU until there is a window, and until a second later, when all is drawn and loaded."""
    with running(*command) as program:
        return program.first_window_cpu, cpu_seconds(program.pid)


def idle_percent(*command: str, keys: tuple[str, ...] = ()) -> float:
    with running(*command) as program:
        for key in keys:
            xdotool("key", key)
        time.sleep(1)
        before = cpu_seconds(program.pid)
        time.sleep(IDLE_SECONDS)
        return 100 * (cpu_seconds(program.pid) - before) / IDLE_SECONDS


def report(what: str, figures: str, value: float, limit: float | None = None, is_least: bool = False) -> bool:
    holds = limit is None or (value >= limit if is_least else value <= limit)
    verdict = "" if limit is None else f"  ({'at least' if is_least else 'limit'} {limit}){'' if holds else '  MISSED'}"
    print(f"{what:42} {figures}{verdict}", flush=True)
    return holds


def compare(what: str, unit: str, ours: list[float], theirs: list[float], limit: float | None = None) -> bool:
    own, base = statistics.median(ours), statistics.median(theirs)
    return report(what, f"{own:9.2f} {unit:4} Granatier    {base:8.2f} {unit:4} ratio {own / base:5.2f}", own / base, limit)


def in_turns(measures: list[Callable[[], Figure]], runs: int = RUNS) -> list[list[Figure]]:
    return [list(figures) for figures in zip(*([measure() for measure in measures] for _ in range(runs)))]


def main(gridfire: str, level: Path) -> bool:
    write_level(level)
    theirs, flat, tilted = in_turns([play_granatier, lambda: play_gridfire(gridfire, level, "flat"),
                                     lambda: play_gridfire(gridfire, level, "tilted")])
    their_starts, starts = in_turns([lambda: start_up(GRANATIER), lambda: start_up(gridfire)], 2 * RUNS - 1)
    rate = statistics.median(play.frames_per_second for play in flat)
    their_rate = statistics.median(play.frames_per_second for play in theirs)
    solid = play_gridfire(gridfire, level, "3d")
    results = [
        compare("CPU for 10 s of play, flat", "s", [play.cpu for play in flat], [play.cpu for play in theirs], 0.8),
        compare("CPU for 10 s of play, tilted", "s", [play.cpu for play in tilted], [play.cpu for play in theirs]),
        report("Frames a second, flat", f"{rate:9.1f}      Granatier    {their_rate:8.1f}", rate, 58, is_least=True),
        compare("Peak memory in play", "MiB", [play.peak_mebibytes for play in flat],
                [play.peak_mebibytes for play in theirs], 0.6),
        compare("CPU to the first window", "s", [cpu[0] for cpu in starts], [cpu[0] for cpu in their_starts], 0.6),
        compare("CPU until a second later", "s", [cpu[1] for cpu in starts], [cpu[1] for cpu in their_starts]),
        report("10 s of play in 3D, software GL",
               f"{solid.cpu:9.2f} s    {solid.frames_per_second:.0f} frames a second, {solid.peak_mebibytes:.0f} MiB", 0),
    ]
    for what, percent in (("Idle launcher, with its music", idle_percent(gridfire)),
                          ("Idle editor", idle_percent(gridfire, "edit", str(level))),
                          ("Paused game, with its music", idle_percent(gridfire, "play", str(level), keys=("Escape",)))):
        results.append(report(what, f"{percent:9.2f} % of a core", percent, 1))
    return all(results)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(0 if main(sys.argv[1], Path(folder) / "bench.json") else 1)
