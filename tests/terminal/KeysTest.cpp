#include "tests/support/SquadsLevels.h"
#include "tests/terminal/support/Desk.h"

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using namespace terminal;
using testing::HasSubstr;
using testing::Not;

Level keysYard() {
    return squadsLevel({"1....", "....2"});
}

/// From the pharaoh at e1 to the pyramid at j4.
const std::u32string toJ4 = std::u32string(5, key::right) + std::u32string(3, key::up);

TEST(Steering, AnActionIsATapThatKeepsTheDirection) {
    Steering steering(arenaGame().info());
    EXPECT_EQ(steering.press(key::left), (Input{{Action::Left}, {Action::Left}}));
    EXPECT_EQ(steering.press(U' '), (Input{{Action::Left}, {Action::Primary}}));
    EXPECT_EQ(steering.press(U'x'), (Input{{Action::Left}, {Action::Secondary}}));
    EXPECT_EQ(steering.press(key::up), (Input{{Action::Up}, {Action::Up}}));
    EXPECT_EQ(steering.press(U'c'), std::nullopt);
    EXPECT_EQ(steering.press(key::stop), Input());
}

TEST(Steering, TheKeypadsDigitsAreItsArrowsAndItsCentreStops) {
    for (const auto& [pressed, meant] : {std::pair{U'8', key::up},
                                         {U'6', key::right},
                                         {U'2', key::down},
                                         {U'4', key::left},
                                         {U'5', key::stop},
                                         {key::centre, key::stop}}) {
        EXPECT_EQ(commandOf(pressed), meant);
    }
}

TEST(Outbox, ABurstGoesOutOneATickAndLosesNeitherTheBombNorTheLastDirection) {
    Steering steering(squadsGame().info());
    Outbox outbox;
    for (int press = 0; press < 1000; ++press) {
        outbox.add(*steering.press(press == 500 ? U' ' : key::up + static_cast<Key>(press % 4)));
    }
    std::vector<Input> sent;
    for (int now = 0; !outbox.isEmpty(); ++now) {
        sent.push_back(std::get<Input>(outbox.take(now).value()));
        EXPECT_FALSE(outbox.take(now));
    }
    EXPECT_EQ(sent.size(), Outbox::maxWaiting);
    EXPECT_EQ(sent.back(), (Input{{Action::Left}, {Action::Left, Action::Primary}}));
}

TEST(Lobby, ItSaysWhereItIsWhoIsThereAndWhenItStarts) {
    Desk desk(keysYard(), {.staysInLobby = true});
    desk.display.setWaiting({"den:7777", "Yard", 42});
    for (const char* part : {"Connected to den:7777", "starts in 42 s", "Players: 2 of 2", "foxes", "Bob", "S Stop"}) {
        EXPECT_THAT(desk.text(), HasSubstr(part));
    }
    EXPECT_EQ(desk.nextWake(), std::nullopt);
    desk.display.setWaiting({"den:7777", "Yard"});
    EXPECT_THAT(desk.text(), HasSubstr("Waiting for the host"));
}

TEST(Lobby, TheReadyKeyGoesBothWays) {
    Desk desk(keysYard(), {.staysInLobby = true});
    EXPECT_TRUE(desk.press(U'r').display.outbox().take(1) == Request(Readiness{true}));
    desk.lobby.players.front().isReady = true;
    desk.showLobby();
    EXPECT_THAT(desk.text(), testing::ContainsRegex("\\+Ann +Ready"));
    EXPECT_TRUE(desk.press(U'R').display.outbox().take(2) == Request(Readiness{false}));
}

TEST(Chat, LettersAreTextWhileTypingAndArrowsStillSteer) {
    Desk desk(keysYard());
    desk.press(U"tq sx").press(key::backspace).press(key::right).run(1);
    EXPECT_THAT(desk.text(), HasSubstr("Say: q s "));
    EXPECT_EQ(desk.at({1, 0}), "YOU");
    EXPECT_FALSE(desk.display.wantsToQuit());
    EXPECT_TRUE(desk.press(key::enter).display.outbox().take(9) == Request(Said{"q s"}));
    EXPECT_TRUE(desk.press(U"tno").press(key::escape).display.outbox().isEmpty());
}

TEST(Chat, TheEndOfALongLineStaysInSight) {
    Desk desk(keysYard());
    EXPECT_THAT(desk.press(U't').press(std::u32string(150, U'a')).press(U"end").text(), HasSubstr("aaend"));
}

TEST(Help, ItExplainsEachThingAndScrolls) {
    Desk desk(builtInLevel("Pillar Garden"));
    EXPECT_THAT(desk.press(U'?').text(), AllOf(HasSubstr("Bomb: Explodes in a cross"), Not(HasSubstr("Stalker"))));
    for (int row = 0; row < 200 && !desk.text().contains("Stalker"); ++row) {
        desk.press(key::down);
    }
    EXPECT_THAT(desk.text(), testing::ContainsRegex("Monsters.*\\{S\\} Stalker"));
    EXPECT_THAT(desk.press(key::escape).text(), HasSubstr("YOU"));
}

