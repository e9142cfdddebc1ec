#include "gamecore/store/formats/LevelFiles.h"
#include "tests/support/Support.h"

#include <QStringEncoder>

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using testing::HasSubstr;

QByteArray yard() {
    return contentOf(GRIDFIRE_SOURCE "/tests/fixtures/level-1.json");
}

Level read(const QByteArray& bytes) {
    return must(readLevelJson(bytes, catalog())).level;
}

std::string errorWith(const QByteArray& from, const QByteArray& to) {
    EXPECT_TRUE(yard().contains(from)) << from.toStdString();
    return errorOf(readLevelJson(yard().replace(from, to), catalog()));
}

TEST(LevelJson, Format1ReadsWholeAndIsWrittenBackByteForByte) {
    const Level level = read(yard());
    EXPECT_EQ(level.name, "Back Yard");
    EXPECT_EQ(level.author, "Zoë");
    EXPECT_EQ(level.terrain.size(), (Size{7, 5}));
    EXPECT_EQ(level.objects.at(2), (LevelObject{"walker", {5, 1}, {{"facing", "s"}}}));
    EXPECT_EQ(level.monsters, (std::vector<MonsterSet>{{"hunter", 1}}));
    EXPECT_EQ(level.options, (Properties{{"dropChance", 30}, {"drops", Weights{{"bomb", 2}, {"kick", 1}}}}));
    EXPECT_EQ(bytesOf(level), yard());
}

TEST(LevelJson, OnlyFormatGameNameAndRowsAreRequiredInAnyOrder) {
    EXPECT_EQ(read(R"({"rows": ["."], "name": "x", "game": "arena", "format": 1})").theme, "meadow");
    for (const QByteArray key : {"format", "game", "name", "rows"}) {
        EXPECT_EQ(errorWith('"' + key + '"', "\"other\""),
                  "line 1, column 1: the key \"" + key.toStdString() + "\" is missing");
    }
}

