#include "gamecore/store/io/Files.h"
#include "gamecore/store/matches/HighScores.h"
#include "tests/gui/online/Meeting.h"
#include "tests/gui/support/Entry.h"

#include <QDialog>
#include <QFile>

namespace gridfire::test {

class OnlineScoresTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    /// Ann hosts a field of Tanks, on which Bob faces the only base.
    struct Crew {
        Crew() {
            hostLevel("tanks", "Field");
            bob.emplace();
            joinBySearch("Bob");
            ann.use();
            waitForText("seat2", "Bob");
            click("start");
        }

        Laptop ann{field()};
        std::optional<Laptop> bob;
    };

    static Level field() {
        Level level = blankLevel(*catalog().find("tanks"), "Field", {14, 9});
        level.objects = {{"start", {2, 7}, {{"seat", 1}}}, {"start", {2, 3}, {{"seat", 2}}}, {"base", {9, 3}}};
        level.options = {{"version", "modern"}};
        return level;
    }

    /// Bob's window gets no tick after the last scene, so it is still to show the result.
    static void winAsBob(Crew& crew) {
        crew.bob->use();
        waitInMatch([] { return feed().status().phase == MatchStatus::Phase::Playing; }, "the start");
        const Point start = feed().scene().seats.at(1).position;
        hold(Qt::Key_D);
        waitInMatch([start] { return feed().scene().seats.at(1).position.x > start.x; }, "the turn");
        release(Qt::Key_D);
        hold(Qt::Key_Space);
        waitUntil([] { return feed().status().isRoundOver(); }, "the base to fall");
        release(Qt::Key_Space);
        QVERIFY(shown<Stage>().panel() == nullptr);
    }

    static bool takeScoreOfBob() {
        const bool isKept = std::ranges::count(must(loadHighScores()), "Bob", &HighScore::name) == 1;
        // The same points on the same day would count as the same score.
        QFile::remove(userDataFolder() + "/high-scores.json");
        return isKept;
    }

private Q_SLOTS:
    void aGuestKeepsTheScoreOfEachMatchThoughTheHostGoesOnBeforeItsResultShows() {
        Crew crew;
        winAsBob(crew);
        crew.ann.use();
        waitForPanel();
        click("again");
        crew.bob->use();
        waitUntil([] { return !feed().status().isRoundOver(); }, "the next match");
        QVERIFY(takeScoreOfBob());

        winAsBob(crew);
        crew.ann.use();
        waitForPanel();
        click("team");
        crew.bob->use();
        shown<LobbyPage>();
        QVERIFY(takeScoreOfBob());
    }

    void aGuestKeepsTheScoreThoughTheHostQuitsBeforeItsResultShows() {
        Crew crew;
        winAsBob(crew);
        crew.ann.use();
        waitForPanel();
        click("home");
        click("leave");
        QTRY_VERIFY(crew.bob->program.launcher.findChild<QDialog*>() != nullptr);
        QVERIFY(takeScoreOfBob());
    }

    void aGuestKeepsTheScoreThoughTheProgramEndsBeforeItsResultShows() {
        Crew crew;
        winAsBob(crew);
        QVERIFY(crew.bob->program.launcher.keepWork());
        QVERIFY(takeScoreOfBob());
    }
};

const GuiTest<OnlineScoresTest> onlineScoresTest;

} // namespace gridfire::test

#include "OnlineScoresTest.moc"
