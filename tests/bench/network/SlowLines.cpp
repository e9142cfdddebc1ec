// A real server and real clients play through proxies in simulated time, so a busy computer changes no figure.
#include "tests/bench/network/SlowLines.h"

#include "gamecore/match/HousePresets.h"
#include "tests/bench/network/Gauge.h"
#include "tests/bench/network/Report.h"
#include "tests/bench/network/Traffic.h"
#include "tests/net/support/RandomPlayer.h"
#include "tests/net/support/SlowParty.h"

namespace gridfire::test {
namespace {

using namespace std::chrono_literals;

constexpr double maxBytesASecond = 6000;
/// Keys go down, and datagrams arrive, between the ticks.
constexpr int stepsPerTick = 3;
constexpr int secondsOfPlay = 180;
constexpr int secondsOfCrowd = 60;
constexpr int packBytes = 20'000'000;
constexpr int maxSecondsForPack = 900;
/// Two megabits a second.
constexpr int narrowUplink = 250'000;

Proxy::Conditions slowLine(Seed seed) {
    return {.delay = 75ms, .jitter = 20ms, .lossPerMille = 20, .seed = seed};
}

net::JoinRequest playerNumber(int number) {
    return {.people = {{"Player " + std::to_string(number)}}};
}

void passSecond(SlowParty& party, Gauge& gauge) {
    for (int tick = 0; tick < ticksPerSecond; ++tick) {
        party.passTick([&] { gauge.play(); });
        gauge.watch();
        party.playOn();
    }
}

/// The host stands idle, and a guest plays.
bool benchPlay(const std::string& what, const Game& game) {
    SlowParty party(optionsForPlayOf(game, 1), stepsPerTick);
    party.enterBy(party.newLine({}), playerNumber(1));
    Gauge gauge(party.enterBy(party.newLine(slowLine(1)), playerNumber(2)), party.clock, 1);
    party.startOnceMeasured();
    for (int second = 0; second < secondsOfPlay; ++second) {
        passSecond(party, gauge);
    }
    return gauge.report(what);
}

/// A level that is made to be worse than any real one is judged by its mean, and the others by their busiest time.
enum class Judged : std::uint8_t { ByBusiest, ByMean };

bool reportTraffic(const std::string& what, const Traffic& traffic, Judged judged) {
    const double busiest = traffic.busiestFiveSeconds(Traffic::ipv4Bytes);
    return reportFigure(what,
                        QString::asprintf("%4.0f B/s, busiest 5 s %4.0f; by IPv6 %4.0f and %4.0f",
                                          traffic.mean(Traffic::ipv4Bytes), busiest, traffic.mean(Traffic::ipv6Bytes),
                                          traffic.busiestFiveSeconds(Traffic::ipv6Bytes)),
                        judged == Judged::ByMean ? traffic.mean(Traffic::ipv4Bytes) : busiest, maxBytesASecond);
}

/// Each seat has a computer of its own, whose player takes to another key five times a second.
bool benchCrowd(const std::string& what, const Level& level, Judged judged, const MatchRules& rules) {
    const Game& game = *catalog().find(level.game);
    const int seats = game.seatsOn(level);
    net::ServerOptions options = optionsForPlayOf(game, 1);
    options.setup.levels.front() = level;
    if (rules != MatchRules()) {
        options.setup.rules.format = rules.format;
        options.setup.rules.options.insert(rules.options.begin(), rules.options.end());
    }
    SlowParty party(std::move(options));
    Proxy& hostsLine = party.newLine({});
    Proxy& guestsLine = party.newLine(slowLine(1));
    const Proxy& othersLine = party.newLine(slowLine(2));
    std::vector<RandomPlayer> players;
    for (int number = 1; number <= seats; ++number) {
        const Proxy& ownLine = number == 1 ? hostsLine : guestsLine;
        players.emplace_back(party.enterBy(number <= 2 ? ownLine : othersLine, playerNumber(number)), number);
    }
    party.startOnceMeasured();
    Traffic toHost(hostsLine);
    Traffic toGuest(guestsLine);
    for (int second = 0; second < secondsOfCrowd; ++second) {
        bool isOfPlay = true;
        for (int tick = 0; tick < ticksPerSecond; ++tick) {
            std::ranges::for_each(players, &RandomPlayer::play);
            party.passTick();
            party.playOn();
            isOfPlay = isOfPlay && party.guests.front().feed->status().phase == Phase::Playing;
        }
        toHost.countSecond(isOfPlay);
        toGuest.countSecond(isOfPlay);
    }
    return std::ranges::all_of(std::array{reportTraffic(what + ": on a slow line", toGuest, judged),
                                          reportTraffic(what + ": on a fast line", toHost, judged)},
                               std::identity());
}

QByteArray randomPack() {
    QByteArray bytes(packBytes, 0);
    Random random(1);
    std::ranges::generate(bytes, [&] { return static_cast<char>(random.below(256)); });
    return bytes;
}

/// One guest plays, and another fetches the pack. What the server sends to both passes one queue.
bool benchPack(const std::string& what, const Proxy::Conditions& conditions) {
    const QByteArray zip = randomPack();
    net::ServerOptions options = optionsForPlayOf(*catalog().find("squads"), 1);
    options.pack = {.offer = {.name = "Large", .levelCount = 1, .bytes = packBytes, .digest = "large"},
                    .stretch = {.places = {0}, .levelsInPack = 1},
                    .makeZip = [zip](const Progress& /*progress*/) { return QByteArray(zip); }};
    SlowParty party(std::move(options), stepsPerTick);
    party.enterBy(party.newLine({}), playerNumber(1));
    Proxy& line = party.newLine(conditions);
    Gauge other(party.enterBy(line, playerNumber(2)), party.clock, 1);
    Guest& fetcher = party.enterBy(line, playerNumber(3));
    Gauge fetching(fetcher, party.clock, 2);
    party.startOnceMeasured();
    bool hasArrived = false;
    QObject::connect(&fetcher.client, &net::Client::packArrived,
                     [&](const QByteArray& bytes) { hasArrived = bytes == zip; });
    fetcher.client.fetchPack();
    int seconds = 0;
    for (; !hasArrived && seconds <= maxSecondsForPack; ++seconds) {
        for (int tick = 0; tick < ticksPerSecond; ++tick) {
            party.passTick([&] {
                other.play();
                fetching.play();
            });
            other.watch();
            fetching.watch();
            party.playOn();
        }
        line.takeCapture();
    }
    return std::ranges::all_of(std::array{reportFigure(what + ": 20 MB arrive in", QString::asprintf("%d s", seconds),
                                                       seconds, maxSecondsForPack),
                                          other.report(what + ", another"), fetching.report(what + ", who fetches")},
                               std::identity());
}

} // namespace

bool benchSlowLines(const QString& filter) {
    bool holds = true;
    const auto run = [&](const std::string& what, const auto& bench, const auto&... arguments) {
        if (QString::fromStdString(what).contains(filter)) {
            holds = bench(what, arguments...) && holds;
        }
    };
    for (const char* id : {"arena", "squads", "tanks", "expedition"}) {
        const Game& game = *catalog().find(id);
        run(textOf(game.info().title) + " at 150 ms", benchPlay, game);
        const Level roomiest =
            std::ranges::max(builtInLevelsOf(game), {}, [&](const Level& level) { return game.seatsOn(level); });
        run(textOf(game.info().title) + ", " + std::to_string(game.seatsOn(roomiest)) + " players", benchCrowd,
            roomiest, Judged::ByBusiest, MatchRules());
        if (const auto* party = findPreset(game.info(), "party")) {
            run("Arena, 8 players, Party", benchCrowd, roomiest, Judged::ByBusiest, MatchRules{{}, party->values});
            run("Arena, 8 players, paint", benchCrowd, roomiest, Judged::ByBusiest, MatchRules{"paint"});
            run("Arena, 8 players, paint and Party", benchCrowd, roomiest, Judged::ByBusiest,
                MatchRules{"paint", party->values});
        }
    }
    run("The largest bombs, 16 players", benchCrowd, withLargestBombs(levelFor(*catalog().find("squads"))),
        Judged::ByMean, MatchRules());
    Proxy::Conditions narrow = slowLine(1);
    narrow.serverBytesPerSecond = narrowUplink;
    run("Pack at 150 ms", benchPack, slowLine(1));
    run("Pack, narrow", benchPack, narrow);
    // Without loss, only the queue holds the transfer back.
    narrow.lossPerMille = 0;
    run("Pack, narrow, no loss", benchPack, narrow);
    return holds;
}

} // namespace gridfire::test
