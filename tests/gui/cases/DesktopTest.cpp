// What needs a real desktop. It runs on an X server of 1024×640 and a session bus of its own, and its keys come through
// that server.
#include "gamecore/store/io/Settings.h"
#include "gamecore/store/matches/MatchShelf.h"
#include "tests/gui/support/Entry.h"
#include "tests/gui/support/User.h"

#include <QDBusConnection>
#include <QLineEdit>
#include <QProcess>
#include <QPushButton>
#include <QScreen>

#include <csignal>

namespace gridfire::test {

/// Stands in for a desktop's screen saver.
class ScreenSaver final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.ScreenSaver")

public:
    QSet<uint> cookies;
    uint lastCookie = 0;

    bool offerService() {
        QDBusConnection bus = QDBusConnection::connectToBus(QDBusConnection::SessionBus, "saver");
        return bus.registerObject("/org/freedesktop/ScreenSaver", this, QDBusConnection::ExportAllSlots) &&
               bus.registerService("org.freedesktop.ScreenSaver");
    }

public Q_SLOTS:
    // NOLINTBEGIN(readability-identifier-naming): the interface names them
    uint Inhibit(const QString& /*program*/, const QString& /*reason*/) { return *cookies.insert(++lastCookie); }
    void UnInhibit(uint cookie) { cookies.remove(cookie); }
    // NOLINTEND(readability-identifier-naming)
};

class DesktopTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    static void run(const QString& command) {
        QStringList arguments = QProcess::splitCommand(command);
        const QString program = arguments.takeFirst();
        if (QProcess::execute(program, arguments) != 0) {
            throw std::runtime_error(command.toStdString() + " failed");
        }
    }

    static QString textOn(const QString& button) { return shown<QPushButton>(button).text(); }

    static QString keysInHelp() {
        press(Qt::Key_Escape);
        click("help");
        return shown<QLabel>("keys").text();
    }

    static bool isOn(const QString& action) { return shown<EditorWindow>().findChild<QAction*>(action)->isChecked(); }

    static bool fits(const QWidget& window) {
        constexpr int titleBarHeight = 24;
        const QSize screen = window.screen()->size();
        return window.width() <= screen.width() && window.height() + titleBarHeight <= screen.height();
    }

    /// The size with which the real program's window opens on that compositor, frame and all.
    static QSize sizeOnWayland(QProcessEnvironment environment, const QStringList& arguments) {
        environment.insert("QT_QPA_PLATFORM", "wayland");
        environment.insert("WAYLAND_DEBUG", "client");
        QProcess program;
        program.setProcessEnvironment(environment);
        program.start(GRIDFIRE_PROGRAMS "/gridfire", arguments);
        static const QRegularExpression buffer(R"(create_buffer\([^,]*, \d+, (\d{3,}), (\d{3,}),)");
        QString log;
        waitUntil([&] { return log.append(program.readAllStandardError()).contains(buffer); }, "the window");
        program.kill();
        program.waitForFinished();
        return {buffer.match(log).captured(1).toInt(), buffer.match(log).captured(2).toInt()};
    }

    static bool catchesSignal(const QProcess& program, int number) {
        static const QRegularExpression caught(R"(SigCgt:\s*(\w+))");
        QFile status(QString("/proc/%1/status").arg(program.processId()));
        const QString mask = status.open(QFile::ReadOnly) ? caught.match(status.readAll()).captured(1) : QString();
        return (mask.toULongLong(nullptr, 16) & (1ULL << (number - 1))) != 0;
    }

