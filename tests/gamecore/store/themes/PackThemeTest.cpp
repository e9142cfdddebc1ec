#include "gamecore/store/formats/LevelFiles.h"
#include "gamecore/store/themes/PictureSlots.h"
#include "tests/support/Themes.h"

#include <QFile>
#include <QtEndian>

#include <gmock/gmock.h>
#include <zlib.h>

namespace gridfire::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// A theme's folder, which notes what is asked of it.
struct ThemeFolder {
    Result<SharedTheme> read(const QByteArray& json, const QString& name = "mine") {
        const auto readFile = [this](const QString& path) -> Result<QByteArray> {
            asked.push_back(path.toStdString());
            return files.contains(path) ? Result<QByteArray>(files.at(path)) : failure(Phrase::literal("not there"));
        };
        return readPackTheme(name, json, {readFile});
    }

    std::vector<std::string> warningsOf(const QByteArray& json) {
        std::vector<std::string> texts;
        std::ranges::transform(checkPackTheme(*must(read(json)), catalog()), std::back_inserter(texts), textOf);
        return texts;
    }

    std::map<QString, QByteArray> files{{"wall.png", plainPng(magenta)}};
    std::vector<std::string> asked;
};

QByteArray pngChunk(const QByteArray& typeAndContent) {
    const auto bigEndian = [](auto number) {
        const quint32 bytes = qToBigEndian(static_cast<quint32>(number));
        return QByteArray(reinterpret_cast<const char*>(&bytes), sizeof bytes);
    };
    return bigEndian(typeAndContent.size() - 4) + typeAndContent +
           bigEndian(crc32_z(0, reinterpret_cast<const Bytef*>(typeAndContent.constData()), typeAndContent.size()));
}

TEST(PackThemes, AThemeReadsBackAsItWasWrittenWithItsUnknownKeys) {
    ThemeFolder folder;
    const SharedTheme theme = must(folder.read(R"({"base": "Glacier", "tint": "#ff8800", "backdrop": "#102030",
        "tune": "keep", "pictures": {"wall": "wall.png", "arrowUp": "./wall.png"}, "later": [1]})"));
    EXPECT_EQ(theme->base, "glacier");
    EXPECT_EQ(*findPicture(*theme, "arrowup"), plainPng(magenta));
    EXPECT_THAT(folder.asked, ElementsAre("wall.png"));
    folder.files = filesOf(*theme);
    EXPECT_EQ(must(folder.read(folder.files.at(themeFileName))), theme);
    EXPECT_THAT(folder.warningsOf(folder.files.at(themeFileName)), ElementsAre(HasSubstr("\"later\" is unknown")));
}

TEST(PackThemes, EverythingMayBeLeftOutOrNull) {
    ThemeFolder folder;
    const SharedTheme empty = must(folder.read("{}"));
    EXPECT_EQ(must(folder.read(R"({"base": null, "tint": null, "pictures": {"wall": null, "box": ""}})")), empty);
    EXPECT_THAT(folder.warningsOf("{}"), IsEmpty());
}

TEST(PackThemes, AColourCanBeWrittenAsPeopleTypeIt) {
    for (const char* written : {"#ff8800", "#FF8800", "#f80", "F80", " ff8800 ", "0xFF8800", "rgb(255, 136, 0)"}) {
        EXPECT_EQ(readColour(written), "#ff8800") << written;
    }
    for (const char* written : {"", "#ff88", "#ff880", "#ff8800ff", "rgb(256, 0, 0)", "orange", "#gg8800"}) {
        EXPECT_EQ(readColour(written), std::nullopt) << written;
    }
}

TEST(PackThemes, WhatCannotBeUsedIsNamedAndCostsNothingElse) {
    ThemeFolder folder;
    const QByteArray json = R"({"base": "medow", "tint": "reddish", "tune": "waltz",
        "pictures": {"wall": "wall.png", "wal": "wall.png"}})";
    EXPECT_THAT(folder.warningsOf(json),
                ElementsAre(HasSubstr("base \"medow\" is unknown"), HasSubstr("tune \"waltz\" is unknown"),
                            HasSubstr("not \"reddish\""), HasSubstr("for \"wal\": no game has")));
    EXPECT_NE(findPicture(*must(folder.read(json)), "wall"), nullptr);
}

