#pragma once

#include "gamecore/match/LocalFeed.h"
#include "gamecore/net/wire/Messages.h"

#include <map>

namespace gridfire::net {

/// A match on a server, with the input that is waiting for it. It knows seats, and no connections and no time.
class HostedMatch {
public:
    explicit HostedMatch(Match match);

    Match& match() { return m_feed.match(); }
    const Match& match() const { return m_feed.match(); }
    const MatchSetup& setup() const { return m_feed.setup(); }
    const MatchStatus& status() const { return m_feed.status(); }
    bool isTurnBased() const { return m_feed.game().info().isTurnBased(); }
    Replay replay() const { return m_feed.replay(); }

    /// Returns how many ticks have been played, in all rounds and countdowns.
    int serverTick() const { return m_serverTick; }

    void control(const SeatInput& input);
    std::optional<Receipt> receiptOf(Seat seat) const { return m_inputs[seat].receipt(); }
    /// A choice is ignored unless the current scene offers it to that seat.
    void choose(const Choose& choose);
    /// Their characters stand still, even in a game where a direction lasts.
    void letGo(SeatSet seats);
    /// Names all the seats whose line is silent. Their keys are let go, and count again once they are heard again.
    void setSilent(SeatSet seats);
    /// What was pressed during a pause is forgotten, except where a direction lasts: there the last steering counts.
    void setPaused(bool isPaused);
    bool isPaused() const { return m_isPaused; }
    /// Whether the last tick was the first after a pause.
    bool hasJustResumed() const { return m_pausedAt == m_serverTick - 1; }
    /// Returns those of them that had not resigned yet, if a round is on.
    SeatSet resign(SeatSet seats);
    /// They are out of this round and all later ones.
    void leave(SeatSet seats);
    /// Those who have resigned this round, or left.
    SeatSet quitters() const { return m_quit; }
    /// Bots play these people's seats, in a real-time game that has any. To the match, and so to its saves and its
    /// replay, their moves are the people's.
    void setStandIns(SeatSet seats);

    /// Whether time does anything: not after a round, nor while a turn-based game waits for a person.
    bool needsTicks() const;
    /// Whether a turn-based game has something to step for at once.
    bool hasDecision() const;
    /// Returns whether there is a new scene.
    bool tick();
    /// The ways to leave a round.
    enum class Onward : std::uint8_t { Next, Retry, Skip };
    void leaveRound(Onward onward);
    /// The seat may be one that somebody else has left.
    void admit(Seat seat, std::string name) {
        m_gone = m_gone.without({seat});
        m_feed.admit(seat, std::move(name));
    }

private:
    void listChoices();
    std::optional<Input> inputOfStandIn(Seat seat);

    LocalFeed m_feed;
    PerSeat<InputQueue> m_inputs;
    int m_serverTick = 0;
    bool m_isPaused = false;
    std::optional<int> m_pausedAt;
    SeatSet m_standInSeats;
    /// Each is made when it is first needed, and lasts for the round at most.
    std::map<Seat, std::unique_ptr<Bot>> m_standIns;
    SeatSet m_gone;
    /// The seats that have quit this round, and those of them that the game has yet to hear of.
    SeatSet m_quit;
    SeatSet m_quitting;
    std::vector<Choice> m_offered;
    int m_tick = 0;
    std::optional<Choose> m_chosen;
};

/// Returns the same state under a set-up that differs at most in its names.
Match copyOf(Match& match, MatchSetup setup);

} // namespace gridfire::net
