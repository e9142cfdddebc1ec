#include "gamecore/store/formats/xblast/XBlastUse.h"

namespace gridfire::xblast {
namespace {

bool isAnyOf(const QString& word, QStringView words) {
    return words.split(u' ').contains(word);
}

bool isEverOpen(const XBlastLevel& level, Cell cell) {
    return !QByteArrayView("BRvV").contains(level.cells[cell]) || level.floors.has(cell);
}

/// Marks the cells that players can come to on foot, once the boxes are gone.
Grid<char> walkedCells(const XBlastLevel& level) {
    Grid<char> isWalked(mapSize, 0);
    std::vector<Cell> open = level.starts;
    while (!open.empty()) {
        const Cell cell = open.back();
        open.pop_back();
        if (std::exchange(isWalked[cell], 1) != 0) {
            continue;
        }
        for (const Direction direction : allDirections) {
            if (const Cell next = cell.next(direction); mapSize.contains(next) && isEverOpen(level, next)) {
                open.push_back(next);
            }
        }
    }
    return isWalked;
}

/// Whether players or items may get to where no walk leads.
bool passesWalls(const XBlastLevel& level, bool hasExtra) {
    const auto breaksWalls = [](const QString& bomb) { return isAnyOf(bomb, u"destruction renovation"); };
    const auto leaps = [](const QString& power) {
        return isAnyOf(power, u"teleport ghost phantom frogger morph swapposition");
    };
    return std::ranges::any_of(level.kit, leaps) || level.virus == "teleport" || (hasExtra && leaps(level.extra)) ||
           breaksWalls(level.defaultBomb) || breaksWalls(level.specialBomb) || breaksWalls(level.hiddenBomb);
}

} // namespace

Use::Use(const XBlastLevel& level) {
    Grid<char> isReached = walkedCells(level);
    const auto reaches = [&](char symbol) {
        return std::ranges::any_of(level.cells.cells(),
                                   [&](Cell cell) { return level.cells[cell] == symbol && isReached[cell] != 0; });
    };
    const auto finds = [&](char symbol, int share) { return reaches(symbol) || (share > 0 && reaches('X')); };
    const auto has = [&](char symbol) { return std::ranges::count(level.cells.values(), symbol) > 0; };
    hasViruses = finds('s', level.shares.virus);
    // One of the viruses teleports, and an extra that returns after a blast does so anywhere.
    if (hasViruses || isAnyOf(level.extraDistribution, u"get double") ||
        passesWalls(level, finds('q', level.shares.extra))) {
        isReached = Grid<char>(mapSize, 1);
    }
    hasExtra = !level.extra.isEmpty() && finds('q', level.shares.extra);
    hasViruses = finds('s', level.shares.virus);
    hasOwnBombs = level.bombs != 0 || finds('b', level.shares.bomb);
    hasSpecialBombs = hasOwnBombs && level.key == "specialBomb" &&
                      (level.specialBombs > 0 || (hasExtra && level.extra == "specialBomb"));
    hasLiveBombs = has('e') || (level.shares.liveBomb > 0 && has('X'));
    hasAnyBombs = hasOwnBombs || hasLiveBombs || level.nastyGentleness > 0;

    const auto slides = [&](const QString& power) {
        return isAnyOf(power, u"kick mayhem evilgrail") ||
               (isAnyOf(power, u"air airpump bfarter jump morph snipe sucker") && keyNeededBy(power) == level.key) ||
               (power == "multiple" && level.key == "air");
    };
    hasSlidingBombs =
        hasAnyBombs && (std::ranges::any_of(level.kit, slides) || (hasExtra && slides(level.extra)) ||
                        !level.direction.isEmpty() || !level.haunt.isEmpty() || level.nastyGentleness > 0);
    wraps = std::ranges::any_of(level.cells.cells(), [&](Cell cell) {
        const auto joins = [&](Cell other) {
            return isEverOpen(level, cell) && isEverOpen(level, other) &&
                   (isReached[cell] != 0 || isReached[other] != 0);
        };
        return (cell.x == 0 && joins({mapSize.width - 1, cell.y})) ||
               (cell.y == 0 && joins({cell.x, mapSize.height - 1}));
    });
}

QString keyNeededBy(const QString& power) {
    if (power == "airpump") {
        return "air";
    }
    // A remote control holds the fuse, and a choice of bombs changes the bomb, even without their keys.
    return isAnyOf(power, u"air bfarter cloak electrify farter frogger jump morph snipe specialBomb stop sucker "
                          u"teleport through")
               ? power
               : QString();
}

} // namespace gridfire::xblast
