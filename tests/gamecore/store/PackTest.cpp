#include "gamecore/store/formats/LevelFiles.h"
#include "gamecore/store/packs/PackWriter.h"
#include "tests/support/Support.h"
#include "tests/support/Zips.h"

#include <QDir>
#include <QtEndian>

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

Level named(const std::string& name) {
    return arenaLevel({"#####", "#1..#", "#####"}, name);
}

class Packs : public testing::Test {
protected:
    Result<Findings> read(const QByteArray& zip) const { return readLevels(home.write("pack.zip", zip), catalog()); }

    /// The name of each level, or its error.
    std::vector<std::string> contents(const QByteArray& zip) const {
        std::vector<std::string> lines;
        for (const FoundLevel& found : must(read(zip)).levels) {
            lines.push_back(found.content ? found.content->level.name : errorOf(found.content));
        }
        return lines;
    }

    QByteArray packOf(const std::vector<Level>& levels) const {
        must(savePack(home.path("made.gfpack"), PackInfo(), levels, catalog()));
        return contentOf(home.path("made.gfpack"));
    }

    Home home;
};

TEST_F(Packs, Format1ReadsWholeWithoutTheKeysOfRevisions) {
    const QString fixture = GRIDFIRE_SOURCE "/tests/fixtures/pack-1.gfpack";
    const Findings pack = must(readLevels(fixture, catalog()));
    EXPECT_EQ(pack.packs.at(0).manifest.info, PackInfo{"First pack"});
    const Level level = must(pack.levels.at(0).content).level;
    EXPECT_EQ(bytesOf(level), contentOf(GRIDFIRE_SOURCE "/tests/fixtures/level-1.json"));
}

TEST_F(Packs, LevelsKeepTheirOrderWhateverTheirNames) {
    const std::vector<std::string> names{"z", "../x", "CON", "pack", "地図", "Z", std::string(300, 'a')};
    std::vector<Level> levels;
    std::ranges::transform(names, std::back_inserter(levels), named);
    EXPECT_EQ(contents(packOf(levels)), names);
}

TEST_F(Packs, AZipAsPeopleMakeThemIsRead) {
    QByteArray zip = must(buildZip({{"My levels/", ""},
                                    {"My levels/README.txt", "Hello"},
                                    {"My levels/.DS_Store", "x"},
                                    {"__MACOSX/My levels/._a.json", "x"},
                                    {"My levels\\B.JSON", bytesOf(named("b"))},
                                    {"My levels/A.json", bytesOf(named("a"))},
                                    {"../caf_.json", "?"}}));
    EXPECT_THAT(contents(zip.replace("caf_", "caf\x82")),
                ElementsAre(HasSubstr("pack.zip: ../café.json: line 1, column 1"), "a", "b"));
    EXPECT_THAT(QDir(home.path(".")).entryList(QDir::Files), ElementsAre("pack.zip"));
}

TEST_F(Packs, AManifestInAWrappingFolderGivesTheOrderAndNamesWhatIsMissing) {
    const QByteArray zip =
        must(buildZip({{"w/levels/a.json", bytesOf(named("a"))},
                       {"w/levels/b.json", bytesOf(named("b"))},
                       {"w/levels/pack.json", bytesOf(named("unlisted"))},
                       {"w/pack.json", R"({"format": 1, "levels": ["levels/b.json", "gone.json", "a.json"]})"}}));
    EXPECT_THAT(contents(zip),
                ElementsAre(HasSubstr("gone.json: pack.json lists it, but it is missing"), "b", "a", "unlisted"));
}

TEST_F(Packs, EveryManifestCountsAndALevelMayBeCalledPack) {
    std::vector<ZipItem> items{
        {"pack.json", bytesOf(named("a"))}, {".vscode/settings.json", "{}"}, {"x/pack.json", R"({"format": 1})"}};
    EXPECT_THAT(contents(must(buildZip(items))), ElementsAre("a"));
    items.push_back({"yy/pack.json", R"({"format": 2})"});
    EXPECT_THAT(contents(must(buildZip(items))), ElementsAre(HasSubstr("a newer Gridfire is needed"), "a"));
}

