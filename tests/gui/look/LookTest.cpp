#include "tests/gui/support/Look.h"

#include "editor/panels/Minimap.h"
#include "editor/panels/ProblemsPanel.h"
#include "gamecore/store/library/PackChanges.h"
#include "tests/gui/support/Entry.h"
#include "tests/gui/support/PackWork.h"
#include "tests/gui/support/User.h"
#include "tests/support/Themes.h"
#include "ui/sound/Speaker.h"

#include <QColorDialog>
#include <QComboBox>
#include <QDir>
#include <QImage>
#include <QLineEdit>
#include <QListWidget>

namespace gridfire::test {

class LookTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    std::optional<Home> m_home;
    std::optional<Program> m_program;
    QString m_pack;

    static Level yard(const std::string& name) {
        return arenaLevel({"#######", "#1.+.W#", "#.....#", "#....2#", "#######"}, name);
    }

    const PackEntry& pack() {
        m_program->library.refresh();
        return *m_program->library.findPack(m_pack);
    }
    PackThemes themes() { return Library::themesOf(pack()); }
    Level stored(const QString& name) { return must(m_program->library.load(*pack().findLevel(name))).level; }

    const LevelDocument& openPath(const QString& path) {
        m_program->library.refresh();
        const LoadedLevel loaded = must(m_program->library.load(*m_program->library.findByPath(path)));
        const EditorWindow* editor = EditorWindow::open({loaded, path}, m_program->library, m_program->context);
        activate(*editor->window());
        control(Qt::Key_T);
        return editor->document();
    }
    const LevelDocument& open(const QString& name) { return openPath(QString(pack().findLevel(name)->path)); }

    QString picture(const QColor& colour, const QString& name = "picture.png", QSize size = {48, 48}) {
        return writePicture(m_home->path(name), colour, size);
    }
    static int onCanvas(const QColor& colour) { return countPixels(shown<Canvas>().grab().toImage(), colour); }
    static void control(Qt::Key key) { press(key, Qt::ControlModifier); }
    static void undo() { control(Qt::Key_Z); }
    static void redo() { press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier); }
    static void choose(const QString& box, const QString& text) {
        auto& choices = shown<QComboBox>(box);
        choices.setFocus();
        // Letters would choose tools.
        const int steps = choices.findText(text) - choices.currentIndex();
        for (int step = 0; step < std::abs(steps); ++step) {
            press(steps > 0 ? Qt::Key_Down : Qt::Key_Up);
        }
        QCOMPARE(choices.currentText(), text);
    }

