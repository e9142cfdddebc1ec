#include "app/desktop/campaign/MapPage.h"
#include "app/desktop/campaign/StoryCard.h"
#include "tests/gui/support/Browsing.h"
#include "tests/gui/support/Entry.h"
#include "tests/gui/support/MissionWork.h"
#include "tests/gui/support/PackWork.h"
#include "tests/gui/support/People.h"
#include "tests/gui/support/Reviewing.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>

namespace gridfire::test {

/// A mission on its way from its designer to a friend. Each step is a run of the program of its own.
class MissionJourneyTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    static void waitForLabel(const QString& text) {
        const auto says = [&](const QWidget* widget) {
            const auto* label = qobject_cast<const QLabel*>(widget);
            return label != nullptr && label->isVisible() && label->text().contains(text);
        };
        waitUntil([&] { return std::ranges::any_of(QApplication::allWidgets(), says); }, qPrintable(text));
    }

    static void walkDownTheCorridor() {
        hold(Qt::Key_D);
        playToPanel();
        release(Qt::Key_D);
        QCOMPARE(feed().status().outcome.state, Outcome::State::Won);
    }

    static void showMap() {
        playPackFromShelf("Harvest");
        shown<MapPage>();
        if (findShown<StoryCard>() != nullptr) {
            press(Qt::Key_Escape);
        }
    }

    void makeAndProve() const {
        makeNewPack("Harvest");
        QTest::keyClick(&shown<QComboBox>("packPlay"), Qt::Key_Down);
        newLevelInPack("Pumpkin Lane", {11, 7});
        makeCorridorMission();
        waitForLabel("Not proved yet");
        press(Qt::Key_F5);
        walkDownTheCorridor();
        press(Qt::Key_F5);
        waitForLabel("Cleared by its author");
        press(Qt::Key_S, Qt::ControlModifier);
        exportPackTo(m_file);
        waitForLabel("Exported revision 1");
    }

    QTemporaryDir m_disk;
    QString m_file = m_disk.filePath("harvest.gfpack");

private Q_SLOTS:
    void aMissionIsMadeProvedSentAndClearedAndItsStarsOutlastARestart() {
        runAs("designer", m_disk, [this](Program& /*program*/) { makeAndProve(); });
        runAs("friend", m_disk, [this](Program& /*program*/) {
            importFile(m_file);
            waitForLabel("1 of 1 mission");
            acceptImport();
        });
        runAs("friend", m_disk, [](Program& /*program*/) {
            showMap();
            waitForLabel("Cleared by its author");
            QCOMPARE(shown<MapPage>().campaign().tally().stars, 0);
            click("start");
            QCOMPARE(feed().level().species.at(0).id, "pumpkin");
            walkDownTheCorridor();
        });
        runAs("friend", m_disk, [](Program& /*program*/) {
            // That clear has finished the campaign, so its ending comes first.
            playPackFromShelf("Harvest");
            QCOMPARE(shown<QLabel>("starsEarned").text(), "3/3");
            click("toMap");
            QCOMPARE(shown<MapPage>().campaign().tally().stars, 3);
        });
    }
};

const GuiTest<MissionJourneyTest> missionJourneyTest;

} // namespace gridfire::test

#include "MissionJourneyTest.moc"
