#include "app/cli/Commands.h"
#include "gamecore/games/lasers/rules/Notation.h"
#include "gamecore/match/Match.h"
#include "gamecore/store/text/Translate.h"

namespace gridfire::cli {

ExitStatus perft(const Call& call) {
    // Any deeper, and the number might not fit.
    constexpr int maxDepth = 9;
    if (!call.line.parse(call.arguments)) {
        return Done;
    }
    const QStringList operands = call.line.operands(2, 2);
    bool isNumber = false;
    const int depth = operands[1].toInt(&isNumber);
    if (!isNumber || depth < 0 || depth > maxDepth) {
        throw UsageError(phrase("Cli", "DEPTH is a number from 0 to %1, not \"%2\"").arg(maxDepth).arg(operands[1]));
    }
    const Result<Level> level = openLevel(operands[0], call.library);
    if (!level) {
        return fail(level.error());
    }
    const Game& game = call.library.catalog().gameOf(*level);
    if (level->game != lasers::word::game) {
        return fail(inFile(operands[0],
                           phrase("Cli", "perft is for Lasers, and this is a level of %1").arg(game.info().title)));
    }
    if (const Result<> playable = naming(operands[0], checkPlayable(game, *level, firstSeats(2))); !playable) {
        return fail(playable.error());
    }
    printRaw(std::to_string(lasers::perft(lasers::positionOf(*level), depth)) + '\n');
    return Done;
}

} // namespace gridfire::cli
