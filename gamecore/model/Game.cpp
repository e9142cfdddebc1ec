#include "gamecore/model/Game.h"

namespace gridfire {

namespace {

template <typename T>
const T* findById(const std::vector<T>& all, std::string_view id) {
    const auto found = std::ranges::find(all, id, &T::id);
    return found == all.end() ? nullptr : &*found;
}

} // namespace

int StatSpec::maxAmong(const std::vector<Stat>& among) const {
    const Stat* limit = findById(among, maxFrom);
    return limit != nullptr ? limit->value : max;
}

const Keyword* GameInfo::findFate(std::string_view fateId) const {
    return findById(fates, fateId);
}

const StatSpec* GameInfo::findStat(std::string_view statId) const {
    return findById(stats, statId);
}

const Mode* GameInfo::findMode(std::string_view modeId) const {
    return findById(modes, modeId);
}

const Keyword* GameInfo::findSaying(std::string_view sayingId) const {
    return findById(sayings, sayingId);
}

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
