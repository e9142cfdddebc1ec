#include "gamecore/store/import/WarningTally.h"
#include "tests/gamecore/store/formats/Foreign.h"

#include <QRegularExpression>

namespace gridfire::test::bombing_games {
namespace {

/// Reads one of the fuzzer's seeds, with some of its lines changed.
class SeedLevel : public Foreign {
protected:
    explicit SeedLevel(const QString& seed) : m_text(contentOf(GRIDFIRE_SOURCE "/tests/fuzz/seeds/" + seed)) {}

    /// Each edit is a text and what takes the place of its first occurrence.
    using Edits = std::initializer_list<std::pair<QByteArray, QByteArray>>;

    QByteArray edited(Edits edits = {}) const {
        QByteArray text = m_text;
        for (const auto& [from, to] : edits) {
            EXPECT_TRUE(text.contains(from)) << from.constData();
            text.replace(std::max<qsizetype>(text.indexOf(from), 0), from.size(), to);
        }
        return text;
    }
    Level levelWith(Edits edits = {}) const { return must(read(edited(edits))).level; }
    std::vector<std::string> warningsWith(Edits edits = {}) const { return warningsOf(read(edited(edits))); }
    std::string errorWith(Edits edits) const { return errorOf(read(edited(edits))); }

    static int number(const Level& level, const char* option) { return propertyOr(level.options, option, -1); }
    static std::string keyword(const Level& level, const char* option) {
        return propertyOr<std::string>(level.options, option, {});
    }
    static Weights weights(const Level& level, const char* option) {
        return propertyOr(level.options, option, Weights());
    }
    static std::vector<LevelObject> objects(const Level& level, const std::string& kind) {
        std::vector<LevelObject> found = level.objects;
        std::erase_if(found, [&](const LevelObject& object) { return object.kind != kind; });
        return found;
    }
    static std::string itemAt(const Level& level, Cell cell) {
        const std::vector<LevelObject> pickups = objects(level, "pickup");
        const auto found = std::ranges::find(pickups, cell, &LevelObject::at);
        return found == pickups.end() ? "" : propertyOr<std::string>(found->properties, "item", {});
    }
    void expectWholeAndPlayable() const {
        const Level level = levelWith();
        EXPECT_THAT(warningsWith(), IsEmpty());
        EXPECT_EQ(firstError(arenaGame().validate(level)), nullptr);
        const LoadedLevel stored = must(readLevelJson(bytesOf(level), catalog()));
        EXPECT_EQ(stored.level, level);
        EXPECT_THAT(stored.warnings, IsEmpty());
    }

private:
    QByteArray m_text;
};

struct XBlast : SeedLevel {
    XBlast() : SeedLevel("xblast") {}
};

struct Bombermaaan : SeedLevel {
    Bombermaaan() : SeedLevel("bombermaaan") {}
};

struct AtomicBomberman : SeedLevel {
    AtomicBomberman() : SeedLevel("atomic") {}
};

TEST_F(XBlast, ALevelWhoseRulesArenaHasComesWholeWithoutAWarning) {
    expectWholeAndPlayable();
    const std::vector<std::string> rows = pictureOf(read(edited()));
    EXPECT_EQ(rows[1], "#1.T.+++++...3#");
    EXPECT_EQ(rows[6], "#+#_#K.T.P#_#+#");
    EXPECT_EQ(rows[12], " #############_");
}

TEST_F(XBlast, ItsTextsAreLatin1AndStayText) {
    const Level level = levelWith({{"Seed Yard", "Caf\xe9; a=b, \"c\" \\n"}, {"Gridfire", "A\x1b[2Jb"}});
    EXPECT_EQ(level.name, "Café; a=b, \"c\" \\n");
    EXPECT_EQ(level.author, "A [2Jb");
    EXPECT_EQ(level.description, "Mind the middle");
    EXPECT_EQ(levelWith({{"name=Seed Yard", "name="}}).name, "yard");
}

TEST_F(XBlast, TheKitTheFuseAndTheClicksBecomeOptions) {
    const Level level = levelWith();
    EXPECT_EQ(number(level, "startBombs"), 2);
    EXPECT_EQ(number(level, "startRange"), 3);
    EXPECT_EQ(number(level, "fuseTicks"), 64);
    EXPECT_EQ(weights(level, "startItems"), (Weights{{"kick", 1}}));
    EXPECT_EQ(keyword(level, "lastingCurse"), "hasty");
    EXPECT_EQ(keyword(level, "slideHitsWall") + keyword(level, "slideHitsBomb") + keyword(level, "slideHitsPlayer"),
              "reboundpushpass");
    EXPECT_EQ(keyword(level, "specialBombKind") + keyword(level, "kegKind"), "napalmfungus");
    EXPECT_EQ(keyword(level, "returningItem"), "specialBomb");
    EXPECT_EQ(number(levelWith({{"fuseTime=short", ""}}), "fuseTicks"), 128);
    EXPECT_EQ(number(levelWith({{"=short", "=long"}}), "fuseTicks"), 256);
    EXPECT_EQ(number(levelWith({{"range=3", "range=0"}}), "startRange"), 0);
    EXPECT_EQ(number(levelWith({{"bombs=2", "bombs=99999999999"}}), "startBombs"), 99);
}

TEST_F(XBlast, PercentagesAddUpInOrderAndWhatPassesAHundredNeverAppears) {
    const Level level = levelWith();
    EXPECT_EQ(number(level, "dropChance"), 60);
    EXPECT_EQ(number(level, "kegChance"), 50);
    const Level full = levelWith({{"probBomb=20", "probBomb=75"}});
    EXPECT_EQ(weights(full, "drops"), (Weights{{"bomb", 75}, {"range", 20}, {"curse", 5}}));
    EXPECT_EQ(number(full, "kegChance"), -1);
    const Level negative = levelWith({{"probRange=20", "probRange=-15"}});
    EXPECT_EQ(weights(negative, "drops"), (Weights{{"bomb", 20}, {"specialBomb", 5}}));
}

TEST_F(XBlast, LiveBombsAreKegsWithTheLevelsFuse) {
    EXPECT_EQ(objects(levelWith(), "keg").at(0).properties, (Properties{{"range", 3}, {"fuseTicks", 64}}));
    EXPECT_EQ(number(levelWith({{"hidden=fungus", "hidden=blastnow"}}), "kegFuseTicks"), 1);
}

TEST_F(XBlast, ScramblesCountFromTheStartOfTheRound) {
    const std::vector<LevelObject> walls = objects(levelWith(), "timedWall");
    ASSERT_EQ(walls.size(), 3);
    EXPECT_EQ(walls[0].properties, (Properties{{"comeSeconds", 24}}));
    EXPECT_EQ(walls[1].properties, (Properties{{"goSeconds", 48}}));
    EXPECT_EQ(walls[2].properties, (Properties{{"comeSeconds", 24}, {"goSeconds", 48}}));
    EXPECT_EQ(objects(levelWith({{"time=0.25", "time=1.5"}}), "timedWall").size(), 1);
    EXPECT_EQ(objects(levelWith({{"time=0.25", "time=0.5"}}), "timedWall").back().properties,
              (Properties{{"comeSeconds", 48}, {"goSeconds", 49}}));
}

TEST_F(XBlast, AnItemThatAScrambleWouldRemoveIsNamed) {
    EXPECT_THAT(warningsWith({{"pos001=2 2", "pos001=7 4"}}), ElementsAre(HasSubstr("an item stays")));
}

TEST_F(XBlast, ALevelWithoutARingStillEnds) {
    EXPECT_EQ(number(levelWith(), "shrinkSeconds"), 48);
    const Level level = levelWith({{"type=spiral", ""}});
    EXPECT_EQ(number(level, "shrinkSeconds"), 0);
    EXPECT_EQ(number(level, "timeLimit"), 96);
}

TEST_F(XBlast, TheGameModeGivesTheNumberOfStartsAndFurtherPlayersShareOne) {
    EXPECT_EQ(objects(levelWith({{"R234--", "R23---"}}), "start").size(), 3);
    const Level level = levelWith({{"R234--", "R23456"}, {"pos4=1 11", "pos4=-1 -1\npos5=1 11"}});
    const std::vector<LevelObject> starts = objects(level, "start");
    ASSERT_EQ(starts.size(), 6);
    EXPECT_EQ(starts[3].at, starts[0].at);
    EXPECT_EQ(firstError(arenaGame().validate(level)), nullptr);
}

TEST_F(XBlast, WhatAStartStandsOnIsClearedUnlessAllTakeTheSameItem) {
    EXPECT_THAT(warningsWith({{"pos1=1 1", "pos1=2 2"}}), ElementsAre(HasSubstr("stands on")));
    const Result<LoadedLevel> loaded = read(edited(
        {{"row01=B____XXXXX____B", "row01=Bb___XXXXX___bB"}, {"row11=B____XXXXX____B", "row11=Bb___XXXXX___bB"}}));
    EXPECT_THAT(warningsOf(loaded), IsEmpty());
    EXPECT_EQ(weights(loaded->level, "startItems"), (Weights{{"bomb", 1}, {"kick", 1}}));
}

TEST_F(XBlast, AnExtraThatLacksItsKeyDoesNothing) {
    const auto extra = [this](const QByteArray& name, const QByteArray& key) {
        const Result<LoadedLevel> loaded =
            read(edited({{"extra=specialBomb", "extra=" + name}, {"key=specialBomb", "key=" + key}}));
        return itemAt(must(loaded).level, {9, 6}) + '/' + std::to_string(loaded->warnings.size());
    };
    EXPECT_EQ(extra("teleport", "teleport"), "teleport/0");
    EXPECT_EQ(extra("teleport", "air"), "/0");
    EXPECT_EQ(extra("morph", "void"), "/0");
    EXPECT_EQ(extra("morph", "morph"), "/1");
    EXPECT_EQ(extra("rc", "rc"), "detonator/0");
    EXPECT_EQ(extra("rc", "void"), "detonator/1");
}

TEST_F(XBlast, ALostRuleIsNamedOnlyIfItCouldComeIntoPlay) {
    EXPECT_THAT(warningsWith({{"special=napalm", "special=mine"}}), ElementsAre(HasSubstr("\"mine\"")));
    EXPECT_THAT(warningsWith({{"special=napalm", "special=mine"}, {"key=specialBomb", ""}}), IsEmpty());
    EXPECT_THAT(warningsWith({{"=rebound", "=split"}}), ElementsAre(HasSubstr("\"split\"")));
    EXPECT_THAT(
        warningsWith({{"=rebound", "=split"}, {"initExtra=kick", ""}, {"haunt=slow", ""}, {"nastyGentle=4", ""}}),
        IsEmpty());
    EXPECT_THAT(warningsWith({{"extra=specialBomb", "extra=junkie"}}), ElementsAre(HasSubstr("\"junkie\"")));
    EXPECT_THAT(warningsWith({{"extra=specialBomb", "extra=junkie"}, {"_qB", "__B"}, {"probSpecial=10", ""}}),
                IsEmpty());
    EXPECT_THAT(warningsWith({{"initVirus=run", "initVirus=invisible"}}), ElementsAre(HasSubstr("\"invisible\"")));
    EXPECT_THAT(warningsWith({{"row03=B__XXXXXXXXX__B", "row03=___XXXXXXXXX___"}}),
                ElementsAre(HasSubstr("other edge")));
}

TEST_F(XBlast, UnknownKeysArePassedOverAndUnknownWordsAreNamed) {
    EXPECT_THAT(warningsWith({{"[func]", "[func]\ngame=odd\nno entry\n[music]\nsong=1\n[func]"}}), IsEmpty());
    EXPECT_THAT(warningsWith({{"=rebound", "=bounce"}}),
                ElementsAre(AllOf(HasSubstr("line 36"), HasSubstr("\"bounce\""))));
    EXPECT_THAT(warningsWith({{"time=0.25", "time=0,25"}}), ElementsAre("line 10: \"0,25\" is taken for 0"));
}

TEST_F(XBlast, AFaultIsNamedWithItsLine) {
    EXPECT_THAT(errorWith({{"row01=B____", "row01=B___"}}),
                HasSubstr("line 50: the row has 14 cells, and must have 15"));
    EXPECT_THAT(errorWith({{"row01=B_", "row01=B?"}}), HasSubstr("line 50: XBlast has no cell \"?\""));
    EXPECT_THAT(errorWith({{"row12", "row13"}}), HasSubstr("\"row12\" is missing from the section [map]"));
    EXPECT_THAT(errorWith({{"bombs=2", "bombs=two"}}), HasSubstr("line 23: \"bombs\" must be a number"));
    EXPECT_THAT(errorWith({{"pos2=13 11", "pos2=15 11"}}), HasSubstr("line 27: the cell [15, 11] is outside the map"));
    EXPECT_THAT(errorWith({{"pos000=7 6", "pos000=7"}}), HasSubstr("line 12: \"pos000\" must be a column and a row"));
    EXPECT_THAT(errorWith({{"numBlocks=2", "numBlocks=900000"}}), HasSubstr("\"pos002\" is missing"));
    EXPECT_THAT(errorOf(read(edited() + QByteArray("a=1\n").repeated(10'000))), HasSubstr("too many entries"));
}

TEST_F(XBlast, TheWarningsOfManyLevelsAreSummedUp) {
    for (int number = 0; number < 15; ++number) {
        const QByteArray special = number < 3 ? "special=napalm" : (number < 5 ? "special=comb" : "special=mine");
        home.write(QString("all/%1.xal").arg(number), edited({{"special=napalm", special}}));
    }
    Delivery delivery(catalog());
    delivery.read(home.path("all"));
    const WarningTally tally = WarningTally::of(delivery).value_or(WarningTally());
    EXPECT_EQ(textOf(tally.headline()), "levels with warnings: 12; without: 3");
    ASSERT_EQ(tally.lines().size(), 2);
    EXPECT_THAT(textOf(tally.lines()[0]), AllOf(testing::StartsWith("10 × "), HasSubstr("\"mine\"")));
    EXPECT_EQ(delivery.levels.front().program, "XBlast");
}

TEST_F(XBlast, ACollectionMakesTheSamePackInWhateverOrderItsFilesCome) {
    Delivery backwards(catalog());
    for (int number = 20; number > 0; --number) {
        backwards.read(home.write(QString("all/%1.xal").arg(number), edited()));
    }
    Delivery folder(catalog());
    folder.read(home.path("all"));
    EXPECT_EQ(folder.collectionName(), "XBlast");
    backwards.gatherLooseLevels({"Mine"});
    folder.gatherLooseLevels({"Mine"});
    EXPECT_TRUE(std::ranges::equal(backwards.levels, folder.levels, {}, &Arrival::path, &Arrival::path));
}

TEST_F(XBlast, DamageIsSurvived) {
    expectDamageIsSurvived(edited());
}

TEST_F(Bombermaaan, EveryCellIsCarriedOver) {
    expectWholeAndPlayable();
    const Level level = levelWith();
    const std::vector<std::string> rows = pictureOf(read(edited()));
    EXPECT_EQ(rows[1], "#1..+++++++..3#");
    EXPECT_EQ(rows[2], "#.##?#?#?#?##.#");
    EXPECT_EQ(rows[4] + rows[8], "#+#.>.....v.#+##+#.^.....<.#+#");
    std::string items;
    for (const LevelObject& pickup : objects(level, "pickup")) {
        items += itemAt(level, pickup.at) + ' ';
    }
    EXPECT_EQ(items, "bomb range skates kick curse throw punch detonator invincible ");
    EXPECT_EQ(level.name + '|' + level.author + '|' + level.description, "yard|Gridfire|A seed");
    EXPECT_EQ(number(level, "maybeChance"), 50);
}

TEST_F(Bombermaaan, TheItemsInWallsAreSpreadOverTheBoxesAndBombItemsGiveNoBomb) {
    const Level level = levelWith();
    EXPECT_EQ(weights(level, "drops"), (Weights{{"bomb", 40}, {"range", 30}, {"curse", 10}}));
    // There are 32 boxes, and half of 8 more.
    EXPECT_EQ(number(level, "dropChance"), 22);
    EXPECT_EQ(number(level, "startBombs"), 2);
    EXPECT_EQ(number(level, "startRange"), 3);
    EXPECT_EQ(weights(level, "startItems"), (Weights{{"kick", 1}}));
}

TEST_F(Bombermaaan, OnlyStrongWeakIsLost) {
    EXPECT_THAT(warningsWith({{"TPZV ", "TPZVI"}}), ElementsAre(HasSubstr("\"StrongWeak\"")));
    EXPECT_THAT(warningsWith({{"Skulls", "StrongWeak"}}), ElementsAre(HasSubstr("\"StrongWeak\"")));
}

TEST_F(Bombermaaan, Version1IsOnlyTheRows) {
    QString rows = edited();
    rows = rows.mid(rows.indexOf("Line.00")).section("\n\n", 0, 0).remove(QRegularExpression(R"(Line\.\d+ = )"));
    const Level level = must(read(rows.toUtf8())).level;
    EXPECT_EQ(level.terrain, levelWith().terrain);
    EXPECT_EQ(weights(level, "drops").at("bomb"), 110);
}

TEST_F(Bombermaaan, AFaultIsNamedWithItsLine) {
    EXPECT_THAT(errorWith({{"*1  -", "*1 -"}}), HasSubstr("line 12: the row has 14 cells, and must have 15"));
    EXPECT_THAT(errorWith({{"*1  -", "*6  -"}}), HasSubstr("line 12: Bombermaaan has no cell \"6\""));
    EXPECT_THAT(errorWith({{"version=2", "version=3"}}), HasSubstr("version 3"));
    EXPECT_THAT(errorWith({{"Width = 15", "Width = 9999"}}), HasSubstr("too large"));
    EXPECT_THAT(errorWith({{"Height = 13", "Height = -1"}}), HasSubstr("line 4"));
    expectDamageIsSurvived(edited());
}

TEST_F(AtomicBomberman, TheFieldGetsABorderAndTheStartsAreClearedAndHaveTeams) {
    expectWholeAndPlayable();
    const std::vector<std::string> rows = pictureOf(read(edited({{"-B,80", "-B,100"}}) + '\x1a'));
    EXPECT_EQ(rows[0], "#################");
    EXPECT_EQ(rows[1], "#1.+++.....+++++#");
    EXPECT_EQ(rows[2], "#.##+#.#.#.#+##+#");
    const Level level = levelWith();
    EXPECT_EQ(level.name, "Seed, with a comma");
    EXPECT_EQ(rowsOf(level.terrain)[3], "#???????????????#");
    EXPECT_EQ(number(level, "maybeChance"), 80);
    const std::vector<LevelObject> starts = objects(level, "start");
    EXPECT_EQ(starts.at(1).properties, (Properties{{"seat", 2}, {"team", 2}}));
    EXPECT_EQ(starts.at(2).properties, (Properties{{"seat", 3}}));
}

TEST_F(AtomicBomberman, PowerupsAreBornWithOverriddenOrForbidden) {
    const Level level = levelWith();
    EXPECT_EQ(number(level, "startBombs"), 3);
    EXPECT_EQ(weights(level, "startItems"), (Weights{{"kick", 1}}));
    EXPECT_EQ(weights(level, "drops"), (Weights{{"bomb", 100},
                                                {"range", 40},
                                                {"skates", 80},
                                                {"punch", 20},
                                                {"throw", 20},
                                                {"line", 10},
                                                {"maxRange", 8},
                                                {"detonator", 50},
                                                {"bouncy", 10}}));
}

TEST_F(AtomicBomberman, StartsBeyondTheEighthAreNamedAsLost) {
    EXPECT_THAT(warningsWith({{"-S,2,", "-S,8,"}}), ElementsAre(HasSubstr("seats 8 players")));
}

TEST_F(AtomicBomberman, AFaultIsNamedWithItsLine) {
    EXPECT_THAT(errorWith({{"-B,80", "-B,180"}}), HasSubstr("line 4: value 1 must be a whole number from 0 to 100"));
    EXPECT_THAT(errorWith({{"-R, 4,.", "-R, 4,x"}}), HasSubstr("line 9: Atomic Bomberman has no cell \"x\""));
    EXPECT_THAT(errorWith({{"-R, 4,", "-R, 3,"}}), HasSubstr("line 9: the row \"-R,3\" is there twice"));
    EXPECT_THAT(errorWith({{"-R, 4,", ";"}}), HasSubstr("the row \"-R,4\" is missing"));
    EXPECT_THAT(errorWith({{"-S,2,7,4", "-S,2,7"}}), HasSubstr("line 18: \"-S\" has too few values"));
    expectDamageIsSurvived(edited());
}

} // namespace
} // namespace gridfire::test::bombing_games
