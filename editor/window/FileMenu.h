#pragma once

#include "editor/window/LevelTabs.h"

#include <QMenu>

namespace gridfire {

/// The File menu of an editor's window. Its commands for a level act on the current tab.
class FileMenu final : public QMenu {
    Q_OBJECT

public:
    /// The other arguments must outlive the use of the menu.
    FileMenu(QWidget& window, LevelTabs& tabs, Library& library, const PlayContext& context);

    /// Adds the most used commands.
    void fill(QToolBar& bar) const;

private:
    QAction* addLevelCommand(const QString& name, const QString& text, const QKeySequence& key,
                             const std::function<void(LevelEditor&)>& onTrigger);
    void askNew();
    void openFile(const QString& path);

    QWidget& m_window;
    LevelTabs& m_tabs;
    Library& m_library;
    const PlayContext& m_context;
    QList<QAction*> m_mostUsed;
};

} // namespace gridfire
