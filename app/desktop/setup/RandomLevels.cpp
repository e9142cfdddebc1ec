#include "app/desktop/setup/RandomLevels.h"

#include "gamecore/match/MatchSetup.h"

namespace gridfire {

bool offersRandomLevels(const Game& game, const Level& level) {
    return termsOn(game, level).hasRivals;
}

std::vector<Level> battleLevels(Library library, const Game& game) {
    library.refresh();
    std::vector<Level> levels;
    for (const LibraryEntry& entry : library.entries()) {
        if (entry.game != game.info().id || entry.isMission || entry.seats < 2 ||
            !(entry.isStock() || entry.isLoose())) {
            continue;
        }
        if (Result<LoadedLevel> loaded = library.load(entry); loaded && checkFinished(game, loaded->level)) {
            levels.push_back(std::move(loaded->level));
        }
    }
    return levels;
}

std::vector<Level> levelsThatFit(std::vector<Level> levels, const Game& game, SeatSet seats) {
    const auto misfits = std::ranges::stable_partition(
        levels, [&](const Level& level) { return checkSeats(game, level, seats) && game.checkWinnable(level, seats); });
    levels.erase(misfits.begin() == levels.begin() ? levels.end() : misfits.begin(), levels.end());
    return levels;
}

} // namespace gridfire