private Q_SLOTS:
    void init() {
        m_home.emplace();
        m_program.emplace();
        Level second = yard("Two");
        second.theme = "glacier";
        m_pack = must(createPack(m_program->library, {.name = "Yards"}, {yard("One"), second, yard("Three")}));
    }
    void cleanup() { m_program.reset(); }

    void theFirstDropMakesAThemeThatShowsEverywhereAndIsKept() {
        const LevelDocument& document = open("Two");
        giveWallPicture(m_home->path("wall.png"));
        QVERIFY(countPixels(shown<QListWidget>("palette").grab().toImage(), Qt::magenta) > 0);
        waitUntil([] { return countPixels(shown<Minimap>().grab().toImage(), Qt::magenta) > 0; }, "the minimap");
        QVERIFY(!document.isModified());
        QCOMPARE(stored("Two").theme, "My theme");
        QCOMPARE(stored("Two").packTheme->base, "glacier");
        QCOMPARE(stored("Two").packTheme, document.level().packTheme);
        QVERIFY(!stored("One").packTheme);
    }

    void undoingTheFirstDropLeavesNoThemeBehindAndRedoBringsItBack() {
        const LevelDocument& document = open("One");
        dropOnPalette("Wall", picture(Qt::magenta));
        undo();
        QCOMPARE(document.level(), yard("One"));
        QVERIFY(themes().empty());
        redo();
        QVERIFY(onCanvas(Qt::magenta) > 0);
        QCOMPARE(themes().size(), 1);
    }

    void aLaterChangeIsStoredAtOnceAndLeavesTheLevelSaved() {
        const LevelDocument& document = open("One");
        giveWallPicture(m_home->path("wall.png"));
        dropOnPalette("Wall", picture(Qt::cyan));
        QVERIFY(onCanvas(Qt::cyan) > 0);
        QCOMPARE(stored("One").packTheme, document.level().packTheme);
        QVERIFY(!document.isModified());
        undo();
        QVERIFY(onCanvas(Qt::magenta) > 0);
        QCOMPARE(stored("One").packTheme, document.level().packTheme);
        QVERIFY(!document.isModified());
        undo();
        QVERIFY(document.isModified());
        QVERIFY2(stored("One").packTheme, "the saved level still has a theme to name");
    }

    void anyFormatAndSizeIsChosenByKeyboardAndStoredAsAPngThatFits() {
        const LevelDocument& document = open("One");
        clickItem("look.pictures", "Walker");
        press(Qt::Key_Return);
        chooseFile(picture(Qt::blue, "photo.jpg", {3000, 1500}));
        waitUntil([&] { return static_cast<bool>(document.level().packTheme); }, "the theme");
        QCOMPARE(must(decodePicture(*findPicture(*themes().at(0), "walker"))).size, QSize(256, 128));
        click("look.removePicture");
        QVERIFY(themes().at(0)->pictures.empty());
        QVERIFY(!QFileInfo::exists(m_pack + "/themes/My theme/walker.png"));
    }

    void anItemsEntryTakesAPictureOfItsOwn() {
        open("One");
        dropOnPalette("Kick", m_home->write("boot.svg", "<svg viewBox='0 0 2 2'><rect width='2' height='2'/></svg>"));
        QCOMPARE(must(decodePicture(*findPicture(*themes().at(0), "pickup.kick"))).size, QSize(256, 256));
    }

    void aBadFileIsNamedWithItsCauseAndChangesNothing() {
        const LevelDocument& document = open("One");
        const std::map<QString, QString> causes{{m_home->write("notes.png", "Hello"), "no picture"},
                                                {m_home->write("cut.png", noisePng(64, 1).left(900)), "damaged"},
                                                {m_home->path("data"), "not a file"}};
        for (const auto& [path, cause] : causes) {
            dropOnPalette("Wall", path);
            QVERIFY2(message().contains(QFileInfo(path).fileName()) && message().contains(cause),
                     qPrintable(message()));
            answer("ok");
        }
        QVERIFY(!document.isModified());
        QVERIFY(themes().empty());
    }

    void aFullDiskIsReportedAndMakesNoStep() {
        const LevelDocument& document = open("One");
        const QString noise = m_home->write("noise.png", noisePng(100, 1));
        {
            const FullDisk disk(2000);
            dropOnPalette("Wall", noise);
        }
        QVERIFY(!message().isEmpty());
        QCOMPARE(document.history().count(), 0);
        QVERIFY(themes().empty());
    }

    void aLooseLevelSaysThatOwnPicturesNeedAPack() {
        openPath(install(yard("Loose")));
        QVERIFY(shown<QLabel>("look.unavailable").text().contains("need a pack"));
        dropOnPalette("Wall", picture(Qt::magenta));
        QVERIFY(message().contains("need a pack"));
    }

    void aColourShowsWhileItIsPickedAndIsStoredOnlyWhenItIsChosen() {
        open("One");
        const Canvas& canvas = shown<Canvas>();
        for (const bool isChosen : {false, true}) {
            click("look.backdrop");
            auto& dialog = shown<QColorDialog>();
            activate(dialog);
            const QList<QLineEdit*> fields = dialog.findChildren<QLineEdit*>();
            QLineEdit* hex =
                *std::ranges::find_if(fields, [](const QLineEdit* each) { return each->text().startsWith('#'); });
            hex->setFocus();
            control(Qt::Key_A);
            QTest::keyClicks(hex, "#123456");
            QCOMPARE(canvas.theme().backdrop(), QColor(0x123456));
            QVERIFY(themes().empty());
            press(isChosen ? Qt::Key_Return : Qt::Key_Escape);
            activate(*canvas.window());
            QCOMPARE(canvas.theme().backdrop() == QColor(0x123456), isChosen);
        }
        QCOMPARE(themes().at(0)->backdrop, "#123456");
        click("look.backdrop.clear");
        QCOMPARE(themes().at(0)->backdrop, "");
    }

    void theBaseAndTheTuneAreChosenAndTheTuneCanBeHeard() {
        open("One");
        choose("look.base", "Foundry");
        choose("look.tune", "Canyon");
        QCOMPARE(themes().at(0)->base, "foundry");
        click("look.listen");
        QCOMPARE(m_program->context.speaker.tune(), "canyon");
        click("look.listen");
        QCOMPARE(m_program->context.speaker.tune(), "");
    }

    void oneActionGivesTheThemeToAllLevelsAndCanBeUndone() {
        const LevelDocument& three = open("Three");
        open("One");
        giveWallPicture(m_home->path("wall.png"));
        click("look.giveToAll");
        QVERIFY(stored("Two").packTheme && stored("Three").packTheme && three.level().packTheme);
        QVERIFY(!three.isModified());
        undo();
        QCOMPARE(stored("Two").theme, "glacier");
        QCOMPARE(stored("Three"), yard("Three"));
        QCOMPARE(three.level(), yard("Three"));
    }

    void openLevelsShareAThemeAndEachUndoesOnlyItsOwnChange() {
        const LevelDocument& one = open("One");
        giveWallPicture(m_home->path("wall.png"));
        dropOnPalette("Box", picture(Qt::cyan));
        const LevelDocument& two = open("Two");
        choose("look.theme", "My theme");
        dragOver({{2, 2}});
        dropOnPalette("Floor", picture(Qt::yellow));
        QCOMPARE(one.level().packTheme, two.level().packTheme);
        open("One");
        undo();
        QCOMPARE(findPicture(*two.level().packTheme, "box"), nullptr);
        QVERIFY(findPicture(*two.level().packTheme, "floor") != nullptr);
        open("Two");
        undo();
        undo();
        QCOMPARE(two.level().packTheme->pictures.size(), 1);
    }

    void aSecondThemeIsACopyUnderAFreeNameAndBothAreInTheLevelPanel() {
        const LevelDocument& document = open("One");
        giveWallPicture(m_home->path("wall.png"));
        click("look.new");
        for (const char* refused : {"my THEME", "Meadow", "../up"}) {
            type("name", refused);
            press(Qt::Key_Return);
            QCOMPARE(themes().size(), 1);
        }
        type("name", "Night");
        answer("accept");
        QCOMPARE(document.level().theme, "Night");
        dropOnPalette("Wall", picture(Qt::cyan));
        control(Qt::Key_3);
        choose("theme", "My theme");
        QVERIFY(onCanvas(Qt::magenta) > 0);
        QCOMPARE(onCanvas(Qt::cyan), 0);
    }

    void deletingAThemeGivesItsLevelsItsBaseAndCanBeUndone() {
        const LevelDocument& document = open("Two");
        giveWallPicture(m_home->path("wall.png"));
        click("look.giveToAll");
        click("look.delete");
        answer("delete");
        QVERIFY(themes().empty());
        QCOMPARE(stored("One").theme, "glacier");
        QCOMPARE(document.level().theme, "glacier");
        undo();
        QVERIFY(onCanvas(Qt::magenta) > 0);
        QCOMPARE(stored("One").packTheme, document.level().packTheme);
    }

    void deletingAThemeLeavesItsNameInNoFileAndSavesNoOtherChange() {
        open("Two");
        giveWallPicture(m_home->path("wall.png"));
        click("look.giveToAll");
        const LevelDocument& one = open("One");
        dragOver({{2, 2}});
        QVERIFY(one.isModified());
        open("Two");
        click("look.delete");
        answer("delete");
        QCOMPARE(stored("Two").theme, "glacier");
        QCOMPARE(stored("One").theme, "glacier");
        QCOMPARE(stored("One").terrain, yard("One").terrain);
        QVERIFY(one.isModified());
        undo();
        QVERIFY(stored("One").packTheme && stored("Two").packTheme);
        open("One");
        control(Qt::Key_S);
        QVERIFY2(!one.isModified(), "nothing else has changed the file, so there is no question");
    }

    void aNewThemeLeavesTheFolderOfOneWithATypoAlone() {
        const QString broken = m_pack + "/themes/my theme/theme.json";
        must(makeFolder(QFileInfo(broken).path()));
        must(saveFile(broken, QByteArray("{,")));
        open("One");
        giveWallPicture(m_home->path("wall.png"));
        QCOMPARE(stored("One").theme, "My theme 2");
        QCOMPARE(contentOf(broken), "{,");
    }

    void problemsNamesWhatIsWrongWithTheThemesFilesUntilTheyAreMended() {
        open("One");
        giveWallPicture(m_home->path("wall.png"));
        const auto problemsWith = [this](const QByteArray& json) {
            must(saveFile(m_pack + "/themes/My theme/theme.json", json));
            const ProblemsPanel& panel = shown<ProblemsPanel>();
            activate(m_program->launcher);
            activate(*panel.window());
            waitUntil([&] { return panel.isCurrent(); }, "the check");
            return panel.item(panel.count() - 1)->text();
        };
        QVERIFY(problemsWith("{,").contains("themes/My theme/theme.json: line 1, column 2"));
        QVERIFY(problemsWith(R"({"pictures": {"wall": "gone.png"}})").contains("gone.png"));
        QVERIFY(!problemsWith(R"({"pictures": {"wall": "wall.png"}})").contains("theme"));
    }

    void aWidePictureOfOneBitKeepsItsColour() {
        QImage strip(3000, 10, QImage::Format_Mono);
        strip.setColorTable({qRgb(255, 0, 0)});
        strip.fill(0);
        QVERIFY(strip.save(m_home->path("strip.png")));
        open("One");
        dropOnPalette("Wall", m_home->path("strip.png"));
        QCOMPARE(must(decodePicture(*findPicture(*themes().at(0), "wall"))).rgba.left(4).toHex(), "ff0000ff");
    }

    void aLevelThatIsExportedAloneGetsItsThemesBase() {
        open("Two");
        giveWallPicture(m_home->path("wall.png"));
        const QString path = m_home->path("alone.json");
        chooseCommand("exportLevel");
        chooseFile(path);
        waitUntil([&] { return QFileInfo::exists(path); }, "the file");
        QCOMPARE(must(readLevelJson(contentOf(path), catalog())).level.theme, "glacier");
    }

    void aLevelThatIsSavedAfterItsPackHasGoneGetsItsThemesBase() {
        const LevelDocument& document = open("Two");
        giveWallPicture(m_home->path("wall.png"));
        QVERIFY(QDir(m_pack).removeRecursively());
        control(Qt::Key_S);
        m_program->library.refresh();
        const LibraryEntry& loose = m_program->library.entries().front();
        QCOMPARE(loose.name, "Two");
        QCOMPARE(loose.theme, "glacier");
        QCOMPARE(document.level().theme, "glacier");
        QVERIFY(!document.isModified());
    }
};

const GuiTest<LookTest> lookTest;

} // namespace gridfire::test

#include "LookTest.moc"
