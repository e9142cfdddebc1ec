#include "gamecore/store/io/ReplacedFiles.h"
#include "gamecore/store/progress/JournalScribe.h"
#include "gamecore/store/progress/Unlocks.h"
#include "tests/support/Support.h"

#include <QDir>
#include <QFile>

#include <gmock/gmock.h>

#include <thread>

namespace gridfire::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Ten apples in one run unlock the ladder, and two kinds of fruit over all runs unlock the basket.
const GameInfo& orchard() {
    static const GameInfo info{
        .id = "orchard",
        .parts = Parts::of(part::Journal{.chapters = {{"things", {}, {{"apple"}, {"pear"}, {"ladder"}, {"basket"}}}},
                                         .achievements = {{{"picker"}, {"apples"}, 10, {"ladder"}},
                                                          {{"gourmet"}, {"apple", "pear"}, 2, {"basket"}}}})};
    return info;
}

JournalFile orchardFile(ProfileId profile = ProfileId::First) {
    return {profile, orchard()};
}

JournalScribe scribeAfter(const part::Chronicle& chronicle, Seed seed = 1, bool isBeginning = true) {
    JournalScribe scribe(orchard(), seed, isBeginning);
    scribe.admit(ProfileId::First);
    scribe.take(chronicle);
    return scribe;
}

part::Chronicle picked(int apples) {
    return {.found = {"apple"}, .figures = {{"apples", apples}}};
}

void overwriteJournal(const QString& path, const QByteArray& bytes) {
    must(makeFolder(path.section('/', 0, -2)));
    must(saveFile(path, bytes));
}

TEST(JournalFile, TheFileOfFormat1OpensWholeAndIsWrittenTheSame) {
    const QByteArray bytes = contentOf(GRIDFIRE_SOURCE "/tests/fixtures/journal-1.json");
    const JournalRecord record = must(readJournalJson(bytes));
    EXPECT_EQ(record.found.size(), 7);
    EXPECT_EQ(record.bests.at("barrels-broken"), 41);
    EXPECT_EQ(record.earned.at("quest-rescue"), QDate(2027, 1, 2));
    EXPECT_EQ(record.latestSeed, std::numeric_limits<Seed>::max());
    EXPECT_THAT(record.latest, ElementsAre("puppy", "quest-rescue"));
    EXPECT_TRUE(record.hasSeenOpening);
    EXPECT_EQ(writeJournalJson(record), bytes);
}

TEST(JournalFile, AFigureCountsAsItsBestInOneRunAndFindsAddUpOverRuns) {
    const Home home;
    must(scribeAfter(picked(9)).write());
    must(scribeAfter(picked(4), 2).write());
    const Feat& picker = orchard().parts.get<part::Journal>().achievements.front();
    EXPECT_EQ(must(orchardFile().load()).progressOf(picker), 9);
    EXPECT_THAT(lockedFor(orchard(), ProfileId::First), ElementsAre("ladder", "basket"));
    must(scribeAfter({.found = {"pear"}}, 3).write());
    EXPECT_THAT(lockedFor(orchard(), ProfileId::First), ElementsAre("ladder"));
    must(scribeAfter(picked(10), 4).write());
    EXPECT_THAT(lockedFor(orchard(), ProfileId::First), IsEmpty());
}

TEST(JournalFile, AFeatIsAnnouncedOnceAndNotAgainInALaterRun) {
    const Home home;
    JournalScribe scribe = scribeAfter(picked(9));
    EXPECT_EQ(scribe.take(picked(10)).feats.size(), 1);
    EXPECT_FALSE(scribe.take(picked(11)).hasNews);
    must(scribe.write());
    JournalScribe next = scribeAfter(picked(1), 2);
    EXPECT_THAT(next.take(picked(10)).feats, IsEmpty());
    EXPECT_THAT(next.news(), IsEmpty());
}

TEST(JournalFile, ARunThatGoesOnFromASaveKeepsItsNewsAndOneThatBeginsAgainHasNone) {
    const Home home;
    must(scribeAfter(picked(10), 7).write());
    const JournalRecord before = must(orchardFile().load());
    const JournalScribe resumed = scribeAfter(picked(10), 7, false);
    EXPECT_THAT(resumed.news(), ElementsAre("apple", "picker"));
    must(resumed.write());
    EXPECT_EQ(must(orchardFile().load()), before);
    EXPECT_THAT(scribeAfter(picked(10), 7).news(), IsEmpty());
    EXPECT_THAT(scribeAfter(picked(10), 8, false).news(), IsEmpty());
}

TEST(JournalFile, UnknownIdsInTheFileAreKeptAndThoseFromAServerAreNot) {
    const Home home;
    overwriteJournal(orchardFile().path(),
                     R"({"format": 1, "found": ["plum"], "bests": {"plums": 3}, "earned": {"jam": "2027-03-04"}})");
    must(scribeAfter({.found = {"apple", "worm"}, .figures = {{"worms", 5}, {"apples", -3}}}).write());
    const JournalRecord record = must(orchardFile().load());
    EXPECT_THAT(record.found, ElementsAre("apple", "plum"));
    EXPECT_THAT(record.bests, ElementsAre(std::pair("plums", 3)));
    EXPECT_TRUE(record.earned.contains("jam"));
    EXPECT_EQ(record.countFoundIn(orchard().parts.get<part::Journal>().chapters.front()), 1);
}

TEST(JournalFile, TheLargestNumbersDoNotOverflow) {
    const JournalRecord record = must(readJournalJson(
        R"({"format": 1, "found": [], "bests": {"apple": 2147483647, "pear": 2147483647}, "earned": {}})"));
    EXPECT_EQ(record.progressOf(orchard().parts.get<part::Journal>().achievements.back()), 2);
}

