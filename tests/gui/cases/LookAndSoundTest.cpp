// With no OpenGL.
#include "tests/gui/support/Entry.h"
#include "tests/gui/support/User.h"
#include "ui/board/PlayView.h"
#include "ui/style/Toast.h"

#include <QSignalSpy>
#include <QSlider>

namespace gridfire::test {

class LookAndSoundTest final : public QObject { // NOLINT(misc-use-internal-linkage): moc names it
    Q_OBJECT

    static QStringList namesIn(const QSignalSpy& spy) {
        QStringList names;
        for (const QVariantList& arguments : spy) {
            names.push_back(arguments.front().toString());
        }
        return names;
    }

    /// How far the board moves while a bomb goes off.
    static qreal shakeOfABlast() {
        startMatch("Pillar Garden", 4, 1);
        press(Qt::Key_Space);
        passTicks(149);
        const QPointF rest = shown<PlayView>().placeOnScreen({});
        qreal max = 0;
        for (int tick = 0; tick < 30; ++tick) {
            passTicks(1);
            max = std::max(max, QLineF(rest, shown<PlayView>().placeOnScreen({})).length());
        }
        return shown<PlayView>().placeOnScreen({}) == rest ? max : -1;
    }

    /// The loudest sample that SDL's disk driver writes, from now until it has written half a second more.
    static float peakWrittenTo(const QString& path) {
        constexpr qint64 frameBytes = 2 * sizeof(float);
        const qint64 from = (QFileInfo(path).size() / frameBytes) + (sampleRate / 2);
        waitUntil([&] { return QFileInfo(path).size() > (from + (sampleRate / 2)) * frameBytes; }, "sound");
        const QByteArray bytes = contentOf(path).mid(from * frameBytes, sampleRate / 2 * frameBytes);
        std::vector<float> samples(sampleRate);
        std::memcpy(samples.data(), bytes.constData(), bytes.size());
        return std::abs(std::ranges::max(samples, {}, [](float sample) { return std::abs(sample); }));
    }

private Q_SLOTS:
    void cleanup() { qputenv("SDL_AUDIODRIVER", "dummy"); }

    void aMatchFromTheCommandLineHasItsFirstFrameReportedSoThatSoundAndGamepadsStart() {
        const Home home;
        Surroundings surroundings;
        Launcher launcher(Library(catalog()), surroundings.context(Metronome::Time::Manual));
        const QSignalSpy firstFrames(&launcher, &Launcher::firstFrameShown);
        MatchSetup setup{.levels = {builtInLevel("Pillar Garden")}};
        setup.seat(1, 1);
        launcher.play(must(Match::create(arenaGame(), setup)));
        launcher.show();
        QTRY_COMPARE(firstFrames.size(), 1);
    }

    void withoutOpenGlTheSettingsRefuse3dAndSayWhy() {
        const Home home;
        const Program program;
        click("settings");
        click("view-3d");
        QVERIFY(shown<QLabel>("alert").text().contains("no OpenGL"));
        QVERIFY(shown<QAbstractButton>("view-tilted").isChecked());
    }

    void muteAndFullScreenWorkInTheEditorsTrialWhichThenLeavesTheWindowAsItWas() {
        const Home home;
        const Program program;
        EditorWindow* editor = EditorWindow::open({{arenaLevel({"1.2"})}}, program.library, program.context);
        activate(*editor);
        press(Qt::Key_F5);
        press(Qt::Key_F8);
        press(Qt::Key_F11);
        QVERIFY(program.preferences.values().isMuted && editor->isFullScreen());
        activate(*editor);
        press(Qt::Key_F5);
        QTRY_VERIFY(!editor->isFullScreen());
    }
    void oneKeyCyclesTheViewsAndWithoutOpenGlTheGameSaysSoAndGoesOnTilted() {
        const Home home;
        const Program program;
        startMatch("Pillar Garden", 4, 1);
        const QImage tilted = boardPicture();
        press(Qt::Key_V);
        QVERIFY(shown<Toast>().text().startsWith("There is no 3D view, since this computer has no OpenGL."));
        QCOMPARE(shown<PlayView>().kind(), ViewKind::Tilted);
        passTicks(10);
        QCOMPARE(feed().scene().tick, 10);
        press(Qt::Key_V);
        QCOMPARE(shown<PlayView>().kind(), ViewKind::Flat);
        QVERIFY(boardPicture() != tilted);
        QCOMPARE(Preferences().values().view, ViewKind::Flat);
    }

    void aSeatsKeyGoesBeforeTheViews() {
        const Home home;
        Program program;
        Bindings bindings;
        bindings.bind({seat1, Action::Primary}, PhysicalKey{.symbol = Qt::Key_V});
        must(program.devices.setBindings(bindings));
        startMatch("Pillar Garden", 4, 1);
        press(Qt::Key_V);
        passTicks(1);
        QCOMPARE(std::ranges::count(feed().scene().entities, "bomb", &Entity::look), 1);
        QCOMPARE(program.preferences.values().view, ViewKind::Tilted);
    }

