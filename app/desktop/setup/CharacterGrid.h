#pragma once

#include "gamecore/model/Game.h"

#include <QWidget>

class QAbstractButton;

namespace gridfire {

/// A button for each of a game's characters. It is empty if the game has none, or if they are heroes.
class CharacterGrid final : public QWidget {
    Q_OBJECT

public:
    explicit CharacterGrid(const Game& game);

    /// Draws them in this team's colours, and lights one.
    void showChosen(const std::string& character, int team);

Q_SIGNALS:
    void chosen(const std::string& character);

private:
    const Game& m_game;
    std::map<std::string, QAbstractButton*> m_buttons;
};

/// Opens a dialog with such a grid, and returns at once. A click on a character closes it.
void askCharacter(QWidget& parent, const QString& title, const Game& game, const std::string& current, int team,
                  const std::function<void(const std::string&)>& onChosen);

} // namespace gridfire
