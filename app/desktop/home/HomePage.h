#pragma once

#include "app/desktop/gallery/Browser.h"

class QPushButton;

namespace gridfire {

class PackGrid;
class Spotlight;
class Tile;

/// What the launcher opens on: the things that a person may want to do, the games, and the newest packs.
class HomePage final : public PlaceView {
    Q_OBJECT

public:
    explicit HomePage(Browser& browser);

    void showPlace(const Place& place) override;
    QString title() const override { return {}; }
    QStringList selection() const override;
    void select(const QStringList& paths) override;

private:
    QLayout* makeIntents();
    QLayout* makeGames();
    QLayout* makeShelfHeader();
    Tile* makeIntent(const QString& name, const QString& title, const QString& subtitle,
                     const std::function<void()>& onClick);
    std::function<void()> showShelf(ShelfFilter filter);
    void startBattle(PlayRequest request);
    void askWhoPlays();

    Browser& m_browser;
    Spotlight* m_spotlight;
    PackGrid* m_packs;
    QPushButton* m_player = nullptr;
};

} // namespace gridfire
