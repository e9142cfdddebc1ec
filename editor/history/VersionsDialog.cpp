#include "editor/history/VersionsDialog.h"

#include "editor/history/ComparisonView.h"
#include "ui/style/Boxes.h"
#include "ui/style/Dialogs.h"
#include "ui/style/Widgets.h"

namespace gridfire {

VersionsDialog::VersionsDialog(QWidget* parent, std::shared_ptr<const VersionList> list, OnRestored onRestored)
    : ReviewDialog(parent, list->listsDeleted() ? tr("Deleted levels and packs") : tr("History")),
      m_list(std::move(list)), m_onRestored(std::move(onRestored)),
      m_reviewing([this](const std::shared_ptr<const VersionReview>& review) { showReview(review); }),
      m_restore(makeButton("restore", tr("Restore"), [this] { restore(); }, "primary")) {
    const bool isEmpty = m_list->rows().empty();
    if (m_list->listsDeleted()) {
        setHeading("delete", windowTitle(), {}, isEmpty ? QString() : tr("Restoring puts one back where it was."));
    } else {
        const QString name = m_list->subjectName();
        setHeading("history", name.isEmpty() ? windowTitle() : tr("History of \"%1\"").arg(shortened(name, 32)), {},
                   isEmpty ? QString() : tr("Restoring loses nothing: the current version is kept here in its turn."));
    }
    QPushButton* dismiss = makeButton("cancel", tr("Close"), [this] { reject(); });
    layOut(isEmpty ? makeEmptyBody() : makeBody(), nullptr, dismiss, m_restore);
    if (isEmpty) {
        m_restore->hide();
        dismiss->setDefault(true);
        resize(560, 340);
        return;
    }
    // The first row is the heading of a day.
    m_versions->setRows(m_list->rows(), 1);
    m_versions->setFocus();
    selectVersion(1);
}

QLayout* VersionsDialog::makeBody() {
    const Catalog& catalog = m_list->library().catalog();
    m_versions = new ReviewList(catalog, Qt::Vertical, [this](int row) { selectVersion(row); });
    m_versions->setObjectName("versions");
    m_versions->setAccessibleName(tr("Versions"));
    m_story = makeWrappedLabel({}, "story");
    m_story->setObjectName("story");
    m_parts = new ReviewList(catalog, Qt::Horizontal,
                             [this](int row) { m_comparison->showComparison(m_review->comparisons()[row]); });
    m_parts->setObjectName("parts");
    m_parts->setAccessibleName(tr("Levels of the pack"));
    m_parts->hide();
    m_comparison = new ComparisonView(catalog);
    QFrame* panel = makePanel();
    makeColumn({m_comparison}, {.owner = panel, .margins = QMargins(14, 10, 14, 12)});
    return makeRow({m_versions, {makeColumn({m_story, m_parts, {panel, 1}}, {.spacing = 4}), 1}});
}

QLayout* VersionsDialog::makeEmptyBody() const {
    const bool listsDeleted = m_list->listsDeleted();
    QLabel* title = makeLabel(listsDeleted ? tr("Nothing has been deleted") : tr("No earlier versions yet"), "heading");
    title->setObjectName("empty");
    QLabel* hint = makeWrappedLabel(
        listsDeleted ? tr("Levels and packs that you delete are kept here, so that you can bring them back.")
                     : tr("Whenever a save or an import replaces a version, the old one is kept here."),
        "dim");
    title->setAlignment(Qt::AlignCenter);
    hint->setAlignment(Qt::AlignCenter);
    QFrame* panel = makePanel();
    makeColumn({stretch(1), title, hint, stretch(1)}, {.owner = panel, .margins = QMargins(30, 10, 30, 10)});
    return makeColumn({panel});
}

void VersionsDialog::selectVersion(int row) {
    if (const Version* version = m_list->versionAt(row)) {
        m_story->setText(m_list->storyAt(row));
        m_reviewing.request([list = m_list, version] {
            return std::make_shared<const VersionReview>(*version, list->library(), list->history());
        });
    }
}

void VersionsDialog::showReview(std::shared_ptr<const VersionReview> review) {
    m_parts->setRows(review->rows(), 0);
    m_parts->setHidden(review->rows().empty());
    m_comparison->showComparison(review->comparisons().front());
    m_review = std::move(review);
}

void VersionsDialog::restore() {
    const Version* version = m_list->versionAt(m_versions->currentRow());
    if (version == nullptr) {
        return;
    }
    // The work has a library of its own, since this window goes on drawing from the list's.
    const auto library = std::make_shared<Library>(m_list->library());
    const auto path = std::make_shared<Result<QString>>();
    const auto work = [library, path, chosen = *version](const Progress& /*progress*/) {
        *path = restoreVersion(*library, chosen);
    };
    // The window may be closed meanwhile, and its owner must hear of the restored version all the same.
    QWidget* owner = parentWidget();
    const auto finish = [path, owner, self = QPointer(this), onRestored = m_onRestored] {
        if (self) {
            self->m_restore->setEnabled(true);
        }
        if (!*path) {
            showError(self ? self.data() : owner, tr("Nothing was restored"), path->error());
            return;
        }
        if (self) {
            self->accept();
        }
        onRestored(**path);
    };
    m_restore->setEnabled(false);
    runWithProgress(owner, tr("Restoring…"), work, finish);
}

} // namespace gridfire
