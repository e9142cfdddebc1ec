#pragma once

#include "editor/window/LevelTabs.h"

#include <QMenu>

namespace gridfire {

class PackMenu;

/// The File menu of an editor's window. Its commands for a level act on the current tab.
class FileMenu final : public QMenu {
    Q_OBJECT

public:
    /// `pack` is null in the window of a single level. The arguments must outlive the use of the menu.
    FileMenu(QWidget& window, LevelTabs& tabs, const PackMenu* pack, Library& library, const PlayContext& context);

    /// Adds the most used commands.
    void fill(QToolBar& bar) const;

private:
    QAction* addLevelCommand(const QString& name, const QString& text, const QKeySequence& key,
                             const std::function<void(LevelEditor&)>& onTrigger);
    void addOpeningCommands(const PackMenu* pack);
    void addSavingCommands(const PackMenu* pack);
    void addSharingCommands(const PackMenu* pack);
    void addClosingCommands(const PackMenu* pack);
    void askNew();
    void putInPack(LevelEditor& editor);
    void showVersions(LevelEditor& editor);

    QWidget& m_window;
    LevelTabs& m_tabs;
    Library& m_library;
    const PlayContext& m_context;
    QList<QAction*> m_mostUsed;
};

} // namespace gridfire
