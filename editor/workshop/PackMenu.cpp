#include "editor/workshop/PackMenu.h"

#include "editor/menus/Commands.h"
#include "ui/style/Style.h"

namespace gridfire {

PackMenu::PackMenu(QWidget& window, const WatchedPack& pack, LevelTabs& tabs, LevelStrip& strip, LevelCommands& levels,
                   const QList<QAction*>& campaignCommands)
    : QMenu(tr("P&ack"), &window), m_pack(pack), m_strip(strip) {
    setObjectName("packMenu");
    addPackCommands(levels);
    addSeparator();
    const qsizetype first = actions().size();
    addLevelCommands(levels);
    addMoves(levels);
    const QList<QAction*> forLevels = actions().mid(first);
    // The menu only shows their keys, which work in the strip.
    for (QAction* action : forLevels) {
        action->setShortcutContext(Qt::WidgetShortcut);
    }
    strip.setCommands(forLevels + campaignCommands);
    addMenu(tr("&Campaign"))->addActions(campaignCommands);
    addSeparator();
    addViewCommands(tabs);
}

QAction* PackMenu::add(const QString& name, const QString& iconName, const QString& text,
                       const QList<QKeySequence>& keys, const std::function<bool()>& isPossible,
                       const std::function<void()>& onTrigger) {
    QAction* action = addCommand(this, name, text, keys, onTrigger);
    action->setIcon(iconIfAny(iconName));
    const auto follow = [action, isPossible] { action->setEnabled(isPossible()); };
    connect(&m_pack, &WatchedPack::changed, action, follow);
    connect(m_strip.selectionModel(), &QItemSelectionModel::selectionChanged, action, follow);
    follow();
    return action;
}

void PackMenu::addPackCommands(LevelCommands& levels) {
    const auto always = [] { return true; };
    const auto isThere = [this] { return m_pack.availability().has_value(); };
    const auto hasLevels = [this] { return !m_pack.entry().levels.empty(); };
    add("newLevel", "new", tr("&New level…"), {QKeySequence::New}, isThere, [&levels] { levels.askNew(); });
    add("addLevels", "plus", tr("&Add copies of levels…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_O}, isThere,
        [&levels] { levels.askToAdd(); });
    add("playPack", "play", tr("&Play the pack"), {Qt::Key_F9}, hasLevels, [this] { Q_EMIT playRequested(); });
    add("exportPack", "export", tr("&Export the pack…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E}, hasLevels,
        [this] { Q_EMIT exportRequested(); });
    add("packHistory", "history", tr("The pack's &history…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_H}, always,
        [this] { Q_EMIT historyRequested(subjectOf(m_pack.entry())); });
    add("deleted", "undo", tr("Dele&ted…"), {}, always, [this] {
        Q_EMIT deletedRequested();
    })->setWhatsThis(tr("Shows the levels and packs that have been deleted, and restores them."));
}

void PackMenu::addLevelCommands(LevelCommands& levels) {
    const auto hasOne = [this] { return m_strip.selectedRows().size() == 1; };
    const auto hasSome = [this] { return m_strip.selectionModel()->hasSelection(); };
    add("openLevel", "edit", tr("&Open the level"), {}, hasOne,
        [this, &levels] { levels.open(m_strip.selectedPaths().front()); });
    add("renameLevel", "rename", tr("&Rename the level…"), {Qt::Key_F2}, hasOne, [&levels] { levels.askToRename(); });
    add("duplicateLevel", "duplicate", tr("&Duplicate the level"), {Qt::CTRL | Qt::Key_D}, hasOne,
        [&levels] { levels.duplicate(); });
    add("removeLevels", "delete", tr("Re&move from the pack…"), {Qt::Key_Delete}, hasSome,
        [&levels] { levels.askToRemove(); });
    add("levelHistory", "history", tr("The level's h&istory…"), {}, hasOne,
        [this] { Q_EMIT historyRequested(subjectOf(m_pack.entry().levels[m_strip.selectedRows().front()])); });
}

void PackMenu::addMoves(LevelCommands& levels) {
    const auto count = [this] { return static_cast<int>(m_pack.entry().levels.size()); };
    const auto canGoEarlier = [this] {
        const std::vector<int> rows = m_strip.selectedRows();
        return !rows.empty() && rows.back() >= std::ssize(rows);
    };
    const auto canGoLater = [this, count] {
        const std::vector<int> rows = m_strip.selectedRows();
        return !rows.empty() && rows.front() < count() - std::ssize(rows);
    };
    add("moveEarlier", "up", tr("Move ear&lier"), {Qt::ALT | Qt::Key_Up, Qt::ALT | Qt::Key_Left}, canGoEarlier,
        [this, &levels] { levels.moveTo(m_strip.selectedRows().front() - 1); });
    add("moveLater", "down", tr("Mo&ve later"), {Qt::ALT | Qt::Key_Down, Qt::ALT | Qt::Key_Right}, canGoLater,
        [this, &levels] { levels.moveTo(m_strip.selectedRows().back() + 2); });
    add("moveFirst", {}, tr("Move to the &beginning"), {Qt::ALT | Qt::Key_Home}, canGoEarlier,
        [&levels] { levels.moveTo(0); });
    add("moveLast", {}, tr("Move to the end"), {Qt::ALT | Qt::Key_End}, canGoLater,
        [&levels, count] { levels.moveTo(count()); });
}

void PackMenu::addViewCommands(LevelTabs& tabs) {
    QAction* shown = addCommand(this, "showStrip", tr("&Show the thumbnails with each level"),
                                {Qt::CTRL | Qt::SHIFT | Qt::Key_L}, [] {});
    shown->setCheckable(true);
    shown->setChecked(true);
    connect(shown, &QAction::toggled, this, &PackMenu::stripToggled);
    addCommand(this, "toStrip", tr("&Go to the pack's levels"), {Qt::CTRL | Qt::Key_L}, [this, shown] {
        shown->setChecked(shown->isChecked() || !m_strip.isVisible());
        m_strip.setFocus();
    })->setWhatsThis(tr("The keys that rename, duplicate, remove and move levels work there."));
    addCommand(this, "nextTab", tr("Ne&xt tab"), {Qt::CTRL | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageDown},
               [&tabs] { tabs.step(1); });
    addCommand(this, "previousTab", tr("Previo&us tab"),
               {Qt::CTRL | Qt::SHIFT | Qt::Key_Tab, Qt::CTRL | Qt::Key_PageUp}, [&tabs] { tabs.step(-1); });
}

} // namespace gridfire
