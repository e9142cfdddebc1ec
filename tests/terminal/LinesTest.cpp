#include "tests/terminal/support/Desk.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

net::LineQuality lineAt(int computer, int milliseconds, bool isSilent = false) {
    return {static_cast<net::ComputerId>(computer), milliseconds, isSilent};
}

TEST(Lines, EachPlayersDelayIsBesideTheNameInTheLobbyAndInAMatch) {
    for (const bool staysInLobby : {true, false}) {
        Desk desk(builtInLevel("Pillar Garden"), {.seats = 3, .winsNeeded = 3, .staysInLobby = staysInLobby});
        desk.display.setLines({lineAt(1, 2), lineAt(2, 147)});
        EXPECT_THAT(desk.text(), ContainsRegex("Ann[^\n]* 0ms"));
        EXPECT_THAT(desk.text(), ContainsRegex("Bob[^\n]* 150ms"));
        EXPECT_THAT(desk.text(), Not(ContainsRegex("Cy[^\n]*[0-9]ms")));
    }
}

TEST(Lines, ADelayThatWaversALittleChangesNothing) {
    Desk desk(builtInLevel("Pillar Garden"));
    desk.display.setLines({lineAt(2, 147)});
    desk.changes();
    desk.display.setLines({lineAt(2, 153)});
    EXPECT_EQ(desk.changes(), 0);
    desk.display.setLines({lineAt(2, 163)});
    EXPECT_EQ(desk.changes(), 1);
}

TEST(Lines, ASilentPlayerIsMarked) {
    Desk desk(builtInLevel("Pillar Garden"));
    desk.display.setLines({lineAt(2, 80, true)});
    EXPECT_THAT(desk.text(), ContainsRegex("!Bob +No signal"));
    EXPECT_THAT(desk.text(), Not(HasSubstr("80ms")));
}

TEST(Lines, TheHelpHasTheDelaysThatACrowdedListHasNoRoomFor) {
    Desk desk(builtInLevel("Container Yard"), {.seats = 16});
    desk.display.setLines({lineAt(2, 80), lineAt(16, 300)});
    EXPECT_THAT(desk.press('?').text(), HasSubstr("Delays: Bob (80ms), Pat (300ms)"));
}

TEST(Lines, AWarningShowsAlsoWhileALineOfChatIsTyped) {
    Desk desk(builtInLevel("Pillar Garden"));
    desk.display.warn(Phrase::literal("No signal"));
    EXPECT_THAT(desk.text(), HasSubstr("No signal"));
    EXPECT_THAT(desk.press(U"thello").text(), testing::AllOf(HasSubstr("No signal"), HasSubstr("Say: hello")));
    desk.display.warn({});
    EXPECT_THAT(desk.text(), Not(HasSubstr("No signal")));
}

TEST(Programme, AnotherGameKeepsTheChatAndWhatIsBeingTyped) {
    Desk desk(builtInLevel("Pillar Garden"));
    const Desk next(builtInLevel("Classic"));
    desk.display.note(Phrase::literal("Bob: lasers next"));
    desk.press(U"tgood id");
    desk.display.changeGame(next.game.info(), next.glyphs);
    desk.showLobby();
    EXPECT_THAT(desk.press(U"ea").text(),
                testing::AllOf(HasSubstr("Lasers"), HasSubstr("Bob: lasers next"), HasSubstr("Say: good idea")));
}

TEST(Programme, WhoeverWaitsForASeatIsToldSo) {
    Desk desk(builtInLevel("Pillar Garden"), {.staysInLobby = true});
    EXPECT_THAT(desk.text(), Not(HasSubstr("waiting for a seat")));
    desk.lobby.waiting = {{.name = "Ann", .computer = desk.lobby.players.front().computer}};
    desk.showLobby();
    EXPECT_THAT(desk.text(), HasSubstr("waiting for a seat"));
}

} // namespace
} // namespace gridfire::test
