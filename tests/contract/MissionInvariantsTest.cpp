// Random Arena missions under random input. It is in this folder so that it runs under the sanitizers.
#include "gamecore/codec/Snapshot.h"
#include "gamecore/games/arena/rules/Deal.h"
#include "gamecore/games/arena/rules/Goals.h"
#include "gamecore/games/arena/rules/Round.h"
#include "gamecore/games/arena/rules/Things.h"
#include "gamecore/match/replay/SceneStream.h"
#include "tests/support/MissionLevels.h"
#include "tests/support/Support.h"

#include <gmock/gmock.h>

#include <numeric>

namespace gridfire::test {
namespace {

using arena::Ground;
using arena::Item;
using arena::State;
using arena::Surface;

/// A random mission, and keys that are pressed at random.
class MissionTrial {
public:
    explicit MissionTrial(int seed)
        : m_random(seed), level(randomArenaMission(m_random)), seats(firstSeats(m_random.between(1, 4))),
          round(deal()) {}

    arena::Round deal() const { return arena::Round(arena::dealRound({level, seats, 1})); }
    const Inputs& nextInputs() { return m_inputs = randomInputs(m_random, round, arenaGame(), seats, m_inputs); }
    /// Returns false if the round was over.
    bool step() {
        const bool goesOn = !round.outcome().isOver() && round.state().tick < 20 * ticksPerSecond;
        if (goesOn) {
            round.step(nextInputs());
        }
        return goesOn;
    }
    Random& random() { return m_random; }

private:
    Random m_random;
    Inputs m_inputs;

public:
    const Level level;
    const SeatSet seats;
    arena::Round round;
};

int countTiles(const State& state, auto matches) {
    return static_cast<int>(
        std::ranges::count_if(state.tiles.cells(), [&](Cell cell) { return matches(state.tiles[cell]); }));
}

const char* brokenByBodies(const State& state) {
    for (const arena::Player& player : state.livingPlayers()) {
        const arena::Tile tile = state.tileAt(player.cell());
        if (tile.ground >= Ground::Rim || (tile.ground == Ground::Wall && !player.isGhost(state.tick)) ||
            !givesFooting(tile.surface)) {
            return "players are on floor, unless they are ghosts";
        }
    }
    for (const arena::Monster& monster : state.monsters) {
        const arena::Tile tile = state.tileAt(monster.cell());
        if (tile.ground >= (monster.habit == arena::Habit::Phaser ? Ground::Rim : Ground::Wall) || monster.health < 1) {
            return "only phasers are in walls, and the dead are gone";
        }
    }
    const arena::Terms& terms = state.terms();
    return terms.bombLimit > 0 && state.parties.front().bombsPut > terms.bombLimit ? "the bomb limit holds" : nullptr;
}

const char* brokenByLists(const State& state) {
    const auto liesWell = [&](const arena::Bomb& bomb) {
        const arena::Tile tile = state.tileAt(bomb.cell());
        return tile.hasBomb && tile.ground == Ground::Floor && tile.surface != Surface::Water;
    };
    if (!std::ranges::all_of(state.bombs, liesWell) ||
        countTiles(state, std::mem_fn(&arena::Tile::hasBomb)) != std::ssize(state.bombs) ||
        countTiles(state, std::mem_fn(&arena::Tile::hasFlame)) != std::ssize(state.flames)) {
        return "the tiles agree with the lists of bombs and flames";
    }
    std::multiset<Cell> solids;
    std::ranges::transform(state.blocks, std::inserter(solids, solids.end()), &arena::Block::cell);
    std::ranges::transform(state.doors, std::inserter(solids, solids.end()), &arena::Door::cell);
    std::ranges::transform(state.devices.switches, std::inserter(solids, solids.end()), &devices::Switch::cell);
    for (const devices::Gate& gate : state.devices.gates) {
        if (!gate.isOn) {
            solids.insert(gate.cell);
        }
    }
    const auto agrees = [&](Cell cell) {
        const Ground ground = state.tiles[cell].ground;
        return ground == Ground::Rim || state.plan->terrain[cell] == '#' ||
               solids.count(cell) == (ground == Ground::Wall ? 1U : 0U);
    };
    return std::ranges::all_of(state.tiles.cells(), agrees) ? nullptr : "each wall on the floor is one solid thing";
}

/// Using a key takes a door away too, so that leaves this as it was.
int spareKeys(const State& state) {
    const auto& held = state.parties.front().keys;
    return countTiles(state, [](const arena::Tile& tile) { return tile.item >= Item::RedKey; }) +
           std::accumulate(held.begin(), held.end(), 0) - static_cast<int>(state.doors.size());
}

const char* brokenByTreasure(const State& state, int keysBefore, int gemsBefore) {
    if (state.ring.closed > 0) {
        return nullptr;
    }
    if (countTiles(state, [](const arena::Tile& tile) { return tile.item == Item::Gem; }) != state.gemsLying) {
        return "every gem that is counted lies somewhere";
    }
    const auto deaths =
        std::ranges::count(state.happenings, arena::Happening::Kind::MonsterDied, &arena::Happening::kind);
    const auto nests = std::ranges::count(state.happenings, arena::Happening::Kind::NestBurnt, &arena::Happening::kind);
    const auto isDropped = [&](int gained) {
        return gained >= 0 && gained <= deaths + (nests * devices::maxNestCount);
    };
    return isDropped(spareKeys(state) - keysBefore) && isDropped(state.gemsLying + state.gemsTaken - gemsBefore)
               ? nullptr
               : "keys and gems are never lost, and only the dead and burnt nests bring new ones";
}

/// Split so that the parts can run side by side.
class MissionInvariants : public testing::TestWithParam<int> {
protected:
    static auto seeds(int count) { return std::views::iota(GetParam() * count, (GetParam() + 1) * count); }
};

TEST_P(MissionInvariants, HoldUnderRandomInput) {
    for (const int seed : seeds(40)) {
        MissionTrial trial(seed);
        must(checkPlayable(arenaGame(), trial.level, trial.seats));
        const State& state = trial.round.state();
        for (int keys = spareKeys(state), gems = state.gemsLying; trial.step();) {
            for (const char* broken :
                 {brokenByBodies(state), brokenByLists(state), brokenByTreasure(state, keys, gems)}) {
                ASSERT_STREQ(broken, nullptr) << "seed " << seed << ", tick " << state.tick;
            }
            keys = spareKeys(state);
            gems = state.gemsLying + state.gemsTaken;
        }
    }
}

TEST_P(MissionInvariants, ScenesHaveUniqueIdsOnTheGridAndSurviveTheStream) {
    for (const int seed : seeds(10)) {
        MissionTrial trial(seed);
        SceneEncoder encoder;
        SceneDecoder decoder;
        while (trial.step()) {
            const Scene scene = trial.round.scene({});
            std::set<EntityId> ids;
            const auto isSound = [&](const Entity& entity) {
                return ids.insert(entity.id).second && scene.terrain.contains(entity.position.cell());
            };
            ASSERT_TRUE(std::ranges::all_of(scene.entities, isSound) && std::ranges::all_of(scene.marks, isSound))
                << "seed " << seed << ", tick " << scene.tick;
            std::string bytes;
            encoder.append(scene, bytes);
            ByteReader reader(bytes);
            decoder.read(reader);
            ASSERT_TRUE(decoder.scene() == scene) << "seed " << seed << ", tick " << scene.tick;
        }
    }
}

TEST_P(MissionInvariants, ASaveAtAnyTickRestoresAndGoesOnAlike) {
    for (const int seed : seeds(10)) {
        MissionTrial trial(seed);
        const arena::Round dealt = trial.round;
        while (!trial.round.outcome().isOver() && trial.round.state().tick < 10 * ticksPerSecond) {
            SCOPED_TRACE(testing::Message() << "seed " << seed << ", tick " << trial.round.state().tick);
            arena::Round restored = dealt;
            must(restoreSnapshot(restored, takeSnapshot(trial.round)));
            ASSERT_EQ(hashOf(restored), hashOf(trial.round));
            ASSERT_TRUE(restored.scene({}) == trial.round.scene({}));
            const Inputs& inputs = trial.nextInputs();
            restored.step(inputs);
            trial.round.step(inputs);
            ASSERT_EQ(hashOf(restored), hashOf(trial.round));
        }
    }
}

TEST_P(MissionInvariants, ADamagedSaveIsRefusedOrCanBePlayedOnWithoutHarm) {
    int refused = 0;
    int played = 0;
    for (const int seed : seeds(10)) {
        MissionTrial trial(seed);
        Random& random = trial.random();
        for (int ticks = random.below(300); ticks > 0 && trial.step(); --ticks) {
        }
        const Snapshot sound = takeSnapshot(trial.round);
        for (const auto& [name, column] : sound) {
            std::vector<std::int64_t> values;
            for (ByteReader bytes(column); !bytes.atEnd();) {
                values.push_back(bytes.number());
            }
            values[random.below(static_cast<int>(values.size()))] =
                random.chance(2, 3) ? random.between(-1, 9) : random.below(1 << random.below(31));
            Snapshot damaged = sound;
            damaged[name].clear();
            std::ranges::for_each(values, [&](std::int64_t value) { writeNumber(damaged[name], value); });
            arena::Round round = trial.round;
            const bool isTaken = restoreSnapshot(round, damaged).has_value();
            ++(isTaken ? played : refused);
            for (int tick = 0; isTaken && tick < 40; ++tick) {
                ASSERT_TRUE(tick % 10 != 0 || round.scene({}).terrain.size() == trial.level.terrain.size());
                round.step(trial.nextInputs());
            }
        }
    }
    EXPECT_GT(refused, 100);
    EXPECT_GT(played, 100);
}

TEST_P(MissionInvariants, AMissionSurvivesItsFileAndCanBeCheckedHoweverUnfinished) {
    for (const int seed : seeds(20)) {
        Random random(seed);
        Level level = randomArenaMission(random);
        EXPECT_EQ(bytesOf(must(readLevelJson(bytesOf(level), catalog())).level), bytesOf(level)) << seed;
        for (LevelObject& object : level.objects) {
            object.at = {random.between(-1, 9), random.between(-1, 9)};
        }
        level.objects.back().at = level.objects.front().at;
        EXPECT_NE(firstError(arenaGame().validate(level)), nullptr) << seed;
        EXPECT_EQ(arenaGame().preview(level).terrain, level.terrain) << seed;
    }
}

INSTANTIATE_TEST_SUITE_P(RandomMissions, MissionInvariants, testing::Range(0, 4));

} // namespace
} // namespace gridfire::test
