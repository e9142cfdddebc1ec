#include "gamecore/games/squads/bot/SquadsBot.h"
#include "gamecore/games/squads/rules/Items.h"
#include "gamecore/match/playtest/Playtest.h"
#include "tests/gamecore/games/squads/Yard.h"

namespace gridfire::test {
namespace {

/// A bot plays seat 1, and the others stand still.
Yard& playSeat1(Yard& yard, Skill skill, int ticks, Seed seed = 1) {
    squads::SquadsBot bot(yard.state(), seat1, skill, seed);
    for (; ticks > 0; --ticks) {
        yard.give(bot.decide()).run(1);
    }
    return yard;
}

class SquadsBots : public testing::TestWithParam<Skill> {};

TEST_P(SquadsBots, FetchBombsAndHuntDownAFoeUnharmed) {
    Yard yard(squadsLevel({"1...#.....", "..#.#..#..", "B.#....#.2"}));
    EXPECT_EQ(playSeat1(yard, GetParam(), 60 * ticksPerSecond).outcome().winners, SeatSet{seat1});
    EXPECT_EQ(yard.shields(), 3);
}

TEST_P(SquadsBots, SpareAFriendWhoStandsBesideTheFoe) {
    Yard yard(squadsLevel({"1B.........", "...........", ".........12"}));
    EXPECT_EQ(playSeat1(yard, GetParam(), 60 * ticksPerSecond).shields(seat3), 3);
}

TEST_P(SquadsBots, GetOutOfSightOfAFriendsBombAndOfWhatItSetsOff) {
    squads::State state = Yard::once({".M.1...#1", "######.#2", "######.##"});
    state.players[0].capacity = 0;
    squads::lightBomb(state, {0, 0}, seat3);
    Yard yard(std::move(state));
    EXPECT_EQ(playSeat1(yard, GetParam(), 300).shields(), 3);
    EXPECT_THAT(yard.cellsWith("unlit"), IsEmpty());
}

TEST_P(SquadsBots, ActTheSameWhateverIsHiddenFromThem) {
    for (Seed seed = 0; seed < 10; ++seed) {
        Random random(seed);
        Yard yard(randomSquadsLevel(random), seed);
        squads::State other = yard.state();
        squads::SquadsBot bot(yard.state(), seat1, GetParam(), seed);
        squads::SquadsBot twin(other, seat1, GetParam(), seed);
        squads::SquadsBot foe(yard.state(), seat2, GetParam(), seed);
        for (int tick = 0; tick < 900; ++tick) {
            other = yard.state();
            other.random = Random(random.next());
            for (squads::Tile& tile : other.tiles.values()) {
                tile.item = static_cast<squads::Item>(random.between(4, 9));
                tile.charge.radius = random.between(1, tile.charge.maxRadius);
            }
            for (squads::Player& player : other.players) {
                std::ranges::for_each(player.carried, [](squads::Charge& charge) { charge.radius = 1; });
            }
            std::ranges::for_each(other.spawns, [](squads::SpawnPoint& spawn) { spawn.dueAt = 0; });
            const Input input = bot.decide();
            ASSERT_EQ(twin.decide(), input) << "seed " << seed << ", tick " << tick;
            yard.give(input).give(foe.decide(), seat2).run(1);
        }
    }
}

TEST_P(SquadsBots, PlayEveryBuiltInLevelToItsEndAndSeldomKillFriends) {
    for (const char* name : {"Container Yard", "Lighthouse", "Fish Market", "Dry Dock"}) {
        const PlaytestResult result = must(playtest(squadsGame(), builtInLevel(name), {std::vector(8, GetParam()), 2}));
        EXPECT_LT(result.secondsAtPercentile(100), 600) << name;
        std::map<std::string, int> deaths;
        for (const PlaytestResult::SeatResult& seat : result.seats) {
            std::ranges::for_each(seat.deaths, [&](const auto& each) { deaths[each.first] += each.second; });
        }
        EXPECT_GT(deaths["otherBomb"], 4 * deaths["teamBomb"]) << name;
    }
}

INSTANTIATE_TEST_SUITE_P(Skills, SquadsBots, testing::ValuesIn(allSkills),
                         [](const auto& each) { return std::string(nameOf(each.param)); });

TEST(SquadsBotSkills, EachBeatsTheOneBelowMostOfTheTime) {
    const Level level = builtInLevel("Container Yard");
    for (const auto& skills : {std::vector{Skill::Normal, Skill::Easy}, std::vector{Skill::Hard, Skill::Normal}}) {
        EXPECT_GE(must(playtest(squadsGame(), level, {skills, 30})).seats.front().wins, 20);
    }
}

TEST(SquadsBotSkills, WithSkillToSpareABotDefusesAFoesBombBesideIt) {
    squads::State state = Yard::once({"1.#2"});
    state.players[0].skill = 1;
    squads::lightBomb(state, {1, 0}, seat2);
    Yard yard(std::move(state));
    EXPECT_EQ(playSeat1(yard, Skill::Hard, 300).stats(), (Stats{1, 3, 0, 1}));
}

} // namespace
} // namespace gridfire::test
