#include "app/desktop/setup/teams/BoardLayout.h"
#include "gamecore/base/Random.h"
#include "gamecore/present/HudModel.h"
#include "gamecore/store/io/Settings.h"
#include "tests/gui/setup/SettingUp.h"
#include "tests/gui/support/Entry.h"
#include "tests/gui/support/VirtualPad.h"
#include "tests/support/PackFolders.h"

#include <QMenu>

namespace gridfire::test {

class TeamsTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    static Seat seatPlayedWith(Seat controls) {
        const SeatSet own = feed().ownSeats();
        return *std::ranges::find(own, controls, [](Seat seat) { return feed().controlsOf(seat); });
    }

    /// Whether one of these keys moves the seat's player.
    static bool walksWith(Seat seat, std::initializer_list<Qt::Key> keys) {
        const auto place = [seat] { return std::ranges::find(feed().scene().seats, seat, &SeatState::seat)->position; };
        return std::ranges::any_of(keys, [&](Qt::Key key) {
            const auto before = place();
            hold(key);
            passTicks(20);
            release(key);
            return place() != before;
        });
    }

private Q_SLOTS:
    void twoClicksStartABattleOfEverybodyForThemselves() {
        const Home home;
        const Program program;
        click("play");
        QVERIFY(isLit("split.alone"));
        startAndCountDown();
        QCOMPARE(teamsInRound(), "1234");
        QCOMPARE(feed().setup().teams, PerSeat<int>());
    }

    void twoAtOneKeyboardMoveTheirOwnCardsIntoOneTeam() {
        const Home home;
        for (const bool isFirstRun : {true, false}) {
            const Program program;
            openSetUpOf("arena", "Pillar Garden");
            if (isFirstRun) {
                press(Qt::Key_Slash);
                press(Qt::Key_D);
                QCOMPARE(teamsOnCards(), "2234");
                press(Qt::Key_A);
                press(Qt::Key_A);
                press(Qt::Key_Left);
            }
            QCOMPARE(teamsOnCards(), "1134");
            QVERIFY(shown<QWidget>("start").hasFocus());
            startAndCountDown();
            QCOMPARE(teamsInRound(), "1134");
        }
    }

    void theArrowsMoveTheFocusOnceItHasLeftStart() {
        const Home home;
        const Program program;
        openSetUpOf("arena", "Pillar Garden");
        press(Qt::Key_Slash);
        press(Qt::Key_Up);
        const QWidget* before = QApplication::focusWidget();
        press(Qt::Key_Left);
        QVERIFY(QApplication::focusWidget() != before);
        QCOMPARE(teamsOnCards(), "1234");
    }

