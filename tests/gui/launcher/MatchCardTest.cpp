#include "app/desktop/matches/MatchCards.h"
#include "tests/gui/support/Entry.h"
#include "tests/support/Support.h"

#include <QBuffer>
#include <QImage>
#include <QPixmap>

namespace gridfire::test {

class MatchCardTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

private Q_SLOTS:
    void theUsualHeroesDoNotStandBeforeABoardThatShowsTheRealOnes() {
        const Home home;
        QImage board(64, 40, QImage::Format_RGB32);
        board.fill(Qt::gray);
        QBuffer png;
        QVERIFY(board.save(&png, "PNG"));
        const auto cardOf = [&](const char* game, int players) {
            const MatchSummary summary{
                .seats = firstSeats(players), .thumbnail = png.data(), .gameTitle = game, .points = 0};
            return drawMatch(summary, catalog(), {300, 160}, 1).toImage();
        };
        QCOMPARE(cardOf("Expedition", 1), cardOf("Expedition", 2));
        QVERIFY(cardOf("Tanks", 1) != cardOf("Tanks", 2));
    }
};

const GuiTest<MatchCardTest> matchCardTest;

} // namespace gridfire::test

#include "MatchCardTest.moc"
