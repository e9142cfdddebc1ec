#include "gamecore/store/formats/textmap/TextMapFormat.h"
#include "tests/gamecore/store/formats/Foreign.h"
#include "tests/support/SquadsLevels.h"

#include <QStringEncoder>

namespace gridfire::test {
namespace {

/// A walled map whose second row begins with these cells.
QByteArray mapOf(const QByteArray& cells, const QByteArray& tables = {}) {
    const QByteArray wall = QByteArray(20, '*') + '\n';
    const auto row = [](const QByteArray& inside) { return '*' + inside.leftJustified(18, '.') + "*\n"; };
    return wall + row(cells) + row({}).repeated(17) + wall + tables;
}

QByteArray yardMap() {
    return mapOf("a7p*Z7e", "7=b3K1,2,5\nZ=b1B2m3M4C5c6K7k8S9s10,0,600\n");
}

Level blankWith(std::vector<LevelObject> objects) {
    Level level = blankLevel(squadsGame(), "yard", {20, 20});
    level.objects = std::move(objects);
    return level;
}

LevelObject named(LevelObject spawn, const char* symbol) {
    spawn.properties["symbol"] = symbol;
    return spawn;
}

class TextMaps : public Foreign {
protected:
    Result<QByteArray> written(const Level& level, const QString& name = "out.MAP") const {
        const Result<> saved = saveLevel(home.path(name), level, catalog());
        EXPECT_EQ(QFileInfo::exists(home.path(name)), saved.has_value());
        return saved ? Result<QByteArray>(contentOf(home.path(name))) : failure(saved.error());
    }
};

TEST_F(TextMaps, AFileWithoutAnEndingIsKnownByItsContent) {
    const LoadedLevel loaded = must(read(mapOf("a7p*7g", "7=b3K1,2,5")));
    const auto seven = [](Cell at) { return named(squadsSpawn({{"b", 3}, {"K", 1}}, {2, 5}, at), "7"); };
    Level expected = blankWith({squadsStart(1, 1, {1, 1}), seven({2, 1}), squadsStart(4, 4, {3, 1}), seven({5, 1}),
                                squadsStart(2, 3, {6, 1})});
    expected.terrain[{4, 1}] = '#';
    EXPECT_EQ(loaded.level, expected);
    EXPECT_TRUE(loaded.isForeign && loaded.warnings.empty());
}

TEST_F(TextMaps, ComeBackByteForByteAlsoByWayOfEveryOtherFormat) {
    for (const QByteArray& map : {yardMap(), mapOf("ae"), mapOf("")}) {
        for (const char* name : {"between.json", "between.tmx", "between.tmj", "between.gfpack"}) {
            must(saveLevel(home.path(name), must(read(map)).level, catalog()));
            EXPECT_EQ(must(written(must(readLevel(home.path(name), catalog())).level)), map) << name;
        }
    }
}

TEST_F(TextMaps, ReadTheSameHoweverTheyWereSaved) {
    QStringEncoder utf16(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom);
    for (const QByteArray& bytes :
         {"\xef\xbb\xbf" + yardMap(), yardMap().replace("\n", "\r\n") + '\x1a', yardMap().replace("\n", "\r"),
          QByteArray(utf16(QString::fromLatin1(yardMap()))), yardMap().replace("\n", " \t\n") + "\n\n",
          yardMap().chopped(1), '\n' + yardMap().replace("7=b3K1,2,5", "\n7 = b2 K1 b1, 2.0, 5")}) {
        EXPECT_EQ(must(read(bytes)).level, must(read(yardMap())).level) << bytes.constData();
    }
}

TEST_F(TextMaps, ReservedLettersAreFloorAndUnusedTablesAreLeftOutEachWithAWarning) {
    const Result<LoadedLevel> loaded = read(mapOf("aeqxq", "3=b1,1,1\n"));
    EXPECT_EQ(must(loaded).level, must(read(mapOf("ae"))).level);
    EXPECT_THAT(warningsOf(loaded), ElementsAre(HasSubstr("left out: \"3\""),
                                                AllOf(HasSubstr("reserved"), HasSubstr("\"q\" [3, 1], \"x\""))));
}

TEST_F(TextMaps, ASpawnCharacterWithoutADefinitionIsNamed) {
    EXPECT_THAT(errorOf(read(mapOf("ae7Q", "7=b1,1,1"))), HasSubstr("character \"Q\" at [4, 1] has no definition"));
    EXPECT_THAT(errorOf(read(mapOf("aeQ7"))), HasSubstr("characters \"7\", \"Q\""));
}

TEST_F(TextMaps, EveryOtherMistakeIsNamedWithItsLine) {
    for (const auto& [bytes, cause] : std::map<QByteArray, std::string>{
             {mapOf("ae7", "7=x1,2,5"), "line 21: the item \"x\" is unknown"},
             {mapOf("ae7", "7=bK1,2,5"), "line 21: the weight of \"b\": expected a whole number"},
             {mapOf("ae7", "7=b99999999999,2,5"), "from 0 to 1000000"},
             {mapOf("ae7", "7=b1,5,2"), "the least delay of \"7\", 5, is more than the most, 2"},
             {mapOf("ae7", "7=b1,-1,2"), "the least delay: expected"},
             {mapOf("ae7", "7=b1,2"), "line 21: expected a table such as"},
             {mapOf("ae7", "a=b1,1,2"), "\"a\" is no spawn character"},
             {mapOf("ae7", "7=b1,1,2\n7=B1,1,2"), "line 22: the spawn character \"7\" has two"},
             {mapOf("ae7", "7=b1,1,2\nthe end"), "line 22: expected a table"},
             {mapOf("aez"), "line 2: cell [3, 1] is \"z\""},
             {yardMap().replace("*a7", "*a"), "line 2: row 1 has 19 cells"},
             {yardMap().mid(21), "the grid has 19 rows"},
             {yardMap().left(21) + yardMap(), "the grid has 21 rows"}}) {
        EXPECT_THAT(errorOf(read(bytes)), AllOf(HasSubstr("yard: "), HasSubstr(cause)));
    }
}

TEST_F(TextMaps, APlainGridOfStarsAndDotsIsStillAPlainGrid) {
    EXPECT_EQ(must(read(mapOf("aXXe"), "*=wall,.=floor,X=box,a=start,e=start")).level.game, "arena");
    const TextMapFormat format(*catalog().find("squads"));
    EXPECT_EQ(format.recognise({"yard", mapOf("pbbbbe")}, {}), Confidence::None);
    EXPECT_EQ(format.recognise({"yard", "*****\n*a.e*\n*****\n"}, {}), Confidence::None);
}

TEST_F(TextMaps, SpawnsWithoutASymbolShareThatOfTheirTableOrGetAFreeOne) {
    const Level level =
        blankWith({squadsSpawn({{"B", 1}}, {1, 2}, {1, 1}), squadsSpawn({{"b", 1}}, {1, 2}, {2, 1}),
                   named(squadsSpawn({{"b", 1}}, {1, 2}, {3, 1}), "0"), squadsSpawn({{"B", 1}}, {1, 2}, {4, 1})});
    EXPECT_EQ(must(written(level)), mapOf("1001", "0=b1,1,2\n1=B1,1,2\n"));
}

TEST_F(TextMaps, ALevelThatOneCannotHoldIsRefusedWithTheCause) {
    const auto spawn = [](int weight, Cell at) { return squadsSpawn({{"b", weight}}, {}, at); };
    std::vector<LevelObject> many;
    for (const Cell cell : cellsOf({10, 4})) {
        many.push_back(spawn(static_cast<int>(many.size()), {cell.x + 1, cell.y + 1}));
    }
    for (const auto& [level, cause] : std::vector<std::pair<Level, std::string>>{
             {arenaLevel({"1.2"}), "a level of Arena"},
             {squadsLevel({"1.2"}), "it has 3×1 cells, not 20×20"},
             {blankWith({spawn(1, {0, 0})}), "the spawn at [0, 0] is not on the floor"},
             {blankWith({spawn(1, {1, 1}), squadsStart(1, 1, {1, 1})}), "on another object"},
             {blankWith({named(spawn(1, {1, 1}), "A"), named(spawn(2, {2, 1}), "A")}), "share the symbol \"A\""},
             {blankWith({squadsSpawn({{"x", 1}}, {}, {1, 1})}), "the unknown item \"x\""},
             {blankWith(many), "more than the 36 characters"}}) {
        EXPECT_THAT(errorOf(written(level)), AllOf(HasSubstr("a text map cannot hold"), HasSubstr(cause)));
    }
}

TEST_F(TextMaps, ABuiltInLevelPlaysTheSameFromOne) {
    const Level level = builtInLevel("Dry Dock");
    const auto hashAfterAMinute = [](const Level& played) {
        const auto round = squadsGame().start({played, firstSeats(16), 3});
        for (int tick = 0; tick < 60 * ticksPerSecond; ++tick) {
            round->step({});
        }
        return hashOf(*round);
    };
    EXPECT_EQ(hashAfterAMinute(must(read(must(written(level)))).level), hashAfterAMinute(level));
}

TEST_F(TextMaps, ACopyOfAStartInTiledStaysInItsTeam) {
    must(saveLevel(home.path("a.tmx"), blankWith({squadsStart(3, 1, {1, 1}), squadsStart(3, 2, {2, 1})}), catalog()));
    QByteArray map = contentOf(home.path("a.tmx"));
    const QByteArray slot = R"(name="slot" type="int" value="2")";
    ASSERT_TRUE(map.contains(slot));
    EXPECT_THAT(must(read(map.replace(slot, R"(name="slot" type="int" value="1")"))).level.objects,
                ElementsAre(squadsStart(3, 1, {1, 1}), squadsStart(3, 2, {2, 1})));
}

TEST_F(TextMaps, DamageIsSurvived) {
    expectDamageIsSurvived(yardMap());
}

} // namespace
} // namespace gridfire::test
