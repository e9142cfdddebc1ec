
#include "editor/panels/ProblemsPanel.h"
#include "tests/gui/support/Board.h"
#include "tests/gui/support/Entry.h"
#include "tests/gui/support/VirtualPad.h"
#include "ui/play/HelpPage.h"
#include "ui/turns/MoveList.h"

namespace gridfire::test {

class LasersTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    static void start(int people) {
        click("game.lasers");
        startMatch("Classic", people, 1);
    }

    static QStringList marksShown(const std::string& pose) {
        QStringList squares;
        for (const Entity& mark : shown<PlayView>().shownScene().marks) {
            if (mark.look == "choice" && mark.pose == pose) {
                squares.push_back(nameOfSquare(mark.position.cell()));
            }
        }
        squares.sort();
        return squares;
    }

    static void passTicksUntil(const std::function<bool()>& holds) {
        waitUntil(
            [&] {
                passTicks(1);
                return holds();
            },
            "a bot to have thought");
    }

private Q_SLOTS:
    void aPickedPieceShowsItsStepsAndSwapsAndTwoPeoplePlayByClickDragAndHandle_data() {
        QTest::addColumn<bool>("isFlat");
        QTest::newRow("tilted") << false;
        QTest::newRow("flat") << true;
    }
    void aPickedPieceShowsItsStepsAndSwapsAndTwoPeoplePlayByClickDragAndHandle() {
        QFETCH(const bool, isFlat);
        const Home home;
        Program program;
        program.preferences.overrideView(isFlat ? ViewKind::Flat : ViewKind::Tilted);
        start(2);
        clickSquare("e5");
        QCOMPARE(marksShown("picked"), QStringList());
        clickSquare("j4");
        QCOMPARE(marksShown("step"), (QStringList{"i3", "i4", "i5", "j3"}));
        clickSquare("j3");
        QCOMPARE(shown<QLabel>("turn").text(), "Red to move");
        dragPiece("e5", "d4");
        clickSquare("c4");
        click("turn-anticlockwise");
        passTicks(1);
        clickSquare("d4");
        QCOMPARE(marksShown("swap"), (QStringList{"c4", "c5"}));
        clickSquare("c5");
        QCOMPARE(movesMade(), (QStringList{"j4j3", "e5d4", "c4-", "d4c5"}));
        QCOMPARE(shown<MoveList>().item(1, 1)->text(), "d4c5");
    }

    void aDragThatEndsNowhereAndASecondClickAndEscapePutThePieceDown() {
        const Home home;
        const Program program;
        start(2);
        dragPiece("j4", "g2");
        clickSquare("j4");
        QCOMPARE(marksShown("picked"), QStringList());
        clickSquare("j4");
        press(Qt::Key_Escape);
        QCOMPARE(marksShown("picked"), QStringList());
        QCOMPARE(shown<Stage>().panel(), nullptr);
        QCOMPARE(movesMade(), QStringList());
    }

    void theKeysAloneStepAndTurn() {
        const Home home;
        const Program program;
        start(2);
        for (const Qt::Key key : {Qt::Key_W, Qt::Key_Space, Qt::Key_W, Qt::Key_D, Qt::Key_Space}) {
            press(key);
        }
        passTicks(1);
        press(Qt::Key_Left);
        press(Qt::Key_Q);
        passTicks(1);
        QCOMPARE(shown<QLabel>("advice").text(), "e8-: press again to play it.");
        press(Qt::Key_Q);
        passTicks(1);
        QCOMPARE(movesMade(), (QStringList{"e1f2", "e8-"}));
    }

