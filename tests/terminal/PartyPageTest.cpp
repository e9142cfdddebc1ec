#include "tests/support/ExpeditionRooms.h"
#include "tests/terminal/support/Desk.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

Level ogresLair() {
    return expeditionRoom({"#####################", "#...................#", "#.1.................#",
                           "#.2.................#", "#.3..............O..#", "#.4.................#",
                           "#...................#", "#...................#", "#####################"},
                          "boss");
}

TEST(PartyPage, TheEssentialsOfABuildAndTheBossFitBesideAPartyOfFour) {
    Desk desk(ogresLair(), {.seats = 4});
    desk.run(1);
    for (const char* part : {"Ogre", "Phase 1 of 3", "Knight - level 1", "Sword", "V Bow", "Health 1", "Rage 0/",
                             "XP 0/", "D Pocket", "F Ability"}) {
        EXPECT_THAT(desk.text(), testing::HasSubstr(part));
    }
}

TEST(PartyPage, TheAbilitysKeyGivesWayToItsSecondsAndTheHelpListsTheBuild) {
    Desk desk(ogresLair(), {.seats = 1});
    const Keyword& ability = *findById(desk.game.info().parts.get<part::Glossary>().abilities, "knight");
    const std::string ready = "F " + textOf(ability.label).substr(0, 8);
    EXPECT_THAT(desk.run(1).text(), testing::HasSubstr(ready));
    EXPECT_THAT(desk.press(U"f").run(3).text(), testing::Not(testing::HasSubstr(ready)));
    EXPECT_THAT(desk.press(U"?").text(), testing::HasSubstr(textOf(ability.hint).substr(0, 30)));
}

TEST(PartyPage, InTheLobbyTheSideArrowsAskForTheNextHero) {
    Desk desk(ogresLair(), {.seats = 2, .staysInLobby = true});
    EXPECT_THAT(desk.text(), testing::AllOf(testing::HasSubstr("Your hero: Knight"), testing::HasSubstr("(Archer)")));
    desk.press(terminal::key::left).press(terminal::key::right);
    EXPECT_EQ(desk.display.outbox().take(1), terminal::Request(terminal::HeroChange{"archer"}));
    EXPECT_TRUE(desk.display.outbox().isEmpty());
}

TEST(PartyPage, NeitherABossNorAFriendHidesThePlayer) {
    Desk desk(ogresLair(), {.seats = 4});
    Scene scene = desk.run(1).feed.scene();
    const Point spot = scene.seats.front().position;
    for (Entity& entity : scene.entities) {
        entity.position = spot;
    }
    for (SeatState& seat : scene.seats) {
        seat.position = spot;
    }
    terminal::Canvas canvas(terminal::Charset::Unicode);
    canvas.reset(terminal::usualScreen);
    terminal::Board board(desk.glyphs);
    board.place({0, 0, 63, 9}, scene.terrain.size());
    board.draw(canvas, scene, {.tick = scene.tick, .own = {seat1}});
    EXPECT_THAT(rowOf(canvas, spot.cell().y), testing::HasSubstr("YO"));
}

} // namespace
} // namespace gridfire::test