TEST(JournalFile, AFileThatIsCutOffAnywhereIsReadFromItsSpareAndACopyOfItIsKept) {
    const Home home;
    must(scribeAfter(picked(10)).write());
    const JournalRecord record = must(orchardFile().load());
    const QByteArray bytes = contentOf(orchardFile().path());
    for (qsizetype size = 0; size < bytes.size() - 1; size += 7) {
        overwriteJournal(orchardFile().path(), bytes.left(size));
        EXPECT_EQ(must(orchardFile().load()), record) << size;
    }
    must(scribeAfter({.found = {"pear"}}).write());
    EXPECT_EQ(must(readJournalJson(contentOf(orchardFile().path()))).earned.size(), 2);
    EXPECT_EQ(QDir(replacedFolder()).entryList(QDir::Files).size(), 1);
}

TEST(JournalFile, AFileOfALaterGridfireOrADamagedOneWithoutASpareIsNamedAndLeftAlone) {
    const Home home;
    const auto expectRefusal = [](const QByteArray& bytes, const std::string& cause) {
        overwriteJournal(orchardFile().path(), bytes);
        EXPECT_THAT(errorOf(scribeAfter(picked(10)).write()),
                    testing::AllOf(HasSubstr("orchard.json"), HasSubstr(cause)));
        EXPECT_EQ(contentOf(orchardFile().path()), bytes);
        EXPECT_EQ(lockedFor(orchard(), ProfileId::First).size(), 2);
    };
    expectRefusal(R"({"format": 1, "found": [], "bests": {}, "earned": {}, "unlocksAll": "yes"})", "true or false");
    expectRefusal(R"({"format": 1, "found": [], "bests": {}, "earned": {"picker": "1.2.2027"}})", "YYYY-MM-DD");
    must(orchardFile().reset());
    must(scribeAfter(picked(10)).write());
    expectRefusal(R"({"format": 2})", "newer");
}

TEST(JournalFile, AFullDiskLosesNothingThatWasThereAndTheNextWritingMakesUpForIt) {
    const Home home;
    must(scribeAfter(picked(3)).write());
    const JournalScribe scribe = scribeAfter(picked(10), 2);
    {
        const FullDisk full(100);
        EXPECT_FALSE(scribe.write());
    }
    EXPECT_EQ(must(orchardFile().load()).bests.at("apples"), 3);
    must(scribe.write());
    EXPECT_TRUE(must(orchardFile().load()).earned.contains("picker"));
}

TEST(JournalFile, TwoWritersAtOnceLoseNothingOfEachOther) {
    const Home home;
    const JournalFile file = orchardFile();
    const auto addMany = [&file](const std::string& stem) {
        for (int number = 0; number < 4; ++number) {
            EXPECT_TRUE(
                file.change([&](JournalRecord& record) { record.found.insert(stem + std::to_string(number)); }));
        }
    };
    {
        const std::jthread other(addMany, "a");
        addMany("b");
    }
    EXPECT_EQ(must(file.load()).found.size(), 8);
}

TEST(JournalFile, WhatTwoProgramsFindApartEarnsAFeatTogether) {
    const Home home;
    const JournalScribe one = scribeAfter({.found = {"apple"}});
    const JournalScribe other = scribeAfter({.found = {"pear"}}, 2);
    must(one.write());
    must(other.write());
    EXPECT_TRUE(must(orchardFile().load()).earned.contains("gourmet"));
}

TEST(JournalFile, AResetEmptiesItAndKeepsACopy) {
    const Home home;
    must(scribeAfter(picked(10)).write());
    const QByteArray before = contentOf(orchardFile().path());
    must(orchardFile().reset());
    EXPECT_EQ(must(orchardFile().load()), JournalRecord());
    EXPECT_EQ(contentOf(QDir(replacedFolder()).entryInfoList(QDir::Files).at(0).filePath()), before);
}

TEST(JournalFile, AThingIsOpenIfAnybodyAtTheTableHasItAndBotsAloneHaveEverything) {
    const Home home;
    const Profiles profiles;
    const ProfileId bob = must(profiles.claim(seat2));
    JournalScribe scribe(orchard(), 1, true);
    scribe.admit(bob);
    scribe.take(picked(10));
    must(scribe.write());
    MatchSetup setup;
    setup.seat(1, 1);
    EXPECT_THAT(lockedFor(orchard(), setup), ElementsAre("ladder", "basket"));
    setup.seat(2, 0);
    EXPECT_THAT(lockedFor(orchard(), setup), ElementsAre("basket"));
    setup.seat(0, 2);
    EXPECT_THAT(lockedFor(orchard(), setup), IsEmpty());
}

TEST(JournalFile, TheSwitchOpensEverythingAndEarnsNothing) {
    const Home home;
    const JournalRecord record = must(orchardFile().change([](JournalRecord& changed) { changed.unlocksAll = true; }));
    EXPECT_THAT(lockedFor(orchard(), ProfileId::First), IsEmpty());
    EXPECT_THAT(record.earned, IsEmpty());
}

TEST(JournalFile, ANewPlayerDoesNotInheritTheJournalOfADeletedOne) {
    const Home home;
    const Profiles profiles;
    const ProfileId bob = must(profiles.add("Bob"));
    must(orchardFile(bob).change([](JournalRecord& record) { record.unlocksAll = true; }));
    must(profiles.remove(bob));
    ASSERT_EQ(must(profiles.add("Cleo")), bob);
    EXPECT_EQ(must(orchardFile(bob).load()), JournalRecord());
}

} // namespace
} // namespace gridfire::test
