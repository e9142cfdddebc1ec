#include "editor/menus/EditMenu.h"

#include "editor/menus/Commands.h"
#include "editor/panels/InspectorPanel.h"
#include "editor/panels/ResizeDialog.h"
#include "editor/panels/StampsPanel.h"
#include "editor/tools/Clipboard.h"
#include "ui/style/Dialogs.h"

#include <QToolBar>

namespace gridfire {

EditMenu::EditMenu(LevelDocument& document, Toolbox& toolbox, Canvas& canvas, InspectorPanel& inspector,
                   StampsPanel& stamps, const Catalog& catalog, QWidget* parent)
    : QMenu(tr("&Edit"), parent), m_document(document), m_toolbox(toolbox), m_canvas(canvas), m_inspector(inspector),
      m_stamps(stamps), m_catalog(catalog) {
    addHistoryCommands();
    addSeparator();
    addClipboardCommands();
    addSeparator();
    addSelectionCommands();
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
    const auto copySelection = [this] {
        const Result<> copied = copyToClipboard(m_toolbox.selectedStamp(), m_document.game(), m_catalog);
        if (!copied) {
            showError(parentWidget(), tr("Nothing was copied"), copied.error());
        }
        return copied.has_value();
    };
    QAction* cut = addCommand(this, "cut", tr("Cu&t"), {QKeySequence::Cut}, [this, copySelection] {
        if (copySelection()) {
            m_toolbox.eraseSelection(tr("Cut"));
        }
    });
    QAction* copy = addCommand(this, "copy", tr("&Copy"), {QKeySequence::Copy}, copySelection);
    QAction* paste = addCommand(this, "paste", tr("&Paste"), {QKeySequence::Paste}, [this] {
        if (Result<Stamp> stamp = stampOnClipboard(m_document.game(), m_catalog)) {
            m_toolbox.takeStamp(std::move(*stamp));
            m_canvas.setFocus();
        } else {
            showError(parentWidget(), tr("Nothing was pasted"), stamp.error());
        }
    });
    m_mostUsed += {cut, copy, paste};
    QAction* erase = addCommand(this, "delete", tr("&Delete"), {QKeySequence::Delete},
                                [this] { m_toolbox.eraseSelection(tr("Delete")); });
    QAction* fillCells = addCommand(this, "fillSelection", tr("&Fill the selection"), {Qt::SHIFT | Qt::Key_F},
                                    [this] { m_toolbox.fillSelection(); });
    QAction* keep =
        addCommand(this, "keep", tr("&Keep as a stamp"), {Qt::CTRL | Qt::Key_K}, [this] { m_stamps.keep(); });
    m_toolbox.follow(this, [=, this] {
        for (QAction* action : {cut, copy, erase}) {
            action->setEnabled(m_toolbox.hasSelection());
        }
        fillCells->setEnabled(m_toolbox.canFillSelection());
        keep->setEnabled(m_stamps.canKeep());
    });
}

void EditMenu::addSelectionCommands() {
    addCommand(this, "selectAll", tr("Select &all"), {QKeySequence::SelectAll}, [this] { m_toolbox.selectAll(); });
    QAction* none = addCommand(this, "selectNone", tr("Select &none"), {Qt::CTRL | Qt::SHIFT | Qt::Key_A},
                               [this] { m_toolbox.selectNone(); });
    addCommand(this, "nextObject", tr("Select the ne&xt object"), {Qt::Key_N},
               [this] { m_toolbox.selectNextObject(1); });
    addCommand(this, "previousObject", tr("Select the pre&vious object"), {Qt::SHIFT | Qt::Key_N},
               [this] { m_toolbox.selectNextObject(-1); });
    QAction* inspect =
        addCommand(this, "inspect", tr("&Edit the object"), {Qt::ALT | Qt::Key_Return, Qt::ALT | Qt::Key_Enter},
                   [this] { m_inspector.focusFields(); });
    m_toolbox.follow(this, [this, none, inspect] {
        none->setEnabled(m_toolbox.hasSelection());
        inspect->setEnabled(m_toolbox.objectSelection().object().has_value());
    });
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