TEST(LevelJson, AnOrdinaryFileReadsLikeACleanOne) {
    std::vector<QByteArray> files{"\xef\xbb\xbf" + yard(),
                                  yard().replace("\n", "\r\n"),
                                  yard().replace("\n", "\r"),
                                  yard().replace("30", "30.0"),
                                  yard().replace("30", "3e1"),
                                  yard().replace("\"walker\"", "\" Walker \""),
                                  yard().replace("\"arena\"", "\"ARENA\""),
                                  yard().replace("\"meadow\"", "\"Meadow \""),
                                  yard().replace("\"s\"", "\"S\""),
                                  yard().replace("\"kick\"", "\"Kick\""),
                                  yard().replace("\"dropChance\"", "\"dropchance\""),
                                  yard().replace("ë", "\\u00EB")};
    for (const auto encoding : {QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
        files.emplace_back(
            QStringEncoder(encoding, QStringConverter::Flag::WriteBom).encode(QString::fromUtf8(yard())));
    }
    for (const QByteArray& file : files) {
        EXPECT_EQ(read(file), read(yard())) << file.toStdString();
    }
}

TEST(LevelJson, AnyTextSurvivesAndNoControlCharacterIsWrittenRaw) {
    Level level = read(yard());
    level.name = std::string("地図 🎉 \"q\" \\ %1 <b> \x1b[31m \xc2\x9b \n\t") + '\0';
    EXPECT_EQ(read(bytesOf(level)), level);
    EXPECT_FALSE(bytesOf(level).contains('\x1b') || bytesOf(level).contains("\xc2\x9b"));
    EXPECT_EQ(read(yard().replace("Back Yard", "\\ud83c\\udf89")).name, "🎉");
}

TEST(LevelJson, AnUnknownKeyGivesAWarningAndSurvivesASave) {
    const QByteArray file = yard()
                                .replace("\"seat\": 2", R"("seat": 2, "hat": [1, {"a": null}])")
                                .replace("\"count\": 1", R"("count": 1, "boss": true)")
                                .replace("1}}\n}", "1, \"kiss\": 2}, \"fog\": 1.50},\n  \"music\": \"é\"\n}");
    const LoadedLevel loaded = must(readLevelJson(file, catalog()));
    ASSERT_EQ(loaded.warnings.size(), 5);
    EXPECT_EQ(textOf(loaded.warnings[0]), "the key \"objects[1].hat\" is unknown; it is kept as it is");
    EXPECT_EQ(bytesOf(loaded.level), file);
}

TEST(LevelJson, AFaultIsNamedWithItsPlaceAndCause) {
    const std::vector<std::array<const char*, 3>> cases{
        {"#.#+#.#", "#.#+#.", "row 2 has 6 cells, the others have 7 (line 11, column 5; rows count from 0)"},
        {"#.#+#.#", "#.#é#.#", "line 11, column 5, \"rows[2]\": cell [3, 2] is \"é\", which is no terrain"},
        {"\"seat\": 2", "\"seat\": 9",
         "line 17, column 45, \"objects[1].seat\": expected a whole number from 1 to 8, found 9"},
        {"\"seat\": 2", "\"seat\": 1.5", "found 1.5"},
        {"\"seat\": 2", "\"seat\": \"2\"", "found \"2\""},
        {"\"seat\": 2", "\"seat\": 1e999", "found 1e999"},
        {", \"seat\": 2", "", "\"objects[1]\": the key \"seat\" is missing"},
        {"[5, 3]", "[5]", "\"objects[1].at\": a cell is two numbers"},
        {"\"walker\"", "\"dragon\"",
         "\"dragon\" is unknown; it can be: start, pickup, walker, phaser, hunter, stalker"},
        {"\"hunter\"", "\"start\"", "\"monsters[0].kind\": \"start\" is unknown"},

        {"\"arena\"", "\"chess\"", "\"game\": \"chess\" is unknown"},
        {"Back Yard", "  ", "\"name\": a level needs a name"},
        {"\"theme\"", "\"name\"", "line 7, column 3: the key \"name\" is given twice"},
        {"Back Yard", "C:\\yard", "line 4, column 14: this escape is not valid"},
        {"Back Yard", "\\ud83c", "half of a character"},
        {"Back Yard\"", "Back Yard", "line 4, column 22: the text has no closing quote"},
        {"\"arena\",", "\"arena\"", "line 4, column 3: expected a comma or }, found \"name\""},
        {"\"count\": 1}", "\"count\": 1},", "line 21, column 35: there must be no comma before ]"},
        {"\"game\"", "// a note\n\"game\"", "line 3, column 3: JSON has no comments"},
        {"ë", "\xeb", "line 5, column 16: this is not UTF-8 text"},
        {"\"format\": 1", R"("format": 2, "rows2": 7)", "a newer Gridfire is needed"},
    };
    for (const auto& [from, to, message] : cases) {
        EXPECT_THAT(errorWith(from, to), HasSubstr(message));
    }
}

TEST(LevelJson, AFileCutShortAnywhereIsAnError) {
    for (qsizetype length = 0; length < yard().size() - 1; ++length) {
        EXPECT_FALSE(readLevelJson(yard().left(length), catalog())) << length;
    }
}

TEST(LevelJson, WhateverStillReadsAfterRandomDamageSurvivesASave) {
    int readable = 0;
    for (int seed = 0; seed < 3000; ++seed) {
        Random random(seed);
        QByteArray file = yard();
        constexpr std::string_view letters = "\"\\{}[],:0189-.eu #+\n\xc3";
        file[random.below(static_cast<int>(file.size()))] = letters[random.below(letters.size())];
        if (const auto loaded = readLevelJson(file, catalog())) {
            ++readable;
            arenaGame().validate(loaded->level);
            EXPECT_EQ(read(bytesOf(loaded->level)), loaded->level);
        }
    }
    EXPECT_GT(readable, 100);
}

TEST(LevelJson, LimitsAreKept) {
    const auto withSize = [](Size size) {
        return readLevelJson(bytesOf(blankLevel(arenaGame(), "Big", size)), catalog());
    };
    EXPECT_TRUE(withSize({256, 256}));
    EXPECT_THAT(errorOf(withSize({257, 3})), HasSubstr("it has 257 columns, and the limit is 256×256 cells"));
    EXPECT_THAT(errorOf(withSize({3, 257})), HasSubstr("it has 257 rows"));
    const auto nested = [](int depth) {
        return "\"x\": " + QByteArray(depth, '[') + QByteArray(depth, ']') + ", \"game\"";
    };
    EXPECT_EQ(errorWith("\"game\"", nested(63)), "(no error)");
    EXPECT_THAT(errorWith("\"game\"", nested(64)), HasSubstr("the limit is 64 levels of nesting"));

    const Home home;
    EXPECT_THAT(errorOf(readLevel(home.write("big.json", yard() + QByteArray(4 * bytesPerMiB, ' ')), catalog())),
                HasSubstr("big.json: it is too large: the limit is 4 MiB"));
    Level level = read(yard());
    level.description = std::string(4 * bytesPerMiB, 'x');
    EXPECT_FALSE(writeLevelJson(level, catalog())) << "it could not be read back";
}

} // namespace
} // namespace gridfire::test
