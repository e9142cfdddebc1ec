#include "gamecore/store/library/Deck.h"
#include "gamecore/store/library/Lookup.h"
#include "gamecore/store/packs/PackReader.h"
#include "tests/support/Campaigns.h"
#include "tests/support/Computer.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

class Storylines : public testing::Test {
protected:
    std::string outline() const { return outlineOfCampaign(author.pack("Quest")); }

    void reorder(const QStringList& names) {
        QStringList paths;
        std::ranges::transform(names, std::back_inserter(paths),
                               [&](const QString& name) { return author.pathOf(name); });
        must(reorderPack(author.library, path, paths));
    }

    Home home;
    Computer author{home.path("author")};
    Computer pal{home.path("friend")};
    QString path = must(createPack(author.library, questInfo(), questLevels()));
};

TEST_F(Storylines, TheKeysAreWrittenOnlyWhenTheyAreSet) {
    const Manifest manifest{questInfo(), {listedAs("A")}};
    EXPECT_EQ(must(readManifest(writeManifest(manifest))), manifest);
    for (const char* key : {"worlds", "optional", "opening", "ending"}) {
        EXPECT_FALSE(writeManifest({{.name = "Plain"}}).contains(key)) << key;
    }
}

TEST_F(Storylines, BadValuesAreNamedAndKept) {
    const auto errorIn = [](const QByteArray& members) {
        const Manifest manifest = must(readManifest("{\"format\": 1, " + members + '}'));
        EXPECT_EQ(manifest.info.unknown.size(), 1);
        return textOf(checkPack({.manifest = manifest}, catalog()).back());
    };
    EXPECT_THAT(errorIn(R"("worlds": 3)"), testing::HasSubstr("worlds"));
    EXPECT_THAT(errorIn(R"("worlds": [{"name": "A"}])"), testing::HasSubstr("first"));
    EXPECT_THAT(errorIn(R"("optional": [1])"), testing::HasSubstr("optional"));
    EXPECT_THAT(errorIn(R"("ending": ")" + QByteArray(10'001, 'x') + '"'), testing::HasSubstr("the limit is 10000"));
    EXPECT_THAT(errorIn(R"("worlds": [)" + QByteArray("{},").repeated(500) + "{}]"),
                testing::HasSubstr("the limit is 500"));
}

TEST_F(Storylines, AValueThatWasSetReplacesOneThatCouldNotBeRead) {
    Manifest manifest = must(readManifest(R"({"format": 1, "Ending": 3})"));
    manifest.info.storyline.ending = "The end.";
    EXPECT_EQ(must(readManifest(writeManifest(manifest))).info.storyline.ending, "The end.");
}

TEST_F(Storylines, AWorldOrAnOptionalLevelThatFitsNoLevelIsNamedAndPassedOver) {
    PackInfo info = questInfo();
    info.storyline.worlds.push_back({"Moon", "", "levels/moon.json"});
    info.storyline.worlds.push_back({"Twin", "", listedAs("C")});
    info.storyline.optional.push_back("levels/lost.json");
    const QString folder = putPackFolder(info, questLevels());
    const std::vector<Phrase> warnings = checkPack(must(readPackFolder(folder, catalog())).packs.at(0), catalog());
    ASSERT_EQ(warnings.size(), 3);
    EXPECT_THAT(textOf(warnings[0]), testing::HasSubstr(R"("Moon" begins at "levels/moon.json", which is no level)"));
    EXPECT_THAT(textOf(warnings[1]), testing::HasSubstr(R"("Twin" has no levels, since "Caves")"));
    EXPECT_THAT(textOf(warnings[2]), testing::HasSubstr(R"("levels/lost.json" is marked as optional)"));
    EXPECT_EQ(outlineOfCampaign(must(readPlaylist(folder)).pack()), "Hills: A (Side) B | Caves: C D");
}

TEST_F(Storylines, TheyFollowRenamingAndDeleting) {
    author.rename("Quest/C", "Mouth");
    EXPECT_EQ(outline(), "Hills: A (Side) B | Caves: Mouth D");
    must(deleteLevels(author.library, {author.pathOf("Mouth"), author.pathOf("Side")}));
    EXPECT_EQ(outline(), "Hills: A B | Caves: D");
    must(deleteLevels(author.library, {author.pathOf("D")}));
    EXPECT_EQ(author.pack("Quest").info.storyline.worlds.size(), 1);
    EXPECT_TRUE(author.pack("Quest").info.storyline.optional.isEmpty());
}

TEST_F(Storylines, AMovedLevelLeavesItsWorldWhereItWas) {
    reorder({"A", "Side", "B", "D", "C"});
    EXPECT_EQ(outline(), "Hills: A (Side) B | Caves: D C");
    reorder({"D", "A", "Side", "B", "C"});
    EXPECT_EQ(outline(), "Hills: D A (Side) B | Caves: C");
    reorder({"A", "Side", "B", "C", "D"});
    EXPECT_EQ(outline(), "Hills: A (Side) B | Caves: C D");
    reorder({"C", "D", "A", "Side", "B"});
    EXPECT_EQ(outline(), "Caves: C D | Hills: A (Side) B");
}

TEST_F(Storylines, TheyFollowLevelsThatAnImportGivesOtherPaths) {
    for (const Level& level : questLevels()) {
        home.write("in/My Levels/" + toQString(level.name) + ".json", bytesOf(level));
    }
    home.write("in/pack.json", R"({"format": 1, "name": "Quest", "play": "campaign",
        "levels": ["A.json", "side.json", "B.json", "gone.json", "C.json", "D.json"], "optional": ["Side.json"],
        "worlds": [{"name": "Hills", "first": "A.json"}, {"name": "Caves", "first": "gone.json"}]})");
    pal.import(home.path("in"));
    EXPECT_EQ(outlineOfCampaign(pal.pack("Quest")), "Hills: A (Side) B | Caves: C D");
    EXPECT_FALSE(hasUnpublishedChanges(pal.pack("Quest")));
}

