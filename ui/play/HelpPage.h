#pragma once

#include "gamecore/model/Game.h"

#include <QWidget>

#include <functional>

class QButtonGroup;
class QLineEdit;
class QScrollArea;

namespace gridfire {

class Theme;

/// An entry's look is one of the theme's, or the id of a kind of terrain.
QPixmap pictureOf(const GuideEntry& entry, const GameInfo& game, const Theme& theme, qreal pixelRatio);

/// A game's goal, and each of its things with a picture. A long guide is shown a section at a time, and can be
/// searched.
class HelpPage final : public QWidget {
    Q_OBJECT

public:
    /// `keys` has a line for each person who is playing. The pictures are those of the level's theme.
    explicit HelpPage(const Game& game, const QStringList& keys = {}, const Level& level = {});

Q_SIGNALS:
    void closed();

private:
    QWidget* makeSearchField();
    QWidget* makeIndex();
    /// Shows those of the guide's entries that pass.
    void showEntries(const std::function<bool(const GuideEntry&)>& passes);
    void search(const QString& text);

    const Game& m_game;
    std::shared_ptr<const Theme> m_theme;
    QScrollArea* m_scroll;
    /// Unless the guide is long, there are no sections, and the field is null.
    QButtonGroup* m_sections;
    QLineEdit* m_search = nullptr;
};

} // namespace gridfire
