#include "app/common/MatchOptions.h"

#include "tests/support/ExpeditionRooms.h"
#include "tests/support/Support.h"
#include "tests/support/ToyFormat.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

Result<MatchSetup> setUpWith(const Level& level, const QStringList& arguments) {
    Library library(catalogWithToyFormat(), ":/no-folder");
    gridfire::CommandLine line("", {});
    const MatchOptions options(line, library.catalog());
    line.parse(arguments);
    return setUpMatch(level, options.rules(), {}, library);
}

TEST(MatchOptions, AModeThatTheGameLacksIsRefusedWithThoseThatItHas) {
    EXPECT_THAT(errorOf(setUpWith(expeditionDeck().front(), {"--mode", "quest"})),
                testing::HasSubstr("it has roguelike, party, adventure, endless"));
    EXPECT_EQ(errorOf(setUpWith(builtInLevelsOf(*catalog().find("tanks")).front(), {"--mode", "party"})),
              "Tanks has no modes");
}

TEST(MatchOptions, TanksTakesADifficultyAndARandomMazeWithASeedThatCanBeReadOut) {
    const Level level = builtInLevelsOf(*catalog().find("tanks")).front();
    const MatchSetup setup =
        must(setUpWith(level, {"--difficulty", "6", "--variant", "swarm", "--maze", "Large", "--density", "2"}));
    EXPECT_EQ(setup.roundOn(catalog().gameOf(level).info(), 0, 1).houseRules,
              (Properties{{"difficulty", 6}, {"variant", "swarm"}, {"maze", "large"}, {"density", "2"}}));
    EXPECT_LT(setup.seed, 1'000'000);
    EXPECT_EQ(errorOf(setUpWith(level, {"--density", "2"})), "--density needs --maze");
    EXPECT_THROW(must(setUpWith(level, {"--difficulty", "10"})), UsageError);
    EXPECT_EQ(errorOf(setUpWith(arenaLevel({"1#2"}), {"--maze", "small"})), "Arena has no rule \"Random maze\"");
}

TEST(MatchOptions, ARunGetsTheBuiltInLevelsAndASeedThatCanBeReadOut) {
    const MatchSetup setup = must(setUpWith(expeditionDeck().front(), {"--mode", "Party"}));
    EXPECT_EQ(setup.rules.format, "party");
    EXPECT_EQ(setup.levels, expeditionDeck());
    EXPECT_LT(setup.seed, 1'000'000);
}

TEST(MatchOptions, AFormatsOwnOptionsAreParsedAndChecked) {
    const Level level = arenaLevel({"1#2"});
    EXPECT_EQ(must(setUpWith(level, {"--mode", toyFormat, "--length", "5", "--order", "Backwards"})).rules,
              (MatchRules{toyFormat, {{"length", 5}, {"order", "backwards"}}}));
    EXPECT_THROW(must(setUpWith(level, {"--mode", toyFormat, "--length", "10"})), UsageError);
}

} // namespace
} // namespace gridfire::test
