#pragma once

#include "gamecore/match/Feed.h"

/// What players are told of teams, of a mode's scores, and of who got whom.
namespace gridfire {

/// A team of the current round. It may be one seat alone.
struct Team {
    int number = 0;
    SeatSet seats;
    /// A seat that is alone in a team without a name of its own gives the team its name.
    Phrase name;

    bool operator==(const Team&) const = default;
};

/// Returns them in the order of their numbers.
std::vector<Team> teamsIn(const Feed& feed);

/// A fallen player who rides the rim has a character in the pose "ride", and keys that do something.
bool isRiding(const Scene& scene, const SeatState& seat);

/// How a round stands that goes to the highest score.
struct Scoreboard {
    struct Row {
        Team team;
        int score = 0;
        /// It is set if the team would win now. In a tie nobody leads.
        bool leads = false;

        bool operator==(const Row&) const = default;
    };

    /// Returns nothing unless the scene has a part::Scoring.
    static std::optional<Scoreboard> of(const Feed& feed);

    /// It is a pose of look::mode.
    std::string modeId;
    Phrase mode;
    Phrase goal;
    /// What is counted. The game owns it.
    const StatSpec* stat = nullptr;
    /// The highest score comes first.
    std::vector<Row> rows;
    std::optional<int> secondsLeft;

    /// Returns "Ann leads" or "Tied".
    Phrase standing() const;
    bool operator==(const Scoreboard&) const = default;
};

/// One line of the news of who got whom.
struct KnockOutLine {
    static constexpr int shownTicks = 5 * ticksPerSecond;
    static constexpr std::size_t maxShown = 4;

    /// Such as "Ann got Bob". If nobody gets the credit, it is the hint of the fate, in which %1 is the victim.
    Phrase text;
    Seat victim{};
    std::optional<Seat> by;
    int victimsTeam = 0;
    /// It is 0 if nobody gets the credit.
    int creditedTeam = 0;

    bool operator==(const KnockOutLine&) const = default;
};

/// Returns the falls of the last few seconds, the oldest first.
std::vector<KnockOutLine> recentKnockOuts(const Feed& feed);
/// Returns the line of the seat's last fall, however long ago that was.
std::optional<KnockOutLine> lastKnockOutOf(Seat victim, const Feed& feed);

} // namespace gridfire
