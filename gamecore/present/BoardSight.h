#pragma once

#include "gamecore/match/Feed.h"

namespace gridfire {

/// Returns the scene as it is seen from the other side of the board. Choices keep their ids and their texts, so whoever
/// picks one from it need not know that it is turned.
Scene turnedRound(Scene scene);

/// How somebody looks at a board game: from which side, and at which position. For any other game it changes nothing.
class BoardSight {
public:
    /// The feed must outlive it.
    explicit BoardSight(const Feed& feed) : m_feed(feed) { reset(); }

    /// Call this after the feed has brought a new scene. A look back lasts, unless that scene ends the round.
    void follow();
    /// Call this after the feed has jumped.
    void reset() { lookAt(movesMade()); }

    /// A position that is looked back at has no choices.
    const Scene& scene() const { return m_scene ? *m_scene : m_feed.scene(); }
    /// It rises whenever the scene changes.
    int revision() const { return m_revision; }

    /// Until this is called, the board faces whoever plays here alone.
    void turn();
    bool isTurned() const;

    int movesMade() const { return static_cast<int>(turnsOf(m_feed.scene()).moves.size()); }
    int movesShown() const { return m_earlier.value_or(movesMade()); }
    bool isLookingBack() const { return m_earlier.has_value(); }
    /// Shows the position after so many moves. With all of them, or more, that is the game as it goes on.
    void lookAt(int moves);
    /// Says which position is looked back at.
    Phrase caption() const;

private:
    const Feed& m_feed;
    /// It is empty while the feed's own scene will do.
    std::optional<Scene> m_scene;
    std::optional<int> m_earlier;
    bool m_isTurnedByHand = false;
    int m_revision = 0;
};

/// One side's clock in a board game.
struct SideClock {
    int team = 0;
    int seconds = 0;
    bool isRunning = false;

    bool isUrgent() const { return seconds <= 20; }
    bool operator==(const SideClock&) const = default;
};

/// Returns none if the game is played without them.
std::vector<SideClock> clocksOf(const Feed& feed);

} // namespace gridfire
