#pragma once

#include "gamecore/games/expedition/rules/Rules.h"
#include "gamecore/games/expedition/rules/quests/Kinds.h"

namespace gridfire::expedition {

/// Places in a floor's plan.
using Chambers = EnumSet<std::uint8_t>;

/// A challenge or a quest that the party has taken on.
struct Task {
    /// Stored by number: append only.
    enum class Stage : std::uint8_t { None, Running, Won, Lost };

    Stage stage = Stage::None;
    /// Without this, it is the challenge.
    std::optional<Quest> quest;
    Challenge challenge{};
    /// The id of the gong or the giver, and where that stood.
    int giver = 0;
    int chamber = 0;
    Point place;
    /// Who took it on.
    Seat hero{};
    /// When it began, got further or ended.
    int changedAt = longAgo;
    std::optional<int> until;
    /// How far it has come, or how many of the hits that it allows have been taken.
    int done = 0;
    int total = 0;

    // Each script has its own use for these.
    int step = 0;
    int nextAt = 0;
    /// The id of the creature that it is about, and the health which that had when it was last seen.
    int subject = 0;
    int health = 0;
    /// Where the party has to go.
    Chambers targets;

    bool isRunning() const { return stage == Stage::Running; }
    bool runs(Quest which) const { return isRunning() && quest == which; }
    bool runs(Challenge which) const { return isRunning() && !quest && challenge == which; }
    const char* id() const { return quest ? kindOf(*quest).id : kindOf(challenge).id; }
};

} // namespace gridfire::expedition
