#include "gamecore/store/formats/line/LevelLine.h"

#include "gamecore/games/AllGames.h"
#include "gamecore/store/formats/line/Base62.h"
#include "gamecore/store/io/Files.h"
#include "gamecore/store/themes/PackTheme.h"
#include "tests/gamecore/store/formats/Foreign.h"

namespace gridfire::test {
namespace {

class LevelLine : public Foreign {
protected:
    static QString lineOf(const Level& level) { return must(writeLevelLine(level, catalog())); }
    static Result<LoadedLevel> paste(const QString& text) { return readLevelLine(text, catalog()); }

    Level garden = builtInLevel("Pillar Garden");
    QString line = lineOf(garden);
};

TEST_F(LevelLine, EveryBuiltInLevelComesBackFromLettersAndDigitsThatFitOneChatMessage) {
    for (const Game* game : allGames().games()) {
        for (const Level& level : builtInLevelsOf(*game)) {
            const QString written = lineOf(level);
            EXPECT_THAT(written.toStdString(), testing::MatchesRegex("GridfireLv1x[0-9A-Za-z]+"));
            EXPECT_LE(written.size(), 2000) << level.name;
            EXPECT_EQ(bytesOf(must(paste(written)).level), bytesOf(level));
        }
    }
    EXPECT_LE(line.size(), 400);
}

TEST_F(LevelLine, BytesOfAnyLengthComeBackFromTheirDigits) {
    Random random(1);
    for (int size = 0; size < 40; ++size) {
        QByteArray bytes(size, '\xff');
        EXPECT_EQ(base62::toBytes(base62::fromBytes(bytes)), bytes);
        std::ranges::generate(bytes, [&] { return static_cast<char>(random.below(256)); });
        EXPECT_EQ(base62::toBytes(base62::fromBytes(bytes)), bytes);
    }
}

TEST_F(LevelLine, ItSurvivesWordsAroundItAndWrapsSpacesAndQuotesAnywhereInIt) {
    const QStringList litter{" ", "\r\n", "\n> ", "-\n", "`", "\"", "\u200b", "\u00ad", "\u00a0", "\u201c"};
    Random random(1);
    for (int round = 0; round < 200; ++round) {
        const Level level = randomArenaLevel(random);
        QString text = lineOf(level);
        for (int count = random.between(1, 30); count > 0; --count) {
            text.insert(random.below(static_cast<int>(text.size())),
                        litter[random.below(static_cast<int>(litter.size()))]);
        }
        text = "[12:03] Zoë: Gridfire level 1, try" + text + "and tell me 2 things";
        ASSERT_TRUE(holdsLevelLine(text)) << text.toStdString();
        ASSERT_EQ(bytesOf(must(paste(text)).level), bytesOf(level));
    }
}

TEST_F(LevelLine, ALineThatIsCutAnywhereIsNamedAsCutWhateverFollowsIt) {
    for (qsizetype length = line.indexOf('x') + 1; length < line.size(); ++length) {
        EXPECT_TRUE(holdsLevelLine(line.left(length)));
        EXPECT_THAT(errorOf(paste(line.left(length) + "…")), HasSubstr("is cut short"));
        EXPECT_THAT(errorOf(paste(line.left(length) + QString(" ~ quiz").repeated(100))), HasSubstr("cut"));
    }
    EXPECT_THAT(errorOf(paste(line.chopped(7))), HasSubstr("at least 7 of its characters are missing"));
}

TEST_F(LevelLine, AnyChangedCharacterIsNoticed) {
    for (qsizetype place = 0; place < line.size(); ++place) {
        QString changed = line;
        changed[place] = line[place] == u'q' ? u'r' : u'q';
        EXPECT_FALSE(paste(changed)) << place;
    }
}

TEST_F(LevelLine, ALaterVersionAsksForANewerGridfire) {
    EXPECT_THAT(errorOf(paste("GridfireLv2xabc")), HasSubstr("a newer Gridfire is needed"));
}

TEST_F(LevelLine, OrdinaryTextHoldsNone) {
    EXPECT_FALSE(holdsLevelLine("Gridfire level 1 x"));
    EXPECT_THAT(errorOf(paste("Hello")), HasSubstr("holds no level's line"));
}

TEST_F(LevelLine, AQuotedBeginningIsPassedOverAndFurtherLevelsAreMentioned) {
    EXPECT_THAT(warningsOf(paste("> " + line.left(50) + "…\n" + line + '\n' + line)), IsEmpty());
    const Result<LoadedLevel> first = paste(line + ' ' + lineOf(arenaLevel({"12"})));
    EXPECT_EQ(must(first).level.name, garden.name);
    EXPECT_THAT(warningsOf(first), ElementsAre(HasSubstr("only the first")));
}

TEST_F(LevelLine, AShortLineCannotUnpackToMoreThanALevelFileMayHold) {
    const QString bomb = encodeLine(bytesOf(garden) + QByteArray(maxLevelMiB * bytesPerMiB, ' '));
    EXPECT_LT(bomb.size(), 10'000);
    EXPECT_THAT(errorOf(paste(bomb)), HasSubstr(textOf(tooLarge(maxLevelMiB))));
}

TEST_F(LevelLine, APacksOwnThemeIsReplacedByItsBase) {
    garden.theme = "mine";
    garden.packTheme = shareTheme({.name = "mine", .base = "foundry"});
    const Result<LoadedLevel> loaded = paste(lineOf(garden));
    EXPECT_EQ(must(loaded).level.theme, "foundry");
    EXPECT_THAT(warningsOf(loaded), IsEmpty());
}

TEST_F(LevelLine, ATextFileThatHoldsOneOpensAndIsNeverWrittenOver) {
    for (const char* before : {"", "<zoe> ", "[\"", "####\n#..#\n####\n"}) {
        const LoadedLevel loaded = must(read((before + line + "\nHave fun\n").toUtf8(), {}, "chat.txt"));
        EXPECT_EQ(bytesOf(loaded.level), bytesOf(garden));
        EXPECT_TRUE(loaded.isForeign);
    }
    EXPECT_THAT(errorOf(read(line.left(90).toUtf8())), AllOf(HasSubstr("yard: "), HasSubstr("cut short")));
    expectDamageIsSurvived(line.toUtf8());
}

TEST_F(LevelLine, ALevelThatQuotesOneInItsDescriptionStaysItself) {
    Level level = arenaLevel({"12"});
    level.description = line.toStdString();
    for (const char* name : {"a.json", "a.tmx", "a.tmj"}) {
        must(saveLevel(home.path(name), level, catalog()));
        EXPECT_EQ(must(readLevel(home.path(name), catalog())).level.name, level.name) << name;
    }
}

TEST_F(LevelLine, TheFixtureOfVersion1Opens) {
    EXPECT_EQ(bytesOf(must(readLevel(GRIDFIRE_SOURCE "/tests/fixtures/level-line-1.txt", catalog())).level),
              bytesOf(must(readLevel(GRIDFIRE_SOURCE "/tests/fixtures/level-1.json", catalog())).level));
}

} // namespace
} // namespace gridfire::test
