#include "tests/app/CommandLineFixture.h"

namespace gridfire::test {
namespace {

class SolveCommand : public CommandLineTest {
protected:
    /// A corridor with a start at column 4, an exit at its east end, and a gem at its west end.
    void writeMission(const QString& row, const QString& options = {}) const {
        const QString wall(row.size(), '#');
        home.write("way.json", QString(R"({"format": 1, "game": "arena", "name": "Way", "rows": ["%1", "%2", "%1"],
            "objects": [{"kind": "start", "at": [4, 1], "seat": 1}, {"kind": "gem", "at": [1, 1]},
                        {"kind": "exit", "at": [%3, 1]}],
            "options": {%4"goal": "exit", "dropChance": 0}})")
                                   .arg(wall, row, QString::number(row.size() - 2), options)
                                   .toUtf8());
    }
};

TEST_F(SolveCommand, PrintsOnlyAScriptThatWinsInSimulate) {
    writeMission("#.....+.#");
    const Ran ran = cli("solve way.json");
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.out, testing::MatchesRegex("([0-9]+ 1( [a-z]+)*\n)+"));
    EXPECT_THAT(ran.err, testing::HasSubstr("way.json: cleared in 0:04; players: 1; bombs: 1; stars: "));
    home.write("keys.txt", QByteArray::fromStdString(ran.out));
    EXPECT_THAT(cli("simulate way.json --players 1 --seed 1 --script keys.txt --at 1000").out,
                testing::HasSubstr("\"won\""));
}

TEST_F(SolveCommand, TakesEveryGemWhenAsked) {
    writeMission("#......#");
    EXPECT_THAT(cli("solve way.json").err, testing::HasSubstr("stars: 2"));
    EXPECT_THAT(cli("solve way.json --all-gems").err, testing::HasSubstr("stars: 3"));
}

TEST_F(SolveCommand, TakesTheSmallestPartyUnlessToldAnother) {
    writeMission("#......#", R"("minPlayers": 2, )");
    EXPECT_THAT(cli("solve way.json").err, testing::HasSubstr("players: 2"));
    EXPECT_THAT(cli("solve way.json --players 4 --seconds 600").err, testing::HasSubstr("players: 4"));
    const Ran tooMany = cli("solve way.json --players 5");
    EXPECT_EQ(tooMany.status, 1);
    EXPECT_EQ(tooMany.out, "");
}

TEST_F(SolveCommand, SaysImpossibleAndWhy) {
    writeMission("#....#.#");
    const Ran ran = cli("solve way.json");
    EXPECT_EQ(ran.status, 1);
    EXPECT_EQ(ran.out, "");
    EXPECT_THAT(ran.err, testing::HasSubstr("way.json: impossible: nobody can get to the exit"));
}

TEST_F(SolveCommand, SaysThatItGaveUpWhereItCanProveNothing) {
    writeMission("#.WWWWWWWWWWW.#", R"("timeLimit": 1, )");
    const Ran ran = cli("solve way.json --seconds 600");
    EXPECT_EQ(ran.status, 1);
    EXPECT_EQ(ran.out, "");
    EXPECT_THAT(ran.err, testing::AllOf(testing::HasSubstr("gave up"), testing::Not(testing::HasSubstr("impossible"))));
}

TEST_F(SolveCommand, StoresTheProofOnlyWhenAsked) {
    writeMission("#......#");
    cli("solve way.json");
    EXPECT_EQ(cli("verify way.json").status, 1);
    EXPECT_EQ(cli("solve way.json --write").status, 0);
    EXPECT_EQ(cli("verify way.json").status, 0);
    EXPECT_EQ(QJsonDocument::fromJson(contentOf(home.path("way.json")))["proof"]["by"].toString(), "solver");
}

TEST_F(SolveCommand, WritesIntoNothingButALevelsOwnFile) {
    writeMission("#......#");
    cli("pack -o way.gfpack way.json");
    const QByteArray before = contentOf(home.path("way.gfpack"));
    const Ran ran = cli("solve way.gfpack --write");
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, testing::HasSubstr("--write needs the JSON file of one level"));
    EXPECT_EQ(contentOf(home.path("way.gfpack")), before);
}

TEST_F(SolveCommand, RefusesABattle) {
    const Ran ran = cli("solve yard.json");
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, testing::HasSubstr("it is no mission"));
}

TEST_F(SolveCommand, RefusesWrongOptions) {
    writeMission("#......#");
    for (const QString arguments : {"", "way.json --seconds 0", "way.json --seconds soon", "way.json --players 0"}) {
        EXPECT_EQ(cli("solve " + arguments).status, 2) << arguments.toStdString();
    }
}

} // namespace
} // namespace gridfire::test
