#include "gamecore/match/LevelDraw.h"

namespace gridfire {

void drawLevels(const Game& game, MatchSetup& setup) {
    std::vector<Level>& levels = setup.levels;
    const auto isOfGame = [&](const Level& level) { return level.game == game.info().id; };
    if (std::ssize(levels) <= maxLevelsDrawn || setup.playthrough ||
        propertyOr(setup.rules.options, MatchFormat::shuffleKey, 0) == 0 || !std::ranges::all_of(levels, isOfGame) ||
        !checkRules(game.info(), setup.rules, setup.levelCount()) || setup.terms(game.info()).lastRound) {
        return;
    }
    Random(setup.seed).shuffle(std::span(levels));
    const auto roomiest = std::ranges::max_element(levels, {}, [&](const Level& level) { return game.seatsOn(level); });
    std::iter_swap(levels.begin(), roomiest);
    levels.resize(maxLevelsDrawn);
}

} // namespace gridfire
