"""An internet and two homes, each behind a router of its own, made of network namespaces.

The lab has no link to this computer's network, and all of it ends with the process that made it.

                          internet: 44.128.0.1, 2001:db8::1
              44.128.1.2 /                                  \\ 44.128.2.2
              host-router                                    guest-router
    192.168.1.21  |                                                 |  192.168.1.22
                 host                                             guest

The addresses outside the homes look public, because miniupnpd refuses those that are set aside for examples.
"""

import argparse
import enum
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

INTERNET = "44.128.0.1"
INTERNET_V6 = "2001:db8::1"
# The lab mounts a file system of its own here, which also hides this computer's daemons from it.
FOLDER = Path("/run")
TOOLS = ("unshare", "ip", "nft", "miniupnpd", "tcpdump")
INSIDE = "GRIDFIRE_LAB_OUTSIDE"


class NoNamespaces(Exception):
    """This computer does not let its user make namespaces."""


class Router(enum.StrEnum):
    """Each masquerades, and drops what nobody in its home has asked for, unless it says otherwise here."""

    PLAIN = "plain"
    UPNP = "upnp"
    NATPMP = "natpmp"
    # It accepts datagrams to itself from anybody.
    ACCEPTING = "accepting"
    # It picks a new port for each peer.
    RANDOM = "random"
    # It also routes IPv6, and lets all of that in.
    IPV6 = "ipv6"
    # It has UPnP, but is behind its provider's NAT.
    SHARED = "shared"
    # It passes on nothing.
    CLOSED = "closed"


def run(*command: str, text: str | None = None) -> str:
    return subprocess.run(command, input=text, text=True, check=True, stdout=subprocess.PIPE).stdout


def wait_until(holds: Callable[[], object], what: str, seconds: float = 30) -> None:
    deadline = time.monotonic() + seconds
    while not holds():
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited in vain for {what}")
        time.sleep(0.02)


def namespace_name() -> str:
    return os.readlink("/proc/self/ns/net")


def enter() -> None:
    """Starts this program again in new namespaces, unless that has been done. Call it before all else."""
    if os.environ.get(INSIDE, namespace_name()) != namespace_name():
        run("mount", "-t", "tmpfs", "lab", str(FOLDER))
        # The lab has no name server, so a look-up fails at once.
        if Path("/etc/resolv.conf").exists():
            run("mount", "--bind", "/dev/null", "/etc/resolv.conf")
        return
    os.environ["PATH"] += ":/usr/sbin:/sbin"
    if missing := [tool for tool in TOOLS if not shutil.which(tool)]:
        sys.exit(f"The lab needs {', '.join(missing)}. scripts/lab installs what it needs.")
    unshare = ["unshare", "--net", "--mount", "--pid", "--fork", "--kill-child", "--mount-proc"]
    if os.geteuid() != 0:
        # As root, tcpdump would try to change its groups, which a namespace of a user's own does not allow.
        unshare += ["--map-current-user", "--keep-caps"]
    trial = subprocess.run([*unshare, "true"], stderr=subprocess.PIPE, text=True, check=False)
    if trial.returncode != 0:
        raise NoNamespaces(f"The lab needs namespaces, which cannot be made here: {trial.stderr.strip()}")
    os.environ[INSIDE] = namespace_name()
    os.execvp("unshare", [*unshare, *sys.orig_argv])


