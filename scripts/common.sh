# shellcheck shell=bash
# Shared by the scripts beside it: the project's folder, its packages, and building. It prints to standard error only.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# shellcheck disable=SC2034 # each script picks the lists that it needs
{
    build_packages=(g++ cmake ninja-build qt6-base-dev qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools
        qt6-translations-l10n qt6-qpa-plugins libqt6opengl6-dev libgl-dev libgl1-mesa-dri
        libquazip1-qt6-dev libsdl2-dev libpng-dev zlib1g-dev
        libsodium-dev libusrsctp-dev libminiupnpc-dev libnatpmp-dev
        pkgconf libxkbcommon-x11-dev libxcb-screensaver0-dev libwayland-dev libpulse-dev
        libncurses-dev fonts-dejavu-core)
    # miniupnpd-nftables has only the program. The service is in the package miniupnpd, which is not installed.
    lab_packages=(python3 iproute2 nftables miniupnpd-nftables tcpdump)
    test_packages=(ccache libgtest-dev libgmock-dev xvfb xauth x11-xkb-utils xdotool dbus-daemon weston qt6-wayland
        pulseaudio pulseaudio-utils appstream desktop-file-utils groff-base libebur128-dev "${lab_packages[@]}")
    bench_packages=(granatier dbus-daemon libxdamage1 xdotool openbox python3 valgrind)
    fuzz_packages=(clang-19 libclang-rt-19-dev)
    lint_packages=(clang-format-19 clang-tidy-22 python3 shellcheck git)
}

# Installs those of the Debian packages that are missing. Elsewhere it only says what they are.
install_missing() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This system has no apt. Gridfire needs what Debian calls: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing with apt: ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "That needs root, and there is no sudo. Install them as root, and run this again." >&2
            return 1
        fi
        as_root=(sudo)
    fi
    # One unreachable source should not stop an install from the others.
    "${as_root[@]}" apt-get update >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}" >&2
}

# configure PRESET [CMAKE_ARGUMENT...]
configure() {
    if (($# > 1)) || [[ ! -f $root/build/$1/build.ninja ]]; then
        cmake -S "$root" --preset "$@" --log-level=WARNING >&2
    fi
}

# build PRESET [TARGET...]
build() {
    local preset=$1
    shift
    cmake --build "$root/build/$preset" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}" \
        --target "${@:-all}" >&2
}
