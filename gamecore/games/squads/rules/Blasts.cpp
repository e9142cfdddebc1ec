#include "gamecore/games/squads/rules/Items.h"
#include "gamecore/games/squads/rules/Round.h"

namespace gridfire::squads {
namespace {

void explode(State& state, Cell cell, Seat owner) {
    const int radius = state.tiles[cell].charge.radius;
    state.blasts.push_back({cell, radius, state.tick, owner, {}, sightFrom(state.terrain, cell, radius)});
    state.happenings.push_back({Happening::Kind::Boom, cell});
    clearCell(state, cell);
}

void hit(State& state, Player& player, Seat owner) {
    if (player.shields > 0) {
        --player.shields;
        player.hurtAt = state.tick;
    } else if (owner == player.seat) {
        putOut(state, player, Fate::OwnBomb);
    } else {
        putOut(state, player, state.playerOf(owner).team == player.team ? Fate::TeamBomb : Fate::OtherBomb);
    }
}

void scorch(State& state, Blast& blast, Cell cell) {
    if (const Tile& tile = state.tiles[cell]; tile.hasBomb()) {
        explode(state, cell, tile.holds == Tile::Holds::LitBomb ? tile.owner : blast.owner);
    } else if (tile.holds == Tile::Holds::Mystery) {
        clearCell(state, cell);
    }
    if (Player* player = state.playerOn(cell); player != nullptr && !blast.hit.contains(player->seat)) {
        blast.hit.insert(player->seat);
        hit(state, *player, blast.owner);
    }
}

} // namespace

void ageBlasts(State& state) {
    std::erase_if(state.blasts, [&](const Blast& blast) { return state.tick >= blast.leaves(0); });
    for (const Blast& blast : state.blasts) {
        blast.forEachBurning(state.tick, [&](Cell cell, int /*ring*/) { state.burntAt[cell] = state.tick; });
    }
}

void burn(State& state) {
    // Backwards, since a bomb that explodes leaves the list.
    for (auto index = std::ssize(state.litCells) - 1; index >= 0; --index) {
        const Cell cell = state.litCells[index];
        if (state.tick >= state.tiles[cell].litAt + fuseTicks) {
            explode(state, cell, state.tiles[cell].owner);
        }
    }
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows, and may move, as it is walked
    for (std::size_t index = 0; index < state.blasts.size(); ++index) {
        Blast blast = state.blasts[index];
        blast.forEachBurning(state.tick, [&](Cell cell, int /*ring*/) { scorch(state, blast, cell); });
        state.blasts[index].hit = blast.hit;
    }
}

void putOut(State& state, Player& player, Fate fate) {
    player.fate = fate;
    state.happenings.push_back({Happening::Kind::Death, player.cell, player.team});
}

} // namespace gridfire::squads
