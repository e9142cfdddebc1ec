#include "gamecore/games/AllGames.h"

#include "gamecore/games/arena/ArenaGame.h"
#include "gamecore/games/expedition/ExpeditionGame.h"
#include "gamecore/games/lasers/LasersGame.h"
#include "gamecore/games/squads/SquadsGame.h"
#include "gamecore/games/tanks/TanksGame.h"

namespace gridfire {

const Catalog& allGames() {
    static const arena::ArenaGame arena;
    static const lasers::LasersGame lasers;
    static const squads::SquadsGame squads;
    static const tanks::TanksGame tanks;
    static const expedition::ExpeditionGame expedition;
    static const Catalog catalog({&arena, &lasers, &squads, &tanks, &expedition});
    return catalog;
}

} // namespace gridfire
