#include "app/desktop/campaign/MapView.h"
#include "app/desktop/campaign/StoryCard.h"
#include "gamecore/store/matches/MatchShelf.h"
#include "gamecore/store/progress/Campaign.h"
#include "tests/gui/online/Meeting.h"
#include "tests/gui/support/Entry.h"
#include "tests/support/Campaigns.h"

#include <QPlainTextEdit>

namespace gridfire::test {

class EveningTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    static QString putCells(int revision, const std::string& second) {
        return putPackFolder({.name = "Cells", .id = "cells", .revision = revision},
                             {cellBlock(2, "First"), cellBlock(2, second)});
    }

    static QString putQuest() { return putPackFolder(questInfo(), questLevels()); }

    static QStringList levelsOfPack(const Laptop& computer, const QString& name) {
        Library library = computer.program.library;
        library.refresh();
        QStringList names;
        for (const LibraryEntry& level : library.entries()) {
            names += level.packName == name ? QStringList(level.name) : QStringList();
        }
        return names;
    }

    /// The player in the active window is walled in, and so loses by a bomb.
    static QString loseRound() {
        waitInMatch([] { return feed().status().phase == MatchStatus::Phase::Playing; }, "the start");
        press(Qt::Key_Space);
        return waitForPanel();
    }

    static void clearHallway(int round) {
        shown<Stage>();
        hold(Qt::Key_D);
        waitInMatch([round] { return feed().status().round == round && feed().status().isRoundOver(); }, "the clear");
        release(Qt::Key_D);
        playToPanel();
    }

    static QStringList readStory() {
        shown<StoryCard>();
        QStringList pages;
        while (findShown<StoryCard>() != nullptr) {
            pages.push_back(shown<QLabel>("storyText").text());
            press(Qt::Key_Return);
        }
        return pages;
    }

private Q_SLOTS:
    void friendsPlayChangeTheGameShareAPackAndPlayAgain() {
        Laptop ann([] { return putCells(1, "Second"); });
        hostLevel("lasers", "Classic");
        copyInvitation();
        Laptop bob;
        joinByPasting("Bob");
        QCOMPARE(findShown<QAbstractButton>("import"), nullptr);
        const QImage firstPicture = shown<QLabel>("picture").pixmap().toImage();
        ann.use();
        waitForText("seat2", "Bob");
        click("start");
        bob.use();
        resignGame();
        QCOMPARE(waitForPanel(), "Ann wins the match!");

        ann.use();
        waitForPanel();
        click("team");
        changeToPack("Cells");
        waitForText("programme", "First and 1 more");
        bob.use();
        waitForText("programme", "First and 1 more");
        QVERIFY(shown<QLabel>("picture").pixmap().toImage() != firstPicture);
        waitForText("packOffer", "The host offers \"Cells\"");
        click("import");
        waitForText("packNews", "Imported the pack \"Cells\".");
        QCOMPARE(findShown<QAbstractButton>("import"), nullptr);
        QCOMPARE(levelsOfPack(bob, "Cells"), (QStringList{"First", "Second"}));

        ann.use();
        click("start");
        bob.use();
        QCOMPARE(feed().level().name, "First");
        QCOMPARE(loseRound(), "Ann wins the round!");
        QVERIFY(ann.program.launcher.keepWork());
        QCOMPARE(MatchShelf(MatchFileKind::Replay).automaticPaths().size(), 2);
    }

    void guestsSeeTheRulesAsTheHostSetsThemAndTheyOutlastAMatch() {
        Laptop ann;
        click("host");
        openLobby();
        copyInvitation();
        Laptop bob;
        joinByPasting("Bob");
        ann.use();
        const QPointer<QAbstractButton> plus = &shown<QAbstractButton>("plus");
        click("plus");
        click("rules");
        click("switch.curses");
        answer("accept");
        bob.use();
        waitForText("summary", "Curses: off");
        ann.use();
        QVERIFY(plus);
        // The start does not wait for this change to settle.
        click("plus");
        click("start");
        QCOMPARE(feed().terms().winsNeeded, 5);
        press(Qt::Key_Escape);
        click("team");
        answer("leave");
        QCOMPARE(shown<Stepper>().value(), 5);
        QCOMPARE(MatchShelf(MatchFileKind::Save).automaticPaths().size(), 1);
        bob.use();
        waitForText("seat2", "Bob");
        QVERIFY(shown<QPlainTextEdit>("chatLog").toPlainText().endsWith("The match was stopped before its end."));
    }

