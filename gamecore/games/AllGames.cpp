#include "gamecore/games/AllGames.h"

#include "gamecore/games/arena/ArenaGame.h"

namespace gridfire {

const Catalog& allGames() {
    static const arena::ArenaGame arena;
    static const Catalog catalog({&arena});
    return catalog;
}

} // namespace gridfire
