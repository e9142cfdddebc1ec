#pragma once

#include "gamecore/base/Phrase.h"
#include "gamecore/model/Simulation.h"

#include <memory>

namespace gridfire {

/// Stored by number: append only.
enum class Skill : std::uint8_t { Easy, Normal, Hard };

inline constexpr std::array allSkills{Skill::Easy, Skill::Normal, Skill::Hard};

/// As the command line writes it.
constexpr std::string_view nameOf(Skill skill) {
    constexpr std::array names{"easy", "normal", "hard"};
    return names[static_cast<std::size_t>(skill)];
}

inline Phrase labelOf(Skill skill) {
    const std::array labels{phrase("Match", "Easy"), phrase("Match", "Normal"), phrase("Match", "Hard")};
    return labels[static_cast<std::size_t>(skill)];
}

/// Plays one seat for one round, from what a player in that seat could know. It is as deterministic as the rules.
/// In a turn-based game it remembers nothing from move to move, since each may be given to a new one (BotThread.h).
class Bot : public Archivable {
public:
    /// Asked once before each step.
    virtual Input decide() = 0;

    /// From any thread: from now on, it decides at once with what it has found so far.
    virtual void hurry() {}
};

/// The optional part of a game that makes its bots.
class BotMaker {
public:
    virtual ~BotMaker() = default;

    /// `round` was started by the same game, and outlives the bot's last decision.
    virtual std::unique_ptr<Bot> makeBot(const Simulation& round, Seat seat, Skill skill, Seed seed) const = 0;
};

} // namespace gridfire
