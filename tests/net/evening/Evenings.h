#pragma once

#include "gamecore/net/PackHosting.h"
#include "tests/net/support/Party.h"
#include "tests/support/Campaigns.h"

#include <gmock/gmock.h>

namespace gridfire::test {

inline net::Programme programmeOf(const Level& level, int wins = 1) {
    return {.setup = {.levels = {level}, .rules = firstTo(wins), .seed = 1, .countdownTicks = 0}};
}

inline Level levelOfGame(const std::string& id) {
    return levelFor(*catalog().find(id));
}

/// A level whose file has about this many bytes, which cannot be compressed much.
inline Level bulkyLevel(const std::string& name, int bytes = 200'000) {
    Level level = roomyArena();
    level.name = name;
    Random random(bytes);
    while (std::ssize(level.description) < bytes) {
        level.description += std::to_string(random.next());
    }
    return level;
}

/// Returns who sits where, and who waits: "Ann Bob bot | Cy".
inline std::string seatingIn(const net::Lobby& lobby) {
    std::string text;
    for (const net::Player& player : lobby.players) {
        text += (text.empty() ? "" : " ") + (player.bot ? "bot" : player.name);
    }
    text += lobby.waiting.empty() ? "" : " |";
    for (const net::WaitingPerson& person : lobby.waiting) {
        text += ' ' + person.name;
    }
    return text;
}

/// Waits until every guest who is connected has heard all that there is.
inline void syncAll(Party& party) {
    for (int pass = 0; pass < 2; ++pass) {
        for (Guest& guest : party.guests) {
            if (guest.client.state() == net::Client::State::Joined) {
                guest.sync();
            }
        }
    }
}

inline void changeTo(Party& party, net::Programme programme) {
    must(party.server->setProgramme(std::move(programme)));
    syncAll(party);
}

inline Guest& joinOrWait(Party& party, const std::string& name) {
    return party.enter({.people = {{name}}, .mayWait = true});
}

inline void mendLine(Party& party, Proxy& proxy, const Guest& guest) {
    proxy.mend();
    party.awaitReturn(guest);
    ASSERT_EQ(guest.client.state(), net::Client::State::Joined);
}

/// Returns how much the server has sent through the proxy since the last call.
inline std::size_t bytesFromServer(Proxy& proxy) {
    std::size_t bytes = 0;
    for (const Proxy::Datagram& datagram : proxy.takeCapture()) {
        bytes += datagram.isFromServer ? datagram.bytes.size() : 0;
    }
    return bytes;
}

/// Lets time pass on the lines until this holds, since much data does not get through while they stand still.
inline void runLinesUntil(Party& party, const std::function<bool()>& holds) {
    waitUntil([&] {
        party.lineClock.run(std::chrono::milliseconds(5), std::chrono::milliseconds(5));
        return holds();
    });
}

/// This guest resigns, and time passes until the match of one round is over.
inline void loseMatch(Party& party, Guest& loser) {
    loser.client.resign();
    loser.sync();
    for (int second = 0; second < 10 && loser.feed->status().phase != Phase::MatchOver; ++second) {
        party.runTicks(ticksPerSecond);
        loser.look();
    }
    ASSERT_EQ(loser.feed->status().phase, Phase::MatchOver);
}

} // namespace gridfire::test