TEST(Quit, ItAsksOnlyInABoardGameThatIsGoingOn) {
    EXPECT_TRUE(Desk(keysYard()).press(U'q').display.wantsToQuit());
    EXPECT_TRUE(Desk(builtInLevel("Classic"), {.staysInLobby = true}).press(U'Q').display.wantsToQuit());
    Desk desk(builtInLevel("Classic"));
    EXPECT_THAT(desk.press(U'q').text(), HasSubstr("give the game up?"));
    EXPECT_FALSE(desk.press(U'n').display.wantsToQuit());
    EXPECT_TRUE(desk.press(U"qy").display.wantsToQuit());
}

TEST(Turns, TheBoardHasItsCoordinatesAndTheCursorItsLesson) {
    Desk desk(builtInLevel("Classic"));
    EXPECT_THAT(desk.text(), HasSubstr("a  b  c  d  e  f  g  h  i  j"));
    EXPECT_THAT(desk.text(), AllOf(HasSubstr("8  v "), HasSubstr("Your move"), HasSubstr("Whoever's pharaoh is hit")));
    EXPECT_EQ(desk.at(square("e1")), "<K>");
    EXPECT_EQ(desk.press(key::up).at(square("e2")), "[.]");
    EXPECT_EQ(desk.display.canvas().at(desk.display.canvas().cursor.value()).letter.front(), U'.');
    EXPECT_EQ(desk.wait(100).nextWake(), std::nullopt);
}

TEST(Turns, APieceIsPickedAimedAndStepped) {
    Desk desk(builtInLevel("Classic"));
    desk.press(toJ4).press(U' ');
    EXPECT_EQ(desk.at(square("i3")), " + ");
    EXPECT_THAT(desk.press(key::down).text(), HasSubstr("Space plays j4j3."));
    EXPECT_THAT(desk.press(key::escape).text(), Not(HasSubstr("j4j3")));
    desk.press(key::up).press(U' ').press(key::down).press(key::enter).run(1);
    EXPECT_THAT(desk.text(), AllOf(HasSubstr("1. j4j3"), HasSubstr("Bob to move")));
}

TEST(Turns, ATurnIsShownBeforeItIsMade) {
    Desk desk(builtInLevel("Classic"));
    desk.press(toJ4).press(U'c').run(1);
    EXPECT_EQ(desk.at(square("j4")), "[/#");
    EXPECT_TRUE(turnsOf(desk.feed.scene()).moves.empty());
    desk.press(U'c').run(1);
    EXPECT_EQ(turnsOf(desk.feed.scene()).moves.at(0).text, "j4+");
}

TEST(Turns, ThePreviewCanBeSwitchedOff) {
    Desk desk(builtInLevel("Classic"));
    EXPECT_EQ(desk.at(square("j2")), " : ");
    EXPECT_EQ(desk.press(U'p').at(square("j2")), " s ");
}

TEST(Turns, TheBeamTravelsAndWhatItTakesIsNotGivenAwayBefore) {
    Desk desk(builtInLevel("Classic"));
    desk.press(toJ4).press(U"cc").run(1); // the mirror's back is now to Ann's own beam
    const std::string taken = "1. j4+  x";
    ASSERT_EQ(turnsOf(desk.feed.scene()).moves.at(0).takenLook, "pyramid");
    EXPECT_THAT(desk.text(), Not(HasSubstr(taken)));
    const int began = desk.now;
    std::vector<int> litAt;
    for (const char* name : {"j2", "j3"}) {
        while (desk.at(square(name)) != " | ") {
            desk.wait(desk.nextWake().value());
        }
        litAt.push_back(desk.now);
    }
    EXPECT_LT(litAt[0], litAt[1]);
    while (const std::optional<int> wake = desk.nextWake()) {
        desk.wait(*wake);
    }
    EXPECT_NEAR(desk.now - began, turnsOf(desk.feed.scene()).showTicks, 5);
    EXPECT_NE(desk.at(square("j2")), " | ");
    EXPECT_THAT(desk.text(), HasSubstr(taken));
}

TEST(Turns, AKeySkipsTheShow) {
    Desk desk(builtInLevel("Classic"));
    desk.press(toJ4).press(U"cc").run(1);
    EXPECT_THAT(desk.text(), HasSubstr("Any key skips"));
    EXPECT_EQ(desk.press(U' ').nextWake(), std::nullopt);
    EXPECT_THAT(desk.text(), Not(HasSubstr("Any key skips")));
}

TEST(Turns, ResigningAsksFirst) {
    Desk desk(builtInLevel("Classic"));
    EXPECT_FALSE(desk.press(U"rn").run(1).feed.status().isRoundOver());
    EXPECT_THAT(desk.press(U"ry").run(1).text(), AllOf(HasSubstr("Bob wins the match"), HasSubstr("out: Resigned")));
}

} // namespace
} // namespace gridfire::test
