#include "gamecore/games/arena/ArenaGame.h"
#include "gamecore/games/arena/rules/Plan.h"
#include "gamecore/games/arena/solver/Solver.h"

namespace gridfire::arena {
namespace {

std::string clockText(int ticks) {
    constexpr int secondsPerMinute = 60;
    const int seconds = ticks / ticksPerSecond % secondsPerMinute;
    return std::to_string(ticks / ticksPerSecond / secondsPerMinute) + (seconds < 10 ? ":0" : ":") +
           std::to_string(seconds);
}

Phrase goalSentence(const Terms& terms, bool hasExit) {
    switch (terms.goal) {
    case Goal::Monsters:
        return hasExit ? phrase("Arena", "Defeat every monster, then reach the exit.")
                       : phrase("Arena", "Defeat every monster.");
    case Goal::Gems:
        return hasExit ? phrase("Arena", "Collect every gem, then reach the exit.")
                       : phrase("Arena", "Collect every gem.");
    case Goal::Survive:
        return (hasExit ? phrase("Arena", "Survive for %1, then reach the exit.") : phrase("Arena", "Survive for %1."))
            .arg(clockText(terms.timeLimitTicks));
    default:
        return phrase("Arena", "Reach the exit.");
    }
}

std::vector<Phrase> limitsOf(const Terms& terms) {
    std::vector<Phrase> limits;
    if (terms.timeLimitTicks > 0 && terms.goal != Goal::Survive) {
        limits.push_back(phrase("Arena", "Time limit: %1").arg(clockText(terms.timeLimitTicks)));
    }
    if (terms.bombLimit > 0) {
        limits.push_back(phrase("Arena", "Bombs in all: %1").arg(terms.bombLimit));
    }
    if (terms.lives > 1) {
        limits.push_back(phrase("Arena", "Lives: %1").arg(terms.lives));
    }
    return limits;
}

class ArenaMissions final : public Missions {
public:
    std::optional<Mission> missionOf(const Level& level) const override {
        const Terms terms = Terms::of(level);
        if (!terms.isMission()) {
            return std::nullopt;
        }
        const auto has = [&](const char* kind) {
            return std::ranges::count(level.objects, kind, &LevelObject::kind) > 0;
        };
        const auto dropsGem = [](const OwnSpecies& species) {
            return propertyOr<std::string>(species.properties, word::drops, {}) == word::gem;
        };
        return Mission{.goal = goalSentence(terms, has(word::exit)),
                       .limits = limitsOf(terms),
                       .party = {propertyOr(level.options, word::minPlayers, 1), maxParty},
                       .seed = seedProperty(level.options, word::seed),
                       .parSeconds = terms.parTicks / ticksPerSecond,
                       .hasGems = has(word::gem) || std::ranges::any_of(level.species, dropsGem)};
    }

    Solution solve(const Level& level, const SolveRequest& request) const override {
        return solver::solve(level, request);
    }
    std::optional<Phrase> describeShortcut(const Level& level, const Clear& author, const Clear& other) const override {
        return solver::describeShortcut(level, author, other);
    }
};

} // namespace

const Missions& arenaMissions() {
    static const ArenaMissions instance;
    return instance;
}

} // namespace gridfire::arena
