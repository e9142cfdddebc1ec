#include "gamecore/model/Game.h"

namespace gridfire {

Level blankLevel(const Game& game, std::string name, Size size) {
    const Schema& schema = game.info().schema;
    Level level{.game = game.info().id,
                .name = std::move(name),
                .theme = schema.themes.front().id,
                .terrain = Grid<char>(size, schema.floor)};
    for (const Cell cell : cellsOf(size)) {
        level.terrain[cell] = schema.board.valueOr(cell, size.hasOnEdge(cell) ? schema.border : schema.floor);
    }
    return level;
}

} // namespace gridfire
