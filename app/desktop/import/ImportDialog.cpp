#include "app/desktop/import/ImportDialog.h"

#include "app/desktop/import/ImportNews.h"
#include "app/desktop/import/LegendQuestions.h"
#include "app/desktop/import/PreviewDialog.h"
#include "ui/style/Dialogs.h"

#include <QFileInfo>

namespace gridfire {
namespace {

/// One import, from the files to the library. It passes between the threads, which never use it at once.
class ImportJob : public std::enable_shared_from_this<ImportJob> {
    Q_DECLARE_TR_FUNCTIONS(Import)

public:
    ImportJob(QWidget* parent, Delivery delivery, const Library& library, std::function<void(Imported)> onImported)
        : m_parent(parent), m_delivery(std::move(delivery)), m_library(std::make_shared<Library>(library)),
          m_onImported(std::move(onImported)) {}

    void read(const QStringList& paths) {
        m_title = paths.size() == 1 ? QFileInfo(paths.front()).fileName()
                                    : tr("%n file(s)", nullptr, static_cast<int>(paths.size()));
        const auto work = [this, paths](const Progress& progress) {
            // One folder or zip counts its own levels. Of several paths, the paths are counted.
            const int total = paths.size() == 1 ? 0 : static_cast<int>(paths.size());
            for (int done = 0; const QString& path : paths) {
                const Progress ofPaths = [&](int /*part*/, int /*parts*/) { return progress(done, total); };
                if (progress(done, total)) {
                    m_delivery.read(path, total == 0 ? progress : ofPaths);
                }
                ++done;
            }
        };
        run(tr("Reading…"), work, &ImportJob::askLegends);
    }

    void askLegends() {
        if (!m_isCancelled) {
            askAllLegends(m_parent, {shared_from_this(), &m_delivery}, [self = shared_from_this()] { self->plan(); });
        }
    }

private:
    void run(const QString& label, const std::function<void(const Progress&)>& work, void (ImportJob::*next)()) {
        const std::shared_ptr<ImportJob> self = shared_from_this();
        const auto noteCancel = [self, work](const Progress& progress) {
            work(progress);
            self->m_isCancelled = !progress(1, 1);
        };
        runWithProgress(m_parent, label, noteCancel, [self, next] { std::invoke(next, *self); });
    }

    void plan() {
        const auto work = [this](const Progress& /*progress*/) {
            m_library->refresh();
            m_preview =
                std::make_shared<const ImportPreview>(m_library, std::move(m_delivery), QHash<QString, Badge>());
        };
        run(tr("Reading…"), work, &ImportJob::showPreview);
    }

    void showPreview() {
        if (m_isCancelled) {
            return;
        }
        const Delivery& delivery = m_preview->delivery();
        if (m_preview->items().size() == 1 && delivery.levels.size() == 1 && !delivery.levels.front().text) {
            showError(m_parent, tr("Nothing was imported"), delivery.levels.front().text.error());
            return;
        }
        auto* dialog = new PreviewDialog(m_parent, m_title, std::move(m_preview));
        QObject::connect(dialog, &QDialog::accepted, m_parent,
                         [self = shared_from_this(), dialog] { self->store(dialog->delivery()); });
        dialog->open();
    }

    void store(const Delivery& delivery) {
        m_delivery = delivery;
        // The preview may still be using the library that it was given.
        m_library = std::make_shared<Library>(*m_library);
        const auto work = [this](const Progress& progress) {
            m_done = importDelivery(*m_library, m_delivery, progress);
            m_library->refresh();
        };
        run(tr("Importing…"), work, &ImportJob::report);
    }

    void report() {
        if (!m_done) {
            showError(m_parent, tr("Nothing was imported"), m_done.error());
            return;
        }
        Imported imported{.library = std::move(*m_library), .news = importNews(m_delivery, *m_done)};
        for (const PackPlan& pack : m_done->packs) {
            if (pack.kind != PackPlan::Kind::Refused && !pack.path.isEmpty()) {
                imported.packPaths.push_back(pack.path);
            }
        }
        for (const std::optional<ImportStep>& step : m_done->steps) {
            if (step && !step->path.isEmpty()) {
                imported.levelPaths.push_back(step->path);
            }
        }
        imported.packPaths.removeDuplicates();
        imported.levelPaths.removeDuplicates();
        m_onImported(std::move(imported));
    }

    QWidget* m_parent;
    QString m_title = tr("Import");
    Delivery m_delivery;
    std::shared_ptr<Library> m_library;
    std::function<void(Imported)> m_onImported;
    bool m_isCancelled = false;
    std::shared_ptr<const ImportPreview> m_preview;
    Result<ImportPlan> m_done;
};

} // namespace

void askImport(QWidget* parent, const QStringList& paths, const Library& library,
               const std::function<void(Imported)>& onImported) {
    std::make_shared<ImportJob>(parent, Delivery(library.catalog()), library, onImported)->read(paths);
}

void askImport(QWidget* parent, Delivery delivery, const Library& library,
               const std::function<void(Imported)>& onImported) {
    std::make_shared<ImportJob>(parent, std::move(delivery), library, onImported)->askLegends();
}

} // namespace gridfire
