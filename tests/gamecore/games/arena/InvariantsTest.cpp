#include "gamecore/games/arena/rules/Deal.h"
#include "tests/gamecore/games/arena/Board.h"

namespace gridfire::test {
namespace {

using arena::Ground;
using arena::Surface;

bool isOnALane(Point position) {
    return position.pastCentre(East) == 0 || position.pastCentre(South) == 0;
}

const char* brokenByPlayer(const arena::State& state, const arena::Player& player, const arena::Player& before) {
    const arena::Tile tile = state.tiles[player.cell()];
    const int moved = std::abs(player.position.x - before.position.x) + std::abs(player.position.y - before.position.y);
    if (!before.isAlive()) {
        return player.fate != before.fate || moved > 0 ? "the dead stay as they fell" : nullptr;
    }
    if (moved > 20 || !isOnALane(player.position)) {
        return "players keep to their speed and to the lanes";
    }
    if (state.bombsOut(player.seat) > player.bombCount || state.obstaclesOut(player.seat) > player.obstacleCount) {
        return "nobody has more out than they own";
    }
    if (!player.isAlive()) {
        return nullptr;
    }
    if (tile.ground >= Ground::Rim || (tile.ground == Ground::Wall && state.tick >= player.ghostUntil)) {
        return "only ghosts are in walls, and nobody in the rim";
    }
    if (tile.surface == Surface::Pit) {
        return "pits kill";
    }
    if (player.cell() != before.cell() && tile.ground == Ground::Box && state.tick >= player.ghostUntil) {
        return "only ghosts enter boxes";
    }
    return tile.hasFlame && state.tick >= player.invincibleUntil ? "fire kills" : nullptr;
}

const char* brokenByThings(const arena::State& state) {
    for (const arena::Monster& monster : state.monsters) {
        const arena::Tile tile = state.tiles[monster.cell()];
        if (tile.ground >= (monster.habit == arena::Habit::Phaser ? Ground::Rim : Ground::Wall) || tile.hasFlame ||
            tile.surface == Surface::Pit || !isOnALane(monster.position)) {
            return "monsters keep to where they can be";
        }
    }
    for (const arena::Bomb& bomb : state.bombs) {
        const arena::Tile tile = state.tiles[bomb.cell()];
        if (tile.ground != Ground::Floor || !tile.hasBomb || tile.hasFlame || tile.surface == Surface::Pit ||
            bomb.explodesAt <= state.tick || bomb.firedAt <= state.tick) {
            return "bombs lie on the floor, and go off when they should";
        }
    }
    for (int index = 0; const arena::Flame& flame : state.flames) {
        const arena::Tile tile = state.tiles[flame.cell];
        if (tile.ground > Ground::Box || tile.flameIndex != index++ || state.tick - flame.litAt >= 30) {
            return "flames burn on floor and boxes, for 30 ticks";
        }
    }
    std::size_t bombs = 0;
    std::size_t flames = 0;
    const Size size = state.tiles.size();
    for (int y = 0; y < size.height; ++y) {
        for (const arena::Tile& tile : std::span(&state.tiles[{0, y}], size.width)) {
            bombs += tile.hasBomb ? 1 : 0;
            flames += tile.hasFlame ? 1 : 0;
        }
    }
    const bool agree = bombs == state.bombs.size() && flames == state.flames.size();
    return agree ? nullptr : "a cell holds one bomb and one flame at most";
}

/// Split so that the parts can run side by side.
class ArenaInvariants : public testing::TestWithParam<int> {};
constexpr int roundsInAPart = 2500;

TEST_P(ArenaInvariants, HoldUnderRandomInputOnRandomLevels) {
    constexpr int maxTicks = 5000;
    for (int seed = GetParam() * roundsInAPart; seed < (GetParam() + 1) * roundsInAPart; ++seed) {
        Random random(seed);
        const Level level = withClassicItems(randomArenaLevel(random));
        const SeatSet seats = firstSeats(arenaGame().seatsOn(level));
        must(checkPlayable(arenaGame(), level, seats));
        arena::Round round(arena::dealRound({level, seats, random.next()}));
        const arena::State& state = round.state();
        std::vector<arena::Player> before;
        Inputs inputs;
        while (!round.outcome().isOver()) {
            before = state.players;
            inputs = randomInputs(random, round, arenaGame(), seats, inputs);
            round.step(inputs);
            const char* broken = state.tick > maxTicks ? "the ring ends every round" : brokenByThings(state);
            for (std::size_t index = 0; broken == nullptr && index < before.size(); ++index) {
                broken = brokenByPlayer(state, state.players[index], before[index]);
            }
            if (broken != nullptr) {
                FAIL() << broken << ": seed " << seed << ", tick " << state.tick;
            }
        }
    }
}

INSTANTIATE_TEST_SUITE_P(TenThousandRounds, ArenaInvariants, testing::Range(0, 4));

} // namespace
} // namespace gridfire::test
