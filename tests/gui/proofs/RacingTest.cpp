// A player sees that a mission is proved, races its ghost, and watches it.
#include "gamecore/store/packs/PackWriter.h"
#include "tests/gui/support/Browsing.h"
#include "tests/gui/support/Entry.h"
#include "tests/support/ProvedMissions.h"
#include "ui/play/ReplayScreen.h"

namespace gridfire::test {

class RacingTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    std::optional<Home> m_home;
    std::optional<Program> m_program;

    static bool hasGhost() {
        return std::ranges::any_of(feed().scene().entities,
                                   [](const Entity& entity) { return entity.styling && entity.styling->isFaint; });
    }

    static void waitForCard(const QString& name, const QString& text) {
        clickItem("levels", name);
        waitUntil([&] { return cardNamed("levels", name).count.startsWith(text); }, qPrintable(text));
    }

    static void startSetUpMatch() {
        click("start");
        passTicks(usualCountdownTicks + 1);
    }

private Q_SLOTS:
    void init() {
        m_home.emplace();
        install(withProof(shortMission("Sound"), {"600 1 right"}));
        install(withProof(shortMission("Doomed"), {"0 1 bomb"}));
        m_program.emplace();
        levelsInGallery();
    }
    void cleanup() {
        m_program.reset();
        m_home.reset();
    }

    void aCardSaysClearedOnlyOfAProofThatWins() {
        waitForCard("Sound", "Cleared by its author in 0:1");
        QVERIFY(shown<QLabel>("levelFacts").text().contains("Cleared by its author in 0:1"));
        waitForCard("Doomed", "Not proved");
        QVERIFY(shown<QLabel>("levelFacts").text().contains("Not proved"));
        QVERIFY(!menuItemsOf("levels", "Doomed").contains("race"));
    }

    void theProofIsWatchedFromTheCardAndEscLeadsBack() {
        waitForCard("Sound", "Cleared");
        chooseFromMenu("levels", "Sound", "watchClear");
        playToPanel();
        QCOMPARE(feed().status().outcome.state, Outcome::State::Won);
        press(Qt::Key_Escape);
        QVERIFY(findShown<ReplayScreen>() == nullptr);
        QVERIFY(shown<QAbstractButton>("play").isEnabled());
    }

    void aGhostThatIsChosenOnTheCardRacesAgainInTheNextTry() {
        waitForCard("Sound", "Cleared");
        chooseFromMenu("levels", "Sound", "race");
        QVERIFY(shown<QAbstractButton>("race").isChecked());
        startSetUpMatch();
        QVERIFY(hasGhost());
        hold(Qt::Key_D);
        playToPanel();
        release(Qt::Key_D);
        QCOMPARE(feed().status().outcome.state, Outcome::State::Won);
        click("again");
        passTicks(1);
        QVERIFY(hasGhost());
    }

    void aPlayerWhoIsStuckWatchesAndRacesFromThePauseMenu() {
        clickItem("levels", "Sound");
        click("play");
        startSetUpMatch();
        QVERIFY(!hasGhost());
        press(Qt::Key_Escape);
        const int tick = feed().scene().tick;
        click("watchClear");
        shown<ReplayScreen>();
        press(Qt::Key_Escape);
        QVERIFY(findShown<ReplayScreen>() == nullptr);
        QCOMPARE(feed().scene().tick, tick);
        click("race");
        QVERIFY(hasGhost());
        click("race");
        QVERIFY(!hasGhost());
    }

    void theImportPreviewCountsTheMissionsThatAreProved() {
        const std::vector levels{withProof(shortMission("A")), shortMission("B"), builtInLevel("Pillar Garden")};
        must(savePack(m_home->path("sent.gfpack"), {"Sent"}, levels, catalog()));
        importFile(m_home->path("sent.gfpack"));
        const auto counts = [](const QLabel* label) { return label->text().contains("1 of 2 mission"); };
        QTRY_VERIFY(std::ranges::any_of(shown<QLabel>("verdict").window()->findChildren<QLabel*>(), counts));
    }
};

const GuiTest<RacingTest> racingTest;

} // namespace gridfire::test

#include "RacingTest.moc"
