#include "gamecore/games/arena/design/WalkFinder.h"

#include "gamecore/base/PathFinder.h"
#include "gamecore/games/arena/rules/Surface.h"

namespace gridfire::arena {

Phrase WalkFinder::label() const {
    return phrase("Arena", "A player's walk");
}

std::optional<Route> WalkFinder::route(const Level& level, Cell from, Cell to) const {
    const auto tollOf = [&](Cell cell) {
        return isPassable(level.terrain.valueOr(cell, symbol::wall)) ? 0 : PathFinder::closed;
    };
    PathFinder finder(level.terrain.size(), PathFinder::Steps::Straight);
    if (tollOf(from) != 0 || tollOf(to) != 0 || !finder.search(from, std::array{to}, tollOf)) {
        return std::nullopt;
    }
    return Route{{finder.path().begin(), finder.path().end()}, finder.cost()};
}

} // namespace gridfire::arena
