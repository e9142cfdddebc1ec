#include "tests/terminal/support/Desk.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

Level wiredYard() {
    Level level = arenaLevel({"#############", "#1..........#", "#...........#", "#...........#", "#...........#",
                              "#2..........#", "#############"});
    level.objects.insert(
        level.objects.end(),
        {{"plate", {2, 1}, {{"channel", 2}}}, {"gate", {4, 1}, {{"channel", 2}}}, {"gate", {5, 1}, {{"channel", 3}}}});
    return level;
}

Level yardWithBoss() {
    Level level = wiredYard();
    level.species = {{"king", {{"base", "hunter"}, {"speed", 0}, {"health", 9}, {"boss", 1}, {"tint", "#ff8800"}}}};
    level.objects.push_back({"king", {9, 3}});
    return level;
}

TEST(MissionBoard, APlateAndItsGateShareALetterAndTheOpenGateLooksLikeFloor) {
    Desk desk(wiredYard());
    EXPECT_EQ(desk.at({2, 1}) + desk.at({4, 1}) + desk.at({5, 1}), "=B=#B##C#");
    EXPECT_THAT(desk.text(), testing::HasSubstr("= = Plate"));
    desk.run(1).press(terminal::key::right).run(16);
    EXPECT_EQ(desk.at({4, 1}) + desk.at({5, 1}), ".B.#C#");
}

TEST(MissionBoard, ABossFillsNineCellsUnderItsHealthBar) {
    Desk desk(yardWithBoss());
    const auto row = [&](int y) { return desk.at({8, y}) + desk.at({9, y}) + desk.at({10, y}); };
    EXPECT_EQ(row(2), "=========");
    EXPECT_EQ(row(3), "|| {H} ||");
    EXPECT_EQ(row(4), R"(\\_WWW_//)");
}

TEST(MissionBoard, ATintBecomesTheNearestColourAndADarkOneIsBrightened) {
    const terminal::Glyphs glyphs = must(terminal::loadGlyphs(arenaGame().info(), terminal::Charset::Ascii));
    const auto inkOf = [&](int tint) {
        terminal::Tile tile;
        glyphs.lay(tile, glyphs.of("hunter"), 0, 0, tint);
        return tile[1].style.ink;
    };
    EXPECT_EQ(inkOf(0xff8800), (terminal::Colour{208, 3}));
    EXPECT_EQ(inkOf(0x000040), (terminal::Colour{21, 4}));
    EXPECT_EQ(inkOf(0), (terminal::Colour{231, 7}));
}

} // namespace
} // namespace gridfire::test
