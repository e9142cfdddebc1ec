#include "gamecore/store/packs/PackWriter.h"
#include "gamecore/store/themes/PackTheme.h"
#include "tests/support/Computer.h"
#include "tests/support/Zips.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

using PlanKind = PackPlan::Kind;

/// The author has made a pack of three levels, and the friend has imported its first revision.
class Updates : public testing::Test {
protected:
    Updates() {
        must(createPack(author.library, {"Trip", "Ada"},
                        {levelVersion("A", "1"), levelVersion("B", "1"), levelVersion("C", "1")}));
        first = author.send("Trip");
        pal.import(first);
    }

    /// Returns what the plan tells the user of each change.
    static Lines newsOf(const ImportPlan& plan) {
        Lines lines;
        for (const PackChange& change : plan.packs.at(0).changes) {
            if (change.kind != PackChange::Kind::Unchanged) {
                lines.push_back(textOf(change.describe()));
            }
        }
        return lines;
    }

    QString packOf(const PackInfo& info, const std::vector<Level>& levels) const {
        must(savePack(home.path("made.gfpack"), info, levels, catalog()));
        return home.path("made.gfpack");
    }

    Home home;
    Computer author{home.path("author")};
    Computer pal{home.path("friend")};
    QString first;
};

TEST_F(Updates, AnImportKeepsTheNameTheAuthorAndTheOrder) {
    EXPECT_EQ(pal.pack("Trip").info, author.pack("Trip").info);
    EXPECT_THAT(pal.levelsOf("Trip"), ElementsAre("A: 1", "B: 1", "C: 1"));
    EXPECT_THAT(pal.looseLevels(), IsEmpty());
    EXPECT_EQ(pal.import(first).packs.at(0).kind, PlanKind::Unchanged);
    EXPECT_THAT(pal.versionsOf("Trip"), IsEmpty());
}

TEST_F(Updates, AnExportRaisesTheRevisionOnlyOfAChangedPack) {
    EXPECT_EQ(contentOf(author.send("Trip")), contentOf(first));
    EXPECT_EQ(author.pack("Trip").info.revision, 1);
    const std::array<std::function<void()>, 4> changes{
        [&] { author.edit("Trip/A", "2"); }, [&] { author.rename("Trip/B", "Bee"); },
        [&] { must(reorderPack(author.library, author.pack("Trip").path, {author.pathOf("C")})); },
        [&] { must(saveTheme(author.library, author.pack("Trip").path, wallTheme("own", 1))); }};
    for (int revision = 1; const auto& change : changes) {
        change();
        author.send("Trip");
        pal.import(author.send("Trip"));
        EXPECT_EQ(pal.pack("Trip").info.revision, ++revision);
    }
}

TEST_F(Updates, ALaterRevisionUpdatesThePackInPlaceAndSaysWhatChanged) {
    const QString path = pal.pathOf("Trip/B");
    author.edit("Trip/A", "2");
    author.rename("Trip/B", "Bee");
    must(deleteLevels(author.library, {author.pathOf("Trip/C")}));
    must(addToPack(author.library, author.pack("Trip").path, levelVersion("D", "new")));
    must(reorderPack(author.library, author.pack("Trip").path, {author.pathOf("D"), author.pathOf("Bee")}));
    const ImportPlan plan = pal.import(author.send("Trip"));
    EXPECT_EQ(textOf(plan.packs.at(0).describe()), "updated the pack \"Trip\" from revision 1 to revision 2");
    EXPECT_THAT(newsOf(plan),
                ElementsAre("new: \"D\"", "renamed to \"Bee\": \"B\"", "changed: \"A\"", "removed: \"C\""));
    EXPECT_THAT(pal.levelsOf("Trip"), ElementsAre("D: new", "Bee: 1", "A: 2"));
    EXPECT_EQ(pal.pathOf("Trip/Bee"), path);
    EXPECT_THAT(pal.historyOf("Trip/A"), ElementsAre("A: 1"));
    EXPECT_THAT(pal.historyOf("Trip/C"), ElementsAre("C: 1"));
    EXPECT_FALSE(hasUnpublishedChanges(pal.pack("Trip")));
}

