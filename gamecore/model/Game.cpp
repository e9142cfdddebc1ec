#include "gamecore/model/Game.h"

namespace gridfire {

Level blankLevel(const Game& game, std::string name, Size size) {
    const Schema& schema = game.info().schema;
    Level level{.game = game.info().id,
                .name = std::move(name),
                .theme = schema.themes.front().id,
                .terrain = Grid<char>(size, schema.floor)};
    for (const Cell cell : cellsOf(size)) {
        if (size.hasOnEdge(cell)) {
            level.terrain[cell] = schema.border;
        }
    }
    return level;
}

} // namespace gridfire