    void aKeyShowsOnTheNextFrame() {
        const Home home;
        std::vector<QImage> frames;
        for (const bool isPressed : {false, false, true}) {
            const Program program;
            startMatch("Pillar Garden", 4, 1);
            if (isPressed) {
                hold(Qt::Key_D);
            }
            passTicks(1);
            frames.push_back(program.launcher.screen()->grabWindow(program.launcher.winId()).toImage());
        }
        QCOMPARE(frames[1], frames[0]);
        QVERIFY(frames[2] != frames[0]);
    }

    void blastsShakeTheBoardUnlessThatIsTurnedOff() {
        const Home home;
        {
            const Program program;
            QVERIFY(shakeOfABlast() >= 1);
            press(Qt::Key_Escape);
            click("settings");
            click("shake");
        }
        const Program program;
        QCOMPARE(shakeOfABlast(), 0);
    }

    void theSettingsWorkByKeysAloneAndAreKept() {
        const Home home;
        const Program program;
        click("settings");
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Space, Qt::Key_Down, Qt::Key_Down, Qt::Key_Space, Qt::Key_Down,
                                  Qt::Key_Down, Qt::Key_Down, Qt::Key_Left, Qt::Key_Down, Qt::Key_Right, Qt::Key_F8}) {
            press(key);
        }
        QCOMPARE(
            Preferences().values(),
            (Preferences::Values{
                .view = ViewKind::Flat, .flashes = false, .effectsPercent = 75, .musicPercent = 85, .isMuted = true}));
        QVERIFY(shown<QAbstractButton>("mute").isChecked());
    }

    void aMatchIsHeardFromItsMenuToItsResultAndTheEditorIsSilent() {
        const Home home;
        Level level = arenaLevel({"1#2"}, "Cells");
        level.theme = "glacier";
        install(level);
        const Program program;
        QCOMPARE(program.speaker.tune(), "menu");
        const QSignalSpy heard(&program.speaker, &Speaker::played);
        startMatch("Cells", 2, 1);
        QCOMPARE(program.speaker.tune(), "glacier");
        press(Qt::Key_Space);
        playToPanel();
        const QStringList names = namesIn(heard);
        QCOMPARE(names.mid(names.lastIndexOf("menu-choose")),
                 (QStringList{"menu-choose", "countdown", "countdown", "countdown", "go", "bomb-put", "bomb-hot",
                              "blast", "player-death", "match-won"}));
        click("home");
        QCOMPARE(program.speaker.tune(), "menu");
        activate(*EditorWindow::open({{level}}, program.library, program.context));
        QCOMPARE(program.speaker.tune(), "");
    }

    void musicReachesTheDeviceAndMuteStopsIt() {
        const Home home;
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", QFile::encodeName(home.path("sound.raw")));
        qputenv("SDL_DISKAUDIODELAY", "1");
        Program program;
        program.speaker.start();
        const float peak = peakWrittenTo(home.path("sound.raw"));
        QVERIFY2(peak > 0.005F && peak < 0.5F, qPrintable(QString::number(peak)));
        press(Qt::Key_F8);
        QCOMPARE(peakWrittenTo(home.path("sound.raw")), 0);
    }

    void soundBeginsWhenADeviceComesAfterTheStart() {
        const Home home;
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", QFile::encodeName(home.path("card/sound.raw")));
        qputenv("SDL_DISKAUDIODELAY", "1");
        Program program;
        program.speaker.start();
        QVERIFY(!program.speaker.hasDevice());
        QVERIFY(QDir().mkdir(home.path("card")));
        QVERIFY(peakWrittenTo(home.path("card/sound.raw")) > 0.005F);
    }

    void soundReturnsAfterItsDeviceHasGone() {
        const Home home;
        // SDL takes a device that cannot be written to for one that was unplugged.
        QVERIFY(QFile::link("/dev/full", home.path("sound.raw")));
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", QFile::encodeName(home.path("sound.raw")));
        qputenv("SDL_DISKAUDIODELAY", "1");
        Program program;
        program.speaker.start();
        waitUntil([&] { return !program.speaker.hasDevice(); }, "the device to go");
        QVERIFY(QFile::remove(home.path("sound.raw")));
        QVERIFY(peakWrittenTo(home.path("sound.raw")) > 0.005F);
    }

    void noDeviceMeansSilenceAndNotAnError() {
        const Home home;
        qputenv("SDL_AUDIODRIVER", "none-such");
        Program program;
        program.speaker.start();
        QVERIFY(!program.speaker.hasDevice());
        startMatch("Pillar Garden", 1, 1);
        passTicks(200);
        QCOMPARE(feed().scene().tick, 200);
    }

    void theEditorsPreviewIsTiltedAlsoWhen3dIsAskedForAndCanBeClosed() {
        const Home home;
        const Program program;
        activate(
            *EditorWindow::open({{arenaLevel({"1......", ".......", "......2"})}}, program.library, program.context));
        press(Qt::Key_F7);
        QVERIFY(shown<Toast>().text().contains("no OpenGL"));
        const QImage before = boardPicture();
        dragOver({{1, 1}, {5, 1}});
        QVERIFY(boardPicture() != before);
        press(Qt::Key_F6);
        QVERIFY(findShown<PlayView>() == nullptr);
    }
};

const GuiTest<LookAndSoundTest> lookAndSoundTest;

} // namespace gridfire::test

#include "LookAndSoundTest.moc"
