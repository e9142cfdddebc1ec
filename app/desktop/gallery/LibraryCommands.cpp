#include "app/desktop/gallery/LibraryCommands.h"

#include "app/desktop/import/ImportDialog.h"
#include "editor/dialogs/NewLevelDialog.h"
#include "editor/foreign/OpenFile.h"
#include "editor/history/HistoryDialog.h"
#include "editor/window/EditorWindow.h"
#include "editor/workshop/PackDialogs.h"
#include "gamecore/store/formats/line/LevelLine.h"
#include "gamecore/store/import/Delivery.h"
#include "gamecore/store/library/ComposedPack.h"
#include "gamecore/store/library/Export.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Dialogs.h"
#include "ui/style/Widgets.h"

#include <QDir>
#include <QtConcurrentRun>

namespace gridfire {
namespace {

std::function<void(Imported)> revealImported(Browser& browser) {
    return [&browser](Imported imported) {
        browser.library().get() = std::move(imported.library);
        browser.library().noteChange();
        browser.reveal(imported.packPaths + imported.levelPaths, imported.news);
    };
}

void tellOfExport(Browser& browser, const QString& path, const ExportReport& report) {
    QString news = translate(phrase("Gallery", "Exported to %1").arg(QDir::toNativeSeparators(path)));
    if (!report.leftOut.empty()) {
        news += '\n' + translate(phrase("Gallery", "Broken files that were left out: %1. The first: %2")
                                     .arg(QString::number(report.leftOut.size()))
                                     .arg(report.leftOut.front()));
    }
    browser.tell(news);
}

} // namespace

void openEditorSoon(Browser& browser, std::function<EditorWindow*()> open) {
    QMetaObject::invokeMethod(
        browser.dialogParent(), [&browser, open = std::move(open)] { browser.follow(open()); }, Qt::QueuedConnection);
}

void makeLevel(Browser& browser, const Game* game) {
    const Library& library = browser.library().get();
    askNewLevel(browser.dialogParent(), game != nullptr ? *game : *library.catalog().games().front(), library,
                [&](Level level) {
                    openEditorSoon(browser, [&, made = std::move(level)] {
                        return EditorWindow::openNew(made, library, browser.context());
                    });
                });
}

void makePack(Browser& browser) {
    const Library& library = browser.library().get();
    askNewPack(browser.dialogParent(), library, {}, [&](const QString& path) {
        browser.library().reload([&, path] {
            browser.reveal({path});
            openEditorSoon(browser, [&, path] { return EditorWindow::openPack(path, library, browser.context()); });
        });
    });
}

void chooseFilesToImport(Browser& browser) {
    askFilesToOpen(browser.dialogParent(), translate(phrase("Gallery", "Import packs or levels")),
                   readableFilesFilter(browser.library().get().catalog()),
                   [&browser](const QStringList& paths) { importFiles(browser, paths); });
}

void importFiles(Browser& browser, const QStringList& paths) {
    askImport(browser.dialogParent(), paths, browser.library().get(), revealImported(browser));
}

void importLine(Browser& browser, const QString& text) {
    const Library& library = browser.library().get();
    Result<LoadedLevel> loaded = readLevelLine(text, library.catalog());
    if (!loaded) {
        showError(browser.dialogParent(), translate(phrase("Gallery", "The level cannot be pasted")), loaded.error());
        return;
    }
    Delivery delivery(library.catalog());
    delivery.add(translate(phrase("Gallery", "Pasted text")), std::move(*loaded));
    askImport(browser.dialogParent(), std::move(delivery), library, revealImported(browser));
}

void exportWholeLibrary(Browser& browser) {
    const auto write = [&browser](const QString& path) {
        const auto report = std::make_shared<Result<ExportReport>>();
        const auto wasCancelled = std::make_shared<bool>(false);
        const auto library = std::make_shared<Library>(browser.library().get());
        runWithProgress(
            browser.dialogParent(), translate(phrase("Gallery", "Exporting the library…")),
            [=](const Progress& progress) {
                library->refresh();
                *report = exportLibrary(*library, path, [&](int done, int total) {
                    *wasCancelled = !progress(done, total);
                    return !*wasCancelled;
                });
            },
            [=, &browser] {
                const QString nothing = translate(phrase("Gallery", "Nothing was exported"));
                if (*report) {
                    tellOfExport(browser, path, **report);
                } else if (*wasCancelled) {
                    browser.tell(nothing);
                } else {
                    showError(browser.dialogParent(), nothing, report->error());
                }
            });
    };
    askFileToSave(browser.dialogParent(), translate(phrase("Gallery", "Export the whole library")),
                  translate(phrase("Gallery", "Zip archive (*.zip)")), "gridfire-library", write);
}

std::function<void(const QString&)> revealRestored(Browser& browser) {
    return
        [&browser](const QString& path) { browser.reloadAndReveal(path, translate(phrase("Gallery", "Restored."))); };
}

void showRecentlyDeleted(Browser& browser) {
    showDeleted(browser.dialogParent(), browser.library().get(), revealRestored(browser));
}

void adoptOldPack(Browser& browser) {
    auto* watcher = new QFutureWatcher<Result<QString>>(browser.dialogParent());
    QObject::connect(watcher, &QFutureWatcherBase::finished, watcher, [&browser, watcher] {
        watcher->deleteLater();
        const Result<QString> path = watcher->result();
        if (!path) {
            browser.tell(
                translate(phrase("Gallery", "The pack that you were composing is kept, but is not on the shelf yet: %1")
                              .arg(path.error())));
        } else if (!path->isEmpty()) {
            browser.library().reload([&browser, path] {
                if (const PackEntry* pack = browser.library().get().findPack(*path)) {
                    browser.tell(translate(
                        phrase("Gallery",
                               "The pack that you were composing, \"%1\", is now on the shelf, under My packs.")
                            .arg(shortened(pack->name()))));
                }
            });
        }
    });
    watcher->setFuture(
        QtConcurrent::run([library = browser.library().get()]() mutable { return adoptComposedPack(library); }));
}

void confirmDeletion(Browser& browser, const QString& question, const std::function<Result<>(Library&)>& remove) {
    const QString title = translate(phrase("Gallery", "Delete"));
    const QString comfort =
        translate(phrase("Gallery", "You can restore it from Recently deleted, at the bottom of All packs."));
    const auto removeAndTell = [&browser, remove, comfort] {
        const Result<> removed = remove(browser.library().get());
        browser.library().noteChange();
        if (removed) {
            browser.tell(translate(phrase("Gallery", "Deleted.")) + ' ' + comfort);
        } else {
            showError(browser.dialogParent(), translate(phrase("Gallery", "Nothing was deleted")), removed.error());
        }
    };
    ask(browser.dialogParent(), title, question + "\n\n" + comfort, {{"delete", title, removeAndTell}});
}

bool isFreeToChange(Browser& browser, const QStringList& paths) {
    const auto open =
        std::ranges::find_if(paths, [](const QString& path) { return EditorWindow::editing(path) != nullptr; });
    if (open == paths.end()) {
        return true;
    }
    const Library& library = browser.library().get();
    const PackEntry* pack = library.findPack(*open);
    const LibraryEntry* level = library.findByPath(*open);
    const QString name = pack != nullptr ? pack->name() : (level != nullptr ? level->name : *open);
    showError(browser.dialogParent(), translate(phrase("Gallery", "It is being edited")),
              phrase("Gallery", "\"%1\" is open in the editor. Close it there first.").arg(shortened(name)));
    return false;
}

} // namespace gridfire
