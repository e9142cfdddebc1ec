#pragma once

#include "app/desktop/gallery/CardModel.h"
#include "app/desktop/gallery/LiveLibrary.h"
#include "app/desktop/gallery/Place.h"

#include <QCoreApplication>

namespace gridfire {

/// Whether the pack is played through from its first level to its last, together.
bool isCampaign(const PackEntry& pack, const Catalog& catalog);

/// The packs of a shelf, or those that a search finds. On a shelf, one more card stands for the loose levels, and its
/// id is the path of their folder.
class PackCards final : public CardModel {
    Q_DECLARE_TR_FUNCTIONS(gridfire::PackCards)

public:
    explicit PackCards(const LiveLibrary& library) : m_live(library), m_library(library.get()) {}

    static Card cardOf(const PackEntry& pack, const LiveLibrary& library);

    void showPlace(const Place& place);

    Card cardAt(int row) const override;
    Artwork draw(int row, QSize size, qreal pixelRatio) const override;

private:
    std::span<const LibraryEntry> looseLevels() const;
    bool isShown(const PackEntry& pack, const Place& place) const;

    const LiveLibrary& m_live;
    const Library& m_library;
    /// A card is made when it first comes into sight, since that goes through all its levels.
    mutable QHash<QString, Card> m_made;
};

} // namespace gridfire
