// What the built-in battle levels offer as a whole.
#include "gamecore/games/arena/Vocabulary.h"
#include "tests/support/Support.h"

#include <gmock/gmock.h>

#include <set>

namespace gridfire::test {
namespace {

namespace symbol = arena::symbol;
namespace word = arena::word;

bool hasDeviceOrSpecialFloor(const Level& level) {
    const std::set plainTerrain{symbol::floor, symbol::wall, symbol::box, symbol::maybeBox, symbol::outside};
    const std::set<std::string> devices{"plate", "switch", "timer", word::warp, word::keg, word::block};
    return std::ranges::any_of(level.terrain.cells(),
                               [&](Cell cell) { return !plainTerrain.contains(level.terrain[cell]); }) ||
           std::ranges::any_of(level.objects, [&](const LevelObject& object) { return devices.contains(object.kind); });
}

/// The level's options, its kinds of objects, and the items that it lays out, hides or hands out.
std::set<std::string> wordsUsedBy(const Level& level) {
    std::set<std::string> words;
    for (const auto& [key, value] : level.options) {
        words.insert(key);
        for (const auto& [item, weight] : propertyOr(level.options, key, Weights())) {
            words.insert(item);
        }
    }
    for (const LevelObject& object : level.objects) {
        words.insert({object.kind, propertyOr<std::string>(object.properties, word::item, {})});
    }
    return words;
}

class BattleLevels : public testing::Test {
protected:
    std::vector<Level> levels = builtInLevelsOf(arenaGame());
};

TEST_F(BattleLevels, ThereAreEightInEachThemeAndPillarGardenIsFirst) {
    std::map<std::string, int> counts;
    for (const Level& level : levels) {
        ++counts[level.theme];
    }
    EXPECT_EQ(counts,
              (std::map<std::string, int>{{"foundry", 8}, {"glacier", 8}, {"lagoon", 8}, {"manor", 8}, {"meadow", 8}}));
    EXPECT_EQ(levels.front().name, "Pillar Garden");
}

TEST_F(BattleLevels, EachHasANameADescriptionAndAGroundPlanOfItsOwn) {
    std::set<std::string> texts;
    std::set<std::vector<std::string>> plans;
    for (const Level& level : levels) {
        EXPECT_TRUE(texts.insert(level.name).second) << level.name;
        EXPECT_TRUE(!level.description.empty() && texts.insert(level.description).second) << level.name;
        EXPECT_TRUE(plans.insert(rowsOf(level.terrain)).second) << level.name;
    }
}

TEST_F(BattleLevels, TwelveSeatEightAndOnlyTheOneForThreeSeatsFewerThanFour) {
    EXPECT_GE(std::ranges::count(levels, 8, [](const Level& level) { return arenaGame().seatsOn(level); }), 12);
    for (const Level& level : levels) {
        EXPECT_GE(arenaGame().seatsOn(level), level.name == "Rival Peak" ? 3 : 4) << level.name;
    }
}

TEST_F(BattleLevels, MostHaveADeviceOrASpecialFloor) {
    EXPECT_GE(std::ranges::count_if(levels, hasDeviceOrSpecialFloor), 28);
}

TEST_F(BattleLevels, EachIsEverybodyForThemselvesUntilTheRingHasClosed) {
    for (const Level& level : levels) {
        EXPECT_FALSE(level.options.contains(word::mode) || level.options.contains(word::teams)) << level.name;
        EXPECT_GT(propertyOr(level.options, word::shrinkSeconds, 1), 0) << level.name;
    }
}

TEST_F(BattleLevels, EveryRuleOfALevelAndEveryUsefulItemIsShownSomewhere) {
    std::set<std::string> used;
    for (const Level& level : levels) {
        used.merge(wordsUsedBy(level));
    }
    EXPECT_THAT(used, testing::IsSupersetOf({word::slideHitsWall, word::slideHitsBomb, word::slideHitsPlayer,
                                             word::lastingCurse, word::kegChance, word::timedWall, word::ringShape,
                                             word::startItems, word::scatter, word::contagious, word::revenge,
                                             word::moreCurses, word::throwStuns, word::crown}));
    EXPECT_THAT(
        used, testing::IsSupersetOf({"heart", "mount", "hare", "ram", "toad", "pierce", "line", "bouncy", "maxRange",
                                     "punch", "cloak", "teleport", "pump", "igniteAll", "thunder", "grail", "mayhem"}));
}

} // namespace
} // namespace gridfire::test
