#include "tests/gamecore/games/tanks/Range.h"

namespace gridfire::test {
namespace {

using tanks::Fate;

/// The centres that the one chaser comes to, until it has caught the tank.
Cells trailOfChaser(Range& range) {
    Cells trail;
    range.calm().runUntil([&] {
        const Point position = range.state().enemies.at(0).position;
        if (position.isCentred() && (trail.empty() || trail.back() != position.cell())) {
            trail.push_back(position.cell());
        }
        return std::ranges::any_of(range.state().tanks, std::not_fn(&tanks::Tank::isInPlay));
    });
    return trail;
}

Range underSwarm(const char* version = "swarm") {
    return Range(hall({25, 25}, {{{12, 12}, '1'}}), {{"version", version}});
}

TEST(TanksDrones, ADroneRoamsAllOverTheFloor) {
    Range range(hall({9, 9}, {{{0, 0}, '1'}, {{4, 4}, 'D'}}));
    std::set<Cell> seen;
    for (int look = 0; look < 300; ++look) {
        seen.insert(range.run(30).all("drone").at(0).position.cell());
    }
    EXPECT_GT(seen.size(), 35);
    EXPECT_TRUE(std::ranges::all_of(seen, [&](Cell cell) { return range.state().maze.isFloor(cell); }));
}

TEST(TanksDrones, ADroneRamsATankThatItSeesAndIsSpentForNoScore) {
    Range range(hall({15, 15}, {{{7, 7}, '1'}, {{10, 4}, 'D'}}));
    EXPECT_EQ(range.runUntilWrecked(), Fate::Rammed);
    EXPECT_LT(range.state().tick, seconds(2));
    EXPECT_EQ(range.count("drone"), 0);
    EXPECT_EQ(range.score(), 0);
}

TEST(TanksGunners, AGunnerShowsThatItAimsAndThenFiresAtAnyAngle) {
    Range range(hall({15, 15}, {{{2, 7}, '1'}, {{8, 5}, 'G'}}));
    range.state().enemies.front().face(Heading::West);
    EXPECT_EQ(range.run(1).all("gunner").at(0).pose, "aim");
    EXPECT_GT(range.runUntil([&] { return range.count("shell") == 1; }), seconds(1) / 2);
    EXPECT_EQ(range.all("shell").at(0).pose, "enemy");
    EXPECT_EQ(range.runUntilWrecked(), Fate::Shot);
}

TEST(TanksGunners, ItsShellCanBeDodgedAtEveryDifficulty) {
    for (int difficulty = 1; difficulty <= 9; ++difficulty) {
        Range range(hall({15, 15}, {{{2, 7}, '1'}, {{7, 7}, 'G'}}), {{"difficulty", difficulty}});
        range.runUntil([&] { return range.count("shell") == 1; });
        range.run(20).hold({Up}).run(15).hold({}).run(35);
        EXPECT_TRUE(range.tank().isInPlay()) << difficulty;
    }
}

TEST(TanksGunners, WithoutALineItHoldsItsFire) {
    Range range{"1.#..", "..#G.", "..#.."};
    EXPECT_EQ(range.run(seconds(20)).events("spark/wall"), 0);
    EXPECT_EQ(range.lives(), 4);
}

TEST(TanksGunners, ItClosesInToSevenCellsBeforeItFires) {
    Range range{"1...........G"};
    range.runUntil([&] { return range.count("shell") == 1; });
    EXPECT_EQ(range.all("gunner").at(0).position.cell(), (Cell{7, 0}));
}

TEST(TanksChasers, AChaserLeavesADeadEndThatPointsAtTheTank) {
    Range range{".......", ".####..", "...C#.1", ".####..", "......."};
    EXPECT_THAT(trailOfChaser(range), Contains(Cell{0, 2}));
    EXPECT_EQ(range.tank().fate, Fate::Rammed);
}

TEST(TanksChasers, ItTakesDiagonalsButCutsNoCorner) {
    Range range{"C..#", "...#", "...#", "##.1"};
    EXPECT_THAT(trailOfChaser(range), ElementsAre(Cell{0, 0}, Cell{1, 1}, Cell{2, 2}, Cell{2, 3}));
}

TEST(TanksChasers, ItGoesRoundBasesAndMines) {
    Range range(
        hall({19, 7}, {{{1, 3}, 'C'}, {{5, 3}, 'B'}, {{10, 1}, 'M'}, {{10, 3}, 'M'}, {{10, 5}, 'M'}, {{17, 3}, '1'}}));
    for (const Cell cell : trailOfChaser(range)) {
        EXPECT_EQ(range.state().maze.at(cell), tanks::Block::None);
    }
}

TEST(TanksChasers, ItPassesArmourWhereThereIsNoOtherWay) {
    Range range{"C......1", "###B####"};
    EXPECT_THAT(trailOfChaser(range), Contains(Cell{3, 0}));
}

TEST(TanksChasers, ItGoesForThePlayerWhoIsNearestByItsPath) {
    Range range{"1#C....2", ".#.#####", ".#.#####", "...#####"};
    trailOfChaser(range);
    EXPECT_TRUE(range.tank().isInPlay());
    EXPECT_FALSE(range.tank(seat2).isInPlay());
}

TEST(TanksChasers, ItWaitsWhileThereIsNoWayAndComesWhenOneOpens) {
    Range range{"1.....M..C"};
    EXPECT_EQ(range.run(seconds(5)).all("chaser").at(0).position, centreOf({9, 0}));
    EXPECT_EQ(range.shoot().runUntilWrecked(), Fate::Rammed);
}

TEST(TanksSets, SetsArePlacedAnewEachRoundAndAwayFromTheStarts) {
    Level level = Range::withBase(hall({30, 9}, {{{1, 1}, '1'}}));
    level.monsters = {{"drone", 20}};
    const std::vector<Entity> drones = Range(level, 1).all("drone");
    EXPECT_EQ(drones.size(), 20);
    EXPECT_NE(drones, Range(level, 2).all("drone"));
    for (const Entity& drone : drones) {
        EXPECT_GE(manhattanDistance(drone.position.cell(), {1, 1}), 16);
    }
}

TEST(TanksSwarm, OnlyTheSwarmVersionHasWaves) {
    EXPECT_EQ(underSwarm("modern").run(seconds(40)).events("warning/wave"), 0);
    EXPECT_EQ(underSwarm().run(seconds(40)).events("warning/wave"), 2);
}

TEST(TanksSwarm, AWaveGathersInAWedgeAndPeelsOffOneByOne) {
    Range range = underSwarm();
    range.run(tanks::firstWaveTicks + 100);
    std::set<Cell> places;
    for (const Entity& drone : range.all("drone")) {
        EXPECT_EQ(drone.pose, "idle");
        places.insert(drone.position.cell());
    }
    EXPECT_THAT(places, ElementsAre(Cell{10, 5}, Cell{11, 6}, Cell{12, 7}, Cell{13, 6}, Cell{14, 5}));
    EXPECT_EQ(std::ranges::count(range.run(30).all("drone"), "dive", &Entity::pose), 1);
    EXPECT_EQ(range.runUntilWrecked(), Fate::Rammed);
}

TEST(TanksSwarm, ADiveThatIsDodgedEndsInACrash) {
    Range range = underSwarm();
    std::vector<tanks::Enemy>& enemies = range.state().enemies;
    range.run(tanks::firstWaveTicks);
    enemies.resize(1);
    range.runUntil([&] { return enemies.at(0).mode == tanks::Enemy::Mode::Dives; });
    range.run(10).hold({Left}).runUntil([&] { return enemies.empty(); }, seconds(2));
    EXPECT_TRUE(range.tank().isInPlay());
}

/// Whether it is all on the floor.
bool fits(const tanks::Maze& maze, const tanks::Tank& tank) {
    const auto corner = [&](Heading way) {
        return tank.position + (Offset{deltaX(way), deltaY(way)} * (tanks::tankHalfWidth - 1));
    };
    return std::ranges::none_of(allHeadings, [&](Heading way) {
        return maze.at(corner(way)) == tanks::Block::Wall || isSolid(maze.footingAt(corner(way).cell()));
    });
}

TEST(TanksInvariants, UnderRandomPlayNothingEntersAWallAndNoIdComesBack) {
    for (Seed seed = 0; seed < 40; ++seed) {
        Random random(seed);
        const Level level = randomTanksLevel(random);
        const SeatSet seats = firstSeats(tanksGame().seatsOn(level));
        tanks::Round round({level, seats, seed});
        const tanks::State& state = round.state();
        std::map<EntityId, int> lastSeen;
        for (Inputs inputs; state.tick < seconds(25) && !round.outcome().isOver();) {
            inputs = randomInputs(random, round, tanksGame(), seats, inputs);
            round.step(inputs);
            for (const tanks::Tank& tank : state.tanks) {
                ASSERT_TRUE(tank.isOut() || fits(state.maze, tank)) << seed << " at " << state.tick;
            }
            for (const Entity& entity : round.scene({}).entities) {
                ASSERT_FALSE(state.maze.isWall(entity.position.cell()) || state.maze.isCovered(entity.position.cell()))
                    << entity.look << ' ' << seed;
                const auto [seen, isNew] = lastSeen.emplace(entity.id, state.tick);
                ASSERT_TRUE(isNew || std::exchange(seen->second, state.tick) == state.tick - 1) << seed;
            }
        }
    }
}

} // namespace
} // namespace gridfire::test
