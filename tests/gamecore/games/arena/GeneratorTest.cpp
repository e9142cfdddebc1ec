#include "gamecore/base/DistanceField.h"
#include "tests/support/Support.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

const Generator& generator() {
    return *arenaGame().generator();
}

Recipe randomRecipe(Random& random) {
    Recipe recipe{.size = {random.between(1, 30), random.between(1, 24)}, .seed = random.next()};
    for (const PropertySpec& spec : generator().settings()) {
        if (const auto* number = std::get_if<NumberType>(&spec.type)) {
            recipe.settings[spec.key] = random.between(number->min, spec.key == "monsters" ? 6 : number->max);
        } else {
            const std::vector<Keyword>& keywords = std::get<KeywordType>(spec.type).keywords;
            recipe.settings[spec.key] = keywords[random.below(static_cast<int>(keywords.size()))].id;
        }
    }
    return recipe;
}

bool isAllFloorJoined(const Level& level) {
    const auto isOpen = [&](Cell cell) { return level.terrain[cell] == '.' || level.terrain[cell] == '+'; };
    DistanceField field(level.terrain.size());
    field.addSource(level.objects.front().at);
    field.spread(isOpen);
    return std::ssize(field.reached()) == std::ranges::count_if(level.terrain.cells(), isOpen);
}

TEST(Generator, EveryLevelIsAsAskedForSymmetricAndWithoutProblemsAndOnlyCrampedOnesAreRefused) {
    int made = 0;
    for (int trial = 0; trial < 1500; ++trial) {
        Random random(trial);
        const Recipe recipe = randomRecipe(random);
        const Result<Level> level = generator().generate(recipe);
        if (!level) {
            ASSERT_LT(std::min(recipe.size.width, recipe.size.height), 13) << trial << errorOf(level);
            continue;
        }
        ++made;
        const Problems problems = arenaGame().validate(*level);
        ASSERT_TRUE(problems.empty()) << trial << textOf(problems.front().message) << bytesOf(*level).toStdString();
        ASSERT_TRUE(isAllFloorJoined(*level)) << trial << bytesOf(*level).toStdString();
        ASSERT_EQ(level->terrain.size(), recipe.size);
        ASSERT_EQ(arenaGame().seatsOn(*level), propertyOr(recipe.settings, "seats", 0));
        const Symmetry symmetry =
            *std::ranges::find(allSymmetries, propertyOr<std::string>(recipe.settings, "symmetry", {}),
                               [](Symmetry each) { return nameOf(each); });
        for (const Flip flip : flipsOf(symmetry)) {
            ASSERT_TRUE(std::ranges::all_of(level->terrain.cells(), [&](Cell cell) {
                return level->terrain[cell] == level->terrain[flip.of(cell, recipe.size)];
            })) << trial;
        }
    }
    EXPECT_GT(made, 700);
}

TEST(Generator, TheSeedDecidesTheLevelOnEveryComputer) {
    const Level level = must(generator().generate({.size = {9, 7}, .seed = 1}));
    EXPECT_EQ(rowsOf(level.terrain), (std::vector<std::string>{"#########", "#..+++..#", "#.#.#.#.#", "#.++.++.#",
                                                               "#.#.#.#.#", "#..+++..#", "#########"}));
    EXPECT_NE(must(generator().generate({.size = {9, 7}, .seed = 2})).terrain, level.terrain);
}

TEST(Generator, TheDensityIsTheShareOfOpenCellsWithABox) {
    for (const int density : {0, 30, 100}) {
        const Level level = must(generator().generate({{41, 41}, {{"density", density}}}));
        const auto count = [&](char symbol) {
            return static_cast<double>(std::ranges::count(level.terrain.values(), symbol));
        };
        EXPECT_NEAR(100 * count('+') / (count('+') + count('.')), density, 2);
    }
}

TEST(Generator, EveryTemplateAndTheLargestSizeCanBeMade) {
    for (const LevelTemplate& each : generator().templates()) {
        EXPECT_TRUE(generator().generate({each.size, each.settings})) << textOf(each.label);
    }
    EXPECT_TRUE(isAllFloorJoined(must(generator().generate({{256, 256}, {{"walls", "maze"}, {"seats", 8}}}))));
    EXPECT_EQ(errorOf(generator().generate({{3, 3}})),
              "3 by 3 cells in this shape leave no room for the starts (4) and monsters (0)");
}

} // namespace
} // namespace gridfire::test
