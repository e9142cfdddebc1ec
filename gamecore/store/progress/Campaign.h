#pragma once

#include "gamecore/store/progress/Playlist.h"

namespace gridfire {

/// A pack as its map shows it to one player: its worlds, and which of its levels are open. A stop has the index of its
/// level in the playlist.
class Campaign {
public:
    struct Stop {
        int world = 0;
        bool isOptional = false;
        /// The required stop that opens this one.
        std::optional<int> after;
        int minPlayers = 1;
        int maxStars = 1;
        LevelStanding standing;
        bool isOpen = false;

        bool isCleared() const { return standing.stars.isCleared; }
        bool isPassed() const { return isCleared() || standing.isSkipped; }
    };

    /// Its texts are in the user's language.
    struct World {
        QString name;
        QString story;
        /// What the player's progress knows the story by.
        std::string storyKey;
        int begin = 0;
        int end = 0;
    };

    struct Tally {
        int levels = 0;
        int cleared = 0;
        int stars = 0;
        int maxStars = 0;
        /// The sum of the best times.
        long long ticks = 0;
    };

    Campaign(const Playlist& playlist, const PackProgress& progress);

    const std::vector<Stop>& stops() const { return m_stops; }
    const Stop& stop(int index) const { return m_stops[index]; }
    /// There is at least one, and each has a stop.
    const std::vector<World>& worlds() const { return m_worlds; }

    Tally tally() const { return tallyOf(0, static_cast<int>(m_stops.size())); }
    Tally tallyOf(int begin, int end) const;

    std::optional<int> nextRequired(int stop) const;
    /// Returns the stop to go on with: the first required one that is left, or else an optional one, or else the last.
    int frontier() const;
    /// Whether no required level is left.
    bool isFinished() const;
    /// What the player's progress knows the ending by. A campaign that has grown has a new one.
    std::string endingKey() const { return "ending\n" + std::to_string(m_stops.size()); }

private:
    std::vector<Stop> m_stops;
    std::vector<World> m_worlds;
};

} // namespace gridfire
