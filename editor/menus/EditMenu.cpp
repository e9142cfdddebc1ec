#include "editor/menus/EditMenu.h"

#include "editor/menus/Commands.h"
#include "editor/panels/ResizeDialog.h"
#include "editor/tools/BrushTool.h"
#include "editor/tools/Clipboard.h"
#include "editor/tools/SelectTool.h"
#include "ui/style/Dialogs.h"

#include <QToolBar>

namespace gridfire {

EditMenu::EditMenu(LevelDocument& document, Toolbox& toolbox, Canvas& canvas, const Catalog& catalog, QWidget* parent)
    : QMenu(tr("&Edit"), parent), m_document(document), m_toolbox(toolbox), m_canvas(canvas), m_catalog(catalog) {
    addHistoryCommands();
    addSeparator();
    addClipboardCommands();
    addSeparator();
    addSizeCommands();
}

void EditMenu::fill(QToolBar& bar) const {
    bar.addActions(m_mostUsed);
    bar.addSeparator();
}

void EditMenu::addHistoryCommands() {
    QAction* undo = addCommand(this, "undo", tr("&Undo"), {QKeySequence::Undo}, [this] { m_document.undo(); });
    QAction* redo = addCommand(this, "redo", tr("&Redo"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
                               [this] { m_document.redo(); });
    m_mostUsed += {undo, redo};
    const auto showHistory = [this, undo, redo] {
        const QUndoStack& history = m_document.history();
        undo->setEnabled(history.canUndo());
        undo->setText(history.canUndo() ? tr("&Undo %1").arg(history.undoText()) : tr("&Undo"));
        redo->setEnabled(history.canRedo());
        redo->setText(history.canRedo() ? tr("&Redo %1").arg(history.redoText()) : tr("&Redo"));
    };
    connect(&m_document.history(), &QUndoStack::indexChanged, this, showHistory);
    showHistory();
}

void EditMenu::addClipboardCommands() {
    auto& selection = m_toolbox.find<SelectTool>();
    const auto copySelection = [this] {
        const Result<> copied =
            copyToClipboard(stampOf(m_document.level(), m_toolbox.selection()), m_document.game(), m_catalog);
        if (!copied) {
            showError(parentWidget(), tr("Nothing was copied"), copied.error());
        }
        return copied.has_value();
    };
    QAction* cut = addCommand(this, "cut", tr("Cu&t"), {QKeySequence::Cut}, [copySelection, &selection] {
        if (copySelection()) {
            selection.erase(tr("Cut"));
        }
    });
    QAction* copy = addCommand(this, "copy", tr("&Copy"), {QKeySequence::Copy}, copySelection);
    QAction* paste = addCommand(this, "paste", tr("&Paste"), {QKeySequence::Paste}, [this, &selection] {
        Result<Stamp> stamp = stampOnClipboard(m_document.game(), m_catalog);
        if (!stamp) {
            showError(parentWidget(), tr("Nothing was pasted"), stamp.error());
            return;
        }
        selection.select({});
        m_toolbox.setScatter({});
        m_toolbox.setPaint(std::move(*stamp));
        m_toolbox.setTool(m_toolbox.find<BrushTool>());
        m_canvas.setFocus();
        Q_EMIT m_toolbox.noticed(tr("Click, or press Enter, to put it down. X, Y and Z flip and turn it."));
    });
    m_mostUsed += {cut, copy, paste};
    QAction* erase =
        addCommand(this, "delete", tr("&Delete"), {QKeySequence::Delete}, [&] { selection.erase(tr("Delete")); });
    addCommand(this, "selectAll", tr("Select &all"), {QKeySequence::SelectAll}, [this, &selection] {
        m_toolbox.setTool(selection);
        selection.select(rectOf(m_document.level().terrain.size()));
    });
    QAction* none = addCommand(this, "selectNone", tr("Select &none"), {Qt::CTRL | Qt::SHIFT | Qt::Key_A},
                               [&selection] { selection.select({}); });
    for (QAction* action : {cut, copy, erase, none}) {
        m_toolbox.follow(this, [this, action] { action->setEnabled(!m_toolbox.selection().isEmpty()); });
    }
}

void EditMenu::addSizeCommands() {
    QAction* resize = addCommand(this, "resize", tr("Re&size…"), {Qt::CTRL | Qt::Key_R},
                                 [this] { askResize(parentWidget(), m_document); });
    // A fixed board can be resized only to mend a file that has its size wrong.
    resize->setVisible(m_document.level().terrain.size() != m_document.schema().board.size());
    m_mostUsed += resize;

    const auto isStray = [this](const LevelObject& object) { return !m_document.level().terrain.contains(object.at); };
    QAction* removeStrays =
        addCommand(this, "removeStrays", tr("Remove the objects that are off the &grid"), {}, [this, isStray] {
            m_document.edit(tr("Remove objects"), [&](Level& level) { std::erase_if(level.objects, isStray); });
        });
    const auto showStrays = [this, removeStrays, isStray] {
        removeStrays->setEnabled(std::ranges::any_of(m_document.level().objects, isStray));
    };
    connect(&m_document.history(), &QUndoStack::indexChanged, this, showStrays);
    showStrays();
}

} // namespace gridfire
