#include "editor/workshop/ExportDialogs.h"

#include "editor/proofs/ProveForExport.h"
#include "editor/window/EditorWindow.h"
#include "editor/workshop/ExportForm.h"
#include "gamecore/store/formats/Formats.h"
#include "gamecore/store/formats/LevelFiles.h"
#include "gamecore/store/io/Settings.h"
#include "gamecore/store/packs/PackWriter.h"
#include "gamecore/store/themes/LooseLevel.h"
#include "ui/style/Boxes.h"
#include "ui/style/Widgets.h"

#include <QCoreApplication>
#include <QDir>

namespace gridfire {
namespace {

constexpr const char* exportFolderKey = "files/exportFolder";

struct LevelDialogs {
    Q_DECLARE_TR_FUNCTIONS(LevelDialogs)
};

QString packFileFilter() {
    return LevelDialogs::tr("Gridfire pack (*.gfpack *.zip)");
}

void askWhereToExport(QWidget* parent, const QString& title, const QString& filter, const QString& stem,
                      const std::function<void(const QString&)>& onChosen) {
    const QString folder = UserSettings().value(exportFolderKey).toString();
    askFileToSave(parent, title, filter, QFileInfo(folder).isDir() ? QDir(folder).filePath(stem) : stem,
                  [onChosen](const QString& path) {
                      UserSettings().setValue(exportFolderKey, QFileInfo(path).absolutePath());
                      onChosen(path);
                  });
}

/// One export of a pack, from its check to its file. The callbacks of its steps keep it alive.
class PackExport final : public std::enable_shared_from_this<PackExport> {
    Q_DECLARE_TR_FUNCTIONS(PackExport)

public:
    PackExport(QWidget* parent, Library library, QString path, std::function<void(const QString&)> onExported)
        : m_parent(parent), m_library(std::move(library)), m_path(std::move(path)),
          m_onExported(std::move(onExported)) {}

    void check() {
        std::map<QString, Level> unsaved;
        m_unsavedNames.clear();
        if (EditorWindow* window = EditorWindow::editing(m_path)) {
            // This stores what has just been typed in the pack's tab, which shows a failure itself.
            std::ignore = window->keepWork();
            for (const LevelEditor* editor : window->tabs().unsaved()) {
                unsaved.emplace(editor->path(), editor->document().level());
                m_unsavedNames.push_back(editor->name());
            }
        }
        const auto work = [self = shared_from_this(), unsaved](const Progress& progress) {
            self->m_library.refresh();
            const PackEntry* pack = self->m_library.findPack(self->m_path);
            self->m_check = pack != nullptr ? checkForExport(*pack, unsaved, self->m_library.catalog(), progress)
                                            : failure(phrase("Workshop", "the library has no such pack any more"));
        };
        runWithProgress(m_parent, tr("Checking the pack"), work, [self = shared_from_this()] { self->showCheck(); });
    }

private:
    static QString title() { return tr("Export the pack"); }

    void complain(const Phrase& cause) const {
        if (cause != cancelled()) {
            showError(m_parent, title(), cause);
        }
    }

    void showCheck() {
        const PackEntry* pack = m_library.findPack(m_path);
        if (!m_check || pack->levels.empty()) {
            complain(m_check ? phrase("Workshop", "the pack has no levels yet") : m_check.error());
            return;
        }
        m_name = pack->name();
        for (ExportCheck::Outlook* outlook : {&m_check->asSaved, &m_check->withUnsaved}) {
            for (ExportCheck::Unproved& mission : outlook->unproved) {
                mission.cause = m_unsolved.contains(mission.path) ? m_unsolved.at(mission.path) : mission.cause;
            }
        }
        auto* form = new ExportForm(*pack, std::move(*m_check), m_unsavedNames);
        const auto accept = [self = shared_from_this(), form] {
            self->m_publishing = form->publishing();
            QMetaObject::invokeMethod(
                self->m_parent, [self, savesFirst = form->savesFirst()] { self->goOn(savesFirst); },
                Qt::QueuedConnection);
            return Result<>();
        };
        auto* dialog = new FormDialog(m_parent, title(), makeColumn({form}), tr("Export…"), accept);
        dialog->findChild<QPushButton*>("accept")->setFocus();
        QObject::connect(form, &ExportForm::solveRequested, dialog,
                         [self = shared_from_this(), dialog](const QStringList& paths) {
                             dialog->reject();
                             self->solve(paths);
                         });
        dialog->open();
    }

