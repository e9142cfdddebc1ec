#pragma once

#include "gamecore/match/MatchRules.h"

namespace gridfire {

/// A pack is played as a row of matches. This says where a match stands in that row, and holds what passes from each
/// match to the next. It is saved with the match, so that the pack goes on from a save too.
struct Playthrough {
    static constexpr int maxKeyBytes = 200;

    /// Finds the pack, and the player's progress in it (store/progress/PackProgress.h).
    std::string packKey;
    /// A campaign goes on only after a win.
    bool isCampaign = false;
    /// These three count the pack's levels that can be played. The first is an index.
    int firstLevel = 0;
    int levelsInMatch = 0;
    int levelsInPack = 0;

    /// Who has sat down to play the pack. A match may have more bots than these, or fewer.
    SeatSet seats;
    PerSeat<std::optional<Skill>> bots;
    /// What was asked for in place of the defaults. Each match takes what applies to its game.
    MatchRules rules;

    /// These two are summed over the earlier matches. Wins count only where seats were rivals.
    PerSeat<int> wins;
    PerSeat<int> roundsSatOut;
    /// Each match gets these as the members of its set-up that have the same names.
    PerSeat<int> teams;
    PerSeat<int> handicaps;
    PerSeat<std::string> characters;
    PerSeat<std::string> names;
    PerSeat<std::optional<Seat>> controls;

    void fields(Archive& archive);
    bool operator==(const Playthrough&) const = default;
};

} // namespace gridfire
