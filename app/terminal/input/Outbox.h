#pragma once

#include "gamecore/model/Input.h"

#include <deque>
#include <string>
#include <variant>

namespace gridfire::terminal {

struct Said {
    std::string text;

    bool operator==(const Said&) const = default;
};

struct Readiness {
    bool isReady = false;

    bool operator==(const Readiness&) const = default;
};

/// Asks for another try at a mission.
struct Retry {
    bool operator==(const Retry&) const = default;
};

struct TeamChange {
    int team = 1;
    bool operator==(const TeamChange&) const = default;
};

struct HeroChange {
    std::string id;

    bool operator==(const HeroChange&) const = default;
};

using Request = std::variant<Input, Said, Readiness, Retry, TeamChange, HeroChange>;

/// What is to go to the server. It lets out one request a tick, so that no burst of keys counts as a flood, and it
/// keeps few waiting, so that none makes the player lag.
class Outbox {
public:
    static constexpr std::size_t maxWaiting = 4;

    void add(Request request);
    /// Returns nothing if none is waiting, or if this tick has had its request.
    std::optional<Request> take(int now);
    bool isEmpty() const { return m_waiting.empty(); }

private:
    std::deque<Request> m_waiting;
    std::optional<int> m_lastTaken;
};

} // namespace gridfire::terminal
