#include "gamecore/store/text/Language.h"

#include "gamecore/games/AllGames.h"
#include "gamecore/store/text/Translate.h"
#include "tests/gui/support/Browsing.h"
#include "tests/gui/support/Entry.h"
#include "tests/gui/support/User.h"
#include "tests/gui/support/VirtualPad.h"

#include <QMenu>
#include <QMenuBar>
#include <QPushButton>

namespace gridfire::test {

class LanguageTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    static QString textOf(const QString& button) { return shown<QAbstractButton>(button).text(); }

    static bool shows(const QString& text) {
        return std::ranges::any_of(QApplication::activeWindow()->findChildren<QLabel*>(), [&](const QLabel* label) {
            return label->isVisible() && label->text().contains(text);
        });
    }

    static void choose(const QString& language) {
        click("settings");
        click("language-" + language);
        click("back");
    }

    /// The texts of the buttons that have less room than they ask for.
    static QString squeezedButtons() {
        QCoreApplication::processEvents();
        QStringList texts;
        for (const QPushButton* button : QApplication::activeWindow()->findChildren<QPushButton*>()) {
            if (button->isVisible() && !button->text().isEmpty() && button->width() < button->sizeHint().width()) {
                texts.push_back(button->text());
            }
        }
        return texts.join(", ");
    }

    /// The entries of a menu, and of those below it, whose underlined letter an earlier one has.
    static QStringList sharedLetters(const QWidget& menu) {
        QStringList shared;
        QSet<QString> taken;
        for (const QAction* action : menu.actions()) {
            if (const qsizetype mark = action->text().indexOf('&'); mark >= 0) {
                const QString letter = action->text().mid(mark + 1, 1).toLower();
                if (taken.contains(letter)) {
                    shared.push_back(action->text());
                }
                taken.insert(letter);
            }
            if (action->menu() != nullptr) {
                shared += sharedLetters(*action->menu());
            }
        }
        return shared;
    }

    static void forEachLanguage() {
        QTest::addColumn<QString>("language");
        for (const QString& language : languages()) {
            QTest::newRow(qPrintable(language)) << language;
        }
    }

private Q_SLOTS:
    void init() { useLanguage({}); }

    void aClickChangesTheLanguageAtOnceAndItIsKept() {
        const Home home;
        const Program program;
        clickItem("levels", "Pillar Garden");
        click("settings");
        QVERIFY(shown<QAbstractButton>("language-system").isChecked());
        QVERIFY(shows("machine-translated"));

        click("language-de");
        QTRY_COMPARE(textOf("back"), "Zurück");
        QCOMPARE(textOf("fullScreen"), "Vollbild (F11)");
        QCOMPARE(textOf("language-hu"), "Magyar");
        QVERIFY(shows("maschinell übersetzt"));
        QCOMPARE(storedLanguage(), "de");

        click("back");
        QCOMPARE(textOf("settings"), "Optionen");
        QCOMPARE(textOf("new"), "Neues Level");
        QCOMPARE(textOf("play"), "Spielen");
        QVERIFY(shows("4 Plätze"));
        QVERIFY(shows("Der Klassiker"));
        click("settings");
        QVERIFY(shown<QAbstractButton>("language-de").isChecked());
    }

    void qtsOwnButtonsChangeTooAndShortcutsStay() {
        const Home home;
        const Program program;
        choose("es");
        press(Qt::Key_N, Qt::ControlModifier);
        shown<QDialog>();
        QCOMPARE(textOf("accept"), "Crear");
        QCOMPARE(textOf("cancel").remove('&'), "Cancelar");
    }

    void theSystemsCanBeChosenAgain() {
        const Home home;
        const Program program;
        choose("hu");
        QCOMPARE(textOf("campaign"), "Játék");
        choose("system");
        QCOMPARE(textOf("campaign"), "Play");
        QCOMPARE(storedLanguage(), "");
    }