TEST(PackThemes, OneThemeMayHavePicturesForSeveralGames) {
    EXPECT_THAT(ThemeFolder().warningsOf(R"({"base": "keep", "tune": "menu", "pictures":
        {"goblin": "wall.png", "pyramid": "wall.png", "Walker": "wall.png", "pickup.kick": "wall.png"}})"),
                IsEmpty());
}

TEST(PackThemes, AMissingOrBadPictureIsNamedWithItsCause) {
    ThemeFolder folder;
    folder.files = {{"text.png", "Hello"},
                    {"cut.png", noisePng(32, 1).left(500)},
                    {"huge.png", plainPng(cyan, {1025, 1})},
                    {"full.png", plainPng(cyan, {1024, 1024})},
                    {"photo.jpg", plainPng(cyan)}};
    const auto warningsFor = [&](const QByteArray& path) {
        return folder.warningsOf(R"({"pictures": {"wall": ")" + path + "\"}}");
    };
    EXPECT_THAT(warningsFor("gone.png"),
                ElementsAre(HasSubstr("\"gone.png\" is not used for \"wall\": it is missing")));
    EXPECT_THAT(warningsFor("text.png"), ElementsAre(HasSubstr("it is not a PNG")));
    EXPECT_THAT(warningsFor("cut.png"), ElementsAre(HasSubstr("it is damaged or cut short")));
    EXPECT_THAT(warningsFor("huge.png"), ElementsAre(HasSubstr("too large (1025×1)")));
    EXPECT_THAT(warningsFor("photo.jpg"), ElementsAre(HasSubstr("must be a PNG")));
    EXPECT_THAT(warningsFor("full.png"), IsEmpty());
}

TEST(PackThemes, APicturesPathCannotLeaveItsFolder) {
    for (const QByteArray path : {"../wall.png", "a/../../wall.png", "/tmp/wall.png", R"(..\\wall.png)",
                                  R"(\\\\server\\wall.png)", R"(C:\\wall.png)", ":/wall.png", " ../wall.png"}) {
        ThemeFolder folder;
        EXPECT_THAT(folder.warningsOf(R"({"pictures": {"wall": ")" + path + "\"}}"),
                    ElementsAre(HasSubstr("outside the theme's folder")))
            << path.constData();
        EXPECT_THAT(folder.asked, IsEmpty()) << path.constData();
    }
}

TEST(PackThemes, ASymbolicLinkLeadsToNoPicture) {
    const Home home;
    Level level = arenaLevel({"1.2"});
    level.theme = "mine";
    const QString path = home.write("pack/levels/a.json", bytesOf(level));
    home.write("pack/pack.json", R"({"format": 1, "name": "Pack", "levels": ["levels/a.json"]})");
    home.write("pack/themes/mine/theme.json",
               R"({"pictures": {"wall": "file.png", "box": "folder/private.png", "ice": "own.png"}})");
    home.write("pack/themes/mine/own.png", plainPng(cyan));
    ASSERT_TRUE(
        QFile::link(home.write("photos/private.png", plainPng(magenta)), home.path("pack/themes/mine/file.png")));
    ASSERT_TRUE(QFile::link(home.path("photos"), home.path("pack/themes/mine/folder")));
    const SharedTheme theme = must(readLevel(path, catalog())).level.packTheme;
    ASSERT_TRUE(theme);
    EXPECT_THAT(theme->files, ElementsAre(testing::Key("own.png")));
}

TEST(PackThemes, PicturesAreStoredUnderNamesThatEverySystemAcceptsAndTellsApart) {
    ThemeFolder folder;
    folder.files = {
        {"art/wall.png", plainPng(1)}, {"aux.png", plainPng(2)}, {"a.png", plainPng(3)}, {"A.png", plainPng(4)}};
    const SharedTheme theme = must(
        folder.read(R"({"pictures": {"wall": "art\\wall.png", "box": "aux.png", "ice": "a.png", "pit": "A.png"}})"));
    std::set<QString> names;
    for (const auto& [path, bytes] : filesOf(*theme)) {
        EXPECT_TRUE(isPortableName(path));
        names.insert(path.toLower());
    }
    EXPECT_EQ(names.size(), 5);
    EXPECT_EQ(*findPicture(*theme, "wall"), plainPng(1));
    EXPECT_EQ(*findPicture(*theme, "pit"), plainPng(4));
}

