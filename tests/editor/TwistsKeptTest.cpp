// Whatever a designer can set in a battle is offered by the editor, and kept by every way of storing a level.
#include "editor/panels/OptionSections.h"
#include "editor/tools/StampJson.h"
#include "gamecore/model/parts/Designing.h"
#include "gamecore/present/difference/LevelDifference.h"
#include "gamecore/store/formats/LevelFiles.h"
#include "gamecore/store/formats/gridfire/LevelJson.h"
#include "gamecore/store/formats/line/LevelLine.h"
#include "gamecore/store/library/LevelChanges.h"
#include "gamecore/store/library/Versions.h"
#include "tests/editor/Desk.h"
#include "tests/support/Computer.h"
#include "tests/support/TwistedLevels.h"

namespace gridfire::test {
namespace {

Level twistedLevel(Seed seed) {
    Random random(seed);
    return seed % 4 == 0 ? randomTwistedMission(random) : randomTwistedBattle(random);
}

TEST(TwistedLevels, HaveNoErrorsAndComeBackFromFilesTiledMapsAndLines) {
    const Home home;
    for (Seed seed = 1; seed <= 40; ++seed) {
        SCOPED_TRACE(seed);
        const Level level = twistedLevel(seed);
        EXPECT_EQ(firstError(arenaGame().validate(level)), nullptr);
        for (const char* name : {"out.json", "out.tmx", "out.tmj"}) {
            must(saveLevel(home.path(name), level, catalog()));
            const LoadedLevel loaded = must(readLevel(home.path(name), catalog()));
            EXPECT_EQ(loaded.level.options, level.options) << name;
            EXPECT_EQ(loaded.level.objects, level.objects) << name;
            EXPECT_EQ(loaded.level.terrain, level.terrain) << name;
            EXPECT_TRUE(loaded.warnings.empty()) << name;
        }
        EXPECT_EQ(bytesOf(must(readLevelLine(must(writeLevelLine(level, catalog())), catalog())).level),
                  bytesOf(level));
    }
}

TEST(TwistedLevels, ComeBackFromTheLibrarysHistory) {
    const Home home;
    Computer mine(home.path("mine"));
    QString path = must(storeLevel(mine.library, twistedLevel(1)));
    for (Seed seed = 2; seed <= 6; ++seed) {
        path = must(storeLevel(mine.library, twistedLevel(seed), path));
        const Level before =
            must(loadLevelVersion(mine.versionsOf("Random").at(0), mine.library, historyOf(mine.library)));
        EXPECT_EQ(bytesOf(before), bytesOf(twistedLevel(seed - 1)));
    }
}

TEST(TwistedLevels, AComparisonNamesEachOptionAndMarksEachObjectThatIsLeftOut) {
    for (Seed seed = 1; seed <= 20; ++seed) {
        const Level level = twistedLevel(seed);
        for (const auto& [key, value] : level.options) {
            Level without = level;
            without.options.erase(key);
            const PropertySpec& spec = *std::ranges::find(arenaGame().info().schema.options, key, &PropertySpec::key);
            const bool isUsualKind = key == "specialBombKind" && value == Value("surprise");
            if (value != spec.fallback() && key != "startItems" && !isUsualKind) {
                EXPECT_THAT(textOf(compareLevels(without, level, catalog()).notes.at(0)),
                            testing::StartsWith(textOf(spec.label)))
                    << key;
            }
        }
        Level without = level;
        without.objects.pop_back();
        EXPECT_TRUE(compareLevels(without, level, catalog()).hasChangedCells());
    }
}

TEST(TwistedLevels, KeepEveryObjectThroughFlipsOfAllAndThroughTheClipboard) {
    for (Seed seed = 1; seed <= 30; ++seed) {
        Random random(seed);
        const Level level = randomTwistedBattle(random);
        Desk desk(level);
        desk.toolbox.selectAll();
        for (const Flip each : {flip::leftRight, flip::topBottom, flip::halfTurn}) {
            desk.toolbox.flip(each);
        }
        EXPECT_EQ(desk.level().options, level.options) << seed;
        EXPECT_THAT(desk.objects(), testing::UnorderedElementsAreArray(level.objects)) << seed;

        const QByteArray copied = must(writeStampJson(desk.toolbox.selectedStamp(), arenaGame(), catalog()));
        const Size size = level.terrain.size();
        Desk other(blankLevel(arenaGame(), "Other", size));
        other.toolbox.takeStamp(stampOfLevel(must(readLevelJson(copied, catalog())).level, other.document.schema()));
        EXPECT_THAT(other.draw({{size.width / 2, size.height / 2}}).objects(),
                    testing::UnorderedElementsAreArray(level.objects))
            << seed;
    }
}

TEST(OptionSections, HaveEachOptionOfEachGameOnceAndNoTwoWithOneLabel) {
    for (const Game* game : catalog().games()) {
        std::multiset<std::string> keys;
        std::set<std::string> labels;
        for (const OptionSection& section : optionSectionsOf(*game)) {
            for (const PropertySpec& spec : section.specs) {
                keys.insert(spec.key);
                EXPECT_TRUE(labels.insert(textOf(spec.label)).second) << spec.key;
            }
        }
        EXPECT_EQ(keys.size(), game->info().schema.options.size());
        for (const PropertySpec& spec : game->info().schema.options) {
            EXPECT_EQ(keys.count(spec.key), 1) << spec.key;
        }
    }
}

TEST(OptionSections, AnOptionAppliesOnlyWhereItHasAnEffect) {
    const auto applies = [](const char* key, const Properties& options) {
        return designAidOf(arenaGame()).adviseOn(PropertyList::Options, key, options).applies;
    };
    for (const char* key : {"shrinkSeconds", "ringShape", "revenge"}) {
        EXPECT_TRUE(applies(key, {})) << key;
        EXPECT_FALSE(applies(key, {{"mode", "paint"}})) << key;
    }
    for (const char* key : {"mode", "teams", "revenge", "ringShape"}) {
        EXPECT_FALSE(applies(key, {{"goal", "exit"}})) << key;
    }
    for (const auto& [key, needed] :
         {std::pair{"kegRange", "kegChance"}, {"drops", "dropChance"}, {"friendlyFire", "teams"}}) {
        EXPECT_FALSE(applies(key, {{needed, 0}})) << key;
        EXPECT_TRUE(applies(key, {{needed, 1}})) << key;
    }
}

} // namespace
} // namespace gridfire::test
