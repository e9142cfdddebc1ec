#include "gamecore/games/AllGames.h"

#include "gamecore/games/arena/ArenaGame.h"
#include "gamecore/games/lasers/LasersGame.h"
#include "gamecore/games/squads/SquadsGame.h"

namespace gridfire {

const Catalog& allGames() {
    static const arena::ArenaGame arena;
    static const lasers::LasersGame lasers;
    static const squads::SquadsGame squads;
    static const Catalog catalog({&arena, &lasers, &squads});
    return catalog;
}

} // namespace gridfire
