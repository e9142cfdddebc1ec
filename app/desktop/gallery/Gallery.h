#pragma once

#include "app/desktop/gallery/levels/LevelPicker.h"

class QPushButton;

namespace gridfire {

class PackGrid;
class RoomFilter;
class Tile;

/// Shows levels, whichever packs they are in: those of a game, the loose ones, or those that a search finds.
class Gallery final : public PlaceView {
    Q_OBJECT

public:
    Gallery(Browser& browser, const Place& place);

    void showPlace(const Place& place) override;
    QString title() const override;
    QStringList selection() const override { return m_levels.grid()->selection(); }
    void select(const QStringList& paths) override;

private:
    QLayout* makeGameRow();
    QWidget* makeJournalRow();
    /// Returns null unless the place is a game's.
    const Game* game() const;
    CardGrid::Empty describeEmpty() const;

    Browser& m_browser;
    Place m_place;
    LevelPicker m_levels;
    std::map<const Game*, Tile*> m_games;
    RoomFilter* m_filter;
    QPushButton* m_scores = nullptr;
    QWidget* m_journal = nullptr;
    /// The packs that a search finds.
    PackGrid* m_packs = nullptr;
};

} // namespace gridfire
