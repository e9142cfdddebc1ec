#include "gamecore/games/AllGames.h"

#include "gamecore/games/arena/ArenaGame.h"
#include "gamecore/games/expedition/ExpeditionGame.h"
#include "gamecore/games/lasers/LasersGame.h"
#include "gamecore/games/squads/SquadsGame.h"
#include "gamecore/games/tanks/TanksGame.h"

namespace gridfire {

const Catalog& allGames() {
    static const Catalog catalog(
        {&arena::game(), &lasers::game(), &squads::game(), &tanks::game(), &expedition::game()});
    return catalog;
}

} // namespace gridfire