    void aPackThatComesInAMatchWaitsWithItsPreviewForTheLobby() {
        Laptop ann([] { return putCells(2, "Third"); });
        ann.program.launcher.playPack(ann.installed, PlayRequest::Host);
        openLobby();
        copyInvitation();
        Laptop bob([] { return putCells(1, "Second"); });
        joinByPasting("Bob");
        waitForText("packOffer", "another version");
        ann.use();
        waitForText("seat2", "Bob");
        click("start");
        bob.use();
        shown<Stage>();
        press(Qt::Key_Escape);
        click("import");
        const auto fetched = [] {
            const QList<QLabel*> labels = shown<Stage>().panel()->findChildren<QLabel*>();
            return std::ranges::any_of(labels, [](QLabel* label) { return label->text().contains("has come"); });
        };
        waitUntil(fetched, "the pack");
        QCOMPARE(QApplication::activeModalWidget(), nullptr);

        ann.use();
        press(Qt::Key_Escape);
        click("team");
        click("leave");
        shown<QWidget>("incoming");
        answer("accept");
        QTRY_VERIFY(levelsOfPack(bob, "Cells").contains("Third"));
    }

    void somebodyWithoutASeatWaitsAndGetsOneInALargerGame() {
        Laptop ann;
        hostLevel("lasers", "Classic");
        copyInvitation();
        const Laptop bob;
        joinByPasting("Bob");
        Laptop cy;
        joinByPasting("Cy");
        waitForText("ready", "Waiting for a seat");
        ann.use();
        waitForText("onlooker1", "Cy waits for a seat");
        changeToLevel("arena", "Pillar Garden");
        cy.use();
        waitForText("seat3", "Cy");
        waitForText("ready", "I am ready");
        QCOMPARE(findShown<QAbstractButton>("onlooker1"), nullptr);
    }

    void aCampaignIsToldToEverybodyAndGoesOnWorldByWorldToItsEnding() {
        Laptop ann(&putQuest);
        ann.program.launcher.playPack(ann.installed, PlayRequest::Host);
        openLobby();
        const QStringList opening{"Once.", "Twice.", "Up you go."};
        QCOMPARE(readStory(), opening);
        copyInvitation();
        Laptop bob;
        joinByPasting("Bob");
        QCOMPARE(readStory(), opening);
        pickFromMenu("seat2", "spectate");

        for (const char* story : {"Down you go.", "Home at last."}) {
            ann.use();
            waitForText("seat2", "Free");
            click("start");
            clearHallway(1);
            click("next");
            clearHallway(2);
            bob.use();
            waitInMatch([] { return feed().status().phase == MatchStatus::Phase::MatchOver; }, "the end");
            ann.use();
            click("team");
            QCOMPARE(readStory(), QStringList(story));
            bob.use();
            QCOMPARE(readStory(), QStringList(story));
        }
    }

    void theHostPicksAnOpenLevelOnTheMap() {
        const Laptop ann(&putQuest);
        click("host");
        openLobby();
        changeToPack("Quest");
        readStory();
        press(Qt::Key_PageDown);
        QVERIFY(!shown<QAbstractButton>("start").isEnabled());
        press(Qt::Key_PageUp);
        click("start");
        waitForText("programme", "A and 1 more");
        readStory();
        click("start");
        clearHallway(1);
        click("team");
        answer("leave");
        waitForText("programme", "B");

        click("route");
        auto& map = shown<MapView>();
        QTest::mouseClick(map.window()->windowHandle(), Qt::LeftButton, {}, map.mapTo(map.window(), map.pointOf(1)));
        click("start");
        waitForText("programme", "Side");
    }
};

const GuiTest<EveningTest> eveningTest;

} // namespace gridfire::test

#include "EveningTest.moc"
