#include "gamecore/match/PackRules.h"

#include "gamecore/match/format/Versus.h"

namespace gridfire {

MatchRules throughAllLevels(const GameInfo& game, MatchRules rules, int levelCount) {
    if (termsOf(game, rules, levelCount).changesRounds && !rules.options.contains(FirstTo::winsKey)) {
        rules.options.try_emplace(BattleMode::eachOnceKey, 1);
    }
    return rules;
}

} // namespace gridfire