TEST_F(Storylines, AnUpdateBringsTheAuthorsAndKeepsBothVersionsOutOfTheWay) {
    pal.import(author.send("Quest"));
    pal.edit("Quest/B", "mine");
    must(deleteLevels(pal.library, {pal.pathOf("D")}));
    author.edit("Quest/B", "theirs");
    must(changeStoryline(author.library, path, [](Storyline& storyline, const QStringList& /*levels*/) {
        storyline.worlds[1].name = "Mines";
        storyline.optional.clear();
    }));
    pal.import(author.send("Quest"));
    EXPECT_EQ(pal.pack("Quest").info.revision, 2);
    EXPECT_THAT(outlineOfCampaign(pal.pack("Quest")), testing::StartsWith("Hills: A Side B (B (2)) | Mines: C"));
}

TEST_F(Storylines, BlankLinesPartPages) {
    EXPECT_EQ(pagesOf("\nOne\nline\r\n \r\nTwo\n\n\n\n"), (QStringList{"One\nline", "Two"}));
}

TEST_F(Storylines, TheBuiltInCampaignIsSoundAndStaysOutOfBattles) {
    pal.library.refresh();
    const PackEntry campaign = *pal.library.findPack(builtInCampaignPath);
    EXPECT_TRUE(checkStoryline(campaign.info.storyline, campaign.manifest().levels).empty());
    EXPECT_TRUE(must(Playlist::of(campaign, pal.library)).leftOut().empty());
    for (const Level& level : playableLevels(pal.library, arenaGame(), Origin::BuiltIn)) {
        EXPECT_EQ(campaign.findLevel(toQString(level.name)), nullptr) << level.name;
    }
    const LibraryEntry& first = campaign.levels.front();
    EXPECT_EQ(pal.pathOf(first.name), first.path);
    EXPECT_EQ(pal.library.freeName(first.name), first.name);
}

} // namespace
} // namespace gridfire::test
