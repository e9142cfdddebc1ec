// Runs the real programs, as users and their scripts do.
#include "gamecore/store/formats/LevelFiles.h"
#include "gamecore/store/packs/PackWriter.h"
#include "tests/app/CommandLineFixture.h"
#include "tests/support/Support.h"
#include "tests/support/Zips.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using testing::HasSubstr;
using testing::Not;

using CommandLine = CommandLineTest;

TEST_F(CommandLine, HelpAndVersionNeedNoDisplay) {
    for (const char* program : {"gridfire", "gridfire-cli"}) {
        EXPECT_THAT(run(program, "--help").out, testing::StartsWith(std::string("Usage: ") + program));
        EXPECT_THAT(run(program, "--version").out, testing::MatchesRegex(std::string(program) + " [0-9.]+\n"));
    }
    EXPECT_THAT(cli("simulate --help").out, HasSubstr("--script <FILE>"));
}

TEST_F(CommandLine, WrongUsageEndsWith2AndOnlyAMessage) {
    for (const char* arguments :
         {"", "dance", "check", "check --loud x", "convert yard.json", "pack -o x.zip", "export -o x.zip",
          "export -o x.zip --all a", "import yard.json --on-conflict fight", "list more",
          "simulate yard.json --players 1 --seed 1", "simulate yard.json --players x --seed 1 --at 1",
          "simulate yard.json --players 1 --seed -1 --at 1", "playtest yard.json --rounds 1 --seed 1 --bots clever",
          "replay x"}) {
        const Ran ran = cli(arguments);
        EXPECT_EQ(ran.status, 2) << arguments;
        EXPECT_TRUE(ran.out.empty() && !ran.err.empty()) << arguments;
    }
    for (const char* arguments : {"play", "play yard.json --pack gridfire.arena", "play yard.json --from 2"}) {
        EXPECT_EQ(run("gridfire", arguments).status, 2) << arguments;
    }
}

TEST_F(CommandLine, TheDesktopProgramSaysWhatIsWrongBeforeItOpensAWindow) {
    for (const auto& [arguments, message] :
         {std::pair{"edit nowhere", "nowhere: there is no such file"},
          std::pair{"play yard.json --players 2 --bots 1", "has starts for 2"},
          std::pair{"play --pack nowhere", "nowhere"},
          std::pair{"play --pack gridfire.lasers --from 9", "last level is number 3"},
          std::pair{"play --pack gridfire.arena --mode party", "has no mode"},
          std::pair{"play --pack gridfire.arena", "needs a display"}, std::pair{"play yard.json", "needs a display"}}) {
        const Ran ran = run("gridfire", arguments);
        EXPECT_EQ(ran.status, 1);
        EXPECT_THAT(ran.err, HasSubstr(message));
    }
}

TEST_F(CommandLine, ADisplayThatCannotBeOpenedIsNamedAndEndsWith1) {
    for (const QString setting : {"DISPLAY=dead", "WAYLAND_DISPLAY=dead", "QT_QPA_PLATFORM=none-such"}) {
        const Ran ran = run("gridfire", "", {setting});
        EXPECT_EQ(ran.status, 1);
        EXPECT_THAT(ran.err, HasSubstr("none can be opened with " + setting.toStdString() + '.'));
        EXPECT_THAT(ran.err, testing::Not(HasSubstr("plugin")));
    }
}

TEST_F(CommandLine, CheckFailsOnAnErrorAndNotOnAWarning) {
    home.write("open.json", bytesOf(arenaLevel({"1..."})));
    home.write("empty.json", bytesOf(arenaLevel({"#"})));
    EXPECT_EQ(cli("check yard.json open.json").status, 0);
    const Ran ran = cli("check missing.json empty.json open.json");
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, HasSubstr("missing.json: there is no such file"));
    EXPECT_THAT(ran.out, testing::AllOf(HasSubstr("empty.json: error: there is no start"),
                                        HasSubstr("open.json: warning: plain floor at the rim")));
}