TEST(PackThemes, AThemeHasAtMost256PicturesAndOneForEachKey) {
    const auto withPictures = [](int count) {
        QByteArrayList members;
        for (int number = 0; number < count; ++number) {
            members.push_back('"' + QByteArray::number(number) + R"(": "wall.png")");
        }
        return errorOf(ThemeFolder().read(R"({"pictures": {)" + members.join(',') + "}}"));
    };
    EXPECT_EQ(withPictures(256), "(no error)");
    EXPECT_THAT(withPictures(257), HasSubstr("too many pictures (257)"));
    EXPECT_THAT(errorOf(ThemeFolder().read(R"({"pictures": {"wall": "a.png", "Wall": "b.png"}})")),
                HasSubstr("two pictures for \"Wall\""));
    EXPECT_THAT(errorOf(ThemeFolder().read("{}", "..")), HasSubstr("cannot be called"));
}

TEST(PackThemes, ReplacingAPictureLeavesTheOtherKeysThatShareItsFile) {
    PackTheme theme = *must(ThemeFolder().read(R"({"pictures": {"wall": "wall.png", "box": "wall.png"}})"));
    setPicture(theme, "wall", plainPng(cyan));
    EXPECT_EQ(*findPicture(theme, "wall"), plainPng(cyan));
    EXPECT_EQ(*findPicture(theme, "box"), plainPng(magenta));
    setPicture(theme, "wall", {});
    setPicture(theme, "box", {});
    EXPECT_THAT(theme.files, IsEmpty());
    EXPECT_THAT(theme.pictures, IsEmpty());
}

TEST(Pictures, APngsTextsAreNotUnpacked) {
    // Unpacked, these would take seven gigabytes.
    const QByteArray text = pngChunk(QByteArray("zTXtk\0\0", 7) + qCompress(QByteArray(7'000'000, 'x')).mid(4));
    constexpr int headerBytes = 33;
    const QByteArray plain = plainPng(cyan);
    EXPECT_EQ(must(decodePicture(QByteArray(plain).insert(headerBytes, text.repeated(990)))).rgba,
              must(decodePicture(plain)).rgba);
}

TEST(Pictures, ScalingDownKeepsTheShapeAndLetsNoHiddenColourIn) {
    // Opaque red alternates with transparent green.
    const Pixels striped{{512, 256}, QByteArray("\xff\0\0\xff\0\xff\0\0", 8).repeated(qsizetype{256} * 256)};
    const Pixels reduced = must(decodeForDrawing(must(encodePicture(striped))));
    EXPECT_EQ(reduced.size, QSize(256, 128));
    EXPECT_EQ(reduced.rgba, QByteArray("\xff\0\0\x7f", 4).repeated(qsizetype{256} * 128));
    EXPECT_EQ(must(decodeForDrawing(plainPng(cyan, {1000, 1}))).rgba,
              must(decodePicture(plainPng(cyan, {256, 1}))).rgba);
}

TEST(PictureSlots, EachItemHasItsOwnButTheCursesLookAlike) {
    std::vector<std::string> keys;
    std::ranges::transform(pictureSlotsOf(arenaGame()), std::back_inserter(keys), &PictureSlot::key);
    EXPECT_THAT(keys, testing::IsSupersetOf({"wall", "arrowup", "walker", "pickup", "pickup.kick", "pickup.curse"}));
    EXPECT_THAT(keys, testing::Not(Contains("pickup.slow")));
    EXPECT_EQ(pictureKeyOf({"pickup", {3, 4}, {{"item", "slow"}}}, arenaGame()), "pickup.curse");
    EXPECT_EQ(pictureKeyOf({"walker", {3, 4}, {{"facing", "east"}}}, arenaGame()), "walker");
}

} // namespace
} // namespace gridfire::test
