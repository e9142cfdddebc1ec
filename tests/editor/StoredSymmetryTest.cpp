#include "gamecore/model/Generator.h"
#include "gamecore/store/formats/LevelFiles.h"
#include "tests/support/Support.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

TEST(StoredSymmetry, IsWrittenOnlyIfSetAndSurvivesALevelFileAndATiledMap) {
    const Home home;
    Level level = arenaLevel({"1.2"});
    EXPECT_FALSE(bytesOf(level).contains("symmetry"));
    for (const Symmetry symmetry : allSymmetries) {
        level.symmetry = symmetry;
        for (const char* name : {"level.json", "level.tmx"}) {
            must(saveLevel(home.path(name), level, catalog()));
            const LoadedLevel loaded = must(readLevel(home.path(name), catalog()));
            EXPECT_EQ(loaded.level, level) << name;
            EXPECT_TRUE(loaded.warnings.empty()) << name;
        }
    }
}

TEST(StoredSymmetry, AnUnknownOneIsKeptWithAWarningUntilAnotherIsChosen) {
    const QByteArray bytes = bytesOf(arenaLevel({"1.2"})).replace("\"game\"", R"("symmetry": [6], "game")");
    LoadedLevel loaded = must(readLevelJson(bytes, catalog()));
    EXPECT_THAT(textOf(loaded.warnings.at(0)), testing::HasSubstr("quarter-turn"));
    EXPECT_TRUE(bytesOf(loaded.level).contains("\"symmetry\": [6]"));
    loaded.level.symmetry = Symmetry::Both;
    EXPECT_EQ(must(readLevelJson(bytesOf(loaded.level), catalog())).level.symmetry, Symmetry::Both);
}

TEST(StoredSymmetry, AGeneratedLevelHasTheOneThatItWasMadeWith) {
    const Generator& generator = *arenaGame().generator();
    EXPECT_EQ(must(generator.generate({{11, 9}, {{"symmetry", "half-turn"}}})).symmetry, Symmetry::HalfTurn);
    EXPECT_EQ(must(generator.generate({{11, 9}, {{"symmetry", "none"}}})).symmetry, std::nullopt);
}

} // namespace
} // namespace gridfire::test
