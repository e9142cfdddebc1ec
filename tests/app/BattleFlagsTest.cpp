#include "app/common/MatchOptions.h"
#include "gamecore/match/HousePresets.h"
#include "tests/app/CommandLineFixture.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using testing::HasSubstr;

MatchRules rulesFromFlags(const QString& arguments) {
    gridfire::CommandLine line("", {});
    const MatchOptions options(line, catalog());
    line.parse(QProcess::splitCommand(arguments));
    return options.rules();
}

TEST(BattleFlags, EveryKindOfRuleHasAFlag) {
    EXPECT_EQ(rulesFromFlags("--round-seconds 45 --ring-shape Spiral --revenge --no-friendly-fire --no-curses "
                             "--items maxRange,ignite-all --kit bomb=2,kick,bomb --shuffle-starts")
                  .options,
              (Properties{{"roundSeconds", 45},
                          {"ringShape", "spiral"},
                          {"revenge", 1},
                          {"friendlyFire", 0},
                          {"switch.curses", 0},
                          {"items", KeywordList{"maxRange", "igniteAll"}},
                          {"kit", Weights{{"bomb", 3}, {"kick", 1}}},
                          {"shuffleStarts", 1}}));
    EXPECT_EQ(rulesFromFlags("--items none").options, (Properties{{"items", KeywordList()}}));
}

TEST(BattleFlags, OtherFlagsChangeAPreset) {
    Properties expected = findPreset(arenaGame().info(), "party")->values;
    expected["revenge"] = 0;
    EXPECT_EQ(rulesFromFlags("--no-revenge --preset party").options, expected);
}

TEST(BattleFlags, LastOneStandingHasPlainNames) {
    for (const char* name : {"last-standing", "lastStanding", "last-one-standing"}) {
        EXPECT_EQ(rulesFromFlags(QString("--mode ") + name).format, "lastStanding");
    }
}

TEST_F(CommandLineTest, WrongTeamsAndRulesAreNamed) {
    const std::vector<std::tuple<QString, int, std::string>> cases{
        {"--teams 1,1,2", 2, "4 play, and it lists 3"},
        {"--teams 2,2,2,2", 2, "everybody in one team"},
        {"--teams 1,1,,2", 2, "--teams takes a whole number"},
        {"--teams 1,1,2,12", 1, "there is no team 12"},
        {"--handicaps 0,0,0,5", 1, "there is no handicap 5"},
        {"--mode golf", 1, "it has deathmatch, crown, paint, last-standing"},
        {"--preset wild", 2, "classic, party"},
        {"--items bomb,anvil", 2, "--items cannot be \"anvil\""},
        {"--kit bomb=9,bomb", 2, "at most 9"},
        {"--revenge --no-revenge", 2, "cannot go together"}};
    for (const auto& [flags, status, cause] : cases) {
        for (const char* command : {"simulate \"Pillar Garden\" --players 4 --seed 1 --at 0 ",
                                    "playtest \"Pillar Garden\" --seed 1 --rounds 1 --bots easy,easy,easy,easy "}) {
            const Ran ran = cli(command + flags);
            EXPECT_EQ(ran.status, status) << flags.toStdString();
            EXPECT_THAT(ran.err, HasSubstr(cause));
        }
    }
}

TEST_F(CommandLineTest, SimulateTellsTeamsScoresAndWhoGotWhom) {
    home.write("row.json", bytesOf(arenaLevel({"13#2#4"})));
    home.write("script", "0 1 bomb\n1 1\n");
    const QJsonDocument state =
        cli("simulate row.json --players 4 --seed 1 --script script --at 200 --teams 1,1,2,2 --mode deathmatch").json();
    EXPECT_EQ(state["players"][1]["team"], 1);
    EXPECT_EQ(state["mode"], "deathmatch");
    EXPECT_EQ(state["scores"].toArray().size(), 2);
    EXPECT_EQ(state["knockOuts"][1]["seat"], 3);
    EXPECT_EQ(state["knockOuts"][1]["by"], 1);
}

TEST_F(CommandLineTest, APlaytestNamesTeamsAndTheRoundsThatItStopped) {
    home.write("cells.json", bytesOf(arenaLevel({"1#2#3"})));
    const Ran ran = cli("playtest cells.json --seed 1 --rounds 2 --bots hard,hard,hard --teams 1,2,2");
    EXPECT_THAT(ran.out, HasSubstr("Team Got seat 1"));
    EXPECT_THAT(ran.out, HasSubstr("stopped after ten minutes, and count as draws: 2."));
    EXPECT_THAT(ran.out, testing::Not(HasSubstr("fair")));
}

} // namespace
} // namespace gridfire::test
