#pragma once

#include "gamecore/match/Feed.h"

namespace gridfire {

/// An award as one seat has it.
struct Award {
    /// One of the game's part::Awards, which the game owns.
    const Keyword* kind = nullptr;
    int count = 0;
    /// The seat has the second highest count, and would have gone without any award.
    bool isRunnerUp = false;

    /// Returns a name such as "Magpie".
    Phrase title() const;
    /// Returns what it is for, as in "Most items taken: 12".
    Phrase reason() const;
    bool operator==(const Award&) const = default;
};

/// Gives each award to all who share the highest count, if that is above 0 and somebody has less. Nobody gets more
/// than two, and those who then have none get one in which they came second.
PerSeat<std::vector<Award>> giveAwards(const std::vector<Keyword>& kinds, SeatSet seats,
                                       const PerSeat<std::vector<Stat>>& tallies);

/// What each seat has done in a whole match.
struct BattleSummary {
    static constexpr std::size_t maxAwardsEach = 2;

    struct Row {
        Seat seat{};
        Phrase name;
        /// This is as in HudModel::Card.
        std::string portrait;
        int team = 0;
        int wins = 0;
        int knockOuts = 0;
        bool isChampion = false;
        std::vector<Award> awards;
    };

    /// Returns nothing unless a match of rivals is over, in a game with awards.
    static std::optional<BattleSummary> of(const Feed& feed);

    /// The most wins come first. Teammates stand together, by their knock-outs.
    std::vector<Row> rows;
};

} // namespace gridfire
