#include "tests/gamecore/games/tanks/Range.h"

namespace gridfire::test {
namespace {

/// A bot plays the seat until this is so.
void letBotPlay(Range& range, const std::function<bool()>& isSo, Seat seat = seat1, Skill skill = Skill::Hard) {
    const auto bot = tanksGame().bots()->makeBot(range.round(), seat, skill, 1);
    range.runUntil(
        [&] {
            range.give(bot->decide(), seat);
            return isSo() || range.outcome().isOver();
        },
        seconds(600));
}

TEST(TanksBots, AHardBotClearsMostMazesOfDifficultyOneAndClearlyFewerOfNine) {
    const BotRuns first = runTanksBot(Skill::Hard, 50, {{"difficulty", 1}});
    const BotRuns ninth = runTanksBot(Skill::Hard, 50, {{"difficulty", 9}});
    EXPECT_GE(first.wins, 40);
    EXPECT_LE(ninth.wins, first.wins - 10);
    EXPECT_EQ(first.unfinished + ninth.unfinished, 0);
}

TEST(TanksBots, TheMoreSkillTheFewerLivesAreLost) {
    int last = std::numeric_limits<int>::max();
    for (const Skill skill : allSkills) {
        const int lost = runTanksBot(skill, 20, {{"difficulty", 4}, {"variant", "swarm"}}).livesLost;
        EXPECT_LT(lost, std::exchange(last, lost)) << nameOf(skill);
    }
}

TEST(TanksBots, ABotClearsEveryBuiltInLevel) {
    for (Level level : builtInLevelsOf(tanksGame())) {
        level.options.erase("mazes");
        Range range(level);
        range.state().tanks.resize(1);
        letBotPlay(range, [] { return false; });
        EXPECT_EQ(range.outcome().state, Outcome::State::Won) << level.name;
    }
}

TEST(TanksBots, EverySkillShootsItsWayThroughANarrowCorridor) {
    for (const Skill skill : allSkills) {
        Range range{"1.....M...#", "#########.#", "B.....#....", "#####.#.###", "#####...###"};
        letBotPlay(range, [] { return false; }, seat1, skill);
        EXPECT_EQ(range.outcome().state, Outcome::State::Won) << nameOf(skill);
    }
}

TEST(TanksBots, ItFetchesFuelWhenShort) {
    Range range(hall({70, 7}, {{{10, 3}, '1'}, {{2, 2}, 'F'}, {{66, 3}, 'B'}}));
    range.calm().tank().fuel = seconds(5);
    letBotPlay(range, [&] { return range.count("fuel") == 0; });
    EXPECT_GT(range.fuel(), 990);
    EXPECT_EQ(range.lives(), 4);
}

TEST(TanksBots, ItDodgesAGunnerThatItCannotHit) {
    Range range(hall({15, 15}, {{{4, 7}, '1'}, {{10, 5}, 'G'}}));
    letBotPlay(range, [&] { return range.state().tick >= seconds(4); });
    EXPECT_GT(range.events("spark/wall"), 0);
    EXPECT_TRUE(range.tank().isInPlay());
    EXPECT_EQ(range.lives(), 4);
}

TEST(TanksBots, AnAllyComesBackToALeaderWhoIsUnderWay) {
    Range range(hall({120, 7}, {{{50, 3}, '1'}, {{70, 3}, '2'}, {{118, 3}, 'B'}}));
    range.calm().hold({Up, Left}).run(20);
    letBotPlay(range, [&] { return range.state().tick >= seconds(8); }, seat2);
    EXPECT_LT(range.at(seat2).x, 50);
}

} // namespace
} // namespace gridfire::test
