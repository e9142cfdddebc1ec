// The figures of docs/performance.md. Each is a ratio to a baseline that is measured in turns with it, in the same run.
#include "app/desktop/home/FrontPage.h"
#include "editor/panels/ProblemsPanel.h"
#include "gamecore/store/import/Import.h"
#include "tests/bench/Compare.h"
#include "tests/gui/support/User.h"
#include "ui/style/Style.h"

#include <QProcess>
#include <QThreadPool>

#include <cstdio>

namespace gridfire::test {
namespace {

constexpr const char* firstFrameFlag = "--until-first-frame";
constexpr const char* fullGalleryFlag = "--until-full-gallery";

std::vector<Level> manyLevels(int count) {
    std::vector<Level> levels(count, builtInLevel("Pillar Garden"));
    for (int number = 0; Level & level : levels) {
        level.name = "Level " + std::to_string(++number);
    }
    return levels;
}

/// Starts this program anew with a flag, and times it until its first output.
double millisecondsToLaunch(const char* flag, const QString& dataFolder) {
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_DATA_HOME", dataFolder);
    process.setProcessEnvironment(environment);
    const double time = millisecondsFor([&] {
        process.start(QCoreApplication::applicationFilePath(), {flag});
        process.waitForReadyRead(-1);
    });
    process.waitForFinished(-1);
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0 || process.readAll().isEmpty()) {
        throw std::runtime_error("the launcher failed: " + process.readAllStandardError().toStdString());
    }
    return time;
}

/// In a process of its own, so that every start is a cold one.
int launchAndReport(bool untilFullGallery) {
    Surroundings surroundings;
    Launcher launcher(Library(catalog()), surroundings.context());
    const auto report = [] {
        std::puts("shown");
        static_cast<void>(std::fflush(stdout));
        QCoreApplication::exit();
    };
    if (untilFullGallery) {
        QObject::connect(
            &launcher.findChild<FrontPage*>()->library(), &LiveLibrary::changed, &launcher,
            [&] {
                launcher.repaint();
                report();
            },
            Qt::QueuedConnection);
    } else {
        QObject::connect(&launcher, &Launcher::firstFrameShown, report);
    }
    launcher.show();
    const int status = QApplication::exec();
    QThreadPool::globalInstance()->waitForDone();
    return status;
}

bool benchLauncher(const Home& home) {
    Delivery delivery(catalog());
    for (int number = 1; number <= 500; ++number) {
        delivery.add(manyLevels(20));
        delivery.gatherLooseLevels({"Pack " + std::to_string(number)});
    }
    Library library(catalog(), home.path("full/gridfire"));
    must(importDelivery(library, delivery));
    const auto launch = [&home](const char* flag, const char* data) {
        return [=, &home] { return millisecondsToLaunch(flag, home.path(data)); };
    };
    const bool holds = compare("Launcher's first frame, 500 packs of 20 levels", launch(firstFrameFlag, "full"), "none",
                               launch(firstFrameFlag, "empty"), 15, 1.5);
    return compare("Shelf with its first covers, 500 packs of 20 levels", launch(fullGalleryFlag, "full"), "none",
                   launch(fullGalleryFlag, "empty"), 7) &&
           holds;
}

/// From the press to the last repaint, over eleven cells, at one zoom, and with the window's other panels live.
Measure strokeOn(Size size, const Program& program) {
    Level level = blankLevel(arenaGame(), "Canvas", size);
    level.objects = {{"start", {1, 1}, {{"seat", 1}}}, {"start", {size.width - 2, size.height - 2}, {{"seat", 2}}}};
    EditorWindow* editor = EditorWindow::open({{level}}, program.library, program.context);
    // The offscreen platform's screen is so narrow that the stroke would begin on a panel.
    editor->resize(1280, 720);
    activate(*editor);
    shown<Canvas>().zoomBy(-100);
    while (shown<Canvas>().cellScale().side() < 16) {
        shown<Canvas>().zoomBy(1);
    }
    return [editor, middle = Cell{size.width / 2, size.height / 2}] {
        activate(*editor);
        waitUntil([] { return shown<ProblemsPanel>().isCurrent(); }, "the check");
        std::vector<Cell> cells;
        for (int step = -5; step <= 5; ++step) {
            cells.push_back(middle.next(Direction::East, step));
        }
        const double time = millisecondsFor([&] { dragOver(cells); });
        if (editor->document().level().terrain[middle] != '#') {
            throw std::runtime_error("the stroke painted nothing");
        }
        press(Qt::Key_Z, Qt::ControlModifier);
        return time;
    };
}

bool benchStroke() {
    const Program program;
    return compare("A brush stroke on 256x256", strokeOn({256, 256}, program), "15x13", strokeOn({15, 13}, program), 31,
                   2);
}

} // namespace
} // namespace gridfire::test

int main(int argc, char* argv[]) {
    using namespace gridfire::test;
    const QApplication application(argc, argv);
    gridfire::applyStyle();
    const QString flag = QApplication::arguments().value(1);
    if (flag == firstFrameFlag || flag == fullGalleryFlag) {
        return launchAndReport(flag == fullGalleryFlag);
    }
    const Home home;
    if (flag == "--frames") {
        return benchFrames(QApplication::arguments().value(2)) ? 0 : 1;
    }
    const std::array results{benchLauncher(home), benchStroke()};
    return std::ranges::count(results, false) == 0 ? 0 : 1;
}
