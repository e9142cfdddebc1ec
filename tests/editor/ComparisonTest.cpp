#include "editor/document/Resize.h"
#include "editor/history/VersionDates.h"
#include "gamecore/present/difference/LevelDifference.h"
#include "tests/support/Support.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

/// Draws t for terrain, o for objects, b for both, and x for a cell that the other version lacks.
std::vector<std::string> marksOf(const Grid<CellChange>& changes) {
    Grid<char> marks(changes.size());
    for (const Cell cell : changes.cells()) {
        const CellChange change = changes[cell];
        marks[cell] = change.isExtra ? 'x' : ".tob"[(change.terrain ? 1 : 0) + (change.objects ? 2 : 0)];
    }
    return rowsOf(marks);
}

std::vector<std::string> notesOf(const Level& before, const Level& after) {
    std::vector<std::string> notes;
    std::ranges::transform(compareLevels(before, after, catalog()).notes, std::back_inserter(notes), textOf);
    return notes;
}

TEST(LevelDifference, MarksTerrainAndObjectsApart) {
    const LevelDifference difference = compareLevels(arenaLevel({"1.+2."}), arenaLevel({"1#2.."}), catalog());
    EXPECT_THAT(marksOf(difference.after), testing::ElementsAre(".tbo."));
    EXPECT_EQ(difference.before, difference.after);
    EXPECT_THAT(difference.notes, testing::IsEmpty());
}

TEST(LevelDifference, AnObjectWithOtherPropertiesIsMarked) {
    EXPECT_THAT(marksOf(compareLevels(arenaLevel({"1.2"}), arenaLevel({"2.1"}), catalog()).after),
                testing::ElementsAre("o.o"));
}

TEST(LevelDifference, ALevelThatHasGrownDiffersOnlyByItsNewRowsAndColumns) {
    const Level small = arenaLevel({"#####", "#1+.#", "#.+2#", "#####"});
    const Level large = arenaLevel({"######", "#1+..#", "#....#", "#.+.2#", "######"});
    const LevelDifference grown = compareLevels(small, large, catalog());
    EXPECT_THAT(marksOf(grown.before), testing::Each("....."));
    EXPECT_THAT(marksOf(grown.after), testing::ElementsAre("...x..", "...x..", "xxxxxx", "...x..", "...x.."));
    EXPECT_EQ(compareLevels(large, small, catalog()).before, grown.after);
    EXPECT_THAT(notesOf(small, large), testing::ElementsAre("Size: 5 × 4 → 6 × 5"));
}

TEST(LevelDifference, SaysInWordsWhatIsNotACell) {
    Level before = arenaLevel({"1.2"}, "Yard");
    before.theme = "meadow";
    before.options["drops"] = Weights{{"kick", 1}};
    Level after = before;
    after.name = "Court";
    after.description = "Run.";
    after.theme = "glacier";
    after.options["drops"] = Weights{{"kick", 3}};
    after.monsters = {{"walker", 1}, {"walker", 2}};
    EXPECT_THAT(notesOf(before, after),
                testing::ElementsAre("Name: \"Yard\" → \"Court\"", "Theme: Meadow → Glacier",
                                     "What boxes hide (Kick): 1 → 3", "Monster sets (Walker): 0 → 3",
                                     "Description: none → \"Run.\""));
}

TEST(LevelDifference, IsEmptyOnlyForEqualLevelsOfAnyGames) {
    std::vector<Level> levels;
    for (const Game* game : catalog().games()) {
        levels.push_back(blankLevel(*game, "Blank", game->info().schema.usualSize));
        levels.push_back(levels.back());
        levels.back().unknown["later"] = "1";
    }
    Random random(3);
    std::generate_n(std::back_inserter(levels), 6, [&] { return randomArenaLevel(random); });
    for (const Level& before : levels) {
        for (const Level& after : levels) {
            EXPECT_EQ(compareLevels(before, after, catalog()).isEmpty(), before == after);
        }
    }
}

TEST(LevelDifference, AnInsertedLineMarksNoOtherCell) {
    for (Random random(7); [[maybe_unused]] const int round : std::views::iota(0, 50)) {
        const Level before = randomArenaLevel(random);
        GridLine line{random.chance(1, 2) ? GridLine::Kind::Row : GridLine::Kind::Column};
        line.index = random.between(0, line.countIn(before.terrain.size()));
        const Level after = withLineInserted(before, arenaGame().info().schema, line);
        EXPECT_THAT(compareLevels(before, after, catalog()).before.values(), testing::Each(CellChange()));
    }
}

TEST(VersionDates, AVersionSaysWhenItWasSavedAndWhatReplacedIt) {
    const QDateTime now(QDate(2026, 3, 12), {0, 30});
    Version version{.subject = {"trip", "levels/a.json"}, .date = now.addSecs(-600), .cause = Version::Cause::Import};
    version.saved = QDateTime(QDate(2026, 3, 11), {17, 2}).toUTC();
    EXPECT_EQ(textOf(storyOf(version, false, now)), "saved yesterday at 17:02, replaced today by an import");
    EXPECT_EQ(textOf(storyOf(version, true, now.addDays(6))),
              "saved on 11 Mar 2026 at 17:02, removed last Thursday by an import");
    EXPECT_EQ(dayHeading(version.saved, now), "Yesterday");
}

} // namespace
} // namespace gridfire::test
