#pragma once

#include "app/desktop/gallery/CardModel.h"
#include "gamecore/model/Catalog.h"
#include "gamecore/store/matches/MatchShelf.h"

namespace gridfire {

/// Returns "Arena · round 2 · 5 minutes ago".
QString describeMatch(const MatchSummary& summary);

/// Draws the match's board, and in front of it each side's character with its wins, or the players with their score.
QPixmap drawMatch(const MatchSummary& summary, const Catalog& catalog, QSize size, qreal pixelRatio);

/// The user's saves, or their replays, newest first.
class MatchCards final : public CardModel {
public:
    MatchCards(MatchFileKind kind, const Catalog& catalog) : m_shelf(kind), m_catalog(catalog) {}

    const MatchShelf& shelf() const { return m_shelf; }
    void reload();
    /// Returns null if there is none at this path.
    const MatchShelf::Entry* find(const QString& path) const;

    Card cardAt(int row) const override;
    Artwork draw(int row, QSize size, qreal pixelRatio) const override;

private:
    MatchShelf m_shelf;
    const Catalog& m_catalog;
    std::vector<MatchShelf::Entry> m_entries;
    QStringList m_automatic;
};

} // namespace gridfire
