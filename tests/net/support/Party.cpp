#include "tests/net/support/Party.h"

#include "tests/support/ToyGame.h"

namespace gridfire::test {

using net::Client;

Guest::Guest(net::Clock& clock, net::Clock& lineClock, const Catalog& games) : client(games, clock, lineClock) {
    QObject::connect(&client, &Client::matchStarted, [this] {
        feed = client.makeFeed();
        ++matches;
    });
    QObject::connect(&client, &Client::noticed,
                     [this](const net::Notice& notice) { notices.push_back(textOf(describe(notice))); });
    QObject::connect(&client, &Client::refused, [this](Reason reason) { refusals.push_back(reason); });
    QObject::connect(&client, &Client::interrupted, [this](Reason reason) { interruptions.push_back(reason); });
    QObject::connect(&client, &Client::returned, [this] { ++returns; });
    QObject::connect(&client, &Client::ended, [this](Reason reason) { ending = reason; });
}

Guest& Guest::enter(net::JoinRequest request) {
    if (!request.invitation && request.address.isEmpty()) {
        request.address = "127.0.0.1";
    }
    ending.reset();
    client.join(std::move(request));
    waitUntil([this] { return client.state() != Client::State::Joining; });
    return *this;
}

// A person without a name is always refused, with a reason that nothing else in the tests earns by a command. The
// second time round, the server has also told what followed from the commands that it read together with the first.
std::optional<Reason> Guest::sync() {
    for (int pass = 0; pass < 2; ++pass) {
        client.addPerson({});
        waitUntil([this] {
            return ending ||
                   (!refusals.empty() && (refusals.back() == Reason::NoName || refusals.back() == Reason::TooLate));
        });
        refusals.resize(ending ? 0 : refusals.size() - 1);
    }
    const std::vector<Reason> others = std::exchange(refusals, {});
    return others.empty() ? std::nullopt : std::optional(others.back());
}

Reason Guest::awaitEnd() const {
    waitUntil([this] { return ending.has_value(); });
    return *ending;
}

const Scene& Guest::look() {
    sync();
    while (feed->waiting() > 0) {
        feed->takeNext();
    }
    return feed->scene();
}

void Guest::send(const Input& input) const {
    Inputs inputs;
    inputs[seat1] = input;
    feed->send(inputs);
}

net::ServerOptions optionsFor(const Level& level) {
    return {.setup = {.levels = {level}, .rules = firstTo(1), .seed = 1, .countdownTicks = 0},
            .address = QHostAddress::LocalHost,
            .port = 0};
}

net::ServerOptions amongStrangers(const Level& level, const std::string& password) {
    net::ServerOptions options = optionsFor(level);
    options.password = password;
    options.isOwnComputer = [](const QHostAddress& /*address*/) { return false; };
    return options;
}

Party::Party(net::ServerOptions options, Timing timing, const Catalog& knownGames)
    : games(knownGames), lineClock(timing == Timing::LinesApart ? clockApart : clock),
      usedClock(timing == Timing::Real ? net::realClock() : clock),
      usedLineClock(timing == Timing::Real ? net::realClock() : lineClock) {
    clockApart.settleWith(clock);
    options.clock = &usedClock;
    options.lineClock = &usedLineClock;
    server = must(net::Server::open(games, std::move(options)));
    QObject::connect(server.get(), &net::Server::finished, [this](Reason reason) { ending = reason; });
    QObject::connect(server.get(), &net::Server::turnedAway,
                     [this](const QString& who, Reason reason) { turnedAway.emplace_back(who.toStdString(), reason); });
}

Guest& Party::enter(net::JoinRequest request) {
    request.port = request.port == net::usualPort ? server->port() : request.port;
    return guests.emplace_back(usedClock, usedLineClock, games).enter(std::move(request));
}

Guest& Party::host(const std::string& name, const std::string& team) {
    return enter({.hostToken = server->hostToken(), .people = {{name, team}}});
}

Proxy& Party::newProxy() {
    return proxies.emplace_back(server->port(), usedLineClock);
}

void Party::cut(Proxy& proxy) {
    constexpr std::chrono::milliseconds step(200);
    lineClock.settle();
    proxy.cut();
    lineClock.run(net::lostTime + step, step);
}

// The guest may be between two attempts, or in one whose knocks have been lost.
void Party::awaitReturn(const Guest& guest) {
    constexpr std::chrono::milliseconds step(250);
    const auto isSettled = [&] { return guest.client.state() != Client::State::Returning; };
    lineClock.run(step, step);
    for (int attempt = 0; attempt < 9 && !isSettled(); ++attempt) {
        clock.advance(std::chrono::seconds(1));
        lineClock.run(step, step);
    }
}

void Party::start() {
    guests.front().client.start();
    waitUntil([this] {
        return std::ranges::all_of(
            guests, [](const Guest& guest) { return guest.feed || guest.client.state() == Client::State::Idle; });
    });
}

void Party::runTicks(int count) {
    for (; count > 0; --count) {
        clock.advance(net::tickTime);
    }
}

Level roomyArena() {
    return arenaLevel({"1....#2....", ".....#.....", "###########", "3....#4....", ".....#....."}, "Rooms");
}

Level withLargestBombs(Level level) {
    for (LevelObject& object : level.objects) {
        if (object.kind == "spawn") {
            object.properties = {{"items", Weights{{"M", 1}}}, {"delay", Interval{1, 2}}};
        }
    }
    return level;
}

Level levelFor(const Game& game) {
    Library library(catalog(), ":/no-levels-of-the-user");
    library.refresh();
    const auto entry = std::ranges::find(library.entries(), game.info().id, &LibraryEntry::game);
    return &game == &toyGame() ? toyLevel() : must(library.load(*entry)).level;
}

} // namespace gridfire::test