TEST_F(Updates, ALevelIsKnownByItsPathEvenIfTwoSwapTheirNames) {
    pal.edit("Trip/A", "mine");
    author.rename("Trip/A", "X");
    author.rename("Trip/B", "A");
    author.rename("Trip/X", "B");
    pal.import(author.send("Trip"));
    EXPECT_THAT(pal.levelsOf("Trip"), ElementsAre("B: mine", "A: 1", "C: 1"));
}

TEST_F(Updates, ALevelWithAnotherPathIsKnownByItsName) {
    pal.edit("Trip/B", "mine");
    const QByteArray manifest =
        R"({"format": 1, "name": "Trip", "author": "Ada", "revision": 2, "levels": ["3.json", "2.json", "1.json"]})";
    pal.import(home.write("by-hand.zip", must(buildZip({{"pack.json", manifest},
                                                        {"1.json", bytesOf(levelVersion("A", "2"))},
                                                        {"2.json", bytesOf(levelVersion("B", "1"))},
                                                        {"3.json", bytesOf(levelVersion("C", "1"))}}))));
    EXPECT_THAT(pal.levelsOf("Trip"), ElementsAre("C: 1", "B: mine", "A: 2"));
    EXPECT_EQ(pal.pack("Trip").info.id, author.pack("Trip").info.id);
}

TEST_F(Updates, AnEditedLevelIsKeptBesideItsNewVersionAndOnlyOnce) {
    pal.edit("Trip/A", "mine");
    for (const std::string content : {"2", "3"}) {
        author.edit("Trip/A", content);
        const QString sent = author.send("Trip");
        EXPECT_THAT(newsOf(pal.import(sent)), ElementsAre("kept both yours and theirs, which is now \"A (2)\": \"A\""));
        EXPECT_FALSE(pal.import(sent).writes());
        EXPECT_THAT(pal.levelsOf("Trip"), ElementsAre("A: mine", "A (2): " + content, "B: 1", "C: 1"));
    }
}

TEST_F(Updates, AnEditedLevelThatTheUpdateLeavesAloneIsNotDoubled) {
    pal.edit("Trip/C", "mine");
    pal.rename("Trip/A", "My A");
    author.edit("Trip/A", "2");
    EXPECT_THAT(newsOf(pal.import(author.send("Trip"))), Contains("kept, as you have edited it: \"C\""));
    EXPECT_THAT(pal.levelsOf("Trip"), ElementsAre("My A: 2", "B: 1", "C: mine"));
}

TEST_F(Updates, AnEditedLevelThatTheUpdateRemovesStaysAndSoDoesOneThatWasAdded) {
    pal.edit("Trip/B", "mine");
    must(addToPack(pal.library, pal.pack("Trip").path, levelVersion("Extra", "mine"), pal.pathOf("Trip/A")));
    must(deleteLevels(author.library, {author.pathOf("Trip/B")}));
    pal.import(author.send("Trip"));
    EXPECT_THAT(pal.levelsOf("Trip"), ElementsAre("A: 1", "Extra: mine", "B: mine", "C: 1"));
}

TEST_F(Updates, AnEditIsReplacedOrKeptAloneIfTheUserAsks) {
    pal.edit("Trip/A", "mine");
    pal.edit("Trip/B", "mine");
    author.edit("Trip/A", "2");
    author.edit("Trip/B", "2");
    pal.import(author.send("Trip"), OnConflict::Skip, {{"levels/b.json", OnConflict::Replace}});
    EXPECT_THAT(pal.levelsOf("Trip"), ElementsAre("A: mine", "B: 2", "C: 1"));
    EXPECT_THAT(pal.historyOf("Trip/B"), ElementsAre("B: mine", "B: 1"));
}

