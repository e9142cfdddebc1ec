#pragma once

#include "gamecore/model/Game.h"

#include <QMenu>

namespace gridfire {

/// Chooses whom the first seat plays when a level is tried, in a game whose characters differ. The choice is
/// remembered.
class CharacterMenu final : public QMenu {
    Q_OBJECT

public:
    /// Returns null for a game in which the choice would change nothing.
    static CharacterMenu* makeFor(const Game& game, QWidget* parent);

    const std::string& chosen() const { return m_chosen; }

private:
    CharacterMenu(const Game& game, const std::vector<Keyword>& characters, QWidget* parent);

    std::string m_chosen;
};

} // namespace gridfire
