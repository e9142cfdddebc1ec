#include "editor/panels/StampsPanel.h"

#include "editor/panels/Docks.h"
#include "editor/panels/DraftPicture.h"
#include "editor/panels/PictureList.h"
#include "editor/tools/StampJson.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Dialogs.h"
#include "ui/style/Widgets.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace gridfire {
namespace {

constexpr QSize stampPictureSize{60, 54};
constexpr QSize stampEntrySize{68, 78};

QPixmap pictureOfStamp(const Stamp& stamp, const LevelDocument& document, qreal pixelRatio) {
    DraftPicture picture(levelOfStamp(stamp, document.game()), document, stampPictureSize, pixelRatio);
    std::set<Cell> occupied;
    for (const LevelObject& object : stamp.objects) {
        occupied.insert(object.at);
    }
    picture.tint(Theme::ofLevel(document.game(), document.level())->backdrop(),
                 [&](Cell cell) { return stamp.terrain[cell] == Stamp::hole && !occupied.contains(cell); });
    return picture.pixmap();
}

} // namespace

StampsPanel::StampsPanel(const LevelDocument& document, Toolbox& toolbox, const Catalog& catalog, QWidget& canvas)
    : m_document(document), m_toolbox(toolbox), m_shelf(document.game(), catalog),
      m_list(makePictureList("stamps", stampPictureSize, stampEntrySize)),
      m_advice(
          makeWrappedLabel(tr("Select a part of the level and keep it, to use it in any level of this game."), "dim")),
      m_keep(makeButton(
          "keep", tr("Keep"), [this] { keep(); }, "small")),
      m_remove(makeButton("removeStamp", tr("Remove"), [this] { askToRemoveCurrent(); }, "small")) {
    m_list->setAccessibleName(tr("Stamps"));
    m_list->setFont(fontOf(10, QFont::Normal));
    m_list->setMinimumHeight(stampEntrySize.height());
    m_keep->setToolTip(tr("Keep the selection, or the stamp that is on the brush"));
    auto* buttons = new QVBoxLayout;
    buttons->addWidget(m_keep);
    buttons->addWidget(m_remove);
    buttons->addStretch();
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_advice, 1, Qt::AlignTop);
    layout->addLayout(buttons);
    setFocusProxy(m_list);

    connect(m_list, &QListWidget::currentRowChanged, this, &StampsPanel::updateButtons);
    connect(m_list, &QListWidget::itemClicked, this, &StampsPanel::takeCurrent);
    filterEvents(*m_list, [this, &canvas](QObject* /*list*/, QEvent* event) {
        const bool isPress = event->type() == QEvent::KeyPress;
        const int key =
            isPress || event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event)->key() : 0;
        if (key != Qt::Key_Delete && key != Qt::Key_Return && key != Qt::Key_Enter) {
            return false;
        }
        // Here Delete means the stamp, and not what is selected on the level.
        event->accept();
        if (isPress && key == Qt::Key_Delete) {
            askToRemoveCurrent();
        } else if (isPress) {
            canvas.activateWindow();
            canvas.setFocus();
            takeCurrent();
        }
        return true;
    });
    toolbox.follow(this, [this] { updateButtons(); });
}

bool StampsPanel::canKeep() const {
    return m_toolbox.hasSelection() || std::holds_alternative<Stamp>(m_toolbox.paint());
}

void StampsPanel::keep() {
    m_toolbox.release();
    const Result<QString> path =
        m_shelf.keep(m_toolbox.hasSelection() ? m_toolbox.selectedStamp() : std::get<Stamp>(m_toolbox.paint()));
    if (!path) {
        showError(this, tr("The stamp was not kept"), path.error());
        return;
    }
    refresh();
    m_list->setCurrentRow(static_cast<int>(m_paths.indexOf(*path)));
    if (auto* dock = qobject_cast<QDockWidget*>(parentWidget())) {
        bringToFront(*dock);
    }
}

bool StampsPanel::event(QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::WindowActivate) {
        refresh();
    }
    return QWidget::event(event);
}

void StampsPanel::refresh() {
    if (const QStringList paths = m_shelf.paths(); std::exchange(m_paths, paths) != paths) {
        m_list->clear();
        for (const QString& path : paths) {
            if (const Result<Stamp> stamp = m_shelf.read(path)) {
                const QString size = tr("%1 × %2").arg(stamp->terrain.width()).arg(stamp->terrain.height());
                setPicture(*addEntry(*m_list, size), pictureOfStamp(*stamp, m_document, devicePixelRatio()));
            } else {
                QListWidgetItem* entry = addEntry(*m_list, tr("Unreadable"));
                entry->setIcon(icon("broken"));
                entry->setToolTip(plainToolTip(translateSentence(stamp.error())));
            }
        }
    }
    m_list->setVisible(!m_paths.isEmpty());
    m_advice->setVisible(m_paths.isEmpty());
    updateButtons();
}

void StampsPanel::takeCurrent() {
    if (m_list->currentRow() < 0) {
        return;
    }
    if (Result<Stamp> stamp = m_shelf.read(m_paths[m_list->currentRow()])) {
        m_toolbox.takeStamp(std::move(*stamp));
    } else {
        showError(this, tr("The stamp cannot be used"), stamp.error());
    }
}

void StampsPanel::askToRemoveCurrent() {
    if (const int row = m_list->currentRow(); row >= 0) {
        askToTrash(this, tr("Stamp %1").arg(m_list->item(row)->text()), {m_paths[row]}, [this] { refresh(); });
    }
}

void StampsPanel::updateButtons() {
    m_keep->setEnabled(canKeep());
    m_remove->setEnabled(m_list->currentRow() >= 0);
}

} // namespace gridfire
