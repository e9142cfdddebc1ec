// A designer proves a mission: by winning it, with the solver, and on export.
#include "editor/proofs/ProofBar.h"
#include "editor/share/Share.h"
#include "editor/workshop/LevelStrip.h"
#include "gamecore/store/formats/line/LevelLine.h"
#include "gamecore/store/library/PackChanges.h"
#include "gamecore/store/packs/PackWriter.h"
#include "tests/gui/playtest/Designer.h"
#include "tests/gui/support/PackWork.h"
#include "tests/support/Computer.h"
#include "tests/support/ProvedMissions.h"
#include "ui/clears/ProofCache.h"

#include <QClipboard>
#include <QListWidget>

namespace gridfire::test {

class ProvingTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    std::optional<Designer> m_designer;

    static QString status() { return shown<QLabel>("proofStatus").text(); }
    static void waitForStatus(const QString& text) {
        waitUntil([&] { return status().contains(text); }, qPrintable(text));
    }
    static QString linesOf(const QString& list) {
        QStringList lines;
        for (int row = 0; row < shown<QListWidget>(list).count(); ++row) {
            lines += shown<QListWidget>(list).item(row)->text();
        }
        return lines.join('\n');
    }

    void open(const Level& level) { m_designer->open(install(level)); }

    /// It ends in the tick of the win, before the result.
    static void winTrial(int idleTicks = 0) {
        press(Qt::Key_F5);
        passTicks(idleTicks);
        hold(Qt::Key_D);
        for (int tick = 0; tick < 600 && !feed().status().isRoundOver(); ++tick) {
            passTicks(1);
        }
        release(Qt::Key_D);
    }

    static void waitForNote(const QString& text) {
        playToPanel();
        const auto says = [&](const QLabel* label) { return label->text().contains(text); };
        waitUntil([&] { return std::ranges::any_of(shown<Stage>().findChildren<QLabel*>(), says); }, qPrintable(text));
    }

    void openPackOf(const std::vector<Level>& levels) {
        const QString file = m_designer->home.path("trio.gfpack");
        must(savePack(file, {"Trio"}, levels, catalog()));
        Computer computer(m_designer->program.library.root());
        computer.import(file);
        activate(*EditorWindow::openPack(computer.pack("Trio").path, computer.library, m_designer->program.context));
    }

    Level exported(const QString& file, const QString& name) {
        Computer guest(m_designer->home.path("guest"));
        guest.import(m_designer->home.path(file));
        return must(findLevel(name, guest.library)).loaded.level;
    }

private Q_SLOTS:
    void init() { m_designer.emplace(); }
    void cleanup() { m_designer.reset(); }

    void aBattleHasNoProofBar() {
        m_designer->open("Pillar Garden");
        QVERIFY(findShown<ProofBar>() == nullptr);
    }

    void winningWithF5RecordsTheProofAsOneStep() {
        open(shortMission());
        waitForStatus("Not proved yet");
        winTrial();
        QCOMPARE(feed().setup().seats, SeatSet{seat1});
        press(Qt::Key_F5);
        waitForStatus("Cleared by its author in 0:0");
        QCOMPARE(Designer::level().proof.value().script, Lines{"0 1 right"});
        QCOMPARE(shown<EditorWindow>().document().history().count(), 1);
        press(Qt::Key_Z, Qt::ControlModifier);
        waitForStatus("Not proved yet");
    }

    void aSlowerClearLeavesTheProofAndAFasterOneReplacesIt() {
        open(withProof(shortMission(), {"100 1 right"}));
        winTrial(200);
        waitForNote("stays");
        press(Qt::Key_F5);
        QVERIFY(!shown<EditorWindow>().document().isModified());
        winTrial(10);
        waitForNote("is now the mission's proof");
        QCOMPARE(Designer::level().proof.value().script, Lines{"10 1 right"});
    }

    void aMissionForTwoIsTriedByTwo() {
        Level level = shortMission();
        level.options["minPlayers"] = 2;
        open(level);
        winTrial();
        QCOMPARE(feed().setup().people(), firstSeats(2));
        waitForNote("is now the mission's proof");
        QCOMPARE(Designer::level().proof.value().players, 2);
    }

    void aClearOfALevelThatHasChangedMeanwhileIsNotKept() {
        const QString path = install(shortMission());
        m_designer->open(path);
        press(Qt::Key_F5);
        Level walled = shortMission();
        walled.terrain[{3, 1}] = '#';
        must(saveFile(path, bytesOf(walled)));
        QTRY_COMPARE(Designer::level().terrain, walled.terrain);
        hold(Qt::Key_D);
        waitForNote("does not win on the level as that is now");
        release(Qt::Key_D);
        QVERIFY(!Designer::level().proof);
    }