    void eachGamepadMovesItsOwnCardAndOpensItsMenu() {
        const Home home;
        Program program;
        VirtualPad first(program.devices.gamepads());
        VirtualPad second(program.devices.gamepads());
        openSetUpOf("arena", "Pillar Garden");
        second.tap(SDL_CONTROLLER_BUTTON_A);
        second.tap(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
        first.tap(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
        QCOMPARE(teamsOnCards(), "2334");
        second.tap(SDL_CONTROLLER_BUTTON_Y);
        QCOMPARE(QApplication::activePopupWidget()->parentWidget()->objectName(), "seat2");
        second.tap(SDL_CONTROLLER_BUTTON_B);
        QTRY_VERIFY(shown<QWidget>("start").hasFocus());
        first.tap(SDL_CONTROLLER_BUTTON_A);
        passTicks(usualCountdownTicks);
        QCOMPARE(teamsInRound(), "2334");
    }

    void theMouseDragsAnyCardOrClicksItsArrows() {
        const Home home;
        const Program program;
        openSetUpOf("arena", "Pillar Garden");
        dragCard("seat4", 1);
        QCOMPARE(teamsOnCards(), "1231");
        QCOMPARE(shown<SeatCard>("seat4").occupant(), Occupant::EasyBot);
        clickHandle("seat2", "toRight");
        QCOMPARE(teamsOnCards(), "1331");
        dragCard("seat1", 4);
        QCOMPARE(teamsOnCards(), "4331");
        for (const Seat seat : firstSeats(4)) {
            const auto& board = shown<TeamBoard>();
            QVERIFY(board.frameOf(board.sheet().teams[seat]).contains(board.cardOf(seat)->geometry()));
        }
    }

    void aCardsMenuMovesItByKeyboardAlone() {
        const Home home;
        const Program program;
        openSetUpOf("arena", "Pillar Garden");
        shown<SeatCard>("seat3").setFocus();
        press(Qt::Key_F10, Qt::ShiftModifier);
        pickFromOpenMenu("toLeft");
        QTRY_COMPARE(teamsOnCards(), "1224");
    }

    void quickSplitsMakeTeamsAtOneClick() {
        const Home home;
        const Program program;
        openSetUpOf("arena", "Grand Furnace");
        click("seat5");
        press(Qt::Key_O);
        click("seat6");
        click("seat6");
        QCOMPARE(shown<TeamBoard>().sheet().people, (SeatSet{seat1, seat3, seatNumbered(5)}));
        for (const auto& [split, teams] : {std::pair("split.bots", "121212"), std::pair("split.two", "122112"),
                                           std::pair("split.pairs", "121323"), std::pair("split.alone", "123456")}) {
            click(split);
            QCOMPARE(teamsOnCards(), teams);
            QVERIFY(isLit(split));
        }
    }

    void aLevelsOwnTeamsAreShownAndCanBeLeft() {
        const Home home;
        Level level = arenaLevel({"1.2.3.4"}, "Doubles");
        level.options["teams"] = 1;
        for (LevelObject& start : level.objects) {
            start.properties["team"] = start.at.x < 3 ? 1 : 2;
        }
        install(level);
        const Program program;
        openSetUpOf("arena", "Doubles");
        QCOMPARE(teamsOnCards(), "1122");
        click("split.alone");
        click("split.level");
        QCOMPARE(teamsOnCards(), "1122");
        click("split.alone");
        startAndCountDown();
        QCOMPARE(teamsInRound(), "1234");
    }

    void oneTeamAloneIsExplained() {
        const Home home;
        install(arenaLevel({"1.2"}, "Duel"));
        const Program program;
        openSetUpOf("arena", "Duel");
        press(Qt::Key_D);
        waitForText("hint", "one team");
    }

    void inSquadsKeysGoWithThePeopleAlsoAfterASave() {
        const Home home;
        for (const bool isFirstRun : {true, false}) {
            const Program program;
            if (isFirstRun) {
                openSetUpOf("squads", "Lighthouse");
                press(Qt::Key_Slash);
                press(Qt::Key_D);
                click("split.bots");
                startAndCountDown();
            } else {
                click("continue");
                click("resume");
                passTicks(usualCountdownTicks);
            }
            const Seat first = seatPlayedWith(seat1);
            const Seat second = seatPlayedWith(seat2);
            QCOMPARE(feed().game().teamOf(feed().level(), first), feed().game().teamOf(feed().level(), second));
            QCOMPARE(feed().setup().seats.size(), 14);
            QCOMPARE(textOf(nameOfSeat(second, feed().setup())), "Player 2");
            QVERIFY(walksWith(first, {Qt::Key_W, Qt::Key_S, Qt::Key_A, Qt::Key_D}));
            QVERIFY(walksWith(second, {Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right}));
            press(Qt::Key_Escape);
            click("home");
        }
    }

    void theSecondPersonHasTheSecondKeysInAnySeat() {
        const Home home;
        const Program program;
        openSetUpOf("arena", "Pillar Garden");
        pickFromCardsMenu("seat4", "person");
        waitForText("seat4", "↑ ← ↓ →");
        QCOMPARE(shown<SeatCard>("seat4").text(), "Player 2");
        startAndCountDown();
        QCOMPARE(seatPlayedWith(seat2), seatNumbered(4));
    }

    void seatsThatAnEarlierReleaseRememberedKeepTheirKeys() {
        const Home home;
        UserSettings().setValue("setup/arena.seat1", 0);
        UserSettings().setValue("setup/arena.seat3", 1);
        const Program program;
        openSetUpOf("arena", "Pillar Garden");
        startAndCountDown();
        QCOMPARE(feed().ownSeats(), SeatSet{seat3});
        QCOMPARE(feed().controlsOf(seat3), seat3);
    }

    void aPackKeepsTeamsAndKeys() {
        const Home home;
        const QString pack = putPackFolder({.name = "Pair", .id = "pair"}, {cellBlock(4, "One"), cellBlock(4, "Two")});
        Program program;
        program.launcher.playPack(pack, PlayRequest::EachOnce);
        pickFromCardsMenu("seat4", "person");
        click("split.bots");
        startAndCountDown();
        QCOMPARE(teamsInRound(), "1221");
        QCOMPARE(seatPlayedWith(seat2), seatNumbered(4));
    }

    void anyRowOfChangesLeavesATableThatCanBePlayed() {
        const Home home;
        const Program program;
        Random random(7);
        for (const char* name : {"Grand Furnace", "Lighthouse"}) {
            Library library(catalog());
            library.refresh();
            const Level level = must(library.load(*library.findByName(name))).level;
            const Game& game = catalog().gameOf(level);
            Table table(game, level, game.seatsOn(level), program.devices);
            for (int change = 0; change < 400; ++change) {
                const Seat seat = seatAt(random.below(game.seatsOn(level)));
                const std::optional<int> team = table.sheet().nextTeam(seat, random.below(2) == 0 ? -1 : 1);
                const std::vector<Split> splits = table.splits();
                table.setOccupant(seat, static_cast<Occupant>(random.below(5)));
                table.join(seatAt(random.below(localSeats)));
                if (team && table.sheet().taken.contains(seat)) {
                    table.move(seat, *team);
                }
                if (!splits.empty() && random.below(10) == 0) {
                    table.split(splits[random.below(static_cast<int>(splits.size()))]);
                }
                const TeamSheet& sheet = table.sheet();
                QCOMPARE(table.controlsInUse().size(), sheet.people.size());
                QCOMPARE(sheet.byTeam().size(), sheet.areFree ? 8U : 4U);
                table.remember();
                QVERIFY(Table(game, level, game.seatsOn(level), program.devices).sheet() == sheet);
            }
        }
    }

    void cardsNeverOverlapOrLeaveTheBoard() {
        Random random(3);
        for (int trial = 0; trial < 300; ++trial) {
            std::vector<int> counts(1 + random.below(8));
            for (int card = random.below(8); card >= 0; --card) {
                ++counts[random.below(static_cast<int>(counts.size()))];
            }
            const QRect room(0, 0, 500 + random.below(1500), 200 + random.below(600));
            QRegion covered;
            for (const TeamPlace& place : layOutTeams(counts, room.size(), true)) {
                QVERIFY(room.contains(place.frame));
                for (const QRect& card : place.cards) {
                    QVERIFY(place.frame.contains(card) && !covered.intersects(card));
                    covered += card;
                }
            }
        }
    }

    void thePageFitsASmallScreenWithEverySeatTaken() {
        for (const auto& [game, level] : {std::pair("arena", "Grand Furnace"), std::pair("squads", "Lighthouse")}) {
            const Home home;
            Program program;
            program.launcher.resize(1016, 600);
            openSetUpOf(game, level);
            for (const Seat seat :
                 SeatSet(shown<TeamBoard>().sheet().seats).without(shown<TeamBoard>().sheet().taken)) {
                pickFromCardsMenu(shown<TeamBoard>().cardOf(seat)->objectName(), "bot0");
            }
            click("split.two");
            QVERIFY(QRect(0, 0, 1016, 600).contains(QRect({}, shown<SetupPage>().minimumSizeHint())));
            const QSize card = shown<SeatCard>("seat1").size();
            QVERIFY(card.width() >= 100 && card.height() >= 48);
        }
    }
};

const GuiTest<TeamsTest> teamsTest;

} // namespace gridfire::test

#include "TeamsTest.moc"