TEST_F(Updates, APackThatIsSentBackOverwritesNothingAndIsTakenLevelByLevel) {
    pal.edit("Trip/A", "theirs");
    pal.edit("Trip/B", "theirs");
    author.edit("Trip/C", "unsent");
    const QString back = pal.send("Trip");
    EXPECT_EQ(author.import(back).packs.at(0).kind, PlanKind::Changes);
    EXPECT_FALSE(author.import(back).writes());
    EXPECT_THAT(author.levelsOf("Trip"), ElementsAre("A: 1", "A (2): theirs", "B: 1", "B (2): theirs", "C: unsent"));
    author.import(back, OnConflict::KeepBoth, {{"levels/a.json", OnConflict::Replace}});
    EXPECT_THAT(author.levelsOf("Trip"), ElementsAre("A: theirs", "B: 1", "B (2): theirs", "C: unsent"));
    author.import(back, OnConflict::Replace);
    EXPECT_THAT(author.levelsOf("Trip"), ElementsAre("A: theirs", "B: theirs", "C: unsent"));
}

TEST_F(Updates, AnEditThatGoesRoundAndComesBackLeavesOneLevelOnEachSide) {
    pal.edit("Trip/A", "theirs");
    author.edit("Trip/A", "2");
    pal.import(author.send("Trip"));
    author.import(pal.send("Trip"), OnConflict::Replace);
    pal.import(author.send("Trip"));
    for (const Computer* computer : {&author, &pal}) {
        EXPECT_THAT(computer->levelsOf("Trip"), ElementsAre("A: theirs", "B: 1", "C: 1"));
        EXPECT_EQ(computer->pack("Trip").info.revision, 3);
    }
}

TEST_F(Updates, EvenALaterRevisionOverwritesNothingOfTheAuthors) {
    pal.edit("Trip/A", "theirs");
    author.import(pal.send("Trip", Publishing::TakeOver));
    EXPECT_THAT(author.levelsOf("Trip"), ElementsAre("A: 1", "A (2): theirs", "B: 1", "C: 1"));
}

TEST_F(Updates, OneLevelThatIsSentBackCanTakeItsPlaceInThePack) {
    for (const QString& path :
         {home.write("a.json", bytesOf(levelVersion("A", "theirs"))), packOf({}, {levelVersion("B", "theirs")})}) {
        EXPECT_EQ(author.import(path, OnConflict::Replace).steps.at(0).value().kind, ImportStep::Kind::Replaced);
    }
    EXPECT_THAT(author.levelsOf("Trip"), ElementsAre("A: theirs", "B: theirs", "C: 1"));
    EXPECT_EQ(pal.import(home.path("a.json")).steps.at(0).value().namesake, pal.pathOf("Trip/A"));
    EXPECT_THAT(pal.levelsOf("Trip"), ElementsAre("A: 1", "B: 1", "C: 1"));
    EXPECT_THAT(pal.looseLevels(), ElementsAre("A: theirs"));
}

TEST_F(Updates, SomeLevelsThatAreSentBackNeverRemoveTheOthers) {
    author.import(packOf(author.pack("Trip").info, {levelVersion("B", "theirs")}), OnConflict::Replace);
    EXPECT_THAT(author.levelsOf("Trip"), ElementsAre("A: 1", "B: theirs", "C: 1"));
}

TEST_F(Updates, AnEarlierRevisionChangesNothingUnlessTheUserAsks) {
    author.edit("Trip/A", "2");
    must(deleteLevels(author.library, {author.pathOf("Trip/C")}));
    pal.import(author.send("Trip"));
    const ImportPlan plan = pal.import(first);
    EXPECT_THAT(textOf(plan.packs.at(0).describe()), HasSubstr("nothing was changed: you have revision 2"));
    EXPECT_THAT(pal.levelsOf("Trip"), ElementsAre("A: 2", "B: 1"));
    pal.import(first, OnConflict::Replace);
    EXPECT_THAT(pal.levelsOf("Trip"), ElementsAre("A: 1", "B: 1", "C: 1"));
    EXPECT_EQ(pal.pack("Trip").info.revision, 1);
}

