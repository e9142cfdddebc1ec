#include "gamecore/games/AllGames.h"

#include "gamecore/games/arena/ArenaGame.h"
#include "gamecore/games/lasers/LasersGame.h"

namespace gridfire {

const Catalog& allGames() {
    static const arena::ArenaGame arena;
    static const lasers::LasersGame lasers;
    static const Catalog catalog({&arena, &lasers});
    return catalog;
}

} // namespace gridfire
