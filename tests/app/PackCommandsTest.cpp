// The commands for packs and their history, through the real gridfire-cli.
#include "tests/app/CommandLineFixture.h"
#include "tests/support/Computer.h"
#include "tests/support/Zips.h"

namespace gridfire::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

class PackCommands : public CommandLineTest {
protected:
    /// Packs the levels A and B, of which A has this content.
    QString revision(int number, const std::string& content) const {
        home.write("a.json", bytesOf(levelVersion("A", content)));
        home.write("b.json", bytesOf(levelVersion("B", "1")));
        QString name = QString("v%1.gfpack").arg(number);
        EXPECT_EQ(
            cli(QString("pack -o %1 b.json a.json --name Trip --author Ada --id trip --revision %2 --play campaign")
                    .arg(name)
                    .arg(number))
                .status,
            0);
        return name;
    }

    Computer mine{userDataFolder()};
};

TEST_F(PackCommands, PacksAndListDescribeAnImportedPack) {
    ASSERT_EQ(cli("import " + revision(3, "1")).status, 0);
    const QJsonArray packs = cli("packs --json").json().array();
    QJsonObject first = packs.first().toObject();
    first.remove("path");
    EXPECT_EQ(first, (QJsonObject{{"id", "trip"},
                                  {"name", "Trip"},
                                  {"author", "Ada"},
                                  {"revision", 3},
                                  {"play", "campaign"},
                                  {"builtin", false},
                                  {"levels", QJsonArray{"B", "A"}},
                                  {"description", ""}}));
    EXPECT_EQ(packs.last()["builtin"], true);
    EXPECT_EQ(cli("list --json").json().array().first()["pack"], "Trip");
    EXPECT_THAT(cli("list").out, HasSubstr("Trip/B (arena)\nTrip/A (arena)\n"));
    EXPECT_THAT(cli("packs").out, HasSubstr("Trip, by Ada (revision 3; levels: 2)\n"));
    EXPECT_EQ(cli("convert Trip/A -o -").out, bytesOf(levelVersion("A", "1")).toStdString());
}

TEST_F(PackCommands, AnEarlierRevisionSaysSoAndIsTakenOnlyWithReplace) {
    cli("import " + revision(2, "2"));
    const Ran ran = cli("import " + revision(1, "1"));
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.out, HasSubstr("this is the earlier revision 1"));
    EXPECT_THAT(mine.levelsOf("Trip"), ElementsAre("B: 1", "A: 2"));
    cli("import v1.gfpack --on-conflict replace");
    EXPECT_THAT(mine.levelsOf("Trip"), ElementsAre("B: 1", "A: 1"));
}

TEST_F(PackCommands, HistoryListsVersionsNewestFirstAndRestoreBringsOneBack) {
    for (const int number : {1, 2, 3}) {
        cli("import " + revision(number, std::to_string(number)));
    }
    for (const char* name : {"Trip", "Trip/A", "A"}) {
        const QJsonArray versions = cli(QString("history %1 --json").arg(name)).json().array();
        ASSERT_EQ(versions.size(), 2) << name;
        EXPECT_EQ(versions[0]["version"], 2);
        EXPECT_TRUE(QDateTime::fromString(versions[0]["date"].toString(), Qt::ISODate).isValid());
    }
    EXPECT_EQ(cli("history Trip/B --json").json(), QJsonDocument(QJsonArray()));
    EXPECT_EQ(cli("restore Trip/A 2").out, "restored version 2 as \"Trip/A\"\n");
    EXPECT_THAT(mine.levelsOf("Trip"), ElementsAre("B: 1", "A: 2"));
    EXPECT_EQ(cli("restore Trip 1").status, 0);
    EXPECT_EQ(mine.pack("Trip").info.revision, 1);
    EXPECT_THAT(cli("restore Trip 9").err, HasSubstr("has no version \"9\"; it has: 4, 3, 2, 1"));
    EXPECT_EQ(cli("history Nothing").status, 1);
}

TEST_F(PackCommands, ExportWritesThePackAsItIsNowAndAllWithANameIsOnePack) {
    cli("import yard.json " + revision(1, "1"));
    mine.edit("Trip/A", "edited");
    ASSERT_EQ(cli("export -o one.gfpack --pack Trip").status, 0);
    ASSERT_EQ(cli("export -o all.gfpack --all --name Everything").status, 0);
    Computer other(home.path("other"));
    other.import(home.path("one.gfpack"));
    other.import(home.path("all.gfpack"));
    EXPECT_THAT(other.levelsOf("Trip"), ElementsAre("B: 1", "A: edited"));
    EXPECT_EQ(other.levelsOf("Everything").size(), 3);
    EXPECT_THAT(cli("export -o none.gfpack --pack Tour").err, HasSubstr("no pack named \"Tour\""));
}

TEST_F(PackCommands, LooseLevelsBecomeAPackIfAsked) {
    home.write("in.zip", must(buildZip({{"10.json", bytesOf(levelVersion("A", "10"))},
                                        {"2.json", bytesOf(levelVersion("B", "2"))}})));
    EXPECT_EQ(cli("import in.zip --as-pack Found").status, 0);
    EXPECT_THAT(mine.levelsOf("Found"), ElementsAre("B: 2", "A: 10"));
}

TEST_F(PackCommands, ABadRevisionOrPlayStyleIsNamed) {
    for (const char* option : {"--revision 0", "--revision two", "--play solo"}) {
        EXPECT_EQ(cli(QString("pack -o a.gfpack yard.json ") + option).status, 2) << option;
    }
    home.write("in/levels/a.json", bytesOf(levelVersion("A", "1")));
    home.write("in/pack.json", "{\"format\": 1,\n\"play\": \"solo\"}");
    EXPECT_THAT(cli("check in").err, AllOf(HasSubstr("pack.json"), HasSubstr("line 2"), HasSubstr("party, campaign")));
    home.write("in/pack.json", R"({"format": 1, "revison": 2})");
    EXPECT_THAT(cli("check in").out, HasSubstr("pack.json: warning: the key \"revison\" is unknown"));
}

TEST_F(PackCommands, CheckNamesAMissingOrBadPictureWhichCostsNothingElse) {
    Level level = levelVersion("A", "1");
    level.theme = "own";
    home.write("in/levels/a.json", bytesOf(level));
    home.write("in/pack.json", R"({"format": 1, "name": "Trip"})");
    home.write("in/themes/own/theme.json", R"({"base": "meadow", "pictures": {"wall": "wall.png", "box": "box.png"}})");
    home.write("in/themes/own/wall.png", "no picture");
    for (const char* target : {"in", "in/pack.json", "in/levels/a.json"}) {
        const Ran ran = cli(QString("check ") + target);
        EXPECT_EQ(ran.status, 0);
        EXPECT_THAT(ran.out,
                    AllOf(HasSubstr("wall.png"), HasSubstr("not a PNG"), HasSubstr("box.png"), HasSubstr("missing")))
            << target;
    }
    EXPECT_EQ(cli("import in").status, 0);
    EXPECT_THAT(cli("check Trip/A").out, HasSubstr("wall.png"));
}

} // namespace
} // namespace gridfire::test
