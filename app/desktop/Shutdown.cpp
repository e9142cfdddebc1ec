#include "app/desktop/Shutdown.h"

#include "app/common/Program.h"
#include "app/desktop/Launcher.h"
#include "editor/window/EditorWindow.h"

#include <QApplication>

namespace gridfire {
namespace {

/// Returns whether all of it could be kept.
bool keepWork() {
    bool isWhole = true;
    for (QWidget* window : QApplication::topLevelWidgets()) {
        Result<> kept;
        if (auto* launcher = qobject_cast<Launcher*>(window)) {
            kept = launcher->keepWork();
        } else if (auto* editor = qobject_cast<EditorWindow*>(window); editor != nullptr && editor->isVisible()) {
            kept = editor->keepWork();
        }
        if (!kept) {
            printMessage(kept.error());
            isWhole = false;
        }
    }
    return isWhole;
}

void end() {
    const bool isWhole = keepWork();
    // Closing would ask questions, and an editor that stayed would hold the program up with its playtest.
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (qobject_cast<EditorWindow*>(window) != nullptr) {
            window->deleteLater();
        }
    }
    QCoreApplication::exit(isWhole ? Done : Failed);
}

} // namespace

Shutdown::Shutdown() : m_signals(SignalPipe::stopSignals(), [](const std::set<int>& /*numbers*/) { end(); }) {
    connect(qApp, &QGuiApplication::commitDataRequest, this, keepWork);
}

} // namespace gridfire
