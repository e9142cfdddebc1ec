#include "gamecore/games/expedition/rules/beings/Steering.h"
#include "tests/gamecore/games/expedition/Keep.h"

namespace gridfire::expedition {
namespace {

using Mode = Creature::Mode;

/// These, and a column of that terrain from `top` down to the row `bottom`.
std::map<Cell, char> withColumn(std::map<Cell, char> things, char terrain, Cell top, int bottom) {
    for (; top.y <= bottom; ++top.y) {
        things[top] = terrain;
    }
    return things;
}

TEST(ExpeditionSteering, FromAfarAnEnemyLinesUpWithItsHeroWhileItClosesIn) {
    Keep keep{{{2, 6}, '1'}, {{18, 2}, 'g'}};
    keep.runUntil([&] { return std::abs(keep.enemy().position.y - keep.hero().position.y) <= 30; });
    EXPECT_NEAR(keep.enemy().position.cell().x, 14, 1);
    keep.runUntil([&] { return keep.enemy().mode == Mode::WindingUp; });
    EXPECT_EQ(keep.enemy().position.cell(), (Cell{3, 6}));
}

TEST(ExpeditionSteering, MeleeEnemiesGetAndKeepInFrontOfRangedOnes) {
    for (Seed seed = 0; seed < 10; ++seed) {
        Keep keep(roomWith({{{2, 6}, '1'}, {{7, 6}, 's'}, {{14, 6}, 'B'}}), seed);
        keep.withHeroesSafe().run(seconds(6));
        for (int tick = 0; tick < seconds(5); ++tick) {
            ASSERT_LT(keep.run(1).enemy(1).position.x + cells(1), keep.enemy(0).position.x) << seed;
        }
    }
}

TEST(ExpeditionSteering, AtAnObstacleItPicksASideAtRandomAndGoesRound) {
    std::map<bool, int> wentAbove;
    for (Seed seed = 0; seed < 40; ++seed) {
        Keep keep(roomWith(withColumn({{{3, 6}, '1'}, {{15, 6}, 'g'}}, '#', {10, 5}, 7)), seed);
        keep.runUntil([&] { return keep.enemy().position.cell().x == 10; }, seconds(5));
        ++wentAbove[keep.enemy().position.cell().y < 6];
        keep.runUntil([&] { return keep.hero().health < keep.hero().maxHealth; }, seconds(5));
    }
    EXPECT_NEAR(wentAbove[true], 20, 10);
}

TEST(ExpeditionSteering, ItGivesUpSoALongFenceKeepsAGuardInItsYardUntilAHeroComesNearItsEnd) {
    for (Seed seed = 0; seed < 10; ++seed) {
        Keep keep(roomWith(withColumn({{{5, 4}, '1'}, {{14, 4}, 'g'}}, '=', {10, 1}, 20), "fight", {21, 25}), seed);
        for (int tick = 0; tick < seconds(60); ++tick) {
            ASSERT_GT(keep.run(1).enemy().position.cell().x, 10) << seed;
        }
        keep.hero().position = centreOf({5, 19});
        keep.runUntil([&] { return keep.enemy().position.cell().x < 10; });
    }
}

TEST(ExpeditionSteering, ItTurnsByEighthsInTheOpenAndByAQuarterAtAnObstacle) {
    const auto sharpestTurn = [](Keep& keep, int ticks) {
        int sharpest = 0;
        for (; ticks > 0; --ticks) {
            const Heading before = keep.enemy().heading;
            sharpest = std::max(sharpest, std::abs(eighthsBetween(before, keep.run(1).enemy().heading)));
        }
        return sharpest;
    };
    Keep open{{{1, 6}, '1'}, {{10, 6}, 'g'}};
    open.run(seconds(1)).hero().position = centreOf({19, 6});
    EXPECT_EQ(sharpestTurn(open, seconds(1)), 1);
    EXPECT_EQ(open.enemy().heading, Heading::East);

    Keep blocked(roomWith(withColumn({{{3, 6}, '1'}, {{12, 6}, 'g'}}, '#', {10, 3}, 9)));
    EXPECT_EQ(sharpestTurn(blocked, seconds(2)), 2);
}

TEST(ExpeditionSteering, ItTurnsAtOnceForANewTarget) {
    Keep keep{{{4, 6}, '1'}, {{19, 6}, '2'}, {{10, 6}, 'g'}};
    EXPECT_EQ(keep.run(seconds(1)).enemy().heading, Heading::West);
    EXPECT_EQ(keep.fell(seat1).enemy().heading, Heading::East);
}

TEST(ExpeditionSteering, AGroupSplitsRoundAnObstacleAndNoneWalksThroughAnother) {
    int splits = 0;
    for (Seed seed = 0; seed < 20; ++seed) {
        auto things = withColumn({{{2, 6}, '1'}}, '#', {10, 5}, 7);
        for (int x = 13; x < 19; ++x) {
            things[{x, 6}] = 'g';
        }
        Keep keep(roomWith(things), seed);
        keep.withHeroesSafe();
        std::set<bool> sides;
        for (int tick = 0; tick < seconds(8); ++tick) {
            for (const Creature& enemy : keep.run(1).state().enemies) {
                if (enemy.position.cell().x == 10) {
                    sides.insert(enemy.position.cell().y < 6);
                }
                ASSERT_TRUE(std::ranges::all_of(keep.state().enemies, [&](const Creature& other) {
                    const Offset way = other.position - enemy.position;
                    return &other == &enemy || std::hypot(way.x, way.y) >= 2 * enemy.kind().radius;
                }));
            }
        }
        splits += sides.size() == 2 ? 1 : 0;
    }
    EXPECT_GE(splits, 17);
}

TEST(ExpeditionSteering, AGroupThatComesFromOneSideSurroundsAHero) {
    int surrounded = 0;
    for (Seed seed = 0; seed < 20; ++seed) {
        Keep keep(roomWith(withColumn({{{8, 6}, '1'}}, 'g', {17, 2}, 11)), seed);
        keep.withHeroesSafe().run(seconds(15));
        std::set<bool> sides;
        for (const Creature& enemy : keep.state().enemies) {
            if (isInPosition(keep.state(), enemy, keep.hero().position)) {
                sides.insert(enemy.position.x < keep.hero().position.x);
            }
        }
        surrounded += sides.size() == 2 ? 1 : 0;
    }
    EXPECT_GE(surrounded, 17);
}

TEST(ExpeditionEnemies, ABatFliesOverPitsThatKeepAGoblinOff) {
    for (const char enemy : {'b', 'g'}) {
        Keep keep(roomWith(withColumn({{{3, 6}, '1'}, {{15, 6}, enemy}}, 'o', {10, 1}, 11)));
        EXPECT_EQ(keep.run(seconds(8)).hero().health < keep.hero().maxHealth, enemy == 'b');
    }
}

TEST(ExpeditionEnemies, AShamanHealsTheOthers) {
    Keep keep{{{3, 6}, '1'}, {{8, 6}, 'B'}, {{9, 6}, 'h'}};
    keep.withHeroesSafe().enemy().health = 1;
    EXPECT_GT(keep.run(seconds(5)).enemy().health, 1);
}

TEST(ExpeditionSteering, AGapBetweenTwoWallsIsNoRefugeFromBrawlers) {
    for (const char brawler : {'g', 'B', 'k'}) {
        for (const int row : {1, 6}) {
            Keep keep{{{8, row}, '#'}, {{9, row}, '1'}, {{10, row}, '#'}, {{14, 10}, brawler}};
            keep.runUntil([&] { return keep.hero().health < keep.hero().maxHealth; }, seconds(15));
        }
    }
}

TEST(ExpeditionSteering, OfTwoHeroesWhoAreEquallyNearNeitherIsPreferred) {
    const Level level = roomWith({{{4, 6}, '1'}, {{16, 6}, '2'}, {{10, 6}, 'g'}});
    int firsts = 0;
    for (Seed seed = 0; seed < 200; ++seed) {
        firsts += Keep(level, seed).run(wakingTicks + 1).enemy().target == seat1 ? 1 : 0;
    }
    EXPECT_NEAR(firsts, 100, 25);
}

} // namespace
} // namespace gridfire::expedition
