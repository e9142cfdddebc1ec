#pragma once

#include "gamecore/net/Client.h"
#include "gamecore/net/RemoteFeed.h"
#include "gamecore/net/Server.h"
#include "tests/net/support/ManualClock.h"
#include "tests/net/support/Proxy.h"
#include "tests/support/Support.h"

namespace gridfire::net {

// NOLINTNEXTLINE(misc-use-internal-linkage): GoogleTest finds it by argument-dependent look-up
inline void PrintTo(Reason reason, std::ostream* stream) {
    *stream << test::textOf(describe(reason));
}

} // namespace gridfire::net

namespace gridfire::test {

using net::Reason;
using Phase = MatchStatus::Phase;

/// A client, and all that it has been told.
struct Guest {
    explicit Guest(net::Clock& clock, const Catalog& games = catalog()) : Guest(clock, clock, games) {}
    Guest(net::Clock& clock, net::Clock& lineClock, const Catalog& games);

    /// Waits until it is let in or refused, or the host is being asked.
    Guest& enter(net::JoinRequest request);
    /// Waits until the server has dealt with all that this one sent, and this one with all that the server sent before.
    /// Gives the refusal of the last command, if there was one.
    std::optional<Reason> sync();
    Reason awaitEnd() const;
    /// Syncs, and gives the newest scene.
    const Scene& look();
    /// Its first.
    net::Player player() const { return client.lobby().playersAt(client.computer()).at(0); }
    /// With the first controls.
    void send(const Input& input) const;

    net::Client client;
    std::unique_ptr<net::RemoteFeed> feed;
    int matches = 0;
    int returns = 0;
    std::vector<std::string> notices;
    std::vector<Reason> refusals;
    std::vector<Reason> interruptions;
    std::optional<Reason> ending;
};

/// For one win, with no countdown, on a free port of loopback.
net::ServerOptions optionsFor(const Level& level);

/// The same, but every client counts as being at another computer.
net::ServerOptions amongStrangers(const Level& level, const std::string& password = {});

/// A real server and its clients on loopback.
class Party {
public:
    enum class Timing : std::uint8_t {
        /// The lines have a clock of their own, so no jump of `clock` breaks them. While it stands still, they send
        /// nothing by themselves and deliver everything at once.
        LinesApart,
        /// `lineClock` is `clock`. Let time pass with ManualClock::run.
        Simulated,
        Real
    };

    explicit Party(net::ServerOptions options, Timing timing = Timing::LinesApart,
                   const Catalog& knownGames = catalog());
    explicit Party(const Level& level) : Party(optionsFor(level)) {}

    /// Unless the request has an invitation, its address is filled in, and its port if it has none.
    Guest& enter(net::JoinRequest request);
    Guest& join(const std::string& name, const std::string& team = {}) { return enter({.people = {{name, team}}}); }
    Guest& host(const std::string& name, const std::string& team = {});
    Guest& watch(const std::string& name = {}) { return enter({.spectatorName = name}); }
    Proxy& newProxy();
    /// Cuts the proxy, and lets time pass on the lines until both ends have given that one up.
    void cut(Proxy& proxy);
    /// Lets seconds pass until the guest is back after an interruption, or has ended.
    void awaitReturn(const Guest& guest);

    /// By the first guest, who is the host. Waits until all have their feed.
    void start();
    void runTicks(int count);

    const Catalog& games;
    ManualClock clock;
    ManualClock clockApart;
    ManualClock& lineClock;
    net::Clock& usedClock;
    net::Clock& usedLineClock;
    std::optional<Reason> ending;
    std::vector<std::pair<std::string, Reason>> turnedAway;
    std::unique_ptr<net::Server> server;
    std::list<Proxy> proxies;
    std::list<Guest> guests;
};

/// Four starts, each with room to walk east and south.
Level roomyArena();
/// The first built-in level of a game, or the toy's.
Level levelFor(const Game& game);
/// A level of Squads, in which every spawn point makes a bomb of radius 7 every second or two.
Level withLargestBombs(Level level);

} // namespace gridfire::test
