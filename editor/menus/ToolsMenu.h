#pragma once

#include "editor/canvas/Canvas.h"
#include "editor/panels/PalettePanel.h"

#include <QMenu>

class QToolBar;

namespace gridfire {

/// The commands that choose a tool, and that set how the tools paint.
class ToolsMenu final : public QMenu {
    Q_OBJECT

public:
    /// The menu's dialogs open over `parent`.
    ToolsMenu(LevelDocument& document, Toolbox& toolbox, Canvas& canvas, PalettePanel& palette, QWidget* parent);

    /// Adds the tools and their settings to a tool bar.
    void fill(QToolBar& bar) const;

private:
    /// Makes the action checkable, and keeps it checked while `isOn` holds for the toolbox.
    void checkWhile(QAction* action, const std::function<bool()>& isOn);
    void addTools();
    QMenu* makeSymmetryMenu();
    QMenu* makeFlipMenu();

    LevelDocument& m_document;
    Toolbox& m_toolbox;
    Canvas& m_canvas;
    QList<QAction*> m_mostUsed;
};

} // namespace gridfire
