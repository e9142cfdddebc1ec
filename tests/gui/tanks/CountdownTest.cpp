#include "tests/gui/support/Entry.h"
#include "tests/gui/support/User.h"
#include "ui/board/PlayView.h"

namespace gridfire::test {

class CountdownTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    /// Compares the board with and without the number, so it judges what is really painted.
    static void verifyThatTheNumberCoversNoTag() {
        auto& view = shown<PlayView>();
        const Captions captions = view.captions();
        QVERIFY(!captions.banner.isEmpty() && !captions.tags.empty());
        const QImage with = view.viewport()->grab().toImage();
        view.setCaptions({.tags = captions.tags});
        const QImage without = view.viewport()->grab().toImage();
        view.setCaptions(captions);
        QVERIFY(with != without);
        std::vector<QRectF> areas = view.areasOfTags();
        QCOMPARE(areas.size(), 2 * captions.tags.size());
        if (const auto* briefing = findShown<QWidget>("briefing")) {
            areas.emplace_back(briefing->geometry());
        }
        for (const QRectF& area : areas) {
            QVERIFY(!area.isEmpty());
            QCOMPARE(with.copy(area.toRect()), without.copy(area.toRect()));
        }
    }

private Q_SLOTS:
    void theNumberCoversNoKeyHintInAnyGameOrWindow_data() {
        QTest::addColumn<QString>("gameId");
        QTest::addColumn<int>("people");
        for (const char* game : {"arena", "squads", "tanks", "expedition"}) {
            for (const int people : {1, 4}) {
                QTest::addRow("%s %d", game, people) << game << people;
            }
        }
    }

    void theNumberCoversNoKeyHintInAnyGameOrWindow() {
        QFETCH(const QString, gameId);
        QFETCH(const int, people);
        const Home home;
        Program program;
        const Game& game = *catalog().find(gameId.toStdString());
        const std::vector<Level> levels = builtInLevelsOf(game);
        for (const Level& level : {levels.front(), levels.back()}) {
            MatchSetup setup{.levels = {level}, .rules = rulesOn(game, level)};
            const int seats = std::min(game.seatsOn(level), 4);
            setup.seat(std::min(people, seats), seats - std::min(people, seats));
            program.launcher.play(must(Match::create(game, setup)));
            for (const QSize size : {QSize(1024, 640), QSize(1024, 1100), QSize(1920, 700)}) {
                program.launcher.resize(size);
                QApplication::processEvents();
                passTicks(1);
                verifyThatTheNumberCoversNoTag();
            }
        }
    }

    void whereverATagIsTheNumberFindsAPlaceBesideIt() {
        const QRect view(0, 0, 780, 640);
        const Captions captions{
            .banner = "3", .tags = {{{}, "W A S D\nFire: Space", Qt::red}}, .covered = {70, 10, 640, 150}};
        for (const Cell place : cellsOf({13, 16})) {
            const CharacterArea areaOf = [place](Point) { return QRectF(60 * place.x, 40 * place.y, 0, 48); };
            std::vector<QRectF> taken = captions.areasOfTags(view, areaOf);
            const QRectF number = captions.areaOfBanner(view, taken);
            taken.emplace_back(captions.covered);
            QVERIFY(number.height() >= 160 && QRectF(view).adjusted(-1, -1, 1, 1).contains(number));
            QVERIFY(std::ranges::none_of(taken, [&](const QRectF& area) { return area.intersects(number); }));
        }
    }
};

const GuiTest<CountdownTest> countdownTest;

} // namespace gridfire::test

#include "CountdownTest.moc"
