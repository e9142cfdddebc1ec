#pragma once

#include "editor/workshop/LevelCommands.h"

#include <QMenu>

namespace gridfire {

/// The commands for a pack, and for the levels that are selected in its strip. It gives the strip the latter too.
class PackMenu final : public QMenu {
    Q_OBJECT

public:
    /// The other arguments must outlive the use of the menu.
    PackMenu(QWidget& window, const WatchedPack& pack, LevelTabs& tabs, LevelStrip& strip, LevelCommands& levels,
             const QList<QAction*>& campaignCommands);

    /// Returns the command with this object name, which must exist.
    QAction* command(const QString& name) const { return findChild<QAction*>(name); }

Q_SIGNALS:
    void playRequested();
    void exportRequested();
    void historyRequested(const gridfire::Subject& subject);
    void deletedRequested();
    void stripToggled();

private:
    QAction* add(const QString& name, const QString& iconName, const QString& text, const QList<QKeySequence>& keys,
                 const std::function<bool()>& isPossible, const std::function<void()>& onTrigger);
    void addPackCommands(LevelCommands& levels);
    void addLevelCommands(LevelCommands& levels);
    void addMoves(LevelCommands& levels);
    void addViewCommands(LevelTabs& tabs);

    const WatchedPack& m_pack;
    LevelStrip& m_strip;
};

} // namespace gridfire