TEST_F(Packs, APackIsNeverWrittenOverALevelFile) {
    EXPECT_THAT(errorOf(savePack(home.path("a.JSON"), PackInfo(), {named("a")}, catalog())),
                HasSubstr("a pack cannot end in .json"));
}

TEST_F(Packs, ANewerPackOrOneWithNoLevelsIsRefused) {
    EXPECT_THAT(errorOf(read(must(buildZip({{"pack.json", R"({"format": 2})"}, {"a.json", bytesOf(named("a"))}})))),
                HasSubstr("a newer Gridfire is needed"));
    EXPECT_THAT(errorOf(read(must(buildZip({{"readme.txt", "x"}})))), HasSubstr("there are no levels"));
    EXPECT_THAT(errorOf(read("")), HasSubstr("pack.zip: it is not a zip archive"));
}

TEST_F(Packs, NoDamageToAnyByteEverGivesOtherLevelsInSilence) {
    const std::vector<Level> levels{named("a"), named("b")};
    const QByteArray sound = packOf(levels);
    for (qsizetype place = 0; place < sound.size(); ++place) {
        EXPECT_FALSE(read(sound.left(place))) << "cut at " << place;
        QByteArray damaged = sound;
        damaged[place] = static_cast<char>(damaged[place] ^ 1);
        const Result<Findings> pack = read(damaged);
        if (pack) {
            ASSERT_EQ(pack->levels.size(), 2) << "flipped at " << place;
            EXPECT_EQ(must(pack->levels[0].content).level, levels[0]) << "flipped at " << place;
            EXPECT_EQ(must(pack->levels[1].content).level, levels[1]) << "flipped at " << place;
        }
    }
}

/// Sets the unpacked size that the only entry declares, in both places.
QByteArray declaring(QByteArray zip, quint32 bytes) {
    qToLittleEndian(bytes, zip.data() + 22);
    qToLittleEndian(bytes, zip.data() + zip.lastIndexOf("PK\1\2") + 24);
    return zip;
}

TEST_F(Packs, ADeclaredSizeIsNotBelieved) {
    const QByteArray level = bytesOf(named("a"));
    const QByteArray zip = must(buildZip({{"a.json", level + QByteArray(1000, ' ')}}));
    for (const qsizetype declared : {level.size(), level.size() + 2000}) {
        EXPECT_THAT(errorOf(read(declaring(zip, static_cast<quint32>(declared)))),
                    HasSubstr("the archive is damaged at \"a.json\""));
    }
    EXPECT_THAT(errorOf(read(declaring(zip, (256 * bytesPerMiB) + 1))), HasSubstr("the limit is 256 MiB unpacked"));
}

TEST_F(Packs, ALevelOverItsLimitFailsAloneAndTooManyLevelsFailAll) {
    EXPECT_THAT(
        contents(must(buildZip({{"a.json", bytesOf(named("a"))}, {"b.json", QByteArray(5 * bytesPerMiB, ' ')}}))),
        ElementsAre("a", HasSubstr("b.json: it is too large: the limit is 4 MiB")));
    EXPECT_THAT(errorOf(read(must(buildZip(std::vector<ZipItem>(5001, {"a.json", R"({"format": 1})"}))))),
                HasSubstr("too many levels (5001): the limit is 5000"));
}

TEST_F(Packs, OnAFullDiskSavingFailsAndKeepsTheOldFile) {
    const QString pack = home.write("old.gfpack", "old");
    const QString level = home.write("old.json", "old");
    const FullDisk full(100);
    EXPECT_THAT(errorOf(savePack(pack, PackInfo(), {named("a")}, catalog())),
                HasSubstr("old.gfpack: it cannot be saved: File too large"));
    EXPECT_THAT(errorOf(saveLevel(level, named("a"), catalog())),
                HasSubstr("old.json: it cannot be saved: File too large"));
    EXPECT_EQ(contentOf(pack) + contentOf(level), "oldold");
    EXPECT_EQ(QDir(home.path(".")).entryList(QDir::Files | QDir::Hidden).size(), 2);
}

} // namespace
} // namespace gridfire::test