private Q_SLOTS:
    void initTestCase() {
        // The server takes the layout of the device that typed last.
        run("xdotool key Shift_L");
    }

    void cleanup() { run("setxkbmap -rules evdev -model pc105 us"); }

    void keysAreNamedAsTheLayoutPrintsThem_data() {
        QTest::addColumn<QString>("layout");
        QTest::addColumn<QString>("keys");
        QTest::newRow("AZERTY") << "fr" << "Z Q S D  ·  Bomb: Space  ·  Obstacle: A";
        QTest::newRow("Russian") << "ru" << "Ц Ф Ы В  ·  Bomb: Space  ·  Obstacle: Й";
    }

    void keysAreNamedAsTheLayoutPrintsThem() {
        QFETCH(const QString, layout);
        QFETCH(const QString, keys);
        run("setxkbmap " + layout);
        const Home home;
        const Program program;
        click("settings");
        click("gamepad");
        QCOMPARE(textOn("bind.1.0"), keys.left(1));
        QCOMPARE(textOn("bind.4.0"), "Num 8");
        press(Qt::Key_Escape);
        press(Qt::Key_Escape);
        startMatch("Pillar Garden", 1, 1);
        QCOMPARE(keysInHelp(), "Player 1  ·  " + keys);
    }

    void theNamesFollowAChangeOfLayout() {
        const Home home;
        const Program program;
        click("game.lasers");
        startMatch("Classic", 2, 1);
        QCOMPARE(textOn("preview"), "Preview (B)");
        run("setxkbmap us dvorak");
        run("xdotool key 25");
        QTRY_COMPARE(textOn("preview"), "Preview (X)");
    }

    void theArrowsWorkWithTheKeyCodesOfXFree86() {
        run("setxkbmap -rules base -model pc105 us");
        const Home home;
        install(arenaLevel({"1#...2"}, "Duel"));
        const Program program;
        startMatch("Duel", 2, 1);
        run("xdotool keydown 100");
        const auto letGo = qScopeGuard([] { QProcess::execute("xdotool", {"keyup", "100"}); });
        QTRY_COMPARE((passTicks(1), feed().scene().seats.back().cell()), (Cell{4, 0}));
    }

    void letterShortcutsWorkOnARussianLayoutAndFieldsStillTakeItsLetters_data() {
        QTest::addColumn<QString>("layout");
        QTest::newRow("alone") << "ru";
        QTest::newRow("with a Latin one") << "ru,us";
    }

    void letterShortcutsWorkOnARussianLayoutAndFieldsStillTakeItsLetters() {
        QFETCH(const QString, layout);
        run("setxkbmap " + layout);
        const Home home;
        const Program program;
        levelsInGallery();
        // 37 is Ctrl, and 26, 41, 42 and 31 are where a US keyboard has E, F, G and I.
        run("xdotool key 37+41 26 41");
        QTRY_COMPARE(shown<QLineEdit>().text(), "уа");

        activate(*EditorWindow::open({{arenaLevel({"1..", "..2"})}}, program.library, program.context));
        run("xdotool key 26");
        QTRY_VERIFY(isOn("eraser"));
        const bool hadGrid = isOn("grid");
        run("xdotool key 37+42");
        QTRY_COMPARE(isOn("grid"), !hadGrid);
        run("xdotool key 31");
        QTRY_VERIFY(isOn("brush"));
    }

    void theScreenSaverIsInhibitedOnlyWhileAMatchOrAReplayRuns() {
        ScreenSaver saver;
        QVERIFY(saver.offerService());
        const Home home;
        install(arenaLevel({"1#2"}, "Duel"));
        const Program program;
        startMatch("Duel", 2, 1);
        QTRY_COMPARE(saver.cookies, QSet<uint>{1});
        press(Qt::Key_Return);
        passTicks(1);
        press(Qt::Key_Escape);
        QTRY_COMPARE(saver.cookies, QSet<uint>{});
        click("resume");
        QTRY_COMPARE(saver.cookies, QSet<uint>{2});
        playToPanel();
        QTRY_COMPARE(saver.cookies, QSet<uint>{});
        click("replay");
        QTRY_COMPARE(saver.cookies.size(), 1);
        press(Qt::Key_Space);
        QTRY_COMPARE(saver.cookies, QSet<uint>{});
        press(Qt::Key_Space);
        QTRY_COMPARE(saver.cookies.size(), 1);
        press(Qt::Key_Escape);
        QTRY_COMPARE(saver.cookies, QSet<uint>{});
    }

    void aBoardGameThatIsLeftAloneLetsTheScreenLock() {
        ScreenSaver saver;
        QVERIFY(saver.offerService());
        const Home home;
        const Program program;
        click("game.lasers");
        startMatch("Classic", 2, 1);
        passTicks(9 * 60 * ticksPerSecond);
        QTRY_COMPARE(saver.cookies.size(), 1);
        passTicks(2 * 60 * ticksPerSecond);
        QTRY_COMPARE(saver.cookies.size(), 0);
    }

    void theRealProgramSavesItsMatchWhenItIsToldToEnd() {
        const Home home;
        QProcess program;
        program.start(GRIDFIRE_PROGRAMS "/gridfire", {"play", "Pillar Garden"});
        // Until it has started, the new process still has this program's own handlers.
        QVERIFY(program.waitForStarted(-1));
        waitUntil([&] { return catchesSignal(program, SIGTERM); }, "the program to start");
        program.terminate();
        QVERIFY(program.waitForFinished(-1));
        QVERIFY(program.exitStatus() == QProcess::NormalExit && program.exitCode() == 0);
        QCOMPARE(MatchShelf(MatchFileKind::Save).automaticPaths().size(), 1);
    }

    void soundFollowsASoundServersOnlyOutputAsItComesAndGoes() {
        const Home home;
        const QTemporaryDir sockets;
        qputenv("PULSE_RUNTIME_PATH", QFile::encodeName(sockets.path()));
        qputenv("PULSE_SERVER", "unix:" + QFile::encodeName(sockets.filePath("native")));
        qputenv("SDL_AUDIODRIVER", "pulseaudio");
        QProcess server;
        server.start("pulseaudio",
                     {"-n", "--exit-idle-time=-1", "--load=module-native-protocol-unix auth-anonymous=1"});
        const auto stop = qScopeGuard([&] {
            qputenv("SDL_AUDIODRIVER", "dummy");
            server.terminate();
            server.waitForFinished();
        });
        waitUntil([&] { return QFile::exists(sockets.filePath("native")); }, "the sound server");
        Program program;
        program.speaker.start();
        QVERIFY(!program.speaker.hasDevice());
        for (int time = 0; time < 2; ++time) {
            run("pactl load-module module-null-sink");
            waitUntil([&] { return program.speaker.hasDevice(); }, "the sound to come");
            run("pactl unload-module module-null-sink");
            waitUntil([&] { return !program.speaker.hasDevice(); }, "the sound to go");
        }
    }

    void aSizeFromALargerScreenAndALargeDialogAreCutToThisScreen() {
        const Home home;
        const Program program;
        UserSettings().setValue("editor/size", QSize(2400, 1400));
        EditorWindow* editor = EditorWindow::open({{arenaLevel({"1..", "..2"})}}, program.library, program.context);
        activate(*editor);
        QVERIFY(editor->width() > 1000 && fits(*editor));
        QDialog dialog(editor);
        dialog.resize(2000, 2000);
        dialog.show();
        QVERIFY(fits(dialog));
    }

    void onWaylandWindowsLeaveRoomForTheirFrameAndAPanel_data() {
        QTest::addColumn<QSize>("screen");
        QTest::newRow("1366×768") << QSize(1366, 768);
        QTest::newRow("1024×640") << QSize(1024, 640);
    }

    void onWaylandWindowsLeaveRoomForTheirFrameAndAPanel() {
        QFETCH(const QSize, screen);
        constexpr int panelHeight = 32;
        const Home home;
        const QTemporaryDir sockets;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_RUNTIME_DIR", sockets.path());
        QProcess weston;
        weston.setProcessEnvironment(environment);
        weston.start("weston",
                     {"--backend=headless-backend.so", "--no-config", "--socket=test",
                      "--width=" + QString::number(screen.width()), "--height=" + QString::number(screen.height())});
        const auto stop = qScopeGuard([&] {
            weston.terminate();
            weston.waitForFinished();
        });
        waitUntil([&] { return QFile::exists(sockets.filePath("test")); }, "weston");
        environment.insert("WAYLAND_DISPLAY", "test");
        for (const QStringList& arguments : {QStringList(), QStringList{"edit", "Pillar Garden"}}) {
            const QSize size = sizeOnWayland(environment, arguments);
            QCOMPARE(size.boundedTo(screen - QSize(0, panelHeight)), size);
        }
    }
};

const GuiTest<DesktopTest> desktopTest;

} // namespace gridfire::test

#include "DesktopTest.moc"
