// What a designer does with the deaths of a playtest.
#include "editor/playtest/Charts.h"
#include "editor/playtest/DeathScreen.h"
#include "editor/playtest/PlaytestPanel.h"
#include "tests/gui/playtest/Designer.h"
#include "ui/board/PlayView.h"

#include <QComboBox>

namespace gridfire::test {

class HeatMapTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    std::optional<Designer> m_designer;

    /// Start 2 is shut in with a hunter.
    static constexpr Cell pen{5, 1};

    static void playtest() {
        press(Qt::Key_F5, Qt::ShiftModifier);
        waitUntil([] { return shown<PlaytestPanel>().result() != nullptr; }, "the playtest");
    }
    static QImage pictureOf(Cell cell) {
        return shown<Canvas>().viewport()->grab(shown<Canvas>().rectOnScreen(cell).toRect()).toImage();
    }
    static void tick(const QString& box) {
        shown<QAbstractButton>(box).setFocus();
        press(Qt::Key_Space);
    }
    static void choose(const QString& name, const QString& entry) {
        auto& box = shown<QComboBox>(name);
        box.setFocus();
        press(Qt::Key_Home);
        for (int step = 0; step < box.count() && box.currentText() != entry; ++step) {
            press(Qt::Key_Down);
        }
        QCOMPARE(box.currentText(), entry);
    }
    static const Captions& captions() { return shown<PlayView>().captions(); }

private Q_SLOTS:
    void init() { m_designer.emplace().open(install(arenaLevel({"....#..", ".1..#2H", "....#.."}))); }
    void cleanup() { m_designer.reset(); }

    void theMapLeavesCellsWithoutDeathsAloneAndWhatIsInTheOthersVisible() {
        const QImage wall = pictureOf({4, 1}).copy(0, 0, 20, 20);
        const QImage cold = pictureOf(pen);
        playtest();
        QCOMPARE(pictureOf({4, 1}).copy(0, 0, 20, 20), wall);
        const QImage hot = pictureOf(pen);
        QVERIFY(hot != cold);
        // The contrast between the darkest and the lightest of the start's picture remains.
        const auto contrastOf = [](const QImage& cell) {
            std::set<int> greys;
            for (int x = cell.width() / 5; x < cell.width() * 4 / 5; ++x) {
                greys.insert(qGray(cell.pixel(x, cell.height() / 2)));
            }
            return *greys.rbegin() - *greys.begin();
        };
        QVERIFY(2 * contrastOf(hot) > contrastOf(cold));
    }

    void deathsAreFilteredByStartAndByCause() {
        const QImage cold = pictureOf(pen);
        playtest();
        choose("deathStart", "Start 1");
        QCOMPARE(pictureOf(pen), cold);
        choose("deathStart", "Start 2");
        QVERIFY(pictureOf(pen) != cold);
        const QString cause = shown<QComboBox>("deathCause").itemText(1);
        choose("deathCause", cause);
        QVERIFY(shown<QLabel>("deaths").text().simplified().startsWith(cause));
        QVERIFY(!shown<QLabel>("deaths").text().contains("·"));
    }

    void aPickedCellShowsARoundFromJustBeforeSomebodyDiesThere() {
        playtest();
        const QByteArray before = bytesOf(Designer::level());
        tick("pickPlace");
        dragOver({pen});
        shown<DeathScreen>();
        QVERIFY(feed().scene().seats[1].alive);
        QCOMPARE(captions().tags.size(), 2);
        QCOMPARE(captions().tags[0].position, centreOf(pen));
        QCOMPARE(captions().tags[1].text, "Start 2");
        for (int tick = 0; tick < 5 * ticksPerSecond && feed().scene().seats[1].alive; ++tick) {
            passTicks(1);
        }
        QVERIFY(!feed().scene().seats[1].alive);
        QCOMPARE(feed().scene().seats[1].cell(), pen);
        QVERIFY(captions().footnote.contains("Start 2 died at [5, 1]"));
        click("replay");
        QVERIFY(feed().scene().seats[1].alive);
        press(Qt::Key_F5);
        shown<Canvas>();
        QCOMPARE(bytesOf(Designer::level()), before);
    }

    void eachPressOfWatchShowsAnotherRound() {
        playtest();
        std::set<QString> rounds;
        for (int time = 0; time < 2; ++time) {
            tick("replay");
            shown<DeathScreen>();
            rounds.insert(captions().footnote.section(" · ", 0, 0));
            press(Qt::Key_Escape);
        }
        QCOMPARE(rounds.size(), 2);
    }

    void theKeyWatchesTheCellAtTheCursorOrSaysThatNobodyDiedThere() {
        press(Qt::Key_F4);
        QVERIFY(shown<QLabel>("news").text().contains("until a playtest"));
        playtest();
        press(Qt::Key_1, Qt::ControlModifier);
        press(Qt::Key_Right);
        press(Qt::Key_F4);
        QCOMPARE(shown<QLabel>("news").text(), "The playtest has no such death at [4, 1].");
        press(Qt::Key_Right);
        press(Qt::Key_F4);
        shown<DeathScreen>();
        QCOMPARE(captions().tags[0].position, centreOf(pen));
    }

    void aComparisonShowsBothSharesOfWinsAndWhereDeathsRoseAndFell() {
        playtest();
        QVERIFY(findShown<QAbstractButton>("compare") == nullptr);
        playtest();
        tick("compare");
        QVERIFY(shown<QLabel>("comparison").text().contains("The level was the same"));
        QVERIFY(shown<QLabel>("deaths").text().contains("On no cell"));
        press(Qt::Key_1, Qt::ControlModifier);
        press(Qt::Key_E);
        dragOver({{6, 1}});
        playtest();
        QVERIFY(shown<WinsChart>().accessibleName().contains(QRegularExpression(R"(Start 2: \d+% → \d+%)")));
        QVERIFY(shown<QLabel>("deaths").text().contains(QRegularExpression("Deaths fell on [1-9]")));
    }
};

const GuiTest<HeatMapTest> heatMapTest;

} // namespace gridfire::test

#include "HeatMapTest.moc"
