#include "gamecore/games/arena/ArenaGame.h"
#include "gamecore/games/arena/rules/Plan.h"
#include "gamecore/games/arena/solver/Solver.h"
#include "gamecore/goals/Terms.h"

namespace gridfire::arena {
namespace {

class ArenaMissions final : public Missions {
public:
    std::optional<Mission> missionOf(const Level& level) const override {
        std::vector<Phrase> limits;
        if (const int bombLimit = Terms::of(level).bombLimit; bombLimit > 0) {
            limits.push_back(phrase("Arena", "Bombs in all: %1").arg(bombLimit));
        }
        const auto dropsGem = [](const OwnSpecies& species) {
            return propertyOr<std::string>(species.properties, word::drops, {}) == word::gem;
        };
        std::optional<Mission> mission = goals::missionOn(level, 1, limits);
        if (mission && std::ranges::any_of(level.species, dropsGem)) {
            mission->hasGems = true;
        }
        return mission;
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
