#include "app/desktop/Display.h"

#include "app/common/Program.h"
#include "gamecore/store/text/Translate.h"

#include <QScreen>

namespace gridfire {
namespace {

/// What the message handler needs, which can be given no arguments.
struct Attempt {
    Phrase complaint;
    QStringList messages;
};

Attempt& attempt() {
    static Attempt only;
    return only;
}

[[noreturn]] void giveUp() {
    // Qt is only half set up, so no destructor may run.
    std::_Exit(fail(attempt().complaint));
}

/// Qt's messages wait until it is known to have started, since those about a missing display blame the installation.
void holdMessage(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    if (type == QtFatalMsg) {
        giveUp();
    }
    attempt().messages.push_back(qFormatLogMessage(type, context, message));
}

std::unique_ptr<QApplication> makeApplication(char** argv) {
    // The application keeps a reference to this.
    static int programNameOnly = 1;
    // Whoever asks Qt about its plugins gets its own account.
    const QtMessageHandler usual =
        qInstallMessageHandler(qEnvironmentVariableIsEmpty("QT_DEBUG_PLUGINS") ? holdMessage : nullptr);
    auto application = std::make_unique<QApplication>(programNameOnly, argv);
    qInstallMessageHandler(usual);
    if (QGuiApplication::primaryScreen() == nullptr) {
        giveUp();
    }
    for (const QString& message : std::exchange(attempt().messages, {})) {
        qWarning().noquote() << message;
    }
    return application;
}

/// A 4K screen that the desktop does not scale would leave the menus tiny. The user's own factor goes first.
bool needsScaling() {
    constexpr QSize largeScreen{3200, 1800};
    const QScreen* screen = QGuiApplication::primaryScreen();
    return qEnvironmentVariableIsEmpty("QT_SCALE_FACTOR") && screen->devicePixelRatio() == 1 &&
           screen->size().boundedTo(largeScreen) == largeScreen;
}

} // namespace

Phrase describeMissingDisplay() {
    QStringList settings;
    for (const char* name : {"QT_QPA_PLATFORM", "WAYLAND_DISPLAY", "DISPLAY"}) {
        if (!qEnvironmentVariableIsEmpty(name)) {
            settings.push_back(QString(name) + '=' + qEnvironmentVariable(name));
        }
    }
    const Phrase cause =
        settings.isEmpty()
            ? phrase("Desktop", "gridfire needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set")
            : phrase("Desktop",
                     "gridfire needs a display, and none can be opened with %1. QT_DEBUG_PLUGINS=1 shows why")
                  .arg(settings.join(", ").toStdString());
    return Phrase::literal(translate(cause).toStdString());
}

std::unique_ptr<QApplication> openDisplay(char** argv, const Phrase& complaint) {
    attempt().complaint = complaint;
    std::unique_ptr<QApplication> application = makeApplication(argv);
    if (needsScaling()) {
        application.reset();
        qputenv("QT_SCALE_FACTOR", "2");
        application = makeApplication(argv);
    }
    return application;
}

} // namespace gridfire
