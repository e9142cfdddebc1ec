#pragma once

#include "gamecore/model/Game.h"

#include <QWidget>

namespace gridfire {

class Theme;

/// An entry's look is one of the theme's, or the id of a kind of terrain.
QPixmap pictureOf(const GuideEntry& entry, const GameInfo& game, const Theme& theme, qreal pixelRatio);

/// A game's goal, and each of its things with a picture.
class HelpPage final : public QWidget {
    Q_OBJECT

public:
    /// `keys` has a line for each person who is playing. The pictures are those of the level's theme.
    explicit HelpPage(const Game& game, const QStringList& keys = {}, const Level& level = {});

Q_SIGNALS:
    void closed();
};

} // namespace gridfire
