#pragma once

#include "editor/canvas/Canvas.h"
#include "gamecore/model/Catalog.h"

#include <QMenu>

class QToolBar;

namespace gridfire {

class InspectorPanel;
class StampsPanel;

/// The commands for the history, the clipboard, the selection and the level's size.
class EditMenu final : public QMenu {
    Q_OBJECT

public:
    /// The menu's dialogs open over `parent`.
    EditMenu(LevelDocument& document, Toolbox& toolbox, Canvas& canvas, InspectorPanel& inspector, StampsPanel& stamps,
             const Catalog& catalog, QWidget* parent);

    /// Adds the most used commands to a tool bar.
    void fill(QToolBar& bar) const;

private:
    void addHistoryCommands();
    void addClipboardCommands();
    void addSelectionCommands();
    void addSizeCommands();

    LevelDocument& m_document;
    Toolbox& m_toolbox;
    Canvas& m_canvas;
    InspectorPanel& m_inspector;
    StampsPanel& m_stamps;
    const Catalog& m_catalog;
    QList<QAction*> m_mostUsed;
};

} // namespace gridfire
