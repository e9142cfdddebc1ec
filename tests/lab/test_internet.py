"""The real server, relay and terminal client, in two homes behind routers. Each case builds its own lab.

    test_internet.py FOLDER_OF_PROGRAMS CASE
"""

import collections
import contextlib
import fcntl
import os
import pty
import re
import struct
import subprocess
import sys
import termios
import threading
import unittest
from pathlib import Path

import netlab
from netlab import Router

SKIPPED = 77
PROGRAMS = Path(sys.argv[1])
RELAY = f"{netlab.INTERNET}.7778"
# None of these may be seen on the line.
HOST_NAME, GUEST_NAME, CHAT, LEVEL = "Wilhelmina", "Bartholomew", "meetmeatthepyramid", "Imhotep"


class Program:
    """A program on a terminal of its own."""

    def __init__(self, *command: str) -> None:
        self.output = ""
        self._terminal, far_end = pty.openpty()
        fcntl.ioctl(far_end, termios.TIOCSWINSZ, struct.pack("4H", 30, 100, 0, 0))
        environment = {"PATH": os.environ["PATH"], "HOME": str(netlab.FOLDER), "TERM": "vt100", "LC_ALL": "C.UTF-8"}
        self._process = subprocess.Popen(command, stdin=far_end, stdout=far_end, stderr=far_end, env=environment)
        os.close(far_end)
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self) -> None:
        try:
            while data := os.read(self._terminal, 65536):
                self.output += data.decode(errors="replace")
        except OSError:
            pass  # This is how a terminal says that its program has ended.

    def expect(self, pattern: str) -> re.Match[str]:
        with contextlib.suppress(TimeoutError):
            netlab.wait_until(lambda: not self._reader.is_alive() or re.search(pattern, self.output), pattern)
        found = re.search(pattern, self.output)
        assert found, f"{pattern} is not in:\n{self.output}"
        return found

    def type(self, keys: str) -> None:
        os.write(self._terminal, keys.encode())

    def wait(self) -> int:
        status = self._process.wait(60)
        self._reader.join()
        return status

    def kill(self) -> None:
        self._process.kill()
        self.wait()

    def stop(self) -> int:
        self._process.terminate()
        return self.wait()


