#include "gamecore/present/HudModel.h"
#include "tests/gui/support/Entry.h"
#include "tests/gui/support/User.h"
#include "ui/board/PlayView.h"
#include "ui/hud/CardPainter.h"
#include "ui/hud/StatRows.h"

#include <QPainter>

namespace gridfire::test {

class BattleScreensTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    /// Cy is shut in beside Ann's start, where her first bomb reaches.
    static MatchSetup annBobAndCy(const Properties& options = {}) {
        Level level = arenaLevel({"#########", "#31.....#", "##.####.#", "##....2.#", "#########"}, "Corner");
        for (const auto& [key, value] : options) {
            level.options[key] = value;
        }
        MatchSetup setup{.levels = {level}, .seats = firstSeats(3), .rules = firstTo(1), .countdownTicks = 0};
        setup.names[seat1] = "Ann";
        setup.names[seat2] = "Bob";
        setup.names[seat3] = "<b>Cy";
        return setup;
    }

    static void begin(Program& program, const MatchSetup& setup) {
        program.launcher.setFixedSize(1024, 640);
        program.launcher.play(must(Match::create(arenaGame(), setup)));
        passTicks(1);
    }

    static void annBombsCy() {
        press(Qt::Key_Space);
        hold(Qt::Key_D);
        passTicks(70);
        release(Qt::Key_D);
        passTicks(100);
    }

    static const Labels& labels() { return shown<PlayView>().labels(); }

private Q_SLOTS:
    void aTeamWinsTogetherAndTheSummaryHasItsKnockOutsAndAwards() {
        const Home home;
        Program program;
        MatchSetup setup = annBobAndCy();
        setup.teams[seat1] = setup.teams[seat2] = 1;
        setup.teams[seat3] = 2;
        begin(program, setup);
        QCOMPARE(labels().nameTags.size(), 2);
        annBombsCy();
        QCOMPARE(labels().news.at(0).text, "Ann got <b>Cy");
        QCOMPARE(playToPanel(), "Team 1 wins the match!");
        const QWidget& summary = shown<QWidget>("summary");
        QVERIFY(summary.accessibleDescription().startsWith("Ann: wins 1, knock-outs 1 · Sharpshooter"));
        QVERIFY(summary.window()->rect().contains(QRect(summary.mapTo(summary.window(), QPoint()), summary.size())));

        const QString rows = summary.accessibleDescription();
        click("replay");
        QCOMPARE(playToPanel(), "Team 1 wins the match!");
        QCOMPARE(shown<QWidget>("summary").accessibleDescription(), rows);
    }

    void aModeTellsItsGoalInThePauseMenuAndItsNewsFades() {
        const Home home;
        Program program;
        begin(program, annBobAndCy({{"mode", "deathmatch"}}));
        annBombsCy();
        const Scoreboard board = HudModel::of(feed()).scoreboard.value();
        QCOMPARE(translate(board.standing()), "Ann leads");
        QCOMPARE(labels().news.size(), 1);
        passTicks(KnockOutLine::shownTicks);
        QVERIFY(labels().news.empty());
        press(Qt::Key_Escape);
        QCOMPARE(shown<QLabel>("goal").text(), translate(board.goal));
    }

    void aRiderOfTheRimIsToldTheKeysForAWhile() {
        const Home home;
        Program program;
        begin(program, annBobAndCy({{"revenge", 1}}));
        annBombsCy();
        passTicks(2 * ticksPerSecond);
        const std::vector<Notices::Line> lines = shown<PlayView>().notices().bubbles.at(0).lines;
        QCOMPARE(lines.at(0).key, "I J K L");
        QCOMPARE(lines.at(1).text + lines.at(1).key, "LobO");
        passTicks(6 * ticksPerSecond);
        QVERIFY(shown<PlayView>().notices().bubbles.empty());
    }

    void aMatchThroughManyLevelsShowsWinsWithoutANumberToReach() {
        const auto pictureOf = [](int wins, int winsNeeded) {
            QImage picture(80, 16, QImage::Format_RGB32);
            picture.fill(Qt::black);
            QPainter painter(&picture);
            paintWins(painter, picture.rect(), wins, winsNeeded);
            painter.end();
            return picture;
        };
        QCOMPARE(pictureOf(2, 40), pictureOf(2, maxWinsNeeded));
        QVERIFY(pictureOf(2, 40) != pictureOf(3, 40));
    }

    void noBadgeOfAFullHandHidesAnotherOrLeavesTheCard() {
        constexpr int badges = 14;
        for (const int height : {20, 30, 44}) {
            StatRows rows;
            for (int badge = 0; badge < badges; ++badge) {
                QPixmap square(StatRows::side, StatRows::side);
                square.fill(QColor(255, badge * 10, 0));
                rows.add(square);
            }
            QImage card(150, height, QImage::Format_RGB32);
            card.fill(Qt::black);
            QPainter painter(&card);
            QVERIFY(rows.paint(painter, card.rect(), true) <= height);
            painter.end();
            std::array<int, badges> pixels{};
            for (int index = 0; index < card.width() * height; ++index) {
                const QRgb pixel = card.pixel(index % card.width(), index / card.width());
                pixels.at(qGreen(pixel) / 10) += qRed(pixel) == 255 ? 1 : 0;
            }
            // Rounding to whole pixels makes some a row and a column larger than others.
            const auto [least, most] = std::ranges::minmax(pixels);
            QVERIFY(least >= 81 && least * 5 >= most * 4);
        }
    }

    void aCloakHidesABotFromItsRivalToTheLastPixel() {
        PlayView view(Theme::of(arenaGame()), nullptr);
        view.resize(400, 300);
        const Level level = arenaLevel({"#######", "#1...2#", "#######"});
        const Scene plain = arenaGame().start({level, firstSeats(2)})->scene({});
        const auto pictureFor = [&](SeatSet viewers, int column) {
            Scene scene = plain;
            Entity& cloaked = *std::ranges::find(scene.entities, scene.seats[1].character, &Entity::id);
            cloaked.position = scene.seats[1].position = centreOf({column, 1});
            cloaked.statuses = {{"cloak", 600}};
            cloaked.styling = Styling{.isFaint = true};
            view.setViewers(viewers);
            view.cutTo(scene);
            return view.grab().toImage();
        };
        QCOMPARE(pictureFor({seat1}, 3), pictureFor({seat1}, 5));
        QVERIFY(pictureFor({seat2}, 3) != pictureFor({seat2}, 5));
        QCOMPARE(pictureFor({}, 3), pictureFor({seat2}, 3));
        QVERIFY(pictureFor(firstSeats(2), 3) != pictureFor({seat2}, 3));
        QVERIFY(pictureFor(firstSeats(2), 3) != pictureFor({seat1}, 3));
    }
};

const GuiTest<BattleScreensTest> battleScreensTest;

} // namespace gridfire::test

#include "BattleScreensTest.moc"