TEST_F(Updates, AFriendsEditOfAnEarlierRevisionCanStillBeTaken) {
    author.edit("Trip/A", "2");
    author.send("Trip");
    pal.edit("Trip/B", "theirs");
    const QString back = pal.send("Trip");
    EXPECT_THAT(newsOf(author.import(back)), ElementsAre("kept yours, and left out their version: \"B\""));
    author.import(back, OnConflict::KeepBoth, {{"levels/b.json", OnConflict::Replace}});
    EXPECT_THAT(author.levelsOf("Trip"), ElementsAre("A: 2", "B: theirs", "C: 1"));
}

TEST_F(Updates, TakingAFriendsEditsOfAnEarlierRevisionUndoesNoneOfTheAuthorsWork) {
    author.edit("Trip/A", "2");
    author.send("Trip");
    pal.edit("Trip/B", "theirs");
    author.import(pal.send("Trip"), OnConflict::Replace);
    EXPECT_THAT(author.levelsOf("Trip"), ElementsAre("A: 2", "B: theirs", "C: 1"));
    EXPECT_EQ(author.pack("Trip").info.revision, 2);
}

TEST_F(Updates, AnAuthorWhoGoesBackPublishesThatAsTheNextRevision) {
    author.edit("Trip/A", "2");
    pal.import(author.send("Trip"));
    author.import(first, OnConflict::Replace);
    pal.import(author.send("Trip"));
    EXPECT_THAT(pal.levelsOf("Trip"), ElementsAre("A: 1", "B: 1", "C: 1"));
    EXPECT_EQ(pal.pack("Trip").info.revision, 3);
}

TEST_F(Updates, APackThatHoldsBothVersionsAddsOnlyOneHoweverOftenItIsImported) {
    pal.edit("Trip/A", "theirs");
    author.edit("Trip/A", "2");
    pal.import(author.send("Trip"));
    const QString back = pal.send("Trip");
    author.import(back);
    EXPECT_FALSE(author.import(back).writes());
    EXPECT_THAT(author.levelsOf("Trip"), ElementsAre("A: 2", "A (2): theirs", "B: 1", "C: 1"));
}

TEST_F(Updates, AnEditIsStillAnEditOnAnotherComputerUnlessTheRevisionWasRaisedByHand) {
    pal.edit("Trip/A", "mine");
    Computer laptop(home.path("laptop"));
    laptop.import(pal.send("Trip"));
    EXPECT_TRUE(hasUnpublishedChanges(laptop.pack("Trip")));

    const QString manifest = "friend/packs/trip/pack.json";
    home.write(manifest, contentOf(home.path(manifest)).replace("\"revision\": 1", "\"revision\": 2"));
    Computer other(home.path("other"));
    other.import(home.path(manifest));
    EXPECT_FALSE(hasUnpublishedChanges(other.pack("Trip")));
}

TEST_F(Updates, ARevisionIsNotPublishedWhileALevelThatFriendsHaveIsBroken) {
    home.write("author/packs/trip/levels/b.json", "{");
    EXPECT_THAT(errorOf(exportPack(author.library, author.pack("Trip").path, home.path("out.gfpack"))),
                HasSubstr("your friends would lose this level"));
}

TEST_F(Updates, NothingIsWrittenThroughALinkedFolder) {
    ASSERT_TRUE(QDir().rename(home.path("friend/packs/trip/levels"), home.path("outside")));
    ASSERT_TRUE(QFile::link(home.path("outside"), home.path("friend/packs/trip/levels")));
    author.edit("Trip/A", "2");
    Delivery delivery(catalog());
    delivery.read(author.send("Trip"));
    EXPECT_THAT(errorOf(importDelivery(pal.library, delivery)), HasSubstr("trip/levels: it is a link"));
    EXPECT_EQ(contentOf(home.path("outside/a.json")), bytesOf(levelVersion("A", "1")));
}

