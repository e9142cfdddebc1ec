#include "gamecore/present/difference/LevelDifference.h"
#include "gamecore/store/formats/gridfire/LevelJson.h"
#include "tests/support/Support.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

class MissionJson : public testing::Test {
protected:
    Result<LoadedLevel> readWith(const QByteArray& before, const QByteArray& after) const {
        EXPECT_TRUE(fixture.contains(before)) << before.constData();
        return readLevelJson(QByteArray(fixture).replace(before, after), catalog());
    }

    std::vector<std::string> notesAfter(const QByteArray& before, const QByteArray& after) const {
        std::vector<std::string> notes;
        const LevelDifference difference = compareLevels(level, must(readWith(before, after)).level, catalog());
        std::ranges::transform(difference.notes, std::back_inserter(notes), textOf);
        return notes;
    }

    const QByteArray fixture = contentOf(GRIDFIRE_SOURCE "/tests/fixtures/level-1-mission.json");
    const Level level = must(readLevelJson(fixture, catalog())).level;
};

TEST_F(MissionJson, IsWrittenAsItWasRead) {
    EXPECT_THAT(must(readLevelJson(fixture, catalog())).warnings, testing::IsEmpty());
    EXPECT_EQ(bytesOf(level), fixture);
}

TEST_F(MissionJson, GivesTheSameLevelHoweverItsWordsAreTyped) {
    for (const auto& [clean, typed] : std::to_array<std::pair<const char*, const char*>>({
             {R"("kind": "pumpkin")", R"("kind": " Pumpkin")"},
             {R"("monster": "pumpkin")", R"("monster": "PUMPKIN ")"},
             {R"("minion": "pumpkin")", R"("minion": "Pumpkin")"},
             {R"("#ff8800")", R"(" #FF8800")"},
             {R"(["spits"])", R"(["Spits", "spits"])"},
             {R"(["charges"])", R"("charges")"},
             {R"("latch": true)", R"("latch": "True")"},
             {R"("boss": true)", R"("boss": 1)"},
             {R"("seed": 7)", R"("seed": 7.0)"},
             {R"("seed": "7")", R"("seed": 7)"},
         })) {
        EXPECT_EQ(bytesOf(must(readWith(clean, typed)).level), fixture) << typed;
    }
}

TEST_F(MissionJson, AValueThatDoesNotFitIsRefusedWithItsCause) {
    for (const auto& [clean, faulty, cause] : std::to_array<std::array<const char*, 3>>({
             {R"("kind": "king")", R"("kind": "queen")", R"("queen" is unknown)"},
             {R"("id": "king")", R"("id": "Pumpkin")", R"(the id "Pumpkin" is taken)"},
             {R"("id": "king")", R"("id": "gate")", R"(the id "gate" is taken)"},
             {R"("id": "king")", R"("id": " ")", "1 to 40 characters"},
             {R"("base": "walker", )", "", "base"},
             {R"(["spits"])", R"(["sings"])", R"("sings" is unknown)"},
             {R"("#ff8800")", R"("orange")", "a colour such as #ff8800"},
             {R"("latch": true)", R"("latch": "maybe")", "true or false"},
             {R"("channel": 1)", R"("channel": 100)", "from 1 to 99"},
             {R"("everyTicks": 60, "count": 2)", R"("count": 1000000000)", "from 1 to 999"},
             {"[1, 6, 4, 3]", "[1, 6, 4]", "[column, row, width, height]"},
             {R"("seed": 7)", R"("seed": -1)", "from 0 to 18446744073709551615"},
             {R"({"kick": 1})", R"({"bomb": 100})", "from 0 to 99"},
         })) {
        EXPECT_THAT(errorOf(readWith(clean, faulty)), testing::HasSubstr(cause));
    }
}

TEST_F(MissionJson, ABattleThatUsesTheKeysOfMissionsForSomethingElseOpensWhole) {
    const QByteArray stored = R"({"format": 1, "game": "arena", "name": "Old", "rows": ["..."], "species": "cats",
        "proof": true, "monsters": [{"kind": "walker", "count": 1, "zone": "north"}],
        "options": {"goal": "Have fun", "lives": 0}})";
    LoadedLevel loaded = must(readLevelJson(stored, catalog()));
    EXPECT_EQ(loaded.warnings.size(), 5);
    EXPECT_THAT(textOf(loaded.warnings.back()), testing::HasSubstr("kept as it is"));
    for (const char* kept :
         {R"("species": "cats")", R"("proof": true)", R"("zone": "north")", R"("goal": "Have fun")", R"("lives": 0)"}) {
        EXPECT_TRUE(bytesOf(loaded.level).contains(kept)) << kept;
    }
    loaded.level.options["lives"] = 3;
    EXPECT_EQ(must(readLevelJson(bytesOf(loaded.level), catalog())).level.options, loaded.level.options);
}

TEST_F(MissionJson, WhatIsPastALimitIsRefused) {
    const QByteArray line = R"("0 1 right")";
    EXPECT_EQ(errorOf(readWith(line, (line + ',').repeated(Proof::maxLines - 1) + line)), "(no error)");
    EXPECT_THAT(errorOf(readWith(line, (line + ',').repeated(Proof::maxLines) + line)),
                testing::HasSubstr("the proof has too many lines: the limit is 50000"));
    EXPECT_THAT(errorOf(readWith("Mind the gap", QByteArray(301, 'x'))),
                testing::HasSubstr("the limit is 300 characters"));
    EXPECT_THAT(errorOf(readWith(R"("species": [)",
                                 R"("species": [)" + QByteArray(R"({"id": "a"},)").repeated(OwnSpecies::maxPerLevel))),
                testing::HasSubstr("too many species"));
}

TEST_F(MissionJson, AComparisonNamesWhatIsNotOnTheGrid) {
    using testing::ElementsAre;
    EXPECT_THAT(notesAfter(R"("health": 3)", R"("health": 2)"), ElementsAre(R"(The monster "Pumpkin" has changed.)"));
    EXPECT_THAT(notesAfter(R"("count": 2, "name")", R"("count": 3, "name")"),
                ElementsAre("Monster sets (Pumpkin): 2 → 3"));
    EXPECT_THAT(notesAfter("[1, 6, 4, 3]", "[1, 6, 4, 2]"),
                ElementsAre("The names, zones or wires of the monster sets differ."));
    EXPECT_THAT(notesAfter("0 1 right", "1 1 right"), ElementsAre("It has a new proof."));
    EXPECT_THAT(notesAfter(R"("seed": 7)", R"("seed": 8)"), ElementsAre("Seed: 7 → 8"));
}

} // namespace
} // namespace gridfire::test
