#include "editor/workshop/Opening.h"

#include "editor/foreign/OpenFile.h"
#include "editor/window/EditorWindow.h"
#include "editor/window/RecentFiles.h"
#include "editor/workshop/LibraryChooser.h"
#include "gamecore/store/formats/LevelFiles.h"
#include "gamecore/store/import/Import.h"
#include "gamecore/store/library/Lookup.h"
#include "ui/style/Toast.h"
#include "ui/style/Widgets.h"

#include <QCoreApplication>

namespace gridfire {
namespace {

/// The opening of one path. The callbacks of its steps keep it alive.
class Opening final : public std::enable_shared_from_this<Opening> {
    Q_DECLARE_TR_FUNCTIONS(Opening)

public:
    Opening(QWidget* parent, const QString& path, Library library, const PlayContext& context)
        : m_parent(parent), m_library(std::move(library)), m_path(libraryPathOf(path, m_library)), m_context(context) {}

    void start() {
        m_library.refresh();
        const PackEntry* holder = m_library.packOf(m_path + '/');
        if (const LibraryEntry* level = m_library.findByPath(m_path)) {
            openEntry(*level);
        } else if (holder != nullptr && isPackFile(m_path)) {
            EditorWindow::openPack(holder->path, m_library, m_context);
        } else if (isPackFile(m_path)) {
            readPackFile();
        } else {
            openAsLevel();
        }
    }

private:
    void complain(const Phrase& cause) const {
        if (cause != cancelled()) {
            showError(m_parent, tr("The file cannot be opened"), cause);
        }
    }

    void openEntry(const LibraryEntry& level) const {
        if (Result<LoadedLevel> loaded = m_library.load(level)) {
            EditorWindow::open({std::move(*loaded), level.path}, m_library, m_context);
        } else {
            complain(loaded.error());
        }
    }

    void openAsLevel() {
        openLevelFile(m_parent, m_path, m_library.catalog(), [self = shared_from_this()](NamedLevel level) {
            noteRecentFile(level.path);
            EditorWindow::open(std::move(level), self->m_library, self->m_context);
        });
    }

    void readPackFile() {
        const auto read = [self = shared_from_this()](const Progress& progress) {
            self->m_delivery.read(self->m_path, progress);
            self->m_plan = planImport(self->m_library, self->m_delivery);
        };
        runWithProgress(m_parent, tr("Reading the pack"), read, [self = shared_from_this()] { self->followPlan(); });
    }

    void followPlan() {
        const std::vector<Arrival>& levels = m_delivery.levels;
        if (m_plan->packs.empty() && levels.size() == 1 && !levels.front().text && !levels.front().sketch) {
            complain(levels.front().text.error());
            return;
        }
        if (m_plan->packs.size() != 1 || m_plan->packs.front().kind == PackPlan::Kind::LooseLevel) {
            openAsLevel();
            return;
        }
        const PackPlan& plan = m_plan->packs.front();
        const QString name = shortened(toQString(plan.theirs.name));
        const Answer import{"import", tr("Import and open"), [self = shared_from_this()] { self->importPack(); }};
        const Answer keep{"openMine", tr("Open mine"), [self = shared_from_this()] { self->openLibraryPack(); }};
        if (plan.refusal) {
            complain(*plan.refusal);
        } else if (plan.kind == PackPlan::Kind::Added) {
            ask(m_parent, tr("Open a pack"),
                tr("Packs are edited in your library, which does not have \"%1\" yet.").arg(name), {import});
        } else if (plan.writes) {
            ask(m_parent, tr("Open a pack"),
                tr("The file has changes that \"%1\" in your library lacks. Importing them keeps what you have edited.")
                    .arg(name),
                {import, keep});
        } else {
            openLibraryPack();
        }
    }

    void importPack() {
        const auto write = [self = shared_from_this()](const Progress& progress) {
            self->m_plan = importDelivery(self->m_library, self->m_delivery, progress);
        };
        runWithProgress(m_parent, tr("Importing the pack"), write, [self = shared_from_this()] {
            if (self->m_plan) {
                self->openPackSaying(translateSentence(self->m_plan->packs.front().describe()));
            } else {
                self->complain(self->m_plan.error());
            }
        });
    }

    void openLibraryPack() const { openPackSaying(tr("This is the pack as it is in your library, and not the file.")); }

    void openPackSaying(const QString& news) const {
        if (EditorWindow* window = EditorWindow::openPack(m_plan->packs.front().path, m_library, m_context)) {
            sayOver(*window, news);
        }
    }

    QWidget* m_parent;
    Library m_library;
    QString m_path;
    PlayContext m_context;
    Delivery m_delivery{m_library.catalog()};
    Result<ImportPlan> m_plan;
};

} // namespace

void openInEditor(QWidget* parent, const QString& path, const Library& library, const PlayContext& context) {
    std::make_shared<Opening>(parent, path, library, context)->start();
}

void askToOpen(QWidget* parent, const Library& library, const PlayContext& context) {
    const auto openAll = [parent, &library, context](const QStringList& paths) {
        for (const QString& path : paths) {
            openInEditor(parent, path, library, context);
        }
    };
    const auto askFiles = [parent, &library, openAll] {
        askFilesToOpen(parent, Opening::tr("Open a file"), readableFilesFilter(library.catalog()), openAll);
    };
    askFromLibrary(parent, library,
                   {Opening::tr("Open a pack or a level"),
                    Opening::tr("Open"),
                    LibraryQuestion::Offer::OneOfAll,
                    {"file", Opening::tr("A file…"), askFiles}},
                   openAll);
}

} // namespace gridfire