TEST_F(Updates, OfTwoPacksInOneImportThatClaimOneRevisionNeitherLosesALevel) {
    Delivery delivery(catalog());
    for (const char* second : {"Ice", "Fire"}) {
        delivery.read(packOf({"Intro", "Ada"},
                             {levelVersion("Intro", second), levelVersion(second, std::string("only ") + second)}));
    }
    must(importDelivery(pal.library, delivery));
    EXPECT_THAT(pal.levelsOf("Intro"),
                UnorderedElementsAre("Intro: Ice", "Intro (2): Fire", "Ice: only Ice", "Fire: only Fire"));
}

TEST_F(Updates, APackWithoutAnAuthorIsReplacedIfTheUserSaysSo) {
    for (const std::string content : {"1", "2"}) {
        pal.import(packOf({"Nameless"}, {levelVersion("X", content), levelVersion("Y", "1")}), OnConflict::Replace);
    }
    EXPECT_THAT(pal.levelsOf("Nameless"), ElementsAre("X: 2", "Y: 1"));
}

TEST_F(Updates, PacksAreTheSameByTheirIdOrElseByANameAndAnAuthor) {
    EXPECT_TRUE(areSamePack({"A", "x", "", "1"}, {"B", "y", "", "1"}));
    EXPECT_FALSE(areSamePack({"A", "x", "", "1"}, {"A", "x", "", "2"}));
    EXPECT_TRUE(areSamePack({"A", "x", "", "1"}, {"A", "x"}));
    EXPECT_FALSE(areSamePack({"A", "x"}, {"A", "y"}));
    EXPECT_FALSE(areSamePack({"A"}, {"A"}));
}

TEST_F(Updates, APackWithoutAnIdIsUpdatedByItsNextVersionAndOneWithoutAnAuthorIsNot) {
    for (const std::string content : {"1", "2", "2"}) {
        pal.import(packOf({"Old", "Ada"}, {levelVersion("X", content), levelVersion("Y", "1")}));
        pal.import(packOf({"Nameless"}, {levelVersion("X", content), levelVersion("Y", "1")}));
    }
    EXPECT_THAT(pal.packs(), ElementsAre("Nameless", "Nameless", "Old", "Trip"));
    EXPECT_THAT(pal.levelsOf("Old"), ElementsAre("X: 2", "Y: 1"));
}

TEST_F(Updates, SeveralRevisionsInOneImportLeaveTheLatest) {
    author.edit("Trip/A", "2");
    const QString second = author.send("Trip");
    for (const QStringList& order : {QStringList{first, second}, QStringList{second, first}}) {
        Computer other(home.path("other" + QString::number(order.indexOf(first))));
        Delivery delivery(catalog());
        std::ranges::for_each(order, [&](const QString& path) { delivery.read(path); });
        must(importDelivery(other.library, delivery));
        EXPECT_THAT(other.levelsOf("Trip"), ElementsAre("A: 2", "B: 1", "C: 1"));
    }
}

TEST_F(Updates, ARevisionWithABadLevelIsRefusedWholeButANewPackOnlyLosesThat) {
    const QByteArray manifest =
        R"({"format": 1, "name": "Trip", "author": "Ada", "revision": 2, "levels": ["levels/a.json", "levels/b.json"]})";
    const QString bad = home.write("bad.zip", must(buildZip({{"pack.json", manifest},
                                                             {"levels/a.json", bytesOf(levelVersion("A", "2"))},
                                                             {"levels/b.json", "{"}})));
    EXPECT_EQ(pal.import(bad).packs.at(0).kind, PlanKind::Refused);
    EXPECT_THAT(pal.levelsOf("Trip"), ElementsAre("A: 1", "B: 1", "C: 1"));
    Computer other(home.path("other"));
    other.import(bad);
    EXPECT_THAT(other.levelsOf("Trip"), ElementsAre("A: 2"));
}