TEST_F(CommandLine, ConvertFollowsTheEndingInAnyCaseAndAnyScript) {
    EXPECT_EQ(cli("convert yard.json -o 庭.GFPACK").status, 0);
    EXPECT_TRUE(contentOf(home.path("庭.GFPACK")).startsWith("PK"));
    EXPECT_EQ(cli("convert 庭.GFPACK -o -").out, contentOf(home.path("yard.json")).toStdString());
    EXPECT_THAT(cli("convert \"Pillar Garden\" -o x.doc").err, HasSubstr("x.doc: the ending tells no format"));
}

class Outputs : public CommandLine {
protected:
    /// `row` tells versions of a level apart.
    void writePack(const QString& file, const std::vector<std::string>& names, const std::string& row = "1..") const {
        std::vector<Level> levels;
        std::ranges::transform(names, std::back_inserter(levels),
                               [&](const std::string& name) { return arenaLevel({row}, name); });
        must(savePack(home.path(file), PackInfo(), levels, catalog()));
    }

    void expectRefused(const QString& arguments, const QString& first) const {
        const QByteArray before = contentOf(home.path(first));
        const Ran ran = cli(arguments);
        EXPECT_EQ(ran.status, 1) << arguments.toStdString();
        EXPECT_THAT(ran.err, HasSubstr("so it was not overwritten"));
        EXPECT_EQ(contentOf(home.path(first)), before);
    }
};

TEST_F(Outputs, AForgottenNameAfterOCostsNoInput) {
    writePack("a.gfpack", {"A"});
    writePack("b.gfpack", {"B"});
    writePack("c.gfpack", {"C"});
    expectRefused("pack -o a.gfpack b.gfpack", "a.gfpack");
    expectRefused("pack -o a.gfpack b.gfpack c.gfpack", "a.gfpack");
    expectRefused("pack yard.json -o a.gfpack b.gfpack", "a.gfpack");
    for (const QString ending : {".tmx", ".json"}) {
        ASSERT_EQ(cli("convert a.gfpack -o a" + ending).status + cli("convert b.gfpack -o b" + ending).status, 0);
        expectRefused(QString("pack -o a%1 b%1").arg(ending), 'a' + ending);
        expectRefused(QString("convert -o a%1 b%1").arg(ending), 'a' + ending);
    }
    writePack("b.ZIP", {"A"}, "1.#");
    expectRefused("pack -o a.gfpack b.ZIP", "a.gfpack");
    home.write("a.txt", "#####\n#...#\n#####\n");
    expectRefused("pack -o a.txt yard.json", "a.txt");
}

TEST_F(Outputs, VersionsOfOnePackDoNotOverwriteEachOtherByAccident) {
    writePack("v1.gfpack", {"A", "B"}, "1..");
    writePack("v2.gfpack", {"A", "B"}, "1.#");
    writePack("v3.gfpack", {"A", "B"}, "1#.");
    expectRefused("pack -o v1.gfpack v2.gfpack", "v1.gfpack");
    expectRefused("pack -o v1.gfpack v2.gfpack v3.gfpack", "v1.gfpack");
    EXPECT_EQ(cli("pack v2.gfpack -o v1.gfpack").status, 0);
}

TEST_F(Outputs, ANewVersionIsWrittenOverOnesOwnEarlierOutput) {
    for (const std::string row : {"1..", "1.#"}) {
        writePack("b.gfpack", {"B"}, row);
        writePack("c.gfpack", {"C"}, row);
        home.write("level.json", bytesOf(arenaLevel({row}, "B")));
        for (const char* arguments :
             {"pack -o all.gfpack b.gfpack c.gfpack", "pack -o out.gfpack b.gfpack", "pack -o a.gfpack level.json",
              "pack -o another.gfpack b.gfpack", "convert -o a.json level.json", "convert level.json -o a.tmx"}) {
            const Ran ran = cli(arguments);
            EXPECT_EQ(std::pair(ran.status, ran.err), std::pair(0, std::string())) << arguments;
            const QString output = QString(arguments).section("-o ", 1).section(' ', 0, 0);
            EXPECT_EQ(rowsOf(must(readLevels(home.path(output), catalog())).levels.at(0).content->level.terrain).at(0),
                      QString::fromStdString(row).replace('1', '.').toStdString());
        }
    }
}

