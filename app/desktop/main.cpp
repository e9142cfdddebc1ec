#include "app/catalog/SuiteCatalog.h"
#include "app/common/Program.h"
#include "app/desktop/Display.h"
#include "app/desktop/FileOpener.h"
#include "app/desktop/Launcher.h"
#include "app/desktop/Request.h"
#include "app/desktop/Shutdown.h"
#include "app/tiles/TilePicture.h"
#include "editor/window/EditorRequests.h"
#include "editor/window/EditorWindow.h"
#include "editor/workshop/Opening.h"
#include "gamecore/store/text/Language.h"
#include "ui/style/Style.h"

#include <QApplication>
#include <QThreadPool>
#include <QTimer>

namespace gridfire {
namespace {

void setUpDesktop() {
    setUpProgram("gridfire");
    useLanguage(storedLanguage());
}

ExitStatus runWindows(Request request, const Library& library) {
    applyStyle();
    Surroundings surroundings;
    if (request.view) {
        surroundings.preferences.overrideView(*request.view);
    }
    const PlayContext context = surroundings.context(Metronome::Time::Real, request.seed);
    const auto startDevices = [&surroundings] { surroundings.start(); };
    const Shutdown shutdown;
    std::optional<Launcher> launcher;
    const auto makeLauncher = [&] {
        launcher.emplace(library, context);
        new FileOpener(*launcher);
    };
    // A program that began with the editor has no launcher until a pack is first played.
    QObject::connect(&EditorRequests::instance(), &EditorRequests::playRequested, &shutdown, [&](const QString& path) {
        if (!launcher) {
            makeLauncher();
            launcher->playForEditor(path);
        }
    });
    if (auto* level = std::get_if<NamedLevel>(&request.what)) {
        EditorWindow::offerRecovery(EditorWindow::open(std::move(*level), library, context), library, context);
        QTimer::singleShot(0, startDevices);
    } else if (const auto* pack = std::get_if<Request::EditPack>(&request.what)) {
        if (EditorWindow* editor = EditorWindow::openPack(pack->path, library, context)) {
            EditorWindow::offerRecovery(editor, library, context);
        }
        QTimer::singleShot(0, startDevices);
    } else {
        makeLauncher();
        QObject::connect(&*launcher, &Launcher::firstFrameShown, startDevices);
        if (auto* match = std::get_if<Match>(&request.what)) {
            launcher->play(std::move(*match));
        } else if (const auto* destination = std::get_if<Destination>(&request.what)) {
            launcher->join(*destination);
        }
        launcher->show();
        const auto* launch = std::get_if<Request::Launch>(&request.what);
        if (launch != nullptr && launch->isForEditor) {
            openInEditor(&*launcher, launch->path, library, context);
        } else if (launch != nullptr && !launch->path.isEmpty()) {
            launcher->openFile(launch->path);
        }
    }
    const auto status = static_cast<ExitStatus>(QApplication::exec());
    // An import or export that is still being written is finished, not cut off.
    QThreadPool::globalInstance()->waitForDone();
    return status;
}

} // namespace
} // namespace gridfire

int main(int argc, char* argv[]) {
    using namespace gridfire;
    // Help, the version and every mistake in the arguments are answered without a display.
    std::optional<QCoreApplication> console(std::in_place, argc, argv);
    setUpDesktop();
    const Catalog catalog = suiteCatalog(paintTiles);
    Library library(catalog);
    return runProgram([&] {
        Request request = readRequest(QCoreApplication::arguments().mid(1), library);
        const Phrase complaint = describeMissingDisplay();
        console.reset();

        const std::unique_ptr<QApplication> application = openDisplay(argv, complaint);
        setUpDesktop();
        return runWindows(std::move(request), library);
    });
}
