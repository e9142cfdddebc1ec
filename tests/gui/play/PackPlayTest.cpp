#include "app/desktop/Request.h"
#include "app/desktop/network/lobby/LobbyPage.h"
#include "app/desktop/playlist/PackEndPage.h"
#include "app/desktop/playlist/PackSetupPage.h"
#include "app/desktop/setup/LevelList.h"
#include "gamecore/store/matches/MatchShelf.h"
#include "tests/gui/support/Entry.h"
#include "tests/gui/support/User.h"
#include "tests/support/PackFolders.h"

#include <QCheckBox>

namespace gridfire::test {

class PackPlayTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    static QString mixedPack() {
        return putPackFolder({.name = "Mixed Bag", .id = "mixed"},
                             {cellBlock(2, "Duel"), soloHunt("Solo"), arenaLevel({"..."}, "Sketch"),
                              smallMaze("1.2", "Maze"), cellBlock(2, "Final")});
    }

    static void seatTwoPeople() {
        while (shown<SeatCard>("seat2").occupant() != Occupant::Person) {
            click("seat2");
        }
    }

    static QString noteOn(int row) {
        return shown<LevelList>().item(row)->data(Qt::AccessibleDescriptionRole).toString();
    }

    /// The first player drops a bomb and stays on it. Returns the title of the result.
    static QString blowUpFirstPlayer() {
        passTicks(usualCountdownTicks);
        press(Qt::Key_Space);
        return playToPanel();
    }

    static QString giveUp() {
        passTicks(usualCountdownTicks + 1);
        press(Qt::Key_Escape);
        click("resign");
        click("giveUp");
        return playToPanel();
    }

    static bool showsText(const QString& text) {
        const QWidget* window = QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget()
                                                                             : QApplication::activeWindow();
        return std::ranges::any_of(window->findChildren<QLabel*>(), [&](const QLabel* label) {
            return label->isVisible() && label->text().contains(text);
        });
    }

private Q_SLOTS:
    void aMixedPackIsPlayedInOrderToItsEnding() {
        const Home home;
        const QString pack = mixedPack();
        Program program;
        program.launcher.playPack(pack, PlayRequest::AsLastTime);
        QCOMPARE(shown<LevelList>().count(), 4);
        QVERIFY(showsText("Mixed Bag"));
        QVERIFY(shown<QLabel>("leftOut").text().contains("\"Sketch\" cannot be played"));
        seatTwoPeople();
        QCOMPARE(noteOn(1), "Sitting out: Player 2\nSolo round: it earns no win");
        QCOMPARE(program.launcher.size(), QSize(1024, 640));
        click("start");

        QCOMPARE(blowUpFirstPlayer(), "Player 2 wins the round!");
        click("next");
        QCOMPARE(blowUpFirstPlayer(), "Player 2 wins the match!");
        QVERIFY(findShown<QPushButton>("replay") == nullptr);
        click("next");
        QCOMPARE(feed().level().name, "Maze");
        QCOMPARE(feed().ownSeats(), firstSeats(2));
        QCOMPARE(giveUp(), "Game over");
        click("next");
        QCOMPARE(feed().level().name, "Final");
        blowUpFirstPlayer();
        click("finish");
        QCOMPARE(shown<QLabel>("verdict").text(), "Player 2 wins the pack!");
        QVERIFY(showsText("2 of 4"));
        click("again");
        QCOMPARE(shown<LevelList>().currentRow(), 0);
    }

    void aPackGoesOnAfterARestartAndFromItsSave() {
        const Home home;
        const QString pack = mixedPack();
        {
            Program program;
            program.launcher.playPack(pack, PlayRequest::AsLastTime);
            seatTwoPeople();
            click("start");
            blowUpFirstPlayer();
            click("next");
            press(Qt::Key_Escape);
            click("home");
        }
        Program program;
        program.launcher.playPack(pack, PlayRequest::AsLastTime);
        QCOMPARE(shown<QPushButton>("start").text(), "Go on with level 2");
        click("startOver");
        QCOMPARE(shown<QPushButton>("start").text(), "Start the pack");
        clickItem("playlist", "Maze");
        press(Qt::Key_Down);
        QCOMPARE(shown<QPushButton>("start").text(), "Start at level 4");

        program.launcher.openFile(MatchShelf(MatchFileKind::Save).automaticPaths().front());
        click("resume");
        blowUpFirstPlayer();
        click("next");
        QCOMPARE(feed().level().name, "Maze");
    }

    void aCampaignOffersOnlyAnotherTryAfterALoss() {
        const Home home;
        const QString pack =
            putPackFolder({.name = "Quest", .play = PlayStyle::Campaign}, {soloHunt("One"), soloHunt("Two")});
        Program program;
        program.launcher.playPack(pack, PlayRequest::AsLastTime);
        click("start");
        blowUpFirstPlayer();
        QVERIFY(findShown<QPushButton>("next") == nullptr);
        click("again");
        QCOMPARE(feed().level().name, "One");
        QVERIFY(!feed().status().isRoundOver());
    }

    void theBuiltInRoomsArePlayedAsARun() {
        const Home home;
        Program program;
        program.launcher.play(
            std::get<Match>(readRequest({"play", "--pack", "gridfire.expedition"}, program.library).what));
        QVERIFY(feed().terms().dealsFromAllLevels);
        program.launcher.playPack(program.library.findByName("Guard Room")->packPath, PlayRequest::AsLastTime);
        shown<QPushButton>("mode");
        click("start");
        click("skipStory");
        QVERIFY(feed().terms().dealsFromAllLevels);
    }

    void theCommandLineStartsAPackWithItsOptions() {
        const Home home;
        mixedPack();
        Library library(catalog());
        const auto match = [&](const QString& options) {
            return std::get<Match>(
                readRequest(QStringList{"play", "--pack", "Mixed Bag"} + options.split(' '), library).what);
        };
        QCOMPARE(match("--seed 7").setup().seed, Seed{7});
        QCOMPARE(match("--seed 7").setup().seats, firstSeats(2));
        QCOMPARE(match("--players 3").status().lineup.sittingOut, SeatSet{seat3});
        QCOMPARE(match("--wins 4").terms().winsNeeded, 4);
        QCOMPARE(match("--from 3").level().name, "Maze");
    }

    void aMixedPackIsHostedStretchByStretchAndShufflingIsRemembered() {
        const Home home;
        const QString pack = mixedPack();
        Program program;
        program.launcher.playPack(pack, PlayRequest::Host);
        type("name", "Ann");
        click("accept");
        QVERIFY(shown<QAbstractButton>("through").isChecked());
        click("bot");
        waitUntil([] { return shown<QAbstractButton>("seat2").text() == "Bot 2"; }, "the bot");
        click("allLevels");
        QStringList lines;
        for (const QAction* line : QApplication::activePopupWidget()->actions()) {
            lines.push_back(line->text());
        }
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Escape);
        QCOMPARE(lines.join('|'), "1. Duel|2. Solo · Sitting out: Bot 2 · Solo round: it earns no win");
        click("shuffle");
        click("back");

        program.launcher.playPack(pack, PlayRequest::Host);
        click("accept");
        QVERIFY(shown<QAbstractButton>("shuffle").isChecked());
    }
};

const GuiTest<PackPlayTest> packPlayTest;

} // namespace gridfire::test

#include "PackPlayTest.moc"