TEST_F(Outputs, APackThatIsWrittenIntoItsFolderDoesNotTakeInItsLastVersion) {
    home.write("in/a.json", bytesOf(arenaLevel({"1."}, "A")));
    ASSERT_EQ(cli("pack -o in/all.gfpack in").status + cli("pack -o in/all.gfpack in").status, 0);
    EXPECT_EQ(must(readLevels(home.path("in/all.gfpack"), catalog())).levels.size(), 1);
}

TEST_F(Outputs, ACopyIsKeptOfAnOutputThatLosesALevel) {
    writePack("mine.gfpack", {"A", "B"});
    const QByteArray before = contentOf(home.path("mine.gfpack"));
    const Ran ran = cli("pack -o mine.gfpack yard.json");
    EXPECT_EQ(ran.status, 0);
    EXPECT_EQ(contentOf(QString::fromStdString(ran.err).section("is kept as ", 1).trimmed()), before);
}

TEST_F(CommandLine, AFolderImportsInItsOrderAndWhatIsLeftOutIsNamed) {
    home.write("in/10.json", bytesOf(arenaLevel({"1."}, "Ten")));
    home.write("in/2.json", bytesOf(arenaLevel({"1."}, "Two")));
    home.write("in/ideas.txt", "More boxes.");
    const Ran ran = cli("import in");
    EXPECT_EQ(ran.status, 0);
    EXPECT_EQ(ran.out, "imported \"Two\"\nimported \"Ten\"\n");
    EXPECT_THAT(ran.err, HasSubstr("in: ideas.txt: left out"));
}

TEST_F(CommandLine, PlayGivesALonePlayerAnOpponentOrSaysThatThereIsNone) {
    home.write("duel.json", bytesOf(arenaLevel({"1..2"})));
    EXPECT_THAT(run("gridfire", "play duel.json --players 1").err, HasSubstr("needs a display"));
    EXPECT_THAT(run("gridfire", "play duel.json --players 1 --bots 0").err, HasSubstr("no opponent and no monster"));
}

TEST_F(CommandLine, EditGoesOnToAWindowForAGridThatNeedsALegend) {
    home.write("grid.txt", "#####\n#S.X#\n#####\n");
    EXPECT_THAT(run("gridfire", "edit grid.txt").err, HasSubstr("needs a display"));
}

TEST_F(CommandLine, PlaytestPlaysOnUntilItsVerdictIsSureUnlessItIsToldTheRounds) {
    const QString playtest = "playtest \"Pillar Garden\" --seed 1 --bots easy,easy";
    EXPECT_THAT(cli(playtest + " --rounds 100").out,
                testing::AllOf(HasSubstr("Rounds: 100."), HasSubstr("no verdict yet")));
    EXPECT_THAT(cli(playtest).out, HasSubstr("The level looks fair"));
}

TEST_F(CommandLine, ALevelTravelsThroughPackImportAndExportUnchanged) {
    ASSERT_EQ(cli("pack -o a.gfpack yard.json").status, 0);
    EXPECT_EQ(cli("import a.gfpack").out, "imported the pack \"Back Yard\", revision 1\n  new: \"Back Yard\"\n");
    EXPECT_EQ(cli("import a.gfpack").out, "skipped the pack \"Back Yard\": the library has it already\n");
    ASSERT_EQ(cli("export -o b.zip --pack \"Back Yard\"").status, 0);
    EXPECT_EQ(contentOf(home.path("b.zip")), contentOf(home.path("a.gfpack")));
    const QJsonObject listed = cli("list --json").json().array().first().toObject();
    EXPECT_EQ(listed["game"], "arena");
    EXPECT_EQ(contentOf(listed["path"].toString()), contentOf(home.path("yard.json")));
}

