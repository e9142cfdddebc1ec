#include "gamecore/games/arena/rules/Round.h"
#include "gamecore/match/BotTeam.h"
#include "gamecore/store/formats/gridfire/LevelJson.h"
#include "tests/support/MissionLevels.h"
#include "tests/support/Support.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

/// The members of a level file after its rows, such as its objects and options.
Level partnersLevel(const std::vector<std::string>& rows, const QByteArray& members) {
    QByteArrayList quoted;
    for (const std::string& row : rows) {
        quoted.push_back('"' + QByteArray::fromStdString(row) + '"');
    }
    return must(readLevelJson(R"({"format": 1, "game": "arena", "name": "Test", "rows": [)" + quoted.join(',') + "], " +
                                  members + '}',
                              catalog()))
        .level;
}

/// A round in which bots take the last seats, and the people stand still.
class Outing {
public:
    Outing(const Level& level, int people, int bots, Seed seed = 1) : m_seats(firstSeats(people + bots)) {
        const SeatSet botSeats = m_seats.without(firstSeats(people));
        m_round = arenaGame().start({.level = level, .seats = m_seats, .seed = seed, .bots = botSeats});
        PerSeat<std::optional<Skill>> skills;
        for (const Seat seat : botSeats) {
            skills[seat] = Skill::Normal;
        }
        m_bots = BotTeam(arenaGame(), *m_round, skills, seed);
    }

    Outing& play(int seconds, ActionSet heldByFirst = {}) {
        for (int tick = 0; tick < seconds * ticksPerSecond && !m_round->outcome().isOver(); ++tick) {
            Inputs inputs;
            inputs[seat1].held = heldByFirst;
            m_bots.decide(inputs);
            m_round->step(inputs);
        }
        return *this;
    }

    const arena::State& state() const { return dynamic_cast<const arena::Round&>(*m_round).state(); }
    bool hasWon() const { return m_round->outcome().state == Outcome::State::Won; }

private:
    SeatSet m_seats;
    std::unique_ptr<Simulation> m_round;
    BotTeam m_bots;
};

int clearsOutOfTen(const Level& level, int people, int bots) {
    int clears = 0;
    for (Seed seed = 1; seed <= 10; ++seed) {
        clears += Outing(level, people, bots, seed).play(120).hasWon() ? 1 : 0;
    }
    return clears;
}

const std::vector<std::string> pillaredYard{"###########", "#.........#", "#.#.#.#.#.#", "#.........#",
                                            "#.#.#.#.#.#", "#.........#", "###########"};
const std::vector<std::string> twoRooms{"###########", "#.....#...#", "#.#.#.....#", "#.....#...#", "###########"};
const QByteArray firstStart = R"({"kind": "start", "at": [1, 1], "seat": 1})";

Level behindTheDoorway(const QByteArray& objects) {
    return partnersLevel(twoRooms, R"("options": {"goal": "exit"}, "objects": [{"kind": "exit", "at": [9, 2]}, )" +
                                       firstStart + ", " + objects + ']');
}

TEST(ArenaPartners, AloneOneBombsItsWayToAnExitThatIsHiddenUnderABox) {
    const Level level = partnersLevel({"#########", "#..+.+..#", "#.#+#.#+#", "#..+...+#", "#########"},
                                      R"("options": {"goal": "exit"}, "objects": [{"kind": "exit", "at": [7, 3]}, )" +
                                          firstStart + ']');
    EXPECT_GE(clearsOutOfTen(level, 0, 1), 9);
}

TEST(ArenaPartners, FetchAKeyForADoor) {
    EXPECT_TRUE(Outing(behindTheDoorway(R"({"kind": "door", "at": [6, 2]}, {"kind": "key", "at": [1, 3]})"), 0, 1)
                    .play(10)
                    .hasWon());
}

TEST(ArenaPartners, AloneOneWorksASwitchALatchOrAPlateAndWaitsForATimer) {
    for (const char* source :
         {R"({"kind": "switch", "at": [3, 3], "channel": 1})", R"({"kind": "plate", "at": [3, 3], "channel": 1})",
          R"({"kind": "timer", "at": [3, 3], "channel": 1, "offTicks": 300})",
          R"({"kind": "plate", "at": [1, 3], "channel": 2},
                                  {"kind": "relay", "at": [3, 3], "from": 2, "channel": 1, "latch": true})"}) {
        const Level level = behindTheDoorway(QByteArray(R"({"kind": "gate", "at": [6, 2], "channel": 1}, )") + source);
        EXPECT_TRUE(Outing(level, 0, 1).play(20).hasWon()) << source;
    }
}

TEST(ArenaPartners, OneHoldsAPlateForAnother) {
    Level level = behindTheDoorway(
        R"({"kind": "gate", "at": [6, 2], "channel": 1}, {"kind": "plate", "at": [1, 3], "channel": 1})");
    level.options["startBombs"] = 0;
    for (const int bots : {2, 3, 4}) {
        EXPECT_TRUE(Outing(level, 0, bots).play(10).hasWon()) << bots;
    }
}

TEST(ArenaPartners, HoldAPlateForAPersonAndLeaveTheExitToThem) {
    Level level = behindTheDoorway(
        R"({"kind": "gate", "at": [6, 2], "channel": 1}, {"kind": "plate", "at": [1, 3], "channel": 1})");
    level.objects[1].at = {5, 2};
    Outing outing(level, 1, 1);
    EXPECT_FALSE(outing.play(10).hasWon());
    EXPECT_EQ(outing.state().playerAt(seat2)->cell(), (Cell{1, 3}));
    EXPECT_TRUE(outing.play(3, {Action::Right}).hasWon());
}

