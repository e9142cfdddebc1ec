#pragma once

#include <QWidget>

#include <optional>

namespace gridfire {

class LevelStrip;
class WatchedPack;

/// The buttons over a campaign's thumbnails, with which its designer makes worlds, marks levels as optional, and writes
/// its opening and its ending. Each change is stored at once.
class CampaignBar final : public QWidget {
    Q_OBJECT

public:
    /// Both must outlive the bar.
    CampaignBar(WatchedPack& pack, LevelStrip& strip);

    /// The same commands, for menus.
    QList<QAction*> commands() const { return {m_beginWorld, m_editWorld, m_optional, m_story}; }

private:
    QAction* addCommand(const QString& name, const QString& text, const QString& help, void (CampaignBar::*act)());
    void refresh();
    void askToBeginWorld();
    void askToEditWorld();
    /// Without an index, the world is a new one that begins at this row.
    void askAboutWorld(std::optional<int> index, int row);
    void toggleOptional();
    void askForStory();

    WatchedPack& m_pack;
    LevelStrip& m_strip;
    QAction* m_beginWorld = nullptr;
    QAction* m_editWorld = nullptr;
    QAction* m_optional = nullptr;
    QAction* m_story = nullptr;
};

} // namespace gridfire
