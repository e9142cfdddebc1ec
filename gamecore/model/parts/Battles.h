#pragma once

#include "gamecore/model/Scene.h"
#include "gamecore/model/Schema.h"

namespace gridfire {

/// How one player fell.
struct KnockOut {
    Seat victim{};
    /// Who gets the credit. It is never the victim, but it may be a teammate.
    std::optional<Seat> by;
    /// One of GameInfo::fates.
    std::string fate;
    int tick = 0;

    bool operator==(const KnockOut&) const = default;
};

/// What one seat has done in a round.
struct Tally {
    /// The id of the count that a summary shows for every seat.
    static constexpr const char* knockOuts = "knockOuts";

    Seat seat{};
    /// Each has the id of one of the game's awards. A count of 0 is left out.
    std::vector<Stat> counts;

    bool operator==(const Tally&) const = default;
};

namespace part {

/// The part of a game in which a match can put its seats into any teams: see RoundSetup::teams.
struct FreeTeams {};

/// The part of a game whose matches end with awards. Each goes to whoever has the highest count with its id. The label
/// is the award's name, and the hint says what it is for. The more telling ones come first.
struct Awards {
    std::vector<Keyword> all;
};

/// The part of a scene that says who got whom. It has each seat's last fall, the oldest first.
struct KnockOuts {
    std::vector<KnockOut> all;

    bool operator==(const KnockOuts&) const = default;
};

/// The part of a battle's last scene from which the match's summary is added up.
struct Tallies {
    std::vector<Tally> all;

    bool operator==(const Tallies&) const = default;
};

/// The part of a scene whose round goes to the team with the highest sum of one of the seats' stats.
struct Scoring {
    /// The id of that stat.
    std::string stat;
    /// The id of the game's format that plays in this way, whose label and hint say what the round is about.
    std::string mode;

    bool operator==(const Scoring&) const = default;
};

} // namespace part

} // namespace gridfire
