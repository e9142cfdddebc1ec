// A format that the product has never heard of needs nothing but its class and its place in a catalog.
#include "gamecore/store/formats/Formats.h"
#include "gamecore/store/formats/LevelFiles.h"
#include "gamecore/store/formats/grid/PlainGridFormat.h"
#include "gamecore/store/packs/PackWriter.h"
#include "tests/support/Support.h"
#include "tests/support/ToyGame.h"
#include "tests/support/Zips.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// "COINS", the width, and then all the cells in one word.
class CoinsFormat final : public LevelFormat {
public:
    CoinsFormat() : LevelFormat(&toyGame(), {"coins"}, Phrase::literal("Coin list")) {}

    Confidence recognise(const Source& source, const Legend& /*legend*/) const override {
        return source.text.startsWith("COINS ") ? Confidence::Certain : Confidence::None;
    }

    Reading read(const Source& source, const Catalog& /*catalog*/, const Legend& /*legend*/) const override {
        const int width = source.text.section(' ', 1, 1).toInt();
        const std::string cells = source.text.section(' ', 2).toStdString();
        if (width < 1) {
            throw FormatError(Phrase::literal("the width is missing"));
        }
        Level level = blankLevel(*game(), source.stem(), {width, static_cast<int>(cells.size()) / width});
        std::ranges::copy_n(cells.begin(), level.terrain.size().area(), level.terrain.values().begin());
        return LoadedLevel{.level = level, .isForeign = true};
    }

    Result<> write(const QString& path, const Level& level, const Catalog& /*catalog*/) const override {
        const std::string cells(level.terrain.values().begin(), level.terrain.values().end());
        return saveFile(path, "COINS " + QByteArray::number(level.terrain.width()) + ' ' + cells.c_str());
    }
};

class NewFormat : public testing::Test {
protected:
    static Catalog withCoins() {
        Catalog::LevelFormats formats = catalog().levelFormats();
        formats.push_back(std::make_shared<CoinsFormat>());
        return Catalog(catalog().games(), formats);
    }

    QByteArray written() const {
        must(saveLevel(home.path("bank.COINS"), toyLevel(), extended));
        return contentOf(home.path("bank.COINS"));
    }

    Home home;
    Catalog extended = withCoins();
};

TEST_F(NewFormat, IsWrittenByItsEndingAndReadByItsContent) {
    const QString path = home.write("renamed.txt", written());
    const Level level = must(readLevel(path, extended)).level;
    EXPECT_EQ(level.game, "coins");
    EXPECT_EQ(level.terrain, toyLevel().terrain);
    EXPECT_THAT(errorOf(readLevel(path, catalog())), HasSubstr("not a level"));
    EXPECT_THAT(errorOf(readLevel(home.write("bad", "COINS x"), extended)), HasSubstr("bad: the width is missing"));
}

TEST_F(NewFormat, IsImportedFromAZipOrAFolder) {
    home.write("folder/bank", written());
    home.write("all.zip", must(buildZip({{"levels/bank", written()}})));
    for (const char* name : {"folder", "all.zip"}) {
        const Findings pack = must(readLevels(home.path(name), extended));
        ASSERT_EQ(pack.levels.size(), 1U) << name;
        EXPECT_EQ(must(pack.levels.front().content).level.terrain, toyLevel().terrain);
    }
}

TEST_F(NewFormat, IsListedWithTheOthers) {
    EXPECT_EQ(usualEndings(extended).join(' ').toStdString(),
              "json gfpack zip tmx tmj xml desktop txt xal sch map csv coins");
    EXPECT_THAT(errorOf(saveLevel(home.path("bank.txt"), toyLevel(), extended)),
                HasSubstr("use .json, .gfpack, .zip, .tmx, .tmj, .map or .coins"));
    EXPECT_THAT(errorOf(savePack(home.path("a.coins"), PackInfo(), {toyLevel()}, extended)),
                HasSubstr("cannot end in .coins"));
}

TEST_F(NewFormat, TheGeneralFormatsServeAnyGame) {
    for (const char* name : {"bank.json", "bank.tmx", "bank.tmj"}) {
        must(saveLevel(home.path(name), toyLevel(), catalog()));
        EXPECT_EQ(must(readLevel(home.path(name), catalog())).level, toyLevel()) << name;
    }
    const Catalog onlyToy({&toyGame()}, {std::make_shared<PlainGridFormat>(toyGame())});
    const Legend legend = must(parseLegend("#=rock,.=grass,P=pawn", onlyToy));
    const Level level = must(readLevel(home.write("grid", "####\n#P.#\n####\n"), onlyToy, legend)).level;
    EXPECT_THAT(level.objects, ElementsAre(LevelObject{"pawn", {1, 1}, {{"side", 1}}}));
}

} // namespace
} // namespace gridfire::test
