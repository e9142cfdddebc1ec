#pragma once

#include "tests/net/support/Party.h"

namespace gridfire::test {

/// A real server and real clients in simulated time, whose lines may be slow. The guests make frames as screens do.
class SlowParty : public Party {
public:
    /// A datagram waits for the end of the step in which it is due. More steps in a tick are more exact, and slower.
    explicit SlowParty(net::ServerOptions options, int stepsPerTick = 1)
        : Party(std::move(options), Timing::Simulated), m_stepsPerTick(stepsPerTick) {}

    Proxy& newLine(const Proxy::Conditions& conditions);
    /// The first who comes is the host.
    Guest& enterBy(const Proxy& line, net::JoinRequest request);
    /// Waits in the lobby until the lines are measured, and starts the match.
    void startOnceMeasured();

    /// Lets a tick pass, and has each guest show a frame. `atStep` is called before each step.
    void passTick(const std::function<void()>& atStep = {});
    void passTicks(int count);
    /// Lets ticks pass until this holds, and throws if it does not within a minute.
    void passUntil(const std::function<bool()>& holds);
    /// Has the host go on to the next round or match, if a result has been on show for a second.
    void playOn();

private:
    int m_stepsPerTick;
    int m_ticksOfResult = 0;
};

/// Returns options for an endless match on the game's first level, or for a run if the game has those.
net::ServerOptions optionsForPlayOf(const Game& game, Seed seed);

} // namespace gridfire::test