class Home:
    """A computer, its router, and the router's line to the internet."""

    def __init__(self, name: str, number: int, kind: Router) -> None:
        self.name = name
        self.kind = kind
        self.router = f"{name}-router"
        self.public = f"44.128.{number}.2"
        self.address_v6 = f"2001:db8:{number}::2"
        self._connect(number)
        run(*self.at_router("nft", "-f", "-"), text=self._rules())
        if kind == Router.IPV6:
            self._add_ipv6(number)
        if kind in (Router.UPNP, Router.NATPMP, Router.SHARED):
            self._start_miniupnpd()

    def at_home(self, *command: str) -> list[str]:
        return ["ip", "netns", "exec", self.name, *command]

    def at_router(self, *command: str) -> list[str]:
        return ["ip", "netns", "exec", self.router, *command]

    def has_open_port(self) -> bool:
        return "dnat" in run(*self.at_router("nft", "list", "chain", "inet", "router", "mapped"))

    def _connect(self, number: int) -> None:
        line = f"100.64.{number}" if self.kind == Router.SHARED else f"44.128.{number}"
        configure(None, f"netns add {self.name}", f"netns add {self.router}")
        # Looking for duplicate IPv6 addresses would take two seconds.
        for prefix in ([], self.at_router(), self.at_home()) if self.kind == Router.IPV6 else ():
            run(*prefix, "tee", "/proc/sys/net/ipv6/conf/default/accept_dad", text="0")
        configure(None, f"link add {self.name} type veth peer name wan netns {self.router}",
                  f"address add {line}.1/24 dev {self.name}", f"link set {self.name} up")
        configure(self.router, "link set lo up", f"link add lan type veth peer name eth0 netns {self.name}",
                  f"address add {line}.2/24 dev wan", "address add 192.168.1.1/24 dev lan",
                  "link set wan up", "link set lan up", f"route add default via {line}.1")
        configure(self.name, "link set lo up", f"address add 192.168.1.{20 + number}/24 dev eth0", "link set eth0 up",
                  "route add default via 192.168.1.1")
        run(*self.at_router("tee", "/proc/sys/net/ipv4/ip_forward"), text="1")
        if self.kind == Router.SHARED:
            configure(None, f"address add {self.public}/32 dev lo")
            run("nft", "-f", "-", text=f"""table ip {self.name} {{
                chain leaving {{ type nat hook postrouting priority 100; ip saddr {line}.2 snat to {self.public}; }}
                chain arriving {{ type nat hook input priority 100; ip saddr {line}.2 snat to {self.public}; }}
                chain own {{ type filter hook input priority 0; ip daddr {self.public} ct state new drop; }}
            }}""")
        # The system takes up to a second to notice that a link is up, and a server names only links that are.
        wait_until(lambda: "state UP" in run(*self.at_home("ip", "link", "show", "eth0")), "the home's link")

    def _add_ipv6(self, number: int) -> None:
        line, home = f"2001:db8:ff0{number}:", f"2001:db8:{number}:"
        configure(None, f"address replace {INTERNET_V6}/128 dev lo", f"address add {line}:1/64 dev {self.name}",
                  f"route add {home}:/64 via {line}:2")
        configure(self.router, f"address add {line}:2/64 dev wan", f"address add {home}:1/64 dev lan nodad",
                  f"route add default via {line}:1")
        configure(self.name, f"address add {self.address_v6}/64 dev eth0", f"route add default via {home}:1")
        for prefix in ([], self.at_router()):
            run(*prefix, "tee", "/proc/sys/net/ipv6/conf/all/forwarding", text="1")
            wait_until(lambda: not run(*prefix, "ip", "-6", "address", "show", "tentative"), "the IPv6 addresses")

    def _rules(self) -> str:
        return f"""table inet router {{
            chain opened {{ }}
            chain mapped {{ }}
            chain mapped_back {{ }}
            chain own {{
                type filter hook input priority 0;
                {"" if self.kind == Router.ACCEPTING else "iifname wan meta nfproto ipv4 ct state new drop"}
            }}
            chain passing {{
                type filter hook forward priority 0; policy drop;
                {"drop" if self.kind == Router.CLOSED else ""}
                meta nfproto ipv6 accept; iifname lan accept; ct state established,related accept; jump opened
            }}
            chain arriving {{ type nat hook prerouting priority -100; jump mapped; }}
            chain leaving {{
                type nat hook postrouting priority 100; jump mapped_back
                oifname wan meta nfproto ipv4 masquerade {"fully-random" if self.kind == Router.RANDOM else ""}
            }}
        }}"""

    def _start_miniupnpd(self) -> None:
        is_natpmp = self.kind == Router.NATPMP
        settings = FOLDER / f"{self.router}.conf"
        settings.write_text("\n".join([
            "ext_ifname=wan", "listening_ip=lan", "ipv6_disable=yes", "secure_mode=yes",
            f"enable_upnp={'no' if is_natpmp else 'yes'}", f"enable_natpmp={'yes' if is_natpmp else 'no'}",
            "uuid=00000000-0000-4000-8000-000000000001", "upnp_table_name=router", "upnp_nat_table_name=router",
            "upnp_forward_chain=opened", "upnp_nat_chain=mapped", "upnp_nat_postrouting_chain=mapped_back",
            "allow 1024-65535 192.168.1.0/24 1024-65535", "deny 0-65535 0.0.0.0/0 0-65535", ""]))
        with open(FOLDER / f"{self.router}.log", "wb") as log:
            command = self.at_router("miniupnpd", "-d", "-f", str(settings), "-P", str(FOLDER / f"{self.router}.pid"))
            self._daemon = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        port = ":5351 " if is_natpmp else ":1900 "
        wait_until(lambda: port in run(*self.at_router("ss", "-uln")), "miniupnpd")


def configure(namespace: str | None, *commands: str) -> None:
    run("ip", *(["-netns", namespace] if namespace else []), "-batch", "-", text="\n".join(commands))


def build(host: Router, guest: Router) -> tuple[Home, Home]:
    """The namespace that `enter` has made becomes the internet."""
    if os.getpid() != 1 or INSIDE not in os.environ:
        raise RuntimeError("The lab is built only in namespaces of its own.")
    configure(None, "link set lo up", f"address add {INTERNET}/32 dev lo")
    Path("/proc/sys/net/ipv4/ip_forward").write_text("1")
    return Home("host", 1, host), Home("guest", 2, guest)


def main() -> int:
    parser = argparse.ArgumentParser(
        prog="scripts/lab", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter,
        epilog="COMMAND runs on the internet. It can use 'ip netns exec host ...' and 'ip netns exec guest ...'.")
    for home in ("host", "guest"):
        parser.add_argument(f"--{home}", type=Router, choices=list(Router), default=Router.PLAIN,
                            help=f"the {home}'s router")
    parser.add_argument("command", nargs=argparse.REMAINDER, metavar="COMMAND", help="a shell, unless given")
    arguments = parser.parse_args()
    try:
        enter()
    except NoNamespaces as cause:
        sys.exit(str(cause))
    build(arguments.host, arguments.guest)
    return subprocess.call(arguments.command or [os.environ.get("SHELL", "sh")])


if __name__ == "__main__":
    sys.exit(main())
