#pragma once

#include "app/desktop/gallery/CardModel.h"
#include "app/desktop/gallery/LiveLibrary.h"
#include "app/desktop/gallery/Place.h"

namespace gridfire {

/// Returns "3 levels".
QString countOfLevels(int count);

/// Returns "15 × 13 · 4 seats · Ada", or that the file is broken.
QString factsOf(const LibraryEntry& entry);

/// Returns why a file cannot be read, without the library's own folders in its path.
QString describeDamage(const Phrase& damage, const Library& library);

/// Returns why the level cannot be played yet, if it cannot.
std::optional<Phrase> troubleOf(const Level& level, const Game& game);

/// The levels of a place: those of a game or a pack, the loose ones, or those that a search finds.
class LevelCards final : public CardModel {
public:
    explicit LevelCards(const LiveLibrary& library);

    /// A filter that is set leaves out the levels that it does not pass.
    using Filter = std::function<bool(const LibraryEntry&)>;
    void showPlace(const Place& place, const Filter& passes = {});

    Card cardAt(int row) const override;
    Artwork draw(int row, QSize size, qreal pixelRatio) const override;

private:
    const Library& m_library;
    const PackProgress& m_progress;
    bool m_showsOnePack = false;
};

} // namespace gridfire