TEST(ArenaPartners, CollectGemsOverIceBeltsAndWarps) {
    const Level level = partnersLevel({"###########", "#..~~~.#..#", "#.o###.#..#", "#..WWW.#..#", "###########"},
                                      R"("options": {"goal": "gems"}, "objects": [{"kind": "gem", "at": [6, 1]},
        {"kind": "gem", "at": [9, 3]}, {"kind": "warp", "at": [6, 3], "pair": 1}, {"kind": "warp", "at": [8, 1], "pair": 1}, )" +
                                          firstStart + ']');
    EXPECT_TRUE(Outing(level, 1, 1).play(15).hasWon());
}

TEST(ArenaPartners, ClearAYardOfMonsters) {
    const Level level =
        partnersLevel(pillaredYard, R"("options": {"goal": "monsters"}, "monsters": [{"kind": "walker", "count": 3}],
        "objects": [)" + firstStart + ']');
    EXPECT_GE(clearsOutOfTen(level, 0, 1), 8);
    EXPECT_GE(clearsOutOfTen(level, 0, 3), 9);
}

TEST(ArenaPartners, BeatSpittersAndNests) {
    const Level level = partnersLevel(pillaredYard, R"("options": {"goal": "monsters"},
        "species": [{"id": "imp", "base": "walker", "speed": 0, "health": 2, "abilities": ["spits"]}],
        "objects": [{"kind": "imp", "at": [7, 3]}, {"kind": "nest", "at": [9, 5], "count": 3}, )" +
                                                        firstStart + ']');
    EXPECT_GE(clearsOutOfTen(level, 0, 2), 8);
}

TEST(ArenaPartners, NeverBurnAPersonWhoStandsStill) {
    const Level level = partnersLevel(
        {"###########", "#...+.+.+.#", "#.#+#+#.#+#", "#.+...+...#", "#+#.#+#.#.#", "#...+.....#", "###########"},
        R"("options": {"goal": "monsters", "dropChance": 100, "drops": {"range": 1, "bomb": 1}},
        "objects": [{"kind": "walker", "at": [9, 5]}, {"kind": "walker", "at": [7, 5]}, )" +
            firstStart + ']');
    for (Seed seed = 1; seed <= 10; ++seed) {
        EXPECT_NE(Outing(level, 1, 3, seed).play(40).state().playerAt(seat1)->fate, arena::Fate::OtherBomb) << seed;
    }
}

TEST(ArenaPartners, LeaveToAPersonWhatCannotBeUndone) {
    const Level level =
        partnersLevel({"#########", "#.....:.#", "#.#.#####", "#.....+.#", "#.#.#####", "#.......#", "#########"},
                      R"("options": {"goal": "gems", "bombLimit": 1}, "objects": [{"kind": "gem", "at": [7, 1]},
        {"kind": "gem", "at": [7, 3]}, {"kind": "block", "at": [4, 5]}, {"kind": "gem", "at": [7, 5]}, )" +
                          firstStart + ']');
    Outing outing(level, 1, 1);
    const arena::State& state = outing.play(20).state();
    EXPECT_EQ(state.gemsTaken, 0);
    EXPECT_EQ(state.parties.front().bombsPut, 0);
    EXPECT_EQ(state.blocks.front().cell, (Cell{4, 5}));
    EXPECT_EQ((state.tiles[Cell{6, 1}].surface), arena::Surface::Cracked);
}

TEST(ArenaPartners, WaitWhereEachBoxCouldOnlyBeBombedFromBehindAnother) {
    Outing outing(missionLevel({"+.+", ".+X", "+1+"}, {{"goal", "exit"}}), 0, 1);
    EXPECT_TRUE(outing.play(8).state().players.front().isAlive());
}

TEST(ArenaPartners, PlayAnyMissionAlikeEveryTime) {
    for (Seed seed = 1; seed <= 60; ++seed) {
        Random random(seed);
        const Level level = randomArenaMission(random);
        Outing first(level, static_cast<int>(seed % 2), 2, seed);
        Outing second(level, static_cast<int>(seed % 2), 2, seed);
        EXPECT_EQ(arena::sceneOf(first.play(6).state(), {}), arena::sceneOf(second.play(6).state(), {})) << seed;
    }
}

TEST(ArenaPartners, InABattleBotsKeepOutOfWaterPitsAndTheWayOfAMonsterThatStandsStill) {
    const Level level = partnersLevel(
        {"###########", "#...._....#", "#.#.#Eo.#.#", "#....:....#", "#.#.#.#.#.#", "#.........#", "###########"},
        R"("species": [{"id": "post", "base": "walker", "speed": 0, "health": 99}],
        "objects": [{"kind": "post", "at": [5, 5]}, {"kind": "keg", "at": [3, 2]}, {"kind": "start", "at": [9, 5], "seat": 2}, )" +
            firstStart + ']');
    for (Seed seed = 1; seed <= 10; ++seed) {
        Outing outing(level, 0, 2, seed);
        for (const arena::Player& player : outing.play(30).state().players) {
            EXPECT_THAT(player.fate, testing::Not(testing::AnyOf(arena::Fate::Pit, arena::Fate::Monster))) << seed;
        }
    }
}

} // namespace
} // namespace gridfire::test
