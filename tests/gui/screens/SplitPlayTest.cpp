#include "tests/gui/support/Entry.h"
#include "tests/gui/support/User.h"
#include "ui/board/PlayView.h"

#include <QLineF>

namespace gridfire::test {

class SplitPlayTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    static Level plainWith(const std::vector<Cell>& starts) {
        Level level = blankLevel(arenaGame(), "Plain", {120, 90});
        for (int seat = 0; const Cell start : starts) {
            level.objects.push_back({"start", start, {{"seat", ++seat}}});
        }
        level.options = {{"shrinkSeconds", 0}};
        return level;
    }

    static void playOn(Program& program, const Level& level, int people) {
        MatchSetup setup{.levels = {level}, .countdownTicks = 0};
        setup.seat(people, 0);
        program.launcher.setFixedSize(1024, 640);
        program.launcher.play(must(Match::create(catalog().gameOf(level), setup)));
        passTicks(1);
    }

    static int paneCount() { return static_cast<int>(shown<PlayView>().panes().all().size()); }

    static bool isSeenWell(const SeatState& seat) {
        const auto& view = shown<PlayView>();
        const QPointF cells = inCells(seat.position);
        const QPointF place = view.placeOnScreen(cells);
        return view.viewport()->rect().contains(place.toPoint()) && view.cellSideAt(cells) >= 24 &&
               QLineF(view.cellsAt(place), cells).length() < 0.01;
    }

private Q_SLOTS:
    void theViewSplitsAsTwoPlayersPartAndJoinsAsTheyMeet() {
        for (const ViewKind kind : {ViewKind::Flat, ViewKind::Tilted}) {
            const Home home;
            Program program;
            program.preferences.overrideView(kind);
            playOn(program, plainWith({{58, 45}, {62, 45}}), 2);
            const auto walk = [](Qt::Key first, Qt::Key second) {
                hold(first);
                hold(second);
                for (int step = 0; step < 30; ++step) {
                    passTicks(10);
                    QVERIFY(std::ranges::all_of(feed().scene().seats, isSeenWell));
                }
                release(first);
                release(second);
            };
            QCOMPARE(paneCount(), 0);
            walk(Qt::Key_A, Qt::Key_Right);
            QCOMPARE(paneCount(), 2);
            QCOMPARE(shown<PlayView>().panes().all().front().seats, SeatSet{seat1});
            walk(Qt::Key_D, Qt::Key_Left);
            QCOMPARE(paneCount(), 0);
        }
    }

    void aBombIsDrawnInItsOwnersPaneAlone() {
        const Home home;
        Program program;
        playOn(program, plainWith({{10, 45}, {110, 45}}), 2);
        const QRect left = shown<PlayView>().panes().all().front().area;
        const QPointF start = inCells(feed().scene().seats[0].position);
        const auto pictureAt = [](QPointF cells) {
            return boardPicture().copy(QRect(shown<PlayView>().placeOnScreen(cells).toPoint(), QSize(4, 4)));
        };
        const QPointF besideSecond(108.5, 45.5);
        const QImage floor = pictureAt(besideSecond);
        const int floorsGreen = qGreen(pictureAt(start - QPointF(2, 0)).pixel(0, 0));
        press(Qt::Key_Space);
        hold(Qt::Key_D);
        passTicks(40);
        release(Qt::Key_D);
        passTicks(40);
        QVERIFY(left.contains(shown<PlayView>().placeOnScreen(start).toPoint()));
        QVERIFY(qGreen(pictureAt(start - QPointF(0, 0.2)).pixel(0, 0)) < floorsGreen - 40);
        QCOMPARE(pictureAt(besideSecond), floor);
    }

    void thePaneOfWhoeverIsOutClosesAfterAMoment() {
        const Home home;
        Program program;
        playOn(program, plainWith({{5, 5}, {110, 5}, {60, 80}}), 3);
        QCOMPARE(paneCount(), 3);
        press(Qt::Key_Space);
        passTicks(170);
        QVERIFY(!feed().scene().seats[0].alive);
        QCOMPARE(paneCount(), 3);
        passTicks(SplitScreen::lingerTicks);
        QCOMPARE(paneCount(), 2);
    }

    void theSettingSwitchesItOffAndIsKept() {
        const Home home;
        Program program;
        playOn(program, plainWith({{5, 5}, {110, 80}}), 2);
        QCOMPARE(paneCount(), 2);
        press(Qt::Key_Escape);
        click("settings");
        click("split");
        QCOMPARE(paneCount(), 0);
        QVERIFY(!Preferences().values().splits);
    }
};

const GuiTest<SplitPlayTest> splitPlayTest;

} // namespace gridfire::test

#include "SplitPlayTest.moc"
