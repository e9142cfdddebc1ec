#pragma once

#include "editor/canvas/Canvas.h"
#include "editor/panels/InspectorPanel.h"
#include "editor/panels/PalettePanel.h"
#include "editor/panels/PreviewPanel.h"
#include "editor/panels/StampsPanel.h"
#include "editor/playtest/PlaytestPanel.h"
#include "editor/window/FileController.h"
#include "editor/window/TrialStack.h"

namespace gridfire {

/// The editor's commands. Each call adds a menu to the window, and its most used commands to a tool bar.
class EditorMenus final : public QObject {
    Q_OBJECT

public:
    /// The window owns this object.
    EditorMenus(QMainWindow& window, LevelDocument& document, Toolbox& toolbox, Canvas& canvas);

    void addFileMenu(FileController& files, DocumentFile& file, const PlayContext& context);
    void addEditMenu(InspectorPanel& inspector, StampsPanel& stamps, const Catalog& catalog);
    void addToolsMenu(PalettePanel& palette);
    void addViewMenu(PreviewPanel& preview);
    /// The docks and the tool bars must be in place: this menu's "Put them all back" returns to the present layout.
    void addPanelsMenu();
    /// `playtest` is null if the game has no bots.
    void addPlayMenu(TrialStack& trials, PlaytestPanel* playtest, const PlayContext& context);

private:
    QToolBar* addToolBar(const QString& name, const QString& title, Qt::ToolBarArea area);
    QMenu* makeRecentMenu(Library& library, const std::function<void(const QStringList&)>& openFiles);
    QSpinBox* addCountBox(const QString& name, const QString& text, int max);

    QMainWindow& m_window;
    LevelDocument& m_document;
    Toolbox& m_toolbox;
    Canvas& m_canvas;
    QToolBar* m_bar;
};

} // namespace gridfire
