#pragma once

#include <QStringList>

namespace gridfire {

enum class ShelfFilter : std::uint8_t { All, Campaigns, Battles, Own };

/// What the launcher's front page shows.
struct Place {
    enum class Kind : std::uint8_t { Home, Shelf, Pack, Game, Loose, Search };

    Kind kind = Kind::Home;
    /// The path of the pack, the id of the game, or the text that is searched for.
    QString subject;
    ShelfFilter filter = ShelfFilter::All;
    /// A host is choosing what to play, so the user's own packs come first.
    bool isHosting = false;
    /// The cards that were selected when the user went on from here.
    QStringList selection;
};

} // namespace gridfire