TEST_F(CommandLine, ASoundArchiveWithABadLevelImportsTheOthersAndADamagedOneNothing) {
    const QByteArray zip = must(buildZip({{"good.json", contentOf(home.path("yard.json"))}, {"bad.json", "{"}}));
    home.write("cut.zip", zip.chopped(30));
    EXPECT_EQ(cli("import cut.zip").status, 1);
    EXPECT_THAT(ownLevels(), testing::IsEmpty());
    const Ran ran = cli("import " + home.write("mixed.zip", zip));
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, HasSubstr("mixed.zip: bad.json: line 1, column 2"));
    EXPECT_THAT(ownLevels(), testing::ElementsAre("Back Yard"));
}

TEST_F(CommandLine, NoEscapeCodeOfAUsersReachesTheTerminal) {
    home.write("evil.json", bytesOf(arenaLevel({"#"}, "%2 \x1b[2J\xc2\x9b")));
    for (const char* arguments : {"import evil.json", "list", "list --json", "convert evil.json -o -",
                                  "simulate evil.json --players 1 --seed 1 --at 0"}) {
        const Ran ran = cli(arguments);
        EXPECT_THAT(ran.out + ran.err, testing::AllOf(HasSubstr("%2 \\u001b[2J\\u009b"), Not(HasSubstr("\x1b"))))
            << arguments;
    }
}

TEST_F(CommandLine, SimulatePrintsTheStateAfterEachNumberOfSteps) {
    home.write("duel.json", bytesOf(arenaLevel({"#######", "#1.+#2#", "#######"})));
    home.write("moves.txt", "\xef\xbb\xbf# seat 1 blows itself up\r\n\r\n16 1\r\n0 1  Bomb\tright\r\n");
    const Ran ran =
        cli("simulate duel.json --players 2 --seed 18446744073709551615 --script moves.txt --at 0,154,400,9000");
    EXPECT_THAT(
        ran.out,
        HasSubstr(
            R"("outcome": {"state": "running", "winners": []}, "rows": ["#######", "#..+#.#", "#######"], )"
            R"("players": [{"seat": 1, "alive": false, "at": [2, 1], "stats": {"bombs": 1, "range": 2, "obstacles": 0}}, )"));
    EXPECT_THAT(ran.out, HasSubstr(R"("entities": [{"kind": "flame", "at": [1, 1]}, {"kind": "flame", "at": [2, 1]}], )"
                                   R"("knockOuts": [{"seat": 1, "by": null, "fate": "ownBomb", "tick": 154}]})"));
    EXPECT_EQ(ran.json(2)["outcome"], (QJsonObject{{"state", "won"}, {"winners", QJsonArray{2}}}));
    EXPECT_EQ(ran.json(3)["tick"], 9000);
    EXPECT_EQ(ran.json(3)["hash"], ran.json(2)["hash"]);
}

TEST_F(CommandLine, SimulateNamesTheLineOfABadScript) {
    for (const auto& [script, message] :
         {std::pair{"0 1 up\n5 1 fly", "line 2: the action \"fly\" is unknown"},
          std::pair{"0 3 up", "line 1: there is no seat 3"}, std::pair{"soon 1 up", "line 1: expected TICK SEAT"}}) {
        home.write("moves.txt", script);
        const Ran ran = cli("simulate yard.json --players 2 --seed 1 --script moves.txt --at 1");
        EXPECT_EQ(ran.status, 1);
        EXPECT_THAT(ran.err, HasSubstr(std::string("moves.txt: ") + message));
    }
}

