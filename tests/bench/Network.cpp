// The network's figures of docs/network.md, with a real server and real clients on loopback.
#include "tests/net/support/RandomPlayer.h"

#include <QCoreApplication>

#include <cstdio>

namespace gridfire::test {
namespace {

using namespace std::chrono_literals;

constexpr double maxBytesASecond = 2000;

bool report(const std::string& what, const QString& stats, double value, double limit) {
    const bool holds = value <= limit;
    std::puts(qPrintable(
        QString::asprintf("%-42s %s  (limit %g)%s", what.c_str(), qPrintable(stats), limit, holds ? "" : "  MISSED")));
    static_cast<void>(std::fflush(stdout));
    return holds;
}

/// Seats so many people, each on a computer of their own. The first is the host, and comes by `port` if there is one.
void seatPeople(Party& party, int count, std::uint16_t port = net::usualPort) {
    party.enter({.port = port, .hostToken = party.server->hostToken(), .people = {{"Host"}}});
    for (int number = 2; number <= count; ++number) {
        party.join("Player " + std::to_string(number));
    }
}

/// What one client is sent in each second of a round, up to two minutes. Either all seats are bots and it watches, or
/// all are clients that press keys at random.
std::vector<qsizetype> bytesBySecond(const Level& level, int seats, bool areBots, Seed seed) {
    net::ServerOptions options = optionsFor(level);
    options.setup.seed = seed;
    options.setup.seat(0, areBots ? seats : 0);
    Party party(std::move(options));
    const Proxy& proxy = party.newProxy();
    std::vector<RandomPlayer> players;
    if (areBots) {
        party.enter({.port = proxy.port(), .hostToken = party.server->hostToken()});
    } else {
        seatPeople(party, seats, proxy.port());
        for (Guest& guest : party.guests) {
            players.emplace_back(guest, (seed * maxSeats) + players.size());
        }
    }
    party.start();
    net::RemoteFeed& feed = *party.guests.front().feed;
    std::vector<qsizetype> seconds;
    for (qsizetype before = proxy.received().size(); seconds.size() < 120;) {
        for (int tick = 0; tick < ticksPerSecond; ++tick) {
            std::ranges::for_each(players, &RandomPlayer::play);
            party.runTicks(1);
            waitUntil([&] { return feed.takeNext(); });
            if (feed.status().isRoundOver()) {
                return seconds;
            }
        }
        seconds.push_back(proxy.received().size() - before);
        before = proxy.received().size();
    }
    return seconds;
}

/// A level that is made to be worse than any real one is judged by its mean, and the others by their busiest time.
enum class Judged : std::uint8_t { ByBusiest, ByMean };

bool benchBandwidth(const std::string& what, const Level& level, int seats, bool areBots,
                    Judged judged = Judged::ByBusiest) {
    constexpr int window = 5;
    std::vector<qsizetype> all;
    double busiest = 0;
    for (Seed seed = 1; seed <= (areBots ? 5U : 2U); ++seed) {
        const std::vector<qsizetype> seconds = bytesBySecond(level, seats, areBots, seed);
        for (auto first = seconds.begin(); seconds.end() - first >= window; ++first) {
            busiest = std::max(busiest, std::accumulate(first, first + window, 0.0) / window);
        }
        all.insert(all.end(), seconds.begin(), seconds.end());
    }
    const double mean = std::accumulate(all.begin(), all.end(), 0.0) / static_cast<double>(all.size());
    return report(what,
                  QString::asprintf("%5.0f B/s, busiest second %5lld, busiest five %5.0f", mean,
                                    static_cast<long long>(std::ranges::max(all)), busiest),
                  judged == Judged::ByMean ? mean : busiest, maxBytesASecond);
}

void letPass(net::Duration time) {
    bool hasPassed = false;
    const auto alarm = net::realClock().makeAlarm([&] { hasPassed = true; });
    alarm->setFor(net::realClock().now() + time);
    waitUntil([&] { return hasPassed; });
}

/// From a key's press to the scene in which the player has moved, at any moment between two ticks.
bool benchLatency() {
    Party party(optionsFor(roomyArena()), true);
    seatPeople(party, 4);
    party.start();
    Guest& guest = party.guests.front();
    Random random(1);
    std::vector<double> ticks;
    for (int press = 0; press < 200; ++press) {
        letPass((2 * net::tickTime) + (random.below(17) * 1ms));
        const Point before = guest.look().seats.front().position;
        const net::Time pressed = net::realClock().now();
        guest.send(Input::holding({press % 2 == 0 ? Action::Right : Action::Left}, {}));
        waitUntil([&] {
            while (guest.feed->takeNext()) {
            }
            return guest.feed->scene().seats.front().position != before;
        });
        ticks.push_back(std::chrono::duration<double>(net::realClock().now() - pressed) / net::tickTime);
        guest.send({});
    }
    std::ranges::sort(ticks);
    return report("From an input to its scene",
                  QString::asprintf("%5.2f ticks, slowest of 200 %5.2f", ticks[ticks.size() / 2], ticks.back()),
                  ticks.back(), 2);
}

/// As they reach a client.
double ticksASecond(const Level& level, int clients) {
    Party party(optionsFor(level), true);
    seatPeople(party, clients);
    party.start();
    std::vector<std::pair<net::Time, int>> arrivals;
    for (Seed seed = 0; Guest & guest : party.guests) {
        QObject::connect(&guest.client, &net::Client::sceneArrived,
                         [&, player = RandomPlayer(guest, ++seed)]() mutable {
                             while (guest.feed->takeNext()) {
                                 player.play();
                             }
                             if (&guest == &party.guests.front()) {
                                 arrivals.emplace_back(net::realClock().now(), guest.feed->scene().tick);
                             }
                         });
    }
    letPass(10s);
    return (arrivals.back().second - arrivals.front().second) /
           std::chrono::duration<double>(arrivals.back().first - arrivals.front().first).count();
}

bool benchTickRate(const Level& level) {
    const double few = ticksASecond(level, 2);
    const double many = ticksASecond(level, maxSeats);
    const double percent = 100 * std::abs(many - few) / few;
    return report("Ticks a second with 16 clients",
                  QString::asprintf("%6.2f, with two %6.2f, apart by %4.2f%%", many, few, percent), percent, 1);
}

bool benchNetwork() {
    const Level yard = levelFor(*catalog().find("squads"));
    const Level garden = levelFor(arenaGame());
    return std::ranges::all_of(std::array{benchBandwidth("Squads, 16 bots", yard, maxSeats, true),
                                          benchBandwidth("Squads, 16 clients at random", yard, maxSeats, false),
                                          benchBandwidth("Squads, 16 bots, the largest bombs", withLargestBombs(yard),
                                                         maxSeats, true, Judged::ByMean),
                                          benchBandwidth("Squads, 16 clients, the largest bombs",
                                                         withLargestBombs(yard), maxSeats, false, Judged::ByMean),
                                          benchBandwidth("Arena, 4 bots", garden, 4, true), benchLatency(),
                                          benchTickRate(yard)},
                               std::identity());
}

} // namespace
} // namespace gridfire::test

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    return gridfire::test::benchNetwork() ? 0 : 1;
}
