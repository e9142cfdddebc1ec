#include "gamecore/games/squads/rules/Items.h"
#include "tests/gamecore/games/squads/Yard.h"

namespace gridfire::test {
namespace {

/// Seat 1's bomb, which explodes in the next step.
squads::State withBomb(const Rows& rows, Cell cell, int radius) {
    squads::State state = Yard::once(rows);
    state.tiles[cell].charge = {radius, radius};
    squads::lightBomb(state, cell, seat1);
    state.tick = fuseTicks - 1;
    return state;
}

Rows fullBlast(const Rows& rows, Cell cell, int radius) {
    return Yard(withBomb(rows, cell, radius)).run((4 * radius) + 1).flames();
}

Yard unshielded(const Rows& rows, Cell cell, int radius) {
    squads::State state = withBomb(rows, cell, radius);
    for (squads::Player& player : state.players) {
        player.shields = 0;
    }
    return Yard(std::move(state));
}

TEST(SquadsBlasts, TheFuseIs180TicksAndLooksHotForTheLastSecond) {
    Yard yard{"1b.#2"};
    yard.walk(East).bomb().run(1);
    EXPECT_EQ(yard.run(119).scene().entities.front().pose, "lit");
    EXPECT_EQ(yard.run(1).scene().entities.front().pose, "hot");
    EXPECT_THAT(yard.run(59).cellsWith("flame"), IsEmpty());
    EXPECT_THAT(yard.run(1).cellsWith("flame"), ElementsAre(Cell{1, 0}));
    EXPECT_THAT(yard.cellsWith("bomb"), IsEmpty());
    EXPECT_THAT(yard.scene().events, ElementsAre(Event{"boom", "boom", centreOf({1, 0})}));
}

TEST(SquadsBlasts, TheFourBombsHaveRadius1357) {
    for (const auto& [letter, radius] : std::map<char, int>{{'b', 1}, {'B', 3}, {'m', 5}, {'M', 7}}) {
        Yard yard{std::string{letter} + "1.........2"};
        std::size_t widest = 0;
        for (yard.walk(West).bomb().run(fuseTicks); !yard.run(1).cellsWith("flame").empty();) {
            widest = std::max(widest, yard.cellsWith("flame").size());
        }
        EXPECT_EQ(widest, radius + 1) << letter;
    }
}

TEST(SquadsBlasts, ABlastIsRound) {
    EXPECT_EQ(fullBlast({"1.....2", ".......", ".......", ".......", ".......", ".......", "......."}, {3, 3}, 3),
              (Rows{"...*...", ".*****.", ".*****.", "*******", ".*****.", ".*****.", "...*..."}));
}

TEST(SquadsBlasts, TheRadiusGrowsByOneEvery4TicksAndShrinksTheSameWay) {
    Yard yard(withBomb({".....12"}, {0, 0}, 3));
    std::string widths;
    for (int tick = 0; tick < 30; ++tick) {
        widths += std::to_string(yard.run(1).cellsWith("flame").size());
    }
    EXPECT_EQ(widths, "111122223333444433332222111100");
}

TEST(SquadsBlasts, AWallCastsAShadow) {
    EXPECT_EQ(fullBlast({"......1", "......2", ".#.....", ".......", "......."}, {0, 2}, 5),
              (Rows{"***....", "**.....", "*#.....", "**.....", "***...."}));
}

TEST(SquadsBlasts, ABlastGrazesOneCornerButDoesNotPassBetweenTwo) {
    EXPECT_EQ(fullBlast({".#.1", "...2"}, {0, 0}, 3), (Rows{"*#..", "**.."}));
    EXPECT_EQ(fullBlast({".#.1", "#..2", "...."}, {0, 0}, 7), (Rows{"*#..", "#...", "...."}));
    EXPECT_EQ(fullBlast({"..#.1", ".#..2"}, {0, 0}, 7), (Rows{"**#..", "*#..."}));
}

TEST(SquadsBlasts, SightIsTheSameBothWaysAndInEveryMirror) {
    Random random(1);
    for (int trial = 0; trial < 4000; ++trial) {
        Grid<char> terrain({8, 6});
        std::ranges::generate(terrain.values(), [&] { return random.chance(1, 5) ? '#' : '.'; });
        const Cell from{random.below(8), random.below(6)};
        const Cell to{random.below(8), random.below(6)};
        terrain[from] = terrain[to] = '.';
        const bool sees = squads::isInSight(terrain, from, to);
        ASSERT_EQ(squads::isInSight(terrain, to, from), sees) << trial;
        const Flip flip{random.chance(1, 2), random.chance(1, 2), random.chance(1, 2)};
        Grid<char> image(flip.of(terrain.size()));
        for (const Cell cell : terrain.cells()) {
            image[flip.of(cell, terrain.size())] = terrain[cell];
        }
        ASSERT_EQ(squads::isInSight(image, flip.of(from, terrain.size()), flip.of(to, terrain.size())), sees) << trial;
    }
}

TEST(SquadsBlasts, PlayersAndItemsGiveNoCoverAndItemsAreDestroyed) {
    Yard yard(withBomb({".1S2.S"}, {0, 0}, 3));
    EXPECT_EQ(yard.run(40).shields(seat2), 2);
    EXPECT_THAT(yard.cellsWith("item"), ElementsAre(Cell{5, 0}));
}

TEST(SquadsBlasts, ABlastSetsOffBombsLitOrNotAsItReachesThem) {
    squads::State state = withBomb({".b....#12"}, {0, 0}, 1);
    state.tiles[{2, 0}].charge = {3, 3};
    squads::lightBomb(state, {2, 0}, seat2);
    Yard yard(std::move(state));
    EXPECT_THAT(yard.run(4).cellsWith("unlit"), ElementsAre(Cell{1, 0}));
    EXPECT_THAT(yard.run(1).cellsWith("unlit"), IsEmpty());
    EXPECT_THAT(yard.run(3).cellsWith("bomb"), ElementsAre(Cell{2, 0}));
    EXPECT_THAT(yard.run(1).cellsWith("bomb"), IsEmpty());
    EXPECT_THAT(yard.run(12).flames(), ElementsAre("******#.."));
}

TEST(SquadsBlasts, ABombThatIsCarriedIsNotSetOff) {
    Yard yard(withBomb({"..b1#2"}, {0, 0}, 3));
    EXPECT_EQ(yard.walk(West).run(60).stats(), (Stats{1, 2, 0, 1}));
}

TEST(SquadsBlasts, EachExplosionHitsEveryPlayerOnceFriendsToo) {
    Yard yard(withBomb({"1.12", "...."}, {1, 0}, 7));
    yard.run(10).walk(South).run(60);
    EXPECT_EQ((std::array{yard.shields(), yard.shields(seat2), yard.shields(seat3)}), (std::array{2, 2, 2}));
    EXPECT_EQ(Yard(withBomb({".1B#2"}, {0, 0}, 3)).run(60).shields(), 1);
}

TEST(SquadsBlasts, WalkingIntoFlamesIsAHitAndShowsAsOne) {
    Yard yard(withBomb({"....1#2"}, {0, 0}, 3));
    EXPECT_EQ(yard.run(13).shields(), 3);
    EXPECT_EQ(yard.go(West).run(1).shields(), 2);
    EXPECT_THAT(yard.scene().entities.rbegin()[1].statuses, ElementsAre(testing::Field(&Status::look, "hurt")));
}

TEST(SquadsBlasts, TheLastShieldSavesAndWithNoneAHitKills) {
    squads::State state = withBomb({"1.1#2"}, {1, 0}, 1);
    state.players[0].shields = 1;
    state.players[2].shields = 0;
    Yard yard(std::move(state));
    EXPECT_TRUE(yard.run(60).seat().alive);
    EXPECT_EQ(yard.seat(seat3).fate, "teamBomb");
    EXPECT_EQ(yard.walk(East, 2).at(), (Cell{2, 0})) << "the dead block nobody";
}

TEST(SquadsEnding, TheLastTeamWinsWithItsFallenOnceTheBlastsHaveDiedDown) {
    Yard yard = unshielded({"1.2#1"}, {1, 0}, 1);
    EXPECT_FALSE(yard.run(12).outcome().isOver());
    EXPECT_EQ(yard.seat().fate, "ownBomb");
    EXPECT_EQ(yard.seat(seat2).fate, "otherBomb");
    EXPECT_EQ(yard.run(1).outcome(), (Outcome{Outcome::State::Won, {seat1, seat3}}));
    EXPECT_EQ(yard.scene().entities.back().pose, "victory");
}

TEST(SquadsEnding, ABlastThatGoesOnToKillTheLastTeamMakesADraw) {
    EXPECT_EQ(unshielded({".2....1"}, {0, 0}, 7).run(100).outcome(), Outcome{Outcome::State::Draw});
}

TEST(SquadsEnding, APlayerWhoQuitsIsOutAndAFuseDoesNotPutOffTheEnd) {
    Yard yard{"1b.23"};
    EXPECT_FALSE(yard.walk(East).bomb().quit(seat3).run(1).outcome().isOver());
    EXPECT_EQ(yard.seat(seat3).fate, "quit");
    EXPECT_EQ(yard.quit(seat2).run(1).outcome(), (Outcome{Outcome::State::Won, {seat1}}));
    EXPECT_EQ(Yard({"12"}).quit(seat1).quit(seat2).run(1).outcome(), Outcome{Outcome::State::Draw});
}

TEST(SquadsEnding, SpawnPointsThatFeedEachOthersBlastsDoNotPutOffTheEnd) {
    // A gap sends the first blasts one way only, and so round and round.
    squads::State state = Yard::deal(squadsLevel({"bbbb#1", "b##b#2", "b##b##", "bbbb##"}));
    state.spawns[state.spawnIndex[{0, 1}]].dueAt = fuseTicks + 20;
    squads::lightBomb(state, {0, 0}, seat1);
    Yard yard(std::move(state));
    ASSERT_FALSE(yard.run(1000).state().blasts.empty());
    EXPECT_TRUE(yard.quit(seat2).run(200).outcome().isOver());
}

} // namespace
} // namespace gridfire::test