    void anEditThatBreaksTheProofShowsAtOnce() {
        open(withProof(shortMission()));
        waitForStatus("Cleared by its author");
        dragOver({{3, 1}});
        waitForStatus("its proof fails");
        QTRY_VERIFY(linesOf("problems").contains("its proof fails"));
        press(Qt::Key_Z, Qt::ControlModifier);
        waitForStatus("Cleared by its author");
        QTRY_VERIFY(!linesOf("problems").contains("proof"));
    }

    void solveShowsARouteThatCanBeWatchedAndKept() {
        open(shortMission());
        press(Qt::Key_F8);
        waitForStatus("The solver clears it in 0:0");
        const QImage withRoute = shown<Canvas>().viewport()->grab().toImage();
        click("watchClear");
        playToPanel();
        QCOMPARE(feed().status().outcome.state, Outcome::State::Won);
        press(Qt::Key_F5);
        click("keepRoute");
        waitForStatus("Cleared by the solver");
        QVERIFY(shown<Canvas>().viewport()->grab().toImage() != withRoute);
    }

    void solveNamesAShortcutUntilAnEditClosesIt() {
        open(withProof(shortMission(), {"0 1 right bomb"}));
        press(Qt::Key_F8);
        waitForStatus("This can be cleared");
        dragOver({{3, 1}});
        waitForStatus("no longer wins");
    }

    void solveSaysWhenThereIsNoWay() {
        Level level = shortMission();
        level.terrain[{3, 1}] = level.terrain[{3, 2}] = '#';
        open(level);
        press(Qt::Key_F8);
        QTRY_VERIFY(status().contains("impossible") || status().contains("has an error"));
        QVERIFY(findShown<QAbstractButton>("keepRoute") == nullptr);
    }

    void aWindowCanBeClosedWhileItsSolverRuns() {
        open(shortMission());
        const QPointer<EditorWindow> window = &shown<EditorWindow>();
        press(Qt::Key_F8);
        window->close();
        QTRY_VERIFY(window.isNull());
        QVERIFY(poolForLongWork().waitForDone());
    }

    void exportingALevelOffersToSolveIt() {
        open(shortMission());
        chooseCommand("export");
        QVERIFY(message().contains("Corridor: it has no proof"));
        click("solveAll");
        chooseFile(m_designer->home.path("sent.gfpack"));
        QTRY_VERIFY(QFile::exists(m_designer->home.path("sent.gfpack")));
        QVERIFY(judgeProof(arenaGame(), exported("sent.gfpack", "Corridor")).wins());
    }

    void exportingAPackSolvesItsSavedAndItsUnsavedMissions() {
        openPackOf({shortMission("Bare"), withProof(shortMission("Edited")), withProof(shortMission("Sound"))});
        const auto isProved = [](int row) {
            const auto line = ProofCache::instance().find(shown<LevelStrip>().cardAt(row).thumbnail.digest);
            return line ? std::optional(line->wins) : std::nullopt;
        };
        QTRY_COMPARE(isProved(0), false);
        QTRY_COMPARE(isProved(1), true);
        openInPack("Edited");
        dragOver({{3, 1}});
        QTRY_COMPARE(isProved(1), false);

        press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(linesOf("findings").contains("Bare: it has no proof"));
        QVERIFY(linesOf("findings").contains("Edited: its proof fails"));
        QVERIFY(!linesOf("findings").contains("Sound"));
        click("solveAll");
        QTRY_VERIFY(!linesOf("findings").contains("proof"));
        finishExportTo(m_designer->home.path("sent.gfpack"));
        QVERIFY(judgeProof(arenaGame(), exported("sent.gfpack", "Bare")).wins());
        const Level edited = exported("sent.gfpack", "Edited");
        QCOMPARE((edited.terrain[{3, 1}]), '#');
        QVERIFY(judgeProof(arenaGame(), edited).wins());
    }

    void aProofThatWouldMakeTheLineTooLongStaysBehind() {
        open(shortMission());
        const auto sent = [](const Level& level) {
            copyAsLine(&shown<Canvas>(), level, catalog());
            return must(readLevelLine(QApplication::clipboard()->text(), catalog())).level;
        };
        Level level = withProof(shortMission());
        QVERIFY(sent(level).proof == level.proof);
        for (Random random(1); level.proof->script.size() < 2000;) {
            level.proof->script.push_back(std::to_string(random.below(1'000'000)) + " 1 right");
        }
        qDeleteAll(shown<EditorWindow>().findChildren<QLabel*>("news"));
        QVERIFY(!sent(level).proof);
        QVERIFY(shown<QLabel>("news").text().contains("The proof is left out"));
    }
};

const GuiTest<ProvingTest> provingTest;

} // namespace gridfire::test

#include "ProvingTest.moc"
