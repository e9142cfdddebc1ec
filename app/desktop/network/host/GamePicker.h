#pragma once

#include "app/desktop/Page.h"
#include "app/desktop/gallery/LiveLibrary.h"
#include "app/desktop/gallery/Place.h"
#include "gamecore/store/progress/Playlist.h"

#include <map>

class QLineEdit;

namespace gridfire {

class CardGrid;
class LevelCards;
class PackCards;
class Tile;

/// Lets a host choose what is played next from the launcher's cards: levels of one game, or a pack.
class GamePicker final : public Page {
    Q_OBJECT

public:
    /// It begins at this game's levels.
    GamePicker(LiveLibrary& library, const Game& game);

    /// Says why what was chosen cannot be played.
    void complain(const Phrase& cause);

Q_SIGNALS:
    /// They are of one game, in the order in which they were selected.
    void levelsChosen(const std::vector<gridfire::Level>& levels);
    void packChosen(const gridfire::Playlist& playlist);

private:
    QLayout* makeTabs();
    QWidget* makeFoot();
    void go(Place place);
    void showCards();
    bool showsPacks() const { return m_place.kind == Place::Kind::Shelf; }
    CardGrid& grid() const { return showsPacks() ? *m_packGrid : *m_levelGrid; }
    void showSelection();
    void choosePack();
    void chooseLevels();

    LiveLibrary& m_library;
    Place m_place;
    LevelCards* m_levels;
    PackCards* m_packs;
    CardGrid* m_levelGrid;
    CardGrid* m_packGrid;
    /// They are kept by their game's id, which is empty for the packs.
    std::map<QString, Tile*> m_tabs;
    QLineEdit* m_search;
    QLabel* m_name;
    QLabel* m_hint;
    QLabel* m_complaint;
    QPushButton* m_open;
    QPushButton* m_choose;
};

} // namespace gridfire
