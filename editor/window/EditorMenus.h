#pragma once

#include "editor/canvas/Canvas.h"
#include "editor/panels/InspectorPanel.h"
#include "editor/panels/PalettePanel.h"
#include "editor/panels/PreviewPanel.h"
#include "editor/panels/StampsPanel.h"
#include "editor/playtest/PlaytestPanel.h"
#include "editor/window/TrialStack.h"

namespace gridfire {

class ProofBar;

/// The commands of a level's editor. Each call adds a menu, and puts its most used commands on a tool bar.
class EditorMenus final : public QObject {
    Q_OBJECT

public:
    /// `window` is the level's editor, which owns this object, the menus and the tool bars.
    EditorMenus(QMainWindow& window, LevelDocument& document, Toolbox& toolbox, Canvas& canvas);

    const QList<QMenu*>& menus() const { return m_menus; }
    /// It is hidden, and in no layout yet.
    QToolBar& commandBar() const { return *m_bar; }

    void addMenu(QMenu* menu) { m_menus.push_back(menu); }
    void addEditMenu(InspectorPanel& inspector, StampsPanel& stamps, const Catalog& catalog);
    void addToolsMenu(PalettePanel& palette, const std::function<void()>& openWorkshop);
    void addViewMenu(PreviewPanel& preview);
    /// The docks and the tool bars must be in place: this menu's "Put them all back" returns to the present layout.
    void addPanelsMenu();
    /// `playtest` is null if the game has no bots.
    void addPlayMenu(TrialStack& trials, PlaytestPanel* playtest, ProofBar& proofs, const PlayContext& context);

private:
    QMenu* addMenu(const QString& title);
    /// A mission is tried without bots, by as many people as it needs.
    void suitPartyToLevel(QSpinBox* people, QSpinBox* bots);
    QSpinBox* addCountBox(const QString& name, const QString& text, int max);

    QMainWindow& m_window;
    LevelDocument& m_document;
    Toolbox& m_toolbox;
    Canvas& m_canvas;
    QToolBar* m_bar;
    QList<QMenu*> m_menus;
};

} // namespace gridfire
