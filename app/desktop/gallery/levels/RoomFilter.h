#pragma once

#include "gamecore/model/Game.h"
#include "gamecore/store/library/Entries.h"

#include <QWidget>

class QButtonGroup;
class QHBoxLayout;
class QPushButton;

namespace gridfire {

/// Narrows the levels of a game whose levels are rooms to those of one theme, and of one role. For any other game it
/// is hidden, and lets everything pass.
class RoomFilter final : public QWidget {
    Q_OBJECT

public:
    RoomFilter();

    /// The game may be null.
    void showGame(const Game* game);
    bool isNarrowed() const { return !m_theme.empty() || m_role != nullptr; }
    bool passes(const LibraryEntry& level) const;
    /// Lets everything pass, without a signal.
    void widen();

Q_SIGNALS:
    void changed();

private:
    void addThemeChip(const std::string& id, const QString& label);
    void askForRole();
    void setRole(const Keyword* role);

    const Game* m_game = nullptr;
    QButtonGroup* m_themes;
    QHBoxLayout* m_chips;
    QPushButton* m_roleButton;
    std::string m_theme;
    /// The game owns it.
    const Keyword* m_role = nullptr;
};

} // namespace gridfire
