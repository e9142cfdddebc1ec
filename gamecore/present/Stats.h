#pragma once

#include "gamecore/model/Game.h"

namespace gridfire {

/// A stat of a scene, together with what its game says about it.
struct ShownStat {
    /// The game owns it.
    const StatSpec* spec = nullptr;
    int value = 0;
    /// The value at which a gauge is full.
    int max = 0;

    bool is(StatSpec::Style style) const { return spec->style == style; }
    /// Whether it is a gauge that is of use only once it is full, and is so now.
    bool isCharged() const { return spec->isCharge && value >= max; }
    /// A list leaves out some stats while they are 0.
    bool isListed() const;
    /// For the style Item, returns what is carried, or null.
    const Keyword* item() const;
    /// Returns the value as it is written: "3", "1:05", "40/100" or an item's name. A badge has no text.
    Phrase text() const;
    /// Returns the text after the label, as in "Floor: 2".
    Phrase labelledText() const;

    bool operator==(const ShownStat&) const = default;
};

/// Leaves out the stats that are not for showing, and those that the game does not know.
std::vector<ShownStat> shownStats(const std::vector<Stat>& stats, const GameInfo& game);
/// Returns the stat in the style Score, if there is one.
std::optional<int> pointsOf(const std::vector<Stat>& stats, const GameInfo& game);
/// Returns what the players are told of what has changed from one scene to the next: stats of the round that
/// have risen, the setting that they have brought, and an exit that has opened.
std::vector<Phrase> newsBetween(const Scene& before, const Scene& after, const GameInfo& game);

/// Writes seconds as in "1:05".
Phrase clockText(int seconds);
/// Returns "1 move" or "3 moves".
Phrase movesText(int moves);

} // namespace gridfire