TEST_F(Updates, AnUpdateThatFailsOrIsCancelledLeavesTheOldPack) {
    author.edit("Trip/A", "2");
    author.edit("Trip/C", std::string(5000, 'x'));
    Delivery delivery(catalog());
    delivery.read(author.send("Trip"));
    EXPECT_THAT(errorOf(importDelivery(pal.library, delivery, [](int done, int) { return done < 2; })),
                HasSubstr("cancelled"));
    const FullDisk full(2000);
    EXPECT_THAT(errorOf(importDelivery(pal.library, delivery)), HasSubstr("levels/c.json: it cannot be saved"));
    EXPECT_THAT(pal.levelsOf("Trip"), ElementsAre("A: 1", "B: 1", "C: 1"));
    EXPECT_THAT(QDir(pal.library.packsFolder()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                ElementsAre("trip"));
}

TEST_F(Updates, FilesThatAreNoPartOfThePackAndABrokenEditOutlastAnUpdate) {
    home.write("friend/packs/trip/notes/ideas.txt", "More ice");
    home.write("friend/packs/trip/levels/a.json", "{ half an edit");
    author.edit("Trip/B", "2");
    pal.import(author.send("Trip"));
    EXPECT_EQ(contentOf(home.path("friend/packs/trip/notes/ideas.txt")), "More ice");
    EXPECT_THAT(pal.levelsOf("Trip"), ElementsAre("a.json: broken", "A: 1", "B: 2", "C: 1"));
}

TEST_F(Updates, AThemeIsUpdatedAndOneThatWasEditedIsKeptBesideTheNew) {
    const auto paint = [](Computer& computer, int shade) {
        must(saveTheme(computer.library, computer.pack("Trip").path, wallTheme("own", shade)));
    };
    for (const int shade : {1, 2}) {
        paint(author, shade);
        pal.import(author.send("Trip"));
        EXPECT_THAT(Library::themesOf(pal.pack("Trip")), ElementsAre(wallTheme("own", shade)));
    }
    paint(pal, 9);
    for (const int shade : {4, 3}) {
        paint(author, shade);
        pal.import(author.send("Trip"));
    }
    EXPECT_THAT(Library::themesOf(pal.pack("Trip")),
                UnorderedElementsAre(wallTheme("own", 9), withDistinctName(wallTheme("own", 3))));
}

TEST_F(Updates, AZipThatWasCopiedInIsUpdatedLikeAFolder) {
    Computer other(home.path("other"));
    home.write("other/packs/from a friend.gfpack", contentOf(first));
    author.edit("Trip/A", "2");
    other.import(author.send("Trip"));
    EXPECT_THAT(other.levelsOf("Trip"), ElementsAre("A: 2", "B: 1", "C: 1"));
    EXPECT_THAT(other.historyOf("Trip/A"), ElementsAre("A: 1"));
}

TEST_F(Updates, AFolderThatWasMadeByHandKnowsWhatWasEditedSinceItWasFirstSeen) {
    home.write("friend/packs/hand/pack.json",
               R"({"format": 1, "id": "h", "name": "Hand", "levels": ["levels/x.json", "levels/y.json"]})");
    home.write("friend/packs/hand/levels/x.json", bytesOf(levelVersion("X", "1")));
    home.write("friend/packs/hand/levels/y.json", bytesOf(levelVersion("Y", "1")));
    EXPECT_THAT(pal.levelsOf("Hand"), ElementsAre("X: 1", "Y: 1"));
    home.write("friend/packs/hand/levels/x.json", bytesOf(levelVersion("X", "mine")));
    pal.import(packOf({.name = "Hand", .id = "h", .revision = 2}, {levelVersion("X", "2"), levelVersion("Y", "2")}));
    EXPECT_THAT(pal.levelsOf("Hand"), ElementsAre("X: mine", "X (2): 2", "Y: 2"));
}

} // namespace
} // namespace gridfire::test