class Internet(unittest.TestCase):
    def build(self, host: Router, guest: Router) -> None:
        self.host, self.guest = netlab.build(host, guest)

    def start_relay(self, *options: str) -> Program:
        relay = Program(str(PROGRAMS / "gridfire-server"), "--relay", "7778", *options)
        relay.expect("listening on port 7778")
        return relay

    def serve(self, *options: str) -> None:
        self.server = Program(*self.host.at_home(str(PROGRAMS / "gridfire-server"), "7777", LEVEL, "600", *options))
        self.invitation = self.server.expect(r"\nInvitation: (\S+)\r")[1]

    def join(self) -> Program:
        return Program(*self.guest.at_home(str(PROGRAMS / "gridfire-term"), "7777", "owls", GUEST_NAME,
                                           "--invitation", self.invitation))

    def play(self) -> str:
        """Plays a match, and returns the address and port that the guest heard it from."""
        file = netlab.FOLDER / "capture.pcap"
        capture = Program("tcpdump", "-i", "any", "-Z", "root", "-U", "--immediate-mode", "-w", str(file), "udp")
        capture.expect("listening on")
        guest = self.join()
        self.server.expect(f"{GUEST_NAME} has joined")
        host = Program(*self.host.at_home(str(PROGRAMS / "gridfire-term"), "7777", "bats", HOST_NAME))
        self.server.expect("Round 1 starts")
        guest.expect("(?i)resign")
        guest.type(f"t{CHAT}\r")
        self.server.expect(CHAT)
        guest.type("ry")
        for program in (guest, host, self.server):
            program.expect(f"{HOST_NAME} wins the match")
            self.assertEqual(program.wait(), 0)
        capture.stop()

        for secret in (HOST_NAME, GUEST_NAME, CHAT, LEVEL, "lasers"):
            self.assertNotIn(secret.encode(), file.read_bytes())
        lines = netlab.run("tcpdump", "-Z", "root", "-qnr", str(file))
        senders: collections.Counter[str] = collections.Counter()
        to_guest = rf"guest +Out +IP6? (\S+) > (?:{self.guest.public}|{self.guest.address_v6})\.\d+: UDP, length (\d+)"
        for sender, length in re.findall(to_guest, lines):
            senders[sender] += int(length)
        sender, size = senders.most_common(1)[0]
        self.assertGreater(size, 1000, "the capture holds the match")
        return sender

    def expect_no_way(self, hosts_words: str, guests_words: str, *options: str) -> None:
        self.serve(*options)
        self.server.expect(f"Friends cannot reach this game over the internet.*{hosts_words}")
        guest = self.join()
        guest.expect(guests_words)
        self.assertEqual(guest.wait(), 1)

    def play_through_mapped_port(self, router: Router) -> None:
        self.build(router, Router.RANDOM)
        self.serve("--internet")
        self.server.expect("Friends can reach this game over the internet: your router")
        self.assertTrue(self.host.has_open_port())
        self.assertEqual(self.play(), f"{self.host.public}.7777")
        self.assertFalse(self.host.has_open_port())

    def play_with_relay(self, host: Router, guest: Router) -> str:
        self.build(host, guest)
        relay = self.start_relay()
        self.serve("--via", netlab.INTERNET)
        self.server.expect("Friends can reach this game over the internet, with the help of the relay")
        sender = self.play()
        relay.expect("has closed its room")
        self.assertEqual(relay.stop(), 0)
        return sender

    def test_upnp_opens_a_port_and_closes_it_afterwards(self) -> None:
        self.play_through_mapped_port(Router.UPNP)

    def test_natpmp_opens_a_port_and_closes_it_afterwards(self) -> None:
        self.play_through_mapped_port(Router.NATPMP)

    def test_the_router_is_asked_only_for_the_internet_and_a_signal_closes_the_port(self) -> None:
        self.build(Router.UPNP, Router.PLAIN)
        log = netlab.FOLDER / f"{self.host.router}.log"
        self.serve()
        self.server.expect("Only friends on your own network")
        self.assertEqual(self.server.stop(), 0)
        self.assertNotIn("192.168.1.21", log.read_text())
        self.serve("--internet")
        self.assertIn("192.168.1.21", log.read_text())
        self.assertTrue(self.host.has_open_port())
        self.assertEqual(self.server.stop(), 0)
        self.assertFalse(self.host.has_open_port())

    def test_another_port_is_opened_if_another_computer_has_that_one(self) -> None:
        self.build(Router.UPNP, Router.PLAIN)
        self.serve("--internet")
        self.server.kill()
        netlab.configure(self.host.name, "address flush dev eth0", "address add 192.168.1.50/24 dev eth0",
                         "route add default via 192.168.1.1")
        self.serve("--internet")
        self.assertRegex(self.play(), rf"^{self.host.public}\.[12]\d{{4}}$")

    def test_a_server_on_the_internet_needs_no_option_but_its_guests_need_the_invitation(self) -> None:
        self.build(Router.PLAIN, Router.PLAIN)
        self.server = Program(str(PROGRAMS / "gridfire-server"), "7777", LEVEL, "600")
        self.invitation = self.server.expect(r"\nInvitation: (\S+)\r")[1]
        stranger = Program(*self.guest.at_home(str(PROGRAMS / "gridfire-term"), "7777", "--watch",
                                               "--host", netlab.INTERNET))
        stranger.expect("needs a password or an invitation")
        self.join()
        self.server.expect(f"{GUEST_NAME} has joined")
        self.assertIn("directly on the internet", self.server.output)
        self.assertNotIn("add --internet", self.server.output)

    def test_ipv6_goes_before_the_relay(self) -> None:
        self.build(Router.IPV6, Router.IPV6)
        self.start_relay()
        self.serve("--via", netlab.INTERNET_V6)
        self.assertEqual(self.play(), f"{self.host.address_v6}.7777")

    def test_punching_passes_routers_that_drop_new_input(self) -> None:
        self.assertEqual(self.play_with_relay(Router.PLAIN, Router.PLAIN), "44.128.1.2.7777")

    def test_punching_passes_routers_that_accept_new_input(self) -> None:
        self.assertEqual(self.play_with_relay(Router.ACCEPTING, Router.ACCEPTING), "44.128.1.2.7777")

    def test_the_relay_carries_a_match_between_fully_random_routers(self) -> None:
        self.assertEqual(self.play_with_relay(Router.RANDOM, Router.RANDOM), RELAY)

    def test_a_host_behind_its_providers_nat_is_told_so_and_a_relay_helps(self) -> None:
        self.build(Router.SHARED, Router.PLAIN)
        self.serve("--internet")
        self.server.expect("no internet address of its own")
        self.server.stop()
        self.start_relay()
        self.serve("--via", netlab.INTERNET)
        self.assertEqual(self.play(), f"{self.host.public}.7777")

    def test_with_no_way_through_both_are_told_why(self) -> None:
        self.build(Router.PLAIN, Router.PLAIN)
        self.expect_no_way("Your router did not answer", "router lets nobody in", "--internet")

    def test_both_are_told_that_the_relays_name_is_unknown(self) -> None:
        self.build(Router.CLOSED, Router.CLOSED)
        self.expect_no_way("relay.invalid, is not known", "relay is not known", "--via", "relay.invalid")


if __name__ == "__main__":
    try:
        netlab.enter()
    except netlab.NoNamespaces as cause:
        print(cause)
        sys.exit(SKIPPED)
    # What still runs ends with the lab, and needs no warning.
    unittest.main(argv=[sys.argv[0], f"Internet.test_{sys.argv[2]}"], warnings="ignore")