    void aGamepadAloneMovesAndTakesBack() {
        const Home home;
        Program program;
        VirtualPad pad(program.devices.gamepads());
        start(2);
        for (const auto button : {SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_DPAD_UP,
                                  SDL_CONTROLLER_BUTTON_A}) {
            pad.tap(button);
            passTicks(1);
        }
        QCOMPARE(movesMade(), QStringList{"e1e2"});
        pad.tap(SDL_CONTROLLER_BUTTON_START);
        // The menu has Resume, Hint and then Take back.
        pad.tap(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        pad.tap(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        pad.tap(SDL_CONTROLLER_BUTTON_A);
        QCOMPARE(movesMade(), QStringList());
        QCOMPARE(shown<Stage>().panel(), nullptr);
    }

    void thePreviewShowsTheBeamOfTheMoveThatIsPointedAtUnlessItIsOff() {
        const Home home;
        const Program program;
        start(2);
        const Scene& scene = shown<PlayView>().shownScene();
        QCOMPARE(scene.parts.get<part::Beams>().all.size(), 2);
        clickSquare("j4");
        pointAt("i4");
        const Choice choice = *std::ranges::find(turnsOf(scene).choices, "j4i4", &Choice::text);
        QCOMPARE(scene.parts.get<part::Beams>().all, (std::vector{*choice.beam, *choice.reply}));
        press(Qt::Key_B);
        QVERIFY(scene.parts.get<part::Beams>().all.empty());
        QVERIFY(!Preferences().values().previews);
    }

    void theBotWaitsForTheBeamUnlessAClickSkipsItAndTakingBackUndoesBothMoves() {
        const Home home;
        const Program program;
        start(1);
        dragPiece("j4", "j3");
        passTicks(2 * ticksPerSecond);
        QCOMPARE(movesMade().size(), 1);
        QVERIFY(!shown<PlayView>().isAtRest());
        clickSquare("g6");
        QVERIFY(shown<PlayView>().isAtRest() || movesMade().size() == 2);
        passTicksUntil([] { return movesMade().size() == 2; });
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(movesMade(), QStringList());
        QCOMPARE(shown<MoveList>().rowCount(), 0);
    }

    void aHintMarksAMoveThatTheBombKeyThenPlays() {
        const Home home;
        const Program program;
        start(2);
        click("hint");
        passTicksUntil([] { return !marksShown("hint").isEmpty(); });
        const QString hint = shown<QLabel>("advice").text();
        press(Qt::Key_Space);
        passTicks(1);
        QCOMPARE("Hint: " + movesMade().value(0), hint);
    }

    void aHintThatComesLateLeavesThePickedPieceInHand() {
        const Home home;
        const Program program;
        start(2);
        click("hint");
        clickSquare("h2");
        passTicksUntil([] { return !marksShown("hint").isEmpty(); });
        QCOMPARE(marksShown("picked"), QStringList{"h2"});
    }

    void resigningAsksFirstAndTheGameCanBeLeftContinuedAndWatched() {
        const Home home;
        const Program program;
        start(2);
        dragPiece("j4", "j3");
        dragPiece("a5", "a6");
        click("resign");
        click("resume");
        press(Qt::Key_Escape);
        click("home");
        click("continue");
        click("resume");
        QCOMPARE(movesMade(), (QStringList{"j4j3", "a5a6"}));
        dragPiece("e1", "e2");
        click("resign");
        click("giveUp");
        QCOMPARE(playToPanel(), "Player 1 wins the match!");
        click("spectate");
        QCOMPARE(shown<Stage>().panel(), nullptr);
        click("back");
        click("replay");
        QCOMPARE(movesMade(), QStringList());
        QCOMPARE(playToPanel(), "Player 1 wins the match!");
        QCOMPARE(shown<MoveList>().item(1, 0)->text(), "e1e2");
    }

    void theResultWaitsForTheBeamAndOffersToTakeTheBlunderBack() {
        const Home home;
        Level bare = builtInLevel("Classic");
        bare.name = "Bare";
        std::erase_if(bare.objects,
                      [](const LevelObject& piece) { return piece.kind != "sphinx" && piece.kind != "pharaoh"; });
        install(bare);
        const Program program;
        click("game.lasers");
        startMatch("Bare", 2, 1);
        clickSquare("j1");
        QCOMPARE(findShown<QAbstractButton>("turn-clockwise"), nullptr);
        click("turn-anticlockwise");
        passTicks(3 * ticksPerSecond);
        QCOMPARE(shown<Stage>().panel(), nullptr);
        QCOMPARE(playToPanel(), "Player 2 wins the match!");
        QVERIFY(shown<Stage>().panel()->findChild<QAbstractButton*>("undo") != nullptr);
        press(Qt::Key_Z, Qt::ControlModifier);
        dragPiece("e1", "e2");
        QCOMPARE(movesMade(), QStringList{"e1e2"});
    }

    void theHelpPageTeachesEachPieceInPictures() {
        const Home home;
        const Program program;
        click("game.lasers");
        click("help");
        const QList<QLabel*> labels = shown<HelpPage>().findChildren<QLabel*>();
        for (const char* piece : {"Pharaoh", "Sphinx", "Scarab", "Pyramid", "Anubis"}) {
            QCOMPARE(std::ranges::count(labels, QString(piece), &QLabel::text), 1);
        }
        QCOMPARE(std::ranges::count_if(labels, [](const QLabel* label) { return label->pixmap().width() > 100; }), 11);
    }

    void aSetupIsDesignedForOneSideCarriedInAPackAndPlayed() {
        const QTemporaryDir memoryStick;
        const QString pack = memoryStick.filePath("duel.gfpack");
        {
            const Home designer;
            Program program;
            click("game.lasers");
            click("new");
            type("name", "Duel");
            answer("accept");
            const auto& editor = shown<EditorWindow>();
            dragOver({square("e1")});
            clickItem("palette", "Sphinx");
            dragOver({square("j1")});
            QCOMPARE(shown<Canvas>().shownScene().parts.get<part::Beams>().all.size(), 2);
            clickItem("palette", "Pyramid");
            press(Qt::Key_Z);
            press(Qt::Key_Z);
            dragOver({square("j4")});
            press(Qt::Key_Z);
            QCOMPARE(shown<Canvas>().shownScene().parts.get<part::Beams>().all[1].end, Beam::End::Destroys);
            press(Qt::Key_Z, Qt::ShiftModifier);
            QCOMPARE(shown<Canvas>().shownScene().parts.get<part::Beams>().all[1].ways.back(), Direction::East);
            press(Qt::Key_E);
            dragOver({square("j6")});
            QCOMPARE(editor.document().level().terrain, builtInLevel("Classic").terrain);
            QVERIFY(std::ranges::count(editor.document().level().objects,
                                       LevelObject{"pyramid", square("a5"), {{"facing", "ne"}, {"side", "red"}}}) == 1);
            waitUntil([] { return shown<ProblemsPanel>().isCurrent(); }, "the check");
            QVERIFY(shown<ProblemsPanel>().item(0)->text().startsWith("No problems"));
            press(Qt::Key_S, Qt::ControlModifier);
            press(Qt::Key_W, Qt::ControlModifier);
            activate(program.launcher);
            clickItem("levels", "Duel");
            click("export");
            chooseFile(pack);
            QTRY_VERIFY(shown<QLabel>("news").text().startsWith("Exported"));
        }
        const Home friends;
        const Program program;
        click("import");
        chooseFile(pack);
        answer("accept");
        shown<QAbstractButton>("playPack");
        click("game.lasers");
        QCOMPARE(levelsInGallery(), (QStringList{"Classic", "Imhotep", "Dynasty", "Duel"}));
        startMatch("Duel", 1, 1);
        dragPiece("j4", "j3");
        passTicks(4 * ticksPerSecond);
        passTicksUntil([] { return movesMade().size() == 2; });
    }
};

const GuiTest<LasersTest> lasersTest;

} // namespace gridfire::test

#include "LasersTest.moc"
