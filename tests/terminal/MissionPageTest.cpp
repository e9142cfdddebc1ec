#include "tests/net/support/Party.h"
#include "tests/support/Corridor.h"
#include "tests/terminal/support/Desk.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

void expectOnDesk(Desk& desk, std::initializer_list<const char*> parts) {
    for (const char* part : parts) {
        EXPECT_THAT(desk.text(), testing::HasSubstr(part));
    }
}

TEST(MissionPage, TheGoalIsShownBeforeTheStartAndDuringPlay) {
    Desk desk(corridorMission(), {.seats = 1, .countdownTicks = 10});
    expectOnDesk(desk, {"Reach the exit.", "Time limit: 0:05", "* Within 0:03", "Walk east."});
    desk.run(10 + ticksPerSecond);
    expectOnDesk(desk, {"Reach the exit.", "Time left 0:04", "Par 0:03 - 0:01", "R Retry"});
}

TEST(MissionPage, ALatecomerIsShownThePlayersKeysFromTheNextTryOn) {
    Party party(corridorMission());
    Guest& ann = party.host("Ann");
    party.start();
    Guest& bob = party.join("Bob");
    bob.sync();
    const terminal::Glyphs glyphs = must(terminal::loadGlyphs(arenaGame().info(), terminal::Charset::Ascii));
    terminal::Display display(arenaGame().info(), glyphs, terminal::Charset::Ascii);
    display.resize(terminal::usualScreen);
    display.setLobby(bob.client.lobby(), bob.client.computer(), 0);
    display.beginMatch(*bob.feed, 0);
    display.draw(0);
    EXPECT_THAT(textOn(display.canvas()), testing::HasSubstr("You play from the next try"));

    ann.client.retry();
    ann.sync();
    bob.look();
    display.match()->takeIn(true, 1);
    display.draw(1);
    EXPECT_THAT(textOn(display.canvas()), testing::HasSubstr("Space Bomb"));
}

TEST(MissionPage, ASignIsShownWithoutItsControlCharacters) {
    Level level = corridorMission();
    std::ranges::find(level.objects, "sign", &LevelObject::kind)->properties["text"] = "Mind\x1b[2J\nthe\a gap";
    Desk desk(level, {.seats = 1});
    desk.press(terminal::key::right);
    for (int tick = 0; tick < ticksPerSecond && desk.feed.scene().seats.front().cell() != Cell{2, 1}; ++tick) {
        desk.run(1);
    }
    expectOnDesk(desk, {"The sign says:", "Mind[2J the gap"});
}

TEST(MissionPage, ALossSaysWhyAndOneKeyRetriesUntilTheStarsAreShown) {
    Desk desk(corridorMission(), {.seats = 1});
    desk.run(6 * ticksPerSecond);
    expectOnDesk(desk, {"The time ran out.", "Press R to try again."});
    desk.press(U"r").run(3);
    EXPECT_EQ(desk.feed.status().attempt, 2);
    desk.press(terminal::key::right).run(3 * ticksPerSecond);
    expectOnDesk(desk, {"Cleared!", "***  0:0", "* Within the par of 0:03"});
    desk.press(U"r").run(3);
    EXPECT_TRUE(desk.feed.status().isRoundOver());
}

} // namespace
} // namespace gridfire::test
