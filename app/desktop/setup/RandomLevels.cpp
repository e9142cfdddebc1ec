#include "app/desktop/setup/RandomLevels.h"

#include "gamecore/match/MatchSetup.h"

#include <QRandomGenerator>

#include <algorithm>
#include <iterator>

namespace gridfire {

bool offersRandomLevels(const Game& game, const Level& level) {
    return termsOn(game, level).hasRivals;
}

std::vector<Level> battleLevels(Library library, const Game& game) {
    library.refresh();
    std::vector<const LibraryEntry*> drawn;
    std::vector<const LibraryEntry*> inPacks;
    for (const LibraryEntry& entry : library.entries()) {
        if (entry.game == game.info().id && !entry.isMission && !entry.isOfCampaign && entry.seats >= 2) {
            (entry.isStock() || entry.isLoose() ? drawn : inPacks).push_back(&entry);
        }
    }
    std::ranges::sample(inPacks, std::back_inserter(drawn), maxLevelsFromPacks, *QRandomGenerator::global());
    std::vector<Level> levels;
    for (const LibraryEntry* entry : drawn) {
        if (Result<LoadedLevel> loaded = library.load(*entry); loaded && checkFinished(game, loaded->level)) {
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