    void solve(const QStringList& paths) {
        proveInPack(m_parent, m_library, m_path, paths,
                    [self = shared_from_this()](const std::map<QString, Phrase>& failures) {
                        self->m_unsolved = failures;
                        self->check();
                    });
    }

    void goOn(bool savesFirst) {
        const auto askWhere = [self = shared_from_this()] {
            if (self->m_parent) {
                askWhereToExport(self->m_parent, title(), packFileFilter(), fileStemFor(self->m_name),
                                 [self](const QString& output) { self->write(output); });
            }
        };
        if (EditorWindow* window = savesFirst ? EditorWindow::editing(m_path) : nullptr) {
            window->tabs().saveAll(askWhere);
        } else {
            askWhere();
        }
    }

    void write(const QString& output) {
        const auto work = [self = shared_from_this(), output](const Progress& progress) {
            self->m_report = exportPack(self->m_library, self->m_path, output, self->m_publishing, progress);
        };
        runWithProgress(m_parent, title(), work, [self = shared_from_this(), output] { self->report(output); });
    }

    void report(const QString& output) const {
        if (!m_report) {
            complain(m_report.error());
            return;
        }
        const PackEntry* pack = m_library.findPack(m_path);
        const bool isSentBack = pack != nullptr && !pack->isOwn && !pack->isBuiltIn && hasUnpublishedChanges(*pack);
        const QString news = isSentBack ? tr("Exported your changes to revision %1 of \"%2\" to %3")
                                        : tr("Exported revision %1 of \"%2\" to %3");
        m_onExported(
            news.arg(QString::number(m_report->revision), shortened(m_name), QDir::toNativeSeparators(output)));
    }

    QPointer<QWidget> m_parent;
    Library m_library;
    QString m_path;
    std::function<void(const QString&)> m_onExported;
    QString m_name;
    QStringList m_unsavedNames;
    Result<ExportCheck> m_check;
    /// Why the solver has found no proof, by the levels' paths.
    std::map<QString, Phrase> m_unsolved;
    Publishing m_publishing = Publishing::IfOwn;
    Result<ExportReport> m_report;
};

void exportLevelsToFile(QWidget* parent, const Catalog& catalog, std::vector<Level> levels,
                        const std::function<void(const QString&)>& onExported) {
    const bool isSingle = levels.size() == 1;
    const QString title = LevelDialogs::tr("Export %n level(s)", nullptr, static_cast<int>(levels.size()));
    QString filter = packFileFilter();
    for (const auto& format : catalog.levelFormats()) {
        if (isSingle && format->canWrite(catalog.gameOf(levels.front()))) {
            filter += ";;" + translate(*format->exportName()) + " (*." + format->endings().front() + ')';
        }
    }
    const QString stem = isSingle ? fileStemFor(toQString(levels.front().name)) : QString("levels");
    const auto shared = std::make_shared<const std::vector<Level>>(std::move(levels));
    askWhereToExport(parent, title, filter, stem, [=, &catalog](const QString& path) {
        const auto saved = std::make_shared<Result<>>();
        const auto write = [=, &catalog](const Progress& progress) {
            const PackInfo plain{isSingle ? "" : QFileInfo(path).completeBaseName().toStdString()};
            *saved = isSingle && writerFor(path, catalog) != nullptr
                         ? saveLevel(path, asLooseLevel(shared->front(), catalog), catalog)
                         : savePack(path, plain, *shared, catalog, progress);
        };
        runWithProgress(parent, title, write, [=] {
            if (*saved) {
                onExported(path);
            } else {
                showError(parent, title, saved->error());
            }
        });
    });
}

} // namespace

void askExport(QWidget* parent, const Catalog& catalog, std::vector<Level> levels,
               const std::function<void(const QString&)>& onExported) {
    askToProve(parent, catalog, std::move(levels), [parent, &catalog, onExported](std::vector<Level> proved) {
        exportLevelsToFile(parent, catalog, std::move(proved), onExported);
    });
}

void askExportPack(QWidget* parent, const Library& library, const QString& packPath,
                   std::function<void(const QString&)> onExported) {
    std::make_shared<PackExport>(parent, library, packPath, std::move(onExported))->check();
}

} // namespace gridfire
