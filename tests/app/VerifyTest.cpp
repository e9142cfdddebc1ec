#include "tests/app/CommandLineFixture.h"
#include "tests/support/ProvedMissions.h"

namespace gridfire::test {
namespace {

class VerifyTest : public CommandLineTest {
protected:
    VerifyTest() {
        home.write("good.json", bytesOf(withProof(shortMission("Sound"))));
        home.write("none.json", bytesOf(shortMission("Bare")));
        home.write("bad.json", bytesOf(withProof(shortMission("Doomed"), {"0 1 bomb"})));
    }

    static auto namesTheUnproved() {
        using testing::HasSubstr;
        return testing::AllOf(HasSubstr("Bare"), HasSubstr("it has no proof"), HasSubstr("Doomed"),
                              HasSubstr("nobody is left"), testing::Not(HasSubstr("Sound")));
    }
};

TEST_F(VerifyTest, ItPassesWinningProofsAndBattles) {
    const Ran ran = cli("verify good.json yard.json");
    EXPECT_EQ(ran.status, 0);
    EXPECT_EQ(ran.out + ran.err, "Missions proved: 1 of 1\n");
    EXPECT_EQ(cli("verify yard.json").status, 0);
    EXPECT_THAT(cli("verify good.json --verbose").out, testing::HasSubstr("\"Sound\": cleared by its author in 0:0"));
}

TEST_F(VerifyTest, ItNamesEachUnprovedMissionOfFilesZipsFoldersAndTheLibrary) {
    ASSERT_EQ(cli("pack -o trio.gfpack good.json none.json bad.json --name Trio").status, 0);
    ASSERT_EQ(cli("import trio.gfpack").status, 0);
    const Library library(catalog());
    for (const QString& what : QStringList{"good.json none.json bad.json", "trio.gfpack", "Trio",
                                           "Trio/Sound Trio/Bare Doomed", '"' + library.packsFolder() + '"'}) {
        const Ran ran = cli("verify " + what);
        EXPECT_EQ(ran.status, 1) << qPrintable(what);
        EXPECT_THAT(ran.err, namesTheUnproved());
        EXPECT_EQ(ran.out, "Missions proved: 1 of 3\n");
    }
}

TEST_F(VerifyTest, WhatCannotBeReadFailsAndTheRestIsStillJudged) {
    home.write("torn.json", "{\"format\": 1,");
    const Ran ran = cli("verify torn.json missing.json good.json");
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.err, testing::AllOf(testing::HasSubstr("torn.json"), testing::HasSubstr("missing.json")));
    EXPECT_EQ(ran.out, "Missions proved: 1 of 1\n");
    EXPECT_EQ(cli("verify").status, 2);
}

TEST_F(VerifyTest, PackAndExportWarnButWrite) {
    const Ran packed = cli("pack -o trio.gfpack good.json none.json bad.json --name Trio");
    EXPECT_EQ(packed.status, 0);
    EXPECT_THAT(packed.err, namesTheUnproved());
    cli("import trio.gfpack");
    for (const char* operands : {"-o a.gfpack --pack Trio", "-o b.gfpack --all", "-o c.gfpack Sound Bare Doomed"}) {
        const Ran ran = cli(QString("export ") + operands);
        EXPECT_EQ(ran.status, 0);
        EXPECT_THAT(ran.err, namesTheUnproved());
    }
}

TEST_F(VerifyTest, EveryBuiltInMissionIsProved) {
    Library library(catalog());
    library.refresh();
    QString packs;
    for (const PackEntry& pack : library.packs()) {
        packs += " \"" + pack.name() + '"';
    }
    const Ran ran = cli("verify" + packs);
    EXPECT_EQ(ran.status, 0) << ran.err;
    if (const auto missions = std::ranges::count_if(library.entries(), &LibraryEntry::isMission); missions > 0) {
        EXPECT_EQ(ran.out, QString("Missions proved: %1 of %1\n").arg(missions).toStdString());
    }
}

} // namespace
} // namespace gridfire::test
