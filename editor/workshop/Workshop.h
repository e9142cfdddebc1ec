#pragma once

#include "editor/workshop/PackMenu.h"

namespace gridfire {

class CampaignBar;
class PackPanel;

/// What an editor's window has for a pack: the strip of its levels, its own tab, and its menu.
class Workshop final : public QObject {
    Q_OBJECT

public:
    /// The library must have the pack as a folder. The other arguments must outlive the workshop.
    Workshop(QWidget& window, LevelTabs& tabs, Library& library, const QString& packPath);
    ~Workshop() override;

    WatchedPack& pack() { return m_pack; }
    PackMenu& menu() const { return *m_menu; }
    /// It is for the pack's own tab, since the levels' tabs have theirs.
    QMenu& helpMenu() const { return *m_helpMenu; }
    /// Holds the tabs and the strip. The window must put it in its layout.
    QWidget& area() const { return *m_area; }

    /// A trial has the whole window.
    void showWidgets(bool isEditing);
    /// Stores what has just been typed in the pack's tab.
    Result<> storeDescription();
    void revertDescription();

Q_SIGNALS:
    void playRequested(const QString& packPath);

private:
    void placeStrip();
    void showPack();
    void play();
    void exportPack();
    /// Returns a callback for the history's dialogs.
    std::function<void(const QString&)> showRestored();

    QWidget& m_window;
    LevelTabs& m_tabs;
    WatchedPack m_pack;
    LevelStrip* m_strip;
    LevelCommands m_levels;
    CampaignBar* m_campaign;
    PackMenu* m_menu;
    QMenu* m_helpMenu;
    PackPanel* m_panel;
    QWidget* m_area;
    /// It shows while the pack is gone or damaged.
    QFrame* m_notice;
    QLabel* m_noticeText;
    bool m_isEditing = true;
};

} // namespace gridfire