    void itIsChosenByKeysAlone() {
        const Home home;
        const Program program;
        click("settings");
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Down, Qt::Key_Down, Qt::Key_Space}) {
            press(key);
        }
        QCOMPARE(storedLanguage(), "de");
        QCOMPARE(QApplication::focusWidget()->objectName(), "language-de");
    }

    void itIsChosenByGamepadAlone() {
        const Home home;
        Program program;
        VirtualPad pad(program.devices.gamepads());
        click("settings");
        for (const auto button :
             {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_DOWN,
              SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_B}) {
            pad.tap(button);
        }
        QTRY_COMPARE(textOf("campaign"), "Spielen");
    }

    void aMatchGoesOnInTheNewLanguage() {
        const Home home;
        const Program program;
        startMatch("Pillar Garden", 2, 1);
        press(Qt::Key_Escape);
        choose("de");
        QCOMPARE(textOf("resume"), "Fortsetzen");
    }

    void aChoiceThatCannotBeStoredHoldsAndSaysSo() {
        const Home home;
        home.write("config", "a file where the folder should be");
        const Program program;
        click("settings");
        click("language-de");
        QTRY_COMPARE(textOf("back"), "Zurück");
        QVERIFY(shown<QLabel>("alert").text().startsWith("Das gilt nur bis zum Beenden."));
    }

    void aMessageThatBeginsWithAUsersTextKeepsItsCase() {
        const Phrase message = phrase("Store", "the level is too large: it has %1, and the limit is %2×%2 cells");
        const Phrase name = phrase("Store", "the meaning of %1 is unsure (first at cell %2); %3");
        useLanguage("hu");
        QVERIFY(translateSentence(message).startsWith("A pálya"));
        QVERIFY(translateSentence(name.arg("x")).startsWith("x jelentése"));
    }

    void noButtonOfTheLauncherIsCut_data() { forEachLanguage(); }
    void noButtonOfTheLauncherIsCut() {
        const QFETCH(QString, language);
        const Home home;
        const Program program;
        choose(language);
        // Leaving a match brings up the button that continues it.
        startMatch("Pillar Garden", 2, 1);
        press(Qt::Key_Escape);
        QCOMPARE(squeezedButtons(), "");
        click("home");
        goHome();
        shown<QAbstractButton>("continue");
        QCOMPARE(squeezedButtons(), "");
        openShelf();
        QCOMPARE(squeezedButtons(), "");
        press(Qt::Key_Return);
        shown<QAbstractButton>("playPack");
        QCOMPARE(squeezedButtons(), "");
        goHome();
        levelsInGallery();
        for (const Game* game : allGames().games()) {
            click("game." + toQString(game->info().id));
            QCOMPARE(squeezedButtons(), "");
            click(runsOf(*game).empty() ? "play" : "run");
            QCOMPARE(squeezedButtons(), "");
            click("back");
        }
        for (const char* page : {"join", "load", "replay", "settings"}) {
            click(page);
            QCOMPARE(squeezedButtons(), "");
            click("back");
        }
    }

    void theEditorsPanelsLeaveAThirdOfASmallScreenToTheLevel_data() { forEachLanguage(); }
    void theEditorsPanelsLeaveAThirdOfASmallScreenToTheLevel() {
        const QFETCH(QString, language);
        const Home home;
        const Program program;
        choose(language);
        clickItem("levels", "Pillar Garden");
        click("edit");
        shown<EditorWindow>().resize(1024, 640);
        QTRY_COMPARE(shown<EditorWindow>().width(), 1024);
        QCoreApplication::processEvents();
        const int width = shown<Canvas>().viewport()->width();
        QVERIFY2(width >= 1024 / 3, qPrintable(QString::number(width)));
    }

    void noMenuOfTheEditorUnderlinesALetterTwice_data() { forEachLanguage(); }
    void noMenuOfTheEditorUnderlinesALetterTwice() {
        const QFETCH(QString, language);
        const Home home;
        const Program program;
        choose(language);
        clickItem("levels", "Pillar Garden");
        click("edit");
        QCOMPARE(sharedLetters(*shown<EditorWindow>().menuBar()).join(", "), "");
    }
};

const GuiTest<LanguageTest> languageTest;

} // namespace gridfire::test

#include "LanguageTest.moc"