TEST_F(CommandLine, SimulatePlaysABoardGameByTheTextsOfItsMovesAndRefusesAnIllegalOne) {
    home.write("moves.txt", "0 1 j4j3\n1 2 E5+\n2 1 j1+");
    const Ran ran = cli("simulate Classic --players 2 --seed 1 --script moves.txt --at 2");
    EXPECT_THAT(ran.out, HasSubstr(R"({"kind": "pyramid", "at": [9, 5], "side": "silver", "facing": "sw"})"));
    EXPECT_THAT(ran.out, HasSubstr(R"({"kind": "scarab", "at": [4, 3], "side": "red", "facing": "nw"})"));
    const Ran illegal = cli("simulate Classic --players 2 --seed 1 --script moves.txt --at 3");
    EXPECT_EQ(illegal.status, 1);
    EXPECT_THAT(illegal.err, HasSubstr("line 3: \"j1+\" is an illegal move for seat 1"));
}

TEST_F(CommandLine, PerftPrintsTheNumberAloneAndIsForLasersOnly) {
    EXPECT_EQ(cli("perft Imhotep 2").out, "5639\n");
    EXPECT_EQ(cli("perft Classic two").status, 2);
    const Ran ran = cli("perft yard.json 1");
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, HasSubstr("yard.json: perft is for Lasers"));
}

TEST_F(CommandLine, PlaytestAccountsForEveryRound) {
    const QJsonDocument result = cli("playtest \"Pillar Garden\" --rounds 6 --seed 1 --bots easy,normal --json").json();
    EXPECT_EQ(result["draws"].toInt() + result["seats"][0]["wins"].toInt() + result["seats"][1]["wins"].toInt(), 6);
    EXPECT_EQ(result["seats"][1]["deaths"].toObject().keys(),
              (QStringList{"monster", "otherBomb", "ownBomb", "pit", "poison", "shrink", "struck", "wall"}));
}

TEST_F(CommandLine, ReplayVerifiesASoundFileAndRefusesADamagedOne) {
    const QByteArray replay = contentOf(GRIDFIRE_SOURCE "/tests/fixtures/replay-1.gfreplay");
    EXPECT_EQ(cli("replay --verify " + home.write("a.gfreplay", replay)).status, 0);
    EXPECT_EQ(cli("replay --verify " + home.write("a.gfreplay", replay.chopped(1))).status, 1);
}

TEST_F(CommandLine, GenerateWritesTheSameSoundLevelForASeedAndTakesItsSettings) {
    ASSERT_EQ(cli("generate --game arena --seed 7 -o a.json").status, 0);
    EXPECT_EQ(cli("generate --game arena --seed 7 -o -").out, contentOf(home.path("a.json")).toStdString());
    EXPECT_EQ(cli("check a.json").out, "");
    const QJsonDocument made =
        cli("generate --game Arena --seed 7 -o - --size 21x17 --shape CROSS --seats 6 --name Six").json();
    EXPECT_EQ(made["rows"].toArray().size(), 17);
    EXPECT_TRUE(made["rows"][0].toString().startsWith("  "));
    EXPECT_EQ(made["objects"].toArray().size(), 6);
    EXPECT_EQ(made["name"], "Six");
    for (const char* wrong :
         {"--game chess", "--game arena --size 15", "--game arena --seats 9", "--game arena --shape blob"}) {
        EXPECT_EQ(cli(QString("generate --seed 1 -o b.json ") + wrong).status, 2) << wrong;
    }
    const Ran cramped = cli("generate --game arena --seed 1 -o b.json --size 3x3");
    EXPECT_EQ(cramped.status, 1);
    EXPECT_THAT(cramped.err, HasSubstr("no room"));
    EXPECT_FALSE(QFile::exists(home.path("b.json")));
}

TEST_F(CommandLine, GenerateReadsASettingThatGamesShareAsTheChosenGameMeansIt) {
    const QJsonDocument made = cli("generate --game tanks --seed 7 -o - --variant swarm --density 5").json();
    EXPECT_EQ(made["options"]["version"], "swarm");
    EXPECT_EQ(cli("generate --game tanks --seed 7 -o - --density 6").status, 2);
    EXPECT_EQ(cli("generate --game arena --seed 7 -o - --density 6").status, 0);
}

} // namespace
} // namespace gridfire::test
