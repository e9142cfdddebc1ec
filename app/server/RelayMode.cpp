#include "app/server/RelayMode.h"

#include "app/server/ReachArguments.h"
#include "app/signals/SignalPipe.h"
#include "gamecore/net/reach/relay/Relay.h"

#include <QCoreApplication>

namespace gridfire::server {
namespace {

using net::relay::Limits;

struct LimitOption {
    const char* name;
    int Limits::* limit;
    int min;
    int max;
    /// Its argument is the default.
    Phrase help;
};

std::vector<LimitOption> limitOptions() {
    constexpr int maxRooms = 10'000;
    constexpr int maxRate = 10'000'000;
    return {{"max-rooms", &Limits::rooms, 1, maxRooms, phrase("Relay", "So many games at once; %1 unless given.")},
            {"max-rooms-per-address", &Limits::roomsPerAddress, 1, maxRooms,
             phrase("Relay", "So many of them from one address; %1 unless given.")},
            {"max-guests", &Limits::guests, 0, 1000,
             phrase("Relay", "Carry so many guests for each game; %1 unless given. With 0, only introduce them.")},
            {"guest-rate", &Limits::guestRate, Limits::minRate, maxRate,
             phrase("Relay", "KiB a second for each guest; %1 unless given.")},
            {"room-rate", &Limits::roomRate, Limits::minRate, maxRate,
             phrase("Relay", "KiB a second for each game; %1 unless given.")},
            {"total-rate", &Limits::totalRate, Limits::minRate, maxRate,
             phrase("Relay", "KiB a second in all; %1 unless given.")}};
}

void logRelayLine(const Phrase& line) {
    printResult(line);
    static_cast<void>(std::fflush(stdout));
}

} // namespace

bool asksForRelay(const QStringList& arguments) {
    const auto options = arguments | std::views::take_while([](const QString& each) { return each != "--"; });
    return std::ranges::any_of(options, [](const QString& each) { return each.section('=', 0, 0) == "--relay"; });
}

ExitStatus runRelay(const QStringList& arguments) {
    CommandLine line(
        "--relay PORT [--listen ADDRESS]",
        phrase("Relay", "Helps guests to reach hosts who are behind routers. It cannot read their games."));
    line.addOption(
        {"relay"},
        phrase("Relay", "The UDP port. Hosts assume %1, and 0 takes any that is free.").arg(net::usualRelayPort),
        "PORT");
    line.addOption({"listen"}, phrase("Relay", "Listen on this address alone."), "ADDRESS");
    Limits limits;
    for (const LimitOption& option : limitOptions()) {
        line.addOption({option.name}, option.help.arg(limits.*option.limit), "N");
    }
    // The help is not to be taken for the port.
    line.parse(arguments.contains("--help") || arguments.contains("-h") ? QStringList{"--help"} : arguments);
    line.operands(0, 0);
    for (const LimitOption& option : limitOptions()) {
        if (line.has(option.name)) {
            limits.*option.limit = line.number(option.name, option.min, option.max);
        }
    }
    const auto port = static_cast<std::uint16_t>(line.number("relay", 0, std::numeric_limits<std::uint16_t>::max()));
    const QHostAddress address = readListenAddress(line);

    const SignalPipe stopSignals(SignalPipe::stopSignals(), [](const std::set<int>& /*numbers*/) {
        logRelayLine(phrase("Server", "Stopped"));
        QCoreApplication::exit(Done);
    });
    net::relay::Relay relay(limits, net::realClock(), logRelayLine);
    if (const Result<> listening = relay.listen(address, port); !listening) {
        return fail(listening.error());
    }
    logRelayLine(phrase("Relay", "Relay: listening on port %1, with up to %2 rooms and %3 KiB a second")
                     .arg(relay.port())
                     .arg(limits.rooms)
                     .arg(limits.totalRate));
    return static_cast<ExitStatus>(QCoreApplication::exec());
}

} // namespace gridfire::server
