// The network's figures of docs/prediction.md, with a real server and real clients on loopback. An argument selects
// those whose names contain it.
#include "tests/bench/network/Report.h"
#include "tests/bench/network/SlowLines.h"
#include "tests/net/support/RandomPlayer.h"

#include <QCoreApplication>

namespace gridfire::test {
namespace {

using namespace std::chrono_literals;

/// Seats so many people, each on a computer of their own. The first is the host.
void seatPeople(Party& party, int count) {
    party.host("Host");
    for (int number = 2; number <= count; ++number) {
        party.join("Player " + std::to_string(number));
    }
}

void letPass(net::Duration time) {
    bool hasPassed = false;
    const auto alarm = net::realClock().makeAlarm([&] { hasPassed = true; });
    alarm->setFor(net::realClock().now() + time);
    waitUntil([&] { return hasPassed; });
}

/// From a key's press to the scene in which the player has moved, at any moment between two ticks.
bool benchLatency() {
    Party party(optionsFor(roomyArena()), Party::Timing::Real);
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
    return reportFigure("Loopback: from an input to its scene",
                        QString::asprintf("%5.2f ticks, slowest of 200 %5.2f", ticks[ticks.size() / 2], ticks.back()),
                        ticks.back(), 2);
}

/// As they reach a client.
double ticksASecond(const Level& level, int clients) {
    Party party(optionsFor(level), Party::Timing::Real);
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
    return reportFigure("Loopback: ticks a second with 16 clients",
                        QString::asprintf("%6.2f, with two %6.2f, apart by %4.2f%%", many, few, percent), percent, 1);
}

bool benchNetwork(const QString& filter) {
    const bool isLoopbackWanted = QString("Loopback").contains(filter);
    return std::ranges::all_of(std::array{!isLoopbackWanted || benchLatency(),
                                          !isLoopbackWanted || benchTickRate(levelFor(*catalog().find("squads"))),
                                          benchSlowLines(filter)},
                               std::identity());
}

} // namespace
} // namespace gridfire::test

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    return gridfire::test::benchNetwork(QCoreApplication::arguments().value(1)) ? 0 : 1;
}
