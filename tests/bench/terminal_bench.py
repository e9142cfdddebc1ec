"""Measures gridfire-term on a pseudo-terminal, against gridfire-server on loopback. Fails if a figure misses its limit.

Usage: terminal_bench.py BIN_FOLDER, the folder with both programs.

A wake-up is a voluntary context switch of the display's thread, or of the others, which keep the line, from /proc. A move
is a step of one cell in Squads, and its bytes are all that the client writes to its terminal for it.
"""

import fcntl
import json
import os
import pty
import re
import select
import struct
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from rules_bench import report

IDLE_SECONDS = 5.0
# In a match, each end of a line sends ten datagrams a second, so that a stall is noticed.
MAX_LINE_WAKE_UPS = 25 * int(IDLE_SECONDS)
QUIET_SECONDS = 1.0
SIDE = 20
LAP_MOVES = 4 * (SIDE - 3)
ARROWS = (b"\x1bOC", b"\x1bOB", b"\x1bOD", b"\x1bOA")


@contextmanager
def running(process: subprocess.Popen[bytes]) -> Iterator[subprocess.Popen[bytes]]:
    try:
        yield process
    finally:
        process.kill()
        process.wait()


class WakeUps(NamedTuple):
    display: int
    line: int


class Client:
    def __init__(self, stack: ExitStack, programs: Path, port: str, name: str, size: tuple[int, int] = (80, 24)) -> None:
        self.master, slave = pty.openpty()
        stack.callback(os.close, self.master)
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))
        self.process = stack.enter_context(running(subprocess.Popen(
            [str(programs / "gridfire-term"), port, name, name], stdin=slave, stdout=slave, stderr=slave,
            env={"TERM": "xterm-256color", "LC_ALL": "C.UTF-8"})))
        os.close(slave)
        output = b""
        while b"Quit" not in output:
            output += os.read(self.master, 1 << 16)

    def read_until_quiet(self) -> bytes:
        output = b""
        while select.select([self.master], [], [], QUIET_SECONDS)[0]:
            output += os.read(self.master, 1 << 16)
        return output

    def await_play(self) -> None:
        """The count before a round changes the screen at least once a second."""
        while self.read_until_quiet():
            pass

    def switches(self) -> WakeUps:
        def of(thread: Path) -> int:
            return int(re.findall(r"^voluntary_ctxt_switches:\s*(\d+)", (thread / "status").read_text(), re.MULTILINE)[0])

        threads = {int(path.name): of(path) for path in Path(f"/proc/{self.process.pid}/task").iterdir()}
        display = threads.pop(self.process.pid)
        return WakeUps(display, sum(threads.values()))

    def wake_ups(self) -> WakeUps:
        before = self.switches()
        time.sleep(IDLE_SECONDS)
        after = self.switches()
        return WakeUps(after.display - before.display, after.line - before.line)


def serve(stack: ExitStack, programs: Path, level: str) -> str:
    server = stack.enter_context(running(subprocess.Popen(
        [str(programs / "gridfire-server"), "0", level, "600", "--listen", "127.0.0.1", "--hidden"],
        stdout=subprocess.PIPE)))
    assert server.stdout is not None
    port = re.search(rb"on port (\d+)", server.stdout.readline())
    if port is None:
        sys.exit("the server did not start")
    return port[1].decode()


def write_level(folder: str) -> str:
    """An empty yard of the usual size, with the second player out of the way."""
    rows = ["#" * SIDE] + ["#" + "." * (SIDE - 2) + "#"] * (SIDE - 2) + ["#" * SIDE]
    starts = [{"kind": "start", "at": [at, at], "team": team, "slot": 1} for team, at in ((1, 1), (2, SIDE // 2))]
    path = Path(folder) / "yard.json"
    path.write_text(json.dumps({"format": 1, "game": "squads", "name": "Yard", "rows": rows, "objects": starts}))
    return str(path)


def idle_wake_ups(programs: Path, level: str) -> tuple[WakeUps, WakeUps]:
    """In the lobby with its countdown, and in the match."""
    with ExitStack() as stack:
        port = serve(stack, programs, level)
        ann = Client(stack, programs, port, "Ann")
        counting = ann.wake_ups()
        Client(stack, programs, port, "Bob")
        ann.await_play()
        return counting, ann.wake_ups()


def bytes_a_move(programs: Path, level: str, size: tuple[int, int]) -> float:
    with ExitStack() as stack:
        port = serve(stack, programs, level)
        ann = Client(stack, programs, port, "Ann", size)
        Client(stack, programs, port, "Bob")
        ann.await_play()
        output = b""
        for arrow in ARROWS:
            os.write(ann.master, arrow)
            output += ann.read_until_quiet()
        if output.count(b"YOU") != LAP_MOVES:
            sys.exit(f"a lap showed {output.count(b'YOU')} moves, not {LAP_MOVES}")
        return len(output) / LAP_MOVES


def main(programs: Path) -> bool:
    results = []
    with tempfile.TemporaryDirectory() as folder:
        yard = write_level(folder)
        for label, level in (("A terminal in a still match", yard), ("A terminal waiting for a move", "Classic")):
            counting, idle = idle_wake_ups(programs, level)
            for name, count, in_lobby, limit in zip((label, "  Its line's thread"), idle, counting, (0, MAX_LINE_WAKE_UPS)):
                text = f"{count:9} wake-ups in {IDLE_SECONDS:.0f} s    counting down {in_lobby}"
                results.append(report(name, text, count, limit))
        small, large = (bytes_a_move(programs, yard, size) for size in ((80, 24), (200, 60)))
    results.append(report("Terminal output a move, 200x60", f"{large:9.1f} B    80x24 {small:8.1f} B    ratio {large / small:5.2f}",
                          large / small, 1.0))
    return all(results)


if __name__ == "__main__":
    sys.exit(0 if main(Path(sys.argv[1])) else 1)
