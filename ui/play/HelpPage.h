#pragma once

#include "gamecore/model/Game.h"

#include <QWidget>

namespace gridfire {

/// A game's goal, and each of its things with a picture.
class HelpPage final : public QWidget {
    Q_OBJECT

public:
    /// `keys` has a line for each person who is playing.
    explicit HelpPage(const Game& game, const QStringList& keys = {}, QWidget* parent = nullptr);

Q_SIGNALS:
    void closed();
};

} // namespace gridfire
